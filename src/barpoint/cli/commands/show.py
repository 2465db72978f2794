from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from barpoint import BarpointError
from barpoint.cli import options

if TYPE_CHECKING:
    from barpoint.records import Record


def command(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...", help=".mat, .txt, SGF, .xg, .xgp or JSON. '-' is standard input."
        ),
    ],
    moves: Annotated[bool, typer.Option("--moves", help="List every move.")] = False,
    as_json: options.Json = False,
) -> None:
    """Show what a match file holds, and what is untidy in it."""
    from barpoint.cli.match_files import read_file

    failed, is_batch = False, len(files) > 1
    for file in files:
        try:
            record = read_file(file)
        except BarpointError as error:
            if not is_batch:
                raise
            failed = True
            print(f"barpoint: {' '.join(error.message.splitlines())}", file=sys.stderr)
            if as_json:
                print(json.dumps({"file": file, "error": error.message}))
        else:
            _show(record, file if is_batch else None, moves=moves, as_json=as_json)
    if failed:
        raise typer.Exit(1)


def _show(record: Record, file: str | None, *, moves: bool, as_json: bool) -> None:
    if as_json:
        from barpoint.records.summary import summarise

        print(json.dumps(({"file": file} if file else {}) | summarise(record)))
    else:
        from barpoint.cli.score_sheet import print_record

        print_record(record, file, moves=moves)
