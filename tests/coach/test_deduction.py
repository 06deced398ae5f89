"""The voids that the coach works out by counting."""

from game.bots.card_sets import JOINED_SUITS, SUIT_NUMBERS
from game.bots.endgame.knowledge import possible_layouts
from game.bots.standard.memory import CardMemory
from game.coach.reasons.deduction import certain_voids
from game.coach.reasons.speaker import Speaker
from game.engine import NAMED_GAMES, SEATS, Phase, Rules, Suit, view_for
from tests.bots.positions import decisions
from tests.coach.facts import NAMES


def turns(rules, seed):
    played = decisions(rules, ("standard",) * 4, seed, hands=3)
    return [(state, view_for(state, state.turn)) for state, _ in played if state.phase is Phase.PLAYING]


def test_a_void_that_is_worked_out_is_real_and_is_worded_apart_from_one_that_was_shown():
    worked_out = 0
    for seed, rules in enumerate(NAMED_GAMES.values()):
        for state, view in turns(rules, seed):
            say = Speaker(view, view.seat, NAMES)
            for seat, suit in certain_voids(say.memory):
                assert suit not in map(rules.suit, state.hands[seat])
                if (seat, suit) not in say.memory.voids and say.memory.unseen(suit):
                    worked_out += 1
                    assert say.void(seat, suit) == f"{NAMES[seat]} can have no {suit}"
    assert worked_out > 100


def test_in_an_ending_they_are_the_voids_of_every_possible_layout():
    endings = [view for seed in range(4) for _, view in turns(Rules(), seed) if len(view.hand) <= 3 and not view.passed]
    assert len(endings) > 100
    for view in endings:
        layouts = possible_layouts(view, view.seat)
        assert certain_voids(CardMemory(view, view.seat)) == {
            (seat, suit)
            for number, seat in enumerate(SEATS)
            for suit in Suit
            if seat is not view.seat and not any(hands[number] & JOINED_SUITS[SUIT_NUMBERS[suit]] for hands in layouts)
        }
