"""Two plays of one roll, side by side."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from barpoint.analysis import board
from barpoint.analysis.model import Choice
from barpoint.analysis.rolls import NextRoll, Throws
from barpoint.engine import Chances
from barpoint.engine.rolls import each_roll
from barpoint.rules.dice import Throw, throw_name
from barpoint.rules.game import Game
from barpoint.rules.phase import Phase
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position
from barpoint.rules.result import has_contact
from barpoint.rules.variant import Variant

_DEEPEST_GRID = 2
_DEAREST_ROLL = 2.0  # from a win to a loss


class Finding(NamedTuple):
    """A fact in favour of one play. `weight` estimates its worth in equity, to rank findings."""

    weight: float
    code: str
    facts: dict[str, Any]


class Answer(NamedTuple):
    """The opponent's best play of a throw, and the equity that it leaves the reviewed player."""

    equity: float
    play: Play


class Option:
    """One play, and what follows from it."""

    def __init__(self, game: Game, choice: Choice, label: str) -> None:
        assert game.turn is not None
        assert choice.play is not None
        assert choice.chances is not None
        self.side, self.label, self.plies = game.turn, label, choice.plies
        self.chances: Chances = choice.chances
        self.after = game.replay(choice.play)
        self.position = self.after.position
        self.held = board.held_points(self.position, self.side)
        self.blots = board.blots(self.position, self.side)
        self.struck = _struck(game.position, self.position, self.side)
        self.has_contact = has_contact(self.position)

    def count(self, place: int) -> int:
        return self.position.count(self.side, place)

    @cached_property
    def mine(self) -> NextRoll:
        return NextRoll(self.position, self.side)

    @cached_property
    def theirs(self) -> NextRoll:
        return NextRoll(self.position, self.side.opponent)

    @cached_property
    def answers(self) -> Mapping[Throw, Answer]:
        """Empty unless the opponent rolls next."""
        if self.after.phase is not Phase.ROLL or self.after.turn is self.side:
            return {}
        rolls = each_roll(self.after, min(max(self.plies - 1, 0), _DEEPEST_GRID))
        columns = self.after.variant.dice.throws, rolls.equities.tolist(), rolls.plays()
        return {
            dice: Answer(-equity, play) for (dice, _), equity, play in zip(*columns, strict=True)
        }


def _struck(before: Position, after: Position, side: Side) -> frozenset[int]:
    """The points on which `side` has hit or pinned a checker."""
    enemy, facing = side.opponent, before.variant.facing
    return frozenset(
        point
        for point in range(1, before.variant.points + 1)
        if facing(point)
        and before.count(enemy, facing(point)) == 1
        and (
            not after.count(enemy, facing(point))
            or (enemy, facing(point)) in after.pinned - before.pinned
        )
    )


@dataclass(frozen=True)
class Comparison:
    """Finders look for what `better` has and `worse` lacks."""

    game: Game
    better: Option
    worse: Option

    @classmethod
    def of(cls, game: Game, best: Choice, played: Choice) -> Comparison:
        labels = _differing_parts(best.text, played.text)
        return cls(game, Option(game, best, labels[0]), Option(game, played, labels[1]))

    def reversed(self) -> Comparison:
        return Comparison(self.game, self.worse, self.better)

    @property
    def before(self) -> Position:
        return self.game.position

    @property
    def variant(self) -> Variant:
        return self.game.variant

    @property
    def side(self) -> Side:
        return self.better.side

    @property
    def enemy(self) -> Side:
        return self.side.opponent

    @cached_property
    def ways(self) -> Mapping[Throw, int]:
        return dict(self.variant.dice.throws)

    def count(self, throws: Throws) -> int:
        return sum(self.ways[dice] for dice in throws)

    def share(self, throws: Throws) -> float:
        return self.count(throws) / sum(self.ways.values())

    def find(self, weight: float, code: str, **facts: Any) -> Finding:
        return Finding(
            weight, code, {"better": self.better.label, "worse": self.worse.label, **facts}
        )

    def rolls(self, better: Throws, worse: Throws) -> dict[str, Any]:
        """The facts of a count of rolls after each play."""
        return {
            "better_count": self.count(better),
            "worse_count": self.count(worse),
            "better_rolls": [throw_name(dice) for dice in sorted(better, reverse=True)],
            "worse_rolls": [throw_name(dice) for dice in sorted(worse, reverse=True)],
            "out_of": sum(self.ways.values()),
        }

    @cached_property
    def gains(self) -> Mapping[Throw, float]:
        """How much more the better play is worth after each of the opponent's throws."""
        good, bad = self.better.answers, self.worse.answers
        return {dice: good[dice].equity - bad[dice].equity for dice in good if dice in bad}

    def swing(self, better: Throws, worse: Throws) -> float:
        """The equity that turns on the throws that do something after one play only.

        This keeps out a count that is true but beside the point: shots that the opponent would
        not care to hit, for one, make no swing.
        """
        differing = (better ^ worse) & self.gains.keys()
        alike = frozenset(self.gains.keys() - differing)
        usual = sum(self.gains[d] * self.ways[d] for d in alike) / (self.count(alike) or 1)
        total = sum((self.gains[dice] - usual) * self.ways[dice] for dice in differing)
        most = _DEAREST_ROLL * abs(self.share(better) - self.share(worse))
        return min(total / sum(self.ways.values()), most)


def _differing_parts(first: str, second: str) -> tuple[str, str]:
    """Players argue about the half of the roll that differs: `13/9` against `24/20`."""
    ones, others = first.split(), second.split()
    only_first = " ".join(move for move in ones if move not in others)
    only_second = " ".join(move for move in others if move not in ones)
    return (only_first, only_second) if only_first and only_second else (first, second)
