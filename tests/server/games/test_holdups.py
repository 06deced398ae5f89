"""The turn clock, playing for someone, and hosting that passes on."""

import pytest

from game.engine import SEATS
from tests.server.party import ANYONE_BLIND, over
from tests.server.simulation import HEARTBEAT, IDLE, RECONNECT


def who(person, seat):
    return person.state()["playerNames"][seat]


def moves(view):
    return view["handNumber"], len(view["bidsPlaced"]), len(view["completedTricks"]), len(view["currentTrick"])


@pytest.mark.parametrize("seconds", [9, 601, 10.5, "10", True])
def test_a_turn_clock_is_10_to_600_whole_seconds(worker, seconds):
    host = worker.table()["north"]
    assert host.post("tables", {"turnSeconds": seconds})[0] == host.status("turn-clock", turnSeconds=seconds) == 400


def test_the_host_chooses_the_clock_until_the_game_starts(worker):
    north, east = worker.table(SEATS[:2], turnSeconds=600).values()
    assert east.status("turn-clock", turnSeconds=10) == 403
    north.do("turn-clock", turnSeconds=None)
    north.do("start")
    assert (east.state()["turnSeconds"], north.status("turn-clock", turnSeconds=10)) == (None, 409)


def test_the_clock_makes_one_move_and_after_two_in_a_row_a_bot_stands_in(worker, wait):
    north, east = worker.table(SEATS[:2], SEATS[2:], turnSeconds=10, rules=ANYONE_BLIND).values()
    ear, _ = north.listen(), east.listen()
    wait(9)
    assert (north.state()["turnSecondsLeft"], north.state()["waitingFor"]) == (1, "east")
    wait(1)
    view = ear.drain().heard("UPDATE")[-1]["view"]
    assert (view["waitingFor"], view["turnSecondsLeft"], view["bidsPlaced"]) == ("north", 10, list(SEATS[1:]))
    assert (who(north, "east")["missedTurns"], east.state()["stoodInFor"]) == (1, False)
    while north.state()["waitingFor"] == "north":
        north.move()
    wait(10)
    assert east.state()["stoodInFor"] and north.state()["waitingFor"] == "north"
    east.do("resume")
    assert (who(north, "east")["missedTurns"], who(north, "east")["standIn"]) == (0, False)


def test_a_move_of_ones_own_ends_a_run_of_missed_turns(worker, wait):
    party = worker.table(SEATS[:2], SEATS[2:], turnSeconds=10)
    for _ in range(3):
        party.play_until(lambda view: view["waitingFor"] == "east")
        wait(10)
        assert (who(party["north"], "east")["missedTurns"], party["east"].state()["stoodInFor"]) == (1, False)
        party.play_until(lambda view: view["waitingFor"] == "east")
        assert party["east"].move()["playerNames"]["east"]["missedTurns"] == 0


def test_the_clock_counts_on_through_a_restart_and_at_another_worker(simulation):
    one = simulation.start()
    other = simulation.start() if "postgres" in simulation.settings.database else one
    party = one.table(SEATS, turnSeconds=30)
    simulation.wait(7)
    party.bid(3)
    simulation.wait(4)
    party["north"].do("portrait", portrait=who(party["north"], "north")["portrait"])
    one.restart(down=6)
    party["west"].api = other
    assert party["north"].state()["turnSecondsLeft"] == party["west"].state()["turnSecondsLeft"] == 20
    ear = party["west"].listen()
    simulation.wait(20)
    assert ear.drain().heard("BID_PLACED") == [{"seat": "south"}]


@pytest.mark.parametrize("connected", [True, False])
def test_a_game_is_not_played_on_with_no_person_present(worker, wait, connected):
    north, east = worker.table(SEATS[:2], SEATS[2:], turnSeconds=10).values()
    watcher = worker.person().enter(north)
    for person in (watcher, north, east) if connected else (watcher,):
        person.listen()
    wait(60)
    stopped = moves(watcher.state())
    wait(120)
    assert moves(watcher.state()) == stopped < (1, 4, 3, 0)
    north.do("resume")
    if north.state()["waitingFor"] == "north":
        north.move()
    assert moves(watcher.state()) > stopped


def test_someone_who_comes_back_to_an_empty_table_gets_a_whole_turn(worker, wait):
    north = worker.table(bots=SEATS[1:], turnSeconds=10)["north"]
    north.listen().socket.close()
    wait(RECONNECT - 1)
    assert (north.listen().joined["view"]["turnSecondsLeft"], north.state()["waitingFor"]) == (10, "north")


def test_anyone_seated_may_play_for_a_seat_that_has_held_the_game_up(worker, wait):
    north, east, south = worker.table(SEATS[:3], SEATS[3:]).values()
    watcher = worker.person().enter(north)
    wait(IDLE - 3)
    assert [each.listen().joined["playForIn"] for each in (north, south, east, watcher)] == [3, 3, None, None]
    status, refusal = north.send("play-for", seat="east")
    assert (status, refusal["error"]) == (409, f"East has 3 s more to move; a turn may take {IDLE} s")
    wait(3)
    assert [south.status("play-for", seat=seat) for seat in ("north", "west", "middle")] == [409, 409, 400]
    assert watcher.status("play-for", seat="east") == watcher.status("resume") == 403
    south.do("play-for", seat="east")
    assert (south.state()["waitingFor"], south.status("play-for", seat="east")) == ("south", 409)
    wait(2 * HEARTBEAT)
    assert east.state()["stoodInFor"]


def test_the_host_of_a_private_table_may_play_for_anyone_at_once(worker):
    north, east, south = worker.table(SEATS[:3], visibility="private").values()
    assert north.status("play-for", seat="east") == 409
    north.do("start")
    assert (north.listen().joined["playForIn"], south.status("play-for", seat="east")) == (0, 409)
    north.do("play-for", seat="south")
    assert east.move()["waitingFor"] == "north"


@pytest.mark.parametrize("how", ["resume", "JOIN", "a move out of turn"])
def test_a_seat_is_taken_back_by(worker, how):
    north, east = worker.table(SEATS[:2], SEATS[2:], visibility="private").values()
    east.listen()
    north.do("play-for", seat="east")
    if how == "JOIN":
        east.listen()
    else:
        assert east.status("resume") == 200 if how == "resume" else east.status("bid", bid=3) == 409
    assert north.move()["waitingFor"] == "east"


def test_someone_who_dropped_can_come_back_on_http_alone(worker, wait):
    north, east = worker.table(SEATS[:2], SEATS[2:]).values()
    north.listen()
    east.listen().socket.close()
    wait(RECONNECT)
    east.do("resume")
    wait(RECONNECT)
    assert north.move()["waitingFor"] == "east"


def test_hosting_passes_to_the_next_person_present_when_a_bot_stands_in_for_the_host(worker, wait):
    party = worker.table(SEATS)
    party.bid(3, 3, 3)
    ear = party["west"].listen()
    party["south"].listen()
    wait(IDLE)
    party["west"].do("play-for", seat="north")
    assert ear.until("HOST_CHANGED") == {"newHostPlayerId": party["south"].id, "newHostSeat": "south"}
    party["north"].do("resume")
    assert party["south"].state()["isHost"]


@pytest.mark.parametrize("stage", ["waiting", "playing", "watching", "finished"])
def test_hosting_passes_on_once_a_dropped_host_has_been_waited_for(worker, wait, stage):
    party = worker.table(SEATS[:2])
    north, east = party.values()
    if stage == "watching":
        north.do("assign-seat", playerId=north.id, seat=None)
    if stage != "waiting":
        north.do("start")
    if stage == "finished":
        assert over(north.do("concede"))
    ear = east.listen()
    north.listen().socket.close()
    wait(RECONNECT - 1)
    assert not ear.drain().heard("HOST_CHANGED")
    wait(1)
    assert ear.drain().heard("UPDATE")[-1]["view"]["isHost"]


def test_a_phrase_ends_a_stand_in(worker):
    north, east = worker.table(SEATS[:2], SEATS[2:], visibility="private").values()
    north.do("play-for", seat="east")
    assert east.status("say", phrase="nonsense") == 400 and east.state()["stoodInFor"]
    east.do("say", phrase="hello")
    assert not east.state()["stoodInFor"]


def test_a_rematch_forgets_missed_turns_and_stand_ins_except_for_someone_away(worker, wait):
    north, east, south = worker.table(SEATS[:3], SEATS[3:], visibility="private", turnSeconds=10).values()
    north.listen()
    wait(10)
    south.listen().socket.close()
    for seat in ("east", "south"):
        north.do("play-for", seat=seat)
    assert who(north, "east")["missedTurns"] == 1
    north.do("concede")
    north.do("rematch")
    assert (who(north, "east")["missedTurns"], east.state()["stoodInFor"]) == (0, False)
    assert who(north, "south")["standIn"]
