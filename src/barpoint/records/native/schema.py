"""The shape of version 1. Fields that are not known here are passed over, so some may be added."""

from __future__ import annotations

import datetime
from decimal import Decimal
from typing import Annotated, Any, Literal, NotRequired, get_type_hints

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from barpoint.records.entries import Mark, Setup
from barpoint.rules.actions import ACTION_NAMES, NextGame
from barpoint.rules.cube import Offer
from barpoint.rules.places import Side
from barpoint.rules.result import Ending
from barpoint.rules.variant import Next

FORMAT = "barpoint-match"
VERSION = 1
# A file's games stand apart, so no action leads from one to the next.
ENTRY_NAMES: dict[type, str] = {**ACTION_NAMES, Setup: "set_up"}
del ENTRY_NAMES[NextGame]

Count = Annotated[int, Field(ge=0, le=10**13)]
Small = Annotated[int, Field(ge=-2, le=99)]
Dice = Annotated[list[Small], Field(max_length=8, fail_fast=True)]
Step = tuple[Small, Small, Small] | tuple[Small, Small, Small, Literal["hit", "pin"]]
Marks = Annotated[list[Mark], Field(max_length=len(Mark), fail_fast=True)]


class RulesJson(TypedDict):
    variant: str
    length: Count
    crawford: bool
    cube_limit: Count
    stake: Annotated[Decimal, Field(max_digits=40)]
    jacoby: bool
    beavers: bool
    raccoons: bool
    automatic_doubles: Count


class CubeJson(TypedDict):
    value: Count
    owner: Side | None
    offer: NotRequired[Offer]


class StartJson(TypedDict):
    position: Annotated[str, Field(max_length=500)]
    turn: Side | None
    dice: Dice
    cube: CubeJson
    score: tuple[Count, Count]
    crawford: bool
    first_turn: bool
    bonus: NotRequired[Next]
    resignation: NotRequired[tuple[Side, Small]]
    result: NotRequired[tuple[Side | None, Small, Count, Ending]]


class EntryJson(TypedDict):
    side: Side | None
    action: str
    dice: NotRequired[Dice]
    steps: NotRequired[Annotated[list[Step], Field(max_length=100, fail_fast=True)]]
    die: NotRequired[Small]
    multiple: NotRequired[Small]
    position: NotRequired[Annotated[str, Field(max_length=500)]]
    turn: NotRequired[Side]
    cube: NotRequired[CubeJson]
    marks: NotRequired[Marks]
    comment: NotRequired[str]


class GameJson(TypedDict):
    """And `entries`, a list of `EntryJson`."""

    start: StartJson
    score: tuple[Count, Count]
    winner: Side | None
    points: Count | None
    ending: Ending | None
    marks: Marks
    comment: str


class RecordJson(TypedDict):
    """And `games`, a list of `GameJson`."""

    format: str
    version: Literal[1]
    players: tuple[str, str]
    event: str
    round: str
    site: str
    date: datetime.date | None
    comment: str
    tags: dict[str, Any]  # of text, which is checked after: each wrong value would make an error
    rules: RulesJson
    extras: dict[str, Any]


def _by_field(shape: type) -> dict[str, TypeAdapter[Any]]:
    hints = get_type_hints(shape, include_extras=True)
    return {name: TypeAdapter(kind) for name, kind in hints.items()}


RECORD_FIELDS, GAME_FIELDS = _by_field(RecordJson), _by_field(GameJson)
ENTRY = TypeAdapter(EntryJson)
