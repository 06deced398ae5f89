import asyncio
import errno
from threading import Semaphore

import pytest

from game.server.errors import Unavailable
from game.server.storage import sqlite
from tests.server.in_process import run, started


def test_a_flush_waits_for_a_sync_that_began_after_its_write(tmp_path, monkeypatch):
    began, may_end = Semaphore(0), Semaphore(0)
    monkeypatch.setattr(sqlite, "_sync_file", lambda _: (began.release(), may_end.acquire(timeout=60)))

    async def scene(database):
        registry, live = await started(database)
        impatient, first = (asyncio.create_task(database.flush()) for _ in range(2))
        await asyncio.to_thread(began.acquire)
        impatient.cancel()
        await registry.advance(live)
        second = asyncio.create_task(database.flush())
        assert not first.done()
        may_end.release()
        await first
        await asyncio.to_thread(began.acquire)
        assert not second.done()
        may_end.release()
        await second

    run(scene, f"sqlite:///{tmp_path}/server.db")


def test_nothing_is_acknowledged_while_the_disk_fails(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    async def scene(database):
        await started(database)
        with monkeypatch.context() as patch:
            patch.setattr(sqlite, "_sync_file", fail)
            for _ in range(2):
                with pytest.raises(Unavailable):
                    await database.flush()
        await database.flush()

    run(scene, f"sqlite:///{tmp_path}/server.db")
