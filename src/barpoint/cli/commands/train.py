from __future__ import annotations

import math
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from barpoint import InvalidError
from barpoint.cli import options
from barpoint.variants import find_variant

if TYPE_CHECKING:
    from barpoint.training.run import Run

_FRESH_RATE = 1.5e-3
_RESUMED_RATE = 4e-4  # a trained network would first unlearn much at the higher rate


def command(
    minutes: Annotated[
        float | None,
        typer.Option(help="How long to train. By default 60, or what an interrupted run had left."),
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
) -> None:
    """Train a network by self-play, on one core."""
    if find_spec("threadpoolctl") is None:
        message = "Training needs the extra 'train', or: pip install threadpoolctl"
        raise InvalidError("missing_extra", message)
    from barpoint.engine.weights import shipped_path, write_weights
    from barpoint.training.courses import course_for
    from barpoint.training.run import Run, Schedule

    for flag, value, most in (("--minutes", minutes, math.inf), ("--rate", rate, 0.1)):
        if value is not None and not 0 < value < most:
            limit = f" and below {most}" if most < math.inf else ""
            raise InvalidError("train_option", f"{flag} must be a number above 0{limit}.")
    course = course_for(find_variant(variant or "backgammon"))
    checkpoint = checkpoint or Path("checkpoints", f"{course.name}.npz")
    named = {"shipped": shipped_path(course.name), "scratch": None}
    source = checkpoint if checkpoint.exists() else named.get(start, Path(start))
    run = Run(course, source, Schedule(3600, _RESUMED_RATE if source else _FRESH_RATE), seed)
    # The same command again goes on with an interrupted run; another length starts a new one.
    is_same_run = run.schedule.elapsed and minutes and 60 * minutes == run.schedule.seconds
    if (minutes or rate) and not is_same_run:
        left = run.schedule.seconds - run.schedule.elapsed
        run.schedule = Schedule(60 * minutes if minutes else left, rate or run.schedule.rate_now)
    print(f"Training {course.name} from {source or 'random weights'}; saving to {checkpoint}.")
    _train(run, checkpoint)
    weights = run.weights()
    if out:
        write_weights(out, weights)
    games, hours = weights.history["games"], weights.history["core_hours"]
    print(f"Network {weights.digest}: {games:,} games in {hours:.2f} core-hours in all.")


def _train(run: Run, checkpoint: Path) -> None:
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
    from threadpoolctl import threadpool_limits

    tally, schedule = run.trainer.tally, run.schedule
    first_game, first_second = tally.games, schedule.elapsed
    columns = BarColumn(), TimeRemainingColumn(), TextColumn("{task.description}")
    # The matrices are too small for a second thread to pay.
    with threadpool_limits(1), Progress(*columns, refresh_per_second=1) as progress:
        task = progress.add_task("compiling", total=schedule.seconds)

        def report() -> None:
            speed = (tally.games - first_game) / (schedule.elapsed - first_second)
            text = (
                f"{tally.games:,} games, {speed:.0f} a second, error {run.trainer.equity_error:.4f}"
            )
            progress.update(task, completed=schedule.elapsed, description=text)

        run.train(checkpoint, report)
