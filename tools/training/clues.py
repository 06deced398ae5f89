"""Fit what each play suggests about the hidden cards, and write the weights' module. Needs gcc.

python -m tools.training.clues [--hands N]

Mixed tables of the three levels play, so that no single style is trusted. The weights are those that best tell the
true layout from the same layout with two hidden cards swapped, which is the very step that the sampler takes.
"""

from __future__ import annotations

import argparse
from array import array
from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.bots import make_bot
from game.bots.card_sets import card_codes, suit_masks, suit_of
from game.bots.expert.evidence import AIMS, PLAY_TYPES, RELATIONS, bid_fit, card_index, clues
from game.bots.expert.hand_model import SIDE_AT, SPADES_AT, rating_table
from game.bots.expert.layouts import fit
from game.bots.expert.packed import SEAT_NUMBERS, is_in, void_seats
from game.bots.expert.positions import all_plays, position_of
from game.engine import SEATS, Deal, Rules, Start, View, apply, new_game, shuffle, view_for
from tools.training.fast import speed_up
from tools.training.weights import numbers, write_module

RULES = Rules(target=500, nil_points=100)
PLAYERS = ("expert",) * 5 + ("standard",) * 4 + ("beginner",)
SWAPS_A_VIEW = 60
CLUES = AIMS * PLAY_TYPES * RELATIONS
SHRINKAGE = 6


def played_views(hands: int, random: Random) -> Iterator[tuple[View, Deal]]:
    """A few views from each of `hands` hands played by mixed bots, each with its true deal."""
    for number in range(hands):
        bots = {seat: make_bot(random.choice(PLAYERS), number, playouts=60) for seat in SEATS}
        deal = shuffle(RULES, random)
        state, _ = apply(new_game(RULES, Start(dealer=SEATS[number % 4])), deal)
        moments = random.sample(range(3, 11), 3)
        while seat := state.turn:
            view = view_for(state, seat)
            if not view.plays and len(view.tricks) in moments:
                yield view_for(state, random.choice(SEATS)), deal
            state, _ = apply(state, bots[seat].act(view))


def swaps(view: View, deal: Deal, random: Random) -> Iterator[tuple[list[int], int]]:
    """Random swaps of two hidden cards.

    Each is its two true and two false `card * 4 + seat` cells, and how much better the truth fits the bids.
    """
    codes, table, voids = card_codes(RULES.deck), rating_table(RULES), position_of(view, 0).voids
    fits = [each for seat in SEATS for each in bid_fit(view, seat)]
    gone = {play.card for play in all_plays(view)}
    dealt = [{codes[card] for card in deal.hands[seat]} for seat in SEATS]
    hidden = [
        (SEAT_NUMBERS[s], codes[card])
        for s in SEATS
        if s is not view.seat
        for card in deal.hands[s]
        if card not in gone
    ]

    def fitness(seat: int, changed: set[int]) -> int:
        spades, *sides = suit_masks(dealt[seat] ^ changed)
        return fit(table, fits, table[SPADES_AT + spades] + sum(table[SIDE_AT + side] for side in sides), seat)

    def is_void(seat: int, card: int) -> int:
        return is_in(seat, void_seats(voids, suit_of(card)))

    truth = [fitness(seat, set()) for seat in range(4)]
    for _ in range(SWAPS_A_VIEW):
        (giver, given), (taker, taken) = random.sample(hidden, 2)
        if giver != taker and not is_void(taker, given) and not is_void(giver, taken):
            out, back = card_index(given) * 4, card_index(taken) * 4
            margin = sum(truth[seat] - fitness(seat, {given, taken}) for seat in (giver, taker))
            yield [out + giver, back + taker, out + taker, back + giver], margin


def fit_weights(hands: int) -> NDArray[np.float64]:
    """The weight of each clue, by logistic regression on the swaps of `hands` hands."""
    random = Random(0)
    found_cells, found_clues, swap_cells, bid_margins = (array("q") for _ in range(4))
    size = 0
    for view, deal in played_views(hands, random):
        for seat, card, clue in clues(view):
            found_cells.append(size + card * 4 + seat)
            found_clues.append(clue)
        for four, margin in swaps(view, deal, random):
            swap_cells.extend(size + cell for cell in four)
            bid_margins.append(margin)
        size += 256
    cells, kinds, swapped = np.array(found_cells), np.array(found_clues), np.array(swap_cells).reshape(-1, 4)
    from_bids, signs = np.array(bid_margins) / 100, np.array([1, 1, -1, -1])
    weights, momentum = np.zeros(CLUES), np.zeros(CLUES)
    curvature = np.bincount(kinds, np.bincount(swapped.ravel(), minlength=size)[cells], CLUES) + SHRINKAGE
    for step in range(81):
        margins = np.bincount(cells, weights[kinds], size)[swapped] @ signs + from_bids
        errors = np.outer(1 / (1 + np.exp(margins)), signs)
        slope = np.bincount(kinds, np.bincount(swapped.ravel(), errors.ravel(), size)[cells], CLUES)
        momentum = 0.85 * momentum + (slope - SHRINKAGE * weights) / curvature
        weights += momentum
        if step % 20 == 0:
            print(f"step {step}: log loss {np.logaddexp(0, -margins).mean():.4f}", flush=True)
    return weights


def main() -> None:
    """Fit the weights and write their module."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=6000)
    speed_up()
    weights = fit_weights(parser.parse_args().hands)
    write_module("clues", "clues", f"CLUE_WEIGHTS = {numbers(round(100 * each) for each in weights)}")


if __name__ == "__main__":
    main()
