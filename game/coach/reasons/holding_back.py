"""Why a seat that wants tricks does not try for this one, and keeps the card that could."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import must_win_all
from game.coach.reasons.reader import RARELY, SOMETIMES, USUALLY
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.throwing import are_equal_after, is_backed, may_win_later
from game.coach.reasons.traits import is_lowest, run_of
from game.engine import Card, Seat
from game.engine.trick import winning_play


def helping_partner(say: Speaker, after: Card) -> Seat | None:
    """The partner, if yet to play and with a fair chance of the trick after a card."""
    partner = say.partner
    if partner is None or partner not in say.memory.to_play or partner in say.memory.nils:
        return None
    return partner if say.takes_trick(partner, after) >= SOMETIMES else None


def may_be_captured(say: Speaker, card: Card, most: int) -> bool:
    """Whether a card with at most so many above it would often fall to one, and set up no equal of its own."""
    led, rivals = say.memory.suit[card], say.rivals_to_play
    unbeatable = say.forecast is not None and say.forecast.is_unbeatable(card, led, rivals) > 1 - SOMETIMES
    if any(_let_a_lower_card_win(say, seat, card) for seat in rivals) or say.is_running_out(led):
        return False
    return len(run_of(say, card)) <= say.memory.above(card) <= most and say.is_beaten(card) and not unbeatable


def will_not_hold(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to play low, when `other` beats the trick so far and is too weak to stay on top."""
    memory, follower = say.memory, say.follower(say.memory.suit[other])
    if memory.suit[other] is not memory.led or not follower or memory.above(other) < 3:
        return None
    third_hand = len(memory.to_play) == 1 and say.tentative  # it would at least cost the last player a higher card
    if third_hand or not say.seldom_takes(say.seat, other, SOMETIMES):
        return None
    return (
        f"play low with {say.the(card)}: {say.the(other)} is unlikely to hold, "
        f"as {say.after(follower)} and {say.higher(other)}"
    )


def leave_to_partner(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to leave the partner's card winning."""
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if best.seat in memory.nils or not memory.counts(best.seat):
        return None
    if are_equal_after(say, card, other):
        if memory.to_play and memory.above(card):
            return None
        return (
            f"play {say.the(card)} under {say.winning()}: after this trick it and {say.the(other)} are equal, "
            f"so overtaking would only take the lead from {say.who(best.seat)}"
        )
    if weak := will_not_hold(say, card, other):
        return weak
    spend = f"play {say.the(card)}, and save {say.the(other)} for a trick of its own"
    if not may_win_later(say, other, card, SOMETIMES if memory.above(other) > 2 else RARELY):
        spend = f"play {say.the(card)}, as {say.the(other)} would add nothing"
        if memory.to_play:
            return None
    if not memory.to_play:
        say.note(Claim.LAST, say.seat)
        return f"{say.winning()} has already won this for your side: {spend}"
    if trumper := say.trumper(led):
        if memory.suit[other] is SPADES or not say.is_beaten(other):
            return None
        return _risk_the_lesser(say, card, other, trumper)
    holds = say.takes_trick(best.seat, card)
    if not memory.unseen(led) and memory.suit[best.card] is led and led is not SPADES:
        rival = say.rivals_to_play[-1]
        return f"{say.winning()} is safe, as {say.void(rival, SPADES)}: {spend}" if say.is_void(rival, SPADES) else None
    if memory.suit[best.card] is led and not memory.above(best.card) and holds >= USUALLY:
        return f"{say.winning()} is already winning, and {say.higher(best.card)}: {spend}"
    if memory.suit[best.card] is led and not memory.above(best.card) and holds >= SOMETIMES and not say.tentative:
        return f"{say.winning()} wins unless it is trumped, as {say.higher(best.card)}: {spend}"
    if memory.need == memory.tricks_left:
        return None
    outranked = memory.suit[best.card] is led and memory.above(best.card) > 1 + (holds >= USUALLY) and say.follower(led)
    if holds < SOMETIMES or outranked or not say.may_stand(best.card):
        return _decline_ruff(say, card, other)
    may_be_beaten = memory.suit[best.card] is led and memory.above(best.card) and say.follower(led)
    risk = f" though {say.still_out(best.card)}" if may_be_beaten else ""
    return f"{say.winning()} is winning, and may hold{risk}: {spend}"


def hold_back(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to leave a rival's card winning."""
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if are_equal_after(say, card, other) or (must_win_all(say) and not helping_partner(say, card)):
        return None  # the duck saves nothing, or gives up a trick that cannot be spared
    ruff, trumper = memory.suit[other] is not led, say.trumper(led)
    if not ruff and len(run_of(say, other)) > 2 and not memory.above(other):
        return None  # with top cards to spare, there is nothing to save
    if trumper and not ruff and is_backed(say, other):
        return None  # a spare card that makes a rival spend a trump is well used
    if trumper and (not ruff or memory.above(other)) and say.is_beaten(other) and not must_win_all(say):
        return _risk_the_lesser(say, card, other, trumper)
    if weak := will_not_hold(say, card, other):
        return weak
    if not may_win_later(say, other, card):
        return _decline_ruff(say, card, other)
    partner = helping_partner(say, card)
    if partner and say.may_trump(partner, led):
        return f"{say.void(partner, led)} and may trump this, so play {say.the(card)} and save {say.the(other)}"
    if (
        not ruff
        and may_be_captured(say, other, 3)
        and say.guards(other) >= memory.above(other)
        and is_lowest(say, card)
        and (follower := say.follower(led))
    ):
        opening = f"second hand plays low, as {say.after(partner)}" if partner else say.after(follower)
        return f"{opening}: {say.still_out(other)} and could capture {say.the(other)}, so play {say.the(card)}"
    last_round = not ruff and led is not SPADES and memory.unseen(led) <= 4 and say.is_contested(SPADES)
    by_rank = memory.above(best.card) and not last_round and not (ruff and say.tentative)
    if partner and by_rank and (ruff or not is_backed(say, other)) and not say.is_void(partner, memory.suit[best.card]):
        return (
            f"{say.after(partner)} and may beat {say.winning()}, "
            f"so play {say.the(card)} and save {say.the(other)} for another trick"
        )
    if memory.suit[other] is SPADES and not memory.above(other) and memory.above(card):
        return f"{say.the(other)} will win whenever you play it, as {say.higher(other)}, so lose {say.the(card)} now"
    return _decline_ruff(say, card, other)


def _risk_the_lesser(say: Speaker, card: Card, other: Card, trumper: Seat) -> str | None:
    """Why not to spend `other` in front of a rival who may trump it."""
    memory, led = say.memory, say.memory.led or SPADES
    ruff = memory.suit[other] is not led
    risk = f"{say.void(trumper, led)} and may {'overtrump' if ruff else 'trump'} {say.the(other)}"
    if ruff and not memory.above(memory.mine[SPADES][-1]):
        return None  # the question is why not the top trump
    if partner := helping_partner(say, card):
        return f"{risk}, and {say.after(partner)} and may win this anyway, so play {say.the(card)}"
    # A side card could be trumped as well on a later round.
    return f"{risk}, so keep it and play {say.the(card)}" if ruff else None


def _decline_ruff(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to throw a loser, when a trump could win the trick."""
    memory, led, suit = say.memory, say.memory.led or SPADES, say.memory.suit[card]
    if memory.suit[other] is led or suit is SPADES or say.tentative:
        return None
    rival = say.follower(SPADES)
    if rival and memory.unseen(led) < 4 and say.is_beaten(other):
        return (
            f"{say.out(led)}, so {say.who(rival)} may be void too and overtrump {say.the(other)}: throw {say.the(card)}"
        )
    if (
        not memory.above(card)
        or memory.need == 1
        or (memory.above(other) and len(memory.mine[SPADES]) == 1)
        or not say.gains_tricks
        or not may_win_later(say, other, card, USUALLY)
        or memory.above(other) > len(memory.mine[SPADES]) + 1
    ):
        return None
    return f"a ruff gains little, as {say.the(other)} is likely to win later, so throw a loser, {say.the(card)}"


def _let_a_lower_card_win(say: Speaker, seat: Seat, card: Card) -> bool:
    """Whether a rival has played last to this suit, and left the trick to a card no higher than this one."""
    memory = say.memory
    for trick in say.view.tricks:
        *before, last = trick.plays
        best = winning_play(say.rules, before)
        led = memory.suit[best.card] is memory.suit[card] is memory.suit[last.card]
        ours = best.seat is trick.winner and say.rules.team(best.seat) is not say.rules.team(seat)
        if last.seat is seat and led and ours and memory.above(best.card) >= memory.above(card):
            return True
    return False
