"""The phrases that reasons are built from. Each reads the position, and notes the fact that it states."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.bots.standard.memory import SPADES, CardMemory
from game.coach.reasons.reason import Cause, Claim, Fact, Forecast, Reason
from game.engine import Card, Seat, Side, Suit, View
from game.text.names import Names
from game.text.numbers import counted, number

RARELY, SOMETIMES, USUALLY = 0.08, 0.25, 0.55  # the chances that a reason's promises are held to


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Words as a list in a sentence: "a, b and c"."""
    *most, last = words
    return f"{', '.join(most)} {joint} {last}" if most else last


def one(suit: Suit) -> str:
    """One card of a suit: "heart"."""
    return suit[:-1]


class Speaker:
    """Words the facts of one seat's position, and keeps them. With no `forecast`, nothing is ruled out."""

    def __init__(self, view: View, seat: Seat, names: Names, forecast: Forecast | None = None) -> None:
        self.view, self.rules, self.seat, self.names = view, view.rules, seat, names
        self.memory = CardMemory(view, seat)
        self.partner, self.team = self.memory.partner, self.memory.team
        self._forecast = forecast
        self.facts: list[Fact] = []
        self.tentative = False  # whether the two cards being compared are too close for the search to rank
        self.gains_tricks = False  # whether the search found that the first of them brings the side more tricks
        self.both_win = False  # whether both of them beat the trick so far
        self.takes_it = False  # whether only the first does
        self._suits_named = set(Suit)

    def note(self, claim: Claim, subject: Side | Card | Suit | str | None, value: object = True) -> None:
        """Keep a fact that the sentence states or relies on."""
        self.facts.append(Fact(claim, subject, value))

    def reason(self, cause: Cause, *sentences: str | None) -> Reason:
        """The sentences with their capitals and full stops, and the facts noted. A name keeps its own first letter."""
        names = tuple(f"{name}{after}" for name in self.names.values() for after in " ’,")
        parts = (each if each.startswith(names) else each[0].upper() + each[1:] for each in sentences if each)
        return Reason(" ".join(f"{each}." for each in parts), cause, tuple(dict.fromkeys(self.facts)))

    def at_a_glance(self) -> Speaker:
        """A speaker who has no forecast, and so sees no more than the player does."""
        return Speaker(self.view, self.seat, self.names)

    def who(self, seat: Seat) -> str:
        return self.names[seat]

    def side(self, side: Side, singular: str = "", plural: str = "") -> str:
        """A side, with the form of a verb that fits it: "your side needs", "Mei and Otis need"."""
        seats = self.rules.seats_of(side)
        if side is self.team:
            words = f"your side {singular}" if self.partner else f"you {plural}"
        else:
            words = f"{listed(self.names[seat] for seat in seats)} {plural if len(seats) > 1 else singular}"
        return words.rstrip()

    def compare(self, *cards: Card) -> None:
        """Turn to these cards. Their suits are named unless they, the card led and the winning card share one."""
        best = self.memory.best
        wins = [best is not None and self.memory.beats(card, best.card) for card in cards]
        self.both_win, self.takes_it = all(wins), wins == [True, False]
        table = [self.view.plays[0].card, self.memory.best.card] if self.memory.best else []
        suits = {self.rules.suit(card) for card in (*cards, *table)}
        self._suits_named = set(Suit) - (suits if table and len(suits) == 1 else set())

    def rank(self, card: Card) -> str:
        """A card whose suit is understood. A deuce that outranks the ace keeps its whole name."""
        return card.name if card in self.rules.trumps_above_ace else card.rank_name

    def _name(self, card: Card) -> str:
        return card.name if self.rules.suit(card) in self._suits_named else self.rank(card)

    def the(self, card: Card) -> str:
        """One of the seat's cards: "the 9", or "the 9 of hearts" where suits are compared."""
        self.note(Claim.HOLDS, card)
        return f"the {self._name(card)}"

    def cards(self, cards: Sequence[Card], joint: str = "and") -> str:
        """Some of the seat's cards, from the top down: "the ace and king of spades and the 4 of clubs"."""
        groups: dict[Suit | Card, list[Card]] = {}
        for card in self.rules.sort(cards):
            self.note(Claim.HOLDS, card)
            groups.setdefault(card if card in self.rules.trumps_above_ace else card.suit, []).append(card)
        runs = ([*(card.rank_name for card in run[:-1]), run[-1].name] for run in groups.values())
        return listed((f"the {listed(run, joint)}" for run in runs), joint)

    def winning(self) -> str:
        """The card that is winning the trick: "Mei’s king"."""
        best = self.memory.best
        assert best
        self.note(Claim.WINNING, best.seat, best.card)
        trumped = self.rules.suit(best.card) is not self.memory.led
        return f"{self.who(best.seat)}’s {best.card.name if trumped else self.rank(best.card)}"

    def beats(self, card: Card) -> bool:
        """Whether a card beats the trick so far."""
        beats = self.memory.best is None or self.memory.beats(card, self.memory.best.card)
        self.note(Claim.BEATS, card, beats)
        return beats

    def higher_out(self, card: Card) -> tuple[Card, ...]:
        """The cards of its suit that outrank this one and are in other hands, from the top down."""
        view, rules = self.view, self.rules
        seen = {*(view.hand or ()), *(play.card for trick in view.tricks for play in trick.plays)}
        seen.update(play.card for play in view.plays)
        stronger = rules.cards[: rules.cards.index(card)]
        cards = tuple(each for each in stronger if rules.suit(each) is rules.suit(card) and each not in seen)
        self.note(Claim.HIGHER_OUT, card, cards)
        return cards

    def higher(self, card: Card, it: str = "it") -> str:
        """What is out above a card: "no higher heart is out", "only the ace can beat it in hearts"."""
        cards, suit = self.higher_out(card), self.rules.suit(card)
        if not self.memory.unseen(suit):
            return self.out(suit)
        if not cards:
            return f"no higher {one(suit)} is out"
        if len(cards) > 2:
            return f"{len(cards)} higher {suit} are out"
        return f"only the {listed(map(self.rank, cards))} {'are' if cards[1:] else 'is'} out above {it}"

    def still_out(self, card: Card) -> str:
        """What is out above a card, as a warning: "the ace is still out"."""
        cards = self.higher_out(card)
        if len(cards) > 2:
            return self.higher(card)
        return f"the {listed(map(self.rank, cards))} {'are' if cards[1:] else 'is'} still out"

    def lower(self, card: Card) -> str:
        """What is out below a card: "no lower heart is out", "4 lower hearts are out"."""
        count, suit = self.memory.below(card), self.rules.suit(card)
        self.note(Claim.LOWER_OUT, card, count)
        if not self.memory.unseen(suit):
            return self.out(suit)
        if count > 1:
            return f"{'only ' * (count == 2)}{count} lower {suit} are out"
        return f"{'only one' if count else 'no'} lower {one(suit)} is out"

    def out(self, suit: Suit) -> str:
        """How much of a suit the others hold: "nobody else has a heart", "3 hearts are out"."""
        count = self.memory.unseen(suit)
        self.note(Claim.OUT, suit, count)
        if not count:
            return f"nobody else has a {one(suit)}"
        return f"only one {one(suit)} is out" if count == 1 else f"{'only ' * (count < 4)}{count} {suit} are out"

    def length(self, suit: Suit) -> int:
        """How many cards of a suit the seat holds."""
        self.note(Claim.LENGTH, suit, len(self.memory.mine[suit]))
        return len(self.memory.mine[suit])

    def guards(self, card: Card) -> int:
        """How many lower cards of its suit the seat holds."""
        count = self.memory.mine[self.rules.suit(card)].index(card)
        self.note(Claim.GUARDS, card, count)
        return count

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
        if (seat, suit) in self.memory.voids or not self.memory.unseen(suit):
            return True
        # Where a bid is a count of spades, and none were passed, the table can count them off.
        view, bid, style = self.view, self.view.bids.get(seat), self.rules.bid_style
        counted_off = style == "mirror" or (style == "whiz" and isinstance(bid, int))
        if suit is not SPADES or not counted_off or bid is None or self.rules.nil_pass:
            return False
        plays = (*(play for trick in view.tricks for play in trick.plays), *view.plays)
        played = sum(play.seat is seat and self.rules.suit(play.card) is SPADES for play in plays)
        return played == (bid if isinstance(bid, int) else 0)

    def lacks(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat holds none of a suit, or all but surely. This is for ruling a claim out, and no fact."""
        return self.is_void(seat, suit) or (self._forecast is not None and self._forecast.holds(seat, suit) < RARELY)

    def takes_trick(self, seat: Seat, after: Card) -> float:
        """The chance that a seat wins this trick after a card."""
        return self._forecast.takes_trick(seat, after) if self._forecast else 1

    def seldom_takes(self, seat: Seat, after: Card, limit: float = RARELY) -> bool:
        """Whether a seat's chance of this trick after a card is below a limit."""
        return self._forecast is None or self.takes_trick(seat, after) < limit

    def secures(self, card: Card, other: Card, by: float = 0) -> bool:
        """Whether the side wins this trick more often after one card than after another."""
        seats = self.rules.seats_of(self.team)
        return self.exceeds(sum(self.takes_trick(seat, card) - self.takes_trick(seat, other) for seat in seats), by)

    def is_beaten(self, card: Card) -> bool:
        """Whether a card that beats the trick so far often fails to win it."""
        return self.exceeds(1 - self.takes_trick(self.seat, card), SOMETIMES)

    def exceeds(self, chance: float, other: float) -> bool:
        """Whether one of the forecast's chances is above another."""
        return self._forecast is None or chance > other + 1e-9

    def wins_later(self, card: Card, after: Card) -> float:
        """The chance that one card wins a later trick, if another is played now."""
        return self._forecast.wins_later(card, after) if self._forecast else 1

    def ruffs_later(self, suit: Suit, after: Card) -> float:
        """The chance that the seat goes on to win a trick by trumping a suit."""
        return self._forecast.ruffs_later(suit, after) if self._forecast else 1

    def is_contested(self, suit: Suit) -> bool:
        """Whether any rival who wants tricks may still hold a suit."""
        rivals = (seat for seat in self.seat.clockwise()[1:] if seat not in (self.partner, *self.memory.nils))
        return not all(self.lacks(seat, suit) for seat in rivals)

    def void(self, seat: Seat, suit: Suit) -> str:
        """A known void: "Mei has no hearts"."""
        self.note(Claim.VOID, seat, suit)
        return f"{self.who(seat)} has no {suit}"

    def after(self, seat: Seat) -> str:
        """A seat that has yet to play to the trick: "Otis plays last"."""
        last = seat is self.memory.to_play[-1]
        self.note(Claim.LAST if last else Claim.TO_PLAY, seat)
        return f"{self.who(seat)} plays {'last' if last else 'after you'}"

    def nil(self, seat: Seat) -> str:
        """An unbroken nil: "your nil", "Ada’s nil"."""
        self.note(Claim.ON_NIL, seat)
        return f"{'your' if seat is self.seat else self.who(seat) + '’s'} nil"

    def need(self, side: Side) -> int:
        """The tricks that a side still needs."""
        memory = self.memory
        taken = sum(memory.won[seat] for seat in self.rules.seats_of(side) if memory.counts(seat))
        need = max((memory.contracts[side] or 0) - taken, 0)
        self.note(Claim.NEEDS, side, need)
        return need

    def needs(self, side: Side) -> str:
        """What an open contract needs: "your side needs 3 more tricks", "Mei needs 2 of the last 3 tricks"."""
        need, left = self.need(side), self.memory.tricks_left
        self.note(Claim.TRICKS_LEFT, None, left)
        tricks = f"{need} of the last {left} tricks" if left < 13 else counted(need, "trick")
        return f"{self.side(side, 'needs', 'need')} {'every trick that is left' if need == left else tricks}"

    def bags(self, side: Side) -> int:
        """The bags that a side carried into the hand."""
        self.note(Claim.BAGS, side, self.view.bags[side])
        return self.view.bags[side]

    def score(self, side: Side) -> str:
        """A side's score."""
        self.note(Claim.SCORE, side, self.view.scores[side])
        return number(self.view.scores[side])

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
    def guards_nil(self) -> bool:
        """Whether the seat has a nil that it can still keep."""
        return self.seat in self.memory.nils and not self.nil_is_lost

    @property
    def rivals_to_play(self) -> list[Seat]:
        """The seats of other sides that have yet to play to the trick."""
        return [seat for seat in self.memory.to_play if seat is not self.partner]

    def may_trump(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is known to lack a side suit, and may hold a spade that it is willing to use."""
        willing = seat not in self.memory.nils
        return suit is not SPADES and willing and self.is_void(seat, suit) and not self.lacks(seat, SPADES)

    def trumper(self, suit: Suit) -> Seat | None:
        """The last rival yet to play who `may_trump` this suit."""
        return next((seat for seat in reversed(self.rivals_to_play) if self.may_trump(seat, suit)), None)

    def holder(self, suit: Suit) -> Seat | None:
        """The last rival yet to play who may hold this suit."""
        return next((seat for seat in reversed(self.rivals_to_play) if not self.lacks(seat, suit)), None)

    def follower(self, suit: Suit) -> Seat | None:
        """The last rival yet to play who wants tricks and may hold this suit."""
        seats = (seat for seat in reversed(self.rivals_to_play) if seat not in self.memory.nils)
        return next((seat for seat in seats if not self.lacks(seat, suit)), None)
