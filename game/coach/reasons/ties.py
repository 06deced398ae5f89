"""What to say when two cards are equal, or the search cannot tell them apart."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.standard.memory import SPADES
from game.coach.reasons.reason import Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import RARELY, SOMETIMES, Speaker, listed, one
from game.coach.reasons.stakes import nil_given_up
from game.coach.reasons.throwing import are_equal_after, may_win_later, trick_is_gone
from game.coach.reasons.usual_leads import ENDING, same_either_way
from game.engine import Card, Suit
from game.text.numbers import counted, percent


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
    why = _order_is_free(say, card, other) if say.memory.best or not say.memory.unseen(SPADES) else None
    if not say.memory.best and not why and contrast.points < 1:
        why = same_either_way(say, card, other)
    if say.memory.best and not why:
        why = (_same_if_kept if say.beats(card) == say.beats(other) else _now_or_later)(say, card, other)
    why = _only_trumps(say, card, other) or why
    if not why and say.memory.tricks_left <= ENDING and not say.guards_nil:
        why = _both_lose(say, card, other, contrast) or _one_between(say, card, other)
    why = why or _contract_is_sure(say, card, other)
    cost = nil_given_up(say, card, Cause.CLOSE, contrast)
    return say.reason(Cause.CLOSE, cost, f"{verdict}: {why}" if why else verdict, _outlook(say, contrast))


def _only_trumps(say: Speaker, card: Card, other: Card) -> str | None:
    """Names a seat that is known to hold nothing but trumps, so that no side card can win again."""
    memory, side_suits = say.memory, [suit for suit in Suit if suit is not SPADES]
    if SPADES in (memory.suit[card], memory.suit[other]):
        return None
    for seat in say.seat.clockwise()[1:]:
        too_late = seat not in memory.to_play and (say.beats(card) or say.beats(other))
        if not too_late and all(say.is_void(seat, suit) for suit in side_suits):
            for suit in side_suits:
                say.void(seat, suit)
            return f"{say.who(seat)} has only trumps left, so neither can win a trick"
    return None


def _contract_is_sure(say: Speaker, card: Card, other: Card) -> str | None:
    """Says that the trumps which are kept make the contract, when no nil is at stake."""
    need = say.memory.need
    if say.memory.nils or not say.memory.counts(say.seat):
        return None
    if not 0 < need <= min(map(say.sure_trumps_without, (card, other))):
        return None
    say.sure_trumps()
    return f"after either, your trumps are sure of the {counted(say.need(say.team), 'trick')} still needed"


def _both_lose(say: Speaker, card: Card, other: Card, contrast: Contrast) -> str | None:
    """What stands in the way of each of two cards, when neither wins whichever is played now."""
    memory, pairs = say.memory, ((card, other), (other, card))
    if any(say.takes_trick(say.seat, now) >= RARELY or may_win_later(say, kept, now) for now, kept in pairs):
        return None
    if memory.nils and not contrast.identical:
        return None  # the question may be what each does to a nil
    if memory.suit[card] is memory.suit[other]:
        card = other = max(card, other, key=memory.cost)
    first, second = _obstacle(say, card), _obstacle(say, other)
    if not first or not second:
        return None
    return f"neither is likely to win a trick, as {listed(dict.fromkeys((first, second)))}"


def _obstacle(say: Speaker, card: Card) -> str | None:
    """Why a card does not win, if the cards that are out show it."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is not SPADES and not memory.unseen(suit):
        if memory.best:
            return f"{say.out(suit)} to lead"
        say.out(SPADES)
        return f"a {one(suit)} can be trumped" if memory.unseen(SPADES) else None
    higher = say.higher_out(card)
    if len(higher) < say.length(suit) or not memory.above(memory.mine[suit][-1]):
        return None  # the seat's other cards could draw the higher ones
    if len(higher) > 1:
        return f"{len(higher)} higher {suit} are out"
    return None if suit is SPADES and memory.tricks_left > 1 + bool(memory.best) else f"a higher {one(suit)} is out"


def _one_between(say: Speaker, card: Card, other: Card) -> str | None:
    """Names the only card out that tells two of a suit apart, unless it is the best one out."""
    memory = say.memory
    if memory.suit[card] is not memory.suit[other] or say.beats(card) != say.beats(other):
        return None
    over_both, over_one = sorted(map(say.higher_out, (card, other)), key=len)
    if not over_both or len(over_one) != len(over_both) + 1:
        return None
    return f"only the {say.rank(over_one[-1])} is out between them, so against every other card they are equal"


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


def _same_if_kept(say: Speaker, card: Card, other: Card) -> str | None:
    """Why it makes no odds which of two cards is kept, when they do the same on this trick."""
    if never := _neither_can_win(say, card, other):
        return never
    if (say.beats(card) and say.rivals_to_play) or (say.memory.nils and say.memory.tricks_left > 4):
        return None
    if may_win_later(say, card, other) or may_win_later(say, other, card):
        return None
    why = _why_no_trick(say, card, other)
    return why and f"neither is likely to win a later trick, as {why}"


def _neither_can_win(say: Speaker, card: Card, other: Card) -> str | None:
    """Why neither of two side cards wins if it is kept, where a count of the cards proves it."""
    memory, best = say.memory, say.memory.best
    suits = dict.fromkeys(memory.suit[each] for each in (card, other))
    if best is None or SPADES in suits or say.beats(card):
        return None
    holds = not memory.to_play or (memory.suit[best.card] is SPADES and not memory.above(best.card))
    if memory.tricks_left == 2 and holds and all(say.is_void(best.seat, suit) for suit in suits):
        say.note(Claim.TRICKS_LEFT, None, 2)
        for suit in suits:
            say.void(best.seat, suit)
        return f"{say.who(best.seat)} leads to the last trick and has no {' or '.join(suits)}, so neither can win it"
    if not any(map(memory.unseen, suits)):
        return f"nobody else has a {' or a '.join(map(one, suits))}, so neither can win unless you lead it"
    if not any(map(memory.below, (card, other))):
        return f"neither can win unless you lead it, as {listed(dict.fromkeys(map(say.lower, (card, other))))}"
    return None


def _why_no_trick(say: Speaker, card: Card, other: Card) -> str | None:
    """What stands in the way of two cards that rarely win."""
    memory, coming, trumps = say.memory, say.memory.tricks_left - 1, say.memory.unseen(SPADES)
    if not say.length(SPADES) and coming <= min(trumps, 3):
        say.note(Claim.OUT, SPADES, trumps)
        say.note(Claim.TRICKS_LEFT, None, memory.tricks_left)
        return f"the others still hold {counted(trumps, 'trump')}, with {counted(coming, 'trick')} to come"
    high = min(card, other, key=memory.above)
    if say.guards_nil or not memory.above(high) or memory.suit[card] is not memory.suit[other]:
        return None
    return f"{say.still_out(high)} to beat either"


def _now_or_later(say: Speaker, card: Card, other: Card) -> str | None:
    """Why it makes no odds whether a card that beats the trick is played now or kept."""
    winner, loser = (card, other) if say.beats(card) else (other, card)
    best, now, later = say.memory.best, say.takes_trick(say.seat, winner), say.wins_later(winner, loser)
    if are_equal_after(say, card, other):
        return "after this trick they are equal, so what you keep is just as strong"
    if (best and best.seat is say.partner) or abs(now - later) > SOMETIMES:
        return None
    if now < SOMETIMES:
        return f"{say.the(winner)} beats {say.winning()}, but is unlikely to win either this trick or a later one"
    return f"{say.the(winner)} can win only one trick, and is about as likely to win it later as now"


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
