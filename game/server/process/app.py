"""Puts one worker's parts together into its ASGI application."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI

from game.server.api.app import create_api
from game.server.background import BackgroundTasks
from game.server.errors import CannotStart
from game.server.games.bot_pool import BotPool
from game.server.games.registry import TableRegistry
from game.server.process.maintenance import Maintenance
from game.server.process.news import NewsHandler
from game.server.rate_limits import RateLimits
from game.server.realtime import endpoint
from game.server.realtime.frames import broadcast
from game.server.realtime.sockets import OpenSockets
from game.server.services import Services
from game.server.settings import Settings
from game.server.storage.accounts import Accounts
from game.server.storage.connect import open_database
from game.server.storage.tables import TableStore

RETRY_WRITING_SECONDS = 1


def create_app(
    settings: Settings, on_start: Callable[[Services], None], on_failure: Callable[[Exception], None]
) -> FastAPI:
    """Opens the database and builds the application. `on_start` is called once it can serve, or else `on_failure`."""
    limits, database = settings.limits, open_database(settings.database, to_serve=True)
    store, bots, sockets = TableStore(database), BotPool(limits.experts), OpenSockets(limits)
    services = Services(
        settings=settings,
        database=database,
        accounts=Accounts(database, limits.session_seconds),
        store=store,
        bots=bots,
        registry=TableRegistry(
            store, bots, limits, partial(broadcast, reconnect_seconds=limits.reconnect_seconds), settings.public_url
        ),
        rate_limits=RateLimits(limits),
        tasks=BackgroundTasks(),
    )

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database.news.subscribe(NewsHandler(services, sockets))
        try:
            with database.starting():
                await Maintenance(services).start()
        except CannotStart as failure:
            on_failure(failure)
        else:
            services.tasks.every(RETRY_WRITING_SECONDS, database.retry_writing)
            on_start(services)
        yield
        await services.tasks.cancel()
        await bots.close()
        database.close()

    app = create_api(services, lifespan)
    app.state.sockets = sockets
    app.include_router(endpoint.router)
    return app
