"""The table's events and questions as they are spoken to a player who cannot see them, in full or tersely."""

from __future__ import annotations

from collections.abc import Sequence

from game.engine import (
    BiddingClosed,
    BidPlaced,
    Card,
    CardPlayed,
    CardsPassed,
    Event,
    HandDealt,
    Looked,
    Phase,
    TrickWon,
    View,
)
from game.text.announcements import announcement
from game.text.names import Names, bid_name, card_name
from game.text.questions import sentences, suit_holding, whose_turn
from game.text.standing import suit_to_follow


def narration(event: Event, view: View, names: Names, *, terse: bool = False) -> str:
    """An event that is filtered for the viewer, with the `view` after it.

    It is empty for one that a banner or the score sheet tells, and for the showing of the hand, which `own_hand` does.
    """
    match event:
        case HandDealt():
            return sentences(f"Hand {event.number}", None if terse else f"{names[event.dealer]} dealt")
        case BidPlaced(seat, bid) if bid is not None:
            return f"{names[seat]}{',' if terse else ' bid'} {bid_name(bid)}"
        case CardPlayed(seat, card):
            return f"{names[seat]}{',' if terse else ' played the'} {card_name(card)}"
        case TrickWon(trick) if terse:
            return "Your trick" if trick.winner is view.seat else f"{names[trick.winner]}’s trick"
        case TrickWon(trick):
            return f"{names[trick.winner]} won the trick"
        case Looked() if terse:
            return ""
        case BidPlaced() | BiddingClosed() | CardsPassed() | Looked():
            return announcement(event, view, names)
    return ""


def call_to_move(view: View, names: Names, in_order: Sequence[Card], *, terse: bool = False) -> str:
    """What the viewer is asked on their turn: "Your turn. Follow hearts. 2 hearts: ace, 4."."""
    if view.phase is Phase.PLAYING and terse:
        return "Your turn." if view.plays else "Your lead."
    if suit := suit_to_follow(view):
        held = [card for card in in_order if view.rules.suit(card) is suit]
        return sentences(whose_turn(view, names), suit_holding(view.rules, suit, held))
    return whose_turn(view, names)


def card_in_hand(view: View, card: Card, *, rest: Sequence[Card] = (), picked: bool = False) -> str:
    """A card that the player has moved to, with the `rest` of its suit: "ace of hearts, then 9, 4"."""
    others = ", ".join(each.rank_name if each.suit is card.suit else card_name(each) for each in rest)
    words = (
        card_name(card),
        "a trump" if view.rules.suit(card) is not card.suit else "",
        "picked" if picked else "",
        "not playable" if view.legal_cards and card not in view.legal_cards else "",
        f"then {others}" if others else "",
    )
    return ", ".join(filter(None, words))
