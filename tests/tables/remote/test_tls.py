"""The remote table over https and wss, through a proxy that ends TLS as a public server's does."""

import asyncio
import shutil
import ssl
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from threading import Lock

import pytest
from anyio.from_thread import start_blocking_portal

from game.engine import Rules
from game.tables.remote.api import Api, NetworkError
from game.tables.remote.connection import TableConnection
from tests.tables.waiting import on_turn, until
from tools.harness.api_client import loopback
from tools.harness.friends import shared_server


def certified(folder, name):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=spades -addext"
    subprocess.run(
        [*command.split(), f"subjectAltName={name}", "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context, str(certificate)


@contextmanager
def secure_proxy(context):
    target = loopback(shared_server())

    async def carry(source, sink):
        with suppress(OSError), closing(sink):
            while piece := await source.read(1 << 16):
                sink.write(piece)

    async def serve(near_in, near_out):
        with suppress(asyncio.CancelledError):
            far_in, far_out = await asyncio.open_connection(*target)
            await asyncio.gather(carry(near_in, far_out), carry(far_in, near_out))

    async def listen():
        return await asyncio.start_server(serve, "127.0.0.1", 0, ssl=context)

    with start_blocking_portal() as portal:
        server = portal.call(listen)
        try:
            yield f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        finally:
            portal.call(server.close)


@pytest.fixture
def secure_url(tmp_path, monkeypatch):
    context, certificate = certified(tmp_path, "IP:127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    with secure_proxy(context) as url:
        yield url


def test_a_game_goes_on_over_https_and_wss(secure_url):
    with on_turn(secure_url) as ann:
        until(lambda: ann.play().tricks)
        assert ann.api.url.startswith("https://")


def test_no_tls_session_is_used_by_two_threads_at_once(secure_url):
    calls, overlaps = [], []

    def watched(base, name):
        def method(self, *args):
            calls.append(name)
            busy = vars(self).setdefault("busy", Lock())
            if not (alone := busy.acquire(blocking=False)):
                overlaps.append(name)
            try:
                time.sleep(0.002)
                return getattr(base, name)(self, *args)
            finally:
                if alone:
                    busy.release()

        return method

    api = Api(secure_url)
    api.sign_in("Ann")
    table_id = api.create(Rules(), 0, listed=False, spectating=False)
    for hook, base, names in (
        ("sslsocket_class", ssl.SSLSocket, ("read", "send")),
        ("sslobject_class", ssl.SSLObject, ("read", "write")),
    ):
        setattr(api.tls, hook, type("Watched", (base,), {name: watched(base, name) for name in names}))
    for _ in range(5):
        TableConnection(api, table_id).close()
    assert len(set(calls)) == 2
    assert not overlaps


@pytest.mark.parametrize(("name", "trusted"), [("IP:127.0.0.1", False), ("DNS:other.example", True)])
def test_a_certificate_that_is_unknown_or_for_another_name_is_refused(tmp_path, monkeypatch, name, trusted):
    context, certificate = certified(tmp_path, name)
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", certificate)
    with secure_proxy(context) as url:
        for attempt in (lambda api: api.sign_in("Ann"), lambda api: TableConnection(api, "any")):
            with pytest.raises(NetworkError, match="cannot be trusted"):
                attempt(Api(url))
