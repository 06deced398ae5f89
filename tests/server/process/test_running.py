"""The command, its limits and its expiry."""

import os
import re
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, suppress

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import InvalidStatus
from websockets.uri import parse_uri

from game.engine import SEATS
from game.own_command import own_command
from tests.server.party import AWKWARD_NAME, PATIENCE, eventually
from tools.harness.api_client import loopback
from tools.harness.stored_games import ENDLESS

HEALTH = b"GET /api/health HTTP/1.1\r\n\r\n"
GUEST = b'POST /api/auth/guest HTTP/1.1\r\ncontent-length: 19\r\n\r\n{"username": "Ann"}'


def limits(**values):
    return [word for name, value in values.items() for word in ("--limit", f"{name}={value}")]


def serve(home, *flags):
    command, where = own_command("serve", "--with-parent", *flags), {"SPADES_HOME": str(home), "SPADES_DATABASE": ""}
    return subprocess.run(command, input="", capture_output=True, text=True, env=os.environ | where, timeout=PATIENCE)


def test_with_no_set_up_it_says_where_it_listens_and_ends_with_its_parent(tmp_path):
    home = tmp_path / AWKWARD_NAME
    done = serve(home, "--port", "0")
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (0, "", 1)
    assert done.stdout.startswith("Spades server listening on http://127.0.0.1:")
    assert (home / "server.db").stat().st_size


def test_what_stops_it_starting_is_named_in_one_line(tmp_path):
    (tmp_path / "server.db").write_text("This is a shopping list, and not a database.\n" * 20)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        causes = {
            f"port {port} is in use": ["--port", str(port)],
            "not a database": ["--port", "0"],
            "needs PostgreSQL": ["--port", "0", "--workers", "2"],
        }
        for cause, flags in causes.items():
            done = serve(tmp_path, *flags)
            assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
            assert cause in done.stderr
    assert (tmp_path / "server.db").read_text().startswith("This is a shopping list")


def test_each_limit_refuses_only_what_is_past_it(start):
    most = limits(tables=2, sockets=1, sign_ins=7, wrong_passwords=1, wrong_codes=1, phrases=1, table_changes=7)
    api = start(*most, "--proxy", "127.0.0.1", "--rules", "partnership")
    ann, bob = api.person(), api.person()
    ann.host(), ann.host(), bob.host()
    assert ann.post("tables")[0] == ann.post(f"tables/{bob.table}/sit", {"seat": "east"})[0] == 429
    ann.do("terminate")
    ann.host()
    assert ann.state()["rules"]["preset"] == "partnership"
    assert [ann.status("say", phrase="hello") for _ in range(2)] == [200, 429]
    assert [ann.status("join") for _ in range(3)] == [200, 200, 429]
    ann.connect()
    with pytest.raises(InvalidStatus, match="429"):
        ann.connect()
    codes = (ann.code, ann.code, "AAAAAA", ann.code)
    assert [bob.post("tables/by-code", {"code": code})[0] for code in codes] == [200, 200, 404, 429]
    login = {"username": "Cy", "email": "cy@example.com", "password": "the right one"}
    api.call("POST", "auth/register", login)
    passwords = ("the right one", "the right one", "a wrong one", "the right one")
    assert [api.call("POST", "auth/login", login | {"password": each})[0] for each in passwords] == [200, 200, 401, 429]
    status, headers, _ = api.request("POST", "/api/auth/guest", '{"username": "Di"}')
    assert status == 429 and 0 < int(headers["retry-after"]) <= 600
    assert api.call("POST", "auth/guest", {"username": "Di"}, {"x-forwarded-for": "127.0.0.2"})[0] == 201
    assert ann.session not in api.server.log.read_text()


def replies(address, sent, *, finish=False):
    """The statuses that come back before the server closes the connection."""
    with socket.create_connection(address, PATIENCE) as line:
        line.sendall(sent)
        if finish:
            line.shutdown(socket.SHUT_WR)
        return re.findall(rb"HTTP/1.1 (\d+)", b"".join(iter(lambda: line.recv(4096), b"")))


def test_a_client_that_closes_its_sending_side_still_gets_its_replies(api):
    address = loopback(api.server.url)
    for sent, statuses in ((HEALTH, [b"200"]), (GUEST, [b"201"]), (GUEST + HEALTH, [b"201", b"200"]), (GUEST[:-1], [])):
        assert replies(address, sent, finish=True) == statuses


def test_a_client_that_stalls_is_cut_off_and_holds_up_nobody(start):
    api = start(*limits(request_seconds=1, backlog_bytes=10_000))
    address = loopback(api.server.url)
    for sent in (b"", b"POST /api/tables HTTP/1.1\r\ncontent-length: 9\r\n\r\n{"):
        with socket.create_connection(address, PATIENCE) as stalled, suppress(ConnectionResetError):
            stalled.sendall(sent)
            assert stalled.recv(100) == b""
    assert replies(address, b"GET / HTTP/1.1\r\nx: " + b"x" * 40_000) == [b"431"]
    assert replies(address, HEALTH + GUEST[:-1]) == [b"200"]

    party = api.table(bots=SEATS[1:], rules=ENDLESS)
    north = party["north"]
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1/?sessionId={north.session}"))
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(address)
        client.send_request(client.connect())
        deaf.sendall(b"".join(client.data_to_send()))
        client.receive_data(deaf.recv(1024))
        client.send_text(f'{{"type": "JOIN", "payload": {{"tableId": "{north.table}"}}}}'.encode())
        deaf.sendall(b"".join(client.data_to_send()))
        view = party.play_until(lambda view: view["playerNames"]["north"]["away"] or view["handNumber"] == 30)
    assert view["playerNames"]["north"]["away"]


def test_idle_tables_and_sessions_expire_and_a_table_lives_while_it_is_used(start, tmp_path):
    api = start()
    waiting, abandoned, finished, in_use = (api.table(SEATS[:n]) for n in (1, 4, 4, 4))
    finished["north"].do("concede")
    recent, forgotten = api.table(SEATS)["north"], api.person()
    in_use.bid(3)
    api.server.kill()
    ages = {waiting["north"].table: 2, abandoned["north"].table: 31, finished["north"].table: 8, recent.table: 29}
    with closing(sqlite3.connect(tmp_path / "server.db", isolation_level=None)) as database:
        for table, days in (*ages.items(), (in_use["north"].table, 400)):
            then = (time.time() - days * 86_400, table)
            database.execute("UPDATE tables SET changed_at = ? WHERE id = ?", then)
            database.execute("UPDATE changes SET made_at = ? WHERE table_id = ? AND body != 'east bid 3'", then)
        database.execute("UPDATE sessions SET used_at = used_at - 91 * 86400 WHERE player_id = ?", [forgotten.id])
        api.server = start(*limits(sweep_seconds=1)).server
        kept = {(recent.table,), (in_use["north"].table,)}
        eventually(lambda: set(database.execute("SELECT id FROM tables")) == kept)
        assert set(database.execute("SELECT table_id FROM changes")) == kept
        assert not database.execute("SELECT 1 FROM players WHERE id = ?", [forgotten.id]).fetchall()
    assert (abandoned["north"].status("state"), forgotten.get("player/table")[0]) == (404, 401)
    assert in_use.bid(3)["bidsPlaced"] == ["east", "south"]
