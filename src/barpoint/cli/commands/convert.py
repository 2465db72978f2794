from __future__ import annotations

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from barpoint import Game, InvalidError, Roll
from barpoint.cli import options
from barpoint.rules.errors import excerpt

if TYPE_CHECKING:
    from barpoint.records import Record
    from barpoint.records.contents import Part

_POSITION_FORMATS: dict[str, Callable[[Game], str]] = {
    "svg": lambda game: game.svg(),
    "id": lambda game: game.id,
    "posid": lambda game: game.position_id,
    "xgid": lambda game: game.xgid,
}


def command(
    source: Annotated[
        str, typer.Argument(metavar="IN", help="A match file, an ID, or '-' for standard input.")
    ],
    target: Annotated[
        str,
        typer.Argument(
            metavar="OUT",
            help="A match: .mat, .txt, .sgf, .json. A position: .svg, .id, .posid, .xgid. "
            "'-' is standard output.",
        ),
    ],
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="The format, in place of the extension.")
    ] = None,
    game: Annotated[
        int | None, typer.Option(min=1, help="Take one position from this game of the match.")
    ] = None,
    turn: Annotated[
        int | None, typer.Option(min=1, help="Take the position at this roll of that game.")
    ] = None,
    part: options.Part = None,
    encoding: options.Encoding = None,
    force: Annotated[
        bool, typer.Option("--force", "--overwrite", "-f", help="Replace OUT if it exists.")
    ] = False,
) -> None:
    """Save a match or a position in another format."""
    from barpoint.cli.match_files import one_of
    from barpoint.records import files, write
    from barpoint.records.position_text import position_record

    wanted = (to or Path(target).suffix).lower().removeprefix(".")
    if wanted not in (known := [*files.FORMATS, *_POSITION_FORMATS]):
        raise InvalidError(
            "unknown_extension.convert", text=excerpt(target), known=", ".join(known)
        )
    record = one_of(_read(source, encoding), part)
    if game or turn:
        record = position_record(_position(record, game, turn))
    if wanted in _POSITION_FORMATS:
        text = _POSITION_FORMATS[wanted](record.position or _position(record, None, None)) + "\n"
    else:
        text = write(record, format=wanted)
    if target == "-":
        sys.stdout.buffer.write(text.encode(errors="replace"))
    elif not force and os.path.lexists(target):
        raise InvalidError("file_exists.force", path=str(target))
    else:
        files.save(Path(target), text, overwrite=force)


def _read(source: str, encoding: str | None) -> tuple[Part, ...]:
    from barpoint.cli.match_files import read_file
    from barpoint.records.position_text import read_positions

    pasted = () if os.path.lexists(source) else tuple(read_positions(source))
    return pasted or read_file(source, encoding)


def _position(record: Record, game: int | None, turn: int | None) -> Game:
    """The position at a roll, counted as `show` counts turns; by default the last game's end."""
    count = len(record.games)
    if game and game > count:
        raise InvalidError("no_such_game.last", game=game, count=count)
    chosen = record.games[(game or count) - 1]
    if turn is None:
        return chosen.end
    rolls = [s.after for s in chosen.walk() if isinstance(s.action, Roll) and s.after.dice]
    if turn > len(rolls):
        raise InvalidError("no_such_turn", turn=turn, count=len(rolls))
    return rolls[turn - 1]
