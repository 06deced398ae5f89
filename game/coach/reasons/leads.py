"""Why one lead rather than another, for a seat that wants tricks."""

from __future__ import annotations

from functools import partial

from game.bots.standard.memory import SPADES
from game.coach.reasons import side_leads as side
from game.coach.reasons import trump_leads as trump
from game.coach.reasons.aims import is_at_work, must_win_all
from game.coach.reasons.reader import RARELY, SOMETIMES, USUALLY
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.throwing import is_lower, may_win_later
from game.coach.reasons.traits import (
    Trait,
    Traits,
    first_of,
    has,
    is_lowest,
    merit_and_fault,
    only_of,
    run_of,
    tricks_from,
)
from game.engine import Card

PLENTY = 5  # cards of a suit in the other hands, with which all three can be expected to follow


def lead_for_tricks(say: Speaker, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better lead for taking tricks, if one is known."""
    if say.memory.suit[card] is say.memory.suit[other] and not _concedes_too_much(say, card):
        return (_low_before_high if is_lower(say, card, other) else _high_before_low)(say, card, other)
    if has(say, side.underleads, card) and not has(say, side.gives_a_ruff, card):
        return None
    if say.memory.need == 1 and is_at_work(say) and say.memory.above(card) and has(say, side.cashes, other):
        return None  # that card would make the contract now
    if has(say, side.cashes, card) and has(say.at_a_glance(), side.cashes, other):
        return _cash_first(say, card, other)
    if safer := _cash_the_safer(say, card, other):
        return safer
    return merit_and_fault(say, trick_traits(say, card, other), card, other) or trump.is_better_kept(say, card, other)


def trick_traits(say: Speaker, card: Card, other: Card) -> Traits:
    """What can be said of two leads in different suits, for taking tricks."""
    suit, mine = say.memory.suit, say.memory.mine
    as_exposed = has(say.at_a_glance(), side.may_be_trumped, card) or has(say, side.wins_or_costs_a_trump, card)
    faults: tuple[Trait, ...] = (
        *[side.may_be_trumped] * (not as_exposed),
        trump.can_wait,
        partial(side.can_wait, card),
        partial(trump.is_spent, card),
        partial(side.exposes_an_honour, card),
        side.underleads,
        *[_gives_up_the_lead] * (not say.memory.above(card) and say.takes_trick(say.seat, card) >= SOMETIMES),
    )
    if _concedes_too_much(say, card):
        return Traits((side.gives_a_ruff, side.may_give_a_ruff), (), faults)
    as_short = len(mine[suit[other]]) <= len(mine[suit[card]]) and suit[other] is not SPADES
    as_void = say.partner is not None and suit[other] is not SPADES and say.is_void(say.partner, suit[other])
    as_ruffed = as_void and (not say.memory.unseen(suit[other]) or not has(say, side.may_be_trumped, other))
    merits: tuple[Trait, ...] = (
        side.cashes,
        trump.draws_and_wins,
        *[side.gives_a_ruff] * (not as_ruffed),
        _sets_up,
        *[side.is_single] * (len(mine[suit[other]]) > 1 or suit[other] is SPADES),
        side.forces_a_trump,
        trump.is_long,
        trump.stops_ruffs,
        partial(trump.makes_trumps_clash, other),
        *[trump.drives_out] * say.gains_tricks,
        *[side.shortens] * (not as_short),
        *[side.may_give_a_ruff] * (not as_void and say.memory.unseen(suit[card]) < say.memory.unseen(suit[other])),
        partial(_is_best_now, other),
    )
    excuses: tuple[Trait, ...] = (
        side.shortens,
        side.wins_or_costs_a_trump,
        side.nears_a_ruff,
        trump.draws,
    )
    if say.memory.tricks_left in (say.memory.need, say.memory.their_need):
        excuses = (side.shortens, side.wins_or_costs_a_trump, trump.draws)  # it is no time to give up the lead
    if not any(suit[each] is SPADES or say.memory.above(each) for each in (card, other)):
        # Any top card wins or forces out a trump, so it takes a fault to tell two of them apart.
        return Traits((side.gives_a_ruff, side.is_single), (*merits, *excuses), faults)
    return Traits(merits, excuses, faults)


def _concedes_too_much(say: Speaker, card: Card) -> bool:
    """Whether a lead can be beaten, when the side must win every trick."""
    return say.memory.above(card) > 0 and must_win_all(say)


def usual_for_tricks(say: Speaker, card: Card) -> int:
    """How readily a player who wants tricks would think of a lead: the higher the more."""
    memory, suit = say.memory, say.memory.suit[card]
    ranks = (side.cashes, side.gives_a_ruff, side.is_single, _sets_up, trump.draws_and_wins, trump.is_long)
    if (at := next((at for at, trait in enumerate(ranks) if has(say, trait, card)), None)) is not None:
        return 10 - at
    if not memory.above(card):
        return 2 if say.trumper(suit) else 4
    if has(say, side.underleads, card) or (memory.above(card) <= 2 and not is_lowest(say, card)):
        return 0
    if suit is SPADES or say.trumper(suit):
        return 1
    return 2 if side.lone_honour(say, suit) else 3


def _high_before_low(say: Speaker, card: Card, other: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if say.partner and say.may_trump(say.partner, suit):
        return None  # the low card could win by a ruff
    if merit := only_of(say, (side.cashes, trump.draws_and_wins, _sets_up), card, other):
        loses = "to a cheaper card" if memory.above(card) else f"the trick, as {say.still_out(other)}"
        return f"lead {say.the(card)}: {merit}. {say.the(other).capitalize()} could lose {loses}"
    if not say.follower(suit):
        return None
    if not memory.above(card):
        if say.trumper(suit) and say.takes_trick(say.seat, card) < SOMETIMES:
            return None
        trumped = f", though {say.who(trumper)} may trump either" if (trumper := say.trumper(suit)) else ""
        may_ruff = any(not say.lacks(seat, SPADES) and not say.must_follow(seat, suit) for seat in say.rivals_to_play)
        few = memory.unseen(suit) < 4 or say.fears_a_ruff(suit)
        if not trumped and suit is not SPADES and few and say.is_contested(SPADES) and may_ruff:
            if memory.unseen(suit) < 2 and not say.is_solved:
                return None
            trumped = ", though with so few left either may be trumped"
        return (
            f"lead {say.the(card)}: {say.higher(card)}, while {say.still_out(other)} to beat {say.the(other)}{trumped}"
        )
    if say.guards(card) == 1 and 1 < memory.above(card) <= 3 and (merit := side.shortens(say, card)):
        return f"lead {say.the(card)} before {say.the(other)}, to force out a higher card: {merit}"
    if suit is SPADES and memory.above(card) <= len(run := run_of(say, card)) > 1 and not say.tentative:
        forces = f"with {say.cards(run)}, it wins or forces out a top trump, as {say.higher(card)}"
        return f"lead {say.the(card)}: {forces}. {say.the(other).capitalize()} could lose to a cheaper one"
    return None


def _low_before_high(say: Speaker, card: Card, other: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if memory.above(card) > 2 and not is_lowest(say, card):
        return None  # whatever could be said is truer of the lowest card
    if say.partner and has(say, side.gives_a_ruff, card) and may_win_later(say, other, card):
        return f"{say.void(say.partner, suit)} and may trump, so {say.the(card)} will do: save {say.the(other)}"
    if memory.unseen(suit) < 3:
        return None  # after this round there is little left for the high card to beat
    trumper = say.trumper(suit)
    precious = len(run_of(say, other)) <= 2 and may_win_later(say, other, card)
    if trumper and say.takes_trick(trumper, other) >= SOMETIMES and precious:
        return f"{say.void(trumper, suit)} and may trump, so risk {say.the(card)} and not {say.the(other)}"
    if suit is SPADES and not memory.above(other):
        merit = first_of(say, (_sets_up, trump.is_long, trump.stops_ruffs), card)
        return merit and f"lead {say.the(card)}: {merit}. {say.the(other).capitalize()} wins whenever you play it"
    if not memory.above(other) or not say.follower(suit):
        return None
    if say.guards(other) < 2 and (merit := side.shortens(say, card)):
        return f"lead {say.the(card)} and keep {say.the(other)}, which has more hope of winning: {merit}"
    if len(run_of(say, other)) > 1 or memory.above(other) > 2 or not may_win_later(say, other, card):
        return None
    if say.guards(other) <= memory.above(other):
        return None  # the lead takes away a guard that it needs
    if tricks_from(say, other, card) < tricks_from(say, other, other):
        return None
    return f"lead {say.the(card)} and keep your {say.rank(other)} back: {say.still_out(other)}, and could capture it"


def _cash_first(say: Speaker, card: Card, other: Card) -> str | None:
    memory = say.memory
    suit, later = memory.suit[card], memory.suit[other]
    if not memory.unseen(SPADES):
        return None
    say.higher_out(card), say.higher_out(other), say.out(later)
    first = f"both are top cards, but cash {say.the(card)} before {say.the(other)}"
    if memory.unseen(suit) < PLENTY:
        return None  # the void may be there already
    if any(say.is_void(seat, each) for seat in memory.to_play for each in (suit, later)):
        return None  # the counts of the two suits are then over different hands
    if memory.unseen(suit) + len(say.view.passed) < memory.unseen(later):
        return f"{first}: {say.out(suit)} against {memory.unseen(later)} {later}, so a void will come there sooner"
    if say.length(suit) < say.length(later) and (merit := first_of(say, (side.is_single, side.shortens), card)):
        return f"both are top cards, but cash {say.the(card)}: {merit}"
    if len(run_of(say, card)) > 1 == len(run_of(say, other)) and memory.unseen(suit) <= memory.unseen(later):
        return f"{first}: with {say.cards(run_of(say, card))} you still hold the top card of both suits afterwards"
    if safer := _cash_the_safer(say, card, other):
        return safer
    if (
        memory.nils
        or memory.need == 1
        or not say.tentative
        or not has(say, side.cashes, other)
        or not say.is_contested(SPADES)
    ):
        return None
    waiting = "both are top cards, and the longer they wait the likelier they are to be trumped"
    return f"cash {say.the(card)} and then {say.the(other)}, or the other way round: {waiting}"


def _cash_the_safer(say: Speaker, card: Card, other: Card) -> str | None:
    """Why one top card of a side suit and not another, whose suit has nearly run out."""
    memory, suit, short = say.memory, say.memory.suit[card], say.memory.suit[other]
    if short is SPADES or memory.above(other) or not has(say, side.cashes, card) or not say.is_contested(SPADES):
        return None
    if not 0 < memory.unseen(short) < PLENTY < memory.unseen(suit):
        return None
    if say.takes_trick(say.seat, card) < say.takes_trick(say.seat, other) + RARELY:
        return None
    say.higher_out(card), say.higher_out(other)
    risk = f"{side.only_out(say, short)}, so {say.the(other)} is likelier to be trumped"
    return f"both are top cards, but cash {say.the(card)}: {say.out(suit)}, while {risk}"


def _sets_up(say: Speaker, card: Card) -> str | None:
    memory, suit, run = say.memory, say.memory.suit[card], run_of(say, card)
    rounds = memory.above(card) + 1
    if suit is SPADES or not 1 < rounds <= min(len(run), 3) or say.trumper(suit):
        return None
    lasts = memory.unseen(suit) >= rounds + PLENTY or not say.is_contested(SPADES)
    if not lasts or not may_win_later(say, card, card, SOMETIMES if rounds < 3 else USUALLY) or not say.follower(suit):
        return None
    higher = " and ".join(map(say.rank, say.higher_out(card)))
    return f"with {say.cards(run)}, you can drive out the {higher} and set up a winner"


def _is_best_now(instead: Card, say: Speaker, card: Card) -> str | None:
    """A high card of a side suit that is running out, which takes less if `instead` is led first."""
    memory, suit = say.memory, say.memory.suit[card]
    if (
        suit is SPADES
        or memory.above(card)
        or not 4 <= memory.unseen(suit) <= PLENTY + 2
        or any(say.is_void(seat, suit) for seat in memory.to_play if seat not in memory.nils)
        or say.fears_a_ruff(suit)
        or memory.sure_trumps() > 1
        or len(memory.mine[SPADES]) >= PLENTY
    ):
        return None
    if has(say, side.cashes, card) or (memory.sure_trumps() and memory.unseen(SPADES) < PLENTY):
        return None
    if say.takes_trick(say.seat, card) < SOMETIMES or tricks_from(say, card, card) < tricks_from(say, card, instead):
        return None
    return f"{say.higher(card)}, and as {side.only_out(say, suit)} this is its best chance to escape a trump"


def _gives_up_the_lead(say: Speaker, card: Card) -> str | None:
    if not say.memory.above(card) or not say.follower(say.memory.suit[card]) or say.trumper(say.memory.suit[card]):
        return None
    if len(run_of(say, card)) > say.memory.above(card):
        return None  # it also sets up its equals
    if has(say.at_a_glance(), side.is_single, card) or has(say.at_a_glance(), side.shortens, card):
        return None  # it also prepares a ruff
    if say.partner and (
        say.may_trump(say.partner, say.memory.suit[card]) or USUALLY <= say.takes_trick(say.partner, card) < 1
    ):
        return None
    if say.rival_nil_may_hold(say.memory.suit[card]):
        return None  # it also attacks a nil
    if say.memory.above(card) > 3:
        return f"{say.the(card)} would only give up the lead"
    return f"{say.the(card)} may just give up the lead, as {say.still_out(card)}"
