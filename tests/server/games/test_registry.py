"""The order of things within a worker, which no client can arrange from outside."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from game.engine import SEATS, PlaceBid, Seat
from game.server.api import game_routes
from game.server.api.dependencies import LazyBody, TableRequest
from game.server.background import BackgroundTasks
from game.server.encoding import encode
from game.server.errors import Refused
from game.server.games.state import RoomChanged
from game.server.storage.accounts import Account
from game.server.storage.tables import ChangeRow, TableStore, TableWrite
from game.wire.values import card_to_json
from tests.server.in_process import MEMBERS, ROOM, TABLE, new_registry, run, started


def test_of_two_workers_that_plan_the_same_turns_only_one_plan_is_stored(new_database):
    async def scene(one, two):
        registry, live = await started(one)
        other = new_registry(two)
        copy = await other.open(TABLE)
        await asyncio.gather(registry.advance(live), other.advance(copy))
        assert live.table == copy.table == await registry.repository.load(TABLE)
        assert (live.table.seq, [bid.seat for bid in live.table.actions]) == (5, list(SEATS[1:]))

    run(scene, *[new_database()] * 2)


def test_a_write_that_loses_its_race_leaves_nothing_in_the_log(new_database, caplog):
    async def scene(database):
        await started(database)
        late = TableWrite(TABLE, [ChangeRow(seq, "action", "north bid 3", 0.0) for seq in range(1, 200)])
        assert [await TableStore(database).append(late) for _ in range(5)] == [False] * 5

    run(scene, new_database())
    assert [record.getMessage() for record in caplog.records if record.levelname == "WARNING"] == []


def test_a_plan_is_dropped_when_its_table_is_closed_or_deleted_meanwhile(new_database):
    async def scene(database):
        registry, live = await started(database)
        steps = registry.autoplay.plan(live, live.table)
        await registry.change(live, lambda table: RoomChanged(replace(table.room, closed=True)))
        await registry._store_plan(live, steps)
        assert await TableStore(database).latest_seqs([TABLE]) == {TABLE: 2}

        await TableStore(database).delete(TABLE)
        registry, live = await started(database)
        await TableStore(database).delete(TABLE)
        with pytest.raises(Refused, match="no such table"):
            await registry.advance(live)

    run(scene, new_database())


def test_a_second_move_sent_with_the_first_is_refused_though_bots_fill_the_other_seats(tmp_path):
    async def scene(database):
        # East leads the first trick, so whatever the deal, the bots come next.
        moved = tuple(replace(member, seat=member.seat.left) for member in MEMBERS)
        registry, live = await started(database, replace(ROOM, members=moved))
        await registry.advance(live)

        services = SimpleNamespace(registry=registry, tasks=BackgroundTasks())

        def request(**body):
            return TableRequest(services, Account("ann", "Ann"), TABLE, LazyBody(encode(body)))

        await game_routes.bid(request(bid=3))
        cards = live.table.game.legal_cards()[0], live.table.game.hands[Seat.EAST][-1]
        plays = [game_routes.play(request(card=card_to_json(card))) for card in cards]
        first, second = await asyncio.gather(*plays, return_exceptions=True)
        assert (first.status_code, second.status) == (200, 409)

    run(scene, f"sqlite:///{tmp_path}/server.db")


def test_a_change_that_is_refused_part_way_stores_none_of_itself(new_database):
    async def scene(database):
        registry, live = await started(database)
        assert await registry.create(replace(ROOM, id="1" * 36, code="TAKEN"))
        assert not await registry.repository.append(
            [live.table.then(RoomChanged(replace(live.table.room, code="TAKEN")))]
        )
        assert await registry.repository.load(TABLE) == live.table

    run(scene, new_database())


def test_one_transaction_stores_a_move_and_the_quick_bots_moves_after_it(new_database):
    async def scene(database):
        registry, live = await started(database)
        await registry.advance(live)
        commits, before = [], live.table.seq
        event.listen(database.engine, "commit", commits.append)
        await registry.move(live, "ann", lambda _: PlaceBid(Seat.NORTH, 3))
        assert (len(commits), live.table.seq, live.table.game.turn) == (1, before + 4, Seat.NORTH)
        assert await registry.repository.load(TABLE) == live.table

    run(scene, new_database())


def test_a_refused_write_does_not_fail_those_that_share_its_transaction(new_database):
    async def scene(database):
        registry, live = await started(database)
        _, other = await started(database, replace(ROOM, id="1" * 36, code="OTHER"))
        stale, fresh = registry.autoplay.plan(live, live.table), registry.autoplay.plan(other, other.table)
        await registry.advance(live)
        assert await asyncio.gather(*map(registry.repository.append, (stale, fresh))) == [False, True]
        assert await registry.repository.load(TABLE) == live.table
        assert await registry.repository.load(other.id) == fresh[-1].after

    run(scene, new_database())
