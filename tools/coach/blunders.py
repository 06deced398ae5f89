"""Blunders that players report, each spotted by a rule of thumb from the seat's view, with no search."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine import Action, Card, PlaceBid, Play, PlayCard, Suit, View, is_nil
from game.engine.trick import TRICKS_IN_A_HAND, winning_play

# Players report these two by their end. If the contract is still made, there was a trick to spare.
HOARDS, DUCKS = "hoards spades until the contract is lost", "ducks with no trick to spare"


def blunders(view: View, sound: Action) -> Iterator[tuple[str, Action]]:
    """Each kind of blunder open to the seat in place of a sound action, and the action that commits it."""
    if isinstance(sound, PlaceBid) and isinstance(sound.bid, int) and sound.bid >= 4:
        yield "underbids by three", PlaceBid(sound.seat, sound.bid - 3)
    if isinstance(sound, PlayCard) and view.plays and not is_nil(view.bids[sound.seat]):
        for kind, card in _following(view, sound):
            if card != sound.card:
                yield kind, PlayCard(sound.seat, card)


def _following(view: View, sound: PlayCard) -> Iterator[tuple[str, Card]]:
    rules, seat, won = view.rules, sound.seat, view.tricks_won
    team, leader, last = rules.team(seat), winning_play(rules, view.plays).seat, len(view.plays) == 3
    need, their_need = (
        (view.contracts[side] or 0) - sum(won[each] for each in rules.seats_of(side))
        for side in (team, *rules.rivals(team))
    )
    partner = rules.partner(seat)
    left = TRICKS_IN_A_HAND - len(view.tricks)
    cards = sorted(view.legal_cards, key=lambda card: (rules.suit(card) is Suit.SPADES, rules.strength(card)))
    winners = [card for card in cards if winning_play(rules, [*view.plays, Play(seat, card)]).seat is seat]
    losers = [card for card in cards if card not in winners]
    if partner and is_nil(view.bids[partner]) and not won[partner]:
        if leader is partner and sound.card in winners and losers:
            yield "leaves the partner's nil uncovered", losers[0]
    elif sound.card in winners and leader is not partner:
        ruffing = rules.suit(sound.card) is not rules.suit(view.plays[0].card)
        if need > 0 and losers and ruffing:
            yield HOARDS, losers[0]
        elif need > 0 and losers and last:
            yield DUCKS, losers[0]
        elif need > 0 and losers and len(view.plays) == 2:
            yield "plays low in third seat", losers[0]
        elif need <= 0 and losers and last and their_need == left:
            yield "will not take a bag to set them", losers[0]
        top = winners[-1]
        if need > 1 and last and rules.suit(top) is Suit.SPADES and _is_master(view, top) and len(winners) > 1:
            yield "spends the top trump when a small one wins", top
    elif sound.card in losers and winners and last:
        if leader is partner and need > 1 and (rules.suit(winners[-1]) is Suit.SPADES or _is_master(view, cards[-1])):
            yield "trumps or overtakes the partner's trick", winners[-1]
        elif leader is not partner and need <= 0 and their_need <= 0:
            yield "takes a needless bag", winners[0]


def _is_master(view: View, card: Card) -> bool:
    played = {play.card for trick in view.tricks for play in trick.plays}
    suit = view.rules.suit
    return card == next(each for each in view.rules.cards if suit(each) is suit(card) and each not in played)
