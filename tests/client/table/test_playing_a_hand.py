"""What players feel every hand, and the faults of other Spades games."""

from dataclasses import replace

import pytest

from game.client.layout.metrics import Point
from game.client.layout.table import Side
from game.client.platform.audio import Effect
from game.client.table.features.hint import HintFeature
from game.client.table.mode import Mode
from game.engine import NIL, Phase, PlaceBid, Rules, Seat, Team, parse_action, parse_cards, replay
from tests.client.actions import drag, south_plays
from tests.client.positions import following, one_suit_each
from tools.harness.positions import before_last_action, fresh, my_turn, position

SOUTH = Seat.SOUTH
FELT = Point(650, 215)


@pytest.fixture
def heard(rig, monkeypatch):
    effects, play = [], rig.ctx.audio.play
    monkeypatch.setattr(rig.ctx.audio, "play", lambda effect: (effects.append(effect), play(effect)))
    return effects


def south_wins_from_last_seat(state):
    last = state.tricks[-1] if state.tricks and not state.plays else None
    return last and len(state.tricks) < 9 and last.winner is SOUTH and last.plays[-1].seat is SOUTH


def test_no_second_card_is_accepted_while_a_finished_trick_is_on_show(rig):
    record = position(south_wins_from_last_seat)
    rig.sit(before_last_action(record), Mode.PLAYING)
    rig.play(record.hands[-1].actions[-1].card)
    played, lead = south_plays(rig), rig.session.table.view().legal_cards[0]
    rig.wait(0.4)
    rig.tap(rig.point_of(lead))
    rig.tap(rig.point_of(lead))
    drag(rig, lead)
    assert len(rig.ctx.stage.piles.trick) == 4
    rig.reach(Mode.PLAYING)
    rig.wait(3)
    assert south_plays(rig) == played
    assert rig.ctx.stage.piles.raised == {lead}


def test_the_empty_place_names_the_suit_to_follow_and_a_full_trick_its_winner(rig):
    rig.sit(position(lambda s: following(s) and len(s.plays) == 3), Mode.PLAYING)
    view = rig.session.view
    assert f"Follow {view.plays[0].card.suit}" in " ".join(rig.words)
    rig.play(view.legal_cards[0])
    rig.until(lambda: len(rig.session.view.plays) == 4)
    winner = rig.session.table.view().tricks[len(view.tricks)].winner
    assert ("You win it" if winner is SOUTH else f"{rig.session.names[winner]} wins") in rig.words
    assert "Follow" not in rig.words


def test_winning_a_trick_chimes_and_pulses_unless_haptics_are_off(rig, heard, monkeypatch):
    record, pulses = position(south_wins_from_last_seat), []
    monkeypatch.setattr(rig.ctx.haptics, "pulse", lambda: pulses.append(rig.ctx.settings.haptics))
    for haptics in (True, False):
        rig.ctx.change_settings(haptics=haptics)
        rig.sit(before_last_action(record), Mode.PLAYING)
        rig.play(record.hands[-1].actions[-1].card)
        rig.reach(Mode.PLAYING)
    assert pulses == [True]
    assert [effect for effect in heard if effect in (Effect.SNAP, Effect.TRICK)] == [Effect.SNAP, Effect.TRICK] * 2


def test_the_thirteenth_trick_plays_itself_and_is_shown_before_the_score_sheet(rig):
    rig.sit(position(lambda state: len(state.tricks) == 12))
    rig.until(lambda: len(rig.session.view.plays) == 4)
    shown = rig.ctx.clock.now
    assert sum(sprite.highlighted for sprite in rig.ctx.stage.piles.trick.values()) == 1
    rig.until(lambda: not rig.session.view.plays)
    assert rig.session.mode is Mode.WAITING
    assert 0.8 < rig.ctx.clock.now - shown < 1.3
    rig.reach(Mode.SCORE_SHEET)
    rig.wait(20)
    assert rig.session.mode is Mode.SCORE_SHEET


def test_the_sheet_counts_a_nil_once_and_both_bag_penalties(rig):
    record = replace(fresh(Rules(target=500), bags=(9, 0)))
    record = one_suit_each(record, "east bid 1", "south bid 1", "west bid 1", "north bid nil")
    while (state := replay(record)).turn:
        record = record.then(parse_action(f"{state.turn} play {state.legal_cards()[0]}"))
    rig.sit(record, Mode.SCORE_SHEET)
    ours = rig.words[rig.words.index("Us") : rig.words.index("Them")]
    # 10 for the bid, 50 for the nil, 12 bags, and 9 + 12 bags cost two penalties.
    assert [word for word in ours if word[0] in "+−"] == ["+10", "+50", "+12", "−200", "−128", "−128"]
    assert rig.session.view.bags[Team.NS] == 1


def test_a_hand_of_only_spades_may_lead_one(rig):
    record = fresh()
    record = replace(record, start=replace(record.start, dealer=Seat.EAST))
    rig.sit(one_suit_each(record, "south bid 13", "west bid 1", "north bid 0", "east bid 1"), Mode.PLAYING)
    assert not any(sprite.dimmed for sprite in rig.ctx.stage.piles.own)
    rig.play(*parse_cards("7S"))
    assert south_plays(rig) == list(parse_cards("7S"))


def test_play_runs_clockwise_on_the_screen(rig):
    rig.sit(position(lambda state: my_turn(state) and not state.plays), Mode.PLAYING)
    rig.play(rig.session.view.legal_cards[0])
    rig.until(lambda: len(rig.session.view.plays) == 4)
    rig.settle()
    own, left, top, right = (sprite.handle.get_pos() for sprite in rig.ctx.stage.piles.trick.values())
    assert left.x < own.x < right.x
    assert own.y < left.y < top.y
    assert rig.ctx.layout.places[Side.LEFT].plate.x < 100


def test_a_hand_limit_of_two_ends_the_game_after_the_second_sheet(fingers):
    rig = fingers(speed="instant")
    rig.sit(fresh(Rules(hand_limit=2, target=1000, blind_nil_behind=None)))
    for label in ("Next hand", "See the result"):
        rig.reach(Mode.BIDDING)
        rig.session.offline.finish_hand()
        rig.reach(Mode.SCORE_SHEET)
        assert rig.ctx.stack.targets["go-on"].label == label
        rig.press("go-on")
    rig.reach(Mode.GAME_OVER)
    assert len(rig.session.view.history) == 2


@pytest.mark.parametrize("attempt", [drag, lambda rig, card: rig.play(card)])
def test_an_illegal_card_is_dimmed_and_refused_with_a_thud_and_a_reason(rig, heard, attempt):
    rig.sit(position(following), Mode.PLAYING)
    view, played = rig.session.view, south_plays(rig)
    dimmed = {sprite.card for sprite in rig.ctx.stage.piles.own if sprite.dimmed}
    assert dimmed == set(view.hand) - set(view.legal_cards)
    attempt(rig, min(dimmed))
    assert rig.ctx.messages.line.words == f"You must follow {view.plays[0].card.suit}"
    assert heard[-1] is Effect.THUD
    assert (south_plays(rig), rig.session.mode) == (played, Mode.PLAYING)


def test_a_reason_takes_the_place_of_the_hint_and_of_the_mark_on_the_felt_until_it_has_been_read(rig):
    rig.sit(position(following), Mode.PLAYING)
    view = rig.session.view
    illegal = min(set(view.hand) - set(view.legal_cards))
    assert "Follow" in rig.words
    drag(rig, illegal)
    assert rig.ctx.messages.line.words and "Follow" not in rig.words
    rig.wait(4)
    assert not rig.ctx.messages.line.words and "Follow" in rig.words

    hints = next(each for each in rig.table.features if isinstance(each, HintFeature))
    rig.press("hint")
    rig.until(lambda: hints.hint and hints.hint.reason.text in " ".join(rig.words))
    assert "Follow" not in rig.words
    drag(rig, illegal)
    assert rig.ctx.messages.line.words and hints.hint.reason.text not in " ".join(rig.words)
    rig.wait(4)
    assert hints.hint.reason.text in " ".join(rig.words)


def test_one_click_plays_is_a_setting(rig):
    rig.ctx.change_settings(one_click=True)
    rig.sit(position(following), Mode.PLAYING)
    card = rig.session.view.legal_cards[1]
    rig.tap(rig.point_of(card))
    assert south_plays(rig)[-1] == card


def test_losing_the_focus_drops_a_drag_and_lowers_the_raised_card(rig):
    rig.sit(position(following), Mode.PLAYING)
    played, card = south_plays(rig), rig.session.view.legal_cards[0]
    rig.tap(rig.point_of(card))
    rig.wait(0.5)
    rig.down(rig.point_of(card))
    rig.move(rig.ctx.layout.centre)
    rig.lose_focus()
    rig.until(lambda: not rig.ctx.stage.piles.dragged)
    rig.up(rig.ctx.layout.centre)
    assert (south_plays(rig), rig.ctx.stage.piles.raised) == (played, set())


def test_the_deal_takes_under_two_seconds_and_a_tap_hurries_it(rig):
    times = []
    for tap in (False, True):
        rig.sit(fresh())
        began = rig.ctx.clock.now
        if tap:
            rig.tap(FELT)
        rig.until(lambda: len(rig.table.hand.cards) == 13)
        times.append(rig.ctx.clock.now - began)
    assert 1 < times[0] < 2
    assert times[1] < 0.3


def test_taps_that_hurry_a_wait_never_press_what_appears_next(rig):
    rig.sit(position(lambda state: state.phase is Phase.DEALING), Mode.SCORE_SHEET)
    button = rig.ctx.stack.targets["go-on"].rect.centre
    rig.sit(before_last_action(position(lambda state: state.phase is Phase.DEALING)))
    while rig.session.mode is not Mode.SCORE_SHEET:
        rig.tap(button)
    for _ in range(20):
        rig.tap(button)
    assert rig.session.mode is Mode.SCORE_SHEET
    rig.press("go-on")
    rig.until(lambda: rig.session.view.hand_number == 2)


def test_the_bid_panel_does_the_sums_and_warns_of_a_winning_bid(rig):
    record = fresh(scores=(190, 200))
    record = replace(record, start=replace(record.start, dealer=SOUTH))
    rig.sit(one_suit_each(record, "west bid 2", "north bid 4", "east bid 3"), Mode.BIDDING)
    rig.press("bid.3")
    assert "Partner 4 + you 3 = 7; table 12 of 13" in rig.words
    assert any("could win the game" in words for words in rig.words)
    rig.press("bid.0")
    assert "no nil bonus" in rig.words
    rig.press("bid.nil")
    rig.press("bid")
    assert rig.session.offline.record().hands[0].actions[3] == PlaceBid(SOUTH, NIL)


def test_a_bid_that_the_rules_forbid_is_off_and_says_why(rig):
    record = fresh(Rules(min_team_bid=4))
    record = replace(record, start=replace(record.start, dealer=SOUTH))
    rig.sit(one_suit_each(record, "west bid 2", "north bid 1", "east bid 3"), Mode.BIDDING)
    assert [name for name in ("bid.nil", "bid.0", "bid.2", "bid.3") if rig.ctx.stack.targets[name].enabled] == ["bid.3"]
    rig.press("bid.2")
    assert rig.ctx.messages.line.words == "Your team must bid at least 4"
    assert not rig.ctx.stack.targets["bid"].enabled
