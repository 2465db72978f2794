"""For a monitor or a proxy: whether the server can do its job."""

from __future__ import annotations

from fastapi import APIRouter
from sqlalchemy import select

from barpoint.server.auth import Server
from barpoint.store.schema import players
from barpoint.tables.settings import Model

router = APIRouter(tags=["health"])


class Health(Model):
    status: str
    engine_ready: bool


@router.get("/health")
def health(server: Server) -> Health:
    """Needs no token, and fails if the database cannot be read."""
    with server.database.reading() as connection:
        connection.execute(select(players.c.id).limit(1))
    return Health(status="ok", engine_ready=server.computer.is_ready)
