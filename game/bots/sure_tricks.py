"""The tricks that a hand's top trumps cannot fail to take, and the bids that ignore them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from game.bots.bot import partner_bid
from game.bots.card_sets import SHIFTS, TRUMPS, card_bits, highest_card
from game.engine import NIL, Bid, Card, Rules, Seat, Suit, View
from game.engine.decks import DECKS


@lru_cache(maxsize=2048)
def sure_winners(ours: int, theirs: int) -> int:
    """The tricks that a mask of trumps takes against those in other hands, each of which can beat just one."""
    sure = 0
    while ours:
        lowest = ours & -ours
        if (left := ours.bit_count() - (theirs & -lowest).bit_count()) > sure:
            sure = left
        ours ^= lowest
    return sure


def sure_tricks(rules: Rules, hand: Iterable[Card], shed: int = 0) -> int:
    """The tricks that a whole hand's trumps take however the others lie, once the top `shed` are passed away."""
    trumps = sum(map(card_bits(rules.deck).__getitem__, hand)) >> SHIFTS[TRUMPS]
    for _ in range(shed):
        trumps -= highest_card(trumps)
    return sure_winners(trumps, (1 << len(DECKS[rules.deck].of_suit[Suit.SPADES])) - 1 - trumps)


def sound_bids(view: View, seat: Seat) -> list[Bid]:
    """The legal bids that count the seat's sure tricks, or every legal bid if none does.

    That rules out nil with a sure trick, and a number under the sure tricks. Fewer are sound only as cover for a
    number that the partner has bid, and even then not a team total that lowers the partner's.
    """
    rules, hand, partner = view.rules, view.hand or (), partner_bid(view, seat)
    least = sure_tricks(rules, hand)
    if not least:
        return list(view.legal_bids)
    if isinstance(partner, int) and partner:
        least = partner if rules.bidding == "team_total" else 0
    nil = bool(rules.nil_pass) and not sure_tricks(rules, hand, rules.nil_pass)
    sound = [bid for bid in view.legal_bids if (nil if bid == NIL else isinstance(bid, int) and bid >= least)]
    return sound or list(view.legal_bids)
