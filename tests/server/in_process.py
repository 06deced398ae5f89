"""A worker's parts in the test's own process, for orders of events that no client can arrange from outside."""

import asyncio
from dataclasses import replace

from game.engine import SEATS, Rules, Seat
from game.server.games.bot_pool import BotPool
from game.server.games.registry import TableRegistry
from game.server.games.room import Member, Room
from game.server.games.state import RoomChanged
from game.server.settings import Limits
from game.server.storage.connect import open_database
from game.server.storage.tables import TableStore

TABLE = "0" * 36
MEMBERS = (Member("ann", "Ann", Seat.NORTH), *(Member(seat, seat, seat, level="standard") for seat in SEATS[1:]))
ROOM = Room(TABLE, "CODE", None, "public", "open", True, True, Rules(), "ann", MEMBERS)


def new_registry(database):
    return TableRegistry(TableStore(database), BotPool(1), Limits(), lambda live, step: None)


async def started(database, room=ROOM):
    """A registry, and a game in it that waits for its deal."""
    registry = new_registry(database)
    assert await registry.create(room)
    live = await registry.open(room.id)
    await registry.change(live, lambda table: RoomChanged(replace(table.room, game_id="game")))
    return registry, live


def run(scene, *urls):
    databases = [open_database(url) for url in urls]
    try:
        asyncio.run(asyncio.wait_for(scene(*databases), 60))
    finally:
        for database in databases:
            database.close()
