"""Which other card a player would ask about, when following to a trick."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import is_at_work
from game.coach.reasons.reader import SOMETIMES, USUALLY
from game.coach.reasons.reason import Cause
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.throwing import is_lower, may_win_later
from game.coach.reasons.traits import run_of
from game.engine import Card

FOR_TRICKS = (Cause.CONTRACT, Cause.SET, Cause.TRICKS, Cause.GAME)
MOST_WORSE = 3  # cards that a hint is compared with


def is_winner(say: Speaker, card: Card) -> bool:
    """Whether a card beats the trick so far. Unlike `Speaker.beats`, it states no fact."""
    return say.memory.best is None or say.memory.beats(card, say.memory.best.card)


def is_in_between(say: Speaker, card: Card) -> bool:
    """Whether a higher and a lower card of its suit do the same, so that any reason fits one of them better."""
    memory = say.memory
    alike = [each for each in memory.mine[memory.suit[card]] if is_winner(say, each) == is_winner(say, card)]
    return memory.above(alike[-1]) < memory.above(card) < memory.above(alike[0])


def worth_comparing(say: Speaker, card: Card, worse: Sequence[Card], close: Sequence[Card]) -> list[Card]:
    """The cards to explain `card` against, in order: the best few that are worse, then those that are close."""
    odd = [other for other in (*worse, *close) if is_odd_winner(say, card, other) or _is_odd_discard(say, card, other)]
    worse, close = ([other for other in each if other not in odd] for each in (worse, close))
    worse = [other for other in worse if not any(_belies(say, card, other, each) for each in close)]
    close = sorted(close, key=lambda other: _unlikeness(say, card, other), reverse=True)
    return sorted(worse[:MOST_WORSE] + close, key=lambda other: _is_beside_the_point(say, card, other))


def is_the_question(say: Speaker, card: Card, other: Card, worse: Sequence[Card]) -> bool:
    """Whether `other` is as good as `card`, and every card that is worse is one that nobody would ask about."""
    return other not in worse and all(_is_beside_the_point(say, card, each) for each in worse)


def is_odd_winner(say: Speaker, card: Card, other: Card) -> bool:
    """Whether `card` loses, and `other` is not the card with which a player would try for the trick."""
    memory = say.memory
    if is_winner(say, card) or not is_winner(say, other):
        return False
    winners = [each for each in say.view.legal_cards if is_winner(say, each)]
    go_high = memory.suit[other] is memory.led and say.follower(memory.suit[other]) and not say.guards_nil
    return not memory.equal(other, (max if go_high else min)(winners, key=memory.cost))


def _is_odd_discard(say: Speaker, card: Card, other: Card) -> bool:
    """Whether `other` is of another suit than the discard `card`, and not the one that a player would throw from it."""
    memory, suit = say.memory, say.memory.suit[other]
    if is_winner(say, card) or suit in (memory.suit[card], SPADES):
        return False
    if say.guards_nil:
        return not memory.equal(other, memory.mine[suit][-1])
    sheds = (
        memory.above(card)
        == memory.above(memory.mine[memory.suit[card]][-1])
        < memory.above(memory.mine[memory.suit[card]][0])
    )
    usual = memory.mine[suit][-1 if sheds and not is_at_work(say) else 0]
    return (sheds or is_at_work(say)) and not memory.equal(other, usual)


def _is_beside_the_point(say: Speaker, card: Card, other: Card) -> bool:
    """Whether a player would ask about some other card before `other`."""
    memory, best = say.memory, say.memory.best
    assert best
    if is_winner(say, card) or memory.suit[card] is memory.led:
        alike = is_lower(say, card, other) and is_winner(say, card) == is_winner(say, other)
        return alike and memory.above(other) > 2  # it is hardly more likely to win, now or later
    # The question about a discard is which suit, unless a ruff is tempting.
    if is_winner(say, other):
        return say.guards_nil or (best.seat is say.partner and not memory.to_play)
    return memory.suit[other] in (memory.suit[card], SPADES)


def leaves_the_suit_open(say: Speaker, card: Card, other: Card | None) -> bool:
    """Whether a lead or discard could be from another side suit, which a comparison with `other` says nothing of."""
    memory, suit = say.memory, say.memory.suit[card]
    if other is None or other == card or (memory.best and (suit is memory.led or is_winner(say, card))):
        return False
    choice = any(memory.suit[each] not in (suit, SPADES) for each in say.view.legal_cards)
    return choice and (memory.suit[other] is suit or bool(memory.best and _is_beside_the_point(say, card, other)))


def _belies(say: Speaker, card: Card, other: Card, as_good: Card) -> bool:
    """Whether a card that is as good as the chosen one has whatever could be said against `other`."""
    suit = say.memory.suit
    if is_winner(say, as_good) != is_winner(say, card):
        return True
    if suit[as_good] is not suit[other]:
        return False
    return suit[other] is not suit[card] or is_lower(say, card, other) == is_lower(say, other, as_good)


def _unlikeness(say: Speaker, card: Card, other: Card) -> tuple[bool, bool, int]:
    """How much two cards differ in kind. There is most to learn from those that differ most."""
    memory = say.memory
    apart = abs(memory.above(card) - memory.above(other))
    return is_winner(say, card) != is_winner(say, other), memory.suit[card] is not memory.suit[other], apart


def is_thriftier(say: Speaker, cause: Cause, card: Card, other: Card) -> bool:
    """Whether `other` is a lower card that does what `card` does, for a seat that wants tricks."""
    if cause not in FOR_TRICKS or not is_lower(say, other, card) or is_winner(say, card) != is_winner(say, other):
        return False
    going_high = is_winner(say, card) and say.memory.suit[card] is say.memory.led and say.rivals_to_play
    return not going_high


def is_tempting(say: Speaker, cause: Cause, card: Card, other: Card) -> bool:
    """Whether a player would expect `other`, when only one of it and `card` beats the trick."""
    best, wins = say.memory.best, is_winner(say, card)
    assert best
    on_nil, ours = best.seat in say.memory.nils, best.seat is say.partner
    if on_nil and not say.guards_nil:
        return True
    if cause not in (*FOR_TRICKS, Cause.BREAK_NIL) or say.guards_nil:
        return wins or cause is Cause.COVER
    if wins:
        return ours or (say.partner in say.memory.to_play and say.memory.suit[card] is say.memory.led)
    return not ours or say.takes_trick(best.seat, card) < USUALLY


def other_side(say: Speaker, cause: Cause, card: Card, answered: Card) -> str | None:
    """A word on the far end of the suit, for a card from its middle that has been compared with one end."""
    memory, suit = say.memory, say.memory.suit[card]
    if not memory.best or (suit is not memory.led and not is_winner(say, card)):
        return None
    low, high = memory.mine[suit][0], memory.mine[suit][-1]
    if cause in FOR_TRICKS and memory.equal(card, low) and memory.above(answered) > memory.above(high) == 0:
        waits = suit is memory.suit[answered] and is_winner(say, high) and may_win_later(say, high, card, USUALLY)
        return f"{say.the(high)} can wait, as it should still win a later round" if waits else None
    far = low if is_lower(say, card, answered) else high
    if memory.equal(far, card):
        return None
    if cause in FOR_TRICKS and far == high and is_winner(say, card):
        wanted = (cause is not Cause.CONTRACT or memory.need > 1) and may_win_later(say, high, card, SOMETIMES)
        return f"save {say.the(high)} for a later trick" if wanted else None
    if cause in FOR_TRICKS and far == low and is_winner(say, card):
        if not is_winner(say, low):
            return f"{say.the(low)} would not beat {say.winning()}" if memory.best.seat is not say.partner else None
        return f"{say.the(low)} is easier to beat" if say.secures(card, low) else None
    if cause in (Cause.NIL, Cause.BAGS) and far == low:
        return f"keep {say.the(low)} to duck with later"
    return None


def other_discard(say: Speaker, card: Card, kept: Card, close: Sequence[Card]) -> str | None:
    """Answers why not another suit, for a discard that is compared with one of its own or with a trump."""
    memory, suit = say.memory, say.memory.suit[card]
    if not say.both_lose or suit in (memory.led, SPADES) or memory.suit[kept] not in (suit, SPADES):
        return None
    others = [cards for each, cards in memory.mine.items() if cards and each not in (suit, SPADES)]
    if say.guards_nil:
        top = max((cards[-1] for cards in others), key=memory.strength.__getitem__, default=card)
        if memory.strength[top] <= memory.strength[card]:
            return None
        if (
            say.guards(top) >= 2
            and not run_of(say, top)[1:]
            and say.safe_rounds(memory.suit[top]) > say.safe_rounds(suit)
        ):
            return f"{say.the(top)} can wait, with {say.guards(top)} lower cards to hide behind"
        return f"shedding {say.cards([top])} is about as good" if _any_of(say, top, close) else None
    if is_lower(say, kept, card):
        return None
    lows = [low for low, *_ in others if _any_of(say, low, close)]
    for low in lows:
        if not memory.nils and memory.above(low) > 1 and not may_win_later(say, low, card):
            return f"throwing {say.cards([low])}, another likely loser, is as good"
    return f"throwing {say.cards(lows, 'or')} is about as good" if lows else None


def _any_of(say: Speaker, card: Card, cards: Sequence[Card]) -> bool:
    """Whether a card or its equal is among some cards."""
    return any(each in cards for each in run_of(say, card))
