"""The response models. Tests hold every real reply to them."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel

from game.engine import Phase, Seat, Side
from game.server.api.bodies import BidValue, Card, Level, PortraitNumber
from game.server.games.room import JoinPolicy, Visibility

BySide = dict[Side, int]  # `ns` and `ew`, or in solo the four seats
Rules = dict[str, int | bool | str | None]


class Reply(BaseModel):
    """A reply, or part of one. It has no fields but those declared."""

    model_config = ConfigDict(extra="forbid")


def _sometimes(when: str) -> Any:
    return Field(default_factory=list, description=f"Present only {when}")


class Failure(Reply):
    """Why a request was refused."""

    error: str


class Message(Reply):
    """A sentence that confirms a request."""

    message: str


class Health(Reply):
    """A working server's version."""

    status: Literal["ok"]
    version: str


class Person(Reply):
    """A player's id and name."""

    playerId: str
    username: str


class Session(Person):
    """A new session, and whose it is."""

    sessionId: str


class Sitter(Person):
    """The person or bot in a seat, as the lobby shows them."""

    isBot: bool
    portrait: PortraitNumber


class Who(Sitter):
    """The person or bot in a seat, as the table shows them."""

    level: Level | None
    away: bool = Field(description="Their last socket has closed")
    standIn: bool = Field(description="A bot plays for them until they return")
    missedTurns: int = Field(description="Moves in a row that the turn clock has made for them")


class OwnTable(Reply):
    """The caller's unfinished table, if any."""

    tableId: str | None


class TableId(Reply):
    """A table's id."""

    tableId: str


class Seated(TableId):
    """The seat that was taken or freed."""

    seat: Seat


class Placed(TableId):
    """The seat that was assigned or claimed, if any."""

    seat: Seat | None


class Stood(TableId):
    """The seat that was given up."""

    previousSeat: Seat


class NewHost(TableId):
    """The table's new host."""

    hostPlayerId: str
    newHostSeat: Seat | None


class Terms(TableId):
    """A table's name, and who may find, join and watch it."""

    name: str | None
    visibility: Visibility
    joinPolicy: JoinPolicy
    spectating: bool


class Created(Terms):
    """A new table, with its code."""

    code: str


class Row(Terms):
    """A table in the lobby's list."""

    hostPlayerId: str
    hostUsername: str
    seats: dict[Seat, Sitter | None]
    seatsAvailable: int
    observerCount: int
    ruleset: str
    canJoin: bool


class Listing(Reply):
    """The lobby's list of tables."""

    tables: list[Row]


class Play(Reply):
    """A card in a trick, and who played it."""

    seat: Seat
    card: Card


class Trick(Reply):
    """A finished trick."""

    winner: Seat
    plays: list[Play]


class Exchange(Reply):
    """The passing of cards after a blind nil, or with `nil_pass` after any nil."""

    currentBlindNilSeat: Seat
    step: Literal["blind_to_partner", "partner_to_blind"]
    pending: list[Seat]
    cardsFromBlind: list[Card] | None = _sometimes("for the two partners")


class HandResult(Reply):
    """The JSON of a finished hand and its score, in a view's `handHistory`."""

    handNumber: int
    dealerSeat: Seat
    lastTrick: Trick
    bids: dict[Seat, BidValue]
    tricksWon: dict[Seat, int]
    teamBids: dict[Side, int | None]
    scoreDelta: BySide
    newBags: BySide
    bagPenalty: BySide
    scoresBefore: BySide
    bagsBefore: BySide
    scoresAfter: BySide
    bagsAfter: BySide
    countedTricks: BySide
    contractPoints: BySide
    nilPoints: dict[Side, list[int]]
    penaltyPoints: BySide
    blindCall: list[Side] = _sometimes("if a team called blind")
    bagValue: BySide = _sometimes("where a bag does not score 1")
    setsAfter: BySide = _sometimes("with `sets_to_lose`")


class TableView(Terms):
    """What every view of a table has."""

    seq: int
    code: str | None
    standIn: bool
    isHost: bool
    hostSeat: Seat | None
    observers: list[Person]
    seat: Seat | None
    rules: Rules
    publicUrl: str = _sometimes("on a server started with --public-url")
    hostPlayerId: str
    hostUsername: str
    maySit: bool = Field(description="The join policy lets you take a seat")
    startsWhenFull: bool = Field(description="False once the table has been reopened: then only `start` deals")
    claims: dict[Seat, Person] = Field(description="The observers who get a bot's seat at the next deal")
    claimedSeat: Seat | None
    claimableSeats: list[Seat]
    stoodInFor: bool = Field(description="A bot plays for you until you `resume`")
    mayPlayForAnyone: bool
    waitingFor: Seat | None = Field(description="The person whose move the game waits for")
    turnSeconds: int | None
    turnSecondsLeft: float | None


class WaitingView(TableView):
    """A table before its game starts."""

    status: Literal["waiting"]
    seats: dict[Seat, Who | None]


class GameView(TableView):
    """What every view of a game has."""

    gameId: str
    players: dict[Seat, str]
    phase: Phase
    handNumber: int
    dealerSeat: Seat
    fingerprint: str | None
    scores: BySide
    bags: BySide
    biddingOrder: list[Seat]
    currentBidderSeat: Seat | None
    bids: dict[Seat, BidValue | None]
    bidsPlaced: list[Seat]
    teamBids: dict[Side, int | None]
    blindNilExchange: Exchange | None
    tricksWon: dict[Seat, int]
    completedTricks: list[Trick]
    currentTrick: list[Play]
    currentPlayerSeat: Seat | None
    leadSeat: Seat | None
    spadesbroken: bool
    isFirstTrick: bool
    gameOver: bool
    winner: Side | None
    conceded: bool
    handHistory: list[HandResult]
    sets: BySide = _sometimes("with `sets_to_lose`: the contracts that each team has missed")
    looked: list[Seat] = _sometimes("with `blind_bid`: the seats whose cards are face up")
    blindCall: list[Side] = _sometimes("with `blind_bid`: the teams that have called it in this hand")
    canCallBlind: bool = _sometimes("with `blind_bid`")


class SpectatorView(GameView):
    """A game as an observer sees it."""

    status: Literal["spectating"]
    seats: dict[Seat, Who]


class PlayerView(GameView):
    """A game as a seated player sees it."""

    playerNames: dict[Seat, Who]
    blindNilEligible: bool
    passedCards: list[Card]
    receivedCards: list[Card]
    myHand: list[Card] = _sometimes("once the cards are face up")
    validBids: list[BidValue] = _sometimes("on your turn to bid")
    validCards: list[Card] = _sometimes("on your turn to play")


class AnyView(RootModel[WaitingView | PlayerView | SpectatorView]):
    """Whichever view fits the table and the caller."""


class RecordedHand(Reply):
    """One hand of a game record."""

    deal: dict[Seat, str]
    salt: str
    fingerprint: str
    actions: list[str]


class GameRecord(Reply):
    """A game's rules, deals and actions."""

    version: int
    gameId: str | None
    players: dict[Seat, str]
    rules: Rules
    start: dict[str, Any]
    hands: list[RecordedHand]
