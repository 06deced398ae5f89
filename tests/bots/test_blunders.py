"""The blunders that players report of Spades bots, each from early in a hand, then recorded cases and endgames."""

import json
from pathlib import Path

import pytest

from game.bots import make_bot
from game.bots.appraisal import appraise
from game.engine import BLIND_NIL, NIL, PlaceBid, Reveal, Seat, Suit, parse_cards, replay, view_for
from game.engine.record_json import load_record
from game.wire.views import view_from_json
from tests.bots.positions import south_to_act

HERE = Path(__file__).parent
TOP_THREE = "AS KS QS 7H 4H 8C 5C 4C 3C 2C 6D 5D 4D"
ONE_ACE = "AS 7H 5H 4H 2H 7C 6C 4C 8D 6D 5D 3D 2D"
NO_HEARTS = "AS 9S 4S 3S KC 9C 7C 4C 2C QD 8D 5D 3D"
BALANCED = "KS 8S 4S AH 10H 3H KC 7C 4C QD 8D 5D 3D"
COVER = "KS 8S 4S AH KH 3H AC 7C 2C 9D 5D 3D 2D"
SOLID = "AS KS QS JS 10S 9S 8S QH 2H 4C 3C 2C AD"
THREE_LOST = "AC 5C 7C 2C | KC 6C 8C 3C | QC 9C 10C 4C"
TWO_ACES = "7S 4S 3S JH 5H 2H AC 7C 4C AD 8D 5D 3D"
TWO_WON = "AC 2C 3C 5C | AD 2D 4D 6D"

# South's position, and the cards that are not the blunder.
PLAYS = {
    "does not trump its partner's winner": (
        south_to_act(NO_HEARTS, "west", (3, 3, 3, 3), "4H AH 7H"),
        "9C 7C 4C 2C 8D 5D 3D",
    ),
    "does not overtake its partner's winner": (south_to_act(BALANCED, "west", (3, 3, 3, 3), "4H QH 7H"), "3H"),
    "ruffs small in last seat": (south_to_act(NO_HEARTS, "west", (3, 3, 3, 3), "4H 6H KH"), "4S 3S"),
    "wins cheaply in last seat": (south_to_act(BALANCED, "west", (3, 3, 3, 3), "4H 6H 9H"), "10H"),
    "plays third hand high": (
        south_to_act("KS 8S 4S KH QH 3H KC 7C 4C QD 8D 5D 3D", "north", (3, 3, 3, 3), "4H 6H"),
        "KH QH",
    ),
    "leads high to cover a nil": (south_to_act(COVER, "south", (4, 4, NIL, 4)), "AH KH AC"),
    "keeps its cover cards": (south_to_act(COVER, "west", (4, NIL, 4, 4), "QD 4D AD"), "5D 3D 2D"),
    "throws no winner away while covering": (
        south_to_act("AS KH AH 6H 3H AC KC 7C 2C 5C 4H 9C 8H", "west", (4, NIL, 4, 4), "AD 4D 9D"),
        "AS 8H 6H 4H 3H 9C 7C 5C 2C",
    ),
    "trumps to rescue a nil": (south_to_act(NO_HEARTS, "west", (4, NIL, 4, 3), "4H 9H 7H"), "9S 4S 3S"),
    "overtakes to rescue a nil": (south_to_act(BALANCED, "west", (4, NIL, 4, 3), "4H JH 7H"), "AH"),
    "ruffs while tricks are needed": (south_to_act(NO_HEARTS, "west", (3, 4, 2, 4), "KH 3H 5H"), "4S 3S"),
    "keeps a large contract rather than break a nil": (
        south_to_act(SOLID, "west", (2, 2, NIL, 8), f"{THREE_LOST} | 4H 6H 9H"),
        "QH",
    ),
    "breaks a nil when it can afford to": (south_to_act(BALANCED, "west", (5, 2, NIL, 2), "4H 6H 9H"), "3H"),
    "does not duck with no trick to spare": (
        south_to_act(SOLID, "west", (2, 2, 1, 8), f"{THREE_LOST} | 4H 6H 9H", bags=(8, 0)),
        "QH",
    ),
    "takes no needless bag": (
        south_to_act(TWO_ACES, "south", (1, 3, 1, 3), f"{TWO_WON} | 4C KC 6C 8C | 4H 6H 9H", bags=(7, 0)),
        "5H 2H",
    ),
    "feeds bags to opponents on nine": (
        south_to_act(TWO_ACES, "south", (1, 4, 1, 4), f"{TWO_WON} | 4C KC 6C 8C | 4H 6H 9H", bags=(0, 9)),
        "5H 2H",
    ),
    "takes a bag to set the opponents": (
        south_to_act(TWO_ACES, "south", (1, 6, 1, 5), f"{TWO_WON} | 4C KC 6C 8C | 4H 6H 9H"),
        "JH",
    ),
    "takes every trick when bags cost nothing": (
        south_to_act(TWO_ACES, "south", (1, 3, 1, 3), f"{TWO_WON} | 4C KC 6C 8C | 4H 6H 9H", bag_limit=None),
        "JH",
    ),
    "does not ruff a trick that an opposing nil is winning": (
        south_to_act(NO_HEARTS, "west", (5, 3, NIL, 3), "4H 6H KH"),
        "KC 9C 7C 4C 2C QD 8D 5D 3D",
    ),
    "sheds a winner on its partner's trick once tricks are bags": (
        south_to_act(
            "4S 3S 2S AH 3H 2H AC 4C 3D AD 2D 5D 4D",
            "south",
            (1, 2, 1, 2),
            "AC 2C 3C 5C | AD 6D 7D 8D | 4C KC 6C 8C | 4H KH 9H",
            bags=(7, 0),
        ),
        "AH",
    ),
    "ducks as high as it can on its own nil": (
        south_to_act("5S 3S QH 3H 2H 9C 6C 4C 2C 8D 5D 3D 2D", "west", (4, 4, 3, NIL), "4H 6H KH"),
        "QH",
    ),
}

BIDS = {
    "bids what a strong hand takes": (
        south_to_act("AS KS QS 7S 4S AH KH 3H AC 7C 2C 9D 5D", "west", (2, 2, 2)),
        (6, 7, 8),
    ),
    "counts its top trumps though the table has bid high": (south_to_act(TOP_THREE, "east", (8,)), (3,)),
    "does not bid nil with a sure trick, even under whiz": (south_to_act(ONE_ACE, "south", (), bid_style="whiz"), (1,)),
    "does not lower its partner's bid while it holds a sure trick": (
        south_to_act(ONE_ACE, "west", (5, 6, 9), bidding="team_total"),
        (6, 7),
    ),
    "does not bid nil after its partner's nil": (
        south_to_act("9S 5S 10H 6H 3H JC 7C 4C 2C QD 8D 5D 3D", "west", (5, NIL, 5)),
        (0, 1, 2, 3),
    ),
    "bids a doubtful nil opposite a very large bid": (
        south_to_act("QS 5S QH 6H 3H KC 7C 4C 2C QD 8D 5D 3D", "west", (2, 8, 2)),
        (NIL,),
    ),
    "stretches when a safe bid loses the game": (
        south_to_act("QS 8S 4S AH 9H 3H KC 7C 4C 10D 8D 5D 3D", "west", (3, 3, 2), scores=(190, 200)),
        (4,),
    ),
    "does not stretch with the same hand at the start": (
        south_to_act("QS 8S 4S AH 9H 3H KC 7C 4C 10D 8D 5D 3D", "west", (3, 3, 2)),
        (2, 3),
    ),
    "knows that the ace of spades is not the top trump beside jokers": (
        south_to_act("AS 9H 6H 4H 3H 9C 7C 4C 3C 9D 7D 5D 3D", "west", (3, 6, 3), deck="jokers_deuces"),
        (NIL,),
    ),
}


@pytest.fixture(params=["standard", "expert"])
def bot(request):
    return make_bot(request.param, 1, playouts=600)


@pytest.mark.parametrize("rule", PLAYS)
def test_in_play_it(bot, rule):
    view, right = PLAYS[rule]
    assert set(parse_cards(right)) < set(view.legal_cards)
    assert bot.act(view).card in parse_cards(right)


@pytest.mark.parametrize("rule", BIDS)
def test_in_bidding_it(bot, rule):
    view, right = BIDS[rule]
    assert bot.act(view).bid in right


def test_it_bids_blind_nil_when_that_is_the_best_chance_left(bot):
    view = south_to_act(BALANCED, "west", (3, 5, 2), scores=(100, 220))
    assert bot.act(view) == PlaceBid(Seat.SOUTH, BLIND_NIL)


def test_it_looks_at_its_cards_after_its_partners_nil(bot):
    assert bot.act(south_to_act(BALANCED, "west", (4, NIL, 4), scores=(0, 100))) == Reveal(Seat.SOUTH)


def test_a_blind_bidder_sheds_its_high_spades(bot):
    view = south_to_act("AS KS 4S QH 6H 3H 9C 7C 4C 2C 8D 5D 3D", "west", (3, 4, 3, BLIND_NIL), scores=(0, 150))
    assert bot.act(view).cards == parse_cards("AS KS")


def test_a_blind_bidder_is_sent_safe_cards(bot):
    view = south_to_act(COVER, "west", (3, BLIND_NIL, 3, 4), passed="AS QC", scores=(0, 150))
    assert all(card.suit is not Suit.SPADES and card.rank <= 7 for card in bot.act(view).cards)


def last_view(name):
    state = replay(load_record((HERE / "cases" / f"{name}.json").read_text()))
    return view_for(state, state.turn)


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("needless-bag", "AS"),
        ("sure-contract", "JS"),
        ("ruffs-over-a-nil", "AC KC 8C 3C AD 8D"),
    ],
)
def test_a_card_that_was_once_blundered_is_right(bot, name, right):
    assert bot.act(last_view(name)).card in parse_cards(right)


def test_under_suicide_it_bids_four_and_not_nil_with_a_sure_trick(bot):
    assert bot.act(last_view("suicide-nil-with-the-ace")).bid == 4


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_first_to_bid_it_counts_its_top_trumps_whatever_the_seed(level):
    view = last_view("top-trumps-underbid")
    assert {make_bot(level, seed, playouts=100).act(view).bid for seed in range(20)} == {3}


def endgames(name):
    cases = map(json.loads, (HERE / f"{name}.jsonl").read_text().splitlines())
    return [(view_from_json(case["view"]), case["blunders"]) for case in cases]


@pytest.mark.parametrize(
    ("level", "name", "allowed"),
    [
        ("standard", "endgames", 3),
        ("expert", "endgames", 0),
        ("standard", "sure_contracts", 0),
        ("expert", "sure_contracts", 0),
    ],
)
def test_few_endgames_are_blundered(level, name, allowed):
    bot = make_bot(level, 1, playouts=250)
    assert sum(str(bot.act(view).card) in blunders for view, blunders in endgames(name)) <= allowed


def test_an_appraisal_never_puts_a_gamble_above_the_sure_contract():
    for view, blunders in endgames("sure_contracts"):
        assert str(appraise(view, 1, 60).best.action.card) not in blunders
