"""The table's events and questions as they are spoken to a player who cannot see them, in full or tersely."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from game.engine import (
    BiddingClosed,
    BidPlaced,
    Card,
    CardPlayed,
    CardsPassed,
    Event,
    HandDealt,
    HandResult,
    Looked,
    Phase,
    TrickWon,
    View,
)
from game.text.announcements import announcement
from game.text.names import Names, bid_name, card_name
from game.text.numbers import counted, number, signed
from game.text.questions import ranks_in_words, sentences, spoken_side_names, suit_holding, whose_turn
from game.text.ranking import ranking
from game.text.sheet import bid_and_took, sheet_lines
from game.text.standing import suit_to_follow
from game.text.tracking import cards_by_suit


def narration(event: Event, view: View, names: Names, *, terse: bool = False) -> str:
    """An event that is filtered for the viewer, with the `view` after it.

    It is empty for one that a banner or the score sheet tells, and for the showing of the hand, which `own_hand` does.
    """
    match event:
        case HandDealt():
            return sentences(f"Hand {event.number}", None if terse else f"{names[event.dealer]} dealt")
        case BidPlaced(seat, bid) if bid is not None:
            return f"{names[seat]}{',' if terse else ' bid'} {bid_name(bid)}"
        case CardPlayed(seat, card):
            return f"{names[seat]}{',' if terse else ' played the'} {card_name(card)}"
        case TrickWon(trick) if terse:
            return "Your trick" if trick.winner is view.seat else f"{names[trick.winner]}’s trick"
        case TrickWon(trick):
            return f"{names[trick.winner]} won the trick"
        case Looked() if terse:
            return ""
        case BidPlaced() | BiddingClosed() | CardsPassed() | Looked():
            return announcement(event, view, names)
    return ""


def seating(view: View, names: Names) -> str:
    """Who sits where: "Ada is your partner. Mei is on your left, and Otis on your right."."""
    if view.seat is None:
        return f"You are watching. {' against '.join(spoken_side_names(view, names).values())}."
    left, opposite, right = (names[seat] for seat in view.seat.clockwise()[1:])
    across = "sits opposite" if view.rules.solo else "is your partner"
    return f"{opposite} {across}. {left} is on your left, and {right} on your right."


def call_to_move(view: View, names: Names, in_order: Sequence[Card], *, terse: bool = False) -> str:
    """What the viewer is asked on their turn: "Your turn. Follow hearts. 2 hearts: ace, 4."."""
    if view.phase is Phase.PLAYING and terse:
        return "Your turn." if view.plays else "Your lead."
    if suit := suit_to_follow(view):
        held = [card for card in in_order if view.rules.suit(card) is suit]
        return sentences(whose_turn(view, names), suit_holding(suit, held))
    return whose_turn(view, names)


def card_in_hand(view: View, card: Card, *, rest: Sequence[Card] = (), picked: bool = False) -> str:
    """A card that the player has moved to, with the `rest` of its suit: "ace of hearts, then 9, 4"."""
    others = ranks_in_words(card.suit, rest)
    words = (
        card_name(card),
        "a trump" if view.rules.suit(card) is not card.suit else "",
        "picked" if picked else "",
        "not playable" if view.legal_cards and card not in view.legal_cards else "",
        f"then {others}" if others else "",
    )
    return ", ".join(filter(None, words))


def sheet_aloud(view: View, result: HandResult, names: Names) -> Iterator[tuple[str, str]]:
    """A hand's score sheet: for each side its points and score, and where the points came from."""
    lines = sheet_lines(result, view.rules, names)
    for side, name in spoken_side_names(view, names).items():
        points, bags = signed(result.teams[side].total), counted(result.bags_after[side], "bag")
        total = f"{name}: {points}, making {number(result.scores_after[side])}, with {bags}"
        told = replace(result, bids={}) if result.teams[side].blind else result
        players = [] if view.rules.solo else [bid_and_took(told, seat, names) for seat in view.rules.seats_of(side)]
        reasons = [
            line.label if line.kind == "ending" else f"{line.label}, {signed(line.points)}" for line in lines[side]
        ]
        yield total, sentences(*players, *reasons)


def final_scores(view: View, names: Names) -> str:
    """Each side's score, the winner's first: "Us 305, Them 184"."""
    called = spoken_side_names(view, names)
    return ", ".join(f"{called[rank.side]} {number(rank.score)}" for rank in ranking(view, names))


def suits_aloud(view: View, cards: Collection[Card], state: str) -> str:
    """A line for each suit, with those of its cards that are in some `state`: "Hearts gone: ace, 9"."""
    return "\n".join(
        f"{suit.capitalize()} {state}: {ranks_in_words(suit, [card for card in held if card in cards]) or 'none'}"
        for suit, held in cards_by_suit(view).items()
    )
