"""The shapes of replies, for the OpenAPI page. Tests hold every real reply to them."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel

from game.engine import Phase, Seat, Team
from game.server.bodies import BidValue, Card, Level, PortraitNumber
from game.server.room import JoinPolicy, Visibility

ByTeam = dict[Team, int]
Rules = dict[str, int | bool | str | None]


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _sometimes(when: str) -> Any:
    return Field(default_factory=list, description=f"Present only {when}")


class Failure(Reply):
    error: str


class Message(Reply):
    message: str


class Health(Reply):
    status: Literal["ok"]
    version: str


class Person(Reply):
    playerId: str
    username: str


class Session(Person):
    sessionId: str


class Sitter(Person):
    isBot: bool
    portrait: PortraitNumber


class Who(Sitter):
    level: Level | None
    away: bool = Field(description="Their last socket has closed")
    standIn: bool = Field(description="A bot plays for them until they return")


class OwnTable(Reply):
    tableId: str | None


class TableId(Reply):
    tableId: str


class Seated(TableId):
    seat: Seat


class Stood(TableId):
    previousSeat: Seat


class NewHost(TableId):
    hostPlayerId: str
    newHostSeat: Seat


class Terms(TableId):
    name: str | None
    visibility: Visibility
    joinPolicy: JoinPolicy
    spectating: bool


class Created(Terms):
    code: str


class Row(Terms):
    hostPlayerId: str
    hostUsername: str
    seats: dict[Seat, Sitter | None]
    seatsAvailable: int
    observerCount: int
    ruleset: str
    canJoin: bool


class Listing(Reply):
    tables: list[Row]


class Play(Reply):
    seat: Seat
    card: Card


class Trick(Reply):
    winner: Seat
    plays: list[Play]


class Exchange(Reply):
    currentBlindNilSeat: Seat
    step: Literal["blind_to_partner", "partner_to_blind"]
    pending: list[Seat]
    cardsFromBlind: list[Card] | None = _sometimes("for the two partners")


class HandResult(Reply):
    handNumber: int
    dealerSeat: Seat
    lastTrick: Trick
    bids: dict[Seat, BidValue]
    tricksWon: dict[Seat, int]
    teamBids: dict[Team, int | None]
    scoreDelta: ByTeam
    newBags: ByTeam
    bagPenalty: ByTeam
    scoresBefore: ByTeam
    bagsBefore: ByTeam
    scoresAfter: ByTeam
    bagsAfter: ByTeam
    countedTricks: ByTeam
    contractPoints: ByTeam
    nilPoints: dict[Team, list[int]]
    penaltyPoints: ByTeam


class TableView(Terms):
    seq: int
    code: str | None
    standIn: bool
    isHost: bool
    hostSeat: Seat | None
    observers: list[Person]
    seat: Seat | None
    rules: Rules


class WaitingView(TableView):
    status: Literal["waiting"]
    seats: dict[Seat, Who | None]


class GameView(TableView):
    gameId: str
    players: dict[Seat, str]
    phase: Phase
    handNumber: int
    dealerSeat: Seat
    fingerprint: str | None
    scores: ByTeam
    bags: ByTeam
    biddingOrder: list[Seat]
    currentBidderSeat: Seat | None
    bids: dict[Seat, BidValue | None]
    bidsPlaced: list[Seat]
    teamBids: dict[Team, int | None]
    blindNilExchange: Exchange | None
    tricksWon: dict[Seat, int]
    completedTricks: list[Trick]
    currentTrick: list[Play]
    currentPlayerSeat: Seat | None
    leadSeat: Seat | None
    spadesbroken: bool
    isFirstTrick: bool
    gameOver: bool
    winner: Team | None
    conceded: bool
    handHistory: list[HandResult]


class SpectatorView(GameView):
    status: Literal["spectating"]
    seats: dict[Seat, Who]


class PlayerView(GameView):
    playerNames: dict[Seat, Who]
    blindNilEligible: bool
    passedCards: list[Card]
    receivedCards: list[Card]
    myHand: list[Card] = _sometimes("once the cards are face up")
    validBids: list[BidValue] = _sometimes("on your turn to bid")
    validCards: list[Card] = _sometimes("on your turn to play")


class AnyView(RootModel[WaitingView | PlayerView | SpectatorView]):
    pass


class RecordedHand(Reply):
    deal: dict[Seat, str]
    salt: str
    fingerprint: str
    actions: list[str]


class GameRecord(Reply):
    version: int
    gameId: str | None
    players: dict[Seat, str]
    rules: Rules
    start: dict[str, Any]
    hands: list[RecordedHand]
