"""Refuses a change whose predecessor has been deleted.

A table's oldest games are deleted, which frees their keys. A worker that is far behind could then store a move there,
and answer 200 for what nobody will ever read. SQLite has one worker, which cannot be that far behind.
"""

from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE OR REPLACE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
            " IF NEW.seq > 1"
            " AND NOT EXISTS (SELECT FROM changes WHERE table_id = NEW.table_id AND seq = NEW.seq - 1)"
            " OR NEW.seq = 1 AND (SELECT snapshot_seq FROM tables WHERE id = NEW.table_id) > 0"
            " THEN RAISE unique_violation; END IF;"
            " PERFORM pg_notify('spades', 'change ' || NEW.table_id || ' ' || NEW.seq); RETURN NULL; END $$"
        )
