"""The game in a few illustrated pages."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.client.layout import atlas
from game.client.layout.metrics import Rect
from game.client.learning.lessons import FIRST_LESSON, NIL_LESSON
from game.client.learning.tutor import start_lesson
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.card_row import card_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import Detail, Ui
from game.engine import Rules, parse_cards
from game.profile.people import own_portrait, with_chosen_people
from game.profile.setup import Setup
from game.text.names import card_name
from game.text.questions import cards_in_words, sentences

Picture = Callable[[Ui, Context, Rect], None]


class Page(NamedTuple):
    """One page of How to play: a heading, its text, and a function that draws its picture."""

    heading: str
    paragraphs: tuple[str, ...]
    picture: Picture


def _cells(cards: str) -> list[int]:
    return [atlas.cell(card, Rules()) for card in parse_cards(cards)]


def _partners(ui: Ui, ctx: Context, rect: Rect) -> None:
    size = rect.h * 0.22
    across, down = rect.w * 0.37, rect.h * 0.33
    card_row(
        ui, ctx.stage.deck.faces, _cells("AS KH QC JD"), Rect.around(rect.cx, rect.cy, rect.w * 0.42, rect.h * 0.34)
    )
    left, partner, right = Setup.of(with_chosen_people(FIRST_LESSON.record(), ctx.settings)).people
    with ui.spoken_as(""):
        for portrait, dx, dy, name in (
            (partner, 0, -1, "Partner"),
            (left, -1, 0, "Opponent"),
            (right, 1, 0, "Opponent"),
            (own_portrait(ctx.settings), 0, 1, "You"),
        ):
            x, y = rect.cx + dx * across, rect.cy + dy * down
            ui.disc(x, y, size + 5, p.GOLD if dy else p.KEY)
            ui.portrait(portrait, x, y, size)
            label = (x + size / 2 + 36, y) if dy else (x, y + size / 2 + 16)
            controls.chip(ui, *label, name, p.GOLD if dy else p.IVORY)


def _hand(cards: str, raised: tuple[int, ...], caption: str) -> Picture:
    def draw(ui: Ui, ctx: Context, rect: Rect) -> None:
        row = Rect.around(rect.cx, rect.cy - 12, rect.w - 28, rect.w * 0.31)
        card_row(ui, ctx.stage.deck.faces, _cells(cards), row, raised=raised)
        with ui.spoken_as(f"Example: {cards_in_words(Rules(), parse_cards(cards))} {caption}", detail=Detail.NEVER):
            controls.chip(ui, rect.cx, row.bottom + 26, caption, p.GOLD, size=14)

    return draw


def _trick(cards: str, winner: int, captions: tuple[str, ...]) -> Picture:
    def draw(ui: Ui, ctx: Context, rect: Rect) -> None:
        row = Rect.around(rect.cx, rect.cy - 4, rect.w - 24, (rect.w - 54) / 4 * 1.4)
        places = card_row(ui, ctx.stage.deck.faces, _cells(cards), row, raised=[winner], gap=10)
        told = (f"{card_name(card)}: {caption}" for card, caption in zip(parse_cards(cards), captions, strict=True))
        with ui.spoken_as(sentences("Example:", *told), detail=Detail.NEVER):
            for n, (card, caption) in enumerate(zip(places, captions, strict=True)):
                controls.chip(ui, card.cx, row.bottom + 20, caption, p.GOLD if n == winner else p.IVORY)
        ui.icon("crown", places[winner].cx, places[winner].y - 18, 26, p.GOLD)

    return draw


def _sums(ui: Ui, ctx: Context, rect: Rect) -> None:
    cases = ((4, "Bid 4, took 4", "+40"), (6, "Bid 4, took 6: two bags", "+42"), (3, "Bid 4, took 3: set", "−40"))
    for row, (tricks, words, points) in zip(rect.inset(14, 12).rows(3, 8), cases, strict=True):
        pile = Rect(row.x, row.y + 3, (row.h - 6) / 1.4 + 13 * (tricks - 1), row.h - 6)
        card_row(
            ui, ctx.stage.deck.faces, [atlas.BACKS["blue"]] * min(tricks, 4) + [atlas.BACKS["red"]] * (tricks - 4), pile
        )
        with ui.spoken_as(f"Example: {words}, {points}", detail=Detail.NEVER):
            ui.text(points, row.right, row.cy - 9, 22, p.GOLD_LIGHT, Face.BOLD, "right")
            ui.text(words, row.right, row.cy + 14, 14, align="right")


PAGES = (
    Page(
        "Two teams, thirteen tricks",
        (
            "Your partner sits opposite you. A trick is one card from each player, and the best card takes it.",
            "First you bid: you promise how many of the 13 tricks you will take. "
            "In the Classic game, the first team to 250 points wins.",
        ),
        _partners,
    ),
    Page(
        "Bid what you can win",
        (
            "Count your aces, most kings and your high spades. "
            "Add one if you have a spade to spare and are short of another suit.",
            "Your bid and your partner’s are added into one contract. Either of you may take the tricks.",
        ),
        _hand("9C 6C 7D 4D 8H 3H AH KS AS", (6, 7, 8), "Three likely tricks: bid 3"),
    ),
    Page(
        "Follow suit",
        (
            "One player leads a card, and play goes clockwise. You must play the suit that was led if you can.",
            "The highest card of that suit wins, and aces are high. The winner leads to the next trick.",
        ),
        _trick("9H KH 4H AC", 1, ("Led", "Wins", "Lower", "Off suit")),
    ),
    Page(
        "Spades are trumps",
        (
            "With none of the suit led, you may play any card. The smallest spade beats every card of another suit.",
            "You may not lead a spade until one has been played, unless you hold nothing else.",
        ),
        _trick("AD 6D 2S KD", 2, ("Led", "Follows", "Trumps", "Follows")),
    ),
    Page(
        "Make your contract",
        (
            "A contract that is made scores 10 for each trick bid. Fall short, and you lose as much.",
            "Each extra trick is a bag, worth 1 point. But every ten bags cost 100, so bid what you really expect.",
        ),
        _sums,
    ),
    Page(
        "Nil: not a single trick",
        (
            "With low cards, bid nil. Take no trick to win 50; take any and you lose 50. "
            "Your partner helps by beating your cards.",
            "When 100 behind, you may bid blind nil before you look. "
            "It pays double, and you swap two cards with your partner.",
        ),
        _hand("4S 2S 7H 5H 2H 8C 4C 3C 6D 2D", (), "Nothing here should win: bid nil"),
    ),
    Page(
        "Playing a card",
        (
            "Tap a card to raise it, and tap again to play it. Or drag it up onto the table.",
            "On a keyboard, the arrows choose and Enter plays. Cards that you may not play sit lower, dimmed.",
        ),
        _hand("QS 8S KH 10H 6H JC 5C 9D", (2,), "Tap twice, or drag up"),
    ),
)


class HowToPlayScreen(Screen):
    """The rules of Spades in illustrated pages, with a way into each lesson."""

    def __init__(self, ctx: Context, *, guided: bool = True) -> None:
        """`guided` offers the lessons, which take the player away from any table."""
        super().__init__(ctx)
        self._guided, self._at = guided, 0

    def draw(self, ui: Ui) -> None:
        room = form.page(ui, "How to play", self.close)
        (body, footer), page, large = form.with_footer(room), PAGES[self._at], form.roomy(room)
        felt = body._replace(w=body.w * 0.5)
        ui.box(felt, p.FELT, 14, to=p.FELT_DEEP)
        ui.outline(felt, p.HAIRLINE, 14)
        page.picture(ui, self.ctx, felt)
        words, usual = Rect(felt.right + 22, body.y, body.w - felt.w - 28, body.h), 18 if large else 16
        size = ui.larger_within(usual, text := "\n".join(page.paragraphs), words.w, body.h - 44)
        words = words.moved(0, (body.h - len(ui.wrap(text, words.w, size)) * size * LINE_SPACING) / 2 + 10)
        ui.text(page.heading, words.x, words.y - usual - 8, usual + 7, p.IVORY, Face.SERIF)
        for paragraph in page.paragraphs:
            words = words.moved(0, ui.paragraph(paragraph, words, size) + 12)
        form.pager(ui, Rect(words.x, footer.y, footer.right - words.x, footer.h), self._at, len(PAGES), self._turn_to)
        if self._guided:
            self._draw_lessons(ui, footer._replace(w=felt.w))

    def _draw_lessons(self, ui: Ui, row: Rect) -> None:
        first, second = row.columns(2, 8)
        last = self._at == len(PAGES) - 1
        start, nil = (partial(start_lesson, self.ctx, lesson) for lesson in (FIRST_LESSON, NIL_LESSON))
        kind: controls.Kind = "primary" if last else "plain"
        controls.button(
            ui, first, "play-a-guided-hand", "Lesson 1", start, kind, icon="play", note="A guided hand", default=last
        )
        controls.button(ui, second, "lesson-2", "Lesson 2", nil, icon="play", note="Bid and cover a nil")

    def _turn_to(self, page: int) -> None:
        self._at = page
