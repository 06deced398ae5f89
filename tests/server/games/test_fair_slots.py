import asyncio

from game.server.games.fair_slots import FairSlots


async def use(slots, player, order, done):
    async with slots.slot(player):
        order.append(player)
        await done.wait()


def test_players_take_turns_however_many_tables_each_has():
    async def scene():
        slots, order, done = FairSlots(1), [], asyncio.Event()
        users = [asyncio.create_task(use(slots, player, order, done)) for player in "aaaabbc"]
        await asyncio.sleep(0)
        done.set()
        await asyncio.gather(*users)
        assert "".join(order) == "abcabaa"

    asyncio.run(scene())


def test_one_player_leaves_half_the_slots_free_and_a_cancelled_wait_loses_none():
    async def scene():
        slots, order, done = FairSlots(4), [], asyncio.Event()
        users = [asyncio.create_task(use(slots, player, order, done)) for player in "aaaab"]
        await asyncio.sleep(0)
        assert "".join(order) == "aab"
        for user in users:
            user.cancel()
        await asyncio.gather(*users, return_exceptions=True)
        users = [asyncio.create_task(use(slots, player, order, done)) for player in "aaccd"]
        await asyncio.sleep(0)
        assert "".join(order) == "aab" + "aacc"

    asyncio.run(scene())
