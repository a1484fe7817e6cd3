"""Verdicts on acts, and what a move would do. Nothing here changes the game."""

from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from ._cffi import ffi, lib
from ._convert import Text, c_string, integer, read_list, with_length, wrong_type
from ._enums import Seat, SeatLike, Status, as_seat
from ._errors import Verdict, refusal
from ._header_enums import Effect
from ._state import State
from ._values import HOME, Move, Piece, Preview, move_of, piece_index, pieces_in


def _actor(seat: SeatLike | None) -> int:
    return int(lib.PACHISI_SEAT_NONE) if seat is None else as_seat(seat)


def _step_or_value(number: int, name: str, low: int = 0) -> int:
    return integer(number, name, low, high=9999)


def _value_or_any(value: int | None) -> int:
    return 0 if value is None else _step_or_value(value, "value", low=1)


def _move_flags(*, capture: bool = False, pair: bool) -> int:
    return int(lib.PACHISI_MOVE_CAPTURE * bool(capture) | lib.PACHISI_MOVE_PAIR * bool(pair))


def _event_text(event: Move | Text) -> tuple[bytes, int]:
    return with_length(str(event) if isinstance(event, Move) else event, "event")


class Referee(State):
    __slots__ = ()

    def judge(self, event: Move | Text) -> Verdict:
        """The verdict on a move, or on events as a record writes them: "25", "S 23-25", "pass".

        It takes a chain, and a run such as "25 0-25 25" as far as the first that is not allowed.
        """
        if not isinstance(event, Move):
            return self._judge(lib.pachisi_game_judge, *with_length(event, "event"))
        if event.is_pass:
            return self.judge_pass()
        verdict = self.judge_move(
            event.from_step,
            event.to_step,
            value=event.value,
            capture=event.is_capture,
            pair=event.is_pair,
        )
        if verdict and event not in verdict.moves:
            message = f"{event} is a move of another position; here it is {verdict.moves[0]}."
            facts = {"moves": verdict.moves}
            return Verdict(Status.ILLEGAL, message, code="other-position", facts=facts)
        return verdict

    def judge_throw(self, value: int, *, seat: SeatLike | None = None) -> Verdict:
        """The verdict on a throw by a seat, or by whoever is to act."""
        act = _actor(seat), _step_or_value(value, "value")
        return self._judge(lib.pachisi_game_judge_throw, *act)

    def judge_move(
        self,
        from_step: int,
        to_step: int,
        *,
        value: int | None = None,
        capture: bool = False,
        pair: bool = False,
        seat: SeatLike | None = None,
    ) -> Verdict:
        """The verdict on moving a piece, with `value` or with whichever fits.

        `capture` claims that it captures, and `pair` that two move together. A legal move is in the
        verdict's `moves`. A chain is not one move: it is ambiguous, for `Reason.SEVERAL_MOVES`.
        """
        out = ffi.new("pachisi_move *")
        verdict = self._judge(
            lib.pachisi_game_judge_move,
            _actor(seat),
            _step_or_value(from_step, "from_step"),
            _step_or_value(to_step, "to_step"),
            _value_or_any(value),
            _move_flags(capture=capture, pair=pair),
            out,
        )
        return replace(verdict, moves=(move_of(out[0]),)) if verdict else verdict

    def judge_chain(
        self,
        from_step: int,
        to_step: int,
        *,
        capture: bool = False,
        pair: bool = False,
        seat: SeatLike | None = None,
    ) -> Verdict:
        """The verdict on a drag: taking a piece from one step to another, by a move or a chain.

        If it is legal, its `moves` are those to play in turn.
        """
        steps = _step_or_value(from_step, "from_step"), _step_or_value(to_step, "to_step")
        act = _actor(seat), *steps, _move_flags(capture=capture, pair=pair)
        out = ffi.new("pachisi_move[]", lib.PACHISI_MOVES_MAX)
        verdict = self._judge(lib.pachisi_game_judge_chain, *act, out, len(out))
        # No move's number is 0, as the rest of the buffer is.
        moves = tuple(map(move_of, takewhile(bool, out)))
        return replace(verdict, moves=moves) if verdict else verdict

    def destinations(self, from_step: int, *, pair: bool = False) -> tuple[int, ...]:
        """The steps, ascending, to which a move or a chain can take the mover's piece or pair."""
        asked = integer(from_step, "from_step", high=HOME), _move_flags(pair=pair)
        return tuple(read_list("int", partial(self._call, lib.pachisi_game_destinations, *asked)))

    def judge_pass(self, *, seat: SeatLike | None = None) -> Verdict:
        """The verdict on passing."""
        return self._judge(lib.pachisi_game_judge_pass, _actor(seat))

    def judge_resign(self, seat: SeatLike) -> Verdict:
        """The verdict on resigning."""
        return self._judge(lib.pachisi_game_judge_resign, as_seat(seat))

    def judge_piece(self, seat: SeatLike, index: int, *, value: int | None = None) -> Verdict:
        """Why can this piece not move, with `value` or with any in the hand? True if it can."""
        piece = self._in_play(seat), piece_index(index)
        return self._judge(lib.pachisi_game_judge_piece, *piece, _value_or_any(value))

    def judge_with(self, changes: str, event: Move | Text) -> Verdict:
        """As `judge`, with other house rules and the past taken from the history.

        `changes` is options in place of the game's own, or a rule set that starts with a preset.
        If the answer hangs on a past that nobody stated, a last ground's code starts with "if-".
        """
        asked = c_string(changes, "changes"), *_event_text(event)
        return self._judge(lib.pachisi_game_judge_with, *asked)

    def alternatives(self, event: Move | Text, status: Status = Status.OK) -> tuple[str, ...]:
        """The house rules under which an event would get another verdict, of this status.

        A legal act's differs if it leads somewhere else. First come single options, in place of
        the game's own, then whole presets.
        """
        text = _event_text(event)
        # The library lists them without saying why it cannot read an event, but the referee does.
        self.judge(text[0])
        return tuple(self._text(lib.pachisi_game_alternatives, *text, Status(status)).split())

    def parse_move(self, text: Text) -> Move:
        """The legal move that a text names, or InvalidError, IllegalError or AmbiguousError."""
        out = ffi.new("pachisi_move *")
        self._call_or_raise(lib.pachisi_game_parse_move, *with_length(text, "text"), out)
        return move_of(out[0])

    def preview(self, move: Move | Text) -> Preview:
        """What a legal move would do."""
        with self._lock:
            legal = self._legal(move)
            piece = None
            if not legal.is_pass:
                mover = Seat(self._call(lib.pachisi_game_mover))
                piece = Piece(mover, self._call(lib.pachisi_game_move_piece, legal.number))
            spends = partial(self._call, lib.pachisi_game_move_spends, legal.number)
            return Preview(
                piece=piece,
                captures=pieces_in(self._call(lib.pachisi_game_move_captures, legal.number)),
                effects=Effect(self._call(lib.pachisi_game_move_effects, legal.number)),
                pieces=pieces_in(self._call(lib.pachisi_game_move_pieces, legal.number)),
                spends=tuple(read_list("int", spends)),
            )

    def _judge(self, function: Any, *act: Any) -> Verdict:
        return self._call_with_error(function, *act).verdict()

    def _legal(self, move: Move | Text) -> Move:
        """The move, if it is legal; if not, the referee's grounds are raised."""
        if isinstance(move, Text):
            return self.parse_move(move)
        if not isinstance(move, Move):
            raise wrong_type("move", "a Move or its text", move)
        if move not in self.moves:
            raise refusal(self.judge(move))
        return move
