from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.client.layout.fan import fan, fan_step, order_hand, point_on
from game.client.layout.metrics import TOUCH, Point, Rect, measure
from game.client.layout.position import lay_out_position, open_hand
from game.client.layout.review import lay_out_summary
from game.client.layout.table import CARD_ASPECT, Side, lay_out, side_of
from game.client.layout.title import lay_out_title
from game.engine import SEATS, Rules, parse_cards
from game.profile.settings import Settings

landscape = st.tuples(st.integers(360, 2200), st.floats(4 / 3, 21 / 9), st.booleans()).map(
    lambda s: measure(max(800, round(s[0] * s[1])), s[0], phone=s[2])
)
upright = st.builds(
    lambda width, shape: measure(width, round(width * shape)), st.integers(640, 2200), st.floats(3 / 4, 21 / 9)
)
sizes = landscape | upright | st.builds(measure, st.integers(640, 7680), st.integers(360, 2160))
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def test_a_phone_dp_fits_800_by_360():
    assert measure(2400, 1080, phone=True)[:3] == (800, 360, 3)


@seeded
@given(sizes)
def test_a_screen_is_never_under_800_by_360_dp_nor_a_dp_under_a_pixel_where_those_fit(metrics):
    assert metrics.scale >= min(1, round(metrics.width * metrics.scale) / 800)
    assert round(metrics.safe.w) >= 800
    assert round(metrics.safe.h) >= 360


@seeded
@given(sizes, st.integers(1, 13), st.data())
def test_a_widened_fan_stays_on_screen_and_under_the_finger(metrics, count, data):
    layout, touched = lay_out(metrics), data.draw(st.integers(0, count - 1))
    closed, opened = fan(layout, count), fan(layout, count, touched)
    half = layout.hand_card / 2
    assert round(fan_step(layout, count), 6) >= TOUCH
    assert opened[touched] == closed[touched]
    assert all(b.x - a.x >= fan_step(layout, count) - 1e-6 for a, b in pairwise(opened))
    assert touched == count - 1 or opened[touched + 1].x > closed[touched + 1].x + 20
    assert point_on(opened[0], -half, -half * CARD_ASPECT).x >= 0
    assert point_on(opened[-1], half, -half * CARD_ASPECT).x <= metrics.width


@pytest.mark.parametrize("bottom", SEATS)
def test_the_next_player_is_always_on_the_left(bottom):
    assert [side_of(seat, bottom) for seat in bottom.clockwise()] == [Side.BOTTOM, Side.LEFT, Side.TOP, Side.RIGHT]
    places = lay_out(measure(800, 360)).places
    assert places[Side.LEFT].avatar.x < places[Side.TOP].avatar.x < places[Side.RIGHT].avatar.x


@pytest.mark.parametrize(
    ("held", "options", "shown"),
    [
        ("2D 3C 4H 5S AS", {}, "AS 5S 4H 3C 2D"),
        ("2D 3C 5S", {}, "5S 2D 3C"),
        ("2D 3C 4H", {}, "4H 3C 2D"),
        ("2D 3C 4H 5S AS", {"sort_order": "low_first", "spades_side": "right"}, "2D 3C 4H 5S AS"),
    ],
)
def test_the_hand_alternates_colours(held, options, shown):
    assert order_hand(Rules(), parse_cards(held), Settings(**options)) == list(parse_cards(shown))


def test_a_promoted_deuce_sorts_with_the_spades():
    cards = order_hand(Rules(deck="jokers_deuces"), parse_cards("3D AS 2D LITTLE 2S"), Settings())
    assert cards == list(parse_cards("LITTLE 2D 2S AS 3D"))


@seeded
@given(sizes)
def test_a_banner_hides_no_card_of_the_trick(metrics):
    layout = lay_out(metrics)
    banner = Rect.around(*layout.clear_of_the_trick, 270, 44)
    for place in layout.places.values():
        assert not banner.overlaps(Rect.around(*place.trick, layout.trick_card, layout.trick_card * CARD_ASPECT))


def card_at(centre, width):
    return Rect.around(*centre, width, width * CARD_ASPECT)


def assert_apart_and_on_screen(rects, metrics):
    assert [pair for pair in combinations(rects, 2) if pair[0].overlaps(pair[1])] == []
    assert all(metrics.screen.contains(Point(rect.x, rect.y)) for rect in rects)
    assert all(metrics.screen.contains(Point(rect.right, rect.bottom)) for rect in rects)


@seeded
@given(upright)
def test_a_tall_table_keeps_the_seats_clear_of_the_trick_and_of_the_bid_panel(metrics):
    layout = lay_out(metrics)
    seats = [place.plate for place in layout.places.values()]
    seats += [Rect.around(*layout.places[side].avatar, *[layout.avatar_size] * 2) for side in list(Side)[1:]]
    assert_apart_and_on_screen([*seats, Rect.around(*layout.middle.centre, 490, 194)], metrics)
    for place in layout.places.values():
        assert_apart_and_on_screen([*seats, card_at(place.trick, layout.trick_card)], metrics)


@seeded
@given(sizes)
def test_a_position_shows_four_open_hands_clear_of_all_else(metrics):
    layout = lay_out_position(metrics)
    table, rects = layout.table, [layout.note, layout.score, layout.bar]
    for side, place in table.places.items():
        slots, card = open_hand(layout, side, (5, 8)), layout.own_card if side is Side.BOTTOM else table.small_card
        xs, ys = [slot.x for slot in slots], [slot.y for slot in slots]
        hand = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        rects += [place.plate, hand.inset(1 - card / 2, 2 - card * CARD_ASPECT / 2)]
    for place in table.places.values():
        assert_apart_and_on_screen([*rects, card_at(place.trick, table.trick_card)], metrics)


@seeded
@given(sizes)
def test_the_parts_of_a_reviews_summary_are_on_screen_and_clear_of_each_other(metrics):
    layout = lay_out_summary(metrics)
    assert_apart_and_on_screen([layout.header, layout.verdict, layout.graph, *layout.moments], metrics)


@seeded
@given(sizes)
def test_the_parts_of_the_title_are_on_screen_and_clear_of_each_other(metrics):
    layout = lay_out_title(metrics)
    assert_apart_and_on_screen([layout.logo, layout.play, layout.rules, *layout.buttons], metrics)
