"""A seat's or a spectator's view. The server adds who is at the table."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from game.engine import SEATS, Bid, Card, HandResult, Phase, Rules, Seat, Side, View
from game.engine.bidding import ALL_BIDS
from game.engine.state import Exchange
from game.engine.trick import TRICKS_IN_A_HAND, playable
from game.wire.errors import WireError
from game.wire.results import result_from_json, result_to_json
from game.wire.values import (
    Json,
    bid_from_json,
    bids_from_json,
    bids_to_json,
    cards_from_json,
    cards_to_json,
    counts_from_json,
    expect,
    field,
    named,
    optional,
    plays_from_json,
    plays_to_json,
    seat_from_json,
    seats_from_json,
    side_from_json,
    sides_from_json,
    trick_from_json,
    trick_to_json,
)

STEPS = ("blind_to_partner", "partner_to_blind")
_TURN_KEYS = {Phase.BIDDING: "currentBidderSeat", Phase.PLAYING: "currentPlayerSeat"}
_options = lru_cache(maxsize=64)(Rules.options)


def view_to_json(view: View) -> Json:
    """Writes a whole view."""
    return {**position_to_json(view), "handHistory": [result_to_json(result) for result in view.history]}


def position_to_json(view: View) -> Json:
    """Writes a view without `handHistory`, which no bot needs."""
    return {
        **own_to_json(view),
        **common_to_json(view),
        "rules": _options(view.rules).copy(),
        "completedTricks": [trick_to_json(trick) for trick in view.tricks],
    }


def common_to_json(view: View) -> Json:
    """Writes the part of a view that is the same for every seat, apart from the rules and what is finished."""
    playing = view.phase is Phase.PLAYING
    data: Json = {
        "phase": view.phase,
        "handNumber": view.hand_number,
        "dealerSeat": view.dealer,
        "fingerprint": view.fingerprint,
        "scores": dict(view.scores),
        "bags": dict(view.bags),
        "biddingOrder": list(view.dealer.left.clockwise()),
        "currentBidderSeat": view.turn if view.phase is Phase.BIDDING else None,
        "bidsPlaced": list(view.bids_placed),
        "teamBids": view.contracts if len(view.bids) == len(SEATS) else dict.fromkeys(view.rules.teams),
        "tricksWon": view.tricks_won,
        "currentTrick": plays_to_json(view.plays),
        "currentPlayerSeat": view.turn if playing else None,
        "leadSeat": (view.plays[0].seat if view.plays else view.turn) if playing else None,
        "spadesbroken": view.spades_broken,
        "isFirstTrick": not view.tricks,
        "gameOver": view.phase is Phase.GAME_OVER,
        "winner": view.winner,
        "conceded": view.conceded,
    }
    if view.rules.sets_to_lose:
        data["sets"] = dict(view.sets)
    if view.rules.blind_bid:
        data |= {"looked": list(view.looked), "blindCall": list(view.blind_calls)}
    return data


def own_to_json(view: View) -> Json:
    """Writes the part of a view that depends on who is looking."""
    data: Json = {
        "seat": view.seat,
        "bids": bids_to_json(view.bids),
        "blindNilExchange": view.exchange and _exchange_to_json(view.exchange, view.seat),
    }
    if view.seat is not None:
        data["blindNilEligible"] = view.blind_nil_eligible
        data["passedCards"] = cards_to_json(view.passed)
        data["receivedCards"] = cards_to_json(view.received)
    if view.rules.blind_bid:
        data["canCallBlind"] = view.can_call_blind
    if view.hand is not None:
        data["myHand"] = cards_to_json(view.hand)
    if view.legal_bids:
        data["validBids"] = list(view.legal_bids)
    if view.legal_cards:
        data["validCards"] = cards_to_json(view.legal_cards)
    return data


def _exchange_to_json(exchange: Exchange, seat: Seat | None) -> Json:
    data: Json = {
        "currentBlindNilSeat": exchange.blind,
        "step": STEPS[exchange.returning],
        "pending": [exchange.blind, *exchange.pending],
    }
    if seat in (exchange.blind, exchange.blind.partner):
        data["cardsFromBlind"] = cards_to_json(exchange.offered) if exchange.returning else None
    return data


def view_from_json(value: object) -> View:
    """Read a view. One that does not say whose turn it is, as the bot protocol allows, is on its own seat's turn."""
    data = expect(value, dict, "a view")
    rules = Rules.from_options(field(data, "rules", dict))
    seat = None if data.get("seat") is None else seat_from_json(data["seat"])
    phase = named(data.get("phase"), Phase, "phase")
    dealer = seat_from_json(data.get("dealerSeat"), "dealerSeat")
    exchange = _exchange_from_json(data.get("blindNilExchange"), rules) if phase is Phase.EXCHANGE else None
    turn = _turn(data, phase, seat, exchange)
    bids = bids_from_json(data.get("bids"), dealer.left.clockwise())
    view = View(
        seat=seat,
        rules=rules,
        phase=phase,
        hand_number=field(data, "handNumber", int),
        dealer=dealer,
        turn=turn,
        scores=counts_from_json(data, "scores", rules.teams),
        bags=counts_from_json(data, "bags", rules.teams),
        hand=None if data.get("myHand") is None else rules.sort(_cards(data, "myHand", rules)),
        blind_nil_eligible=bool(optional(data, "blindNilEligible", bool)),
        bids=bids,
        bids_placed=_bids_placed(data, phase, dealer, turn, bids),
        legal_bids=tuple(map(bid_from_json, optional(data, "validBids", list) or ())),
        exchange=exchange,
        passed=_cards(data, "passedCards", rules),
        received=_cards(data, "receivedCards", rules),
        tricks=tuple(map(trick_from_json, optional(data, "completedTricks", list) or ())),
        plays=plays_from_json(optional(data, "currentTrick", list) or [], "currentTrick"),
        spades_broken=bool(optional(data, "spadesbroken", bool)),
        legal_cards=rules.sort(_cards(data, "validCards", rules)),
        history=_history(data),
        winner=None if data.get("winner") is None else side_from_json(data["winner"], "winner", rules.teams),
        conceded=bool(optional(data, "conceded", bool)),
        fingerprint=optional(data, "fingerprint", str),
        sets=_sets(data, rules),
    )
    if rules.blind_bid:
        view = replace(
            view,
            blind_calls=sides_from_json(data, "blindCall", rules.teams),
            looked=seats_from_json(optional(data, "looked", list) or [], "looked"),
            can_call_blind=bool(optional(data, "canCallBlind", bool)),
        )
    _check(view)
    return _with_choices(view)


def _sets(data: Json, rules: Rules) -> dict[Side, int]:
    if not rules.sets_to_lose:
        return {}
    return dict.fromkeys(rules.teams, 0) if data.get("sets") is None else counts_from_json(data, "sets", rules.teams)


def _cards(data: Json, key: str, rules: Rules) -> tuple[Card, ...]:
    return () if data.get(key) is None else _in_deck(cards_from_json(data[key], key), rules)


def _in_deck(cards: tuple[Card, ...], rules: Rules) -> tuple[Card, ...]:
    for card in cards:
        if card not in rules.cards:
            raise WireError(f"The {card.name} is not in the {rules.deck} deck")
    return cards


def _exchange_from_json(value: object, rules: Rules) -> Exchange:
    data = expect(value, dict, "blindNilExchange")
    blind = seat_from_json(data.get("currentBlindNilSeat"), "currentBlindNilSeat")
    if data.get("step") not in STEPS:
        raise WireError(f"step must be one of {', '.join(STEPS)}")
    pending = tuple(seat for seat in seats_from_json(data.get("pending") or [], "pending") if seat is not blind)
    return Exchange(blind, pending, data["step"] == STEPS[1], rules.sort(_cards(data, "cardsFromBlind", rules)))


def _turn(data: Json, phase: Phase, seat: Seat | None, exchange: Exchange | None) -> Seat | None:
    if exchange:
        return exchange.blind.partner if exchange.returning else exchange.blind
    if (key := _TURN_KEYS.get(phase)) is None:
        return None
    return seat if data.get(key) is None else seat_from_json(data[key], key)


def _bids_placed(data: Json, phase: Phase, dealer: Seat, turn: Seat | None, bids: dict[Seat, Bid]) -> tuple[Seat, ...]:
    if data.get("bidsPlaced") is not None:
        return seats_from_json(data["bidsPlaced"], "bidsPlaced")
    order = dealer.left.clockwise()
    return order[: order.index(turn)] if phase is Phase.BIDDING and turn else tuple(bids)


def _history(data: Json) -> tuple[HandResult, ...]:
    entries = optional(data, "handHistory", list) or ()
    # Another server's entries lack the lines of the score, and no bot needs them.
    return tuple(result_from_json(entry) for entry in entries if isinstance(entry, dict) and "nilPoints" in entry)


def _check(view: View) -> None:
    """Refuse what no game can reach, so that a bot or a screen need not."""
    plays = [play for trick in view.tricks for play in trick.plays] + list(view.plays)
    seen = _in_deck((*(view.hand or ()), *(play.card for play in plays)), view.rules)
    for card, count in Counter(seen).items():
        if count > 1:
            raise WireError(f"The {card.name} is in the view more than once")
    if len(view.plays) >= len(SEATS):
        raise WireError("currentTrick must have fewer than four cards")
    if not set(view.legal_cards) <= set(view.hand or ()):
        raise WireError("validCards must all be in myHand")
    if len(view.hand or ()) > TRICKS_IN_A_HAND:
        raise WireError(f"myHand must have at most {TRICKS_IN_A_HAND} cards")
    if not view.rules.has_bids(view.hand_number):
        if view.bids or view.phase in (Phase.BIDDING, Phase.EXCHANGE):
            raise WireError("The first hand bids itself, so it has no bids")
    elif view.phase in (Phase.EXCHANGE, Phase.PLAYING) and len(view.bids) < len(SEATS):
        raise WireError("bids must have all four seats once the bidding is over")
    if view.exchange and view.rules.solo:
        raise WireError("Solo has no exchange of cards")
    face_down = view.phase is Phase.BIDDING and (view.blind_nil_eligible or view.rules.blind_bid)
    if view.seat and view.turn and view.hand is None and not face_down:
        raise WireError("myHand is missing")


def _with_choices(view: View) -> View:
    """Work out the legal bids or cards where the line left them out."""
    if view.my_turn and view.phase is Phase.BIDDING and not view.legal_bids:
        bids = ALL_BIDS if view.blind_nil_eligible else ALL_BIDS[:-1]
        return replace(view, legal_bids=tuple(bid for bid in bids if view.bid_refusal(bid) is None))
    if view.my_turn and view.phase is Phase.PLAYING and not view.legal_cards:
        first, broken = not view.tricks, view.spades_broken
        cards, _ = playable(view.rules, view.hand or (), view.plays, first_trick=first, spades_broken=broken)
        return replace(view, legal_cards=cards)
    return view
