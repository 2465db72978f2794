"""Single instructions on bit masks, and on a whole 64-byte board at once."""

from typing import Any

from llvmlite import ir
from numba.core import types

from .llvm import I1, I8, I32, I64, Emitter, Value, instruction, lower

_GOLDEN = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio, as in Knuth's hashing


@instruction
def lowest_bit(_: Any, mask: Any) -> Any:
    """The index of the lowest set bit; 64 if there is none."""
    return lower(types.int64, (mask,), lambda e, mask: e.ir.cttz(mask, I1(0)))


@instruction
def highest_bit(_: Any, mask: Any) -> Any:
    """The index of the highest set bit; -1 if there is none."""
    return lower(types.int64, (mask,), lambda e, mask: e.ir.sub(I64(63), e.ir.ctlz(mask, I1(0))))


@instruction
def count_bits(_: Any, mask: Any) -> Any:
    return lower(types.int64, (mask,), lambda e, mask: e.ir.ctpop(mask))


@instruction
def mirror(_: Any, mask: Any) -> Any:
    """Bits 0 to 25 in the other player's numbering: bit p becomes bit 25 - p."""

    def emit(e: Emitter, mask: Value) -> Value:
        return e.ir.zext(e.ir.lshr(e.ir.bitreverse(e.ir.trunc(mask, I32)), I32(6)), I64)

    return lower(types.int64, (mask,), emit)


@instruction
def at_least(_: Any, board: Any, count: Any) -> Any:
    """A bit for each slot of the board that holds `count` checkers or more."""

    def emit(e: Emitter, board: Value, count: Value) -> Value:
        floor = e.splat(e.ir.trunc(count, I8), 64)
        return e.ir.bitcast(e.ir.icmp_signed(">=", e.load(board, I8, 64), floor), I64)

    return lower(types.int64, (board, count), emit)


@instruction
def differences(_: Any, one: Any, other: Any) -> Any:
    """A bit for each slot in which two boards differ."""

    def emit(e: Emitter, one: Value, other: Value) -> Value:
        return e.ir.bitcast(e.ir.icmp_signed("!=", e.load(one, I8, 64), e.load(other, I8, 64)), I64)

    return lower(types.int64, (one, other), emit)


@instruction
def hash_board(_: Any, board: Any) -> Any:
    """32 well-mixed bits."""

    def emit(e: Emitter, board: Value) -> Value:
        words = e.load(board, I64, 8)
        mixed = I64(0)
        for index in range(8):
            word = e.ir.extract_element(words, I32(index))
            mixed = e.ir.mul(e.ir.add(mixed, word), I64(_GOLDEN))
            mixed = e.ir.xor(mixed, e.ir.lshr(mixed, I64(32)))
        return e.ir.zext(e.ir.trunc(mixed, I32), I64)

    return lower(types.int64, (board,), emit)


@instruction
def copy_board(_: Any, out: Any, board: Any) -> Any:
    return lower(
        types.void, (out, board), lambda e, out, board: e.store(e.load(board, I8, 64), out)
    )


@instruction
def flip_board(_: Any, out: Any, board: Any) -> Any:
    """Write the board as the other player sees it."""

    def emit(e: Emitter, out: Value, board: Value) -> None:
        e.store(e.shuffle(e.load(board, I8, 64), [*range(32, 64), *range(32)]), out)

    return lower(types.void, (out, board), emit)


@instruction
def shift_checkers(_: Any, out: Any, board: Any, leaving: Any, arriving: Any) -> Any:
    """Write the board with one checker less in each `leaving` slot and one more in `arriving`."""

    def emit(e: Emitter, out: Value, board: Value, leaving: Value, arriving: Value) -> None:
        less, more = (
            e.ir.zext(e.ir.bitcast(mask, ir.VectorType(I1, 64)), ir.VectorType(I8, 64))
            for mask in (leaving, arriving)
        )
        e.store(e.ir.add(e.ir.sub(e.load(board, I8, 64), less), more), out)

    return lower(types.void, (out, board, leaving, arriving), emit)


@instruction
def weighted_count(_: Any, counts: Any, weights: Any) -> Any:
    """The sum over 32 slots of checkers times weight, both bytes."""

    def emit(e: Emitter, counts: Value, weights: Value) -> Value:
        wide = ir.VectorType(I32, 32)
        product = e.ir.mul(*(e.ir.zext(e.load(side, I8, 32), wide) for side in (counts, weights)))
        return e.ir.zext(e.call("llvm.vector.reduce.add.v32i32", I32, product), I64)

    return lower(types.int64, (counts, weights), emit)
