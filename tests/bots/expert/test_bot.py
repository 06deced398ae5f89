"""The expert's budgets and its bid chances. test_levels.py and test_blunders.py hold the rest."""

from hashlib import sha256
from itertools import count

import pytest

from game.bots.expert import ExpertBot, bid_chances, search
from game.bots.expert import bot as expert
from game.bots.expert.options import bidding, cards
from game.bots.expert.playout import play_out
from game.bots.standard.bot import StandardBot
from game.engine import (
    BLIND_NIL,
    NAMED_GAMES,
    NIL,
)
from tests.bots.positions import decisions, south_to_act

HAND = "KS 8S 4S AH 10H 3H KC 7C 4C QD 8D 5D 3D"
LEAD = south_to_act(HAND, "south", (3, 3, 3, 3))
BID = south_to_act(HAND, "west", (3, 3, 3))
BLIND = south_to_act(HAND, "west", (3, 3, 3), scores=(0, 150))
PASS = south_to_act(HAND, "west", (3, 3, 3, BLIND_NIL), scores=(0, 150))


@pytest.mark.parametrize("hearts", ["AH 2C 3C", "9H 8H 7H"])
def test_with_one_real_choice_it_does_not_search(hearts, monkeypatch):
    monkeypatch.setattr(expert, "search", lambda *_: pytest.fail("it searched"))
    view = south_to_act(f"KS 8S 4S {hearts} KC 7C 4C QD 8D 5D 3D", "west", (3, 3, 3, 3), "4H QH 2H")
    assert ExpertBot(1).act(view).card in view.legal_cards


@pytest.mark.parametrize("view", [LEAD, BID, BLIND, PASS])
def test_it_stops_at_the_first_word_of_cancelling(view):
    asked = count(1)
    ExpertBot(1, seconds=3600).act(view, lambda: next(asked) >= 5)
    assert next(asked) == 6


def test_cancelled_from_the_start_it_answers_by_rule_of_thumb():
    assert ExpertBot(1).act(LEAD, lambda: True) == StandardBot().act(LEAD)


def playouts_made(monkeypatch, seconds_each):
    """A list that counts the playouts, which from now on are all that takes any time."""
    made = []
    for module in (bidding, cards):
        monkeypatch.setattr(module, "play_out", lambda *position: made.append(1) or play_out(*position))
    for module in (expert, search):
        monkeypatch.setattr(module, "perf_counter", lambda: len(made) * seconds_each)
    return made


@pytest.mark.parametrize(("view", "seconds", "expected"), [(LEAD, None, 0.3), (BID, None, 0.1), (LEAD, 0.2, 0.2)])
def test_it_stops_when_its_time_is_up(view, seconds, expected, monkeypatch):
    made = playouts_made(monkeypatch, expected / 300)
    ExpertBot(1, seconds=seconds).act(view)
    assert 300 <= len(made) < 310


@pytest.mark.parametrize(("seconds_each", "expected"), [(0.004, 250), (0.015, 100)])
def test_on_a_slow_device_it_thinks_on_for_250_playouts_but_no_more_than_a_second_and_a_half(
    seconds_each, expected, monkeypatch
):
    made = playouts_made(monkeypatch, seconds_each)
    ExpertBot(1).act(LEAD)
    assert expected <= len(made) < expected + 10


@pytest.mark.parametrize("think", [lambda: ExpertBot(1).act(BID), lambda: bid_chances(BID, 1)], ids=["act", "chances"])
def test_loading_its_tables_takes_nothing_from_the_search(think, monkeypatch):
    ticks, load = count(), expert.Evaluator
    monkeypatch.setattr(search, "FEWEST_PLAYOUTS", 0)
    for module in (expert, search):
        monkeypatch.setattr(module, "perf_counter", lambda: next(ticks) / 100)
    monkeypatch.setattr(expert, "Evaluator", lambda view: [next(ticks) for _ in range(100)] and load(view))
    think()
    assert (next(ticks) - 1) / 100 == pytest.approx(1 + expert.BID_SECONDS, abs=0.011)


def test_a_seed_and_a_playout_count_give_the_same_hand_on_every_platform():
    """The daily deal's par relies on this. Training, or any change to the search, changes the digest."""
    actions = [str(action) for _, action in decisions(NAMED_GAMES["Jokers"], ["expert"] * 4, 11, playouts=100)]
    assert sha256(",".join(actions).encode()).hexdigest()[:12] == "21ddac2fdab7"


def test_bid_chances_fall_as_the_bid_rises():
    chances = bid_chances(BID, 1, 1500)
    assert chances[2] > 0.85 > chances[4] > chances[6]
    assert chances[6] < 0.3
    assert chances[NIL] < 0.2


def test_bid_chances_are_for_legal_bids_with_the_cards_seen():
    assert set(bid_chances(south_to_act(HAND, "south", (), bid_style="whiz"), 1, 20)) == {3, NIL}
    assert bid_chances(BLIND, 1, 20) == bid_chances(LEAD, 1, 20) == {}


@pytest.mark.parametrize("seed", range(6))
def test_a_smaller_contract_is_never_the_harder_however_few_the_layouts(seed):
    chances = bid_chances(BID, seed, 40)
    by_number = [chances[bid] for bid in range(14) if bid in chances]
    assert by_number == sorted(by_number, reverse=True)
