"""The connection to one table on a server, which keeps all its traffic off the frame loop."""

from __future__ import annotations

from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import count
from queue import SimpleQueue
from threading import Event
from urllib.parse import urlencode
from uuid import uuid4

from game.engine import Action, CallBlind, Concede, HandScored, Phase, Record, Reveal, View
from game.engine.record_json import record_from_json
from game.jobs import JobQueue
from game.tables.remote.api import Api, NetworkError
from game.tables.remote.stream import EventStream, Snapshot, Streamed, back_off
from game.tables.table import Link, LinkChanged, Notice, Refusal
from game.wire.actions import ROUTES, action_to_json
from game.wire.values import Json

Incoming = Streamed | Record | Refusal | Notice


class TableConnection:
    """Sends requests to one table and listens to its events, on background threads. Results wait in `inbox`."""

    def __init__(self, api: Api, table_id: str) -> None:
        """Connect. Waits until the table has answered, or raises `NetworkError`."""
        self.api, self.table_id = api, table_id
        self.inbox: SimpleQueue[Incoming] = SimpleQueue()
        self._closed = Event()
        self.stream = EventStream(api, table_id, self._receive)
        self._moves, self._requests, self._records = JobQueue("moves"), JobQueue("requests"), JobQueue("records")
        self._fetch_record_if_new(self.stream.first)
        self.stream.start()

    def move(self, action: Action, seen: Snapshot) -> None:
        """Send an action that was chosen in the snapshot `seen`, trying again until it arrives or is stale."""
        self._moves.add(partial(self._move, action, seen))

    def ask(self, route: str, body: Json) -> None:
        """Send anything but a move. It is tried once, and a failure comes back as a `Notice`."""
        self._requests.add(partial(self._ask, route, body))

    def record_of(self, game_id: str) -> Future[Record | None]:
        """Fetch the record of any game that the table has had.

        None if the server will not give it, or the connection closes first.
        """
        future: Future[Record | None] = Future()
        self._records.add(lambda: future.set_result(self._fetch_record(game_id)))
        return future

    def close(self) -> None:
        """Disconnect. Requests that are waiting, such as a leave, are still sent."""
        self._closed.set()
        self.stream.stop()
        for queue in (self._moves, self._requests, self._records):
            queue.close()

    def _receive(self, item: Streamed) -> None:
        self.inbox.put(item)
        if isinstance(item, Snapshot):
            self._fetch_record_if_new(item)
        elif isinstance(item, LinkChanged) and item.link is Link.CLOSED:
            self._closed.set()

    def _move(self, action: Action, seen: Snapshot) -> None:
        """Post one action.

        Every try has the same id, so the server applies at most one. The stream brings the result.
        """
        body = action_to_json(action) | {"actionId": uuid4().hex}
        for failures in count():
            while not (self._closed.is_set() or self.stream.live.wait(0.2)):
                pass
            if self._closed.is_set() or self._is_stale(action, seen):
                return
            try:
                self.api.at_table(self.table_id, ROUTES[type(action)], body)
                return
            except NetworkError as failure:
                if not failure.retryable:
                    self.inbox.put(Refusal(action, str(failure).rstrip(".")))
                    return
                if failures == 3 and self.stream.live.is_set():
                    self.inbox.put(Notice("Your move has not reached the server yet. Still trying…"))
            self._closed.wait(back_off(failures))

    def _is_stale(self, action: Action, seen: Snapshot) -> bool:
        """Whether the game has moved on. If a stand-in has played, a late card must not land on a later trick."""
        now = self.stream.newest
        return now.room.game_id != seen.room.game_id or _basis(action, now.view) != _basis(action, seen.view)

    def _ask(self, route: str, body: Json) -> None:
        try:
            self.api.at_table(self.table_id, route, body)
        except NetworkError as failure:
            self.inbox.put(Notice(str(failure) if failure.status else "The server did not answer. Try again."))

    def _fetch_record_if_new(self, snapshot: Snapshot) -> None:
        view, events, game_id = snapshot.view, snapshot.events, snapshot.room.game_id
        if view is None or game_id is None or not (view.history or view.winner):
            return
        if (
            events is None
            or any(isinstance(e, HandScored) for e in events)
            or (events and view.phase is Phase.GAME_OVER)
        ):
            self._records.add(partial(self._deliver_record, game_id))

    def _deliver_record(self, game_id: str) -> None:
        if record := self._fetch_record(game_id):
            self.inbox.put(record)

    def _fetch_record(self, game_id: str) -> Record | None:
        route = f"record?{urlencode({'gameId': game_id}, errors='replace')}"
        for failures in count():
            try:
                with self.api.reading():
                    return record_from_json(self.api.at_table(self.table_id, route))
            except NetworkError as failure:
                if not failure.retryable or self._closed.wait(back_off(failures)):
                    break
        return None


def _basis(action: Action, view: View | None) -> object:
    """The part of a view that an action rests on. Looks and calls come out of turn, and so cross others' moves."""
    if view is None or isinstance(action, Concede):
        return None
    if isinstance(action, Reveal | CallBlind):
        return view.hand_number, view.hand
    return replace(view, looked=(), blind_calls=(), can_call_blind=False)
