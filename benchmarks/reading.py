"""How fast match files are read: python benchmarks/reading.py [FOLDER]

FOLDER holds real match files, in any subfolders. Times are CPU times.
"""

import argparse
import resource
import subprocess
import sys
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
from peer import gnubg_program

from barpoint import records
from barpoint.records import faults

ROUNDS = 9
AGAIN = 10
READ_ALL = "import sys; from barpoint import records; all(map(records.read, sys.argv[1:]))"


def own_seconds(data: bytes, times: int) -> float:
    started = time.process_time()
    for _ in range(times):
        records.read(data)
    return (time.process_time() - started) / times


def peak_megabytes(data: bytes) -> float:
    tracemalloc.start()
    records.read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / faults.MEGABYTE


def child_seconds(command: list, stdin: str = "") -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    subprocess.run(command, input=stdin.encode(), capture_output=True, check=True)
    return used() - before


def gnubg_seconds(paths: list[Path]) -> float:
    imports = (f'{"load match" if p.suffix == ".sgf" else "import mat"} "{p}"\n' for p in paths)
    script = "set confirm new off\n" + "".join(imports)
    return child_seconds([gnubg_program(), "-t", "-q", "-r"], script)


def one_round(paths: list[Path]) -> list[float]:
    """Ours and theirs for a process that reads the files, then for each further reading of them."""
    ours = [child_seconds([sys.executable, "-c", READ_ALL, *paths * n]) for n in (1, 1 + AGAIN)]
    theirs = [gnubg_seconds(paths * n) for n in (1, 1 + AGAIN)]
    return [ours[0], theirs[0], *((more - once) / AGAIN for once, more in (ours, theirs))]


def against_gnubg(files: dict[Path, records.Record]) -> None:
    """The programs take turns, because a machine's speed drifts."""
    matches = [path for path, record in files.items() if not record.position]
    sgf = [path for path in matches if path.suffix == ".sgf"]
    mat = [p for p in matches if p not in sgf and not p.read_bytes().startswith(b"RGMH")]
    groups = {".mat": mat, "SGF": sgf, "both": mat + sgf}
    rounds = [[one_round(paths) for paths in groups.values()] for _ in range(ROUNDS)]
    print(f"{'ms':<20}{'whole process':>20}{'reading alone':>20}")
    print(f"{'':<14}{'files':>6}" + f"{'Barpoint':>12}{'gnubg':>8}" * 2)
    for (name, paths), times in zip(groups.items(), 1e3 * np.median(rounds, 0), strict=True):
        print(f"{name:<14}{len(paths):>6}" + ("{:12.0f}{:8.0f}" * 2).format(*times))


def growth(files: dict[Path, records.Record]) -> None:
    """A money session of 100 real games, against one of 1,000."""
    games = [
        replace(game, score=(0, 0), start=replace(game.start, score=(0, 0), crawford=False))
        for record in files.values()
        for game in record.games
        if game.start.variant.name == "backgammon" and game.winner is not None
    ][:100]
    money = replace(games[0].start.rules, length=0)
    session = tuple(replace(game, start=replace(game.start, rules=money)) for game in games)
    for format in ("mat", "sgf", "json"):
        small, large = (
            records.write(records.Record(session * copies), format=format).encode()
            for copies in (1, 10)
        )
        pairs = [(own_seconds(small, 10), own_seconds(large, 1)) for _ in range(ROUNDS)]
        time_1, time_10 = np.mean(pairs, axis=0)
        memory_1, memory_10 = peak_megabytes(small), peak_megabytes(large)
        print(
            f"{format}: {len(session)} games take {time_1 * 1e3:.0f} ms and {memory_1:.1f} MB; "
            f"ten times as many, {time_10 / time_1:.1f} and {memory_10 / memory_1:.1f} times that"
        )


def read_folder(folder: Path) -> dict[Path, records.Record]:
    kinds = (".mat", ".txt", ".sgf", ".xg")
    return {path: records.read(path) for path in sorted(folder.rglob("*")) if path.suffix in kinds}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    default = Path(__file__).resolve().parents[2] / "shared" / "matches"
    parser.add_argument("folder", nargs="?", type=Path, default=default)
    found = read_folder(parser.parse_args().folder)
    against_gnubg(found)
    growth(found)
