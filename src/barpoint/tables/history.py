"""A table's match as a record, to download, step through or review."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Any, cast

from barpoint.dice.proof import Proof
from barpoint.dice.scheme import commitment
from barpoint.records import Record
from barpoint.rules.actions import Action
from barpoint.tables.table import Status, Table


def record_of(table: Table) -> Record:
    latest_first = [cast(Action, event.action) for event in table.standing_events()]
    return Record.from_actions(
        table.settings.first_state().game,
        latest_first[::-1],
        table.row.match.names,
        date=datetime.fromtimestamp(table.row.match.created, UTC).astimezone().date(),
        site="Barpoint",
        extras=_extras(table),
    )


def _extras(table: Table) -> dict[str, Any]:
    extras: dict[str, Any] = {"tutor": True} if table.settings.tutor else {}
    if table.status is Status.OVER and not table.settings.physical_dice:
        secret = table.row.dice_secret
        extras["dice"] = Proof(commitment(secret), secret, table.seeds).to_json()
    return extras
