"""Whether a side wants the tricks that are left."""

from __future__ import annotations

from game.bots.sets import set_price, sets_left
from game.bots.standard.memory import SPADES, CardMemory
from game.engine import Seat, Side
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.scoring import contract_worth, score_team
from game.engine.trick import TRICKS_IN_A_HAND

# The tricks in a row after which a Boston comes before bags, and before a nil.
BOSTON_OVER_BAGS, BOSTON_OVER_NIL = 7, 10


def contract_swing(memory: CardMemory, side: Side) -> tuple[int, int]:
    """The points that a side's contract wins if it is made, and loses if it is one trick short."""
    goal, called = memory.contracts[side] or 0, side in memory.view.blind_calls
    made, missed = (score_team(memory.rules, (goal,), (taken,), 0, called) for taken in (goal, max(goal - 1, 0)))
    return made.contract_points, -missed.contract_points


def boston_at_stake(memory: CardMemory) -> bool:
    """Whether one side has won every trick for so long that finishing, or stopping, a Boston comes first."""
    rules, played = memory.rules, TRICKS_IN_A_HAND - memory.tricks_left
    if not rules.boston_wins or played < BOSTON_OVER_BAGS:
        return False
    our_nil = memory.seat in memory.nils or memory.partner in memory.nils
    winners = {rules.team(seat) for seat, won in memory.won.items() if won}
    return len(winners) == 1 and (not our_nil or played >= BOSTON_OVER_NIL)


def bags_cost(memory: CardMemory, seat: Seat) -> bool:
    """Whether more bags can hurt the seat's side: by their points, or by a penalty before the game ends."""
    rules, view = memory.rules, memory.view
    if rules.bag_points < 0:
        return True
    if not rules.bag_limit or not rules.bag_penalty:
        return False
    team = rules.team(seat)
    goal = memory.contracts[team] or 0
    most = memory.won[seat] + (memory.won[seat.partner] if memory.partner else 0) + memory.tricks_left - goal
    plain = all(isinstance(view.bids[each], int) for each in rules.seats_of(team))
    going_out = plain and view.scores[team] + contract_worth(rules, goal) >= rules.target
    return not going_out or view.bags[team] + most >= rules.bag_limit


def needs_tricks(memory: CardMemory) -> bool:
    """Whether the contract is still open, and wants more than the trumps that cannot lose."""
    return 0 < memory.need <= memory.tricks_left and memory.sure_trumps() < memory.need and memory.counts(memory.seat)


def _trick_is_lost(memory: CardMemory) -> bool:
    best = memory.best
    if best is None or best.seat is memory.partner:
        return False
    beatable = any(memory.beats(card, best.card) for card in memory.view.legal_cards)
    partner_might = memory.across in memory.to_play and memory.can_beat(memory.across, best.card, memory.led or SPADES)
    return not beatable and not partner_might


def plays_to_set(memory: CardMemory) -> bool:
    """Whether setting the opponents is likely enough to be worth the bags."""
    if not 0 < memory.their_need <= memory.tricks_left:
        return False
    if memory.need > memory.tricks_left:
        return True  # a missed contract collects no bags
    if memory.partner is None:
        return _stops_the_leader(memory)
    rules, team, rival = memory.rules, memory.team, memory.rival
    to_set = memory.tricks_left - memory.their_need + 1
    sure = memory.sure_trumps()
    if not sure < to_set <= memory.tricks_left - _trick_is_lost(memory):
        return False
    bags = to_set - memory.need
    overflow = rules.bag_limit is not None and memory.view.bags[team] + bags >= rules.bag_limit
    goal = memory.contracts[rival] or 0
    times = BLIND_MULTIPLIER if rival in memory.view.blind_calls else 1
    short = to_set - max(memory.need, sure)
    if sets_left(memory.view, rival) == 1:
        return short <= 3  # the set would win the game
    if memory.view.scores[rival] + contract_worth(rules, goal) * times >= rules.target > memory.view.scores[team] + 50:
        return to_set <= sure + 3
    if overflow:
        return short <= 1 and sum(contract_swing(memory, rival)) > rules.bag_penalty * 0.6
    return short <= 1 or (short == 2 and (times > 1 or set_price(rules) == 1))


def _stops_the_leader(memory: CardMemory) -> bool:
    """Whether a lone seat should risk a bag to keep this trick from the leading rival."""
    rules, view, leader = memory.rules, memory.view, memory.rival
    if memory.best and memory.best.seat is not leader and leader not in memory.to_play:
        return False  # somebody else has kept it from them
    spare = memory.tricks_left - sum(max(memory.own_need(seat), 0) for seat in memory.seat.clockwise())
    if view.scores[leader] + contract_worth(rules, memory.contracts[leader] or 0) >= rules.target:
        return True
    bags = view.bags[memory.team] + memory.sure_trumps() - memory.need
    if rules.bag_limit and rules.bag_penalty and bags + 1 >= rules.bag_limit:
        return False
    return spare <= (view.scores[leader] > view.scores[memory.team]) or memory.their_need == memory.tricks_left


def wants_tricks(memory: CardMemory) -> bool:
    """Whether the seat should try to win tricks, and not to lose them."""
    if not memory.view.bids or needs_tricks(memory) or plays_to_set(memory):
        return True
    if memory.need > memory.tricks_left:
        # With both contracts settled, the only thing left is to hand the opponents bags.
        return not (bags_cost(memory, memory.rules.seats_of(memory.rival)[0]) and memory.their_need <= 0)
    return not bags_cost(memory, memory.seat)
