"""Why one lead rather than another, for a seat that is covering its partner's nil or attacking a rival's."""

from __future__ import annotations

from functools import partial

from game.bots.standard.memory import SPADES
from game.coach.reasons.nil_dangers import may_be_caught
from game.coach.reasons.reader import RARELY, SOMETIMES
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.traits import Traits, first_of, has, is_lowest, merit_and_fault, run_of
from game.engine import Card, Seat, Suit

FRESH = 8  # cards of a suit in the other hands, with which a void is unlikely


def height(say: Speaker, card: Card) -> float:
    """The share of the others' cards in its suit that rank under a card: 1 for a top card."""
    memory = say.memory
    return memory.below(card) / memory.unseen(memory.suit[card]) if memory.above(card) else 1


def as_cover(say: Speaker, bidder: Seat, card: Card) -> float:
    """How easy a lead looks for a nil to get under: the higher the easier."""
    return 2 if say.is_void(bidder, say.memory.suit[card]) else height(say, card)


def _catches_more(say: Speaker, bidder: Seat, card: Card, other: Card) -> bool:
    """Whether the nil has to win this trick more often after `card`. Where the playouts tie, the lower card does."""
    gap = say.takes_trick(bidder, card) - say.takes_trick(bidder, other)
    return gap > 0 or (not gap and as_cover(say, bidder, card) < as_cover(say, bidder, other))


def cover_traits(bidder: Seat) -> Traits:
    """What can be said of a lead as cover for a nil."""
    merits = [partial(each, bidder) for each in (_gives_a_discard, _shelters, _is_high)]
    return Traits(merits, (), [partial(each, bidder) for each in (_exposes, _spends_a_trump)])


def lead_to_cover(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better lead for covering the partner's nil, if one is known."""
    memory, suit, name, traits = say.memory, say.memory.suit[card], say.who(bidder), cover_traits(bidder)
    ours, theirs = as_cover(say, bidder, card), as_cover(say, bidder, other)
    if ruff := _shortens_to_cover(say, bidder, card, other):
        return ruff
    if theirs > ours:
        if theirs <= 1 and (memory.above(card) == memory.above(other) or run_of(say, other)[1:]):
            return None  # they are as high, or there is cover to spare
        if len(memory.mine[memory.suit[other]]) > 2 and say.is_void(bidder, memory.suit[other]):
            return None  # there are safe leads to spare
        merit = first_of(say, traits.merits, card)
        if memory.suit[other] is not suit and memory.above(memory.mine[suit][-1]) < memory.above(card):
            return None  # the top of its own suit is the question
        later = "for a safe lead later" if say.is_void(bidder, memory.suit[other]) else "to cover a later trick"
        return merit and f"lead {say.the(card)}: {merit}. Keep {say.the(other)} {later}"
    if _catches_more(say, bidder, card, other):
        return None
    alike = (
        0 < memory.above(other) <= memory.above(card) + (memory.above(card) > 1)
        and not say.is_void(bidder, suit)
        and SPADES is not memory.suit[other]
    )
    if not alike and (words := merit_and_fault(say, traits, card, other)):
        return words
    if ours == theirs or not 0 < memory.above(card) < memory.above(other) or not _can_catch(say, bidder, other):
        return None
    if suit is not memory.suit[other]:
        if memory.above(card) > memory.below(card) or say.is_void(bidder, suit):
            return None  # it is poor cover too, or its rank is not what covers
        if not memory.equal(card, memory.mine[suit][-1]):
            return None  # the top of its own suit is the question
        return (
            f"lead {say.the(card)} to protect {say.nil(bidder)}: {say.higher(card)}. "
            f"{say.the(other).capitalize()} is likelier to force {name} over it, as {say.still_out(other)}"
        )
    if memory.above(memory.mine[suit][-1]) < memory.above(card) and not has(say, partial(_is_high, bidder), card):
        return None
    easier = f"{name} can get under it more easily than under {say.the(other)}"
    return f"lead {say.the(card)} to cover {say.nil(bidder)}: {easier}"


def _shortens_to_cover(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """Why to lead a short suit, when no side card is good cover."""
    memory, suit, longer = say.memory, say.memory.suit[card], say.memory.suit[other]
    tops = [cards[-1] for each, cards in memory.mine.items() if cards and each is not SPADES]
    if SPADES in (suit, longer) or not say.length(SPADES) or not any(memory.equal(card, top) for top in tops):
        return None
    if any(as_cover(say, bidder, top) > 1 or memory.above(top) <= 1 for top in tops) or say.lacks(bidder, suit):
        return None
    if say.length(suit) > min(2, say.length(longer) - 1) or memory.unseen(suit) <= 2 * say.length(suit) + 2:
        return None
    if height(say, card) < height(say, other) - SOMETIMES or _catches_more(say, bidder, card, other):
        return None
    short = f"lead {say.the(card)} rather than {say.the(other)}: once your {suit} are gone you can trump them"
    return f"no side card of yours is sure cover, so {short} to rescue {say.nil(bidder)}"


def _gives_a_discard(bidder: Seat, say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if not _can_discard(say, bidder, card):
        return None
    gain = "is safe on this trick" if say.is_solved else "gets a free discard"  # late on, it may have nothing to shed
    return f"{say.void(bidder, suit)}, so {say.nil(bidder)} {gain}"


def _shelters(bidder: Seat, say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if say.memory.above(card) or say.is_void(bidder, suit):
        return None
    return f"{say.higher(card)}, so it covers {say.nil(bidder)} whichever {one(suit)} {say.who(bidder)} must play"


def _is_high(bidder: Seat, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if not memory.above(card) or say.is_void(bidder, memory.suit[card]) or 0.1 < say.takes_trick(bidder, card) < 1:
        return None
    if 2 * memory.above(card) > memory.below(card):
        return None
    why = say.higher(card) if memory.above(card) <= 2 else f"only {say.higher(card)}"
    return f"{why}, so it should be high enough to cover {say.nil(bidder)}"


def _exposes(bidder: Seat, say: Speaker, card: Card) -> str | None:
    if has(say, partial(_is_high, bidder), card) or not _can_catch(say, bidder, card):
        return None
    return f"{say.the(card)} could force {say.who(bidder)} to play over it, as {say.still_out(card)}"


def _spends_a_trump(bidder: Seat, say: Speaker, card: Card) -> str | None:
    if say.memory.suit[card] is not SPADES or len(say.memory.mine[SPADES]) > 3:
        return None
    return f"{say.the(card)} is better kept, to rescue {say.nil(bidder)} by trumping or overtaking"


def attack_traits(bidder: Seat) -> Traits:
    """What can be said of a lead against a nil."""
    faults = [partial(each, bidder) for each in (_lets_it_discard, _lets_it_duck)]
    return Traits(
        [partial(_is_hard_to_duck, bidder)], [partial(each, bidder) for each in (_may_catch, _must_follow)], faults
    )


def lead_to_attack(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better lead against a rival's nil, if one is known."""
    memory, suit = say.memory, say.memory.suit[card]
    if not _can_catch(say, bidder, card) or (say.tentative and memory.unseen(suit) < 3):
        return None
    if as_cover(say, bidder, card) >= as_cover(say, bidder, other):
        return None
    if say.partner in memory.nils and memory.above(card) <= 1:
        return None  # it cannot both catch one nil and cover the other
    if suit is memory.suit[other]:
        if memory.below(memory.mine[suit][0]) < memory.below(card):
            return None  # whatever could be said is truer of the lowest card
        if height(say, card) > 0.5 and _has_a_lower_lead(say, bidder, card):
            return None
        return f"lead low against {say.nil(bidder)}: {say.the(card)} is harder to duck than {say.the(other)}"
    if _catches_more(say, bidder, other, card):
        return None
    alike = not say.is_void(bidder, memory.suit[other]) and memory.above(other) > 0
    if alike and memory.below(card) and memory.below(other) < memory.below(card) + 2:
        return None
    if words := merit_and_fault(say, attack_traits(bidder), card, other):
        return words
    low = memory.below(card) <= 4 and height(say, card) <= 0.5 and _is_best_try(say, bidder, card)
    if memory.below(card) + say.tentative >= memory.below(other) or not low or _plays_behind_the_partner(say, bidder):
        return None
    if _has_a_lower_lead(say, bidder, card):
        return None
    say.lower(other)
    harder = f"harder for {say.nil(bidder)} to duck than {say.the(other)}"
    return f"lead {say.the(card)}: {say.lower(card)}, so it is {harder}"


def _can_catch(say: Speaker, bidder: Seat, card: Card) -> bool:
    """Whether a nil may have to win with a higher card, to judge both by its play so far and by the playouts."""
    cover = say.rules.partner(bidder)
    if bidder is not say.partner and cover and say.may_trump(cover, say.memory.suit[card]):
        return False
    early = bidder is not say.partner and bidder is not say.memory.right and not say.is_solved
    lowest = early and say.memory.below(card) <= 1
    return may_be_caught(say, bidder, card) and (lowest or say.takes_trick(bidder, card) > 0)


def _is_best_try(say: Speaker, bidder: Seat, card: Card) -> bool:
    """Whether a lead can catch a nil, and the seat has no lower card of its suit, of which that would be truer."""
    return is_lowest(say, card) and _can_catch(say, bidder, card)


def _has_a_lower_lead(say: Speaker, bidder: Seat, card: Card) -> bool:
    """Whether another lead that the nil may have to follow to has fewer cards under it, and so is the question."""
    lower = (each for each in say.view.legal_cards if say.memory.below(each) < say.memory.below(card))
    return any(say.memory.above(each) and not say.is_void(bidder, say.memory.suit[each]) for each in lower)


def _is_hard_to_duck(bidder: Seat, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if (
        _plays_behind_the_partner(say, bidder)
        or memory.below(card) >= memory.above(card)
        or memory.below(card) > 1
        or _has_a_lower_lead(say, bidder, card)
        or (bidder is memory.right and say.seldom_takes(bidder, card, RARELY / 2))
        or not _is_best_try(say, bidder, card)
    ):
        return None
    return f"{say.lower(card)}, so it is hard for {say.nil(bidder)} to duck unless someone plays higher"


def _may_catch(bidder: Seat, say: Speaker, card: Card) -> str | None:
    if _plays_behind_the_partner(say, bidder):
        return None
    if not _is_best_try(say, bidder, card) or height(say, card) > 0.5 or not 0 < say.memory.below(card) <= 4:
        return None
    if _has_a_lower_lead(say, bidder, card):
        return None
    return f"{say.higher(card)}, so {say.nil(bidder)} may have to beat it"


def _must_follow(bidder: Seat, say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if (
        say.memory.unseen(suit) < FRESH
        or say.tentative
        or say.partner in say.memory.nils
        or not _is_best_try(say, bidder, card)
        or _has_a_lower_lead(say, bidder, card)
    ):
        return None
    return f"{say.out(suit)}, so {say.nil(bidder)} must probably follow, and may hold only higher ones"


def _lets_it_discard(bidder: Seat, say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if not _can_discard(say, bidder, card):
        return None
    return f"{say.the(card)} would give {say.nil(bidder)} a free discard, as {say.void(bidder, suit)}"


def _lets_it_duck(bidder: Seat, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.above(card) and memory.below(card) <= max(memory.above(card), 2):
        return None
    why = say.lower(card) if memory.above(card) else say.higher(card)
    return f"{say.the(card)} is easy for {say.nil(bidder)} to get under, as {why}"


def _can_discard(say: Speaker, bidder: Seat, card: Card) -> bool:
    """Whether a nil is void in the suit of a lead, and may have a side card to throw on it."""
    if not say.is_void(bidder, say.memory.suit[card]) or SOMETIMES < say.takes_trick(bidder, card) < 1:
        return False
    sides = (suit for suit in Suit if suit is not SPADES and not say.lacks(bidder, suit))
    if sum(say.memory.unseen(suit) for suit in Suit if suit is not SPADES) < 2:
        return False  # nothing shows that the one side card is the nil's
    return sum(say.forecast.holds(bidder, suit) if say.forecast else 1 for suit in sides) > 1 - RARELY


def _plays_behind_the_partner(say: Speaker, bidder: Seat) -> bool:
    """Whether the partner's nil is put to the test first, so that this one plays behind its cover."""
    return say.partner in say.memory.nils and bidder is say.memory.right
