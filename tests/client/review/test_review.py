"""The review's summary, its replay on the table, and the practice that it leads to."""

from dataclasses import replace
from functools import cache

import pytest

from game.client.layout.metrics import Point
from game.client.review.graph import GRAPH
from game.client.review.position import cards_of
from game.client.review.replay import ReplayScreen
from game.client.review.screen import ReviewScreen
from game.client.table.features.review import ReviewFeature
from game.client.table.mode import Mode
from game.coach.accuracy import accuracy
from game.coach.findings import ChancePoint, GameReview, Grade, HandReview, Judgement
from game.coach.hands import finished_hands, hand_steps
from game.coach.review import decisions_in
from game.engine import BLIND_NIL, NAMED_GAMES, Concede, PassCards, Phase, PlaceBid, PlayCard, Reveal, Seat, SpadesError
from game.profile.setup import Setup
from game.profile.summary import FIRST_HAND
from game.tables.local import seated
from game.text.events import better_choice
from tests.client.test_every_screen import faults
from tools.harness.histories import finished_game, played_on, reckless_hand
from tools.harness.positions import fresh, my_turn, position
from tools.harness.reviews import answer, reviews_held, store_review

SOUTH = Seat.SOUTH
REASON = (
    "Ada needs one more trick and Diego has no hearts left, so the queen is likely to be trumped, while the four keeps "
    "it for when the spades have gone: your contract is made in 92% of the deals tried, against 52% for the other."
)


def other_move(view, played):
    match played:
        case PlayCard():
            return PlayCard(SOUTH, next(card for card in view.legal_cards if card != played.card))
        case PassCards():
            return PassCards(SOUTH, tuple(card for card in view.hand if card not in played.cards)[: view.pass_count])
        case PlaceBid() if view.hand:
            return PlaceBid(SOUTH, next(bid for bid in view.legal_bids if bid != played.bid))
        case Reveal() if BLIND_NIL in view.legal_bids:
            return PlaceBid(SOUTH, BLIND_NIL)
    return Reveal(SOUTH)


def made_up_review(record):
    """Findings that need no search: each hand's first three decisions are mistakes, and its fourth is a good move."""
    hands = []
    for number in finished_hands(record):
        steps, judgements = hand_steps(record, number), []
        for n, (action, view, played) in enumerate(decisions_in(steps, SOUTH)):
            trick, other = (len(view.tricks) + 1) * isinstance(played, PlayCard), other_move(view, played)
            found = Judgement(number, action, trick, played)
            if n < 4:
                grade, best = (Grade.MISTAKE, other) if n < 3 else (Grade.GOOD, played)
                points = 120 - 10 * number - n
                found = found._replace(grade=grade, other=other, points=points, reason=REASON, answers=(best,))
            judgements.append(found)
        last = steps[-1].number
        chances = tuple(ChancePoint(number, trick, last - 4 * (13 - trick), 0.4 + trick / 50) for trick in range(14))
        hands.append(HandReview(number, tuple(judgements), 0.5, chances, 0))
    return GameReview(SOUTH, tuple(hands))


def open_review(rig, record=None, hand=None, players=None):
    record = record or reckless_hand()
    store_review(rig.ctx.profile, record, made_up_review(record))
    rig.ctx.stack.push(review := ReviewScreen(rig.ctx, record, hand, players or seated(Setup.of(record))))
    rig.settle()
    return review


def open_replay(rig, at=0, **how):
    session = open_review(rig, **how).session
    rig.ctx.stack.push(replay := ReplayScreen(rig.ctx, session, at, lambda at: None, tour=False))
    rig.settle()
    return replay


def in_view(rig):
    return sorted(str(sprite.card) for sprite in rig.ctx.stage.deck.sprites if sprite.visible)


def said(rig):
    return " ".join(rig.words)


def from_the_sheet(rig):
    store_review(rig.ctx.profile, reckless_hand(), made_up_review(reckless_hand()))
    rig.sit(reckless_hand(), Mode.SCORE_SHEET)
    rig.press("review")
    rig.key("arrow_left")
    rig.key("enter")
    rig.settle()
    return rig.ctx.stack.top


@cache
def two_hands():
    return played_on(fresh(), hands=2)


def test_the_end_screen_shows_the_accuracy_and_one_tap_opens_the_whole_games_review(rig):
    record = finished_game(1)
    rig.ctx.profile.finish_game(record)
    store_review(rig.ctx.profile, record, found := made_up_review(record))
    rig.sit(record)
    rig.press("go-on")
    rig.until(lambda: "review-game" in rig.ctx.stack.targets, 0.2)
    rig.settle()
    figures = set(map(str, accuracy(found.totals)))
    assert figures <= set(rig.words)
    rig.press("review-game")
    assert figures | {"Game review", f"Hand {len(record.hands)}"} <= set(rig.words)
    assert "par" not in said(rig).lower().split()
    rig.press("back")
    assert rig.ctx.stack.top is rig.table


def test_the_end_screen_leaves_the_judging_to_a_review_that_is_open(rig):
    with reviews_held():
        rig.sit(finished_game(1))
        rig.press("go-on")
        feature = next(each for each in rig.table.features if isinstance(each, ReviewFeature))
        rig.until(lambda: feature.job)
        work = feature.job._job
        rig.press("review-game")
        rig.until(lambda: work.done)
        rig.press("back")
        rig.until(lambda: feature.job)
        rig.ctx.stack.clear()


def test_a_game_conceded_before_any_score_offers_no_review(rig):
    record = position(lambda s: s.bids).then(Concede(SOUTH))
    rig.sit(record, Mode.GAME_OVER)
    assert "review-game" not in rig.ctx.stack.targets
    with pytest.raises(SpadesError):
        ReviewScreen(rig.ctx, record, None, seated(Setup.of(record)))


def test_the_hand_in_which_a_game_was_conceded_stays_face_down(rig):
    record = position(lambda s: s.hand_number == 2 and s.tricks).then(Concede(SOUTH))
    assert {step.hand for step in open_review(rig, record).session.timeline.steps} == {1}


def test_a_games_review_begins_where_the_player_took_the_seat_over(rig):
    record = replace(two_hands(), extra={**two_hands().extra, FIRST_HAND: 2})
    session = open_review(rig, record).session
    assert {each.hand for each in (*session.timeline.steps, *session.moments.values())} == {2}


def test_findings_appear_as_they_arrive_even_with_the_table_open(rig):
    rig.ctx.reviews.playouts, record = 10, two_hands()
    first = made_up_review(record).only(1)
    store_review(rig.ctx.profile, record, first)
    with reviews_held():
        rig.ctx.stack.push(review := ReviewScreen(rig.ctx, record, None, seated(Setup.of(record))))
        rig.settle()
        assert "1 of 2 hands done" in rig.words
        assert len([id for id in rig.ctx.stack.targets if id.startswith("moment.")]) == 3
        rig.press("start")
        rig.ctx.stack.top.go(review.session.timeline.index(2, 0))
        rig.step()
        assert "Judging your decisions…" in rig.words
    rig.until(lambda: "Chance of winning" in said(rig))
    rig.press("back")
    assert str(accuracy(review.session.review.totals).overall) in rig.words


def test_leaving_stops_the_judging(rig):
    with reviews_held():
        rig.ctx.stack.push(review := ReviewScreen(rig.ctx, reckless_hand(), 1, seated(Setup.of(reckless_hand()))))
        work = review.session.job._job
        rig.step()
        rig.key("escape")
        rig.until(lambda: work.done)
    assert not review.session.review.complete


def test_a_tap_on_the_graph_opens_that_trick_and_keys_walk_it(rig):
    review = open_review(rig, two_hands())
    rect = rig.ctx.stack.targets[GRAPH].rect
    rig.down(Point(rect.cx, rect.bottom - 30))
    rig.move(end := Point(rect.right - 2, rect.bottom - 30))
    assert "Hand 2, trick 13: 66%" in rig.words
    rig.up(end)
    assert rig.ctx.stack.top.step == hand_steps(two_hands(), 2)[-1]
    rig.key("escape")
    rig.key("arrow_left")
    rig.key("arrow_left")
    assert rig.ctx.stack.targets[GRAPH].value == "Hand 2, trick 11: 62%"
    rig.key("enter")
    assert (rig.ctx.stack.top.at, len(rig.ctx.stack.top.shown.state.tricks)) == (review.at, 11)


def test_a_score_sheet_opens_all_four_hands_and_gets_its_table_back(rig):
    from_the_sheet(rig)
    assert in_view(rig) == sorted(map(str, reckless_hand().rules.cards))
    rig.key("escape")
    rig.press("back")
    assert rig.ctx.stack.top is rig.table
    assert in_view(rig) == ["None"] * 13  # the books
    rig.press("go-on")
    rig.until(lambda: len(rig.ctx.stage.piles.own) == 13 and len(in_view(rig)) == 52, 0.2)
    assert rig.ctx.stage.avatars.present


def test_buttons_keys_and_the_graph_step_through_a_hand_and_on_into_the_next(rig):
    replay = open_replay(rig, record=two_hands())
    rig.press("step-on")
    rig.key("arrow_right")
    rig.key("arrow_right")
    rig.press("step-back")
    assert replay.at == 2
    rig.key("page_down")
    rig.key("page_down")
    assert (len(replay.shown.state.tricks), replay.shown.state.plays) == (1, ())
    track = rig.ctx.stack.targets[GRAPH].rect
    rig.down(Point(track.cx, track.bottom - 4))
    rig.move(end := Point(track.right + 20, track.bottom - 4))
    rig.up(end)
    rig.settle()
    rig.step()
    assert in_view(rig) == sorted(str(card) for _, card in hand_steps(two_hands(), 1)[-1].after.tricks[-1].plays)
    rig.press("next-hand")
    rig.settle()
    assert in_view(rig) == sorted(map(str, two_hands().rules.cards))


def test_the_tour_asks_for_each_better_move_before_it_shows_it_and_praises_a_good_one(rig):
    session = open_review(rig).session
    rig.press("start")
    replay = rig.ctx.stack.top
    for number, moment in enumerate(session.moments.values(), 1):
        rig.settle()
        finding = moment.judgement
        assert f"Moment {number} of 3" in rig.words
        if finding.cost:
            assert REASON not in said(rig)
            assert "None" in in_view(rig)
            rig.press("show-answer")
            assert better_choice(finding.better) in said(rig)
            assert set(replay.shown.raised) == set(cards_of(finding.better))
        assert f"{'−' if finding.cost else '+'}{finding.points} points" in rig.words
        assert REASON in said(rig)
        rig.press("next" if number < 3 else "summary")
    assert {moment.judgement.grade for moment in session.moments.values()} == {Grade.MISTAKE, Grade.GOOD}
    assert isinstance(rig.ctx.stack.top, ReviewScreen)


def test_stepping_on_to_a_mistake_prices_it_and_keeps_its_answer(rig):
    replay = open_replay(rig)
    at, mistake = next((at, each) for at, each in replay.session.marked.items() if each.trick)
    replay.go(at)
    rig.step()
    assert f"−{mistake.cost} points" in rig.words
    assert mistake.better.card.name not in said(rig)
    assert not replay.shown.raised


def test_the_graph_counts_one_chance_in_four_as_even_in_solo(rig):
    open_review(rig, played_on(fresh(NAMED_GAMES["Solo"]), hands=1))
    assert "25%" in rig.words
    assert "50%" not in rig.words


def blind_nil():
    return position(lambda s: my_turn(s, Phase.BIDDING), fresh(scores=(-40, 230))).then(PlaceBid(SOUTH, BLIND_NIL))


@pytest.mark.parametrize("start", [blind_nil, lambda: position(my_turn)])
def test_the_move_that_was_made_is_refused_and_the_better_one_is_found(fingers, start):
    rig = fingers(speed="instant")
    replay = open_replay(rig, record=played_on(start(), hands=1))
    for at, mistake in list(replay.session.marked.items())[:2]:
        replay.go(at)
        rig.press("find")
        answer(rig, mistake.played)
        assert "That is what you chose in the game." in said(rig)
        answer(rig, mistake.better)
        assert "You found it" in rig.words
        assert REASON in said(rig)
        assert list(faults(rig)) == []


def test_the_better_line_is_played_to_the_end_of_the_hand_and_leads_back(fingers):
    rig = fingers(speed="fast")
    rig.ctx.reviews.playouts = 5
    replay = open_replay(rig)
    at, mistake = next((at, each) for at, each in replay.session.marked.items() if each.trick)
    replay.go(at)
    rig.press("show-answer")
    rig.press("better-line")
    line = rig.ctx.stack.top
    rig.until(lambda: line.made == 1)
    assert line.cards.sprites[mistake.better.card].flying
    rig.press("play-on")
    paused = line.made
    rig.wait(1)
    assert line.made == paused
    rig.press("play-on")
    rig.until(lambda: not line.playing_out, 1)
    rig.step()
    assert line.job.result.summary in said(rig)
    rig.press("real-game")
    assert (rig.ctx.stack.top, replay.at) == (replay, at)


def test_playing_on_stops_at_the_next_finding(rig):
    replay = open_replay(rig)
    rig.press("play-on")
    rig.until(lambda: not replay.playing_out, 0.5)
    assert replay.at == min(replay.session.marked)
    assert replay.shown.state == replay.step.after


def test_trying_again_takes_the_card_back_and_leaves_the_real_game_alone(fingers):
    rig = fingers(speed="instant")
    replay = from_the_sheet(rig)
    real, save, steps = rig.table, rig.ctx.profile.load_game(), replay.session.timeline.steps
    at = max(n for n, step in enumerate(steps[:-8]) if getattr(step.action, "seat", None) is SOUTH)
    replay.go(at)
    rig.press("try-again-from-here")
    rig.reach(Mode.PLAYING)
    assert rig.table is not real
    assert set(rig.table.hand.cards) == set(steps[at].before.hands[SOUTH])
    while rig.session.mode is Mode.PLAYING:
        rig.play(rig.session.view.legal_cards[-1])
        rig.reach(Mode.PLAYING, Mode.SCORE_SHEET)
    rig.press("once-more")
    rig.reach(Mode.PLAYING)
    assert len(rig.table.hand.cards) == 3
    rig.press("review")
    rig.settle()
    assert (rig.ctx.stack.top, replay.at) == (replay, at)
    assert "None" not in in_view(rig)
    rig.key("escape")
    rig.key("escape")
    assert rig.ctx.stack.top is real
    assert rig.ctx.profile.load_game() == real.session.table.record() == save
    assert rig.ctx.profile.history.games() == []


def test_the_cards_survive_a_resize_and_go_back_to_the_title(rig):
    rig.ctx.navigator.go_home()
    rig.step()
    titles = in_view(rig)
    assert len(titles) == 10
    open_replay(rig)
    rig.resize(1024, 768)
    rig.settle()
    assert len(set(in_view(rig))) == 52
    rig.press("try-again-from-here")
    rig.resize(800, 360)
    assert len(rig.table.hand.cards) == 13
    for _ in range(3):
        rig.key("escape")
    assert in_view(rig) == titles


@pytest.mark.parametrize("game", ["blind nil", "Joker-Joker-Deuce-Deuce", "Solo", "Cookout"])
def test_every_step_of_a_hand_shows_each_unplayed_card_and_fits_a_phone(fingers, game):
    rig = fingers(speed="instant")
    record = played_on(blind_nil() if game == "blind nil" else fresh(NAMED_GAMES[game]), hands=1)
    players = {seat: replace(player, name="Wilhelmina Montgomery") for seat, player in seated(Setup.of(record)).items()}
    replay = open_replay(rig, record=record, players=players)
    replay.session.answered.update(replay.session.marked)
    for at, step in enumerate(replay.session.timeline.steps):
        replay.go(at)
        rig.step()
        assert list(faults(rig)) == []
        assert {str(card) for hand in step.after.hands.values() for card in hand} <= set(in_view(rig))
    rig.press("back")
    assert list(faults(rig)) == []
