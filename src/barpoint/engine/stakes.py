"""What is being played for, as the table of payoffs that the kernel scores by."""

import functools
from dataclasses import dataclass

import numpy as np

from barpoint.kernel.arrays import Record, new_record
from barpoint.kernel.cube import LEVELS, STAKES
from barpoint.rules.cube import Cube
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.position import Position
from barpoint.rules.terms import Rules
from barpoint.rules.variant import Variant

from .scores import payoff

_LEVELS_OF_ENDLESS_CUBE = 4  # with this many in reach, a limit on the cube no longer matters


@dataclass(frozen=True, eq=False)
class Stakes:
    """A record of `kernel.cube.STAKES`, in a form that can be a key."""

    record: Record


def stakes_of(game: Game) -> Stakes:
    """For a game that ends in a single game, a gammon or a backgammon, or fewer of those."""
    score = game.score if game.rules.length else (0, 0)
    cube = Cube(game.cube.value, game.cube.owner) if game.cube.offer else game.cube
    return _stakes(game.variant, game.rules, cube, score, game.crawford)


@functools.lru_cache(maxsize=256)
def _stakes(
    variant: Variant, rules: Rules, cube: Cube, score: tuple[int, int], crawford: bool
) -> Stakes:
    game = Game(Position.start(variant), rules=rules, cube=cube, score=score, crawford=crawford)
    multiples = [min(multiple, len(variant.scoring.names)) for multiple in (1, 2, 3)]
    points = [sign * multiple * cube.value for sign in (1, -1) for multiple in multiples]
    payoffs = np.array(
        [
            [[payoff(game, side, n << level) for n in points] for side in Side]
            for level in range(LEVELS)
        ]
    )
    may_double = np.array(
        [[_may_double(game, side, level) for side in Side] for level in range(LEVELS)]
    )
    levels = max(2, 1 + int(np.argmin(may_double.any(axis=1))))
    may_double[levels - 1 :] = False  # the top level in use has none above it to read
    record = new_record(STAKES)
    record["payoffs"], record["may_double"], record["levels"] = payoffs, may_double, levels
    record["cubeless"], record["kinds_of_win"] = payoffs[0], max(multiples)
    if rules.length:
        their_needs = rules.length - np.array(score[::-1])
        record["doubles_freely"] = may_double & (
            cube.value << np.arange(LEVELS)[:, None] >= their_needs
        )
    if not game.gammons_count:
        record["payoffs"][0] = np.sign(payoffs[0])
    record["beavers"] = rules.beavers
    record["plain_money"] = not rules.length and levels >= _LEVELS_OF_ENDLESS_CUBE
    # After the Crawford game the trailer doubles at once, so gammons have their doubled value.
    will_double = rules.length - max(score) == 1 and cube.owner is None and may_double[0].any()
    record["guide"] = payoffs[int(will_double)]
    return Stakes(record)


def _may_double(game: Game, side: Side, level: int) -> bool:
    rules, value = game.rules, game.cube.value << level
    return (
        rules.has_cube
        and not game.crawford
        and level < LEVELS - 1
        and 2 * value <= rules.cube_limit
        and not (level == 0 and game.cube.owner == side.opponent)
        and not 0 < rules.length <= game.score[side] + value
    )
