"""The checks that stand between any set-up of checkers and a `Position`."""

from __future__ import annotations

from collections.abc import Mapping

from barpoint.rules.errors import InvalidError
from barpoint.rules.movement import enemies_on, obstacle
from barpoint.rules.places import BAR, OFF, RESERVE, Side
from barpoint.rules.variant import Board, Contact, Variant


def count_checkers(checkers: Mapping[int, int], side: Side, variant: Variant) -> tuple[int, ...]:
    counts = [0] * (variant.points + 3)
    for place, count in checkers.items():
        if count < 0:
            raise InvalidError("negative_count", f"{side} cannot have {count} checkers anywhere.")
        if count:
            _check_place(place, variant)
            counts[place] = count
    total = sum(counts)
    if total > variant.checkers:
        message = f"{side} has {total} checkers, and {variant.title} has {variant.checkers} a side."
        raise InvalidError(
            "too_many_checkers", message, side=int(side), count=total, limit=variant.checkers
        )
    counts[OFF] += variant.checkers - total
    return tuple(counts)


def _check_place(place: int, variant: Variant) -> None:
    if not RESERVE <= place <= variant.points:
        message = f"There is no point {place}: they run from 1 to {variant.points}."
        raise InvalidError("no_such_point", message, point=place)
    if place == BAR and not variant.has_bar:
        raise InvalidError("no_bar", f"No checker can be on the bar in {variant.title}.")
    if place == RESERVE and not variant.has_reserve:
        raise InvalidError("no_reserve", f"No checker can be in reserve in {variant.title}.")


def check_position(position: Board) -> None:
    variant = position.variant
    if not any(position.checkers(side) for side in Side):
        raise InvalidError("empty_board", "There is no checker on the board.")
    for side, point in position.pinned:
        alone = point > 0 and position.count(side, point) == 1
        if not (variant.contact is Contact.PIN and alone and enemies_on(position, side, point)):
            message = f"{side} has no checker that can be pinned on the {point}-point."
            raise InvalidError("impossible_pin", message, point=point)
    for point in position.checkers(Side.WHITE):
        if point > 0 and enemies_on(position, Side.WHITE, point):
            holders = {(Side.WHITE, point), (Side.BLACK, variant.facing(point))}
            if len(holders & position.pinned) != 1:
                message = f"Both sides have checkers on White's {point}-point."
                raise InvalidError("shared_point", message, point=point)
    if all(_shut_out(position, side) for side in Side):
        message = "Both sides are on the bar against a closed board, which cannot happen."
        raise InvalidError("both_shut_out", message)


def _shut_out(position: Board, side: Side) -> bool:
    dice = position.variant.dice.faces
    return all(obstacle(position, side, BAR, die) == "blocked" for die in dice)
