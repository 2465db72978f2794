"""What an ID says beside the checkers."""

from dataclasses import dataclass

from barpoint.rules.cube import Cube
from barpoint.rules.dice import Throw
from barpoint.rules.places import Side
from barpoint.rules.terms import MAX_CUBE
from barpoint.rules.variant import Variant


@dataclass(frozen=True, kw_only=True)
class Context:
    """The defaults are what a bare Position ID means."""

    turn: Side = Side.BLACK
    dice: Throw = ()
    cube: Cube = Cube()  # noqa: RUF009 - frozen
    cube_limit: int = MAX_CUBE
    length: int = 0
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    jacoby: bool = False
    beavers: bool = False
    resigner: Side = Side.BLACK
    resigned: int = 0
    variant: Variant | None = None  # where the ID names it
    notes: str = ""  # what the text form adds to a Match ID
