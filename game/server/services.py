"""What routes and sockets work with."""

from __future__ import annotations

from dataclasses import dataclass

from game.server.background import BackgroundTasks
from game.server.games.bot_pool import BotPool
from game.server.games.registry import TableRegistry
from game.server.rate_limits import RateLimits
from game.server.settings import Settings
from game.server.storage.accounts import Accounts
from game.server.storage.database import Database
from game.server.storage.tables import TableStore


@dataclass(frozen=True, slots=True)
class Services:
    """The long-lived parts of one worker. The application keeps them as `app.state.services`."""

    settings: Settings
    database: Database
    accounts: Accounts
    store: TableStore
    bots: BotPool
    registry: TableRegistry
    rate_limits: RateLimits
    tasks: BackgroundTasks
