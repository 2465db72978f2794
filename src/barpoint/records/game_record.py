"""One game as it was recorded."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field

from barpoint.records.entries import Entry, Mark, Moment, Setup, joined, moment
from barpoint.rules.actions import Roll
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.result import Ending


@dataclass(frozen=True, slots=True)
class GameRecord:
    """One game. `score`, `winner` and `points` are as written, even where they are absurd."""

    start: Game
    entries: tuple[Entry, ...] = field(default=(), repr=False)
    _: KW_ONLY
    score: tuple[int, int] = (0, 0)  # before the game
    winner: Side | None = None
    points: int | None = None
    ending: Ending | None = None  # None while unfinished; a draw has an ending and no winner
    marks: tuple[Mark, ...] = ()
    comment: str = ""

    def walk(self) -> Iterator[Moment]:
        """Each entry with the game before and after it, on the board that the players had."""
        game = self.start
        for entry in self.entries:
            step = moment(game, entry)
            yield step
            game = step.after

    @property
    def end(self) -> Game:
        """The game after its last entry."""
        game = self.start
        for step in self.walk():
            game = step.after
        return game


def walk_by_turn(game: GameRecord) -> Iterator[Moment]:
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
