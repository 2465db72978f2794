"""The shape of version 1. Fields that are not known here are passed over, so some may be added."""

from __future__ import annotations

import datetime
from decimal import Decimal
from typing import Annotated, Literal, NotRequired

from pydantic import ConfigDict, Field, JsonValue, TypeAdapter, with_config
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from barpoint.records.entries import Mark
from barpoint.records.faults import MAX_ENTRIES, MAX_GAMES
from barpoint.rules.cube import Offer
from barpoint.rules.places import Side
from barpoint.rules.result import Ending
from barpoint.rules.variant import Next

FORMAT = "barpoint-match"
VERSION = 1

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
    start: StartJson
    score: tuple[Count, Count]
    winner: Side | None
    points: Count | None
    ending: Ending | None
    marks: Marks
    comment: str
    entries: Annotated[list[EntryJson], Field(max_length=MAX_ENTRIES, fail_fast=True)]


@with_config(ConfigDict(strict=True))
class RecordJson(TypedDict):
    format: str
    version: Literal[1]
    players: tuple[str, str]
    event: str
    round: str
    site: str
    date: datetime.date | None
    comment: str
    tags: dict[str, str]
    rules: RulesJson
    extras: dict[str, JsonValue]
    games: Annotated[list[GameJson], Field(max_length=MAX_GAMES, fail_fast=True)]


class Envelope(TypedDict, total=False):
    format: JsonValue
    version: JsonValue


RECORD = TypeAdapter(RecordJson)
ENVELOPE = TypeAdapter(Envelope)
