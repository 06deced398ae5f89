import json
from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest
from hypothesis import given

from game.engine import (
    PRESETS,
    SEATS,
    BidPlaced,
    CallBlind,
    Card,
    Deal,
    IllegalAction,
    InvalidRecord,
    PassCards,
    Phase,
    PlaceBid,
    PlayCard,
    Record,
    Reveal,
    apply,
    dump_record,
    filter_events,
    load_record,
    replay,
    view_for,
)
from game.engine.bidding import ALL_BIDS
from game.wire.events import event_from_json, event_to_json
from game.wire.views import view_from_json, view_to_json
from tests.engine.games import BEHIND, examples, mixes, random_record, random_steps, seeds


def cards_in(value):
    """Every card anywhere inside a view or an event, whatever fields they grow."""
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value) if field.name not in ("rules", "history")]
    if isinstance(value, dict):
        value = list(value.values())
    return set().union(*map(cards_in, value)) if isinstance(value, list | tuple | frozenset) else set()


def may_bid_blind(state, seat):
    rules, team = state.rules, state.rules.team(seat)
    if rules.solo or (rules.first_hand_bids_itself and state.hand_number == 1):
        return False
    if rules.blind_bid and state.scores[team.other] - state.scores[team] >= rules.blind_bid_behind:
        return True
    offered = rules.nil_points is not None and rules.bid_style in ("free", "suicide")
    return (
        offered
        and rules.blind_nil_behind is not None
        and state.scores[team.other] - state.scores[team] >= rules.blind_nil_behind
    )


def check_game(rules, seed, hands=20, *, wire=False, steps=random_steps):
    """Keeps its own account of what each seat has been shown, from the actions alone."""
    record = Record(rules, BEHIND)
    for action, state, events in steps(rules, seed, hands, BEHIND):
        record = record.then(action)
        match action:
            case Deal():
                dealt, played = action.hands, set()
                known = {seat: set() if may_bid_blind(state, seat) else set(dealt[seat]) for seat in SEATS}
            case Reveal() | PlaceBid():
                known[action.seat] |= set(dealt[action.seat])
                partner = action.seat.partner
                if state.bid_refusal(partner, "blind_nil"):
                    known[partner] |= set(dealt[partner])
            case CallBlind():
                for seat in (action.seat, action.seat.partner):
                    known[seat] |= set(dealt[seat])
            case PassCards():
                known[action.seat.partner] |= set(action.cards)
            case PlayCard():
                played.add(action.card)
        on_table = [play.card for plays in (state.plays, *(t.plays for t in state.tricks)) for play in plays]
        in_the_air = state.exchange.offered if state.exchange else ()
        held = [card for hand in state.hands.values() for card in hand]
        assert sorted([*held, *on_table, *in_the_air]) == sorted(rules.cards)
        for seat in (*SEATS, None):
            view, seen = view_for(state, seat), filter_events(rules, events, seat)
            assert cards_in((view, seen)) <= played | known.get(seat, set())
            assert seat is None or view.hand_size(seat) == len(state.hands[seat])
            if wire and (seat is state.turn or not state.tricks):
                assert view_from_json(json.loads(json.dumps(view_to_json(view)))) == view
                assert tuple(event_from_json(json.loads(json.dumps(event_to_json(each)))) for each in seen) == seen
            if rules.sealed_bids and state.phase is Phase.BIDDING:
                assert set(view.bids) <= {seat}
                assert all(event.bid is None or event.seat is seat for event in seen if isinstance(event, BidPlaced))
    assert state.phase is Phase.GAME_OVER or len(state.history) == hands
    assert replay(load_record(dump_record(record))) == state
    return state


@pytest.mark.parametrize("preset", PRESETS)
@examples(5)
@given(seed=seeds)
def test_a_preset_game_keeps_its_cards_hides_its_hands_and_replays(preset, seed):
    check_game(PRESETS[preset], seed)


@examples(30)
@given(mixes(), seeds)
def test_a_game_under_any_valid_mix_goes_on_keeps_its_cards_hides_its_hands_and_replays(rules, seed):
    check_game(rules, seed)


@examples(20)
@given(mixes(), seeds)
def test_a_short_game_under_any_valid_mix_ends_and_its_views_and_events_survive_the_wire(rules, seed):
    assert check_game(replace(rules, hand_limit=2), seed, wire=True).phase is Phase.GAME_OVER


@examples(25)
@given(mixes(), seeds)
def test_a_view_is_the_same_whatever_the_other_seats_hold(rules, seed):
    random = Random(seed)
    for _, state, _ in random_steps(rules, seed, hands=1, start=BEHIND):
        seat = random.choice(SEATS)
        others = [other for other in SEATS if other is not seat]
        pool = [card for other in others for card in state.hands[other]]
        random.shuffle(pool)
        hands = {other: tuple(pool.pop() for _ in state.hands[other]) for other in others}
        assert view_for(replace(state, hands={**state.hands, **hands}), seat) == view_for(state, seat)


@examples(15)
@given(mixes(), seeds)
def test_the_engine_accepts_just_the_bids_and_cards_that_it_lists(rules, seed):
    for _, state, _ in random_steps(rules, seed, hands=1, start=BEHIND):
        turn = state.turn or SEATS[0]
        listed = [PlaceBid(turn, bid) for bid in state.legal_bids()]
        listed += [PlayCard(turn, card) for card in state.legal_cards()]
        for seat in (turn, turn.left):
            for action in [*(PlaceBid(seat, bid) for bid in ALL_BIDS), *(PlayCard(seat, c) for c in rules.cards)]:
                try:
                    apply(state, action)
                except IllegalAction:
                    assert action not in listed
                else:
                    assert action in listed


@examples(40)
@given(mixes(), seeds)
def test_a_changed_deal_or_salt_fails_verification(rules, seed):
    random, record = Random(seed), random_record(seed, rules, hands=1, actions=1)
    (hand,) = record.hands
    hands = {seat: list(cards) for seat, cards in hand.deal.hands.items()}
    (one, other), i, j = random.sample(SEATS, 2), random.randrange(13), random.randrange(13)
    hands[one][i], hands[other][j] = hands[other][j], hands[one][i]
    assert replay(record).fingerprint == hand.fingerprint
    for change in ({"hands": hands}, {"salt": hand.deal.salt + "0"}, {"salt": None}):
        forged = replace(record, hands=(replace(hand, deal=replace(hand.deal, **change)),))
        with pytest.raises(InvalidRecord, match="do not match the fingerprint"):
            replay(load_record(dump_record(forged)))
