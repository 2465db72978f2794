"""Finding a table to sit at: by invitation, or in a club's lobby."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter

from barpoint.server.auth import KnownPlayer, Member, Server, Visitor
from barpoint.server.schemas.tables import InvitationView, TableView
from barpoint.server.services import Services
from barpoint.server.views import table_view
from barpoint.store.players import Player
from barpoint.store.tables import TableRow
from barpoint.tables.settings import TableSettings

LOBBY_SIZE = 100

router = APIRouter(tags=["invitations"])


def _view(server: Services, row: TableRow, visitor: Player | None) -> InvitationView:
    seated = [seat.player_id for seat in row.seats]
    host, live = seated.index(row.opener_id), server.room.in_memory(row.id)
    return InvitationView(
        invitation=row.invitation,
        host=row.seats[host].name,
        settings=TableSettings.model_validate(row.settings),
        is_open=row.settings["opponent"] == "friend" and None in seated,
        host_present=live is not None
        and any(n for side, n in live.present.items() if side == host),
        table_id=row.id if visitor and visitor.id in seated else None,
    )


@router.get("/invitations/{invitation}")
async def read_invitation(invitation: str, server: Server, visitor: Visitor) -> InvitationView:
    return _view(server, await server.room.invited_to(invitation), visitor)


@router.post("/invitations/{invitation}")
async def accept_invitation(invitation: str, server: Server, player: KnownPlayer) -> TableView:
    """Take the free seat. Play starts when both players have sent a seed."""
    live = await server.room.get((await server.room.invited_to(invitation)).id)
    await live.sit(player)
    return table_view(live, player)


@router.get("/lobby")
async def lobby(server: Server, player: Member) -> list[InvitationView]:
    """The listed tables that wait for an opponent, the latest first."""
    rows = await asyncio.to_thread(server.room.store.waiting_in_lobby, LOBBY_SIZE)
    return [_view(server, row, player) for row in rows]
