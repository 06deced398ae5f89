"""The state of a game, hidden cards included. Its mappings are never changed in place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.engine.bidding import BLIND_NIL, Bid, Bidder, allowed_bids, bid_refusal, cards_to_pass
from game.engine.blind_call import call_refusal
from game.engine.cards import Card
from game.engine.endings import Ending
from game.engine.rules import Rules
from game.engine.scoring import HandResult, ending_of
from game.engine.seats import SEATS, TEAMS, Seat, Side
from game.engine.trick import Play, Trick, playable


class Phase(StrEnum):
    """The stage that a game is in, which decides the actions that it accepts."""

    DEALING = "dealing"
    BIDDING = "bidding"
    EXCHANGE = "blind_nil_exchange"
    PLAYING = "playing"
    GAME_OVER = "game_over"


# A member of an enum is slow to look up, and every view asks for these.
_BIDDING, _PLAYING = Phase.BIDDING, Phase.PLAYING


class Exchange(NamedTuple):
    """The exchange of cards for one nil of either kind, with the nil bidders whose turn is still to come."""

    blind: Seat  # the nil bidder
    pending: tuple[Seat, ...]
    returning: bool = False
    offered: tuple[Card, ...] = ()  # out of the bidder's hand, and not yet in the partner's


def no_points() -> dict[Side, int]:
    """Zero for each partnership."""
    return dict.fromkeys(TEAMS, 0)


@dataclass(frozen=True, slots=True)
class Start:
    """The scores, bags, dealer and missed contracts with which a game begins. A side left out has none."""

    scores: Mapping[Side, int] = field(default_factory=no_points)
    bags: Mapping[Side, int] = field(default_factory=no_points)
    dealer: Seat = Seat.NORTH
    sets: Mapping[Side, int] = field(default_factory=dict)


@dataclass(frozen=True)
class State:
    """A game at one moment, hidden cards included.

    Between hands, `hand_number`, `dealer`, `bids` and `tricks` are still those of the hand just scored.
    """

    rules: Rules
    scores: Mapping[Side, int]
    bags: Mapping[Side, int]
    dealer: Seat
    hand_number: int = 0
    history: tuple[HandResult, ...] = ()
    phase: Phase = Phase.DEALING
    turn: Seat | None = None
    winner: Side | None = None
    conceded: bool = False
    fingerprint: str | None = None
    hands: Mapping[Seat, tuple[Card, ...]] = field(default_factory=lambda: dict.fromkeys(SEATS, ()))
    face_down: frozenset[Seat] = frozenset()  # seats that have not seen their cards, and may still bid blind
    bids: Mapping[Seat, Bid] = field(default_factory=dict)
    exchange: Exchange | None = None
    passed: Mapping[Seat, tuple[Card, ...]] = field(default_factory=dict)
    tricks: tuple[Trick, ...] = ()
    plays: tuple[Play, ...] = ()
    spades_broken: bool = False
    sets: Mapping[Side, int] = field(default_factory=dict)  # missed contracts; empty unless they can lose the game
    blind_calls: tuple[Side, ...] = ()

    @property
    def pass_count(self) -> int:
        """How many cards go each way in the exchange under way."""
        return cards_to_pass(self.rules, self.bids[self.exchange.blind]) if self.exchange else 0

    @property
    def ending(self) -> Ending | None:
        """What ended the game, once it is over."""
        return ending_of(self.rules, self.history, conceded=self.conceded) if self.winner else None

    def can_call_blind(self, seat: Seat) -> bool:
        """Whether a seat may call the blind bid now, in turn or not."""
        side = self.rules.team(seat)
        return self.phase is Phase.BIDDING and call_refusal(self.rules, side, self.scores, self.face_down) is None

    def bid_refusal(self, seat: Seat, bid: Bid) -> str | None:
        """Why a seat may not make a bid, turn aside, or None if it may."""
        refusal = bid_refusal(self.rules, self._bidder(seat), bid)
        if refusal is None and bid == BLIND_NIL and seat not in self.face_down:
            return "You have seen your cards, so you may not bid blind nil"
        return refusal

    def _bidder(self, seat: Seat) -> Bidder:
        return Bidder.at(self.rules, seat, self.hands[seat], self.bids, self.scores, self.blind_calls)

    def legal_bids(self) -> tuple[Bid, ...]:
        """The bids that the seat on turn may make; none outside the bidding."""
        if self.phase is not _BIDDING or self.turn is None:
            return ()
        bids = allowed_bids(self.rules, self._bidder(self.turn))
        return bids[:-1] if BLIND_NIL in bids and self.turn not in self.face_down else bids

    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that the seat on turn may play; none outside the play."""
        if self.phase is not _PLAYING or self.turn is None:
            return ()
        hand, first = self.hands[self.turn], not self.tricks
        return playable(self.rules, hand, self.plays, first_trick=first, spades_broken=self.spades_broken)[0]


def new_game(rules: Rules | None = None, start: Start | None = None) -> State:
    """A game that waits for its first deal."""
    rules, start = rules or Rules(), start or Start()
    scores, bags, sets = (
        {team: counts.get(team, 0) for team in rules.teams} for counts in (start.scores, start.bags, start.sets)
    )
    return State(rules, scores, bags, start.dealer, sets=sets if rules.sets_to_lose else {})
