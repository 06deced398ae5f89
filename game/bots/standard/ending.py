"""How `standard` checks its rules of thumb in the last two tricks, by trying both cards on every possible layout."""

from __future__ import annotations

from game.bots.card_sets import card_bits
from game.bots.endgame.gambles import bid_solver, gamble_penalty, is_sure
from game.bots.endgame.knowledge import possible_layouts, turn_of
from game.bots.endgame.points import HandPoints
from game.bots.endgame.solver import Solver
from game.bots.standard.memory import CardMemory
from game.engine import Card


def checked(memory: CardMemory, chosen: Card, other: Card) -> Card:
    """The chosen one of a seat's last two cards, unless the other proves better.

    Scoring every layout takes ten times as long as a decision. It is kept for the last seat, which has at most six
    layouts, for covering a nil, and for a choice that risks a sure contract or nil.
    """
    view, seat = memory.view, memory.seat
    scored = not memory.to_play or memory.partner in memory.nils
    if not (scored or seat in memory.nils or 0 < memory.need <= 2) or memory.equal(chosen, other):
        return chosen
    bits, turn, layouts = card_bits(view.rules.deck), turn_of(view, seat), possible_layouts(view, seat)
    cards = bits[chosen], bits[other]
    prover = bid_solver(view, seat, turn)
    other_sure = prover is not None and is_sure(prover, cards[1], layouts)
    if not (scored or other_sure):
        return chosen
    chosen_sure = prover is not None and is_sure(prover, cards[0], layouts)
    if chosen_sure and not scored:
        return chosen
    solver = Solver(turn, HandPoints(view).worths(), partners=not view.rules.solo)
    gains = [solver.worth(hands, cards[0]) - solver.worth(hands, cards[1]) for hands in layouts]
    total = sum(gains)
    if other_sure and not chosen_sure:
        total -= gamble_penalty(gains) * len(gains)
    elif chosen_sure and not other_sure:
        total += gamble_penalty(-gain for gain in gains) * len(gains)
    return other if total < 0 else chosen
