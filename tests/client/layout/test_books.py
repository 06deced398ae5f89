from itertools import combinations

import pytest

from game.client.layout.big_screen import lay_out_big_screen
from game.client.layout.books import book_row
from game.client.layout.metrics import Rect, measure
from game.client.layout.table import CARD_ASPECT, Side, lay_out


@pytest.mark.parametrize("lay", [lay_out, lay_out_big_screen])
def test_each_row_of_books_is_clear_of_the_others_the_plates_and_the_trick_and_has_room_for_five(lay):
    for size in ((800, 360), (800, 600), (960, 1080), (1024, 768), (1280, 720), (1080, 1920), (2400, 1080)):
        layout = lay(measure(*size))
        rows, card = [book_row(layout, side) for side in Side], layout.trick_card
        places = layout.places.values()
        taken = [place.plate for place in places]
        taken += [Rect.around(*place.trick, card, card * CARD_ASPECT * 0.85) for place in places]
        for row in rows:
            assert not any(row.rect.overlaps(rect) for rect in taken), (size, row)
            assert row.rect.w > 4.4 * row.book and row.rect.bottom < layout.hand_top + 30 * layout.four_faces, (
                size,
                row,
            )
            assert all(row.rect.contains(row.place(n, 12)) for n in range(13))
        assert not any(one.rect.overlaps(other.rect) for one, other in combinations(rows, 2)), size
