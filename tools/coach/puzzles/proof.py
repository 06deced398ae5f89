"""Exact search for whether a move makes sure of a goal, under the classic rules.

With the cards hidden, the search keeps the set of cards that each seat may hold, and lets a seat play any card that
some layout allows. So one search covers every layout that the player cannot rule out, and the player's later choices
rest only on cards already seen. With the cards open, each set is the seat's real hand.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.bots.standard.memory import CardMemory
from game.bots.standard.play import choose_card
from game.coach.goals import Aim, Goal
from game.engine import SEATS, Card, Play, PlayCard, Rules, Seat, State, Suit, View, apply, view_for
from game.engine.decks import DECKS
from game.engine.trick import TRICKS_IN_A_HAND, winning_play

_RULES = Rules()
_OF_SUIT = {suit: frozenset(cards) for suit, cards in DECKS[_RULES.deck].of_suit.items()}
_SPADES = _OF_SUIT[Suit.SPADES]
_GROUPS = [group for size in (2, 3) for group in combinations(range(len(SEATS)), size)]


class TooLarge(Exception):
    """The search needs more positions than it was allowed."""


class _Position(NamedTuple):
    may_hold: tuple[frozenset[Card], ...]  # in the order of `SEATS`
    turn: Seat
    plays: tuple[Play, ...]
    tricks_left: int
    spades_broken: bool
    counted: int  # tricks so far that the goal counts


def is_sure(view: View, goal: Goal, card: Card, most_positions: int) -> bool:
    """Whether a card reaches the goal in every layout, whatever the other three play.

    The one thing assumed is that a partner who should take no trick plays under the winning card when able to.
    """
    assert view.seat is not None and view.hand is not None
    gone = {play.card for trick in view.tricks for play in trick.plays} | {play.card for play in view.plays}
    unseen, voids = frozenset(_RULES.cards).difference(gone, view.hand), CardMemory(view, view.seat).voids
    may_hold = tuple(
        frozenset(view.hand) if seat is view.seat else unseen.difference(*(_OF_SUIT[s] for w, s in voids if w is seat))
        for seat in SEATS
    )
    ducks = view.seat.partner if goal.aim in (Aim.COVER, Aim.BAGS) else None
    return _Search(view.seat, goal, (view.seat,), ducks, most_positions).after(_start(view, may_hold), card)


def can_succeed(state: State, goal: Goal, card: Card, most_positions: int) -> bool:
    """Whether a card reaches the goal against best play as the cards really lie, with both partners seeing them all."""
    assert state.turn is not None
    search = _Search(state.turn, goal, (state.turn, state.turn.partner), None, most_positions)
    return search.after(_open(state), card)


def best_line(state: State, goal: Goal, card: Card) -> list[Card]:
    """The rest of the hand after a card, with all cards open. Each seat plays as `standard` unless that loses."""
    assert state.turn is not None
    search = _Search(state.turn, goal, (state.turn, state.turn.partner), None, sys.maxsize)
    position, line, result = _open(state), list[Card](), search.after(_open(state), card)
    while True:
        line.append(card)
        position, (state, _) = search.legal(position, card), apply(state, PlayCard(position.turn, card))
        if state.turn is None:
            return line
        usual = choose_card(view_for(state, state.turn))
        card = next(each for each in (usual, *state.legal_cards()) if search.after(position, each) == result)


def spades_can_take(state: State, tricks: int, most_positions: int) -> bool:
    """Whether the bidder can force so many tricks with spades as the cards really lie, whatever the others play."""
    assert state.turn is not None
    search = _Search(state.turn, Goal(Aim.SURE_SPADES, tricks), (state.turn,), None, most_positions)
    return search.wins(_open(state)._replace(turn=state.dealer.left))


def _open(state: State) -> _Position:
    return _start(view_for(state, state.turn), tuple(frozenset(state.hands[seat]) for seat in SEATS))


def _start(view: View, may_hold: tuple[frozenset[Card], ...]) -> _Position:
    assert view.turn is not None and view.rules == _RULES
    return _Position(may_hold, view.turn, view.plays, TRICKS_IN_A_HAND - len(view.tricks), view.spades_broken, 0)


class _Search:
    """Decides whether the `friends` can force a goal from a position."""

    def __init__(self, seat: Seat, goal: Goal, friends: tuple[Seat, ...], ducks: Seat | None, most: int) -> None:
        self._seat, self._goal, self._friends, self._ducks, self._left = seat, goal, friends, ducks, most
        self._counted_seats = goal.seats(seat)
        self._known: dict[_Position, bool] = {}

    def legal(self, position: _Position, card: Card) -> _Position:
        """The position after a card that is known to be legal."""
        after = self._play(position, card)
        assert after is not None
        return after

    def after(self, position: _Position, card: Card) -> bool:
        return self.wins(self.legal(position, card))

    def wins(self, position: _Position) -> bool:
        if not position.plays and (settled := self._settled(position)) is not None:
            return settled
        if position not in self._known:
            self._left -= 1
            if self._left < 0:
                raise TooLarge
            results = map(self.wins, self._moves(position))
            self._known[position] = any(results) if position.turn in self._friends else all(results)
        return self._known[position]

    def _settled(self, position: _Position) -> bool | None:
        """The result, if no play from here can change it."""
        fewest, most = position.counted, position.counted + position.tricks_left
        if self._seat in self._counted_seats:
            own = position.may_hold[SEATS.index(self._seat)] & _SPADES
            fewest += _sure_trumps(own, (_SPADES & frozenset().union(*position.may_hold)) - own)
            if self._goal.aim is Aim.SURE_SPADES:
                most = position.counted + len(own)
        wanted = self._goal.wanted
        if most < wanted.start or fewest >= wanted.stop:
            return False
        return True if fewest in wanted and most in wanted else None

    def _moves(self, position: _Position) -> Iterator[_Position]:
        """The position after each card that can be played, less any that is just like the card below it."""
        may_hold, seat, plays, *_ = position
        own, last = may_hold[SEATS.index(seat)], None
        for card in sorted(frozenset(play.card for play in plays).union(*may_hold), key=_trumps_first):
            holders = [card in cards for cards in may_hold]
            alike, last = (card.suit, holders) == last, (card.suit, holders)
            # Neighbours differ if another seat may hold the second, and the trick could turn on which is the higher.
            if card not in own or (alike and (sum(holders) == 1 or not _takes_the_lead(plays, seat, card))):
                continue
            if after := self._play(position, card):
                yield after

    def _play(self, position: _Position, card: Card) -> _Position | None:
        """The position after a card, or None if no layout lets the seat on turn play it."""
        may_hold, seat, plays, tricks_left, broken, counted = position
        lacks = self._shown_to_lack(position, card)
        may_hold = tuple(
            (cards - lacks if each is seat else cards) - {card} for each, cards in zip(SEATS, may_hold, strict=True)
        )
        plays, broken = (*plays, Play(seat, card)), broken or card in _SPADES
        played = [play.seat for play in plays]
        if not _can_be_dealt(may_hold, [tricks_left - (each in played) for each in SEATS]):
            return None
        if len(plays) < len(SEATS):
            return _Position(may_hold, seat.left, plays, tricks_left, broken, counted)
        winner, best = winning_play(_RULES, plays)
        counted += winner in self._counted_seats and (self._goal.aim is not Aim.SURE_SPADES or best in _SPADES)
        return _Position(may_hold, winner, (), tricks_left - 1, broken, counted)

    def _shown_to_lack(self, position: _Position, card: Card) -> frozenset[Card]:
        """The cards that the seat on turn cannot hold if it plays this one."""
        seat, plays = position.turn, position.plays
        own = position.may_hold[SEATS.index(seat)]
        if not plays:
            return own - _SPADES if card in _SPADES and not position.spades_broken else frozenset()
        led = _OF_SUIT[plays[0].card.suit]
        lacks, legal = (frozenset(), own & led) if card in led else (led, own - led)
        if seat is self._ducks and _takes_the_lead(plays, seat, card):
            return lacks.union(other for other in legal if not _takes_the_lead(plays, seat, other))
        return lacks


def _takes_the_lead(plays: tuple[Play, ...], seat: Seat, card: Card) -> bool:
    return winning_play(_RULES, (*plays, Play(seat, card))).seat is seat


def _trumps_first(card: Card) -> tuple[str, int]:
    return "" if card in _SPADES else card.suit, card.rank


def _can_be_dealt(may_hold: tuple[frozenset[Card], ...], sizes: list[int]) -> bool:
    """Whether some layout fills every hand from the cards that it may hold, by Hall's marriage theorem."""
    if any(len(cards) < size for cards, size in zip(may_hold, sizes, strict=True)):
        return False
    if sum(map(len, may_hold)) == sum(sizes):
        return len(frozenset().union(*may_hold)) == sum(sizes)
    return len(frozenset().union(*may_hold)) == sum(sizes) and all(
        len(frozenset().union(*(may_hold[n] for n in group))) >= sum(sizes[n] for n in group) for group in _GROUPS
    )


def _sure_trumps(own: frozenset[Card], others: frozenset[Card]) -> int:
    """The tricks that some trumps take however they are played, since each higher trump can beat only one of them."""
    ranked = enumerate(sorted(own, reverse=True), 1)
    return max([0, *(count - sum(other.rank > card.rank for other in others) for count, card in ranked)])
