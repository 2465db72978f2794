"""What is kept beside each review, for progress to add up. A field can be added, never removed."""

from __future__ import annotations

import datetime
from collections.abc import Collection, Iterable
from typing import Self

from pydantic import Field, computed_field

from barpoint import Side
from barpoint.analysis import CubeError, Review, Summary, Tally, Theme
from barpoint.records import Record
from barpoint.store.names import are_namesakes, name_key
from barpoint.store.reviews import Source
from barpoint.tables.settings import Model


class Heading(Model):
    """Which match a review is of."""

    match_id: str
    fingerprint: str
    is_imported: bool
    seat: Side | None = Field(
        description="The player's side, unless only names can tell or nothing can."
    )
    tutor: bool
    players: tuple[str, str]
    variant: str
    length: int
    date: datetime.date | None

    @classmethod
    def of(cls, source: Source, record: Record) -> Self:
        return cls(
            match_id=source.id,
            fingerprint=record.fingerprint,
            is_imported=source.is_imported,
            seat=source.seat,
            tutor=bool(record.extras.get("tutor")),
            players=record.players,
            variant=record.rules.variant.name,
            length=record.rules.length,
            date=record.date,
        )

    def sides_of(self, own_names: Collection[str]) -> list[Side]:
        if self.seat is not None:
            return [self.seat]
        if are_namesakes(self.players):
            return []
        return [side for side in Side if name_key(self.players[side]) in own_names]


class TallyView(Model):
    """Counted decisions and what they lost. `errors` includes the `blunders`."""

    counted: int
    loss: float
    errors: int
    blunders: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def pr(self) -> float | None:
        return Tally(self.counted, self.loss).pr

    @classmethod
    def sum(cls, tallies: Iterable[TallyView]) -> Self:
        every = list(tallies)
        return cls(**{name: sum(getattr(t, name) for t in every) for name in cls.model_fields})


class SummaryView(Model):
    """Resignations are in `total`, and in neither `checker` nor `cube`."""

    total: TallyView
    checker: TallyView
    cube: TallyView
    luck: float
    themes: dict[Theme, TallyView]
    cube_errors: dict[CubeError, int]

    @classmethod
    def of(cls, summary: Summary) -> Self:
        return cls.model_validate(summary, from_attributes=True)


class Figures(Model):
    version: int = 1
    heading: Heading
    sides: tuple[SummaryView, SummaryView]

    @classmethod
    def of(cls, heading: Heading, review: Review) -> Self:
        white, black = (SummaryView.of(review.summary(side)) for side in Side)
        return cls(heading=heading, sides=(white, black))
