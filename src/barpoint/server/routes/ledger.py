"""A player's own ledger. Barpoint keeps the books, and never moves money."""

from __future__ import annotations

import threading
from datetime import UTC, datetime

from fastapi import APIRouter, Response

from barpoint.club.names import name_key
from barpoint.events.event import Event
from barpoint.events.ledger import balances, entries_with_players, event_entries
from barpoint.rules.errors import IllegalError
from barpoint.server.auth import KnownPlayer, Server
from barpoint.server.queues import STUDY_QUEUE
from barpoint.server.routes.tables import Count, Limit
from barpoint.server.schemas.players import Key
from barpoint.server.schemas.stakes import BalanceView, LedgerEntry, LedgerView, MarkPaid
from barpoint.server.services import Services
from barpoint.spreadsheets import csv_text
from barpoint.store.ledger import Ledgers
from barpoint.store.players import Player
from barpoint.store.results import Results

_MOST_EVENTS = 10_000

router = APIRouter(prefix="/ledger", tags=["ledger"], dependencies=[STUDY_QUEUE])

_marking = threading.Lock()  # or both parties could mark one debt at the same moment


def _ledger(server: Services, player: Player) -> LedgerView:
    entries, event_names = entries_with_players(Ledgers(server.database), player), {}
    for row in server.events.store.latest(_MOST_EVENTS, 0, player.id):
        if stored := server.events.store.load(row.id):
            entries += event_entries(Event.load(*stored), player)
            event_names[row.id] = row.summary["name"]
    names = Results(server.database).names() | event_names
    # A chouette's debts share one time, and pages need an order that no database can vary.
    entries.sort(key=lambda entry: (-entry.at, names[entry.other_id], entry.other_id, entry.source))
    return LedgerView(
        balances=[
            BalanceView(
                **each._asdict(), other=names[each.other_id], is_event=each.other_id in event_names
            )
            for each in balances(entries)
        ],
        entries=[LedgerEntry(**each._asdict(), other=names[each.other_id]) for each in entries],
        total=len(entries),
    )


@router.get("")
def read_ledger(
    server: Server, player: KnownPlayer, limit: Limit = 100, offset: Count = 0
) -> LedgerView:
    with server.limits.rules.timing(player):
        ledger = _ledger(server, player)
        return ledger.model_copy(update={"entries": ledger.entries[offset : offset + limit]})


@router.get("/entries.csv", response_class=Response)
def download_ledger(server: Server, player: KnownPlayer) -> Response:
    with server.limits.rules.timing(player):
        rows = [
            (
                f"{datetime.fromtimestamp(e.at, UTC):%Y-%m-%dT%H:%M:%SZ}",
                e.kind,
                e.other,
                e.amount,
                e.unit,
                e.source,
            )
            for e in reversed(_ledger(server, player).entries)
        ]
    text = csv_text([("time", "kind", "with", "amount", "unit", "id"), *rows])
    headers = {"content-disposition": 'attachment; filename="ledger.csv"'}
    return Response(text.encode("utf-8-sig"), media_type="text/csv", headers=headers)


@router.post("/payments", status_code=204)
def mark_paid(body: MarkPaid, server: Server, player: KnownPlayer) -> None:
    """Either party may. Marked twice, it counts once."""
    ledgers, wanted = Ledgers(server.database), (body.other_id, name_key(body.unit))
    with server.limits.rules.timing(player), _marking:
        for other_id, unit, owed in balances(entries_with_players(ledgers, player)):
            if (other_id, name_key(unit)) == wanted:
                if owed != body.owed:
                    raise IllegalError("balance_changed")
                ledgers.mark_paid(player.id, other_id, owed, unit)


@router.delete("/payments/{payment_id}", status_code=204)
def unmark_paid(payment_id: Key, server: Server, player: KnownPlayer) -> None:
    """Either party may."""
    Ledgers(server.database).unmark(player.id, payment_id)
