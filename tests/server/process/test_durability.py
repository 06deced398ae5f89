"""More than one process, and processes that die. tools/crash.py does the same at full size."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.engine import SEATS
from tests.server.party import Party, Person, at_once, eventually, over
from tools.crash import crash_database, kill_server
from tools.harness.server import children

linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def test_four_clients_over_two_servers_each_hear_every_event_once_and_in_order(cluster, start):
    one, two = start("--limit", "heartbeat_seconds=1", database=cluster.new_database(), count=2)
    party = Party({seat: api.person() for seat, api in zip(SEATS, (one, two, one, two), strict=True)})
    north, east = party["north"], party["east"]
    north.host(rules={"hand_limit": 2})
    ears = [party[seat].enter(north).listen() for seat in SEATS]
    for seat in SEATS[1:]:
        party[seat].do("sit", seat=seat)
    east_elsewhere = Person(one, {"playerId": east.id, "sessionId": east.session}).near(east)
    assert sorted(at_once((east, "bid", {"bid": 3}), (east_elsewhere, "bid", {"bid": 4}))) == [200, 409]
    last = party.play_until(over)["seq"]
    actions = sum(1 + len(hand["actions"]) for hand in east.do("record")["hands"])
    east.do("say", phrase="good_game")
    for ear in ears:
        ear.until("PHRASE")
        updates = ear.heard("UPDATE")
        assert [update["seq"] for update in updates] == list(range(ear.joined["seq"] + 1, last + 1))
        assert sum(bool(update["events"]) for update in updates) == actions

    east.post("auth/logout")
    eventually(lambda: east_elsewhere.status("state") == 401)
    assert ears[0].until("PLAYER_DISCONNECTED")["seat"] == "east"
    two.server.kill()
    assert ears[0].until("PLAYER_DISCONNECTED")["seat"] == "west"


def test_a_killed_server_loses_and_repeats_nothing(new_database, start):
    outcome = kill_server(start(database=new_database()).server, kills=2, tables=4)
    assert outcome.acknowledged and outcome.repeated


def test_a_server_answers_503_while_its_database_is_away_and_then_catches_up(own_cluster, start):
    servers = [api.server for api in start(database=own_cluster.new_database(), count=2)]
    assert crash_database(own_cluster, servers, crashes=1, tables=4).refused


@linux
def test_a_thinking_expert_holds_up_no_other_table_and_a_join_resumes_it_after_a_kill(start):
    api = start()
    party = api.table(SEATS[:3], SEATS[3:], level="expert")
    party.bid(3, 3, 3)
    (thinker,) = children(api.server.process.pid)
    os.kill(thinker, signal.SIGSTOP)
    try:
        north = api.table()["north"]
        north.do("add-bot", seat="east", level="expert")
        north.do("add-bot", seat="south")
        ear = north.listen()
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(north.do, "add-bot", seat="west")
            ear.until("HAND_DEALT")
            assert api.table(bots=SEATS[1:]).play_until(lambda view: view["completedTricks"])
            assert not waiting.done()
            api.server.kill()
    finally:
        os.kill(thinker, signal.SIGCONT)
    eventually(lambda: ended(thinker))
    api.server.restart()
    ear = north.listen()
    assert ear.joined["view"]["currentBidderSeat"] == "east"
    ear.until("TURN_CHANGED", lambda turn: turn["activeSeat"] == "north")


def ended(pid):
    try:
        return ") Z" in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return True


@linux
def test_workers_are_replaced_when_they_die_and_end_with_their_supervisor(cluster, start):
    api = start("--workers", "2", database=cluster.new_database())
    party = api.table(bots=SEATS[1:], rules={"hand_limit": 1})
    first, second = children(api.server.process.pid)
    os.kill(first, signal.SIGKILL)
    workers = eventually(lambda: (now := children(api.server.process.pid)) and {*now} - {first, second} and now)
    party.play_until(over)
    api.server.kill()
    eventually(lambda: all(map(ended, workers)))
