"""The rules as one frozen value, with the presets and the named games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from typing import Any, NamedTuple

from game.engine.cards import Card, Suit
from game.engine.decks import DECKS
from game.engine.errors import InvalidRules, quoted
from game.engine.seats import TEAMS, Seat, Team

LONGEST_GAME = 200
MOST_POINTS = 100_000
_TEAM_OF = {seat: team for team in TEAMS for seat in team.seats}
_RIVALS = {team: (team.other,) for team in TEAMS}


class Span(NamedTuple):
    """The whole numbers that an option takes, and whether null turns it off."""

    low: int
    high: int
    nullable: bool = False


OPTIONS: dict[str, Span | tuple[str, ...] | type[bool]] = {
    "target": Span(1, MOST_POINTS),
    "lose_at": Span(-MOST_POINTS, -1, nullable=True),
    "hand_limit": Span(1, LONGEST_GAME, nullable=True),
    "bidding": ("sum", "team_total"),
    "sealed_bids": bool,
    "first_trick_spades": ("breaks", "does_not_break", "forbidden"),
    "nil_points": Span(0, MOST_POINTS, nullable=True),
    "blind_nil_points": Span(0, MOST_POINTS),
    "blind_nil_behind": Span(0, MOST_POINTS, nullable=True),
    "blind_nil_pass": Span(0, 4),
    "blind_nils_per_team": Span(1, 2),
    "nil_tricks_count": bool,
    "bag_limit": Span(1, 1000, nullable=True),
    "bag_penalty": Span(0, MOST_POINTS),
    "deck": tuple(DECKS),
    "bid_style": ("free", "mirror", "whiz", "suicide"),
    "min_team_bid": Span(0, 13),
    "lead_spades": ("when_broken", "any_time"),
    "ten_for_200": bool,
}
OPTION_WORDS = {"true": True, "false": False, "null": None, "none": None}


@dataclass(frozen=True, slots=True)
class Rules:
    """Every option of a game. The defaults are the `classic` preset; an invalid value cannot be made."""

    preset: str = "classic"
    target: int = 250
    lose_at: int | None = -250
    hand_limit: int | None = None
    bidding: str = "sum"
    sealed_bids: bool = False
    first_trick_spades: str = "breaks"
    nil_points: int | None = 50
    blind_nil_points: int = 100
    blind_nil_behind: int | None = 100
    blind_nil_pass: int = 2
    blind_nils_per_team: int = 2
    nil_tricks_count: bool = True
    bag_limit: int | None = 10
    bag_penalty: int = 100
    deck: str = "standard"
    bid_style: str = "free"
    min_team_bid: int = 0
    lead_spades: str = "when_broken"
    ten_for_200: bool = False

    def __post_init__(self) -> None:
        for key in OPTIONS:
            _check_value(key, getattr(self, key))
        for one, other in self._clashes():
            raise InvalidRules(f"{self._setting(one)} cannot be combined with {self._setting(other)}")

    def _clashes(self) -> Iterator[tuple[str, str]]:
        either = {"bidding": self.bidding == "team_total", "min_team_bid": self.min_team_bid > 0}
        if self.sealed_bids:
            # Each of these makes a player's legal bids depend on a bid that is hidden from them.
            hidden = {"bid_style": self.bid_style == "suicide", "blind_nils_per_team": self.blind_nils_per_team == 1}
            yield from (("sealed_bids", key) for key, clash in (either | hidden).items() if clash)
        if self.bid_style != "free":
            no_nil = {"nil_points": self.nil_points is None}
            yield from (("bid_style", key) for key, clash in (either | no_nil).items() if clash)

    def _setting(self, key: str) -> str:
        value = getattr(self, key)
        return f"{key}={'null' if value is None else str(value).lower()}"

    @staticmethod
    def from_options(options: Mapping[str, object], preset: str = "classic") -> Rules:
        """Rules from a record's or a request's options, over the preset that they name, or else `preset`."""
        name = options.get("preset", preset)
        if not isinstance(name, str) or name not in PRESETS:
            raise InvalidRules(f"unknown preset {quoted(name)}: choose from {', '.join(PRESETS)}")
        return PRESETS[name].with_options({key: value for key, value in options.items() if key != "preset"})

    def with_options(self, options: Mapping[str, Any]) -> Rules:
        for key in options:
            if key not in OPTIONS:
                near = get_close_matches(str(key)[:40].lower(), OPTIONS, n=1)
                raise InvalidRules(f"unknown rule {quoted(key)}" + (f" (did you mean {near[0]}?)" if near else ""))
        return replace(self, **options)

    def options(self) -> dict[str, Any]:
        """The preset's name and every option, as JSON values."""
        return {option.name: getattr(self, option.name) for option in fields(self)}

    @property
    def cards(self) -> tuple[Card, ...]:
        """The deck: spades, hearts, clubs, diamonds, each from the top down."""
        return DECKS[self.deck].cards

    @property
    def trumps_above_ace(self) -> tuple[Card, ...]:
        return DECKS[self.deck].above_ace

    @property
    def suits(self) -> Mapping[Card, Suit]:
        """`suit` for every card, for loops over a hand."""
        return DECKS[self.deck].suits

    def suit(self, card: Card) -> Suit:
        """The suit that a card belongs to in play."""
        return DECKS[self.deck].suits[card]

    def strength(self, card: Card) -> int:
        """A card's place within its suit: higher wins."""
        return DECKS[self.deck].strengths[card]

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=DECKS[self.deck].places.__getitem__))

    @property
    def teams(self) -> tuple[Team, ...]:
        """The sides that score, in order."""
        return TEAMS

    def team(self, seat: Seat) -> Team:
        """The side that a seat plays for."""
        return _TEAM_OF[seat]

    def seats_of(self, team: Team) -> tuple[Seat, ...]:
        """The seats that play for a side, clockwise from north."""
        return team.seats

    def partner(self, seat: Seat) -> Seat | None:
        """The other seat of this seat's side, or None if it plays alone."""
        return seat.partner

    def rivals(self, team: Team) -> tuple[Team, ...]:
        """Every side but this one, in order."""
        return _RIVALS[team]


def _check_value(key: str, value: object) -> None:
    kind = OPTIONS[key]
    if isinstance(kind, Span):
        valid = (value is None and kind.nullable) or (type(value) is int and kind.low <= value <= kind.high)
        wanted = f"a whole number from {kind.low} to {kind.high}" + (", or null" if kind.nullable else "")
    elif isinstance(kind, tuple):
        valid, wanted = value in kind, f"one of {', '.join(map(str, kind))}"
    else:
        valid, wanted = isinstance(value, bool), "true or false"
    if not valid:
        raise InvalidRules(f"{key} must be {wanted}, not {'null' if value is None else quoted(value)}")


def parse_option(text: str) -> tuple[str, object]:
    """Read a typed `KEY=VALUE`."""
    key, equals, value = (part.strip().lower() for part in text.partition("="))
    if not equals:
        raise InvalidRules(f"write a rule as KEY=VALUE, not {quoted(text)}")
    key = key.replace("-", "_")
    try:
        return key, int(value)
    except ValueError:
        return key, OPTION_WORDS.get(value, value)


PRESETS = {
    "classic": Rules(),
    "online": Rules("online", sealed_bids=True, first_trick_spades="does_not_break"),
    "partnership": Rules("partnership", bidding="team_total", first_trick_spades="forbidden", blind_nils_per_team=1),
}

NAMED_GAMES = {
    "Classic": Rules(),
    "Long game": Rules(target=500, lose_at=-200, nil_points=100, blind_nil_points=200, nil_tricks_count=False),
    "Jokers": Rules(deck="jokers"),
    "Joker-Joker-Deuce-Deuce": Rules(
        deck="jokers_deuces", target=500, min_team_bid=4, ten_for_200=True, nil_points=None
    ),
    "Mirror": Rules(bid_style="mirror"),
    "Whiz": Rules(bid_style="whiz"),
    "Suicide": Rules(bid_style="suicide"),
}


# What people may type where a preset goes.
GAMES = {name.lower().replace(" ", "-"): rules for name, rules in NAMED_GAMES.items()} | PRESETS


def _game_key(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


def is_game(name: str) -> bool:
    return _game_key(name) in GAMES


def find_game(name: object) -> Rules:
    """The rules of a preset or a named game, typed in any letter case and with spaces, hyphens or underscores."""
    if not isinstance(name, str) or not is_game(name):
        raise InvalidRules(f"unknown preset {quoted(name)}: choose from {', '.join(GAMES)}")
    return GAMES[_game_key(name)]
