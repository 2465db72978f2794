"""The six strengths at which the computer plays."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from barpoint.rules.errors import InvalidError, excerpt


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
    depth: str | None = None  # "deep" or "deepest", in place of `plies`


_MEASURED = json.loads((Path(__file__).parent / "data" / "levels.json").read_bytes())


def _level(name: str, **manner: Any) -> Level:
    measured = _MEASURED.get(name, {})
    strength = {field: measured.get(field) for field in ("points_per_game", "pr", "stderr")}
    return Level(name, name.title(), **manner, **strength)


MASTER = _level("master", plies=3)
LEVELS = (
    _level("beginner", noise=0.26, candidates=8),
    _level("casual", noise=0.125, candidates=6),
    _level("club", noise=0.07, candidates=5),
    _level("expert", noise=0.038, candidates=4),
    MASTER,
    _level("grandmaster", plies=3, depth="deep"),
)


def find_level(name: str) -> Level:
    for level in LEVELS:
        if level.name == name.strip().lower():
            return level
    names = ", ".join(level.name for level in LEVELS)
    raise InvalidError("unknown_level", text=excerpt(name), known=names)
