"""The room: the camera, the lit table, and what stands on it."""

from __future__ import annotations

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AntialiasAttrib, ColorAttrib, RenderState, SamplerState, TextureStage

from game.client.layout.table import Side, TableLayout
from game.client.platform import assets
from game.client.platform.window import Renderer
from game.client.scene.avatars import Avatars
from game.client.scene.backdrop import Backdrop
from game.client.scene.books import Books
from game.client.scene.camera import Camera
from game.client.scene.deck import Deck
from game.client.scene.effects import Effects
from game.client.scene.models import load_model
from game.client.scene.piles import Piles
from game.client.scene.room import Room
from game.client.scene.shots import Shot, Shots
from game.client.widgets.glyphs import GlyphSheet

_PLAIN_FELT = (0.015, 0.06, 0.04, 1)
ROOM = (0.035, 0.025, 0.02, 1)
_FELT_HALF_WIDTH, _FELT_HALF_DEPTH = 10.0, 6.0


class Stage:
    """The 3D scene: the camera, the table, the cards in their piles, and the faces."""

    def __init__(self, base: ShowBase, renderer: Renderer, layout: TableLayout) -> None:
        self.glyphs = GlyphSheet()
        base.set_background_color(*ROOM)
        self.camera = Camera(base.camLens)
        self._eye = base.camera
        self.shots = Shots(self.camera, self._camera_moved)
        self.root = base.render.attach_new_node("stage")
        self._table = load_model("table")
        self._table.reparent_to(self.root)
        # Everything in the room is painted back to front, which spares a software renderer the depth buffer.
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        base.win.set_clear_depth_active(False)
        base.win.set_clear_stencil_active(False)
        for region in base.win.get_display_regions():
            region.set_clear_depth_active(False)
        for order, name in enumerate(("felt", "rail")):
            part = self._table.find(f"**/{name}")
            part.set_bin("background", order)
            # The lamp is baked into the vertex colours, so the table needs no light and no shader.
            part.set_attrib(ColorAttrib.make_vertex())
            stage = TextureStage(name)
            stage.set_texcoord_name("0")
            part.set_texture(stage, assets.texture(name))
        self._cloth = self._table.attach_new_node("cloth")  # whose state overrides the felt's own
        self._table.find("**/felt").wrt_reparent_to(self._cloth)
        self.high_contrast = False
        self.backdrop = Backdrop(base, self._table) if renderer.software and renderer.instancing else None
        self.deck = Deck(self.root, renderer)
        self._room = Room(self.root, self._table, (_FELT_HALF_WIDTH, _FELT_HALF_DEPTH))
        self._company = self.root.attach_new_node("company")
        self.avatars = Avatars(self._company, self.camera, self.glyphs)
        self.effects = Effects(self.root, self.camera, self.glyphs)
        self.piles = Piles(self.deck, self.camera, Books(self.root, self.camera, self.glyphs), layout)
        self.fit(layout)

    @property
    def layout(self) -> TableLayout:
        return self.piles.layout

    def clear(self) -> None:
        """Take every card and face off the table, and put the camera back at the seat."""
        self.effects.land()
        self.piles.clear()
        self.avatars.show({})
        self.shots.go(Shot.SEAT, 0)

    def land(self) -> None:
        """Finish every motion at once."""
        self.effects.land()
        self.shots.land()
        self.deck.land()

    def set_quality(self, *, high: bool) -> None:
        """A software renderer is bound by fill, and each extra sample of a texture costs it dearly."""
        self.root.set_antialias(AntialiasAttrib.M_multisample if high else AntialiasAttrib.M_none)
        for texture in (assets.texture("felt"), assets.texture("rail"), assets.texture("portraits"), self.deck.faces):
            texture.set_anisotropic_degree(8 if high else 1)
            texture.set_minfilter(
                SamplerState.FT_linear_mipmap_linear if high else SamplerState.FT_linear_mipmap_nearest
            )
        # The nap is noise, which looks the same unfiltered, and it covers most of the screen.
        felt = assets.texture("felt")
        felt.set_magfilter(SamplerState.FT_linear if high else SamplerState.FT_nearest)
        if not high:
            felt.set_minfilter(SamplerState.FT_nearest)
        if self.backdrop:
            self.backdrop.forget()

    def set_high_contrast(self, on: bool) -> None:
        """In high contrast the felt is one dark colour, with no nap and no lamp."""
        if on == self.high_contrast:
            return
        self.high_contrast = on
        self._cloth.set_state(RenderState.make_empty())
        if on:
            self._cloth.set_texture_off(2)
            self._cloth.set_color(_PLAIN_FELT, 2)
        if self.backdrop:
            self.backdrop.forget()

    def fit(self, layout: TableLayout) -> None:
        """Stretch the table so that the far rail passes behind the top seat, and the side rails behind the others."""
        camera, screen = self.camera, layout.metrics.screen
        self.effects.land()
        self.effects.scale = layout.metrics.scale
        self.glyphs.clear(layout.metrics.scale)
        camera.fit(layout.metrics)
        far_y, near_y = layout.places[Side.TOP].avatar.y + layout.avatar_size * 0.12, screen.h * 1.06
        if layout.four_faces:
            near_y = layout.places[Side.BOTTOM].avatar.y - layout.avatar_size * 0.08
        far, near = (camera.at(screen.cx, y, camera.table_depth(y)).y for y in (far_y, near_y))
        half_depth = (far - near) / 2
        middle_depth = (camera.at(screen.cx, screen.cy, 0) - (0, far - half_depth, 0)).dot(-camera.forward)
        half_width = camera.units(screen.w / 2 - 14, middle_depth)
        self._table.set_pos(0, far - half_depth, 0)
        self._table.set_scale(half_width / _FELT_HALF_WIDTH, half_depth / _FELT_HALF_DEPTH, 1)
        self._room.fit()
        self.avatars.fit(layout)
        self.shots.fit(layout)
        self.piles.fit(layout)
        if self.backdrop:
            self.backdrop.forget()

    def _camera_moved(self) -> None:
        shots = self.shots
        offset = shots.offset(shots.lean, shots.wide)
        self._eye.set_transform(offset.compose(shots.seat))
        self.deck.viewer.set_transform(offset)
        for card in self.piles.own:
            card.mark_changed()
        # The faces stay by their plates while the camera leans, and at their chairs when it draws back.
        carried = offset.compose(shots.offset(0, shots.wide).get_inverse()) if shots.lean else shots.offset(0, 0)
        self._company.set_transform(carried)
        self._room.light(min(1.0, shots.wide * 2.5))
        self.avatars.sit_back(self._room.heads, shots.wide)
        if self.backdrop:
            self.backdrop.follow(seated=shots.seated)

    def close(self) -> None:
        self.land()
        if self.backdrop:
            self.backdrop.close()
        self.root.remove_node()
