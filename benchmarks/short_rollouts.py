"""`deep` and `deepest` beside Open Sage's `truncated2` and `truncated3`, on real plays.

Both engines choose a play, and their CPU times are compared. Where they differ, Barpoint's own
rollouts judge: whole games at 0 plies, on other dice than the short rollouts had.
"""

import argparse
import math
import random
import time
from pathlib import Path

from contestants import REFERENCE, Barpoint, Sage, read_rows

from barpoint import Game, Play, engine


def lead(game: Game, ours: Play, theirs: Play, trials: int) -> tuple[float, float]:
    """How much better our play rolls out, and the standard error of that."""
    best, other = engine.rollout_plays(game, [ours, theirs], trials=trials, seed=1).plays
    return (best.equity - other.equity) * (1 if best.play == ours else -1), other.loss_stderr


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("depth", choices=["deep", "deepest"])
    parser.add_argument("--decisions", type=int, default=20)
    parser.add_argument("--trials", type=int, default=2592, help="of a judging rollout; 0 for none")
    parser.add_argument("--data", type=Path, default=REFERENCE, help="the reference files' folder")
    options, players = parser.parse_args(), (Barpoint(), Sage())
    rows = read_rows(options.data / "real-plays.tsv")
    random.Random(1).shuffle(rows)
    games = [Game.from_id(row[0]) for row in rows[: options.decisions]]
    engine.rollout_plays(games[0], trials=36, truncate=1)  # compiling is not timed
    seconds, leads = [0.0, 0.0], []
    for number, game in enumerate(games, 1):
        plays = []
        for index, player in enumerate(players):
            began = time.process_time()
            plays += player.plays([game], options.depth)
            seconds[index] += (time.process_time() - began) / len(games)
        if options.trials and len({game.position.after(game.turn, play) for play in plays}) > 1:
            leads.append(lead(game, *plays, options.trials))
            gap, error = leads[-1]
            dispute = f"{plays[0]} against {plays[1]}, {gap:+.4f} ± {error:.4f}"
            print(f"{number}. {game.xgid}: {dispute}", flush=True)  # a run takes hours
    ours, theirs = seconds
    print(f"CPU time a decision: {ours:.2f} s against {theirs:.1f} s, 1 in {theirs / ours:.1f}")
    if leads:
        gaps = [gap for gap, _ in leads]
        print(f"they differ on {len(gaps)}; Barpoint is right on {sum(gap > 0 for gap in gaps)}")
        # The gaps' own spread covers both the choice of decisions and the rollouts' noise.
        mean, error = sum(gaps) / len(games), math.hypot(*gaps) / len(games)
        print(f"its lead, in thousandths a decision: {1000 * mean:+.2f} ± {1000 * error:.2f}")


if __name__ == "__main__":
    main()
