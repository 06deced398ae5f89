"""What a worker does on news from any worker, itself included."""

from __future__ import annotations

from game.server.realtime.frames import frame
from game.server.realtime.lobby_feed import LobbyFeed
from game.server.realtime.sockets import OpenSockets
from game.server.services import Services
from game.server.storage.news import LobbyEvent, News, NewsMissed, SignedOut, TableChanged, TableEvent


class NewsHandler:
    """Passes each piece of news on to the tables, sockets or sessions that it concerns."""

    def __init__(self, services: Services, sockets: OpenSockets) -> None:
        self._services, self._sockets = services, sockets
        self._lobby = LobbyFeed(services.settings.limits.listed_tables)

    def __call__(self, news: News) -> None:
        services, registry = self._services, self._services.registry
        match news:
            case TableChanged(table_id, seq):
                live = registry.cache.get(table_id)
                # A held lock may be a JOIN that has read the table and is about to listen.
                if live and live.table.seq < seq and (live.listeners or live.lock.locked()):
                    services.tasks.spawn(registry.refresh(live, seq))
            case LobbyEvent():
                frames = [frame(event.type, event.payload) for event in self._lobby.events_for(news)]
                for socket in self._sockets.in_lobby:
                    socket.send(*frames)
            case TableEvent(table_id, kind, payload):
                for listener in live.listeners if (live := registry.cache.get(table_id)) else ():
                    listener.send(frame(kind, payload))
            case SignedOut(token_hash):
                services.accounts.clear_cache()
                self._sockets.sign_out(token_hash)
            case NewsMissed():
                services.accounts.clear_cache()
                services.tasks.spawn(registry.refresh_listened())
