"""Cached files that end in their own checksum. One that is damaged counts as missing.

Pickle and NumPy both stop reading before the checksum, so the files keep their usual formats.
"""

# mypy: disable-error-code="no-untyped-call"

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from numba.core.caching import IndexDataCacheFile

_SEAL_BYTES = 4
_CHUNK_BYTES = 1 << 20
_SEALED = 0x2144DF1C  # the CRC-32 of any bytes that are followed by their own CRC-32


def is_whole(path: Path) -> bool:
    checksum = 0
    with suppress(OSError), path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            checksum = zlib.crc32(chunk, checksum)
        return checksum == _SEALED and file.tell() > _SEAL_BYTES
    return False


@contextmanager
def sealing(path: Path) -> Iterator[io.BytesIO]:
    """What is written replaces the file in one step. A cache that cannot be kept is no failure."""
    content = io.BytesIO()
    yield content
    content.write(zlib.crc32(content.getvalue()).to_bytes(_SEAL_BYTES, "little"))
    numbas_own = IndexDataCacheFile(path.parent, path.stem, None)  # it writes, and then renames
    with suppress(OSError), numbas_own._open_for_write(path) as file:
        file.write(content.getvalue())


class SealedCode(IndexDataCacheFile):
    """Numba's index and machine code for one function. Numba itself runs whatever it finds."""

    def save(self, key: object, data: object) -> None:
        super().save(key, (key, data))

    def load(self, key: object) -> object:
        # An index that was made anew can give a file's number to another signature.
        stored_key, data = super().load(key) or (None, None)
        return data if stored_key == key else None

    def _load_index(self) -> Any:
        return super()._load_index() if is_whole(Path(self._index_path)) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if is_whole(Path(self._data_path(name))) else None

    def _open_for_write(self, filepath: str) -> Any:
        return sealing(Path(filepath))
