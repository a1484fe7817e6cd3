"""Files of many games, and the rules that fit one."""

import os
from collections.abc import Iterator
from contextlib import nullcontext
from typing import IO, Any, TypeAlias

from ._cffi import ffi, lib
from ._convert import Text, integer, owned, read_text, with_length, wrong_type
from ._errors import Error, ErrorHandle, InvalidError
from ._game import Game, reading_arguments
from ._handle import checked, own_game
from ._languages import language_tag
from ._notes import ReadWarning

_File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]

_CHUNK_SIZE = 65536

# With too little room, the search would be made twice.
_ROOM_FOR_FITS = 65536


def read_games(
    file: _File,
    *,
    rules: str | None = None,
    other_rules: bool = False,
    audit: bool = False,
    partial: bool = False,
    language: str = "en",
) -> Iterator[tuple[Game | None, Error | None]]:
    """Each game in a file of records or of bytes, with its fault, in constant memory.

    `file` is a path or an open file. A game is `(game, None)`, and a faulty one `(None, fault)`.
    With `partial`, it comes as far as its fault if it can. A warning that is an error is its
    game's fault. The rest is as for `Game.read`.
    """
    if not isinstance(file, str | os.PathLike) and not hasattr(file, "read"):
        raise wrong_type("file", "a path or an open file", file)
    tag = language_tag(language)
    error = ErrorHandle(tag)
    arguments = reading_arguments(rules, other_rules, audit, partial)
    reader = lib.pachisi_reader_new(*arguments, error.pointer)
    error.check()
    return _games(owned(reader, lib.pachisi_reader_free), file, error)


def _games(
    reader: Any, file: _File, error: ErrorHandle
) -> Iterator[tuple[Game | None, Error | None]]:
    with open(file, "rb") if isinstance(file, str | os.PathLike) else nullcontext(file) as opened:
        # From a pipe, read() would hold back the games that have come until it had a whole chunk.
        read = getattr(opened, "read1", opened.read)
        length = _CHUNK_SIZE
        while length:
            chunk, length = with_length(read(_CHUNK_SIZE), "what the file gives")
            checked(lib.pachisi_reader_feed(reader, chunk, length))
            yield from _games_so_far(reader, error)


def _games_so_far(reader: Any, error: ErrorHandle) -> Iterator[tuple[Game | None, Error | None]]:
    out = ffi.new("pachisi_game **")
    while status := lib.pachisi_reader_next(reader, out, error.pointer):
        game = Game._from_pointer(own_game(out[0]), error.language) if status > 0 else None
        fault = error.fault()
        try:
            error.warn()
        except ReadWarning as warning:
            game, fault = None, _refusal(warning)
        yield game, fault


def _refusal(warning: ReadWarning) -> Error:
    """Raising the warning itself would end the generator, and hide the games after this one."""
    note = warning.note
    fault = InvalidError(
        note.message,
        line=note.line,
        column=note.column,
        suggestion=note.suggestion,
        code=note.code,
        facts=note.facts,
    )
    fault.__cause__ = warning
    return fault


def fit_rules(data: Text, index: int = 0, *, language: str = "en") -> tuple[str, ...]:
    """The rules under which all of a file's game is legal, whatever rules it names.

    They are the presets that fit, or else each with one change, or else two. If none fits, the
    fault under those that go furthest is raised.
    """
    asked = *with_length(data, "data"), integer(index, "index")
    error = ErrorHandle(language_tag(language))

    def write(out: Any, capacity: int) -> int:
        length: int = lib.pachisi_fit_rules(*asked, out, capacity, error.pointer)
        error.check()
        return length

    return tuple(read_text(write, _ROOM_FOR_FITS).split())
