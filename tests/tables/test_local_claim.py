from contextlib import closing
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given

from game.engine import Phase, Play, PlayCard, Record, Rules, Trick, apply, parse_action, parse_cards, replay, view_for
from game.profile import Profile
from game.profile.setup import Setup
from game.tables.claim import claim_line
from game.tables.local import LocalTable
from tests.engine.games import SOUTH, bids, deal, examples, mixes, position, random_steps, seeds


def layouts(state, random):
    """Ways to share out the hidden cards that fit the suits each seat has failed to follow: all of a small ending."""
    others, suit = state.turn.clockwise()[1:], state.rules.suit
    pool = [card for seat in others for card in state.hands[seat]]
    tricks = [*(trick.plays for trick in state.tricks), state.plays]
    voids = {(p.seat, suit(plays[0].card)) for plays in tricks for p in plays if suit(p.card) != suit(plays[0].card)}
    sizes = [len(state.hands[seat]) for seat in others]
    if len(pool) <= 6:
        orders = [
            (*one, *two, *(card for card in pool if card not in one + two))
            for one in combinations(pool, sizes[0])
            for two in combinations([card for card in pool if card not in one], sizes[1])
        ]
    else:
        orders = [pool, *(random.sample(pool, len(pool)) for _ in range(12))]
    for order in map(iter, orders):
        hands = {seat: tuple(next(order) for _ in range(size)) for seat, size in zip(others, sizes, strict=True)}
        if not any((seat, suit(card)) in voids for seat in others for card in hands[seat]):
            yield replace(state, hands={**state.hands, **hands})


def always_wins(state, seat, line):
    """Whether the line takes every trick, whatever the other three play."""
    if state.turn is None:
        return True
    cards = line[:1] if state.turn is seat else state.legal_cards()
    for card in cards:
        after, _ = apply(state, PlayCard(state.turn, card))
        if not after.plays and after.tricks[-1].winner is not seat:
            return False
        if not always_wins(after, seat, line[1:] if state.turn is seat else line):
            return False
    return True


def test_no_layout_of_the_hidden_cards_defeats_a_claim():
    claims = []

    @examples(150)
    @given(mixes(), seeds)
    def check(rules, seed):
        for _, state, _ in random_steps(rules, seed, hands=1):
            if state.phase is Phase.PLAYING and len(state.tricks) in (10, 11):
                line = claim_line(view_for(state, state.turn))
                if line is not None:
                    claims.append(len(line))
                    assert all(always_wins(layout, state.turn, line) for layout in layouts(state, Random(seed)))

    check()
    assert claims.count(2) > 10
    assert claims.count(3) > 2


def ending(mine, out, *, broken=True, led="", rules=None):
    """South's view, holding `mine` with only `out` unseen. The cards gone are set down so that they show no void."""
    view = view_for(position(rules or Rules(), bids(3, 3, 3, 3)), SOUTH)
    hand, plays = parse_cards(mine), tuple(Play(SOUTH.right, card) for card in parse_cards(led))
    gone = set(view.rules.cards) - {*hand, *parse_cards(f"{out} {led}")}
    tricks = tuple(Trick(SOUTH, (Play(SOUTH, card),)) for card in gone)
    view = replace(view, hand=hand, turn=SOUTH, tricks=tricks, plays=plays, spades_broken=broken)
    return replace(view, legal_cards=tuple(card for card in hand if view.play_refusal(card) is None))


@pytest.mark.parametrize(
    ("view", "line"),
    [
        (ending("AS KS", "QS JS 2H 3H 4H 5H"), "AS KS"),
        (ending("AS 2S AH", "KS 2H 3H 4H 5H 6H 7H 8H 9H"), "AS 2S AH"),
        (ending("AH 2C", "2H 3H 4H 5H 6H 7H"), "AH 2C"),
        (ending("AS AH", "2S 3S 2H 3H 4H 5H"), None),
        (ending("AS QS", "KS 2S 2H 3H 4H 5H"), None),
        (ending("AH KH", "2S 2H 3H 4H 5H 6H"), None),
        (ending("AS AH", "2S 2H 3H 4H 5H 6H", broken=False), None),
        (ending("AS AH", "2S 2H 3H 4H 5H 6H", broken=False, rules=Rules(lead_spades="any_time")), "AS AH"),
        (ending("AS KS", "LITTLE 3H 4H 5H 6H 7H", rules=Rules(deck="jokers")), None),
        (ending("2S AC", "2H 3H 4H 2C 3C", led="AH"), "2S AC"),
        (ending("KH AC", "2H 3H 4H 2C 3C", led="AH"), None),
    ],
)
def test_a_claim_needs_every_trick_against_the_worst_layout(view, line):
    assert claim_line(view) == (line and parse_cards(line))


def test_a_claimed_hand_saves_scores_and_counts_like_any_other(tmp_path):
    rules = Rules(hand_limit=1)
    game = Record(rules).then(deal(rules, south="AS KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S"))
    with closing(Profile(tmp_path)) as profile:
        table = LocalTable(Setup(partner="standard").onto(game), on_change=profile.save_game)
        table.claim()
        assert table.record().hands == game.hands
        for action in [*bids(1, 13, 1, 0).split(",")[:4], "east play AC"]:
            game = game.then(parse_action(action))
        table = LocalTable(game, on_change=profile.save_game)
        table.claim()
    assert len(table.poll()) == 1 + 51
    assert replay(table.record()).scores == {"ns": 130, "ew": -20}
    with closing(Profile(tmp_path)) as profile:
        assert profile.load_game() is None
        assert [(game.won, game.over_bid) for game in profile.history.games()] == [(True, [0])]
