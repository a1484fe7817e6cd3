"""Moves a corpus between libFuzzer's folder of files and one file that can be read and diffed.

Usage: corpus.py unpack FILE FOLDER, or corpus.py pack FILE FOLDER.

The file has an input on each line. A byte that is not printable ASCII, and % itself, is written as
% and two hexadecimal digits.
"""

import hashlib
import string
import sys
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

PLAIN = string.punctuation.replace("%", " ")


def unpack(file: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for line in file.read_text().splitlines():
        data = unquote_to_bytes(line)
        (folder / hashlib.sha1(data).hexdigest()).write_bytes(data)


def pack(file: Path, folder: Path) -> None:
    lines = {quote_from_bytes(path.read_bytes(), PLAIN) for path in folder.iterdir()}
    file.write_text("".join(f"{line}\n" for line in sorted(lines) if line))


if __name__ == "__main__":
    {"unpack": unpack, "pack": pack}[sys.argv[1]](Path(sys.argv[2]), Path(sys.argv[3]))
