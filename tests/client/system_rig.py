"""What the rigs share whose pointer and keys come through the system's own input queue."""

from panda3d.core import WindowProperties

from tools.harness.rig import Rig


class SystemRig(Rig):
    """A subclass moves the pointer in `_warp`, and presses or releases its button in `_button`."""

    def resize(self, width, height):
        self.base.win.request_properties(WindowProperties(size=(width, height), origin=(0, 0)))
        self.until(lambda: (self.base.win.get_x_size(), self.base.win.get_y_size()) == (width, height), 0)
        self._flush()

    def _flush(self):
        """One turn of the loop reads the events, and the next delivers them."""
        self.step(0)
        self.step()

    def _pixel(self, point):
        scale = self.ctx.metrics.scale
        return max(0, round(point.x * scale)), max(0, round(point.y * scale))

    def _set_button(self, point, down):
        self._warp(point)
        self._button(down)
        self._flush()
        self.until(lambda: bool(self.app.loop.pointer.down) is down, 0)

    def down(self, point):
        self._set_button(point, True)

    def move(self, point):
        self._warp(point)
        self._flush()

    def up(self, point):
        self._set_button(point, False)

    def close(self):
        self._button(False)
        self._flush()
        super().close()
