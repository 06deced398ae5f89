"""Why a lead with no great merit is still the one to make: what it does, and what each other suit would cost."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial

from game.bots.standard.memory import SPADES
from game.coach.reasons import side_leads as side
from game.coach.reasons import trump_leads as trump
from game.coach.reasons.aims import must_win_all
from game.coach.reasons.leads import usual_for_tricks
from game.coach.reasons.reader import RARELY, SOMETIMES
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.traits import Trait, has, is_lowest, later_tricks, run_of, tricks_from
from game.engine import Card, Suit


def by_elimination(say: Speaker, card: Card, others: Sequence[Card], level: Collection[Card]) -> list[str]:
    """Sentences on what `card` does, and for each other suit, what is wrong with it or that its lead is `level`."""
    if not (purpose := _purpose(say, card)):
        return []
    suit, alike, honours, faults, as_good = say.memory.suit, [], [], [], []
    for other in _usual_leads(say, [each for each in others if suit[each] is not suit[card]]):
        is_level = other in level and not must_win_all(say)
        if is_level and suit[other] is not SPADES and _purpose(say, other) is purpose:
            alike.append(other)
        elif honour := _honour_that_waits(say, card, suit[other]):
            honours.append(honour)
        elif fault := _fault(say, card, other):
            faults.append(fault)
        elif is_level:
            as_good.append(other)
        elif suit[other] is not SPADES:
            return []
    waits = "do better if someone else leads them" if honours[1:] else "does better if someone else leads that suit"
    if honours:
        faults.insert(0, f"{say.cards(honours)} {waits}")
    if alike:
        faults.insert(0, f"much the same goes for {say.cards(alike, 'or')}, which is as good")
    if as_good:
        faults.append(f"{say.cards(as_good, 'or')} is about as good")
    return [f"lead {say.the(card)}: {purpose(say, card)}", *faults] if faults else []


def _usual_leads(say: Speaker, cards: Sequence[Card]) -> list[Card]:
    """Of each suit among some cards, the one that a player would think of leading."""
    suits = dict.fromkeys(map(say.memory.suit.__getitem__, cards))
    held = (sorted((each for each in cards if say.memory.suit[each] is suit), key=say.memory.cost) for suit in suits)
    return [max(each, key=partial(usual_for_tricks, say)) for each in held]


def _purpose(say: Speaker, card: Card) -> Trait | None:
    """The first thing that can be said for a lead."""
    memory, suit = say.memory, say.memory.suit[card]
    purposes: Sequence[Trait]
    if suit is SPADES:
        purposes = (_draws_a_round, trump.drives_out)
    elif any(map(say.has_only_trumps, say.rivals_to_play)) or (say.partner and say.may_trump(say.partner, suit)):
        purposes = ()  # its fate is a ruff, whatever its rank
    elif say.trumper(suit):
        purposes = (_into_a_void,)
    elif not memory.above(card):
        purposes = (_top_card,)
    elif must_win_all(say) or memory.tricks_left in (2, memory.their_need):
        purposes = ()  # it is no time to give up the lead
    else:
        purposes = (side.is_single, side.shortens, side.nears_a_ruff, _from_a_sequence, _from_nothing, _from_an_honour)
    return next((each for each in purposes if has(say, each, card)), None)


def _draws_a_round(say: Speaker, card: Card) -> str | None:
    if say.memory.above(card) or not say.follower(SPADES) or 3 * say.length(SPADES) < say.memory.unseen(SPADES):
        return None
    return f"{say.higher(card)}, so it keeps the lead and draws a round of trumps"


def _top_card(say: Speaker, card: Card) -> str | None:
    if say.takes_trick(say.seat, card) < 2 * SOMETIMES or not say.is_contested(SPADES):
        return None
    if say.fears_a_ruff(say.memory.suit[card]):
        return None
    return f"{say.higher(card)}, so it wins unless someone spends a trump on it"


def _into_a_void(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    trumper, top = say.trumper(suit), memory.mine[suit][-1]
    if not trumper or not is_lowest(say, card) or not memory.above(top) or not say.length(SPADES):
        return None
    if must_win_all(say) or memory.their_need == 1 or later_tricks(say, top, card) > SOMETIMES:
        return None
    return f"{say.void(trumper, suit)} and may trump it, but that costs you only a loser"


def _from_a_sequence(say: Speaker, card: Card) -> str | None:
    run, suit = run_of(say, card), say.memory.suit[card]
    if run[-1] != say.memory.mine[suit][-1] or len(run) < max(say.memory.above(card), 2):
        return None
    if not say.follower(suit) or say.memory.below(card) < 2:
        return None
    return f"from {say.cards(run)} it gives little away, and may force out a higher {one(suit)}"


def _from_nothing(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    top = memory.mine[suit][-1]
    if not is_lowest(say, card) or side.honour(say, suit) or len(run_of(say, top)) > memory.above(top):
        return None  # its best card could outlast the higher ones
    if not memory.above(top) or (memory.above(top) == 1 and (memory.mine[suit][1:] or memory.below(top) > 3)):
        return None
    if sum(later_tricks(say, each, card) for each in memory.mine[suit][1:]) > 2 * SOMETIMES:
        return None
    if memory.above(top) > 2:
        say.higher_out(top)
        return f"you have no likely winner in {suit} to lose, so it is a cheap way to give up the lead"
    hope = f"your {suit} have" if memory.mine[suit][1:] else "it has"
    return f"{hope} little hope while {say.still_out(top)}, so it is a cheap way to give up the lead"


def _from_an_honour(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    top = side.honour(say, suit)
    if not top or not is_lowest(say, card) or say.guards(top) <= memory.above(top):
        return None
    sides = (cards for each, cards in memory.mine.items() if cards and each not in (suit, SPADES))
    if any(memory.above(cards[-1]) > 3 and not say.trumper(memory.suit[cards[-1]]) for cards in sides):
        return None  # a suit with nothing in it is the question
    return f"it gives up the lead with a low card, and your {say.rank(top)} is still guarded"


def _honour_that_waits(say: Speaker, card: Card, suit: Suit) -> Card | None:
    """A suit's lone honour, if it has a fair chance after `card` is led, and no better one if its own suit is."""
    honour = side.lone_honour(say, suit)
    if not honour or side.honour(say, say.memory.suit[card]):
        return None
    led = tricks_from(say, honour, say.memory.mine[suit][0])
    return honour if tricks_from(say, honour, card) >= max(2 * RARELY, led - RARELY) else None


def _fault(say: Speaker, card: Card, other: Card) -> str | None:
    memory = say.memory
    if memory.suit[other] is SPADES:
        return trump.can_wait(say, other) or trump.is_spent(card, say, other)
    exposed = memory.suit[card] is not SPADES and say.trumper(memory.suit[card])
    if say.trumper(memory.suit[other]) and not exposed and (ruffed := side.may_be_trumped(say, other)):
        return ruffed
    if not memory.above(card) and memory.above(other) > 1 and say.takes_trick(say.seat, other) < RARELY:
        helped = say.partner and say.may_trump(say.partner, memory.suit[other])
        return None if helped else f"{say.the(other)} would give up the lead"
    return side.can_wait(card, say, other)
