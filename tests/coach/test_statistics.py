from random import Random
from statistics import pstdev

import pytest

from game.coach.statistics import Luck, Rate, over_time, statistics
from game.engine import Rules, Suit, shuffle
from game.profile import Profile
from tests.engine.games import SOUTH
from tests.profile.test_history import SAMPLE

LOST = Profile(None).history.add(SAMPLE)
WON = LOST._replace(won=True, opponents="expert", hinted=True, contracts_made=2, nils=2, nils_made=1, over_bid=[-2, 0])


def test_the_figures_add_up_over_games():
    figures = statistics([LOST, WON])
    assert figures.wins_by_level == {"standard": Rate(0, 1), "expert": Rate(1, 1)}
    assert (figures.contracts, figures.nils, figures.exact_bids) == (Rate(6, 8), Rate(1, 2), Rate(4, 6))
    assert (figures.bags_a_hand, figures.assisted, figures.over_bid) == (10 / 8, 1, {-2: 1, 0: 4, 1: 1})
    assert (figures.aces[:2], figures.spades[:2], str(figures.wins)) == ((14, 8), (24, 26), "50% (1 of 2)")


def test_a_daily_deal_is_neither_a_win_nor_a_loss():
    assert statistics([WON._replace(daily="2026-03-01")]).wins == Rate(0, 0)


def test_an_empty_history_has_figures_and_no_chart():
    assert (statistics([]).wins.share, statistics([]).bags_a_hand, over_time([])) == (None, None, [])


def test_the_chart_runs_from_the_oldest_games_to_the_newest_and_leaves_none_out():
    games = [(WON if year > 2010 else LOST)._replace(date=f"{year}-01-01") for year in range(2021, 1999, -1)]
    assert [(point.date[:4], point.figures.wins) for point in over_time(games)] == [
        ("2004", (0, 5)),
        ("2010", (0, 6)),
        ("2015", (5, 5)),
        ("2021", (6, 6)),
    ]


def test_what_chance_predicts_matches_real_shuffles_of_the_deck_in_use():
    rules, random = Rules(deck="jokers_deuces"), Random(1)
    hands = [shuffle(rules, random).hands[SOUTH] for _ in range(3000)]
    counts = [sum(rules.suit(card) is Suit.SPADES for card in hand) for hand in hands]
    luck = statistics([LOST._replace(deals=1, spades=count, spades_in_deck=16) for count in counts]).spades
    assert (luck.expected, luck.verdict) == (3000 * 4, "as chance predicts")
    assert luck.spread == pytest.approx(pstdev(counts) * 3000**0.5, rel=0.05)
    assert Luck(130, 100, 10).verdict == "luckier than most"
