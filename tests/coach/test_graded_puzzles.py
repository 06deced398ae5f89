"""The graded set, proved again, and the prover held to the engine."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations, product

from game.bots.standard.memory import CardMemory
from game.coach.goals import Aim, Goal
from game.coach.puzzles import GRADES, graded_entries, graded_puzzle
from game.coach.themes import Theme
from game.engine import Play, PlayCard, Seat, apply, view_for
from game.engine.trick import winning_play
from game.text.names import SEAT_NAMES
from tools.coach.puzzles.proof import is_sure
from tools.coach.puzzles.search import is_proved

SOUTH = Seat.SOUTH
puzzle_for = cache(graded_puzzle)


def reaches(goal, first, end):
    won = [trick.winner for trick in end.tricks[len(first.tricks) :]]
    return sum(map(goal.seats(SOUTH).__contains__, won)) in goal.wanted


def test_every_answer_is_sure_in_every_layout_and_every_other_move_fails():
    for entry in graded_entries():
        puzzle = puzzle_for(entry)
        assert puzzle.state.turn is SOUTH and is_proved(puzzle.state, puzzle.goal, puzzle.answers), entry
        assert "{" not in puzzle.why(SEAT_NAMES)


def test_the_line_shown_for_a_card_ends_as_the_puzzle_says():
    for puzzle in map(puzzle_for, graded_entries()):
        for move in (PlayCard(SOUTH, card) for card in puzzle.state.legal_cards()):
            state = puzzle.state
            for action in puzzle.line_after(move):
                state, _ = apply(state, action)
            (result,) = state.history
            right, us, them = move in puzzle.answers, *(result.teams[state.rules.team(s)] for s in (SOUTH, SOUTH.left))
            assert reaches(puzzle.goal, puzzle.state, state) == right
            if puzzle.goal.aim in (Aim.CONTRACT, Aim.SET):
                assert (us.made if puzzle.goal.aim is Aim.CONTRACT else them.missed) == right


def test_each_theme_with_proofs_runs_from_easy_to_hard():
    assert len({entry.id for entry in graded_entries()}) == len(graded_entries())
    for theme in set(Theme) - {Theme.NIL_AND_BLIND, Theme.PASSING}:
        grades = [entry.grade for entry in graded_entries() if entry.theme is theme]
        assert grades == sorted(grades, key=GRADES.index) and set(grades) == set(GRADES)


def layouts(state):
    """The position with the hidden cards in every way that fits the voids shown."""
    west, north, east = others = SOUTH.clockwise()[1:]
    hidden, voids = (
        {card for seat in others for card in state.hands[seat]},
        CardMemory(view_for(state, SOUTH), SOUTH).voids,
    )
    for first in combinations(hidden, len(state.hands[west])):
        for second in combinations(hidden - {*first}, len(state.hands[north])):
            hands = {west: first, north: second, east: tuple(hidden - {*first, *second})}
            if not any((seat, card.suit) in voids for seat in others for card in hands[seat]):
                yield replace(state, hands={**state.hands, **hands})


def sure_on_each_layout(goal, first, states):
    """The prover's question, put to the engine: the player's card must serve all the layouts still possible."""
    state, seat = states[0], states[0].turn
    if seat is None:
        return reaches(goal, first, state)
    by_card = defaultdict(list)
    for each in states:
        cards = each.legal_cards()
        if seat is SOUTH.partner and state.plays and goal.aim in (Aim.COVER, Aim.BAGS):
            under = [c for c in cards if winning_play(state.rules, (*state.plays, Play(seat, c))).seat is not seat]
            cards = under or cards
        for card in cards:
            by_card[card].append(each)
    results = (sure_after(goal, first, able, card) for card, able in by_card.items())
    return any(results) if seat is SOUTH else all(results)


def sure_after(goal, first, states, card):
    return sure_on_each_layout(goal, first, [apply(state, PlayCard(state.turn, card))[0] for state in states])


def test_the_prover_agrees_with_the_engine_played_over_each_layout():
    goals = [Goal(Aim.CONTRACT, 1), Goal(Aim.SET, 2), Goal(Aim.BAGS, 1), Goal(Aim.NIL, 0), Goal(Aim.COVER, 0)]
    states = [puzzle.state for puzzle in map(puzzle_for, graded_entries()) if len(puzzle.state.tricks) == 11]
    answers = Counter()
    for state, goal in product(states, [*goals, Goal(Aim.BREAK, 1, Seat.EAST)]):
        for card in state.legal_cards():
            sure = sure_after(goal, state, list(layouts(state)), card)
            assert is_sure(view_for(state, SOUTH), goal, card, 1000) == sure
            answers[sure] += 1
    assert min(answers[True], answers[False]) > 30
