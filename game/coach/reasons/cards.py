"""The reason for one card rather than another: a tactic that fits what the search found, and what is at stake."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import Aim, aims, figures, stake
from game.coach.reasons.ducking import lose_tricks
from game.coach.reasons.leads import lead_for_tricks
from game.coach.reasons.nils import attack_nil, cover_nil
from game.coach.reasons.reason import Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.taking import follow_for_tricks
from game.engine import Card, Seat

MOST_NAMED = 2  # cards that are said to be as good


class Rival(NamedTuple):
    """Another card, and how it compares with the chosen one."""

    card: Card
    contrast: Contrast


def tactic(say: Speaker, card: Card, other: Card, contrast: Contrast | None) -> tuple[Aim, str] | None:
    """The first aim for which a known tactic prefers `card` to `other`, with that tactic in words."""
    say.compare(card, other)
    for aim in aims(say, contrast):
        noted = len(say.facts)
        if words := tactic_for(say, aim, card, other):
            return aim, words
        del say.facts[noted:]
    return None


def tactic_for(say: Speaker, aim: Aim, card: Card, other: Card) -> str | None:
    """How `card` serves an aim better than `other` does, if a known tactic says so."""
    match aim.cause:
        case Cause.COVER | Cause.BREAK_NIL if isinstance(aim.subject, Seat):
            return (cover_nil if aim.cause is Cause.COVER else attack_nil)(say, aim.subject, card, other)
        case Cause.NIL | Cause.BAGS | Cause.FEED_BAGS:
            return lose_tricks(say, card, other)
    return (follow_for_tricks if say.memory.best else lead_for_tricks)(say, card, other)


def are_equal(say: Speaker, card: Card, other: Card) -> bool:
    """Whether no card in another hand or on the table ranks between two of the seat's cards."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is not memory.suit[other] or memory.above(card) != memory.above(other):
        return False
    return memory.best is None or memory.beats(card, memory.best.card) == memory.beats(other, memory.best.card)


def card_rather_than(say: Speaker, card: Card, rival: Rival) -> Reason:
    """Why `card` and not the rival, which the caller holds to be worse."""
    if are_equal(say, card, rival.card):
        return _all_equal(say, card, [rival.card])
    if found := tactic(say, card, *rival):
        return say.reason(found[0].cause, found[1], stake(say, found[0]))
    return say.reason(Cause.UNCLEAR, figures(say, rival.contrast, say.the(card), say.the(rival.card)))


def best_card(say: Speaker, card: Card, rivals: Sequence[Rival]) -> Reason:
    """Why `card` and not the next best of `rivals`, which come best first. Any that are as good are said to be."""
    equals = [each for each in say.view.legal_cards if each != card and are_equal(say, card, each)]
    rivals = [rival for rival in rivals if rival.card not in equals]
    if not rivals:
        return _all_equal(say, card, equals) if equals else only_card(say, card)
    # Between two small cards of one suit there is little to learn, so a card that differs in kind is tried first.
    twins = [rival for rival in rivals if not rival.contrast.clear and _are_alike(say, card, rival.card)]
    passed_over = [rival.card for rival in twins]
    for rival in (*(each for each in rivals if each not in twins), *twins):
        found = None if rival.contrast.identical else tactic(say, card, *rival)
        as_good = [each for each in passed_over if each != rival.card]
        if found:
            close = None if rival.contrast.clear else "it is a close choice"
            aside = close or _as_good(say, card, equals, as_good)
            return say.reason(found[0].cause, found[1], stake(say, found[0]), aside)
        if rival.contrast.clear:
            words = figures(say, rival.contrast, say.the(card), say.the(rival.card))
            return say.reason(Cause.UNCLEAR, words, _as_good(say, card, equals, as_good))
        passed_over += [rival.card] * (rival.card not in passed_over)
    return _no_difference(say, card, rivals)


def only_card(say: Speaker, card: Card) -> Reason:
    """Why the seat has no other card to play."""
    say.note(Claim.ONLY_CHOICE, say.seat)
    memory, suit = say.memory, say.memory.suit[card]
    if memory.tricks_left == 1:
        return say.reason(Cause.RULES, "it is your last card")
    if suit is memory.led:
        return say.reason(Cause.RULES, f"you must follow suit, and it is your only {one(suit)}")
    if card == say.rules.opening_card and not say.view.tricks and not memory.led:
        return say.reason(Cause.RULES, "the lowest club must be led first")
    return say.reason(Cause.RULES, "you may not play a spade yet, and it is your only other card")


def _are_alike(say: Speaker, card: Card, other: Card) -> bool:
    memory = say.memory
    if memory.suit[card] is not memory.suit[other] or min(memory.above(card), memory.above(other)) < 2:
        return False
    return memory.best is None or memory.beats(card, memory.best.card) == memory.beats(other, memory.best.card)


def _as_good(say: Speaker, card: Card, equals: Sequence[Card], close: Sequence[Card]) -> str | None:
    if equals and not close:
        for each in equals:
            say.note(Claim.EQUAL, card, each)
        ranks = listed(say.rank(each) for each in say.rules.sort((card, *equals)))
        return f"your {ranks} are equal"
    if not close:
        return None
    if len(close) + len(equals) > MOST_NAMED:
        return "several other cards are about as good"
    return f"{say.cards([*equals, *close], 'or')} is about as good"


def _all_equal(say: Speaker, card: Card, equals: Sequence[Card]) -> Reason:
    for each in equals:
        say.note(Claim.EQUAL, card, each)
    suit = say.memory.suit[card]
    why = f"no {one(suit)} in another hand ranks between them"
    return say.reason(
        Cause.EQUAL, f"{say.cards((card, *equals))} are equal: {why}, so it does not matter which you play"
    )


def _no_difference(say: Speaker, card: Card, rivals: Sequence[Rival]) -> Reason:
    """Says that the choice hardly matters, and why, where the position shows it."""
    memory, other = say.memory, rivals[0].card
    say.compare(card, other)
    both = f"{say.the(card)} and {say.the(other)}"
    if all(rival.contrast.identical for rival in rivals):
        verdict = f"{both} scored the same in every deal tried"
    else:
        verdict = f"there is little to choose between {both}"
    why = None
    if memory.best and not say.beats(card) and not say.beats(other):
        why = f"neither beats {say.winning()}"
        if SPADES not in (memory.suit[card], memory.suit[other]) and min(map(memory.above, (card, other))) > 1:
            say.higher_out(card), say.higher_out(other)
            why += ", and neither is likely to win a trick later"
    return say.reason(Cause.CLOSE, f"{verdict}: {why}" if why else verdict)
