from hypothesis import given
from hypothesis import strategies as st

from game.coach.accuracy import Accuracy, accuracy, added, rating_for, ratings, verdict
from game.coach.findings import GameReview, Grade, HandReview, Judgement
from game.engine import Seat, parse_action, replay
from game.profile.reviews import Totals
from game.profile.summary import summarise
from tests.profile.test_history import SAMPLE

GAME = summarise("", SAMPLE, replay(SAMPLE))._replace(hinted=False, undone=False)
BID, CARD = parse_action("south bid 3"), parse_action("south play 2C")


def hand(number, margin, *marks, own=True):
    judgements = (Judgement(number, 1, 0, played, grade, played, points) for played, grade, points in marks)
    return HandReview(number, tuple(judgements), 0.5, (), margin, own)


def costing(bids, play, hands=6):
    return Totals(hands, hands, bids, 10 * hands, play, 0)


@given(st.integers(0, 900), st.integers(0, 900), st.integers(1, 30))
def test_accuracy_is_100_only_with_no_mistake_and_lies_between_its_parts(bids, play, hands):
    overall, *parts = accuracy(costing(bids, play, hands))
    assert [figure == 100 for figure in (overall, *parts)] == [not bids + play, not bids, not play]
    assert min(parts) <= overall <= max(parts)
    assert accuracy(costing(bids + 30, play, hands)).overall <= overall


def test_accuracy_goes_by_the_cost_a_hand():
    assert accuracy(costing(30, 90)) == accuracy(added([costing(30, 90)] * 3)) == Accuracy(72, 85, 61)


def test_a_part_with_no_decision_has_no_accuracy():
    assert accuracy(Totals(6, 0, 0, 60, 90, 0)) == Accuracy(61, None, 61)
    assert accuracy(added([])) is None


def test_luck_is_the_margin_that_mistakes_leave_and_good_plays_do_not_offset_a_cost():
    first = hand(1, -20, (BID, Grade.MISTAKE, 42), (CARD, Grade.GOOD, 30), (CARD, Grade.MISTAKE, 8))
    review = GameReview(Seat.SOUTH, (first, hand(2, -5, (CARD, Grade.SOUND, 0))))
    assert review.totals == Totals(hands=2, bids=1, bid_cost=42, plays=3, play_cost=8, luck=25)
    assert verdict(review) == "2 mistakes cost you about 50 points. Luck and the others’ play gave you about 25."
    assert verdict(review.only(2)) == "You made no clear mistake in 1 decision. Luck was about even."


def test_a_hand_that_a_bot_played_counts_for_nothing():
    review = GameReview(Seat.SOUTH, (hand(1, 90, own=False), hand(2, 10, (CARD, Grade.MISTAKE, 5))))
    assert (review.totals.hands, review.luck) == (1, 15)


def test_the_rating_follows_recent_games_and_leaves_out_those_with_help_or_no_review():
    games = [GAME._replace(key=f"{n:02}", date=f"2026-03-{n:02}") for n in range(1, 21)]
    totals = {game.key: costing(0, 180 if game.key <= "10" else 0) for game in games}
    others = [GAME._replace(key="hinted", hinted=True), GAME._replace(key="unreviewed")]
    found = ratings([*reversed(games), *others], totals | {"hinted": costing(0, 0)})
    assert [each.game for each in found] == games
    assert [each.provisional for each in found[:5]] == [True, True, True, False, False]
    assert found[9].rating == rating_for(30)
    assert rating_for(15) < found[-1].rating < rating_for(0)
