"""How fast match files are read: python benchmarks/reading.py [FOLDER]

FOLDER holds real match files, in any subfolders. Times are CPU times.
"""

import argparse
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np

from barpoint import records
from barpoint.records import limits

ROUNDS = 9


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
    return peak / limits.MEGABYTE


def by_format(files: dict[Path, records.Record]) -> None:
    groups: dict[str, list[bytes]] = {"mat": [], "sgf": [], "xg": []}
    for path, record in files.items():
        data = path.read_bytes()
        if not record.position:
            text_format = "sgf" if path.suffix == ".sgf" else "mat"
            groups["xg" if data.startswith(b"RGMH") else text_format].append(data)
    print(f"{'ms a match':<12}{'files':>6}{'mean':>8}{'slowest':>9}")
    for name, group in groups.items():
        if group:
            rounds = [[own_seconds(data, 1) for data in group] for _ in range(ROUNDS)]
            times = 1e3 * np.median(rounds, 0)
            print(f"{name:<12}{len(group):>6}{times.mean():>8.1f}{times.max():>9.1f}")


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
    by_format(found)
    growth(found)
