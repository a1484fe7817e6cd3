"""The package and the native build agree."""

import random
import subprocess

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
    start = Game.from_record(in_c)
    assert play(Game(start.rules, seed=start.seed), lambda moves: moves[0]).record == in_c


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
