"""Two copies of one match: whether they are, and the one record that holds the most of both."""

from __future__ import annotations

import hashlib
from dataclasses import replace
from itertools import islice

from barpoint.records.fingerprint import TELLING, Event, events, first_mover
from barpoint.records.game_record import GameRecord
from barpoint.records.model import UNNAMED, Record

_DIGITS = 4  # for each event of an opening
_NO_NAMES = {*UNNAMED, "Player", "Player 1", "Player 2"}


def opening(record: Record) -> str:
    """A short key. For two copies of a match, however early one stops, one begins the other."""
    first = islice(events(record.games), TELLING)
    digests = (hashlib.sha256(event.text.encode()).hexdigest()[:_DIGITS] for event in first)
    return f"{record.rules.variant.name} {record.rules.length} {''.join(digests)}"


def is_telling(opening: str) -> bool:
    """Whether the match is long enough to be known without its players."""
    return len(opening.rpartition(" ")[2]) == TELLING * _DIGITS


def may_be_copies(one_opening: str, other_opening: str) -> bool:
    return one_opening.startswith(other_opening) or other_opening.startswith(one_opening)


def are_copies(one: Record, other: Record) -> bool:
    """Whether they tell one match, though one may stop before the other."""
    if one.position or other.position or not may_be_copies(opening(one), opening(other)):
        return False
    shared = 0
    for mine, theirs in zip(events(one.games), events(other.games), strict=False):
        if mine.text != theirs.text:
            return False
        shared += 1
    if shared >= TELLING:
        return True
    starts = {(r.games[0].start.position, *sorted(r.games[0].score)) for r in (one, other)}
    dates = {one.date, other.date} - {None}
    return one.players == _players_as_in(one, other) and len(starts) == 1 and len(dates) < 2


def is_beginning_of(part: Record, whole: Record) -> bool:
    return are_copies(part, whole) and sum(1 for _ in events(part.games)) <= sum(
        1 for _ in events(whole.games)
    )


def merged(kept: Record, new: Record, *, new_words_win: bool) -> Record:
    """The moves of the longer copy, with the headings and comments of both."""
    kept_events, new_events = list(events(kept.games)), list(events(new.games))
    # Only a copy's own rolls fit the proof of the dice in its extras.
    says_more = new_words_win or bool(new.position or (new.extras and not kept.extras))
    if (len(new_events), says_more) > (len(kept_events), False):
        base, other, pairs = new, kept, zip(new_events, kept_events, strict=False)
    else:
        base, other, pairs = kept, new, zip(kept_events, new_events, strict=False)
    first, second = (new, kept) if new_words_win else (kept, new)
    white, black = map(_fuller_name, _players_as_in(base, first), _players_as_in(base, second))
    return Record(
        _with_comments(base, other, list(pairs)),
        (white, black),
        event=_fuller(first.event, second.event),
        round=_fuller(first.round, second.round),
        site=_fuller(first.site, second.site),
        date=first.date or second.date,
        comment=_fuller(first.comment, second.comment),
        tags=_tags_as_in(base, second) | _tags_as_in(base, first),
        extras={**other.extras, **base.extras},
    )


def _fuller(first: str, second: str) -> str:
    return second if second.startswith(first) else first


def _fuller_name(first: str, second: str) -> str:
    if second in _NO_NAMES:
        return first
    return second if first in _NO_NAMES else _fuller(first, second)


def _players_as_in(base: Record, copy: Record) -> tuple[str, str]:
    """Copies differ over who is in which column."""
    return (
        copy.players if first_mover(copy.games) is first_mover(base.games) else copy.players[::-1]
    )


def _tags_as_in(base: Record, copy: Record) -> dict[str, str]:
    if first_mover(copy.games) is first_mover(base.games):
        return dict(copy.tags)
    other = {"Player 1": "Player 2", "Player 2": "Player 1"}
    return {other.get(name[:8], name[:8]) + name[8:]: value for name, value in copy.tags.items()}


def _with_comments(
    base: Record, other: Record, pairs: list[tuple[Event, Event]]
) -> tuple[GameRecord, ...]:
    """A turn or a game without a comment takes the other copy's."""
    entries = [list(game.entries) for game in base.games]
    for mine, theirs in pairs:
        turn = mine.entries
        if turn and not _comment(base, mine) and (comment := _comment(other, theirs)):
            entries[mine.game][turn[-1]] = entries[mine.game][turn[-1]]._replace(comment=comment)
    comments = {index: game.comment for index, game in enumerate(other.games)}
    return tuple(
        replace(
            game, entries=tuple(entries[index]), comment=game.comment or comments.get(index, "")
        )
        for index, game in enumerate(base.games)
    )


def _comment(record: Record, event: Event) -> str:
    entries = record.games[event.game].entries
    return "\n".join(filter(None, (entries[index].comment for index in event.entries)))
