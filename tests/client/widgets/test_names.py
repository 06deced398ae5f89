"""Whatever a name holds is drawn as harmless text."""

import pytest

from game.client.table.mode import Mode
from game.client.widgets import system_fonts
from game.client.widgets.canvas import Canvas
from game.client.widgets.direction import left_to_right
from game.client.widgets.glyphs import GlyphSheet
from game.client.widgets.palette import Face
from game.engine import BLIND_NIL, PlaceBid, Rules, Seat
from tests.client.test_every_screen import faults
from tools.gallery.scenes.online import play_until, take_seat
from tools.harness.friends import Friend, shared_server

NO_FONT_HAS = "\U000e0fff"


def ink(letter, face=Face.SEMIBOLD):
    sheet = GlyphSheet()
    sheet.letter(letter, face, 20)
    return sheet.texture.get_ram_image().get_data()


def test_a_letter_that_no_font_has_leaves_a_mark():
    assert sum(ink(NO_FONT_HAS)) > sum(ink(" ")) + 255 * 20


@pytest.mark.parametrize("face", Face)
def test_letters_that_our_faces_lack_come_from_the_systems_fonts(face):
    if not system_fonts.system_glyph("ש"):
        pytest.skip("needs a system font with Hebrew, such as DejaVu Sans")
    assert len({ink(letter, face) for letter in ("ש", "ר", "Ж", " ", NO_FONT_HAS)}) == 5


def test_markup_and_control_characters_take_room_like_any_other_text():
    canvas = Canvas(GlyphSheet(), 1)
    for name in ("\x01red\x01Ann\x02", "<b>{0}%s\n"):
        assert canvas.text(name, 0, 0) > canvas.measure("redAnn")
    assert all(label.text.isprintable() for label in canvas.labels)


@pytest.mark.parametrize("name", ["W" * 40, "美" * 40, "﷽" * 40, "e" + "\u0301" * 39 + "x" * 40])
def test_a_long_name_is_cut_to_its_room(name):
    assert Canvas(GlyphSheet(), 1).text(name, 0, 0, fit=80) <= 80


def test_a_name_written_from_the_right_is_drawn_from_the_right():
    assert left_to_right("שרה לוי bid 4") == "יול הרש bid 4"


def test_the_longest_name_leaves_every_panel_its_words(fingers):
    rig = fingers(speed="instant")
    with Friend(shared_server(), "W" * 40).host(Rules(blind_nil_behind=0)) as partner:
        partner.choose = lambda view, usual=partner.choose: (
            PlaceBid(Seat.NORTH, BLIND_NIL) if view.blind_nil_eligible and view.seat is Seat.NORTH else usual(view)
        )
        take_seat(rig, shared_server(), partner)
        partner.add_bots(Seat.EAST, Seat.WEST)
        for mode in (Mode.BLIND_CHOICE, Mode.PASSING, Mode.SCORE_SHEET):
            play_until(rig, [partner], lambda mode=mode: rig.session.mode == mode)
            rig.settle()
            assert any("WWW…" in words for words in rig.words)
            assert list(faults(rig)) == []
