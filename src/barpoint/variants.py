"""The known games, and the parts from which a house rule or a new game is made."""

from barpoint.rules.dice import Dice
from barpoint.rules.variant import (
    Change,
    Contact,
    Next,
    Restriction,
    Scoring,
    Track,
    TurnEnd,
    Variant,
    Verdict,
    When,
)
from barpoint.rules.variants import VARIANTS, find_variant

__all__ = [
    "VARIANTS",
    "Change",
    "Contact",
    "Dice",
    "Next",
    "Restriction",
    "Scoring",
    "Track",
    "TurnEnd",
    "Variant",
    "Verdict",
    "When",
    "find_variant",
]
