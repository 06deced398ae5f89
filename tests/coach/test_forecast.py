"""A forecast's lines are real play, and the reasons that rest on them state true facts."""

from dataclasses import replace
from math import inf

import pytest

from game.bots.bot import never
from game.coach.choices import Survey
from game.coach.hint import hint
from game.coach.reasons.deduction import spades_held
from game.coach.reasons.lines import End, Line
from game.coach.reasons.reader import Reader
from game.engine import NAMED_GAMES, Play, PlayCard, Rules, Seat, Suit, Trick, apply, parse_card, parse_cards, view_for
from tests.bots.positions import decisions, south_to_act
from tests.coach.facts import NAMES, Truth, check


@pytest.fixture(scope="module")
def choices():
    """Turns with a choice of cards, from the middle of a hand to its solved ending."""
    games = enumerate(NAMED_GAMES.values())
    played = (pair for seed, rules in games for pair in decisions(rules, ("standard",) * 4, seed, hands=1))
    return [state for state, _ in played if len(state.tricks) >= 8 and len(state.legal_cards()) > 1]


def test_the_engine_accepts_every_line_and_agrees_on_its_winners(choices):
    solved = set()
    for state in choices[::5]:
        card = state.legal_cards()[0]
        forecast = Survey(view_for(state, state.turn), []).run(1, 40, never).forecast
        solved.add(forecast.greedy is not None)
        for line in (*forecast.lines(card)[:3], *(forecast.greedy(card)[:3] if forecast.greedy else ())):
            plays = [play for trick in line.tricks for play in trick.plays][len(state.plays) :]
            hands = {seat: state.rules.sort(each for owner, each in plays if owner is seat) for seat in Seat}
            assert (plays[0].card, set(hands[state.turn])) == (card, set(state.hands[state.turn]))
            after = replace(state, hands=hands)
            for play in plays[:-1]:
                after, _ = apply(after, PlayCard(*play))
            assert list(after.tricks[len(state.tricks) :]) == line.tricks[:-1]
    assert solved == {False, True}


def test_each_fact_of_a_hint_that_has_a_real_forecast_is_true(choices):
    assert len(choices) > 40
    for state in choices:
        advice = hint(view_for(state, state.turn), NAMES, playouts=40)
        for reason in (advice.reason, *(choice.reason for choice in advice.choices)):
            check(Truth(state), reason)


def test_a_line_tells_what_became_of_each_card():
    played = [("west", "4H JH 7H AH", "south"), ("south", "KC 2S 3S 2C", "north"), ("north", "2D 2H 6D 3D", "south")]
    tricks = [
        Trick(Seat(winner), tuple(map(Play, Seat(leader).clockwise(), parse_cards(cards))))
        for leader, cards, winner in played
    ]
    line = Line(Rules(), tricks)
    ends = [line.fate(card).end for card in parse_cards("AH JH KC 2S 3S 2H")]
    assert ends == [End.WINS, End.BEATEN, End.TRUMPED, End.OVERTRUMPED, End.RUFFS, End.THROWN]
    assert line.fate(parse_card("3S"))[1:] == (1, Seat.SOUTH)
    assert (line.taken(Seat.NORTH, Seat.SOUTH), line.first_win(Seat.WEST)) == (3, None)


def test_low_cards_keep_a_nil_safe_for_only_so_many_rounds():
    reader = Reader(south_to_act("8S AH 8H 6H 4H 2H 3H 9C 3C 2C KD 8D 7D", "south", (3, 3, 3, 3)), Seat.SOUTH)
    assert [reader.safe_rounds(suit) for suit in (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)] == [5, 2, 0]
    assert reader.safe_rounds(Suit.HEARTS, spent=parse_card("AH")) == inf


def test_a_bid_that_counts_spades_tells_how_many_are_left():
    for rules, known in ((Rules(bid_style="mirror"), True), (Rules(), False)):
        for state, _ in decisions(rules, ("standard",) * 4, 1, hands=1):
            if len(state.bids) == 4:
                seat = state.turn.left
                held = sum(card.suit is Suit.SPADES for card in state.hands[seat])
                assert spades_held(view_for(state, state.turn), seat) == (held if known else None)
