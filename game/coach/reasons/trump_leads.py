"""The merits and faults of a trump lead, for a seat that wants tricks. Each is in words, or None."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.speaker import SOMETIMES, Speaker
from game.coach.reasons.throwing import may_win_later
from game.engine import Card, Suit


def _draws_a_rivals(say: Speaker, card: Card) -> bool:
    return say.memory.suit[card] is SPADES and say.follower(SPADES) is not None


def _side_winner(say: Speaker, led: Card) -> Card | None:
    """A top card of a side suit that may win once trumps have been led."""
    tops = (cards[-1] for suit, cards in say.memory.mine.items() if cards and suit is not SPADES)
    return next((top for top in tops if not say.memory.above(top) and may_win_later(say, top, led, SOMETIMES)), None)


def draws_and_wins(say: Speaker, card: Card) -> str | None:
    if not _draws_a_rivals(say, card) or say.memory.above(card):
        return None
    wins = f"{say.higher(card)}, so it keeps the lead and draws trumps"
    if winner := _side_winner(say, card):
        return f"{wins} that could ruff {say.the(winner)}"
    return f"{wins} before they can be used to ruff"


def is_long(say: Speaker, card: Card) -> str | None:
    held = say.length(SPADES)
    if not _draws_a_rivals(say, card) or held < 3 or held < say.memory.unseen(SPADES) - (held > 4):
        return None
    return f"you hold {held} spades and {say.out(SPADES)}, so you can draw the others’ trumps and have some left"


def stops_ruffs(besides: Suit, say: Speaker, card: Card) -> str | None:
    """A trump that is led when a rival has shown out of some suit other than `besides`."""
    if not _draws_a_rivals(say, card):
        return None
    for suit in Suit:
        if suit is not besides and say.memory.unseen(suit) and (trumper := say.trumper(suit)):
            return f"{say.void(trumper, suit)}, and each round of trumps takes away a spade that could ruff one"
    return None


def loses_first(say: Speaker, card: Card) -> str | None:
    if not _draws_a_rivals(say, card) or not say.memory.above(card):
        return None
    return f"{say.still_out(card)}, so let it draw out a high trump while you keep control"


def draws(say: Speaker, card: Card) -> str | None:
    if not _draws_a_rivals(say, card):
        return None
    if 2 * say.length(SPADES) >= say.memory.unseen(SPADES) and (winner := _side_winner(say, card)):
        return f"it draws trumps that could ruff {say.the(winner)}"
    return "a trump lead makes the others spend their spades together, and not one by one on ruffs"


def can_wait(say: Speaker, card: Card) -> str | None:
    if say.memory.suit[card] is not SPADES or say.higher_out(card):
        return None
    return f"{say.the(card)} can wait, as the top trump wins whenever you play it"


def is_spent(say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.suit[card] is not SPADES or not memory.above(card):
        return None
    if not say.follower(SPADES):
        if not say.partner or not all(say.is_void(seat, SPADES) for seat in say.rivals_to_play):
            return None
        return f"leading {say.the(card)} would draw only {say.who(say.partner)}’s trumps"
    if void := next((suit for suit in Suit if not say.length(suit) and memory.unseen(suit) > 1), None):
        return f"{say.the(card)} is better kept to ruff {void}: led, it may lose, as {say.still_out(card)}"
    return f"leading {say.the(card)} spends a trump that may lose, as {say.still_out(card)}"
