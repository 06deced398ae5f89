"""What the first release's client is spared. `tools.compatibility` tries the same with the client itself."""

from websockets.sync.client import connect

from game.engine import SEATS
from game.wire.headers import CLIENT_HEADER
from tests.server.party import PATIENCE, Listener


def join_by_header(person, **more):
    url = person.api.server.url.replace("http", "ws")
    socket = connect(url, additional_headers=person.headers | more, proxy=None, open_timeout=PATIENCE)
    ear = Listener(person.api.closing.enter_context(socket))
    ear.say("JOIN", tableId=person.table)
    return ear.drain()


def test_it_gets_no_waiting_view_after_a_game_until_it_comes_in_afresh(api):
    north, east, south = api.table(SEATS[:3], SEATS[3:]).values()
    north.do("concede")
    old, new = join_by_header(east), join_by_header(east, **{CLIENT_HEADER: "new"})
    north.do("reopen")
    assert new.until("UPDATE")["view"]["status"] == "waiting"
    assert [denial["reason"] for denial in join_by_header(south).heard("JOIN_DENIED")] == ["error"]
    assert join_by_header(south.enter(north)).heard("JOINED")[0]["view"]["status"] == "waiting"
    north.do("start")
    assert old.until("UPDATE")["view"]["gameId"] == north.state()["gameId"]


def test_its_rematch_button_starts_a_reopened_table_once_it_is_host(api):
    north, east = api.table(SEATS[:2], SEATS[2:]).values()
    north.do("concede")
    join_by_header(east)
    north.do("reopen")
    for person in (north, east):
        person.do("say", phrase="another_game")
    assert north.state()["status"] == "waiting"
    north.do("transfer-host", playerId=east.id)
    east.do("say", phrase="another_game")
    assert north.state()["phase"] == "bidding"
