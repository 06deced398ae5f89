"""Tricks: which cards may be played to one, and which card wins it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.cards import Card, Suit
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat

TRICKS_IN_A_HAND = 13


class Play(NamedTuple):
    seat: Seat
    card: Card


class Trick(NamedTuple):
    winner: Seat
    plays: tuple[Play, ...]


def winning_play(rules: Rules, plays: Sequence[Play]) -> Play:
    """The play that wins a trick, or is winning it so far."""
    led = rules.suit(plays[0].card)

    def power(play: Play) -> tuple[bool, bool, int]:
        suit = rules.suit(play.card)
        return suit is Suit.SPADES, suit is led, rules.strength(play.card)

    return max(plays, key=power)


def playable(
    rules: Rules, hand: Sequence[Card], plays: Sequence[Play], *, first_trick: bool, spades_broken: bool
) -> tuple[tuple[Card, ...], str]:
    """The cards that may be played, and the reason that the others may not."""
    if plays:
        led = rules.suit(plays[0].card)
        if following := tuple(card for card in hand if rules.suit(card) is led):
            return following, f"You must follow {led}"
    if plain := tuple(card for card in hand if rules.suit(card) is not Suit.SPADES):
        if first_trick and rules.first_trick_spades == "forbidden":
            return plain, "Spades may not be played on the first trick"
        if not plays and not spades_broken and rules.lead_spades == "when_broken":
            return plain, "You may not lead spades until they are broken"
    return tuple(hand), ""


def breaks_spades(rules: Rules, card: Card, *, first_trick: bool) -> bool:
    return rules.suit(card) is Suit.SPADES and (not first_trick or rules.first_trick_spades == "breaks")


def count_tricks(tricks: Iterable[Trick]) -> dict[Seat, int]:
    won = dict.fromkeys(SEATS, 0)
    for trick in tricks:
        won[trick.winner] += 1
    return won
