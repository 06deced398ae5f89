"""The cards gone, the voids shown, and the warning that a hand can end the game."""

from dataclasses import replace

import pytest
from hypothesis import given

from game.engine import SEATS, Ending, Phase, Rules, Start, Suit, view_for
from game.text.game_point import CAN_END, ending_warning
from game.text.names import SEAT_NAMES
from game.text.tracking import cards_by_suit, cards_gone, shown_voids, void_words
from tests.engine.games import EW, NS, SOUTH, WEST, bids, examples, mixes, position, random_steps, seeds


@examples(12)
@given(mixes(), seeds)
def test_the_cards_gone_and_the_voids_are_true_and_the_same_for_a_spectator(rules, seed):
    for _, state, _ in random_steps(rules, seed, 1):
        if state.phase is Phase.PLAYING:
            view, public = view_for(state, SOUTH), view_for(state, None)
            held = {card for seat in SEATS for card in state.hands[seat]}
            assert cards_gone(view) == cards_gone(public) == set(rules.cards) - held
            assert shown_voids(view) == shown_voids(public)
            for seat, suits in shown_voids(view).items():
                assert not {rules.suit(card) for card in state.hands[seat]}.intersection(suits)


def test_a_seat_that_does_not_follow_has_shown_a_void_and_the_jokers_are_spades():
    hands = {"east": "AH KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H AC", "south": "BIG"}
    state = position(Rules(deck="jokers"), bids(3, 3, 3, 3) + "east play AH, south play BIG", **hands)
    view = view_for(state, SOUTH)
    assert {seat: suits for seat, suits in shown_voids(view).items() if suits} == {SOUTH: [Suit.HEARTS]}
    assert [str(card) for card in cards_by_suit(view)[Suit.SPADES][:3]] == ["BIG", "LITTLE", "AS"]
    assert void_words([Suit.SPADES, Suit.HEARTS, Suit.CLUBS]) == "out of spades, hearts and clubs"


@examples(25)
@given(mixes(), seeds)
def test_a_hand_that_ends_the_game_was_warned_of_from_its_first_card_to_its_last(rules, seed):
    warnings = []
    for _, state, _ in random_steps(rules.with_options({"target": min(rules.target, 120)}), seed, 3):
        if state.phase is Phase.PLAYING and not state.plays:
            warnings.append(ending_warning(view_for(state, SOUTH), SEAT_NAMES))
        elif state.phase is Phase.DEALING:
            warnings = []
    if state.winner and state.ending is not Ending.BOSTON:
        assert len(warnings) == 13 and all(warnings)
        wrong = "They can" if SOUTH in rules.seats_of(state.winner) else ("We can", "You can")
        assert not any(warning.startswith(wrong) for warning in warnings)


@pytest.mark.parametrize(
    ("ours", "theirs", "said", "warning"),
    [
        (0, 0, (), ""),
        (0, 0, (3, 3, 3, 3), ""),
        (170, 0, (), CAN_END),
        (170, 0, (3, 3, 3, 3), ""),
        (170, 0, (3, 4, 3, 4), "We can win the game this hand"),
        (170, 0, (3, "nil", 3, 3), "We can win the game this hand"),
        (0, 185, (3, 3, 3, 3), "They can win the game this hand"),
        (200, 200, (3, 3, 3, 3), CAN_END),
        (-200, -150, (3, 3, 3, 3), "They can win the game this hand"),
    ],
)
def test_the_warning_follows_the_scores_and_the_bids(ours, theirs, said, warning):
    state = position(Rules(blind_nil_behind=None), bids(*said), Start({NS: ours, EW: theirs}))
    assert ending_warning(view_for(state, SOUTH), SEAT_NAMES) == warning


def test_the_last_hand_a_last_set_and_a_solo_rival_are_warned_of():
    def warning(rules, said=(), start=None):
        return ending_warning(view_for(position(rules, bids(*said), start), SOUTH), SEAT_NAMES)

    assert warning(Rules(hand_limit=1)) == "This is the last hand"
    assert warning(Rules(sets_to_lose=2), start=replace(Start(), sets={NS: 1})) == CAN_END
    assert warning(Rules(boston_wins=True), (3, 3, 3, 3)) == ""
    assert warning(Rules(sides="solo"), (3, 3, 3, 3), Start({WEST: 230}, {})) == "West can win the game this hand"
