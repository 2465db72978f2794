"""Players, tables and imported matches."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _text(name: str, *, unique: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.String, nullable=False, unique=unique)


def _time(name: str) -> sa.Column[float]:
    return sa.Column(name, sa.Float, nullable=False)


def _player(name: str, *, nullable: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.String, sa.ForeignKey("players.id"), nullable=nullable)


def _row_of_table(counter: str) -> tuple[sa.Column[str], sa.Column[int]]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return (
        sa.Column("table_id", sa.String, owner, primary_key=True),
        sa.Column(counter, sa.Integer, primary_key=True),
    )


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String, primary_key=True),
        _text("name"),
        _text("secret_hash", unique=True),
        sa.Column("is_owner", sa.Boolean, nullable=False),
        _time("created"),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        _player("opener_id"),
        sa.Column("settings", sa.JSON, nullable=False),
        _text("dice_secret"),
        _text("invitation", unique=True),
        _text("watch_key"),
        sa.Column("rematch_id", sa.String),
        _text("status"),
        sa.Column("clock", sa.JSON),
        sa.Column("standing", sa.JSON, nullable=False),
        _time("created"),
        _time("updated"),
    )
    op.create_index("ix_tables_status", "tables", ["status"])
    op.create_table(
        "seats",
        *_row_of_table("side"),
        _player("player_id", nullable=True),
        _text("name"),
        sa.Column("seed", sa.String),
    )
    op.create_index("ix_seats_player_id", "seats", ["player_id"])
    op.create_table(
        "actions",
        *_row_of_table("number"),
        sa.Column("side", sa.Integer),
        sa.Column("action", sa.JSON, nullable=False),
        _time("at"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "chat",
        *_row_of_table("number"),
        sa.Column("side", sa.Integer, nullable=False),
        _text("text"),
        _time("at"),
    )
    op.create_table(
        "imports",
        sa.Column("id", sa.String, primary_key=True),
        _player("player_id"),
        _text("fingerprint"),
        sa.Column("summary", sa.JSON, nullable=False),
        _time("created"),
        sa.Column("record", sa.Text, nullable=False),
        sa.UniqueConstraint("player_id", "fingerprint"),
    )
