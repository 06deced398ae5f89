"""The frames that a table's listeners are sent."""

from __future__ import annotations

from game.engine import PlayCard, Reveal, Seat, filter_events
from game.server.encoding import encode
from game.server.games.holdups import idle_seconds_left
from game.server.games.live_table import Listener, LiveTable
from game.server.games.state import RoomChanged, Step
from game.server.page.words import event_words, table_words
from game.server.realtime.named_events import game_events, room_events
from game.wire.events import event_to_json
from game.wire.values import Json


def frame(kind: str, payload: Json) -> str:
    """Encodes one frame."""
    return encode({"type": kind, "payload": payload}).decode()


def _position(live: LiveTable, player_id: str, *, words: bool) -> Json:
    """What JOINED and UPDATE share. `playForIn` is outside the view, so that two views of one position are equal."""
    view, play_for_in = live.views.for_member(player_id), None
    if view["waitingFor"] not in (None, view["seat"]):
        if view["mayPlayForAnyone"]:
            play_for_in = 0
        elif view["seat"]:
            play_for_in = idle_seconds_left(live.table, live.idle_seconds)
    position = {"tableId": live.id, "seq": view["seq"], "view": view, "playForIn": play_for_in}
    if words:
        position["words"] = table_words(live.views, view["seat"])
    return position


def joined_frame(live: LiveTable, player_id: str, *, words: bool) -> str:
    return frame("JOINED", _position(live, player_id, words=words))


def broadcast(live: LiveTable, step: Step, *, reconnect_seconds: int) -> None:
    """Sends each listener its frames for the step just stored, and drops those whom it leaves with no place."""
    room, frames = step.after.room, StepFrames(step, live, reconnect_seconds)
    looker = step.change.seat if room.rules.sealed_bids and isinstance(step.change, Reveal) else None
    for listener in tuple(live.listeners):
        if not room.closed and (member := room.member(listener.player_id)):
            if (looker is None or looker is member.seat) and not live.keeps_on_result(listener):
                listener.send(*frames.for_member(member.id, member.seat, words=listener.wants_words))
        else:
            listener.send(*frames.for_leaver(listener))
            live.remove_listener(listener)


class StepFrames:
    """Builds one step's frames from the events and the view that each listener is allowed."""

    def __init__(self, step: Step, live: LiveTable, reconnect_seconds: int) -> None:
        self._step, self._live, self._reconnect_seconds = step, live, reconnect_seconds
        # Nothing about a card or a change of room is hidden, so a spectator's events serve everyone.
        self._all_public = isinstance(step.change, PlayCard | RoomChanged)
        self._by_seat: dict[Seat | None, tuple[list[Json], list[str]]] = {}

    def for_member(self, player_id: str, seat: Seat | None, *, words: bool) -> list[str]:
        """UPDATE, which tells the whole story, and then the named events."""
        events, named = self._seen_by(None if self._all_public else seat)
        update = _position(self._live, player_id, words=words)
        update["events"] = events
        if words:
            seen = filter_events(self._step.after.room.rules, self._step.events, seat)
            update["told"] = event_words(self._live.views, seat, seen)
        return [frame("UPDATE", update), *named]

    def for_leaver(self, listener: Listener) -> list[str]:
        """The named events, and then LEFT with its reason."""
        change, room = self._step.change, self._step.after.room
        if room.closed:
            reason = "closed"
        elif isinstance(change, RoomChanged) and change.kicked == listener.player_id:
            reason = "kicked"
        elif room.game_id and not self._step.before.room.game_id and not listener.first_release:
            reason = "full"  # the first release's client would say that the table had closed
        else:
            reason = "left"
        return [*self._seen_by(None)[1], frame("LEFT", {"tableId": room.id, "reason": reason})]

    def _seen_by(self, seat: Seat | None) -> tuple[list[Json], list[str]]:
        """The events for UPDATE, and the named events' frames."""
        if seat not in self._by_seat:
            step = self._step
            events = filter_events(step.after.room.rules, step.events, seat)
            if step.events:
                named = game_events(step.after, events, self._live.views.game_view(seat))
            else:
                named = room_events(step, self._reconnect_seconds)
            self._by_seat[seat] = [event_to_json(event) for event in events], [frame(*each) for each in named]
        return self._by_seat[seat]
