"""Where the checkers stand."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from barpoint.rules import movement, notation
from barpoint.rules.diagram import draw_text
from barpoint.rules.errors import IllegalError
from barpoint.rules.ids.position_id import fits_position_id, write_position_id
from barpoint.rules.ids.text_form import write_text_form
from barpoint.rules.places import BAR, OFF, RESERVE, Side, distance_from_off
from barpoint.rules.play import Play, Step
from barpoint.rules.setup import check_position, count_checkers
from barpoint.rules.svg import draw_svg
from barpoint.rules.turn_tree import turn_tree
from barpoint.rules.variant import Variant
from barpoint.rules.variants.western import BACKGAMMON

Counts = tuple[tuple[int, ...], tuple[int, ...]]
Pins = frozenset[tuple[Side, int]]


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position:
    """The checkers of both sides, each in its own numbering; those not named are borne off.

    `counts[side][place]` is the number on a place, and `pinned` holds (side, point) for each
    checker that an opposing one holds down.
    """

    variant: Variant
    counts: Counts  # off, the points from 1 up, then the reserve and the bar: indexes -2 and -1
    pinned: Pins

    def __init__(
        self,
        white: Mapping[int, int],
        black: Mapping[int, int],
        *,
        variant: Variant = BACKGAMMON,
        pinned: Iterable[tuple[Side, int]] = (),
    ) -> None:
        game = variant.games[0]
        counts = count_checkers(white, Side.WHITE, game), count_checkers(black, Side.BLACK, game)
        self._fill(game, counts, frozenset((Side(side), point) for side, point in pinned))
        check_position(self)

    @classmethod
    def start(cls, variant: Variant = BACKGAMMON) -> Position:
        return _start(variant)

    def count(self, side: Side, place: int) -> int:
        """The checkers that a side has on a point, or on `BAR`, `RESERVE` or `OFF`."""
        return self.counts[side][place] if RESERVE <= place <= self.variant.points else 0

    def checkers(self, side: Side) -> dict[int, int]:
        """The places where a side has checkers in play, rearmost first, with their counts."""
        mine = self.counts[side]
        places = (BAR, RESERVE, *range(self.variant.points, 0, -1))
        return {place: mine[place] for place in places if mine[place]}

    def pips(self, side: Side) -> int:
        points = self.variant.points
        return sum(distance_from_off(at, points) * n for at, n in self.checkers(side).items())

    def legal_plays(self, side: Side, dice: Sequence[int]) -> tuple[Play, ...]:
        """One play for each distinct result; none if the side cannot move."""
        plays = turn_tree(self, Side(side), self.variant.dice.check(dice)).plays
        return tuple(play for play in plays.values() if play.steps)

    def parse_play(self, side: Side, dice: Sequence[int], text: str) -> Play:
        """The legal play that `text` describes, as `legal_plays` lists it."""
        return notation.read_play(self, Side(side), self.variant.dice.check(dice), text)

    def after(self, side: Side, play: Play) -> Position:
        """The position after making the steps as written, in any order, legal or not."""
        position, side, waiting = self, Side(side), list(play.steps)
        while waiting:
            step = waiting[0]
            if not position.count(side, step.origin):  # another step may bring a checker there
                step = next((s for s in waiting if position.count(side, s.origin)), step)
            waiting.remove(step)
            position._check_possible(side, step)
            position = position._moved(side, step.origin, step.target)
        return position

    def id(self, on_roll: Side) -> str:
        """The Position ID, or the variant's own text form where that ID cannot hold the game."""
        write = write_position_id if fits_position_id(self.variant) else write_text_form
        return write(self, on_roll)

    def diagram(self, view: Side = Side.BLACK) -> str:
        """A text drawing, numbered for `view`, whose home is at the bottom right."""
        return draw_text(self, view)

    def svg(self, view: Side = Side.BLACK) -> str:
        return draw_svg(self, view)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.diagram()

    def __repr__(self) -> str:
        return f"<Position {write_text_form(self, Side.WHITE)}>"

    def _fill(self, variant: Variant, counts: Counts, pinned: Pins) -> None:
        object.__setattr__(self, "variant", variant)
        object.__setattr__(self, "counts", counts)
        object.__setattr__(self, "pinned", pinned)

    def _check_possible(self, side: Side, step: Step) -> None:
        origin, target = step.origin, step.target
        if origin == OFF or not self.count(side, origin):
            raise movement.refusal("no_checker", origin, target)
        if (side, origin) in self.pinned:
            raise movement.refusal("pinned", origin, target)
        if not OFF <= target <= self.variant.points:
            raise IllegalError("no_such_target", "A checker can only move to a point, or off.")
        if movement.is_closed(self, side, target):
            raise movement.refusal("blocked", origin, target)

    def _moved(self, side: Side, origin: int, target: int) -> Position:
        """Move one checker that is known to be free, to a place that is known to be open."""
        variant, pinned, enemy = self.variant, self.pinned, side.opponent
        if pinned and origin > 0 and self.counts[side][origin] == 1:
            pinned -= {(enemy, variant.facing(origin))}
        if not movement.enemies_on(self, side, target):
            return self._shifted(side, origin, target, pinned)
        if variant.has_bar:
            cleared = self._sent_to_bar(enemy, variant.facing(target))
            return cleared._shifted(side, origin, target, pinned)
        return self._shifted(side, origin, target, pinned | {(enemy, variant.facing(target))})

    def _sent_to_bar(self, side: Side, place: int) -> Position:
        return self._shifted(side, place, BAR, self.pinned)

    def _shifted(self, side: Side, origin: int, target: int, pinned: Pins) -> Position:
        mine, theirs = list(self.counts[side]), self.counts[1 - side]
        mine[origin] -= 1
        mine[target] += 1
        counts = (theirs, tuple(mine)) if side else (tuple(mine), theirs)
        return unchecked_position(self.variant, counts, pinned)


def unchecked_position(variant: Variant, counts: Counts, pinned: Pins = frozenset()) -> Position:
    """For counts that came from a valid position by moves that can be made."""
    position = object.__new__(Position)
    position._fill(variant, counts, pinned)
    return position


@lru_cache(maxsize=32)
def _start(variant: Variant) -> Position:
    return Position(dict(variant.start), dict(variant.start), variant=variant)
