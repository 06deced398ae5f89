"""The bare table as one picture, pixel for pixel. From the seat it never moves, so it is drawn only once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Camera, CardMaker, FrameBufferProperties, NodePath, OrthographicLens, SamplerState, Texture

_NAP_GREY = 0.84  # the mean of the felt's texture


class Backdrop:
    """Draws the bare table once into a texture, and shows that in its place on a software renderer."""

    def __init__(self, base: ShowBase, table: NodePath) -> None:
        self._base, self._table = base, table
        self._texture = Texture("backdrop")
        self._texture.set_minfilter(SamplerState.FT_nearest)
        self._texture.set_magfilter(SamplerState.FT_nearest)
        quad, lens = CardMaker("backdrop"), OrthographicLens()
        quad.set_frame_fullscreen_quad()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        self.root = NodePath("backdrop")
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.attach_new_node(quad.generate()).set_texture(self._texture)
        self._region = base.win.make_display_region()
        self._region.set_sort(-1)
        self._region.set_camera(self.root.attach_new_node(Camera("backdrop", lens)))
        self._seated, self._usable, self._felt = True, False, table.find("**/felt").get_state()
        self.forget()

    def forget(self) -> None:
        """The table has changed. It is drawn as it is until the next picture has been taken."""
        self._stale, self._usable = True, False
        self._show(False)

    def follow(self, *, seated: bool) -> None:
        """Show the cached picture while the camera is at the seat, and elsewhere the table itself, less its nap.

        Unfiltered, the nap would crawl under a moving camera, and it costs as much as the picture saves.
        """
        if seated == self._seated:
            return
        self._seated, felt = seated, self._table.find("**/felt")
        self._show(seated and self._usable)
        if seated:
            felt.set_state(self._felt)
        else:
            felt.set_texture_off(1)
            felt.set_color_scale(_NAP_GREY, _NAP_GREY, _NAP_GREY, 1)

    def _show(self, shown: bool) -> None:
        self._region.set_active(shown)
        self._base.win.set_clear_color_active(not shown)
        (self._table.hide if shown else self._table.show)()

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Around a frame: takes the picture in that frame if one is due."""
        if not (self._stale and self._seated):
            yield
            return
        win, self._stale = self._base.win, False
        colour = FrameBufferProperties()
        colour.set_rgba_bits(8, 8, 8, 0)
        size = win.get_x_size(), win.get_y_size()
        # In memory, the picture outlasts the buffer and the context.
        buffer = win.make_texture_buffer("backdrop", *size, self._texture, True, colour)
        if not buffer:
            yield
            return
        scene = NodePath("table")
        scene.set_state(self._table.get_parent().get_net_state())
        self._table.copy_to(scene)
        camera = scene.attach_new_node(Camera("table", self._base.camLens))
        camera.set_transform(self._base.cam.get_net_transform())
        buffer.set_clear_color(win.get_clear_color())
        buffer.make_display_region().set_camera(camera)
        yield
        self._base.graphicsEngine.remove_window(buffer)
        self._usable = (
            self._texture.has_ram_image() and (self._texture.get_x_size(), self._texture.get_y_size()) == size
        )
        self._show(self._usable)

    def close(self) -> None:
        self._show(False)
        self._base.win.remove_display_region(self._region)
