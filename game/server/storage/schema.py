"""The database's tables as queries see them. `migrations` makes them, and a test holds the two equal."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("username", Text, nullable=False),
    # A guest has none of these three, so guests may share a name.
    Column("name_key", Text, unique=True),
    Column("email", Text, unique=True),
    Column("password_hash", Text),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("used_at", Double, nullable=False, index=True),
)

# A snapshot and what the lobby searches by. The truth after `snapshot_seq` is in `changes`.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, unique=True),
    Column("status", Text, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("listing", Text),
    Column("name_key", Text, nullable=False),
    Column("snapshot_seq", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Index("ix_tables_status", "status", "changed_at"),
)

# The key makes an insert conditional on the table's seq: of two changes to one position, one fails.
changes = Table(
    "changes",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("made_at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("action_id", Text),
    Index(
        "ix_changes_action_id",
        "table_id",
        "action_id",
        unique=True,
        sqlite_where=text("action_id IS NOT NULL"),
        postgresql_where=text("action_id IS NOT NULL"),
    ),
    sqlite_with_rowid=False,
)

# The people seated at each unfinished table, and a host who watches it.
seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, primary_key=True, index=True),
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)
