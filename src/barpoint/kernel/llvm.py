"""Small aids for writing Numba intrinsics in LLVM's portable vector types."""

from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

Value: TypeAlias = Any

I1, I8, I16, I32, I64 = (ir.IntType(bits) for bits in (1, 8, 16, 32, 64))
F32 = ir.FloatType()


class Emitter:
    """An IR builder that also loads, stores and makes vectors."""

    def __init__(self, context: Any, builder: Any) -> None:
        self.ir, self._context = builder, context
        self._features = context.codegen().magic_tuple()[2].split(",")
        self.on_x86 = context.codegen().magic_tuple()[0].startswith("x86")

    def has(self, feature: str) -> bool:
        return f"+{feature}" in self._features

    def at(self, pointer: Value, offset: Value | int) -> Value:
        return self.ir.gep(pointer, [I64(offset) if isinstance(offset, int) else offset])

    def load(self, pointer: Value, element: Value, lanes: int) -> Value:
        vector = ir.VectorType(element, lanes)
        return self.ir.load(self.ir.bitcast(pointer, vector.as_pointer()), align=1)

    def store(self, vector: Value, pointer: Value) -> None:
        self.ir.store(vector, self.ir.bitcast(pointer, vector.type.as_pointer()), align=1)

    def constant(self, name: str, data: bytes) -> Value:
        """A pointer to bytes that are kept with the code."""
        array = ir.ArrayType(I8, len(data))(bytearray(data))
        kept = self._context.insert_unique_const(self.ir.module, name, array)
        return self.ir.bitcast(kept, I8.as_pointer())

    def variable(self, first: Value) -> Value:
        """A slot on the stack, which LLVM turns into registers."""
        return cgutils.alloca_once_value(self.ir, first)  # type: ignore[no-untyped-call]

    def splat(self, scalar: Value, lanes: int) -> Value:
        empty = ir.VectorType(scalar.type, lanes)(ir.Undefined)
        return self.shuffle(self.ir.insert_element(empty, scalar, I32(0)), [0] * lanes)

    def shuffle(self, vector: Value, order: list[int]) -> Value:
        return self.ir.shuffle_vector(vector, vector, ir.VectorType(I32, len(order))(order))

    def call(self, name: str, result: Value, *arguments: Value) -> Value:
        signature = ir.FunctionType(result, [argument.type for argument in arguments])
        function = self.ir.module.globals.get(name) or ir.Function(self.ir.module, signature, name)
        return self.ir.call(function, arguments)


def lower(result: Any, argument_types: tuple[Any, ...], emit: Callable[..., Value]) -> Any:
    """What an intrinsic returns. `emit` gets arrays as pointers and integers as 64 bits."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Value:
        values = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else context.cast(builder, value, kind, types.int64)
            for kind, value in zip(signature.args, arguments, strict=True)
        ]
        value = emit(Emitter(context, builder), *values)
        return context.get_dummy_value() if value is None else value

    return result(*argument_types), generate


def instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """`numba.extending.intrinsic`, with a type."""
    made: Callable[..., Any] = intrinsic(definition)
    return made
