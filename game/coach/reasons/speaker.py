"""The phrases that reasons are built from. Each reads the position, and notes the fact that it states."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from game.coach.reasons.lines import Forecast
from game.coach.reasons.reader import Reader
from game.coach.reasons.reason import Cause, Claim, Contrast, Reason
from game.engine import Card, Seat, Side, Suit, View
from game.text.names import Names
from game.text.numbers import counted, number

WIDE_GAP = 0.15  # between two chances of a nil, which no misreading of its play accounts for


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Words as a list in a sentence: "a, b and c"."""
    *most, last = words
    return f"{', '.join(most)} {joint} {last}" if most else last


def one(suit: Suit) -> str:
    """One card of a suit: "heart"."""
    return suit[:-1]


class Speaker(Reader):
    """Words the facts of one seat's position, and of the two cards that are being compared."""

    def __init__(self, view: View, seat: Seat, names: Names, forecast: Forecast | None = None) -> None:
        super().__init__(view, seat, forecast)
        self.names = names
        self.tentative = False  # whether the two cards being compared are too close for the search to rank
        self.gains_tricks = False  # whether the search found that the first of them brings the side more tricks
        self.decides_the_cover = False  # whether it found that the partner's nil fares far better after the first
        self.both_win = False  # whether both of them beat the trick so far
        self.both_lose = False  # whether neither does
        self.takes_it = False  # whether only the first does
        self.compared_with: Card | None = None  # the second of them
        self.merit: Callable[[Speaker, Card], str | None] | None = None  # of the first, if a lead's has been told
        self._suits_named = set(Suit)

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
        best, self.compared_with, self.merit = self.memory.best, cards[-1], None
        wins = [best is not None and self.memory.beats(card, best.card) for card in cards]
        self.both_win, self.both_lose = all(wins), best is not None and not any(wins)
        self.takes_it = wins == [True, False]
        table = [self.view.plays[0].card, self.memory.best.card] if self.memory.best else []
        suits = {self.rules.suit(card) for card in (*cards, *table)}
        self._suits_named = set(Suit) - (suits if table and len(suits) == 1 else set())

    def weigh(self, card: Card, other: Card, contrast: Contrast) -> None:
        """Turn to two cards, and to what the search found of them."""
        self.compare(card, other)
        self.tentative, self.gains_tricks = not contrast.clear, contrast.clear and contrast.tricks_gained > 0.1
        cover = contrast.of(Cause.COVER)
        self.decides_the_cover = cover is not None and cover.chosen - cover.other >= WIDE_GAP

    def rank(self, card: Card) -> str:
        """A card whose suit is understood. A deuce that outranks the ace keeps its whole name."""
        return card.name if card in self.rules.trumps_above_ace else card.rank_name

    def _name(self, card: Card) -> str:
        return card.name if self.rules.suit(card) in self._suits_named else self.rank(card)

    def the(self, card: Card) -> str:
        """One of the seat's cards: "the 9", or "the 9 of hearts" where suits are compared."""
        self.note(Claim.HOLDS, card)
        return f"the {self._name(card)}"

    def again(self, card: Card) -> str:
        """A card that has been named in full: "the queen", unless the seat has another."""
        alike = [each for each in self.view.hand or () if self.rank(each) == self.rank(card)]
        return self.the(card) if alike[1:] else f"the {self.rank(card)}"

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

    def void(self, seat: Seat, suit: Suit) -> str:
        """A void that has been shown, or that a count proves: "Mei has no hearts", "Mei can have no hearts"."""
        self.note(Claim.VOID, seat, suit)
        plain = (seat, suit) in self.memory.voids or not self.memory.unseen(suit)
        return f"{self.who(seat)} {'has' if plain else 'can have'} no {suit}"

    def after(self, seat: Seat) -> str:
        """A seat that has yet to play to the trick: "Otis plays last"."""
        last = seat is self.memory.to_play[-1]
        self.note(Claim.LAST if last else Claim.TO_PLAY, seat)
        return f"{self.who(seat)} plays {'last' if last else 'after you'}"

    def nil(self, seat: Seat) -> str:
        """An unbroken nil: "your nil", "Ada’s nil"."""
        self.note(Claim.ON_NIL, seat)
        return f"{'your' if seat is self.seat else self.who(seat) + '’s'} nil"

    def needs(self, side: Side) -> str:
        """What an open contract needs: "your side needs 3 more tricks", "Mei needs 2 of the last 3 tricks"."""
        need, left = self.need(side), self.memory.tricks_left
        self.note(Claim.TRICKS_LEFT, None, left)
        tricks = f"{need} of the last {left} tricks" if left < 13 else counted(need, "trick")
        return f"{self.side(side, 'needs', 'need')} {'every trick that is left' if need == left else tricks}"

    def score(self, side: Side) -> str:
        """A side's score."""
        self.note(Claim.SCORE, side, self.view.scores[side])
        return number(self.view.scores[side])
