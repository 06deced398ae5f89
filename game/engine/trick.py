"""Tricks: which cards may be played to one, and which card wins it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.cards import Card, Suit
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat

TRICKS_IN_A_HAND = 13
_TRUMPS = Suit.SPADES  # a member of an enum is slow to look up
_MUST_FOLLOW = {suit: f"You must follow {suit}" for suit in Suit}


class Play(NamedTuple):
    seat: Seat
    card: Card


class Trick(NamedTuple):
    winner: Seat
    plays: tuple[Play, ...]


def winning_play(rules: Rules, plays: Sequence[Play]) -> Play:
    """The play that wins a trick, or is winning it so far."""
    suits, best = rules.suits, plays[0]
    for play in plays[1:]:
        suit = suits[play.card]
        follows = suit is suits[best.card]
        if (follows and rules.strength(play.card) > rules.strength(best.card)) or (not follows and suit is _TRUMPS):
            best = play
    return best


def playable(
    rules: Rules, hand: Sequence[Card], plays: Sequence[Play], *, first_trick: bool, spades_broken: bool
) -> tuple[tuple[Card, ...], str]:
    """The cards that may be played, and the reason that the others may not."""
    suits = rules.suits
    if plays:
        led = suits[plays[0].card]
        if following := [card for card in hand if suits[card] is led]:
            return tuple(following), _MUST_FOLLOW[led]
    if plain := [card for card in hand if suits[card] is not _TRUMPS]:
        if first_trick and rules.first_trick_spades == "forbidden":
            return tuple(plain), "Spades may not be played on the first trick"
        if not plays and not spades_broken and rules.lead_spades == "when_broken":
            return tuple(plain), "You may not lead spades until they are broken"
    return tuple(hand), ""


def breaks_spades(rules: Rules, card: Card, *, first_trick: bool) -> bool:
    return rules.suit(card) is _TRUMPS and (not first_trick or rules.first_trick_spades == "breaks")


def count_tricks(tricks: Iterable[Trick]) -> dict[Seat, int]:
    won = dict.fromkeys(SEATS, 0)
    for trick in tricks:
        won[trick.winner] += 1
    return won
