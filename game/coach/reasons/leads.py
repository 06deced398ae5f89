"""Why one lead rather than another, for a seat that wants tricks: a merit of the one, and a fault of the other."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.bots.standard.memory import SPADES
from game.coach.reasons.speaker import SOMETIMES, USUALLY, Speaker, one
from game.coach.reasons.throwing import is_lower, may_win_later
from game.engine import Card

Trait = Callable[[Speaker, Card], str | None]

LIKELY_TRUMPED = 0.5


def only_of(say: Speaker, traits: Sequence[Trait], card: Card, other: Card) -> str | None:
    """The first of these traits that `card` has and `other` lacks, in words."""
    for trait in traits:
        noted = len(say.facts)
        shared = trait(say, other)
        del say.facts[noted:]
        if not shared and (words := trait(say, card)):
            return words
    return None


def merit_and_fault(
    say: Speaker, merits: Sequence[Trait], faults: Sequence[Trait], card: Card, other: Card
) -> str | None:
    """What is good about leading `card` and bad about leading `other`, as far as the two differ."""
    merit, fault = only_of(say, merits, card, other), only_of(say, faults, other, card)
    if merit and fault:
        return f"lead {say.the(card)}: {merit}. {fault[0].upper()}{fault[1:]}"
    if merit:
        return f"lead {say.the(card)} rather than {say.the(other)}: {merit}"
    # A fault in one card is no reason for another, unless the search bears it out and the other risks little.
    risky = (say.memory.suit[card] is SPADES and say.memory.above(card) > 0) or say.partner in say.memory.nils
    return f"lead {say.the(card)}. {fault[0].upper()}{fault[1:]}" if fault and not (say.tentative or risky) else None


def lead_for_tricks(say: Speaker, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better lead for taking tricks, if one is known."""
    if say.memory.suit[card] is say.memory.suit[other]:
        return _within_a_suit(say, card, other)
    if _cashes(say, card) and _cashes(say, other):
        return _cash_first(say, card, other)
    lengths = [len(say.memory.mine[say.memory.suit[each]]) for each in (card, other)]
    as_short = lengths[1] <= lengths[0] and say.memory.suit[other] is not SPADES
    merits = [merit for merit in _MERITS if not (as_short and merit is _shortens)]
    return merit_and_fault(say, merits, _FAULTS, card, other)


def _within_a_suit(say: Speaker, card: Card, other: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if not is_lower(say, card, other):
        if say.guards(card) == 1 and 1 < memory.above(card) <= 3 and (merit := _shortens(say, card)):
            return f"lead {say.the(card)} before {say.the(other)}, to force out a higher card: {merit}"
        if merit := only_of(say, (_cashes, _top_trump, _sets_up), card, other):
            return f"lead {say.the(card)}: {merit}. {say.the(other).capitalize()} could lose to a cheaper card"
        if not memory.above(card) and say.follower(suit) and not say.tentative:
            trumped = f", though {say.who(trumper)} may trump either" if (trumper := say.trumper(suit)) else ""
            return (
                f"lead {say.the(card)}: {say.higher(card)}, "
                f"while {say.still_out(other)} to beat {say.the(other)}{trumped}"
            )
        return None
    if trumper := say.trumper(suit):
        return f"{say.void(trumper, suit)} and may trump, so risk {say.the(card)} and not {say.the(other)}"
    if say.partner and _gives_a_ruff(say, card):
        return f"{say.void(say.partner, suit)} and may trump, so {say.the(card)} will do: save {say.the(other)}"
    if say.guards(other) < 2 and (merit := _shortens(say, card)):
        return f"lead {say.the(card)} and keep {say.the(other)}, which has more hope of winning: {merit}"
    if (
        0 < memory.above(other) <= min(say.guards(other) - 1, 2)
        and say.follower(suit)
        and may_win_later(say, other, card)
    ):
        return (
            f"lead {say.the(card)} and keep your {say.rank(other)} back: {say.still_out(other)}, and could capture it"
        )
    if 0 < memory.above(other) <= 2 <= say.guards(other) and say.follower(suit):
        return f"lead {say.the(card)}, not your {say.rank(other)}: {say.still_out(other)}, and could capture it at once"
    if suit is SPADES and not memory.above(other):
        return (
            f"lead {say.the(card)} to draw trumps: {say.the(other)} will win whenever you play it, "
            f"as {say.higher(other)}"
        )
    return None


def _trump_risk(say: Speaker, card: Card) -> float:
    rivals = [seat for seat in say.rivals_to_play if seat not in say.memory.nils]
    return sum(say.memory.ruffs(seat, say.memory.suit[card]) for seat in rivals)


def _cashes(say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.suit[card] is SPADES or memory.above(card) or _trump_risk(say, card) > LIKELY_TRUMPED:
        return None
    if say.takes_trick(say.seat, card) < USUALLY:
        return None
    if not memory.unseen(SPADES):
        return f"{say.higher(card)} and {say.out(SPADES)}, so it wins while you have the lead"
    if all(say.is_void(seat, SPADES) for seat in say.rivals_to_play):
        return f"{say.higher(card)}, so it wins while you have the lead"
    return f"{say.higher(card)}, and the longer it waits the likelier it is to be trumped"


def _cash_first(say: Speaker, card: Card, other: Card) -> str | None:
    memory = say.memory
    suit, later = memory.suit[card], memory.suit[other]
    if not memory.unseen(SPADES) or memory.unseen(suit) >= memory.unseen(later):
        return None
    say.higher_out(card), say.higher_out(other), say.out(later)
    return (
        f"both are top cards, but cash {say.the(card)} before {say.the(other)}: "
        f"{say.out(suit)} against {memory.unseen(later)} {later}, so a void will come there sooner"
    )


def _is_last_of_its_suit(say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if suit is SPADES or say.memory.unseen(suit) or say.takes_trick(say.seat, card) < SOMETIMES:
        return None
    return f"{say.out(suit)}, so only a trump can beat it, and {say.out(SPADES)}"


def _top_trump(say: Speaker, card: Card) -> str | None:
    if say.memory.suit[card] is not SPADES or say.memory.above(card):
        return None
    draws = ", and it draws trumps"
    return f"{say.higher(card)}, so it is sure to win{draws if say.follower(SPADES) else ''}"


def _gives_a_ruff(say: Speaker, card: Card) -> str | None:
    partner, suit = say.partner, say.memory.suit[card]
    if not partner or not say.may_trump(partner, suit) or not say.memory.counts(partner) or not say.memory.unseen(suit):
        return None
    if not say.memory.above(card) or say.trumper(suit) or say.takes_trick(partner, card) < SOMETIMES:
        return None
    return f"{say.void(partner, suit)}, so your side may win it with a ruff"


def _forces_a_trump(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    trumper = say.trumper(suit)
    if not trumper or not say.length(SPADES) or memory.above(card):
        return None
    why = say.void(trumper, suit) if memory.unseen(suit) else say.out(suit)
    return f"{why}, so it either wins or forces out a trump, while you keep yours"


def _sets_up(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    run = [each for each in memory.mine[suit] if memory.above(each) == memory.above(card)]
    if len(run) < 2 or not 0 < memory.above(card) <= 2 or say.trumper(suit):
        return None
    rounds = memory.above(card) + 1
    lasts = memory.unseen(suit) >= 2 * rounds + 1 or suit is SPADES or not say.is_contested(SPADES)
    if (
        not lasts
        or not may_win_later(say, card, card, SOMETIMES)
        or not say.follower(suit)
        or memory.tricks_left <= rounds + 1
    ):
        return None
    if len(run) < rounds:
        top = " or ".join(map(say.rank, say.higher_out(card)))
        return f"you hold {say.cards(run)}, so it takes the {top} to beat one, and the other moves up"
    higher = " and ".join(map(say.rank, say.higher_out(card)))
    return f"with {say.cards(run)}, you can drive out the {higher} and set up a winner"


def _shortens(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    length, spare = len(memory.mine[suit]), len(memory.mine[SPADES]) - memory.sure_trumps()
    if suit is SPADES or length > 2 or not spare or memory.tricks_left < 5 or memory.unseen(suit) < 3 * length + 1:
        return None
    if say.ruffs_later(suit, card) < SOMETIMES or length + len(memory.mine[SPADES]) == memory.tricks_left:
        return None
    honour = length == 2 and memory.above(card) <= 3 and memory.above(memory.mine[suit][0]) > memory.above(card)
    if honour and memory.above(card) < 2:
        return None  # that is no reason to lead a card that could win
    say.length(SPADES)
    if say.length(suit) == 1:
        return f"it is your only {one(suit)}, so you can trump the next round"
    if honour:
        return f"with only two {suit} it would fall anyway, as {say.still_out(card)}, and soon you can trump that suit"
    return f"you hold only two {suit}, and once they are gone you can trump that suit"


def _draws_trumps(say: Speaker, card: Card) -> str | None:
    memory, held = say.memory, len(say.memory.mine[SPADES])
    if memory.suit[card] is not SPADES or held < 3 or 4 * held < 3 * memory.unseen(SPADES) or not say.follower(SPADES):
        return None
    return f"you hold {say.length(SPADES)} spades and {say.out(SPADES)}, so you can afford to draw trumps"


def _finds_partner(say: Speaker, card: Card) -> str | None:
    partner = say.partner
    if not partner or partner in say.memory.nils or not say.memory.counts(partner) or not say.memory.above(card):
        return None
    if not USUALLY <= say.takes_trick(partner, card) < 1:
        return None
    say.higher_out(card)
    return f"you cannot count on winning with it, but {say.who(partner)} takes this trick in most deals tried"


def _risks_nothing(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    top = memory.mine[suit][-1]
    if suit is SPADES or memory.above(top) <= min(say.guards(top) + 1, 2) or say.trumper(suit):
        return None
    say.higher_out(top)
    return f"it gives little away, as you have no high {one(suit)} to lose"


def _may_be_trumped(say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if say.memory.above(card) and not say.memory.below(card):
        return None  # it would lose anyway
    if trumper := say.trumper(suit):
        return f"{say.the(card)} may be trumped, as {say.void(trumper, suit)}"
    if not say.memory.above(card) and _trump_risk(say, card) > LIKELY_TRUMPED:
        return f"{say.the(card)} may well be trumped, as {say.out(suit)}"
    return None


def _can_wait(say: Speaker, card: Card) -> str | None:
    if say.memory.suit[card] is not SPADES or say.higher_out(card):
        return None
    return f"{say.the(card)} can wait, as the top trump wins whenever you play it"


def _exposes_an_honour(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    top = memory.mine[suit][-1]
    if not 0 < memory.above(top) <= min(say.guards(top), 2) or _sets_up(say, top) or not say.follower(suit):
        return None
    if memory.below(top) < 3:
        return None
    return f"your {top.name} does better if someone else leads {suit}, as {say.still_out(top)}"


def _spends_a_trump(say: Speaker, card: Card) -> str | None:
    if say.memory.suit[card] is not SPADES or not say.memory.above(card):
        return None
    if not say.follower(SPADES):
        if not say.partner or not all(say.is_void(seat, SPADES) for seat in say.rivals_to_play):
            return None
        return f"leading {say.the(card)} would draw only {say.who(say.partner)}’s trumps"
    return f"leading {say.the(card)} spends a trump that may lose, as {say.still_out(card)}"


def _underleads(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    top = memory.mine[suit][-1]
    if memory.above(top) or not memory.above(card) or not memory.unseen(SPADES):
        return None
    say.higher_out(top)
    return f"leading {say.the(card)} uses up a round in which your {say.rank(top)} could win"


def _gives_up_the_lead(say: Speaker, card: Card) -> str | None:
    if not say.memory.above(card) or not say.follower(say.memory.suit[card]):
        return None
    return f"{say.the(card)} is no sure winner, as {say.still_out(card)}"


_MERITS = (
    _cashes,
    _top_trump,
    _is_last_of_its_suit,
    _gives_a_ruff,
    _sets_up,
    _forces_a_trump,
    _shortens,
    _draws_trumps,
    _finds_partner,
    _risks_nothing,
)
_FAULTS = (_may_be_trumped, _can_wait, _exposes_an_honour, _spends_a_trump, _underleads, _gives_up_the_lead)
