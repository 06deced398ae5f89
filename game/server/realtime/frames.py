"""The frames that a stored change sends to one listener.

UPDATE tells the whole story. The named events repeat parts of it for Spades Online's clients, and are made only from
the events and the view that the listener is allowed.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from game.engine import (
    BLIND_NIL,
    NIL,
    SEATS,
    BiddingClosed,
    BidPlaced,
    CardPlayed,
    CardsPassed,
    Event,
    GameOver,
    HandDealt,
    HandScored,
    HandShown,
    Phase,
    PlayCard,
    Seat,
    TrickWon,
    View,
    filter_events,
)
from game.server.room import Member, Room
from game.server.state import Reseated, Step, TableState, encode
from game.server.views import Views, named, row_event
from game.wire.events import event_to_json
from game.wire.values import Json, card_to_json, cards_to_json, plays_to_json

Named = Iterator[tuple[str, Json]]


def frame(kind: str, payload: Json) -> str:
    return encode({"type": kind, "payload": payload})


@cache
def _turn_changed(seat: Seat, phase: Phase) -> str:
    return frame("TURN_CHANGED", {"activeSeat": seat, "phase": phase})


def joined(views: Views, member: Member) -> str:
    table, view = views.table, views.text(member)
    return f'{{"type":"JOINED","payload":{{"tableId":"{table.room.id}","seq":{table.seq},"view":{view}}}}}'


class Broadcast:
    """One step's frames. What is the same for every listener is made once, from what a spectator may see."""

    def __init__(self, step: Step, views: Views, reconnect_seconds: int) -> None:
        self._step, self._views, self._reconnect_seconds = step, views, reconnect_seconds
        self._alike = isinstance(step.change, (PlayCard, Reseated))  # no event of theirs is hidden from anyone
        self._told: dict[Seat | None, tuple[str, list[str]]] = {}

    def frames(self, player_id: str) -> list[str]:
        """Ends with LEFT if the step leaves this listener with no place at the table."""
        change, after, room = self._step.change, self._step.after, self._step.after.room
        member = None if room.closed else room.member(player_id)
        if member is None:
            reason = "kicked" if isinstance(change, Reseated) and change.kicked == player_id else "left"
            left = frame("LEFT", {"tableId": room.id, "reason": "closed" if room.closed else reason})
            return [*self._tell(None)[1], left]
        events, others = self._tell(None if self._alike else member.seat)
        head = f'"tableId":"{room.id}","seq":{after.seq},"events":{events}'
        return [f'{{"type":"UPDATE","payload":{{{head},"view":{self._views.text(member)}}}}}', *others]

    def _tell(self, seat: Seat | None) -> tuple[str, list[str]]:
        """The UPDATE's events, and the named events' frames."""
        if seat not in self._told:
            step = self._step
            events = filter_events(step.after.room.rules, step.events, seat)
            if step.events:
                view = self._views.seen_by(seat)
                others = [frame(*each) for each in _game_events(step.after, events, view)]
                if view.turn and not all(isinstance(event, HandShown) for event in events):
                    others.append(_turn_changed(view.turn, view.phase))
            else:
                others = [frame(*each) for each in _room_events(step, self._reconnect_seconds)]
            self._told[seat] = encode([event_to_json(event) for event in events]), others
        return self._told[seat]


def lobby_frame(before: TableState | None, after: TableState) -> str | None:
    if after.room.visibility != "public":
        return None
    if before is None:
        return frame("TABLE_CREATED", row_event(after))
    if after.room.closed:
        return frame("TABLE_REMOVED", {"tableId": after.room.id})
    event = row_event(after)
    return None if event == row_event(before) else frame("TABLE_UPDATED", event)


def _room_events(step: Step, reconnect_seconds: int) -> Named:
    old, new = step.before.room, step.after.room
    kicked = old.member(step.change.kicked) if isinstance(step.change, Reseated) and step.change.kicked else None
    if kicked:
        yield "PLAYER_KICKED", {"playerId": kicked.id, "seat": kicked.seat}
    yield from _seat_events(old, new, reconnect_seconds)
    for kind, one, other in (("OBSERVER_LEFT", old, new), ("OBSERVER_JOINED", new, old)):
        ids = {observer.id for observer in other.observers}
        yield from ((kind, named(observer)) for observer in one.observers if observer.id not in ids)
    if new.host != old.host:
        yield "HOST_CHANGED", {"newHostPlayerId": new.host, "newHostSeat": new.host_seat}
    if new.game_id != old.game_id:
        yield "GAME_STARTED", {}
    if new.closed or any(new.member(member.id) is None for member in old.members):
        yield "TABLE_UPDATED", row_event(step.after)


def _seat_events(old: Room, new: Room, reconnect_seconds: int) -> Named:
    pairs = [(seat, old.at(seat), new.at(seat)) for seat in SEATS]
    yield from (("SEAT_VACATED", {"seat": seat}) for seat, was, now in pairs if was and (not now or now.id != was.id))
    for seat, was, now in pairs:
        if now and (not was or now.id != was.id):
            yield "SEAT_TAKEN", {"seat": seat}
        elif now and was and now.away and not was.away:
            yield "PLAYER_DISCONNECTED", {"seat": seat, "reconnectWindowSeconds": reconnect_seconds}
        elif now and was and was.away and not now.away:
            yield "PLAYER_RECONNECTED", {"seat": seat}


def _game_events(table: TableState, events: tuple[Event, ...], view: View) -> Named:
    for event in events:
        match event:
            case CardPlayed(seat, card):
                yield (
                    "CARD_PLAYED",
                    {
                        "seat": seat,
                        "card": card_to_json(card),
                        "currentTrick": plays_to_json(view.plays or view.tricks[-1].plays),
                        "nextPlayerSeat": view.turn,
                        "spadesBroken": view.spades_broken,
                    },
                )
            case TrickWon(trick):
                plays = plays_to_json(trick.plays)
                yield "TRICK_COMPLETE", {"winnerSeat": trick.winner, "plays": plays, "tricksWon": view.tricks_won}
            case HandDealt() if view.seat:
                yield "HAND_DEALT", _dealt(view)
            case HandShown(seat, cards) if not isinstance(events[0], HandDealt):
                yield "HAND_REVEALED", {"seat": seat, "myHand": cards_to_json(cards)}
            case BidPlaced():
                yield "BID_PLACED", _bid(event, sealed=view.rules.sealed_bids)
            case BiddingClosed() | CardsPassed():
                yield from _exchange_prompt(view)
                yield "TABLE_UPDATED", row_event(table)
            case HandScored(result):
                delta = {team: score.before_penalties for team, score in result.teams.items()}
                yield "HAND_SCORED", {"scoreDelta": delta, "newTotals": result.scores_after, "bags": result.bags_after}
            case GameOver(winner):
                yield "GAME_OVER", {"winningTeam": winner, "finalScores": dict(view.scores)}


def _dealt(view: View) -> Json:
    order = view.dealer.left.clockwise()
    payload = {"dealer": view.dealer, "biddingOrder": order, "blindNilEligible": view.blind_nil_eligible}
    return payload if view.hand is None else payload | {"myHand": cards_to_json(view.hand)}


def _bid(event: BidPlaced, *, sealed: bool) -> Json:
    if sealed:
        return {"seat": event.seat}
    if event.bid in (NIL, BLIND_NIL):
        return {"seat": event.seat, "bidType": "nil" if event.bid == NIL else "blindNil"}
    return {"seat": event.seat, "bidType": "number", "bid": event.bid}


def _exchange_prompt(view: View) -> Named:
    if (exchange := view.exchange) and view.seat in (exchange.blind, exchange.blind.partner):
        yield (
            "BLIND_NIL_EXCHANGE_PROMPT",
            {
                "direction": "send" if view.my_turn else "receive",
                "count": view.rules.blind_nil_pass,
                "step": "partner_to_blind" if exchange.returning else "blind_to_partner",
                "currentBlindNilSeat": exchange.blind,
            },
        )
