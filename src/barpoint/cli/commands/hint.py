from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import asdict
from typing import Annotated

import typer

from barpoint import Game
from barpoint.cli import options
from barpoint.cli.engine_options import (
    CHANCES,
    chance_columns,
    chance_headings,
    cube_verdict,
    depth_field,
    depth_name,
)
from barpoint.cli.positions import SHARED_DEPTH, Answer, answer_each
from barpoint.cli.workers import job_pool


def command(
    position: options.Id,
    dice: options.Dice = None,
    plies: options.Plies = 2,
    depth: options.Depth = None,
    threads: options.Threads = None,
    variant: options.VariantName = None,
    top: Annotated[int, typer.Option(min=1, help="Plays to show. JSON lists them all.")] = 10,
    as_json: options.Json = False,
) -> None:
    """Rank the plays of a roll or, with no dice, advise on the cube."""
    depth = depth or str(plies)

    def show(game: Game, answer: Answer) -> None:
        print(game.diagram(), end="\n\n")
        if "cube" in answer:
            _show_cube(answer, depth)
        else:
            _show_plays(answer["plays"], depth, top)

    with job_pool(threads) as pool:
        answer_each(
            position,
            dice,
            variant,
            as_json=as_json,
            answer=lambda game: (_plays if game.dice else _cube)(game, depth, pool),
            show=show,
            pool=pool if depth == SHARED_DEPTH else None,
        )


def _plays(game: Game, depth: str, pool: Executor | None) -> Answer:
    from barpoint.engine import rank_plays

    side = game.turn
    assert side is not None  # a game with dice has a side on turn
    return {
        "plays": [
            {
                "play": str(ranked.play),
                "after": game.position.after(side, ranked.play).id(side.opponent),
                "equity": ranked.equity,
                "plies": ranked.plies,
                **{field: getattr(ranked.chances, field) for field in CHANCES},
                "cubeless_equity": ranked.chances.equity,
                **depth_field(ranked.depth),
            }
            for ranked in rank_plays(game, depth=depth, executor=pool)
            if ranked.play.steps
        ]
    }


def _cube(game: Game, depth: str, pool: Executor | None) -> Answer:
    from barpoint.engine import cube_decision

    cube = asdict(cube_decision(game, depth=depth, executor=pool))
    chances = cube.pop("chances")
    return {"cube": cube | depth_field(depth), **chances, **depth_field(depth)}


def _show_plays(plays: list[Answer], depth: str, top: int) -> None:
    if not plays:
        print("There is no legal play.")
        return
    width = max(len("Play"), *(len(row["play"]) for row in plays[:top]))
    print(f"Cubeful equities, {depth_name(depth)}:\n")
    print(f"{'':5}{'Play':<{width}}{'Equity':>8}{'Loss':>7}{'Depth':>8}{chance_headings()}")
    for number, row in enumerate(plays[:top], start=1):
        loss = f"{plays[0]['equity'] - row['equity']:.3f}" if number > 1 else ""
        figures = f"{row['equity']:>+8.3f}{loss:>7}{row.get('depth', row['plies']):>8}"
        print(f"{number:>3}. {row['play']:<{width}}{figures}{chance_columns(row)}")
    if len(plays) > top:
        print(f"{'':5}and {len(plays) - top} more")


def _show_cube(answer: Answer, depth: str) -> None:
    cube = answer["cube"]
    print(f"Before the roll, {depth_name(depth)}:\n")
    print(f"{chance_headings()}\n{chance_columns(answer)}\n")
    rows = {"Cubeless": answer["equity"], "No double": cube["no_double"]}
    if cube["available"]:
        rows |= {"Double, take": cube["double_take"], "Double, pass": cube["double_pass"]}
    if cube["beaver"]:
        rows["Double, beaver"] = 2 * cube["double_take"]
    for name, equity in rows.items():
        print(f"  {name:<15}{equity:>+7.3f}")
    print(f"\n{cube_verdict(cube)}")
