"""What the sampled layouts must obey, and what they should believe."""

from itertools import islice
from random import Random

from hypothesis import example, given

from game.bots.card_sets import bit_of, card_codes, suit_masks, suit_of
from game.bots.expert.layouts import layouts
from game.bots.expert.packed import SEAT_NUMBERS, slot
from game.bots.expert.positions import all_plays
from game.engine import BLIND_NIL, NIL, SEATS, Phase, Rules, Seat, parse_cards, view_for
from tests.bots.positions import south_to_act
from tests.engine.games import BEHIND, examples, mixes, random_steps, seeds

HAND = "8S 4S 3S AH 10H 3H KC 7C 4C QD 8D 5D 3D"


def hands_in(view, count):
    codes = card_codes(view.rules.deck)
    for layout in islice(layouts(view, Random(1)), count):
        yield {
            seat: {
                card for card, code in codes.items() if layout[slot(SEAT_NUMBERS[seat], suit_of(code))] & bit_of(code)
            }
            for seat in SEATS
        }


def chance(view, seat, cards):
    return sum(bool(hands[seat] & set(parse_cards(cards))) for hands in hands_in(view, 400)) / 400


@examples(25)
@given(mixes(), seeds)
@example(Rules(bid_style="mirror", blind_nil_behind=0), 8108)  # the bids pull hard against a void
def test_a_layout_agrees_with_all_that_the_seat_knows(rules, seed):
    for _, state, _ in list(random_steps(rules, seed, 1, BEHIND))[seed % 3 :: 3]:
        if state.turn is None:
            continue
        view = view_for(state, state.turn)
        plays, offered = all_plays(view), view.exchange.offered if view.exchange else ()
        unplayed = set(rules.cards) - {play.card for play in plays}
        followed = [(play.seat, play.card, rules.suit(plays[n - n % 4].card)) for n, play in enumerate(plays)]
        voids = {(seat, led) for seat, card, led in followed if rules.suit(card) is not led}
        for hands in hands_in(view, 3):
            assert sorted(card for hand in hands.values() for card in hand) == sorted(unplayed)
            assert all(len(hands[seat] - set(offered)) == len(state.hands[seat]) for seat in SEATS)
            assert view.hand is None or hands[view.seat] == {*view.hand, *offered}
            assert not any((seat, rules.suit(card)) in voids for seat in SEATS for card in hands[seat])
            if state.phase is Phase.PLAYING:
                assert set(view.passed) & unplayed - set(view.hand) <= hands[view.seat.partner]


def test_a_high_bid_attracts_the_top_spades_and_a_nil_repels_them():
    view = south_to_act(HAND, "south", (2, 7, NIL, 2))
    assert chance(view, Seat.WEST, "AS") > 0.6
    assert chance(view, Seat.NORTH, "AS KS") < 0.1


def test_a_blind_bid_says_nothing_about_the_cards():
    view = south_to_act(HAND, "east", (BLIND_NIL,), scores=(150, 0))
    assert 0.23 < chance(view, Seat.EAST, "AS") < 0.43


def test_a_mirror_bid_gives_the_number_of_spades():
    view = south_to_act(HAND, "east", (5,), bid_style="mirror")
    codes = card_codes("standard")
    counts = [suit_masks(codes[card] for card in hands[Seat.EAST])[0].bit_count() for hands in hands_in(view, 200)]
    assert counts.count(5) > 190


def test_a_player_who_lets_a_trick_go_in_last_seat_is_unlikely_to_hold_its_winner():
    view = south_to_act(HAND, "south", (3, 3, 3, 3), "7C 2C 10C 3C | 2H 4H")
    assert chance(view, Seat.EAST, "JC") < 0.15


def test_what_only_an_odd_play_explains_still_gets_some_weight():
    view = south_to_act(HAND, "south", (3, 3, 3, 3), "7C 2C 10C 3C | 2H 4H")
    assert chance(view, Seat.EAST, "JC") > 0.025


def test_a_partner_on_nil_seldom_keeps_a_worse_card_than_it_passed():
    view = south_to_act(HAND, "west", (3, NIL, 3, 4), passed="9H JC", nil_pass=2)
    assert chance(view, Seat.NORTH, "KH QH JH") < 0.5 * chance(view, Seat.NORTH, "KD JD 10D")
