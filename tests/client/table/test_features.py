"""Hint, undo, claim, the last trick and the deal check, in a game against bots."""

import threading
from dataclasses import replace

import pytest

from game.client.table.features.deal_check import DealCheck, SeenDeal, check
from game.client.table.mode import Mode
from game.coach.hint import hint
from game.coach.reasons import partner_reason
from game.engine import NIL, Deal, Phase, Seat, replay, view_for
from game.profile.setup import Setup
from game.tables.claim import claim_line
from game.text.numbers import percent
from tests.client.positions import a_choice_of_cards
from tools.gallery.scenes.coach import ask_for_a_hint
from tools.harness.histories import reckless_hand
from tools.harness.positions import before_last_action, fresh, my_turn, position

SOUTH = Seat.SOUTH


def experts(rig):
    setup = Setup.of(rig.session.table.record())
    view, names = rig.session.view, rig.session.names
    return hint(view, names, playouts=setup.playouts, levels=setup.levels(view.rules))


def shows(rig, reason):
    return reason.text in " ".join(rig.words)


def saved(rig):
    return Setup.of(rig.ctx.profile.load_game())


def test_a_hint_raises_the_experts_card_with_its_reason_and_marks_the_game(rig):
    rig.sit(a_choice_of_cards(), Mode.PLAYING)
    before, advice = rig.session.view, experts(rig)
    assert not saved(rig).hinted
    ask_for_a_hint(rig)
    assert rig.ctx.stage.piles.raised == {advice.action.card}
    assert shows(rig, advice.reason)
    assert saved(rig).hinted
    assert rig.session.table.view() == before
    rig.play(advice.action.card)
    assert not shows(rig, advice.reason)


def test_asking_again_shows_every_legal_card_and_each_says_how_it_compares(rig):
    rig.sit(a_choice_of_cards(), Mode.PLAYING)
    advice = ask_for_a_hint(rig).hint
    rig.press("hint")
    cards = [target for id, target in rig.ctx.stack.targets.items() if id.startswith("choice.")]
    assert {target.label.lower() for target in cards} == {card.name for card in rig.session.view.legal_cards}
    assert (cards[0].label.lower(), cards[0].value) == (advice.action.card.name, "The coach’s choice, selected")
    rig.press(cards[-1].id)
    assert shows(rig, advice.choices[-1].reason)
    assert cards[-1].value in rig.words
    rig.key("escape")
    assert rig.ctx.stage.piles.raised == {advice.action.card}


def test_a_bids_hint_selects_the_bid_and_puts_each_chance_on_its_button(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING)), Mode.BIDDING)
    advice = experts(rig)
    ask_for_a_hint(rig)
    assert rig.table.panel.chosen == advice.action.bid
    assert NIL in advice.chances
    labels, targets = rig.ctx.stack.ui.labels, rig.ctx.stack.targets
    for bid, chance in advice.chances.items():
        button = targets[f"bid.{bid}"].rect
        assert percent(chance) in [label.text for label in labels if button.contains(label.rect.centre)]
    reason = next(label.rect for label in labels if label.text.startswith(advice.reason.text[:20]))
    assert reason.y > rig.ctx.layout.hand_top + 50 > targets["bid"].rect.bottom


def test_a_bid_is_shown_as_sure_or_hopeless_only_if_it_is(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING)), Mode.BIDDING)
    rig.session.select(bid=3, chances={1: 1.0, 2: 0.998, 9: 0.001, NIL: 0.0})
    rig.session.refresh()
    rig.step()
    assert [words for words in rig.words if words[0].isdigit() and words.endswith("%")] == ["0%", "100%", "99%", "1%"]


def test_a_hint_follows_a_blind_nil_through_the_choice_and_the_pass(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING), fresh(scores=(20, 180))), Mode.BLIND_CHOICE)
    assert shows(rig, ask_for_a_hint(rig).hint.reason)
    rig.press("blind-nil")
    rig.press("bid-blind-nil")
    rig.reach(Mode.PASSING)
    assert set(ask_for_a_hint(rig).hint.action.cards) == rig.ctx.stage.piles.raised
    assert rig.ctx.stack.targets["pass"].enabled


def test_a_hint_still_being_thought_about_is_dropped_when_a_card_is_played(rig, monkeypatch):
    release, stopped = threading.Event(), []

    def slow(view, names, cancelled, **budget):
        release.wait(60)
        advice = hint(view, names, **budget)
        stopped.append(cancelled())
        return advice

    monkeypatch.setattr("game.coach.hint.hint", slow)
    rig.sit(a_choice_of_cards(), Mode.PLAYING)
    rig.press("hint")
    assert "The expert is thinking…" in rig.words
    rig.play(rig.session.view.legal_cards[0])
    release.set()
    rig.until(lambda: stopped)
    rig.reach(Mode.PLAYING)
    assert stopped == [True]
    assert not rig.ctx.stage.piles.raised
    assert not saved(rig).hinted


@pytest.mark.parametrize("bots_have_answered", [False, True])
def test_one_tap_of_undo_restores_the_position_and_marks_the_game(rig, bots_have_answered):
    rig.sit(a_choice_of_cards(), Mode.PLAYING)
    before, cards = rig.session.view, rig.table.hand.cards
    rig.play(before.legal_cards[0])
    if bots_have_answered:
        rig.until(lambda: rig.session.mode is Mode.PLAYING and rig.session.view != before)
    rig.press("undo")
    rig.reach(Mode.PLAYING)
    assert (rig.session.view, rig.table.hand.cards) == (before, cards)
    assert len(rig.ctx.stage.piles.trick) == len(before.plays)
    assert saved(rig).undone


def test_undo_and_the_last_trick_are_off_before_the_first_bid(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING)), Mode.BIDDING)
    assert [rig.ctx.stack.targets[name].enabled for name in ("undo", "last-trick", "hint")] == [False, False, True]


def test_claim_appears_only_when_provable_and_wins_the_rest(rig):
    rig.sit(a_choice_of_cards(), Mode.PLAYING)
    assert "claim" not in rig.ctx.stack.targets
    rig.sit(position(lambda s: my_turn(s) and len(s.tricks) == 10 and claim_line(view_for(s, SOUTH))), Mode.PLAYING)
    won = rig.session.view.tricks_won[SOUTH]
    rig.press("claim")
    rig.reach(Mode.SCORE_SHEET)
    assert rig.session.view.history[-1].tricks_won[SOUTH] == won + 3
    assert replay(rig.ctx.profile.load_game()).history == rig.session.view.history
    assert not rig.session.fast_forward


def test_the_last_trick_names_its_leader_and_winner_and_explains_the_partners_card(rig):
    def wanted(s):
        return my_turn(s) and s.tricks and s.tricks[-1].winner is not s.tricks[-1].plays[0].seat

    rig.sit(position(wanted), Mode.PLAYING)
    view, names = rig.session.view, rig.session.names
    rig.press("last-trick")
    across = {label.text: label.rect.cx for label in rig.ctx.stack.ui.labels}
    assert across["Led"] == pytest.approx(across[names[view.tricks[-1].plays[0].seat]], abs=15)
    assert across["Won"] == pytest.approx(across[names[view.tricks[-1].winner]], abs=15)
    reason = partner_reason(view, -1, names).text
    assert reason not in " ".join(rig.words)
    rig.press("partners-card")
    assert reason in " ".join(rig.words)
    rig.key("escape")
    assert rig.ctx.stack.top is rig.table


def digits(rig):
    return "".join(rig.words).replace(" ", "")


def test_the_menu_shows_the_fingerprint_before_the_bids_and_keeps_the_salt_back_and_the_felt_shows_neither(rig):
    rig.sit(fresh())
    rig.press("menu")
    hand = rig.session.table.record().hands[0]
    assert not rig.session.view.bids_placed
    rig.press("deal-check")
    assert hand.fingerprint in digits(rig)
    assert hand.deal.salt[:8] not in digits(rig)
    rig.press("close")
    rig.reach(Mode.BIDDING)
    assert hand.fingerprint[:8] not in digits(rig)


def test_the_deal_check_reveals_the_salt_after_the_hand_and_reaches_the_score_sheet_only_if_it_fails(rig):
    record = reckless_hand()
    rig.sit(record, Mode.SCORE_SHEET)
    assert "deal-check" not in rig.ctx.stack.targets
    for id in ("go-on", "menu", "deal-check", "previous"):
        rig.press(id)
    assert record.hands[0].deal.salt in digits(rig)
    assert any(words.startswith("Passed") for words in rig.words)
    rig.sit(before_last_action(record))
    feature = next(each for each in rig.table.features if isinstance(each, DealCheck))
    feature.seen[1] = SeenDeal("0" * 64, before_bids=True)
    rig.press("deal-check")
    assert any(words.startswith("Failed") for words in rig.words)


def test_the_deal_check_fails_for_another_salt_another_deal_or_other_tricks():
    record = reckless_hand()
    hand, tricks = record.hands[0], replay(record).tricks
    seen = SeenDeal(hand.fingerprint, True, tricks)
    assert check(record, 1, seen).holds
    swapped = {seat: hand.deal.hands[seat.left] for seat in Seat}
    for deal in (Deal(hand.deal.hands, "0" * 32), Deal(swapped, hand.deal.salt)):
        resealed = replace(hand, deal=deal, fingerprint=deal.fingerprint(record.rules))
        assert not check(replace(record, hands=(resealed,)), 1, seen).holds
    assert not check(record, 1, seen._replace(tricks=tricks[::-1])).holds
