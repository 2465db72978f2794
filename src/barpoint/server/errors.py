"""Every failure leaves the server as a `Refusal`: a code, facts and one sentence."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from barpoint import BarpointError, IllegalError, InvalidError
from barpoint.rules.errors import without_frames
from barpoint.server.auth import UnknownPlayerError
from barpoint.server.limits import TooLargeError
from barpoint.server.schemas.game import Refusal
from barpoint.store.errors import ForbiddenError, LimitError, NotFoundError, StorageError

_STATUSES = {
    UnknownPlayerError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    IllegalError: 409,
    TooLargeError: 413,
    LimitError: 429,
    StorageError: 507,
}
_HTTP_CODES = {404: "not_found", 405: "wrong_method"}


def refuse(error: BarpointError, status: int | None = None) -> Response:
    status = status or next((n for kind, n in _STATUSES.items() if isinstance(error, kind)), 422)
    body = Refusal.of(error).model_dump_json()
    return Response(body, status, media_type="application/json")


def malformed(problems: Sequence[Mapping[str, Any]]) -> InvalidError:
    """The first of Pydantic's complaints, without the input that it would echo."""
    first = problems[0]
    path = [str(part) for part in first["loc"] if part not in ("body", "query", "path")]
    field = ".".join(path).encode("ascii", "replace").decode()[:80]
    facts = {"field": field, "problem": first["type"]}
    if first["type"] == "blank":
        return InvalidError("bad_request.blank", **facts)
    if first["type"] == "union_tag_invalid":  # the one complaint that quotes the input
        return InvalidError("bad_request.type", known=first["ctx"]["expected_tags"], **facts)
    detail = first["msg"].removeprefix("Value error, ").encode("ascii", "replace").decode()[:200]
    return InvalidError("bad_request", detail=detail, **facts)


def install(app: FastAPI) -> None:
    @app.exception_handler(BarpointError)
    async def refused(_: Request, error: BarpointError) -> Response:
        return refuse(without_frames(error))  # it may be in a circle with its thread's future

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return refuse(malformed(error.errors()))

    @app.exception_handler(ClientDisconnect)
    async def abandoned(_: Request, __: ClientDisconnect) -> Response:
        return refuse(BarpointError("bad_request.broken_off"), 400)

    @app.exception_handler(HTTPException)
    async def unserved(_: Request, error: HTTPException) -> Response:
        detail: object = error.detail
        if isinstance(detail, BarpointError):
            return refuse(detail, error.status_code)
        if error.status_code in _HTTP_CODES:
            return refuse(BarpointError(_HTTP_CODES[error.status_code]), error.status_code)
        failure = BarpointError("bad_request.http", detail=error.detail.rstrip("."))
        return refuse(failure, error.status_code)
