"""The rules as one frozen value, with the presets and the named games. `options` declares each option."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any, NamedTuple

from game.engine.cards import Card, Suit, parse_card
from game.engine.decks import DECKS
from game.engine.errors import InvalidRules, quoted
from game.engine.options import DECLARATIONS, RELEASED_DECKS, RELEASED_KEYS, STYLE_NOTES, OptionValues, clashes
from game.engine.options import LONGEST_GAME as LONGEST_GAME
from game.engine.options import MOST_POINTS as MOST_POINTS
from game.engine.options import Span as Span
from game.engine.seats import Seat, Side
from game.engine.sides import DIVISIONS

# The values that each option accepts.
OPTIONS: dict[str, Span | tuple[str, ...] | type[bool]] = {
    key: tuple(option.values) if isinstance(option.values, Mapping) else option.values
    for key, option in DECLARATIONS.items()
}
OPTION_WORDS = {"true": True, "false": False, "null": None, "none": None}


@dataclass(frozen=True, slots=True)
class Rules(OptionValues):
    """A game's options, checked, and what they make of the cards and the sides. Invalid rules cannot be made."""

    def __post_init__(self) -> None:
        for key in OPTIONS:
            _check_value(key, getattr(self, key))
        for key, clash in clashes(self):
            raise InvalidRules(f"{self._setting(key)} cannot be combined with {self._setting(clash.key)}")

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
        """These rules with some options changed. Raises `InvalidRules`."""
        for key in options:
            if key not in OPTIONS:
                near = get_close_matches(str(key)[:40].lower(), OPTIONS, n=1)
                raise InvalidRules(f"unknown rule {quoted(key)}" + (f" (did you mean {near[0]}?)" if near else ""))
        return replace(self, **options)

    def options(self) -> dict[str, Any]:
        """The preset and the options as JSON, less each newer than the first release that has its default."""
        return {"preset": self.preset} | {
            key: getattr(self, key)
            for key, option in DECLARATIONS.items()
            if key in RELEASED_KEYS or getattr(self, key) != option.default
        }

    @property
    def cards(self) -> tuple[Card, ...]:
        """The deck: spades, hearts, clubs, diamonds, each from the top down."""
        return DECKS[self.deck].cards

    @property
    def trumps_above_ace(self) -> tuple[Card, ...]:
        """The jokers and deuces that outrank the ace of spades, highest first."""
        return DECKS[self.deck].above_ace

    @property
    def suits(self) -> Mapping[Card, Suit]:
        """Every card's suit in play, for loops over a hand."""
        return DECKS[self.deck].suits

    def suit(self, card: Card) -> Suit:
        """The suit that a card belongs to in play."""
        return DECKS[self.deck].suits[card]

    def strength(self, card: Card) -> int:
        """A card's place within its suit: higher wins."""
        return DECKS[self.deck].strengths[card]

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The cards in the order of `cards`."""
        return tuple(sorted(cards, key=DECKS[self.deck].places.__getitem__))

    @property
    def opening_card(self) -> Card | None:
        """The card that must be led to the first trick, if any must."""
        return DECKS[self.deck].lowest_club if self.opening_lead == "lowest_club" else None

    def has_bids(self, hand_number: int) -> bool:
        """Whether a hand is bid, as all are but a first hand that bids itself."""
        return hand_number != 1 or not self.first_hand_bids_itself

    @property
    def solo(self) -> bool:
        """Whether each seat plays for itself."""
        return self.sides == "solo"

    @property
    def teams(self) -> tuple[Side, ...]:
        """The sides that score, in order."""
        return DIVISIONS[self.sides].sides

    def team(self, seat: Seat) -> Side:
        """The side that a seat plays for."""
        return DIVISIONS[self.sides].side_of[seat]

    def seats_of(self, team: Side) -> tuple[Seat, ...]:
        """The seats that play for a side, clockwise from north."""
        return team.seats

    def partner(self, seat: Seat) -> Seat | None:
        """The other seat of this seat's side, or None if it plays alone."""
        return DIVISIONS[self.sides].partners[seat]

    def rivals(self, team: Side) -> tuple[Side, ...]:
        """Every side but this one, clockwise from it."""
        return DIVISIONS[self.sides].rivals[team]


def first_release_can_read(rules: Rules) -> bool:
    """Whether the first release's client and bots accept these rules."""
    return rules.deck in RELEASED_DECKS and rules.options().keys() <= {"preset", *RELEASED_KEYS}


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
        return key, option_word(key, value)


def option_word(key: str, word: str) -> object:
    """What a word in lower case means for an option: `none` is itself where the option lists it, and else null."""
    choices = OPTIONS.get(key)
    return word if isinstance(choices, tuple) and word in choices else OPTION_WORDS.get(word, word)


PRESETS = {
    "classic": Rules(),
    "online": Rules("online", sealed_bids=True, first_trick_spades="does_not_break"),
    "partnership": Rules("partnership", bidding="team_total", first_trick_spades="forbidden", blind_nils_per_team=1),
}


class NamedGame(NamedTuple):
    """A game that players know by name, with the card and the lines that stand for it: what it is, and who plays it."""

    rules: Rules
    note: str
    emblem: Card
    players: str


_DEUCES = Rules(deck="jokers_deuces", target=500, min_team_bid=4, ten_for_200=True, nil_points=None)
CATALOGUE = {
    "Classic": NamedGame(
        Rules(), "The usual game, with nil and bags", parse_card("AS"), "For most tables, and for anyone new"
    ),
    "Long game": NamedGame(
        Rules(target=500, lose_at=-200, nil_points=100, blind_nil_points=200, nil_tricks_count=False),
        "To 500, with double stakes on nil",
        parse_card("KS"),
        "For clubs, leagues and long evenings",
    ),
    "Jokers": NamedGame(
        Rules(deck="jokers"),
        "Two jokers outrank the ace of spades",
        parse_card("BIG"),
        "For families who leave the jokers in",
    ),
    "Joker-Joker-Deuce-Deuce": NamedGame(
        _DEUCES,
        "Three extra trumps, team minimum of 4, no nil",
        parse_card("2D"),
        "For dorm rooms and barracks",
    ),
    "Mirror": NamedGame(
        Rules(bid_style="mirror"), STYLE_NOTES["mirror"], parse_card("QS"), "For those who prefer play to bidding"
    ),
    "Whiz": NamedGame(
        Rules(bid_style="whiz"), STYLE_NOTES["whiz"], parse_card("JS"), "For players who like a daring nil"
    ),
    "Suicide": NamedGame(
        Rules(bid_style="suicide"), STYLE_NOTES["suicide"], parse_card("KH"), "For partners who trust each other"
    ),
    "Solo": NamedGame(
        Rules(sides="solo"),
        "Four players, each for themselves",
        parse_card("AH"),
        "For those who go it alone",
    ),
    "Cookout": NamedGame(
        replace(
            _DEUCES, first_hand_bids_itself=True, blind_bid=6, misdeal="no_spades", boston_wins=True, sets_to_lose=2
        ),
        "Jokers, deuces, blind 6; two sets and out",
        parse_card("LITTLE"),
        "For family reunions and back yards",
    ),
}
NAMED_GAMES = {name: game.rules for name, game in CATALOGUE.items()}

# What people may type where a preset goes.
GAMES = {name.lower().replace(" ", "-"): rules for name, rules in NAMED_GAMES.items()} | PRESETS


def _game_key(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


def is_game(name: str) -> bool:
    """Whether `find_game` knows a name."""
    return _game_key(name) in GAMES


def find_game(name: object) -> Rules:
    """The rules of a preset or a named game, typed in any letter case and with spaces, hyphens or underscores."""
    if not isinstance(name, str) or not is_game(name):
        raise InvalidRules(f"unknown preset {quoted(name)}: choose from {', '.join(GAMES)}")
    return GAMES[_game_key(name)]
