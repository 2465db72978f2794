"""Whether the backgames' reference equities or Barpoint's are nearer the truth.

A rollout gives the equity for the engine that plays it, and errs against the side that this
engine plays worse. So a sample is rolled out again, in whole games at 0 plies, and each side's
plays are judged by Barpoint at 2 plies. The trailer is the side behind in the race at the start.
Figures are cubeless, in thousandths of a point, with their standard errors.
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
from contestants import REFERENCE, Barpoint, Sage, read_rows
from strength import figure

from barpoint import Game, Roll, Rules, Side, engine
from barpoint.cli.workers import job_pool

PLAYERS = Barpoint(), Sage()


def trailer(game: Game) -> Side:
    return max(Side, key=game.position.pips)


def given_away(game: Game, dice: random.Random) -> np.ndarray:
    """By player, the losses of the trailer and of the leader, along a game that Barpoint plays."""
    losses, behind = np.zeros((len(PLAYERS), 2)), trailer(game)
    while not game.result:
        game = game.apply(Roll(*dice.choices(range(1, 7), k=2)))
        ours, *others = (each.play for each in engine.rank_plays(game, plies=0))
        if others:
            plays = [player.plays([game], "0")[0] for player in PLAYERS]
            ranked = engine.rank_plays(game, include=plays)
            worth = {game.position.after(game.turn, each.play): each.equity for each in ranked}
            chosen = np.array([worth[game.position.after(game.turn, play)] for play in plays])
            losses[:, int(game.turn != behind)] += ranked[0].equity - chosen
        game = game.apply(ours)
    return losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--trials", type=int, default=432)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--data", type=Path, default=REFERENCE, help="the reference files' folder")
    options, chance = parser.parse_args(), random.Random(1)
    rows = chance.sample(read_rows(options.data / "backgames.tsv"), options.positions)
    games = [replace(Game.from_id(row[0]), rules=Rules(cube_limit=1)) for row in rows]
    with job_pool(options.threads) as pool:
        rollouts = [
            engine.rollout_position(game, trials=options.trials, seed=seed, executor=pool)
            for seed, game in enumerate(games)
        ]
    filed = np.array([float(row[1]) for row in rows])
    rolled = np.array([rollout.cube.chances.equity for rollout in rollouts])
    signs = np.array([1 if trailer(game) == game.turn else -1 for game in games])
    print(f"one rollout's noise: {figure([rollout.cubeless_stderr for rollout in rollouts])}")
    print(f"the rollouts are {figure(abs(rolled - filed))} from the file")
    print(f"  and give the trailer {figure(signs * (rolled - filed))} more")
    losses = np.array([given_away(game, chance) for game in games])
    for index, player in enumerate(PLAYERS):
        guesses = np.array(player.equities(games, "0"))
        errors = (figure(abs(guesses - equities)) for equities in (filed, rolled))
        print("{} at 0 plies: {} from the file, {} from the rollouts".format(player.name, *errors))
        print("  loses {} a game as trailer, {} as leader".format(*map(figure, losses[:, index].T)))


if __name__ == "__main__":
    main()
