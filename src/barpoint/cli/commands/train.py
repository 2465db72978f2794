from __future__ import annotations

import math
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from barpoint import InvalidError
from barpoint.cli import options
from barpoint.cli.workers import Scheduler, job_pool
from barpoint.variants import find_variant

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from barpoint.training.run import Run, Schedule
    from barpoint.training.trainer import Trainer

_FRESH_RATE = 2e-3
_RESUMED_RATE = 4e-4  # a trained network would first unlearn much at the higher rate


def command(
    minutes: Annotated[
        float | None,
        typer.Option(help="How long to train. By default 60, or what an interrupted run had left."),
    ] = None,
    positions: Annotated[
        int | None,
        typer.Option(
            min=1, help="In place of --minutes: a run that repeats exactly, on any cores."
        ),
    ] = None,
    checkpoint: Annotated[
        Path | None,
        typer.Option(
            help="Saved every minute, and resumed if it exists. By default checkpoints/GAME.npz."
        ),
    ] = None,
    start: Annotated[
        str,
        typer.Option(
            "--from",
            metavar="shipped|scratch|FILE",
            help="The weights to begin with where there is no checkpoint.",
        ),
    ] = "shipped",
    out: Annotated[
        Path | None, typer.Option(help="Also write the result here, in the size that ships.")
    ] = None,
    rate: Annotated[
        float | None, typer.Option(help="The first learning rate. It falls to zero by the end.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Seeds the first weights and the dice.")] = 1,
    variant: options.VariantName = None,
    threads: options.Threads = None,
    scheduler: Scheduler = None,
) -> None:
    """Train a network by self-play, on every core or on a cluster."""
    if find_spec("threadpoolctl") is None:
        raise InvalidError("missing_extra")
    from barpoint.engine.weights import shipped_path, write_weights
    from barpoint.training.courses import course_for
    from barpoint.training.run import Run, Schedule

    for flag, value, most in (("--minutes", minutes, math.inf), ("--rate", rate, 0.1)):
        if value is not None and not 0 < value < most:
            raise InvalidError("train_option", flag=flag, limit=most if most < math.inf else None)
    if minutes and positions:
        raise InvalidError("train_option.both")
    course = course_for(find_variant(variant or "backgammon"))
    checkpoint = checkpoint or Path("checkpoints", f"{course.name}.npz")
    named = {"shipped": shipped_path(course.name), "scratch": None}
    source = checkpoint if checkpoint.exists() else named.get(start, Path(start))
    first_rate = _RESUMED_RATE if source else _FRESH_RATE
    run = Run(course, source, Schedule(first_rate, seconds=3600), seed)
    run.schedule = _amended(run.schedule, 60 * (minutes or 0), positions or 0, rate)
    print(f"Training {course.name} from {source or 'random weights'}; saving to {checkpoint}.")
    with job_pool(threads, scheduler, processes=True) as players, job_pool(threads) as fitters:
        _train(run, checkpoint, players, fitters)
    weights = run.weights()
    if out:
        write_weights(out, weights)
    games, hours = weights.history["games"], weights.history["core_hours"]
    print(f"Network {weights.digest}: {games:,} games in {hours:.2f} core-hours in all.")


def _amended(schedule: Schedule, seconds: float, positions: int, rate: float | None) -> Schedule:
    """The same command again goes on with an interrupted run; another length starts a new one."""
    is_same_run = schedule.elapsed and (seconds, positions) == (
        schedule.seconds,
        schedule.positions,
    )
    if is_same_run or not (seconds or positions or rate):
        return schedule
    rest = replace(schedule, rate=rate or schedule.rate_now, elapsed=0)
    if seconds or positions:
        return replace(rest, seconds=seconds, positions=positions)
    left = schedule.length - schedule.elapsed
    return replace(rest, positions=left) if schedule.positions else replace(rest, seconds=left)


def _train(run: Run, checkpoint: Path, players: Executor | None, fitters: Executor | None) -> None:
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
    from threadpoolctl import threadpool_limits

    columns = BarColumn(), TimeRemainingColumn(), TextColumn("{task.description}")
    # The fitting shares out its own work, in pieces too small for BLAS's threads to pay.
    with threadpool_limits(1), Progress(*columns, refresh_per_second=1) as progress:
        task = progress.add_task("compiling", total=run.schedule.length)

        def report(trainer: Trainer) -> None:
            tally = run.tally
            text = f"{tally.games:,} games, {tally.positions:,} positions"
            text += f", error {trainer.equity_error:.4f}"
            progress.update(task, completed=run.schedule.elapsed, description=text)

        run.train(checkpoint, report, players, fitters)
