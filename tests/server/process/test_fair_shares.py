"""What one careless client may take of a server. tools/fair_shares times the same clients at full size."""

import json
import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from game.engine import SEATS
from game.server.settings import Limits
from tests.server.party import eventually
from tests.server.process.test_running import HEALTH, limits, replies
from tools.harness.api_client import Login, loopback
from tools.harness.raw_client import get_request, handshake, join_frame, open_connection
from tools.harness.server import Server
from tools.harness.stored_games import store_games

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process and its sockets")


def login(person):
    return Login(person.session, person.id)


def long_game(api, hand):
    """A person who sits at a game in this hand."""
    people = {seat: api.person() for seat in SEATS}
    (people["north"].table,) = store_games(api.server.database, {s: login(p) for s, p in people.items()}, 1, hand)
    return people["north"]


def connection(api, sent=b""):
    line = api.closing.enter_context(open_connection(api.server.url))
    line.sendall(sent)
    return line


def was_cut_off(line):
    """Finds out without reading, which would let the server go on."""
    try:
        line.send(b"\x8a\x80\0\0\0\0")  # a pong
    except ConnectionError:
        return True
    return False


def logged_limits(api):
    return re.findall(r"The limit (\w+) was met", api.server.log.read_text())


def test_the_manual_gives_every_limit():
    manual = (Path(__file__).parents[3] / "docs/servers-and-bots/server.md").read_text(encoding="utf-8")
    assert [limit.name for limit in fields(Limits) if f"`{limit.name}`" not in manual] == []


def test_the_lobby_shows_only_the_latest_few_tables_of_each_host(api):
    ann, bob = api.person(), api.person()
    ear = bob.connect()
    ear.say("JOIN_LOBBY")
    ear.until("JOINED_LOBBY")
    bob.host()
    made = [ann.host(name=f"{ann.id} {number}")["tableId"] for number in range(7)]
    assert [row["tableId"] for row in bob.get("tables")[1]["tables"][:6]] == [*made[:1:-1], bob.table]
    assert [row["tableId"] for row in bob.get(f"tables?search={ann.id}+0")[1]["tables"]] == made[:1]
    ear.until("TABLE_CREATED", lambda row: row["tableId"] == made[-1])
    assert [row["tableId"] for row in ear.heard("TABLE_REMOVED")] == made[:2]


def test_records_and_the_lobby_are_refused_in_proportion_to_their_size(start):
    api = start(*limits(rows_per_second=10, address_rows_per_second=100), "--proxy", "10.0.0.0/8, localhost")
    short, long, longer = (long_game(api, hand) for hand in (2, 10, 60))
    assert [short.status("record") for _ in range(2)] == [200, 200]
    browser = api.person()
    for _ in range(5):
        browser.host()
    assert [browser.get("tables")[0] for _ in range(12)].count(200) in range(7, 12)  # each costs 15 of the 100
    assert long.status("record") == 200
    for path in (f"tables/{long.table}/record", "tables", "lobby/tables"):
        status, headers, text = api.request("GET", f"/api/{path}", None, long.headers)
        assert status == 429 and b"(limit: rows_per_second)" in text
        assert 10 < int(headers["retry-after"]) <= 42  # 9 hands of 57 rows, less the 100 that may be read at once
    assert long.status("state") == longer.status("record") == 200
    newcomer = api.person()
    assert "(limit: address_rows_per_second)" in newcomer.get("tables")[1]["error"]
    assert api.call("GET", "tables", None, newcomer.headers | {"x-forwarded-for": "127.0.0.2"})[0] == 200


def test_a_sessions_flood_of_requests_is_refused_but_not_its_moves_or_anyone_else(start):
    api = start(*limits(requests_per_second=1))
    ann, bob = api.table()["north"], api.table()["north"]
    with ThreadPoolExecutor(12) as pool:
        answers = pool.map(ann.send, ["join"] * 12)
        assert {ann.status("state") for _ in range(12)} == {bob.status("join")} == {200}
        refusals = [reply["error"] for status, reply in answers if status != 200]
    assert 0 < len(refusals) < 9 and all("(limit: requests_per_second)" in sentence for sentence in refusals)


def test_sockets_and_connections_past_a_limit_get_a_clear_refusal_and_one_log_line(start):
    api = start(*limits(address_sockets=2, connections=10, address_connections=1), "--proxy", "localhost")
    people = [api.person() for _ in range(3)]
    first, _ = people[0].connect(), people[1].connect()
    for _ in range(2):
        with pytest.raises(InvalidStatus, match="429") as refusal:
            people[2].connect()
        assert "(limit: address_sockets)" in json.loads(refusal.value.response.body)["error"]
    first.socket.close()
    eventually(lambda: b" 101 " in connection(api, handshake(login(people[2]))).recv(100))

    idle = [connection(api) for _ in range(10)]
    status, reply = api.call("GET", "health")
    assert (status, reply["error"]) == (503, "The server is full; try again later (limit: connections)")
    for line in idle:
        line.close()
    eventually(lambda: api.call("GET", "health")[0] == 200)
    assert logged_limits(api) == ["address_sockets", "connections"]


@linux
def test_with_few_open_files_one_address_cannot_shut_out_another(tmp_path):
    def command(*words):
        return ["sh", "-c", 'ulimit -n 200 && exec "$@"', "sh", sys.executable, "-m", "game", *words]

    with Server(f"sqlite:///{tmp_path}/server.db", tmp_path / "log", command=command) as server:
        lines = [open_connection(server.url) for _ in range(220)]
        try:
            assert b"(limit: address_connections)" in lines[-1].recv(1000)
            with socket.socket() as newcomer:
                newcomer.bind(("127.0.0.2", 0))
                newcomer.connect(loopback(server.url))
                newcomer.sendall(HEALTH)
                assert newcomer.recv(12) == b"HTTP/1.1 200"
        finally:
            for line in lines:
                line.close()
    (line,) = server.log.read_text().splitlines()
    assert "address_connections" in line


@linux
def test_unsent_bytes_are_capped_over_all_sockets_and_a_reader_is_spared(start):
    api = start(*limits(unsent_bytes=300_000, request_seconds=600))
    north = long_game(api, 20)
    ear = north.listen()
    deaf = [connection(api, handshake(login(north))) for _ in range(3)]
    for line in deaf:
        line.recv(1000)
        line.sendall(join_frame(north.table) * 40)
    eventually(lambda: sum(map(was_cut_off, deaf)) >= 2)
    assert ear.drain() and logged_limits(api) == ["unsent_bytes"]


@linux
def test_a_client_that_reads_nothing_is_cut_off_after_request_seconds(start):
    api = start(*limits(request_seconds=1))
    north = long_game(api, 20)
    websocket = connection(api, handshake(login(north)))
    websocket.recv(1000)
    websocket.sendall(join_frame(north.table) * 40)
    state = get_request(f"tables/{north.table}/state", login(north))
    lines = [websocket, connection(api, state * 300), connection(api, b"GET /openapi.json HTTP/1.1\r\n\r\n" * 10)]
    eventually(lambda: all(map(was_cut_off, lines)))
    assert logged_limits(api) == ["request_seconds"]


def test_a_client_that_pipelines_and_reads_gets_every_reply(api):
    assert replies(loopback(api.server.url), HEALTH * 90, finish=True) == [b"200"] * 90


@pytest.mark.parametrize(("size", "status"), [(32_000, b"200"), (32_001, b"431"), (40_000, b"431")])
def test_a_head_may_have_32000_bytes_though_it_arrives_whole(api, size, status):
    head = b"GET /api/health HTTP/1.1\r\nx: ".ljust(size - 4, b"x") + b"\r\n\r\n"
    assert replies(loopback(api.server.url), head, finish=True) == [status]
