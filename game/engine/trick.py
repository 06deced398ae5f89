"""Tricks: which cards may be played to one, and which card wins it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import NamedTuple

from game.engine.cards import Card, Suit
from game.engine.decks import DECKS
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat

TRICKS_IN_A_HAND = 13
_TRUMPS = Suit.SPADES  # a member of an enum is slow to look up
_MUST_FOLLOW = {suit: f"You must follow {suit}" for suit in Suit}


class Play(NamedTuple):
    """One card played to a trick, and who played it."""

    seat: Seat
    card: Card


class Trick(NamedTuple):
    """A finished trick: its winner, and its four plays in order."""

    winner: Seat
    plays: tuple[Play, ...]


def winning_play(rules: Rules, plays: Sequence[Play]) -> Play:
    """The play that wins a trick, or is winning it so far."""
    deck, best = DECKS[rules.deck], plays[0]
    suit, strength = deck.suits[best.card], deck.strengths[best.card]
    for play in plays[1:]:
        played = deck.suits[play.card]
        if deck.strengths[play.card] > strength if played is suit else played is _TRUMPS:
            best, suit, strength = play, played, deck.strengths[play.card]
    return best


def follows_suit(rules: Rules, plays: Sequence[Play], card: Card) -> bool:
    """Whether a card is of the suit led. Such a card may always be played, whatever else is in the hand."""
    suits = DECKS[rules.deck].suits
    return bool(plays) and suits[card] is suits[plays[0].card]


def playable(
    rules: Rules, hand: Sequence[Card], plays: Sequence[Play], *, first_trick: bool, spades_broken: bool
) -> tuple[tuple[Card, ...], str]:
    """The cards that may be played, and the reason that the others may not."""
    deck = DECKS[rules.deck]
    if plays:
        led = deck.suits[plays[0].card]
        if following := tuple(filter(deck.of_suit[led].__contains__, hand)):
            return following, _MUST_FOLLOW[led]
    elif first_trick and (opening := rules.opening_card) and opening in hand:
        return (opening,), f"You must lead the {opening.name}"
    if plain := tuple(filterfalse(deck.of_suit[_TRUMPS].__contains__, hand)):
        if first_trick and rules.first_trick_spades == "forbidden":
            return plain, "Spades may not be played on the first trick"
        if not plays and not spades_broken and rules.lead_spades == "when_broken":
            return plain, "You may not lead spades until they are broken"
    return tuple(hand), ""


def breaks_spades(rules: Rules, card: Card, *, first_trick: bool) -> bool:
    """Whether playing this card lets spades be led from then on."""
    return DECKS[rules.deck].suits[card] is _TRUMPS and (not first_trick or rules.first_trick_spades == "breaks")


def count_tricks(tricks: Iterable[Trick]) -> dict[Seat, int]:
    """How many of these tricks each seat won."""
    won = dict.fromkeys(SEATS, 0)
    for trick in tricks:
        won[trick.winner] += 1
    return won
