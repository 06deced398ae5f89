"""The won tricks on the felt: a crossed row before each seat, and a mark for each trick that it still owes."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from panda3d.core import GeomNode, NodePath, TransparencyAttrib

from game.client.layout import atlas
from game.client.layout.books import BookRow, book_row
from game.client.layout.metrics import Point, Rect
from game.client.layout.table import TableLayout, side_of
from game.client.scene.camera import DISTANCE, Camera, Pose
from game.client.scene.sprite import Sprite
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas
from game.client.widgets.glyphs import GlyphSheet
from game.engine import SEATS, Seat

# No two books lie quite square. Those of a side that is set are knocked well out of line.
_ASKEW = (-3, 2, 4, -4, 1, 3, -2)
_SCATTER = 7
# Bags lie apart, so that each one's picture shows; and the first mark lies clear of the last book.
_BAG_STEP, _FIRST_MARK_STEP, _MARK_STEP = 1.2, 1.3, 0.8


def is_bag(book: Sprite) -> bool:
    """Whether a book has been turned over to show that it is a bag."""
    return book.cell == atlas.BAG


class Books:
    """Keeps one sprite for each won trick, gives each its pose, and draws the marks on the felt."""

    def __init__(self, parent: NodePath, camera: Camera, sheet: GlyphSheet) -> None:
        self._camera, self._sheet = camera, sheet
        self._marks = parent.attach_new_node(GeomNode("owed"))
        self._marks.set_bin("background", 10)
        self._marks.set_transparency(TransparencyAttrib.M_alpha)
        self._marks.set_two_sided(True)
        self._marks.set_p(-90)
        self._drawn: object = None
        self.clear()

    def clear(self) -> None:
        self.rows: dict[Seat, list[Sprite]] = {seat: [] for seat in SEATS}
        self.owed = dict.fromkeys(SEATS, 0)
        self.scattered: set[Seat] = set()
        self._drawn = None
        self._marks.node().remove_all_geoms()

    def points(self, layout: TableLayout, bottom: Seat, seat: Seat) -> list[Point]:
        """Where a seat's books are on the screen, and then its marks."""
        row, books, along = book_row(layout, side_of(seat, bottom)), self.rows[seat], [0.0]
        steps = [_BAG_STEP if is_bag(one) or is_bag(other) else 1 for one, other in pairwise(books)]
        steps += [_FIRST_MARK_STEP if not n else _MARK_STEP for n in range(not books, self.owed[seat])]
        for step in steps:
            along.append(along[-1] + step)
        return [row.place(each, along[-1]) for each in along][: len(books) + self.owed[seat]]

    def poses(self, layout: TableLayout, bottom: Seat) -> Iterator[tuple[Sprite, Pose, int]]:
        """Each book, with its pose and its place in its row."""
        for seat, books in self.rows.items():
            width, askew = book_row(layout, side_of(seat, bottom)).book, _SCATTER if seat in self.scattered else 1
            for n, (book, point) in enumerate(zip(books, self.points(layout, bottom, seat), strict=False)):
                lean = askew * _ASKEW[n % len(_ASKEW)] + (0 if is_bag(book) else 90 * (n % 2))
                yield book, self._camera.lying(*point, width, lean, face_up=is_bag(book)), n

    def draw_marks(self, layout: TableLayout, bottom: Seat) -> None:
        """Mark the felt for each trick owed: a ring, or a cross once the side is set."""
        marks = [
            (point, book_row(layout, side_of(seat, bottom)), seat in self.scattered)
            for seat in SEATS
            if self.owed[seat]
            for point in self.points(layout, bottom, seat)[len(self.rows[seat]) :]
        ]
        if self._drawn == (marks, self._sheet.generation):
            return
        self._drawn = marks, self._sheet.generation
        # The canvas lies on the felt, at about one of its pixels to one of the screen's.
        canvas, pixel = Canvas(self._sheet, 1), self._camera.units(1 / layout.metrics.scale, DISTANCE)
        for point, row, missed in marks:
            self._mark(canvas, point, row, pixel, missed=missed)
        canvas.flush(self._marks.node())
        self._marks.set_scale(pixel)

    def _mark(self, canvas: Canvas, point: Point, row: BookRow, pixel: float, *, missed: bool) -> None:
        pose = self._camera.lying(*point, row.book * 0.46, face_up=True, height=0)
        width = pose.scale / pixel
        rect = Rect.around(pose.pos.x / pixel, -pose.pos.y / pixel, width, width * 1.15)
        if missed:
            canvas.line([(rect.x, rect.y), (rect.right, rect.bottom)], p.BAD, width * 0.2)
            canvas.line([(rect.right, rect.y), (rect.x, rect.bottom)], p.BAD, width * 0.2)
        else:
            canvas.box(rect, p.faded(p.SHADOW, 0.6), width)
            canvas.outline(rect, p.faded(p.GOLD, 0.62), width, width * 0.11)
