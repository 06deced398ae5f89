"""A rough chance of winning the game after a hand with given bids, over the likely numbers of tricks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product
from math import exp, prod, sqrt

from game.bots.bot import opposing_team
from game.bots.sets import chance_with_sets, sets_left
from game.engine import BLIND_NIL, NIL, SEATS, Bid, Rules, Seat, Side, View, is_nil
from game.engine.scoring import game_winner, score_team, team_order
from game.engine.trick import TRICKS_IN_A_HAND

SPREAD = 1.15  # the standard deviation of a team's tricks
UNSEEN_SPREAD = 2.0  # and of those of a team that has not seen its cards
SOLO_SPREAD = 0.95
NIL_MADE = {NIL: 0.75, BLIND_NIL: 0.6}
SOLO_CONTRACT_MADE, SOLO_NIL_MADE = 0.85, 0.6
OVERTRICKS = {-1: 0.13, 0: 0.37, 1: 0.37, 2: 0.13}  # how often a team that has seen its cards takes so many

Outcome = tuple[int, int, bool]  # a side's points for a hand, its bags after it, and whether it was set


@lru_cache(maxsize=4)
def _outcomes(rules: Rules) -> Callable[[Bid, Bid, int, int, int, bool], list[Outcome]]:
    """A cached function that scores a team's bids, since every bid weighs the same few scores."""

    @lru_cache(maxsize=1024)
    def outcomes(
        first: Bid, second: Bid, first_failed: int, second_failed: int, bags: int, called: bool
    ) -> list[Outcome]:
        """A team's outcome for each number of tricks. A nil that fails takes one of them."""
        scores = []
        for tricks in range(TRICKS_IN_A_HAND + 1):
            if not is_nil(first):
                won = max(0, tricks - second_failed), second_failed
            else:
                won = first_failed, second_failed if is_nil(second) else max(0, tricks - first_failed)
            scores.append(score_team(rules, (first, second), won, bags, called))
        return [(score.total, score.bags_after, score.missed) for score in scores]

    return outcomes


def _likelihoods(expected: float, spread: float, reach: int) -> list[tuple[int, float]]:
    """Each number of tricks within `reach` of those expected, with its relative likelihood."""
    counts = range(max(0, round(expected) - reach), min(TRICKS_IN_A_HAND, round(expected) + reach) + 1)
    return [(taken, exp(-(((taken - expected) / spread) ** 2) / 2)) for taken in counts]


def _chance_after(view: View, team: Side, other: Side, taken: int, ours: Outcome, theirs: Outcome) -> float:
    """The chance that a team wins the game after a hand in which it has `taken` tricks."""
    rules = view.rules
    if rules.boston_wins and taken in (0, TRICKS_IN_A_HAND):
        return float(taken > 0)
    (our_points, our_bags, we_missed), (their_points, their_bags, they_missed) = ours, theirs
    we, they = view.scores[team] + our_points, view.scores[other] + their_points
    sets = view.sets and {team: view.sets[team] + we_missed, other: view.sets[other] + they_missed}
    if winner := game_winner(rules, {team: we, other: they}, view.hand_number, sets):
        return float(winner is team)
    lead, hands = we - they, max(1, (rules.target - max(we, they)) / 50)
    if rules.bag_limit:
        lead -= (our_bags - their_bags) * rules.bag_penalty // (3 * rules.bag_limit)
    chance = 1 / (1 + exp(max(-30, min(30, -lead / (45 * sqrt(hands))))))
    if sets and (our_left := sets_left(view, team)) and (their_left := sets_left(view, other)):
        return chance_with_sets(chance, our_left - we_missed, their_left - they_missed, hands)
    return chance


def winning_chance(view: View, seat: Seat, bids: Mapping[Seat, Bid], expected: float, nil: float) -> float:
    """The chance that the seat's team wins the game, if the hand is played with these bids.

    `expected` is the tricks of the seat's team, and `nil` the chance that the seat would make a nil.
    """
    rules, team = view.rules, view.rules.team(seat)
    other, outcomes = opposing_team(rules, team), _outcomes(rules)
    nils = {each: nil if each is seat else NIL_MADE[bid] for each in SEATS if isinstance(bid := bids[each], str)}

    def side_outcomes(side: Side, failed: Mapping[Seat, int]) -> list[Outcome]:
        first, second = team_order(rules, view.dealer, side)
        failures = failed.get(first, 0), failed.get(second, 0)
        return outcomes(bids[first], bids[second], *failures, view.bags[side], side in view.blind_calls)

    cases = []
    for failures in product((0, 1), repeat=len(nils)):
        failed = dict(zip(nils, failures, strict=True))
        chance = prod([1 - made if failed[each] else made for each, made in nils.items()])
        cases.append((chance, side_outcomes(team, failed), side_outcomes(other, failed)))
    total = weights = 0.0
    for taken, likelihood in _likelihoods(expected, SPREAD, 3):
        for chance, ours, theirs in cases:
            weight = likelihood * chance
            total += weight * _chance_after(view, team, other, taken, ours[taken], theirs[TRICKS_IN_A_HAND - taken])
            weights += weight
    return total / weights


def unseen_hand_chance(view: View, seat: Seat, *, calling: bool) -> float:
    """The chance of winning the game for a team that has not looked, if it calls blind or else bids on its cards."""
    rules, team = view.rules, view.rules.team(seat)
    other, outcomes = opposing_team(rules, team), _outcomes(rules)
    expected, heard = TRICKS_IN_A_HAND / 2, view.bids.get(seat.right)
    if heard not in (None, BLIND_NIL) and other not in view.blind_calls:
        expected -= 0.55 * ((heard if isinstance(heard, int) else 1) - 3)

    def outcome(side: Side, taken: int, over: int, *, called: bool) -> Outcome:
        bid = rules.blind_bid or 0 if called else max(taken - over, rules.min_team_bid, 1)
        return outcomes(bid, 0, 0, 0, view.bags[side], called)[taken]

    total = weights = 0.0
    for taken, likelihood in _likelihoods(expected, UNSEEN_SPREAD, 5):
        for over, chance in OVERTRICKS.items():
            ours = outcome(team, taken, over, called=calling)
            theirs = outcome(other, TRICKS_IN_A_HAND - taken, 1 - over, called=other in view.blind_calls)
            total += likelihood * chance * _chance_after(view, team, other, taken, ours, theirs)
        weights += likelihood
    return total / weights


def solo_winning_chance(view: View, seat: Seat, bids: Mapping[Seat, Bid], expected: float, nil: float) -> float:
    """As `winning_chance`, for a seat that plays alone. Each rival makes its bid, or misses by one trick."""
    rules, seats = view.rules, seat.clockwise()

    def score(each: Seat, taken: int) -> int:
        return view.scores[each] + score_team(rules, (bids[each],), (taken,), view.bags[each]).total

    def likely_scores(each: Seat) -> list[tuple[int, float]]:
        bid = bids[each]
        if not isinstance(bid, int):
            made = nil if each is seat else SOLO_NIL_MADE
            return [(score(each, 0), made), (score(each, 1), 1 - made)]
        if each is seat:
            return [(score(each, taken), likelihood) for taken, likelihood in _likelihoods(expected, SOLO_SPREAD, 2)]
        return [(score(each, bid), SOLO_CONTRACT_MADE), (score(each, max(bid - 1, 0)), 1 - SOLO_CONTRACT_MADE)]

    total = weights = 0.0
    for case in product(*map(likely_scores, seats)):
        scores, likelihoods = zip(*case, strict=True)
        weights += (weight := prod(likelihoods))
        if winner := game_winner(rules, dict(zip(seats, scores, strict=True)), view.hand_number):
            total += weight * (winner is seat)
        else:
            swing = 22 * sqrt(max(1, (rules.target - max(scores)) / 28))
            total += weight / sum(exp(min(30, (each - scores[0]) / swing)) for each in scores)
    return total / weights
