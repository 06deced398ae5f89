"""The order of things within a worker, which no client can arrange from outside."""

import asyncio
import errno
from dataclasses import replace
from threading import Semaphore

import pytest

from game.engine import SEATS, PlaceBid, PlayCard, Rules, Seat
from game.server import sqlite
from game.server.hall import Hall
from game.server.refusals import Refused, Unavailable
from game.server.room import Member, Room
from game.server.services import open_database
from game.server.settings import Limits
from game.server.state import Reseated, TableState
from game.server.store import Store

TABLE = "0" * 36
MEMBERS = (Member("ann", "Ann", Seat.NORTH), *(Member(seat, seat, seat, level="standard") for seat in SEATS[1:]))
ROOM = Room(TABLE, "CODE", None, "public", "open", True, True, Rules(), "ann", MEMBERS)


async def started(database, room=ROOM):
    """A hall, and a game in it that waits for its deal."""
    hall = Hall(Store(database), Limits())
    assert await hall.store.create(TableState(0, room))
    live = await hall.open(TABLE)
    await hall.change(live, lambda table: Reseated(replace(table.room, game_id="game")))
    return hall, live


def run(scene, *urls):
    databases = [open_database(url) for url in urls]
    try:
        asyncio.run(asyncio.wait_for(scene(*databases), 60))
    finally:
        for database in databases:
            database.close()


def test_of_two_workers_that_plan_the_same_turns_only_one_plan_is_stored(new_database):
    async def scene(one, two):
        hall, live = await started(one)
        other = Hall(Store(two), Limits())
        copy = await other.open(TABLE)
        await asyncio.gather(hall.settle(live), other.settle(copy))
        assert live.table == copy.table == await hall.store.load(TABLE)
        assert (live.table.seq, [bid.seat for bid in live.table.actions]) == (5, list(SEATS[1:]))

    run(scene, *[new_database()] * 2)


def test_a_plan_is_dropped_when_its_table_is_closed_or_deleted_meanwhile(new_database):
    async def scene(database):
        hall, live = await started(database)
        steps = hall._plan(live.table)
        await hall.change(live, lambda table: Reseated(replace(table.room, closed=True)))
        await hall._carry_out(live, steps)
        assert await hall.store.heads([TABLE]) == {TABLE: 2}

        await hall.store.delete(TABLE)
        hall, live = await started(database)
        await hall.store.delete(TABLE)
        with pytest.raises(Refused, match="no such table"):
            await hall.settle(live)

    run(scene, new_database())


def test_a_second_move_sent_with_the_first_is_refused_though_bots_fill_the_other_seats(tmp_path):
    async def scene(database):
        # East leads the first trick, so whatever the deal, the bots come next.
        moved = tuple(replace(member, seat=member.seat.left) for member in MEMBERS)
        hall, live = await started(database, replace(ROOM, members=moved))
        await hall.settle(live)

        async def move(decide):
            await hall.change(live, decide)
            await hall.settle(live)

        def play(table):
            return PlayCard(Seat.EAST, table.game.hands[Seat.EAST][-1])

        await move(lambda _: PlaceBid(Seat.EAST, 3))
        card = PlayCard(Seat.EAST, live.table.game.legal_cards()[0])
        first, second = await asyncio.gather(move(lambda _: card), move(play), return_exceptions=True)
        assert (first, second.status) == (None, 409)

    run(scene, f"sqlite:///{tmp_path}/server.db")


def test_a_change_that_is_refused_part_way_stores_none_of_itself(new_database):
    async def scene(database):
        hall, live = await started(database)
        assert await hall.store.create(TableState(0, replace(ROOM, id="1" * 36, code="TAKEN")))
        assert not await hall.store.append(live.table.then(Reseated(replace(live.table.room, code="TAKEN"))))
        assert await hall.store.load(TABLE) == live.table

    run(scene, new_database())


def test_a_flush_waits_for_a_sync_that_began_after_its_write(tmp_path, monkeypatch):
    began, may_end = Semaphore(0), Semaphore(0)
    monkeypatch.setattr(sqlite, "_sync_file", lambda _: (began.release(), may_end.acquire(timeout=60)))

    async def scene(database):
        hall, live = await started(database)
        impatient, first = (asyncio.create_task(database.flush()) for _ in range(2))
        await asyncio.to_thread(began.acquire)
        impatient.cancel()
        await hall.settle(live)
        second = asyncio.create_task(database.flush())
        assert not first.done()
        may_end.release()
        await first
        await asyncio.to_thread(began.acquire)
        assert not second.done()
        may_end.release()
        await second

    run(scene, f"sqlite:///{tmp_path}/server.db")


def test_nothing_is_acknowledged_while_the_disk_fails(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    async def scene(database):
        await started(database)
        with monkeypatch.context() as patch:
            patch.setattr(sqlite, "_sync_file", fail)
            for _ in range(2):
                with pytest.raises(Unavailable):
                    await database.flush()
        await database.flush()

    run(scene, f"sqlite:///{tmp_path}/server.db")
