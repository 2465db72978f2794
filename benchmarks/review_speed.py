"""The time of a review beside GNU Backgammon's, and how a batch uses cores and memory.

Both programs run as whole commands, start-up included, at 2 plies and with the luck of every roll.
Both start from the 8 plays within 0.16 at 0 plies; ours narrows them at 1 ply, and also writes its
reasons. It needs an idle machine, and Linux.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

SAMPLE = Path(__file__).resolve().parents[2] / "shared" / "matches" / "mat" / "xg-01.mat"
TARGET = 1 / 3
GNUBG_COMMANDS = """\
set threads {threads}
set analysis chequerplay evaluation plies 2
set analysis chequerplay evaluation prune on
set analysis cubedecision evaluation plies 2
set analysis cubedecision evaluation prune on
set analysis movefilter 2 0 0 8 0.16
set analysis movefilter 2 1 -1 0 0
import mat "{match}"
analyse match
show statistics match
"""


class Usage(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def run(command: list[str], expected: str) -> Usage:
    """Memory is the largest sum seen over the process and its workers."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
        before, began, most = os.times(), time.perf_counter(), 0
        process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=output)
        while process.poll() is None:
            most = max(most, resident_bytes(process))
            time.sleep(0.05)
        wall, after = time.perf_counter() - began, os.times()
        output.seek(0)
        if process.returncode or not any(expected in line for line in output):
            sys.exit(f"{command[0]} did not finish its review.")
    return Usage(wall, sum(after[2:4]) - sum(before[2:4]), most / 2**20)


def resident_bytes(process: psutil.Process) -> int:
    try:
        return sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
    except psutil.NoSuchProcess:
        return 0


def barpoint(path: Path, *options: str) -> Usage:
    command = [sys.executable, "-m", "barpoint", "analyze", "--json", str(path), *options]
    return run(command, '"decisions"')


def gnubg(match: Path, threads: int) -> Usage:
    program = shutil.which("gnubg", path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    if program is None:
        sys.exit("This benchmark compares with GNU Backgammon, and gnubg is not installed.")
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "commands")
        script.write_text(GNUBG_COMMANDS.format(threads=threads, match=match.resolve()))
        return run([program, "-t", "-q", "-r", "-c", str(script)], "Error rate")


def peer(match: Path) -> None:
    for threads in sorted({1, len(os.sched_getaffinity(0))}):
        ours, theirs = barpoint(match, f"--threads={threads}"), gnubg(match, threads)
        print(
            f"{threads} thread(s): Barpoint {ours.wall:.1f} s ({ours.cpu:.1f} of CPU), "
            f"GNU Backgammon {theirs.wall:.1f} s ({theirs.cpu:.1f} of CPU)\n"
            f"  ratio {ours.wall / theirs.wall:.3f} by the clock, {ours.cpu / theirs.cpu:.3f} by "
            f"CPU time (target: at most {TARGET:.3f})"
        )


def batch(match: Path) -> None:
    for copies in (4, 40):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(copies):
                shutil.copy(match, Path(folder, f"{number}{match.suffix}"))
            usage = barpoint(Path(folder))
        print(
            f"{copies} files: {usage.wall:.1f} s, {usage.cpu / usage.wall:.2f} of "
            f"{len(os.sched_getaffinity(0))} cores busy, {usage.megabytes:.0f} MB"
        )


def main() -> None:
    parts = {"peer": peer, "batch": batch}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--match", type=Path, default=SAMPLE, help="a 7-point match as .mat text")
    options = parser.parse_args()
    if not options.match.is_file():
        parser.error("name a match with --match")
    barpoint(options.match, "--plies=0")  # the first run after installing compiles the engine
    for name in [options.only] if options.only else parts:
        parts[name](options.match)


if __name__ == "__main__":
    main()
