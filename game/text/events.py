"""The telling of each event and action, by the players' names."""

from __future__ import annotations

from typing import assert_never

from game.engine import Action, CallBlind, Concede, PassCards, PlaceBid, PlayCard, Reveal, Seat, Side, View
from game.engine.scoring import nil_stake
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.names import SEAT_NAMES, Names, bid_name, card_name, side_object, team_names
from game.text.numbers import counted

SPADES_BROKEN = "Spades are broken"
_LONGEST_NAME = 12  # letters, so that a sentence with two names fits a small panel


def nil_news(view: View, seat: Seat, names: Names, *, made: bool) -> str:
    """How a seat's nil ended: "Your nil is made: +50" or "Mei’s nil is broken: −50"."""
    whose = "Your" if seat is view.seat else f"{names[seat]}’s"
    stake = nil_stake(view.rules, view.bids[seat])
    return f"{whose} nil is made: +{stake}" if made else f"{whose} nil is broken: −{stake}"


def bag_penalty_news(view: View, team: Side, points: int, names: Names = SEAT_NAMES) -> str:
    """A side's bag penalty: "Bag penalty for us: −100". `points` may have either sign."""
    whom = side_object(view, team, names)
    if view.seat and not view.rules.solo and team is not view.rules.team(view.seat):
        whom = "them"
    return f"Bag penalty for {whom}: −{abs(points)}"


def trick_winner(view: View, seat: Seat, names: Names) -> str:
    """Who takes the trick on the table: "You win it" or "Mei wins"."""
    return "You win it" if seat is view.seat else f"{names[seat]} wins"


def trick_leader(view: View, seat: Seat, names: Names) -> str:
    """Whose card is best in an unfinished trick: "Mei is winning"."""
    return "You are winning" if seat is view.seat else f"{names[seat]} is winning"


def last_trick_title(view: View) -> str:
    """The heading of a look at the last trick: "Last trick: 3 of 13"."""
    return f"Last trick: {len(view.tricks)} of {TRICKS_IN_A_HAND}"


def winners(view: View, names: Names, *, short: bool = False) -> str:
    """Who has won the game: "You win!" or "Mei and Otis win", or in short "They win"."""
    assert view.winner is not None
    seats = view.rules.seats_of(view.winner)
    if view.seat in seats:
        return "You win!"
    if view.rules.solo:
        return f"{names[seats[0]]} wins"
    if short:
        return "They win" if view.seat else f"{team_names(view)[view.winner]} win"
    return " and ".join(names[seat] for seat in seats) + " win"


def dealt(dealer: Seat, names: Names) -> str:
    """A deal in the past tense: "Mei dealt"."""
    return f"{names[dealer][:_LONGEST_NAME]} dealt"


def won_trick(winner: Seat, names: Names) -> str:
    """A trick in the past tense: "Mei won the trick"."""
    return f"{names[winner][:_LONGEST_NAME]} won the trick"


def told(action: Action, names: Names) -> str:
    """An action in the past tense: "Ada played the queen of hearts"."""
    name = names[action.seat][:_LONGEST_NAME]
    match action:
        case PlayCard():
            return f"{name} played the {card_name(action.card)}"
        case PlaceBid():
            return f"{name} bid {bid_name(action.bid)}"
        case PassCards():
            return f"{name} passed {counted(len(action.cards), 'card')}"
        case Reveal():
            return f"{name} looked at the cards"
        case Concede():
            return f"{name} conceded"
        case CallBlind():
            return f"{name} called blind"
    assert_never(action)


def advice(action: Action) -> str:
    """An action as something to do: "play the queen of hearts"."""
    match action:
        case PlayCard():
            return f"play the {card_name(action.card)}"
        case PlaceBid():
            return f"bid {bid_name(action.bid)}"
        case PassCards():
            return f"pass the {' and the '.join(map(card_name, action.cards))}"
        case Reveal():
            return "look at your cards"
        case Concede():
            return "concede"
        case CallBlind():
            return "call blind"
    assert_never(action)


def better_choice(action: Action) -> str:
    """What a review says should have been done: "Better: bid 4."."""
    return f"Better: {advice(action)}."
