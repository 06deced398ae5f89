"""Changing seats: claims, the host's moves, reopening, starting, and kicks."""

from game.engine import SEATS
from game.server.games.room_commands import MOST_OBSERVERS
from game.wire.headers import CLIENT_HEADER
from tests.server.party import over


def ids(view):
    return [who and who["playerId"] for who in view["seats"].values()]


def test_a_claimed_seat_is_given_at_the_next_deal_and_shows_no_hand_before(worker):
    party = worker.table(bots=SEATS[1:], rules={"blind_nil_behind": None, "lose_at": None})
    north, cousin = party["north"], worker.person("Cousin").enter(party["north"])
    ear = cousin.listen()
    assert ear.joined["view"]["claimableSeats"] == ["east", "south", "west"]
    assert cousin.do("take-seat", seat="west") == {"tableId": north.table, "seat": "west"}
    assert north.state()["claims"] == {"west": {"playerId": cousin.id, "username": "Cousin"}}
    worker.restart()
    ear = cousin.listen()
    assert (ear.joined["view"]["claimedSeat"], cousin.status("bid", bid=3)) == ("west", 403)
    view = party.play_until(lambda view: view["handNumber"] == 2)
    assert (view["players"]["west"], view["claims"], view["observers"]) == (cousin.id, {}, [])
    assert len({who["portrait"] for who in view["playerNames"].values()}) == 4
    updates = ear.drain().heard("UPDATE")
    assert {update["view"]["handNumber"] for update in updates if update["view"].get("myHand")} == {2}
    assert [update["seq"] for update in updates] == list(range(ear.joined["seq"] + 1, updates[-1]["seq"] + 1))
    assert cousin.get("player/table")[1] == {"tableId": north.table}


def test_only_an_observer_who_may_sit_claims_and_only_a_bots_unclaimed_seat(worker):
    north = worker.table(joinPolicy="invite-only")["north"]
    first, second, uninvited = worker.person().enter(north), worker.person().enter(north), worker.person().near(north)
    assert first.status("take-seat", seat="east") == 409
    north.do("start")
    assert uninvited.status("take-seat", seat="east") == 403
    uninvited.do("join")
    assert (uninvited.status("take-seat", seat="east"), uninvited.state()["claimableSeats"]) == (403, [])
    first.do("take-seat", seat="east")
    assert [second.status("take-seat", seat=seat) for seat in ("east", "north", "up")] == [409, 409, 400]
    assert north.status("take-seat", seat="west") == 409
    first.do("take-seat", seat=None)
    second.do("take-seat", seat="east")
    second.listen().socket.close()
    first.do("take-seat", seat="east")
    north.do("concede")
    north.do("rematch")
    assert (first.state()["seat"], second.state()["claimedSeat"]) == ("east", None)


def test_the_host_moves_and_swaps_people_observers_and_bots(worker):
    north, east = worker.table(SEATS[:2], ["south"]).values()
    watcher = worker.person().enter(north)
    assert east.status("assign-seat", playerId=east.id, seat="west") == 403
    for wrong in (
        {"playerId": "nobody", "seat": "west"},
        {"playerId": "bot:south", "seat": None},
        {"playerId": east.id},
    ):
        assert north.status("assign-seat", **wrong) == 400
    for player, seat, seated in (
        (east.id, "north", [east.id, north.id, "bot:south", None]),
        (east.id, "south", ["bot:north", north.id, east.id, None]),
        ("bot:north", "west", [None, north.id, east.id, "bot:west"]),
        (watcher.id, "south", [None, north.id, watcher.id, "bot:west"]),
        (east.id, "west", [None, north.id, watcher.id, east.id]),
    ):
        north.do("assign-seat", playerId=player, seat=seat)
        assert ids(north.state()) == seated
    north.do("add-bot", seat="north")
    assert north.status("assign-seat", playerId=east.id, seat="south") == 409


def test_a_host_may_only_watch_but_a_game_needs_a_person_in_a_seat(worker):
    host = worker.table(bots=SEATS[1:3], spectating=False)["north"]
    host.do("assign-seat", playerId=host.id, seat=None)
    host.do("add-bot", seat="west")
    assert host.status("start") == host.status("add-bot", seat="north") == 409
    player = worker.person().enter(host)
    player.do("sit", seat="north")
    view = host.state()
    assert (view["status"], view["isHost"], view["hostSeat"], "myHand" in view) == ("spectating", True, None, False)
    assert (player.state()["hostPlayerId"], host.get("player/table")[1]) == (host.id, {"tableId": host.table})
    host.do("transfer-host", playerId=player.id)
    assert player.do("transfer-host", playerId=host.id)["newHostSeat"] is None
    player.do("leave")
    assert host.status("state") == 404


def test_a_reopened_table_keeps_its_people_and_waits_for_start(worker):
    party = worker.table(SEATS[:3], SEATS[3:], rules={"hand_limit": 1})
    north, east, _ = party.values()
    ear = east.listen()
    assert north.status("reopen") == north.status("start") == 409
    party.play_until(over)
    record = north.do("record")
    assert east.status("reopen") == east.status("start") == 403
    north.do("reopen")
    assert not ear.drain().heard("GAME_STARTED") and ear.heard("UPDATE")[-1]["view"]["status"] == "waiting"
    worker.restart()
    assert ids(east.state()) == [*(person.id for person in party.values()), None]
    assert [row["tableId"] for row in east.get("tables")[1]["tables"]] == [north.table]
    worker.person().near(north).do("sit", seat="west")
    assert (east.state()["status"], east.get("tables")[1]["tables"]) == ("waiting", [])
    east.do("stand")
    assert north.status("start", level="genius") == 400
    north.do("start", level="beginner")
    assert north.state()["playerNames"]["east"]["level"] == "beginner"
    assert east.get(f"tables/{north.table}/record?gameId={record['gameId']}") == (200, record)


def test_someone_kicked_from_a_public_table_is_refused_until_they_give_the_code(worker):
    north, east = worker.table(SEATS[:2]).values()
    north.do("kick", playerId=east.id)
    worker.restart()
    assert {east.status(action, seat="east") for action in ("sit", "join", "arrive", "take-seat", "state")} == {403}
    east.enter(north).do("sit", seat="east")


def test_a_code_holder_takes_the_place_of_a_watcher_who_has_dropped(worker):
    north = worker.table(visibility="private")["north"]
    watchers = [worker.person().enter(north) for _ in range(MOST_OBSERVERS)]
    assert worker.person().enter(north).status("state") == 403
    watchers[3].listen().socket.close()
    assert worker.person().enter(north).listen().joined["view"]["maySit"]
    assert watchers[3].status("state") == 403


def test_someone_with_no_seat_when_a_table_without_spectators_starts_is_told_that_it_is_full(worker):
    north = worker.table(spectating=False)["north"]
    ear = worker.person().enter(north).listen()
    north.do("start")
    assert ear.until("LEFT")["reason"] == "full"


def test_the_last_bot_starts_a_reopened_table_only_for_a_host_who_may_have_no_start_button(worker):
    north = worker.table(bots=SEATS[1:])["north"]
    for afresh, name, starts in ((False, {}, False), (True, {CLIENT_HEADER: "new"}, False), (True, {}, True)):
        north.do("concede")
        north.do("reopen")
        if afresh:
            north.enter(north)
        for seat in SEATS[1:]:
            worker.call("POST", f"tables/{north.table}/add-bot", {"seat": seat}, north.headers | name)
        assert north.status("start") == (409 if starts else 200)
