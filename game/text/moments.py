"""Finds the moments of a game, such as a set or a broken nil, from what the whole table has seen."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine import (
    Card,
    CardPlayed,
    Event,
    GameOver,
    HandResult,
    HandScored,
    NilBroken,
    Phase,
    Play,
    Seat,
    Side,
    Suit,
    Trick,
    TrickWon,
    View,
    is_nil,
)
from game.engine.trick import TRICKS_IN_A_HAND, winning_play
from game.text.books import score_after, tricks_needed
from game.text.customs import boston_news
from game.text.events import bag_penalty_news, nil_news, winners
from game.text.names import Names
from game.text.standing import Tone

# A side that needs every trick left is seldom in doubt before the last few.
DECIDING_TRICKS = 3


class MomentKind(StrEnum):
    """What happened."""

    ACE_RUFFED = auto()
    SET = auto()
    MADE_ON_LAST_TRICK = auto()
    NIL_BROKEN = auto()
    NIL_MADE = auto()
    BAG_PENALTY = auto()
    BOSTON = auto()
    WIN = auto()


class Moment(NamedTuple):
    """Something that the table marks. `kind`, `side`, `seats` and `victim` are the same for every viewer."""

    kind: MomentKind
    side: Side  # the side that ruffed, was set, made its contract, bid the nil, was penalised or won
    seats: tuple[Seat, ...]  # the seat that ruffed, took the last trick or bid the nil; else all of the side's
    caption: str
    icon: str
    tone: Tone  # whether it is good news for the viewer
    sound: str
    victim: Seat | None = None  # whose ace was ruffed

    @property
    def setback(self) -> bool:
        """Whether it is bad news for `side`."""
        return self.kind in _SETBACKS


_SETBACKS = (MomentKind.SET, MomentKind.NIL_BROKEN, MomentKind.BAG_PENALTY)


def moments(event: Event, view: View, names: Names) -> list[Moment]:
    """The moments that an event brings, in order. `view` is any viewer's, after the event and in the same hand."""
    match event:
        case CardPlayed(seat, card):
            return list(_ruff(Play(seat, card), view, names))
        case TrickWon(trick):
            return list(_contracts(trick, view, names))
        case NilBroken(seat):
            side, caption = view.rules.team(seat), nil_news(view, seat, names, made=False)
            return [Moment(MomentKind.NIL_BROKEN, side, (seat,), caption, "close", _setback(view, side), "nil_lost")]
        case HandScored(result):
            return list(_scores(result, view, names))
        case GameOver(side):
            seats, sound = view.rules.seats_of(side), "lose" if is_rival(view, side) else "win"
            return [Moment(MomentKind.WIN, side, seats, winners(view, names), "trophy", _success(view, side), sound)]
    return []


def is_deciding(view: View, tricks: int) -> bool:
    """Whether the trick that follows the first so many can make or set a contract, or end a nil's wait."""
    left = TRICKS_IN_A_HAND - tricks
    if not 0 < left <= DECIDING_TRICKS or view.phase is Phase.BIDDING:
        return False
    winners_so_far = {trick.winner for trick in view.tricks[:tricks]}
    if left == 1 and any(is_nil(bid) and seat not in winners_so_far for seat, bid in view.bids.items()):
        return True
    return any(tricks_needed(score) == left for score in score_after(view, tricks).values())


def can_slap(view: View, card: Card) -> bool:
    """Whether the player's card is a winning trump: one that takes the lead of the trick, or the top one left."""
    rules = view.rules
    if view.seat is None or rules.suit(card) is not Suit.SPADES or card not in view.legal_cards:
        return False
    if view.plays:
        return winning_play(rules, (*view.plays, Play(view.seat, card))).card == card
    known = {*(view.hand or ()), *(play.card for trick in view.tricks for play in trick.plays)}
    return known.issuperset(rules.cards[: rules.cards.index(card)])


def is_rival(view: View, side: Side) -> bool:
    """Whether a side plays against the viewer. None does against a spectator."""
    return view.seat is not None and side is not view.rules.team(view.seat)


def _success(view: View, side: Side) -> Tone:
    return Tone.WARNING if is_rival(view, side) else Tone.GOOD


def _setback(view: View, side: Side) -> Tone:
    return Tone.GOOD if is_rival(view, side) else Tone.BAD


def _subject(view: View, side: Side, names: Names, plural: str, singular: str) -> str:
    """A side with a verb that agrees: "We are", "You are", "Mei is" or "Mei and Otis are"."""
    seats = view.rules.seats_of(side)
    if view.seat in seats:
        return f"{'You' if view.rules.solo else 'We'} {plural}"
    return f"{' and '.join(names[seat] for seat in seats)} {singular if view.rules.solo else plural}"


def _ruff(play: Play, view: View, names: Names) -> Iterator[Moment]:
    rules = view.rules
    plays = next((plays for plays in (view.plays, *(trick.plays for trick in view.tricks)) if play in plays), ())
    if rules.suit(play.card) is not Suit.SPADES or not plays or play == plays[0]:
        return
    ace, side = winning_play(rules, plays[: plays.index(play)]), rules.team(play.seat)
    suit = rules.suit(ace.card)
    highest = next(card for card in rules.cards if rules.suit(card) is suit)
    if suit is Suit.SPADES or ace.card != highest or rules.team(ace.seat) is side:
        return
    who = "You trump" if play.seat is view.seat else f"{names[play.seat]} trumps"
    whose = "your" if ace.seat is view.seat else f"{names[ace.seat]}’s"
    tone = Tone.PLAIN if is_rival(view, side) else Tone.GOOD
    yield Moment(MomentKind.ACE_RUFFED, side, (play.seat,), f"{who} {whose} ace", "spade", tone, "ruff", ace.seat)


def _contracts(trick: Trick, view: View, names: Names) -> Iterator[Moment]:
    """Each side that this trick sets, as soon as it cannot catch up, and one that it saves at the very end."""
    if trick not in view.tricks:
        return
    played = view.tricks.index(trick) + 1
    left, before, after = TRICKS_IN_A_HAND - played, score_after(view, played - 1), score_after(view, played)
    for side in view.rules.teams:
        if not left and tricks_needed(before[side]) and not tricks_needed(after[side]):
            caption = f"{_subject(view, side, names, 'make', 'makes')} {after[side].contract} on the last trick"
            tone = _success(view, side)
            yield Moment(MomentKind.MADE_ON_LAST_TRICK, side, (trick.winner,), caption, "check", tone, "made")
    for side in view.rules.teams:
        # Partners may bid more than 13 between them, which the first trick sets.
        if tricks_needed(after[side]) > left and (played == 1 or tricks_needed(before[side]) <= left + 1):
            caption, seats = f"{_subject(view, side, names, 'are', 'is')} set", view.rules.seats_of(side)
            icon, sound = ("warning", "set_lost") if view.seat in seats else ("flame", "set_won")
            yield Moment(MomentKind.SET, side, seats, caption, icon, _setback(view, side), sound)


def _scores(result: HandResult, view: View, names: Names) -> Iterator[Moment]:
    rules = view.rules
    for seat, bid in result.bids.items():
        if is_nil(bid) and not result.tricks_won[seat]:
            side, caption = rules.team(seat), nil_news(view, seat, names, made=True)
            yield Moment(MomentKind.NIL_MADE, side, (seat,), caption, "star", _success(view, side), "nil_made")
    for side in rules.teams:
        if points := result.teams[side].penalty_points:
            caption, seats = bag_penalty_news(view, side, points, names), rules.seats_of(side)
            yield Moment(MomentKind.BAG_PENALTY, side, seats, caption, "bag", Tone.WARNING, "bag_penalty")
    for side in rules.teams:
        seats = rules.seats_of(side)
        if sum(result.tricks_won[seat] for seat in seats) == TRICKS_IN_A_HAND:
            swept = f"Boston! {_subject(view, side, names, 'take', 'takes')} all 13 tricks"
            caption = boston_news(view, side, names) if rules.boston_wins else swept
            yield Moment(MomentKind.BOSTON, side, seats, caption, "trophy", _success(view, side), "boston")
