"""The named events that Spades Online's clients read. They repeat parts of UPDATE, and are derived from it one way."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine import (
    BLIND_NIL,
    NIL,
    SEATS,
    BiddingClosed,
    BidPlaced,
    BlindCalled,
    CardPlayed,
    CardsPassed,
    Event,
    GameOver,
    HandDealt,
    HandScored,
    HandShown,
    Looked,
    TrickWon,
    View,
)
from game.server.games.lobby import row_payload
from game.server.games.room import Room
from game.server.games.state import RoomChanged, Step, TableState
from game.server.games.views import identity
from game.wire.values import Json, card_to_json, cards_to_json, plays_to_json

NamedEvents = Iterator[tuple[str, Json]]


def room_events(step: Step, reconnect_seconds: int) -> NamedEvents:
    """The events of a change of room, which are the same for every listener."""
    old, new = step.before.room, step.after.room
    kicked = old.member(step.change.kicked) if isinstance(step.change, RoomChanged) and step.change.kicked else None
    if kicked:
        yield "PLAYER_KICKED", {"playerId": kicked.id, "seat": kicked.seat}
    yield from _seat_events(old, new, reconnect_seconds)
    for kind, one, other in (("OBSERVER_LEFT", old, new), ("OBSERVER_JOINED", new, old)):
        ids = {observer.id for observer in other.observers}
        yield from ((kind, identity(observer)) for observer in one.observers if observer.id not in ids)
    if new.host != old.host:
        yield "HOST_CHANGED", {"newHostPlayerId": new.host, "newHostSeat": new.host_seat}
    if new.game_id not in (None, old.game_id):
        yield "GAME_STARTED", {}
    reopened = old.game_id and not new.game_id
    if new.closed or reopened or any(new.member(member.id) is None for member in old.members):
        yield "TABLE_UPDATED", row_payload(step.after)


def _seat_events(old: Room, new: Room, reconnect_seconds: int) -> NamedEvents:
    pairs = [(seat, old.at(seat), new.at(seat)) for seat in SEATS]
    yield from (("SEAT_VACATED", {"seat": seat}) for seat, was, now in pairs if was and (not now or now.id != was.id))
    for seat, was, now in pairs:
        if now and (not was or now.id != was.id):
            yield "SEAT_TAKEN", {"seat": seat}
        elif now and was and now.away and not was.away:
            yield "PLAYER_DISCONNECTED", {"seat": seat, "reconnectWindowSeconds": reconnect_seconds}
        elif now and was and was.away and not now.away:
            yield "PLAYER_RECONNECTED", {"seat": seat}


def game_events(table: TableState, events: tuple[Event, ...], view: View) -> NamedEvents:
    """The events of a deal or an action, made only from the events and the view that the listener is allowed."""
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
                yield "TABLE_UPDATED", row_payload(table)
            case HandScored(result):
                delta = {team: score.before_penalties for team, score in result.teams.items()}
                yield "HAND_SCORED", {"scoreDelta": delta, "newTotals": result.scores_after, "bags": result.bags_after}
            case GameOver(winner):
                yield "GAME_OVER", {"winningTeam": winner, "finalScores": dict(view.scores)}
    if view.turn and not all(isinstance(event, HandShown | Looked | BlindCalled) for event in events):
        yield "TURN_CHANGED", {"activeSeat": view.turn, "phase": view.phase}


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


def _exchange_prompt(view: View) -> NamedEvents:
    if (exchange := view.exchange) and view.seat in (exchange.blind, exchange.blind.partner):
        yield (
            "BLIND_NIL_EXCHANGE_PROMPT",
            {
                "direction": "send" if view.my_turn else "receive",
                "count": view.pass_count,
                "step": "partner_to_blind" if exchange.returning else "blind_to_partner",
                "currentBlindNilSeat": exchange.blind,
            },
        )
