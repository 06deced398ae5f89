"""How each expression moves the parts of a face. They are drawn broadly, to be read at 52 dp."""

from dataclasses import dataclass
from typing import Literal

from game.text.expressions import Expression


@dataclass(frozen=True)
class Pose:
    """One expression, as changes to a face at rest. Lengths are in the drawing's units, and upward is positive."""

    lids: float = 1  # how far the eyes are open
    laughing: bool = False  # the eyes are shut, or one is for those who wink
    droop: float = 0  # degrees by which the eyes' outer corners fall
    gaze: tuple[float, float] = (0, 0)
    inner_brow: float = 0
    outer_brow: float = 0
    cocked: float = 0  # one brow's rise above the other
    mouth: Literal["smile", "laugh", "round", "wry", "set"] = "smile"
    tilt: float = 0  # degrees, toward the side that the head already leans to
    lift: float = 0


POSES = {
    Expression.CALM: Pose(),
    Expression.DELIGHTED: Pose(laughing=True, inner_brow=3.5, outer_brow=2.5, mouth="laugh", tilt=4, lift=3),
    Expression.SURPRISED: Pose(lids=1.36, inner_brow=8, outer_brow=6, mouth="round", tilt=-3.5, lift=3),
    Expression.RUEFUL: Pose(
        lids=0.86, droop=7, gaze=(-1.6, -0.8), inner_brow=7.5, outer_brow=-3, mouth="wry", tilt=5, lift=-4
    ),
    Expression.INTENT: Pose(
        lids=0.72, gaze=(0.6, -1.2), inner_brow=-2.4, outer_brow=-1, cocked=6, mouth="set", tilt=-6, lift=-3
    ),
}
