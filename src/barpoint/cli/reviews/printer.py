"""Reviews on the terminal as they finish, with a progress bar below them."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import fill, indent
from typing import Self

from rich.box import SIMPLE_HEAD
from rich.console import Console, RenderableType
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from rich.text import Text

from barpoint import BarpointError
from barpoint.analysis import Decision, Remark, Review
from barpoint.analysis.report import labels
from barpoint.cli.reviews.answer import answer
from barpoint.records.contents import Source

_STYLES = {"blunder": "bold red", "error": "yellow"}


class Printer:
    def __init__(self, files: int, *, as_json: bool, every_error: bool) -> None:
        self._as_json, self._every_error = as_json, every_error
        self._out, errors = Console(highlight=False), Console(stderr=True)
        self._progress = Progress(
            *Progress.get_default_columns(),
            *([MofNCompleteColumn()] if files > 1 else []),
            console=errors,
            transient=True,
            redirect_stdout=False,
            disable=not errors.is_terminal,
        )
        self._task = self._progress.add_task("Reviewing", total=files)

    def __enter__(self) -> Self:
        self._progress.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop()

    def advance(self, files: float) -> None:
        self._progress.advance(self._task, files)

    def show(self, source: Source, review: Review | BarpointError) -> None:
        with self._without_bar():
            if self._as_json:
                print(json.dumps(answer(source.file, review) | source.fields), flush=True)
            elif isinstance(review, Review):
                for part in self._for_people(str(source), review):
                    self._out.print(part)

    def complain(self, error: BarpointError) -> None:
        with self._without_bar():
            print(f"barpoint: {_plain(error.message)}", file=sys.stderr)

    def _stop(self) -> None:
        if not self._progress.disable:  # Rich writes a blank line even for a bar it never drew
            self._progress.stop()

    @contextmanager
    def _without_bar(self) -> Iterator[None]:
        self._stop()
        yield
        self._progress.start()

    def _for_people(self, file: str, review: Review) -> Iterator[RenderableType]:
        white, black = review.score
        yield Text(_plain(file), "bold")
        yield Text(f"{labels.contest(review)}, {white}-{black}; {labels.depths(review)}")
        names = labels.names(review)
        columns = (Column(Text(_plain(name)), justify="right") for name in names)
        table = Table("", *columns, box=SIMPLE_HEAD)
        for row in labels.figures(review):
            table.add_row(*row)
        yield table
        for note in review.notes:
            yield Text(f"{_plain(note.text)}\n")
        if [decision.remark for decision in review.decisions] == [Remark.UNPLAYED]:
            (problem,) = review.decisions
            yield Text(f"Best in this position: {labels.with_roll(problem, problem.best)}\n")
        for decision in review.decisions:
            if decision.is_error if self._every_error else decision.is_blunder:
                yield _heading(names[decision.player], decision, review)
                yield Text(indent(fill(decision.explanation, min(self._out.width, 100) - 2), "  "))
                yield Text(f"  {decision.state.id}\n", "dim")


def _heading(name: str, decision: Decision, review: Review) -> Text:
    severity = labels.severity(decision)
    return Text.assemble(
        (f"{severity.title()} {decision.loss:.3f}", _STYLES[severity]),
        f"  game {decision.game}, {_plain(name)}  ",
        (labels.what_was_done(decision), "bold"),
        "  best ",
        (decision.best, "green"),
        (f"  ({labels.depth(decision)})" if labels.is_rechecked(decision, review) else "", "dim"),
    )


def _plain(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)
