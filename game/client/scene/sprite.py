"""One of the 52 cards on the table: an empty node that intervals move, and how it is to be drawn."""

from __future__ import annotations

from direct.interval.FunctionInterval import Wait
from direct.interval.LerpInterval import LerpPosInterval, LerpPosQuatScaleInterval
from direct.interval.MetaInterval import MetaInterval
from panda3d.core import CollisionBox, CollisionNode, LPoint3f, LVector3f, NodePath

from game.client.layout.table import CARD_ASPECT
from game.client.scene.camera import Pose, turn
from game.client.widgets.intervals import in_turn, together
from game.engine import Card

# A motion begins a frame in, so that the frame which answers a touch already shows it.
_HEAD_START = 1 / 60
_SLAM_FROM = LVector3f(0, -2.2, 4.6)


class Sprite:
    """One card on the 3D table: its pose, its motion, and the face that it shows."""

    def __init__(self, root: NodePath, changed: set[Sprite]) -> None:
        # The carrier takes the rise and fall of a throw, or a shake, while the handle goes straight.
        self._carrier = root.attach_new_node("carrier")
        self.handle = self._carrier.attach_new_node("card")
        self.collider = CollisionNode("card")
        self.collider.add_solid(CollisionBox(LPoint3f(0, 0, 0), 0.5, CARD_ASPECT / 2, 0.004))
        self.handle.attach_new_node(self.collider)
        self._changed = changed
        self._motion: MetaInterval | None = None
        self.goal: Pose | None = None
        self.card: Card | None = None  # None while the player may not know it
        self.cell: int | None = None
        self.order = 0.0  # higher is drawn later
        self.visible = self.dimmed = self.highlighted = self.in_trick = self.is_book = self.flying = False

    def dress(self, *, dimmed: bool = False, highlighted: bool = False) -> None:
        if (dimmed, highlighted) != (self.dimmed, self.highlighted):
            self.dimmed, self.highlighted = dimmed, highlighted
            self.mark_changed()

    def mark_changed(self) -> None:
        """Have the card drawn afresh."""
        self._changed.add(self)

    @property
    def moving(self) -> bool:
        return self._motion is not None and bool(self._motion.is_playing())

    @property
    def casts_shadow(self) -> bool:
        return self.in_trick or self.is_book or self.flying

    def move(self, pose: Pose, seconds: float, *, arc: float = 0.0) -> None:
        """Ease to a pose from wherever the card is now. With an `arc` it flies, that many units high."""
        if pose == self.goal and (seconds or not self.moving):
            return
        self._halt()
        self.goal, self.flying = pose, arc > 0 and seconds > 0
        if not seconds:
            self.handle.set_pos_quat_scale(pose.pos, pose.quat, LVector3f(pose.scale))
            return
        glide = LerpPosQuatScaleInterval(self.handle, seconds, pose.pos, pose.quat, pose.scale, blendType="easeOut")
        self._motion = together(glide)
        if arc:
            rise = LerpPosInterval(self._carrier, seconds * 0.4, LPoint3f(0, 0, arc), blendType="easeOut")
            fall = LerpPosInterval(self._carrier, seconds * 0.6, LPoint3f(0, 0, 0), blendType="easeInOut")
            self._motion.append(in_turn(rise, fall))
        self._motion.start(min(_HEAD_START, seconds))

    def slam(self, seconds: float) -> None:
        """Lift the card high over its goal, and bring it down hard."""
        if self.goal is None or not seconds:
            return
        self._halt()
        pos, quat, scale = self.goal
        top, tipped = pos + _SLAM_FROM, quat * turn(28, (1, 0, 0))
        up = LerpPosQuatScaleInterval(self.handle, seconds * 0.72, top, tipped, scale * 1.12, blendType="easeOut")
        down = LerpPosQuatScaleInterval(self.handle, seconds * 0.28, pos, quat, scale, blendType="easeIn")
        self.flying, self._motion = True, together(in_turn(up, down))
        self._motion.start()

    def hop(self, seconds: float, height: float, delay: float = 0.0) -> None:
        """Jump on the spot."""
        if not seconds:
            return
        self.land()
        rise = LerpPosInterval(self._carrier, seconds / 2, LPoint3f(0, 0, height), blendType="easeOut")
        fall = LerpPosInterval(self._carrier, seconds / 2, LPoint3f(0, 0, 0), blendType="easeIn")
        self._motion = together(in_turn(Wait(delay), rise, fall))
        self._motion.start()
        self.mark_changed()

    def attach(self, parent: NodePath) -> None:
        """Move with another node from now on, starting from where the card is."""
        if self._carrier.get_parent() != parent:
            self._halt()
            pose = self.handle.get_transform(parent)
            self._carrier.reparent_to(parent)
            self.handle.set_transform(pose)
            self.goal = None

    def shake(self, seconds: float) -> None:
        """Shake from side to side, on the way to the same goal."""
        if self.goal is None or not seconds:
            return
        goal, self.goal = self.goal, None
        self.move(goal, seconds / 2)
        assert self._motion is not None
        swings = [LPoint3f(goal.scale * 0.08 * reach, 0, 0) for reach in (1, -1, 0.7, -0.5, 0)]
        self._motion.pause()
        self._motion.append(in_turn(*(LerpPosInterval(self._carrier, seconds / len(swings), to) for to in swings)))
        self._motion.start()

    def land(self) -> None:
        """Finish any motion at once."""
        if self._motion is not None:
            self._motion.finish()
            self.mark_changed()

    def _halt(self) -> None:
        if self._motion is not None:
            self._motion.pause()
            self._motion = None
            self.handle.set_pos(self.handle.get_pos() + self._carrier.get_pos())
            self._carrier.set_pos(0, 0, 0)
        self.mark_changed()
