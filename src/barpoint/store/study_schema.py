"""The tables behind review, practice and progress. Every change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    UniqueConstraint,
)

from barpoint.store.schema import metadata

reviews = Table(
    "reviews",
    metadata,
    Column("id", String, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("fingerprint", String, nullable=False),
    Column("engine", String, nullable=False),
    Column("created", Float, nullable=False),
    # The figures are a copy of what the content adds up to, so that progress need not open it.
    Column("figures", JSON, nullable=False),
    Column("content", LargeBinary, nullable=False),
    UniqueConstraint("player_id", "match_id"),
)

# A position that was blundered twice has two rows here, and one card.
puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("key", String, nullable=False),
    Column("review_id", ForeignKey("reviews.id", ondelete="CASCADE"), index=True),
    Column("number", Integer),
    Column("name", String),
    Column("theme", String, nullable=False),
    Column("loss", Float, nullable=False),
    Column("decision", JSON, nullable=False),
)

cards = Table(
    "cards",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("key", String, primary_key=True),
    Column("schedule", JSON(none_as_null=True)),
    Column("due", Float),
    Column("attempts", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("is_removed", Boolean, nullable=False),
)

own_names = Table(
    "own_names",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("name", String, primary_key=True),
)
