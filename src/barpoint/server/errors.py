"""Every failure leaves the server as a `Refusal`: a code, facts and one sentence."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from barpoint import BarpointError, IllegalError, InvalidError
from barpoint.server.auth import UnknownPlayerError
from barpoint.server.limits import TooLargeError
from barpoint.server.schemas.game import Refusal
from barpoint.store.database import StorageError
from barpoint.store.errors import ForbiddenError, LimitError, NotFoundError

_STATUSES = {
    UnknownPlayerError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    IllegalError: 409,
    TooLargeError: 413,
    LimitError: 429,
    StorageError: 507,
}
_HTTP_CODES = {
    404: "not_found",
    405: "wrong_method",
    408: "too_slow",
    413: "too_large",
    429: "too_fast",
}


def refuse(error: BarpointError, status: int | None = None) -> Response:
    status = status or next((n for kind, n in _STATUSES.items() if isinstance(error, kind)), 422)
    body = Refusal.of(error).model_dump_json()
    return Response(body, status, media_type="application/json")


def malformed(problems: Sequence[Mapping[str, Any]]) -> InvalidError:
    """The first of Pydantic's complaints, without the input that it would echo."""
    first = problems[0]
    path = [str(part) for part in first["loc"] if part not in ("body", "query", "path")]
    field = ".".join(path).encode("ascii", "replace").decode()[:80]
    reason = first["msg"].removeprefix("Value error, ")
    if first["type"] == "union_tag_invalid":  # the one complaint that quotes the input
        reason = f"its type should be one of {first['ctx']['expected_tags']}"
    reason = reason.encode("ascii", "replace").decode()[:200]
    subject = (
        f"The request's {field}" if field and first["type"] != "json_invalid" else "The request"
    )
    message = f"{subject} is not valid: {reason[0].lower()}{reason[1:]}."
    return InvalidError("bad_request", message, field=field)


def install(app: FastAPI) -> None:
    @app.exception_handler(BarpointError)
    async def refused(_: Request, error: BarpointError) -> Response:
        return refuse(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return refuse(malformed(error.errors()))

    @app.exception_handler(ClientDisconnect)
    async def abandoned(_: Request, __: ClientDisconnect) -> Response:
        return refuse(BarpointError("bad_request", "The request was broken off."), 400)

    @app.exception_handler(HTTPException)
    async def unserved(_: Request, error: HTTPException) -> Response:
        code = _HTTP_CODES.get(error.status_code, "bad_request")
        return refuse(BarpointError(code, f"{error.detail.rstrip('.')}."), error.status_code)
