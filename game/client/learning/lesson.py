"""The guided hand's deal, its scripted opening, and what the partner says about it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.bots import make_bot
from game.bots.bot import never, seat_on_turn
from game.coach import reasons
from game.engine import (
    Action,
    Card,
    Deal,
    Phase,
    PlaceBid,
    PlayCard,
    Record,
    Rules,
    Seat,
    Start,
    View,
    parse_card,
    parse_cards,
)
from game.profile.setup import Setup
from game.text.names import card_name
from game.text.numbers import counted

_HANDS = {
    Seat.SOUTH: "AS KS 6S 3S AH 8H 4H 9C 7C 5C 4C 2C 5D",
    Seat.WEST: "9S 5S KH QH JH 9H KC QC 6C 10D 9D 8D 7D",
    Seat.NORTH: "QS 8S 2S 7H 3H 2H AC 10C 3C AD KD 4D 2D",
    Seat.EAST: "JS 10S 7S 4S 10H 6H 5H JC 8C QD JD 6D 3D",
}
BIDS = {Seat.WEST: 2, Seat.NORTH: 3, Seat.EAST: 2, Seat.SOUTH: 4}
_OTHERS_PLAY = {
    Seat.WEST: parse_cards("KH 7D 8D 9D 5S"),
    Seat.NORTH: parse_cards("2H AD KD 4D 2S"),
    Seat.EAST: parse_cards("5H 3D 6D QD 4S"),
}


class Prompt(NamedTuple):
    """The move that the tutor asks for, with its reason. A `firm` one is the only move that is let through."""

    action: Action
    words: str
    firm: bool = True


class Talk(NamedTuple):
    """A longer explanation, for which the game waits."""

    heading: str
    words: str
    cards: tuple[Card, ...] = ()  # of the player's, to point at


OPENING = tuple(
    Prompt(PlayCard(Seat.SOUTH, parse_card(card)), words)
    for card, words in (
        ("AH", "Hearts were led, so you must follow suit. Your ace is highest: tap it twice to play it."),
        ("5D", "You won, so you lead. Play your only diamond. With none left, you can trump them later."),
        ("4H", "My king is already winning. Never waste a spade on your partner: throw a low heart."),
        ("3S", "Now their queen is winning, and you have no diamonds. Trump it: any spade beats it."),
        ("AS", "That broke spades, so now they may be led. Nothing beats your ace."),
    )
)
_BID = Prompt(PlaceBid(Seat.SOUTH, BIDS[Seat.SOUTH]), "You counted four tricks. Tap 4, and then Bid.")


def lesson_record() -> Record:
    """The record that the guided hand starts from: one deal, in which the player bids last."""
    deal = Deal({seat: parse_cards(cards) for seat, cards in _HANDS.items()})
    record = Record(Rules(hand_limit=1), Start(dealer=Seat.SOUTH)).then(deal)
    return Setup(partner="standard", people=(3, 0, 5), practice=True).onto(record)


class ScriptedBot:
    """A bot that keeps to the script for the opening, and then plays as `standard` does."""

    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        seat, trick = seat_on_turn(view), len(view.tricks)
        if view.phase is Phase.BIDDING:
            return PlaceBid(seat, BIDS[seat])
        if trick < len(OPENING):
            return PlayCard(seat, _OTHERS_PLAY[seat][trick])
        return make_bot("standard").act(view)


def prompt_for(view: View) -> Prompt:
    """The tutor's advice on the player's turn."""
    if view.phase is Phase.BIDDING:
        return _BID
    if len(view.tricks) < len(OPENING):
        return OPENING[len(view.tricks)]
    action = make_bot("standard").act(view)
    assert isinstance(action, PlayCard)
    reason = reasons.reason_from_partner(view, action)
    return Prompt(action, f"Try the {card_name(action.card)}. {reason}.", firm=False)


def talk_for(view: View) -> Talk | None:
    """The explanation that is due at a pause in the hand, if there is one."""
    if view.history:
        return _score(view)
    if view.phase is Phase.BIDDING and not view.bids:
        return Talk(
            "Welcome to the table",
            "I’m your partner. Everyone plays one card to each of 13 tricks, and the best card takes it. "
            "But first we each bid: we promise how many tricks we will take.",
        )
    if view.phase is Phase.BIDDING and view.my_turn:
        return Talk(
            "Count your winners",
            "Your two aces should win. So should the king: spades are trumps, and beat every other suit. "
            "A small spade can win too, once your one diamond has gone. That is four tricks.",
            parse_cards("AS KS 3S AH"),
        )
    if view.phase is not Phase.PLAYING or view.plays:
        return None
    if not view.tricks:
        return Talk(
            "Our contract is 7",
            "My 3 and your 4 are added together, and it does not matter which of us takes them. "
            "The scoreboard shows how many we still need, and 0/4 by your name means none taken of 4 bid.",
        )
    if len(view.tricks) == len(OPENING):
        return Talk(
            "Over to you",
            "Five taken, and two to go. From here, play any card you like. I’ll point at the one that I would choose.",
        )
    return None


def _score(view: View) -> Talk:
    score = view.history[-1].teams[view.rules.team(Seat.SOUTH)]
    took = f"We bid {score.contract} and took {score.counted_tricks}"
    bags = "Each extra trick is a bag, worth 1 point, but every ten bags cost 100."
    if not score.made:
        return Talk("We were set", f"{took}, so we lose {-score.total}: ten for each trick that we bid. {bags}")
    extra = (
        f"We took {counted(score.new_bags, 'bag')}, so we score {score.total}." if score.new_bags else "We took none."
    )
    return Talk("Contract made", f"{took}. That earns {score.contract_points}: ten for each trick bid. {bags} {extra}")
