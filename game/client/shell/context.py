"""The context that every screen is given."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.client.layout import atlas
from game.client.layout.metrics import Metrics
from game.client.layout.table import TableLayout
from game.client.platform.audio import Audio
from game.client.platform.game_window import GameWindow
from game.client.platform.haptics import Haptics
from game.client.scene.stage import Stage
from game.client.shell.clock import Clock
from game.client.shell.frames import FrameScheduler
from game.client.shell.hooks import ScreenHooks
from game.client.shell.messages import Messages
from game.client.shell.navigator import Navigator
from game.client.shell.speech import Speech
from game.client.shell.stack import Stack
from game.profile import Profile
from game.profile.settings import Settings

if TYPE_CHECKING:
    from game.coach.review_jobs import Reviews

MUSIC_UNDER_SPEECH = 0.4


@dataclass(eq=False)
class Context:
    """Everything that a screen may use: the player's files, sound, the clock, the stage and the other screens."""

    profile: Profile
    window: GameWindow
    audio: Audio
    haptics: Haptics
    clock: Clock
    frames: FrameScheduler
    stage: Stage
    stack: Stack
    messages: Messages
    speech: Speech
    navigator: Navigator = field(init=False)  # which is made from the context
    on_close: ExitStack = field(default_factory=ExitStack)  # for what outlives any one screen
    running: bool = True

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def layout(self) -> TableLayout:
        return self.stage.layout

    @property
    def metrics(self) -> Metrics:
        return self.stage.layout.metrics

    @cached_property
    def reviews(self) -> Reviews:
        """The player's reviews, loaded when first needed."""
        from game.coach.review_jobs import Reviews

        reviews = Reviews(self.profile)
        self.on_close.callback(reviews.close)
        return reviews

    def show(self, screen: ScreenHooks) -> None:
        """Make this the only screen."""
        self.stack.clear()
        self.messages.hide()
        self.stack.push(screen)

    def change_settings(self, **values: Any) -> None:
        """Save settings, and apply them at once."""
        if values.get("full_screen"):
            self.save_window_size()
        self.profile.change(**values)
        if "speed" in values:
            self.clock.speed = None
        if "speech" in values:
            self.speech.forced = False
            self.speech.try_again()
        self.apply_settings()
        for screen in self.stack.screens:
            screen.settings_changed()
        self.stack.refresh()

    def apply_settings(self) -> None:
        settings = self.settings
        self.speech.follow_settings()
        self.audio.set_volumes(
            settings.music_volume * (MUSIC_UNDER_SPEECH if self.speech.on else 1), settings.effects_volume
        )
        self.stage.deck.dress(settings.card_back, atlas.texture_name(settings))
        self.stage.set_high_contrast(settings.high_contrast)
        self.window.large_type = settings.large_type
        automatic = not self.window.renderer.software
        self.stage.set_quality(high=automatic if settings.quality == "auto" else settings.quality == "high")
        self.window.set_full_screen(settings.full_screen, settings.window_size)

    def save_window_size(self) -> None:
        if self.window.on_screen and not self.settings.full_screen:
            self.profile.change(window_size=self.window.logical_size)

    def vibrate(self) -> None:
        """Give a light pulse, unless the player has turned haptics off."""
        if self.settings.haptics:
            self.haptics.pulse()

    def quit(self) -> None:
        self.running = False
