"""The reason for a partner's card claims no more than the table shows."""

import pytest

from game.coach.reasons import partner_reason
from game.engine import NIL, PlayCard, Seat, apply, parse_card, view_for
from tests.bots.positions import state_after
from tests.coach.facts import NAMES

HAND = "AS 9S 4S KH 10H 3H AC 8C 5C QD 7D 3D 2D"
NO_SPADES = "AH KH 10H 3H AC 8C 5C 4C QD 8D 7D 3D 2D"
# South's hand, who bid first, the bids, the cards before south's, south's card, and what north then reads.
CASES = [
    (HAND, "north", (3, 3, 3, 3), "QC 6C", "AC", "Otis played last and might have beaten your queen: Kofi’s ace made"),
    (HAND, "west", (3, 3, 3, 3), "2H QH 5H", "KH", "had little to gain by going over your queen, so probably had no"),
    (HAND, "north", (3, 3, 3, NIL), "4H 8H", "10H", "and Otis’s nil would not want to overtake"),
    (HAND, "east", (NIL, 3, 3, 3), "2C", "5C", "Beating Mei’s 2 helped Mei’s nil, so Kofi had no lower club, or put"),
    (HAND, "east", (3, 3, 3, 3), "4C", "5C", "in second seat, as a try for the trick or for having nothing lower"),
    (HAND, "east", (3, 3, 3, 3), "KC", "5C", "Kofi either had nothing over Mei’s king, or left the trick to you"),
    (HAND, "west", (3, 3, 3, 3), "2H 4H AH", "3H", "No heart could beat Mei’s ace, so Kofi just followed suit"),
    (HAND, "west", (3, 3, 3, 3), "5D 4D KD", "QD", "Your side wanted this trick, so Kofi probably had no diamond"),
    (HAND, "east", (3, NIL, 3, 3), "2C", "5C", "No club was left under Mei’s 2, so Kofi could not duck it"),
    (HAND, "south", (3, 3, 3, 3), "", "KH", "left to beat the king of hearts, and Kofi may have held it too"),
    (HAND, "south", (3, 3, 3, 3), "", "3H", "Kofi led low, which risks no high card. The table does not show why"),
    (HAND, "south", (3, NIL, 3, 3), "", "3H", "Kofi led low against Otis’s nil"),
    (HAND, "south", (3, NIL, 3, 3), "", "10H", "The table does not show why"),
    (NO_SPADES, "east", (3, 3, 3, 3), "2S", "2D", "Kofi had no spades, so could only throw a card"),
    (NO_SPADES, "east", (3, NIL, 3, 3), "2S", "3D", "kept the nil by throwing a card that could not win the trick"),
    (NO_SPADES, "east", (3, NIL, 3, 3), "2S", "AH", "shed the ace of hearts before it could break the nil"),
]


@pytest.mark.parametrize(("hand", "first", "bids", "plays", "card", "words"), CASES)
def test_a_card_is_told_by_what_it_did_and_a_motive_is_hedged(hand, first, bids, plays, card, words):
    state = state_after(hand, first, bids, plays, lead_spades="any_time")
    state, _ = apply(state, PlayCard(Seat.SOUTH, parse_card(card)))
    while not state.tricks:
        state, _ = apply(state, PlayCard(state.turn, state.legal_cards()[0]))
    assert words in partner_reason(view_for(state, Seat.NORTH), 0, NAMES).text
