"""What can be asked about a game's position and rules."""

from fractions import Fraction
from functools import partial
from typing import Any

from ._cffi import ffi, lib
from ._convert import items
from ._enums import Phase, Seat, SeatLike, as_seat, seats_in
from ._handle import Handle, checked
from ._rulebook import OPTIONS
from ._values import PIECES_PER_SEAT, Move, Throw, move_of

# Looked up once, for the loop that plays a game.
_phase, _moves, _unpack = lib.pachisi_game_phase, lib.pachisi_game_moves, ffi.unpack
_OVER = int(Phase.OVER)


class State(Handle):
    __slots__ = ()

    @property
    def phase(self) -> Phase:
        """What is due."""
        return Phase(self._call(_phase))

    @property
    def is_over(self) -> bool:
        """Whether the game has been won or drawn."""
        with self._lock:
            phase: int = _phase(self._pointer)
        return (phase if phase >= 0 else self.phase) == _OVER

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves, by value, then from, then to, with the pass last.

        When a move is due there is at least one; otherwise there are none.
        """
        with self._lock:
            listed = self._listed
            count = _moves(self._pointer, listed, len(listed))
            if count == 0:
                return ()
            if 0 < count <= len(listed):
                return tuple(map(move_of, _unpack(listed, count)))
        return tuple(map(move_of, items("pachisi_move", partial(self._call, _moves))))

    @property
    def seat(self) -> Seat | None:
        """The seat whose turn it is; None once the game is over."""
        return self._seat_unless_over(lib.pachisi_game_seat)

    @property
    def mover(self) -> Seat | None:
        """The seat whose pieces are moved: `seat` or, under rule 17, its partner."""
        return self._seat_unless_over(lib.pachisi_game_mover)

    def _seat_unless_over(self, function: Any) -> Seat | None:
        seat = self._try(function)
        return None if seat == lib.PACHISI_ERROR_ILLEGAL else Seat(checked(seat))

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in play: those that the rules seat, less those that have resigned."""
        return seats_in(self._call(lib.pachisi_game_seats))

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that have won; none while the game goes on, and in a draw."""
        return seats_in(self._call(lib.pachisi_game_winners))

    @property
    def steps(self) -> dict[Seat, tuple[int, ...]]:
        """For each seat in play, the steps of its pieces, by index."""
        step = partial(self._call, lib.pachisi_game_step)
        with self._lock:
            return {
                seat: tuple(step(seat, index) for index in range(PIECES_PER_SEAT))
                for seat in self.seats
            }

    def side(self, seat: SeatLike) -> int:
        """The side that has a seat, counted from 0 in seat order."""
        return self._of_seat(lib.pachisi_game_side, as_seat(seat))

    def player(self, seat: SeatLike) -> int:
        """The player who has a seat, counted from 0 in seat order."""
        return self._of_seat(lib.pachisi_game_player, as_seat(seat))

    def _of_seat(self, function: Any, seat: Seat) -> int:
        return self._call(function, seat, why=f"these rules leave {seat} empty")

    def _in_play(self, seat: SeatLike) -> Seat:
        seat = as_seat(seat)
        if seat not in self.seats:
            raise ValueError(f"{seat} is not in play")
        return seat

    @property
    def hand(self) -> tuple[int, ...]:
        """The values thrown and yet to be played, ascending."""
        return tuple(items("int", partial(self._call, lib.pachisi_game_hand)))

    @property
    def owed(self) -> int:
        """How many throws are owed."""
        return self._call(lib.pachisi_game_owed)

    @property
    def streak(self) -> int:
        """How many throws in a row have earned another (rule 8); 0 under `triple=off`."""
        return self._call(lib.pachisi_game_streak)

    @property
    def free_entry(self) -> tuple[Seat, ...]:
        """The seats that may now enter a piece with any value (rule 7)."""
        return seats_in(self._call(lib.pachisi_game_free_entry))

    @property
    def captured(self) -> tuple[Seat, ...]:
        """The seats that have captured (rule 16); none under `must-capture=no`."""
        return seats_in(self._call(lib.pachisi_game_captured))

    @property
    def opening(self) -> dict[Seat, int | None]:
        """The seats in this round of the opening, with their throws; empty once it is over."""
        with self._lock:
            return {
                seat: self._call(lib.pachisi_game_opening_throw, seat) or None
                for seat in seats_in(self._call(lib.pachisi_game_opening))
            }

    @property
    def key(self) -> int:
        """A 64-bit hash of the rules and position. It may change between releases."""
        return int(self._stored("uint64_t", lib.pachisi_game_key))

    @property
    def position(self) -> str:
        """The position, as one line of text."""
        return self._text(lib.pachisi_game_to_position)

    @property
    def result(self) -> str:
        """The result as a record has it: the winning seats, such as "SN"; "draw"; or "*"."""
        return self._text(lib.pachisi_game_to_result)

    @property
    def rules(self) -> str:
        """The canonical text of the rule set: the options that differ, or "standard"."""
        return self._text(lib.pachisi_game_to_rules)

    @property
    def options(self) -> dict[str, str]:
        """The game's value for every option."""
        with self._lock:
            return {name: self._text(lib.pachisi_game_option, name.encode()) for name in OPTIONS}

    @property
    def cowries(self) -> int:
        """How many cowries are thrown."""
        return self._call(lib.pachisi_game_cowries)

    @property
    def throws(self) -> tuple[Throw, ...]:
        """The table of throws, by the number of mouths up."""
        with self._lock:
            return tuple(self._throw_of(mouths) for mouths in range(self.cowries + 1))

    def _throw_of(self, mouths: int) -> Throw:
        odds = ffi.new("uint64_t[2]")
        self._call(lib.pachisi_game_throw_odds, mouths, odds, odds + 1)
        flags = self._call(lib.pachisi_game_throw_flags, mouths)
        return Throw(
            mouths=mouths,
            value=self._call(lib.pachisi_game_throw_value, mouths),
            chance=Fraction(*odds),
            again=bool(flags & lib.PACHISI_THROW_AGAIN),
            enters=bool(flags & lib.PACHISI_THROW_ENTER),
            extra_step=bool(flags & lib.PACHISI_THROW_STEP),
        )

    def svg(self, *, labels: bool = False) -> str:
        """A picture of the position, with the squares' names if `labels` is true."""
        return self._text(lib.pachisi_game_to_svg, lib.PACHISI_SVG_LABELS if labels else 0)

    def _repr_svg_(self) -> str:
        return self.svg()
