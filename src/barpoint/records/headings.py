"""Dates and variants, as match files write them."""

from __future__ import annotations

import datetime
import re

from barpoint.rules.errors import InvalidError, excerpt
from barpoint.rules.variant import Variant
from barpoint.rules.variants.western import BACKGAMMON, HYPERGAMMON, LONGGAMMON, NACKGAMMON

_DATE = re.compile(r"\s*([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})\s*")
_VARIANTS = {
    "": BACKGAMMON,
    "standard": BACKGAMMON,
    "standardbackgammon": BACKGAMMON,
    "backgammon": BACKGAMMON,
    "nackgammon": NACKGAMMON,
    "hypergammon": HYPERGAMMON,
    "hypergammon3": HYPERGAMMON,
    "longgammon": LONGGAMMON,
}


def read_date(text: str) -> datetime.date | None:
    """A date with its year first. Any other order is ambiguous, and is kept as a tag instead."""
    found = _DATE.fullmatch(text)
    try:
        return datetime.date(*map(int, found.groups())) if found else None
    except ValueError:
        return None


def read_variant(name: str) -> Variant:
    variant = _VARIANTS.get(re.sub(r"[\W_]", "", name.lower()))
    if variant is None:
        raise InvalidError("unknown_variant.named", text=excerpt(name))
    return variant
