"""Chains, runs, pairs and places, and how the library tells them."""

import pickle

import pytest

import pachisi
from pachisi import PASS, Game, Reason, Seat, Status, analysis

DICE = "6,7,23,24/6,7,23,24/6,7,23,24/6,7,23,24 S 1,2,5 rules=chaupar,dice-sum=no"
DOUBLET = "6,7,34,34/6,7,23,24/6,7,23,24/6,7,23,24 S 1,5,5 rules=chausar"
CAPTURE = "0,0,0,24/0,0,0,10/0,0,0,0/0,0,0,0 S 3"
CHAIN = ["24-25", "25-27", "27-32"]


def test_a_drag_gives_the_moves_to_play():
    game = Game.from_position(DICE)
    assert (game.destinations(24), game.destinations(40)) == ((25, 26, 27, 29, 30, 31, 32), ())
    assert list(map(str, game.judge_chain(24, 32).moves)) == CHAIN
    assert (bool(too_far := game.judge_chain(24, 33)), too_far.moves) == (False, ())
    assert game.judge_chain(24, 32, capture=True).rule == 9
    assert game.judge_chain(24, 32, seat="E").reason is Reason.WRONG_SEAT


def test_a_call_for_one_move_gives_a_chain_s_moves_as_data():
    game = Game.from_position(DICE)
    with pytest.raises(pachisi.AmbiguousError) as caught:
        game.play("24-32")
    for verdict in (game.judge_move(24, 32), caught.value.verdict):
        assert (verdict.status, verdict.reason) == (Status.AMBIGUOUS, Reason.SEVERAL_MOVES)
        assert list(map(str, verdict.moves)) == CHAIN
    game.apply("24-32")
    assert list(map(str, game.history)) == CHAIN


def test_a_run_is_judged_under_the_game_s_rules_or_others():
    game = Game.from_position("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S -")
    assert game.judge("25 0-25 25")
    assert game.judge("25 0-25 99 3").rule == 3
    game = Game.from_position(CAPTURE)
    assert game.judge(PASS) and not game.judge_with("pass=no", PASS)
    unknown_past = Game.read("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 3", rules="free-entry=never")
    assert unknown_past.judge_with("standard", "0-3").grounds[-1].code == "if-not-entered"
    with pytest.raises(pachisi.InvalidError, match="castle"):
        game.judge_with("casle=share", "24-27")


def test_a_pair_moves_together_and_spends_its_doublet():
    game = Game.from_position(DOUBLET)
    (move,) = game.judge_chain(34, 44, pair=True).moves
    assert (str(move), move.is_pair, move.value) == ("34-44(2)", True, 10)
    assert game.judge(move).moves == game.judge_move(34, 44, pair=True).moves == (move,)
    assert not game.judge_move(34, 44).moves[0].is_pair
    assert game.destinations(34, pair=True) == (44,)
    assert game.judge_move(6, 16, pair=True).reason is Reason.NO_PAIR
    assert (game.preview(move).spends, len(game.preview(move).pieces)) == ((5, 5), 2)


def test_four_alone_play_on_for_their_places():
    game = Game("players=4-solo,places=all")
    assert game.place("S") is None
    assert game.plays_for_places and not Game("places=all").plays_for_places
    analysis.play_out(game, "greedy", seed=1)
    assert (sorted(map(game.place, Seat)), game.place(*game.winners)) == ([1, 2, 3, 4], 1)
    with pytest.raises(ValueError, match="leave East empty"):
        Game("players=2-solo").place("E")


def test_a_game_and_its_copies_call_the_seats_by_its_names():
    named = Game.from_position(CAPTURE)
    named.seat_names = {"S": "Red", Seat.EAST: "Green"}
    for game in (named.copy(), named.with_rules("lap=no"), pickle.loads(pickle.dumps(named))):
        short = game.judge("24-27").short
        assert short.message.startswith("Red captured Green's")
        game.play("24-27")
        assert (game.tell_event(-1), short.facts["turn"]) == (short, Seat.SOUTH)
        with pytest.raises(pachisi.IllegalError, match="Green"):
            game.apply("E 3")
    game.language = "hi"
    assert "Red" in game.tell_event(0).message != short.message
    with pytest.raises(IndexError):
        game.tell_event(1)


@pytest.mark.parametrize(
    "bad", [["Red"], {"X": "Red"}, {"S": 1}, {"S": "a\nb"}, {"S": "x" * 128}, {"S": "\ud800"}]
)
def test_a_bad_name_is_refused(bad):
    game = Game()
    game.seat_names = {"N": "Blue"}
    with pytest.raises((TypeError, ValueError), match="seat"):
        game.seat_names = bad
    assert game.seat_names == {Seat.NORTH: "Blue"}


def test_rules_are_described_and_have_titles():
    game = Game("chaupar,players=2-solo")
    assert game.describe_rules().facts == {"preset": "chaupar", "changes": "players=2-solo"}
    assert (game.option_matters("triple"), game.option_matters("lap")) == (False, True)
    assert (pachisi.title("chausar"), pachisi.title("castle=moat")) == ("Chausar", None)
    assert not pachisi.translate(pachisi.title("castle=share"), "hi").isascii()
