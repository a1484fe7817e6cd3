"""The installed package: what it holds, and that it offers all of the C API."""

import copyreg
import enum
import importlib.metadata
import inspect
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pachisi
import pachisi.batch

INSTALLED = Path(pachisi.__file__).parent

PUBLIC = {
    pachisi: """
        AmbiguousError Effect Error Event EventKind Game HOME IllegalError ImpossibleError
        InvalidError LANGUAGES LimitError Move Note OPTIONS Option OptionValue PASS PRESETS Phase
        Piece Preset Preview RULES ReadWarning Reason Rule Seat Square Status Throw Verdict
        VersionError WAITING agent analysis fit_rules read_games square steps_at title to_json
        translate version_number""",
    pachisi.analysis: """
        BOTS Estimate EventReview Odds Review SeatReview capture_chance chances choose hint perft
        play_out rank review rollout""",
    pachisi.agent: "action mask move observation",
    pachisi.batch: "Batch Step",
}


def test_the_installed_package_plays_a_game(root):
    assert INSTALLED.is_relative_to(sys.prefix)
    assert not INSTALLED.is_relative_to(root)
    game = pachisi.Game("lap=no", seed=42)
    while not game.is_over:
        if game.moves:
            game.play(game.moves[0])
        else:
            game.roll()
    assert "".join(seat.letter for seat in game.winners) == game.result
    assert game.position == (root / "tests/install/seeded-game.txt").read_text().strip()


def test_it_installs_every_module_and_nothing_of_the_c_library(root):
    files = [file for file in importlib.metadata.files("pachisi") if file.suffix != ".pyc"]
    assert {file.parts[0] for file in files} == {
        "pachisi",
        f"pachisi-{pachisi.__version__}.dist-info",
    }
    installed = {file.name for file in files if file.parts[0] == "pachisi"}
    source = {path.name for path in (root / "lib/bindings/python/pachisi").glob("*.*")}
    assert "py.typed" in source
    built = {Path(pachisi._cffi.__file__).name, "_header_enums.py"}
    assert installed == source - {"_header_enums.pyi"} | built


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_it_loads_no_shared_libpachisi():
    assert "libpachisi.so" not in Path("/proc/self/maps").read_text()


def test_the_wheel_serves_later_pythons_and_has_the_readme(root):
    distribution = importlib.metadata.distribution("pachisi")
    if importlib.metadata.version("meson-python").startswith("0.12."):
        assert re.search(r"^Tag: cp3\d+-abi3-", distribution.read_text("WHEEL"), re.MULTILINE)
    assert pachisi._cffi.__file__.endswith(".abi3.so")
    assert (root / "README.md").read_text().strip() in distribution.read_text("METADATA")


def test_the_version_is_the_library_s():
    assert pachisi.__version__ == importlib.metadata.version("pachisi")
    major, minor, patch = map(int, importlib.metadata.version("pachisi").split("."))
    assert pachisi.version_number == major * 10000 + minor * 100 + patch


@pytest.mark.parametrize("kind", [pachisi.Effect, pachisi.Reason])
def test_an_enum_has_every_constant_of_its_family(kind):
    lib, prefix = pachisi._cffi.lib, f"PACHISI_{kind.__name__.upper()}_"
    names = {name for name in dir(lib) if name.startswith(prefix)} - {"PACHISI_REASON_NONE"}
    assert {prefix + member.name: member.value for member in kind} == {
        name: getattr(lib, name) for name in names
    }


def test_a_new_constant_reaches_the_enums_with_its_comment(root, tmp_path):
    script = tmp_path / "lib/bindings/write_constants.py"
    script.parent.mkdir(parents=True)
    shutil.copy(root / "lib/bindings/write_constants.py", script)
    shutil.copytree(root / "include", tmp_path / "include")
    with open(tmp_path / "include/pachisi.h", "a") as header:
        header.write("#define PACHISI_EFFECT_NEW 4096 /**< It is new. @since 9.0.0 */\n")
        header.write("/**\n * Too long\n * for its line.\n */\n#define PACHISI_REASON_NEW 99\n")
    module = subprocess.check_output([sys.executable, script, "python"], text=True)
    assert "    NEW = 4096\n    'It is new.'\n" in module
    assert module.endswith("    NEW = 99\n    'Too long for its line.'\n")


@pytest.mark.parametrize("module", PUBLIC, ids=lambda module: module.__name__)
def test_the_public_names_are_these_and_all_are_documented(module, root):
    assert sorted(module.__all__) == PUBLIC[module].split()
    manual = (root / "doc/python.md").read_text()
    for name in module.__all__:
        item = getattr(module, name)
        assert re.search(rf"\b{name}\b", manual), name
        if inspect.isclass(item):
            assert "._" not in item.__module__ or item in copyreg.dispatch_table
        if inspect.isclass(item) or inspect.isfunction(item):
            assert item.__doc__, name
        if inspect.isclass(item) and not issubclass(item, enum.Enum | Exception):
            for member in dir(item):
                assert member.startswith("_") or re.search(rf"\b{member}\b", manual), member


@pytest.mark.parametrize("name", ["Game", "Move", "Seat", "Verdict"])
def test_inspect_finds_a_class_s_source(name):
    assert re.search(rf"^class {name}\b", inspect.getsource(getattr(pachisi, name)), re.MULTILINE)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_pickle_names_no_private_module(protocol):
    game = pachisi.Game("players=2")
    game.apply("S 3 E 10 E 10 0-10 3")
    values = [game.history[3], game.judge("10-13"), game.judge("0-9"), game.throws, game.phase]
    values += [pachisi.analysis.review(game), pachisi.PRESETS["mitra"], game.preview("10-13")]
    assert pickle.loads(pickle.dumps(values, protocol)) == values
    data = pickle.dumps([*values, game, pachisi.batch.Batch(1)], protocol)
    assert re.findall(rb"pachisi\._\w+", data) == []


def test_gymnasium_is_optional():
    script = "import sys; sys.modules['gymnasium'] = None; import pachisi; import pachisi.gym"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "needs gymnasium, which comes with the extra pachisi[gym]" in result.stderr
