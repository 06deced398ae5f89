"""Why the partner played a card to a finished trick, from the cards on the table alone."""

from __future__ import annotations

from dataclasses import replace

from game.bots.standard.aims import bags_cost, boston_at_stake
from game.bots.standard.memory import SPADES
from game.coach.reasons.reason import Cause, Claim, Reason
from game.coach.reasons.speaker import Speaker, one
from game.engine import Card, Play, Seat, SpadesError, View
from game.text.names import SEAT_NAMES, Names
from game.text.numbers import counted


def partner_reason(view: View, trick_index: int, names: Names = SEAT_NAMES) -> Reason:
    """Why the partner played their card to `view.tricks[trick_index]`. Its facts are those of the partner's turn."""
    if view.seat is None or view.rules.solo or not -len(view.tricks) <= trick_index < len(view.tricks):
        raise SpadesError("There is no such trick of your partner's to explain")
    partner, plays = view.seat.partner, view.tricks[trick_index].plays
    place = [play.seat for play in plays].index(partner)
    card = plays[place].card
    earlier = view.tricks[: trick_index % len(view.tricks)]
    then = replace(view, seat=partner, hand=(card,), tricks=earlier, plays=plays[:place], legal_cards=())
    teller = _Teller(Speaker(then, partner, names), card, view.seat)
    return teller.say.reason(*teller.explain())


class _Teller:
    """Words one card of the partner's, in the past tense, to the viewer."""

    def __init__(self, say: Speaker, card: Card, viewer: Seat) -> None:
        self.say, self.memory, self.card, self.viewer = say, say.memory, card, viewer
        self.name, self.suit = say.who(say.seat), say.memory.suit[card]
        self.above, self.below = self.memory.above(card), self.memory.below(card)
        self.the = f"the {card.name}"
        say.note(Claim.UNPLAYED_ABOVE, card, self.above)

    def explain(self) -> tuple[Cause, str]:
        say, best = self.say, self.memory.best
        if self.memory.tricks_left == 1:
            say.note(Claim.TRICKS_LEFT, None, 1)
            return Cause.RULES, f"it was {self.name}’s last card"
        if not best and not say.view.tricks and self.card == say.rules.opening_card:
            return Cause.RULES, f"{self.name} had to lead the lowest club"
        if not best:
            return self._nil_lead() or self._lead()
        if say.beats(self.card):
            return self._nil_rise(best) or (self._overtake(best) if best.seat is self.viewer else self._rise(best))
        return self._nil_duck(best) or self._duck(best)

    def _winning(self, best: Play) -> str:
        words = self.say.winning()
        return f"your {words.rpartition('’s ')[2]}" if best.seat is self.viewer else words

    def _nil(self, bidder: Seat) -> str:
        words = self.say.nil(bidder)
        return "your nil" if bidder is self.viewer else "the nil" if bidder is self.say.seat else words

    def _needed(self) -> str:
        """What the side needed, as the end of a sentence, if it could still make its contract."""
        if not self.say.view.bids:
            return ", as every trick scored 10"
        need = self.say.need(self.say.team)
        if 0 < need <= self.memory.tricks_left and self.memory.counts(self.say.seat):
            return f", as your side needed {counted(need, 'more trick')}"
        if self._could_set():
            return f", as {self.say.side(self.memory.rival)} could still be set"
        return ""

    def _could_set(self) -> bool:
        need = self.say.need(self.memory.rival)
        return need > 0 and 0 <= self.memory.tricks_left - need <= 2

    def _avoids_bags(self) -> bool:
        say = self.say
        made = self.memory.contracts[say.team] is not None and not say.need(say.team)
        return made and bags_cost(self.memory, say.seat) and not self._could_set() and not boston_at_stake(self.memory)

    def _nil_lead(self) -> tuple[Cause, str] | None:
        say, nils, low = self.say, self.memory.nils, self.below < self.above
        if say.seat in nils:
            hope = f"{self.name} led low to keep {self._nil(say.seat)}, for someone to play over it"
            return (Cause.NIL, hope) if low else None
        if self.viewer in nils and (self.viewer, self.suit) in self.memory.voids:
            say.void(self.viewer, self.suit)
            return Cause.COVER, f"you had no {self.suit}, so the lead gave {self._nil(self.viewer)} a free discard"
        if self.viewer in nils:
            high = f"{self.name} led high to cover {self._nil(self.viewer)}, so that you could shed a card under it"
            return (Cause.COVER, high) if 2 * self.above < self.below else None
        for bidder in nils:
            if low and (bidder, self.suit) not in self.memory.voids:
                return Cause.BREAK_NIL, f"{self.name} led low against {self._nil(bidder)}: a low card is hard to duck"
        return None

    def _lead(self) -> tuple[Cause, str]:
        say, suit, name = self.say, self.suit, self.name
        if self._avoids_bags() and self.below < self.above:
            return Cause.BAGS, f"your contract was made, so {name} led low to lose the lead and avoid a bag"
        shown = [seat for seat in say.rivals_to_play if (seat, suit) in self.memory.voids and say.may_trump(seat, suit)]
        if shown:
            say.void(shown[0], suit)
            return Cause.UNCLEAR, f"{say.who(shown[0])} had no {suit}, so the lead could force out a trump"
        if not self.above:
            aim = "which was sure to win" if suit is SPADES else "to win with it before it could be trumped"
            return Cause.CONTRACT, f"{name} led the highest {one(suit)} left, {aim}"
        if suit is SPADES:
            return Cause.CONTRACT, f"{name} led a spade, which makes everyone who has a trump spend one"
        if (self.viewer, suit) in self.memory.voids:
            say.void(self.viewer, suit)
            return Cause.CONTRACT, f"{name} had seen that you had no {suit}, and gave you the chance to trump"
        if self.above == 1:
            return Cause.CONTRACT, f"only one higher {one(suit)} was left, so {self.the} could win or force it out"
        return Cause.UNCLEAR, f"{name} gave up the lead with {self.the}; the table does not show why that suit"

    def _nil_rise(self, best: Play) -> tuple[Cause, str] | None:
        say, nils = self.say, self.memory.nils
        if say.seat in nils:
            return Cause.NIL, f"{self.name} was on nil, so probably had nothing under {self._winning(best)}"
        if self.viewer not in nils:
            return None
        if best.seat is self.viewer:
            return (
                Cause.COVER,
                f"{self.name} beat {self._winning(best)}, which could have broken {self._nil(best.seat)}",
            )
        if self.viewer in self.memory.to_play and (self.suit is not self.memory.led or 2 * self.above < self.below):
            say.note(Claim.TO_PLAY, self.viewer)
            return Cause.COVER, f"{self.name} went up to give {self._nil(self.viewer)} a card to get under"
        return None

    def _overtake(self, best: Play) -> tuple[Cause, str]:
        say, memory, yours = self.say, self.memory, self._winning(best)
        if not memory.counts(self.viewer):
            say.note(Claim.UNCOUNTED, self.viewer)
            return Cause.CONTRACT, f"{self.name} beat {yours}, as your tricks did not count toward the contract"
        if memory.to_play and memory.above(best.card) > self.above * (self.suit is memory.suit[best.card]):
            say.note(Claim.LAST, memory.left)
            return (
                Cause.CONTRACT,
                f"{say.who(memory.left)} played last and might have beaten {yours}, so {self.name} went higher",
            )
        spare = memory.tricks_left - say.need(say.team)
        if say.view.bids and bags_cost(memory, say.seat) and spare >= 2 and not self._could_set():
            shed = "a high card" if self.suit is memory.led else "a trump"
            return Cause.BAGS, f"{yours} was winning anyway, so {self.name} shed {shed} that could have won a bag later"
        return Cause.UNCLEAR, f"{self.name} went over {yours}, to take the lead or for want of a card that would lose"

    def _rise(self, best: Play) -> tuple[Cause, str]:
        say, memory, name, theirs = self.say, self.memory, self.name, self._winning(best)
        if boston_at_stake(memory):
            say.rule("boston_wins")
            return Cause.GAME, f"{name} beat {theirs}, as a side that takes all 13 tricks wins the game"
        if not memory.to_play and say.need(memory.rival) == memory.tricks_left:
            return Cause.SET, f"{name} took a trick that {say.side(memory.rival)} could not spare, which set them"
        if self._avoids_bags():
            return Cause.BAGS, f"your contract was made, so {name} was probably stuck with {self.the}, or shedding it"
        if self.suit is not memory.led:
            return Cause.CONTRACT, f"{name} had no {memory.led}, and trumped {theirs}{self._needed()}"
        if not memory.to_play:
            return Cause.CONTRACT, f"{name} played last, and took {theirs}{self._needed()}"
        if not self.above:
            return Cause.CONTRACT, f"{name} played the highest {one(self.suit)} left{self._needed()}"
        if len(memory.to_play) == 1:
            return (
                Cause.CONTRACT,
                f"{name} beat {theirs} in third seat, so that {say.who(memory.left)} had to go higher",
            )
        return Cause.UNCLEAR, f"{name} beat {theirs}{self._needed()}"

    def _nil_duck(self, best: Play) -> tuple[Cause, str] | None:
        say, memory, name = self.say, self.memory, self.name
        if say.seat in memory.nils:
            if self.suit is memory.led:
                return Cause.NIL, f"{name} stayed under {self._winning(best)} to keep {self._nil(say.seat)}"
            return (
                Cause.NIL,
                f"{name} had no {memory.led}, and shed {self.the} before it could break {self._nil(say.seat)}",
            )
        if best.seat is self.viewer and self.viewer in memory.nils:
            return Cause.COVER, f"{name} did not cover {self._winning(best)}, and may have had nothing that could"
        if best.seat in memory.nils:
            return Cause.BREAK_NIL, f"{name} left {self._winning(best)} winning, to break {self._nil(best.seat)}"
        if self.viewer in memory.nils and self.viewer not in memory.to_play:
            return Cause.COVER, f"{self._nil(self.viewer)} was safe on this trick, so {name} had no need to cover it"
        return None

    def _duck(self, best: Play) -> tuple[Cause, str]:
        say, memory, name, winning = self.say, self.memory, self.name, self._winning(best)
        if self._avoids_bags():
            return Cause.BAGS, f"your contract was made, so {name} let {self.the} go under {winning} to avoid a bag"
        if best.seat is self.viewer:
            return Cause.CONTRACT, f"{winning} was already winning, so {name} had no need to spend a winner on it"
        if self.suit is not memory.led:
            return Cause.UNCLEAR, f"{name} had no {memory.led}, and either could not beat {winning} or saved the trumps"
        if memory.suit[best.card] is not memory.led or not memory.above(best.card):
            say.note(Claim.UNPLAYED_ABOVE, best.card, memory.above(best.card))
            return Cause.CONTRACT, f"no {one(self.suit)} could beat {winning}, so {name} just followed suit"
        if self.viewer in memory.to_play:
            say.note(Claim.LAST, self.viewer)
            return Cause.CONTRACT, f"{name} stayed under {winning} in second seat, with you still to play last"
        return Cause.UNCLEAR, f"{name} either could not beat {winning}, or kept a higher {one(self.suit)} for later"
