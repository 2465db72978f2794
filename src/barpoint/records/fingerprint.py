"""What makes two records the same match.

Formats disagree on much: the spelling of names, which player is in which column, the route of a
checker, the points of a last game, opening ties, resignations and a last roll never played. So
only the boards that the turns made, the cube actions and the winners count.
"""

from __future__ import annotations

import datetime
import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from barpoint.records.game_record import GameRecord
from barpoint.rules.actions import Beaver, Double, Drop, Raccoon
from barpoint.rules.ids.text_form import write_text_form
from barpoint.rules.places import Side

# Fewer events than this can recur by chance, so the players, the day and the IDs count too.
TELLING = 8


class Event(NamedTuple):
    text: str
    game: int
    entries: range  # those since the event before


def fingerprint(
    games: Sequence[GameRecord], players: tuple[str, str], date: datetime.date | None
) -> str:
    texts = [event.text for event in events(games)]
    if len(texts) < TELLING:
        texts += [f"{game.start.id} {game.end.id}" for game in games]
        texts.append(repr((players, date)))
    rules = games[0].start.rules
    terms = f"{rules.variant.name} {rules.length}"
    return hashlib.sha256("\n".join([terms, *texts]).encode()).hexdigest()


def first_mover(games: Sequence[GameRecord]) -> Side:
    sides = (entry.side for game in games for entry in game.entries)
    return next((side for side in sides if side is not None), Side.WHITE)


def events(games: Sequence[GameRecord]) -> Iterator[Event]:
    """Told from the side of the match's first mover, so that the columns do not matter."""
    first = first_mover(games)
    for number, game in enumerate(games):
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
