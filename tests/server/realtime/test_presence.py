import pytest
from websockets.exceptions import ConnectionClosed

from game.engine import SEATS
from tests.server.party import eventually


def who(person, seat):
    return person.state()["playerNames"][seat]


def test_a_join_is_denied_with_a_reason(api):
    ear = api.person().connect()
    for table, reason in ((api.table()["north"].table, "not_seated_or_observing"), ("nowhere", "table_not_found")):
        ear.say("JOIN", tableId=table)
        assert ear.until("JOIN_DENIED") == {"tableId": table, "reason": reason}


def test_a_bot_stands_in_once_the_last_socket_has_closed_and_until_the_player_returns(api):
    north, east = api.table(SEATS[:2], SEATS[2:]).values()
    ear, first, second = north.listen(), east.listen(), east.listen()
    first.socket.close()
    assert not who(north, "east")["away"]
    second.socket.close()
    assert ear.until("PLAYER_DISCONNECTED") == {"seat": "east", "reconnectWindowSeconds": 1}
    ear.until("TURN_CHANGED", lambda turn: turn["activeSeat"] == "north")
    assert who(north, "east")["standIn"]
    assert east.listen().joined["view"]["bidsPlaced"] == ["east", "south", "west"]
    assert ear.until("PLAYER_RECONNECTED") == {"seat": "east"}
    assert north.move()["currentPlayerSeat"] == "east"


def test_leaving_by_frame_is_not_dropping(api):
    north, east = api.table(SEATS[:2], SEATS[2:]).values()
    ear = east.listen()
    ear.say("LEAVE", tableId=east.table)
    ear.until("LEFT")
    east.move()
    assert ear.drain().frames[-1]["type"] == "LEFT"
    ear.socket.close()
    assert not who(north, "east")["away"]


def test_no_bot_stands_in_for_the_only_person(api):
    north = api.table(bots=SEATS[1:])["north"]
    north.listen().socket.close()
    eventually(lambda: who(north, "north")["standIn"])
    assert north.state()["currentBidderSeat"] == "north"


def test_the_host_of_a_private_table_chooses_between_waiting_and_a_stand_in(api):
    north, east = api.table(SEATS[:2], SEATS[2:], visibility="private", standIn=False).values()
    east.listen().socket.close()
    eventually(lambda: who(north, "east")["away"])
    # A later drop at another table shows that the wait has run out.
    other = api.table(bots=SEATS[1:])["north"]
    other.listen().socket.close()
    eventually(lambda: who(other, "north")["standIn"])
    assert north.state()["currentBidderSeat"] == "east"
    assert (east.status("stand-in", standIn=True), other.status("stand-in", standIn=False)) == (403, 409)
    north.do("stand-in", standIn=True)
    assert north.state()["currentBidderSeat"] == "north"
    north.do("stand-in", standIn=False)
    assert north.move()["currentPlayerSeat"] == "east"


def test_an_oversized_frame_closes_only_its_socket(api):
    ann = api.person()
    ear = ann.connect()
    ear.socket.send("x" * 20_000)
    with pytest.raises(ConnectionClosed):
        ear.until("anything")
    assert ann.connect().drain().frames == []
