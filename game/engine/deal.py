"""A deal, and the seal which proves that it was fixed before the bids."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random

from game.engine.cards import Card, format_cards
from game.engine.errors import IllegalAction
from game.engine.misdeal import is_misdealt, misdeal_cause
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.engine.trick import TRICKS_IN_A_HAND


@dataclass(frozen=True, slots=True)
class Deal:
    """The four hands of one deal. The salt stops anyone from finding them by trying deals against the fingerprint."""

    hands: Mapping[Seat, tuple[Card, ...]]
    salt: str | None = None
    redeals: int = field(default=0, compare=False)  # the misdeals before it, which are told and never recorded

    def fingerprint(self, rules: Rules) -> str | None:
        """SHA-256 of the salt and the four sorted hands, north first, joined by `|`."""
        if self.salt is None:
            return None
        parts = [self.salt, *(format_cards(rules.sort(self.hands[seat])) for seat in SEATS)]
        return sha256("|".join(parts).encode(errors="replace")).hexdigest()

    def check(self, rules: Rules) -> None:
        """Raise `IllegalAction` unless the hands are the rules' deck, thirteen cards a seat, and no misdeal."""
        for seat in SEATS:
            if (count := len(self.hands.get(seat, ()))) != TRICKS_IN_A_HAND:
                raise IllegalAction(f"{seat.title()} is dealt {count} cards, not {TRICKS_IN_A_HAND}")
        deck = set(rules.cards)
        for card, count in Counter(card for seat in SEATS for card in self.hands[seat]).items():
            if card not in deck:
                raise IllegalAction(f"The {card.name} is not in the {rules.deck} deck")
            if count > 1:
                raise IllegalAction(f"The {card.name} is dealt more than once")
        for seat in SEATS:
            if cause := misdeal_cause(rules, self.hands[seat]):
                raise IllegalAction(f"{seat.title()} is dealt {cause}, which is a misdeal")


def shuffle(rules: Rules, random: Random) -> Deal:
    """A salted deal from the caller's source of randomness. After a misdeal it deals again."""
    cards, redeals = list(rules.cards), 0
    random.shuffle(cards)
    while any(is_misdealt(rules, cards[n::4]) for n in range(len(SEATS))):
        random.shuffle(cards)
        redeals += 1
    hands = {seat: rules.sort(cards[n::4]) for n, seat in enumerate(SEATS)}
    return Deal(hands, f"{random.getrandbits(128):032x}", redeals)
