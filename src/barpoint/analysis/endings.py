"""Games that stop before their end: which were resigned, and which were forfeited.

Most formats show either only as a result that comes early, so the points have to tell them apart.
"""

from __future__ import annotations

import math

from barpoint.records import GameRecord, Record
from barpoint.rules.actions import Resign, ResignAction
from barpoint.rules.game import Game
from barpoint.rules.phase import Phase
from barpoint.rules.places import OFF
from barpoint.rules.result import Ending, has_contact, most_to_lose

_GAMMON = 2


def unwritten_resignation(record: Record, game: GameRecord, end: Game) -> Resign | None:
    """What the loser must have offered in the state `end`, if that was a decision at all."""
    award = _award(game, end)
    if award is None or _is_walkover(record, game, end, award):
        return None
    is_live = end.phase in (Phase.ROLL, Phase.MOVE, Phase.CHOOSE)
    return award if is_live and award.multiple <= len(end.variant.scoring.names) else None


def is_abandoned(record: Record, game: GameRecord) -> bool:
    """Whether the game was forfeited, or awarded as servers do when a player's time runs out."""
    if game.ending is not Ending.RESIGNED:
        return game.ending is Ending.FORFEITED
    end = game.end
    award = _award(game, end)
    return award is not None and _is_walkover(record, game, end, award)


def _award(game: GameRecord, end: Game) -> Resign | None:
    if game.ending is not Ending.RESIGNED or game.winner is None or not game.points:
        return None
    if game.entries and isinstance(game.entries[-1].action, ResignAction):
        return None
    multiple = math.ceil(game.points / end.cube.value)  # points are often capped at the match's
    return Resign(game.winner.opponent, multiple)


def _is_walkover(record: Record, game: GameRecord, end: Game, award: Resign) -> bool:
    """Nobody resigns more than can be lost, or a gammon with the game still to be played."""
    if award.multiple < _GAMMON:
        return False
    position, winner = end.position, award.side.opponent
    most_off = 0 if award.multiple == _GAMMON else end.variant.checkers // 2
    is_early = has_contact(position) and position.count(winner, OFF) <= most_off
    is_too_much = award.multiple > most_to_lose(position, award.side)
    if not end.rules.length:
        return is_too_much or (is_early and (award.multiple > _GAMMON or game is record.games[-1]))
    # Some programs write any last game as worth the match's whole length, however it ended.
    beyond_the_match = (game.points or 0) - (end.rules.length - end.score[winner])
    return (is_early and beyond_the_match >= 0) or (is_too_much and beyond_the_match == 0)
