from sqlalchemy import func, select

from game.engine import SEATS, Concede, Seat
from game.server.storage.schema import changes
from tests.server.in_process import TABLE, run, started


def test_a_concession_before_the_first_deal_is_stored(new_database):
    async def scene(database):
        registry, live = await started(database)
        await registry.change(live, lambda table: Concede(Seat.NORTH))
        loaded = await registry.repository.load(TABLE)
        assert (loaded, loaded.status, loaded.deal) == (live.table, "finished", None)

    run(scene, new_database())


def test_a_table_keeps_only_its_latest_games(simulate):
    simulation = simulate(games=2)
    worker, games, rows = simulation.start(), [], []
    north = worker.table(bots=SEATS[1:])["north"]
    for _ in range(5):
        games.append(north.do("concede")["gameId"])
        rows.append(simulation.run(worker.services.database.rows(select(func.count()).select_from(changes)))[0][0])
        north.do("reopen")
        north.do("start")
    assert len(set(rows[2:])) == 1
    worker.restart()
    statuses = [north.get(f"tables/{north.table}/record?gameId={game}")[0] for game in games]
    assert (statuses, north.move()["phase"]) == ([404] * 4 + [200], "playing")


def test_a_worker_that_is_behind_by_deleted_games_loses_no_move(simulate, cluster):
    simulation = simulate(cluster.new_database(), games=1)
    ahead, behind = simulation.start(), simulation.start()
    north, east = ahead.table(SEATS[:2], SEATS[2:]).values()
    east.api = behind
    east.state()
    for _ in range(2):
        north.do("concede")
        north.do("rematch")
    view = east.do("bid", bid=3)
    assert (view["gameId"], view["bidsPlaced"]) == (north.state()["gameId"], north.state()["bidsPlaced"])
    assert "east" in view["bidsPlaced"]


def test_a_listener_whose_worker_missed_deleted_games_gets_the_newest_view_after_a_gap(simulate, cluster, monkeypatch):
    monkeypatch.setattr("game.server.process.news.NewsHandler.__call__", lambda *_: None)
    simulation = simulate(cluster.new_database(), games=1)
    north, east = simulation.start().table(SEATS[:2], SEATS[2:]).values()
    east.api = simulation.start()
    ear = east.listen()
    north.do("concede")
    north.do("rematch")
    (update,) = ear.drain().heard("UPDATE")
    assert update["seq"] > ear.joined["seq"] + 1
    assert (update["events"], update["view"]) == ([], east.state())
