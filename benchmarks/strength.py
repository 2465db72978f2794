"""Checker play, backgames and the cube against reference files, beside GNU Backgammon.

Run: python benchmarks/strength.py [--plies 0 2] [--weights FILE] [--alone]
Figures are thousandths of a point, with their standard errors. Lower is better.
"""

import argparse
import csv
from itertools import groupby
from pathlib import Path

import numpy as np
from peer import ask_gnubg

from barpoint import Game, engine

REFERENCE = Path(__file__).resolve().parents[2] / "shared" / "positions"


class Barpoint:
    name = "Barpoint"

    def __init__(self, weights: Path | None) -> None:
        self.weights = weights

    def equities(self, ids: list[str], plies: int) -> list[float]:
        games = map(Game.from_id, ids)
        return [engine.evaluate(game, plies=plies, weights=self.weights).equity for game in games]

    def cube_actions(self, games: list[Game], plies: int) -> list[tuple[bool, bool]]:
        cubes = [engine.cube_decision(game, plies=plies, weights=self.weights) for game in games]
        return [(cube.double, cube.take) for cube in cubes]


class Gnubg:
    name = "GNU Backgammon"

    def equities(self, ids: list[str], plies: int) -> list[float]:
        return ask_gnubg("equity", ids, plies)

    def cube_actions(self, games: list[Game], plies: int) -> list[tuple[bool, bool]]:
        return ask_gnubg("cube_action", [game.id for game in games], plies)


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def play_losses(player, rows: list[dict[str, str]], plies: int) -> list[float]:
    """Each row is a position after a play, so the play chosen is the one with the lowest equity."""
    judged = zip(player.equities([row["id"] for row in rows], plies), rows, strict=True)
    losses = []
    for _, plays in groupby(judged, key=lambda pair: pair[1]["decision"]):
        equities = np.array([(guess, float(row["equity"])) for guess, row in plays])
        losses.append(equities[equities[:, 0].argmin(), 1] - equities[:, 1].min())
    return losses


def equity_errors(player, rows: list[dict[str, str]], plies: int) -> list[float]:
    guesses = player.equities([row["id"] for row in rows], plies)
    return [abs(guess - float(row["equity"])) for guess, row in zip(guesses, rows, strict=True)]


def cube_losses(player, rows: list[dict[str, str]], plies: int) -> list[float]:
    """The doubler's loss plus the taker's."""
    actions = player.cube_actions([Game.from_id(row["id"]) for row in rows], plies)
    losses = []
    for (doubles, takes), row in zip(actions, rows, strict=True):
        held, taken = float(row["no_double"]), float(row["double_take"])
        doubled = min(taken, 1)
        doubler = max(held, doubled) - (doubled if doubles else held)
        losses.append(doubler + (taken if takes else 1) - doubled)
    return losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=REFERENCE, help="the reference files' folder")
    parser.add_argument("--plies", type=int, nargs="+", default=[0, 2])
    parser.add_argument("--weights", type=Path, help="in place of the shipped network")
    parser.add_argument("--alone", action="store_true", help="leave GNU Backgammon out")
    options = parser.parse_args()
    if not options.data.is_dir():
        parser.error(f"the reference files are not in {options.data}")
    plays, backgames, cubes = (
        read_rows(options.data / f"{name}.tsv") for name in ("rollouts", "backgames", "cube")
    )
    matches = [row for row in cubes if Game.from_id(row["id"]).rules.length]
    measures = [
        ("loss per play", play_losses, plays, options.plies),
        ("backgame error", equity_errors, backgames, [0]),
        ("cube loss, money", cube_losses, [r for r in cubes if r not in matches], options.plies),
        ("cube loss, match", cube_losses, matches, options.plies),
    ]
    players = [Barpoint(options.weights), *([] if options.alone else [Gnubg()])]
    print(f"{'':18}plies" + "".join(f"{player.name:>17}" for player in players))
    for title, measure, rows, depths in measures:
        for plies in depths:
            samples = [1000 * np.array(measure(player, rows, plies)) for player in players]
            figures = (f"{s.mean():>10.2f} ± {s.std() / len(s) ** 0.5:.2f}" for s in samples)
            print(f"{title:18}{plies:>5}{''.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
