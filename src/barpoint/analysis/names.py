"""Players' names in reports, which repeat them on every row."""

from __future__ import annotations

LONGEST = 100


def short_name(name: str) -> str:
    return name if len(name) <= LONGEST else f"{name[: LONGEST - 1]}…"
