"""Counters and a lock that threads share without the GIL. Each is an element of an array."""

from typing import Any

from numba.core import types

from .arrays import Ints
from .compiler import helper
from .llvm import I64, Emitter, Value, instruction, lower


@instruction
def peek(_: Any, counters: Any, index: Any) -> Any:
    """Read a counter afresh, and see all that was written before it was last changed."""

    def emit(e: Emitter, counters: Value, index: Value) -> Value:
        return e.ir.load_atomic(e.at(counters, index), "acquire", 8)

    return lower(types.int64, (counters, index), emit)


@instruction
def count_up(_: Any, counters: Any, index: Any) -> Any:
    def emit(e: Emitter, counters: Value, index: Value) -> None:
        e.ir.atomic_rmw("add", e.at(counters, index), I64(1), "acq_rel")

    return lower(types.void, (counters, index), emit)


@instruction
def _swap(_: Any, counters: Any, index: Any, value: Any) -> Any:
    def emit(e: Emitter, counters: Value, index: Value, value: Value) -> Value:
        return e.ir.atomic_rmw("xchg", e.at(counters, index), value, "acq_rel")

    return lower(types.int64, (counters, index, value), emit)


@helper
def lock(counters: Ints, index: int) -> None:
    """Spin until the lock is ours, so hold it only for a few instructions."""
    while peek(counters, index) or _swap(counters, index, 1):
        pass


@helper
def unlock(counters: Ints, index: int) -> None:
    _swap(counters, index, 0)
