"""A variant's rules as the kernel's record of flags, read from its fields."""

import functools

from barpoint.kernel.arrays import Record, new_record
from barpoint.kernel.general import flags
from barpoint.rules.dice import Dice, Throw, each_die_once
from barpoint.rules.variant import (
    CONTRARY,
    DIAGONAL,
    EASTERN,
    ONE_POINT,
    SHARED,
    WESTERN,
    Contact,
    Variant,
    take_turns,
)
from barpoint.rules.variants import ancestors, long_nardy, tavli
from barpoint.rules.variants.acey_deucey import ACEY_DEUCEY

MOST_CHECKERS = 15
FEW_CHECKERS = 3

_TRACKS = {
    CONTRARY.facing: flags.CONTRARY,
    DIAGONAL.facing: flags.DIAGONAL,
    SHARED.facing: flags.SHARED,
}
_CONTACTS = {Contact.HIT: flags.HIT, Contact.PIN: flags.PIN, Contact.BLOCK: flags.BLOCK}
_DICE = Dice(), Dice(moves=each_die_once), Dice(count=3, moves=each_die_once)
_SCORINGS = {  # with the most that a win is worth
    WESTERN.multiple: (flags.WESTERN, 3),
    EASTERN.multiple: (flags.EASTERN, 2),
    ONE_POINT.multiple: (flags.ONE_POINT, 1),
    ancestors.NARD.scoring.multiple: (flags.STRAGGLER, 2),
    ACEY_DEUCEY.scoring.multiple: (flags.CHECKERS_LEFT, MOST_CHECKERS),
}
_RESTRICTIONS = {
    ancestors.GATE: flags.GATE,
    long_nardy.HEAD_RULE: flags.HEAD_RULE,
    long_nardy.SIX_BLOCK: flags.SIX_BLOCK,
    tavli.FIRST_RUNNER: flags.FIRST_RUNNER,
    tavli.OPEN_STARTING_QUARTER: flags.OPEN_STARTING_QUARTER,
    tavli.UNBLOCKING: flags.UNBLOCKING,
    tavli.NO_HIT_AND_RUN: flags.NO_HIT_AND_RUN,
}
_TWO_FROM_HEAD = (6, 6), (4, 4), (3, 3)


def has_flags(variant: Variant) -> bool:
    """Whether the game is made only of parts that the kernel knows."""
    ends_by_mother = variant.early_end is tavli.PLAKOTO.early_end
    return (
        variant.track.facing in _TRACKS
        and variant.home == 6
        and variant.checkers <= MOST_CHECKERS
        and variant.dice in _DICE
        and variant.scoring.multiple in _SCORINGS
        and all(rule in _RESTRICTIONS for rule in variant.restrictions)
        and variant.next_turn in (take_turns, ACEY_DEUCEY.next_turn)
        and (variant.early_end is None or (ends_by_mother and multiples(variant) > 1))
    )


def multiples(variant: Variant) -> int:
    """The most that a win is worth, in a game whose scoring the kernel knows."""
    return _SCORINGS[variant.scoring.multiple][1]


@functools.lru_cache(maxsize=8)
def throw_numbers(dice: Dice) -> dict[Throw, int]:
    return {throw: number for number, (throw, _) in enumerate(dice.throws)}


@functools.lru_cache(maxsize=64)
def flags_of(variant: Variant) -> Record:
    """The record of a game that `has_flags`."""
    rules, dice, numbers = new_record(flags.RULES), variant.dice, throw_numbers(variant.dice)
    rules["track"], rules["contact"] = _TRACKS[variant.track.facing], _CONTACTS[variant.contact]
    rules["checkers"], rules["mother"] = variant.checkers, variant.early_end is not None
    rules["restrictions"] = sum({_RESTRICTIONS[rule] for rule in variant.restrictions})
    rules["scoring"], rules["multiples"] = _SCORINGS[variant.scoring.multiple]
    for number, (throw, ways) in enumerate(dice.throws):
        moves = dice.moves(throw)
        rules["moves"][number, : len(moves)] = moves
        rules["chances"][number] = ways / len(dice.faces) ** dice.count
    rules["first_throws"] = sum(1 << numbers[throw] for throw in _TWO_FROM_HEAD if throw in numbers)
    rules["doubles"] = [numbers[(die,) * dice.count] for die in dice.faces]
    has_bonus = variant.next_turn is ACEY_DEUCEY.next_turn
    rules["bonus_throw"] = numbers.get((2, 1), flags.NO_THROW) if has_bonus else flags.NO_THROW
    return rules
