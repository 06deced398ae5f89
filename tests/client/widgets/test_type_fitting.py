from game.client.layout.metrics import Rect
from game.client.widgets.type_fitting import Shape, Text, fit_type

SCREEN = Rect(0, 0, 800, 360)


def text(x, y, width=100, peer=None, after=9):
    """Left-aligned, and 10 wider at each step."""
    return Text(tuple(Rect(x, y, width + 10 * step, 12) for step in range(5)), after, (peer or (x, y),))


def test_a_text_grows_until_it_meets_its_frame_a_shape_or_the_screens_edge():
    frame, icon = Shape(Rect(0, 40, 135, 30)), Shape(Rect(125, 100, 12, 12))
    assert fit_type((text(10, 10), text(10, 50), text(10, 100), text(665, 10)), (frame, icon), SCREEN) == (4, 2, 1, 3)


def test_a_text_stops_short_of_the_next():
    assert fit_type((text(10, 10), text(140, 10)), (), SCREEN) == (2, 4)


def test_a_shape_under_a_panel_is_in_no_texts_way():
    icon, panel = Shape(Rect(115, 10, 12, 12)), Shape(Rect(0, 0, 400, 200), opaque=True)
    assert fit_type((text(10, 10),), (icon, panel), SCREEN) == (4,)
    assert fit_type((text(10, 10),), (panel, icon), SCREEN) == (0,)


def test_a_column_has_one_size_but_for_a_text_with_far_less_room():
    column = tuple(text(600, 20 * n, width, "notes") for n, width in enumerate((100, 100, 100, 165, 195)))
    assert fit_type(column, (), SCREEN) == (3, 3, 3, 3, 0)
