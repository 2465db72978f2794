"""The figures that a player works out before a cube decision."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from barpoint.analysis import board
from barpoint.analysis.stakes import Stakes
from barpoint.engine import Chances, cube_decision, roll_equities
from barpoint.rules.actions import Roll
from barpoint.rules.dice import Throw
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.position import Position


class TakePoints(NamedTuple):
    """The chances of winning that the taker needs, as one consideration after another is added."""

    plain: float  # at this score, with no gammons and no redouble
    with_gammons: float  # at the rates of this position
    needed: float  # and with what owning the cube is worth here


def take_points(game: Game, taker: Chances, double_take: float) -> TakePoints:
    """For the side that is not on turn. `double_take` is the doubler's equity after a take."""
    assert game.turn is not None
    stakes, cube = Stakes(game, game.turn.opponent), 2 * game.cube.value
    wins = _mean_worth(stakes, cube, taker.win, taker.win_gammon, taker.win_backgammon)
    losses = _mean_worth(stakes, -cube, 1 - taker.win, taker.lose_gammon, taker.lose_backgammon)
    passing = stakes.worth(-game.cube.value)
    plain = (passing - stakes.worth(-cube)) / (stakes.worth(cube) - stakes.worth(-cube))
    spare = (stakes.worth_of_equity(-double_take) - passing) / (wins - losses)
    return TakePoints(plain, (passing - losses) / (wins - losses), taker.win - spare)


def _mean_worth(stakes: Stakes, points: int, games: float, gammons: float, triples: float) -> float:
    if games <= 0:
        return stakes.worth(points)
    shares = games - gammons, gammons - triples, triples
    return sum(n * stakes.worth(points * k) for k, n in enumerate(shares, start=1)) / games


class MarketLosers(NamedTuple):
    """Sequences of a roll and its reply after which the opponent would pass, or has lost."""

    sequences: int
    out_of: int
    by_first_roll: dict[Throw, int]  # how many of them start with each roll


def market_losers(game: Game) -> MarketLosers:
    """For the side on turn, if it does not double now. Each roll is played at 0 plies."""
    assert game.turn is not None
    total = sum(ways for _, ways in game.variant.dice.throws)
    by_roll = {}
    for dice, ways, played in _next_turns(game):
        replies = [(dice, total, played)] if played.result else _next_turns(played)
        by_roll[dice] = ways * sum(n for _, n, then in replies if _is_past_cashing(then, game.turn))
    return MarketLosers(sum(by_roll.values()), total * total, by_roll)


def _next_turns(game: Game) -> Iterator[tuple[Throw, int, Game]]:
    ways = dict(game.variant.dice.throws)
    for roll in roll_equities(game, plies=0):
        yield roll.dice, ways[roll.dice], game.replay(Roll(*roll.dice)).replay(roll.play)


def _is_past_cashing(game: Game, doubler: Side) -> bool:
    if game.result:
        return game.result.winner is doubler
    cube = cube_decision(replace(game, turn=doubler), plies=0)
    return cube.double_take > cube.double_pass


def keith_counts(position: Position, roller: Side) -> tuple[int, int]:
    """The roller's count, raised by a seventh and rounded down, and the opponent's."""
    return board.keith_count(position, roller) * 8 // 7, board.keith_count(
        position, roller.opponent
    )
