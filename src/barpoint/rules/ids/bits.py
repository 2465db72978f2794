"""GNU Backgammon's IDs are little-endian integers in Base64 without padding."""

import base64
import re

from barpoint.rules.errors import InvalidError, quoted


def write_bits(value: int, size: int) -> str:
    return base64.b64encode(value.to_bytes(size, "little")).decode().rstrip("=")


def read_bits(text: str, length: int, what: str) -> int:
    if len(text) != length:
        message = f"{quoted(text)} is not a {what}: it has {len(text)} characters, not {length}."
        raise InvalidError("id_length", message, kind=what, expected=length)
    if stray := re.search(r"[^A-Za-z0-9+/]", text):
        message = f"{quoted(text)} is not a {what}: it holds the character {stray[0]!r}."
        raise InvalidError("id_character", message, kind=what)
    return int.from_bytes(base64.b64decode(text + "=" * (-length % 4)), "little")
