"""The container of an .xg or .xgp file: a header, a thumbnail, packed members and their index."""

from __future__ import annotations

import struct
import zlib
from typing import NamedTuple

from barpoint.records.faults import MAX_UNPACKED_BYTES, fault, located, too_large
from barpoint.rules.errors import InvalidError

MAGIC = b"RGMH"

_HEADER = struct.Struct("<8xI8xI")  # its own size, and the thumbnail's
_TRAILER = struct.Struct("<I4x4xIII12x")  # checksum; sizes of index and members; index is packed
_INDEX_ENTRY = struct.Struct("<256p256x4xIII?3x")  # name, stored size, offset, checksum, unpacked
_SLICE_BYTES = 512  # zlib unpacks this to half a megabyte at most
_MAX_INDEX_BYTES = 64 * _INDEX_ENTRY.size


class Contents(NamedTuple):
    records: bytes
    comments: bytes


def unpack(data: bytes) -> Contents:
    if len(data) < _HEADER.size + _TRAILER.size:
        raise _damaged(len(data))
    members = _members(data)
    if members is not None and "temp.xg" in members:
        return Contents(members["temp.xg"], members.get("temp.xgc", b""))
    # Tools that patch a file leave its trailer stale, and the records are always the first member.
    return Contents(_inflate(data, sum(_HEADER.unpack_from(data)), len(data)), b"")


def _members(data: bytes) -> dict[str, bytes] | None:
    """The members that we read, or None if the trailer does not describe this file."""
    end = len(data) - _TRAILER.size
    checksum, index_size, members_size, is_packed = _TRAILER.unpack_from(data, end)
    start = end - index_size - members_size
    if start < 0 or not index_size or zlib.crc32(data[start:end]) != checksum:
        return None
    index = _inflate(data, end - index_size, end) if is_packed else data[end - index_size : end]
    if len(index) % _INDEX_ENTRY.size or len(index) > _MAX_INDEX_BYTES:
        return None
    members: dict[str, bytes] = {}
    for raw_name, size, offset, checksum, is_plain in _INDEX_ENTRY.iter_unpack(index):
        name, first = raw_name.decode("latin-1"), start + offset
        if name in ("temp.xg", "temp.xgc") and name not in members:
            member = data[first : first + size] if is_plain else _inflate(data, first, first + size)
            if zlib.crc32(member) != checksum:
                raise _damaged(first)
            members[name] = member
    return members


def _inflate(data: bytes, start: int, end: int) -> bytes:
    """The size is measured first, so that a file past the limit costs no memory to refuse."""
    stream, packed, size = zlib.decompressobj(), data[start:end], 0
    for at in range(0, len(packed), _SLICE_BYTES):
        try:
            size += len(stream.decompress(packed[at : at + _SLICE_BYTES]))
        except zlib.error:
            raise _damaged(start + at) from None
        if size > MAX_UNPACKED_BYTES:
            raise located(too_large(MAX_UNPACKED_BYTES, unpacked=True), offset=start)
        if stream.eof:
            return zlib.decompress(packed[: at + _SLICE_BYTES], bufsize=size)
    raise _damaged(min(end, len(data)))


def _damaged(offset: int) -> InvalidError:
    return fault("xg_damaged", "This eXtreme Gammon file is cut off or damaged.", offset=offset)
