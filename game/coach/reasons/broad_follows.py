"""The broad rules for following to a trick: spend low cards for tricks and cover, and high ones to lose them."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import Aim, must_win_all
from game.coach.reasons.ducking import is_needed_trump, save_the_top_trump
from game.coach.reasons.holding_back import helping_partner
from game.coach.reasons.nil_leads import height
from game.coach.reasons.reader import RARELY, SOMETIMES
from game.coach.reasons.reason import Cause, Claim
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.throwing import (
    bares,
    cannot_win,
    is_backed,
    is_kept_for_a_nil,
    is_lower,
    passes_up_a_win,
    trick_is_gone,
    wins_more_if_kept,
    worth_keeping,
)
from game.coach.reasons.traits import is_lowest, run_of
from game.coach.reasons.usual_follows import FOR_TRICKS, is_winner
from game.engine import Card, Seat


def broad_follow(say: Speaker, aim: Aim, card: Card, other: Card) -> str | None:
    """The rule that makes `card` the better one for an aim, if the forecast bears one out."""
    if aim.cause in (Cause.COVER, Cause.BREAK_NIL) and isinstance(aim.subject, Seat):
        return (_cover if aim.cause is Cause.COVER else _attack)(say, aim.subject, card, other)
    if aim.cause not in FOR_TRICKS:
        return _lose(say, card, other)
    match say.beats(card), say.beats(other):
        case False, False:
            return None if passes_up_a_win(say) else _throw(say, card, other)
        case False, True:
            return _play_low(say, card, other)
        case True, True if is_lower(say, card, other):
            return _win_cheaply(say, card, other) or _second_hand_low(say, card, other)
    return _go_up(say, card, other)


def _throw(say: Speaker, card: Card, other: Card) -> str | None:
    memory = say.memory
    if is_lower(say, card, other):
        if bares(say, card, other) or not is_lowest(say, card):
            return None
        if is_kept_for_a_nil(say, card, other) or cannot_win(say, other, card):
            return None
        return f"{trick_is_gone(say)}, so give up {say.the(card)} and {worth_keeping(say, other, card)}"
    if SPADES in (memory.suit[card], memory.suit[other]) or not memory.unseen(memory.suit[other]):
        return None
    if say.tentative or memory.above(other) > 1 or memory.above(card) < memory.above(other):
        return None
    if memory.above(card) == memory.above(other) and memory.unseen(memory.suit[card]):
        return None
    if not wins_more_if_kept(say, other, card):
        return None
    idle = "" if memory.unseen(memory.suit[card]) else f", as {say.out(memory.suit[card])} to lead,"
    return f"{trick_is_gone(say)}, so throw {say.the(card)}{idle} and {worth_keeping(say, other, card)}"


def _play_low(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best, suit = say.memory, say.memory.best, say.memory.suit[other]
    assert best
    if best.seat in memory.nils or say.partner in memory.nils or must_win_all(say):
        return None
    if suit is not memory.led:
        return None
    if best.seat is say.partner and memory.counts(best.seat) and memory.above(best.card) == memory.above(other):
        say.higher_out(other)
        between = f"no {one(suit)} is out between it and {say.winning()}"
        return f"play {say.the(card)} and keep {say.the(other)}: it would add nothing, as {between}"
    return _second_hand_low(say, card, other)


def _second_hand_low(say: Speaker, card: Card, other: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[other]
    if len(memory.to_play) < 2 or suit is not memory.led or memory.nils or _needs_it_now(say) or memory.tricks_left < 3:
        return None
    rival = say.follower(suit)
    if not rival or not memory.above(other) or not say.is_beaten(other) or is_backed(say, other):
        return None
    if not is_lowest(say, card) or (say.is_running_out(suit) and memory.above(other) < 3):
        return None
    last = f", and {say.after(helper)} for your side" if (helper := helping_partner(say, card)) else ""
    return (
        f"second hand plays low, so play {say.the(card)} and keep {say.the(other)}: "
        f"{say.who(rival)} could beat it, as {say.still_out(other)}{last}"
    )


def _win_cheaply(say: Speaker, card: Card, other: Card) -> str | None:
    best = say.memory.best
    assert best
    if say.secures(other, card, RARELY) or (best.seat is say.partner and not say.cannot_duck()):
        return None
    if say.memory.suit[card] is say.memory.led and say.rivals_to_play and say.memory.above(card):
        return None  # the lower card may lose where the other would not
    return f"both cards beat {say.winning()}, so spend {say.the(card)} and {worth_keeping(say, other, card)}"


def _go_up(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to play a card that beats the trick, where the other is lower or does not."""
    memory, best, suit = say.memory, say.memory.best, say.memory.suit[card]
    assert best
    if (say.tentative and memory.above(card)) or not say.secures(card, other, RARELY / 2) or best.seat in memory.nils:
        return None
    if suit is not memory.led:
        return _ruff(say, card, other)
    rival = say.follower(suit)
    if not rival or say.takes_trick(say.seat, card) < SOMETIMES:
        return None
    if suit is SPADES and not memory.above(card) and not _needs_it_now(say):
        return None  # the top trump wins whenever it is played
    if memory.above(card) > 1 or memory.above(other) <= memory.above(card):
        return None
    cheaper = f"{say.the(other)} could let a cheaper card win"
    return f"go for this trick with {say.the(card)}: {say.higher(card)}, while {cheaper}"


def _needs_it_now(say: Speaker) -> bool:
    """Whether the side can spare at most one trick, for its contract or for a set."""
    memory = say.memory
    return memory.need >= memory.tricks_left - 1 or (say.partner is not None and 0 < memory.their_need <= 2)


def _ruff(say: Speaker, card: Card, other: Card) -> str | None:
    best = say.memory.best
    assert best
    if say.tentative and not say.memory.above(card) and not _needs_it_now(say):
        return None  # the top trump wins whenever it is played
    if is_winner(say, other):
        return None
    if best.seat is say.partner:
        if all(seat in say.memory.nils for seat in say.rivals_to_play):
            return None
        if not is_lowest(say, card) or not say.memory.above(card) or say.trumper(say.memory.led or SPADES):
            return None
        lost = f"throw {say.the(other)}, and {say.who(say.rivals_to_play[-1])} could still take the trick"
        return f"{say.winning()} is not safe, so trump with {say.the(card)}: {lost}"
    return f"trump {say.winning()} with {say.the(card)}: throwing {say.the(other)} could leave the trick to an opponent"


def _lose(say: Speaker, card: Card, other: Card) -> str | None:
    """Why one card is the better way to lose tricks."""
    memory, best = say.memory, say.memory.best
    assert best
    if is_needed_trump(say, card):
        return None
    wins, other_wins = say.beats(card), say.beats(other)
    if wins:
        return None
    if other_wins:
        return _duck(say, card, other)
    shed = f"{say.winning()} lets you shed {say.the(card)}"
    if is_lower(say, other, card):
        if say.guards_nil and memory.suit[card] is not memory.led and say.is_past_danger(card):
            return None
        return f"{shed}: {say.the(other)} is the easier one to lose a later trick with"
    if SPADES in (memory.suit[card], memory.suit[other]) or memory.suit[card] is memory.suit[other]:
        return None
    if say.tentative or memory.above(card) > memory.above(other) or memory.below(card) <= max(memory.below(other), 2):
        return None
    if not say.guards_nil and not wins_more_if_kept(say, card, other):
        return None
    say.lower(other)
    return f"{shed}: {say.lower(card)} for others to duck with, so it is likelier to win a trick than {say.the(other)}"


def _duck(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best = say.memory, say.memory.best
    assert best
    if best.seat is say.partner or not say.secures(other, card, SOMETIMES):
        return None
    if memory.suit[other] is SPADES and not memory.above(other):
        return save_the_top_trump(say, card, other)
    way = (
        f"duck under {say.winning()} with"
        if memory.suit[card] is memory.led
        else f"leave {say.winning()} winning and throw"
    )
    return f"{way} {say.the(card)}: {say.the(other)} {'could' if memory.to_play else 'would'} win the trick"


def _cover(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    memory, best = say.memory, say.memory.best
    assert best
    if bidder in memory.to_play:
        return None
    if best.seat is bidder or not is_lower(say, card, other) or say.lacks(bidder, memory.suit[other]):
        return None
    if memory.suit[card] is not memory.led and len({memory.suit[each] for each in say.view.legal_cards}) > 1:
        return None  # a card of another suit would keep both
    if run_of(say, other)[1:]:
        return None  # an equal card covers as well
    if not memory.below(other) or (is_winner(say, card) != is_winner(say, other) and say.tentative):
        return None
    say.note(Claim.TO_PLAY, bidder, False)
    keep = f"keep {say.the(other)}, the better cover for a later one"
    return f"{say.nil(bidder)} is safe on this trick, so spend {say.the(card)} and {keep}"


def _attack(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """Why to lose this trick with the higher of two cards, and keep the lower for a rival's nil."""
    memory, best, suit = say.memory, say.memory.best, say.memory.suit[card]
    assert best
    if is_winner(say, card) or not is_lower(say, other, card) or (memory.above(card) <= 1 and memory.need > 0):
        return None
    if best.seat is bidder or say.partner in memory.nils or say.lacks(bidder, suit):
        return None
    if height(say, other) > 1 - SOMETIMES or not is_lowest(say, other):
        return None
    keep = (
        f"keep {say.the(other)}: a lower card is the better one to lead at {say.nil(bidder)}, or to get under it with"
    )
    return f"{trick_is_gone(say)}, so spend {say.the(card)} and {keep}"
