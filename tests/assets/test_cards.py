import gltf
import numpy as np
import pytest
from panda3d.core import GeomVertexReader, NodePath

from tools.assets.cards import ROOT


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
