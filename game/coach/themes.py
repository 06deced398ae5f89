"""The kinds of decision by which mistakes and puzzles are sorted."""

from __future__ import annotations

from enum import StrEnum

from game.bots.standard.aims import wants_tricks
from game.bots.standard.memory import SPADES, CardMemory
from game.engine import Action, Card, PassCards, PlaceBid, PlayCard, Seat, View, is_nil


class Theme(StrEnum):
    """What a decision was about. The values are stored in the player's files."""

    TAKING_TRICKS = "taking-tricks"
    TRUMPING = "trumping"
    DRAWING_TRUMPS = "drawing-trumps"
    COUNTING_A_BID = "counting-a-bid"
    DUCKING_BAGS = "ducking-bags"
    KEEPING_A_NIL = "keeping-a-nil"
    COVERING_A_NIL = "covering-a-nil"
    BREAKING_A_NIL = "breaking-a-nil"
    SETTING = "setting"
    LEADING = "leading"
    NIL_AND_BLIND = "nil-and-blind"
    PASSING = "passing"

    @property
    def label(self) -> str:
        """The theme's name, such as "Covering a nil"."""
        return _WORDS[self][0]

    @property
    def tip(self) -> str:
        """The theme's rule of thumb, in a sentence."""
        return _WORDS[self][1]


_WORDS = {
    Theme.TAKING_TRICKS: ("Taking tricks", "Win with the cheapest card that is safe, and keep your other winners."),
    Theme.TRUMPING: ("Trumping in", "Before you trump, see who is winning and who could trump higher."),
    Theme.DRAWING_TRUMPS: ("Drawing trumps", "Lead spades to protect your other winners; keep them to trump losers."),
    Theme.COUNTING_A_BID: ("Counting a bid", "Count your high spades, then aces and kings, then suits you can trump."),
    Theme.DUCKING_BAGS: ("Ducking bags", "Once the contract is safe, lose with your high cards and keep the low."),
    Theme.KEEPING_A_NIL: ("Keeping your nil", "Play the highest card that loses, and shed what could win later."),
    Theme.COVERING_A_NIL: ("Covering a nil", "Play high before your partner, and save your high cards after."),
    Theme.BREAKING_A_NIL: ("Breaking a nil", "Lead low, and stay under the card that the nil bidder plays."),
    Theme.SETTING: ("Setting them", "When they have no trick to spare, a set is worth a few bags."),
    Theme.LEADING: ("Choosing a lead", "Cash winners before they can be trumped, and lead what your side can win."),
    Theme.NIL_AND_BLIND: ("Nil and blind bids", "A nil needs few, low spades, and a low card under each high one."),
    Theme.PASSING: ("Passing cards", "The nil bidder gives away the most dangerous cards, and gets safe ones."),
}


def theme_of(view: View, played: Action, better: Action) -> Theme:
    """What it was about, when the seat on turn chose `played` and `better` was to be had."""
    match played, better:
        case PlayCard(), PlayCard():
            return _card_theme(CardMemory(view, played.seat), played.card, better.card)
        case PassCards(), _:
            return Theme.PASSING
        case PlaceBid(), PlaceBid() if not is_nil(played.bid) and not is_nil(better.bid):
            return Theme.COUNTING_A_BID
    return Theme.NIL_AND_BLIND


def _card_theme(memory: CardMemory, played: Card, better: Card) -> Theme:
    if memory.seat in memory.nils:
        return Theme.KEEPING_A_NIL
    bolder = _boldness(memory, better) > _boldness(memory, played)
    if memory.partner in memory.nils:
        return Theme.COVERING_A_NIL
    needed = 0 < memory.need <= memory.tricks_left
    if not (bolder and needed) and any(_in_reach(memory, bidder) for bidder in memory.nils):
        return Theme.BREAKING_A_NIL
    if memory.view.bids and memory.need <= memory.sure_trumps():
        can_set = 0 < memory.their_need <= memory.tricks_left
        if can_set and (bolder if _differ(memory, played, better) else wants_tricks(memory)):
            return Theme.SETTING
        if not wants_tricks(memory) or can_set:
            return Theme.DUCKING_BAGS
    spades = sum(memory.suit[card] is SPADES for card in (played, better))
    if memory.led is None:
        return Theme.DRAWING_TRUMPS if spades else Theme.LEADING
    return Theme.TRUMPING if spades and memory.led is not SPADES else Theme.TAKING_TRICKS


def _in_reach(memory: CardMemory, bidder: Seat) -> bool:
    """Whether a nil bidder could still be left to win this trick."""
    return bidder in memory.to_play or (memory.best is not None and memory.best.seat is bidder)


def _differ(memory: CardMemory, one: Card, other: Card) -> bool:
    """Whether one card tries harder than the other to win this trick."""
    return _boldness(memory, one) != _boldness(memory, other)


def _boldness(memory: CardMemory, card: Card) -> int:
    """How hard a card tries to win this trick: 0 if it cannot, 1 if it may, and 2 if nothing in its suit beats it."""
    if memory.best and not memory.beats(card, memory.best.card):
        return 0
    return 1 if memory.to_play and memory.above(card) else 2
