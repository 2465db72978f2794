"""Finds IDs among diagrams and prose. Their labels come in any language, so shape decides."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from barpoint.rules.errors import InvalidError
from barpoint.rules.ids.match_id import read_match_id
from barpoint.rules.ids.ogid import OGID_START
from barpoint.rules.ids.snowie import SNOWIE_START
from barpoint.rules.terms import MAX_LENGTH
from barpoint.rules.typography import DASHES
from barpoint.rules.variants import VARIANTS


class Kind(StrEnum):
    XGID = "xgid"
    OGID = "ogid"
    SNOWIE = "snowie"
    TEXT_FORM = "text_form"
    POSITION_ID = "position_id"
    MATCH_ID = "match_id"


class Found(NamedTuple):
    """`is_sure` if it is meant as an ID even where it cannot be read as one."""

    kind: Kind
    text: str
    start: int
    end: int
    is_sure: bool = True


_B64 = "[A-Za-z0-9+/]"
_DASH = f"[-{DASHES}]"
_BOARD = f"[-A-Za-z{DASHES}]"
_FIELD = rf"(?: ?: ?(?:{_DASH}?[0-9]++|[DBR])(?![A-Za-z])|:{_DASH}?[A-Za-z0-9]++)"
_LINE_BREAK = r"(?: *+\n[ >]*+| )"
# A board inside a .mat or a JSON file is only part of a position, and is not taken for one.
_SHAPES = {
    Kind.XGID: (
        rf"(?i:XGID)=(?!(?i:XGID)=)[-A-Za-z0-9{DASHES}]{{1,40}}+"
        rf"(?:{_LINE_BREAK}{_BOARD}{{1,25}}+(?=:))?{_FIELD}{{0,12}}+"
        rf"|(?<!{_DASH})(?=[A-Za-z]{{0,25}}+{_DASH}){_BOARD}{{6,30}}+{_FIELD}{{4,12}}+"
    ),
    Kind.OGID: rf"(?:(?i:OGID)=(?=[0-9a-p:])|(?i:OGID:)?{OGID_START.pattern})[0-9A-Za-z:]{{0,99}}+",
    Kind.SNOWIE: (
        rf"(?<!play \(){SNOWIE_START.pattern}(?:[^;\n]{{0,200}}+;){{2}}"
        r"(?:\s{0,3}+(?:-\s{0,3}+)?[^;\s]{1,9}+\s{0,3}+;){1,60}+(?: ?[0-9](?![0-9]))?"
    ),
    Kind.TEXT_FORM: rf"(?<!\": \")(?<!\":\")(?i:{'|'.join(VARIANTS)})=[-\w+,/:×]{{1,400}}+",
    # Their last characters hold bits that are always zero.
    Kind.POSITION_ID: rf"(?<![+/]){_B64}{{13}}[AQgw](?!{_B64})",
    Kind.MATCH_ID: rf"(?<![+/]){_B64}{{11}}[A-H](?!{_B64})",
}
_LABELLED = (
    r"(?i:position[ -]?id) *+: *+"
    rf"(?P<labelled>(?={_B64}{{14}}|{_B64}+?[A-Z]){_B64}{{4,20}}+)"
)
_ANY = re.compile(
    f"(?<![A-Za-z0-9])(?:{_LABELLED}|"
    + "|".join(f"(?P<{kind}>{shape})" for kind, shape in _SHAPES.items())
    + ")"
)
# A Match ID that has lost or changed a character must not leave its position to be read as money.
_DAMAGED = rf"(?=[A-Z]*+[a-z0-9]|{_B64}*?AA)(?={_B64}+?A)({_B64}{{4,13}}+)(?![=A-Za-z0-9+/])"
_ANY_LABEL = r"[^\n:]{0,20}?(?i:id)[^\n:]{0,20}: *+"
_DAMAGED_AFTER = re.compile(rf"(?::({_B64}{{1,20}})|[\s:,;>]{{1,60}}+(?:{_ANY_LABEL})?{_DAMAGED})")
_DAMAGED_BEFORE = re.compile(rf"(?i:match[ -]?id) *+: *+{_DAMAGED}\s++[^\n]*+\Z")
_NEAR = 100  # characters


def find_ids(text: str, limit: int) -> list[Found]:
    """In order, with each Match ID joined to its Position ID. One that has none stands alone."""
    found = list(_candidates(text, limit))
    for index, match_id in enumerate(found):
        if match_id.kind is Kind.MATCH_ID:
            _join_to_nearest(text, found, index)
    return [_with_damaged_match_id(text, each) for each in found if each.text]


def _candidates(text: str, limit: int) -> Iterator[Found]:
    for count, match in enumerate(_ANY.finditer(text)):
        if count >= limit:
            raise InvalidError("too_many_ids", limit=limit)
        (start, end), word = match.span(), match[0]
        if match.lastgroup == "labelled":
            yield Found(Kind.POSITION_ID, match["labelled"], start, end)
        elif match.lastgroup == Kind.POSITION_ID:
            if not (word.isalpha() and word[1:].islower()):
                edges = text[max(start - 1, 0) : start] + text[end : end + 1]
                yield Found(Kind.POSITION_ID, word, start, end, is_sure=not edges.strip("\n"))
        elif match.lastgroup == Kind.MATCH_ID:
            if _is_match_id(word):
                yield Found(Kind.MATCH_ID, word, start, end)
        else:
            yield Found(Kind(match.lastgroup or ""), _tidied(match), start, end)


def _tidied(match: re.Match[str]) -> str:
    if match.lastgroup == Kind.XGID:
        return "XGID=" + re.sub(r"^(?i:XGID)=|[\s>]", "", match[0])
    return match[0].rstrip(",")


def _is_match_id(word: str) -> bool:
    try:
        return read_match_id(word).length <= MAX_LENGTH
    except InvalidError:
        return False


def _is_bare(found: Found) -> bool:
    return found.kind is Kind.POSITION_ID and ":" not in found.text


def _join_to_nearest(text: str, found: list[Found], index: int) -> None:
    match_id = found[index]

    def lines_away(at: int) -> int:
        return text.count("\n", *sorted((found[at].start, match_id.start)))

    beside = [at for at in (index - 1, index + 1) if 0 <= at < len(found) and _is_bare(found[at])]
    if beside:
        position = found[at := min(beside, key=lines_away)]
        start, end = min(position.start, match_id.start), max(position.end, match_id.end)
        found[at] = Found(Kind.POSITION_ID, f"{position.text}:{match_id.text}", start, end)
        found[index] = match_id._replace(text="")


def _with_damaged_match_id(text: str, found: Found) -> Found:
    if not _is_bare(found):
        return found
    damaged = _DAMAGED_AFTER.match(text, found.end) or _DAMAGED_BEFORE.search(
        text, max(found.start - _NEAR, 0), found.start
    )
    if damaged is None:
        return found
    return found._replace(text=f"{found.text}:{damaged[damaged.lastindex or 0]}", is_sure=True)
