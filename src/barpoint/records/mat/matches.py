"""Tells where one match of a .mat file ends and the next begins."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from barpoint.records.mat.layout import Layout, WrittenGame
from barpoint.records.mat.tags import RATING, TAG


@dataclass
class WrittenMatch:
    layout: Layout
    length: int | None
    heading: list[str]  # tags and comments
    games: list[WrittenGame]

    @property
    def tags(self) -> list[tuple[str, str]]:
        return [(found[1], found[2]) for found in map(TAG.fullmatch, self.heading) if found]

    @property
    def comments(self) -> list[str]:
        return [line for line in self.heading if line and not TAG.fullmatch(line)]


def matches_in(layout: Layout) -> Iterator[WrittenMatch]:
    first = layout.games[0]
    match = WrittenMatch(layout, _length(first, None), layout.heading, [first])
    for previous, game in pairwise(layout.games):
        if _begins_match(game, previous, match.length):
            heading = _take_heading(previous)
            yield match
            match = WrittenMatch(layout, _length(game, match.length), heading, [])
        match.games.append(game)
    yield match


def _length(game: WrittenGame, earlier: int | None) -> int | None:
    if game.length is not None:
        return game.length
    return 0 if game.is_gam else earlier


def _begins_match(game: WrittenGame, previous: WrittenGame, length: int | None) -> bool:
    """Games saved one by one repeat the heading, so that alone does not begin a match."""
    is_others = bool(game.names and previous.names) and _players(game) != _players(previous)
    if game.length is not None:
        is_afresh = game.number == 1 and (game.score == (0, 0) or not previous.has_result)
        is_back = sum(game.score or ()) < sum(previous.score or ())
        return is_afresh or is_back or is_others or game.length != length
    if game.number != 1 and not game.is_gam:
        return False
    return is_others or bool(length and game.score == (0, 0) and previous.has_result)


def _players(game: WrittenGame) -> set[str]:
    return {RATING.sub("", name).strip() for name in game.names or ()}


def _take_heading(last: WrittenGame) -> list[str]:
    """The next match's tags have been taken for comments at the end of this game."""
    items, start = last.items, len(last.items)
    for index in reversed(range(len(items))):
        if items[index][2] != ";":
            break
        if TAG.fullmatch(items[index][3]):
            start = index
    heading = [text for *_, text in items[start:]]
    del items[start:]
    return heading
