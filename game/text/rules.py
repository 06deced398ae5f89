"""The rules in a player's words: their name, each option's labels, and the rules page. See `game.engine.options`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from game.engine import NAMED_GAMES, Rules
from game.engine.options import DECLARATIONS, OTHERWISE, Condition, OptionValues, Tab, Topic, clashes
from game.text.numbers import counted, number
from game.text.standing import has_target

# The keys of the options in each tab of the picker, in order.
TABS = {
    tab: tuple(
        key for key, option in sorted(DECLARATIONS.items(), key=lambda each: each[1].place) if option.place[0] is tab
    )
    for tab in Tab
}
_IN_ORDER = [key for keys in TABS.values() for key in keys]
# The rules page leaves these out of a game that has nothing to say under them.
_OPTIONAL = (Topic.DEAL, Topic.BLIND_BID)
# A game keeps its name at any length.
_LENGTH = ("target", "lose_at", "hand_limit")


def label(key: str, value: Any) -> str:
    """How a value of an option reads: "Yes", "Once broken" or "10 bags"."""
    option = DECLARATIONS[key]
    if isinstance(option.values, Mapping):
        return option.values[value]
    if option.values is bool:
        return "Yes" if value else "No"
    if pattern := option.labels.get(value, option.labels.get(OTHERWISE)):
        return pattern.format(value)
    if value is None:
        return "None"
    return counted(value, option.unit) if option.unit else number(value)


def setting(rules: Rules, key: str) -> str:
    """An option with its value, in quotes: “Bag limit: 10 bags”."""
    return f"“{DECLARATIONS[key].title}: {label(key, getattr(rules, key))}”"


def unavailable(rules: Rules, key: str) -> Condition | None:
    """What leaves an option with no effect on a game, if anything does."""
    return next((cause for cause in DECLARATIONS[key].unavailable if cause.holds(rules)), None)


def refusal(rules: Rules, key: str, value: Any) -> str | None:
    """Why an option cannot take a value beside the others, naming the first one in the way."""
    found = clashes(OptionValues(**rules.options() | {key: value}))
    reasons = {clash.key if owner == key else owner: clash.reason for owner, clash in found}
    other = next((each for each in _IN_ORDER if each in reasons), None)
    return f"Not with {setting(rules, other)}, as {reasons[other]}." if other else None


def changes(rules: Rules, base: Rules) -> list[str]:
    """The options that differ and have an effect, the game's length aside."""
    differing = (key for key in DECLARATIONS if key not in _LENGTH and getattr(rules, key) != getattr(base, key))
    return [key for key in differing if not unavailable(rules, key)]


def game_name(rules: Rules) -> str | None:
    """The named game that these rules are, at whatever length, or None for a mix of one's own."""
    return next((name for name, game in NAMED_GAMES.items() if not changes(rules, game)), None)


@lru_cache(maxsize=256)  # a lobby asks for every table's
def rules_name(rules: Rules) -> str:
    """The name of any set of rules, after the nearest named game: "Jokers", or "Jokers with 2 house rules"."""
    alike = (name for name, game in NAMED_GAMES.items() if game.sides == rules.sides)
    name = min(alike, key=lambda name: len(changes(rules, NAMED_GAMES[name])))
    extra = len(changes(rules, NAMED_GAMES[name]))
    return f"{name} with {counted(extra, 'house rule')}" if extra else name


def game_length(rules: Rules) -> str:
    """When a game ends, in a few words: "to 500 or 8 hands"."""
    ends = [f"to {rules.target}"] if has_target(rules) else []
    if rules.hand_limit:
        ends.append(label("hand_limit", rules.hand_limit))
    return " or ".join(ends)


def describe(rules: Rules) -> str:
    """The rules' name and length in one line: "Jokers with 2 house rules · to 500 or 8 hands"."""
    return f"{rules_name(rules)} · {game_length(rules)}"


def in_force(rules: Rules) -> dict[str, str]:
    """The rules page: every option that matters in a game, as a sentence or two for each topic."""
    # These two sentences each take in three options, so no one declaration can hold them.
    openings = {Topic.GAME: _ending(rules), Topic.BLIND_NIL: _blind_nil_terms(rules)}
    sentences = {topic: [openings.get(topic, "")] for topic in Topic}
    labels = {key: label(key, getattr(rules, key)) for key in DECLARATIONS}
    for key in _IN_ORDER:
        option = DECLARATIONS[key]
        if not unavailable(rules, key) and not option.unsaid_when(rules):
            pattern = option.says.get(getattr(rules, key), option.says.get(OTHERWISE, ""))
            sentences[option.topic].append(pattern.format_map(labels))
    page = {topic: " ".join(filter(None, said)) for topic, said in sentences.items()}
    return {topic.value: words or "Not played." for topic, words in page.items() if words or topic not in _OPTIONAL}


def _ending(rules: Rules) -> str:
    hands, side = label("hand_limit", rules.hand_limit), "player" if rules.solo else "team"
    if not has_target(rules):
        early = f", or when a {side} falls to {number(rules.lose_at)}" if rules.lose_at else ""
        return f"Ends after {hands}{early}."
    low = f", or falls to {number(rules.lose_at)}" if rules.lose_at else ""
    limit = f", or after {hands}" if rules.hand_limit else ""
    return f"Ends when a {side} reaches {rules.target}{low}{limit}."


def _blind_nil_terms(rules: Rules) -> str:
    if unavailable(rules, "blind_nil_points"):
        return ""
    only_one = rules.blind_nils_per_team == 1 or unavailable(rules, "blind_nils_per_team")
    who = "one partner" if only_one else "either partner or both"
    when = f"{rules.blind_nil_behind} behind" if rules.blind_nil_behind else "not ahead"
    return f"Wins or loses {rules.blind_nil_points}, for {who} when {when}."
