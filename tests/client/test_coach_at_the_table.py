"""Hint, undo, claim, the last trick and the seal, in a game against bots."""

import threading
from dataclasses import replace

import pytest

from game.client.table.features.last_trick import PARTNERS_CARD
from game.client.table.features.seal import Witnessed, check
from game.coach.hint import hint
from game.coach.reasons import reason_for_partner
from game.engine import NIL, Deal, Phase, Seat, replay, view_for
from game.profile.setup import Setup
from game.tables.claim import claim_line
from tools.gallery.pasts import reckless_hand
from tools.gallery.positions import before_last_action, fresh, my_turn, position
from tools.gallery.scenes.coach import ask_for_a_hint

SOUTH = Seat.SOUTH


def a_choice_of_cards():
    return position(lambda s: my_turn(s) and len(s.tricks) == 2 and len(s.plays) == 1 and len(s.legal_cards()) > 2)


def experts(rig):
    setup = Setup.of(rig.table.table.record())
    return hint(rig.table.view, seed=setup.seed, playouts=setup.playouts)


def saved(rig):
    return Setup.of(rig.app.profile.load_game())


def test_a_hint_raises_the_experts_card_with_its_reason_and_marks_the_game(rig):
    rig.sit(a_choice_of_cards(), "Playing")
    before, advice = rig.table.view, experts(rig)
    assert not saved(rig).hinted
    ask_for_a_hint(rig)
    assert rig.app.piles.raised == {advice.action.card}
    assert advice.reason in rig.words
    assert saved(rig).hinted
    assert rig.table.table.view() == before
    rig.play(advice.action.card)
    assert advice.reason not in rig.words


def test_a_bids_hint_selects_the_bid_and_puts_each_chance_on_its_button(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING)), "Bidding")
    advice = experts(rig)
    ask_for_a_hint(rig)
    assert rig.table.modes.panel.chosen == advice.action.bid
    assert NIL in advice.chances
    labels, targets = rig.app.stack.ui.labels, rig.app.stack.targets
    for bid, chance in advice.chances.items():
        button = targets[str(bid).capitalize()].rect
        assert f"{chance:.0%}" in [label.text for label in labels if button.contains(label.rect.centre)]
    reason = next(label.rect for label in labels if label.text == advice.reason)
    assert targets["Bid"].rect.bottom < reason.y < reason.bottom < rig.app.layout.hand_top


def test_a_hint_follows_a_blind_nil_through_the_choice_and_the_pass(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING), fresh(scores=(20, 180))), "BlindChoice")
    assert ask_for_a_hint(rig).hint.reason in rig.words
    rig.press("Blind nil")
    rig.press("Bid blind nil")
    rig.reach("Passing")
    assert set(ask_for_a_hint(rig).hint.action.cards) == rig.app.piles.raised
    assert rig.app.stack.targets["Pass"].enabled


def test_a_hint_still_being_thought_about_is_dropped_when_a_card_is_played(rig, monkeypatch):
    release, stopped = threading.Event(), []

    def slow(view, cancelled, **budget):
        release.wait(60)
        advice = hint(view, **budget)
        stopped.append(cancelled())
        return advice

    monkeypatch.setattr("game.coach.hint.hint", slow)
    rig.sit(a_choice_of_cards(), "Playing")
    rig.press("Hint")
    assert "The expert is thinking…" in rig.words
    rig.play(rig.table.view.legal_cards[0])
    release.set()
    rig.until(lambda: stopped)
    rig.reach("Playing")
    assert stopped == [True]
    assert not rig.app.piles.raised
    assert not saved(rig).hinted


@pytest.mark.parametrize("bots_have_answered", [False, True])
def test_one_tap_of_undo_restores_the_position_and_marks_the_game(rig, bots_have_answered):
    rig.sit(a_choice_of_cards(), "Playing")
    before, cards = rig.table.view, rig.table.hand.cards
    rig.play(before.legal_cards[0])
    if bots_have_answered:
        rig.until(lambda: rig.table.mode == "Playing" and rig.table.view != before)
    rig.press("Undo")
    rig.reach("Playing")
    assert (rig.table.view, rig.table.hand.cards) == (before, cards)
    assert len(rig.app.piles.trick) == len(before.plays)
    assert saved(rig).undone


def test_undo_and_the_last_trick_are_off_before_the_first_bid(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING)), "Bidding")
    assert [rig.app.stack.targets[name].enabled for name in ("Undo", "Last", "Hint")] == [False, False, True]


def test_claim_appears_only_when_provable_and_wins_the_rest(rig):
    rig.sit(a_choice_of_cards(), "Playing")
    assert "Claim" not in rig.app.stack.targets
    rig.sit(position(lambda s: my_turn(s) and len(s.tricks) == 10 and claim_line(view_for(s, SOUTH))), "Playing")
    won = rig.table.view.tricks_won[SOUTH]
    rig.press("Claim")
    rig.reach("ScoreSheet")
    assert rig.table.view.history[-1].tricks_won[SOUTH] == won + 3
    assert replay(rig.app.profile.load_game()).history == rig.table.view.history
    assert not rig.table.fast_forward


def test_the_last_trick_names_its_leader_and_winner_and_explains_the_partners_card(rig):
    def wanted(s):
        return my_turn(s) and s.tricks and s.tricks[-1].winner is not s.tricks[-1].plays[0].seat

    rig.sit(position(wanted), "Playing")
    view, names = rig.table.view, rig.table.names
    rig.press("Last")
    across = {label.text: label.rect.cx for label in rig.app.stack.ui.labels}
    assert across["Led"] == pytest.approx(across[names[view.tricks[-1].plays[0].seat]], abs=15)
    assert across["Won"] == pytest.approx(across[names[view.tricks[-1].winner]], abs=15)
    reason = reason_for_partner(view, -1)
    assert reason not in " ".join(rig.words)
    rig.press(PARTNERS_CARD)
    assert reason in " ".join(rig.words)
    rig.key("escape")
    assert rig.app.stack.top is rig.table


def digits(rig):
    return "".join(rig.words).replace(" ", "")


def test_the_seal_shows_the_fingerprint_before_the_bids_and_keeps_the_salt_back(rig):
    rig.sit(fresh())
    rig.until(lambda: "Seal" in rig.app.stack.targets)
    hand = rig.table.table.record().hands[0]
    assert not rig.table.view.bids_placed
    assert hand.fingerprint[:8] in digits(rig)
    rig.press("Seal")
    assert hand.fingerprint in digits(rig)
    assert hand.deal.salt[:8] not in digits(rig)


def test_the_seal_reveals_the_salt_and_verifies_it_after_the_hand(rig):
    record = reckless_hand()
    rig.sit(before_last_action(record), "ScoreSheet")
    assert "Seal holds" in rig.words
    rig.press("Seal")
    assert record.hands[0].deal.salt in digits(rig)
    assert any(words.startswith("Verified") for words in rig.words)


def test_a_seal_fails_for_another_salt_another_deal_or_other_tricks():
    record = reckless_hand()
    hand, tricks = record.hands[0], replay(record).tricks
    seen = Witnessed(hand.fingerprint, True, tricks)
    assert check(record, 1, seen).holds
    swapped = {seat: hand.deal.hands[seat.left] for seat in Seat}
    for deal in (Deal(hand.deal.hands, "0" * 32), Deal(swapped, hand.deal.salt)):
        resealed = replace(hand, deal=deal, fingerprint=deal.fingerprint(record.rules))
        assert not check(replace(record, hands=(resealed,)), 1, seen).holds
    assert not check(record, 1, seen._replace(tricks=tricks[::-1])).holds
