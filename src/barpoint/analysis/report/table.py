"""A review as CSV, a row for each decision."""

from __future__ import annotations

import csv
import io

from barpoint.analysis.model import Decision
from barpoint.analysis.report import labels
from barpoint.analysis.result import Review

_COLUMNS = (
    *("file", "game", "player", "name", "kind", "theme", "id", "played", "best", "loss"),
    *("counted", "severity", "cube_error", "luck", "plies", "reasons", "depth"),
)
_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def csv_report(review: Review, *, file: str = "", header: bool = True) -> str:
    """Save it with `newline=""`, and as `utf-8-sig` if Excel is to show accented names."""
    text = io.StringIO()
    writer = csv.writer(text)
    if header:
        writer.writerow(_COLUMNS)
    names = labels.names(review)
    for decision in review.decisions:
        row = _row(file, names[decision.player], decision)
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


def _row(file: str, name: str, decision: Decision) -> tuple[object, ...]:
    return (
        *(file, decision.game, int(decision.player), name, decision.kind, decision.theme),
        decision.state.id,
        labels.what_was_done(decision),
        labels.with_roll(decision, decision.best),
        round(decision.loss, 4),
        int(decision.counted),
        labels.severity(decision),
        decision.cube_error,
        None if decision.luck is None else round(decision.luck, 4),
        decision.plies,
        decision.explanation,
        decision.depth,
    )


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    is_risky = cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r", "\n"))
    return f"'{cell}" if is_risky else cell
