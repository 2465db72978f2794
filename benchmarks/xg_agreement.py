"""How our review agrees with the analysis that eXtreme Gammon stored in .xg files.

Ours is made from the moves alone: each match is written as .mat text and read back first.
"""

import argparse
import statistics
import sys
from pathlib import Path

from barpoint import Side, records
from barpoint.analysis import BLUNDER, ERROR, Decision, review
from barpoint.records.xg.analysis import Stored, stored_analysis

SAMPLES = Path(__file__).resolve().parents[2] / "shared" / "matches" / "xg"
TARGET = 0.15

Pair = tuple[Decision, Stored]


def compare(
    path: Path, depth: str, recheck: str | None
) -> tuple[list[Pair], list[tuple[str, float, float]]]:
    """The decisions that both judged, and each player's summed checker errors: ours, then XG's."""
    record = records.read(path)
    moves_alone = records.read(records.write(record, format="mat").encode())
    ours = review(moves_alone, depth=depth, recheck=recheck).decisions
    theirs = [each for each in stored_analysis(path.read_bytes()) if each.loss is not None]
    sums = [
        (
            record.players[side],
            sum(d.loss for d in ours if d.kind == "play" and d.player is side),
            sum(s.loss for s in theirs if s.kind == "play" and s.side is side),
        )
        for side in Side
    ]
    by_place = {(d.game, d.entry, d.kind): d for d in ours}
    pairs = [(d, s) for s in theirs if (d := by_place.get((s.game + 1, s.entry, s.kind)))]
    if any(decision.player is not stored.side for decision, stored in pairs):
        sys.exit(f"{path}: the two lists of decisions do not line up.")
    return pairs, sums


def print_flags(title: str, losses: list[tuple[float, float]]) -> None:
    """Of one program's blunders, how many the other calls a blunder, or at least an error."""
    seconds = [second for first, second in losses if first >= BLUNDER]
    blunders, errors = (sum(loss >= least for loss in seconds) for least in (BLUNDER, ERROR))
    print(f"  {title}: {len(seconds)}; the other flags {blunders} as blunders, {errors} as errors")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(SAMPLES.glob("*.xg")))
    parser.add_argument("--depth", "--plies", default="2")
    parser.add_argument("--recheck", help="a depth for the errors and close calls")
    options = parser.parse_args()
    if not options.files:
        parser.error("name some .xg files that hold an analysis")
    pairs, gap, total = [], 0.0, 0.0
    print(f"{'summed checker errors':40}{'Barpoint':>9}{'XG':>9}")
    for path in options.files:
        matched, sums = compare(path, options.depth, options.recheck)
        pairs += matched
        for name, ours, theirs in sums:
            print(f"{f'{path.name}, {name}':40.40}{ours:9.3f}{theirs:9.3f}")
            gap, total = gap + abs(ours - theirs), total + theirs
    if not total:
        sys.exit("These files hold no checker errors to compare with.")
    print(f"differences {gap:.3f} of XG's {total:.3f}: {gap / total:.1%} (target: {TARGET:.0%})")
    for title, is_play in (("checker play", True), ("cube", False)):
        losses = [(d.loss, s.loss) for d, s in pairs if (d.kind == "play") is is_play]
        print(f"{title}, {len(losses)} decisions")
        flagged = [abs(ours - theirs) for ours, theirs in losses if max(ours, theirs) >= ERROR]
        print(
            f"  where either sees an error, losses differ by {statistics.fmean(flagged or [0]):.4f}"
        )
        print_flags("XG's blunders", [(theirs, ours) for ours, theirs in losses])
        print_flags("our blunders", losses)
    lucks = [(d.luck, s.luck) for d, s in pairs if d.luck is not None and s.luck is not None]
    correlation = statistics.correlation(*zip(*lucks, strict=True))
    print(f"luck of {len(lucks)} rolls: correlation {correlation:.3f}")
    sys.exit(gap > TARGET * total)


if __name__ == "__main__":
    main()
