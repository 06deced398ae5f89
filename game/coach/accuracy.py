"""The one verdict on a player's game: an accuracy from what the review's mistakes cost, and a rating over time."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import exp
from typing import NamedTuple

from game.coach.findings import GameReview
from game.profile.reviews import Totals
from game.profile.summary import Summary
from game.text.numbers import counted

COST_SCALE = 60  # losing this many points a hand divides the accuracy by e; half as many, for bids or play alone
TOP_RATING = 2000
HALF_LIFE = 60  # hands, after which a hand counts half as much toward the rating
SETTLED_HANDS = 20
LEVEL_COSTS = {"expert": 1.4, "standard": 16.3, "beginner": 34.0}  # points a hand, by `tools.coach.game_accuracy`
_EVEN = 10  # points of luck a hand that are not worth a mention


class Accuracy(NamedTuple):
    """From 0 to 100, which means no clear mistake. A part is None if the player never had a choice in it."""

    overall: int
    bids: int | None
    play: int | None


class Rating(NamedTuple):
    """The rating as it stood after one game."""

    game: Summary
    accuracy: Accuracy  # of that game
    rating: int
    provisional: bool  # too few hands stand behind it


def accuracy(totals: Totals) -> Accuracy | None:
    """The accuracy of a hand, a game or many games, or None if they hold no decision."""
    if not totals.hands or not (totals.bids or totals.plays):
        return None
    bids = _percent(2 * totals.bid_cost / totals.hands) if totals.bids else None
    play = _percent(2 * totals.play_cost / totals.hands) if totals.plays else None
    if bids is None or play is None:
        return Accuracy(bids or play or 0, bids, play)
    return Accuracy(_percent((totals.bid_cost + totals.play_cost) / totals.hands), bids, play)


def _percent(cost_a_hand: float) -> int:
    """Any cost at all keeps it below 100."""
    return min(round(100 * exp(-cost_a_hand / COST_SCALE)), 99) if cost_a_hand else 100


def added(totals: Iterable[Totals]) -> Totals:
    """Several games' totals as one."""
    return Totals._make(map(sum, zip(Totals(0, 0, 0, 0, 0, 0), *totals, strict=True)))


def rating_for(cost_a_hand: float) -> int:
    """The rating of someone whose mistakes cost this many points a hand."""
    return round(TOP_RATING * exp(-cost_a_hand / COST_SCALE))


LEVEL_RATINGS = {level: round(rating_for(cost), -1) for level, cost in LEVEL_COSTS.items()}


def ratings(games: Iterable[Summary], totals: Mapping[str, Totals]) -> list[Rating]:
    """The rating after each reviewed game, oldest first. A game with hints or undo does not count."""
    found, cost, weight, hands = [], 0.0, 0.0, 0
    for game in sorted(games, key=lambda game: (game.date, game.key)):
        if game.assisted or (sums := totals.get(game.key)) is None or (figures := accuracy(sums)) is None:
            continue
        kept = 0.5 ** (sums.hands / HALF_LIFE)
        cost, weight = cost * kept + sums.bid_cost + sums.play_cost, weight * kept + sums.hands
        hands += sums.hands
        found.append(Rating(game, figures, rating_for(cost / weight), hands < SETTLED_HANDS))
    return found


def verdict(review: GameReview) -> str:
    """Two short sentences on a game, or with `GameReview.only` a hand: what mistakes cost, and what luck did."""
    return f"{cost_sentence(review)} {luck_sentence(review)}"


def cost_sentence(review: GameReview) -> str:
    """How many mistakes there were, and what they cost."""
    if not review.mistakes:
        return f"You made no clear mistake in {counted(review.decisions, 'decision')}."
    count = len(review.mistakes)
    return f"{'One mistake' if count == 1 else f'{count} mistakes'} cost you about {review.cost} points."


def luck_sentence(review: GameReview) -> str:
    """What is left of the margin once the mistakes are paid for."""
    luck = review.luck
    if abs(luck) <= _EVEN * review.totals.hands**0.5:
        return "Luck was about even."
    return f"Luck and the others’ play {'gave' if luck > 0 else 'cost'} you about {abs(luck)}."
