"""The rules of Spades as a pure state machine: `apply(state, action) -> (state, events)`."""

from game.engine.actions import Action, CallBlind, Concede, PassCards, PlaceBid, PlayCard, Reveal, parse_action
from game.engine.bidding import BLIND_NIL, NIL, Bid, is_nil
from game.engine.cards import Card, Suit, parse_card, parse_cards
from game.engine.deal import Deal, shuffle
from game.engine.endings import Ending
from game.engine.errors import (
    IllegalAction,
    IllegalPlay,
    InvalidCard,
    InvalidRecord,
    InvalidRules,
    OutOfTurn,
    SpadesError,
)
from game.engine.events import (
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
    SpadesBroken,
    TrickWon,
)
from game.engine.machine import apply
from game.engine.record import HandRecord, Record, replay
from game.engine.record_json import dump_record, load_record
from game.engine.rules import NAMED_GAMES, PRESETS, Rules, first_release_can_read
from game.engine.scoring import HandResult, TeamScore
from game.engine.seats import SEATS, TEAMS, Seat, Side, Team
from game.engine.state import Phase, Start, State, new_game
from game.engine.trick import Play, Trick
from game.engine.view import View, filter_events, view_for

__all__ = [
    "BLIND_NIL",
    "NAMED_GAMES",
    "NIL",
    "PRESETS",
    "SEATS",
    "TEAMS",
    "Action",
    "Bid",
    "BidPlaced",
    "BiddingClosed",
    "BlindCalled",
    "CallBlind",
    "Card",
    "CardPlayed",
    "CardsPassed",
    "Concede",
    "Deal",
    "Ending",
    "Event",
    "GameOver",
    "HandDealt",
    "HandRecord",
    "HandResult",
    "HandScored",
    "HandShown",
    "IllegalAction",
    "IllegalPlay",
    "InvalidCard",
    "InvalidRecord",
    "InvalidRules",
    "Looked",
    "NilBroken",
    "OutOfTurn",
    "PassCards",
    "Phase",
    "PlaceBid",
    "Play",
    "PlayCard",
    "Record",
    "Reveal",
    "Rules",
    "Seat",
    "Side",
    "SpadesBroken",
    "SpadesError",
    "Start",
    "State",
    "Suit",
    "Team",
    "TeamScore",
    "Trick",
    "TrickWon",
    "View",
    "apply",
    "dump_record",
    "filter_events",
    "first_release_can_read",
    "is_nil",
    "load_record",
    "new_game",
    "parse_action",
    "parse_card",
    "parse_cards",
    "replay",
    "shuffle",
    "view_for",
]
