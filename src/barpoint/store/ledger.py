"""What one player has won and lost against others. It is read from where each sum arose."""

from __future__ import annotations

import time
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from barpoint.club.amounts import cents, from_cents
from barpoint.store.database import Database, new_id
from barpoint.store.schema import matches, tables
from barpoint.store.stakes_schema import bets, chouette_debts, chouettes, payments

Kind = Literal["session", "wager", "bet", "chouette", "event", "payment"]


class Entry(NamedTuple):
    at: float
    kind: Kind
    source: str  # the id of the table, chouette, event or payment
    other_id: str  # a player's, or an event's
    amount: Decimal  # what it adds to the other's debt
    unit: str
    is_own_mark: bool | None = None  # whether it was this player who marked a payment


class StakedTable(NamedTuple):
    id: str
    settings: dict[str, Any]
    standing: dict[str, Any]
    updated: float
    ids: tuple[str, str]
    score: tuple[int, int]
    winner: int | None


def _either(
    first: ColumnElement[str], second: ColumnElement[str], player_id: str
) -> ColumnElement[bool]:
    return (first == player_id) | (second == player_id)


class Ledgers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def staked_tables(self, player_id: str) -> list[StakedTable]:
        """Their money sessions and wagers with other people."""
        is_staked = (matches.c.length == 0) | tables.c.settings["wager"].as_string().is_not(None)
        query = select(matches, tables.c.settings, tables.c.standing, tables.c.updated).join(tables)
        theirs = _either(matches.c.white_id, matches.c.black_id, player_id)
        with self._database.reading() as connection:
            rows = connection.execute(
                query.where(theirs, is_staked, matches.c.white_id != matches.c.black_id)
            )
            return [
                StakedTable(
                    *(row.id, row.settings, row.standing, row.updated),
                    (row.white_id, row.black_id),
                    (row.white_score, row.black_score),
                    row.winner,
                )
                for row in rows
            ]

    def entries(self, player_id: str) -> list[Entry]:
        """Their bets, chouettes and payments."""
        with self._database.reading() as connection:
            return [
                each
                for read in (_bets, _chouettes, _payments)
                for each in read(connection, player_id)
            ]

    def mark_paid(self, player_id: str, other_id: str, owed: Decimal, unit: str) -> None:
        """`owed` is the other's debt, or if negative the player's."""
        payer, payee = (other_id, player_id) if owed > 0 else (player_id, other_id)
        row = {"id": new_id(), "payer_id": payer, "payee_id": payee, "amount": abs(cents(owed))}
        mark = {"unit": unit, "marked_by_payer": payer == player_id, "at": time.time()}
        with self._database.writing() as connection:
            connection.execute(payments.insert(), row | mark)

    def unmark(self, player_id: str, payment_id: str) -> None:
        theirs = _either(payments.c.payer_id, payments.c.payee_id, player_id)
        with self._database.writing() as connection:
            connection.execute(payments.delete().where(payments.c.id == payment_id, theirs))


def _facing(player_id: str, creditor: str, debtor: str, amount: int) -> tuple[str, Decimal]:
    return (
        (debtor, from_cents(amount)) if player_id == creditor else (creditor, from_cents(-amount))
    )


def _bets(connection: Connection, player_id: str) -> Iterator[Entry]:
    theirs = _either(bets.c.by_id, bets.c.taker_id, player_id)
    query = bets.select().where(theirs, bets.c.payout != 0).order_by(bets.c.number)
    for row in connection.execute(query):
        owed = _facing(player_id, row.by_id, row.taker_id, row.payout)
        yield Entry(row.at, "bet", row.table_id, *owed, row.terms["unit"])


def _chouettes(connection: Connection, player_id: str) -> Iterator[Entry]:
    theirs = _either(chouette_debts.c.payer_id, chouette_debts.c.payee_id, player_id)
    query = select(chouette_debts, chouettes.c.terms, chouettes.c.updated).join(chouettes)
    for row in connection.execute(query.where(theirs).order_by(chouette_debts.c.number)):
        owed = _facing(player_id, row.payee_id, row.payer_id, row.amount)
        yield Entry(row.updated, "chouette", row.chouette_id, *owed, row.terms["unit"])


def _payments(connection: Connection, player_id: str) -> Iterator[Entry]:
    theirs = _either(payments.c.payer_id, payments.c.payee_id, player_id)
    for row in connection.execute(payments.select().where(theirs)):
        owed = _facing(player_id, row.payer_id, row.payee_id, row.amount)
        is_own = row.marked_by_payer == (row.payer_id == player_id)
        yield Entry(row.at, "payment", row.id, *owed, row.unit, is_own)
