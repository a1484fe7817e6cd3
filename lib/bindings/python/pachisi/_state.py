"""What can be asked about a game's position and rules."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ._board import Square, square
from ._cffi import ffi, lib
from ._convert import c_string, integer, read_list
from ._enums import Phase, Seat, SeatLike, as_seat, seats_in
from ._handle import Handle, checked
from ._notes import Note
from ._rulebook import OPTIONS
from ._values import HOME, PIECES_PER_SEAT, Move, Piece, Throw, faces_in, move_of, pieces_in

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
        """The legal moves, by value, then from, then to: single pieces', pairs', then the pass.

        When a move is due there is at least one; otherwise there are none.
        """
        with self._lock:
            buffer = self._move_buffer
            count = _moves(self._pointer, buffer, len(buffer))
            if count == 0:
                return ()
            if 0 < count <= len(buffer):
                return tuple(map(move_of, _unpack(buffer, count)))
        return tuple(map(move_of, read_list("pachisi_move", partial(self._call, _moves))))

    @property
    def seat(self) -> Seat | None:
        """The seat whose turn it is; None once the game is over."""
        return self._seat_unless_over(lib.pachisi_game_seat)

    @property
    def mover(self) -> Seat | None:
        """The seat whose pieces are moved: `seat` or, under rule 17, its partner."""
        return self._seat_unless_over(lib.pachisi_game_mover)

    def _seat_unless_over(self, function: Any) -> Seat | None:
        seat = self._call_unchecked(function)
        return None if seat == lib.PACHISI_ERROR_ILLEGAL else Seat(checked(seat))

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in play: those that the rules seat, less those that have resigned."""
        return seats_in(self._call(lib.pachisi_game_seats))

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that have won; none while the game goes on, and in a draw."""
        return seats_in(self._call(lib.pachisi_game_winners))

    def place(self, seat: SeatLike) -> int | None:
        """A seat's place, from 1; None while that is open. Once the game is over all have one."""
        return self._of_seat(lib.pachisi_game_place, as_seat(seat)) or None

    @property
    def plays_for_places(self) -> bool:
        """Whether the other seats play on for their places once one is home."""
        return bool(self._call(lib.pachisi_game_plays_for_places))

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
        return tuple(read_list("int", partial(self._call, lib.pachisi_game_hand)))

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
    def stranded(self) -> tuple[Piece, ...]:
        """The pieces that can never come home (rule 15)."""
        return pieces_in(self._call(lib.pachisi_game_stranded))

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
        return int(self._read_value("uint64_t", lib.pachisi_game_key))

    @property
    def position(self) -> str:
        """The position, as one line of text."""
        return self._text(lib.pachisi_game_to_position)

    @property
    def snapshot(self) -> str:
        """The position, written so that a game made from it has the same pieces' indexes."""
        return self._text(lib.pachisi_game_to_snapshot)

    @property
    def result(self) -> str:
        """The result as a record has it: the winning seats, such as "SN"; "draw"; or "*"."""
        return self._text(lib.pachisi_game_to_result)

    @property
    def rules(self) -> str:
        """The canonical text of the rule set: the options that differ, or "standard"."""
        return self._text(lib.pachisi_game_to_rules)

    def describe_rules(self) -> Note:
        """The rules in words, as their nearest preset and what differs."""
        return self._tell(lib.pachisi_game_describe_rules)

    @property
    def options(self) -> dict[str, str]:
        """The game's value for every option."""
        with self._lock:
            return {name: self._text(lib.pachisi_game_option, name.encode()) for name in OPTIONS}

    def option_matters(self, name: str) -> bool:
        """Whether the other options leave this one anything to decide. Dice leave `triple` none."""
        text, why = c_string(name, "name"), f"there is no option {name!r}"
        return bool(self._call(lib.pachisi_game_option_matters, text, why=why))

    @property
    def cowries(self) -> int:
        """How many cowries are thrown; 0 with dice."""
        return self._call(lib.pachisi_game_cowries)

    @property
    def dice(self) -> int:
        """How many dice are thrown; 0 with cowries."""
        return self._call(lib.pachisi_game_dice)

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces that each die has, ascending; none with cowries."""
        return tuple(read_list("int", partial(self._call, lib.pachisi_game_dice_faces)))

    @property
    def throws(self) -> tuple[Throw, ...]:
        """The table of throws: by the number of mouths up, or with dice by value."""
        with self._lock:
            return tuple(map(self._throw_of, range(self._call(lib.pachisi_game_throw_count))))

    def _throw_of(self, row: int) -> Throw:
        odds = ffi.new("uint64_t[2]")
        self._call(lib.pachisi_game_throw_odds, row, odds, odds + 1)
        flags = self._call(lib.pachisi_game_throw_flags, row)
        value, dice = self._call(lib.pachisi_game_throw_value, row), self.dice
        return Throw(
            mouths=None if dice else row,
            value=value,
            chance=Fraction(*odds),
            again=bool(flags & lib.PACHISI_THROW_AGAIN),
            enters=bool(flags & lib.PACHISI_THROW_ENTER),
            extra_step=bool(flags & lib.PACHISI_THROW_STEP),
            faces=faces_in(value) if dice else (),
        )

    @property
    def castles(self) -> tuple[int, ...]:
        """The steps that are castles in this game, which are the same for every seat."""
        with self._lock:
            return tuple(filter(partial(self._call, lib.pachisi_game_is_castle), range(HOME)))

    def square(self, seat: SeatLike, step: int, *, viewer: SeatLike = Seat.SOUTH) -> Square:
        """The square of a seat's step on this game's board, with `viewer` at the bottom."""
        step = integer(step, "step", high=HOME)
        is_castle = bool(self._call(lib.pachisi_game_is_castle, step))
        return replace(square(seat, step, viewer=viewer), is_castle=is_castle)

    def svg(self, *, labels: bool = False, viewer: SeatLike = Seat.SOUTH) -> str:
        """A picture of the position, with `viewer` at the bottom and perhaps the squares' names."""
        flags = lib.PACHISI_SVG_VIEWER * as_seat(viewer) + lib.PACHISI_SVG_LABELS * bool(labels)
        return self._text(lib.pachisi_game_to_svg, flags)

    def _repr_svg_(self) -> str:
        return self.svg()
