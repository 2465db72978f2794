"""Answering for one `ID [DICE]`, or for a stream of them on standard input."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import typer

from barpoint import BarpointError, Game, IllegalError, InvalidError, Variant
from barpoint.variants import find_variant

MAX_LINE_BYTES = 4096

Answer = dict[str, Any]

_TRAILING_DICE = re.compile(r"(?P<id>\S.*?)\s+(?P<dice>[0-9](?:[-, ]?[0-9]){0,3})")


def read_game(text: str, dice: str | None, variant: Variant | None) -> Game:
    """The game that an ID describes, with `dice` in place of its own."""
    game = Game.from_id(text, variant)
    if game.result:
        raise IllegalError("game_over", "The game is over in this position.")
    if dice is None:
        return game
    cube = replace(game.cube, offer=None)
    return replace(game, dice=game.variant.dice.parse(dice), cube=cube, resignation=None)


def answer_each(
    text: str,
    dice: str | None,
    variant_name: str | None,
    *,
    as_json: bool,
    answer: Callable[[Game], Answer],
    show: Callable[[Game, Answer], None],
) -> None:
    """Print `answer` as JSON, or through `show` for a person. `-` answers every input line."""
    variant = find_variant(variant_name) if variant_name else None
    if text == "-":
        _answer_stream(dice, variant, answer)
        return
    game = read_game(text, dice, variant)
    if as_json:
        print(json.dumps(answer(game)))
    else:
        show(game, answer(game))


def _answer_stream(
    dice: str | None, variant: Variant | None, answer: Callable[[Game], Answer]
) -> None:
    first_failure = None
    for number, line in enumerate(_input_lines(), start=1):
        if not line:
            continue
        found = _TRAILING_DICE.fullmatch(line)
        text, thrown = (found["id"], found["dice"]) if found else (line, dice)
        try:
            reply = answer(read_game(text, thrown, variant))
        except BarpointError as error:
            reply = {"error": error.message}
            first_failure = first_failure or f"line {number}: {error.message}"
        typer.echo(json.dumps(reply))
    if first_failure:
        raise InvalidError("bad_line", f"standard input, {first_failure}")


def _input_lines() -> Iterator[str]:
    while chunk := sys.stdin.buffer.readline(MAX_LINE_BYTES):
        line = chunk
        while len(chunk) == MAX_LINE_BYTES and not chunk.endswith(b"\n"):
            chunk = sys.stdin.buffer.readline(MAX_LINE_BYTES)  # the start is enough to refuse it
        yield " ".join(line.decode("utf-8-sig", errors="replace").split())
