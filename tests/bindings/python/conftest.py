import os
import re
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[3]


@pytest.fixture(scope="session")
def build():
    if "PACHISI_BUILD" not in os.environ:
        pytest.fail("set PACHISI_BUILD to a finished native build, as the script `run` does")
    return Path(os.environ["PACHISI_BUILD"])


@pytest.fixture(scope="session")
def command(build):
    """Runs the `pachisi` command, and returns what it prints."""

    def run(*arguments, given=b""):
        program = build / "examples/cli/pachisi"
        return subprocess.check_output([program, *map(str, arguments)], input=given).decode()

    return run


@pytest.fixture(scope="session")
def manual(root):
    """The code blocks of doc/python.md, as (language, code)."""
    text = (root / "doc/python.md").read_text(encoding="utf-8")
    return re.findall(r"^```(\w+)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
