"""Bounds on a file's free text, which lists and reports repeat. Past them it is cut short."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from barpoint.records.game_record import GameRecord
from barpoint.records.limits import MAX_COMMENT
from barpoint.records.model import Record

MAX_NAME = 200  # characters, as are the others
MAX_HEADING = 2000
MAX_TAGS = 200


def shortened(record: Record) -> Record:
    white, black = record.players
    tags = islice(record.tags.items(), MAX_TAGS)
    return replace(
        record,
        games=tuple(map(_shortened_game, record.games)),
        players=(white[:MAX_NAME], black[:MAX_NAME]),
        event=record.event[:MAX_HEADING],
        round=record.round[:MAX_HEADING],
        site=record.site[:MAX_HEADING],
        comment=record.comment[:MAX_COMMENT],
        tags={name[:MAX_NAME]: value[:MAX_HEADING] for name, value in tags},
    )


def _shortened_game(game: GameRecord) -> GameRecord:
    if max([len(game.comment), *(len(entry.comment) for entry in game.entries)]) <= MAX_COMMENT:
        return game
    entries = (entry._replace(comment=entry.comment[:MAX_COMMENT]) for entry in game.entries)
    return replace(game, entries=tuple(entries), comment=game.comment[:MAX_COMMENT])
