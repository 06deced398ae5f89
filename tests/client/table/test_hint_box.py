"""The box that holds a hint, as it is drawn in the real window."""

import pytest

from game.client.layout.books import book_row
from game.client.layout.fan import RAISE
from game.client.layout.metrics import Rect
from game.client.layout.table import CARD_ASPECT, Side
from game.client.table.mode import Mode
from game.client.widgets import palette
from game.client.widgets.canvas import Canvas
from game.engine import Phase, Seat, view_for
from game.tables.claim import claim_line
from tools.gallery.scenes.coach import ask_for_a_hint
from tools.harness.positions import fresh, my_turn, position

LONGEST = (
    "Play the queen of diamonds: Marguerite showed no hearts on the fourth trick and would trump the king, while your "
    "side still needs two more tricks to make its contract. It makes the contract in 78% of the deals tried, against "
    "61% for the seven of clubs instead."
)
ROOMY = ((1920, 1080), (1280, 720), (1024, 768))


def to_play(rig):
    rig.sit(position(lambda s: my_turn(s) and s.tricks and len(s.plays) == 3), Mode.PLAYING)


def to_claim(rig):
    rig.sit(
        position(lambda s: my_turn(s) and len(s.tricks) == 10 and claim_line(view_for(s, Seat.SOUTH))), Mode.PLAYING
    )


def to_bid(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING)), Mode.BIDDING)


def to_pass(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING), fresh(scores=(20, 180))), Mode.BLIND_CHOICE)
    rig.press("blind-nil")
    rig.press("bid-blind-nil")
    rig.reach(Mode.PASSING)


@pytest.fixture
def boxes(monkeypatch):
    """Each hint's box that is drawn, which is the table's only one in its colour."""
    drawn, box = [], Canvas.box

    def noted(canvas, rect, fill, *args, **options):
        if fill == palette.PANEL_DEEP:
            drawn.append(rect)
        box(canvas, rect, fill, *args, **options)

    monkeypatch.setattr(Canvas, "box", noted)
    return drawn


def show(rig, feature, words):
    feature.hint = feature.hint._replace(reason=feature.hint.reason._replace(text=words))
    rig.session.refresh()
    rig.step()
    assert words in " ".join(rig.words)


def covered(rig, box):
    layout, mode = rig.ctx.layout, rig.session.mode
    safe, card, raised = layout.metrics.safe, layout.trick_card, 0 if mode is Mode.BIDDING else RAISE
    assert safe.encloses(box)
    things = {
        id: target.rect for id, target in rig.ctx.stack.targets.items() if id.startswith(("bid", "pass", "claim"))
    }
    things["hand"] = safe._replace(y=layout.hand_top - raised)
    for side, place in layout.places.items():
        things[f"{side.name} plate"] = place.plate
        if mode is not Mode.BIDDING:
            things[f"{side.name} books"] = book_row(layout, side).rect
        if mode is Mode.PLAYING and side is not Side.BOTTOM:
            things[f"{side.name} card"] = Rect.around(*place.trick, card, card * CARD_ASPECT * 0.9)
    return {name for name, rect in things.items() if box.overlaps(rect)}


@pytest.mark.parametrize("sit", [to_play, to_claim, to_bid, to_pass])
def test_a_hint_of_up_to_260_letters_covers_nothing_where_there_is_room(rig, boxes, sit):
    assert len(LONGEST) == 260
    sit(rig)
    feature = ask_for_a_hint(rig)
    for size in ROOMY:
        rig.resize(*size)
        for letters in (40, 110, 200, 260):
            show(rig, feature, LONGEST[:letters].strip())
            assert covered(rig, boxes[-1]) == set(), (size, letters)


def test_on_the_smallest_screen_a_short_hint_covers_nothing_and_a_long_one_spares_the_hand_and_the_plates(rig, boxes):
    to_play(rig)
    feature = ask_for_a_hint(rig)
    show(rig, feature, LONGEST[:110])
    assert covered(rig, boxes[-1]) == set()
    show(rig, feature, LONGEST)
    assert not {name for name in covered(rig, boxes[-1]) if name == "hand" or "plate" in name}
    assert boxes[-1].y > rig.ctx.layout.centre.y + 30


def test_the_box_does_not_show_round_the_last_trick_and_comes_back_after_it(rig):
    to_play(rig)
    show(rig, ask_for_a_hint(rig), LONGEST)
    draw, tables = rig.table.draw, []
    rig.table.draw = lambda ui: (draw(ui), tables.append(" ".join(label.text for label in ui.labels)))
    rig.press("last-trick")
    rig.settle()
    assert LONGEST not in tables[-1]
    rig.press("close")
    rig.settle()
    assert LONGEST in tables[-1]
