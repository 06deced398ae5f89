"""The committed table, portraits, icons and logo are what the game expects, and what their sources draw."""

import itertools
import subprocess
import sys

import gltf
import numpy as np
import pytest
from panda3d.core import Filename, GeomVertexReader, NodePath
from PIL import Image

from game.text.expressions import REACTIONS
from tools.assets import icons, portraits
from tools.assets.raster import ROOT, SOURCES, render
from tools.assets.table import shape, surfaces
from tools.assets.texture_file import TEXTURES, read_texture


def pixels(name):
    return np.asarray(read_texture(name)).astype(float)


def cells(name, side):
    atlas = pixels(name)
    assert atlas.shape[:2] == (1024, 1024)
    return [atlas[y : y + side, x : x + side] for y in range(0, 1024, side) for x in range(0, 1024, side)]


@pytest.fixture(scope="module")
def table():
    """Each node's vertex columns and triangles, as Panda3D loads them."""
    model = NodePath(gltf.load_model(Filename.from_os_specific(str(ROOT / "models" / "table.glb"))))
    meshes = {}
    for name in ("felt", "rail"):
        geom = model.find(f"**/{name}").find("**/+GeomNode").node().get_geom(0)
        mesh = {"triangles": np.reshape(geom.get_primitive(0).get_vertex_list(), (-1, 3))}
        for column in ("vertex", "color", "texcoord.0"):
            reader = GeomVertexReader(geom.get_vertex_data(), column)
            mesh[column] = np.array([tuple(reader.get_data3()) for _ in range(geom.get_vertex_data().get_num_rows())])
        meshes[name] = mesh
    return meshes


def test_models_textures_and_sounds_stay_under_15_mb():
    files = [path for folder in ("models", "textures", "sounds") for path in (ROOT / folder).rglob("*")]
    assert 0 < sum(path.stat().st_size for path in files if path.is_file()) < 15_000_000


def test_the_felt_is_flat_and_twenty_by_twelve(table):
    assert table["felt"]["vertex"].min(axis=0) == pytest.approx([-10, -6, 0], abs=0.01)
    assert table["felt"]["vertex"].max(axis=0) == pytest.approx([10, 6, 0], abs=0.01)


def test_the_table_has_under_5000_triangles_and_all_face_up(table):
    corners = np.concatenate([mesh["vertex"][mesh["triangles"]] for mesh in table.values()])
    assert len(corners) < 5000
    assert (np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, 2] > 0).all()


def test_the_lamp_lights_the_middle_of_the_felt(table):
    x, y, _ = np.abs(table["felt"]["vertex"]).T
    reach, green = (x / 10) ** 2.6 + (y / 6) ** 2.6, table["felt"]["color"][:, 1]
    assert green[reach < 0.01].min() > 3 * green[reach > 0.99].max()


def test_the_rail_ends_in_the_colour_of_the_room(table):
    v, texture = table["rail"]["texcoord.0"][:, 1], pixels("rail")
    row = texture[round((1 - v.max()) * len(texture))]
    on_screen = table["rail"]["color"][v == v.max(), None] * row
    assert np.abs(on_screen - np.array([0.035, 0.025, 0.02]) * 255).max() < 1


@pytest.mark.parametrize(("name", "axis"), [("felt", 0), ("felt", 1), ("rail", 1)])
def test_a_tiling_texture_has_no_seam(name, axis):
    texture = np.moveaxis(pixels(name), axis, 0)
    assert np.abs(texture[0] - texture[-1]).mean() < 1.3 * np.abs(np.diff(texture, axis=0)).mean()


def test_twelve_different_portraits_are_cut_round():
    people = cells("portraits", 256)[:12]
    radius = np.hypot(*(np.indices((256, 256)) - 127.5))
    for person in people:
        assert (person[radius < 123, 3] == 255).all()
        assert (person[radius > 125, 3] == 0).all()
        inside, outside = (person[np.abs(radius - ring) < 1, :3].mean(axis=0) for ring in (122, 126))
        assert np.abs(inside - outside).max() < 10, "the colour must run on past the edge, or mipmaps get a fringe"
    assert min(np.abs(a - b)[radius < 90, :3].mean() for a, b in itertools.combinations(people, 2)) > 20


@pytest.mark.parametrize("name", portraits.PEOPLE)
def test_each_persons_expressions_differ_in_the_face_and_not_in_the_backdrop(name):
    faces = np.split(pixels(f"expressions_{name.lower()}"), len(REACTIONS), axis=1)
    for one, other in itertools.combinations(faces, 2):
        assert np.abs(one - other)[90:180, 90:166].mean() > 8
        assert np.abs(one - other)[100:150, :12].mean() < 0.5


def test_icons_keep_to_the_middle_of_their_cells():
    atlas = cells("icons", 128)
    assert [bool(cell.any()) for cell in atlas] == [number < len(icons.drawings()) for number in range(64)]
    for cell in atlas:
        assert cell.sum() == cell[12:116, 12:116].sum()


def test_the_logo_and_its_shadow_fit_their_picture():
    alpha = pixels("title")[..., 3]
    assert alpha.shape == (384, 1024)
    assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 4


def test_the_committed_art_is_what_its_sources_draw(table):
    assert np.abs(pixels("icons") - icons.atlas()).mean() < 0.05
    assert np.abs(pixels("felt") - surfaces.felt()).mean() < 0.05
    assert np.abs(cells("portraits", 256)[portraits.PEOPLE.index("Mei")] - portraits.portrait("Mei")).mean() < 0.5
    icon = np.asarray(render((SOURCES / "icon.svg").read_text(encoding="utf-8")))
    assert np.abs(np.asarray(Image.open(TEXTURES / "icon.png"), dtype=float) - icon)[icon[..., 3] > 0].mean() < 0.5
    for mesh in (shape.felt(), shape.rail()):
        assert np.allclose(table[mesh.name]["vertex"], mesh.positions, atol=1e-4)
        assert np.allclose(table[mesh.name]["color"], mesh.colours, atol=1e-4)


def test_an_unknown_asset_name_is_refused_before_anything_is_built():
    command = [sys.executable, "-m", "tools.assets", "icons", "chairs"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (2, "")
    assert "there is no asset called 'chairs'" in run.stderr
