"""Prints the figures of doc/performance.md beside their targets. It needs valgrind.

Usage: report.py WORKLOAD MEMORY READING [PACHISI]
"""

import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PRESETS = (
    "seven-cowries herklots-6 herklots-7 mitra humphries falkener barjis bargese chaupar chausar"
).split()
COUNTED_GAMES = 500
TIMED_GAMES = 20_000
REPEATS = 5
THREAD_REPEATS = 15


def output(*command: object) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def instructions(workload: str, job: str, rules: str, count: int) -> float:
    """The instructions of the workload's measured part, for each thing that it did."""
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        tool = ("valgrind", "--tool=callgrind", "--toggle-collect=measured_*")
        done = output(*tool, f"--callgrind-out-file={profile}", workload, job, rules, count)
        totals = re.findall(r"^totals: (\d+)", profile.read_text(), re.MULTILINE)
    return int(totals[0]) / int(done.split()[0])


def nanoseconds(workload: str, rules: str) -> float:
    runs = [output(workload, "decide", rules, TIMED_GAMES).split() for _ in range(REPEATS)]
    return min(float(seconds) / int(decisions) for decisions, seconds in runs) * 1e9


def row(what: str, figure: str, target: str) -> None:
    print(f"{what:<38}{figure:<44}{target}", flush=True)


def report_speed(workload: str) -> None:
    standard = instructions(workload, "decide", "standard", COUNTED_GAMES)
    figure = f"{standard:.0f} instructions, {nanoseconds(workload, 'standard'):.1f} ns"
    row("a decision, standard", figure, "300 instructions")
    for preset in PRESETS:
        count = instructions(workload, "decide", preset, COUNTED_GAMES)
        figure = f"{count:.0f} instructions ({count / standard:.2f} times), "
        figure += f"{nanoseconds(workload, preset):.1f} ns"
        row(f"a decision, {preset}", figure, "")
    copy = instructions(workload, "copy", "standard", 100_000)
    row("copy_position", f"{copy:.0f} instructions", "60")


def report_size(workload: str, memory: str) -> None:
    empty, fixed, each = output(memory).split()
    row("a new game in memory", f"{empty} bytes", "544")
    row("with events, less 8 for each", f"at most {fixed} bytes", "544")
    row("each event, beyond 544 bytes", f"at most {float(each):.2f} bytes", "8")
    decisions, size = output(workload, "size", "standard", COUNTED_GAMES).split()
    row("a game as bytes", f"{int(size) / int(decisions):.2f} for each decision", "1.5")


def report_reading(reading: str) -> None:
    for what, job, usual, unit, target in (
        ("an event read, game by game", "games", 20, "games", "1,300"),
        ("an event read, from one file", "file", 20, "games", "1,300"),
        ("an event read, of one long game", "long", 800, "events", "1,300"),
        ("a byte of a title read", "title", 1000, "bytes", "linear"),
        ("a comment set and cleared, unordered", "comments", 800, "events", "linear"),
    ):
        small, large = (instructions(reading, job, "standard", n) for n in (usual, 10 * usual))
        row(what, f"{small:.0f} at {usual} {unit}, {large:.0f} at {10 * usual}", target)


def simulation(pachisi: str, bots: str, games: int, threads: int) -> tuple[float, object]:
    """The seconds that a simulation takes, and its results."""
    start = time.perf_counter()
    options = ("--bots", bots, "--games", games, "--seed", 1, "--threads", threads, "--json")
    results = json.loads(output(pachisi, "simulate", *options))
    return time.perf_counter() - start, results


def seconds_side_by_side(pachisi: str, bots: str, games: int) -> float:
    """The seconds that two processes take, when each runs the whole simulation on one thread."""
    with ThreadPoolExecutor(2) as pool:
        runs = [pool.submit(simulation, pachisi, bots, games, 1) for _ in range(2)]
    return statistics.mean(run.result()[0] for run in runs)


def report_threads(pachisi: str) -> None:
    for bots, games in (("random", 30_000), ("strong,greedy", 200)):
        by_threads, by_processes, same = [], [], True
        # The runs alternate, so that a change in the machine's speed falls on all alike.
        for _ in range(THREAD_REPEATS):
            two, two_results = simulation(pachisi, bots, games, 2)
            one, one_results = simulation(pachisi, bots, games, 1)
            by_threads.append(one / two)
            by_processes.append(2 * one / seconds_side_by_side(pachisi, bots, games))
            same = same and one_results == two_results
        results = "identical" if same else "DIFFERENT"
        figure = f"{statistics.median(by_threads):.2f} times one, {results} results"
        row(f"simulate {bots}, 2 threads", figure, "1.8 times")
        limit = f"{statistics.median(by_processes):.2f} times"
        row("  the machine's limit, 2 processes", limit, "")


def main(workload: str, memory: str, reading: str, pachisi: str | None = None) -> None:
    if not shutil.which("valgrind"):
        sys.exit("counting instructions needs valgrind")
    row("", "measured", "target")
    report_speed(workload)
    report_size(workload, memory)
    report_reading(reading)
    if pachisi:
        report_threads(pachisi)


if __name__ == "__main__":
    main(*sys.argv[1:])
