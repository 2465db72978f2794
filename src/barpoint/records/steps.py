"""A game as a person steps through it: a roll and its play are one step."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.records.entries import Moment, Setup
from barpoint.records.game_record import GameRecord
from barpoint.records.scorer import joined
from barpoint.rules.actions import Roll
from barpoint.rules.play import Play


def steps(game: GameRecord) -> Iterator[Moment]:
    """The moments of a game, less each roll that is played: its play has its marks and comment."""
    roll: Moment | None = None
    for step in game.walk():
        if roll and isinstance(step.action, Play | Setup) and step.before.dice:
            comment = joined(roll.comment, step.comment)
            yield step._replace(marks=roll.marks + step.marks, comment=comment)
            roll = None
            continue
        if roll:
            yield roll
        roll = step if isinstance(step.action, Roll) else None
        if roll is None:
            yield step
    if roll:
        yield roll
