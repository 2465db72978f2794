"""The records inside an .xg file, each 2,560 bytes, and the fields that we read from them."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from enum import IntEnum

from barpoint.records.numbering import Move
from barpoint.rules.cube import Cube
from barpoint.rules.errors import InvalidError
from barpoint.rules.places import Side

SIZE = 2560
_WIDE_TEXT_BYTES = 258


class Kind(IntEnum):
    MATCH = 0
    GAME = 1
    CUBE = 2
    PLAY = 3
    GAME_END = 4


class Fields:
    """One record. Its `offset` is into the unpacked records, and fields are little-endian."""

    __slots__ = ("_data", "kind", "offset")

    def __init__(self, data: bytes, offset: int) -> None:
        self._data, self.offset, self.kind = data, offset, data[8]

    def read(self, layout: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(f"<{layout}", self._data, at)

    def integer(self, at: int) -> int:
        return self.read("i", at)[0]

    def flag(self, at: int) -> bool:
        return self._data[at] != 0

    def floats(self, layout: str, at: int) -> tuple[float, ...]:
        return struct.unpack_from(f"<{layout}", self._data, at)

    def board(self, at: int) -> tuple[int, ...]:
        return self.read("26b", at)

    def side(self, at: int) -> Side:
        return Side.WHITE if self.integer(at) > 0 else Side.BLACK

    def cube(self, at: int) -> Cube:
        level = self.integer(at)
        return Cube(1 << min(abs(level), 16), self.side(at) if level else None)

    def dice(self, at: int) -> tuple[int, int]:
        low, high = sorted(self.read("2i", at))
        if low < 1 or high > 6:
            raise InvalidError("die_face", low=1, high=6, die=low if low < 1 else high)
        return high, low

    def moves(self, layout: str, at: int) -> list[Move]:
        """Pairs of points less one, where any negative target is off; -1 ends the list."""
        numbers, moves = self.read(layout, at), []
        for origin, target in zip(numbers[::2], numbers[1::2], strict=True):
            if origin < 0:
                break
            if origin > 24 or target > 24:
                raise InvalidError("no_such_point.unnamed")
            moves.append((origin + 1, max(target + 1, 0)))
        return moves

    def wide_text(self, at: int) -> str:
        wide = self._data[at : at + _WIDE_TEXT_BYTES].decode("utf-16-le", "replace")
        return wide.partition("\0")[0].strip()

    def short_text(self, at: int, size: int) -> bytes:
        """In the writer's Windows code page. Older versions have no wide text beside it."""
        short: bytes = struct.unpack_from(f"{size}p", self._data, at)[0]
        return short.strip()


def each_record(slices: Iterable[bytes]) -> Iterator[Fields]:
    waiting, offset = b"", 0
    for plain in slices:
        waiting += plain
        whole = len(waiting) - len(waiting) % SIZE
        for at in range(0, whole, SIZE):
            record = Fields(waiting[at : at + SIZE], offset + at)
            if not record.offset and record.kind != Kind.MATCH:
                raise _damaged(0)
            yield record
        waiting, offset = waiting[whole:], offset + whole
    if waiting or not offset:
        raise _damaged(offset)


def _damaged(offset: int) -> InvalidError:
    return InvalidError("xg_damaged.records", offset=offset)
