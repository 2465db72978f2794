"""Opening tables, and playing at them."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request

from barpoint.server import access
from barpoint.server.access import OwnTable, VisibleTable
from barpoint.server.auth import KnownPlayer, Member, Server, Visitor, charge
from barpoint.server.queues import PLAY_QUEUE
from barpoint.server.schemas.tables import (
    EventView,
    NewTable,
    Numbered,
    NumberedAction,
    Pause,
    Say,
    Seed,
    TableSummary,
    TableView,
)
from barpoint.server.views import event_view, table_summary, table_view
from barpoint.tables.settings import TableSettings

MAX_PAGE = 1000
_EVENTS_PER_REQUEST = 10  # what a long list counts for against the limit on requests

router = APIRouter(prefix="/tables", tags=["tables"])

Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]
Count = Annotated[int, Query(ge=0, le=10**9)]


@router.get("", dependencies=[PLAY_QUEUE])
def list_tables(
    server: Server, player: KnownPlayer, limit: Limit = 200, offset: Count = 0
) -> list[TableSummary]:
    """Your open and finished matches, the latest first."""
    with server.limits.play.timing(player):
        rows = server.tables.store.of_player(player.id, limit, offset)
        return [table_summary(row, player.id) for row in rows]


@router.post("", status_code=201)
async def open_table(body: NewTable, server: Server, player: Member) -> TableView:
    """Play starts when every player has sent a seed for the dice."""
    settings = TableSettings(**{name: getattr(body, name) for name in TableSettings.model_fields})
    if not player.is_owner:
        server.limits.new_tables.spend(player.id)
    return table_view(await server.tables.open(player, settings, body.side, body.names), player)


@router.get("/{table_id}")
async def read_table(live: VisibleTable, visitor: Visitor) -> TableView:
    return table_view(live, visitor)


@router.delete("/{table_id}", status_code=204)
async def delete_table(live: OwnTable, server: Server, player: KnownPlayer) -> None:
    await server.tables.delete(live, player)


@router.get("/{table_id}/events")
def list_events(
    request: Request,
    live: VisibleTable,
    server: Server,
    visitor: Visitor,
    first: Count | None = None,
    limit: Limit = MAX_PAGE,
) -> list[EventView]:
    """The actions from number `first` on, or else those of the present game."""
    table = live.table
    events = table.events(table.game_began if first is None else first)[:limit]
    charge(request, server, visitor, len(events) / _EVENTS_PER_REQUEST)
    return [event_view(event) for event in events]


@router.post("/{table_id}/seed")
async def add_seed(body: Seed, live: OwnTable, server: Server, player: KnownPlayer) -> TableView:
    await server.tables.add_seed(live, player, body.seed)
    return table_view(live, player)


@router.post("/{table_id}/actions")
async def act(
    body: NumberedAction, live: OwnTable, server: Server, player: KnownPlayer
) -> TableView:
    """The answer comes once the action is stored. Sent twice, it counts once."""
    await access.act(server, live, player, body)
    return table_view(live, player)


@router.post("/{table_id}/take-back")
async def take_back(body: Numbered, live: OwnTable, player: KnownPlayer) -> TableView:
    """Undoes the last throw of physical dice, and the computer's play of it."""
    await live.take_back(player, body.number)
    return table_view(live, player)


@router.post("/{table_id}/pause")
async def pause(body: Pause, live: OwnTable, server: Server, player: KnownPlayer) -> TableView:
    """The clock stops when both ask, or for one who is away. It restarts when both are back."""
    if body.paused:
        server.limits.chat.spend(player.id)  # a request is shown to the opponent, like a message
    await live.set_paused(player, body.paused)
    return table_view(live, player)


@router.post("/{table_id}/chat", status_code=204)
async def say(body: Say, live: OwnTable, server: Server, player: KnownPlayer) -> None:
    server.limits.chat.spend(player.id)
    await live.say(player, body.text)


@router.post("/{table_id}/rematch")
async def rematch(live: OwnTable, server: Server, player: KnownPlayer) -> TableView:
    """The rematch's table. A player accepts by sending a seed, or declines by deleting it."""
    if not player.is_owner:
        server.limits.new_tables.spend(player.id)
    return table_view(await server.tables.rematch(live, player), player)
