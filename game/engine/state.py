"""The state of a game, hidden cards included. Its mappings are never changed in place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.engine.bidding import BLIND_NIL, Bid, Bidder, allowed_bids, bid_refusal
from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.scoring import HandResult
from game.engine.seats import SEATS, TEAMS, Seat, Team
from game.engine.trick import Play, Trick, playable


class Phase(StrEnum):
    """The stage that a game is in, which decides the actions that it accepts."""

    DEALING = "dealing"
    BIDDING = "bidding"
    EXCHANGE = "blind_nil_exchange"
    PLAYING = "playing"
    GAME_OVER = "game_over"


class Exchange(NamedTuple):
    """A blind nil's exchange of cards, with the blind bidders whose turn is still to come."""

    blind: Seat
    pending: tuple[Seat, ...]
    returning: bool = False
    offered: tuple[Card, ...] = ()  # out of the bidder's hand, and not yet in the partner's


def no_points() -> dict[Team, int]:
    """Zero for each partnership."""
    return dict.fromkeys(TEAMS, 0)


@dataclass(frozen=True, slots=True)
class Start:
    """The scores, bags and dealer with which a game begins."""

    scores: Mapping[Team, int] = field(default_factory=no_points)
    bags: Mapping[Team, int] = field(default_factory=no_points)
    dealer: Seat = Seat.NORTH


@dataclass(frozen=True)
class State:
    """A game at one moment, hidden cards included.

    Between hands, `hand_number`, `dealer`, `bids` and `tricks` are still those of the hand just scored.
    """

    rules: Rules
    scores: Mapping[Team, int]
    bags: Mapping[Team, int]
    dealer: Seat
    hand_number: int = 0
    history: tuple[HandResult, ...] = ()
    phase: Phase = Phase.DEALING
    turn: Seat | None = None
    winner: Team | None = None
    conceded: bool = False
    fingerprint: str | None = None
    hands: Mapping[Seat, tuple[Card, ...]] = field(default_factory=lambda: dict.fromkeys(SEATS, ()))
    face_down: frozenset[Seat] = frozenset()  # seats that have not seen their cards, and may bid blind nil
    bids: Mapping[Seat, Bid] = field(default_factory=dict)
    exchange: Exchange | None = None
    passed: Mapping[Seat, tuple[Card, ...]] = field(default_factory=dict)
    tricks: tuple[Trick, ...] = ()
    plays: tuple[Play, ...] = ()
    spades_broken: bool = False

    def bid_refusal(self, seat: Seat, bid: Bid) -> str | None:
        """Why a seat may not make a bid, turn aside, or None if it may."""
        refusal = bid_refusal(self.rules, self._bidder(seat), bid)
        if refusal is None and bid == BLIND_NIL and seat not in self.face_down:
            return "You have seen your cards, so you may not bid blind nil"
        return refusal

    def _bidder(self, seat: Seat) -> Bidder:
        return Bidder.at(self.rules, seat, self.hands[seat], self.bids, self.scores)

    def legal_bids(self) -> tuple[Bid, ...]:
        """The bids that the seat on turn may make; none outside the bidding."""
        if self.phase is not Phase.BIDDING or self.turn is None:
            return ()
        bids = allowed_bids(self.rules, self._bidder(self.turn))
        return bids[:-1] if BLIND_NIL in bids and self.turn not in self.face_down else bids

    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that the seat on turn may play; none outside the play."""
        if self.phase is not Phase.PLAYING or self.turn is None:
            return ()
        hand, first = self.hands[self.turn], not self.tricks
        return playable(self.rules, hand, self.plays, first_trick=first, spades_broken=self.spades_broken)[0]


def new_game(rules: Rules | None = None, start: Start | None = None) -> State:
    """A game that waits for its first deal."""
    rules, start = rules or Rules(), start or Start()
    scores, bags = ({team: counts.get(team, 0) for team in rules.teams} for counts in (start.scores, start.bags))
    return State(rules, scores, bags, start.dealer)
