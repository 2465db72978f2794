"""The tables of the database. Every change here needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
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


def _match_key() -> Column[str]:
    return Column("id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True)


def _table_key() -> Column[str]:
    return Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("secret_hash", String, unique=True),
    Column("is_owner", Boolean, nullable=False),
    Column("created", Float, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", String, primary_key=True),
    Column("source", String, nullable=False),
    Column("variant", String, nullable=False),
    Column("length", Integer, nullable=False),
    Column("white_id", ForeignKey("players.id"), index=True),
    Column("black_id", ForeignKey("players.id"), index=True),
    Column("white_name", String, nullable=False),
    Column("black_name", String, nullable=False),
    Column("white_score", BigInteger, nullable=False),
    Column("black_score", BigInteger, nullable=False),
    Column("winner", Integer),
    Column("created", Float, nullable=False),
    Column("closed", Float),
)

tables = Table(
    "tables",
    metadata,
    _match_key(),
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
    Column("updated", Float, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _table_key(),
    Column("number", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("side", Integer, nullable=False),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("name", String, nullable=False),
    Column("seed", String),
)

actions = Table(
    "actions",
    metadata,
    _table_key(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer),
    Column("action", JSON, nullable=False),
    Column("at", Float, nullable=False),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    _table_key(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("text", String, nullable=False),
    Column("at", Float, nullable=False),
)

imports = Table(
    "imports",
    metadata,
    _match_key(),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("fingerprint", String, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("record", Text, nullable=False),
    UniqueConstraint("player_id", "fingerprint"),
)
