"""The reason for bidding or calling blind, and for looking at the cards first."""

from __future__ import annotations

from game.bots.bot import partner_bid
from game.bots.sets import sets_left
from game.coach.reasons.nil_bids import LARGE_BID
from game.coach.reasons.reason import Cause, Claim, Reason
from game.coach.reasons.speaker import Speaker, listed
from game.engine import Action, CallBlind, PlaceBid, Reveal, is_nil
from game.engine.bidding import points_behind
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.scoring import contract_cost, contract_worth
from game.text.numbers import counted, percent

SMALL_BID = 2
SMALL_HAND, TWO_HANDS, THREE_HANDS = 50, 110, 170  # points
USUALLY_MADE = 0.65  # a blind bid's chance: from this it speaks for the bid, and under it against


def blind_rather_than(say: Speaker, action: Action, other: Action, made: float) -> Reason:
    """Why one choice with the cards face down and not another. `made` is the chance of the blind bid between them."""
    behind = points_behind(say.rules, say.team, say.view.scores)
    say.note(Claim.BEHIND, say.team, behind)
    if isinstance(action, Reveal):
        return say.reason(Cause.GAME, *_look(say, other, behind, made))
    name, won, lost = _terms(say, action)
    helps = []
    theirs, nil = partner_bid(say.view, say.seat), not isinstance(action, CallBlind)
    if nil and say.rule("blind_nil_pass"):
        helps.append(f"you pass your {counted(say.rules.blind_nil_pass, 'worst card')}")
    if nil and say.partner and isinstance(theirs, int) and theirs >= LARGE_BID and say.rules.bid_style == "free":
        say.note(Claim.BID, say.partner, theirs)
        helps.append(f"{say.who(say.partner)}’s {theirs} promises cover")
    why = f"you are {behind} behind{_pressure(say)}, and {name} wins back {won} in one hand"
    if nil and say.rules.bid_style == "suicide":
        say.rule("bid_style")
        anyway = "you must bid nil anyway" if isinstance(theirs, int) else "one of you must bid nil anyway"
        why = f"{anyway}, and blind it wins {won} in place of {say.rule('nil_points')}, when you are {behind} behind"
    risk = f"it can lose {lost}" if lost else "it can fail"
    if not nil and sets_left(say.view, say.team) == 1:
        say.note(Claim.LAST_SET, say.team)
        risk = "it is a gamble, as one more set loses you the game, but it did best in the deals tried"
    elif made >= USUALLY_MADE:
        risk += f", but is made more often than not{f', as {listed(helps)}' if helps else ''}"
    elif helps:
        risk += f", but {listed(helps)}"
    return say.reason(Cause.GAME, why, risk, "you will probably need a set as well" * _needs_a_set(say, behind, won))


def _needs_a_set(say: Speaker, behind: int, won: int) -> bool:
    """Whether the leader should reach the target in this hand, too far ahead for a blind bid to catch."""
    return behind > won + SMALL_HAND and say.rules.target - say.view.scores[say.team] - behind <= SMALL_HAND


def _pressure(say: Speaker) -> str:
    """How near the leader is to the target, if it may get there in a hand or two."""
    rival = max(say.rules.rivals(say.team), key=say.view.scores.__getitem__)
    left = say.rules.target - say.view.scores[rival]
    if not 0 < left <= TWO_HANDS:
        return ""
    say.score(rival)
    return f", with {say.side(rival)} only {left} from the game"


def _look(say: Speaker, blind: Action, behind: int, made: float) -> tuple[str, str]:
    name, won, lost = _terms(say, blind)
    theirs, cost = partner_bid(say.view, say.seat), f", at a cost of {lost}" if lost else ""
    fails = f"{name} fails in {percent(1 - made)} of deals tried"
    risk = fails + cost
    if made >= USUALLY_MADE:
        risk = f"{name} can {f'lose {lost}' if lost else 'fail'} on cards that you would never have bid it on"
    if say.partner and is_nil(theirs):
        return f"look at your cards: {say.nil(say.partner)} needs your cover, and a second nil would have none", risk
    if isinstance(blind, PlaceBid) and say.partner and isinstance(theirs, int) and theirs <= SMALL_BID:
        say.note(Claim.BID, say.partner, theirs)
        return f"look at your cards: {say.who(say.partner)}’s {theirs} promises little cover", risk
    if sets_left(say.view, say.team) == 1 and not isinstance(blind, PlaceBid):
        say.note(Claim.LAST_SET, say.team)
        return "look at your cards: one more set loses you the game, so bid only what you can see", fails
    if _needs_a_set(say, behind, won):
        why = f"look at your cards: you are {behind} behind{_pressure(say)}, so {won} points alone will not do"
        return why, "you need a set, and that takes tricks" if isinstance(blind, PlaceBid) else risk
    return (
        f"look at your cards: {risk}",
        "a bid that fits your hand did better in the deals tried"
        if say.rules.target - say.view.scores[say.team] - behind < THREE_HANDS
        else f"you are {behind} behind, but there is time to catch up with bids that fit your cards",
    )


def _terms(say: Speaker, action: Action) -> tuple[str, int, int]:
    """A blind bid's name, and the points that it wins and loses."""
    rules = say.rules
    if not isinstance(action, CallBlind):
        say.rule("blind_nil_points")
        return "blind nil", rules.blind_nil_points, rules.blind_nil_points
    goal = rules.blind_bid or 0
    won, lost = contract_worth(rules, goal), contract_cost(rules, goal, goal - 1) * (rules.set_penalty == "bid")
    return f"blind {say.rule('blind_bid')}", won * BLIND_MULTIPLIER, lost * BLIND_MULTIPLIER
