"""Builds the bear-off databases once, and keeps them beside the compiled code."""

import functools
from collections.abc import Callable

import numpy as np

from ..arrays import BOARD, Floats
from ..compiler import cache_folder
from ..sealed import is_whole, sealing
from . import bearoff
from .board import ROLLS
from .plays import PLAY_ROWS


def build_one_sided() -> Floats:
    table = np.zeros((bearoff.ONE_SIDED_SIZE, bearoff.ONE_SIDED_COLUMNS), np.float32)
    plays, board = np.zeros((PLAY_ROWS, BOARD), np.uint8), np.zeros(BOARD, np.uint8)
    means = np.zeros((2, len(table)), np.float32)
    bearoff.fill_one_sided(table, means, plays, board, np.zeros(PLAY_ROWS, np.int64))
    return table


def build_two_sided() -> Floats:
    size = bearoff.TWO_SIDED_SIZE
    results = np.zeros((size, ROLLS, bearoff.MOST_HOME_PLAYS + 1), np.int64)
    plays, board = np.zeros((PLAY_ROWS, BOARD), np.uint8), np.zeros(BOARD, np.uint8)
    bearoff.list_home_plays(results, plays, board)
    table = np.zeros((size, size, 4), np.float32)
    bearoff.fill_two_sided(table, results)
    return table


def _stored(name: str, build: Callable[[], Floats]) -> Floats:
    folder = cache_folder()
    if folder is None:
        return build()
    path = folder / f"{name}.npy"
    if is_whole(path):
        return np.asarray(np.load(path, mmap_mode="c"))
    table = build()
    with sealing(path) as file:
        np.save(file, table)
    return table


@functools.cache
def bearoff_databases() -> tuple[Floats, Floats]:
    return (_stored("one-sided", build_one_sided), _stored("two-sided", build_two_sided))
