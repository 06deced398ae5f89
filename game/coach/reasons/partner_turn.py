"""One past turn of the partner's as the table shows it, with the phrases that tell of it."""

from __future__ import annotations

from game.bots.sets import sets_left
from game.bots.standard.aims import bags_cost, boston_at_stake
from game.coach.reasons.reason import Cause, Claim
from game.coach.reasons.speaker import Speaker
from game.engine import Card, Seat, Suit
from game.text.numbers import counted

Told = tuple[Cause, str]


class PartnerTurn:
    """The partner's card and what the table showed at the time. Its phrases are in the past tense, to the viewer.

    `above` and `below` count every unplayed card of the suit, the partner's own among them.
    """

    def __init__(self, say: Speaker, card: Card, viewer: Seat) -> None:
        self.say, self.memory, self.card, self.viewer = say, say.memory, card, viewer
        self.name, self.suit = say.who(say.seat), say.memory.suit[card]
        self.above, self.below = self.memory.above(card), self.memory.below(card)
        self.the = f"the {card.name}"
        self.rival_nils = [seat for seat in self.memory.nils if seat not in (say.seat, viewer)]
        say.note(Claim.UNPLAYED_ABOVE, card, self.above)

    @property
    def is_low(self) -> bool:
        """Whether most of the suit outranked the card."""
        return 2 * self.below < self.above > 1

    @property
    def is_high(self) -> bool:
        """Whether the card outranked most of its suit."""
        return 2 * self.above < self.below

    def shown_out(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat had failed to follow this suit."""
        shown = (seat, suit) in self.memory.voids
        if shown:
            self.say.note(Claim.VOID, seat, suit)
        return shown

    def winning(self) -> str:
        """The card that was winning the trick: "your king", "Mei’s king"."""
        words, best = self.say.winning(), self.memory.best
        return f"your {words.rpartition('’s ')[2]}" if best and best.seat is self.viewer else words

    def nil(self, bidder: Seat) -> str:
        """An unbroken nil: "your nil", "Mei’s nil", or for the partner's own "the nil"."""
        words = self.say.nil(bidder)
        return "your nil" if bidder is self.viewer else "the nil" if bidder is self.say.seat else words

    @property
    def needs_tricks(self) -> bool:
        """Whether tricks scored by themselves, or the contract was open and the partner's tricks counted toward it."""
        is_open = 0 < self.memory.need <= self.memory.tricks_left and self.memory.counts(self.say.seat)
        return is_open or not self.say.view.bids

    @property
    def could_set(self) -> bool:
        """Whether the rivals had few tricks to spare, or a set would lose them the game."""
        need = self.say.need(self.memory.rival)
        decides = sets_left(self.say.view, self.memory.rival) == 1
        return 0 < need <= self.memory.tricks_left and (decides or self.memory.tricks_left - need <= 2)

    @property
    def avoids_bags(self) -> bool:
        """Whether another trick could only be a bag."""
        say, memory = self.say, self.memory
        made = memory.contracts[say.team] is not None and not say.need(say.team)
        return made and bags_cost(memory, say.seat) and not self.could_set and not boston_at_stake(memory)

    def wanted(self) -> str:
        """Why the side wanted the trick, as the end of a sentence, if it did."""
        if not self.say.view.bids:
            return ", as every trick scored 10"
        if self.needs_tricks:
            return f", as your side needed {counted(self.say.need(self.say.team), 'more trick')}"
        return f", as {self.say.side(self.memory.rival)} could still be set" if self.could_set else ""
