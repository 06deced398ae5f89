"""The engine's events, as the `events` of an UPDATE frame."""

from __future__ import annotations

from game.engine import (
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
    NilBroken,
    SpadesBroken,
    TrickWon,
)
from game.engine.errors import quoted
from game.wire.errors import WireError
from game.wire.results import result_from_json, result_to_json
from game.wire.values import (
    Json,
    bid_from_json,
    bids_from_json,
    card_from_json,
    card_to_json,
    cards_from_json,
    cards_to_json,
    expect,
    field,
    optional,
    seat_from_json,
    side_from_json,
    trick_from_json,
    trick_to_json,
)


def event_to_json(event: Event) -> Json:
    """Writes an event as an object with a `type`."""
    match event:
        case CardPlayed(seat, card):
            return {"type": "cardPlayed", "seat": seat, "card": card_to_json(card)}
        case TrickWon(trick):
            return {"type": "trickWon", **trick_to_json(trick)}
        case HandDealt(number, dealer, fingerprint, redeals):
            dealt = {"type": "handDealt", "handNumber": number, "dealerSeat": dealer, "fingerprint": fingerprint}
            return {**dealt, "redeals": redeals} if redeals else dealt
        case HandShown(seat, cards):
            return {"type": "handShown", "seat": seat, "cards": cards_to_json(cards)}
        case BidPlaced(seat, bid):
            return {"type": "bidPlaced", "seat": seat, "bid": bid}
        case BiddingClosed(bids):
            return {"type": "biddingClosed", "bids": dict(bids)}
        case CardsPassed(seat, count, passed):
            shown = None if passed is None else cards_to_json(passed)
            return {"type": "cardsPassed", "seat": seat, "count": count, "cards": shown}
        case SpadesBroken(seat):
            return {"type": "spadesBroken", "seat": seat}
        case NilBroken(seat):
            return {"type": "nilBroken", "seat": seat}
        case HandScored(result):
            return {"type": "handScored", "result": result_to_json(result)}
        case GameOver(winner, conceded):
            return {"type": "gameOver", "winner": winner, "conceded": conceded}
        case BlindCalled(seat):
            return {"type": "blindCalled", "seat": seat}
        case Looked(seat):
            return {"type": "looked", "seat": seat}


def event_from_json(value: object) -> Event:
    """Reads an event, and refuses an unknown `type`."""
    data = expect(value, dict, "an event")
    seat = data.get("seat")
    match kind := data.get("type"):
        case "cardPlayed":
            return CardPlayed(seat_from_json(seat), card_from_json(data.get("card")))
        case "trickWon":
            return TrickWon(trick_from_json(data))
        case "handDealt":
            dealer = seat_from_json(data.get("dealerSeat"), "dealerSeat")
            fingerprint, redeals = optional(data, "fingerprint", str), optional(data, "redeals", int) or 0
            return HandDealt(field(data, "handNumber", int), dealer, fingerprint, redeals)
        case "handShown":
            return HandShown(seat_from_json(seat), cards_from_json(data.get("cards"), "cards"))
        case "bidPlaced":
            return BidPlaced(seat_from_json(seat), None if data.get("bid") is None else bid_from_json(data["bid"]))
        case "biddingClosed":
            return BiddingClosed(bids_from_json(data.get("bids")))
        case "cardsPassed":
            cards = None if data.get("cards") is None else cards_from_json(data["cards"], "cards")
            return CardsPassed(seat_from_json(seat), field(data, "count", int), cards)
        case "spadesBroken":
            return SpadesBroken(seat_from_json(seat))
        case "nilBroken":
            return NilBroken(seat_from_json(seat))
        case "handScored":
            return HandScored(result_from_json(data.get("result")))
        case "gameOver":
            return GameOver(side_from_json(data.get("winner"), "winner"), field(data, "conceded", bool))
        case "blindCalled":
            return BlindCalled(seat_from_json(seat))
        case "looked":
            return Looked(seat_from_json(seat))
    raise WireError(f"{quoted(kind)} is not a type of event")
