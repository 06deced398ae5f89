"""Finds the aim, and the known tactic for it, that prefers one card to another."""

from __future__ import annotations

from game.coach.reasons.aims import Aim, aims
from game.coach.reasons.ducking import lose_tricks
from game.coach.reasons.leads import lead_for_tricks
from game.coach.reasons.nils import (
    attack_nil,
    cover_nil,
    is_exposed,
    leaves_a_nil_winning,
    neglects_a_nil,
    rescues_in_passing,
    slights_a_nil,
)
from game.coach.reasons.reason import ON_NIL, Cause, Contrast
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.taking import follow_for_tricks
from game.coach.reasons.usual_follows import (
    is_winner,
)
from game.engine import Card, Seat


def tactic(say: Speaker, card: Card, other: Card, contrast: Contrast) -> tuple[Aim, str] | None:
    """The first aim for which a known tactic prefers `card` to `other`, with that tactic in words."""
    say.weigh(card, other, contrast)
    ducks = []
    if say.guards_nil and not is_winner(say, card) and is_winner(say, other):
        ducks.append(Aim(Cause.NIL, say.seat, contrast.of(Cause.NIL)))  # a nil's duck is first for its own sake
    for aim in ducks + _nils_in_play(say, contrast) + aims(say, card, contrast):
        if aim.cause not in (Cause.COVER, Cause.NIL) and neglects_a_nil(say, card, other):
            continue
        if aim.cause not in ON_NIL and (leaves_a_nil_winning(say, card, other) or rescues_in_passing(say)):
            continue
        if _is_a_guess(say, aim, card, other, contrast) or slights_a_nil(say, aim.cause, card, contrast):
            continue
        if aim.cause is Cause.BREAK_NIL and say.both_lose and aim.found and aim.found.chosen < aim.found.other:
            continue  # the low card that is kept did worse against this nil
        if aim.cause is Cause.GAME and is_winner(say, other) and not is_winner(say, card):
            continue  # a run of all 13 is no reason to pass up a trick
        if aim.cause is Cause.GAME and say.both_lose and not say.partner_may_win:
            continue  # nor to keep a card, once this trick is lost
        if aim.cause is Cause.GAME and not say.memory.best and say.memory.above(card):
            continue  # nor to lead a card that can be beaten
        noted, say.merit = len(say.facts), None
        if words := tactic_for(say, aim, card, other):
            return aim, words
        del say.facts[noted:]
    return None


def _is_a_guess(say: Speaker, aim: Aim, card: Card, other: Card, contrast: Contrast) -> bool:
    """Whether the ending is solved, and does not bear out a rule of thumb. A player can count it out."""
    if not say.is_solved or aim.cause is Cause.NIL or (contrast.gambles and aim.cause is Cause.CONTRACT):
        return False
    alike = say.both_lose and say.memory.suit[card] is say.memory.suit[other]
    if alike and aim.cause not in (Cause.COVER, Cause.BREAK_NIL):
        return False  # one of them is simply the better card to keep
    found = contrast.of(aim.cause, aim.subject)
    return found is None or found.points <= 0


def _nils_in_play(say: Speaker, contrast: Contrast) -> list[Aim]:
    """A follower's first aims: a nil that is winning the trick, and any that the card serves on it or as cover."""
    best, found = say.memory.best, []
    if best is None or say.guards_nil:
        return []
    for each in contrast.differences:
        if each.cause in (Cause.COVER, Cause.BREAK_NIL) and isinstance(each.subject, Seat):
            served = each.chosen > each.other and (each.subject is say.partner or is_exposed(say, each.subject))
            if served or (each.subject is best.seat and (say.tentative or not each.against)):
                found.append(Aim(each.cause, each.subject, each))
    return found


def tactic_for(say: Speaker, aim: Aim, card: Card, other: Card) -> str | None:
    """How `card` serves an aim better than `other` does, if a known tactic says so."""
    match aim.cause:
        case Cause.COVER | Cause.BREAK_NIL if isinstance(aim.subject, Seat):
            return (cover_nil if aim.cause is Cause.COVER else attack_nil)(say, aim.subject, card, other)
        case Cause.NIL | Cause.BAGS | Cause.FEED_BAGS:
            return lose_tricks(say, card, other)
    return (follow_for_tricks if say.memory.best else lead_for_tricks)(say, card, other)


def is_outdone(say: Speaker, cause: Cause, card: Card, other: Card) -> bool:
    """Whether the cause for which `card` is advised would, by its own tactics, prefer another card."""
    noted, subjects = len(say.facts), [say.seat]
    if cause in (Cause.COVER, Cause.BREAK_NIL):
        ours = (say.seat, say.partner)
        nils = say.memory.nils
        subjects = [seat for seat in nils if (seat is say.partner if cause is Cause.COVER else seat not in ours)]
    aims_at = (Aim(cause, seat) for seat in subjects)
    outdone = any(tactic_for(say, aim, other, card) and not tactic_for(say, aim, card, other) for aim in aims_at)
    del say.facts[noted:]
    return outdone
