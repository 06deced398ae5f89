"""Compose each card as an SVG document, 280 by 392, from the drawings in textures/src/cards."""

from collections.abc import Mapping

from tools.assets.cards.engraving import drawing

WIDTH, HEIGHT = 280, 392
PAPER = "#fbf7ec"
SUITS = ("spades", "hearts", "clubs", "diamonds")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
TWO_COLOURS = {"spades": "#15161d", "hearts": "#bd1421", "clubs": "#15161d", "diamonds": "#bd1421"}
FOUR_COLOURS = TWO_COLOURS | {"clubs": "#0d7036", "diamonds": "#1450bd"}
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_BACKS = ("#17377a", "#9c1624")
_INDEX_X = 38
# Width, height, sideways shift and baseline.
_LETTER_FITS = {
    "10": (0.68, 1, -1, 77),
    "J": (1.05, 0.85, 5, 67),
    "Q": (0.96, 0.86, 0, 68),
    "K": (0.86, 1, 0, 77),
    "A": (0.9, 1, 0, 77),
}

# The large-print index still fits the narrowest strip of a card that is ever shown, a third of its width.
_LARGE_X = 50
_LARGE_WIDTHS = {"10": 0.56, "Q": 0.78, "K": 0.84, "A": 0.88}
_LARGE_PRINT_INKS = {"#bd1421": "#a30d19", "#0d7036": "#075a2a", "#1450bd": "#1046aa"}  # 7:1 on the paper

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
# The size of a pip, and how far the top row lies from the middle.
_PIP_FITS = {"2": (72, 88), "3": (72, 102), "4": (50, 92), "5": (50, 100), "9": (44, 122), "10": (44, 122)}


def _document(body: str, ink: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" color="{ink}">'
        f'{drawing("parts")}{drawing("anatomy")}<rect width="{WIDTH}" height="{HEIGHT}" fill="{PAPER}"/>{body}</svg>'
    )


def _both_ways(name: str, half: str) -> str:
    return f'<g id="{name}">{half}</g><use href="#{name}" transform="rotate(180 140 196)"/>'


def _pip(suit: str, x: float, y: float, size: float, turned: bool = False) -> str:
    place = f"translate({x} {y}) rotate({180 * turned}) scale({size / 100})"
    return f'<use href="#{suit}" fill="currentColor" transform="{place}"/>'


def _index(rank: str, suit: str) -> str:
    """Wide letters are narrowed and those with tails are shortened, so that all keep to one box above the suit."""
    width, height, shift, baseline = _LETTER_FITS.get(rank, (1, 1, 0, 77))
    place = f"translate({_INDEX_X + shift} {baseline}) scale({width} {height})"
    letter = f'<text class="index" transform="{place}" letter-spacing="{-6 * (rank == "10")}">{rank}</text>'
    return _both_ways("index", letter + _pip(suit, _INDEX_X, 116, 54))


def _pips(rank: str, suit: str) -> str:
    size, reach = _PIP_FITS.get(rank, (47, 116))
    pips = (_pip(suit, 140 + (60 - size / 2) * x, 196 + reach * y, size, turned=y > 0) for x, y in _PIPS[rank])
    return '<use href="#pip-panel"/>' + "".join(pips)


def _double_headed(name: str) -> str:
    figure = _both_ways("figure", f'<g class="inked" clip-path="url(#above-sash)">{drawing(name)}</g>')
    return f'<use href="#court-ground"/><g clip-path="url(#in-frame)">{figure}</g><use href="#court-frame"/>'


def _face(rank: str, suit: str, ink: str) -> str:
    if rank in _PIPS:
        picture = _pips(rank, suit)
    elif rank in _COURTS:
        picture = _double_headed(f"{_COURTS[rank]}_{suit}")
    else:
        picture = drawing(f"ace_{suit}")
    return _document(picture + _index(rank, suit), ink)


def _joker(size: str, ink: str) -> str:
    marks = _both_ways("index", f'<use href="#{size}-banner"/>') + '<use href="#joker-label"/>'
    return _document(_double_headed(f"joker_{size}") + marks, ink)


def _promoted_deuce(suit: str, ink: str) -> str:
    marks = _both_ways("marks", '<use href="#trump-mark"/>') + '<use href="#trump-label"/>'
    return _document(_pips("2", suit) + _index("2", suit) + marks, ink)


def _backs(inks: Mapping[str, str]) -> list[str]:
    return [*(_document(drawing("back"), ink) for ink in _BACKS), _document(drawing("bag"), inks["spades"])]


def deck(inks: Mapping[str, str]) -> list[list[str]]:
    """Every picture, in the atlas's rows."""
    extras = [
        *(_joker(size, inks["spades"]) for size in ("big", "little")),
        *(_promoted_deuce(suit, inks[suit]) for suit in ("diamonds", "spades")),
        *_backs(inks),
    ]
    return [*([_face(rank, suit, inks[suit]) for rank in RANKS] for suit in SUITS), extras]


def _bold(words: str, size: float, place: str) -> str:
    return f'<text class="banner" fill="currentColor" font-size="{size}" transform="{place}">{words}</text>'


def _star(x: float, y: float, size: float, *, hollow: bool = False) -> str:
    paint = 'fill="none" stroke="currentColor" stroke-width="1.8"' if hollow else 'fill="currentColor"'
    return f'<use href="#star" {paint} transform="translate({x} {y}) scale({size / 20})"/>'


def _large_index(rank: str, suit: str) -> str:
    height, baseline = (0.84, 94) if rank == "Q" else (1, 110)
    place = f"translate({_LARGE_X} {baseline}) scale({_LARGE_WIDTHS.get(rank, 1)} {height})"
    return _bold(rank, 150, place) + _pip(suit, _LARGE_X, 158, 80)


def _large_joker(size: str) -> str:
    hollow = size == "little"
    down_the_edge = _bold(size.upper(), 66 if hollow else 96, f"translate({27 if hollow else 18} 196) rotate(90)")
    stars = _star(_LARGE_X, 52, 80, hollow=hollow) + _star(186, 220, 150, hollow=hollow)
    return stars + down_the_edge + _bold("JOKER", 56, "translate(182 356)")


def large_print_deck(inks: Mapping[str, str]) -> list[list[str]]:
    """The same rows for low vision: a large, heavy index and one large suit, with no ornament."""
    inks = {suit: _LARGE_PRINT_INKS.get(ink, ink) for suit, ink in inks.items()}
    trump = _star(_LARGE_X, 240, 70) + _star(186, 220, 150) + _bold("TRUMP", 52, "translate(180 356)")
    extras = [
        *(_document(_large_joker(size), inks["spades"]) for size in ("big", "little")),
        *(_document(_large_index("2", suit) + trump, inks[suit]) for suit in ("diamonds", "spades")),
        *_backs(inks),
    ]
    rows = (
        [_document(_large_index(rank, suit) + _pip(suit, 206, 314, 124), inks[suit]) for rank in RANKS]
        for suit in SUITS
    )
    return [*rows, extras]
