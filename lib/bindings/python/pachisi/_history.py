"""A game's events."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import SupportsIndex, overload

from ._cffi import lib
from ._enums import Effect, EventKind, Seat
from ._state import State
from ._values import Move, Piece, move_of, pieces_in


@dataclass(frozen=True, slots=True, repr=False)
class Event:
    """A throw, move or resignation. Its `str` is its text in a record, without the seat."""

    kind: EventKind
    seat: Seat
    value: int | None
    """The value thrown or played; None for a pass or a resignation."""
    move: Move | None
    piece: Piece | None
    """The piece that moved."""
    captures: tuple[Piece, ...]
    effects: Effect
    shells: tuple[bool, ...] | None = field(compare=False)
    """Whether each cowrie lay mouth up, if this is the throw that the game's seed gives."""
    _text: str

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Event {self.seat.letter} {self}>"


class History(Sequence[Event]):
    """A live view of the events that led to the position."""

    __slots__ = ("_game",)

    def __init__(self, game: State) -> None:
        self._game = game

    def __len__(self) -> int:
        return self._game._call(lib.pachisi_game_event_count)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Event | list[Event]:
        with self._game._lock:
            indexes = range(len(self))
            if isinstance(index, slice):
                return [self._event(each) for each in indexes[index]]
            if not -len(indexes) <= operator.index(index) < len(indexes):
                raise IndexError(f"history index out of range: there are {len(indexes)} events")
            return self._event(indexes[index])

    def __repr__(self) -> str:
        return f"<History of {len(self)} events>"

    def _event(self, index: int) -> Event:
        game = self._game
        kind = EventKind(game._call(lib.pachisi_game_event_kind, index))
        move = piece = None
        if kind is EventKind.MOVE:
            move = move_of(game._stored("pachisi_move", lib.pachisi_game_event_move, index))
            if not move.is_pass:
                mover = Seat(game._call(lib.pachisi_game_event_mover, index))
                piece = Piece(mover, game._call(lib.pachisi_game_event_piece, index))
        shells = game._try(lib.pachisi_game_event_shells, index)
        return Event(
            kind=kind,
            seat=Seat(game._call(lib.pachisi_game_event_seat, index)),
            value=game._call(lib.pachisi_game_event_value, index) or None,
            move=move,
            piece=piece,
            captures=pieces_in(game._call(lib.pachisi_game_event_captures, index)),
            effects=Effect(game._call(lib.pachisi_game_event_effects, index)),
            shells=None if shells < 0 else tuple(shells >> n & 1 == 1 for n in range(game.cowries)),
            _text=game._text(lib.pachisi_game_event_to_text, index),
        )
