"""Whole workers in the test's own process, on a real database, with a clock that the test moves.

Requests and sockets go through each worker's ASGI application, so `party`'s people can use them.
"""

import asyncio
import sys
from contextlib import AsyncExitStack
from dataclasses import dataclass
from random import Random
from time import time

import httpx

from game.bots import make_bot
from game.engine import PRESETS
from game.server.background import BackgroundTasks
from game.server.clock import clock
from game.server.process.app import create_app
from game.server.settings import Limits, Settings
from tests.server.party import PATIENCE, Api, Listener

IDLE, RECONNECT, HEARTBEAT = 15, 20, 5
LIMITS = {"idle_seconds": IDLE, "reconnect_seconds": RECONNECT, "heartbeat_seconds": HEARTBEAT}
UNHURRIED = dict.fromkeys(("requests_per_second", "rows_per_second", "table_changes", "phrases"), 10**9)


@dataclass
class Job:
    tasks: BackgroundTasks
    work: object
    seconds: float
    due: float


class Simulation:
    def __init__(self, database, patch, *, seed=0, **limits):
        self.settings = Settings(database, PRESETS["online"], Limits(**LIMITS | UNHURRIED | limits))
        self.elapsed, self.jump = 0.0, 0.0  # `jump` is how far the machine's clock is off
        self.workers, self._jobs, self._runner = [], [], asyncio.Runner()
        self.deals, epoch = Random(seed), time()
        for name, module in list(sys.modules.items()):
            if name.startswith("game.server.") and hasattr(module, "monotonic"):
                patch.setattr(module, "monotonic", lambda: 1000 + self.elapsed)
        patch.setattr("game.server.clock.time", lambda: epoch + self.elapsed + self.jump)
        patch.setattr("game.server.games.autoplay.DealRandom", lambda: self.deals)
        patch.setattr("game.server.games.bot_pool.make_bot", lambda level: make_bot(level, seed))
        patch.setattr(BackgroundTasks, "every", lambda tasks, *job, **when: self._schedule(tasks, *job, **when))
        patch.setattr(clock, "__dict__", {})
        clock.__init__()

    def _schedule(self, tasks, seconds, work, first=None):
        self._jobs.append(Job(tasks, work, seconds, self.elapsed + (seconds if first is None else first)))

    def run(self, work):
        """Runs a coroutine, and then all that it left to be done in the background."""

        async def settled():
            result = await work
            while running := [task for each in self.workers for task in each.services.tasks._tasks if not task.done()]:
                await asyncio.wait(running)
            return result

        return self._runner.run(asyncio.wait_for(settled(), PATIENCE))

    def start(self):
        self.workers.append(worker := Worker(self))
        return worker

    def wait(self, seconds):
        """Lets time pass, in steps no longer than a heartbeat, and runs the workers' jobs as they fall due."""
        end = self.elapsed + seconds
        while self.elapsed < end:
            self.elapsed = min(end, self.elapsed + HEARTBEAT)
            self._jobs = [job for job in self._jobs if any(job.tasks is each.services.tasks for each in self.workers)]
            for job in self._jobs:
                if job.due <= self.elapsed:
                    job.due = self.elapsed + job.seconds
                    self.run(job.work())

    def close(self):
        for worker in self.workers:
            worker.kill()
        self._runner.close()


class Worker(Api):
    def __init__(self, simulation):
        self.simulation = simulation
        self._launch()

    def _launch(self):
        def fail(error):
            raise error

        self.app, self._running, self.sockets = create_app(self.simulation.settings, id, fail), AsyncExitStack(), []
        self.services = self.app.state.services
        self.simulation.run(self._running.enter_async_context(self.app.router.lifespan_context(self.app)))

    def kill(self):
        """Ends as in a crash: nothing more is stored, so the database still says that its sockets are open."""
        self.services.tasks.spawn = lambda work: work.close()
        for socket in self.sockets:
            socket.close()
        self.simulation.run(self._running.aclose())

    def restart(self, down=0):
        self.kill()
        self.simulation.workers.remove(self)
        self.simulation.wait(down)
        if not self.simulation.workers:
            clock.__init__()
        self.simulation.workers.append(self)
        self._launch()

    def request(self, method, path, content=None, headers=None):
        async def send():
            request = httpx.Request(method, f"http://localhost{path}", content=content, headers=headers)
            reply = await httpx.ASGITransport(self.app).handle_async_request(request)
            return reply.status_code, reply.headers, await reply.aread()

        return self.simulation.run(send())

    def open_socket(self, session):
        self.sockets.append(socket := Socket(self, session))
        return SimulatedListener(socket)


class Socket:
    def __init__(self, worker, session):
        self.worker, self._run, self.open = worker, worker.simulation.run, True
        self._sent, self._received = asyncio.Queue(), asyncio.Queue()
        scope = {"type": "websocket", "path": "/", "query_string": f"sessionId={session}".encode(), "headers": []}

        async def connect():
            self._sent.put_nowait({"type": "websocket.connect"})
            self._serving = asyncio.create_task(worker.app(scope, self._sent.get, self._received.put))
            assert (await self._received.get())["type"] == "websocket.accept"

        self._run(connect())

    def send(self, text):
        self._sent.put_nowait({"type": "websocket.receive", "text": text})

    def recv(self, timeout):
        return (self._run(self._received.get()) if self._received.empty() else self._received.get_nowait())["text"]

    def close(self):
        if self.open:
            self.open = False
            self._sent.put_nowait({"type": "websocket.disconnect", "code": 1006})
            self._run(self._serving)


class SimulatedListener(Listener):
    def drain(self):
        """Reads all that any worker has stored so far, without waiting for the news to travel."""
        worker = self.socket.worker
        worker.simulation.run(worker.services.registry.refresh_listened())
        return super().drain()
