"""The chance of winning a match from a score, and its relation to normalised equity."""

import functools
from pathlib import Path

from barpoint.rules.errors import InvalidError
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.terms import MAX_LENGTH

_TABLE_LENGTH = 25

# What a win is worth, and how often. Scores outside the table are worked out from these.
Wins = tuple[tuple[int, float], ...]
_SINGLES: Wins = ((1, 1.0),)
_CUBELESS: Wins = ((1, 0.74), (2, 0.26))
_BY_CHECKERS: Wins = (*((n, 0.69 / 14) for n in range(1, 15)), (15, 0.31))  # acey-deucey
_DOUBLED: Wins = ((2, 0.74), (4, 0.26))
_CUBEFUL: Wins = ((1, 0.38), (2, 0.40), (4, 0.18), (6, 0.01), (8, 0.03))


@functools.cache
def _table() -> list[list[float]]:
    text = (Path(__file__).parent / "data" / "kazaross-xg2.txt").read_text(encoding="utf-8")
    return [list(map(float, line.split())) for line in text.splitlines() if line[0] != "#"]


def winning_chance(away: int, opponent_away: int, *, post_crawford: bool = False) -> float:
    """The chance of winning a match with the cube, before a game, for a player who needs `away`.

    Where one player needs a single point the game is the Crawford game, unless `post_crawford`.
    """
    if max(away, opponent_away) > MAX_LENGTH or max(away, opponent_away) < 1:
        raise InvalidError("impossible_score.away", length=MAX_LENGTH)
    return _with_cube(away, opponent_away, post_crawford)


@functools.cache
def _with_cube(away: int, other: int, post_crawford: bool) -> float:
    if away < other:
        return 1 - _with_cube(other, away, post_crawford)
    if other <= 0:
        return 0.0
    if away == other:
        return 0.5
    post_crawford &= other == 1
    if away <= _TABLE_LENGTH:
        return _table()[-1][away - 1] if post_crawford else _table()[away - 1][other - 1]
    if post_crawford and away % 2 == 0:  # the leader's free drop costs the trailer a little
        return 0.9 * _with_cube(away - 1, 1, True)
    after_crawford = other == 1
    wins = _DOUBLED if post_crawford else _CUBELESS if after_crawford else _CUBEFUL
    return sum(
        share
        / 2
        * (_with_cube(away - n, other, after_crawford) + _with_cube(away, other - n, False))
        for n, share in wins
    )


@functools.cache
def _without_cube(away: int, other: int, wins: Wins) -> float:
    if min(away, other) <= 0:
        return float(away <= 0)
    return sum(
        share / 2 * (_without_cube(away - n, other, wins) + _without_cube(away, other - n, wins))
        for n, share in wins
    )


def match_equity(game: Game, side: Side, points: int) -> float:
    """The chance that `side` wins the match if it wins `points` in this game.

    Negative `points` are lost, and 0 gives the chance before the game.
    """
    rules = game.rules
    if not rules.length:
        raise InvalidError("not_a_match")
    away, other = (rules.length - game.score[each] for each in (side, 1 - side))
    at_match_point = min(away, other) == 1
    post_crawford = not rules.crawford or (at_match_point and (points != 0 or not game.crawford))
    away, other = away - max(points, 0), other - max(-points, 0)
    if rules.has_cube:
        return _with_cube(away, other, post_crawford)
    most = len(game.variant.scoring.names)
    wins = _SINGLES if most == 1 else _CUBELESS if most <= 3 else _BY_CHECKERS
    return _without_cube(away, other, wins)


def equity_to_chance(game: Game, side: Side, equity: float) -> float:
    """The chance of winning the match that a normalised equity of `side` stands for."""
    won, lost = _span(game, side)
    return lost + (won - lost) * (equity + 1) / 2


def chance_to_equity(game: Game, side: Side, chance: float) -> float:
    """Normalise a match winning chance: +1 for winning the cube's value, -1 for losing it."""
    won, lost = _span(game, side)
    return 2 * (chance - lost) / (won - lost) - 1


def payoff(game: Game, side: Side, points: int) -> float:
    """The equity of `side`, per unit of the present cube, in winning `points` (or losing them)."""
    if not game.rules.length:
        return points / game.cube.value
    if game.score[side] > game.score[1 - side]:  # the trailer's small chances keep their digits
        return -payoff(game, Side(1 - side), -points)
    return chance_to_equity(game, side, match_equity(game, side, points))


def _span(game: Game, side: Side) -> tuple[float, float]:
    return match_equity(game, side, game.cube.value), match_equity(game, side, -game.cube.value)
