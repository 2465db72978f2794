"""What the stored forms of reviews and decisions are made of: plain data with a version."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from barpoint.rules import actions as act
from barpoint.rules.codec import read_rules, write_action, write_rules
from barpoint.rules.cube import Cube, Offer
from barpoint.rules.errors import BarpointError, InvalidError
from barpoint.rules.game import Game
from barpoint.rules.ids.text_form import write_text_form
from barpoint.rules.places import Side
from barpoint.rules.variant import Next

VERSION = 2

Data = Mapping[str, Any]

_ACTIONS_OF_VERSION_1: Mapping[str, act.Action | None] = {
    "no double": act.Roll(),
    "double": act.Double(),
    "take": act.Take(),
    "pass": act.Drop(),
    "beaver": act.Beaver(),
    "raccoon": act.Raccoon(),
    "accept": act.AcceptResignation(),
    "play on": act.RejectResignation(),
    "resign": None,  # it did not say for how much
    **{f"{die}-{die}": act.ChooseDouble(die) for die in range(1, 7)},
}


@contextmanager
def reading(data: Data) -> Iterator[None]:
    """Refuse data from a later release, and turn damage into one sentence."""
    try:
        if data["version"] > VERSION:
            raise InvalidError("review_version", version=data["version"])
        yield
    except BarpointError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise InvalidError("review_damaged") from error


def choices_of(decision: Data) -> Iterator[Data]:
    """In today's form. In version 1 only its words said what a choice was."""
    for choice in decision["choices"]:
        if decision["version"] == 1:
            action = _ACTIONS_OF_VERSION_1[choice["text"]] if choice["play"] is None else None
            if action == act.RejectResignation() and not decision["state"]["resignation"]:
                action = None
            is_played = choice["text"] == decision["played"] and decision["remark"] != "unplayed"
            added = {"action": action and write_action(action), "is_played": is_played}
            choice = {**choice, **added, "depth": None}
        yield choice


def write_state(game: Game) -> dict[str, Any]:
    cube, resignation = game.cube, game.resignation
    return {
        "position": write_text_form(game.position, Side.BLACK),
        "turn": _write_side(game.turn),
        "dice": list(game.dice),
        "rules": write_rules(game.rules),
        "cube": [cube.value, _write_side(cube.owner), cube.offer and cube.offer.value],
        "score": list(game.score),
        "crawford": game.crawford,
        "resignation": resignation and [int(resignation.side), resignation.multiple],
        "first_turn": game.first_turn,
        "bonus": game.bonus and game.bonus.value,
    }


def read_state(data: Data) -> Game:
    (value, owner, offer), resigned = data["cube"], data["resignation"]
    return Game(
        Game.from_id(data["position"]).position,
        _read_side(data["turn"]),
        tuple(data["dice"]),
        rules=read_rules(data["rules"]),
        cube=Cube(value, _read_side(owner), offer and Offer(offer)),
        score=(data["score"][0], data["score"][1]),
        crawford=data["crawford"],
        resignation=resigned and act.Resign(Side(resigned[0]), resigned[1]),
        first_turn=data["first_turn"],
        bonus=data["bonus"] and Next(data["bonus"]),
    )


def _write_side(side: Side | None) -> int | None:
    return None if side is None else int(side)


def _read_side(number: int | None) -> Side | None:
    return None if number is None else Side(number)
