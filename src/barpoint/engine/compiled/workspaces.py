"""Scratch memory for the kernel, of which each thread has its own."""

import threading

import numpy as np

from barpoint.kernel.arrays import Record, new_record

_threads = threading.local()


def workspace(kind: np.dtype[np.void]) -> Record:
    records, key = vars(_threads), str(id(kind))
    if key not in records:
        records[key] = new_record(kind)
    return records[key]
