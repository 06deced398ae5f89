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
    Side,
    SpadesBroken,
    TrickWon,
    View,
    is_nil,
)
from game.engine.endings import boston
from game.text.customs import custom_news, ending_words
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
        case HandDealt():
            news = custom_news(event, view, names)
            icons = ("refresh", "hand") if event.redeals else ("hand",)
            return [Banner(text, icon, Tone.PLAIN, "bid") for text, icon in zip(news, icons, strict=False)]
        case BlindCalled():
            return [Banner(text, "eye", Tone.PLAIN, "bid") for text in custom_news(event, view, names)]
        case SpadesBroken():
            return [Banner(SPADES_BROKEN, "spade-broken", Tone.PLAIN, "spades_broken")]
        case NilBroken(seat):
            tone = Tone.GOOD if _is_opponent(view, seat) else Tone.BAD
            return [Banner(nil_news(view, seat, names, made=False), "close", tone, "nil_lost")]
        case HandScored(result):
            return _scoring_banners(result, view, names) + _ending_banners(event, view, names)
    return []


def _scoring_banners(result: HandResult, view: View, names: Names) -> list[Banner]:
    found = []
    for seat, bid in result.bids.items():
        if is_nil(bid) and not result.tricks_won[seat]:
            tone = Tone.WARNING if _is_opponent(view, seat) else Tone.GOOD
            found.append(Banner(nil_news(view, seat, names, made=True), "star", tone, "nil_made"))
    for team in view.rules.teams:
        if points := result.teams[team].penalty_points:
            found.append(Banner(bag_penalty_news(view, team, points, names), "bag", Tone.WARNING, "bag_penalty"))
    return found


def _ending_banners(event: HandScored, view: View, names: Names) -> list[Banner]:
    """A Boston, or else each set that counts toward losing the game."""
    result, news = event.result, custom_news(event, view, names)
    if swept := boston(view.rules, result.tricks_won):
        return [Banner(news[0], "trophy", Tone.WARNING if _is_rival(view, swept) else Tone.GOOD, "nil_made")]
    missed = (side for side in result.sets_after if result.teams[side].missed)
    return [
        Banner(text, "warning", Tone.GOOD if _is_rival(view, side) else Tone.BAD, "nil_lost")
        for text, side in zip(news, missed, strict=True)
    ]


def _is_opponent(view: View, seat: Seat) -> bool:
    return _is_rival(view, view.rules.team(seat))


def _is_rival(view: View, side: Side) -> bool:
    return view.seat is not None and side is not view.rules.team(view.seat)


def announcement(event: Event, view: View, names: Names) -> str:
    """An event in a sentence or two. The event must be filtered for the viewer, and `view` is the one after it."""
    match event:
        case HandDealt():
            return ". ".join((f"Hand {event.number}", dealt(event.dealer, names), *custom_news(event, view, names)))
        case HandShown():
            return f"Your cards: {', '.join(map(card_name, event.cards))}"
        case BidPlaced(seat, bid):
            return f"{names[seat]} placed a sealed bid" if bid is None else told(PlaceBid(seat, bid), names)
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
        case SpadesBroken() | NilBroken() | BlindCalled():
            return banners(event, view, names)[0].text
        case HandScored(result):
            totals = (
                f"{name}: {signed(result.teams[team].total)}, for a score of {number(result.scores_after[team])}"
                for team, name in team_names(view, names).items()
            )
            news = (banner.text for banner in banners(event, view, names))
            return ". ".join((f"Hand {result.number} is over", *news, *totals))
        case GameOver():
            how = "The game was conceded" if event.conceded else "The game is over"
            return ". ".join(filter(None, (how, ending_words(view), winners(view, names))))
    assert_never(event)
