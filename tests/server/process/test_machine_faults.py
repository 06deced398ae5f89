"""What the machine, or its operator, does to a server."""

import os
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from game import cli
from game.engine import SEATS
from game.own_command import own_command
from tests.server.party import PATIENCE, eventually
from tests.server.process.test_running import limits, serve
from tools.harness.server import children

linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc, or limits another process")


@linux
def test_on_a_full_disk_health_is_503_until_there_is_room_and_a_restart_fails_in_one_line(start, tmp_path, monkeypatch):
    import resource

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # or the limit could leave a cut-off .pyc behind

    def allow(size, pid=0):
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    api = start()
    party = api.table(SEATS)
    allow((tmp_path / "server.db-wal").stat().st_size, api.server.process.pid)
    for _ in range(3):
        assert party["east"].status("bid", bid=3) == 503
        assert party["east"].state()["bidsPlaced"] == []
        status, reply = api.call("GET", "health")
        assert status == 503 and "disk may be full" in reply["error"]
    assert len(api.server.log.read_text().splitlines()) == 1
    allow(resource.RLIM_INFINITY, api.server.process.pid)
    assert api.call("GET", "health")[0] == party["east"].status("bid", bid=3) == 200
    assert len(api.server.log.read_text().splitlines()) == 2

    api.server.kill()
    command = own_command("serve", "--port", "0", "--with-parent", "--database", api.server.database)
    done = subprocess.run(
        command, input="", capture_output=True, text=True, timeout=PATIENCE, preexec_fn=lambda: allow(40_000)
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "cannot use the database" in done.stderr


def test_a_second_server_on_one_sqlite_file_is_refused(start, tmp_path):
    api = start()
    done = serve(tmp_path, "--port", "0")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "another server is using" in done.stderr
    assert api.person()


def test_damage_makes_only_its_own_table_a_503_and_is_logged_once(start, tmp_path):
    api, path = start(), tmp_path / "server.db"
    torn, garbled, sound, expired = (api.table(SEATS)["north"] for _ in range(4))
    api.server.kill()
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        # The padding gives this snapshot pages of its own, each of which begins with the number of the next.
        database.execute("UPDATE tables SET snapshot = snapshot || ? WHERE id = ?", ["~" * 12_000, torn.table])
        database.execute("UPDATE tables SET snapshot = substr(snapshot, 9) WHERE id = ?", [garbled.table])
        for age, person in enumerate((garbled, expired)):
            database.execute("UPDATE tables SET changed_at = ? WHERE id = ?", [age, person.table])
            database.execute("UPDATE changes SET made_at = ? WHERE table_id = ?", [age, person.table])
    content = bytearray(path.read_bytes())
    page = next(at for at in range(0, len(content), 4096) if content[at + 4 : at + 4096] == b"~" * 4092)
    content[page : page + 4096] = b"\xff" * 4096
    path.write_bytes(content)
    api.server = start(*limits(sweep_seconds=1)).server
    eventually(lambda: expired.status("state") == 404)
    for person in (torn, garbled) * 2:
        status, reply = person.send("state")
        assert status == 503 and "damaged" in reply["error"]
    assert sound.status("state") == api.call("GET", "health")[0] == 200
    first, second = api.server.log.read_text().splitlines()
    assert f"Table {garbled.table} is damaged" in first and "database disk image is malformed" in second


@linux
def test_one_hosts_experts_hold_up_nobody_elses_and_sigterm_stops_them_quietly(start):
    api = start(*limits(experts=2))
    party = api.table(SEATS[:3], SEATS[3:], level="expert")
    party.bid(3, 3, 3)
    (thinker,) = children(api.server.process.pid)
    os.kill(thinker, signal.SIGSTOP)
    host = party["north"]
    with ThreadPoolExecutor() as pool:
        try:
            waiting = []
            for _ in range(3):
                host.host()
                host.do("add-bot", seat="east", level="expert")
                host.do("add-bot", seat="south")
                ear = host.listen()
                waiting.append(pool.submit(host.post, f"tables/{host.table}/add-bot", {"seat": "west"}))
                ear.until("HAND_DEALT")
            assert api.table(SEATS[:3], SEATS[3:], level="expert").bid(3, 3)["currentBidderSeat"] == "north"
            assert not any(request.done() for request in waiting)
            thinkers = children(api.server.process.pid)
        finally:
            api.server.process.terminate()
        assert [request.result()[0] for request in waiting] == [503] * 3
    api.server.process.wait(PATIENCE)
    eventually(lambda: not any(os.path.exists(f"/proc/{pid}") for pid in thinkers))
    assert api.server.log.read_text() == ""


@pytest.mark.parametrize("proxy", ["proxy.example.com", "127.0.0.1:8080", "127.0.0.1,10.0.0.256", "", ","])
def test_a_proxy_that_would_match_nothing_is_refused(proxy, capsys):
    with pytest.raises(SystemExit):
        cli.main(["serve", "--proxy", proxy, "--port", "none"])
    assert "is not an IP address" in capsys.readouterr().err
