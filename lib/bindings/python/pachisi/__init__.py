"""The rules of Pachisi: games, a referee, notation and bots.

>>> game = Game("mitra", seed=42)
>>> while not game.is_over:
...     if game.moves:
...         game.play(game.moves[0])
...     else:
...         value = game.roll()

Bots and chances are in `pachisi.analysis`. `pachisi.agent`, `pachisi.batch` and `pachisi.gym` serve
learning agents.
"""

from . import _cffi, _convert, _pickling, agent, analysis
from ._board import Square, square, steps_at
from ._collections import fit_rules, read_games
from ._enums import EventKind, Phase, Seat, Status
from ._errors import (
    AmbiguousError,
    Error,
    IllegalError,
    ImpossibleError,
    InvalidError,
    LimitError,
    Verdict,
    VersionError,
)
from ._game import Game
from ._header_enums import Effect, Reason
from ._history import Event
from ._json import to_json
from ._languages import LANGUAGES, translate
from ._notes import Note, ReadWarning
from ._rulebook import OPTIONS, PRESETS, RULES, Option, OptionValue, Preset, Rule, title
from ._values import HOME, PASS, WAITING, Move, Piece, Preview, Throw

__all__ = [
    "HOME",
    "LANGUAGES",
    "OPTIONS",
    "PASS",
    "PRESETS",
    "RULES",
    "WAITING",
    "AmbiguousError",
    "Effect",
    "Error",
    "Event",
    "EventKind",
    "Game",
    "IllegalError",
    "ImpossibleError",
    "InvalidError",
    "LimitError",
    "Move",
    "Note",
    "Option",
    "OptionValue",
    "Phase",
    "Piece",
    "Preset",
    "Preview",
    "ReadWarning",
    "Reason",
    "Rule",
    "Seat",
    "Square",
    "Status",
    "Throw",
    "Verdict",
    "VersionError",
    "agent",
    "analysis",
    "fit_rules",
    "read_games",
    "square",
    "steps_at",
    "title",
    "to_json",
    "translate",
    "version_number",
]

__version__: str = _convert.string(_cffi.lib.pachisi_version())
version_number: int = _cffi.lib.pachisi_version_number()
"""The version as major * 10000 + minor * 100 + patch."""

_unpickle = _pickling._unpickle  # Pickles name it.
_pickling.publish(__name__, map(globals().get, __all__))
