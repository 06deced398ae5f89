"""The position in a record typed at a real table, whose writer knows one hand and the cards that have been shown.

The cards never seen are dealt in some way that fits the play, so that the engine can check the record. A view holds
none of them, so the way chosen changes no advice.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.engine import (
    SEATS,
    Action,
    Card,
    Deal,
    HandRecord,
    InvalidRecord,
    PassCards,
    Phase,
    PlaceBid,
    Play,
    PlayCard,
    Record,
    Reveal,
    Rules,
    Seat,
    Suit,
    View,
    apply,
    replay,
    view_for,
)
from game.engine.bidding import cards_to_pass
from game.engine.errors import within
from game.engine.misdeal import is_misdealt
from game.engine.trick import TRICKS_IN_A_HAND, breaks_spades, playable

Hands = dict[Seat, list[Card]]


def last_view(record: Record) -> View:
    """The view of the seat on turn at the end of a record, which may leave out what that seat has not seen.

    Raises `InvalidRecord`.
    """
    if not record.hands:
        raise InvalidRecord("there is no hand to ask about")
    hands = []
    for number, hand in enumerate(record.hands, 1):
        with within(f"hand {number}"):
            hands.append(_completed(record.rules, hand))
    state, last = replay(replace(record, hands=tuple(hands))), record.hands[-1]
    if not (seat := state.turn):
        over = "the game is over" if state.phase is Phase.GAME_OVER else "the last hand is finished"
        raise InvalidRecord(f"{over}: take off the actions from the one that you want to ask about")
    shown = _shown(last)
    known = [each for each in SEATS if len(shown[each]) == TRICKS_IN_A_HAND]
    if seat in state.face_down and seat not in state.bids and len(known) < len(SEATS) and seat in known:
        state, _ = apply(state, Reveal(seat))  # Whoever types their cards has looked at them.
    if seat in known or (seat in state.face_down and not any(shown.values())):
        return view_for(state, seat)
    if known and not last.deal.hands.get(seat):
        raise InvalidRecord(
            f"it is {seat}'s turn, but the file has {known[0]}'s cards: add the actions up to their turn"
        )
    raise InvalidRecord(f"it is {seat}'s turn, and the file has {len(shown[seat])} of {seat}'s 13 cards")


def _shown(hand: HandRecord) -> Hands:
    """The cards that each seat is known to have been dealt: those listed, and those that it was the first to show."""
    dealt = {seat: list(hand.deal.hands.get(seat, ())) for seat in SEATS}
    seen = {card for cards in dealt.values() for card in cards}
    for action in hand.actions:
        cards = (
            action.cards if isinstance(action, PassCards) else (action.card,) if isinstance(action, PlayCard) else ()
        )
        for card in cards:
            if card not in seen and len(dealt[action.seat]) < TRICKS_IN_A_HAND:
                dealt[action.seat].append(card)
                seen.add(card)
    return dealt


def _completed(rules: Rules, hand: HandRecord) -> HandRecord:
    """A hand's record with a whole deal, and with any exchange that its writer could not see."""
    if all(len(hand.deal.hands.get(seat, ())) >= TRICKS_IN_A_HAND for seat in SEATS):
        return hand
    dealt = _shown(hand)
    seen = [card for cards in dealt.values() for card in cards]
    for card in seen:
        if card not in rules.suits or seen.count(card) > 1:
            fault = "is listed twice" if card in rules.suits else f"is not in the {rules.deck} deck"
            raise InvalidRecord(f"the {card.name} {fault}")
    for seat, cards in dealt.items():
        if len(cards) > TRICKS_IN_A_HAND:
            raise InvalidRecord(f"{seat} is dealt {len(cards)} cards, not {TRICKS_IN_A_HAND}")
    unseen = [card for card in rules.cards if card not in seen]
    places = [(seat, fits) for seat in SEATS for fits in _empty_places(rules, hand.actions, seat, dealt[seat], unseen)]
    for (seat, _), card in zip(places, _matching([fits for _, fits in places]), strict=True):
        dealt[seat].append(card)
    actions = _with_unseen_passes(rules, hand, dealt)
    return HandRecord(Deal({seat: tuple(cards) for seat, cards in dealt.items()}), tuple(actions))


def _empty_places(
    rules: Rules, actions: Sequence[Action], seat: Seat, held: Sequence[Card], unseen: Sequence[Card]
) -> list[list[Card]]:
    """For each card of the seat's that is not known, those that it could be."""
    plays = [Play(each.seat, each.card) for each in actions if isinstance(each, PlayCard) and each.card in rules.suits]
    fits, broken = list(unseen), False
    for at, (player, card) in enumerate(plays):
        trick, first = plays[at - at % len(SEATS) : at], at < len(SEATS)
        if player is seat:
            # The card played must still have been legal, with each of these in the hand beside it.
            allowed = (
                playable(rules, (card, each), trick, first_trick=first, spades_broken=broken)[0] for each in fits
            )
            fits = [each for each, legal in zip(list(fits), list(allowed), strict=True) if card in legal]
        broken = broken or breaks_spades(rules, card, first_trick=first)
    empty, spades = TRICKS_IN_A_HAND - len(held), [card for card in fits if rules.suit(card) is Suit.SPADES]
    bid = next((each.bid for each in actions if isinstance(each, PlaceBid) and each.seat is seat), None)
    if bid is not None and (rules.bid_style == "mirror" or (rules.bid_style == "whiz" and isinstance(bid, int))):
        missing = (bid if isinstance(bid, int) else 0) - sum(rules.suit(card) is Suit.SPADES for card in held)
        return [spades if place < missing else [c for c in fits if c not in spades] for place in range(empty)]
    mends = [card for card in fits if not is_misdealt(rules, (*held, card))]
    return [fits if place or not mends else mends for place in range(empty)]


def _matching(places: Sequence[Collection[Card]]) -> list[Card]:
    """A different card for each place, from among those that fit it."""
    holders: dict[Card, int] = {}

    def fill(place: int, tried: set[Card]) -> bool:
        for card in places[place]:
            if card not in tried:
                tried.add(card)
                if card not in holders or fill(holders[card], tried):
                    holders[card] = place
                    return True
        return False

    if not all(fill(place, set()) for place in range(len(places))):
        raise InvalidRecord("no deal fits these actions: look for a mistyped card, or one that did not follow suit")
    return sorted(holders, key=holders.__getitem__)


def _with_unseen_passes(rules: Rules, hand: HandRecord, dealt: Hands) -> list[Action]:
    """The actions with an exchange made up for each nil of the other team's. `dealt` is put back to before it."""
    bids = [each for each in hand.actions if isinstance(each, PlaceBid)]
    if len(bids) < len(SEATS) or not any(cards_to_pass(rules, each.bid) for each in bids):
        return list(hand.actions)
    start = hand.actions.index(bids[-1]) + 1
    typed = [each for each in hand.actions[start:] if isinstance(each, PassCards)]
    own = {seat for seat in SEATS if hand.deal.hands.get(seat)} | {each.seat for each in typed}
    made_up: dict[Seat, list[PassCards]] = {}
    for seat, count in reversed([(each.seat, cards_to_pass(rules, each.bid)) for each in bids]):
        if count and not own & {seat, seat.partner}:
            given, returned = dealt[seat.partner][:count], dealt[seat][:count]
            dealt[seat][:count], dealt[seat.partner][:count] = given, returned
            made_up[seat] = [PassCards(seat, tuple(given)), PassCards(seat.partner, tuple(returned))]
    passes: list[Action] = []
    for bid in (each for each in bids if cards_to_pass(rules, each.bid)):
        if bid.seat in made_up:
            passes += made_up[bid.seat]
            continue
        pair, typed = typed[:2], typed[2:]
        passes += pair
        if len(pair) < 2:
            break
    rest = [each for each in hand.actions[start:] if not isinstance(each, PassCards)]
    return [*hand.actions[:start], *passes, *typed, *rest]
