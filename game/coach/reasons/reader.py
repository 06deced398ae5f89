"""What one seat can tell about its position, by counting and from a forecast, with the facts that it relied on."""

from __future__ import annotations

from functools import cached_property
from math import inf

from game.bots.standard.memory import SPADES, CardMemory
from game.coach.reasons.deduction import certain_voids
from game.coach.reasons.lines import End, Forecast
from game.coach.reasons.reason import Claim, Fact
from game.engine import SEATS, Card, Seat, Side, Suit, View
from game.engine.trick import winning_play

RARELY, SOMETIMES, USUALLY = 0.08, 0.25, 0.55  # the chances that a reason's promises are held to


class Reader:
    """Answers questions about one seat's position, and keeps the facts. With no `forecast`, nothing is ruled out."""

    def __init__(self, view: View, seat: Seat, forecast: Forecast | None = None) -> None:
        self.view, self.rules, self.seat = view, view.rules, seat
        self.memory = CardMemory(view, seat)
        self.partner, self.team = self.memory.partner, self.memory.team
        self.forecast = forecast
        self.facts: list[Fact] = []

    def note(self, claim: Claim, subject: Side | Card | Suit | str | None, value: object = True) -> None:
        """Keep a fact that the sentence states or relies on."""
        self.facts.append(Fact(claim, subject, value))

    def beats(self, card: Card) -> bool:
        """Whether a card beats the trick so far."""
        beats = self.memory.best is None or self.memory.beats(card, self.memory.best.card)
        self.note(Claim.BEATS, card, beats)
        return beats

    def cannot_duck(self) -> bool:
        """Whether every legal card beats the trick so far."""
        return all(map(self.beats, self.view.legal_cards))

    def higher_out(self, card: Card) -> tuple[Card, ...]:
        """The cards of its suit that outrank this one and are in other hands, from the top down."""
        view, rules = self.view, self.rules
        seen = {*(view.hand or ()), *(play.card for trick in view.tricks for play in trick.plays)}
        seen.update(play.card for play in view.plays)
        stronger = rules.cards[: rules.cards.index(card)]
        cards = tuple(each for each in stronger if rules.suit(each) is rules.suit(card) and each not in seen)
        self.note(Claim.HIGHER_OUT, card, cards)
        return cards

    def length(self, suit: Suit) -> int:
        """How many cards of a suit the seat holds."""
        self.note(Claim.LENGTH, suit, len(self.memory.mine[suit]))
        return len(self.memory.mine[suit])

    def guards(self, card: Card) -> int:
        """How many lower cards of its suit the seat holds."""
        count = self.memory.mine[self.rules.suit(card)].index(card)
        self.note(Claim.GUARDS, card, count)
        return count

    def safe_rounds(self, suit: Suit, spent: Card | None = None) -> float:
        """The rounds of a suit that the seat can duck once it has `spent` a card, even if the lowest are led."""
        held = [card for card in self.memory.mine[suit] if card != spent][: self.memory.unseen(suit)]
        return next((at for at, card in enumerate(held) if self.memory.below(card) > at), inf)

    def is_past_danger(self, card: Card) -> bool:
        """Whether the seat has as many lower cards of a side suit as can be led. This states no fact."""
        suit = self.memory.suit[card]
        return suit is not SPADES and self.memory.mine[suit].index(card) >= self.memory.unseen(suit)

    def sure_trumps(self) -> int:
        """The tricks that the seat's trumps take however the others lie."""
        self.note(Claim.SURE_TRUMPS, SPADES, self.memory.sure_trumps())
        return self.memory.sure_trumps()

    def sure_trumps_without(self, card: Card) -> int:
        """The tricks that the seat's trumps still take once it has lost a card. This states no fact."""
        kept = (each for each in reversed(self.memory.mine[SPADES]) if each != card)
        return max([0, *(held - self.memory.above(each) for held, each in enumerate(kept, 1))])

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat is known to hold none of a suit."""
        return (seat, suit) in self._voids

    @cached_property
    def _voids(self) -> set[tuple[Seat, Suit]]:
        return certain_voids(self.memory)

    def has_only_trumps(self, seat: Seat) -> bool:
        """Whether another seat is known to hold no side suit."""
        return all(self.is_void(seat, suit) for suit in Suit if suit is not SPADES)

    def lacks(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat holds none of a suit, or all but surely. This is for ruling a claim out, and no fact."""
        if self.is_void(seat, suit):
            return True
        if self.forecast is None:
            return False
        shown = self._dropped_its_last(seat, suit) or (suit is SPADES and self._declined_to_ruff(seat))
        return shown or self.forecast.holds(seat, suit) < RARELY

    def must_follow(self, seat: Seat, suit: Suit) -> bool:
        """Whether all that is out of a suit is known to lie with one seat."""
        others = (each for each in self.seat.clockwise()[1:] if each is not seat)
        return not self.is_void(seat, suit) and all(self.is_void(each, suit) for each in others)

    def _dropped_its_last(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat that wants tricks has lost one with a card above all those of its suit that are out."""
        if seat in self.memory.nils or not self.shortfall(self.rules.team(seat)):
            return False
        for trick in self.view.tricks:
            place = [play.seat for play in trick.plays].index(seat)
            card = trick.plays[place].card
            loses = winning_play(self.rules, trick.plays[: place + 1]).seat is not seat
            if (
                loses
                and self.memory.suit[card] is suit is self.memory.suit[trick.plays[0].card]
                and not self.memory.above(card)
            ):
                return True
        return False

    def _declined_to_ruff(self, seat: Seat) -> bool:
        """Whether a seat that wants tricks played last to the trick before, and threw a card on a rival's side card."""
        if len(self.view.tricks) < 2 or seat in self.memory.nils or not self.shortfall(self.rules.team(seat)):
            return False  # the rules may forbid a trump on the first trick
        winner, plays = self.view.tricks[-1]
        suits = [self.memory.suit[play.card] for play in plays]
        lost = self.rules.team(winner) is not self.rules.team(seat)
        return plays[-1].seat is seat and lost and SPADES not in suits and suits[-1] is not suits[0]

    def takes_trick(self, seat: Seat, after: Card) -> float:
        """The chance that a seat wins this trick after a card."""
        return self.forecast.takes_trick(seat, after) if self.forecast else 1

    def ends(self, card: Card, end: End) -> float:
        """The chance that a card which is played now comes to this end."""
        return self.forecast.ends(card, end) if self.forecast else 1

    def seldom_takes(self, seat: Seat, after: Card, limit: float = RARELY) -> bool:
        """Whether a seat's chance of this trick after a card is below a limit."""
        return self.forecast is None or self.takes_trick(seat, after) < limit

    def secures(self, card: Card, other: Card, by: float = 0) -> bool:
        """Whether the side wins this trick more often after one card than after another."""
        seats = self.rules.seats_of(self.team)
        return self.exceeds(sum(self.takes_trick(seat, card) - self.takes_trick(seat, other) for seat in seats), by)

    def may_stand(self, card: Card) -> bool:
        """Whether a card often wins this trick even if the rivals who want it do their best."""
        seats = [seat for seat in self.rivals_to_play if seat not in self.memory.nils]
        led = self.memory.led or self.memory.suit[card]
        return not self.forecast or self.forecast.is_unbeatable(card, led, seats) >= SOMETIMES

    def is_beaten(self, card: Card) -> bool:
        """Whether a card that beats the trick so far often fails to win it."""
        return self.exceeds(1 - self.takes_trick(self.seat, card), SOMETIMES)

    def exceeds(self, chance: float, other: float) -> bool:
        """Whether one of the forecast's chances is above another."""
        return self.forecast is None or chance > other + 1e-9

    def wins_later(self, card: Card, after: Card) -> float:
        """The chance that one card wins a later trick, if another is played now."""
        return self.forecast.wins_later(card, after) if self.forecast else 1

    def ruffs_later(self, suit: Suit, after: Card) -> float:
        """The chance that the seat goes on to win a trick by trumping a suit."""
        return self.forecast.ruffs_later(suit, after) if self.forecast else 1

    def is_running_out(self, suit: Suit) -> bool:
        """Whether so few of a side suit are out that somebody is void, while a rival may still trump."""
        return suit is not SPADES and self.memory.unseen(suit) < len(SEATS) - 1 and self.is_contested(SPADES)

    def is_contested(self, suit: Suit) -> bool:
        """Whether any rival who wants tricks may still hold a suit."""
        rivals = (seat for seat in self.seat.clockwise()[1:] if seat not in (self.partner, *self.memory.nils))
        return not all(self.lacks(seat, suit) for seat in rivals)

    def shortfall(self, side: Side) -> int:
        """The tricks that a side still needs. This states no fact."""
        memory = self.memory
        taken = sum(memory.won[seat] for seat in self.rules.seats_of(side) if memory.counts(seat))
        return max((memory.contracts[side] or 0) - taken, 0)

    def need(self, side: Side) -> int:
        """The tricks that a side still needs."""
        need = self.shortfall(side)
        self.note(Claim.NEEDS, side, need)
        return need

    def bags(self, side: Side) -> int:
        """The bags that a side carried into the hand."""
        self.note(Claim.BAGS, side, self.view.bags[side])
        return self.view.bags[side]

    def rule(self, key: str) -> object:
        """An option's value."""
        self.note(Claim.RULE, key, getattr(self.rules, key))
        return getattr(self.rules, key)

    @property
    def nil_is_lost(self) -> bool:
        """Whether the seat's nil, though unbroken, cannot be kept: it has a sure trump, or must win this trick."""
        memory, best = self.memory, self.memory.best
        if self.seat not in memory.nils:
            return False
        losers = [card for card in self.view.legal_cards if best and not memory.beats(card, best.card)]
        if best and not memory.to_play and not losers:
            return True
        return all(map(self.sure_trumps_without, losers)) and memory.sure_trumps() > 0

    @property
    def is_solved(self) -> bool:
        """Whether the forecast is of the best play in an ending, so that the least difference is a real one."""
        return self.forecast is not None and self.forecast.greedy is not None

    @property
    def partner_has_won(self) -> bool:
        """Whether the partner's card is winning this trick for the contract, and nobody can beat it."""
        memory, best = self.memory, self.memory.best
        if not best or best.seat is not self.partner or best.seat in memory.nils or not memory.counts(best.seat):
            return False
        led, top = memory.led or SPADES, not memory.above(best.card)
        no_ruff = memory.suit[best.card] is SPADES or all(self.is_void(seat, SPADES) for seat in memory.to_play)
        return not memory.to_play or (top and no_ruff and memory.suit[best.card] in (led, SPADES))

    @property
    def trick_is_ours(self) -> bool:
        """Whether this trick goes toward the side's contract, whatever the seat plays."""
        memory, best = self.memory, self.memory.best
        forced = best is not None and all(memory.beats(card, best.card) for card in self.view.legal_cards)
        no_trump = all(memory.suit[card] is not SPADES for card in self.view.legal_cards)  # else it is counted twice
        return self.partner_has_won or (forced and no_trump and not memory.to_play and memory.counts(self.seat))

    @property
    def partner_may_win(self) -> bool:
        """Whether the partner is winning the trick, or has yet to play to it."""
        best = self.memory.best
        return self.partner in self.memory.to_play or (best is not None and best.seat is self.partner)

    @property
    def tricks_in_reach(self) -> int:
        """The tricks that are left, less one if the side can no longer win this one, or a rival has the top trump."""
        memory, best = self.memory, self.memory.best
        ours = best is None or self.partner_may_win
        gone = not ours and not any(memory.beats(card, best.card) for card in self.view.legal_cards if best)
        outranked = all(map(memory.above, memory.mine[SPADES])) and memory.unseen(SPADES) > 0
        trumped = outranked and (self.partner is None or self.is_void(self.partner, SPADES))
        return memory.tricks_left - (
            gone or (trumped and not (best and memory.suit[best.card] is SPADES and memory.to_play))
        )

    @property
    def guards_nil(self) -> bool:
        """Whether the seat has a nil that it can still keep."""
        return self.seat in self.memory.nils and not self.nil_is_lost

    @property
    def rivals_to_play(self) -> list[Seat]:
        """The seats of other sides that have yet to play to the trick."""
        return [seat for seat in self.memory.to_play if seat is not self.partner]

    @property
    def rival_nil_is_winning(self) -> bool:
        """Whether a rival with a live nil is winning the trick."""
        best = self.memory.best
        return best is not None and best.seat in self.memory.nils and best.seat is not self.partner

    def rival_nil_may_hold(self, suit: Suit) -> bool:
        """Whether a rival with a live nil is not known to be out of a suit."""
        rivals = (seat for seat in self.memory.nils if seat not in (self.seat, self.partner))
        return any(not self.is_void(seat, suit) for seat in rivals)

    def may_trump(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is known to lack a side suit, and may hold a spade that it is willing to use."""
        willing = seat not in self.memory.nils
        return suit is not SPADES and willing and self.is_void(seat, suit) and not self.lacks(seat, SPADES)

    def is_ruffed(self, suit: Suit) -> bool:
        """Whether any rival `may_trump` this suit, on this trick or a later one."""
        return any(self.may_trump(seat, suit) for seat in self.seat.clockwise()[1:] if seat is not self.partner)

    def trumper(self, suit: Suit) -> Seat | None:
        """The last rival yet to play who `may_trump` this suit."""
        return next((seat for seat in reversed(self.rivals_to_play) if self.may_trump(seat, suit)), None)

    def fears_a_ruff(self, suit: Suit) -> bool:
        """Whether a rival yet to play is likely to trump a side suit, shown void or not. This states no fact."""
        rivals = [seat for seat in self.rivals_to_play if seat not in self.memory.nils and not self.lacks(seat, SPADES)]
        return suit is not SPADES and any(self.lacks(seat, suit) or self.memory.unseen(suit) < 3 for seat in rivals)

    def holder(self, suit: Suit) -> Seat | None:
        """The last rival yet to play who may hold this suit."""
        return next((seat for seat in reversed(self.rivals_to_play) if not self.lacks(seat, suit)), None)

    def follower(self, suit: Suit) -> Seat | None:
        """The last rival yet to play who wants tricks and may hold this suit."""
        seats = (seat for seat in reversed(self.rivals_to_play) if seat not in self.memory.nils)
        return next((seat for seat in seats if not self.lacks(seat, suit)), None)
