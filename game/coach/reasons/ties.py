"""What to say when two cards are equal, or the search cannot tell them apart."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.standard.memory import SPADES
from game.coach.reasons.reason import Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker, listed, one, percent
from game.coach.reasons.stakes import nil_given_up
from game.coach.reasons.throwing import is_lower, trick_is_gone
from game.engine import Card
from game.text.numbers import counted


def equal_words(say: Speaker, card: Card, equals: Sequence[Card]) -> str:
    """Why a card and its equals come to the same thing."""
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


def situation(say: Speaker, card: Card) -> str | None:
    """What becomes of the trick, when all the seat's legal cards are equal."""
    best = say.memory.best
    if not best:
        return None
    if not say.beats(card):
        return f"{say.nil(say.seat)} is safe under {say.winning()}" if say.guards_nil else trick_is_gone(say)
    say.note(Claim.CAN_DUCK, say.seat, False)
    return f"you cannot help beating {say.winning()}"


def no_difference(say: Speaker, card: Card, other: Card, contrast: Contrast) -> Reason:
    """Says that the choice hardly matters, and why, where the position shows it."""
    say.compare(card, other)
    both = f"{say.the(card)} and {say.the(other)}"
    verdict = f"there is little to choose between {both}"
    if contrast.identical:
        verdict = f"{both} scored the same in every deal tried"
    why = _order_is_free(say, card, other)
    if say.memory.best and not why:
        why = _neither_can_win(say, card, other) or _now_or_later(say, card, other)
    cost = nil_given_up(say, card, Cause.CLOSE, contrast)
    return say.reason(Cause.CLOSE, cost, f"{verdict}: {why}" if why else verdict, _outlook(say, contrast))


def _order_is_free(say: Speaker, card: Card, other: Card) -> str | None:
    """Why a top card can be played now or later alike."""
    memory = say.memory
    tops = [each for each in (card, other) if memory.suit[each] is SPADES and not memory.above(each)]
    if not memory.best and not memory.unseen(SPADES) and not any(map(memory.above, (card, other))):
        say.higher_out(card), say.higher_out(other)
        return f"{say.out(SPADES)} and both are top cards, so each wins and keeps the lead for the other"
    if len(tops) != 1 or (memory.best and not say.beats(tops[0])):
        return None
    return f"{say.higher(tops[0])}, so {say.the(tops[0])} takes exactly one trick whether you play it now or later"


def _neither_can_win(say: Speaker, card: Card, other: Card) -> str | None:
    """Why neither of two losers does better than the other if it is kept, where a count of the cards shows it."""
    memory, left = say.memory, say.memory.tricks_left
    suits = dict.fromkeys(memory.suit[each] for each in (card, other))
    if say.beats(card) or say.beats(other):
        return None
    wanted = 0 < memory.need <= left and not say.guards_nil
    if wanted and is_lower(say, card, other) and left > 4:
        return f"neither beats {say.winning()}, and while you need tricks the habit is to give up the lower"
    if SPADES in suits:
        return None
    if not any(map(memory.unseen, suits)):
        return f"nobody else has a {' or a '.join(map(one, suits))}, so neither can win unless you lead it"
    if not any(map(memory.below, (card, other))):
        return f"neither can win unless you lead it, as {listed(dict.fromkeys(map(say.lower, (card, other))))}"
    if not say.length(SPADES) and memory.unseen(SPADES) >= left - 1:
        say.note(Claim.TRICKS_LEFT, None, left)
        coming = counted(left - 1, "trick")
        return f"you have no trump, and with {coming} to come {say.out(SPADES)}, so what you keep is unlikely to win"
    if not any(map(memory.above, (card, other))) and all(map(memory.unseen, suits)):
        say.higher_out(card), say.higher_out(other)
        return "each is the top card of its suit, so you keep a top card either way"
    return None


def _now_or_later(say: Speaker, card: Card, other: Card) -> str | None:
    """What is traded between a card that beats the trick and one that does not."""
    if say.beats(card) == say.beats(other):
        return None
    winner, loser = (card, other) if say.beats(card) else (other, card)
    return f"{say.the(winner)} beats {say.winning()} now, while {say.the(loser)} keeps it for a later trick"


def _outlook(say: Speaker, contrast: Contrast) -> str | None:
    """What the side can expect whichever card is played."""
    tricks, made, nil = (contrast.of(cause) for cause in (Cause.TRICKS, Cause.CONTRACT, Cause.NIL))
    if nil and say.guards_nil:
        return f"{say.nil(say.seat)} survives in {percent(nil.chosen)} of deals tried"
    if made and 0 < made.chosen < 1:
        return f"{say.needs(say.team)}: made in {percent(made.chosen)} of deals tried"
    settled = not any(0 < say.need(side) <= say.memory.tricks_left for side in say.rules.teams)
    if say.view.bids and settled and not say.memory.nils:
        return "every contract is settled, so only bags are at stake"
    if not tricks or not contrast.identical or tricks.chosen != tricks.other or tricks.chosen % 1:
        return None
    return f"{say.side(say.team)} ended with {counted(int(tricks.chosen), 'trick')} in each"
