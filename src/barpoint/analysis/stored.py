"""The stored form of a decision: plain data with a version."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from barpoint.analysis.model import (
    Choice,
    CubeEquities,
    CubeError,
    Decision,
    Kind,
    Reason,
    Remark,
    Reply,
    Theme,
)
from barpoint.engine import Chances
from barpoint.rules.actions import Resign
from barpoint.rules.codec import read_play, read_rules, write_play, write_rules
from barpoint.rules.cube import Cube, Offer
from barpoint.rules.errors import BarpointError, InvalidError
from barpoint.rules.game import Game
from barpoint.rules.ids.text_form import write_text_form
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.variant import Next

VERSION = 1

Data = Mapping[str, Any]

_AS_THEY_ARE = (
    *("game", "entry", "played", "equity", "loss"),
    *("counted", "win_chance", "stake", "luck"),
)


@contextmanager
def reading(data: Data) -> Iterator[None]:
    """Refuse data from a later release, and turn damage into one sentence."""
    try:
        if data["version"] > VERSION:
            message = "This review was stored by a later release of Barpoint: upgrade to open it."
            raise InvalidError("review_version", message, version=data["version"])
        yield
    except BarpointError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise InvalidError("review_damaged", "This is not a stored review.") from error


def write_decision(decision: Decision) -> dict[str, Any]:
    return {
        "version": VERSION,
        **{name: getattr(decision, name) for name in _AS_THEY_ARE},
        "player": int(decision.player),
        "kind": decision.kind.value,
        "theme": decision.theme.value,
        "state": _write_state(decision.state),
        "play": decision.play and write_play(decision.play),
        "choices": [_write_choice(choice) for choice in decision.choices],
        "remark": decision.remark and decision.remark.value,
        "cube": decision.cube and list(decision.cube),
        "cube_error": decision.cube_error and decision.cube_error.value,
        "reasons": [write_reason(reason) for reason in decision.reasons],
        "replies": [[list(reply.dice), *reply[1:]] for reply in decision.replies],
    }


def read_decision(data: Data) -> Decision:
    with reading(data):
        return Decision(
            **{name: data[name] for name in _AS_THEY_ARE},
            player=Side(data["player"]),
            kind=Kind(data["kind"]),
            theme=Theme(data["theme"]),
            state=_read_state(data["state"]),
            play=_read_play(data["play"]),
            choices=tuple(map(_read_choice, data["choices"])),
            remark=data["remark"] and Remark(data["remark"]),
            cube=data["cube"] and CubeEquities(*data["cube"]),
            cube_error=data["cube_error"] and CubeError(data["cube_error"]),
            reasons=tuple(Reason(**reason) for reason in data["reasons"]),
            replies=tuple(Reply(tuple(dice), *rest) for dice, *rest in data["replies"]),
        )


def write_reason(reason: Reason) -> dict[str, Any]:
    return {"code": reason.code, "facts": dict(reason.facts), "text": reason.text}


def _write_state(game: Game) -> dict[str, Any]:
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


def _read_state(data: Data) -> Game:
    (value, owner, offer), resigned = data["cube"], data["resignation"]
    return Game(
        Game.from_id(data["position"]).position,
        _read_side(data["turn"]),
        tuple(data["dice"]),
        rules=read_rules(data["rules"]),
        cube=Cube(value, _read_side(owner), offer and Offer(offer)),
        score=(data["score"][0], data["score"][1]),
        crawford=data["crawford"],
        resignation=resigned and Resign(Side(resigned[0]), resigned[1]),
        first_turn=data["first_turn"],
        bonus=data["bonus"] and Next(data["bonus"]),
    )


def _write_side(side: Side | None) -> int | None:
    return None if side is None else int(side)


def _read_side(number: int | None) -> Side | None:
    return None if number is None else Side(number)


def _read_play(steps: list[list[Any]] | None) -> Play | None:
    return None if steps is None else read_play(steps)


def _write_choice(choice: Choice) -> dict[str, Any]:
    return {
        "text": choice.text,
        "equity": choice.equity,
        "plies": choice.plies,
        "chances": choice.chances and asdict(choice.chances),
        "play": choice.play and write_play(choice.play),
    }


def _read_choice(data: Data) -> Choice:
    chances = data["chances"] and Chances(**data["chances"])
    return Choice(data["text"], data["equity"], data["plies"], chances, _read_play(data["play"]))
