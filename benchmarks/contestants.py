"""The engines that are compared, each behind the same three questions.

A depth is "0" to "4", "deep" or "deepest". Open Sage is `pip install bgsage`.
"""

import csv
import functools
from dataclasses import dataclass
from pathlib import Path

from peer import ask_gnubg

from barpoint import BAR, Game, Play, Side, engine

REFERENCE = Path(__file__).resolve().parents[2] / "shared" / "positions"


def read_rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t"))[1:]


@dataclass
class Barpoint:
    weights: Path | None = None
    name = "Barpoint"

    def equities(self, games: list[Game], depth: str) -> list[float]:
        return [engine.evaluate(game, depth=depth, weights=self.weights).equity for game in games]

    def cube_actions(self, games: list[Game], depth: str) -> list[tuple[bool, bool]]:
        cubes = [engine.cube_decision(game, depth=depth, weights=self.weights) for game in games]
        return [(cube.double, cube.take) for cube in cubes]

    def plays(self, games: list[Game], depth: str) -> list[Play]:
        return [engine.rank_plays(g, depth=depth, weights=self.weights)[0].play for g in games]


class Gnubg:
    """It has no short rollouts, and it graded the real plays."""

    name = "GNU Backgammon"

    def equities(self, games: list[Game], depth: str) -> list[float] | None:
        ids = [game.position_id for game in games]
        return ask_gnubg("equity", ids, int(depth)) if depth.isdigit() else None

    def cube_actions(self, games: list[Game], depth: str) -> list[tuple[bool, bool]] | None:
        ids = [game.id for game in games]
        return ask_gnubg("cube_action", ids, int(depth)) if depth.isdigit() else None

    def plays(self, games: list[Game], depth: str) -> None:
        return None


class Sage:
    name = "Open Sage"

    def equities(self, games: list[Game], depth: str) -> list[float]:
        """It judges a board for the side that has just moved."""
        judge = _analyzer(depth).post_move_analytics
        return [-judge(_board(g.position, g.turn.opponent)).cubeless_equity for g in games]

    def cube_actions(self, games: list[Game], depth: str) -> list[tuple[bool, bool]]:
        judge = _analyzer(depth).cube_action
        found = [judge(_board(game.position, game.turn), **_stakes(game)) for game in games]
        return [(cube.should_double, cube.should_take) for cube in found]

    def plays(self, games: list[Game], depth: str) -> list[Play]:
        return [self._play(game, depth) for game in games]

    def _play(self, game: Game, depth: str) -> Play:
        position, side = game.position, game.turn
        found = _analyzer(depth).checker_play(_board(position, side), *game.dice, **_stakes(game))
        ends = {tuple(_board(position.after(side, p), side)): p for p in game.legal_plays()}
        return ends[tuple(found.moves[0].board)]


@functools.cache
def _analyzer(depth: str):
    from bgsage import BgBotAnalyzer

    level = {"deep": "truncated2", "deepest": "truncated3"}.get(depth) or f"{int(depth) + 1}ply"
    return BgBotAnalyzer(eval_level=level, parallel_threads=1)


def _board(position, side: Side) -> list[int]:
    own, other = position.counts[side], position.counts[side.opponent]
    return [other[BAR], *(own[point] - other[25 - point] for point in range(1, 25)), own[BAR]]


def _stakes(game: Game) -> dict:
    side, rules = game.turn, game.rules
    owners = {None: "centered", side: "player", side.opponent: "opponent"}
    away = [rules.length and rules.length - game.score[each] for each in (side, side.opponent)]
    return {
        "cube_value": game.cube.value,
        "cube_owner": owners[game.cube.owner],
        "away1": away[0],
        "away2": away[1],
        "is_crawford": game.crawford,
        "jacoby": rules.jacoby,
        "beaver": bool(rules.beavers),
    }
