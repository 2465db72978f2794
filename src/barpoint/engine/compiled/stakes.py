"""What is being played for, as the table of payoffs that the kernel scores by."""

import functools
from dataclasses import dataclass

import numpy as np

from barpoint.kernel.arrays import Doubles, Ints, Record, new_record
from barpoint.kernel.cube import CHANCES, LEVELS, stakes_type, turn_back
from barpoint.rules.cube import Cube
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.position import Position
from barpoint.rules.terms import Rules
from barpoint.rules.variant import Variant

from ..evaluator import CUBEFUL, CUBELESS, Prospects
from ..scores import payoff

_LEVELS_OF_ENDLESS_CUBE = 4  # with this many in reach, a limit on the cube no longer matters
_LEARNED_LEVELS = 2  # a search seldom sees the cube turned twice
_SIZES_QUOTED = 3  # a game with more sizes of win counts checkers, and has no gammons


@dataclass(frozen=True, eq=False)
class Stakes:
    """A record of `kernel.cube.stakes_type`, and how to read the rows of values that it gives."""

    record: Record
    multiples: Ints  # what each outcome wins or loses, in units of the cube
    is_plain_money: bool
    summary: Doubles  # by side and outcome: its part in the five chances, and its cubeless payoff

    @property
    def outcomes(self) -> int:
        return len(self.multiples)

    def turned_back(self, replies: Doubles, side: Side, on_roll: Ints) -> Doubles:
        """The values of `side`, whose turn has left these for the sides on roll."""
        values = np.zeros(replies.shape)
        turn_back(values, replies, self.record, int(side), on_roll)
        return values

    def prospects(self, values: Doubles, side: Side) -> Prospects:
        prospects = np.empty((len(values), CUBEFUL + 1))
        prospects[:, :CUBEFUL] = values[:, CHANCES:] @ self.summary[side]
        np.minimum(prospects[:, :CUBELESS], 1, out=prospects[:, :CUBELESS])
        prospects[:, CUBEFUL] = values[:, 0]
        return prospects


def taken_by(values: Doubles, side: Side) -> Doubles:
    """The equities of rows of values, had the cube been turned and `side` taken it."""
    return values[:, 2 + side]


def stakes_of(game: Game, outcomes: int) -> Stakes:
    """For a kernel that tells so many outcomes apart."""
    score = game.score if game.rules.length else (0, 0)
    cube = Cube(game.cube.value, game.cube.owner) if game.cube.offer else game.cube
    return _stakes(game.variant, game.rules, cube, score, game.crawford, outcomes)


@functools.lru_cache(maxsize=2048)
def _stakes(
    variant: Variant, rules: Rules, cube: Cube, score: tuple[int, int], crawford: bool, count: int
) -> Stakes:
    game = Game(Position.start(variant), rules=rules, cube=cube, score=score, crawford=crawford)
    most = len(variant.scoring.names)
    wins = np.minimum(np.arange(1, count // 2 + 1), most)
    multiples = np.concatenate([wins, -wins, [0]])[:count]
    may_double = np.array(
        [[_may_double(game, side, level) for side in Side] for level in range(LEVELS)]
    )
    levels = max(2, 1 + int(np.argmin(may_double.any(axis=1))))
    may_double[levels - 1 :] = False  # the top level in use has none above it to read
    worth = functools.cache(lambda side, n: payoff(game, side, n * cube.value))
    payoffs = np.array(
        [
            [[worth(side, n << level) for n in multiples.tolist()] for side in Side]
            for level in range(levels)
        ]
    )
    record = new_record(stakes_type(count))
    record["payoffs"][:levels], record["may_double"], record["levels"] = payoffs, may_double, levels
    quoted = multiples if most <= _SIZES_QUOTED else np.sign(multiples)
    parts = [quoted >= 1, quoted >= 2, quoted >= 3, quoted <= -2, quoted <= -3]
    summary = np.array([np.column_stack([*parts, cubeless]) for cubeless in payoffs[0]])
    record["learned"] = 0, _LEARNED_LEVELS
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
    return Stakes(record, multiples, bool(record["plain_money"]), summary)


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
