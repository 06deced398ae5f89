"""The telling of the table customs: a redeal, a hand with no bids, a blind call, a Boston and a set that counts."""

from __future__ import annotations

from game.engine import BlindCalled, Ending, Event, HandDealt, HandResult, HandScored, Rules, Seat, Side, View
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.endings import boston, out_on_sets
from game.engine.scoring import contract_cost, contract_worth
from game.text.names import Names, side_object
from game.text.numbers import counted

NO_BIDS = "The first hand bids itself: each trick scores 10"
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")
_MISDEALS = {"no_spades": "no spades", "no_spades_or_faces": "no spades, or nothing above a ten"}


def custom_news(event: Event, view: View, names: Names) -> list[str]:
    """What the player is told of a custom that an event brings into play, in order. Most events bring none."""
    rules = view.rules
    match event:
        case HandDealt():
            redeal = [redeal_news(rules, event.redeals)] if event.redeals else []
            return redeal if rules.has_bids(event.number) else [*redeal, NO_BIDS]
        case BlindCalled(seat):
            return [blind_call_news(view, seat, names)]
        case HandScored(result):
            if side := boston(rules, result.tricks_won):
                return [boston_news(view, side, names)]
            set_sides = (side for side in result.sets_after if result.teams[side].missed)
            return [
                f"{set_name(result, side)} for {side_object(view, side, names)}{_cost(rules, result, side)}"
                for side in set_sides
            ]
    return []


def redeal_news(rules: Rules, redeals: int) -> str:
    """Why the cards were dealt again: "Dealt again: a hand had no spades"."""
    times = "" if redeals == 1 else " twice" if redeals == 2 else f" {redeals} times"
    return f"Dealt again{times}: a hand had {_MISDEALS.get(rules.misdeal, 'to be thrown in')}"


def blind_call_news(view: View, seat: Seat, names: Names) -> str:
    """A blind call: "Mei calls blind 6, for double points"."""
    who = "You call" if seat is view.seat else f"{names[seat]} calls"
    return f"{who} blind {view.rules.blind_bid}, for double points"


def blind_call_terms(rules: Rules) -> str:
    """What a team stakes by calling blind, for the player who must choose."""
    bid = rules.blind_bid or 0
    won, cost = BLIND_MULTIPLIER * contract_worth(rules, bid), BLIND_MULTIPLIER * contract_cost(rules, bid, bid - 1)
    lost = f"{cost} for each trick short" if rules.set_penalty == "short" else cost or "nothing"
    terms = f"Your team bids {bid} before either of you looks."
    return f"{terms} Take {bid} tricks and you win {won}. Take fewer and you lose {lost}."


def boston_news(view: View, side: Side, names: Names) -> str:
    """A Boston: "Boston! All 13 tricks win the game for us"."""
    return f"Boston! All 13 tricks win the game for {side_object(view, side, names)}"


def set_name(result: HandResult, side: Side) -> str:
    """Which of a side's sets a hand was: "Second set"."""
    count = result.sets_after[side]
    return f"{_ORDINALS[count - 1]} set" if 0 < count <= len(_ORDINALS) else f"Set {count}"


def _cost(rules: Rules, result: HandResult, side: Side) -> str:
    out = out_on_sets(rules, result.sets_after)
    if side not in out:
        left = (rules.sets_to_lose or 0) - result.sets_after[side]
        return ": one more loses the game" if left == 1 else f": {left} more lose the game"
    return ": that loses the game" if len(out) == 1 else ": both teams are out, so the higher score wins"


def sets_tally(view: View, side: Side) -> str:
    """A side's missed contracts, for the scoreboard: "1 of 2 sets". It is empty unless they can lose the game."""
    return f"{view.sets[side]} of {counted(limit, 'set')}" if (limit := view.rules.sets_to_lose) else ""


def ending_words(view: View) -> str:
    """How a custom ended the game: "Won by a Boston: all 13 tricks". It is empty for any other ending."""
    if view.ending is Ending.BOSTON:
        return "Won by a Boston: all 13 tricks"
    if view.ending is not Ending.SETS:
        return ""
    sets = counted(view.rules.sets_to_lose or 0, "set")
    if len(out_on_sets(view.rules, view.sets)) > 1:
        return f"Both teams reached {sets}, so the higher score wins"
    return f"Decided by {sets}, whatever the score"
