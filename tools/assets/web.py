"""Export the built textures, icons, fonts and sounds for the browser page, to game/server/web/assets/."""

import shutil
from importlib.metadata import distribution
from pathlib import Path
from xml.etree import ElementTree

import font_source_sans_pro
import font_source_serif_pro
import soundfile
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from game.text.expressions import REACTIONS
from tools.assets import icons, portraits
from tools.assets.cards.atlas import face_corner
from tools.assets.raster import ROOT, SVG
from tools.assets.texture_file import TEXTURES, read_texture

FOLDER = ROOT / "game/server/web/assets"
FACE, COLUMNS, ROWS = (280, 392), 13, 5
_PORTRAIT, _EXPRESSION = 192, 160
_SANS, _SERIF = Path(font_source_sans_pro.font_directory), Path(font_source_serif_pro.font_directory)
_FONTS = {
    "sans-regular": _SANS / "SourceSansPro-Regular.ttf",
    "sans-semibold": _SANS / "SourceSansPro-Semibold.ttf",
    "sans-bold": _SANS / "SourceSansPro-Bold.ttf",
    "serif-bold": _SERIF / "SourceSerifPro-Bold.ttf",
}
# Latin with its accents, and the game's signs. A name in another script is drawn in the device's own font.
_LETTERS = [*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "–—‘’“”•…−‹›")]
# The family's name, in each of the places where a font keeps it.
_NAME_IDS = (1, 3, 4, 6, 16)


def _save(image: Image.Image, name: str, quality: int) -> None:
    image.save(FOLDER / f"{name}.webp", quality=quality, method=6)


def card_sheet(texture: str) -> Image.Image:
    """An atlas without its padding, so that CSS can find a face by percentages."""
    atlas, (width, height) = read_texture(texture), FACE
    sheet = Image.new("RGB", (COLUMNS * width, ROWS * height))
    for row in range(ROWS):
        for column in range(COLUMNS):
            x, y = face_corner(column, row)
            sheet.paste(atlas.crop((x, y, x + width, y + height)), (column * width, row * height))
    return sheet


def _portraits() -> None:
    atlas, margin = read_texture("portraits"), (portraits.CELL - portraits.DIAMETER) // 2
    rows = len(portraits.PEOPLE) // portraits.COLUMNS
    sheet = Image.new("RGBA", (portraits.COLUMNS * _PORTRAIT, rows * _PORTRAIT))
    for number in range(len(portraits.PEOPLE)):
        row, column = divmod(number, portraits.COLUMNS)
        x, y = column * portraits.CELL + margin, row * portraits.CELL + margin
        disc = atlas.crop((x, y, x + portraits.DIAMETER, y + portraits.DIAMETER))
        sheet.paste(
            disc.resize((_PORTRAIT, _PORTRAIT), Image.Resampling.LANCZOS), (column * _PORTRAIT, row * _PORTRAIT)
        )
    _save(sheet, "portraits", 80)


def _expressions() -> None:
    """A row for each person and a column for each of `REACTIONS`. The page loads it late, and cuts them round."""
    side, margin = _EXPRESSION, (portraits.CELL - portraits.DIAMETER) // 2
    sheet = Image.new("RGB", (len(REACTIONS) * side, len(portraits.PEOPLE) * side))
    for row, name in enumerate(portraits.PEOPLE):
        strip = read_texture(f"expressions_{name.lower()}")
        for column in range(len(REACTIONS)):
            x = column * portraits.CELL + margin
            cell = strip.crop((x, margin, x + portraits.DIAMETER, margin + portraits.DIAMETER))
            sheet.paste(cell.resize((side, side), Image.Resampling.LANCZOS), (column * side, row * side))
    _save(sheet, "expressions", 76)


def _brand() -> None:
    _save(read_texture("title"), "logo", 80)
    icon = Image.open(TEXTURES / "icon.png").convert("RGBA")
    # iOS rounds the corners itself, and fills what is transparent with black.
    opaque = icon.convert("RGB")
    for size, source in ((48, icon), (180, opaque), (192, icon), (512, icon)):
        small = source.resize((size, size), Image.Resampling.LANCZOS)
        small.save(FOLDER / f"icon-{size}.png", optimize=True)


def icon_sprite() -> str:
    """Every icon as a group for `<use>`. Its style is in attributes, since the page's policy allows no `<style>`."""
    sprite = ElementTree.Element(f"{{{SVG}}}svg")
    line = {"stroke-width": "2.1", "stroke-linecap": "round", "stroke-linejoin": "round"}
    for drawing in icons.drawings().values():
        group = ElementTree.fromstring(drawing)
        group.attrib = {"fill": "none", "stroke": "currentColor"} | line | group.attrib
        for shape in group.iter():
            if shape.attrib.pop("class", None) == "solid":
                shape.attrib |= {"fill": "currentColor", "stroke": "none"}
        sprite.append(group)
    return ElementTree.tostring(sprite, encoding="unicode").replace('"#fff"', '"currentColor"') + "\n"


def _fonts() -> None:
    for name, path in _FONTS.items():
        font = TTFont(path, recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern", "tnum", "lnum"]))
        subsetter.populate(unicodes=_LETTERS)
        subsetter.subset(font)
        # The licence reserves the name Source for unchanged fonts.
        for record in font["name"].names:
            if record.nameID in _NAME_IDS:
                record.string = record.toUnicode().replace("Source", "Spades")
        font.flavor = "woff2"
        font.save(FOLDER / "fonts" / f"{name}.woff2")
    for kind in ("sans", "serif"):
        licence = next(file for file in distribution(f"font-source-{kind}-pro").files or () if "LICENSE" in file.name)
        (FOLDER / "fonts" / f"{kind}-licence.txt").write_text(licence.read_text(), encoding="utf-8", newline="\n")


def _sounds() -> None:
    for path in sorted((ROOT / "sounds").glob("*.ogg")):
        samples, rate = soundfile.read(path)
        target = FOLDER / "sounds" / f"{path.stem}.mp3"
        soundfile.write(target, samples, rate, compression_level=0.8, bitrate_mode="VARIABLE")


def build() -> None:
    """Write the page's assets. It reads what the other builders wrote, so it runs last."""
    shutil.rmtree(FOLDER, ignore_errors=True)
    for folder in ("fonts", "sounds"):
        (FOLDER / folder).mkdir(parents=True)
    _save(card_sheet("cards"), "cards", 60)
    _save(card_sheet("cards_four"), "cards-four", 60)
    _portraits()
    _expressions()
    _brand()
    (FOLDER / "icons.svg").write_text(icon_sprite(), encoding="utf-8", newline="\n")
    _fonts()
    _sounds()
