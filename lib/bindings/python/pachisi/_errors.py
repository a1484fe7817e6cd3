"""Verdicts and exceptions: the two things that a pachisi_error becomes."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from ._cffi import ffi, lib
from ._convert import items, string
from ._enums import Reason, Seat, Status
from ._values import Move, Piece, move_of, pieces_in


@dataclass(frozen=True, slots=True, repr=False)
class Verdict:
    """The referee's answer. It is true if the act is legal."""

    status: Status
    message: str = ""
    """The grounds, in English; the wording may change."""
    rule: int | None = None
    """The rule that was broken, a key of `RULES`."""
    reason: Reason | None = None
    seat: Seat | None = None
    """The seat that acts, or whose piece it is."""
    step: int | None = None
    """The step at fault, on that seat's route."""
    value: int | None = None
    """The value at fault, thrown or played."""
    pieces: tuple[Piece, ...] = ()
    """The pieces that stand in the way."""
    option: str | None = None
    """The option that decided the matter, a key of `OPTIONS`."""
    moves: tuple[Move, ...] = ()
    """The legal moves that an ambiguous move fits, or the one that `Game.judge_move` found."""

    def __bool__(self) -> bool:
        return self.status is Status.OK

    def __str__(self) -> str:
        return "legal" if self else f"{self.status}: {self.message}"

    def __repr__(self) -> str:
        return f"<Verdict {self}>"


class Error(ValueError):
    """The library refused something. The game is as it was."""

    def __init__(
        self,
        message: str,
        *,
        line: int | None = None,
        column: int | None = None,
        suggestion: str | None = None,
        verdict: Verdict | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        """The cause, without its line and column; the wording may change."""
        self.line = line
        """The line of the text at fault, from 1."""
        self.column = column
        """The column of the text at fault, in characters from 1."""
        self.suggestion = suggestion
        """What a misspelt word probably meant."""
        self.verdict = verdict
        """The referee's grounds, if an act is illegal or ambiguous."""

    @property
    def rule(self) -> int | None:
        """The rule that was broken, a key of `RULES`."""
        return None if self.verdict is None else self.verdict.rule

    @property
    def reason(self) -> Reason | None:
        """Why the act was refused."""
        return None if self.verdict is None else self.verdict.reason

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}: " if self.line else ""
        return place + self.message


class InvalidError(Error):
    """Text that cannot be read, or damaged bytes."""


class ImpossibleError(InvalidError):
    """An impossible position, or a contradictory rule set."""


class VersionError(InvalidError):
    """A record or bytes in a newer format."""


class IllegalError(Error):
    """An act that the rules forbid."""


class AmbiguousError(Error):
    """A move that fits several legal ones, which are in `verdict.moves`."""


class LimitError(Error):
    """Past a limit: 1,000,000 events, 16 MiB of input, 256 tags of 4 KiB."""


_CLASSES: dict[int, type[Error]] = {
    lib.PACHISI_ERROR_SYNTAX: InvalidError,
    lib.PACHISI_ERROR_IMPOSSIBLE: ImpossibleError,
    lib.PACHISI_ERROR_VERSION: VersionError,
    lib.PACHISI_ERROR_ILLEGAL: IllegalError,
    lib.PACHISI_ERROR_AMBIGUOUS: AmbiguousError,
    lib.PACHISI_ERROR_LIMIT: LimitError,
}


def exception(status: int, message: str, **details: Any) -> Exception:
    if status == lib.PACHISI_ERROR_MEMORY:
        return MemoryError()
    if status == lib.PACHISI_ERROR_ARGUMENT:
        return ValueError(message)
    return _CLASSES[status](message, **details)


def refusal(verdict: Verdict) -> Exception:
    return exception(verdict.status, verdict.message, verdict=verdict)


class Report:
    """A pachisi_error, for one call to fill."""

    __slots__ = ("pointer",)

    def __init__(self) -> None:
        pointer = lib.pachisi_error_new()
        if not pointer:
            raise MemoryError
        self.pointer = ffi.gc(pointer, lib.pachisi_error_free)

    def check(self) -> None:
        """Raise the failure, if there was one."""
        error = self.pointer
        status = lib.pachisi_error_status(error)
        if status != lib.PACHISI_OK:
            raise exception(
                status,
                string(lib.pachisi_error_message(error)),
                line=lib.pachisi_error_line(error) or None,
                column=lib.pachisi_error_column(error) or None,
                suggestion=string(lib.pachisi_error_suggestion(error)) or None,
                verdict=self.verdict() if self._is_verdict() else None,
            )

    def verdict(self) -> Verdict:
        """The verdict. A failure to reach one is raised."""
        if not self._is_verdict():
            self.check()
        error = self.pointer
        reason = lib.pachisi_error_reason(error)
        seat = lib.pachisi_error_seat(error)
        step = lib.pachisi_error_step(error)
        moves = items("pachisi_move", partial(lib.pachisi_error_moves, error))
        return Verdict(
            status=Status(lib.pachisi_error_status(error)),
            message=string(lib.pachisi_error_message(error)),
            rule=lib.pachisi_error_rule(error) or None,
            reason=None if reason == lib.PACHISI_REASON_NONE else Reason(reason),
            seat=None if seat == lib.PACHISI_SEAT_NONE else Seat(seat),
            step=None if step == lib.PACHISI_STEP_NONE else step,
            value=lib.pachisi_error_value(error) or None,
            pieces=pieces_in(lib.pachisi_error_pieces(error)),
            option=string(lib.pachisi_error_option(error)) or None,
            moves=tuple(map(move_of, moves)),
        )

    def _is_verdict(self) -> bool:
        return lib.pachisi_error_status(self.pointer) in tuple(Status)
