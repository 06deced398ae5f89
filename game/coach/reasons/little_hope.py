"""Why two cards come out level when the higher has little hope, or wins whenever it is played."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.reader import RARELY, SOMETIMES
from game.coach.reasons.reason import Contrast
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.traits import is_lowest, later_tricks
from game.engine import Card
from game.text.numbers import counted

SOME_TRICKS = 0.12  # on average, from which one card is said to bring more than another


def little_hope(say: Speaker, card: Card, other: Card, contrast: Contrast) -> str | None:
    """Why two cards are level, where no nil is at stake and the side takes about as many tricks after either."""
    memory = say.memory
    if not say.forecast or memory.nils or abs(contrast.tricks_gained) >= SOME_TRICKS:
        return None
    low, high = sorted((card, other), key=memory.cost)
    if memory.suit[low] is memory.suit[high]:
        find = _partner_ruffs_either if not memory.best else _seldom_wins_later if say.both_lose else _seldom_wins
        if why := find(say, low, high):
            return why
    return _only_top_trumps_win(say, low, high) if contrast.identical and not say.both_lose else None


def _partner_ruffs_either(say: Speaker, low: Card, high: Card) -> str | None:
    partner, suit = say.partner, say.memory.suit[high]
    if not partner or not say.memory.above(high) or not say.may_trump(partner, suit):
        return None
    if say.takes_trick(partner, low) < SOMETIMES:
        return None
    return f"{say.void(partner, suit)} and may trump either, so the rank of your lead hardly matters"


def _seldom_wins(say: Speaker, low: Card, high: Card) -> str | None:
    """An honour in second hand, which has as poor a chance now as later."""
    memory = say.memory
    if len(memory.to_play) < 2 or not say.beats(high) or not is_lowest(say, low) or not 0 < memory.above(high) <= 2:
        return None
    if memory.above(memory.mine[memory.suit[high]][-1]) < memory.above(high):
        return None  # the question is that higher card
    if max(say.takes_trick(say.seat, high), say.takes_trick(say.seat, low), later_tricks(say, high, low)) > SOMETIMES:
        return None
    return f"even {say.again(high)} is unlikely to win, now or later, {_against(say, high)}"


def _seldom_wins_later(say: Speaker, low: Card, high: Card) -> str | None:
    """The best card of a suit, on a trick that the seat cannot win."""
    memory, suit = say.memory, say.memory.suit[high]
    if any(map(say.beats, say.view.legal_cards)) or memory.above(memory.mine[suit][-1]) < memory.above(high):
        return None  # the question is that other card
    against = memory.above(high) + memory.unseen(SPADES) * (suit is not SPADES)
    if against < max(memory.tricks_left - (not say.is_solved), 1) or later_tricks(say, high, low) > 2 * RARELY:
        return None
    return f"neither wins this trick, and even {say.again(high)} would seldom win another, {_against(say, high)}"


def _only_top_trumps_win(say: Speaker, low: Card, high: Card) -> str | None:
    """In an ending, the seat wins with its top trumps and with nothing else, whichever card goes first."""
    memory, forecast = say.memory, say.forecast
    tops = [each for each in memory.mine[SPADES] if not memory.above(each)]
    if not forecast or not forecast.greedy or high not in tops or memory.unseen(SPADES) <= len(tops):
        return None
    lines = (line for each in (low, high) for line in (*forecast.lines(each), *forecast.greedy(each)))
    if any(line.taken(say.seat) != len(tops) for line in lines):
        return None
    say.higher_out(high)
    return f"in either order you win with {say.cards(tops)}, and {say.again(low)} should lose, {_against(say, low)}"


def _against(say: Speaker, card: Card) -> str:
    """What is out that can beat a card: "with 2 higher clubs and 3 trumps out"."""
    memory, suit = say.memory, say.memory.suit[card]
    cards = [counted(len(say.higher_out(card)), f"higher {one(suit)}")] if memory.above(card) else []
    if suit is not SPADES and memory.unseen(SPADES):
        say.out(SPADES)
        cards.append(counted(memory.unseen(SPADES), "trump"))
    return f"with {listed(cards)} out"
