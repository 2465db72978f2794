"""Reads a .mat file: its headings, and its games in the variant that fits them."""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from barpoint.records.faults import MAX_BAD_PLAYS, fault, located
from barpoint.records.headings import read_date, read_variant
from barpoint.records.mat.games import GameReader
from barpoint.records.mat.layout import GAME, LENGTH, Layout, WrittenGame
from barpoint.records.mat.tags import RATING, plain_name, read_tags
from barpoint.records.model import Record
from barpoint.records.scorer import joined
from barpoint.records.sheet import Sheet, rules_as_written
from barpoint.rules.errors import BarpointError
from barpoint.rules.terms import Rules
from barpoint.rules.variants.western import HYPERGAMMON, LONGGAMMON, NACKGAMMON

Comments = dict[int, dict[int, str]]  # by game from 1, then by entry from 1

FIRST_LINE = rf'(?i:{LENGTH.pattern}|{GAME.pattern})|^; \[[\w ]{{1,60}} "'

_OUR_COMMENT = re.compile(r"Comment ([0-9]{1,5})\.([0-9]{1,6})")
_PLAYER_TAG = re.compile(r"(?<=^Player )[12]\b")


def read_mat(text: str) -> Record:
    layout = Layout(text)
    if not layout.games:
        raise fault("no_games", "The file ends before its first game.", line=layout.last_line)
    if layout.length is None:
        message = "The length of the match is missing above this line, as in '7 point match'."
        raise fault("no_length", message, line=layout.games[0].line)
    tags = read_tags(layout.tags)
    _line_up(layout)
    variation = _take(tags, "Variation")
    try:
        rules = _rules(tags, variation, layout.length)
    except BarpointError as error:
        raise located(error, line=layout.games[0].line) from None
    comments = _take_comments(tags)
    games = _best_reading(layout, rules, comments, may_guess=not variation).finish()
    players = _take_players(tags, layout.games[0])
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
        comment=joined("\n".join(layout.comments), _take(tags, "Comment")),
        tags=tags,
    )


def _take(tags: dict[str, str], name: str) -> str:
    """Remove a tag, however it is capitalised, and give its value."""
    return next((tags.pop(key) for key in list(tags) if key.lower() == name.lower()), "")


def _rules(tags: dict[str, str], variation: str, length: int) -> Rules:
    limit = _take(tags, "CubeLimit")
    return rules_as_written(
        read_variant(variation),
        length,
        crawford=_take(tags, "Crawford").lower() != "off",
        jacoby=_take(tags, "Jacoby").lower() == "on",
        beavers=_take(tags, "Beaver").lower() == "on",
        cube_limit=int(limit) if re.fullmatch("[0-9]{1,6}", limit) else 0,
    )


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


def _line_up(layout: Layout) -> None:
    """Keep each player in one column throughout, and refuse a second match in the file."""
    first = layout.games[0]
    for previous, game in zip(layout.games, layout.games[1:], strict=False):
        restarts = game.number == 1 and game.score == (0, 0)
        if restarts and layout.length and previous.has_result:
            message = "A second match begins here: save each match in a file of its own."
            raise fault("second_match", message, line=game.line)
        if game.score and game.names and game.names != first.names == game.names[::-1]:
            game.score = game.score[::-1]
            game.items = [
                (line, None if side is None else side.opponent, word, rest)
                for line, side, word, rest in game.items
            ]


def _best_reading(layout: Layout, rules: Rules, comments: Comments, *, may_guess: bool) -> Sheet:
    """Some servers do not name the variant, which then shows as plays that cannot be made."""
    try:
        sheet = _read_games(layout, rules, comments)
    except BarpointError as error:
        guess = may_guess and error.code == "too_many_bad_plays"
        if guess and (other := _other_variant(layout, rules, comments, MAX_BAD_PLAYS)):
            return other
        raise
    if may_guess and sheet.bad_plays >= max(len(sheet.games), 2):
        return _other_variant(layout, rules, comments, sheet.bad_plays) or sheet
    return sheet


def _other_variant(layout: Layout, rules: Rules, comments: Comments, bad: int) -> Sheet | None:
    for variant in (NACKGAMMON, HYPERGAMMON, LONGGAMMON):
        with suppress(BarpointError):
            return _read_games(layout, replace(rules, variant=variant), comments, bad // 4)
    return None


def _read_games(
    layout: Layout, rules: Rules, comments: Comments, most_bad_plays: int = MAX_BAD_PLAYS
) -> Sheet:
    sheet = Sheet(rules, most_bad_plays)
    for number, (game, following) in enumerate(zip_longest(layout.games, layout.games[1:]), 1):
        GameReader(sheet, layout, game, following).read(comments.get(number, {}))
    return sheet
