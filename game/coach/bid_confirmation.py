"""Prices two bids again, with the `standard` bot in every seat.

The search's playouts defend harder than most tables do, so alone they make a bold bid look far more costly than it is.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice

from game.bots import make_bot
from game.bots.card_sets import bit_of, card_codes, suit_of
from game.bots.expert.evaluation import Evaluator, Result
from game.bots.expert.options.decision import seeded_layouts
from game.bots.expert.packed import SEAT_NUMBERS, slot
from game.bots.expert.search import Option
from game.coach.comparison import LOOK_EVERY, Candidate, Gap, sample
from game.coach.game_chance import value_of
from game.engine import Action, Phase, PlaceBid, State, View, apply, view_for
from game.jobs import Cancelled

PLAYOUTS_A_LAYOUT = 120  # of the budget, for each layout in a round: a bot's playing takes as long as 40 playouts
MOST_ROUNDS = 8 * LOOK_EVERY
STRIDE = 5  # layouts are cheap beside a playing, so most are skipped to make the rest less alike
CLOSE_ENOUGH = 0.15  # of a price, as its standard error


def confirmed(
    view: View, better: Action, worse: Action, gap: Gap, seed: int, playouts: int, cancelled: Callable[[], bool]
) -> Gap | None:
    """The smaller of two prices for a bid, or None if the second is not clear.

    Any other kind of decision keeps its gap, and so does a bid on a budget too small for a second opinion.
    """
    size = playouts // PLAYOUTS_A_LAYOUT
    if view.phase is not Phase.BIDDING or view.hand is None or not size:
        return gap
    trial = partial(_play, view, Evaluator(view, for_points=True), cancelled)
    best, ours = (Candidate(action, Option([action], partial(trial, action))) for action in (better, worse))
    layouts = islice(seeded_layouts(view, seed), 0, None, STRIDE)
    while True:
        sample([ours, best], layouts, size, cancelled)
        second = ours.behind(best)
        settled = second.error <= CLOSE_ENOUGH * second.points or second.points - second.error > gap.points
        if (settled and second.is_clear) or not second.may_matter or len(ours.points) >= MOST_ROUNDS:
            return min(gap, second) if second.is_clear else None


def _play(view: View, evaluator: Evaluator, cancelled: Callable[[], bool], bid: Action, layout: list[int]) -> Result:
    bot, state = make_bot("standard"), apply(_state_for(view, layout), bid)[0]
    while state.turn:
        if cancelled():
            raise Cancelled
        state = apply(state, bot.act(view_for(state, state.turn)))[0]
    return value_of(evaluator, state.history[-1])


def _state_for(view: View, layout: list[int]) -> State:
    """The position in which the seat bids, with the hidden cards of one layout, all of them face up."""
    rules, codes = view.rules, card_codes(view.rules.deck)
    hands = {
        seat: rules.sort(card for card, code in codes.items() if layout[slot(number, suit_of(code))] & bit_of(code))
        for seat, number in SEAT_NUMBERS.items()
    }
    state = State(rules, view.scores, view.bags, view.dealer, view.hand_number, view.history, Phase.BIDDING)
    state = replace(state, hands=hands, sets=view.sets, blind_calls=view.blind_calls)
    for seat in view.bids_placed:
        if (bid := view.bids.get(seat)) is None:  # sealed
            action = make_bot("standard").act(view_for(replace(state, turn=seat), seat))
            assert isinstance(action, PlaceBid)
            bid = action.bid
        state = replace(state, bids={**state.bids, seat: bid})
    return replace(state, turn=view.seat)
