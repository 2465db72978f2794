"""Compiles a function only as far as code that its callers can link in.

Left alone, Numba optimises each function together with all that it calls, and makes machine code
of the whole. The networks would go through that once for every function above them.
"""

from collections.abc import Callable
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Unfinished(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        """The kernel that links it in is optimised as a whole."""

    def _finalize_final_module(self) -> None:
        self._finalized = True


class ForLinking(Compiler):
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        state = self.state
        state.library = _Unfinished(state.targetctx.codegen(), function.__name__)  # type: ignore[no-untyped-call]
        state.flags.no_compile = True
        result = super().compile_extra(function)  # type: ignore[no-untyped-call]
        # Numba tells compiled functions apart by their entry points, which must be built-ins.
        # This one raises TypeError if Python calls the function.
        entry_point = object().__format__
        result.target_context.insert_user_function(entry_point, result.fndesc, [result.library])
        return result._replace(entry_point=entry_point)
