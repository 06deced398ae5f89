"""Why one card rather than another, for a seat that is following to a trick and wants tricks."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.bots.standard.tactics import winners
from game.coach.reasons.aims import must_win_all
from game.coach.reasons.holding_back import helping_partner, hold_back, leave_to_partner, may_be_captured, will_not_hold
from game.coach.reasons.reader import RARELY, SOMETIMES
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.throwing import (
    are_equal_after,
    is_backed,
    is_lower,
    may_win_later,
    throw_for_tricks,
    worth_keeping,
)
from game.engine import Card

FEW_ROUNDS = 8  # cards of a suit that are out, with which its third round is likely to be trumped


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
            return leave_to_partner(say, card, other) if best.seat is say.partner else hold_back(say, card, other)
    return throw_for_tricks(say, card, other)


def _if_ducked(say: Speaker, other: Card) -> str:
    """What a card that does not beat the trick would do."""
    ruffer = (
        say.partner
        if say.partner in say.memory.to_play and say.may_trump(say.partner, say.memory.led or SPADES)
        else None
    )
    if helper := helping_partner(say, other) or ruffer:
        return f"{say.the(other)} would rely on {say.who(helper)} to win it"
    if say.partner in say.memory.to_play:
        return f"{say.the(other)} would probably give the trick up"
    return f"{say.the(other)} would give the trick up"


def _is_top_of_holding(say: Speaker, card: Card) -> bool:
    memory = say.memory
    return memory.above(card) == memory.above(memory.mine[memory.suit[card]][-1])


def _can_wait(say: Speaker, card: Card) -> bool:
    """Whether a card is the top trump, which wins whenever it is played, and this trick settles nothing."""
    memory = say.memory
    return memory.suit[card] is SPADES and not memory.above(card) and not must_win_all(say) and memory.need != 1


def _ruff(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    if helping_partner(say, other) and (say.tentative or not say.secures(card, other, RARELY)):
        return None  # relying on the partner does no harm that the playouts show
    if say.tentative and memory.unseen(SPADES) and _can_wait(say, card):
        return None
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
    if are_equal_after(say, card, other) and memory.best and memory.best.seat not in memory.nils:
        ruff = ", though it may be trumped" * say.fears_a_ruff(led)
        equal = f"after this trick it and {say.the(other)} are equal"
        return f"{say.the(card)} beats {say.winning()} at no cost{ruff}: {equal}"
    trumper, follower = say.trumper(led), say.follower(led)
    forces = follower and not trumper and memory.above(card)  # it may do its work by losing to a higher card
    if not forces and not say.secures(card, other, RARELY):
        return None
    if trumper:
        if memory.above(card) and follower:
            return None
        return f"{say.void(trumper, led)}, but can beat {say.the(card)} only by trumping; {ducked}"
    if not memory.above(card):
        rise = f"beat {say.winning()} with {say.the(card)}, as {say.higher(card)}"
        if led is SPADES and memory.best and memory.above(memory.best.card) <= 2 and not helping_partner(say, other):
            return f"{rise}: it wins only once, so use it to capture a high trump, which {say.the(other)} would let win"
        now, later = say.takes_trick(say.seat, card), say.wins_later(card, other)
        if led is not SPADES and memory.unseen(led) and say.is_contested(SPADES) and say.exceeds(now, later + RARELY):
            return f"{rise}: {ducked}, and {say.the(card)} could be trumped on a later round"
        return f"{rise}: {ducked}"
    if not follower:
        last = say.rivals_to_play[-1]
        if not say.is_void(last, led) and last not in memory.nils:
            return None
        why = f"{say.who(last)} is on nil and wants no trick" if last in memory.nils else say.void(last, led)
        say.note(Claim.ON_NIL, last, last in memory.nils)
        return f"{say.the(card)} beats {say.winning()}, and {why}; {ducked}"
    if len(memory.to_play) == 1 and memory.best and memory.best.seat in memory.nils:
        if not say.seldom_takes(memory.best.seat, other, SOMETIMES):
            return None
        return (
            f"{say.after(follower)} and could rescue {say.nil(memory.best.seat)} cheaply after {say.the(other)}, "
            f"so go for the trick with {say.the(card)}"
        )
    if len(memory.to_play) == 1:
        maxim = "third hand plays high" if _is_top_of_holding(say, card) and say.partner else "make a try for the trick"
        return f"{maxim}: {say.after(follower)} and must beat {say.the(card)} to win, while {ducked}"
    if not is_backed(say, card) and (say.tentative or memory.above(card) > 1):
        return None  # second hand plays a lone honour low, unless the search is sure and cannot say why
    if memory.above(card) <= 2 and (_is_top_of_holding(say, card) or memory.above(card) == 1):
        spent = "a top card" if not say.fears_a_ruff(led) else "a higher card or a trump"
        return f"put up {say.the(card)}: {say.higher(card)}, so it wins or forces out {spent}, while {ducked}"
    return None


def _overtake(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if not memory.counts(best.seat):
        say.note(Claim.UNCOUNTED, best.seat)
        return f"beat {say.winning()} with {say.the(card)}: a nil bidder’s tricks do not count toward the contract"
    if best.seat in memory.nils:
        return None  # the point is to cover it
    if not memory.to_play or not (say.secures(card, other) or (say.gains_tricks and not memory.above(card))):
        return None
    if _can_wait(say, card):
        return None
    trumper, follower = say.trumper(led), say.follower(led)
    if trumper and memory.suit[card] is SPADES:
        if not say.secures(card, other, RARELY) or memory.below(card) < max(memory.above(card), 2):
            return None
        return (
            f"{say.void(trumper, led)} and may trump over {say.winning()}: "
            f"{say.the(card)} makes that harder, and {say.the(other)} does not"
        )
    gain = memory.above(best.card) - (memory.above(card) if memory.suit[card] is led else 0)
    if not follower or memory.suit[best.card] is not led or gain <= 0:
        return None
    if say.forecast and say.forecast.is_unbeatable(best.card, led, say.rivals_to_play) > 1 - 2 * RARELY:
        return None  # the plays so far mark the higher cards elsewhere
    unsafe = f"{say.winning()} is not safe: {say.after(follower)}, and {say.still_out(best.card)}"
    if memory.suit[card] is not led:
        return f"{unsafe}. Trump with {say.the(card)} rather than throw {say.the(other)}"
    return f"{unsafe}. Go up with {say.the(card)} rather than duck with {say.the(other)}"


def _ruff_cheaply(say: Speaker, card: Card, other: Card) -> str | None:
    memory, trumper = say.memory, say.trumper(say.memory.led or SPADES)
    if memory.above(card) < memory.above(lowest := winners(memory, memory.mine[SPADES])[0]):
        if not say.secures(card, lowest):
            return None
        return (
            f"trump with {say.the(card)}, which is harder to overtrump than your lowest, "
            f"and {worth_keeping(say, other, card)}"
        )
    if trumper and not memory.above(other):
        say.higher_out(other)
        return f"{say.the(other)} wins whenever you play it, so try to make a trick with {say.the(card)} now"
    if trumper and say.is_beaten(card):
        return (
            f"{say.void(trumper, memory.led or SPADES)} either and may overtrump, "
            f"so risk only {say.the(card)} and {worth_keeping(say, other, card)}"
        )
    if say.partner and say.partner in memory.to_play and say.may_trump(say.partner, memory.led or SPADES):
        return None  # the question is whether to leave the ruff to the partner
    return f"trump low, as {say.the(card)} already beats {say.winning()}, and you {worth_keeping(say, other, card)}"


def _win_cheaply(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    if memory.best and memory.best.seat is say.partner and not (memory.suit[card] is led and say.follower(led)):
        if not say.cannot_duck():
            return None  # the question is whether to overtake at all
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
        if not say.is_beaten(other):
            return None
        return f"{say.void(trumper, led)} and may trump either card, so risk {say.the(card)} and not {say.the(other)}"
    if led is not SPADES and (
        memory.unseen(led) < 3 or not (memory.above(other) or may_win_later(say, other, card, RARELY / 2))
    ):
        return None  # after this round there is little left for the high card to beat
    if led is not SPADES and say.tentative and memory.unseen(led) <= FEW_ROUNDS - 2 and say.is_contested(SPADES):
        return None  # a later round will probably be trumped
    follower, helper = say.follower(led), helping_partner(say, card)
    tenace = memory.above(card) == 1 and not memory.above(other) and memory.unseen(led) > 3
    two_tricks = say.takes_trick(say.seat, card) >= SOMETIMES and may_win_later(say, other, card, SOMETIMES)
    if (
        follower
        and tenace
        and two_tricks
        and len(memory.to_play) == 1
        and not say.lacks(memory.across, led)
        and not say.lacks(memory.right, led)
    ):
        missing = say.rank(say.higher_out(card)[0])
        return (
            f"finesse: {say.the(card)} loses to the {missing} only if {say.who(follower)} has it, "
            f"and you {worth_keeping(say, other, card)}"
        )
    if follower and len(memory.to_play) == 1 and say.tentative:
        return None  # third hand plays high, unless the search is sure
    if must_win_all(say) and say.rivals_to_play and memory.above(other):
        return None  # with no trick to spare, a card is not saved for fear of losing this one
    if follower and may_be_captured(say, other, 2) and may_win_later(say, other, card):
        return (
            f"play {say.the(card)} and save {say.the(other)}: "
            f"{say.after(follower)} and could capture it, as {say.still_out(other)}"
        )
    if led is SPADES and not memory.above(other) and say.takes_trick(say.seat, card) >= RARELY:
        say.higher_out(other)
        return f"{say.the(other)} wins whenever you play it, so try {say.the(card)} now: it beats {say.winning()}"
    if led is SPADES and not memory.above(other) and len(memory.to_play) == 2 and follower:
        say.higher_out(other)
        return f"second hand plays low: {say.the(other)} wins whenever you play it, so keep it to capture a high trump"
    if weak := will_not_hold(say, card, other):
        return weak
    if led is not SPADES and not memory.above(other) and (is_backed(say, other) or len(memory.mine[led]) > 4):
        return None  # with top cards to spare, or a long suit, there are too few rounds left to save one for
    if helper and follower:
        cheap = f"{say.the(card)} already beats {say.winning()}, and {say.after(helper)} for your side"
        return f"{cheap}, so {worth_keeping(say, other, card)}"
    if say.takes_trick(say.seat, card) < SOMETIMES or not say.may_stand(card):
        return None
    return f"{say.the(card)} beats {say.winning()} and may hold, so that you {worth_keeping(say, other, card)}"


def _win_firmly(say: Speaker, card: Card, other: Card) -> str | None:
    memory, led = say.memory, say.memory.led or SPADES
    suit = memory.suit[card]
    if not say.secures(card, other):
        return None
    if suit is not led:
        if _can_wait(say, card):
            return None
        if trumper := say.trumper(led):
            more = "more easily" if say.higher_out(card) else f"but not {say.again(card)}"
            overtrumps = f"{say.void(trumper, led)} either, and can overtrump {say.the(other)} {more}"
            return f"trump with {say.the(card)}: {overtrumps}"
        if (
            memory.unseen(led) <= (2 if say.tentative else 4)
            and say.secures(card, other, RARELY / 2)
            and memory.above(card) < memory.below(card) / 2
            and say.follower(SPADES)
        ):
            return (
                f"trump with {say.the(card)}: {say.out(led)}, "
                f"so an opponent may be void too, and overtrump {say.the(other)}"
            )
        return None
    if not (follower := say.follower(led)) or say.trumper(led):
        return None
    if len(memory.to_play) > 1 and memory.above(card) > is_backed(say, card):
        return None  # second hand goes up only with a top card, or with two in sequence just under it
    if memory.above(card) > 2 and not _is_top_of_holding(say, card):
        return None
    above, above_other = len(say.higher_out(card)), len(say.higher_out(other))
    second_hand = say.partner in memory.to_play
    if above == above_other or (suit is SPADES and not above and (say.tentative or len(memory.to_play) > 1)):
        return None  # the top trump wins whenever it is played
    if second_hand and not above:
        if memory.unseen(suit) > FEW_ROUNDS or not say.is_contested(SPADES):
            return None
        return f"take it with {say.the(card)}: {say.higher(card)}, and kept for a later round it could be trumped"
    beaten = f"{above_other} {suit} that are out beat" if above_other > 1 else f"one {one(suit)} that is out beats"
    fewer = f"only {above} {'beat' if above > 1 else 'beats'}" if above else "none beats"
    if len(memory.to_play) > 1 and not above and suit is not SPADES and say.is_contested(SPADES):
        later = f"{say.again(card)} could be trumped on a later round"
        return f"take it with {say.the(card)} now: {say.the(other)} could lose, and {later}"
    return f"{say.after(follower)}, so go high: {beaten} {say.the(other)}, and {fewer} {say.the(card)}"
