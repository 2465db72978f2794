"""Taking a match file into a player's store."""

from __future__ import annotations

from contextlib import suppress

from barpoint import BarpointError, records
from barpoint.records import faults
from barpoint.server.matches import stored_match
from barpoint.server.schemas.records import ImportOutcome, RecordHeading
from barpoint.server.services import Services
from barpoint.server.views import table_summary
from barpoint.store.players import Player
from barpoint.tables.errors import LimitError

MAX_GUEST_BYTES = 100 * faults.MEGABYTE
_TABLES_COMPARED = 200


def import_file(server: Services, player: Player, data: bytes, name: str | None) -> ImportOutcome:
    record = records.read(data, name)
    heading, fingerprint = RecordHeading.of(record), record.fingerprint
    if played := _played_here(server, player, record, fingerprint):
        return ImportOutcome(id=played, is_new=False, **dict(heading))
    text = records.write(record)
    if len(text.encode()) > faults.MAX_FILE_BYTES:  # it could be stored, but never opened
        raise faults.named(faults.too_large(faults.MAX_FILE_BYTES, unpacked=True), name)
    if not player.is_owner and server.imports.stored_size(player.id) + len(text) > MAX_GUEST_BYTES:
        limit = MAX_GUEST_BYTES // faults.MEGABYTE
        message = f"Your imported matches fill the {limit} MB that a guest has: delete some first."
        raise LimitError("imports_full", message, limit=limit)
    summary = heading.model_dump(mode="json")
    match_id, is_new = server.imports.add(player.id, fingerprint, summary, text)
    return ImportOutcome(id=match_id, is_new=is_new, **dict(heading))


def _played_here(
    server: Services, player: Player, record: records.Record, fingerprint: str
) -> str | None:
    """The recent table that this file was downloaded from, if there is one."""
    for row in server.room.store.of_player(player.id, _TABLES_COMPARED, 0):
        table, length = table_summary(row, player.id), record.rules.length
        score = tuple(min(points, length) if length else points for points in table.score)
        if table.settings.rules.length == length and score == record.score:
            with suppress(BarpointError):  # a friend's match is held back until it ends
                if stored_match(server, player, table.id).fingerprint == fingerprint:
                    return table.id
    return None
