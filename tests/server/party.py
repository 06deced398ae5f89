"""People at a real server. Every reply that they get is held to the route's published status codes and schema."""

import json
import sys
import time
from contextlib import ExitStack
from http.client import HTTPConnection

from websockets.sync.client import connect

from game.engine import SEATS
from game.server.api.app import ROUTERS
from game.server.api.openapi import TABLE_PATH
from game.server.api.replies import Failure
from tools.harness.api_client import choose, loopback, on_turn

PATIENCE = 60
# A folder's name that a URL would misread. Windows allows no question mark in one.
AWKWARD_NAME = "50% of Zoë’s %41 #1" + ("" if sys.platform == "win32" else "?")
ANYONE_BLIND = {"blind_nil_behind": 0}
_ROUTES = {(*route.methods, route.path): route for router in ROUTERS for route in router.routes}


def eventually(condition):
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up, "it never came true"
        time.sleep(0.05)
    return found


def at_once(*requests):
    """The statuses of POSTs that are all sent before any reply is read."""
    with ExitStack() as stack:
        lines = [HTTPConnection(*loopback(who.api.server.url), timeout=PATIENCE) for who, _, _ in requests]
        for line in lines:
            stack.callback(line.close)
            line.connect()
        for line, (who, action, body) in zip(lines, requests, strict=True):
            line.request("POST", f"/api/tables/{who.table}/{action}", json.dumps(body), who.headers)
        return [line.getresponse().status for line in lines]


class Api:
    def __init__(self, server):
        self.server, self.closing = server, ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.closing.close()

    def request(self, method, path, content=None, headers=None):
        connection = HTTPConnection(*loopback(self.server.url), timeout=PATIENCE)
        try:
            connection.request(method, path, content, headers or {})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()
        finally:
            connection.close()

    def call(self, method, path, body=None, headers=None):
        """The status and the JSON. A body of bytes is sent as it is."""
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        status, got, text = self.request(method, f"/api/{path}", content, headers)
        assert (got["content-type"], got["access-control-allow-origin"]) == ("application/json", "*")
        parts = path.partition("?")[0].split("/")
        route = _ROUTES[method, f"{TABLE_PATH}/{parts[2]}" if len(parts) == 3 else "/api/" + "/".join(parts)]
        success = route.status_code or 200
        assert status in (success, *route.responses), text
        (route.response_model if status == success else Failure).model_validate_json(text)
        return status, json.loads(text)

    def open_socket(self, session):
        url = f"{self.server.url.replace('http', 'ws')}/?sessionId={session}"
        return Listener(self.closing.enter_context(connect(url, proxy=None, max_queue=None, open_timeout=PATIENCE)))

    def person(self, name="Ann", client=None):
        status, session = self.call("POST", "auth/guest", {"username": name})
        assert status == 201
        return Person(self, session, client)

    def table(self, people=SEATS[:1], bots=(), level="random", client=None, **terms):
        """A table's people by seat. North is host."""
        party = Party({seat: self.person(seat.title(), client) for seat in people})
        host = party["north"]
        host.host(**terms)
        for seat in people[1:]:
            party[seat].enter(host).do("sit", seat=seat)
        for seat in bots:
            host.do("add-bot", seat=seat, level=level)
        return party


class Person:
    def __init__(self, api, session, client=None):
        self.api, self.id, self.session = api, session["playerId"], session["sessionId"]
        self.headers = {"x-session-id": self.session, "x-player-id": self.id}
        self.headers |= {"x-spades-client": client} if client else {}
        self.table = self.code = None
        self.replies = []

    def get(self, path):
        return self.api.call("GET", path, None, self.headers)

    def post(self, path, body=None):
        return self.api.call("POST", path, body, self.headers)

    def host(self, **terms):
        status, made = self.post("tables", terms)
        assert status == 201, made
        self.table, self.code = made["tableId"], made["code"]
        return made

    def near(self, other):
        self.table = other.table
        return self

    def enter(self, host):
        assert self.post("tables/by-code", {"code": host.code}) == (200, {"tableId": host.table})
        return self.near(host)

    def send(self, action, content=None, **body):
        path = f"tables/{self.table}/{action}"
        status, reply = self.get(path) if action in ("state", "record") else self.post(path, content or body)
        self.replies.append(reply)
        return status, reply

    def status(self, action, content=None, **body):
        return self.send(action, content, **body)[0]

    def do(self, action, **body):
        status, reply = self.send(action, **body)
        assert status == 200, reply
        return reply

    def state(self):
        return self.do("state")

    def move(self):
        view = self.state()
        if view.get("canCallBlind"):
            view = self.do("reveal-hand")
            if view["waitingFor"] != view["seat"]:
                return view
        action, body = choose(view, view.get("validCards") or view.get("myHand"))
        return self.do(action, **({"bid": view["validBids"][0]} if 3 not in view.get("validBids", [3]) else body))

    def connect(self):
        return self.api.open_socket(self.session)

    def listen(self, **options):
        ear = self.connect()
        ear.say("JOIN", tableId=self.table, **options)
        ear.joined = ear.until("JOINED")
        return ear


class Party(dict):
    def play_until(self, done):
        view = self["north"].state()
        while not done(view):
            view = self[view.get("waitingFor") or on_turn(view)].move()
        return view

    def bid(self, *bids):
        for bid in bids:
            view = self[on_turn(self["north"].state())].do("bid", bid=bid)
        return view


def playing(view):
    return view["phase"] == "playing"


def over(view):
    return view["gameOver"]


class Listener:
    def __init__(self, socket):
        self.socket, self.frames = socket, []

    def say(self, kind, **payload):
        self.socket.send(json.dumps({"type": kind, "payload": payload}))

    def until(self, kind, wanted=lambda payload: True):
        """The payload of the next such frame."""
        while True:
            self.frames.append(frame := json.loads(self.socket.recv(PATIENCE)))
            if frame["type"] == kind and wanted(frame["payload"]):
                return frame["payload"]

    def drain(self):
        """Read all that this socket's worker has sent so far."""
        self.say("LEAVE_LOBBY")
        self.until("LEFT_LOBBY")
        self.frames.pop()
        return self

    def heard(self, kind):
        return [frame["payload"] for frame in self.frames if frame["type"] == kind]
