"""The real cube decisions at 2 plies, with rollouts to judge where the grader charges most.

GNU Backgammon graded them by the formula that Open Sage uses too. The rollouts are Barpoint's
own: whole games at 0 plies. Figures are thousandths of a point, with their standard errors.
"""

import argparse
from pathlib import Path

import numpy as np
from contestants import REFERENCE, Barpoint, Sage, read_rows
from strength import cube_loss, figure

from barpoint import Game, engine
from barpoint.cli.workers import job_pool


def losses(actions: list[tuple[bool, bool]], equities: np.ndarray) -> np.ndarray:
    return np.array([cube_loss(*one, *pair) for one, pair in zip(actions, equities, strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--costliest", type=int, default=30, help="of each engine")
    parser.add_argument("--trials", type=int, default=1296)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--data", type=Path, default=REFERENCE, help="the reference files' folder")
    options = parser.parse_args()
    rows = read_rows(options.data / "real-cubes.tsv")
    games, graded = [Game.from_id(row[0]) for row in rows], np.array(rows)[:, 1:].astype(float)
    actions = {player.name: player.cube_actions(games, "2") for player in (Barpoint(), Sage())}
    disputed = {}
    for name, made in actions.items():
        charged = losses(made, graded)
        disputed[name] = [at for at in np.argsort(-charged)[: options.costliest] if charged[at]]
    rolled = graded.copy()
    with job_pool(options.threads) as pool:
        for at in sorted(set().union(*disputed.values())):
            cube = engine.rollout_position(games[at], trials=options.trials, executor=pool).cube
            rolled[at] = cube.no_double, cube.double_take
            print(f"{rows[at][0]}: graded {graded[at]}, rolled {rolled[at].round(3)}", flush=True)
    for name, made in actions.items():
        judged = losses(made, rolled)
        upheld = np.count_nonzero(judged[disputed[name]] == 0)
        print(f"{name}: {figure(losses(made, graded))} by the grader, {figure(judged)} by rollouts")
        print(f"  which uphold it in {upheld} of its {len(disputed[name])} costliest")
    ours, theirs = (losses(made, rolled) for made in actions.values())
    print(f"Barpoint's lead by rollouts: {figure(theirs - ours)}")


if __name__ == "__main__":
    main()
