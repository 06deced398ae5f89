"""Looks through the bots' hands for positions with one provably right move."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import islice, permutations
from random import Random
from typing import NamedTuple

from game.bots import make_bot
from game.bots.standard.aims import wants_tricks
from game.bots.standard.memory import SPADES, CardMemory
from game.coach.goals import Aim, Goal
from game.coach.themes import Theme, theme_of
from game.engine import (
    SEATS,
    Action,
    Card,
    Deal,
    HandRecord,
    InvalidRecord,
    Phase,
    PlaceBid,
    PlayCard,
    Record,
    Rules,
    Seat,
    Start,
    State,
    apply,
    is_nil,
    replay,
    shuffle,
    view_for,
)
from game.engine.cards import QUEEN
from tools.coach.puzzles.ideas import Choice, Lesson, bid_lesson, lesson_for
from tools.coach.puzzles.proof import TooLarge, can_succeed, is_sure, spades_can_take

PLAYER = Seat.SOUTH
MOST_TRICKS = 5
MOST_POSITIONS = 1500  # for each search, so that the tests can prove the whole set again in seconds
MOST_LAYOUTS, SWAPS = 12, 200
_THEMES = {
    Aim.SET: Theme.SETTING,
    Aim.BAGS: Theme.DUCKING_BAGS,
    Aim.NIL: Theme.KEEPING_A_NIL,
    Aim.COVER: Theme.COVERING_A_NIL,
    Aim.BREAK: Theme.BREAKING_A_NIL,
}


Wanted = Callable[[Theme, Lesson], bool]


class Found(NamedTuple):
    """A proved position, with how hard it is."""

    theme: Theme
    record: Record
    goal: Goal
    answers: tuple[Action, ...]
    lesson: Lesson
    difficulty: float

    @property
    def cards(self) -> int:
        """How many cards the player holds."""
        return len(replay(self.record).hands[PLAYER])


def is_proved(state: State, goal: Goal, answers: Collection[Action]) -> bool:
    """Whether each answer is sure of the goal, and every other move fails as the cards lie. May raise `TooLarge`."""
    view = view_for(state, PLAYER)
    if goal.aim is Aim.SURE_SPADES:
        sure = CardMemory(view, PLAYER).sure_trumps() == goal.tricks and [*answers] == [PlaceBid(PLAYER, goal.tricks)]
        return sure and not spades_can_take(state, goal.tricks + 1, MOST_POSITIONS)
    right = [card for card in view.legal_cards if PlayCard(PLAYER, card) in answers]
    wrong = [card for card in view.legal_cards if card not in right]
    return (
        bool(right and wrong)
        and not any(can_succeed(state, goal, card, MOST_POSITIONS) for card in wrong)
        and all(is_sure(view, goal, card, MOST_POSITIONS) for card in right)
    )


def puzzles_in_hand(seed: int, wanted: Callable[[Theme, Lesson, int], bool]) -> Iterator[Found]:
    """The proved positions of one hand among `standard` bots. `wanted` is also told how many cards the player holds."""
    random, bot = Random(seed), make_bot("standard", seed)
    record = Record(Rules(), Start(dealer=random.choice(SEATS))).then(shuffle(Rules(), random))
    state = replay(record)
    while state.turn:
        view = view_for(state, state.turn)
        usual = bot.act(view)
        if state.turn is PLAYER:
            memory = CardMemory(view, PLAYER)
            search = _bid_puzzle if state.phase is Phase.BIDDING else _card_puzzle
            with suppress(TooLarge):
                found = search(record, memory, usual, partial(_wanted_with, wanted, memory.tricks_left))
                if found and (trap := _with_a_trap(found, memory, random)):
                    yield trap
        record, (state, _) = record.then(usual), apply(state, usual)


def _wanted_with(wanted: Callable[[Theme, Lesson, int], bool], cards: int, theme: Theme, lesson: Lesson) -> bool:
    return wanted(theme, lesson, cards)


def _bid_puzzle(record: Record, memory: CardMemory, usual: Action, wanted: Wanted) -> Found | None:
    """A hand with nothing but spades to count, in which the sure tricks are also a sound bid."""
    spades, goal = memory.mine[SPADES][::-1], Goal(Aim.SURE_SPADES, memory.sure_trumps())
    honours = [card for card in memory.view.hand or () if card.suit is not SPADES and card.rank > QUEEN]
    if honours or not goal.tricks or usual != PlaceBid(PLAYER, goal.tricks):
        return None
    lesson = bid_lesson(memory)
    lowest = next(card for n, card in enumerate(spades, 1) if n - memory.above(card) == goal.tricks)
    found = Found(Theme.COUNTING_A_BID, record, goal, (usual,), lesson, 3 * memory.above(lowest) + len(spades) / 2)
    return found if wanted(found.theme, lesson) else None


def _card_puzzle(record: Record, memory: CardMemory, usual: Action, wanted: Wanted) -> Found | None:
    view = memory.view
    if memory.tricks_left > MOST_TRICKS:
        return None
    for goal in _goals(memory):
        sure = cache(partial(is_sure, view, goal, most_positions=MOST_POSITIONS))
        for right, wrong in permutations(view.legal_cards, 2):
            if not (lesson := lesson_for(goal.aim, Choice(memory, right, wrong))):
                continue
            theme = _theme(memory, goal, wrong, right)
            if not wanted(theme, lesson) or not sure(right) or sure(wrong):
                continue
            cards = list(filter(sure, view.legal_cards))
            if any((card.suit, memory.above(card)) != (right.suit, memory.above(right)) for card in cards):
                continue  # one lesson could not speak for them all
            answers = tuple(PlayCard(PLAYER, card) for card in sorted(cards, key=right.__ne__))
            choices = len(view.legal_cards) - len(cards)
            difficulty = memory.tricks_left + choices / 2 + len(memory.to_play) / 4 + 2 * (usual not in answers)
            return Found(theme, record, goal, answers, lesson, difficulty + lesson.surprise)
    return None


def _with_a_trap(found: Found, memory: CardMemory, random: Random) -> Found | None:
    """The puzzle with its hidden cards lying so that every wrong move fails, which the player can then be shown."""
    for record in islice(_layouts(found.record, memory, random), MOST_LAYOUTS):
        with suppress(TooLarge, InvalidRecord):
            shown = _bid_again(record) if found.goal.aim is Aim.SURE_SPADES else record
            state = replay(shown)
            plain = found.goal.aim is not Aim.SURE_SPADES or not any(map(is_nil, state.bids.values()))
            if plain and is_proved(state, found.goal, found.answers):
                return found._replace(record=shown)
    return None


def _bid_again(record: Record) -> Record:
    """The record with earlier bids that suit its hands, since the player is shown those hands whole."""
    record = replace(record, hands=()).then(record.hands[0].deal)
    while (state := replay(record)).turn is not PLAYER:
        record = record.then(make_bot("standard").act(view_for(state, state.turn)))
    return record


def _layouts(record: Record, memory: CardMemory, random: Random) -> Iterator[Record]:
    """The record, and then the same with the hidden cards swapped about in ways that the player could not tell."""
    hand, others = record.hands[0], PLAYER.clockwise()[1:]
    played = {action.card for action in hand.actions if isinstance(action, PlayCard)}
    dealt = {seat: list(cards) for seat, cards in hand.deal.hands.items()}
    while True:
        deal = Deal({seat: record.rules.sort(cards) for seat, cards in dealt.items()})
        yield replace(record, hands=(HandRecord(deal, hand.actions),))
        for _ in range(SWAPS):
            one, other = random.sample(others, 2)
            given, taken = (
                random.choice([c for c in dealt[seat] if c not in played] or [None]) for seat in (one, other)
            )
            if given and taken and (other, given.suit) not in memory.voids and (one, taken.suit) not in memory.voids:
                dealt[one][dealt[one].index(given)], dealt[other][dealt[other].index(taken)] = taken, given


def _theme(memory: CardMemory, goal: Goal, wrong: Card, right: Card) -> Theme:
    if goal.aim is Aim.SET and not memory.best and right.suit is SPADES:
        return Theme.DRAWING_TRUMPS
    return _THEMES.get(goal.aim) or theme_of(memory.view, PlayCard(PLAYER, wrong), PlayCard(PLAYER, right))


def _goals(memory: CardMemory) -> list[Goal]:
    """What a good player would be playing for here, where that is not in doubt."""
    left, to_set = memory.tricks_left, memory.tricks_left - memory.their_need + 1
    if len(memory.nils) > 1:
        return []
    if memory.nils == [PLAYER]:
        return [Goal(Aim.NIL, 0)]
    if memory.nils == [PLAYER.partner]:
        return [Goal(Aim.COVER, 0)]
    if memory.nils:
        return [Goal(Aim.BREAK, 1, memory.nils[0])] if memory.need <= 0 else []
    if 0 < memory.need <= left:
        return [Goal(Aim.CONTRACT, memory.need)] if memory.sure_trumps() < memory.need else []
    if memory.need > 0:
        return []
    if 0 < memory.their_need <= left:
        return [Goal(Aim.SET, to_set)] if memory.sure_trumps() < to_set else []
    return [] if wants_tricks(memory) else [Goal(Aim.BAGS, most) for most in range(2)]
