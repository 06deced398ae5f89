from contextlib import ExitStack, closing

import pytest

from tests.server.party import Api
from tests.server.simulation import Simulation
from tools.harness import postgres
from tools.harness.server import Server

QUICK = ("--limit", "reconnect_seconds=1")


def _cluster():
    if reason := postgres.missing():
        pytest.skip(reason)
    with postgres.PostgresCluster() as started:
        yield started


cluster = pytest.fixture(_cluster, scope="session", name="cluster")
own_cluster = pytest.fixture(_cluster, name="own_cluster")


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('database')}/server.db"
    return request.getfixturevalue("cluster").new_database


@pytest.fixture(scope="session")
def server(new_database, tmp_path_factory):
    with Server(new_database(), tmp_path_factory.mktemp("server") / "log", *QUICK) as started:
        yield started


@pytest.fixture
def api(server):
    logged = len(server.log.read_text())
    with Api(server) as client:
        yield client
    assert server.log.read_text()[logged:] == ""


@pytest.fixture
def start(tmp_path):
    """Starts servers of the test's own, side by side, and gives an `Api` for each."""
    servers, clients = [], []

    def start(*flags, database=f"sqlite:///{tmp_path}/server.db", count=1):
        fresh = [Server(database, tmp_path / "log", *flags) for _ in range(count)]
        servers.extend(fresh)
        clients.extend(Api(server.wait_until_listening()) for server in fresh)
        return clients[-1] if count == 1 else clients[-count:]

    yield start
    for each in (*clients, *servers):
        each.__exit__()
    assert not servers or "Traceback" not in (tmp_path / "log").read_text()


@pytest.fixture
def simulate(tmp_path, monkeypatch, caplog):
    """Makes the test's one `Simulation`, on SQLite unless it is given another database."""
    with ExitStack() as stack:

        def simulate(database=f"sqlite:///{tmp_path}/server.db", **options):
            return stack.enter_context(closing(Simulation(database, monkeypatch, **options)))

        yield simulate
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def simulation(simulate, new_database):
    return simulate(new_database())


@pytest.fixture
def worker(simulate):
    return simulate().start()


@pytest.fixture
def wait(worker):
    return worker.simulation.wait
