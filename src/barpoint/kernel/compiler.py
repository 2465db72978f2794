"""How kernel functions are compiled, and where the machine code is kept between runs."""

import functools
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

from .linking import ForLinking
from .sealed import SealedCode

F = TypeVar("F", bound=Callable[..., Any])

_CONFIG: Any = numba.config  # its settings are made at import, so they have no types
_KERNEL = Path(__file__).parent
_KEPT_SECONDS = 30 * 24 * 3600
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    # Nothing may be reordered or fused: that is done differently wherever a function is inlined,
    # and code just compiled would round otherwise than the same code from the cache.
    "fastmath": {"nsz", "arcp"},
    "error_model": "numpy",
    "_nrt": False,  # compiled code cannot allocate, and so counts no references
    "no_cfunc_wrapper": True,
    "forceinline": False,  # left unsaid, it would be taken from the first caller
}
_ROUTINE_OPTIONS = {**_OPTIONS, "no_cpython_wrapper": True, "pipeline_class": ForLinking}
# A call copies its arguments to the stack, and a model is some seventy words.
HELPER_OPTIONS: Any = {**_ROUTINE_OPTIONS, "forceinline": True}


@functools.cache
def cache_folder(package: Path = _KERNEL) -> Path | None:
    """A writable folder named for the sources, or None where there is none to be had.

    Numba's own key misses changes to a callee in another file, and the bounds-check setting.
    """
    digest = hashlib.sha256(f"{numba.__version__} {_CONFIG.BOUNDSCHECK}".encode())
    for source in sorted(package.rglob("*.py")):
        digest.update(source.read_bytes())
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("barpoint")
    folder = Path(root, f"kernel-{digest.hexdigest()[:16]}")
    try:
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
            _remove_unused(folder.parent)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(folder)  # marks it as in use
    return folder


def _remove_unused(root: Path) -> None:
    """Each release leaves tens of megabytes. One that is still installed would compile again."""
    for folder in root.glob(f"kernel-{'[0-9a-f]' * 16}"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder)


def kernel(function: F) -> F:
    """Compile a function that Python may call."""
    compiled = _compile(function, _OPTIONS)
    if folder := cache_folder():
        # Numba reads the setting once, here; the host program's own functions keep theirs.
        theirs, _CONFIG.CACHE_DIR = _CONFIG.CACHE_DIR, str(folder)
        try:
            compiled.enable_caching()
        finally:
            _CONFIG.CACHE_DIR = theirs
        compiled._cache._cache_file.__class__ = SealedCode
    return cast(F, compiled)


def helper(function: F) -> F:
    """Compile a function that only other compiled functions call. It is inlined in them."""
    return cast(F, _compile(function, HELPER_OPTIONS))


def routine(function: F) -> F:
    """A helper that holds a whole network, and would be slow to compile at each of its calls."""
    return cast(F, _compile(function, _ROUTINE_OPTIONS))


def _compile(function: Callable[..., Any], options: dict[str, Any]) -> Any:
    compiled = numba.njit(**options)(function)
    template = compiled.get_call_template
    # Numba would compile a function again for each constant, or size of integer, that it gets.
    compiled.get_call_template = lambda types, named: template([*map(_widest, types)], named)
    return compiled


def _widest(kind: Any) -> Any:
    plain = getattr(kind, "literal_type", kind)
    return numba.int64 if isinstance(plain, numba.types.Integer) else plain
