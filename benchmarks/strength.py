"""Checker play, backgames and the cube against reference files, beside other engines.

Run: python benchmarks/strength.py [MEASURE...] [--depths 0 2 deep] [--peers gnubg sage]
Figures are thousandths of a point, with their standard errors. Lower is better.
"""

import argparse
from itertools import groupby
from pathlib import Path

import numpy as np
from contestants import REFERENCE, Barpoint, Gnubg, Sage, read_rows
from racing import winner

from barpoint import Game, Play

PEERS = {"gnubg": Gnubg(), "sage": Sage()}
Rows = list[list[str]]


def play_losses(player, rows: Rows, depth: str) -> list[float] | None:
    """Each row is a position after a play, so the play chosen is the one with the lowest equity."""
    games, losses = [Game.from_id(row[1]) for row in rows], []
    is_raced = isinstance(player, Barpoint) and not depth.isdigit()
    if (guesses := player.equities(games, "2" if is_raced else depth)) is None:
        return None
    for _, numbers in groupby(range(len(rows)), key=lambda number: rows[number][0]):
        plays = sorted(numbers, key=guesses.__getitem__)
        searched = {games[play]: guesses[play] for play in plays}
        best = winner(searched, depth, player.weights) if is_raced else games[plays[0]]
        equities = {games[play]: float(rows[play][2]) for play in plays}
        losses.append(equities[best] - min(equities.values()))
    return losses


def graded_loss(game: Game, play: Play, row: list[str]) -> float:
    """A play that the grader did not list costs as much as the worst that it did."""
    graded = {after: float(equity) for after, equity in map(str.split, row[1:])}
    after = game.position.after(game.turn, play).id(game.turn.opponent)
    return max(graded.values()) - graded.get(after, min(graded.values()))


def real_play_losses(player, rows: Rows, depth: str) -> list[float] | None:
    games = [Game.from_id(row[0]) for row in rows]
    plays = player.plays(games, depth)
    return plays and [graded_loss(*each) for each in zip(games, plays, rows, strict=True)]


def equity_errors(player, rows: Rows, depth: str) -> list[float] | None:
    guesses = player.equities([Game.from_id(row[0]) for row in rows], depth)
    return guesses and [abs(x - float(row[1])) for x, row in zip(guesses, rows, strict=True)]


def cube_loss(doubles: bool, takes: bool, held: float, taken: float) -> float:
    """The doubler's loss plus the taker's."""
    doubled = min(taken, 1)
    doubler = max(held, doubled) - (doubled if doubles else held)
    return doubler + ((taken if takes else 1) - doubled)


def cube_losses(player, rows: Rows, depth: str) -> list[float] | None:
    if (actions := player.cube_actions([Game.from_id(row[0]) for row in rows], depth)) is None:
        return None
    return [cube_loss(*one, *map(float, row[1:3])) for one, row in zip(actions, rows, strict=True)]


MEASURES = {
    "rollouts": play_losses,
    "backgames": equity_errors,
    "real-plays": real_play_losses,
    "cube": cube_losses,
    "real-cubes": cube_losses,
}


def figure(sample: list[float] | None) -> str:
    if sample is None:
        return ""
    return f"{1000 * np.mean(sample):.2f} ± {1000 * np.std(sample) / len(sample) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of: {', '.join(MEASURES)}")
    parser.add_argument("--data", type=Path, default=REFERENCE, help="the reference files' folder")
    parser.add_argument("--depths", "--plies", nargs="+", default=["0", "2"])
    parser.add_argument("--weights", type=Path, help="in place of the shipped network")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=["gnubg"])
    parser.add_argument("--alone", dest="peers", action="store_const", const=[], help="no peers")
    options = parser.parse_args()
    if not options.data.is_dir():
        parser.error(f"the reference files are not in {options.data}")
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    players = [Barpoint(options.weights), *(PEERS[name] for name in options.peers)]
    print(f"{'':12}{'depth':>8}" + "".join(f"{player.name:>17}" for player in players))
    for name in options.measures or MEASURES:
        rows = read_rows(options.data / f"{name}.tsv")
        for depth in ["0"] if name == "backgames" else options.depths:
            figures = (f"{figure(MEASURES[name](each, rows, depth)):>17}" for each in players)
            print(f"{name:12}{depth:>8}{''.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
