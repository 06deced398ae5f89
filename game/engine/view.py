"""What a seat, or a spectator, may know. Hidden cards are filtered out here and nowhere else."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, make_dataclass, replace
from typing import cast

from game.engine.bidding import BLIND_NIL, Bid, Bidder, bid_refusal, cards_to_pass, contracts
from game.engine.cards import Card
from game.engine.endings import Ending
from game.engine.events import BidPlaced, CardsPassed, Event, HandShown
from game.engine.rules import Rules
from game.engine.scoring import HandResult, ending_of
from game.engine.seats import SEATS, Seat, Side
from game.engine.state import Exchange, Phase, State
from game.engine.trick import TRICKS_IN_A_HAND, Play, Trick, count_tricks, playable


@dataclass(frozen=True, slots=True)
class View:
    """A game as one seat, or a spectator, may know it."""

    seat: Seat | None  # None for a spectator
    rules: Rules
    phase: Phase
    hand_number: int
    dealer: Seat
    turn: Seat | None
    scores: Mapping[Side, int]
    bags: Mapping[Side, int]
    hand: tuple[Card, ...] | None  # None while face down, and for a spectator
    blind_nil_eligible: bool
    bids: Mapping[Seat, Bid]  # those that this seat may see
    bids_placed: tuple[Seat, ...]
    legal_bids: tuple[Bid, ...]
    exchange: Exchange | None  # `offered` is empty except to the two partners
    passed: tuple[Card, ...]  # what this seat gave its partner in this hand
    received: tuple[Card, ...]  # and what it was given
    tricks: tuple[Trick, ...]
    plays: tuple[Play, ...]  # the trick in progress
    spades_broken: bool
    legal_cards: tuple[Card, ...]
    history: tuple[HandResult, ...] = ()
    winner: Side | None = None
    conceded: bool = False
    fingerprint: str | None = None
    sets: Mapping[Side, int] = field(default_factory=dict)  # missed contracts; empty unless they can lose the game
    # These three are for a game with a blind bid, and are empty in any other.
    blind_calls: tuple[Side, ...] = ()
    looked: tuple[Seat, ...] = ()  # the seats whose cards are face up
    can_call_blind: bool = False

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.turn is self.seat

    @property
    def tricks_won(self) -> dict[Seat, int]:
        """How many tricks each seat has won in this hand."""
        return count_tricks(self.tricks)

    @property
    def contracts(self) -> dict[Side, int | None]:
        """Each team's contract from the bids in view."""
        return contracts(self.rules, self.dealer, self.bids)

    @property
    def pass_count(self) -> int:
        """How many cards go each way in the exchange under way."""
        return cards_to_pass(self.rules, self.bids.get(self.exchange.blind)) if self.exchange else 0

    @property
    def ending(self) -> Ending | None:
        """What ended the game, once it is over."""
        return ending_of(self.rules, self.history, conceded=self.conceded) if self.winner else None

    def hand_size(self, seat: Seat) -> int:
        """How many cards a seat holds now."""
        if not self.hand_number:
            return 0
        passing = self.exchange is not None and self.exchange.returning and self.exchange.blind is seat
        played = len(self.tricks) + any(play.seat is seat for play in self.plays)
        return TRICKS_IN_A_HAND - played - passing * self.pass_count

    def play_refusal(self, card: Card) -> str | None:
        """Why a card in this hand may not be played to the trick, turn aside."""
        allowed, reason = playable(
            self.rules, self.hand or (), self.plays, first_trick=not self.tricks, spades_broken=self.spades_broken
        )
        return None if card in allowed else reason

    def bid_refusal(self, bid: Bid) -> str | None:
        """Why the rules forbid this seat a bid, turn aside."""
        if self.seat is None:
            return "A spectator does not bid"
        bidder = Bidder.at(self.rules, self.seat, self.hand or (), self.bids, self.scores, self.blind_calls)
        return bid_refusal(self.rules, bidder, bid)


# The same slots, not yet frozen. A frozen class makes a call to set each field, and every move needs several views.
_Draft = cast("type[View]", make_dataclass("_Draft", [each.name for each in fields(View)], slots=True))


def view_for(state: State, seat: Seat | None) -> View:
    """What `seat` may know, or a spectator if it is None."""
    rules, face_down = state.rules, seat in state.face_down
    sealed = rules.sealed_bids and len(state.bids) < len(SEATS)
    on_turn = seat is not None and seat is state.turn
    exchange, partner = state.exchange, rules.partner(seat) if seat and state.passed else None
    if exchange and seat not in rules.seats_of(rules.team(exchange.blind)):
        exchange = exchange._replace(offered=())
    legal_cards = state.legal_cards() if on_turn else ()
    # In the order of the fields: naming so many arguments would double the cost.
    view = _Draft(
        seat,
        rules,
        state.phase,
        state.hand_number,
        state.dealer,
        state.turn,
        state.scores,
        state.bags,
        None if seat is None or face_down else state.hands[seat],
        face_down and state.phase is Phase.BIDDING,
        {who: bid for who, bid in state.bids.items() if who is seat} if sealed else state.bids,
        tuple(state.bids),
        state.legal_bids() if on_turn and not legal_cards else (),
        exchange,
        state.passed.get(seat, ()) if seat else (),
        state.passed.get(partner, ()) if partner else (),
        state.tricks,
        state.plays,
        state.spades_broken,
        legal_cards,
        state.history,
        state.winner,
        state.conceded,
        state.fingerprint,
        state.sets,
        (),
        (),
        False,
    )
    view.__class__ = View
    return _with_blind_bid(view, state) if rules.blind_bid and state.hand_number else view


def _with_blind_bid(view: View, state: State) -> View:
    """Adds what a blind bid makes public. Cards that are face down for the call alone offer no blind nil."""
    seat = view.seat
    return replace(
        view,
        blind_calls=state.blind_calls,
        looked=tuple(each for each in SEATS if each not in state.face_down),
        can_call_blind=seat is not None and state.can_call_blind(seat),
        blind_nil_eligible=view.blind_nil_eligible and view.bid_refusal(BLIND_NIL) is None,
    )


def filter_events(rules: Rules, events: Iterable[Event], seat: Seat | None) -> tuple[Event, ...]:
    """The events as `seat` may know them, or a spectator if it is None."""
    return tuple(seen for event in events if (seen := _seen(rules, event, seat)))


def _seen(rules: Rules, event: Event, seat: Seat | None) -> Event | None:
    match event:
        case HandShown() if event.seat is not seat:
            return None
        case BidPlaced() if rules.sealed_bids and event.seat is not seat:
            return BidPlaced(event.seat, None)
        case CardsPassed() if seat not in rules.seats_of(rules.team(event.seat)):
            return CardsPassed(event.seat, event.count, None)
    return event
