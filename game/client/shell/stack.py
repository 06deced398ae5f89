"""The stack of open screens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from panda3d.core import NodePath

from game.client.scene.stage import Stage
from game.client.shell.clock import Clock
from game.client.shell.hooks import ScreenHooks
from game.client.widgets.large_type import LargeTypeUi
from game.client.widgets.layer import Layer
from game.client.widgets.ui import Target, Ui

FADE_SECONDS = 0.14


@dataclass
class _Entry:
    """An open screen, with its drawing and its focus."""

    screen: ScreenHooks
    layer: Layer
    ui: Ui | None = None
    focus: str | None = None


class Stack:
    """Holds the open screens, draws those that have changed, and grants the stage to the topmost that uses it."""

    def __init__(self, overlay: NodePath, stage: Stage, clock: Clock) -> None:
        self._overlay, self._stage, self._clock = overlay, stage, clock
        self._entries: list[_Entry] = []
        self._generation = 0
        self.stage_holder: ScreenHooks | None = None
        self.before_change: Callable[[], object] | None = None  # called as a screen opens or closes
        self.pressed: str | None = None  # the top screen's target that is under a finger
        self.focus_shown = False  # only once a key has been used

    @property
    def screens(self) -> list[ScreenHooks]:
        return [entry.screen for entry in self._entries]

    @property
    def top(self) -> ScreenHooks | None:
        return self._entries[-1].screen if self._entries else None

    @property
    def ui(self) -> Ui | None:
        """The top screen as it was last drawn."""
        return self._entries[-1].ui if self._entries else None

    @property
    def targets(self) -> dict[str, Target]:
        """The top screen's targets, by id."""
        return {target.id: target for target in self.ui.targets} if self.ui else {}

    @property
    def focus(self) -> str | None:
        """The id of the target that Enter would press."""
        targets = self.targets
        if self.focus_moved:
            return self._entries[-1].focus
        return next((id for id, target in targets.items() if target.default), next(iter(targets), None))

    @property
    def focus_moved(self) -> bool:
        """Whether the focus has been put on a target, and does not just rest on the default one."""
        return bool(self._entries) and self._entries[-1].focus in self.targets

    def set_focus(self, id: str | None) -> None:
        """Move the top screen's focus; None gives it back to the default target."""
        self._entries[-1].focus = id
        self._entries[-1].screen.refresh()

    def is_hidden(self, screen: ScreenHooks) -> bool:
        """Whether a screen is closed, or lies under one that covers it."""
        screens = self.screens
        return screen not in screens or any(above.covers for above in screens[screens.index(screen) + 1 :])

    def push(self, screen: ScreenHooks) -> None:
        self._changing()
        self._entries.append(_Entry(screen, Layer(self._overlay, type(screen).__name__)))
        self._restack()

    def remove(self, screen: ScreenHooks) -> None:
        if screen in self.screens:
            self._changing()
            self._entries.pop(self.screens.index(screen)).layer.destroy()
            screen.closed()
            self._restack()

    def clear(self) -> None:
        while self.top:
            self.remove(self.top)

    def refresh(self) -> None:
        for screen in self.screens:
            screen.refresh()

    def update(self) -> None:
        for screen in self.screens:
            if self.stage_holder is None and screen is self._stage_claimant:
                self.stage_holder = screen
                screen.stage_granted()
            if screen in self.screens:
                screen.update()

    def draw(self) -> bool:
        """Draw each stale screen, and say whether there was one."""
        if self._generation != self._stage.glyphs.generation:
            self._generation = self._stage.glyphs.generation
            self.refresh()
        stale = [entry for entry in self._entries if entry.screen.stale and not entry.layer.node.is_hidden()]
        for entry in stale:
            ringed = entry is self._entries[-1] and self.focus_shown
            self._draw(entry, focus := self.focus if ringed else None)
            if ringed and focus != self.focus:
                self._draw(entry, self.focus)
        return bool(stale)

    def _draw(self, entry: _Entry, focus: str | None) -> None:
        entry.screen.stale = False
        pressed = self.pressed if entry is self._entries[-1] else None
        stage, metrics = self._stage, self._stage.layout.metrics
        if metrics.large_type:
            large = partial(LargeTypeUi, stage.glyphs, metrics, pressed, focus, high_contrast=stage.high_contrast)
            entry.ui = large()
            entry.ui.fit_to(entry.screen.draw, large())
        else:
            entry.ui = Ui(stage.glyphs, metrics, pressed, focus, high_contrast=stage.high_contrast)
        entry.screen.draw(entry.ui)
        entry.layer.show(entry.ui, self._clock.motion(FADE_SECONDS))

    @property
    def _stage_claimant(self) -> ScreenHooks | None:
        return next((screen for screen in reversed(self.screens) if screen.uses_stage), None)

    def _changing(self) -> None:
        if self.before_change:
            self.before_change()

    def _restack(self) -> None:
        for entry in self._entries:
            (entry.layer.node.hide if self.is_hidden(entry.screen) else entry.layer.node.show)()
        # The next holder is granted the stage in `update`, so that it acts before its first frame is drawn.
        if self.stage_holder and self.stage_holder is not self._stage_claimant:
            self.stage_holder = None
            self._stage.clear()
        self.refresh()
