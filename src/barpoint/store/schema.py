"""The tables of the database. Every change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _table_key() -> Column[str]:
    return Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("secret_hash", String, nullable=False, unique=True),
    Column("is_owner", Boolean, nullable=False),
    Column("created", Float, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("opener_id", ForeignKey("players.id"), nullable=False),
    Column("settings", JSON, nullable=False),
    Column("dice_secret", String, nullable=False),
    Column("invitation", String, nullable=False, unique=True),
    Column("watch_key", String, nullable=False),
    Column("rematch_id", String),
    Column("status", String, nullable=False, index=True),
    Column("clock", JSON),
    # The standing is a copy of what the actions lead to, so that lists need no replay.
    Column("standing", JSON, nullable=False),
    Column("created", Float, nullable=False),
    Column("updated", Float, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _table_key(),
    Column("side", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("name", String, nullable=False),
    Column("seed", String),
)

actions = Table(
    "actions",
    metadata,
    _table_key(),
    Column("number", Integer, primary_key=True),
    Column("side", Integer),
    Column("action", JSON, nullable=False),
    Column("at", Float, nullable=False),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    _table_key(),
    Column("number", Integer, primary_key=True),
    Column("side", Integer, nullable=False),
    Column("text", String, nullable=False),
    Column("at", Float, nullable=False),
)

imports = Table(
    "imports",
    metadata,
    Column("id", String, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("fingerprint", String, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("created", Float, nullable=False),
    Column("record", Text, nullable=False),
    UniqueConstraint("player_id", "fingerprint"),
)
