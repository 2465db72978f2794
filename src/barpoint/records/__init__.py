"""Matches as they were recorded, and the files that hold them."""

from barpoint.records.entries import Entry, Mark, Moment, Setup
from barpoint.records.files import read, read_all, write
from barpoint.records.game_record import GameRecord
from barpoint.records.model import Record

__all__ = ["Entry", "GameRecord", "Mark", "Moment", "Record", "Setup", "read", "read_all", "write"]
