"""Why one card rather than another, for a seat that is following to a trick and wants tricks."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.bots.standard.tactics import winners
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import SOMETIMES, USUALLY, Speaker, one
from game.coach.reasons.throwing import is_lower, may_win_later, throw_for_tricks, worth_keeping
from game.engine import Card, Seat


def follow_for_tricks(say: Speaker, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better way to take tricks, if one is known."""
    best = say.memory.best
    assert best
    match say.beats(card), say.beats(other):
        case True, False:
            return _overtake(say, card, other) if best.seat is say.partner else _take(say, card, other)
        case True, True:
            return _win_cheaply(say, card, other) if is_lower(say, card, other) else _win_firmly(say, card, other)
        case False, True:
            return _leave_to_partner(say, card, other) if best.seat is say.partner else _hold_back(say, card, other)
    return throw_for_tricks(say, card, other)


def _helper(say: Speaker, after: Card) -> Seat | None:
    """The partner, if yet to play and with a fair chance of the trick after a card."""
    partner = say.partner
    if partner is None or partner not in say.memory.to_play or partner in say.memory.nils:
        return None
    return partner if say.takes_trick(partner, after) >= SOMETIMES else None


def _if_ducked(say: Speaker, other: Card) -> str:
    """What a card that does not beat the trick would do."""
    if helper := _helper(say, other):
        return f"{say.the(other)} would rely on {say.who(helper)} to win it"
    if say.partner in say.memory.to_play:
        return f"{say.the(other)} would probably give the trick up"
    return f"{say.the(other)} would give the trick up"


def _is_top_of_holding(say: Speaker, card: Card) -> bool:
    memory = say.memory
    return memory.above(card) == memory.above(memory.mine[memory.suit[card]][-1])


def _ruff(say: Speaker, card: Card, other: Card) -> str:
    memory, led = say.memory, say.memory.led or SPADES
    verb = "overtrump" if memory.best and memory.suit[memory.best.card] is SPADES else "trump"
    ruff, ducked = f"{verb} {say.winning()} with {say.the(card)}", f"throwing {_if_ducked(say, other)}"
    if not (trumper := say.trumper(led)):
        return f"{ruff}: {ducked}"
    if not memory.above(card):
        say.higher_out(card)
        return f"{ruff}: {say.void(trumper, led)} either but cannot overtrump it, and {ducked}"
    return f"{ruff}: {say.void(trumper, led)} either and may overtrump, but {ducked}"


def _take(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    if memory.suit[card] is not led:
        return _ruff(say, card, other)
    ducked = _if_ducked(say, other)
    if not memory.to_play:
        say.note(Claim.LAST, say.seat)
        return f"you play last, so {say.the(card)} is sure to take {say.winning()}; {ducked}"
    if trumper := say.trumper(led):
        if memory.above(card) and say.follower(led):
            return None
        return f"{say.void(trumper, led)}, but must spend a trump to beat {say.the(card)}; {ducked}"
    if not memory.above(card):
        rise = f"beat {say.winning()} with {say.the(card)}, as {say.higher(card)}"
        if led is not SPADES and memory.unseen(led) and say.is_contested(SPADES):
            return f"{rise}: {ducked}, and {say.the(card)} could be trumped on a later round"
        return f"{rise}: {ducked}"
    if not (follower := say.follower(led)):
        last = say.rivals_to_play[-1]
        if not say.is_void(last, led) and last not in memory.nils:
            return None
        why = say.void(last, led) if say.is_void(last, led) else f"{say.who(last)} is on nil and wants no trick"
        say.note(Claim.ON_NIL, last, last in memory.nils)
        return f"{say.the(card)} beats {say.winning()}, and {why}; {ducked}"
    if len(memory.to_play) == 1 and memory.best and memory.best.seat in memory.nils:
        return (
            f"{say.after(follower)} and could rescue {say.nil(memory.best.seat)} cheaply after {say.the(other)}, "
            f"so go for the trick with {say.the(card)}"
        )
    if len(memory.to_play) == 1:
        maxim = "third hand plays high" if _is_top_of_holding(say, card) else "make a try for the trick"
        return f"{maxim}: {say.after(follower)} and must beat {say.the(card)} to win, while {ducked}"
    backed = sum(memory.equal(each, card) for each in memory.mine[led]) > 1
    if _helper(say, other) and not backed and (say.tentative or memory.above(card) > 1):
        return None  # second hand plays a lone honour low, unless the search is sure and cannot say why
    if memory.above(card) <= 2:
        return f"put up {say.the(card)}: {say.higher(card)}, so it wins or forces out a top card, while {ducked}"
    return None


def _overtake(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if not memory.counts(best.seat):
        say.note(Claim.UNCOUNTED, best.seat)
        return f"beat {say.winning()} with {say.the(card)}: a nil bidder’s tricks do not count toward the contract"
    if best.seat in memory.nils:
        return None  # the point is to cover it
    if not memory.to_play:
        if say.tentative:
            return None
        return (
            f"the trick is your side’s either way, but {say.the(card)} gives you the next lead, "
            f"while {say.the(other)} leaves it with {say.who(best.seat)}"
        )
    if not say.secures(card, other):
        return None
    trumper, follower = say.trumper(led), say.follower(led)
    if trumper and memory.suit[card] is SPADES:
        return (
            f"{say.void(trumper, led)} and may trump over {say.winning()}: "
            f"{say.the(card)} makes that harder, and {say.the(other)} does not"
        )
    gain = memory.above(best.card) - (memory.above(card) if memory.suit[card] is led else 0)
    if not follower or memory.suit[best.card] is not led or gain <= 0:
        return None
    unsafe = f"{say.winning()} is not safe: {say.after(follower)}, and {say.still_out(best.card)}"
    if memory.suit[card] is not led:
        return f"{unsafe}. Trump with {say.the(card)} rather than throw {say.the(other)}"
    return f"{unsafe}. Go up with {say.the(card)} rather than duck with {say.the(other)}"


def _will_not_hold(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to play low, when `other` beats the trick so far and is too weak to stay on top."""
    memory, follower = say.memory, say.follower(say.memory.suit[other])
    if memory.suit[other] is not memory.led or not follower or memory.above(other) < 3:
        return None
    if not say.seldom_takes(say.seat, other, SOMETIMES):
        return None
    return (
        f"play low with {say.the(card)}: {say.the(other)} is unlikely to hold, "
        f"as {say.after(follower)} and {say.higher(other)}"
    )


def _ruff_cheaply(say: Speaker, card: Card, other: Card) -> str | None:
    memory, trumper = say.memory, say.trumper(say.memory.led or SPADES)
    if memory.above(card) < memory.above(lowest := winners(memory, memory.mine[SPADES])[0]):
        if not say.secures(card, lowest):
            return None
        return (
            f"trump with {say.the(card)}, which is harder to overtrump than your lowest, "
            f"and {worth_keeping(say, other, card)}"
        )
    if trumper:
        return (
            f"{say.void(trumper, memory.led or SPADES)} either and may overtrump, "
            f"so risk only {say.the(card)} and {worth_keeping(say, other, card)}"
        )
    return f"trump low, as {say.the(card)} already beats {say.winning()}, and you {worth_keeping(say, other, card)}"


def _win_cheaply(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    if memory.best and memory.best.seat is say.partner:
        if memory.suit[card] is led and say.follower(led) and say.secures(other, card):
            return None
        return f"both cards go over {say.winning()}, so spend {say.the(card)} and {worth_keeping(say, other, card)}"
    if not memory.to_play:
        say.note(Claim.LAST, say.seat)
        return (
            f"you play last, so {say.the(card)} is enough to beat {say.winning()}, "
            f"and you {worth_keeping(say, other, card)}"
        )
    if memory.suit[card] is not led:
        return _ruff_cheaply(say, card, other)
    if trumper := say.trumper(led):
        return f"{say.void(trumper, led)} and may trump either card, so risk {say.the(card)} and not {say.the(other)}"
    follower, helper = say.follower(led), _helper(say, card)
    if follower and memory.above(card) == 1 and not memory.above(other) and len(say.rivals_to_play) == 1:
        missing = say.rank(say.higher_out(card)[0])
        return (
            f"finesse: {say.the(card)} loses to the {missing} only if {say.who(follower)} has it, "
            f"and you {worth_keeping(say, other, card)}"
        )
    if follower and len(memory.to_play) == 1 and say.tentative:
        return None  # third hand plays high, unless the search is sure
    if follower and 0 < memory.above(other) <= 2:
        return (
            f"play {say.the(card)} and save {say.the(other)}: "
            f"{say.after(follower)} and could capture it, as {say.still_out(other)}"
        )
    if led is SPADES and not memory.above(other):
        say.higher_out(other)
        return f"{say.the(other)} wins whenever you play it, so try {say.the(card)} now: it beats {say.winning()}"
    if weak := _will_not_hold(say, card, other):
        return weak
    if helper:
        return f"{say.after(helper)} and may win this, so play {say.the(card)} and {worth_keeping(say, other, card)}"
    if say.takes_trick(say.seat, card) < SOMETIMES:
        return None
    return f"{say.the(card)} beats {say.winning()} and may hold, so that you {worth_keeping(say, other, card)}"


def _win_firmly(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    suit = memory.suit[card]
    if not say.secures(card, other):
        return None
    if suit is not led:
        if trumper := say.trumper(led):
            return (
                f"trump with {say.the(card)}: {say.void(trumper, led)} either, "
                f"and can overtrump {say.the(other)} more easily"
            )
        if memory.unseen(led) < 5 and (rival := say.follower(SPADES)):
            return (
                f"trump with {say.the(card)}: {say.out(led)}, "
                f"so {say.who(rival)} may be void too, and overtrump {say.the(other)}"
            )
        return None
    if not (follower := say.follower(led)) or say.trumper(led):
        return None
    if len(memory.to_play) > 1 and memory.above(card) > (1 if say.partner else 2):
        return None  # second hand goes up only with a card that is likely to hold
    if memory.above(card) > 2 and not _is_top_of_holding(say, card):
        return None
    above, above_other = len(say.higher_out(card)), len(say.higher_out(other))
    if above == above_other:
        return None
    beaten = f"{above_other} {suit} that are out beat" if above_other > 1 else f"one {one(suit)} that is out beats"
    fewer = f"only {above} {'beat' if above > 1 else 'beats'}" if above else "none beats"
    return f"{say.after(follower)}, so go high: {beaten} {say.the(other)}, and {fewer} {say.the(card)}"


def _leave_to_partner(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if best.seat in memory.nils or not memory.counts(best.seat):
        return None
    if memory.suit[card] is memory.suit[other] and memory.above(card) == memory.above(other):
        return (
            f"after this trick {say.the(card)} and {say.the(other)} are equal, so the only question is who leads: "
            f"play under {say.winning()}, and leave that to {say.who(best.seat)} if it holds"
        )
    if weak := _will_not_hold(say, card, other):
        return weak
    spend = f"play {say.the(card)}, and save {say.the(other)} for a trick of its own"
    if not may_win_later(say, other, card):
        spend = f"play {say.the(card)}, as {say.the(other)} would add nothing"
        if memory.to_play:
            return None
    if not memory.to_play:
        say.note(Claim.LAST, say.seat)
        return f"{say.winning()} has already won this for your side: {spend}"
    if trumper := say.trumper(led):
        if memory.suit[other] is SPADES:
            return None
        return f"{say.void(trumper, led)} and may trump {say.the(other)} as easily as {say.winning()}: {spend}"
    if memory.suit[best.card] is led and not memory.above(best.card):
        return f"{say.winning()} is already winning, and {say.higher(best.card)}: {spend}"
    if memory.need == memory.tricks_left:
        return None
    if say.takes_trick(best.seat, card) < SOMETIMES:
        return _decline_ruff(say, card, other)
    return f"{say.winning()} is winning, and may hold: {spend}"


def _hold_back(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    ruff, trumper = memory.suit[other] is not led, say.trumper(led)
    if trumper and (not ruff or memory.above(other)):
        verb = "overtrump" if ruff else "trump"
        return f"{say.void(trumper, led)} and may {verb} {say.the(other)}, so keep it and play {say.the(card)}"
    if weak := _will_not_hold(say, card, other):
        return weak
    if not may_win_later(say, other, card):
        return None
    partner = _helper(say, card)
    if partner and say.may_trump(partner, led):
        return f"{say.void(partner, led)} and may trump this, so play {say.the(card)} and save {say.the(other)}"
    if not ruff and 0 < memory.above(other) <= 3 and (follower := say.follower(led)):
        opening = f"second hand plays low, as {say.after(partner)}" if partner else say.after(follower)
        return f"{opening}: {say.still_out(other)} and could capture {say.the(other)}, so play {say.the(card)}"
    if partner and memory.above(best.card) and not say.is_void(partner, memory.suit[best.card]):
        return (
            f"{say.after(partner)} and may beat {say.winning()}, "
            f"so play {say.the(card)} and save {say.the(other)} for another trick"
        )
    if memory.suit[other] is SPADES and not memory.above(other):
        return f"{say.the(other)} will win whenever you play it, as {say.higher(other)}, so lose {say.the(card)} now"
    return _decline_ruff(say, card, other)


def _decline_ruff(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to throw a loser, when a trump could win the trick."""
    memory, led, suit = say.memory, say.memory.led or SPADES, say.memory.suit[card]
    if memory.suit[other] is led or suit is SPADES or not memory.above(card) or say.tentative:
        return None
    rival = say.follower(SPADES)
    if rival and memory.unseen(led) < 5 and say.takes_trick(say.seat, other) < 1 - SOMETIMES:
        return (
            f"{say.out(led)}, so {say.who(rival)} may be void too and overtrump {say.the(other)}: throw {say.the(card)}"
        )
    if not say.gains_tricks or not may_win_later(say, other, card, USUALLY):
        return None
    if say.length(suit) == 1 and say.ruffs_later(suit, card) >= SOMETIMES:
        return f"throw {say.the(card)}, your last {one(suit)}: then {say.the(other)} can trump {suit} as well as {led}"
    return f"{say.the(other)} is likely to win a trick later anyway, so use this one to throw a loser, {say.the(card)}"
