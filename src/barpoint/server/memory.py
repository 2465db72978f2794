"""Giving freed memory back to the system."""

from __future__ import annotations

import ctypes
import platform

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h


def return_freed_memory() -> None:
    """Left alone, glibc keeps what a large file took, and does so for each thread that read one."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 512 * 1024)
        libc.mallopt(_M_ARENA_MAX, 1)
