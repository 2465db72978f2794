"""What makes two records the same match.

Formats disagree on much: the spelling of names, which player is in which column, the route of a
checker, the points of a last game, opening ties, resignations and a last roll never played. So
only the boards that the turns made, the cube actions and the winners count.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from barpoint.rules.actions import Beaver, Double, Drop, Raccoon
from barpoint.rules.ids.text_form import write_text_form
from barpoint.rules.places import Side

if TYPE_CHECKING:
    from barpoint.records.model import Record

# Fewer events than this can recur by chance, so the players, the day and the IDs count too.
TELLING = 8


class Event(NamedTuple):
    text: str
    game: int
    entries: range  # those since the event before


def fingerprint(record: Record) -> str:
    texts = [event.text for event in events(record)]
    if len(texts) < TELLING:
        texts += [f"{game.start.id} {game.end.id}" for game in record.games]
        texts.append(repr((record.players, record.date)))
    terms = f"{record.rules.variant.name} {record.rules.length}"
    return hashlib.sha256("\n".join([terms, *texts]).encode()).hexdigest()


def first_mover(record: Record) -> Side:
    sides = (entry.side for game in record.games for entry in game.entries)
    return next((side for side in sides if side is not None), Side.WHITE)


def events(record: Record) -> Iterator[Event]:
    """Told from the side of the match's first mover, so that the columns do not matter."""
    first = first_mover(record)
    for number, game in enumerate(record.games):
        since = 0
        for end, step in enumerate(game.walk(), start=1):
            if step.after.position != step.before.position:
                text = write_text_form(step.after.position, first)
            elif isinstance(step.action, Double | Beaver | Raccoon | Drop):
                text = f"{type(step.action).__name__} {step.side is first}"
            else:
                continue
            yield Event(text, number, range(since, end))
            since = end
        if game.winner is not None:
            yield Event(f"won {game.winner is first}", number, range(since, len(game.entries)))
