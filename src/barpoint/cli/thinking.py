"""What the commands that ask the engine have in common."""

from collections.abc import Mapping
from typing import Any

CHANCES = {
    "win": "Win",
    "win_gammon": "Gammon",
    "win_backgammon": "Backg.",
    "lose_gammon": "Lose g.",
    "lose_backgammon": "Lose bg.",
}


def depth_name(plies: int) -> str:
    return f"{plies}-ply ({plies + 1}-ply in eXtreme Gammon's count)"


def chance_headings() -> str:
    return "".join(f"{heading:>9}" for heading in CHANCES.values())


def chance_columns(row: Mapping[str, Any]) -> str:
    return "".join(f"{row[field]:>9.1%}" for field in CHANCES)


def cube_verdict(cube: Mapping[str, Any]) -> str:
    if not cube["available"]:
        return "The cube is not available."
    action = (
        "Double" if cube["double"] else "Too good to double" if cube["too_good"] else "No double"
    )
    return f"{action}, {'beaver' if cube['beaver'] else 'take' if cube['take'] else 'pass'}."
