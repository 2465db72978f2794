"""Reading any match file, and writing one."""

from __future__ import annotations

import os
import warnings
from contextlib import suppress
from pathlib import Path

from barpoint.records import limits
from barpoint.records.contents import Contents, read_contents
from barpoint.records.export import check_exportable
from barpoint.records.mat.writer import check_mat, write_mat
from barpoint.records.model import Record
from barpoint.records.sgf.writer import write_sgf
from barpoint.rules.errors import BarpointError, InvalidError, excerpt
from barpoint.whole_files import replacing

FilePath = str | os.PathLike[str]

FORMATS = {"json": "json", "mat": "mat", "txt": "mat", "sgf": "sgf"}  # by extension


def read(
    source: FilePath | bytes, name: str | None = None, *, encoding: str | None = None
) -> Record:
    """The match or position in a file, or in its bytes. The content tells the format.

    A refusal is a `BarpointError` that gives `name`, or else the path, with the line or offset.
    It warns if the file holds others after this one, or if its `encoding` had to be assumed.
    """
    contents = _read_and_warn(source, name, encoding)
    first, *others = contents.parts
    if isinstance(first, BarpointError):
        raise first
    if others:
        message = (
            f"{contents.name or 'The file'} holds {len(contents.parts)} matches or positions, "
            "and this is the first: records.read_all gives them all."
        )
        warnings.warn(message, stacklevel=2)
    return first


def read_all(
    source: FilePath | bytes, name: str | None = None, *, encoding: str | None = None
) -> tuple[Record, ...]:
    """Every match and position in a file, as `read` gives the first. A bad one is refused."""
    parts = _read_and_warn(source, name, encoding).parts
    for part in parts:
        if isinstance(part, BarpointError):
            raise part
    return tuple(part for part in parts if isinstance(part, Record))


def _read_and_warn(source: FilePath | bytes, name: str | None, encoding: str | None) -> Contents:
    if not isinstance(source, bytes):
        name = os.fspath(source) if name is None else name
        source = load(source)
    contents = read_contents(source, name, encoding)
    for notice in contents.notices('encoding="cp1254"'):
        warnings.warn(notice, stacklevel=3)
    return contents


def load(path: FilePath) -> bytes:
    """A file's bytes, or enough of them to show that it is too large."""
    with Path(path).open("rb") as file:
        return file.read(limits.MAX_FILE_BYTES + 1)


def formats_for(record: Record) -> list[str]:
    """The formats in which `write` takes this record."""
    formats = []
    with suppress(BarpointError):
        check_mat(record)
        formats.append("mat")
    with suppress(BarpointError):
        check_exportable(record, "An SGF file")
        formats.append("sgf")
    return [*formats, "json"]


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
            raise InvalidError("unknown_extension", text=excerpt(wanted))
    if path is not None:
        save(Path(path), text, overwrite=overwrite)
    return text


def save(path: Path, text: str, *, overwrite: bool) -> None:
    if not overwrite and os.path.lexists(path):
        raise InvalidError("file_exists", file=str(path))
    try:
        with replacing(path) as draft:
            draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
