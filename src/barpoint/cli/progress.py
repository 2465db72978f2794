"""A progress bar for a long job, which Ctrl-C ends early with what it has."""

from collections.abc import Callable
from typing import TypeVar

import typer

Answer = TypeVar("Answer")

INTERRUPTED = 130


def watch(
    job: Callable[[Callable[[Answer], None]], Answer],
    total: int,
    unit: str,
    describe: Callable[[Answer], tuple[int, str]],
) -> tuple[Answer, bool]:
    """Run a job that reports its answers so far; return the last, and whether it is the whole.

    `describe` gives the units that an answer rests on, and a few words for the bar.
    """
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        unit,
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=total)
    latest: list[Answer] = []

    def report(answer: Answer) -> None:
        latest[:] = [answer]
        done, words = describe(answer)
        bar.update(task, completed=done, description=words)

    try:
        with bar:
            return job(report), True
    except KeyboardInterrupt:
        if not latest:
            raise
    typer.echo(f"Stopped after {describe(latest[0])[0]:,} of {total:,} {unit}.", err=True)
    return latest[0], False


def with_error(value: float, stderr: float | None, digits: int = 3) -> str:
    return f"{value:+.{digits}f}" + ("" if stderr is None else f" ± {stderr:.{digits}f}")
