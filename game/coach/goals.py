"""What a proved puzzle asks the player to make sure of."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine import Seat
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.names import Names
from game.text.numbers import counted


class Aim(StrEnum):
    """The kind of a goal."""

    CONTRACT = auto()
    SET = auto()
    BAGS = auto()
    NIL = auto()
    COVER = auto()
    BREAK = auto()
    SURE_SPADES = auto()  # for a bid, where only the tricks won by the player's spades count


class Goal(NamedTuple):
    """A number of the remaining tricks that some seats must take, or must not exceed."""

    aim: Aim
    tricks: int
    bidder: Seat | None = None  # of the nil that is to be broken

    def seats(self, player: Seat) -> tuple[Seat, ...]:
        """The seats whose tricks count."""
        if self.bidder:
            return (self.bidder,)
        if self.aim is Aim.COVER:
            return (player.partner,)
        return (player,) if self.aim in (Aim.NIL, Aim.SURE_SPADES) else (player, player.partner)

    @property
    def wanted(self) -> range:
        """The counts of those tricks that reach the goal."""
        if self.aim in (Aim.BAGS, Aim.NIL, Aim.COVER):
            return range(self.tricks + 1)
        return range(self.tricks, TRICKS_IN_A_HAND + 1)

    def task(self, player: Seat, names: Names) -> str:
        """The goal as it is put to the player."""
        tricks, partner = counted(self.tricks, "more trick"), names[player.partner]
        match self.aim:
            case Aim.CONTRACT:
                return f"We need {tricks}. Make sure of our contract."
            case Aim.SET:
                return f"If we take {tricks}, they are set. Make sure of it."
            case Aim.BAGS:
                most = f"at most {tricks}" if self.tricks else "no more tricks"
                return f"Our contract is made, and {partner} is ducking. Make sure that we take {most}."
            case Aim.NIL:
                return "You bid nil. Make sure that you take no trick."
            case Aim.COVER:
                return f"{partner} bid nil, and ducks when possible. Make sure that the nil is safe to the end."
            case Aim.BREAK:
                bidder = names[self.seats(player)[0]]
                return f"{bidder} bid nil. Make sure that {bidder} takes a trick."
            case Aim.SURE_SPADES:
                return "Only your spades can be counted on. Bid the tricks that they are sure to take."

    def outcome(self, player: Seat, names: Names, *, reached: bool) -> str:
        """How the hand ends after a proved card, or after one that fails as the cards lie."""
        nil = f"{names[self.seats(player)[0]]}’s nil"
        sure, failed = {
            Aim.SET: ("they are set", "they make their contract"),
            Aim.BAGS: ("we take no needless bag", "we take a needless bag"),
            Aim.NIL: ("your nil is made", "your nil is broken"),
            Aim.COVER: (f"{nil} is made", f"{nil} is broken"),
            Aim.BREAK: (f"{nil} is broken", f"{nil} is made"),
        }.get(self.aim, ("we make our contract", "we are set"))
        return f"However the cards lie, {sure}." if reached else f"As the cards lie, {failed}."
