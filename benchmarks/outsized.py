"""What files made to be costly do cost: python benchmarks/outsized.py [WORD]

Each is read in a process of its own. Memory is the growth of that process's peak beyond the
file's bytes, and time is CPU time. It needs Linux.
"""

import random
import re
import subprocess
import sys
import tempfile
import time
import warnings
import zlib
from pathlib import Path

from barpoint import BarpointError, Game, Play, Roll, records
from barpoint.records import limits

FULL = limits.MAX_FILE_BYTES - 1000
MAT = " 5 point match\n\n Game 1\n Ann : 0                        Bob : 0\n  1) 31: 8/5 6/5\n"
FIBS = "Score is 0-0 in a 5 point match.\nann is X - bob is O\n"
XGID = "XGID=aa--B-DBB---bB---b-dbb-AaA:1:1:1:52:2:3:0:7:10"
JSON = records.write(records.Record.from_actions(Game.from_id("start")))
LONGEST = limits.MAX_TEXT - 1000
WIDE = "\N{GAME DIE}"  # makes each character of a text take four bytes


def filled(head: str, unit: str, tail: str = "", size: int = FULL) -> bytes:
    return (head + unit * (size // len(unit.encode())) + tail).encode()


def in_json(place: str, opening: str, unit: str, closing: str, size: int = FULL) -> bytes:
    head, tail = re.split(place, JSON, maxsplit=1)
    return filled(head + opening, unit, closing + tail, size)


def packed_zeros(size: int) -> bytes:
    header = b"RGMH" + bytes(4) + (24).to_bytes(4, "little") + bytes(12)
    return header + zlib.compress(bytes(size)) + bytes(36)


def longest_json() -> bytes:
    turn = '{"side":%d,"action":"roll","dice":[2,1]},{"side":%d,"action":"play","steps":[]},'
    turns = (turn % (1, 1) + turn % (0, 0)) * (limits.MAX_ENTRIES // 4)
    return JSON.replace('"entries": [', '"entries": [' + turns[:-1]).encode()


def longest_mat() -> bytes:
    """One long game of legal plays, as often as the limits allow."""
    rng, start = random.Random(1), Game.from_id("start")
    game, actions = start, []
    while not game.result:
        dice = Roll(rng.randint(1, 6), rng.randint(1, 6))
        actions.append(rng.choice(game.legal_plays() or [Play()]) if game.dice else dice)
        game = game.apply(actions[-1])
    copies = min(limits.MAX_ENTRIES // len(actions), limits.MAX_GAMES)
    games = records.Record.from_actions(start, actions).games * copies
    return records.write(records.Record(games), format="mat").encode()


FILES = {
    "past the file size": lambda: b" " * (limits.MAX_FILE_BYTES + 1),
    "text, words": lambda: filled("", "word "),
    "text, not Unicode": lambda: b"caf\xe9 " * (FULL // 5),
    "text, one wide character": lambda: filled(WIDE, "word\r\n"),
    "positions, hyphens": lambda: filled(XGID + "\n", "-a:", size=limits.MAX_POSITIONS_TEXT - 99),
    "positions, one line": lambda: filled("", "4HPwATDgc/ABMA ", size=290_000),
    "positions, too many": lambda: filled("", XGID + "\n", size=limits.MAX_POSITIONS_TEXT),
    "JSON, 1 MB of lists": lambda: filled('{"format":"barpoint-match","x":[', "[],", "1]}", 10**6),
    "JSON, lists": lambda: filled('{"format":"barpoint-match","version":1,"x":[', "[],", "1]}"),
    "JSON, extras at the limit": lambda: in_json(
        '"extras": {}', '"extras":{"a":[', "{},", "1]}", 148_000
    ),
    "JSON, lists as a name": lambda: in_json('"White"', "[", "[],", "1]", 148_000),
    "JSON, a name": lambda: in_json("White", "", "x", ""),
    "JSON, a wide name": lambda: in_json("White", WIDE, "x", "", LONGEST),
    "JSON, text in an entry": lambda: in_json(r'"entries": \[', '"entries":[{"x":"', "x", '"}'),
    "JSON, large entries": lambda: in_json(
        r'"entries": \[', '"entries":[', "[" + "1," * 990 + "1],", "1"
    ),
    "JSON, empty matches": lambda: filled("", "{}"),
    "JSON, the most entries": longest_json,
    ".mat, a name": lambda: filled('; [Player 1 "', "x", '"]\n' + MAT),
    ".mat, a wide name": lambda: filled(f'; [Player 1 "{WIDE}', "x", '"]\n' + MAT, LONGEST),
    ".mat, escapes": lambda: filled(
        '; [Written by "Barpoint"]\n; [Event "', "\\n", '"]\n' + MAT, LONGEST
    ),
    ".mat, tags": lambda: (
        "".join(f'; [T{n} "x"]\n' for n in range(240_000)).encode() + MAT.encode()
    ),
    ".mat, comments": lambda: filled(MAT, "; x\n", size=1_900_000),
    ".mat, rows": lambda: filled(
        MAT, "  2) 66: 1/0 1/0 1/0 1/0 1/0 1/0 1/0 1/0 1/0 1/0   66: 1/0 1/0 1/0\n"
    ),
    ".mat, the most plays": longest_mat,
    ".mat, stray names": lambda: filled(MAT, "  2) Ann\n", size=4_000_000),
    ".mat, illegal plays": lambda: filled(
        "", MAT + "  2) 11: 6/2 8/7        11: 6/2 8/7\n" * 3, size=400_000
    ),
    ".gam, one line": lambda: filled("", "x ", "\n  1) 31: 8/5 6/5\n", 60_000),
    "SGF, nesting": lambda: filled("(;GM[6]", "(;"),
    "SGF, empty nodes": lambda: filled("(;GM[6]", ";", ")"),
    "SGF, set-ups": lambda: filled("(;GM[6]", ";AE[a:y]", ")"),
    "SGF, a name": lambda: filled("(;GM[6]PW[", "x", "])"),
    "SGF, values": lambda: filled("(;GM[6]MI", "[]", ")"),
    "oldmoves, lines": lambda: filled(FIBS, "X: wins\n", size=LONGEST),
    "oldmoves, doubles": lambda: filled(FIBS, "X: doubles\nO: rejects\n", size=LONGEST),
    "XG, past the unpacked size": lambda: packed_zeros(2 * limits.MAX_UNPACKED_BYTES),
    "XG, empty records": lambda: packed_zeros(limits.MAX_UNPACKED_BYTES // 2560 * 2560),
}


def peak_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def measure(path: str) -> None:
    warnings.simplefilter("ignore")
    records.read(JSON.encode())  # loads what is imported late
    data = Path(path).read_bytes()
    before, started, outcome = peak_megabytes(), time.process_time(), "read"
    try:
        records.read(data)
    except BarpointError as error:
        outcome = error.code
    seconds, size = time.process_time() - started, len(data) / limits.MEGABYTE
    print(f"{size:8.1f}{peak_megabytes() - before:10.0f}{seconds:9.2f}  {outcome}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        sys.exit(measure(sys.argv[2]))
    print(f"{'':<28}{'file MB':>8}{'memory MB':>10}{'seconds':>9}")
    with tempfile.TemporaryDirectory() as folder:
        for name, make in FILES.items():
            if " ".join(sys.argv[1:]) in name:
                (path := Path(folder, "file")).write_bytes(make())
                print(f"{name:<28}", end="", flush=True)
                subprocess.run([sys.executable, __file__, "--measure", path], check=True)
