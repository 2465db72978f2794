from __future__ import annotations

import random
from typing import Annotated

import typer

from barpoint import Match, Rules
from barpoint.cli import options
from barpoint.variants import find_variant


def command(
    length: Annotated[int, typer.Option(help="Points in the match; 0 is a money session.")] = 3,
    level: Annotated[
        str, typer.Option(metavar="NAME", help="beginner, casual, club, expert or master.")
    ] = "master",
    variant: options.VariantName = None,
    seed: Annotated[int | None, typer.Option(help="Repeat the same dice.")] = None,
) -> None:
    """Play a match against the computer in the terminal."""
    from barpoint.cli.terminal import TerminalMatch
    from barpoint.engine import find_level

    game = find_variant(variant or "backgammon")
    for_money = not length and game.cube
    rules = Rules(variant=game, length=length, jacoby=for_money, beavers=for_money)
    dice = random.SystemRandom() if seed is None else random.Random(seed)
    TerminalMatch(Match.start(rules), find_level(level), dice).run()
