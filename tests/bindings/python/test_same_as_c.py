"""The package and the native build agree, and so do Dask's shards and one process."""

import json
import random
import re
import runpy
import subprocess
import sys

import pytest

import pachisi
from pachisi import Game


def play(game, choose):
    while not game.is_over:
        if game.moves:
            game.play(choose(game.moves))
        else:
            game.roll()
    return game


def test_the_same_seed_and_moves_give_the_same_record(build):
    in_c = subprocess.check_output(build / "examples/whole_game", text=True)
    assert play(Game(seed=42), lambda moves: moves[0]).record == in_c


@pytest.mark.parametrize("preset", pachisi.PRESETS)
def test_the_command_audits_a_game_and_writes_the_same_record(command, preset):
    game = play(Game(preset, seed=2**64 - 1), random.Random(1).choice)
    assert command("check", "--audit", "-", given=game.record.encode()).startswith(game.position)
    assert command("convert", "-", "--to", "record", given=game.to_bytes()) == game.record


def test_a_notebook_draws_the_command_s_picture(command):
    game = Game.from_position("0,0,10,59/0,0,0,3/0,0,0,0/12,40,84,84 S 25")
    assert game._repr_svg_() == command("show", "--svg", game.position)
    assert game.svg(labels=True) == command("show", "--svg", "--labels", game.position)
    assert game.svg(labels=True) != game.svg()


def test_shards_on_dask_give_the_totals_of_one_process(root, command, tmp_path):
    example = root / "examples/python/simulate_on_dask.py"
    run = "--games 95 --rules mitra --bots greedy,strong --seed 7".split()
    printed = subprocess.check_output(
        [sys.executable, example, *run, "--shard", "10", "--workers", "2"], text=True, cwd=tmp_path
    )
    events = int(re.search(r"(\d+) events", printed)[1])
    wins = {seats: int(count) for seats, count in re.findall(r"(\w+): (\d+)", printed)}

    alone = runpy.run_path(str(example))["play_shard"](range(95), "mitra", "greedy,strong", 7)
    assert (wins, events) == (alone.results, alone.events)

    native = json.loads(command("simulate", *run, "--json"))
    assert wins == {side["seats"]: int(side["wins"]) for side in native["sides"]}
    assert events == int(native["events"])
