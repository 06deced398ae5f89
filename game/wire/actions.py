"""Actions as request bodies."""

from __future__ import annotations

from game.engine import Action, CallBlind, Concede, PassCards, PlaceBid, PlayCard, Reveal, Seat
from game.wire.errors import WireError
from game.wire.values import Json, bid_from_json, card_from_json, card_to_json, cards_from_json, cards_to_json, expect

# The last part of each action's route, under /api/tables/:tableId/.
ROUTES: dict[type[Action], str] = {
    PlaceBid: "bid",
    PlayCard: "play",
    PassCards: "blind-nil-exchange",
    Reveal: "reveal-hand",
    Concede: "concede",
    CallBlind: "call-blind",
}


def action_to_json(action: Action) -> Json:
    """Writes an action as the body of its route."""
    match action:
        case PlaceBid():
            return {"bid": action.bid}
        case PlayCard():
            return {"card": card_to_json(action.card)}
        case PassCards():
            return {"cards": cards_to_json(action.cards)}
        case Reveal():
            return {"reveal": True}
        case Concede():
            return {"concede": True}
        case CallBlind():
            return {"blind": True}


def action_from_json(seat: Seat, body: object) -> Action:
    """Reads a request's body, or a bot's answer, as an action of this seat."""
    match expect(body, dict, "an action"):
        case {"bid": bid}:
            return PlaceBid(seat, bid_from_json(bid))
        case {"card": card}:
            return PlayCard(seat, card_from_json(card))
        case {"cards": cards}:
            return PassCards(seat, cards_from_json(cards, "cards"))
        case {"reveal": True}:
            return Reveal(seat)
        case {"concede": True}:
            return Concede(seat)
        case {"blind": True}:
            return CallBlind(seat)
    raise WireError("An action has one of bid, card, cards, reveal or blind")
