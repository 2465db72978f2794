"""Writes a record as JSON, one entry a line."""

from __future__ import annotations

import json
from typing import Any

from barpoint.records.entries import Entry, Setup
from barpoint.records.game_record import GameRecord
from barpoint.records.model import Record
from barpoint.records.native.schema import ENTRY_NAMES, FORMAT, VERSION
from barpoint.rules import actions as act
from barpoint.rules.codec import write_play, write_rules
from barpoint.rules.cube import Cube
from barpoint.rules.errors import InvalidError
from barpoint.rules.game import Game
from barpoint.rules.ids.text_form import write_text_form
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.terms import Rules
from barpoint.rules.variant import about
from barpoint.rules.variants import VARIANTS

Json = dict[str, Any]


def write_json(record: Record) -> str:
    heading = {
        "format": FORMAT,
        "version": VERSION,
        "players": record.players,
        "event": record.event,
        "round": record.round,
        "site": record.site,
        "date": record.date.isoformat() if record.date else None,
        "comment": record.comment,
        "tags": dict(record.tags),
        "rules": _rules(record.rules),
        "extras": dict(record.extras),
    }
    games = [_game(game) for game in record.games]
    return _object(heading, "games", games, indent="", end="\n")


def _object(fields: Json, name: str, items: list[str], indent: str, end: str = "") -> str:
    """An object with a field a line, whose last field lists items that are text already."""
    lines = [f"{indent} {_dump(key)}: {_dump(value)},\n" for key, value in fields.items()]
    pieces = ["{\n", *lines, f'{indent} "{name}": [']
    for index, item in enumerate(items):
        pieces += ("," if index else "", f"\n{indent}  ", item)
    # Joined once, since one emoji makes each copy of the whole take four bytes a character.
    return "".join([*pieces, f"\n{indent} ]\n{indent}}}{end}"])


def _dump(value: object) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False)
    except ValueError:
        raise InvalidError("format_cannot_hold.value", format="JSON") from None


def _rules(rules: Rules) -> Json:
    variant = rules.variant
    if VARIANTS.get(variant.name) != variant:
        raise InvalidError("format_cannot_hold.house_rule", format="JSON", **about(variant))
    return write_rules(rules)


def _game(game: GameRecord) -> str:
    fields = {
        "start": _start(game.start),
        "score": game.score,
        "winner": game.winner,
        "points": game.points,
        "ending": game.ending,
        "marks": game.marks,
        "comment": game.comment,
    }
    return _object(fields, "entries", [_dump(_entry(entry)) for entry in game.entries], "  ")


def _start(game: Game) -> Json:
    offer, result = game.resignation, game.result
    rare = {
        "bonus": game.bonus,
        "resignation": offer and (offer.side, offer.multiple),
        "result": result and (result.winner, result.multiple, result.cube, result.ending),
    }
    return {
        "position": write_text_form(game.position, Side.WHITE),
        "turn": game.turn,
        "dice": game.dice,
        "cube": _cube(game.cube),
        "score": game.score,
        "crawford": game.crawford,
        "first_turn": game.first_turn,
    } | _those_set(rare)


def _cube(cube: Cube) -> Json:
    return {"value": cube.value, "owner": cube.owner} | _those_set({"offer": cube.offer})


def _entry(entry: Entry) -> Json:
    fields: Json = {"side": entry.side, "action": ENTRY_NAMES[type(entry.action)]}
    match entry.action:
        case act.Roll() as roll:
            fields["dice"] = roll.dice
        case Play() as play:
            fields["steps"] = write_play(play, in_words=True)
        case act.ChooseDouble(die):
            fields["die"] = die
        case act.Resign(_, multiple):
            fields["multiple"] = multiple
        case Setup(position, turn, cube):
            board = write_text_form(position, Side.WHITE)
            fields |= {"position": board, "turn": turn, "cube": _cube(cube)}
    return fields | _those_set({"marks": entry.marks, "comment": entry.comment})


def _those_set(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}
