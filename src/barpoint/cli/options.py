"""Arguments and options that several commands share."""

from typing import Annotated

import typer

Id = Annotated[
    str,
    typer.Argument(
        metavar="ID",
        help="A Position ID, PositionID:MatchID, an XGID, or 'start'. "
        "'-' reads one 'ID DICE' a line from standard input.",
    ),
]
Dice = Annotated[
    str | None, typer.Argument(metavar="[DICE]", help="62, 6-2 or 6,2. Overrides dice in the ID.")
]
VariantName = Annotated[
    str | None, typer.Option("--variant", metavar="NAME", help="Another game, such as plakoto.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Plies = Annotated[
    int,
    typer.Option(
        min=0, max=4, help="Search depth: 0 is the network alone (eXtreme Gammon counts one more)."
    ),
]
Threads = Annotated[
    int | None, typer.Option(min=1, help="The most threads to use. Every core by default.")
]
