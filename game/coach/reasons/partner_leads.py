"""Why the partner led a card, from the cards on the table alone."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.partner_turn import PartnerTurn, Told
from game.coach.reasons.reason import Cause
from game.coach.reasons.speaker import one

FRESH = 6  # other unplayed cards of a suit, with which everybody may still follow
LATE = 3  # tricks left, from which a leader has little choice


def why_led(turn: PartnerTurn) -> Told:
    """The likely reason for a lead."""
    say = turn.say
    if not say.view.tricks and turn.card == say.rules.opening_card:
        return Cause.RULES, f"{turn.name} had to lead the lowest club"
    unbroken = not any(turn.memory.suit[play.card] is SPADES for trick in say.view.tricks for play in trick.plays)
    if turn.suit is SPADES and unbroken and say.rule("lead_spades") != "any_time":
        return Cause.RULES, f"spades were not yet broken, so {turn.name} could lead one only for having nothing else"
    if told := _for_a_nil(turn):
        return told
    if turn.avoids_bags and turn.is_low:
        return Cause.BAGS, f"your contract was made, so {turn.name} led low to lose the lead and avoid a bag"
    return _trump(turn) if turn.suit is SPADES else _side_suit(turn)


def _for_a_nil(turn: PartnerTurn) -> Told | None:
    name, viewer, suit = turn.name, turn.viewer, turn.suit
    if turn.say.seat in turn.memory.nils:
        return Cause.NIL, f"{name} had to lead, and could keep {turn.nil(turn.say.seat)} only if someone played over it"
    if viewer in turn.memory.nils:
        if turn.shown_out(viewer, suit):
            return Cause.COVER, f"you had no {suit}, so the lead let {turn.nil(viewer)} throw a card of another suit"
        if turn.is_high or not turn.above:
            return Cause.COVER, f"{name} led high to cover {turn.nil(viewer)}, so that you could shed a card under it"
        return Cause.UNCLEAR, f"the table does not show whether {name} had a better lead to cover {turn.nil(viewer)}"
    for bidder in turn.rival_nils:
        if turn.is_low and not turn.shown_out(bidder, suit):
            return Cause.BREAK_NIL, f"{name} led low against {turn.nil(bidder)}: a low card is hard to duck"
    return None


def _trump(turn: PartnerTurn) -> Told:
    name, rivals = turn.name, turn.say.rivals_to_play
    if all(turn.shown_out(seat, SPADES) for seat in rivals):
        return Cause.CONTRACT, f"neither opponent had a spade left, so {name}’s lead was sure to win for your side"
    if not turn.above:
        return Cause.CONTRACT, f"{name} led the top spade, which was sure to win and keep the lead"
    usual = "That is usually done with long spades, or for want of a better lead"
    return Cause.UNCLEAR, f"{name} led a spade, which makes everyone who has a trump spend one. {usual}"


def _side_suit(turn: PartnerTurn) -> Told:
    say, name, suit = turn.say, turn.name, turn.suit
    ruffers = [seat for seat in say.rivals_to_play if say.may_trump(seat, suit) and turn.shown_out(seat, suit)]
    if turn.above and turn.shown_out(turn.viewer, suit) and not turn.shown_out(turn.viewer, SPADES):
        return Cause.CONTRACT, f"you had shown that you had no {suit}, so the lead gave you the chance to trump"
    if ruffers:
        risk = f"{say.who(ruffers[0])} had no {suit}, so could take this lead, but only by spending a trump"
        return Cause.UNCLEAR, risk
    if not turn.memory.unseen(suit):
        return Cause.UNCLEAR, f"{name} led the last {one(suit)}, which wins unless somebody spends a trump on it"
    if not turn.above:
        fresh = turn.memory.unseen(suit) >= FRESH
        aim = "to win with it before it could be trumped" if fresh else "which only a trump could beat"
        return Cause.CONTRACT, f"{name} led the highest {one(suit)} left, {aim}"
    if turn.above == 1:
        return (
            Cause.CONTRACT,
            f"only one higher {one(suit)} was left to beat {turn.the}, and {name} may have held it too",
        )
    if turn.is_low and turn.memory.tricks_left > LATE:
        return Cause.UNCLEAR, f"{name} led low, which risks no high card. The table does not show why {suit}"
    return Cause.UNCLEAR, f"{name} led {turn.the}. The table does not show why: it depends on the cards left beside it"
