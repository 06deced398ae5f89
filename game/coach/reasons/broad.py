"""The broad rule of play behind a card, for when no finer tactic fits: which cause to give, and in what words."""

from __future__ import annotations

from game.bots.standard.aims import bags_cost
from game.coach.reasons.aims import (
    SETTABLE,
    SHOWN_GAP,
    SMALL_SHARE,
    Aim,
    bags_are_beside_the_point,
    bags_hurt,
    is_at_work,
    is_the_wrong_rival,
    only_a_set_will_do,
    tricks_are_free,
)
from game.coach.reasons.broad_follows import broad_follow
from game.coach.reasons.nils import neglects_a_nil
from game.coach.reasons.reason import Cause, Contrast
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.throwing import is_lower
from game.engine import Card

LEAST_POINTS = 0.3  # of a gap, that one cause must account for


def broad_tactic(say: Speaker, card: Card, other: Card, contrast: Contrast) -> tuple[Aim, str] | None:
    """The first cause for which a broad rule prefers `card` to `other`, with that rule in words."""
    if not say.memory.best:
        return None  # a lead has too many purposes for a broad rule to be trusted
    say.weigh(card, other, contrast)
    aims = _usual_aims(say, contrast) if contrast.close else _measured_aims(say, contrast)
    if say.guards_nil and say.both_lose and is_lower(say, other, card):
        aims.append(Aim(Cause.NIL, say.seat))  # shedding the higher card is sound, whatever else the search saw
    for aim in aims:
        if not _is_plain_to_see(say, aim, contrast):
            continue
        if aim.cause not in (Cause.COVER, Cause.NIL) and neglects_a_nil(say, card, other):
            continue
        noted = len(say.facts)
        if words := broad_follow(say, aim, card, other):
            return aim, words
        del say.facts[noted:]
    return None


def _measured_aims(say: Speaker, contrast: Contrast) -> list[Aim]:
    """The causes that make up most of a gap. The tricks behind a rival's bags are the seat's own to lose."""
    parts = [each for each in contrast.differences if each.cause is not Cause.GAME]
    least = max(LEAST_POINTS, SMALL_SHARE * parts[0].points)
    found = [Aim(each.cause, each.subject, each) for each in parts if each.points >= least]
    if contrast.gambles:
        found.insert(0, Aim(Cause.NIL, say.seat) if say.guards_nil else Aim(Cause.CONTRACT, say.team))
    if found and found[0].cause is Cause.FEED_BAGS:
        found.append(Aim(Cause.BAGS, say.team, contrast.of(Cause.BAGS)))
    return found or _usual_aims(say, contrast)


def _usual_aims(say: Speaker, contrast: Contrast) -> list[Aim]:
    """What a player has in mind who looks at the bids, less any aim that the search speaks against."""
    memory = say.memory
    if say.guards_nil:
        usual = [Aim(Cause.NIL, say.seat)]
    elif not say.view.bids:
        usual = [Aim(Cause.TRICKS, say.team)]
    else:
        usual = [Aim(Cause.COVER, seat) for seat in memory.nils if seat is say.partner]
        usual += [Aim(Cause.CONTRACT, say.team), Aim(Cause.SET, memory.rival)]
        usual += [Aim(Cause.BREAK_NIL, seat) for seat in memory.nils if seat not in (say.seat, say.partner)]
        usual += [Aim(Cause.BAGS, say.team), Aim(Cause.TRICKS, say.team)]
    measured = (aim._replace(found=contrast.of(aim.cause, aim.subject)) for aim in usual)
    return [aim for aim in measured if aim.found and not aim.found.against]


def _is_plain_to_see(say: Speaker, aim: Aim, contrast: Contrast) -> bool:
    """Whether a cause is still open, and a player who looks at the bids would agree that it matters."""
    memory, found = say.memory, aim.found
    if say.guards_nil or aim.cause is Cause.NIL:
        return say.guards_nil and aim.cause is Cause.NIL
    match aim.cause:
        case Cause.CONTRACT:
            return is_at_work(say) and (found is None or found.chosen > 0)
        case Cause.SET:
            gained = say.partner is not None or (contrast.tricks_gained > 0 and contrast.clear)
            least = SETTABLE if contrast.close and not only_a_set_will_do(say) else SHOWN_GAP
            likely = found is not None and found.chosen > least and found.other < 1
            return gained and likely and not is_the_wrong_rival(say, aim.subject)
        case Cause.COVER | Cause.BREAK_NIL:
            return found is not None and found.chosen > 0 and found.other < 1
        case Cause.TRICKS:
            return not say.view.bids or (tricks_are_free(say) and not memory.nils and not bags_cost(memory, say.seat))
    return _bags_decide(say, aim, contrast)


def _bags_decide(say: Speaker, aim: Aim, contrast: Contrast) -> bool:
    memory = say.memory
    if is_at_work(say) or bags_are_beside_the_point(say, contrast):
        return False
    cover = contrast.of(Cause.COVER)
    if contrast.tricks_gained > 0 or (cover and not (say.is_solved and contrast.clear and cover.chosen >= cover.other)):
        return False
    if aim.cause is Cause.FEED_BAGS and (say.need(aim.subject) or not say.partner):
        return False
    for side in say.rules.rivals(say.team):
        beaten = contrast.of(Cause.SET, side)
        is_open = beaten is not None and 0 < say.shortfall(side) <= memory.tricks_left and beaten.chosen < 1
        if beaten and is_open and (abs(beaten.other - beaten.chosen) >= SHOWN_GAP or beaten.chosen > SETTABLE):
            return False
    return bags_hurt(say, aim.subject)
