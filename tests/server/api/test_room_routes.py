from uuid import uuid4

from game.engine import SEATS
from game.wire.people import PEOPLE
from tests.server.party import over


def test_the_lobby_lists_public_waiting_tables_by_any_part_of_the_name(api):
    word = uuid4().hex
    host = api.table(name=f"Große {word} 100%", rules={"preset": "classic", "deck": "jokers"})["north"]
    api.table(name=word, visibility="private")
    api.table(bots=SEATS[1:], name=word)
    for path in ("tables", "lobby/tables"):
        (row,) = host.get(f"{path}?hasSeats=true&search={word.upper()}")[1]["tables"]
        assert (row["tableId"], row["hostUsername"], row["ruleset"]) == (host.table, "North", "Jokers")
        assert (row["seatsAvailable"], row["canJoin"]) == (3, True)
    assert len(host.get(f"tables?search=GROSSE+{word}")[1]["tables"]) == 1
    assert host.get(f"tables?search={word}%25")[1] == host.get("tables?search=%00")[1] == {"tables": []}


def test_the_lobbys_listeners_hear_of_public_tables_only(api):
    ear = api.person().connect()
    ear.say("JOIN_LOBBY")
    ear.until("JOINED_LOBBY")
    private = api.table(visibility="private")["north"]
    host = api.table(bots=["east"])["north"]
    host.do("terminate")
    ear.until("TABLE_REMOVED", lambda payload: payload == {"tableId": host.table})
    assert private.table not in str(ear.frames)
    created, updated = (frame for frame in ear.frames[:-1] if frame["payload"].get("tableId") == host.table)
    assert (created["type"], created["payload"]["host"], updated["type"]) == ("TABLE_CREATED", host.id, "TABLE_UPDATED")
    assert updated["payload"]["seats"] == {"north": host.id, "east": "bot:east", "south": None, "west": None}


def test_a_private_table_opens_to_its_code_however_it_is_typed(api):
    host = api.table(visibility="private", spectating=False)["north"]
    friend = api.person().near(host)
    assert {friend.status(action, seat="east") for action in ("state", "join", "sit", "leave", "record")} == {403}
    assert friend.post("tables/by-code", {"code": "AAAAAA"})[0] == 404
    assert friend.post("tables/by-code", {"code": f" {host.code[:3].lower()}-{host.code[3:]}\n"})[0] == 200
    view = friend.state()
    assert (view["status"], view["code"], view["rules"]["preset"]) == ("waiting", host.code, "online")
    assert friend.do("sit", seat="east") == friend.do("sit", seat="east") == {"tableId": host.table, "seat": "east"}
    onlooker = api.person().enter(host)
    for seat in ("south", "west"):
        host.do("add-bot", seat=seat)
    assert onlooker.status("state") == onlooker.status("join") == 403


def test_watching_an_invite_only_table_gives_neither_a_seat_nor_the_code(api):
    watcher = api.person().near(api.table(joinPolicy="invite-only")["north"])
    watcher.do("arrive")
    assert (watcher.state()["code"], watcher.status("sit", seat="east")) == (None, 403)


def test_refusals_come_in_the_order_401_404_403_409_400(api):
    host = api.table()["north"]
    stranger, broken = api.person().near(host), b"{"
    assert api.call("POST", f"tables/{uuid4()}/bid", broken)[0] == 401
    assert stranger.post(f"tables/{uuid4()}/bid", broken)[0] == stranger.post("tables/%00/bid")[0] == 404
    assert stranger.status("bid", broken) == stranger.status("add-bot", broken) == 403
    assert host.status("bid", broken) == 409
    assert host.status("add-bot", broken) == host.status("terminate", broken) == 400
    for seat in SEATS[1:]:
        host.do("add-bot", seat=seat, level="random")
    assert host.status("add-bot", broken) == host.status("play", broken) == stranger.status("sit", broken) == 409
    assert host.status("bid", broken) == 400


def test_seats_change_until_the_game_starts(api):
    north, east = api.table(SEATS[:2], ["south"]).values()
    assert east.status("sit", seat="west") == east.status("change-seat", seat="south") == 409
    assert east.status("change-seat", seat="middle") == north.status("add-bot", seat="west", level="genius") == 400
    assert (east.status("remove-bot", seat="south"), north.status("remove-bot", seat="east")) == (403, 409)
    north.do("remove-bot", seat="south")
    east.do("change-seat", seat="south")
    assert north.do("stand")["previousSeat"] == "north"
    assert (east.state()["isHost"], north.state()["hostSeat"]) == (True, "south")
    assert east.status("stand") == north.status("stand") == 409
    for seat in ("east", "west"):
        east.do("add-bot", seat=seat)
    north.do("sit", seat="north")
    assert north.state()["phase"] == "bidding"
    assert north.status("stand") == east.status("change-seat", seat="west") == 409


def test_twenty_may_observe(api):
    host = api.table()["north"]
    assert [api.person().near(host).status("join") for _ in range(21)] == [200] * 20 + [409]


def test_everyone_has_a_portrait_of_their_own_and_a_bot_gives_way(api):
    north, east = api.table(SEATS[:2], ["south"], portrait=7).values()
    wanted = north.state()["seats"]["south"]["portrait"]
    assert (east.status("portrait", portrait=7), east.status("portrait", portrait=12)) == (409, 400)
    east.do("portrait", portrait=wanted)
    api.person().near(north).do("sit", seat="west", portrait=7)
    seats = north.state()["playerNames"]
    assert (seats["north"]["portrait"], seats["east"]["portrait"]) == (7, wanted)
    assert len({who["portrait"] for who in seats.values()}) == 4
    assert seats["south"]["username"] == PEOPLE[seats["south"]["portrait"]]


def test_hosting_passes_on_and_the_last_person_closes_the_table(api):
    north, east = api.table(SEATS[:2], SEATS[2:]).values()
    ear = east.listen()
    assert north.status("transfer-host", playerId="bot:west") == 400
    assert east.status("transfer-host", playerId=east.id) == east.status("terminate") == 403
    assert north.do("transfer-host", playerId=east.id)["newHostSeat"] == "east"
    assert ear.until("HOST_CHANGED") == {"newHostPlayerId": east.id, "newHostSeat": "east"}
    assert east.get("player/table")[1] == {"tableId": east.table}
    east.do("leave")
    assert ear.until("LEFT")["reason"] == "left"
    assert (east.get("player/table")[1], east.status("leave")) == ({"tableId": None}, 409)
    assert (north.state()["isHost"], north.state()["players"]["east"]) == (True, "bot:east")
    north.do("leave")
    assert north.status("state") == north.post("tables/by-code", {"code": north.code})[0] == 404


def test_a_kicked_player_hears_why_and_then_nothing(api):
    north, east = api.table(SEATS[:2], SEATS[2:], visibility="private").values()
    ear = east.listen()
    assert north.status("kick", playerId=north.id) == north.status("kick", playerId="nobody") == 400
    north.do("kick", playerId=east.id)
    north.move()
    assert ear.drain().heard("PLAYER_KICKED") == [{"playerId": east.id, "seat": "east"}]
    assert ear.frames[-1] == {"type": "LEFT", "payload": {"tableId": east.table, "reason": "kicked"}}
    assert ear.heard("UPDATE") == []
    assert east.status("join") == 403


def test_a_rematch_is_a_new_game_in_the_same_seats(api):
    party = api.table(SEATS[:2], SEATS[2:], rules={"hand_limit": 1})
    north, east = party.values()
    assert north.status("rematch") == 409
    ended = party.play_until(over)
    assert (north.get("player/table")[1], east.status("rematch")) == ({"tableId": None}, 403)
    north.do("rematch")
    view = east.state()
    assert (view["handNumber"], view["handHistory"], view["players"]) == (1, [], ended["players"])
    assert view["gameId"] != ended["gameId"] and view["seq"] > ended["seq"]
    assert (north.do("record")["hands"], north.get("player/table")[1]) == ([], {"tableId": north.table})
    assert east.do("concede")["winner"] == "ns"
    assert [hand["actions"] for hand in north.do("record")["hands"]] == [["east concede"]]


def test_each_earlier_game_keeps_its_record_and_the_current_one_still_hides_its_hand(api):
    party = api.table(SEATS[:2], SEATS[2:], rules={"hand_limit": 1})
    north, east = party.values()
    party.play_until(over)
    first = north.do("record")
    north.do("rematch")
    east.do("concede")
    second = north.do("record")
    north.do("rematch")
    path = f"tables/{north.table}/record?gameId="
    for record in (first, second, north.do("record")):
        assert east.get(path + record["gameId"]) == (200, record)
    assert record["hands"] == [] and first["hands"] != second["hands"]
    assert east.get(path + "other") == (404, {"error": "This table has had no such game among the 20 that it keeps"})
    assert api.person().get(path + first["gameId"])[0] == 403


def test_rules_that_cannot_be_played_are_refused_by_name(api):
    ann = api.person()
    for rules, named in (({"targt": 5}, "targt"), ({"bid_style": "suicide"}, "sealed_bids"), ({"deck": []}, "deck")):
        status, reply = ann.post("tables", {"rules": rules})
        assert status == 400 and named in reply["error"]


def test_a_phrase_reaches_the_table_by_its_id(api):
    host = api.table()["north"]
    watcher, stranger = api.person("Wanda").enter(host), api.person().near(host)
    ear = watcher.listen()
    assert (host.status("say", phrase="I hold the ace"), stranger.status("say", phrase="hello")) == (400, 403)
    host.do("say", phrase="nice_one")
    assert ear.until("PHRASE") == {"tableId": host.table, "seat": "north", "phrase": "nice_one"}
    watcher.do("say", phrase="nice_nil")
    said = {"tableId": host.table, "playerId": watcher.id, "username": "Wanda", "phrase": "nice_nil"}
    assert (ear.until("OBSERVER_PHRASE"), len(ear.heard("PHRASE"))) == (said, 1)
