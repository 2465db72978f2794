"""Reads a .mat file: its headings, and its games in the variant that fits them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest

from barpoint.records.entries import joined
from barpoint.records.errors import kept_aside, located
from barpoint.records.headings import read_date, read_variant
from barpoint.records.limits import MAX_BAD_PLAYS, Usage
from barpoint.records.mat.games import GameReader
from barpoint.records.mat.layout import Layout, WrittenGame
from barpoint.records.mat.matches import WrittenMatch, matches_in
from barpoint.records.mat.tags import PAST_CRAWFORD, RATING, plain_name, read_tags
from barpoint.records.match_builder import MatchBuilder, rules_as_written
from barpoint.records.model import Record
from barpoint.rules.errors import BarpointError, InvalidError
from barpoint.rules.terms import Rules
from barpoint.rules.variants.western import HYPERGAMMON, LONGGAMMON, NACKGAMMON

Comments = dict[int, dict[int, str]]  # by game from 1, then by entry from 1

_OUR_COMMENT = re.compile(r"Comment ([0-9]{1,5})\.([0-9]{1,6})")
_PLAYER_TAG = re.compile(r"(?<=^Player )[12]\b")


def read_mat(text: str) -> Iterator[Record | BarpointError]:
    layout, usage = Layout(text), Usage()
    if not layout.games:
        raise InvalidError("no_games", line=layout.last_line)
    for match in matches_in(layout):
        try:
            yield _read_match(match, usage)
        except BarpointError as error:
            yield kept_aside(error)


def _read_match(match: WrittenMatch, usage: Usage) -> Record:
    for game in match.games:
        if game.error:
            raise game.error
    if match.length is None:
        raise InvalidError("no_length", line=match.games[0].line)
    tags = read_tags(match.tags)
    _line_up(match.games)
    variation = _take(tags, "Variation")
    try:
        rules = _rules(tags, variation, match.length)
    except BarpointError as error:
        raise located(error, line=match.games[0].line) from None
    is_past_crawford = _is_past_crawford(tags) or _begins_past_crawford(match)
    reading = _Reading(match, _take_comments(tags), usage, rules, is_past_crawford)
    tags.pop(PAST_CRAWFORD[0], None)
    games = reading.best(may_guess=not variation).finish()
    players = _take_players(tags, match.games[0])
    date = read_date(tags.get("EventDate", ""))
    if date:
        del tags["EventDate"]
    return Record(
        games,
        players,
        event=_take(tags, "Event"),
        round=_take(tags, "Round"),
        site=_take(tags, "Site"),
        date=date,
        comment=joined("\n".join(match.comments), _take(tags, "Comment")),
        tags=tags,
    )


def _take(tags: dict[str, str], name: str) -> str:
    """Remove a tag, however it is capitalised, and give its value."""
    return next((tags.pop(key) for key in list(tags) if key.lower() == name.lower()), "")


def _rules(tags: dict[str, str], variation: str, length: int) -> Rules:
    limit = _take(tags, "CubeLimit")
    is_off = _take(tags, "Crawford").lower() == "off" and not _is_past_crawford(tags)
    return rules_as_written(
        read_variant(variation),
        length,
        crawford=not is_off,
        jacoby=_take(tags, "Jacoby").lower() == "on",
        beavers=_take(tags, "Beaver").lower() == "on",
        cube_limit=int(limit) if re.fullmatch("[0-9]{1,6}", limit) else 0,
    )


def _is_past_crawford(tags: dict[str, str]) -> bool:
    return tags.get(PAST_CRAWFORD[0]) == PAST_CRAWFORD[1]


def _begins_past_crawford(match: WrittenMatch) -> bool:
    """A file that begins at match point, with a game in which the cube is used."""
    first, length = match.games[0], match.length or 0
    doubles = any(word.startswith("double") for _, _, word, _ in first.items)
    return doubles and length - 1 in (first.score or ()) and length > 1


def _take_comments(tags: dict[str, str]) -> Comments:
    comments: Comments = defaultdict(dict)
    for name in list(tags):
        if found := _OUR_COMMENT.fullmatch(name):
            comments[int(found[1])][int(found[2])] = tags.pop(name)
    return comments


def _take_players(tags: dict[str, str], first: WrittenGame) -> tuple[str, str]:
    """The score line says who is in which column, and a tag may hold more of the name."""
    written = first.names or ("", "")
    left, right = (RATING.sub("", name).strip() for name in written)
    tagged = _take(tags, "Player 1"), _take(tags, "Player 2")
    plain = tuple(plain_name(name) for name in tagged)
    if left != right and plain == (right, left):
        swapped = {_PLAYER_TAG.sub(lambda n: str(3 - int(n[0])), k): v for k, v in tags.items()}
        tags.clear()
        tags.update(swapped)
        return tagged[1], tagged[0]
    return tagged if plain == (left, right) else (left or "White", right or "Black")


def _line_up(games: list[WrittenGame]) -> None:
    """Keep each player in one column throughout."""
    first = games[0]
    for game in games[1:]:
        if game.score and game.names and game.names != first.names == game.names[::-1]:
            game.score, game.indented = game.score[::-1], set()
            game.items = [
                (line, None if side is None else side.opponent, word, rest)
                for line, side, word, rest in game.items
            ]


@dataclass
class _Reading:
    match: WrittenMatch
    comments: Comments
    usage: Usage
    rules: Rules
    is_past_crawford: bool

    def best(self, *, may_guess: bool) -> MatchBuilder:
        """Some servers do not name the variant, which then shows as plays that cannot be made."""
        try:
            match_builder = self._under(self.rules, MAX_BAD_PLAYS)
        except BarpointError as error:
            guess = may_guess and error.code == "too_many_bad_plays"
            if guess and (other := self._in_other_variant(MAX_BAD_PLAYS)):
                return other
            raise
        if may_guess and match_builder.bad_plays >= max(len(match_builder.games), 2):
            return self._in_other_variant(match_builder.bad_plays) or match_builder
        return match_builder

    def _in_other_variant(self, bad_plays: int) -> MatchBuilder | None:
        for variant in (NACKGAMMON, HYPERGAMMON, LONGGAMMON):
            with suppress(BarpointError):
                return self._under(replace(self.rules, variant=variant), bad_plays // 4)
        return None

    def _under(self, rules: Rules, most_bad_plays: int) -> MatchBuilder:
        match_builder, games = MatchBuilder(rules, self.usage, most_bad_plays), self.match.games
        crawford = False if self.is_past_crawford else None
        for number, (game, following) in enumerate(zip_longest(games, games[1:]), 1):
            reader = GameReader(
                match_builder, self.match.layout, game, following, crawford=crawford
            )
            reader.read(self.comments.get(number, {}))
        return match_builder
