"""The memory that stepper.c works in, and how it is saved."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from . import agent, analysis
from ._cffi import ffi, lib
from ._enums import Seat
from ._errors import ErrorHandle
from ._game import Game
from ._handle import checked, own_game
from ._languages import ENGLISH

AGENT = "agent"


class Setup(NamedTuple):
    rules: str
    """Canonical, since a preset may be corrected."""
    players: tuple[str, ...]
    """For each of the four seats."""
    event_limit: int
    asks_forced: bool


class Stepper:
    """Games that are stepped together. The caller holds a lock round each call."""

    def __init__(self, setup: Setup, size: int) -> None:
        game = Game(setup.rules)
        self.setup, self.size = setup, size
        self.agents = [seat for seat in game.seats if setup.players[seat] == AGENT]
        self.action_count = len(agent.mask(game))
        self.observation_size = len(agent.observation(game, game.seats[0]))
        self._rows = ffi.new("struct stepper_row[]", size)
        self._games = [ffi.NULL] * size
        for index in range(size):
            self._hold(index, lib.pachisi_game_clone(game._live_pointer()))
        self._start_from([game] * size)
        members = {
            "rows": self._rows,
            "size": size,
            "actions": self.action_count,
            "numbers": self.observation_size,
            "bots": list(map(_bot_name, setup.players)),
            "seated": sum(1 << seat for seat in game.seats),
            "agents": sum(1 << seat for seat in self.agents),
            "event_limit": setup.event_limit,
            "for_places": game.plays_for_places,
            "asks_forced": setup.asks_forced,
        }
        self._batch = ffi.new("struct stepper *", members)

    def reset(self, starts: Sequence[Game], seeds: Sequence[int], out: Any) -> None:
        self._start_from(starts)
        for row, seed in zip(self._rows, seeds, strict=True):
            row.seed = seed
        self.step(ffi.NULL, out)

    def step(self, actions: Any, out: Any) -> None:
        status = lib.stepper_step(self._batch, actions, out)
        if status == lib.PACHISI_ERROR_IMPOSSIBLE:
            start = self._starts[self._batch.failed_row].position
            raise ValueError(f"games from {start} end before the agent has a move to choose")
        checked(status)

    def game(self, index: int) -> Game:
        return Game._from_pointer(own_game(lib.pachisi_game_clone(self._games[index])))

    def save(self) -> dict[str, Any]:
        """All that a step depends on. Pickles hold it, so its keys may only be added to."""
        rows = [
            {
                "game": self.game(index).to_bytes(),
                "start": start,
                "seed": row.seed,
                "passes": list(row.passes),
                "seat": row.seat,
                "running": row.running,
            }
            for index, (row, start) in enumerate(zip(self._rows, self._starts, strict=True))
        ]
        return self.setup._asdict() | {"rows": rows}

    @classmethod
    def restore(cls, saved: dict[str, Any]) -> "Stepper":
        stepper = cls(Setup(*(saved[name] for name in Setup._fields)), len(saved["rows"]))
        stepper._start_from([row["start"] for row in saved["rows"]])
        error = ErrorHandle(ENGLISH)
        for index, row in enumerate(saved["rows"]):
            pointer = lib.pachisi_game_from_bytes(row["game"], len(row["game"]), error.pointer)
            error.check()
            stepper._hold(index, pointer)
            for name in ("seed", "passes", "seat", "running"):
                setattr(stepper._rows[index], name, row[name])
        return stepper

    def _hold(self, index: int, pointer: Any) -> None:
        self._rows[index].game = self._games[index] = own_game(pointer)

    def _start_from(self, starts: Sequence[Game]) -> None:
        self._starts = starts
        for row, start in zip(self._rows, starts, strict=True):
            row.start = start._live_pointer()


def _bot_name(player: str) -> Any:
    """The library's own copy, which outlives the batch."""
    return ffi.NULL if player == AGENT else lib.pachisi_bot_name(analysis.BOTS.index(player))


def against(bot: str, game: Game, seat: Seat) -> tuple[str, ...]:
    """The four players, if the agent has the side of `seat` and the bot the rest."""
    if bot not in analysis.BOTS:
        raise ValueError(f"opponent must be one of {', '.join(analysis.BOTS)}")
    side = game.side(seat)
    return tuple(bot if each in game.seats and game.side(each) != side else AGENT for each in Seat)
