"""Accounts, tables and their changes."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text, text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("username", Text, nullable=False),
        Column("name_key", Text, unique=True),
        Column("email", Text, unique=True),
        Column("password_hash", Text),
    )
    op.create_table(
        "sessions",
        Column("token_hash", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("used_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text, unique=True),
        Column("status", Text, nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("listing", Text),
        Column("name_key", Text, nullable=False),
        Column("snapshot_seq", Integer, nullable=False),
        Column("snapshot", Text, nullable=False),
    )
    op.create_index("ix_tables_status", "tables", ["status", "changed_at"])
    op.create_table(
        "changes",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("made_at", Double, nullable=False),
        Column("kind", Text, nullable=False),
        Column("body", Text, nullable=False),
        Column("action_id", Text),
        sqlite_with_rowid=False,
    )
    named = text("action_id IS NOT NULL")
    columns = ["table_id", "action_id"]
    op.create_index("ix_changes_action_id", "changes", columns, unique=True, sqlite_where=named, postgresql_where=named)
    op.create_table(
        "seats",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
    )
    op.create_table("workers", Column("id", Text, primary_key=True), Column("seen_at", Double, nullable=False))
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
            " PERFORM pg_notify('spades', 'change ' || NEW.table_id || ' ' || NEW.seq); RETURN NULL; END $$"
        )
        op.execute("CREATE TRIGGER announce AFTER INSERT ON changes FOR EACH ROW EXECUTE FUNCTION announce_change()")
