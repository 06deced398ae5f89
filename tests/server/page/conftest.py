import pytest

from tools.harness.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Nothing here depends on the kind of database."""
    folder = tmp_path_factory.mktemp("server")
    with Server(f"sqlite:///{folder}/server.db", folder / "log") as started:
        yield started
