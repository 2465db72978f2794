"""The `; [Name "value"]` lines at the head of a .mat file, and names on its score lines.

The format has no way to quote. Files that we write say so in a tag, and then a backslash escapes
control characters, and a long value goes on in the next tag of the same name.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from barpoint.records.limits import MAX_COMMENT

WRITER_TAG = ("Written by", "Barpoint")
# The format takes the first game at match point for the Crawford game, unless the rule is off.
PAST_CRAWFORD = ("Crawford game", "Played")
MAX_NAME_BYTES = 31  # all that GNU Backgammon keeps
_PIECE = 120  # characters; even escaped, a line stays inside GNU Backgammon's 1,024 bytes

TAG = re.compile(r'[;#]? *\[ *([^"\]]{1,60}?) +"(.*)" *\]')
RATING = re.compile(r", ?[1-9][0-9]{0,4}(?:\.[0-9]{1,3})?(?:/[0-9]{1,6})?$")
_TO_ESCAPE = re.compile("[\\\\\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff]")
_ESCAPE = re.compile(r"\\(\\|n|u(?!d[89a-f])[0-9a-f]{4})")


def write_tag(name: str, value: str) -> Iterator[str]:
    name = " ".join(re.sub(r"[^\w .-]", " ", name).split())[:60].strip() or "Tag"
    for start in range(0, len(value) or 1, _PIECE):
        yield f'; [{name} "{_TO_ESCAPE.sub(_escaped, value[start : start + _PIECE])}"]'


def read_tags(written: Iterable[tuple[str, str]]) -> dict[str, str]:
    pairs = list(written)
    if WRITER_TAG not in pairs:
        return dict(pairs)
    pieces: dict[str, list[str]] = {}
    for name, value in pairs:
        pieces.setdefault(name, []).append(_ESCAPE.sub(_unescaped, value[: 2 * MAX_COMMENT]))
    return {name: "".join(values) for name, values in pieces.items() if name != WRITER_TAG[0]}


def plain_name(name: str) -> str:
    """The name as a score line can hold it. Its tag keeps the whole of it."""
    printable = "".join(char if char.isprintable() and char != ":" else " " for char in name)
    words = re.sub(r",(?=\s*[0-9+])", " ", printable).lstrip(";#[> ").split()
    return " ".join(words).encode()[:MAX_NAME_BYTES].decode(errors="ignore").strip() or "Player"


def _escaped(found: re.Match[str]) -> str:
    return {"\\": r"\\", "\n": r"\n"}.get(found[0]) or rf"\u{ord(found[0]):04x}"


def _unescaped(found: re.Match[str]) -> str:
    return {"\\": "\\", "n": "\n"}.get(found[1]) or chr(int(found[1][1:], 16))
