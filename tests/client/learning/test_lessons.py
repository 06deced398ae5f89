"""The lessons' advice, along every line that a learner can play."""

import re
from functools import cache

import pytest

from game.bots.standard.memory import SPADES, CardMemory
from game.bots.standard.tactics import winners
from game.client.learning.lesson import PARTNER, PLAYER
from game.client.learning.lessons import FIRST_LESSON, NIL_LESSON
from game.engine import Phase, PlayCard, Team, apply, parse_card, replay, view_for

HANDS = {"first hand": (FIRST_LESSON, 1), "your nil": (NIL_LESSON, 1), "my nil": (NIL_LESSON, 2)}


def obeying(lesson, state):
    """Each position from this one to the end of its hand, when the advice is followed."""
    yield state
    while state.turn:
        state, _ = apply(state, lesson.act(view_for(state, state.turn)))
        yield state


def dealt(lesson, number):
    state = replay(lesson.record())
    for later in range(2, number + 1):
        *_, state = obeying(lesson, state)
        state, _ = apply(state, lesson.deal(state.rules, later))
    return state


def unlike_cards(view):
    """One of each run of equal cards."""
    memory = CardMemory(view, PLAYER)
    under = [play.card for play in view.plays]
    kinds = {(c.suit, memory.above(c), sum(c > each for each in under)): c for c in view.legal_cards}
    return [PlayCard(PLAYER, card) for card in kinds.values()]


@cache
def every_position(name):
    """Every position that a learner can reach, once for all the orders of play that lead to it."""
    lesson, number = HANDS[name]
    found, waiting = {}, [dealt(lesson, number)]
    while waiting:
        state = waiting.pop()
        view = view_for(state, state.turn or PLAYER)
        key = (*state.hands.values(), state.plays, state.turn, len(state.bids), *view.tricks_won.values())
        if key in found:
            continue
        found[key] = view
        if state.turn:
            free = state.turn is PLAYER and not lesson.prompt_for(view).firm
            moves = unlike_cards(view) if free else [lesson.act(view)]
            waiting += [apply(state, move)[0] for move in moves]
    return list(found.values())


def choices(name, *seats):
    """Each turn of these seats, with the card advised or played and the cards that would beat the trick."""
    for view in every_position(name):
        if view.turn in seats and view.phase is Phase.PLAYING:
            memory = CardMemory(view, view.turn)
            yield memory, HANDS[name][0].act(view).card, winners(memory, sorted(view.legal_cards, key=memory.cost))


@pytest.mark.parametrize("name", HANDS)
def test_the_advice_and_the_partners_own_play_keep_the_rules_that_the_lessons_teach(name):
    for memory, card, higher in choices(name, PLAYER, PARTNER):
        if not memory.best or not higher:
            continue
        can_lose = len(higher) < len(memory.view.legal_cards)
        partners = memory.best.seat is memory.partner
        if memory.seat in memory.nils:
            assert card not in higher if can_lose else card == higher[0]
        elif memory.partner in memory.nils and partners:
            assert card in higher, "beat a partner's nil card"
        elif memory.partner in memory.nils and (memory.partner in memory.to_play or memory.need <= 0):
            continue
        elif partners or memory.need <= 0:
            assert card not in higher or not can_lose, "leave the partner's trick, and take no bag"
        else:
            assert card in higher, "win, and trump, while tricks are needed"


@pytest.mark.parametrize("name", HANDS)
def test_each_thing_that_the_advice_says_is_so(name):
    for memory, card, higher in choices(name, PLAYER):
        view, best = memory.view, memory.best
        words = HANDS[name][0].prompt_for(view).words
        claims = {
            r"My \w+ is (already )?winning": best and best.seat is PARTNER,
            r"[Tt]heir \w+ is winning": best and best.seat is not PARTNER,
            r"cannot beat": not higher,
            r"Every card that you may play beats|Both your diamonds beat": len(higher) == len(view.legal_cards),
            r"only card": len(view.legal_cards) == 1,
            r"Nothing beats": card.suit is SPADES and not memory.above(card),
            r"highest \w+ left|top club|ace is highest|Lead high": not memory.above(card) or "so that I" in words,
            r"[Tt]rump it": card.suit is SPADES and card in higher and memory.led is not SPADES,
            r"[Yy]ou have no (diamonds|hearts|clubs)": memory.led and not memory.mine[memory.led],
            r"I have no": (PARTNER, card.suit) in memory.voids,
            r"I am still to play": PARTNER in memory.to_play,
            r"[Ww]e need": f"e need {memory.need} more" in words and memory.need > 0,
            r"no bags": memory.need <= 0,
            r"your nil": PLAYER in memory.nils,
            r"my nil|cover me|I can play under": PARTNER in memory.nils,
            r"loses to the|cannot win": card not in higher,
            r"can be beaten": memory.above(card),
            r"partner|North|East|West": False,
        }
        assert [claim for claim, holds in claims.items() if re.search(claim, words) and not holds] == [], words


@pytest.mark.parametrize("name", HANDS)
def test_the_partner_announces_each_change_of_plan_and_tells_every_score_truly(name):
    lesson = HANDS[name][0]
    for view in every_position(name):
        if not view.turn:
            score, (talk,) = view.history[-1].teams[Team.NS], lesson.talks_for(view)
            assert re.search(rf"we (score|lose) −?{abs(score.total)}\b", talk.words)
            assert ("made" in talk.heading) == (sum(score.nil_points) > 0 if any(score.nil_points) else score.made)
        elif view.turn is PLAYER and not view.plays and "no bags" in lesson.prompt_for(view).words:
            assert "We have enough" in [talk.heading for talk in lesson.talks_for(view)]


@pytest.mark.parametrize("name", HANDS)
def test_a_learner_who_follows_the_advice_makes_the_contract_and_the_nil(name):
    lesson, number = HANDS[name]
    *_, end = obeying(lesson, dealt(lesson, number))
    score = end.history[-1].teams[Team.NS]
    assert score.made and sum(score.nil_points) == (0 if lesson is FIRST_LESSON else 50)


@pytest.mark.parametrize(
    ("name", "need", "gone"), [("first hand", 2, ""), ("your nil", 4, "QH KC 10D"), ("my nil", 2, "")]
)
def test_the_opening_ends_as_the_partner_says(name, need, gone):
    lesson, number = HANDS[name]
    opening = len(lesson.hands[number - 1].prompts)
    state = next(state for state in obeying(lesson, dealt(lesson, number)) if len(state.tricks) == opening)
    assert CardMemory(view_for(state, PLAYER), PLAYER).need == need
    assert not {*map(parse_card, gone.split())} & {*state.hands[PLAYER]}
