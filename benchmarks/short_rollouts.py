"""`deep` and `deepest` beside Open Sage's `truncated2` and `truncated3`, on real plays.

Both engines choose a play, and their CPU times are compared. Where they differ, Barpoint's own
rollouts judge: whole games at 0 plies, on other dice than the short rollouts had. The file's
grader, GNU Backgammon at 4 plies, gives a second opinion; Open Sage shares its cube formula.
"""

import argparse
import math
import random
import time
from pathlib import Path

from contestants import REFERENCE, Barpoint, Sage, read_rows
from strength import graded_loss

from barpoint import Game, Play, engine


def lead(game: Game, ours: Play, theirs: Play, trials: int) -> tuple[float, float]:
    """How much better our play rolls out, and the standard error of that."""
    best, other = engine.rollout_plays(game, [ours, theirs], trials=trials, seed=1).plays
    return (best.equity - other.equity) * (1 if best.play == ours else -1), other.loss_stderr


def verdict(gaps: list[float], decisions: int) -> str:
    """The gaps' own spread covers both the choice of decisions and the judge's noise."""
    won, lost = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    mean, error = 1000 * sum(gaps) / decisions, 1000 * math.hypot(*gaps) / decisions
    return (
        f"of {len(gaps)} disputes Barpoint wins {won} and loses {lost}; "
        f"it leads by {mean:+.2f} ± {error:.2f} thousandths a decision"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("depth", choices=["deep", "deepest"])
    parser.add_argument("--decisions", type=int, default=20)
    parser.add_argument("--trials", type=int, default=2592, help="of a judging rollout; 0 for none")
    parser.add_argument("--data", type=Path, default=REFERENCE, help="the reference files' folder")
    options, players = parser.parse_args(), (Barpoint(), Sage())
    rows = read_rows(options.data / "real-plays.tsv")
    random.Random(1).shuffle(rows)
    del rows[options.decisions :]
    engine.rollout_plays(Game.from_id(rows[0][0]), trials=36, truncate=1)  # compiling is not timed
    seconds, rolled, graded = [0.0, 0.0], [], []
    for number, row in enumerate(rows, 1):
        game, plays = Game.from_id(row[0]), []
        for index, player in enumerate(players):
            began = time.process_time()
            plays += player.plays([game], options.depth)
            seconds[index] += (time.process_time() - began) / len(rows)
        if options.trials and len({game.position.after(game.turn, play) for play in plays}) > 1:
            gap, error = lead(game, *plays, options.trials)
            rolled.append(gap)
            graded.append(graded_loss(game, plays[1], row) - graded_loss(game, plays[0], row))
            dispute = f"{plays[0]} against {plays[1]}, {gap:+.4f} ± {error:.4f}"
            print(f"{number}. {game.xgid}: {dispute}", flush=True)  # a run takes hours
    ours, theirs = seconds
    print(f"CPU time a decision: {ours:.2f} s against {theirs:.1f} s, 1 in {theirs / ours:.1f}")
    if rolled:
        print(f"by the rollouts, {verdict(rolled, len(rows))}")
        print(f"by the grader, {verdict(graded, len(rows))}")


if __name__ == "__main__":
    main()
