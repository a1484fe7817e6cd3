"""Warnings, comments, and files of many games."""

import io
import itertools
import os
import pickle
import tracemalloc
import warnings

import pytest

import pachisi
from pachisi import Game, ReadWarning, read_games

DOUBTFUL = '[Variant "ours"]\n[First "S"]\nS 3 0-3\n'
ILLEGAL = '[Pachisi "1"]\n[First "S"]\n\nS 3 0-3\nE 4 0-5\n\n'


def played(seed, events=20):
    game = Game(seed=seed)
    for _ in range(events):
        game.play(game.moves[0]) if game.moves else game.roll()
    return game


@pytest.mark.parametrize(
    "read",
    [
        Game.read,
        Game.from_record,
        Game.read_partial,
        lambda text: list(read_games(io.StringIO(text))),
    ],
)
def test_a_reader_warns_each_time_at_its_caller(read):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        for _ in range(2):
            read(DOUBTFUL)
    assert [(each.category, each.filename) for each in caught] == [(ReadWarning, __file__)] * 2
    warning = pickle.loads(pickle.dumps(caught[0].message))
    assert (warning.note.line, str(warning)) == (1, str(warning.note))
    assert "Variant" in warning.note.facts.values()


def test_a_warning_can_be_an_error_and_a_copy_does_not_repeat_it():
    with pytest.warns(ReadWarning):
        game = Game.read(DOUBTFUL)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert pickle.loads(pickle.dumps(game.copy())).tags == {"Variant": "ours"}
        with pytest.raises(ReadWarning):
            Game.read(DOUBTFUL)


def test_a_warning_comes_with_the_fault_that_it_may_explain():
    with pytest.warns(ReadWarning), pytest.raises(pachisi.IllegalError):
        Game.read(DOUBTFUL + "E 4 0-5")
    with pytest.warns(ReadWarning):
        assert next(read_games(io.StringIO(DOUBTFUL + "E 4 0-5")))[0] is None


@pytest.mark.parametrize("partial", [False, True])
def test_a_warning_that_is_an_error_hides_no_other_game(partial):
    good = played(1).record.encode() + b"\n"
    file = io.BytesIO(good + b'[Pachisi "1"]\n\nS 3 # caf\xe9\n\n' + good)
    with warnings.catch_warnings(action="error"):
        first, (game, fault), last = read_games(file, partial=partial)
    assert (first[0].record, first[1], last[0].record, last[1]) == (played(1).record, None) * 2
    assert (game, type(fault), fault.line) == (None, pachisi.InvalidError, good.count(b"\n") + 3)
    assert fault.code == fault.__cause__.note.code


@pytest.mark.parametrize("rules", ["standard", "chaupar", "finished=partner,players=2"])
@pytest.mark.parametrize("undone", [0, 1, 40])
def test_apply_takes_back_a_warned_text_without_a_clone(rules, undone, monkeypatch):
    game = Game(rules, seed=undone)
    for _ in range(150 + undone):
        game.play(game.moves[0]) if game.moves else game.roll()
    for index in range(-4, 0):
        game.comments[index] = f"On {index}"
    game.seek(150)
    before, text = pickle.dumps(game), b"{joined} W resign # caf\xe9"
    with monkeypatch.context() as patch:
        patch.setattr(Game, "_draft", None)
        patch.setattr(pachisi._rollback, "_EVENTS_CLONED", 0)
        with warnings.catch_warnings(action="error"), pytest.raises(ReadWarning):
            game.apply(text)
        with pytest.raises(pachisi.IllegalError):
            game.apply("W resign W resign")
        assert pickle.dumps(game) == before
        with pytest.warns(ReadWarning):
            game.apply(text)
    assert (str(game.history[-1]), game.undone) == ("resign", 0)
    assert game.comments[-2].endswith("joined")


def test_apply_warns_and_changes_nothing_if_that_is_an_error():
    game, in_a_code_page = Game(), b"3 # caf\xe9"
    with warnings.catch_warnings(action="error"), pytest.raises(ReadWarning):
        game.apply(in_a_code_page)
    assert len(game.history) == 0
    with pytest.warns(ReadWarning):
        game.apply(in_a_code_page)
    assert game.comments[0].startswith("caf")


def test_a_record_is_replayed_under_other_rules():
    record = played(1).record
    assert Game.read(record, rules="lap=no", other_rules=True).rules == "lap=no"
    with pytest.raises(pachisi.ImpossibleError):
        Game.read(Game("mitra").record, rules="lap=no")


def test_comments_lie_beside_the_history():
    game, awkward = played(1, 4), 'a } { \\ "b"\n# [Rules "mitra"]\n\nपच्चीसी'
    game.start_comment, game.comments[1], game.comments[-1] = "Before", awkward, "Last"
    assert list(game.comments) == [event.comment for event in game.history]
    assert game.comments[:] == ["", awkward, "", "Last"]
    twin = Game.from_record(game.record)
    assert (twin.start_comment, twin.comments[:]) == ("Before", game.comments[:])
    assert Game.from_bytes(game.to_bytes()).record == game.record
    del game.comments[1]
    game.undo()
    assert game.comments[:] == ["", "", ""]
    game.redo()
    assert game.comments[3] == "Last"


def test_a_bad_comment_is_refused():
    game = played(1, 1)
    game.comments[0] = "Kept"
    for index in (1, -2, 10**30):
        with pytest.raises(IndexError):
            game.comments[index] = "x"
    for bad in (None, b"x", "a\0b", "\ud800"):
        with pytest.raises((TypeError, ValueError)):
            game.comments[0] = bad
    with pytest.raises(pachisi.LimitError):
        game.comments[0] = "x" * 65536
    assert (game.start_comment, game.comments[0]) == ("", "Kept")


@pytest.mark.parametrize("form", [lambda game: game.record.encode(), Game.to_bytes])
def test_a_file_gives_its_games(form, tmp_path):
    games = [played(seed, events) for seed, events in enumerate([20, 0, 0, 30])]
    file = tmp_path / "games"
    file.write_bytes(b"".join(map(form, games)))
    for given in (file, str(file), io.BytesIO(file.read_bytes())):
        read = [(game.record, fault) for game, fault in read_games(given, audit=True)]
        assert read == [(game.record, None) for game in games]


def test_a_faulty_game_hides_no_other():
    good = played(1).record + "\n"
    text = good + ILLEGAL + '[Pachisi "2"]\nS 3\n\n' + Game().record + "\n" + good
    games, faults = zip(*read_games(io.StringIO(text)), strict=True)
    assert [game is not None for game in games] == [True, False, False, True, True]
    assert (type(faults[1]), type(faults[2])) == (pachisi.IllegalError, pachisi.VersionError)
    assert (faults[1].rule, faults[1].line) == (7, good.count("\n") + 5)

    game, fault = list(read_games(io.StringIO(text), partial=True))[1]
    assert (len(game.history), fault.rule) == (3, 7)
    audited = list(read_games(io.StringIO(text), audit=True))
    assert [fault is None for _, fault in audited] == [True, False, False, False, True]


def test_a_mistake_in_the_call_is_raised():
    with pytest.raises(pachisi.InvalidError):
        read_games(io.BytesIO(), rules="nonsense")
    with pytest.raises(TypeError, match="a path or an open file"):
        read_games(Game().to_bytes())
    with pytest.raises(FileNotFoundError):
        next(read_games("no such file"))


def test_a_game_comes_before_its_pipe_is_closed():
    out, into = os.pipe()
    with open(out, "rb") as reading, open(into, "wb", buffering=0) as writing:
        os.set_blocking(out, False)  # To read too far is then to fail, rather than to hang.
        writing.write((played(1).record * 2).encode())
        assert next(read_games(reading))[0].seed == 1
        assert not writing.closed


def test_a_file_without_end_is_read_in_constant_memory():
    class Endless:
        record = played(1).record

        def read(self, _):
            return self.record * 10

    def in_use_after(count):
        assert sum(not fault for _, fault in itertools.islice(games, count)) == count
        return tracemalloc.get_traced_memory()[0]

    games = read_games(Endless())
    tracemalloc.start()
    try:
        assert -in_use_after(100) + in_use_after(2000) < 20_000
    finally:
        tracemalloc.stop()


def test_the_rules_that_fit_a_game_of_a_file_or_its_fault():
    file = '[First "S"] S 3 50-53\n\n[First "S"] S 1+2+5 6-14'
    assert pachisi.fit_rules(file, 1) == ("chaupar", "chausar")
    with pytest.raises(pachisi.IllegalError) as raised:
        pachisi.fit_rules(file)
    assert raised.value.verdict.grounds[-1].facts == {"rules": "standard"}
    with pytest.raises(ValueError, match="no game with the index 2"):
        pachisi.fit_rules(file, 2)
