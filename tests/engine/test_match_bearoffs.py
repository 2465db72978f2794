"""Small bear-offs at a score, against a plain recursion over the library's own rules."""

import functools
from dataclasses import replace

import pytest

from barpoint import Cube, Double, Drop, Game, Position, Roll, Side, Take
from barpoint.engine import chance_to_equity, cube_decision, match_equity, rank_plays
from tests.engine.test_cube import at_score

ENDING = Position({6: 1, 2: 2}, {5: 1, 3: 1})


@functools.cache
def white_wins_match(game):
    if result := game.result:
        points = result.points if result.winner is Side.WHITE else -result.points
        return match_equity(game, Side.WHITE, points)
    own, other = (max, min) if game.turn is Side.WHITE else (min, max)
    if game.dice:
        return own(white_wins_match(game.apply(play)) for play in game.legal_plays())
    if not game.can_double:
        return after_rolling(game)
    doubled = game.apply(Double())
    taken, dropped = after_rolling(doubled.apply(Take())), white_wins_match(doubled.apply(Drop()))
    return own(after_rolling(game), other(taken, dropped))


@functools.cache
def after_rolling(game):
    throws = game.variant.dice.throws
    return sum(ways * white_wins_match(game.apply(Roll(*dice))) for dice, ways in throws) / 36


@pytest.mark.parametrize("plies", [0, 2])
@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize(
    ("away", "other", "cube"), [(7, 7, Cube()), (2, 5, Cube()), (9, 3, Cube(2, Side.WHITE))]
)
def test_equities_are_exact(plies, side, away, other, cube):
    game = at_score(Game(ENDING, side, cube=cube), away, other)

    def equity(chance):
        own = chance if side is Side.WHITE else 1 - chance
        return pytest.approx(chance_to_equity(game, side, own), abs=1e-5)

    found = cube_decision(game, plies=plies)
    assert found.no_double == equity(after_rolling(game))
    if game.can_double:
        assert found.double_take == equity(after_rolling(game.apply(Double()).apply(Take())))
    rolled = replace(game, dice=(2, 1))
    for ranked in rank_plays(rolled, plies=plies):
        assert ranked.equity == equity(white_wins_match(rolled.apply(ranked.play)))
