"""The events that the lobby's listeners are sent."""

from __future__ import annotations

from game.server.storage.news import LobbyEvent


class LobbyFeed:
    """Keeps a list that is built from events to a few tables for each host, as the list that is fetched is."""

    def __init__(self, most_for_host: int) -> None:
        self._most = most_for_host
        self._shown: dict[str, list[str]] = {}  # by host, the oldest first
        self._hosts: dict[str, str] = {}  # by table

    def events_for(self, event: LobbyEvent) -> list[LobbyEvent]:
        """The event, after the removal of its host's oldest table if that makes one too many."""
        table_id = event.payload["tableId"]
        self._forget(table_id)
        if event.payload.get("status") != "waiting":
            return [event]
        host = self._hosts[table_id] = event.payload["host"]
        shown = self._shown.setdefault(host, [])
        shown.append(table_id)
        if len(shown) <= self._most:
            return [event]
        self._forget(oldest := shown[0])
        return [LobbyEvent("TABLE_REMOVED", {"tableId": oldest}), event]

    def _forget(self, table_id: str) -> None:
        if (host := self._hosts.pop(table_id, None)) is not None:
            self._shown[host].remove(table_id)
            if not self._shown[host]:
                del self._shown[host]
