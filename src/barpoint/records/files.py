"""One function to read any match file, and one to write."""

from __future__ import annotations

import os
import re
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from barpoint.records import faults
from barpoint.records.mat.reader import FIRST_LINE, read_mat
from barpoint.records.mat.writer import write_mat
from barpoint.records.model import Record
from barpoint.records.position_text import read_position_text
from barpoint.records.sgf.reader import read_sgf
from barpoint.records.sgf.tree import START
from barpoint.records.sgf.writer import write_sgf
from barpoint.records.xg.archive import MAGIC
from barpoint.records.xg.reader import read_xg
from barpoint.rules.errors import BarpointError, quoted

FilePath = str | os.PathLike[str]

FORMATS = {"json": "json", "mat": "mat", "txt": "mat", "sgf": "sgf"}  # by extension
# Names are too little text to tell all code pages apart, so only these are candidates.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251", "cp932"]
_JSON = re.compile(r'^[ \t]*+\{\s*+["}]', re.MULTILINE)
_FIRST_SIGN = re.compile(
    f"(?P<mat>{FIRST_LINE})|(?P<json>{_JSON.pattern})|(?P<sgf>{START.pattern})", re.MULTILINE
)
_HEAD = 1 << 16  # characters in which a format must show itself


def read(source: FilePath | bytes, name: str | None = None) -> Record:
    """The match or position in a file, or in its bytes. The content tells the format.

    A refusal is a `BarpointError` that gives `name`, or else the path, with the line or offset.
    """
    if not isinstance(source, bytes):
        name = os.fspath(source) if name is None else name
        with Path(source).open("rb") as file:
            source = file.read(faults.MAX_FILE_BYTES + 1)
    try:
        if len(source) > faults.MAX_FILE_BYTES:
            raise faults.too_large(faults.MAX_FILE_BYTES)
        return read_xg(source) if source.startswith(MAGIC) else _read_text(source)
    except BarpointError as error:
        raise faults.named(error, name) from None


def write(
    record: Record,
    path: FilePath | None = None,
    format: str | None = None,
    *,
    overwrite: bool = False,
) -> str:
    """The record as `json`, `mat` or `sgf` text, which is saved too if there is a path.

    Without a `format`, the path's extension decides, and with no path it is JSON.
    """
    wanted = format or ("json" if path is None else Path(path).suffix.removeprefix("."))
    match FORMATS.get(wanted.lower()):
        case "mat":
            text = write_mat(record)
        case "sgf":
            text = write_sgf(record)
        case "json":
            from barpoint.records.native.writer import write_json  # pydantic is slow to load

            text = write_json(record)
        case _:
            message = f"A match is written as .json, .mat, .txt or .sgf, not {quoted(wanted)}."
            raise faults.fault("unknown_extension", message)
    if path is not None:
        save(Path(path), text, overwrite=overwrite)
    return text


def save(path: Path, text: str, *, overwrite: bool) -> None:
    """Write beside the file and then rename, so that nobody ever finds half of it."""
    if not overwrite and os.path.lexists(path):
        raise faults.fault("file_exists", f"{path} exists already.", file=str(path))
    draft = path.with_name(f".barpoint-{os.urandom(8).hex()}.part")
    try:
        with draft.open("x", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _read_text(data: bytes) -> Record:
    readings = from_bytes(data, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # They come likeliest first, but an odd name must not outvote bytes that are valid UTF-8.
    decoded = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    text = str(decoded or "").lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # A comment in one format may quote another, so the format that shows itself first is it.
    if found := _FIRST_SIGN.search(text, 0, _HEAD):
        return {"sgf": read_sgf, "json": _read_json, "mat": read_mat}[found.lastgroup or ""](text)
    if position := read_position_text(text[:_HEAD]):
        return position
    if not data.strip():
        raise faults.fault("empty_file", "The file is empty.")
    message = "This is not a match or a position (.mat, SGF, .xg, .xgp, JSON or an ID)."
    raise faults.fault("unknown_format", message, **{"offset": 0} if "\0" in text else {"line": 1})


def _read_json(text: str) -> Record:
    from barpoint.records.native.reader import read_json  # pydantic is slow to load

    above = _JSON.split(text, maxsplit=1)[0]
    return read_json("\n" * above.count("\n") + text[len(above) :])
