"""Immutable values: moves, pieces, throws and squares."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Final

from ._cffi import lib
from ._convert import integer, items, written_text
from ._enums import Effect, Seat, SeatLike, as_seat

WAITING: Final[int] = lib.PACHISI_STEP_WAITING
HOME: Final[int] = lib.PACHISI_STEP_HOME

PIECES_PER_SEAT = 4


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A move or the pass, from `Game.moves` or `Game.parse_move`. Its `str` is its notation."""

    number: int
    """The move as one number, which never changes: `Move(move.number) == move`."""

    def __post_init__(self) -> None:
        number = integer(self.number, "a move's number", high=2**32 - 1)
        if lib.pachisi_move_flags(number) < 0:
            raise ValueError(f"{number} is not the number of a move")
        object.__setattr__(self, "number", number)

    def __str__(self) -> str:
        return written_text(partial(lib.pachisi_move_to_text, self.number))

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def from_step(self) -> int:
        """The step that it leaves; 0 for the pass."""
        return int(lib.pachisi_move_from(self.number))

    @property
    def to_step(self) -> int:
        """The step that it lands on; 0 for the pass."""
        return int(lib.pachisi_move_to(self.number))

    @property
    def value(self) -> int:
        """The value that it takes from the hand; 0 for the pass."""
        return int(lib.pachisi_move_value(self.number))

    @property
    def path(self) -> tuple[int, ...]:
        """Every step on its way, from the first after its start to its last."""
        return tuple(items("int", partial(lib.pachisi_move_path, self.number)))

    @property
    def is_pass(self) -> bool:
        """Whether it is the pass."""
        return self._has(lib.PACHISI_MOVE_PASS)

    @property
    def is_entry(self) -> bool:
        """Whether it enters a waiting piece."""
        return self._has(lib.PACHISI_MOVE_ENTRY)

    @property
    def is_capture(self) -> bool:
        """Whether it captures."""
        return self._has(lib.PACHISI_MOVE_CAPTURE)

    @property
    def is_lap(self) -> bool:
        """Whether it goes round again."""
        return self._has(lib.PACHISI_MOVE_LAP)

    @property
    def is_homecoming(self) -> bool:
        """Whether it brings a piece home."""
        return self._has(lib.PACHISI_MOVE_HOME)

    def _has(self, flag: int) -> bool:
        return bool(lib.pachisi_move_flags(self.number) & flag)


class _Moves(dict[int, Move]):
    def __missing__(self, number: int) -> Move:
        self[number] = move = Move(number)
        return move


# Making a Move costs more than listing it, and under all rules together there are some thousands.
move_of = _Moves().__getitem__


@dataclass(frozen=True, slots=True)
class Piece:
    """A seat's piece. It keeps its index, 0 to 3, for the whole game."""

    seat: Seat
    index: int


def piece_index(index: int) -> int:
    return integer(index, "a piece's index", high=PIECES_PER_SEAT - 1)


_PIECES = tuple(Piece(seat, index) for seat in Seat for index in range(PIECES_PER_SEAT))


def pieces_in(bits: int) -> tuple[Piece, ...]:
    return tuple(piece for bit, piece in enumerate(_PIECES) if bits >> bit & 1)


@dataclass(frozen=True, slots=True)
class Preview:
    """What a move would do."""

    piece: Piece | None
    """The piece that would move; None for the pass."""
    captures: tuple[Piece, ...]
    effects: Effect


@dataclass(frozen=True, slots=True)
class Throw:
    """A row of the table of throws."""

    mouths: int
    """How many cowries lie mouth up."""
    value: int
    chance: Fraction
    again: bool
    """Whether it earns another throw (rule 8)."""
    enters: bool
    """Whether it may enter a piece (rule 7)."""
    extra_step: bool
    """Whether a separate step of 1 comes with it (rule 5)."""


@dataclass(frozen=True, slots=True)
class Square:
    """A square, and its cell on a grid of 19 by 19, with x to the right and y down."""

    name: str
    x: int
    y: int
    is_castle: bool


def square(seat: SeatLike, step: int) -> Square:
    """The square of a seat's step."""
    place = as_seat(seat), integer(step, "step", high=HOME)
    return Square(
        name=written_text(partial(lib.pachisi_board_name, *place)),
        x=lib.pachisi_board_x(*place),
        y=lib.pachisi_board_y(*place),
        is_castle=bool(lib.pachisi_board_is_castle(place[1])),
    )
