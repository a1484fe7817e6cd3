"""No misuse crashes or leaks: wrong arguments, a closed game, or a game shared by threads."""

import contextlib
import ctypes
import decimal
import gc
import inspect
import io
import pickle
import sys
import threading
import time
import weakref

import pytest

import pachisi
from pachisi import Game, agent, analysis
from pachisi.batch import Batch

POSITION = "0,0,5,20/0,0,0,74/0,0,0,0/0,0,0,0 S 3"
REFUSALS = (TypeError, ValueError, IndexError, KeyError)


def new_game():
    game = Game.from_position(POSITION, seed=1)
    game.tags["Event"] = "Misuse"
    return game


# A good argument for every parameter of the package, by its name.
GOOD = {
    "action": 14,
    "audit": False,
    "bot": "greedy",
    "bots": "random",
    "by": "N",
    "capture": True,
    "changes": "lap=no",
    "count": 0,
    "data": new_game().to_bytes(),
    "depth": 2,
    "event": "20x23",
    "events": "20x23",
    "from_step": 20,
    "games": 1,
    "index": 3,
    "labels": True,
    "language": "hi",
    "annotate": True,
    "other_rules": False,
    "viewer": "E",
    "move": "20x23",
    "name": "castle",
    "number": 1,
    "pair": False,
    "rules": "standard",
    "seat": "S",
    "seed": 1,
    "source": new_game(),
    "status": pachisi.Status.OK,
    "step": 25,
    "text": "20x23",
    "to_step": 23,
    "value": 3,
}
FLAGS = {"annotate", "audit", "capture", "labels", "other_rules", "pair"}
BAD = [
    *(-1, 2**64, -(2**64), 10**5000, 1.0, decimal.Decimal(1), object(), [1], {1: 2}, Game),
    *("S\0", "standard\0", "20x23\0", "\ud800", b"\xff\xfe\x00"),
]

FUNCTIONS = [
    *(member for name, member in inspect.getmembers(Game, inspect.isroutine) if name[0] != "_"),
    *(getattr(module, name) for module in (analysis, agent) for name in module.__all__),
    Game,
    pachisi.square,
]
FUNCTIONS = [each for each in FUNCTIONS if inspect.isroutine(each) or each is Game]
FUNCTIONS.remove(Game.close)
PROPERTIES = [
    member.fget
    for name, member in inspect.getmembers(Game, lambda member: isinstance(member, property))
    if name[0] != "_" and name != "closed"
]
PARAMETERS = {each: set(inspect.signature(each).parameters) for each in FUNCTIONS + PROPERTIES}
ON_A_GAME = [each for each, names in PARAMETERS.items() if names & {"self", "game"}]


def call(function, on, **given):
    arguments = GOOD | {"self": on, "game": on}
    if function is Game.reserve:
        arguments["events"] = 10
    arguments |= given
    result = function(**{name: arguments[name] for name in PARAMETERS[function]})
    if function == Game.read_partial and result[1]:
        raise result[1]


def use_everything(get_game, but=None):
    for function in (each for each in PARAMETERS if each is not but):
        with contextlib.suppress(*REFUSALS):
            call(function, get_game())


def name_of(function):
    return function.__name__


@pytest.mark.parametrize("function", FUNCTIONS, ids=name_of)
def test_a_bad_argument_is_refused_and_changes_nothing(function):
    game = new_game()
    before = pickle.dumps(game)
    for name in PARAMETERS[function] - FLAGS - {"self"}:
        for bad in BAD:
            with pytest.raises(REFUSALS):
                call(function, game, **{name: bad})
            assert pickle.dumps(game) == before


@pytest.mark.parametrize("bad", [-1, 2**64, 1.0, "1"])
def test_a_bad_seed_is_refused(bad):
    game = new_game()
    with pytest.raises((TypeError, ValueError), match="seed must be"):
        game.seed = bad
    assert game.seed == 1


@pytest.mark.parametrize("bad", ["a\0b", "\ud800", "x" * 5000, b"a", 1])
def test_a_bad_tag_is_refused(bad):
    tags = new_game().tags
    for name, value in ((bad, "good"), ("Event", bad)):
        with pytest.raises((TypeError, ValueError)):
            tags[name] = value
    assert tags == {"Event": "Misuse"}


def test_a_lone_surrogate_has_a_line_and_column():
    with pytest.raises(pachisi.InvalidError) as caught:
        Game.from_record("S 3\nE \ud800")
    assert (caught.value.line, caught.value.column) == (2, 3)


@pytest.mark.parametrize("function", ON_A_GAME, ids=name_of)
def test_a_closed_game_says_so(function):
    with new_game() as game:
        assert not game.closed
    assert game.closed
    with pytest.raises(ValueError, match="the game is closed"):
        call(function, game)


def test_all_else_that_touches_a_closed_game_says_so():
    game = new_game()
    tags, history, comments, move = game.tags, game.history, game.comments, game.moves[0]
    game.close()
    game.close()
    for use in (
        lambda: dict(tags),
        lambda: tags.update(Event="x"),
        lambda: history[0],
        lambda: comments[:],
        lambda: game.play(move),
        lambda: pickle.dumps(game),
        lambda: new_game().copy_position(game),
        game.__enter__,
    ):
        with pytest.raises(ValueError, match="the game is closed"):
            use()


def test_a_game_that_was_never_initialised_or_twice():
    for function in ON_A_GAME:
        with pytest.raises(AttributeError):
            call(function, Game.__new__(Game))
    game = new_game()
    with pytest.raises(TypeError, match="twice"):
        game.__init__()
    assert game.position == POSITION


def test_an_argument_may_close_the_game():
    class Closing:
        def __index__(self):
            game.close()
            return 0

    game = new_game()
    with pytest.raises(ValueError, match="the game is closed"):
        game.resign(Closing())


def test_a_view_keeps_its_game_and_no_cycle_keeps_either():
    game = new_game()
    tags, alive = game.tags, weakref.ref(game)
    del game
    assert tags["Event"] == "Misuse"
    del tags
    assert alive() is None


def heap_in_use():
    class Mallinfo(ctypes.Structure):
        _fields_ = [("counts", ctypes.c_size_t * 10)]

    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = Mallinfo
    gc.collect()
    counts = mallinfo2().counts
    return counts[4] + counts[7]  # hblkhd and uordblks


@pytest.mark.skipif(not hasattr(ctypes.CDLL(None), "mallinfo2"), reason="needs glibc's mallinfo2")
def test_nothing_leaks():
    rounds = 100

    def growth(work):
        work()
        before = heap_in_use(), sys.getallocatedblocks()
        for _ in range(rounds):
            work()
        return heap_in_use() - before[0], sys.getallocatedblocks() - before[1]

    def work():
        use_everything(new_game)
        pickle.loads(pickle.dumps(new_game())).close()
        Game.read_partial("S 3 E 7")
        next(pachisi.read_games(io.StringIO(new_game().record * 2)))
        Batch(2).reset()

    heap, objects = growth(work)
    assert heap < rounds * 100
    assert objects < rounds
    kept = []
    assert growth(lambda: kept.append(Game()))[0] > rounds * 100


def in_threads(*jobs):
    failures = []

    def guarded(job):
        try:
            job()
        except BaseException as failure:
            failures.append(failure)

    threads = [threading.Thread(target=guarded, args=(job,), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(60)
    assert not any(thread.is_alive() for thread in threads), "deadlock"
    assert not failures


def test_threads_may_change_read_and_close_one_game():
    def change():
        for number in range(20):
            with contextlib.suppress(ValueError):
                game.seek(0)
                analysis.play_out(game, "random", seed=number)
                game.tags["Event"] = "x" * number * 200

    def read():
        with contextlib.suppress(ValueError):
            for _ in range(10):
                records.append(game.record)

    def use():
        use_everything(lambda: game, but=analysis.review)  # It is slow, and works on a copy.

    def close():
        read()
        game.close()

    records = []
    for _ in range(10):
        game = Game()
        in_threads(change, change, read, use, close)
    assert len(records) >= 100
    assert all(Game.from_record(record).record == record for record in set(records))


def test_threads_may_copy_positions_both_ways():
    one, other = Game(), new_game()
    in_threads(
        lambda: [one.copy_position(other) for _ in range(3000)],
        lambda: [other.copy_position(one) for _ in range(3000)],
    )
    assert one.position == other.position


def test_a_long_call_releases_the_gil_and_outlives_close():
    game, results = new_game(), []
    worker = threading.Thread(target=lambda: results.append(analysis.rollout(game, games=3000)))

    def worker_is_in_the_library():
        frame = sys._current_frames().get(worker.ident)
        return (
            frame and frame.f_locals.get("function") is pachisi._cffi.lib.pachisi_analysis_rollout
        )

    # With no switch by the clock, this thread runs only where the worker lets go of the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker.start()
        while not worker_is_in_the_library():
            assert worker.is_alive()
            time.sleep(0.001)
        game.play("20x23")
        game.close()
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert results[0].games == 3000
