from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from barpoint import BarpointError
from barpoint.cli import options
from barpoint.cli.thinking import search_threads

Files = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="Match files, or folders to search for them."),
]
Html = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Write a report: NAME.html, or a folder for one a match."),
]
Csv = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write every decision to one CSV file.")
]
Errors = Annotated[bool, typer.Option("--errors", help="List every error, not only the blunders.")]
Overwrite = Annotated[
    bool, typer.Option("--force", "--overwrite", "-f", help="Replace reports that exist.")
]


def command(
    files: Files,
    plies: options.Plies = 2,
    threads: options.Threads = None,
    as_json: options.Json = False,
    errors: Errors = False,
    html: Html = None,
    csv: Csv = None,
    overwrite: Overwrite = False,
) -> None:
    """Review matches: ratings, luck, and the reason for each mistake."""
    from barpoint.analysis.batch import match_files, review_files
    from barpoint.cli.match_files import read_file
    from barpoint.cli.reviews import Printer, Reports

    count, failures = sum(1 for _ in match_files(files)), 0
    with (
        Reports(html, csv, count=count, overwrite=overwrite) as reports,
        search_threads(threads) as executor,
        Printer(count, as_json=as_json, every_error=errors) as printer,
        closing(
            review_files(
                match_files(files),
                read_file,
                plies=plies,
                executor=executor,
                advance=printer.advance,
            )
        ) as results,
    ):
        for file, result in results:
            printer.show(file, result)
            problem = result if isinstance(result, BarpointError) else reports.add(file, result)
            if problem:
                printer.complain(problem)
                failures += 1
    if failures:
        raise typer.Exit(1)
