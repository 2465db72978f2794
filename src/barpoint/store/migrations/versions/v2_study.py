"""Reviews, puzzles, and the names that players call their own."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.String, nullable=False)


def _player(*, primary_key: bool = False) -> sa.Column[str]:
    player = sa.ForeignKey("players.id")
    return sa.Column("player_id", sa.String, player, nullable=False, primary_key=primary_key)


def _goes_with(name: str, parent: str) -> sa.Column[str]:
    return sa.Column(name, sa.String, sa.ForeignKey(f"{parent}.id", ondelete="CASCADE"))


def _index(table: str, *columns: str) -> None:
    for column in columns:
        op.create_index(f"ix_{table}_{column}", table, [column])


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("id", sa.String, primary_key=True),
        _player(),
        _text("match_id"),
        _goes_with("table_id", "tables"),
        _goes_with("import_id", "imports"),
        _text("fingerprint"),
        _text("engine"),
        sa.Column("created", sa.Float, nullable=False),
        sa.Column("figures", sa.JSON, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.UniqueConstraint("player_id", "match_id"),
    )
    _index("reviews", "table_id", "import_id")
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Integer, primary_key=True),
        _player(),
        _text("key"),
        _goes_with("review_id", "reviews"),
        sa.Column("number", sa.Integer),
        sa.Column("name", sa.String),
        _text("theme"),
        sa.Column("loss", sa.Float, nullable=False),
        sa.Column("decision", sa.JSON, nullable=False),
    )
    _index("puzzles", "player_id", "review_id")
    op.create_table(
        "cards",
        _player(primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("schedule", sa.JSON),
        sa.Column("due", sa.Float),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("solved", sa.Integer, nullable=False),
        sa.Column("is_removed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "own_names", _player(primary_key=True), sa.Column("name", sa.String, primary_key=True)
    )
