"""Why the partner played a card to a finished trick, from the cards on the table alone."""

from __future__ import annotations

from dataclasses import replace

from game.coach.reasons.partner_follows import why_followed
from game.coach.reasons.partner_leads import why_led
from game.coach.reasons.partner_turn import PartnerTurn
from game.coach.reasons.reason import Cause, Claim, Reason
from game.coach.reasons.speaker import Speaker
from game.engine import SpadesError, View
from game.text.names import SEAT_NAMES, Names


def partner_reason(view: View, trick_index: int, names: Names = SEAT_NAMES) -> Reason:
    """Why the partner played their card to `view.tricks[trick_index]`. Its facts are those of the partner's turn.

    The table cannot show what else the partner held, so a reason tells what the card did, and hedges any motive.
    """
    if view.seat is None or view.rules.solo or not -len(view.tricks) <= trick_index < len(view.tricks):
        raise SpadesError("There is no such trick of your partner's to explain")
    partner, plays = view.seat.partner, view.tricks[trick_index].plays
    place = [play.seat for play in plays].index(partner)
    card = plays[place].card
    earlier = view.tricks[: trick_index % len(view.tricks)]
    then = replace(view, seat=partner, hand=(card,), tricks=earlier, plays=plays[:place], legal_cards=())
    say = Speaker(then, partner, names)
    turn = PartnerTurn(say, card, view.seat)
    if say.memory.tricks_left == 1:
        say.note(Claim.TRICKS_LEFT, None, 1)
        return say.reason(Cause.RULES, f"it was {turn.name}’s last card")
    return say.reason(*(why_followed(turn, say.memory.best) if say.memory.best else why_led(turn)))
