"""Turns a file's bytes into text, and says when its encoding had to be assumed."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress
from math import inf
from typing import NamedTuple

from charset_normalizer import from_bytes

from barpoint.rules.errors import BarpointError, InvalidError, excerpt

_UNICODE = ["utf_8", "utf_16", "utf_32"]
# Names are too little text to tell all code pages apart, so only these are candidates.
_CODE_PAGES = ["cp1252", "cp1251", "cp932"]
# Python has these as codecs too, but no file is saved in them, and some take quadratic time.
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "utf-7"}
_SGF_CHARSET = re.compile(rb"\(\s*+;(?:\s*+[A-Z]*+\[[^\]]*+\]){0,40}?\s*+CA\[\s*+([-\w. ]{1,40})\]")
_HEAD = 1 << 14


class Decoded(NamedTuple):
    text: str
    assumed: str | None = None


def codec_named(name: str) -> str:
    """Python's own name for an encoding."""
    with suppress(LookupError, ValueError):
        if (codec := codecs.lookup(name).name) not in _NOT_FOR_FILES:
            " ".encode(codec)  # codecs such as zlib do not make text
            return codec
    raise InvalidError("unknown_encoding", encoding=excerpt(name))


def decode(data: bytes, encoding: str | None) -> Decoded:
    if encoding:
        return Decoded(_decoded_as(data, encoding))
    candidates = _UNICODE + _CODE_PAGES
    readings = from_bytes(data, threshold=inf, cp_isolation=candidates, preemptive_behaviour=False)
    # They come likeliest first, but an odd name must not outvote bytes that are valid UTF-8.
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if best is not None and best.encoding in _UNICODE:
        return Decoded(str(best))
    # An editor that saves an SGF file in another encoding leaves its CA[...] as it was.
    if declared := _SGF_CHARSET.search(data, 0, _HEAD):
        with suppress(BarpointError):
            codec = codec_named(declared[1].decode())
            # As on the web, text that says it is Latin-1 is the Windows page that extends it.
            return Decoded(_decoded_as(data, "cp1252" if codec == "iso8859-1" else codec))
    return Decoded("") if best is None else Decoded(str(best), best.encoding)


def _decoded_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InvalidError("wrong_encoding", encoding=encoding, line=line) from None
