from xml.etree import ElementTree

import numpy as np
import pytest
import soundfile
from fontTools.ttLib import TTFont
from PIL import Image

from game.client.platform.audio import Effect
from game.text.expressions import REACTIONS
from game.wire.people import PEOPLE
from tools.assets import web
from tools.assets.raster import ROOT


@pytest.mark.parametrize(("name", "texture"), [("cards", "cards"), ("cards-four", "cards_four")])
def test_every_card_on_the_page_is_the_games_own(name, texture):
    exported, wanted = Image.open(web.FOLDER / f"{name}.webp"), web.card_sheet(texture)
    difference = np.abs(np.asarray(exported.reduce(4), int) - np.asarray(wanted.reduce(4), int))
    assert difference.reshape(web.ROWS, 98, web.COLUMNS, 70, 3).mean(axis=(1, 3, 4)).max() < 4


def test_the_page_has_every_icon_portrait_and_sound():
    assert (web.FOLDER / "icons.svg").read_text(encoding="utf-8") == web.icon_sprite()
    assert not ElementTree.fromstring(web.icon_sprite()).findall(".//*[@class]")
    with Image.open(web.FOLDER / "portraits.webp") as sheet:
        assert sheet.width * sheet.height == len(PEOPLE) * 192**2
    with Image.open(web.FOLDER / "expressions.webp") as sheet:
        assert sheet.size == (len(REACTIONS) * 160, len(PEOPLE) * 160)
    for name in (*Effect, "music"):
        seconds = soundfile.info(ROOT / f"sounds/{name}.ogg").duration
        assert soundfile.info(web.FOLDER / f"sounds/{name}.mp3").duration == pytest.approx(seconds, abs=0.06)


def test_the_cut_down_fonts_have_the_games_signs_and_not_the_reserved_name():
    fonts = [TTFont(path) for path in web.FOLDER.glob("fonts/*.woff2")]
    assert len(fonts) == 4
    for font in fonts:
        assert set(map(ord, "−–’“”·±×…éñ")) <= set(font.getBestCmap())
        assert font["name"].getBestFamilyName().startswith("Spades")
        font.close()
