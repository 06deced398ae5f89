"""The rules in a player's words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from game.engine import NAMED_GAMES, InvalidRules, Rules
from game.engine.rules import OPTIONS
from game.text.numbers import counted, number
from game.text.standing import has_target

LENGTH = ("target", "lose_at", "hand_limit")
GAME_NOTES = {
    "Classic": "The usual game, with nil and bags",
    "Long game": "To 500, with double stakes on nil",
    "Jokers": "Two jokers outrank the ace of spades",
    "Joker-Joker-Deuce-Deuce": "Four extra trumps, a board of 4, no nil",
    "Mirror": "Bid as many as the spades you hold",
    "Whiz": "Bid your number of spades, or go nil",
    "Suicide": "One partner bids nil, the other 4 or more",
}


class Wording(NamedTuple):
    """An option's title and meaning, and the values on offer in order, each with its label."""

    title: str
    note: str
    labels: Mapping[Any, str]
    unit: Callable[[int], str] | None = None  # labels any number, such as one from the command line

    def label(self, value: Any) -> str:
        return self.labels[value] if value in self.labels or not self.unit else self.unit(value)


def _numbers(
    title: str, note: str, values: Iterable[int | None], unit: Callable[[int], str], none: str = ""
) -> Wording:
    return Wording(title, note, {value: none if value is None else unit(value) for value in values}, unit)


def _hands(count: int) -> str:
    return counted(count, "hand")


def _yes_no(title: str, note: str) -> Wording:
    return Wording(title, note, {False: "No", True: "Yes"})


_STAKES = (25, 50, 75, 100, 150, 200, 250, 300, 400)
WORDINGS = {
    "target": _numbers(
        "Play to", "The game ends when a team has this score", (*range(100, 500, 50), 500, 600, 750, 1000), number
    ),
    "lose_at": _numbers(
        "Losing score", "It also ends if a team sinks this low", (None, -500, *range(-300, -50, 50)), number, "None"
    ),
    "hand_limit": _numbers(
        "Hand limit", "Or it ends after this many hands", (None, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20), _hands, "None"
    ),
    "ten_for_200": _yes_no("Ten for 200", "Making a contract of 10 or more scores 200"),
    "bid_style": Wording(
        "Style of bidding",
        "Bid freely, or as one of the named games does",
        {"free": "Free", "mirror": "Mirror", "whiz": "Whiz", "suicide": "Suicide"},
    ),
    "bidding": Wording(
        "The contract",
        "Add both bids, or the second partner names the total",
        {"sum": "Both bids added", "team_total": "Team total"},
    ),
    "min_team_bid": _numbers(
        "Least team bid", "A minimum of 4 is called “board”", range(14), lambda bid: str(bid) if bid else "None"
    ),
    "sealed_bids": _yes_no("Sealed bids", "Bids stay hidden until all four are in"),
    "deck": Wording(
        "Deck",
        "Jokers, and two deuces too, can rank above the ace",
        {"standard": "Standard", "jokers": "Jokers", "jokers_deuces": "Jokers, deuces"},
    ),
    "lead_spades": Wording(
        "Leading spades",
        "Spades are broken once one has been played",
        {"when_broken": "Once broken", "any_time": "At any time"},
    ),
    "first_trick_spades": Wording(
        "A spade on the first trick",
        "Whether it breaks spades, or may be played at all",
        {"breaks": "Breaks", "does_not_break": "Does not break", "forbidden": "Forbidden"},
    ),
    "nil_points": _numbers("Nil", "Won for taking no trick, or lost for any", (None, *_STAKES), number, "No nil"),
    "nil_tricks_count": _yes_no("A failed nil’s tricks count", "They help the partner’s bid, or else are only bags"),
    "bag_limit": _numbers(
        "Bag limit",
        "Each trick over the contract is a bag",
        (None, 3, 5, 7, 10, 15, 20),
        lambda bags: counted(bags, "bag"),
        "None",
    ),
    "bag_penalty": _numbers("Bag penalty", "Points lost each time the limit is reached", _STAKES, number),
    "blind_nil_behind": _numbers(
        "Blind nil",
        "Nil bid before looking, by a team that trails",
        (None, 0, 50, 100, 150, 200, 250),
        lambda points: f"{points} behind" if points else "Unless ahead",
        "Never",
    ),
    "blind_nil_points": _numbers("Blind nil’s stake", "Won for taking no trick, or lost for any", _STAKES, number),
    "blind_nil_pass": _numbers(
        "Cards exchanged",
        "The blind bidder swaps these with their partner",
        range(5),
        lambda cards: counted(cards, "card") if cards else "None",
    ),
    "blind_nils_per_team": Wording(
        "Blind nils in a team", "How many partners may bid it in one hand", {1: "One", 2: "Both"}
    ),
}


class Unavailable(NamedTuple):
    """Why an option has no effect on a game."""

    cause: str  # the option that makes it so
    reason: str


def unavailable(rules: Rules, key: str) -> Unavailable | None:
    blind = key.startswith("blind_nil")
    if rules.nil_points is None and (blind or key == "nil_tricks_count"):
        return Unavailable("nil_points", "This game has no nil")
    if blind and rules.bid_style in ("mirror", "whiz"):
        return Unavailable("bid_style", f"{rules.bid_style.title()} has no blind nil")
    if blind and key != "blind_nil_behind" and rules.blind_nil_behind is None:
        return Unavailable("blind_nil_behind", "This game has no blind nil")
    if key == "blind_nils_per_team" and rules.bid_style == "suicide":
        return Unavailable("bid_style", "In Suicide, only one partner bids nil")
    if key == "bag_penalty" and rules.bag_limit is None:
        return Unavailable("bag_limit", "This game has no bag limit")
    return None


def setting(rules: Rules, key: str) -> str:
    """An option with its value, in quotes."""
    return f"“{WORDINGS[key].title}: {WORDINGS[key].label(getattr(rules, key))}”"


def changes(rules: Rules, base: Rules) -> list[str]:
    """The options that differ and have an effect, the game's length aside."""
    differing = (key for key in OPTIONS if key not in LENGTH and getattr(rules, key) != getattr(base, key))
    return [key for key in differing if not unavailable(rules, key)]


def game_name(rules: Rules) -> str | None:
    """The named game that these rules are, at whatever length."""
    return next((name for name, game in NAMED_GAMES.items() if not changes(rules, game)), None)


def rules_name(rules: Rules) -> str:
    """The name of any set of rules, after the nearest named game: "Jokers", or "Jokers with 2 house rules"."""
    name = min(NAMED_GAMES, key=lambda name: len(changes(rules, NAMED_GAMES[name])))
    if extra := len(changes(rules, NAMED_GAMES[name])):
        name += f" with {counted(extra, 'house rule')}"
    return name


def game_length(rules: Rules) -> str:
    """When a game ends, in a few words: "to 500 or 8 hands"."""
    ends = [f"to {rules.target}"] if has_target(rules) else []
    if rules.hand_limit:
        ends.append(_hands(rules.hand_limit))
    return " or ".join(ends)


def describe(rules: Rules) -> str:
    """The rules' name and length in one line: "Jokers with 2 house rules · to 500 or 8 hands"."""
    return f"{rules_name(rules)} · {game_length(rules)}"


def _allowed(options: Mapping[str, Any]) -> bool:
    try:
        Rules(**options)
    except InvalidRules:
        return False
    return True


def refusal(rules: Rules, key: str, value: object) -> str | None:
    """Why an option cannot take a value beside the others, naming the one in the way."""
    for other in WORDINGS:
        if other != key and not _allowed({key: value, other: getattr(rules, other)}):
            hidden = "sealed_bids" in (key, other)
            why = "your bid would depend on a hidden one" if hidden else "it could leave no legal bid"
            return f"Not with {setting(rules, other)}, as {why}."
    return None


def in_force(rules: Rules) -> dict[str, str]:
    """Every option that matters in a game, as a sentence or two for each topic."""
    bags = (
        f"Every {counted(rules.bag_limit, 'bag')} cost {rules.bag_penalty}." if rules.bag_limit else "No bag penalty."
    )
    bonus = ", or 200 for a contract of 10 or more" if rules.ten_for_200 else ""
    return {
        "Game": _length(rules),
        "Bids": _bids(rules),
        "Spades": _spades(rules),
        "Score": f"10 for each trick bid{bonus}. {bags}",
        "Nil": _nil(rules),
        "Blind nil": _blind_nil(rules),
    }


def _length(rules: Rules) -> str:
    if rules.hand_limit and not has_target(rules):
        early = f", or when a team falls to {number(rules.lose_at)}" if rules.lose_at else ""
        return f"Ends after {_hands(rules.hand_limit)}{early}."
    low = f", or falls to {number(rules.lose_at)}" if rules.lose_at else ""
    limit = f", or after {_hands(rules.hand_limit)}" if rules.hand_limit else ""
    return f"Ends when a team reaches {rules.target}{low}{limit}."


def _bids(rules: Rules) -> str:
    free = "Partners’ bids are added" if rules.bidding == "sum" else "The second partner names the team’s total"
    style = free if rules.bid_style == "free" else GAME_NOTES[rules.bid_style.title()]
    least = f" A team must bid {rules.min_team_bid} or more." if rules.min_team_bid else ""
    return f"{style}.{least}" + (" Bids are sealed until all four are in." if rules.sealed_bids else "")


def _spades(rules: Rules) -> str:
    free = rules.lead_spades == "any_time"
    first = {
        "breaks": "",
        "does_not_break": "" if free else " The first trick cannot break them.",
        "forbidden": " None on the first trick, unless forced.",
    }
    tops = {
        "standard": "",
        "jokers": "Include both jokers. ",
        "jokers_deuces": "Include the jokers and the 2 of diamonds. ",
    }
    lead = "May be led at any time." if free else "May be led once broken."
    return tops[rules.deck] + lead + first[rules.first_trick_spades]


def _nil(rules: Rules) -> str:
    if rules.nil_points is None:
        return "Not played."
    tricks = "count toward the contract" if rules.nil_tricks_count else "are only bags"
    return f"Wins or loses {rules.nil_points}. A failed nil’s tricks {tricks}."


def _blind_nil(rules: Rules) -> str:
    if unavailable(rules, "blind_nil_points"):
        return "Not played."
    only_one = rules.blind_nils_per_team == 1 or unavailable(rules, "blind_nils_per_team")
    who = "one partner" if only_one else "either partner or both"
    when = f"{rules.blind_nil_behind} behind" if rules.blind_nil_behind else "not ahead"
    swap = f"Swap {counted(rules.blind_nil_pass, 'card')}." if rules.blind_nil_pass else "No cards are swapped."
    return f"Wins or loses {rules.blind_nil_points}, for {who} when {when}. {swap}"
