"""Claims: proving from one seat's view that it wins every trick left, however the others hold and play their cards."""

from __future__ import annotations

from collections.abc import Sequence

from game.engine import Card, Phase, Play, Rules, Seat, Suit, View
from game.engine.trick import breaks_spades, winning_play


def claim_line(view: View) -> tuple[Card, ...] | None:
    """The order in which the seat on turn can play its cards to win them all, or None if there is no proof."""
    if view.phase is not Phase.PLAYING or not view.my_turn or not view.hand:
        return None
    rules = view.rules
    seen = {*view.hand, *(play.card for plays in _tricks(view) for play in plays)}
    unseen = [card for card in rules.cards if card not in seen]
    if not view.plays:
        return _winning_order(rules, view.hand, unseen, may_draw_trumps=view.play_refusal(view.hand[0]) is None)
    for card in reversed(view.legal_cards):
        if _sure_to_win(view, card, unseen):
            broken = view.spades_broken or breaks_spades(rules, card, first_trick=not view.tricks)
            rest = [held for held in view.hand if held != card]
            line = _winning_order(rules, rest, unseen, may_draw_trumps=broken or rules.lead_spades == "any_time")
            if line is not None:
                return (card, *line)
    return None


def _tricks(view: View) -> list[tuple[Play, ...]]:
    return [*(trick.plays for trick in view.tricks), view.plays]


def _has_shown_out(view: View, seat: Seat, suit: Suit) -> bool:
    suit_of = view.rules.suit
    return any(
        play.seat is seat and suit_of(play.card) is not suit and suit_of(plays[0].card) is suit
        for plays in _tricks(view)
        for play in plays
    )


def _sure_to_win(view: View, card: Card, unseen: Sequence[Card]) -> bool:
    assert view.seat is not None
    rules, mine = view.rules, Play(view.seat, card)
    threats = [
        Play(seat, other)
        for seat in view.seat.clockwise()[1 : 4 - len(view.plays)]
        for suit in Suit
        if not _has_shown_out(view, seat, suit)
        for other in unseen
        if rules.suit(other) is suit
    ]
    return winning_play(rules, [*view.plays, mine, *threats]) == mine


def _winning_order(
    rules: Rules, hand: Sequence[Card], unseen: Sequence[Card], *, may_draw_trumps: bool
) -> tuple[Card, ...] | None:
    """An order that wins every trick: draw trumps, then lead each suit from the top.

    One player may hold all that is out, and keep its best back.
    """
    mine = {suit: [card for card in hand if rules.suit(card) is suit] for suit in Suit}
    out = {suit: [card for card in unseen if rules.suit(card) is suit] for suit in Suit}
    for suit in Suit:
        if any(rules.strength(card) < rules.strength(out[suit][0]) for card in mine[suit][: len(out[suit])]):
            return None
    trumps = mine.pop(Suit.SPADES)
    plain = [card for cards in mine.values() for card in cards]
    if not plain or not out[Suit.SPADES]:
        return (*plain, *trumps)
    return (*trumps, *plain) if may_draw_trumps and len(trumps) >= len(out[Suit.SPADES]) else None
