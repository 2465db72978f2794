"""A play drawn as arrows on the library's SVG board."""

from __future__ import annotations

import math
from collections.abc import Iterator

from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position
from barpoint.rules.svg import checker_centre

PLAYED, BEST = "#ff7a5c", "#5be39b"

Point = tuple[float, float]

_SHAFT, _HEAD_WIDTH, _HEAD_LENGTH = 4, 12, 20


def board_with_arrows(game: Game, side: Side, play: Play | None, colour: str = BEST) -> str:
    """The position before the play, from the mover's side."""
    arrows = "".join(_arrow(*ends, colour) for ends in _ends(game.position, side, play or Play()))
    style = 'stroke="#14110f" stroke-width="1.5" stroke-linejoin="round" fill-opacity=".92"'
    return f"{game.svg(side).removesuffix('</svg>')}<g {style}>{arrows}</g></svg>"


def _ends(position: Position, side: Side, play: Play) -> Iterator[tuple[Point, Point]]:
    """From the top of one stack to where the checker comes to rest on the next."""
    heights = list(position.counts[side])
    for step in play.steps:
        heights[step.origin] -= 1
        start = checker_centre(position, side, step.origin, max(heights[step.origin], 0))
        yield start, checker_centre(position, side, step.target, heights[step.target])
        heights[step.target] += 1


def _arrow(start: Point, end: Point, colour: str) -> str:
    length = math.dist(start, end)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    neck = f"{length - _HEAD_LENGTH:.0f}"
    outline = (
        f"M0 {-_SHAFT}H{neck}V{-_HEAD_WIDTH}L{length:.0f} 0L{neck} {_HEAD_WIDTH}V{_SHAFT}H0"
        f"a{_SHAFT} {_SHAFT} 0 0 1 0 {-2 * _SHAFT}z"
    )
    placing = f"translate({start[0]:.0f} {start[1]:.0f}) rotate({angle:.1f})"
    return f'<path d="{outline}" transform="{placing}" fill="{colour}"/>'
