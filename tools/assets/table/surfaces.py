"""Paint the table's two tiling textures."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]

ROOM = np.array([0.035, 0.025, 0.02])
FELT_GREY = 0.84
MARGIN_LIGHT = 0.6
# Where each strip of the rail ends, measured outwards from the felt.
GAP, INNER_BRASS, WALNUT, OUTER_BRASS, LEATHER = 0.025, 0.085, 0.585, 0.645, 1.68
RAIL_TILE = 5.6
_RAIL_SIZE = (256, 1024)
_OVERSAMPLING = 3


def smoothstep(low: float, high: float, x: Field) -> Field:
    """A smooth rise from 0 at `low` to 1 at `high`."""
    t = np.clip((x - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def bell(x: Field, centre: float, width: float) -> Field:
    """A bell curve that is 1 at `centre`."""
    return np.exp(-(((x - centre) / width) ** 2))


def _noise(seed: int, shape: tuple[int, int], across: float, along: float, turn: float = 0) -> Field:
    """Tiling noise of unit deviation, with features of about the given size in texels."""
    fy, fx = np.meshgrid(np.fft.fftfreq(shape[0]), np.fft.fftfreq(shape[1]), indexing="ij")
    fx, fy = fx * np.cos(turn) + fy * np.sin(turn), fy * np.cos(turn) - fx * np.sin(turn)
    white = np.random.default_rng(seed).standard_normal(shape)
    field: Field = np.fft.ifft2(np.fft.fft2(white) * np.exp(-8 * ((fx * along) ** 2 + (fy * across) ** 2))).real
    field -= field.mean()
    return field / float(field.std())


def _image(values: Field) -> Image.Image:
    return Image.fromarray(np.round(np.clip(values, 0, 1) * 255).astype(np.uint8)).convert("RGB")


def felt() -> Image.Image:
    """Grey nap: the green is in the vertices, which lets the same mesh carry a gold line."""
    shape = (512, 512)
    fibres = sum(np.maximum(_noise(n, shape, 0.6, 4.5, n * np.pi / 7) - 1.3, 0) for n in range(7))
    nap = 0.026 * _noise(10, shape, 0.5, 0.5) + 0.014 * _noise(11, shape, 1.5, 1.5) + 0.04 * fibres
    # Nothing coarser than a few texels, or the eye would find the repeat.
    nap += 0.006 * _noise(12, shape, 3.5, 3.5)
    return _image(FELT_GREY + nap - nap.mean())


def _tint(level: Field, *colour: float) -> Field:
    return np.stack([level * channel for channel in colour], axis=-1)


def _brass(t: Field, shape: tuple[int, int]) -> Field:
    """A half-round bead; t runs from 0 to 1 across it."""
    body = 0.3 + 0.7 * np.sin(np.pi * np.clip(t, 0, 1)) ** 0.8
    brushed = 1 + 0.04 * _noise(20, shape, 2, 150)
    return _tint(body * brushed, 0.92, 0.68, 0.27) + _tint(bell(t, 0.45, 0.2), 0.14, 0.26, 0.4)


def _walnut(t: Field, shape: tuple[int, int]) -> Field:
    rings = t * 7 + 0.55 * _noise(30, shape, 70, 520) + 0.07 * _noise(31, shape, 14, 110)
    late_wood = (rings % 1) ** 2.2 * smoothstep(1, 0.88, rings % 1)
    pores = 0.075 * _noise(32, shape, 1.6, 45) + 0.08 * _noise(33, shape, 9, 330)
    grain = 1 - 0.48 * late_wood + pores
    wood = np.clip(grain, 0.2, 2)[..., None] ** np.array([0.95, 1.15, 1.25]) * np.array([0.46, 0.26, 0.14])
    occlusion = (0.45 + 0.55 * smoothstep(0, 0.09, t)) * (1 - 0.62 * smoothstep(0.55, 1.02, t))
    lit: Field = wood * occlusion[..., None]
    return lit + _tint(bell(t, 0.27, 0.17), 0.115, 0.085, 0.055)


def _leather(t: Field, along: Field, shape: tuple[int, int]) -> Field:
    seam, edge = 0.19, 0.86
    from_join = (along - 0.5) * RAIL_TILE
    pebbles = _noise(40, shape, 3.5, 4)
    puckers = _noise(41, shape, 70, 16) * (bell(t, seam, 0.06) + bell(t, 0.02, 0.07))
    pinch = bell(from_join, 0, 0.22)
    crown = t + 0.008 * _noise(42, shape, 200, 260) - 0.02 * pinch
    body = (0.25 + 0.75 * smoothstep(-0.02, 0.24, t)) * (1 - 0.58 * smoothstep(0.42, edge, t))
    body *= 1 + 0.035 * pebbles + 0.07 * puckers
    gloss = (0.75 * bell(crown, 0.39, 0.06) + 0.45 * bell(crown, 0.41, 0.16)) * (1 + 0.13 * pebbles + 0.2 * puckers)
    gloss = gloss * (1 - 0.55 * pinch) + 0.16 * bell(t, edge - 0.04, 0.04)
    hide = _tint(body, 0.31, 0.07, 0.066) + _tint(gloss, 0.25, 0.175, 0.135)
    hide *= ((1 - 0.55 * bell(t, seam, 0.014)) * (1 - 0.75 * bell(from_join, 0, 0.016)) * (1 - 0.15 * pinch))[..., None]
    phase = along * 48 % 1
    thread = bell(t - 0.012 * (phase - 0.5), seam, 0.009) * smoothstep(0.42, 0.28, np.abs(phase - 0.5))
    hide += 0.8 * thread[..., None] * (np.array([0.76, 0.54, 0.33]) - hide)
    # The silhouette is painted, with a margin of the room beyond it, so that it is smooth without multisampling.
    hide += smoothstep(edge - 0.025, edge + 0.025, t)[..., None] * (ROOM / MARGIN_LIGHT - hide)
    return hide


def rail() -> Image.Image:
    """One cross-section, lit, from the felt's edge in the bottom row to the leather's far side in the top."""
    shape = (_RAIL_SIZE[0] * _OVERSAMPLING, _RAIL_SIZE[1] * _OVERSAMPLING)
    out, along = np.meshgrid(
        np.linspace(LEATHER, 0, shape[0]), np.linspace(0, 1, shape[1], endpoint=False), indexing="ij"
    )

    def across(start: float, end: float) -> Field:
        return (out - start) / (end - start)

    strips = {
        GAP: _tint(np.ones(shape), 0.03, 0.07, 0.04),
        INNER_BRASS: _brass(across(GAP, INNER_BRASS), shape),
        WALNUT: _walnut(across(INNER_BRASS, WALNUT), shape),
        OUTER_BRASS: _brass(across(WALNUT, OUTER_BRASS), shape),
        LEATHER: _leather(across(OUTER_BRASS, LEATHER), along, shape),
    }
    painted = np.select([out[..., None] <= end for end in strips], list(strips.values()))
    return _image(painted).reduce(_OVERSAMPLING)
