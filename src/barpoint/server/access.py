"""Who may see a table, and act at it."""

from __future__ import annotations

import secrets
from typing import Annotated

from fastapi import Depends, Query

from barpoint.server.auth import KnownPlayer, Server, Visitor
from barpoint.server.schemas.tables import NumberedAction
from barpoint.server.services import Services
from barpoint.store.errors import no_such_table
from barpoint.store.players import Player
from barpoint.tables.live import LiveTable

WatchKey = Annotated[str | None, Query(alias="watch", max_length=100)]


async def _own_table(table_id: str, server: Server, player: KnownPlayer) -> LiveTable:
    live = await server.tables.get(table_id)
    live.seats_of(player)
    return live


async def visible_table(
    table_id: str, server: Server, visitor: Visitor, watch_key: WatchKey = None
) -> LiveTable:
    live = await server.tables.get(table_id)
    if live.table.sides_of(visitor):
        return live
    offered = (watch_key or "").encode(errors="replace")
    if not secrets.compare_digest(offered, live.table.row.watch_key.encode()):
        raise no_such_table()
    return live


OwnTable = Annotated[LiveTable, Depends(_own_table)]
VisibleTable = Annotated[LiveTable, Depends(visible_table)]


async def act(server: Services, live: LiveTable, player: Player, body: NumberedAction) -> None:
    if live.table.settings.policy.has_computer and not player.is_owner:
        server.limits.computer.spend(player.id)
    await live.act(player, body.number, body.action)
