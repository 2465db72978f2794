"""GNU Backgammon's IDs are little-endian integers in Base64 without padding."""

import base64
import re

from barpoint.rules.errors import InvalidError, excerpt


def write_bits(value: int, size: int) -> str:
    return base64.b64encode(value.to_bytes(size, "little")).decode().rstrip("=")


def read_bits(text: str, length: int, what: str) -> int:
    if len(text) != length:
        raise InvalidError(
            "id_length", text=excerpt(text), kind=what, count=len(text), expected=length
        )
    if stray := re.search(r"[^A-Za-z0-9+/]", text):
        raise InvalidError(
            "id_character", text=excerpt(text), kind=what, character=excerpt(stray[0])
        )
    return int.from_bytes(base64.b64decode(text + "=" * (-length % 4)), "little")
