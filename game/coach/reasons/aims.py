"""What a card is played for: which causes to try, and the sentence that says what is at stake."""

from __future__ import annotations

from typing import NamedTuple

from game.bots.standard.aims import bags_cost, boston_at_stake, wants_tricks
from game.coach.reasons.reason import Cause, Claim, Contrast, Difference
from game.coach.reasons.speaker import Speaker, percent
from game.engine import Seat, Side
from game.text.numbers import counted

SMALL_LOSS = -0.25  # points; a cause that the search finds to be worse than this is never given
SMALL_SHARE = 0.3  # of the largest difference, below which another is not the cause
SHOWN_GAP = 0.025  # between two chances, below which the figures say nothing
SAFE, SETTABLE = 0.96, 0.08  # the chances of a contract that needs no care, and of a set that is worth playing for


class Aim(NamedTuple):
    """One cause that a card may serve, whose contract, nil or bags it is, and what the search measured of it."""

    cause: Cause
    subject: Side
    found: Difference | None = None


def aims(say: Speaker, contrast: Contrast | None) -> list[Aim]:
    """The causes that may explain a card, likeliest first: those that the search found, or else the position's own."""
    memory = say.memory
    if boston_at_stake(memory) and (not contrast or _gains_tricks(contrast) >= 0):
        return [Aim(Cause.GAME, say.team)]
    if contrast and (found := [d for d in contrast.differences if d.clear and d.cause is not Cause.GAME]):
        return [Aim(d.cause, d.subject, d) for d in found if d.points >= SMALL_SHARE * found[0].points]
    nils = [Aim(_nil_cause(say, seat), seat) for seat in memory.nils]
    nils.sort(key=lambda aim: list(Cause).index(aim.cause))
    usual = nils[:1] if say.seat in memory.nils else nils + _trick_aims(say, contrast)
    if not contrast:
        return usual
    measured = (aim._replace(found=contrast.of(aim.cause, aim.subject)) for aim in usual)
    return [aim for aim in measured if aim.found and aim.found.points >= SMALL_LOSS and _is_open(aim.found)]


def _is_open(found: Difference) -> bool:
    """Whether the thing measured can still go either way."""
    return found.cause not in (Cause.COVER, Cause.BREAK_NIL) or 0.01 < found.other < 0.99


def _nil_cause(say: Speaker, bidder: Seat) -> Cause:
    return Cause.NIL if bidder is say.seat else Cause.COVER if bidder is say.partner else Cause.BREAK_NIL


def _gains_tricks(contrast: Contrast) -> float:
    tricks = contrast.of(Cause.TRICKS)
    return tricks.chosen - tricks.other if tricks else 0


def _trick_aims(say: Speaker, contrast: Contrast | None) -> list[Aim]:
    memory, team = say.memory, say.team
    if not say.view.bids:
        return [Aim(Cause.TRICKS, team)]
    ours, theirs = (0 < need <= memory.tricks_left for need in (memory.need, memory.their_need))
    wanted, costly = wants_tricks(memory), bags_cost(memory, say.seat)
    if contrast:
        made, beaten = contrast.of(Cause.CONTRACT), contrast.of(Cause.SET, memory.rival)
        ours = ours and made is not None and made.other < SAFE
        theirs = theirs and beaten is not None and max(beaten.chosen, beaten.other) > SETTABLE and beaten.other < 1
        gain = _gains_tricks(contrast)
        wanted = gain > 0 if abs(gain) > 0.03 else ours or (wanted and theirs) or not costly
    if wanted:
        causes = (Cause.CONTRACT, team, ours), (Cause.SET, memory.rival, theirs), (Cause.TRICKS, team, not costly)
        return [Aim(cause, subject) for cause, subject, is_open in causes if is_open][:1]
    if memory.need > memory.tricks_left and memory.counts(say.seat):
        return [Aim(Cause.FEED_BAGS, memory.rival)] if memory.their_need <= 0 else []
    return [Aim(Cause.BAGS, team)] if costly else []


def stake(say: Speaker, aim: Aim) -> str | None:
    """What the aim is worth in this position, with the search's figures where they differ."""
    found = aim.found if aim.found and aim.found.clear else None
    odds = None
    if found and abs(found.chosen - found.other) >= SHOWN_GAP:
        odds = f"in {percent(found.chosen)} of deals tried, against {percent(found.other)}"
    match aim.cause:
        case Cause.CONTRACT:
            return say.needs(say.team) + (f": made {odds}" if odds else "")
        case Cause.SET:
            return say.needs(aim.subject) + (f": set {odds}" if odds else ", so a set is possible")
        case Cause.NIL | Cause.COVER | Cause.BREAK_NIL if isinstance(aim.subject, Seat):
            verb = "breaks" if aim.cause is Cause.BREAK_NIL else "survives"
            if odds:
                return f"{say.nil(aim.subject)} {verb} {odds}"
            return f"you are guarding {say.nil(say.seat)}" if aim.cause is Cause.NIL else None
        case Cause.BAGS:
            return _own_bags(say)
        case Cause.FEED_BAGS:
            return _their_bags(say, aim.subject)
        case Cause.GAME:
            say.rule("boston_wins")
            return "a side that takes all 13 tricks wins the game"
    if not say.view.bids:
        say.rule("first_hand_bids_itself")
        return "with no bids, every trick scores 10"
    return "an extra trick scores a point, and no bag penalty threatens"


def _near_the_penalty(say: Speaker, side: Side) -> str:
    limit = say.rules.bag_limit
    if not limit or not say.rules.bag_penalty or say.view.bags[side] < limit - 4:
        return ""
    return f", on top of {say.bags(side)} from earlier hands"


def _own_bags(say: Speaker) -> str:
    memory, near = say.memory, _near_the_penalty(say, say.team)
    if not memory.counts(say.seat):
        say.note(Claim.UNCOUNTED, say.seat)
        return f"your nil is lost, and each trick that you take is a bag{near}"
    if memory.contracts[say.team] is None:
        return f"with no contract, each trick is a bag{near}"
    need = say.need(say.team)
    if not need:
        return f"your contract is made, so each extra trick is a bag{near}"
    if say.sure_trumps() >= need:
        return f"your trumps are sure of the {counted(need, 'trick')} still needed, so any others are bags{near}"
    return f"{say.needs(say.team)}, and any more are bags{near}"


def _their_bags(say: Speaker, side: Side) -> str:
    near = _near_the_penalty(say, side)
    if need := say.need(side):
        return f"{say.side(side, 'needs', 'need')} only {need} more, and any others are bags for them{near}"
    return f"{say.side(side, 'needs', 'need')} no more tricks, so each one that they take is a bag{near}"


def figures(say: Speaker, contrast: Contrast, chosen: str, other: str) -> str:
    """The largest thing that the search found to differ between two choices, with no word of why."""
    found = next((each for each in contrast.differences if each.clear), None)
    if found and found.cause in (Cause.BAGS, Cause.FEED_BAGS, Cause.TRICKS):
        noun = "tricks" if found.cause is Cause.TRICKS else "bags"
        if f"{found.chosen:.1f}" != f"{found.other:.1f}":
            takes = say.side(found.subject, "takes", "take")
            return f"{takes} {found.chosen:.1f} {noun} on average after {chosen}, and {found.other:.1f} after {other}"
    elif found and percent(found.chosen) != percent(found.other):
        return (
            f"after {chosen}, {_event(say, found)} in {percent(found.chosen)} of deals tried, "
            f"against {percent(found.other)} after {other}"
        )
    if contrast.points < 1:
        return f"{chosen} and {other} came out about the same in the deals tried"
    return f"{chosen} did better than {other} in the deals tried, for no single reason"


def _event(say: Speaker, found: Difference) -> str:
    if found.cause is Cause.CONTRACT:
        return "your contract is made"
    if found.cause is Cause.SET:
        return say.side(found.subject, "is set", "are set")
    if found.cause is Cause.GAME or not isinstance(found.subject, Seat):
        return "you go on to win the game"
    return f"{say.nil(found.subject)} {'breaks' if found.cause is Cause.BREAK_NIL else 'survives'}"
