"""What makes two records the same match.

Formats disagree on much: the spelling of names, which player is in which column, the route of a
checker, the points of a last game, opening ties, resignations and a last roll never played. So
only the boards that the turns made, the cube actions and the winners count.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from barpoint.rules.actions import Beaver, Double, Drop, Raccoon
from barpoint.rules.ids.text_form import write_text_form
from barpoint.rules.places import Side

if TYPE_CHECKING:
    from barpoint.records.model import GameRecord, Record

# Fewer events than this can recur by chance, so the players, the day and the IDs count too.
_TELLING = 8


def fingerprint(record: Record) -> str:
    sides = (entry.side for game in record.games for entry in game.entries)
    first = next((side for side in sides if side is not None), Side.WHITE)
    events = [event for game in record.games for event in _events(game, first)]
    if len(events) < _TELLING:
        events += [f"{game.start.id} {game.end.id}" for game in record.games]
        events.append(repr((record.players, record.date)))
    terms = f"{record.rules.variant.name} {record.rules.length}"
    return hashlib.sha256("\n".join([terms, *events]).encode()).hexdigest()


def _events(game: GameRecord, first: Side) -> Iterator[str]:
    """Told from the side of the match's first mover, so that the columns do not matter."""
    for step in game.walk():
        if step.after.position != step.before.position:
            yield write_text_form(step.after.position, first)
        elif isinstance(step.action, Double | Beaver | Raccoon | Drop):
            yield f"{type(step.action).__name__} {step.side is first}"
    if game.winner is not None:
        yield f"won {game.winner is first}"
