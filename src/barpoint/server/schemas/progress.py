"""A player's figures over all their reviewed matches."""

from __future__ import annotations

import datetime

from pydantic import Field

from barpoint.analysis import Theme
from barpoint.server.schemas.game import Refusal
from barpoint.server.schemas.practice import Stock
from barpoint.server.schemas.reviews import TallyView
from barpoint.tables.settings import Model, Strict

MAX_CLAIMED_NAME = 1000


class Claim(Strict):
    name: str = Field(min_length=1, max_length=MAX_CLAIMED_NAME)
    is_mine: bool


class NameView(Model):
    name: str
    matches: int
    is_mine: bool


class RatedMatch(Model):
    match_id: str
    date: datetime.date = Field(description="When it was played, or else imported.")
    is_dated: bool = Field(description="False if `date` is only that of its import.")
    began: float | None = Field(description="Seconds since 1970, for a match played here.")
    opponent: str
    length: int
    total: TallyView
    recent_pr: float = Field(description="Over this match and the four before it.")


class ProgressView(Model):
    variant: str | None = Field(description="The game that these figures are of.")
    variants: list[str] = Field(description="Those that have figures, the most played first.")
    matches: list[RatedMatch] = Field(description="The oldest first.")
    total: TallyView
    checker: TallyView
    cube: TallyView
    themes: dict[Theme, TallyView]
    weakest: Theme | None = Field(description="The kind of position that has cost the most.")
    puzzles: dict[Theme, Stock]
    names: list[NameView] = Field(description="In reviewed matches where only a name can tell.")
    namesakes: list[str] = Field(description="Matches left out, as both sides have one name.")
    tutored: int = Field(description="How many reviewed matches are left out for that reason.")
    unreviewed: list[str] = Field(
        description="The ids of finished matches with no review, and of any that outgrew theirs."
    )
    reviewing: int = Field(description="How many reviews are waiting or running.")
    failure: Refusal | None = Field(description="Why reviewing them all left a match out.")
