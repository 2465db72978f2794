"""A game boiled down to what .mat and SGF files can hold."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from barpoint.records.entries import BAD_PLAYS, Mark, Moment, Setup, joined
from barpoint.records.game_record import GameRecord
from barpoint.records.model import Record
from barpoint.records.numbering import moves_of
from barpoint.rules import actions as act
from barpoint.rules.cube import Offer
from barpoint.rules.dice import Throw
from barpoint.rules.errors import InvalidError
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position
from barpoint.rules.variant import about
from barpoint.rules.variants.western import BACKGAMMON, HYPERGAMMON, NACKGAMMON


class Kind(Enum):
    PLAY = auto()
    BAD_PLAY = auto()  # written as the roll and the board after it, which any reader follows
    ROLL = auto()  # with no play
    OFFER = auto()
    TAKE = auto()
    DROP = auto()
    SET_UP = auto()


class Line(NamedTuple):
    kind: Kind
    side: Side
    after: Game
    dice: Throw = ()
    play: Play = Play()
    comment: str = ""

    @property
    def moves(self) -> list[tuple[int, int]]:
        return moves_of(self.play)


class Export(NamedTuple):
    start: Game  # after any tied opening rolls
    lines: list[Line]
    comment: str


_CUBE_KINDS: dict[type, Kind] = {
    act.Double: Kind.OFFER,
    act.Beaver: Kind.OFFER,
    act.Raccoon: Kind.OFFER,
    act.Take: Kind.TAKE,
    act.Drop: Kind.DROP,
}


def check_exportable(record: Record, format_name: str) -> None:
    variant = record.rules.variant
    if variant not in (BACKGAMMON, NACKGAMMON, HYPERGAMMON):
        raise InvalidError("format_cannot_hold.variant", format=format_name, **about(variant))
    if record.games[0].start.cube.offer in (Offer.BEAVER, Offer.RACCOON):
        raise InvalidError("format_cannot_hold.beaver", format=format_name)


def export(game: GameRecord) -> Export:
    start, comment = game.start, game.comment
    lines = _opening_lines(start)
    for step in game.walk():
        if isinstance(step.action, act.Roll) and step.after.turn is None:
            start = step.after
        elif line := _line(step):
            if step.before.dice and lines and lines[-1].kind is Kind.ROLL:
                line = line._replace(comment=lines.pop().comment)  # the play joins its roll
            lines.append(line)
        if lines:
            lines[-1] = lines[-1]._replace(comment=joined(lines[-1].comment, step.comment))
        else:
            comment = joined(comment, step.comment)
    return Export(start, lines, comment)


def _opening_lines(start: Game) -> list[Line]:
    """What it takes to get from the opening position to a start that was set up."""
    side, lines = start.turn, []
    if side is None:
        return []
    if not start.first_turn or start.position != Position.start(start.variant):
        lines.append(Line(Kind.SET_UP, side, replace(start, dice=())))
    if start.dice:
        lines.append(Line(Kind.ROLL, side, start, start.dice))
    elif start.cube.offer:
        lines.append(Line(Kind.OFFER, side, start))
    return lines


def _line(step: Moment) -> Line | None:
    action, before, after = step.action, step.before, step.after
    if isinstance(action, Setup) and not before.dice:
        return Line(Kind.SET_UP, action.turn, after)
    side = before.turn if isinstance(action, Setup) else step.side
    if side is None:
        return None
    if isinstance(action, act.Roll):
        return Line(Kind.ROLL, side, after, after.dice)
    if isinstance(action, Play) and BAD_PLAYS.isdisjoint(step.marks):
        kind = Kind.ROLL if Mark.UNRECORDED_PLAY in step.marks else Kind.PLAY
        return Line(kind, side, after, before.dice, action)
    if isinstance(action, Play | Setup):
        return Line(Kind.BAD_PLAY, side, after, before.dice)
    answers_nothing = not before.cube.offer and not isinstance(action, act.Double)
    kind_of_cube = None if answers_nothing else _CUBE_KINDS.get(type(action))
    return Line(kind_of_cube, side, after) if kind_of_cube else None
