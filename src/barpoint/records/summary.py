"""The figures by which a game is known: its turns, its doubles and its last position."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from barpoint.records.entries import BAD_PLAYS, Mark
from barpoint.records.game_record import GameRecord
from barpoint.records.model import UNNAMED, Record
from barpoint.rules.actions import Beaver, Double, Raccoon, Roll
from barpoint.rules.errors import BarpointError
from barpoint.rules.game import Game


def summarise(record: Record) -> dict[str, Any]:
    """What `barpoint show --json` prints."""
    position = record.position
    is_bare_id = position is not None and record.players == UNNAMED  # nobody's game
    return {
        "length": record.rules.length,
        "players": list(record.players),
        "variant": record.rules.variant.name,
        "event": record.event,
        "round": record.round,
        "site": record.site,
        "date": record.date.isoformat() if record.date else None,
        "score": list(record.score),
        "winner": record.winner,
        "games": [] if is_bare_id else [summarise_game(game) for game in record.games],
        "position": position and position_ids(position),
    }


def position_ids(game: Game) -> dict[str, str]:
    """Each ID that can hold this position, by name."""
    ids = {"id": game.id}
    for name in ("position_id", "match_id", "xgid"):
        with suppress(BarpointError):
            ids[name] = getattr(game, name)
    return ids


def summarise_game(game: GameRecord) -> dict[str, Any]:
    start, doubles, illegal = game.start, 0, []
    turns, last = (1, start) if start.dice else (0, None)
    marks = [{"mark": mark, "turn": None} for mark in game.marks]
    entry_marks: list[dict[str, Any]] = []
    for step in game.walk():
        if isinstance(step.action, Roll) and step.after.dice:
            turns, last = turns + 1, step.after
        doubles += isinstance(step.action, Double | Beaver | Raccoon)
        entry_marks += [{"mark": mark, "turn": turns} for mark in step.marks]
        if not BAD_PLAYS.isdisjoint(step.marks):
            illegal.append({"turn": turns})
    return {
        "turns": turns,
        "doubles": doubles,
        "winner": game.winner,
        "points": game.points,
        "last_position_id": last.position.id(last.turn) if last and last.turn is not None else None,
        "last_roll_unplayed": any(each["mark"] is Mark.UNPLAYED_ROLL for each in entry_marks),
        "illegal": illegal,
        "score": list(game.score),
        "marks": entry_marks + marks,
    }
