"""The reason for any action: the player's next one, or a card that the partner has played."""

from __future__ import annotations

from dataclasses import replace

from game.bots.bot import seat_on_turn
from game.bots.standard.memory import CardMemory
from game.coach.reasons.bids import bid_reason, call_reason, look_reason
from game.coach.reasons.old_cards import card_reason
from game.coach.reasons.passes import pass_reason
from game.engine import (
    Action,
    CallBlind,
    Concede,
    PassCards,
    PlaceBid,
    PlayCard,
    Reveal,
    SpadesError,
    View,
)


def reason_for(view: View, action: Action) -> str:
    """Why the seat on turn might take `action`."""
    seat = seat_on_turn(view)
    match action:
        case PlayCard():
            return card_reason(CardMemory(view, seat), action.card).to_player
        case PlaceBid():
            return bid_reason(view, seat, action.bid)
        case PassCards():
            return pass_reason(view, action.cards)
        case CallBlind():
            return call_reason(view, seat)
        case Reveal():
            return look_reason(view)
        case Concede() if view.rules.solo:
            return "Conceding gives the game to the highest other score"
        case Concede():
            return "Conceding gives the game to the other team"


def reason_from_partner(view: View, action: PlayCard) -> str:
    """Why the seat on turn might play a card, in its partner's own voice: "My king is already winning"."""
    reason = card_reason(CardMemory(view, seat_on_turn(view)), action.card)
    return reason.from_partner or reason.to_player


def reason_for_partner(view: View, trick_index: int) -> str:
    """Why the partner played their card to `view.tricks[trick_index]`, from the cards on the table alone."""
    if view.seat is None or view.rules.solo or not -len(view.tricks) <= trick_index < len(view.tricks):
        raise SpadesError("There is no such trick of your partner's to explain")
    partner, plays = view.seat.partner, view.tricks[trick_index].plays
    place = [play.seat for play in plays].index(partner)
    card = plays[place].card
    earlier = view.tricks[: trick_index % len(view.tricks)]
    then = replace(view, seat=partner, hand=(card,), tricks=earlier, plays=plays[:place], legal_cards=())
    return card_reason(CardMemory(then, partner), card).about_partner
