"""Arguments and options that several commands share."""

import re
from typing import Annotated

import typer


def _known_encoding(name: str | None) -> str | None:
    if name is None:
        return None
    from barpoint.records.decoding import codec_named

    return codec_named(name)


def _known_depth(depth: str | None) -> str | None:
    if depth is None:
        return None
    from barpoint.engine.depth import find_depth

    found = find_depth(depth)
    return found.name or str(found.plies)


Id = Annotated[
    str,
    typer.Argument(
        metavar="ID",
        help="A Position ID, PositionID:MatchID, an XGID, an OGID or 'start'; "
        "or text or a file that holds one. "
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
Depth = Annotated[
    str | None,
    typer.Option(
        "--depth",
        metavar="DEPTH",
        callback=_known_depth,
        help="In place of --plies: 0 to 4, or a short rollout, deep or deepest.",
    ),
]
Recheck = Annotated[
    str | None,
    typer.Option(
        metavar="DEPTH",
        callback=_known_depth,
        help="Judge the errors and close calls again at this depth, such as deep.",
    ),
]
Threads = Annotated[
    int | None, typer.Option(min=1, help="The most threads to use. Every core by default.")
]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        callback=_known_encoding,
        help="The encoding of the files' text, such as cp1254. Unicode needs none.",
    ),
]
Part = Annotated[
    int | None, typer.Option(min=1, help="Which match or position, of a file that holds several.")
]

_NO_OPTION = re.compile(r"-(?!-[a-z-]+=)(?:[^:]*:){4}")


def as_values(arguments: list[str]) -> list[str]:
    """A bare XGID begins with a hyphen. After a space, it is not taken for an option."""
    return [f" {each}" if _NO_OPTION.match(each) else each for each in arguments]
