"""The plain difference between two cards of one suit, for when the search is sure and no finer tactic fits."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import SHOWN_GAP, Aim, is_at_work, main_aim, tricks_gained
from game.coach.reasons.nil_dangers import may_hold_above
from game.coach.reasons.nil_leads import lead_low
from game.coach.reasons.reader import RARELY
from game.coach.reasons.reason import Cause, Contrast
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.throwing import is_lower, trick_is_gone, wins_more_if_kept
from game.coach.reasons.usual_follows import FOR_TRICKS
from game.engine import Card, Seat


def higher_or_lower(say: Speaker, card: Card, other: Card, contrast: Contrast) -> tuple[Aim, str] | None:
    """What the main cause gains by the rank of `card`, where `other` is of its suit and does the same on this trick."""
    memory, aim = say.memory, main_aim(contrast)
    say.compare(card, other)
    if not aim or not contrast.clear or memory.suit[card] is not memory.suit[other] or say.guards_nil:
        return None
    if not memory.best:
        words = _lead(say, aim, card, other)
    elif say.both_lose:
        words = _shed_high(say, aim, card, other, contrast) if is_lower(say, other, card) else None
    else:
        words = _ruff_high(say, aim, card, other) if say.both_win and is_lower(say, other, card) else None
    return (aim, words) if words else None


def _threatened_nil(say: Speaker, aim: Aim, low: Card) -> Seat | None:
    """The rival whose nil is the aim, if it may hold a card above this one."""
    bidder, found = aim.subject, aim.found
    if aim.cause is not Cause.BREAK_NIL or not isinstance(bidder, Seat) or say.partner in say.memory.nils:
        return None
    wide = found is not None and found.chosen - found.other >= 2 * SHOWN_GAP
    return bidder if wide and not say.lacks(bidder, say.memory.suit[low]) and may_hold_above(say, bidder, low) else None


def _lead(say: Speaker, aim: Aim, card: Card, other: Card) -> str | None:
    if not is_lower(say, card, other) or not (bidder := _threatened_nil(say, aim, card)):
        return None
    return lead_low(say, bidder, card, other)


def _shed_high(say: Speaker, aim: Aim, card: Card, other: Card, contrast: Contrast) -> str | None:
    if bidder := _threatened_nil(say, aim, other):
        keep = f"keep {say.the(other)}, which is easier to get under {say.nil(bidder)} with, or to lead through it"
        return f"{trick_is_gone(say)}, so spend {say.the(card)} and {keep}"
    if aim.cause is not Cause.BAGS or is_at_work(say) or tricks_gained(contrast) >= 0:
        return None
    if say.sure_trumps_without(card) + say.partner_has_won < say.memory.need:
        return None
    if not wins_more_if_kept(say, card, other):
        return None
    return f"{say.winning()} lets you shed {say.the(card)}: kept, it is likelier than {say.the(other)} to win a bag"


def _ruff_high(say: Speaker, aim: Aim, card: Card, other: Card) -> str | None:
    led, rival = say.memory.led, say.follower(SPADES)
    if aim.cause not in FOR_TRICKS or not led or led is say.memory.suit[card] or not rival or not say.forecast:
        return None
    if say.forecast.holds(rival, led) > 1 - RARELY or not say.secures(card, other):
        return None
    risk = f"{say.who(rival)} may be out of {led} too, as {say.out(led)}"
    return f"trump with {say.the(card)}: {risk}, and could overtrump {say.the(other)} more easily"
