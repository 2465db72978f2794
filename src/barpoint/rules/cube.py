"""The doubling cube, kept apart from the checkers."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from barpoint.rules.errors import InvalidError
from barpoint.rules.places import Side
from barpoint.rules.terms import MAX_CUBE, is_cube_value


class Offer(StrEnum):
    DOUBLE = "doubled"
    BEAVER = "beavered"
    RACCOON = "raccooned"


@dataclass(frozen=True, slots=True)
class Cube:
    """The stake so far. An `offer` of twice `value` may await its answer; no owner is centred."""

    value: int = 1
    owner: Side | None = None
    offer: Offer | None = None

    def __post_init__(self) -> None:
        if not is_cube_value(self.value):
            raise InvalidError("cube_value", limit=MAX_CUBE, value=self.value)
