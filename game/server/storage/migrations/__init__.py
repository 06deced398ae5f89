"""Alembic's revisions. They are imported, not found in a folder, because a frozen build has no source files."""

from __future__ import annotations

from typing import cast

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext, MigrationStep
from alembic.script import Script
from alembic.script.revision import RevisionMap
from sqlalchemy import Connection

from game.server.errors import CannotStart
from game.server.storage.migrations import r1_first_tables, r2_no_gaps

REVISIONS = (r1_first_tables, r2_no_gaps)


def upgrade(connection: Connection) -> None:
    """Brings the schema to the newest revision, within the caller's transaction and under its lock."""
    scripts = [Script(module, module.revision, module.__name__) for module in REVISIONS]
    revisions = RevisionMap(lambda: scripts)
    names = [None, *(script.revision for script in scripts)]

    def steps(heads: tuple[str, ...], context: MigrationContext) -> list[MigrationStep]:
        if (current := heads[0] if heads else None) not in names:
            raise CannotStart(f"the database is at revision {current}, from a newer Spades than this one")
        due = revisions.iterate_revisions("heads", current, implicit_base=True)
        return [MigrationStep.upgrade_from_script(revisions, cast(Script, script)) for script in reversed(list(due))]

    context = MigrationContext.configure(connection, opts={"fn": steps})
    with Operations.context(context):
        context.run_migrations()
