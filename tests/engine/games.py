"""Games for tests: random legal ones, and hands set out card by card."""

from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from game.engine import (
    SEATS,
    CallBlind,
    Deal,
    InvalidRules,
    PassCards,
    Phase,
    PlaceBid,
    PlayCard,
    Record,
    Reveal,
    Rules,
    Start,
    Team,
    apply,
    new_game,
    parse_action,
    parse_cards,
    shuffle,
)
from game.engine.rules import OPTIONS

NS, EW = Team
NORTH, EAST, SOUTH, WEST = SEATS
BEHIND = Start({NS: 0, EW: 100})
_NUMBERS = {
    "target": st.integers(1, 600),
    "lose_at": st.none() | st.integers(-2000, -1),
    "hand_limit": st.none() | st.integers(1, 25),
    "nil_points": st.sampled_from([50, 100, 0, None]),
    "blind_nil_points": st.integers(0, 200),
    "blind_nil_behind": st.sampled_from([0, 100, None]),
    "blind_nil_pass": st.integers(0, 4),
    "blind_nils_per_team": st.sampled_from([2, 1]),
    "bag_limit": st.none() | st.integers(1, 12),
    "bag_penalty": st.integers(0, 100),
    "min_team_bid": st.just(0) | st.integers(0, 13),
    "nil_pass": st.just(0) | st.integers(0, 4),
    "blind_bid": st.none() | st.integers(4, 9),
    "blind_bid_behind": st.sampled_from([0, 30, 100]),
    "bag_points": st.sampled_from([1, 0, -1]),
    "sets_to_lose": st.none() | st.integers(1, 5),
}
seeds = st.integers(0, 2**32)


def examples(count):
    return settings(
        max_examples=count, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )


@st.composite
def mixes(draw):
    """Valid rules, with the options tried in a random order so that none always loses a clash."""
    rules = Rules()
    for key in draw(st.permutations(list(OPTIONS))):
        kind = OPTIONS[key]
        value = draw(_NUMBERS[key] if key in _NUMBERS else st.booleans() if kind is bool else st.sampled_from(kind))
        try:
            rules = rules.with_options({key: value})
        except InvalidRules:
            continue
    return rules


def random_action(state, random):
    if state.phase is Phase.DEALING:
        return shuffle(state.rules, random)
    if state.phase is Phase.PLAYING:
        return PlayCard(state.turn, random.choice(state.legal_cards()))
    if state.phase is Phase.EXCHANGE:
        return PassCards(state.turn, tuple(random.sample(state.hands[state.turn], state.pass_count)))
    if (callers := [seat for seat in SEATS if state.can_call_blind(seat)]) and random.random() < 0.3:
        return CallBlind(random.choice(callers))
    if state.face_down and random.random() < 0.3:
        return Reveal(random.choice(sorted(state.face_down)))
    bids = state.legal_bids()
    # Even odds would lose most games in two hands, and hardly ever reach an exchange.
    odds = [20 if bid == "blind_nil" else 10 if bid in (2, 3, 4) else 3 if bid == "nil" else 0.3 for bid in bids]
    return PlaceBid(state.turn, random.choices(bids, odds)[0])


def random_steps(rules, seed, hands=20, start=None):
    """Each action of a random legal game, with the state after it and its events."""
    random, state = Random(seed), new_game(rules, start)
    while state.phase is not Phase.GAME_OVER and len(state.history) < hands:
        action = random_action(state, random)
        state, events = apply(state, action)
        yield action, state, events


def random_record(seed, rules=None, hands=20, actions=None, start=None):
    record = Record(rules or Rules(), start or Start())
    for action, _, _ in list(random_steps(record.rules, seed, hands, start))[:actions]:
        record = record.then(action)
    return record


def deal(rules, **named):
    """These cards to these seats, and the rest of the deck in order to fill up north, east, south and west."""
    hands = {seat: list(parse_cards(named.get(seat, ""))) for seat in SEATS}
    rest = [card for card in rules.cards if not any(card in hand for hand in hands.values())]
    for hand in hands.values():
        while len(hand) < 13:
            hand.append(rest.pop(0))
    return Deal({seat: tuple(hand) for seat, hand in hands.items()})


def position(rules, actions="", start=None, **named):
    """The first hand, dealt by north, after actions set apart by commas."""
    return after(apply(new_game(rules, start), deal(rules, **named))[0], actions)


def after(state, actions):
    for line in filter(str.strip, actions.split(",")):
        state, _ = apply(state, parse_action(line))
    return state


def bids(*four):
    return ",".join(f"{seat} bid {bid}" for seat, bid in zip(EAST.clockwise(), four, strict=False)) + ","


def play_out(state):
    """Finish the hand with each seat's last legal card."""
    events = ()
    while state.phase is Phase.PLAYING:
        state, events = apply(state, PlayCard(state.turn, state.legal_cards()[-1]))
    return state, events
