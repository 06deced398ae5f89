"""All the traffic with one table, on threads of its own. What comes of it waits in `news`."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import count
from queue import SimpleQueue
from threading import Event, Thread
from urllib.parse import urlencode
from uuid import uuid4

from game.engine import Action, Concede, HandScored, Phase, Record
from game.engine.record_json import record_from_json
from game.tables.remote_api import Api, Trouble
from game.tables.remote_feed import Feed, Position, back_off
from game.tables.table import Link, LinkChanged, Notice, Phrase, Refusal
from game.wire.actions import ROUTES, action_to_json
from game.wire.values import Json

News = Position | Record | Refusal | Notice | Phrase | LinkChanged


class _Lane:
    """Runs requests in order. Its thread never keeps the program from ending."""

    def __init__(self, name: str) -> None:
        self._waiting: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self.add = self._waiting.put
        Thread(target=self._run, name=name, daemon=True).start()

    def _run(self) -> None:
        while work := self._waiting.get():
            work()


class Line:
    def __init__(self, api: Api, table_id: str) -> None:
        """Waits until the table has answered, or raises `Trouble`."""
        self.api, self.table_id = api, table_id
        self.news: SimpleQueue[News] = SimpleQueue()
        self._closed = Event()
        self.feed = Feed(api, table_id, self._hear)
        self._moves, self._errands, self._records = _Lane("moves"), _Lane("errands"), _Lane("records")
        self._want_record(self.feed.first)
        self.feed.start()

    def move(self, action: Action, seen: Position) -> None:
        """Send an action that was chosen in the position `seen`."""
        self._moves.add(partial(self._move, action, seen))

    def ask(self, route: str, body: Json) -> None:
        """Send anything but a move. It is tried once, and a failure comes back as a `Notice`."""
        self._errands.add(partial(self._ask, route, body))

    def record_of(self, game_id: str) -> Future[Record | None]:
        """Any game that the table has had. None if the server will not give it, or the line closes first."""
        future: Future[Record | None] = Future()
        self._records.add(lambda: future.set_result(self._fetch_record(game_id)))
        return future

    def close(self) -> None:
        """Errands that are waiting, such as a leave, are still sent."""
        self._closed.set()
        self.feed.stop()
        for lane in (self._moves, self._errands, self._records):
            lane.add(None)

    def _hear(self, news: Position | Phrase | LinkChanged) -> None:
        self.news.put(news)
        if isinstance(news, Position):
            self._want_record(news)
        elif isinstance(news, LinkChanged) and news.link is Link.CLOSED:
            self._closed.set()

    def _move(self, action: Action, seen: Position) -> None:
        """Every try has the same id, so the server applies at most one. The feed brings the result."""
        body = action_to_json(action) | {"actionId": uuid4().hex}
        for failures in count():
            while not (self._closed.is_set() or self.feed.live.wait(0.2)):
                pass
            if self._closed.is_set() or self._moot(action, seen):
                return
            try:
                self.api.at_table(self.table_id, ROUTES[type(action)], body)
                return
            except Trouble as trouble:
                if not trouble.passing:
                    self.news.put(Refusal(action, str(trouble).rstrip(".")))
                    return
                if failures == 3 and self.feed.live.is_set():
                    self.news.put(Notice("Your move has not got through yet. Still trying…"))
            self._closed.wait(back_off(failures))

    def _moot(self, action: Action, seen: Position) -> bool:
        """If a stand-in has played meanwhile, a late card must not land on some later trick."""
        now = self.feed.newest
        return now.room.game_id != seen.room.game_id or (not isinstance(action, Concede) and now.view != seen.view)

    def _ask(self, route: str, body: Json) -> None:
        try:
            self.api.at_table(self.table_id, route, body)
        except Trouble as trouble:
            self.news.put(Notice(str(trouble) if trouble.status else "The server did not answer. Try again."))

    def _want_record(self, position: Position) -> None:
        view, events, game_id = position.view, position.events, position.room.game_id
        if view is None or game_id is None or not (view.history or view.winner):
            return
        if (
            events is None
            or any(isinstance(e, HandScored) for e in events)
            or (events and view.phase is Phase.GAME_OVER)
        ):
            self._records.add(partial(self._tell_record, game_id))

    def _tell_record(self, game_id: str) -> None:
        if record := self._fetch_record(game_id):
            self.news.put(record)

    def _fetch_record(self, game_id: str) -> Record | None:
        route = f"record?{urlencode({'gameId': game_id}, errors='replace')}"
        for failures in count():
            try:
                with self.api.reading():
                    return record_from_json(self.api.at_table(self.table_id, route))
            except Trouble as trouble:
                if not trouble.passing or self._closed.wait(back_off(failures)):
                    break
        return None
