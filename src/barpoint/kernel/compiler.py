"""How kernel functions are compiled, and where the machine code is kept between runs."""

import functools
import hashlib
import inspect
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

from .sealed import SealedCode

F = TypeVar("F", bound=Callable[..., Any])

_CONFIG: Any = numba.config  # its settings are made at import, so they have no types
_KERNEL = Path(__file__).parent
_KEPT_SECONDS = 30 * 24 * 3600
# Sums may be reordered and fused, but infinities and NaNs keep their meaning.
_FAST_MATH = {"reassoc", "contract", "nsz", "arcp"}


@functools.cache
def cache_folder(package: Path = _KERNEL) -> Path | None:
    """A writable folder named for the sources, or None where there is none to be had.

    Numba's own key misses changes to a callee in another file, and the bounds-check setting.
    A subpackage of the kernel has its own folder, keyed on its sources and the kernel's.
    """
    digest = hashlib.sha256(f"{numba.__version__} {_CONFIG.BOUNDSCHECK}".encode())
    for source in sorted({*_KERNEL.glob("*.py"), *package.glob("*.py")}):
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


def _compile(function: F, *, cached: bool, **options: Any) -> F:
    compiled = numba.njit(nogil=True, fastmath=_FAST_MATH, error_model="numpy", **options)(function)
    folder = cache_folder(Path(inspect.getfile(function)).parent) if cached else None
    if folder:
        # Numba reads the setting once, here; the host program's own functions keep theirs.
        theirs, _CONFIG.CACHE_DIR = _CONFIG.CACHE_DIR, str(folder)
        try:
            compiled.enable_caching()
        finally:
            _CONFIG.CACHE_DIR = theirs
        compiled._cache._cache_file.__class__ = SealedCode
    return cast(F, compiled)


def kernel(function: F) -> F:
    """Compile a function that Python may call. It cannot allocate, so it counts no references."""
    return _compile(function, cached=True, _nrt=False, no_cfunc_wrapper=True)


def helper(function: F) -> F:
    """Compile a function that only other compiled functions call; that is quicker to compile."""
    return _compile(
        function, cached=False, _nrt=False, no_cfunc_wrapper=True, no_cpython_wrapper=True
    )


def allocating_kernel(function: F) -> F:
    """Compile a function that Python may call, and that may make arrays."""
    return _compile(function, cached=True, no_cfunc_wrapper=True)
