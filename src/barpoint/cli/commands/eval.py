from __future__ import annotations

from dataclasses import asdict

from barpoint import Game
from barpoint.cli import options
from barpoint.cli.positions import SHARED_PLIES, Answer, answer_each
from barpoint.cli.thinking import chance_columns, chance_headings, depth_name
from barpoint.cli.workers import job_pool


def command(
    position: options.Id,
    plies: options.Plies = 2,
    threads: options.Threads = None,
    variant: options.VariantName = None,
    as_json: options.Json = False,
) -> None:
    """Show the chances of the player on roll, before the roll and without the cube."""
    from barpoint.engine import evaluate

    def show(game: Game, answer: Answer) -> None:
        print(game.diagram(), end="\n\n")
        print(f"Before the roll, cubeless, {depth_name(plies)}:\n")
        print(f"{'Equity':>9}{chance_headings()}")
        print(f"{answer['equity']:>+9.3f}{chance_columns(answer)}")

    with job_pool(threads) as pool:
        answer_each(
            position,
            None,
            variant,
            as_json=as_json,
            answer=lambda game: asdict(evaluate(game, plies=plies, executor=pool)),
            show=show,
            pool=pool if plies == SHARED_PLIES else None,
        )
