import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import (
    NAMED_GAMES,
    PRESETS,
    SEATS,
    CallBlind,
    Concede,
    Event,
    PassCards,
    Phase,
    PlaceBid,
    PlayCard,
    Reveal,
    Rules,
    Seat,
    SpadesError,
    Start,
    Team,
    apply,
    filter_events,
    new_game,
    shuffle,
    view_for,
)
from game.wire.actions import action_from_json, action_to_json
from game.wire.errors import WireError
from game.wire.events import event_from_json, event_to_json
from game.wire.views import view_from_json, view_to_json

GAMES = PRESETS | NAMED_GAMES | {"blind 7": Rules(blind_bid=7)}
BOT_FIELDS = (
    *("seat", "rules", "phase", "handNumber", "dealerSeat", "scores", "bags", "bids", "blindNilEligible", "myHand"),
    *("tricksWon", "completedTricks", "currentTrick", "spadesbroken", "validCards", "blindNilExchange"),
    *("sets", "looked", "blindCall", "canCallBlind"),
)


def sent(value):
    return json.loads(json.dumps(value))


def choose(state, random):
    seat = state.turn
    if state.phase is Phase.DEALING:
        return shuffle(state.rules, random) if state.hand_number < 2 else Concede(Seat.EAST)
    if state.phase is Phase.BIDDING:
        if state.can_call_blind(seat) and state.rules.nil_points is None:
            return CallBlind(seat)
        if seat in state.face_down and state.hand_number == 2:
            return Reveal(seat)
        return PlaceBid(seat, state.legal_bids()[-1] if seat in state.face_down else random.choice(state.legal_bids()))
    if state.phase is Phase.EXCHANGE:
        return PassCards(seat, tuple(random.sample(state.hands[seat], 2)))
    return PlayCard(seat, random.choice(state.legal_cards()))


def steps(rules):
    """Two hands, the first with blind nils where the rules have them, and then a concession."""
    random = Random(1)
    state = new_game(rules.with_options({"target": 5000, "lose_at": None}), Start({Team.NS: 0, Team.EW: 900}))
    while state.phase is not Phase.GAME_OVER:
        action = choose(state, random)
        state, events = apply(state, action)
        yield action, state, events


@pytest.mark.parametrize("name", GAMES)
def test_every_view_event_and_action_survives_the_wire(name):
    for action, state, events in steps(GAMES[name]):
        if hasattr(action, "seat"):
            assert action_from_json(action.seat, sent(action_to_json(action))) == action
        for seat in (*SEATS, None):
            view = view_for(state, seat)
            assert view_from_json(sent(view_to_json(view))) == view
            for event in filter_events(state.rules, events, seat):
                assert event_from_json(sent(event_to_json(event))) == event


def test_the_games_above_reach_every_type_of_event():
    games = (GAMES[name] for name in ("online", "Cookout", "blind 7"))
    assert {type(event) for rules in games for _, _, events in steps(rules) for event in events} == set(Event.__args__)


@pytest.mark.parametrize("name", ["online", "partnership", "Whiz", "Joker-Joker-Deuce-Deuce", "Solo", "Cookout"])
def test_the_bot_protocols_fields_in_any_order_give_the_same_choices(name):
    for _, state, _ in steps(GAMES[name]):
        if state.turn:
            view = view_for(state, state.turn)
            line = {key: value for key, value in sent(view_to_json(view)).items() if key in BOT_FIELDS}
            line.get("myHand", []).reverse()
            read = view_from_json(line)
            for part in ("turn", "hand", "legal_bids", "legal_cards", "bids_placed", "exchange"):
                assert getattr(read, part) == getattr(view, part)


@pytest.mark.parametrize(
    "body",
    [
        *({"bid": bid} for bid in (True, 3.5, 3.0, "3", -1, 14, None, [3])),
        *({"card": card} for card in (None, "AS", {"suit": "spades"}, {"suit": "hearts", "rank": "BIG"})),
        *({"cards": cards} for cards in (None, [None, None], "cards")),
        {"reveal": False},
        [],
    ],
)
def test_a_malformed_action_is_refused(body):
    with pytest.raises(WireError):
        action_from_json(Seat.NORTH, body)


VIEWS = [
    sent(view_to_json(view_for(state, state.turn)))
    for name in ("classic", "Solo", "Cookout")
    for _, state, _ in steps(GAMES[name])
]
JUNK = st.sampled_from([None, True, -1, 10**40, 2.5, "", "north", [], [None], {}, {"suit": [], "rank": {}}])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(VIEWS), st.integers().map(Random), JUNK)
def test_a_damaged_view_is_refused_in_words_or_read_as_one_that_can_be_written(view, random, junk):
    holder = damaged = sent(view)
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or random.random() < 0.3:
            break
        holder = holder[key]
    holder[key] = junk
    try:
        read = view_from_json(damaged)
    except SpadesError as error:
        assert str(error)
    else:
        assert view_from_json(sent(view_to_json(read))).hand == read.hand
