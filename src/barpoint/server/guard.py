"""What every request passes first: other sites are turned away, and so are oversized bodies."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from barpoint.server.errors import refuse
from barpoint.server.limits import MAX_ARRIVING_BYTES, MAX_BODY_BYTES, MAX_UPLOAD_BYTES, UPLOAD_PATH
from barpoint.tables.errors import ForbiddenError, LimitError

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "font-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._held = 0  # bytes of the bodies of all requests in progress

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers, path = Headers(scope=scope), scope["path"]
        if path.startswith("/api/") and _is_from_another_site(headers):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            error = ForbiddenError("other_site", "Pages from other sites may not use this server.")
            return await refuse(error)(scope, receive, send)
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)
        limit = MAX_UPLOAD_BYTES if path.startswith(UPLOAD_PATH) else MAX_BODY_BYTES
        if int(headers.get("content-length", 0)) > limit:
            return await refuse(_too_large(limit), 413)(scope, receive, send)
        with self._counting(receive, limit) as counted:
            return await self._app(scope, counted, _with_headers(send))

    @contextmanager
    def _counting(self, receive: Receive, limit: int) -> Iterator[Receive]:
        """A body need not announce its length, and many may arrive at once."""
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            size = len(message.get("body", b""))
            received, self._held = received + size, self._held + size
            if received > limit:
                raise HTTPException(413, _too_large(limit).message)
            if received > MAX_BODY_BYTES and self._held > MAX_ARRIVING_BYTES:
                raise HTTPException(429, "Too many files are arriving at once: try again soon.")
            return message

        try:
            yield counted
        finally:
            self._held -= received


def _is_from_another_site(headers: Headers) -> bool:
    """Browsers send Sec-Fetch-Site only to secure origins, so plain HTTP relies on Origin."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2] != headers.get("host")


def _too_large(limit: int) -> LimitError:
    size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} kB"
    return LimitError("too_large", f"The request is larger than the limit of {size}.", limit=limit)


def _with_headers(send: Send) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_HEADERS]
        await send(message)

    return with_headers
