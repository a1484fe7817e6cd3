"""Python values to C arguments, and C's output back.

cffi alone would cut text at a NUL, take a list for a pointer, and truncate a Decimal, so nothing
of a caller's reaches the library but through here.
"""

import itertools
import operator
from collections.abc import Callable
from typing import Any, SupportsIndex, TypeAlias

from ._cffi import ffi

Binary: TypeAlias = bytes | bytearray | memoryview
Text: TypeAlias = str | Binary

# A C function with all but `out` and `capacity` given. It raises rather than fail.
Writer: TypeAlias = Callable[[Any, int], int]

# Enough for most output in one call.
_FIRST_CAPACITY = 256


def integer(value: SupportsIndex, name: str, low: int = 0, high: int = 2**31 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise wrong_type(name, "an integer", value) from None
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}")
    return number


def uint64(value: SupportsIndex, name: str) -> int:
    return integer(value, name, high=2**64 - 1)


def c_string(text: str, name: str) -> bytes:
    """Text for a parameter that ends at a NUL."""
    if not isinstance(text, str):
        raise wrong_type(name, "a str", text)
    data = _utf8(text)
    if 0 in data:
        raise ValueError(f"{name} must not contain a NUL character")
    return data


def with_length(text: Text, name: str) -> tuple[bytes, int]:
    """Text for a pointer and a length. A buffer is copied, since another thread may change it."""
    if not isinstance(text, Text):
        raise wrong_type(name, "a str or bytes", text)
    data = _utf8(text) if isinstance(text, str) else memoryview(text).tobytes()
    return data, len(data)


def _utf8(text: str) -> bytes:
    # A lone surrogate goes through, so that the library refuses it with its line and column.
    return str.encode(text, "utf-8", "surrogatepass")


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def owned(pointer: Any, free: Any) -> Any:
    """A new handle, to be freed when it is collected."""
    if not pointer:
        raise MemoryError
    return ffi.gc(pointer, free)


def string(pointer: Any) -> str:
    return str(ffi.string(pointer), "utf-8", "replace")


def until_null(function: Any, *arguments: Any) -> list[Any]:
    """The pointers that a function gives for the indexes from 0, as far as the first NULL."""
    pointers = (function(*arguments, index) for index in itertools.count())
    return list(itertools.takewhile(bool, pointers))


def read_list(item_type: str, write: Writer, capacity: int = _FIRST_CAPACITY) -> Any:
    """All that `write` has to give: a list, or bytes if the items are of type char."""
    while True:
        out = ffi.new(f"{item_type}[]", capacity)
        count = write(out, capacity)
        if count < capacity:
            return ffi.unpack(out, count)
        capacity = count + 1


def read_text(write: Writer, capacity: int = _FIRST_CAPACITY) -> str:
    return str(read_list("char", write, capacity), "utf-8")
