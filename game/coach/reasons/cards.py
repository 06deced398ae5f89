"""The reason for one card rather than another: a tactic that fits what the search found, and what is at stake."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import Aim, aims, figures, lost_nil, partners_nil, stake
from game.coach.reasons.ducking import lose_tricks
from game.coach.reasons.leads import lead_for_tricks
from game.coach.reasons.nils import attack_nil, cover_nil
from game.coach.reasons.reason import LONGEST, Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker, listed, one, percent
from game.coach.reasons.taking import follow_for_tricks, is_lower, trick_is_gone
from game.engine import Card, Seat
from game.text.numbers import counted

MOST_NAMED = 2  # cards that are said to be as good


class Rival(NamedTuple):
    """Another card, and how it compares with the chosen one."""

    card: Card
    contrast: Contrast


def tactic(say: Speaker, card: Card, other: Card, contrast: Contrast) -> tuple[Aim, str] | None:
    """The first aim for which a known tactic prefers `card` to `other`, with that tactic in words."""
    say.compare(card, other)
    say.tentative = not contrast.clear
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
    return _beats(say, card) == _beats(say, other)


def card_rather_than(say: Speaker, card: Card, rival: Rival) -> Reason:
    """Why `card` and not the rival."""
    if are_equal(say, card, rival.card):
        return say.reason(Cause.EQUAL, _equal_words(say, card, [rival.card]))
    if rival.contrast.close:
        return _close_choice(say, card, rival) or _no_difference(say, card, rival)
    if found := tactic(say, card, *rival):
        return _told(say, *found, rival.contrast)
    if rival.contrast.points < 1:
        return _no_difference(say, card, rival)
    return say.reason(Cause.UNCLEAR, figures(say, rival.contrast, *_both(say, card, rival.card)))


def best_card(say: Speaker, card: Card, rivals: Sequence[Rival]) -> Reason:
    """Why `card` and not the first of `rivals` that is really worse. Any that are as good are said to be."""
    equals = [each for each in say.view.legal_cards if each != card and are_equal(say, card, each)]
    rivals = [rival for rival in rivals if rival.card not in equals]
    if not rivals:
        if not equals:
            return only_card(say, card)
        return say.reason(Cause.EQUAL, _situation(say, card), _equal_words(say, card, equals))
    close = [rival for rival in rivals if rival.contrast.close]
    worse = [rival for rival in rivals if rival not in close]
    as_good = [rival.card for rival in close]
    # A reason to win the trick, or to lose it, would be belied by a card that does the opposite and is as good.
    belied = any(_beats(say, each) != _beats(say, card) for each in as_good)
    # A lead's reason is first of all for its suit, and against one in which no lead is as good.
    suit = None if say.memory.best else say.memory.suit[card]
    also = {say.memory.suit[each] for each in as_good} - {suit} if suit else set()
    unlike = [rival for rival in worse if say.memory.suit[rival.card] not in also][:3]
    for rival in [] if belied else sorted(unlike, key=lambda rival: say.memory.suit[rival.card] is suit):
        if found := tactic(say, card, *rival):
            return _told(say, *found, rival.contrast, _as_good(say, card, equals, as_good))
    for rival in sorted(close, key=lambda rival: _unlikeness(say, card, rival.card), reverse=True):
        if reason := _close_choice(say, card, rival):
            return reason
    if worse:
        words = figures(say, worse[0].contrast, *_both(say, card, worse[0].card))
        return say.reason(Cause.UNCLEAR, words, _as_good(say, card, equals, as_good))
    return _no_difference(say, card, rivals[0])


def _close_choice(say: Speaker, card: Card, rival: Rival) -> Reason | None:
    """The sound habit that prefers `card` to one that did as well."""
    following = say.memory.best and say.memory.suit[card] is say.memory.suit[rival.card]
    if (rival.contrast.identical and not following) or not (found := tactic(say, card, *rival)):
        return None
    aim, words = found
    if rival.contrast.identical:
        return say.reason(
            aim.cause, words, "that is the sound habit, though here it made no difference in any deal tried"
        )
    return _told(say, aim._replace(found=None), words, rival.contrast, "it is close")


def _told(say: Speaker, aim: Aim, words: str, contrast: Contrast, aside: str | None = None) -> Reason:
    """A tactic with what is at stake, and with the figures if there is room."""
    aside = partners_nil(say, aim, contrast) or aside
    for each in (aim, aim._replace(found=None)):
        reason = say.reason(aim.cause, lost_nil(say), words, stake(say, each, contrast), aside)
        if len(reason.text) <= LONGEST:
            break
    return reason


def is_outdone(say: Speaker, cause: Cause, card: Card, other: Card) -> bool:
    """Whether the aim for which `card` is advised would by its own tactics prefer `other`."""
    if not say.memory.best and say.memory.suit[card] is not say.memory.suit[other]:
        return False
    small = say.memory.above(card) > 2 and cause in (Cause.CONTRACT, Cause.SET, Cause.TRICKS)
    if small and not say.memory.best and is_lower(say, other, card):
        return True
    return any(
        tactic_for(say, aim, other, card) and not tactic_for(say, aim, card, other)
        for aim in (Aim(cause, seat) for seat in (say.memory.nils or [say.seat]))
        if (aim.subject is say.partner) == (cause is Cause.COVER) or cause not in (Cause.COVER, Cause.BREAK_NIL)
    )


def _both(say: Speaker, card: Card, other: Card) -> tuple[str, str]:
    say.compare(card, other)
    return say.the(card), say.the(other)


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


def _beats(say: Speaker, card: Card) -> bool:
    return say.memory.best is None or say.memory.beats(card, say.memory.best.card)


def _unlikeness(say: Speaker, card: Card, other: Card) -> tuple[bool, bool, int]:
    """How much two cards differ in kind. There is most to learn from those that differ most."""
    memory = say.memory
    apart = abs(memory.above(card) - memory.above(other))
    return _beats(say, card) != _beats(say, other), memory.suit[card] is not memory.suit[other], apart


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


def _equal_words(say: Speaker, card: Card, equals: Sequence[Card]) -> str:
    for each in equals:
        say.note(Claim.EQUAL, card, each)
    rules, suit = say.rules, say.memory.suit[card]
    top, *_, bottom = run = rules.sort((card, *equals))
    gone = [
        each
        for each in rules.cards[rules.cards.index(top) : rules.cards.index(bottom)]
        if each not in (say.view.hand or ())
    ]
    for each in gone:
        say.note(Claim.PLAYED, each)
    why = "they are in sequence"
    if len(gone) > 3:
        why = f"every {one(suit)} between them has been played"
    elif gone:
        why = f"the {listed(map(say.rank, gone))} between them {'have' if gone[1:] else 'has'} been played"
    same = "whichever you play, what you keep is just as strong"
    return f"{say.cards(run)} are equal, as {why}: {same}"


def _situation(say: Speaker, card: Card) -> str | None:
    """What becomes of the trick, when all the seat's legal cards are equal."""
    best = say.memory.best
    if not best:
        return None
    if not say.beats(card):
        return f"{say.nil(say.seat)} is safe under {say.winning()}" if say.guards_nil else trick_is_gone(say)
    say.note(Claim.CAN_DUCK, say.seat, False)
    return f"you cannot help beating {say.winning()}"


def _no_difference(say: Speaker, card: Card, rival: Rival) -> Reason:
    """Says that the choice hardly matters, and why, where the position shows it."""
    other, contrast = rival
    both = " and ".join(_both(say, card, other))
    verdict = f"there is little to choose between {both}"
    if contrast.identical:
        verdict = f"{both} scored the same in every deal tried"
    fates = dict.fromkeys(filter(None, (_fate(say, each) for each in (card, other))))
    why = f": {', and '.join(fates)}" if fates else ""
    return say.reason(Cause.CLOSE, lost_nil(say), verdict + why, _outlook(say, contrast))


def _fate(say: Speaker, card: Card) -> str | None:
    """What is settled about a card's future, whenever it is played."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is SPADES and not memory.above(card):
        say.higher_out(card)
        return f"{say.the(card)} wins whenever you play it"
    if suit is not SPADES and not memory.unseen(suit):
        return f"{say.out(suit)}, so yours can win only if you lead it"
    if suit is not SPADES and not memory.below(card):
        return f"{say.the(card)} can hardly win, as {say.lower(card)}"
    if memory.best and not any(map(say.beats, say.view.legal_cards)):
        return f"nothing of yours beats {say.winning()}"
    return None


def _outlook(say: Speaker, contrast: Contrast) -> str | None:
    """What the side can expect whichever card is played."""
    tricks, made = contrast.of(Cause.TRICKS), contrast.of(Cause.CONTRACT)
    if say.guards_nil and (nil := contrast.of(Cause.NIL)):
        return f"{say.nil(say.seat)} survives in {percent(nil.chosen)} of them" if contrast.identical else None
    if made and 0 < made.chosen < 1:
        return f"{say.needs(say.team)}, and gets there in {percent(made.chosen)} of deals tried"
    if not tricks or tricks.chosen != tricks.other or tricks.chosen % 1:
        return None
    return f"either way {say.side(say.team, 'ends', 'end')} with {counted(int(tricks.chosen), 'trick')}"
