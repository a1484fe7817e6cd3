"""The cases of tests/conformance, in the format of doc/conformance.md."""

from pathlib import Path

import pytest

import pachisi
from pachisi import Game, Status

FILES = sorted((Path(__file__).parents[2] / "conformance").glob("*.tsv"))
CASES = [
    pytest.param(*columns[1:], id=f"{path.stem}: {columns[0]}")
    for path in FILES
    for line in path.read_text().splitlines()
    if line and not line.startswith("#") and (columns := line.split("\t"))
]


def judge(game, event):
    verdict = game.judge(event)
    if verdict.status is Status.ILLEGAL:
        return f"illegal {verdict.rule} {verdict.reason}"
    return " ".join(map(str, ["legal" if verdict else verdict.status, *verdict.moves]))


def answer_to(start, events, question):
    try:
        game = Game(start[4:]) if start.startswith("new ") else Game.from_position(start)
    except pachisi.InvalidError:
        return "refused"
    if events != "-":
        game.apply(events)
    if question == "moves":
        return " ".join(map(str, game.moves)) or "-"
    if question.startswith("judge "):
        return judge(game, question.removeprefix("judge "))
    return {"position": game.position, "result": game.result, "rules": game.rules}[question]


def test_there_are_cases_for_every_rule():
    assert {path.name[:2] for path in FILES} >= {f"{rule:02}" for rule in pachisi.RULES}
    assert len(CASES) > len(FILES)


@pytest.mark.parametrize(("start", "events", "question", "answer"), CASES)
def test_case(start, events, question, answer):
    assert answer_to(start, events, question) == answer
