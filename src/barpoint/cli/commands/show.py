from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated

import typer

from barpoint import BarpointError
from barpoint.cli import options

if TYPE_CHECKING:
    from barpoint.records import Record
    from barpoint.records.contents import Source


def command(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Matches or positions. '-' is standard input."),
    ],
    moves: Annotated[bool, typer.Option("--moves", help="List every move.")] = False,
    encoding: options.Encoding = None,
    as_json: options.Json = False,
) -> None:
    """Show what a match file holds, and what is untidy in it."""
    from barpoint.cli.match_files import read_file, tell
    from barpoint.records.contents import Source

    failed = False
    for file in files:
        parts = read_file(file, encoding)
        is_batch = len(files) > 1 or len(parts) > 1
        for number, part in enumerate(parts, start=1):
            source = Source(file, number, len(parts))
            if not isinstance(part, BarpointError):
                _show(part, source if is_batch else None, moves=moves, as_json=as_json)
                continue
            if not is_batch:
                raise part
            failed = True
            tell(part.message)
            if as_json:
                print(json.dumps(source.fields | {"error": part.message}))
    if failed:
        raise typer.Exit(1)


def _show(record: Record, source: Source | None, *, moves: bool, as_json: bool) -> None:
    if as_json:
        from barpoint.records.summary import summarise

        print(json.dumps((source.fields if source else {}) | summarise(record)))
    else:
        from barpoint.cli.score_sheet import print_record

        print_record(record, str(source) if source else None, moves=moves)
