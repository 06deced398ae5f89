"""The remote table against a real server, and against things that are not one."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from websockets.sync.server import serve

from game.engine import CallBlind, PlaceBid, Rules, Seat
from game.profile.servers import Session
from game.tables.remote.api import MOST_BYTES, Api, NetworkError
from game.tables.remote.connection import TableConnection
from game.tables.remote.stream import LONGEST_PAUSE, back_off
from game.tables.table import Link, LinkChanged, Notice, Refusal, Update
from tests.tables.waiting import heard, on_turn, until
from tools.harness.friends import Friend, shared_server
from tools.harness.relay import Relay

NORTH, EAST, SOUTH, WEST = Seat.NORTH, Seat.EAST, Seat.SOUTH, Seat.WEST


def test_a_refused_action_comes_back_with_the_servers_reason():
    with on_turn(shared_server()) as ann:
        ann.table.submit(bid := PlaceBid(NORTH, "blind_nil"))
        until(lambda: heard(ann, Refusal))
        assert heard(ann, Refusal) == [Refusal(bid, ann.table.view().bid_refusal("blind_nil"))]
        ann.table.ask("rematch")
        until(lambda: heard(ann, Notice) == [Notice("A rematch needs a finished game.")])


def test_a_move_whose_reply_is_lost_is_sent_again_and_applied_once():
    with Relay(shared_server()) as slow, Relay(shared_server()) as lossy, on_turn(slow.url) as ann:
        seen = []

        def lose_the_first_reply(piece):
            seen.append(piece)
            return piece.startswith(b"HTTP/") and len(replies()) == 1

        def replies():
            return [piece[9:12] for piece in seen if piece.startswith(b"HTTP/")]

        # The socket hears nothing meanwhile, so the client cannot know that its first try was applied.
        slow.cuts = lambda piece: until(lambda: len(replies()) == 2)
        ann.api.url, lossy.cuts = lossy.url, lose_the_first_reply
        ann.table.submit(PlaceBid(NORTH, 3))
        until(lambda: len(ann.hear().bids) == 4)
        assert replies() == [b"200", b"200"]
        events = [event for update in heard(ann, Update) for event in update.events]
        assert [event.bid for event in events if getattr(event, "seat", None) is NORTH and hasattr(event, "bid")] == [3]
        assert not heard(ann, Refusal)


def test_a_move_made_while_cut_off_is_dropped_if_a_stand_in_has_played_since():
    with (
        Relay(shared_server()) as relay,
        Friend(shared_server(), "Bea").host(Rules(target=5000, lose_at=None, blind_nil_behind=None)) as bea,
        Friend(relay.url, "Ann").join(bea.code, SOUTH) as ann,
    ):
        bea.add_bots(EAST, WEST)
        until(lambda: bea.play() and ann.hear().my_turn)
        relay.go_down()
        until(lambda: heard(ann, LinkChanged) and bea.hear() and bea.table.room.seats[SOUTH].away)
        ann.table.submit(PlaceBid(SOUTH, 13))
        bea.post("stand-in", standIn=True)
        until(lambda: bea.play().hand_number == 2)
        bea.post("stand-in", standIn=False)
        until(lambda: bea.play().turn is SOUTH)
        relay.come_up()
        ann.table.connection.stream.retry_now()
        until(lambda: ann.hear().hand_number == 2)
        before = ann.table.view()
        until(lambda: bea.play() and ann.play() != before)
        assert ann.table.view().bids.get(SOUTH) != 13
        assert not heard(ann, Refusal)


def test_a_blind_call_is_not_dropped_because_an_opponent_looked_meanwhile():
    with (
        Relay(shared_server()) as relay,
        Friend(shared_server(), "Bea").host(Rules(blind_bid=6, blind_bid_behind=0)) as bea,
        Friend(relay.url, "Ann").join(bea.code, WEST) as ann,
    ):
        bea.add_bots(EAST, SOUTH)
        until(lambda: ann.hear().can_call_blind)
        relay.go_down()
        until(lambda: heard(ann, LinkChanged))
        ann.table.submit(CallBlind(WEST))
        bea.post("reveal-hand")
        relay.come_up()
        ann.table.connection.stream.retry_now()
        until(lambda: ann.hear().bids.get(EAST) == 6)
        assert ann.table.view().blind_calls == ("ew",)


def test_the_pause_between_tries_grows_to_a_limit():
    assert back_off(0) < back_off(1) < back_off(2) < back_off(4)
    assert LONGEST_PAUSE / 2 < back_off(10_000) <= LONGEST_PAUSE


def test_a_closed_port_is_named_in_a_plain_message():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        where = f"127.0.0.1:{closed.getsockname()[1]}"
        for attempt in (lambda api: api.sign_in("Ann"), lambda api: TableConnection(api, "any")):
            with pytest.raises(NetworkError, match=f"^Nothing answers at {where}\\."):
                attempt(Api(f"http://{where}"))


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (200, b"<html>Router</html>"),
        (200, b"[]"),
        (200, b"[" * 100_000),
        (200, b"\xff\xfe\xfd"),
        (201, b'{"sessionId": 7, "playerId": null}'),
        (201, b'{"sessionId": "a\\r\\nb", "playerId": "c"}'),
        (302, b""),
        (404, b'{"error": {}}'),
        (200, b" " * MOST_BYTES + b'{"sessionId": "a", "playerId": "b"}'),
    ],
    ids=range(9),
)
def test_a_reply_that_makes_no_sense_is_called_that(status, body):
    class Stranger(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Stranger) as server:
        Thread(target=server.handle_request, daemon=True).start()
        with pytest.raises(NetworkError, match="could not be read"):
            Api(f"http://127.0.0.1:{server.server_port}").sign_in("Ann")


@pytest.mark.parametrize("nonsense", ["null", "{", "an empty view", "more cards than a hand has"])
def test_after_a_frame_that_makes_no_sense_the_table_is_joined_afresh(nonsense):
    with on_turn(shared_server()) as ann:
        view = ann.api.at_table(ann.table.connection.table_id, "state")
    event = {"type": "cardsPassed", "seat": "north", "count": 14}
    updates = {"an empty view": {"view": {}}, "more cards than a hand has": {"view": view, "events": [event]}}
    payload = {"seq": view["seq"] + 1} | updates.get(nonsense, {})
    frames = [json.dumps({"type": "UPDATE", "payload": payload}) if nonsense in updates else nonsense]

    def talk(client):
        client.recv()
        client.send(json.dumps({"type": "JOINED", "payload": {"seq": view["seq"], "view": view}}))
        client.send('{"type": "SOMETHING_NEW"}')
        while frames:
            client.send(frames.pop())
        list(client)

    with serve(talk, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        ann.api.url, ann.heard = f"http://127.0.0.1:{server.socket.getsockname()[1]}", []
        with ann.listen("any"):
            until(lambda: len(heard(ann, LinkChanged)) == 2)
    dropped, back = ann.heard
    assert dropped.link is Link.RECONNECTING and "could not be read" in dropped.reason
    assert back.link is Link.CONNECTED


def test_the_session_does_not_follow_a_socket_that_is_redirected():
    def redirect(client, request):
        sessions.append(request.headers.get("x-session-id"))
        reply = client.respond(307, "")
        reply.headers["Location"] = f"ws://127.0.0.1:{other.socket.getsockname()[1]}/"
        return reply

    sessions = []
    with (
        serve(list, "127.0.0.1", 0, process_request=redirect) as first,
        serve(list, "127.0.0.1", 0, process_request=redirect) as other,
    ):
        for server in (first, other):
            Thread(target=server.serve_forever, daemon=True).start()
        with pytest.raises(NetworkError, match="could not be read"):
            TableConnection(
                Api(f"http://127.0.0.1:{first.socket.getsockname()[1]}", Session("secret", "ann", "Ann")), "any"
            )
    assert sessions == ["secret"]


def test_a_closed_line_hangs_up_and_leaves_no_thread():
    before = set(threading.enumerate())
    with Friend(shared_server(), "Bea").host(Rules()) as bea:
        ann = Friend(shared_server(), "Ann").join(bea.code, SOUTH)
        bea.add_bots(EAST, WEST)
        until(lambda: bea.hear() and bea.table.room.game_id and not bea.table.room.seats[SOUTH].away)
        ann.table.close()
        until(lambda: bea.hear() and bea.table.room.seats[SOUTH].away)
    until(lambda: set(threading.enumerate()) <= before)
