"""Reviewing many files as one stream of tasks, so that no worker idles between them."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from barpoint.analysis.cases import Case, cases_in
from barpoint.analysis.judging import judge_all
from barpoint.analysis.model import Decision
from barpoint.analysis.result import Review
from barpoint.analysis.tasks import in_order, split
from barpoint.records import Record
from barpoint.rules.errors import BarpointError, InvalidError

_SUFFIXES = {".json", ".mat", ".sgf", ".txt", ".xg", ".xgp"}


class _Part(NamedTuple):
    file: str
    record: Record | BarpointError
    number: int
    of: int


def match_files(names: Iterable[str]) -> Iterator[str]:
    """The names as given, with each folder replaced by the match files anywhere in it, if any."""
    for name in names:
        found = _files_under(Path(name)) if Path(name).is_dir() else iter(())
        yield next(found, name)
        yield from found


def _files_under(folder: Path) -> Iterator[str]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        yield str(folder)  # reading it will say what is wrong
        return
    for path in paths:
        if path.is_dir():
            yield from () if path.is_symlink() else _files_under(path)
        elif path.suffix.lower() in _SUFFIXES:
            yield str(path)


def review_files(
    files: Iterable[str],
    read: Callable[[str], Record],
    *,
    plies: int,
    executor: Executor | None = None,
    workers: int | None = None,
    advance: Callable[[float], None] = lambda files: None,
) -> Generator[tuple[str, Review | BarpointError], None, None]:
    """Each file with its review, or with what is wrong with it. `advance` is told of progress."""
    work = partial(judge_all, plies=plies)
    decisions = list[Decision]()
    with closing(in_order(work, _tasks(files, read, plies), executor, workers)) as results:
        for (file, record, number, of), judged in results:
            advance(1 / of)
            decisions += judged
            if isinstance(record, BarpointError):
                yield file, record
            elif number == of:
                yield file, Review.of(record, decisions, plies=plies)
                decisions.clear()


def _tasks(
    files: Iterable[str], read: Callable[[str], Record], plies: int
) -> Iterator[tuple[_Part, Sequence[Case]]]:
    for file in files:
        try:
            if Path(file).is_dir():
                raise InvalidError("no_match_files", f"{file}: this folder holds no match file.")
            record = read(file)
            parts = split(cases_in(record), plies) or [()]
        except BarpointError as error:
            yield _Part(file, error, 1, 1), ()
        else:
            for number, part in enumerate(parts, start=1):
                yield _Part(file, record, number, len(parts)), part
