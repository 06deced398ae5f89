"""What to say when two cards are equal, or the search cannot tell them apart."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import SETTABLE, is_lost_for_good
from game.coach.reasons.little_hope import little_hope
from game.coach.reasons.reader import RARELY
from game.coach.reasons.reason import Cause, Claim, Contrast, Reason
from game.coach.reasons.same_fates import same_fates
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.stakes import nil_given_up
from game.coach.reasons.throwing import are_equal_after, trick_is_gone
from game.coach.reasons.traits import tricks_from
from game.engine import Card, Seat, Suit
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
    why = None
    finders: list[Callable[[Speaker, Card, Card], str | None]] = [
        _game_is_lost,
        only_trumps,
        _same_after,
        _neither_can_win,
        same_fates,
        _trump_takes_the_last,
    ]
    if contrast.identical or not _a_set_differs(contrast):
        finders.append(_top_trump)
    finders.append(partial(little_hope, contrast=contrast))
    for find in [] if _concedes_their_contract(say, card, other) else finders:
        noted = len(say.facts)
        if why := find(say, card, other):
            break
        del say.facts[noted:]
    cost = nil_given_up(say, card, Cause.CLOSE, contrast)
    reason = say.reason(Cause.CLOSE, cost, f"{verdict}: {why}" if why else verdict, _outlook(say, contrast))
    return reason._replace(bare=not why)


def _concedes_their_contract(say: Speaker, card: Card, other: Card) -> bool:
    """Whether just one of two cards leaves the rivals the one trick that they need. That is never all one."""
    best = say.memory.best
    if not best or not say.partner or best.seat is say.partner or say.memory.their_need != 1:
        return False
    return say.memory.beats(other, best.card) != say.memory.beats(card, best.card)


def _game_is_lost(say: Speaker, _card: Card, _other: Card) -> str | None:
    if not is_lost_for_good(say):
        return None
    say.need(say.team)
    say.note(Claim.LAST_SET, say.team)
    return "your contract can no longer be made, and that set loses you the game"


def _same_after(say: Speaker, card: Card, other: Card) -> str | None:
    """Two cards that only the winning one divides, when the trick goes to the same side after either."""
    if say.beats(card) != say.beats(other):
        return None  # one of them takes the lead
    if not say.memory.best or not are_equal_after(say, card, other) or say.secures(card, other, RARELY):
        return None
    return (
        None if say.secures(other, card, RARELY) else "after this trick they are equal, so what you keep is as strong"
    )


def only_trumps(say: Speaker, card: Card, other: Card) -> str | None:
    """Names a seat that is known to hold nothing but trumps, so that no side card can win again."""
    memory = say.memory
    if SPADES in (memory.suit[card], memory.suit[other]):
        return None
    for seat in say.seat.clockwise()[1:]:
        too_late = seat not in memory.to_play and (say.beats(card) or say.beats(other))
        if not too_late and say.has_only_trumps(seat):
            for suit in (suit for suit in Suit if suit is not SPADES):
                say.void(seat, suit)
            return f"{say.who(seat)} has only trumps left, so neither can win a trick"
    return None


def _top_trump(say: Speaker, card: Card, other: Card) -> str | None:
    """Why the top trump can be played now or later alike, where the other card is of a side suit and never wins."""
    memory = say.memory
    side, top = sorted((card, other), key=memory.cost)
    if memory.suit[top] is not SPADES or memory.above(top) or (memory.best and not say.beats(top)):
        return None
    if any(say.takes_trick(seat, each) for seat in memory.nils for each in (card, other)):
        return None  # the question is what each does to that nil
    if memory.best and memory.best.seat is say.partner and not say.beats(side):
        return None  # it would be spent on a trick that the side may have won
    if memory.best and not memory.above(side) and not memory.unseen(SPADES):
        return None  # the other card is a winner too, if it is kept
    if not say.is_solved or (not memory.best and say.follower(SPADES) and memory.above(side)):
        return None  # a lead that draws trumps may matter for that
    if memory.suit[side] is SPADES:
        if memory.nils or (memory.to_play and memory.best and say.beats(side)):
            return None  # the low one could catch a nil, or win now
        if memory.tricks_left > 2 or max(tricks_from(say, side, each) for each in (side, top)) > RARELY:
            return None
        loses = f"{say.again(side)} should lose either way, as {say.still_out(side)}"
        return f"{say.again(top)}, the top trump, wins now or later, and {loses}"
    if not memory.best and memory.unseen(SPADES) and not memory.above(side):
        return None  # the trump might draw the one that would ruff it
    return f"{say.higher(top)}, so {say.again(top)} takes exactly one trick whether you play it now or later"


def _neither_can_win(say: Speaker, card: Card, other: Card) -> str | None:
    """Why neither of two side cards wins if it is kept, where a count of the cards proves it."""
    memory, best = say.memory, say.memory.best
    suits = dict.fromkeys(memory.suit[each] for each in (card, other))
    if best is None or SPADES in suits or say.beats(card) or say.beats(other):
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


def _trump_takes_the_last(say: Speaker, card: Card, other: Card) -> str | None:
    """Why neither card wins the last trick: more trumps beat them than can fall on this one."""
    memory = say.memory
    if memory.tricks_left != 2 or not say.both_lose:
        return None
    high = max(card, other, key=memory.cost)
    trumps = memory.above(high) if memory.suit[high] is SPADES else memory.unseen(SPADES)
    if trumps <= len(memory.to_play):
        return None
    say.note(Claim.TRICKS_LEFT, None, 2)
    out = say.still_out(high) if memory.suit[high] is SPADES else say.out(SPADES)
    return (
        f"neither wins this trick, and as {out}, a {'higher ' * (memory.suit[high] is SPADES)}trump will take the last"
    )


def _outlook(say: Speaker, contrast: Contrast) -> str | None:
    """What the side can expect whichever card is played."""
    tricks, made, nil = (contrast.of(cause) for cause in (Cause.TRICKS, Cause.CONTRACT, Cause.NIL))
    if is_lost_for_good(say):
        return None
    if nil and say.guards_nil:
        return f"{say.nil(say.seat)} survives in {percent(nil.chosen)} of deals tried"
    for each in contrast.differences:
        if each.cause in (Cause.COVER, Cause.BREAK_NIL) and isinstance(each.subject, Seat):
            survives = each.chosen if each.cause is Cause.COVER else 1 - each.chosen
            return f"after either, {say.nil(each.subject)} survives in {percent(survives)} of deals tried"
    if made and RARELY < made.chosen < 1:
        return f"{say.needs(say.team)}: made in {percent(made.chosen)} of deals tried"
    beaten = contrast.of(Cause.SET, say.memory.rival)
    if beaten and beaten.chosen > SETTABLE and 0 < say.memory.their_need <= say.memory.tricks_left:
        return f"{say.needs(beaten.subject)}: set in {percent(beaten.chosen)} of deals tried"
    settled = not any(0 < say.need(side) <= say.memory.tricks_left for side in say.rules.teams)
    if say.view.bids and settled and not say.memory.nils:
        return "every contract is settled, so only bags are at stake"
    if not tricks or not contrast.identical or tricks.chosen != tricks.other or tricks.chosen % 1:
        return None
    return f"{say.side(say.team)} ended with {counted(int(tricks.chosen), 'trick')} in each"


def _a_set_differs(contrast: Contrast) -> bool:
    """Whether either side's contract fared differently after the two cards, however rarely."""
    return any(each.chosen != each.other for each in contrast.differences if each.cause in (Cause.CONTRACT, Cause.SET))
