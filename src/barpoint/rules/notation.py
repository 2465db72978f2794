"""Reading plays as people and programs write them."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from barpoint.rules.dice import Throw
from barpoint.rules.errors import BarpointError, IllegalError, InvalidError, quoted
from barpoint.rules.places import BAR, OFF, RESERVE, Side, distance_from_off
from barpoint.rules.play import Play, Step
from barpoint.rules.turn import Turn, ambiguous_route
from barpoint.rules.turn_tree import turn_tree
from barpoint.rules.variant import Variant

if TYPE_CHECKING:
    from barpoint.rules.position import Position

MAX_PLAY_TEXT = 200

_NAMED_PLACES = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF, "res": RESERVE}
_NO_PLAY = re.compile(r"(cannot move|can['’]?t move|no move)?")
_STOP = r"(?:[0-9]{1,2}|bar|off|res|b|o)[*^]?"
_JOURNEY = re.compile(rf"(?P<stops>{_STOP}(?:[/-]{_STOP})+)(?:\((?P<times>[1-9])\)[*^]?)?")


def read_steps(text: str, variant: Variant) -> Play:
    """The steps as written, with no regard to any position."""
    if len(text) > MAX_PLAY_TEXT:
        raise InvalidError("play_too_long", f"A play is at most {MAX_PLAY_TEXT} characters long.")
    tidy = " ".join(text.lower().replace(",", " ").split())
    if _NO_PLAY.fullmatch(tidy):
        return Play()
    words = re.sub(r" (?=[/(*^])|(?<=/) ", "", tidy).split()
    if len(words) % 2 == 0 and all(re.fullmatch(_STOP, word) for word in words):
        words = ["/".join(pair) for pair in zip(words[::2], words[1::2], strict=True)]
    return Play(tuple(step for word in words for step in _read_journey(word, variant)))


def _read_journey(word: str, variant: Variant) -> list[Step]:
    found = _JOURNEY.fullmatch(word)
    if found is None:
        message = f"{quoted(word)} is not a move: write it as in 24/18, bar/22 or 6/off."
        raise InvalidError("play_text", message, text=word)
    places = [_read_place(stop.rstrip("*^"), variant) for stop in re.split("[/-]", found["stops"])]
    return [Step(*pair) for pair in pairwise(places)] * int(found["times"] or 1)


def _read_place(name: str, variant: Variant) -> int:
    if name in _NAMED_PLACES:
        return _NAMED_PLACES[name]
    point = int(name)
    if point > variant.points + 1:
        message = f"There is no point {point}: they run from 1 to {variant.points}."
        raise InvalidError("no_such_point", message, point=point)
    return point if point <= variant.points else BAR


def find_legal(position: Position, side: Side, dice: Throw, written: Play) -> Play:
    """The legal play with the same result, or one that differs only by a hit forced on the way."""
    plays = turn_tree(position, side, dice).plays
    try:
        literal = position.after(side, written)
    except IllegalError as impossible:
        raise _why_illegal(position, side, dice, written) or impossible from None
    if literal in plays:
        return plays[literal]
    hit = _hit_points(position, literal, side)
    near = {
        hits: play
        for result, play in plays.items()
        if result.counts[side] == literal.counts[side]
        and (hits := _hit_points(position, result, side)) > hit
    }
    least = [play for hits, play in near.items() if not any(other < hits for other in near)]
    if len(least) > 1:
        raise ambiguous_route(str(written))
    if not least:
        fallback = IllegalError("illegal_play", f"{written} is not a legal play with these dice.")
        raise _why_illegal(position, side, dice, written) or fallback
    return least[0]


def _hit_points(before: Position, after: Position, side: Side) -> frozenset[int]:
    enemy = side.opponent
    return frozenset(before.checkers(enemy).keys() - after.checkers(enemy).keys())


def _why_illegal(position: Position, side: Side, dice: Throw, play: Play) -> BarpointError | None:
    """Make the steps on a board, in whatever order works, and report what stops the rest."""
    points = position.variant.points
    turn = Turn.begin(position, side, dice)
    waiting = sorted(play.steps, key=lambda step: -distance_from_off(step.origin, points))
    while waiting:
        refusals = []
        for step in waiting:
            try:
                turn = turn.move(step.origin, step.target)
            except BarpointError as error:
                refusals.append(error)
            else:
                waiting.remove(step)
                break
        else:
            return refusals[0]
    return None if turn.is_complete else turn.tree.why_not_stop(turn.node)
