"""Whether a side wants the tricks that are left."""

from __future__ import annotations

from game.bots.bot import opposing_team
from game.bots.standard.memory import SPADES, CardMemory
from game.engine import Seat
from game.engine.scoring import contract_worth


def bags_cost(memory: CardMemory, seat: Seat) -> bool:
    """Whether more bags can hurt the seat's team: not without a penalty, nor when the game ends before one falls."""
    rules, view = memory.rules, memory.view
    if not rules.bag_limit or not rules.bag_penalty:
        return False
    team = rules.team(seat)
    goal = memory.contracts[team] or 0
    most = memory.won[seat] + memory.won[seat.partner] + memory.tricks_left - goal
    plain = all(isinstance(view.bids[each], int) for each in rules.seats_of(team))
    going_out = plain and view.scores[team] + contract_worth(rules, goal) >= rules.target
    return not going_out or view.bags[team] + most >= rules.bag_limit


def needs_tricks(memory: CardMemory) -> bool:
    """Whether the contract is still open, and wants more than the trumps that cannot lose."""
    return memory.sure_trumps() < memory.need <= memory.tricks_left and memory.counts(memory.seat)


def _trick_is_lost(memory: CardMemory) -> bool:
    best = memory.best
    if best is None or best.seat is memory.partner:
        return False
    beatable = any(memory.beats(card, best.card) for card in memory.view.legal_cards)
    partner_might = memory.partner in memory.to_play and memory.can_beat(
        memory.partner, best.card, memory.led or SPADES
    )
    return not beatable and not partner_might


def plays_to_set(memory: CardMemory) -> bool:
    """Whether setting the opponents is likely enough to be worth the bags."""
    if not 0 < memory.their_need <= memory.tricks_left:
        return False
    if memory.need > memory.tricks_left:
        return True  # a missed contract collects no bags
    rules = memory.rules
    team = rules.team(memory.seat)
    to_set = memory.tricks_left - memory.their_need + 1
    sure = memory.sure_trumps()
    if not sure < to_set <= memory.tricks_left - _trick_is_lost(memory):
        return False
    bags = to_set - memory.need
    overflow = rules.bag_limit is not None and memory.view.bags[team] + bags >= rules.bag_limit
    rival = opposing_team(rules, team)
    goal = memory.contracts[rival] or 0
    if memory.view.scores[rival] + contract_worth(rules, goal) >= rules.target > memory.view.scores[team] + 50:
        return to_set <= sure + 3
    short = to_set - max(memory.need, sure)
    if overflow:
        return short <= 1 and 20 * goal > rules.bag_penalty * 0.6
    return short <= 2


def wants_tricks(memory: CardMemory) -> bool:
    """Whether the seat should try to win tricks, and not to lose them."""
    if needs_tricks(memory) or plays_to_set(memory):
        return True
    if memory.need > memory.tricks_left:
        # With both contracts settled, the only thing left is to hand the opponents bags.
        return not (bags_cost(memory, memory.left) and memory.their_need <= 0)
    return not bags_cost(memory, memory.seat)
