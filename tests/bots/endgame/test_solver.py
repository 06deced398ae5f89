"""The solver of the last tricks, held equal to trying every line through the engine."""

from dataclasses import replace
from itertools import permutations
from random import Random

from hypothesis import given

from game.bots.card_sets import card_bits
from game.bots.endgame.gambles import bid_solver
from game.bots.endgame.knowledge import possible_layouts, turn_of
from game.bots.endgame.points import HandPoints, Lookup, opposed
from game.bots.endgame.solver import Solver
from game.engine import SEATS, Phase, PlayCard, Rules, apply, is_nil, view_for
from tests.engine.games import BEHIND, examples, mixes, random_steps, seeds


def after_plays(rules, seed, count):
    states = (state for _, state, _ in random_steps(rules, seed, 1, BEHIND) if state.phase is Phase.PLAYING)
    return next(state for state in states if 4 * len(state.tricks) + len(state.plays) == count)


def hands_of(state):
    return [sum(card_bits(state.rules.deck)[card] for card in state.hands[seat]) for seat in SEATS]


def best_end(state, card, worth):
    """The hand's result after a card, when each seat plays for its `worth(seat, result)`."""
    after, _ = apply(state, PlayCard(state.turn, card))
    if after.phase is not Phase.PLAYING:
        return after.history[-1]
    return max((best_end(after, each, worth) for each in after.legal_cards()), key=lambda end: worth(after.turn, end))


def tally_of(result, turn):
    return sum(result.tricks_won[seat] * credit for seat, credit in zip(SEATS, turn.credits, strict=True))


def any_worths(rules, seed):
    def worth(seat):
        return lambda tally: Random(f"{seed} {seat} {tally}").randrange(-(10**8), 10**8)

    return [Lookup(worth(seat)) for seat in range(4)] if rules.solo else opposed(worth(0), 0)


@examples(40)
@given(mixes(), seeds)
def test_it_finds_the_end_that_best_play_reaches_in_the_engine(rules, seed):
    state = replace(after_plays(rules, seed, 39 + seed % 8), spades_broken=seed % 3 > 0)
    turn, worths = turn_of(view_for(state, state.turn), state.turn), any_worths(rules, seed)
    solver = Solver(turn, worths, partners=not rules.solo)
    for card in state.legal_cards():
        end = best_end(state, card, lambda seat, end: worths[SEATS.index(seat)][tally_of(end, turn)])
        assert solver.solve(hands_of(state), card_bits(rules.deck)[card]) == tally_of(end, turn)


@examples(8)
@given(seeds)
def test_neither_pruning_nor_what_it_remembers_of_other_layouts_changes_an_answer(seed):
    state = after_plays(Rules(), seed, 36 + seed % 4)
    view = view_for(state, state.turn)
    turn, worths = turn_of(view, state.turn), any_worths(state.rules, seed)
    shared = Solver(turn, worths, partners=True)
    for hands in possible_layouts(view, state.turn)[:12]:
        for card in map(card_bits("standard").get, view.legal_cards):
            assert shared.solve(hands, card) == Solver(turn, worths, partners=False).solve(hands, card)


@examples(40)
@given(mixes(), seeds)
def test_a_bid_is_made_on_a_layout_if_no_play_by_the_rivals_can_stop_it(rules, seed):
    state = after_plays(rules, seed, 42 + seed % 6)
    seat, side = state.turn, rules.team(state.turn)
    view = view_for(state, seat)
    prover = bid_solver(view, seat, turn_of(view, seat))

    def made(end):
        return not end.tricks_won[seat] if is_nil(end.bids.get(seat)) else end.teams[side].made

    ends = {
        card: made(best_end(state, card, lambda each, end: made(end) == (rules.team(each) is side)))
        for card in view.legal_cards
    }
    if prover is None:
        assert len(set(ends.values())) == 1
    else:
        assert ends == {card: prover.worth(hands_of(state), card_bits(rules.deck)[card]) > 0 for card in ends}


@examples(30)
@given(mixes(), seeds)
def test_the_possible_layouts_are_all_that_agree_with_the_voids_and_the_pass(rules, seed):
    state = after_plays(rules, seed, 44 + seed % 4)
    view, others = view_for(state, state.turn), state.turn.clockwise()[1:]
    tricks = [*(trick.plays for trick in state.tricks), state.plays]
    voids = {(s, rules.suit(t[0].card)) for t in tricks for s, card in t if rules.suit(card) != rules.suit(t[0].card)}
    holders, expected = [seat for seat in others for _ in state.hands[seat]], set()
    hidden = [card for seat in others for card in state.hands[seat]]
    for order in set(permutations(holders)):
        held = list(zip(order, hidden, strict=True))
        if all((s, rules.suit(c)) not in voids and (c not in view.passed or s is others[1]) for s, c in held):
            hands = {seat: [card for each, card in held if each is seat] for seat in others}
            expected.add(tuple(hands_of(replace(state, hands={**state.hands, **hands}))))
    assert tuple(hands_of(state)) in expected
    assert sorted(map(tuple, possible_layouts(view, state.turn))) == sorted(expected)


@examples(30)
@given(mixes(), seeds)
def test_with_no_bag_penalty_a_tally_is_worth_the_engines_margin_or_the_game(rules, seed):
    state = after_plays(replace(rules, bag_penalty=0), seed, 51)
    view, side = view_for(state, state.turn), rules.team(state.turn)
    after, _ = apply(state, PlayCard(state.turn, view.legal_cards[0]))
    end, turn = after.history[-1], turn_of(view, state.turn)
    points = {each: score.total + 300 * (after.winner is each) for each, score in end.teams.items()}
    margin = points[side] - (0 if rules.solo else points[side.other])
    assert HandPoints(view).worths()[turn.seat][tally_of(end, turn)] == 100 * margin
