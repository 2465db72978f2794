"""Two plays of one roll, side by side."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from barpoint.analysis import features
from barpoint.analysis.model import Choice
from barpoint.analysis.reasons.cost import Cost
from barpoint.analysis.rolls import NextRoll, Throws
from barpoint.engine import Chances
from barpoint.engine.advice import each_roll
from barpoint.rules.dice import Throw, throw_name
from barpoint.rules.game import Game
from barpoint.rules.notation import read_steps
from barpoint.rules.phase import Phase
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position
from barpoint.rules.result import has_contact
from barpoint.rules.variant import Variant

_DEEPEST_GRID = 2
_DEAREST_ROLL = 2.0  # from a win to a loss
_NOTICEABLE_GAMMONS = 0.005
_DOUBT = 0.1  # of all throws: so few say little of how the two plays differ otherwise


class Finding(NamedTuple):
    """A fact in favour of one play. `weight` is its worth in equity, to rank findings."""

    weight: float
    code: str
    facts: dict[str, Any]
    is_measured: bool = False  # by the engine in this position; otherwise a rule of thumb
    places: Collection[int] = ()  # where it says that a play's checkers arrive or leave

    def measured(self) -> Finding:
        return self._replace(is_measured=True)

    def at(self, *places: int) -> Finding:
        return self._replace(places=places)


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
        self.side, self.plies, self.equity = game.turn, choice.plies, choice.equity
        self.text, self.label = choice.text, label
        self._before, self.steps = game.position, choice.play.steps
        self.chances: Chances = choice.chances
        self.after = game.replay(choice.play)
        self.position = self.after.position
        self.held = features.held_points(self.position, self.side)
        self.blots = features.blots(self.position, self.side)
        # A back checker that joins a point, or runs past all contact, has not split.
        self.is_split = sum(2 * blot > self.position.variant.points for blot in self.blots) >= 2
        self.struck = _struck(game.position, self.position, self.side)
        self.has_contact = has_contact(self.position)

    def count(self, place: int) -> int:
        return self.position.count(self.side, place)

    def adds(self, *places: int) -> int:
        """How many more checkers stand there than before the play: negative if it takes some."""
        return sum(self.count(place) - self._before.count(self.side, place) for place in places)

    def moves_from(self, places: Collection[int]) -> bool:
        """Of the part that the other play does not share, as is `moves_to`."""
        return any(step.origin in places for step in self._own.steps)

    def moves_to(self, places: Collection[int]) -> bool:
        return any(step.target in places for step in self._own.steps)

    @cached_property
    def _own(self) -> Play:
        return read_steps(self.label, self.position.variant)

    def hit_by(self, points: Collection[int]) -> Throws:
        """The throws with which the opponent would choose to hit or pin on one of these points."""
        targets = {self.position.variant.facing(point) for point in points}
        return frozenset(
            dice
            for dice, answer in self.answers.items()
            if any((s.hit or s.pin) and s.target in targets for s in answer.play.steps)
        )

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

    @property
    def loss(self) -> float:
        return self.better.equity - self.worse.equity

    @cached_property
    def cost(self) -> Cost:
        return Cost.of(self.game, self.side, self.better.chances, self.worse.chances)

    @property
    def saves_gammons(self) -> bool:
        """The cost of gammons lost cannot tell: it may be all backgammons."""
        saved = self.worse.chances.lose_gammon - self.better.chances.lose_gammon
        return min(saved, self.cost.gammons_lost) > _NOTICEABLE_GAMMONS

    def names(self, findings: Collection[Finding]) -> dict[str, str]:
        """The parts that differ, unless what is said of a play takes a move that both make."""
        shared = " ".join(m for m in self.better.text.split() if m in self.worse.text.split())
        if any(
            (step.origin in finding.places) != (step.target in finding.places)
            for step in read_steps(shared, self.variant).steps
            for finding in findings
        ):
            return {"better": self.better.text, "worse": self.worse.text}
        return {"better": self.better.label, "worse": self.worse.label}

    @cached_property
    def ways(self) -> Mapping[Throw, int]:
        return dict(self.variant.dice.throws)

    def count(self, throws: Throws) -> int:
        return sum(self.ways[dice] for dice in throws)

    def share(self, throws: Throws) -> float:
        return self.count(throws) / sum(self.ways.values())

    def find(self, weight: float, code: str, **facts: Any) -> Finding:
        return Finding(weight, code, facts)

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
        evidence = self.count(alike) + _DOUBT * sum(self.ways.values())
        usual = sum(self.gains[dice] * self.ways[dice] for dice in alike) / evidence
        total = sum((self.gains[dice] - usual) * self.ways[dice] for dice in differing)
        most = _DEAREST_ROLL * abs(self.share(better) - self.share(worse))
        return min(total / sum(self.ways.values()), most)


def _differing_parts(first: str, second: str) -> tuple[str, str]:
    """Players argue about the half of the roll that differs: `13/9` against `24/20`."""
    ones, others = first.split(), second.split()
    only_first = " ".join(move for move in ones if move not in others)
    only_second = " ".join(move for move in others if move not in ones)
    return (only_first, only_second) if only_first and only_second else (first, second)
