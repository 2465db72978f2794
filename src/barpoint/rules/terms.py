"""What two players agree on before they start."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal

from barpoint.rules.errors import InvalidError
from barpoint.rules.variant import Variant
from barpoint.rules.variants.western import BACKGAMMON

MAX_CUBE = 4096
MAX_LENGTH = 99


def is_cube_value(value: int) -> bool:
    return 1 <= value <= MAX_CUBE and value.bit_count() == 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A match to `length` points, or a money session if that is 0."""

    variant: Variant = BACKGAMMON
    length: int = 0
    crawford: bool = True
    cube_limit: int = MAX_CUBE  # 1 plays without the cube
    stake: Decimal | int = 1
    jacoby: bool = False
    beavers: bool = False
    raccoons: bool = False
    automatic_doubles: int = 0  # the most in one game

    def __post_init__(self) -> None:
        if not 0 <= self.length <= MAX_LENGTH:
            raise InvalidError("match_length", limit=MAX_LENGTH, length=self.length)
        if not is_cube_value(self.cube_limit):
            raise InvalidError("cube_limit", limit=MAX_CUBE)
        if not Decimal(self.stake).is_finite() or self.stake < 0:
            raise InvalidError("stake")
        if self.automatic_doubles < 0:
            raise InvalidError("automatic_doubles")
        if self.length and (self.jacoby or self.beavers or self.automatic_doubles):
            raise InvalidError("money_option")
        if self.raccoons and not self.beavers:
            raise InvalidError("raccoons_need_beavers")

    @property
    def has_cube(self) -> bool:
        return self.variant.cube and self.cube_limit > 1
