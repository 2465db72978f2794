from __future__ import annotations

from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from barpoint import Game, InvalidError
from barpoint.cli import options
from barpoint.cli.commands.hint import _verdict
from barpoint.cli.positions import Answer, answer_each
from barpoint.cli.thinking import CHANCES, chance_columns, chance_headings, depth_name
from barpoint.cli.watching import INTERRUPTED, watch, with_error
from barpoint.cli.workers import Scheduler, job_pool

if TYPE_CHECKING:
    from barpoint.engine.rollouts import PlayRollout, PositionRollout


def command(
    position: options.Id,
    dice: options.Dice = None,
    trials: Annotated[int, typer.Option(min=1, help="Games to play for each choice.")] = 1296,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    truncate: Annotated[
        int | None,
        typer.Option(min=1, metavar="TURNS", help="Judge each game after so many turns."),
    ] = None,
    play: Annotated[
        list[str] | None, typer.Option(help="A play to roll out, such as '24/18 13/11'. Repeat it.")
    ] = None,
    top: Annotated[
        int | None, typer.Option(min=1, help="Plays to roll out. By default, the 2 to 5 closest.")
    ] = None,
    plies: options.Plies = 0,
    threads: options.Threads = None,
    scheduler: Scheduler = None,
    variant: options.VariantName = None,
    as_json: options.Json = False,
) -> None:
    """Play out the best plays of a roll or, with no dice, the position and its cube decision."""
    from barpoint.engine.rollouts import run

    pools: dict[bool, Executor | None] = {}
    stopped = False

    def answer(game: Game) -> Answer:
        nonlocal stopped
        if stopped:
            raise typer.Exit(INTERRUPTED)
        if (play or top) and not game.dice:
            raise InvalidError("no_dice", "--play and --top need the dice that are to be played.")
        slow = not run.is_compiled(game, plies)
        if slow not in pools:
            pools[slow] = stack.enter_context(job_pool(threads, scheduler, processes=slow))
        terms = {"trials": trials, "seed": seed, "truncate": truncate, "plies": plies}
        if game.dice:
            chosen = [*(run.candidates(game, top) if top or not play else ()), *(play or ())]
            found, whole = _plays(
                game, partial(run.rollout_plays, game, chosen), terms, pools[slow]
            )
        else:
            found, whole = _cube(partial(run.rollout_position, game), terms, pools[slow])
        stopped = not whole
        return terms | found

    with ExitStack() as stack:
        answer_each(position, dice, variant, as_json=as_json, answer=answer, show=_show)
    if stopped:
        raise typer.Exit(INTERRUPTED)


def _plays(game: Game, roll_out: Any, terms: Answer, pool: Executor | None) -> tuple[Answer, bool]:
    def describe(so_far: PlayRollout) -> tuple[int, str]:
        best = so_far.plays[0]
        return so_far.trials, f"{best.play} {with_error(best.equity, best.stderr)}"

    found, whole = watch(
        lambda report: roll_out(**terms, executor=pool, progress=report),
        terms["trials"],
        "trials",
        describe,
    )
    side = game.turn
    assert side is not None  # a game with dice has a side on turn
    rows = [
        {
            "play": str(rolled.play),
            "after": game.position.after(side, rolled.play).id(side.opponent),
            "equity": rolled.equity,
            "stderr": rolled.stderr,
            "loss_stderr": rolled.loss_stderr,
            "plies": terms["plies"],
            **{field: getattr(rolled.chances, field) for field in CHANCES},
            "cubeless_equity": rolled.chances.equity,
            "cubeless_stderr": rolled.cubeless_stderr,
        }
        for rolled in found.plays
        if rolled.play.steps
    ]
    return {"trials": found.trials, "plays": rows}, whole


def _cube(roll_out: Any, terms: Answer, pool: Executor | None) -> tuple[Answer, bool]:
    def describe(so_far: PositionRollout) -> tuple[int, str]:
        held = with_error(so_far.cube.no_double, so_far.no_double_stderr)
        return so_far.trials, f"no double {held}"

    found, whole = watch(
        lambda report: roll_out(**terms, executor=pool, progress=report),
        terms["trials"],
        "trials",
        describe,
    )
    cube = asdict(found.cube)
    chances = cube.pop("chances")
    cube |= {
        "no_double_stderr": found.no_double_stderr,
        "double_take_stderr": found.double_take_stderr,
        "double_pass_stderr": 0.0,
    }
    return {"trials": found.trials, "cube": cube, **chances, "stderr": found.cubeless_stderr}, whole


def _show(game: Game, answer: Answer) -> None:
    length = f"cut after {answer['truncate']} turns" if answer["truncate"] else "to the end"
    print(game.diagram(), end="\n\n")
    print(f"{answer['trials']:,} trials, {length}, at {depth_name(answer['plies'])}.")
    print("Luck is subtracted, and ± is one standard error.\n")
    if "cube" in answer:
        _show_cube(answer)
    elif answer["plays"]:
        _show_plays(answer["plays"])
    else:
        print("There is no legal play.")


def _show_plays(plays: list[Answer]) -> None:
    width = max(len("Play"), *(len(row["play"]) for row in plays))
    print(f"{'':5}{'Play':<{width}}{'Equity':>16}{'Loss':>15}{chance_headings()}")
    for number, row in enumerate(plays, start=1):
        equity = with_error(row["equity"], row["stderr"])
        loss = with_error(plays[0]["equity"] - row["equity"], row["loss_stderr"])[1:]
        figures = f"{equity:>16}{loss if number > 1 else '':>15}{chance_columns(row)}"
        print(f"{number:>3}. {row['play']:<{width}}{figures}")


def _show_cube(answer: Answer) -> None:
    cube = answer["cube"]
    print(f"{chance_headings()}\n{chance_columns(answer)}\n")
    rows = {
        "Cubeless": with_error(answer["equity"], answer["stderr"]),
        "No double": with_error(cube["no_double"], cube["no_double_stderr"]),
    }
    if cube["available"]:
        rows["Double, take"] = with_error(cube["double_take"], cube["double_take_stderr"])
        rows["Double, pass"] = with_error(cube["double_pass"], None)
    for name, figure in rows.items():
        print(f"  {name:<15}{figure}")
    print(f"\n{_verdict(cube)}")
