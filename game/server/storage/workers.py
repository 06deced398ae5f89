"""The list of living workers."""

from __future__ import annotations

from time import time

from sqlalchemy import Connection, delete, insert, select, update

from game.server.storage.database import Database
from game.server.storage.schema import workers


async def heartbeat(database: Database, worker: str, dead_before: float) -> set[str]:
    """Records that this worker lives, forgets those silent since `dead_before`, and returns the ids that remain."""

    def mark_alive(connection: Connection) -> None:
        if not connection.execute(update(workers).where(workers.c.id == worker).values(seen_at=time())).rowcount:
            connection.execute(insert(workers).values(id=worker, seen_at=time()))

    def list_alive(connection: Connection) -> set[str]:
        connection.execute(delete(workers).where(workers.c.seen_at < dead_before))
        return set(connection.scalars(select(workers.c.id)))

    # In one transaction, two late workers would each hold its own row and wait for the other's.
    await database.run(mark_alive)
    return await database.run(list_alive)
