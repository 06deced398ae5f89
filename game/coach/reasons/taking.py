"""Why one card rather than another, for a seat that is following to a trick and wants tricks."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.bots.standard.tactics import winners
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import SOMETIMES, Speaker, one
from game.coach.reasons.throwing import is_lower, may_win_later, throw_for_tricks, worth_keeping
from game.engine import Card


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


def _take(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    helped = say.partner if say.partner in memory.to_play and say.partner not in memory.nils else None
    loses = f"rely on {say.who(helped)} to win it" if helped else "give the trick up"
    if memory.suit[card] is not led:
        verb = "overtrump" if memory.best and memory.suit[memory.best.card] is SPADES else "trump"
        trumper, high = say.trumper(led), ""
        if trumper and memory.above(card) < memory.above(memory.mine[SPADES][0]):
            high = f", a high one since {say.void(trumper, led)} either"
        return f"{verb} {say.winning()} with {say.the(card)}{high}: throwing {say.the(other)} would {loses}"
    if not memory.to_play:
        say.note(Claim.LAST, say.seat)
        return f"you play last, so {say.the(card)} is sure to take {say.winning()}; {say.the(other)} would {loses}"
    if trumper := say.trumper(led):
        return (
            f"{say.void(trumper, led)}, but {say.the(card)} beats {say.winning()} and takes a trump to beat; "
            f"{say.the(other)} would {loses}"
            if not (memory.above(card) and say.follower(led))
            else None
        )
    if not memory.above(card):
        if led is not SPADES and memory.unseen(SPADES):
            return (
                f"play {say.the(card)} now, as {say.higher(card)}: duck with {say.the(other)}, "
                f"and it may be trumped on a later round"
            )
        return f"take {say.winning()} with {say.the(card)}, as {say.higher(card)}; {say.the(other)} would {loses}"
    if not (follower := say.follower(led)):
        last = say.rivals_to_play[-1]
        why = say.void(last, led) if say.is_void(last, led) else f"{say.nil(last)} will not want the trick"
        return f"{say.the(card)} beats {say.winning()}, and {why}; {say.the(other)} would {loses}"
    if len(memory.to_play) == 1 and memory.best and memory.best.seat in memory.nils:
        return (
            f"{say.after(follower)} and could rescue {say.nil(memory.best.seat)} cheaply after {say.the(other)}, "
            f"so go for the trick with {say.the(card)}"
        )
    if len(memory.to_play) == 1:
        return (
            f"third hand plays high: {say.after(follower)} and must beat {say.the(card)} to win, "
            f"while {say.the(other)} would leave {say.winning()} winning"
        )
    backed = sum(memory.above(each) == memory.above(card) for each in memory.mine[led]) > 1
    if helped and not backed and (say.tentative or memory.above(card) > 1):
        return None  # second hand plays a lone honour low, unless the search is sure and cannot say why
    if memory.above(card) <= 2:
        return (
            f"put up {say.the(card)}: {say.higher(card)}, so it wins or forces out a top card, "
            f"while {say.the(other)} would {loses}"
        )
    return None


def _overtake(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if not memory.counts(best.seat):
        say.note(Claim.UNCOUNTED, best.seat)
        return f"beat {say.winning()} with {say.the(card)}: a nil bidder’s tricks do not count toward the contract"
    if not memory.to_play:
        return (
            f"the trick is your side’s either way, but {say.the(card)} gives you the next lead, "
            f"while {say.the(other)} leaves it with {say.who(best.seat)}"
        )
    trumper, follower = say.trumper(led), say.follower(led)
    if trumper and memory.suit[card] is SPADES and memory.above(best.card) + (memory.suit[best.card] is led):
        return (
            f"{say.void(trumper, led)} and may trump over {say.winning()}: "
            f"{say.the(card)} makes that harder, and {say.the(other)} does not"
        )
    gain = memory.above(best.card) - (memory.above(card) if memory.suit[card] is led else 0)
    if follower and memory.suit[best.card] is led and gain > 0:
        return (
            f"{say.winning()} is not safe: {say.after(follower)}, and {say.still_out(best.card)}. "
            f"Go up with {say.the(card)} rather than duck with {say.the(other)}"
        )
    return None


def _win_cheaply(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    if memory.best and memory.best.seat is say.partner:
        if memory.suit[card] is not SPADES and say.follower(led) and not memory.above(other):
            return None
        return f"both cards go over {say.winning()}, so spend {say.the(card)} and {worth_keeping(say, other, card)}"
    if not memory.to_play:
        say.note(Claim.LAST, say.seat)
        return (
            f"you play last, so {say.the(card)} is enough to beat {say.winning()}, "
            f"and you {worth_keeping(say, other, card)}"
        )
    if memory.suit[card] is not led and memory.above(card) < memory.above(winners(memory, memory.mine[SPADES])[0]):
        return (
            f"trump with {say.the(card)}, which is harder to overtrump than your lowest, "
            f"and {worth_keeping(say, other, card)}"
        )
    if memory.suit[card] is not led:
        return f"trump low, as {say.the(card)} already beats {say.winning()}, and you {worth_keeping(say, other, card)}"
    if trumper := say.trumper(led):
        return f"{say.void(trumper, led)} and may trump either card, so risk {say.the(card)} and not {say.the(other)}"
    if 0 < memory.above(other) <= 3 and (follower := say.follower(led)):
        return (
            f"{say.the(card)} already beats {say.winning()}. Save {say.the(other)}: "
            f"{say.after(follower)}, and {say.still_out(other)}"
        )
    if (
        memory.above(card) == 1
        and not memory.above(other)
        and (follower := say.follower(led))
        and len(say.rivals_to_play) == 1
    ):
        missing = say.rank(say.higher_out(card)[0])
        return (
            f"finesse: {say.the(card)} loses to the {missing} only if {say.who(follower)} has it, "
            f"and you {worth_keeping(say, other, card)}"
        )
    if say.partner in memory.to_play and say.partner and say.partner not in memory.nils:
        return (
            f"{say.after(say.partner)} and may win this, so play {say.the(card)} and {worth_keeping(say, other, card)}"
        )
    if led is SPADES and not memory.above(other):
        say.higher_out(other)
        return (
            f"{say.the(other)} wins whenever you play it, "
            f"so try {say.the(card)} now: it beats {say.winning()}, and may hold"
        )
    if say.takes_trick(say.seat, card) < SOMETIMES:
        return None
    return f"{say.the(card)} beats {say.winning()} and may hold, so that you {worth_keeping(say, other, card)}"


def _win_firmly(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    suit = memory.suit[card]
    if suit is not led:
        if trumper := say.trumper(led):
            return (
                f"trump with {say.the(card)}: {say.void(trumper, led)} either, "
                f"and can overtrump {say.the(other)} more easily"
            )
        if (memory.unseen(led) < 5 or not say.tentative) and (rival := say.follower(SPADES)):
            return (
                f"trump with {say.the(card)}: {say.out(led)}, "
                f"so {say.who(rival)} may be void too, and overtrump {say.the(other)}"
            )
        return None
    if not (follower := say.follower(led)):
        return None
    if say.partner in memory.to_play and memory.above(card) > 1:
        return None  # second hand has a partner to come
    above, above_other = len(say.higher_out(card)), len(say.higher_out(other))
    if above == above_other:
        return None
    beaten = f"{above_other} {suit} that are out beat" if above_other > 1 else f"one {one(suit)} that is out beats"
    fewer = f"only {above} {'beat' if above > 1 else 'beats'}" if above else "none beats"
    return f"{say.after(follower)}, so go high: {beaten} {say.the(other)}, and {fewer} {say.the(card)}"


def _leave_to_partner(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if memory.suit[card] is memory.suit[other] and memory.above(card) == memory.above(other):
        return (
            f"after this trick {say.the(card)} and {say.the(other)} are equal, so the only question is who leads: "
            f"play under {say.winning()}, and leave that to {say.who(best.seat)} if it holds"
        )
    spend = f"play {say.the(card)}, and save {say.the(other)} for a trick of its own"
    if not may_win_later(say, other, card):
        spend = f"play {say.the(card)}, as {say.the(other)} would add nothing"
        if memory.to_play:
            return None
    if not memory.to_play:
        say.note(Claim.LAST, say.seat)
        return f"{say.winning()} has already won this for your side: {spend}"
    if memory.suit[best.card] is led and not memory.above(best.card):
        return f"{say.winning()} is already winning, and {say.higher(best.card)}: {spend}"
    if memory.need == memory.tricks_left or say.trumper(led) or say.takes_trick(best.seat, card) < SOMETIMES:
        return None
    return f"{say.winning()} is winning, and may hold: {spend}"


def _hold_back(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    ruff, trumper = memory.suit[other] is not led, say.trumper(led)
    if trumper and (not ruff or memory.above(other)):
        verb = "overtrump" if ruff else "trump"
        return f"{say.void(trumper, led)} and may {verb} {say.the(other)}, so keep it and play {say.the(card)}"
    if not may_win_later(say, other, card):
        return None
    partner = say.partner if say.partner in memory.to_play and say.partner not in memory.nils else None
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
    if ruff and say.gains_tricks and memory.above(card) and may_win_later(say, other, card, SOMETIMES):
        return (
            f"throw {say.the(card)}, a likely loser, and keep {say.the(other)}: the trump can still win later, "
            f"and in the deals tried {say.side(say.team, 'takes', 'take')} more tricks that way"
        )
    return None
