"""The five strengths at which the computer plays."""

import json
from dataclasses import dataclass
from pathlib import Path

from barpoint.rules.errors import InvalidError, quoted


@dataclass(frozen=True, slots=True)
class Level:
    """A weak level misjudges its best few plays, so its mistakes are ones that a person makes."""

    name: str
    title: str
    plies: int = 0
    noise: float = 0.0  # the standard deviation of its misjudgement, in points
    candidates: int = 1  # how many of the best plays it considers
    # As measured; None for a level of one's own making.
    points_per_game: float | None = None  # against the network alone, for money with the cube
    pr: float | None = None  # performance rating: lower is better
    stderr: float | None = None  # of points_per_game


_MEASURED = json.loads((Path(__file__).parent / "data" / "levels.json").read_bytes())


def _level(name: str, plies: int = 0, noise: float = 0.0, candidates: int = 1) -> Level:
    measured = _MEASURED.get(name, {})
    strength = map(measured.get, ("points_per_game", "pr", "stderr"))
    return Level(name, name.title(), plies, noise, candidates, *strength)


LEVELS = (
    _level("beginner", noise=0.26, candidates=8),
    _level("casual", noise=0.125, candidates=6),
    _level("club", noise=0.07, candidates=5),
    _level("expert", noise=0.038, candidates=4),
    _level("master", plies=3),
)


def find_level(name: str) -> Level:
    for level in LEVELS:
        if level.name == name.strip().lower():
            return level
    names = ", ".join(level.name for level in LEVELS)
    raise InvalidError("unknown_level", f"{quoted(name)} is not a level: choose from {names}.")
