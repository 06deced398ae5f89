"""Hands and deals as card players write them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress

from game.engine.cards import BIG_JOKER, LITTLE_JOKER, Card, parse_card, parse_cards, plain_letters
from game.engine.errors import InvalidCard, InvalidRecord, quoted
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat, parse_seat
from game.engine.trick import TRICKS_IN_A_HAND

Hands = dict[Seat, tuple[Card, ...]]

_DOTTED_ORDER = "SHDC"
_JOKERS = {str(joker): joker for joker in (BIG_JOKER, LITTLE_JOKER)}
_DASHES = "-‐‑–—−"
_WORD = re.compile(rf"[^\s,;:/|.{re.escape(_DASHES)}]+")
_TOKEN = re.compile(
    r"(?P<joker>BIG|LITTLE)|(?P<void>VOID|NONE)|(?P<suit>(?:SPADE|HEART|DIAMOND|CLUB)S?|[SHDC])|(?P<rank>10|[2-9TJQKA])"
    r"|(?P<other>.)"
)
# Several times what any way of writing 13 cards takes.
_LONGEST_HAND = 1000


def parse_hand(text: str) -> tuple[Card, ...]:
    """Read cards one by one (`AS KS`), grouped by suit (`♠AK ♥Q7`, `AKS Q7H`) or dotted (`AK.Q7..J`)."""
    with suppress(InvalidCard):
        return parse_cards(text)
    if len(text) > _LONGEST_HAND:
        raise InvalidCard(f"{quoted(text)} is too long for a hand")
    words = _tokens(text)
    if any(kind == "suit" for word in words for kind, _ in word):
        return _grouped(text, words)
    if text.count(".") == len(_DOTTED_ORDER) - 1:
        return tuple(
            _JOKERS.get(token) or parse_card(token + suit)
            for suit, holding in zip(_DOTTED_ORDER, text.split("."), strict=True)
            for word in _tokens(holding)
            for _, token in word
        )
    if any(words):
        raise InvalidCard(f"{quoted(text)} names no suits (write AS KS QH, ♠AK ♥Q, or four suits with dots: AK.Q.-.-)")
    return ()


def _tokens(text: str) -> list[list[tuple[str, str]]]:
    """The jokers, suits and ranks in each word, each with its kind."""
    words = []
    for word in _WORD.findall(text):
        tokens = [(str(match.lastgroup), match[0]) for match in _TOKEN.finditer(plain_letters(word))]
        if any(kind == "other" for kind, _ in tokens):
            raise InvalidCard(f"{quoted(word)} is not a card (write cards like AS, 10H or 2C, or a suit like ♠AK94)")
        words.append([(kind, token) for kind, token in tokens if kind != "void"])
    return words


def _grouped(text: str, words: list[list[tuple[str, str]]]) -> tuple[Card, ...]:
    """Each suit stands before its ranks, or each stands after them."""
    jokers = [_JOKERS[token] for word in words for kind, token in word if kind == "joker"]
    words = [plain for word in words if (plain := [each for each in word if each[0] != "joker"])]
    mixed = InvalidCard(f"{quoted(text)} must name the suit before each group of ranks, or after each")
    backwards = words[0][0][0] == "rank"
    if backwards:
        words = [word[::-1] for word in reversed(words)]
    if words[0][0][0] == "rank":
        raise mixed
    cards, suit = [], ""
    for word in words:
        if word[0][0] == "rank" and word[-1][0] == "suit":
            raise mixed
        for kind, token in word:
            if kind == "suit":
                suit = token[0]
            else:
                cards.append(parse_card(token + suit))
    return (*jokers, *(reversed(cards) if backwards else cards))


def parse_deal(text: str) -> Hands:
    """Read a PBN deal string: a first seat, a colon, and the dotted hands clockwise from it. `-` is a hand left out."""
    first, colon, rest = text.partition(":")
    if not colon:
        raise InvalidRecord(f"{quoted(text)} does not say whose hand is first (begin with N:, E:, S: or W:)")
    seat, hands = parse_seat(first), re.findall(r"[^\s,;/|]+", rest)
    if len(hands) not in (len(SEATS) - 1, len(SEATS)):
        raise InvalidRecord(f"a deal string has four hands with spaces between them, and this has {len(hands)}")
    return dict(zip(seat.clockwise(), map(parse_hand, hands), strict=False))


def with_fourth_hand(hands: Mapping[Seat, tuple[Card, ...]], rules: Rules) -> Hands:
    """The hands, with the rest of the deck given to a seat that alone has no cards."""
    given = {seat: cards for seat, cards in hands.items() if cards}
    if len(given) != len(SEATS) - 1:
        return dict(hands)
    for seat, cards in given.items():
        if len(cards) != TRICKS_IN_A_HAND:
            raise InvalidRecord(f"{seat} is dealt {len(cards)} cards, not {TRICKS_IN_A_HAND}")
    dealt = {card for cards in given.values() for card in cards}
    # More are left only if a card is doubled or not in the deck, and `Deal.check` names that card.
    rest = tuple(card for card in rules.cards if card not in dealt)[:TRICKS_IN_A_HAND]
    return {seat: given.get(seat, rest) for seat in SEATS}
