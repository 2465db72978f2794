"""Adding up a player's reviews."""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from barpoint import Side
from barpoint.analysis import Theme
from barpoint.server.schemas.game import Refusal
from barpoint.server.schemas.progress import NameView, ProgressView, RatedMatch
from barpoint.server.services import Services
from barpoint.server.study.backlog import Backlogs
from barpoint.server.study.figures import Figures, Heading, SummaryView, TallyView
from barpoint.server.study.practice import stock_by_theme
from barpoint.server.study.shelf import Shelf
from barpoint.store.names import are_namesakes, name_key
from barpoint.store.players import Player
from barpoint.store.reviews import ReviewRow, Source

_RECENT = 5


class _Kept(NamedTuple):
    source: Source
    figures: Figures

    @property
    def date(self) -> datetime.date:
        return self.figures.heading.date or datetime.date.fromtimestamp(self.source.created)


class _Played(NamedTuple):
    kept: _Kept
    side: Side

    @property
    def heading(self) -> Heading:
        return self.kept.figures.heading

    @property
    def summary(self) -> SummaryView:
        return self.kept.figures.sides[self.side]


def progress_view(server: Services, player: Player, variant: str | None) -> ProgressView:
    shelf, backlogs = server.part(Shelf), server.part(Backlogs)
    # Read first, so that a review that ends meanwhile is waited for once more, and not missed.
    under_way = backlogs.reviewing(player)
    failure = backlogs.failure(player)
    own_names = shelf.names.keys(player.id)
    reviewed, unreviewed = shelf.survey(player)
    kept = _each_match_once(reviewed)
    headings = [figures.heading for _, figures in kept]
    unseated = [heading for heading in headings if heading.seat is None]
    every = list(_own_sides(kept, own_names))
    variants = [name for name, _ in Counter(each.heading.variant for each in every).most_common()]
    variant = variant if variant in variants else next(iter(variants), None)
    played = [each for each in every if each.heading.variant == variant]
    summaries = [each.summary for each in played]
    themes = _themes(summaries)
    costly = [theme for theme in themes if themes[theme].errors]
    return ProgressView(
        variant=variant,
        variants=variants,
        matches=list(_rated(played)),
        total=TallyView.sum(each.total for each in summaries),
        checker=TallyView.sum(each.checker for each in summaries),
        cube=TallyView.sum(each.cube for each in summaries),
        themes=themes,
        weakest=max(costly, key=lambda theme: themes[theme].loss, default=None),
        puzzles=stock_by_theme(shelf.puzzles.of_player(player.id)),
        names=_names([each for each in unseated if not are_namesakes(each.players)], own_names),
        namesakes=[each.match_id for each in unseated if are_namesakes(each.players)],
        tutored=sum(heading.tutor for heading in headings),
        unreviewed=[match for match in unreviewed if match not in under_way],
        reviewing=len(under_way),
        failure=Refusal.of(failure) if failure and unreviewed else None,
    )


def _each_match_once(reviewed: Sequence[tuple[Source, ReviewRow]]) -> list[_Kept]:
    """By date. A match that was played here and then imported as well counts as played."""
    played_here = {row.fingerprint for source, row in reviewed if not source.is_imported}
    kept = [
        _Kept(source, Figures.model_validate(row.figures))
        for source, row in reviewed
        if not (source.is_imported and row.fingerprint in played_here)
    ]
    return sorted(kept, key=lambda each: (each.date, each.source.created))


def _own_sides(kept: Sequence[_Kept], own_names: Collection[str]) -> Iterator[_Played]:
    for each in kept:
        heading = each.figures.heading
        for side in heading.sides_of(own_names):
            if each.figures.sides[side].total.counted and not heading.tutor:
                yield _Played(each, side)


def _rated(played: Sequence[_Played]) -> Iterator[RatedMatch]:
    for end, match in enumerate(played, start=1):
        recent = TallyView.sum(each.summary.total for each in played[max(end - _RECENT, 0) : end])
        heading = match.heading
        yield RatedMatch(
            match_id=heading.match_id,
            date=match.kept.date,
            is_dated=heading.date is not None,
            began=match.kept.source.began,
            opponent=heading.players[match.side.opponent],
            length=heading.length,
            total=match.summary.total,
            recent_pr=recent.pr or 0.0,
        )


def _themes(summaries: Sequence[SummaryView]) -> dict[Theme, TallyView]:
    tallies = {
        theme: TallyView.sum(each.themes[theme] for each in summaries if theme in each.themes)
        for theme in Theme
    }
    return {theme: tally for theme, tally in tallies.items() if tally.counted}


def _names(headings: Sequence[Heading], own_names: Collection[str]) -> list[NameView]:
    """The commonest first. A claimed name is listed even when its matches are gone."""
    written = [name for heading in headings for name in heading.players]
    spellings = {key: key for key in own_names} | {name_key(name): name for name in written}
    counts = Counter(map(name_key, written))
    return [
        NameView(name=spellings[key], matches=counts[key], is_mine=key in own_names)
        for key in sorted(spellings, key=lambda key: (-counts[key], key))
    ]
