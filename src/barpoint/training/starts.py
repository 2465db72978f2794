"""Where training games begin. Self-play alone seldom reaches backgames or containment."""

from collections.abc import Callable, Mapping

import numpy as np

from barpoint.kernel.arrays import BOARD, OTHER, Bytes
from barpoint.kernel.standard.board import BAR, CHECKERS, OFF

Rng = np.random.Generator


class _Layout:
    """A board being filled. Checkers never land on the other side's points."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.board = np.zeros(BOARD, np.uint8)

    def left(self, side: int) -> int:
        return CHECKERS - int(self.board[side : side + OTHER].sum())

    def is_free(self, side: int, point: int) -> bool:
        return point in (OFF, BAR) or not self.board[OTHER - side + BAR - point]

    def put(self, side: int, point: int, count: int) -> None:
        if self.is_free(side, point):
            self.board[side + point] += min(count, self.left(side))

    def make_points(self, side: int, weights: Mapping[int, float], count: int) -> None:
        for point in self._pick(side, weights, count, replace=False):
            self.put(side, point, 2)

    def scatter(self, side: int, weights: Mapping[int, float], count: int = CHECKERS) -> None:
        for point in self._pick(side, weights, min(count, self.left(side)), replace=True):
            self.board[side + point] += 1

    def _pick(
        self, side: int, weights: Mapping[int, float], count: int, *, replace: bool
    ) -> list[int]:
        free = {point: w for point, w in weights.items() if self.is_free(side, point)} or {BAR: 1}
        chances = np.array(list(free.values())) / sum(free.values())
        count = count if replace else min(count, len(free))
        return [int(p) for p in self.rng.choice(list(free), count, replace=replace, p=chances)]

    def between(self, low: int, high: int) -> int:
        return int(self.rng.integers(low, high + 1))


def _evenly(low: int, high: int, weight: float = 1) -> dict[int, float]:
    return dict.fromkeys(range(low, high + 1), weight)


def _symmetric(points: Mapping[int, int]) -> Callable[[Rng], Bytes]:
    board = np.zeros(BOARD, np.uint8)
    for point, count in points.items():
        board[[point, OTHER + point]] = count
    return lambda _: board


def _backgame(rng: Rng) -> Bytes:
    """One side holds two or three points in the other's home, with more or less timing."""
    layout, back, front = _Layout(rng), 0, OTHER
    layout.make_points(back, {24: 3, 23: 3, 22: 3, 21: 2, 20: 1.5}, 2 + (rng.random() < 0.15))
    layout.put(back, 6, 2)
    layout.put(front, 6, 2)
    layout.put(front, 8, 2)
    layout.make_points(front, {5: 4, 4: 3, 7: 3, 3: 1, 9: 1}, layout.between(0, 3))
    layout.scatter(back, _evenly(20, BAR), layout.between(0, 3))
    layout.scatter(front, {24: 3, 23: 1, 22: 1, 21: 1, 20: 1}, max(0, layout.between(-2, 2)))
    layout.scatter(back, _evenly(7, 18, 0.3) | {13: 4, 8: 3, 6: 2, 5: 2, 4: 1.5, 3: 0.5})
    layout.scatter(front, _evenly(9, 16, 0.4) | {13: 5, 8: 2, 6: 2})
    return layout.board


def _containment(rng: Rng) -> Bytes:
    """One side was hit late, perhaps with checkers off; the other tries to keep it from home."""
    layout, hit, holder = _Layout(rng), 0, OTHER
    layout.put(hit, OFF, max(0, layout.between(-4, 13)))
    edge = layout.between(2, 5) if rng.random() < 0.6 else layout.between(6, 18)
    layout.make_points(holder, _evenly(edge, edge + 5), layout.between(2, 6))
    layout.scatter(hit, _evenly(21, 24) | {BAR: 6}, 1 + (rng.random() < 0.3))
    layout.scatter(hit, {point: 7.0 - point for point in range(1, layout.between(2, 6) + 1)})
    layout.scatter(holder, _evenly(3, 24))
    return layout.board


def _snake(rng: Rng) -> Bytes:
    """One side has a prime far from home, and must roll it round in front of a few stragglers."""
    layout, hit, holder = _Layout(rng), 0, OTHER
    edge = layout.between(12, 19)
    layout.make_points(holder, _evenly(edge, edge + 5), layout.between(4, 6))
    layout.scatter(holder, _evenly(edge - 2, 24))
    layout.scatter(hit, {BAR: 3} | _evenly(22, 24), layout.between(1, 3))
    layout.put(hit, OFF, max(0, layout.between(-3, 14)))
    layout.scatter(hit, {1: 4, 2: 2, 3: 1})
    return layout.board


def _rout(rng: Rng) -> Bytes:
    """One side has been hit again and again, and has up to all its checkers on the bar."""
    layout, hit, holder = _Layout(rng), 0, OTHER
    layout.make_points(holder, _evenly(1, 8), layout.between(2, 6))
    layout.put(hit, BAR, layout.between(2, CHECKERS))
    layout.scatter(hit, _evenly(1, 24, 0.3) | {6: 2, 8: 1, 13: 2, 24: 1})
    layout.scatter(holder, _evenly(1, layout.between(6, 24)))
    return layout.board


def _anything(rng: Rng) -> Bytes:
    """Positions that no game would reach, so that a board set by hand is judged sensibly."""
    layout = _Layout(rng)
    for side in (0, OTHER):
        layout.put(side, OFF, max(0, layout.between(-30, 12)))
        layout.make_points(side, _evenly(1, layout.between(6, 24)), layout.between(0, 5))
    for side in (0, OTHER):
        layout.scatter(side, _evenly(1, layout.between(6, BAR)))
    return layout.board


_STARTS = {
    _symmetric({24: 2, 13: 5, 8: 3, 6: 5}): 0.6,
    _symmetric({24: 2, 23: 2, 13: 4, 8: 3, 6: 4}): 0.04,
    _symmetric({24: 15}): 0.005,
    _backgame: 0.275,
    _containment: 0.04,
    _snake: 0.006,
    _rout: 0.004,
    _anything: 0.03,
}
_MAKERS, _THRESHOLDS = list(_STARTS), np.cumsum(list(_STARTS.values()))[:-1]


def starting_board(rng: Rng) -> tuple[Bytes, bool]:
    """A board, and whether it is anything but the usual opening position."""
    kind = int(np.searchsorted(_THRESHOLDS, rng.random()))
    board = _MAKERS[kind](rng)
    return np.roll(board, OTHER) if rng.random() < 0.5 else board, kind > 0
