from __future__ import annotations

from typing import Annotated

import typer

from barpoint.cli import options
from barpoint.cli.engine_options import depth_name
from barpoint.cli.workers import job_pool


def command(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")],
    plies: options.Plies = 2,
    depth: options.Depth = None,
    threads: options.Threads = None,
    jacoby: Annotated[
        bool, typer.Option("--jacoby", help="Money games have the Jacoby rule.")
    ] = False,
    beavers: Annotated[bool, typer.Option("--beavers", help="Money games allow beavers.")] = False,
) -> None:
    """Be GNU Backgammon's external player, on this machine only."""
    from barpoint.arena.external import LOOPBACK, ExternalServer, answer
    from barpoint.arena.fibs import read_board
    from barpoint.engine import Level, warm_up

    level = Level("external", "External", plies, depth=depth)

    def reply(line: str) -> str:
        return answer(read_board(line, jacoby=jacoby, beavers=beavers), level, pool)

    with job_pool(threads) as pool, ExternalServer(port, reply) as server:
        thinking = depth_name(depth or plies)
        typer.echo(f"Listening on {LOOPBACK}:{server.port}, {thinking}. Ctrl-C stops.")
        typer.echo(f"In GNU Backgammon: set player 0 external localhost:{server.port}")
        warm_up()
        server.serve_forever()
