import json
from dataclasses import replace
from functools import cache, partial, reduce
from itertools import combinations
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots import make_bot
from game.bots.appraisal import appraise
from game.bots.bot import never
from game.cli import main
from game.coach.better_line import better_line
from game.coach.comparison import better_rival
from game.coach.findings import ChancePoint, GameReview, Grade, HandReview, Judgement
from game.coach.hands import HandNotFinished, finished_hands, hand_steps, try_again
from game.coach.key_moments import key_moments
from game.coach.review import Reviewer, review
from game.engine import (
    SEATS,
    Concede,
    Deal,
    PlayCard,
    Record,
    Rules,
    apply,
    dump_record,
    parse_action,
    parse_cards,
    replay,
    view_for,
)
from game.engine.trick import winning_play
from game.jobs import Cancelled, Job, Progress
from game.profile.setup import Setup
from tests.bots.positions import south_to_act
from tests.engine.games import BEHIND, EAST, NORTH, SOUTH, WEST, bids, examples, mixes, random_record

HANDS = {
    NORTH: "4S 3S 2S 9H 4H 3H 5C 4C 3C 5D 4D 3D 2D",
    EAST: "7S 6S 5S 8H 7H 6H KC JC 9C 2C QD 10D 8D",
    SOUTH: "AS KS QS JS AH 5H 2H AC 7C 6C AD 7D 6D",
    WEST: "10S 9S 8S KH QH JH 10H QC 10C 8C KD JD 9D",
}


def finished(record, bot=None):
    state, bot = replay(record), bot or make_bot("standard")
    while state.turn:
        action = bot.act(view_for(state, state.turn))
        state, record = apply(state, action)[0], record.then(action)
    return record


def hand(actions, hands=HANDS):
    record = Setup(partner="standard").onto(Record()).then(Deal({s: parse_cards(c) for s, c in hands.items()}))
    for line in filter(str.strip, actions.split(",")):
        record = record.then(parse_action(line))
    return finished(record)


NIL_WITH_THE_ACE = hand(bids(2, "nil"))


def test_a_nil_bid_with_the_ace_of_spades_is_the_costliest_mistake():
    worst = review(NIL_WITH_THE_ACE, playouts=400).mistakes[0]
    assert (worst.hand, worst.action, str(worst.played)) == (1, 2, "south bid nil")
    assert worst.better.bid in (6, 7, 8)
    assert 80 < worst.cost < 250


def test_a_price_does_not_depend_on_cards_that_the_seat_could_not_see():
    swapped = hand(bids(2, "nil"), HANDS | {NORTH: HANDS[WEST], WEST: HANDS[NORTH]})
    assert review(swapped, playouts=300).mistakes[0] == review(NIL_WITH_THE_ACE, playouts=300).mistakes[0]


def test_the_better_choice_is_the_best_rival_and_not_the_first_that_beats_the_one_played():
    view = south_to_act(HANDS[SOUTH], "east", (2,))
    nil, *rivals = (parse_action(f"south bid {bid}") for bid in ("nil", 1, 3, 7, 13))
    assert better_rival(view, nil, rivals[:1], 0, 200, never)[0].bid == 1
    assert better_rival(view, nil, rivals, 0, 200, never)[0].bid == 7


def test_a_card_is_not_blamed_beside_its_equal():
    view = south_to_act(HANDS[SOUTH], "south", (7, 2, 1, 2))
    six, seven = parse_action("south play 6C"), parse_action("south play 7C")
    assert better_rival(view, six, [seven, six], 0, 200, never) is None


@examples(25)
@given(mixes(), st.integers(0, 10_000), st.integers(6, 58))
def test_equal_cards_are_never_priced_apart(rules, seed, actions):
    state = replay(random_record(seed, rules, hands=1, actions=actions))
    view = view_for(state, state.turn)
    for one, other in combinations(view.legal_cards, 2):
        if nothing_ranks_between(state, one, other):
            first, second = (PlayCard(state.turn, card) for card in (one, other))
            assert better_rival(view, first, [second], seed, 24, never) is None
            appraisal = appraise(view, seed, 1)
            assert appraisal.cost(first) == appraisal.cost(second)


def nothing_ranks_between(state, one, other):
    """Whether two cards of a suit meet no other seat's card between them, in this trick or any later one."""
    rules, (low, high) = state.rules, sorted(map(state.rules.strength, (one, other)))
    rivals = [card for seat, cards in state.hands.items() if seat is not state.turn for card in cards]
    rivals += [winning_play(rules, state.plays).card] if state.plays else []
    between = (card for card in rivals if rules.suit(card) is rules.suit(one) and low < rules.strength(card) < high)
    return rules.suit(one) is rules.suit(other) and not any(between)


def test_of_equal_cards_either_is_the_same_mistake_or_the_same_answer():
    view = south_to_act(HANDS[SOUTH], "south", (7, 2, 1, 2))
    reviewer = Reviewer(SOUTH, playouts=100)
    six, seven = (reviewer.judge_move(view, parse_action(f"south play {card}")) for card in ("6C", "7C"))
    assert (six.grade, six.points, six.answers) == (seven.grade, seven.points, seven.answers)


def test_a_gap_within_the_noise_is_no_mistake():
    # With so few playouts the search is mostly noise, and often prefers some other card.
    expert = make_bot("expert", 1, playouts=150)
    records = [finished(random_record(seed, actions=1), expert) for seed in range(3)]
    found = [review(record, seat=seat, playouts=100) for record in records for seat in (SOUTH, EAST)]
    assert sum(len(each.mistakes) for each in found) * 15 < sum(each.decisions for each in found)


@pytest.mark.parametrize("rules", [Rules(), Rules(deck="jokers_deuces", bid_style="suicide"), Rules(sealed_bids=True)])
def test_every_better_choice_is_legal_in_wild_hands_with_exchanges(rules):
    records = (random_record(seed, rules, hands=1, start=BEHIND) for seed in range(50))
    record = next(record for record in records if "south pass" in dump_record(record))
    mistakes = review(record, playouts=200).mistakes
    assert mistakes
    assert [each.cost for each in mistakes] == sorted((each.cost for each in mistakes), reverse=True)
    for each in mistakes:
        assert replay(try_again(record, 1, each.action).then(each.better))


@pytest.mark.parametrize("opening", [hand_steps, review, lambda record, hand: try_again(record, hand, 1)])
def test_only_a_finished_hand_opens(opening):
    record = random_record(1, actions=70)
    for game in (record, record.then(Concede(SOUTH))):
        assert list(finished_hands(game)) == [1]
        for number, words in (
            (0, "no hand 0"),
            (2, "hand 2 is not finished"),
            (3, "no hand 3: the record has 2 hands"),
        ):
            with pytest.raises(HandNotFinished, match=words):
                opening(game, number)


def test_try_again_stands_just_before_the_decision_as_practice_with_no_seed():
    record = Setup(seed=5, daily="2026-03-01").onto(random_record(1, hands=2))
    for step in hand_steps(record, 2)[1:]:
        again = try_again(record, 2, step.number)
        assert replay(again) == step.before
    assert Setup.of(again) == Setup(practice=True)


@cache
def nil_review():
    return review(NIL_WITH_THE_ACE, playouts=100)


def test_the_chance_of_winning_has_a_point_for_each_trick_and_shows_a_hopeless_nil_at_once():
    (hand,) = nil_review().hands
    assert [(point.trick, point.action) for point in hand.chances] == [(n, 4 + 4 * n) for n in range(14)]
    assert hand.chance_before == 0.5
    assert all(point.chance < 0.35 for point in hand.chances)


def test_the_chance_ends_on_the_result_and_never_rests_on_hidden_cards():
    record = finished(replace(hand(bids(2, 7)), rules=Rules(hand_limit=1)))
    won = replay(record).winner is record.rules.team(SOUTH)
    assert [review(record, seat=seat, playouts=12).chances[-1].chance for seat in (SOUTH, EAST)] == [won, not won]
    swapped = hand(bids(2, "nil", 3, 1), HANDS | {NORTH: HANDS[WEST], WEST: HANDS[NORTH]})
    first, second = (review(each, playouts=12).chances[0] for each in (swapped, hand(bids(2, "nil", 3, 1))))
    assert first == second


def test_the_key_moments_hold_the_costliest_mistake_the_best_play_and_a_large_swing():
    steps = hand_steps(NIL_WITH_THE_ACE, 1)

    def marked(action, grade, points):
        return Judgement(1, action, (action - 1) // 4, steps[action].action, grade, None, points, points / 500, "Why.")

    marks = [marked(6, Grade.MISTAKE, 5), marked(10, Grade.MISTAKE, 60), marked(14, Grade.GOOD, 9)]
    points = tuple(ChancePoint(1, n, 4 + 4 * n, 0.5 if n < 9 else 0.2) for n in range(14))
    found = GameReview(SOUTH, (HandReview(1, tuple(marks), 0.5, points, 0),))
    names = dict.fromkeys(SEATS, "Mei")
    moments = key_moments(found, NIL_WITH_THE_ACE, names)
    assert [(each.action, each.title) for each in moments] == [
        (10, "Blunder"),
        (14, "Good play"),
        (40, "Turning point"),
    ]
    taker = "you" if steps[40].after.tricks[-1].winner is SOUTH else "Mei"
    assert moments[-1].text == f"When {taker} took trick 9, your chance of winning the game fell from 50% to 20%."


def test_the_better_line_starts_with_the_better_choice_and_plays_the_real_cards_to_the_end():
    worst = nil_review().mistakes[0]
    line, record = better_line(NIL_WITH_THE_ACE, worst, playouts=10), try_again(NIL_WITH_THE_ACE, 1, worst.action)
    assert line.actions[0] == worst.better
    assert replay(reduce(Record.then, line.actions, record)).history == (line.result,)
    assert line.gain > 100
    assert line.summary == f"This line ends {line.gain} points better than the real hand."


def test_progress_climbs_to_the_end():
    reports = []
    review(NIL_WITH_THE_ACE, playouts=50, progress=Progress(reports.append))
    assert reports == sorted(reports)
    assert reports[0] < reports[-1] == 1


def test_a_cancelled_job_gives_no_result():
    cancelled = Event()
    job = Job(lambda progress: cancelled.wait(60) and review(NIL_WITH_THE_ACE, playouts=10**9, progress=progress))
    assert not job.done
    job.cancel()
    cancelled.set()
    with pytest.raises(Cancelled):
        job.result()


def test_the_command_lists_mistakes_as_json_and_refuses_a_game_with_no_finished_hand(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.cli.review.review", partial(review, playouts=100))
    file = tmp_path / "game.json"
    file.write_text(dump_record(NIL_WITH_THE_ACE))
    assert main(["review", str(file), "--seat", "South", "--json"]) == 0
    worst = json.loads(capsys.readouterr().out)[0]
    assert list(worst) == ["hand", "action", "played", "better", "cost", "reason"]
    assert (worst["hand"], worst["action"], worst["played"]) == (1, 2, "south bid nil")
    file.write_text(dump_record(replace(NIL_WITH_THE_ACE, hands=())))
    assert main(["review", str(file)]) == 1
    assert "no hand is finished" in capsys.readouterr().err


def test_the_command_shows_the_verdict_the_graph_the_moments_and_the_better_line(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.cli.review.review", lambda *_, **__: nil_review())
    monkeypatch.setattr("game.cli.review.better_line", partial(better_line, playouts=1))
    file = tmp_path / "game.json"
    file.write_text(dump_record(NIL_WITH_THE_ACE))
    assert main(["review", str(file), "--full"]) == main(["review", str(file), "--full", "--json"]) == 0
    *text, last = capsys.readouterr().out.splitlines()
    whole = json.loads(last)
    assert list(whole) == ["seat", "accuracy", "cost", "luck", "verdict", "moments", "hands"]
    assert whole["luck"] - whole["cost"] == whole["hands"][0]["margin"]
    assert whole["moments"][0]["line"][0] == str(nil_review().mistakes[0].better)
    assert text[1].startswith(f"Accuracy {whole['accuracy']['overall']} of 100")
    assert {whole["verdict"], "What mattered most"} <= set(text)
    assert any(line.startswith("    Trick 13: ") for line in text)
