"""Compose each card as an SVG document, 280 by 392, from the drawings in textures/src/cards."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

SOURCES = Path(__file__).parents[3] / "textures/src/cards"
WIDTH, HEIGHT = 280, 392
PAPER = "#fbf7ec"
SUITS = ("spades", "hearts", "clubs", "diamonds")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
TWO_COLOURS = {"spades": "#15161d", "hearts": "#bd1421", "clubs": "#15161d", "diamonds": "#bd1421"}
FOUR_COLOURS = TWO_COLOURS | {"clubs": "#0d7036", "diamonds": "#1450bd"}
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_INDEX_X = 39

# Each pip's column and height, from -1 to 1. Those below the middle are turned over.
_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT_IN_COLUMNS = [*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3)]
_PIPS: dict[str, list[tuple[int, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": [*_CORNERS],
    "5": [*_CORNERS, (0, 0)],
    "6": [*_SIX],
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT_IN_COLUMNS, (0, 0)],
    "10": [*_EIGHT_IN_COLUMNS, (0, -2 / 3), (0, 2 / 3)],
}


@cache
def _drawing(name: str) -> str:
    """What lies inside a source file's svg element."""
    text = (SOURCES / f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def _document(body: str, ink: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" color="{ink}">{_drawing("parts")}'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{PAPER}"/>{body}</svg>'
    )


def _both_ways(name: str, half: str) -> str:
    return f'<g id="{name}">{half}</g><use href="#{name}" transform="rotate(180 140 196)"/>'


def _pip(suit: str, x: float, y: float, size: float, turned: bool = False) -> str:
    place = f"translate({x} {y}) rotate({180 * turned}) scale({size / 100})"
    return f'<use href="#{suit}" fill="currentColor" transform="{place}"/>'


def _index(rank: str, suit: str) -> str:
    squeeze = {"10": 0.7, "K": 0.88, "Q": 0.88, "A": 0.9}.get(rank, 1)
    letter = f'<text class="index" transform="translate({_INDEX_X} 76) scale({squeeze} 1)">{rank}</text>'
    return _both_ways("index", letter + _pip(suit, _INDEX_X, 117, 52))


def _pips(rank: str, suit: str) -> str:
    return "".join(_pip(suit, 140 + 36 * x, 196 + 118 * y, 52, turned=y > 0) for x, y in _PIPS[rank])


def face(rank: str, suit: str, ink: str) -> str:
    picture = _pips(rank, suit) if rank in _PIPS else _pip(suit, 140, 196, 130)
    return _document(picture + _index(rank, suit), ink)


def joker(size: str, ink: str) -> str:
    return _document(_index(size[0].upper(), "spades"), ink)


def promoted_deuce(suit: str, ink: str) -> str:
    return _document(_pips("2", suit) + _index("2", suit) + _pip("spades", 39, 180, 30), ink)


def back(ink: str) -> str:
    return _document('<rect x="14" y="14" width="252" height="364" rx="10" fill="currentColor"/>', ink)


def deck(inks: Mapping[str, str]) -> list[list[str]]:
    """Every picture, in the atlas's rows."""
    extras = [
        joker("big", inks["hearts"]),
        joker("little", inks["spades"]),
        promoted_deuce("diamonds", inks["diamonds"]),
        promoted_deuce("spades", inks["spades"]),
        back("#1b3a78"),
        back("#9c1a26"),
    ]
    return [*([face(rank, suit, inks[suit]) for rank in RANKS] for suit in SUITS), extras]
