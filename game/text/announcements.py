"""The engine's events as they are announced: a sentence for a screen reader, and banners for the big moments."""

from __future__ import annotations

from typing import NamedTuple, assert_never

from game.engine import (
    BiddingClosed,
    BidPlaced,
    BlindCalled,
    CardPlayed,
    CardsPassed,
    Event,
    GameOver,
    HandDealt,
    HandResult,
    HandScored,
    HandShown,
    Looked,
    NilBroken,
    PlaceBid,
    PlayCard,
    Reveal,
    Seat,
    SpadesBroken,
    TrickWon,
    View,
    is_nil,
)
from game.text.customs import blind_call_news
from game.text.events import SPADES_BROKEN, bag_penalty_news, dealt, nil_news, told, winners, won_trick
from game.text.names import Names, bid_name, card_name, team_names
from game.text.numbers import counted, number, signed
from game.text.standing import Tone


class Banner(NamedTuple):
    """A moment that is shown large, with the names of its icon and its sound."""

    text: str
    icon: str
    tone: Tone
    sound: str


def banners(event: Event, view: View, names: Names) -> list[Banner]:
    """The banners for an event, in order. `view` is any view of the event's hand with its bids in."""
    match event:
        case SpadesBroken():
            return [Banner(SPADES_BROKEN, "spade-broken", Tone.PLAIN, "spades_broken")]
        case NilBroken(seat):
            tone = Tone.GOOD if _is_opponent(view, seat) else Tone.BAD
            return [Banner(nil_news(view, seat, names, made=False), "close", tone, "nil_lost")]
        case HandScored(result):
            return _scoring_banners(result, view, names)
    return []


def _scoring_banners(result: HandResult, view: View, names: Names) -> list[Banner]:
    found = []
    for seat, bid in result.bids.items():
        if is_nil(bid) and not result.tricks_won[seat]:
            tone = Tone.WARNING if _is_opponent(view, seat) else Tone.GOOD
            found.append(Banner(nil_news(view, seat, names, made=True), "star", tone, "nil_made"))
    for team in view.rules.teams:
        if points := result.teams[team].penalty_points:
            found.append(Banner(bag_penalty_news(view, team, points), "bag", Tone.WARNING, "bag_penalty"))
    return found


def _is_opponent(view: View, seat: Seat) -> bool:
    return view.seat is not None and view.rules.team(seat) is not view.rules.team(view.seat)


def announcement(event: Event, view: View, names: Names) -> str:
    """An event in a sentence or two. The event must be filtered for the viewer, and `view` is the one after it."""
    match event:
        case HandDealt():
            return f"Hand {event.number}. {dealt(event.dealer, names)}"
        case HandShown():
            return f"Your cards: {', '.join(map(card_name, event.cards))}"
        case BidPlaced(seat, bid):
            return f"{names[seat]} placed a sealed bid" if bid is None else told(PlaceBid(seat, bid), names)
        case BlindCalled(seat):
            return blind_call_news(view, seat, names)
        case Looked(seat):
            return told(Reveal(seat), names)
        case BiddingClosed(bids):
            return "The bids are in: " + ", ".join(f"{names[seat]} {bid_name(bid)}" for seat, bid in bids.items())
        case CardsPassed(seat, count, cards):
            passed = f"the {' and the '.join(map(card_name, cards))}" if cards else counted(count, "card")
            return f"{names[seat]} passed {passed}"
        case CardPlayed(seat, card):
            return told(PlayCard(seat, card), names)
        case TrickWon(trick):
            return won_trick(trick.winner, names)
        case SpadesBroken() | NilBroken():
            return banners(event, view, names)[0].text
        case HandScored(result):
            totals = (
                f"{name}: {signed(result.teams[team].total)}, for a score of {number(result.scores_after[team])}"
                for team, name in team_names(view).items()
            )
            news = (banner.text for banner in banners(event, view, names))
            return ". ".join((f"Hand {result.number} is over", *news, *totals))
        case GameOver():
            return f"{'The game was conceded' if event.conceded else 'The game is over'}. {winners(view, names)}"
    assert_never(event)
