"""The list of living workers."""

from __future__ import annotations

from sqlalchemy import Connection, delete, func, insert, select, update

from game.server.clock import clock
from game.server.storage.database import Database
from game.server.storage.schema import workers


async def heartbeat(database: Database, worker: str, silence: float | None) -> set[str]:
    """Records that this worker lives, forgets those silent for this long, and returns the ids that remain.

    A sign of life from the future is from before the clock went back, and counts as silence too.
    """

    def mark_alive(connection: Connection) -> None:
        if not connection.execute(update(workers).where(workers.c.id == worker).values(seen_at=clock.now())).rowcount:
            connection.execute(insert(workers).values(id=worker, seen_at=clock.now()))

    def list_alive(connection: Connection) -> set[str]:
        if silence is not None:
            connection.execute(delete(workers).where(func.abs(workers.c.seen_at - clock.now()) > silence))
        return set(connection.scalars(select(workers.c.id)))

    # In one transaction, two late workers would each hold its own row and wait for the other's.
    await database.run(mark_alive)
    return await database.run(list_alive)
