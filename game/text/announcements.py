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
    HandScored,
    HandShown,
    Looked,
    NilBroken,
    PlaceBid,
    PlayCard,
    Reveal,
    SpadesBroken,
    TrickWon,
    View,
)
from game.engine.endings import boston
from game.text.customs import custom_news, ending_words
from game.text.events import SPADES_BROKEN, dealt, told, winners, won_trick
from game.text.moments import is_rival, moments
from game.text.names import Names, bid_name, card_name, team_names
from game.text.numbers import counted, number, signed
from game.text.standing import Tone


class Banner(NamedTuple):
    """Words that are shown large, with the names of its icon and its sound."""

    text: str
    icon: str
    tone: Tone
    sound: str


def banners(event: Event, view: View, names: Names) -> list[Banner]:
    """The banners for an event, in order: the moments that change the score, and then its `news_banners`."""
    scoring = moments(event, view, names) if isinstance(event, NilBroken | HandScored) else []
    told_first = [Banner(each.caption, each.icon, each.tone, each.sound) for each in scoring]
    return told_first + news_banners(event, view, names)


def news_banners(event: Event, view: View, names: Names) -> list[Banner]:
    """The banners for what is not one of the `moments`. `view` is any view of the event's hand with its bids in."""
    match event:
        case HandDealt():
            news = custom_news(event, view, names)
            icons = ("refresh", "hand") if event.redeals else ("hand",)
            return [Banner(text, icon, Tone.PLAIN, "bid") for text, icon in zip(news, icons, strict=False)]
        case BlindCalled():
            return [Banner(text, "eye", Tone.PLAIN, "bid") for text in custom_news(event, view, names)]
        case SpadesBroken():
            return [Banner(SPADES_BROKEN, "spade-broken", Tone.PLAIN, "spades_broken")]
        case HandScored(result) if not boston(view.rules, result.tricks_won):
            missed = (side for side in result.sets_after if result.teams[side].missed)
            return [
                Banner(text, "warning", Tone.GOOD if is_rival(view, side) else Tone.BAD, "nil_lost")
                for text, side in zip(custom_news(event, view, names), missed, strict=True)
            ]
    return []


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
