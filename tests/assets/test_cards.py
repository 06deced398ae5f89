from itertools import combinations

import gltf
import numpy as np
import pytest
from panda3d.core import GeomVertexReader, NodePath
from PIL import Image, ImageColor, ImageDraw

from tools.assets.cards import ROOT, faces
from tools.assets.cards.atlas import render
from tools.assets.glb import Mesh, write_glb
from tools.assets.texture_file import read_texture

PAPER = ImageColor.getrgb(faces.PAPER)
CELLS = [(column, row) for row in range(5) for column in range(13 if row < 4 else 7)]


@pytest.fixture(scope="module", params=["cards", "cards_four"])
def atlas(request):
    return read_texture(request.param)


def face_box(column, row):
    left, top = 315 * column + 17, 409 * row + 8
    return left, top, left + 280, top + 392


def inked(image):
    return np.asarray(image.convert("L")) < 140


def count_blots(image):
    marks = Image.fromarray(inked(image).astype(np.uint8)).copy()
    count = 0
    while (left := np.argwhere(np.asarray(marks))).size:
        ImageDraw.floodfill(marks, tuple(left[0][::-1].tolist()), 0)
        count += 1
    return count


@pytest.fixture(scope="module")
def card():
    """The committed model's columns and triangles, as Panda3D loads them."""
    model = NodePath(gltf.load_model(str(ROOT / "models/card.glb")))
    node = model.find("**/+GeomNode")
    assert node.get_net_transform().get_mat().is_identity()
    geom = node.node().get_geom(0)
    data = geom.get_vertex_data()
    columns = {}
    for column in data.get_format().get_columns():
        reader = GeomVertexReader(data, column.get_name())
        columns[column.get_name().get_top().get_name()] = np.array(
            [tuple(reader.get_data3()) for _ in range(data.get_num_rows())]
        )
    return columns | {"triangles": np.array(geom.get_primitive(0).get_vertex_list()).reshape(-1, 3)}


def test_the_card_is_a_small_slab_lying_flat_on_the_origin(card):
    assert len(card["vertex"]) < 70
    assert card["vertex"].max(axis=0) == pytest.approx([0.5, 0.7, 0.004])
    assert card["vertex"].min(axis=0) == pytest.approx([-0.5, -0.7, -0.004])


@pytest.mark.parametrize("side", [1, -1])
def test_each_side_shows_its_whole_picture_upright_and_unmirrored(card, side):
    on_side = card["normal"][:, 2] * side > 0.99
    x, y, z = card["vertex"][on_side].T
    assert z == pytest.approx([0.004 * side] * 16)
    assert card["texcoord"][on_side, :2] == pytest.approx(np.c_[0.5 + side * x, 0.5 + y / 1.4], abs=1e-6)


def test_every_triangle_faces_outward_with_its_normals(card):
    a, b, c = card["vertex"][card["triangles"].T]
    facing = np.cross(b - a, c - a)
    assert ((facing * a).sum(axis=1) > 0).all()
    assert ((facing * card["normal"][card["triangles"].T]).sum(axis=2) > 0).all()


@pytest.mark.parametrize(("uvs", "indices"), [([(0, 0)] * 2, [0, 1, 2]), ([(0, 0)] * 3, [0, 1, 3])])
def test_a_malformed_mesh_is_refused_by_name(tmp_path, uvs, indices):
    with pytest.raises(ValueError, match="mesh torn"):
        write_glb(tmp_path / "torn.glb", [Mesh("torn", np.eye(3), np.eye(3), uvs, indices)])


def test_an_atlas_is_a_small_opaque_sheet(atlas):
    assert (atlas.size, atlas.mode) == ((4096, 2048), "RGB")
    assert max(file.stat().st_size for file in ROOT.glob("textures/cards*")) < 2_500_000


def test_only_paper_lies_near_a_cards_edge_so_that_mipmaps_do_not_bleed(atlas):
    sheet = np.array(atlas)
    for cell in CELLS:
        left, top, right, bottom = face_box(*cell)
        sheet[top + 6 : bottom - 6, left + 6 : right - 6] = PAPER
    assert (sheet == PAPER).all()


def test_a_number_card_has_as_many_separate_pips_as_its_rank(atlas):
    for row in range(4):
        panels = [atlas.crop(face_box(column, row)).crop((76, 40, 204, 352)).reduce(2) for column in range(9)]
        assert [count_blots(panel) for panel in panels] == list(range(2, 11))


def test_nothing_touches_the_suit_of_an_index_at_either_end(atlas):
    for row in range(4):
        for turn in (0, 180):
            suits = [atlas.crop(face_box(column, row)).rotate(turn).crop((10, 92, 66, 144)) for column in range(13)]
            pixels = np.array(suits, dtype=int)
            assert np.abs(pixels - pixels[0]).max() < 24


def test_every_card_differs_in_the_strip_that_a_closed_fan_shows_on_the_smallest_screen(atlas):
    strips = {
        cell: inked(atlas.crop(face_box(*cell)).resize((88, 123), Image.Resampling.BOX).crop((0, 0, 44, 75)))
        for cell in CELLS[:-3]
    }
    for one, other in combinations(strips, 2):
        assert (strips[one] != strips[other]).sum() > 40, (one, other)


def test_the_four_colour_deck_has_green_clubs_and_blue_diamonds():
    with read_texture("cards_four") as sheet:
        spade, heart, club, diamond = (sheet.crop(face_box(0, row)).getpixel((38, 112)) for row in range(4))
    assert max(spade) < 40
    assert [np.argmax(ink) for ink in (heart, club, diamond)] == [0, 1, 2]


def test_the_committed_atlas_is_what_the_sources_draw():
    deck = faces.deck(faces.TWO_COLOURS)
    with read_texture("cards") as sheet:
        for column, row in [(11, 0), (8, 1), (12, 2), (0, 4), (4, 4), (6, 4)]:
            drawn = np.asarray(render(deck[row][column]), dtype=int)
            assert np.abs(drawn - np.asarray(sheet.crop(face_box(column, row)))).mean() < 0.5
