import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from game.engine import replay
from game.engine.record_json import record_from_json
from game.server.errors import CannotStart
from game.server.storage.connect import open_database
from game.server.storage.schema import metadata
from tests.server.party import Party, Person, over


def test_the_migrations_make_the_schema_and_refuse_a_newer_one(new_database):
    database = open_database(url := new_database())
    with database.engine.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '99'")
    database.close()
    with pytest.raises(CannotStart, match="newer Spades"):
        open_database(url)


def open_sample(start, tmp_path, revision):
    """The host of the one table in the sample of a revision."""
    with closing(sqlite3.connect(tmp_path / "server.db")) as connection:
        connection.executescript((Path(__file__).parent / f"sample-{revision}.sql").read_text())
        ((table,),) = connection.execute("SELECT id FROM tables")
    api = start("--limit", "playing_seconds=9999999999")
    north = Person(api, api.call("POST", "auth/login", {"email": "ann@example.com", "password": "sample password"})[1])
    north.table = table
    return north


def test_the_sample_of_the_first_schema_still_plays(start, tmp_path):
    north = open_sample(start, tmp_path, 1)
    assert (north.state()["handNumber"], north.state()["phase"]) == (2, "playing")
    view = Party(north=north).play_until(over)
    assert replay(record_from_json(north.do("record"))).scores == view["scores"]


def test_the_sample_of_the_second_schema_keeps_its_clock_and_its_claim(start, tmp_path):
    north = open_sample(start, tmp_path, 2)
    view = north.state()
    assert (view["turnSeconds"], view["startsWhenFull"], list(view["claims"])) == (600, False, ["west"])
    view = Party(north=north).play_until(lambda view: view["handNumber"] == 2)
    assert view["playerNames"]["west"]["username"] == "Cousin"
