"""The settings. Each is saved and applied as it is changed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from game import __version__
from game.client.layout import atlas
from game.client.layout.fan import order_hand
from game.client.layout.metrics import Rect
from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.card_row import card_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import Rules, parse_cards

_TABS = {
    "cards": "Cards",
    "play": "Play",
    "table": "Table",
    "sound": "Sound",
    "speech": "Speech",
    "vision": "Vision",
    "display": "Display",
    "credits": "Credits",
}
_SAMPLE = parse_cards("AS 9S KH 4H QC 7C JD 3D")
_CREDITS = {
    f"Spades {__version__}": "The cards, portraits, table, music and effects were made for this game.",
    "Engine": "Panda3D, under the Modified BSD licence, and Python.",
    "Type": "Source Sans Pro and Source Serif Pro by Adobe, under the SIL Open Font License 1.1.",
    "Instruments": "Samples from the MuseScore General HQ SoundFont, under the MIT licence: adapted by "
    "S. Christian Collins from Fluid (R3) by Frank Wen, and its mono version by Michael Cowgill.",
}


class SettingsScreen(Screen):
    """A page of settings in tabs, each saved and applied as it is changed."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._tab = "cards"

    def draw(self, ui: Ui) -> None:
        pages = {
            "cards": self._cards,
            "play": self._play,
            "table": self._table,
            "sound": self._sound,
            "speech": self._speech,
            "vision": self._vision,
            "display": self._display,
            "credits": self._credits,
        }
        room = form.page(ui, "Settings", self.close)
        tabs = {tab: label for tab, label in _TABS.items() if not (self.ctx.window.phone and tab == "speech")}
        form.tabs(ui, room, tabs, self._tab, self._open)
        pages[self._tab](ui, room)

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _cards(self, ui: Ui, room: Rect) -> None:
        back, colours, order, side = form.rows(ui, room._replace(w=room.w * 0.57), 4)
        self._choice(ui, back, "card_back", "Card back", "The colour of the deck", {"blue": "Blue", "red": "Red"}, 220)
        self._switch(ui, colours, "four_colour", "Four-colour deck", "Each suit has a colour of its own")
        orders = {"high_first": "High to low", "low_first": "Low to high"}
        self._choice(ui, order, "sort_order", "Sort order", "Within each suit", orders, 220)
        self._choice(
            ui, side, "spades_side", "Spades", "Which end of your hand", {"left": "Left", "right": "Right"}, 220
        )
        self._preview(ui, room)

    def _preview(self, ui: Ui, room: Rect) -> None:
        well = Rect(room.x + room.w * 0.59, room.y + 6, room.w * 0.41, room.h - 6)
        settings, deck, rules = self.ctx.settings, self.ctx.stage.deck, Rules()
        ui.box(well, p.FELT, 14, to=p.FELT_DEEP)
        ui.outline(well, p.HAIRLINE, 14)
        hand = order_hand(rules, _SAMPLE, settings)
        backs, faces = Rect.around(well.cx, well.cy, well.w - 28, well.w * 0.72).rows(2, 16)
        card_row(ui, deck.faces, [deck.back] * 4, backs.inset(backs.w * 0.2, 0))
        card_row(ui, deck.faces, [atlas.cell(card, rules) for card in hand], faces)

    def _play(self, ui: Ui, room: Rect) -> None:
        speed, click, forced = form.rows(ui, room, 3)
        speeds = {"slow": "Slow", "normal": "Normal", "fast": "Fast"}
        self._choice(ui, speed, "speed", "Speed", "Tap the table to hurry any wait", speeds)
        self._switch(
            ui, click, "one_click", "Play with one tap", "A single tap or click plays a card, without raising it first"
        )
        note = "When the rules leave you no choice, the card plays itself"
        self._switch(ui, forced, "auto_play_forced", "Play forced cards for me", note)

    def _table(self, ui: Ui, room: Rect) -> None:
        company, gone, voids = form.rows(ui, room, 3)
        kinds = {"remarks": "Faces and remarks", "faces": "Faces only", "off": "Off"}
        self._choice(ui, company, "company", "Reactions", "To what all can see, never to hidden cards", kinds, 410)
        note = "How many of each suit are left to play, and which"
        self._switch(ui, gone, "show_cards_gone", "Show which cards have gone", note)
        note = "A crossed-out suit beside a player who could not follow it"
        self._switch(ui, voids, "show_voids", "Show who is out of a suit", note)

    def _sound(self, ui: Ui, room: Rect) -> None:
        music, effects, haptics = form.rows(ui, room, 3)
        for row, setting, title in ((music, "music_volume", "Music"), (effects, "effects_volume", "Effects")):
            volume = getattr(self.ctx.settings, setting)
            rect = form.labelled(ui, row, title, f"{volume:.0%}" if volume else "Off", 380)
            controls.slider(ui, rect, setting, title, volume, partial(self._change, setting))
        self._switch(ui, haptics, "haptics", "Vibration", "A light pulse of the phone or gamepad when you win a trick")

    def _speech(self, ui: Ui, room: Rect) -> None:
        when, style, rate = form.rows(ui, room, 3)
        whens = {"auto": "With a screen reader", "on": "On", "off": "Off"}
        self._choice(ui, when, "speech", "Speech", "F2 turns it on or off, and F1 lists the keys", whens, 440)
        styles = {"full": "Full", "terse": "Terse"}
        self._choice(ui, style, "speech_style", "Style", "Terse says only names, cards and numbers", styles, 440)
        rates = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "fastest": "Fastest"}
        self._choice(ui, rate, "speech_rate", "Rate", "With a screen reader, match its own rate", rates, 440)

    def _vision(self, ui: Ui, room: Rect) -> None:
        large, contrast, colours = form.rows(ui, room._replace(w=room.w * 0.57), 3)
        self._switch(ui, large, "large_type", "Larger type", "On every screen, and on the cards")
        self._switch(ui, contrast, "high_contrast", "High contrast", "White on black, and a plain dark table")
        self._switch(ui, colours, "four_colour", "Four-colour deck", "Each suit has a colour of its own")
        self._preview(ui, room)

    def _display(self, ui: Ui, room: Rect) -> None:
        quality, motion, *window = form.rows(ui, room, 2 if self.ctx.window.phone else 3)
        levels = {"auto": "Automatic", "low": "Low", "high": "High"}
        self._choice(ui, quality, "quality", "Quality", "High is sharper; low is easier on the battery", levels)
        self._switch(
            ui,
            motion,
            "reduced_motion",
            "Reduced motion",
            "The camera stays still, and cards go straight to their places",
        )
        for row in window:
            self._switch(ui, row, "full_screen", "Full screen", "The F11 key does the same")

    def _credits(self, ui: Ui, room: Rect) -> None:
        for row, (heading, words) in zip(form.rows(ui, room, 4), _CREDITS.items(), strict=True):
            ui.text(heading, row.x + 6, row.cy, 15, p.GOLD, Face.BOLD)
            ui.paragraph(words, Rect(row.x + 150, row.y, row.w - 156, row.h), 14, middle=True)

    def _choice(
        self, ui: Ui, row: Rect, setting: str, title: str, note: str, labels: Mapping[str, str], width: float = 380
    ) -> None:
        rect = form.labelled(ui, row, title, note, width)
        controls.choice(ui, rect, setting, labels, getattr(self.ctx.settings, setting), partial(self._change, setting))

    def _switch(self, ui: Ui, row: Rect, setting: str, title: str, note: str) -> None:
        controls.switch(
            ui, row, setting, title, getattr(self.ctx.settings, setting), partial(self._change, setting), note
        )

    def _change(self, setting: str, value: object) -> None:
        self.ctx.change_settings(**{setting: value})
        if setting == "effects_volume":
            self.ctx.audio.play(Effect.SNAP)
        elif setting == "haptics":
            self.ctx.vibrate()
