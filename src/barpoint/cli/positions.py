"""Answering for one `ID [DICE]`, or for a stream of them on standard input."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace
from io import BufferedReader
from typing import Any, cast

import typer

from barpoint import BarpointError, Game, IllegalError, InvalidError, Variant
from barpoint.variants import find_variant

MAX_LINE_BYTES = 4096
# The depth at which threads share lines. Less is mostly Python, and more fills them by itself.
SHARED_PLIES = 2
_CHUNK_BYTES = 1 << 14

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
    pool: Executor | None = None,
) -> None:
    """Print `answer` as JSON, or through `show` for a person.

    `-` answers every input line, and the threads of `pool` share the lines that are waiting.
    """
    variant = find_variant(variant_name) if variant_name else None
    if text == "-":
        _answer_stream(dice, variant, answer, pool)
        return
    game = read_game(text, dice, variant)
    if as_json:
        print(json.dumps(answer(game)))
    else:
        show(game, answer(game))


def _answer_stream(
    dice: str | None,
    variant: Variant | None,
    answer: Callable[[Game], Answer],
    pool: Executor | None,
) -> None:
    def reply_to(line: str) -> Answer:
        found = _TRAILING_DICE.fullmatch(line)
        text, thrown = (found["id"], found["dice"]) if found else (line, dice)
        try:
            return answer(read_game(text, thrown, variant))
        except BarpointError as error:
            return {"error": error.message}

    first_failure = None
    for lines in _waiting_lines():
        with closing(_replies(reply_to, list(lines.values()), pool)) as replies:
            for number, reply in zip(lines, replies, strict=True):
                if "error" in reply:
                    first_failure = first_failure or f"line {number}: {reply['error']}"
                typer.echo(json.dumps(reply))
    if first_failure:
        raise InvalidError("bad_line", f"standard input, {first_failure}")


def _replies(
    reply_to: Callable[[str], Answer], lines: list[str], pool: Executor | None
) -> Generator[Answer, None, None]:
    # The first goes alone, since it may be the one that loads the engine.
    yield from map(reply_to, lines[:1])
    yield from (pool.map if pool else map)(reply_to, lines[1:])


def _waiting_lines() -> Iterator[dict[int, str]]:
    """Each time, the lines that have come so far, by number. Blank ones are left out."""
    source, unfinished, count = cast(BufferedReader, sys.stdin.buffer), b"", 0
    while chunk := source.read1(_CHUNK_BYTES) or (unfinished and b"\n"):
        # The start of an overlong line is enough to refuse it.
        *lines, unfinished = (line[:MAX_LINE_BYTES] for line in (unfinished + chunk).split(b"\n"))
        texts = (" ".join(line.decode("utf-8-sig", errors="replace").split()) for line in lines)
        yield {number: text for number, text in enumerate(texts, count + 1) if text}
        count += len(lines)
