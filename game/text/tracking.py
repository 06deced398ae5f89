"""What a careful player remembers of a hand: which cards have gone, and who has shown a void. It reads only plays."""

from __future__ import annotations

from game.engine import SEATS, Card, Play, Rules, Seat, Suit, View
from game.text.numbers import counted


def _rounds(view: View) -> list[tuple[Play, ...]]:
    """Each trick's plays, with those on the table last."""
    return [*(trick.plays for trick in view.tricks), *([view.plays] if view.plays else [])]


def cards_gone(view: View) -> frozenset[Card]:
    """The cards played in this hand, with those now on the table."""
    return frozenset(play.card for plays in _rounds(view) for play in plays)


def cards_by_suit(view: View) -> dict[Suit, list[Card]]:
    """The whole deck by suit in play, highest first, so that the jokers are among the spades."""
    rules = view.rules
    return {suit: [card for card in rules.cards if rules.suit(card) is suit] for suit in Suit}


def shown_voids(view: View) -> dict[Seat, list[Suit]]:
    """The suits that each seat has failed to follow in this hand."""
    suit_of = view.rules.suit
    failed = {
        (seat, suit_of(plays[0].card))
        for plays in _rounds(view)
        for seat, card in plays
        if suit_of(card) is not suit_of(plays[0].card)
    }
    return {seat: [suit for suit in Suit if (seat, suit) in failed] for seat in SEATS}


def void_words(suits: list[Suit]) -> str:
    """A seat's voids: "out of hearts and clubs"."""
    *first, last = map(str, suits)
    return f"out of {', '.join(first)} and {last}" if first else f"out of {last}"


def gone_words(view: View) -> str:
    """How many of each suit have gone: "3 spades, 1 heart, 0 clubs, 4 diamonds"."""
    gone = cards_gone(view)
    counts = {suit: len(gone.intersection(cards)) for suit, cards in cards_by_suit(view).items()}
    return ", ".join(counted(count, str(suit).removesuffix("s")) for suit, count in counts.items())


def rank_mark(card: Card, rules: Rules) -> str:
    """A card in a letter or two: "K" or "10"; "B" and "L" for the jokers, and "2d" for a diamond that is a trump."""
    code = str(card)
    if code in ("BIG", "LITTLE"):
        return code[0]
    return code[:-1] if card.suit is rules.suit(card) else code.lower()
