"""Reads a record from JSON, and makes sure that it can be walked."""

from __future__ import annotations

import re
from typing import cast

from pydantic import ValidationError

from barpoint.records.entries import Entry, Setup, moment
from barpoint.records.faults import MAX_ENTRIES, fault, too_many
from barpoint.records.model import GameRecord, Record
from barpoint.records.native import schema
from barpoint.records.native.names import NAMES
from barpoint.rules import actions as act
from barpoint.rules.cube import Cube
from barpoint.rules.errors import BarpointError, InvalidError, quoted
from barpoint.rules.game import Game
from barpoint.rules.ids.text_form import read_text_form
from barpoint.rules.places import Side
from barpoint.rules.play import Play, Step
from barpoint.rules.position import Position
from barpoint.rules.result import Result
from barpoint.rules.terms import Rules
from barpoint.rules.variants import find_variant

_KINDS = {name: kind for kind, name in NAMES.items()}


def read_json(text: str) -> Record:
    try:
        _check_version(schema.ENVELOPE.validate_json(text))
        written = schema.RECORD.validate_json(text)
    except ValidationError as error:
        raise _refusal(error) from None
    if sum(len(game["entries"]) for game in written["games"]) > MAX_ENTRIES:
        raise too_many("rolls, plays and cube actions", MAX_ENTRIES)
    rules = _rules(written["rules"])
    return Record(
        tuple(_game(game, rules, index) for index, game in enumerate(written["games"])),
        written["players"],
        event=written["event"],
        round=written["round"],
        site=written["site"],
        date=written["date"],
        comment=written["comment"],
        tags=written["tags"],
        extras=written["extras"],
    )


def _check_version(envelope: schema.Envelope) -> None:
    if envelope.get("format") != schema.FORMAT:
        raise fault("unknown_format", "This JSON is not a match that Barpoint saved.", line=1)
    if isinstance(version := envelope.get("version"), int) and version > schema.VERSION:
        message = f"This match is in version {version} of the format: it needs a later Barpoint."
        raise fault("newer_version", message, line=1)


def _refusal(error: ValidationError) -> InvalidError:
    first = error.errors(include_input=False, include_url=False)[0]
    if found := re.fullmatch(r"Invalid JSON: (.*) at line ([0-9]+) column [0-9]+", first["msg"]):
        message = f"This JSON is cut off or damaged: {found[1]}."
        return fault("json_syntax", message, line=int(found[2]))
    path = quoted(".".join(map(str, first["loc"])), limit=80)
    return fault("json_field", f"The field {path} is wrong. {first['msg']}.", field=path)


def _rules(written: schema.RulesJson) -> Rules:
    return Rules(
        variant=find_variant(written["variant"]),
        length=written["length"],
        crawford=written["crawford"],
        cube_limit=written["cube_limit"],
        stake=written["stake"],
        jacoby=written["jacoby"],
        beavers=written["beavers"],
        raccoons=written["raccoons"],
        automatic_doubles=written["automatic_doubles"],
    )


def _game(written: schema.GameJson, rules: Rules, index: int) -> GameRecord:
    entries: list[Entry] = []
    path = f"games.{index}.start"
    try:
        start = game = _start(written["start"], rules)
        for item in written["entries"]:
            path = f"games.{index}.entries.{len(entries)}"
            action = _action(item, game)
            entry = Entry(
                item["side"], action, tuple(item.get("marks", ())), item.get("comment", "")
            )
            game = moment(game, entry).after
            entries.append(entry)
    except KeyError as error:
        raise fault("json_field", f"The field '{path}' lacks {error}.", field=path) from None
    except BarpointError as error:
        message = f"The field '{path}' is wrong. {error.message}"
        raise fault("json_field", message, field=path) from None
    return GameRecord(
        start,
        tuple(entries),
        score=written["score"],
        winner=written["winner"],
        points=written["points"],
        ending=written["ending"],
        marks=tuple(written["marks"]),
        comment=written["comment"],
    )


def _start(written: schema.StartJson, rules: Rules) -> Game:
    return Game(
        _position(written["position"]),
        written["turn"],
        tuple(written["dice"]),
        rules=rules,
        cube=_cube(written["cube"]),
        score=written["score"],
        crawford=written["crawford"],
        first_turn=written["first_turn"],
        bonus=written.get("bonus"),
        resignation=act.Resign(*written["resignation"]) if "resignation" in written else None,
        result=Result(*written["result"]) if "result" in written else None,
    )


def _position(text: str) -> Position:
    name, _, board = text.partition("=")
    white, black = read_text_form(board)
    pinned = [(Side.WHITE, at) for at in white.pinned] + [(Side.BLACK, at) for at in black.pinned]
    return Position(white.checkers, black.checkers, variant=find_variant(name), pinned=pinned)


def _cube(written: schema.CubeJson) -> Cube:
    return Cube(written["value"], written["owner"], written.get("offer"))


def _action(item: schema.EntryJson, game: Game) -> act.Action | Setup:
    name, side = item["action"], item["side"]
    if name not in _KINDS:
        raise fault("unknown_entry", f"There is no action {quoted(name)}.")
    if name == "set_up":
        return Setup(_position(item["position"]), item["turn"], _cube(item["cube"]))
    if name == "roll":
        return _roll(item["dice"], side, game)
    if name == "end_session":
        return act.EndSession()
    if side is None:
        raise fault("no_side", "This action needs a side.")
    if name == "play":
        if side is not game.turn or not game.dice:
            raise fault("no_dice", "This side has no dice to play.")
        steps = (Step(*step[:3], "hit" in step, "pin" in step) for step in item["steps"])
        return Play(tuple(steps))
    if name == "choose_double":
        return act.ChooseDouble(item["die"])
    if name == "resign":
        return act.Resign(side, max(item["multiple"], 1))
    return act.Forfeit(side) if name == "forfeit" else cast("act.Action", _KINDS[name]())


def _roll(dice: list[int], side: Side | None, game: Game) -> act.Roll:
    if game.turn is None and len(dice) != 2:
        raise fault("opening_dice", "The opening roll is one die for each player.")
    if game.turn is not None and (side is None or not dice):
        raise fault("no_side", "This roll needs a side and dice.")
    for die in dice:
        game.variant.dice.check_face(die)
    return act.Roll(*dice)
