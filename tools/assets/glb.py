"""Write meshes as binary glTF.

Meshes are given as Panda3D will report them once loaded: Z up, and texture coordinates counted from the bottom left.
"""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

_COMPONENT_TYPES = {"<u2": 5123, "<u4": 5125, "<f4": 5126}
_VERTEX_BUFFER, _INDEX_BUFFER = 34962, 34963


@dataclass(frozen=True)
class Mesh:
    """One named node: a row per vertex, colours as RGB or RGBA from 0 to 1, and anticlockwise triangles."""

    name: str
    positions: ArrayLike
    normals: ArrayLike
    uvs: ArrayLike
    indices: ArrayLike
    colours: ArrayLike | None = None


class _Buffer:
    """A glTF file's binary data, with the views and accessors that describe it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[dict[str, int]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(self, rows: NDArray[Any], target: int) -> int:
        """Store an array and return its accessor's number."""
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": rows.nbytes, "target": target})
        self.data += rows.tobytes() + bytes(-rows.nbytes % 4)
        width = rows.shape[1]
        self.accessors.append(
            {
                "bufferView": len(self.views) - 1,
                "componentType": _COMPONENT_TYPES[rows.dtype.str],
                "count": len(rows),
                "type": "SCALAR" if width == 1 else f"VEC{width}",
                "min": rows.min(axis=0).tolist(),
                "max": rows.max(axis=0).tolist(),
            }
        )
        return len(self.accessors) - 1


def _y_up(vectors: ArrayLike) -> NDArray[Any]:
    x, y, z = np.asarray(vectors).T
    return np.column_stack([x, z, -y])


def _primitive(mesh: Mesh, buffer: _Buffer) -> dict[str, Any]:
    columns = {
        "POSITION": _y_up(mesh.positions),
        "NORMAL": _y_up(mesh.normals),
        "TEXCOORD_0": np.asarray(mesh.uvs) * np.array([1, -1]) + np.array([0, 1]),
    }
    if mesh.colours is not None:
        columns["COLOR_0"] = np.asarray(mesh.colours)
    count = len(columns["POSITION"])
    # Nothing reads tangents, but panda3d-gltf works out any that are missing, in Python, at every start.
    columns["TANGENT"] = np.tile([1, 0, 0, 1], (count, 1))
    indices = np.asarray(mesh.indices).reshape(-1, 1)
    if any(len(rows) != count for rows in columns.values()):
        raise ValueError(f"mesh {mesh.name}: every attribute needs {count} rows, one for each position")
    if len(indices) % 3 or indices.min() < 0 or indices.max() >= count:
        raise ValueError(f"mesh {mesh.name}: the indices are not triangles of its {count} vertices")
    return {
        "attributes": {name: buffer.add(rows.astype("<f4"), _VERTEX_BUFFER) for name, rows in columns.items()},
        "indices": buffer.add(indices.astype("<u2" if count < 0xFFFF else "<u4"), _INDEX_BUFFER),
    }


def write_glb(path: Path, meshes: Sequence[Mesh]) -> None:
    """Write one scene, with a node for each mesh and no materials."""
    buffer = _Buffer()
    described = [{"name": mesh.name, "primitives": [_primitive(mesh, buffer)]} for mesh in meshes]
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(meshes)))}],
        "nodes": [{"name": mesh.name, "mesh": number} for number, mesh in enumerate(meshes)],
        "meshes": described,
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = (
        struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
