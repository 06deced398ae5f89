"""The card-play ideas that a graded puzzle can teach: each recognises its position, and words the lesson.

A lesson names a player by seat in braces, such as `{west}`. A proved position that fits no idea is not used.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.standard.memory import SPADES, CardMemory
from game.coach.goals import Aim
from game.engine import Card, Seat
from game.text.numbers import counted


class Choice(NamedTuple):
    """A proved card beside one that fails, with what the player knows."""

    memory: CardMemory
    right: Card
    wrong: Card

    def wins(self, card: Card) -> bool:
        """Whether a card beats the trick so far."""
        return self.memory.best is None or self.memory.beats(card, self.memory.best.card)

    def is_top(self, card: Card) -> bool:
        """Whether no other hand has a higher card of its suit."""
        return not self.memory.above(card)

    @property
    def higher(self) -> bool:
        """Whether the right card is a higher one of the same suit."""
        return self.right.suit is self.wrong.suit and self.right.rank > self.wrong.rank

    @property
    def lower(self) -> bool:
        """Whether the right card is a lower one of the same suit."""
        return self.right.suit is self.wrong.suit and self.right.rank < self.wrong.rank

    @property
    def discards(self) -> bool:
        """Whether the right card neither follows suit nor trumps."""
        return self.memory.led is not None and self.right.suit not in (self.memory.led, SPADES)


class Lesson(NamedTuple):
    """An idea that fits a position: a short name for it, and the sentences for the player."""

    idea: str
    words: str
    surprise: float = 0  # what it adds to a puzzle's difficulty, for going against a beginner's habit


def _name(seat: Seat) -> str:
    return f"{{{seat}}}"


def _out(count: int, what: str) -> str:
    """How many cards are in other hands: "One spade is out" or "Two lower hearts are out"."""
    number = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")[min(count, 9)]
    return f"{number} {what[:-1]} is out" if count == 1 else f"{number} {what} are out"


def _leading_to_win(choice: Choice) -> Iterator[Lesson]:
    memory, right, wrong = choice
    trumps = memory.unseen(SPADES)
    tops = sum(map(choice.is_top, memory.mine[SPADES]))
    if right.suit is SPADES and choice.is_top(right) and wrong.suit is not SPADES and choice.is_top(wrong):
        if 0 < trumps <= tops:
            yield Lesson(
                f"draw {min(trumps, 3)}",
                f"{_out(trumps, 'spades')}, and could trump your {wrong.name}. "
                f"Draw {'it' if trumps == 1 else 'them'} first, and the {wrong.rank_name} is safe to cash.",
            )
    elif right.suit is SPADES and choice.is_top(right) and choice.higher and 0 < trumps <= tops:
        yield Lesson(
            "draw from the top",
            f"{_out(trumps, 'spades')}, and the {wrong.rank_name} could be beaten. "
            f"Lead from the top: {'it' if trumps == 1 else 'they'} must fall, and then the {wrong.rank_name} is good.",
        )
    elif choice.is_top(right) and right.suit is not SPADES and not trumps and not choice.is_top(wrong):
        yield Lesson(
            "cash",
            f"No spade is out, so your {right.name} wins if you lead it now. "
            f"Lose the lead with the {wrong.name}, and {right.suit} may never be led again.",
        )
    elif choice.higher and right.suit is SPADES and memory.above(right) == 1:
        yield Lesson(
            "force out",
            f"Only one spade beats your {right.rank_name}. Lead high to force it out. "
            f"The {wrong.rank_name} could lose to a smaller one, and leave the top spade to take another trick.",
        )


def _following_to_win(choice: Choice) -> Iterator[Lesson]:
    memory, right, wrong = choice
    assert memory.best is not None
    best, ruffs = memory.best, right.suit is SPADES and memory.led is not SPADES
    last, next_up, ours = not memory.to_play, _name(memory.left), best.seat is memory.partner
    if choice.higher and choice.wins(right) and choice.is_top(right) and not last:
        if ruffs and choice.wins(wrong):
            void = "has" if (memory.left, memory.led) in memory.voids else "may have"
            yield Lesson(
                "trump high",
                f"{next_up} plays after you, and {void} no {memory.led} either. "
                f"The {wrong.rank_name} could be overtrumped; the {right.rank_name} cannot.",
            )
        elif right.suit is memory.led:
            yield Lesson(
                "rise",
                f"{next_up} plays after you, and could take this trick cheaply if you play the {wrong.rank_name}. "
                f"Nobody has a higher {right.suit[:-1]} than your {right.rank_name}, so play it now.",
            )
    elif choice.lower and choice.wins(right) and last and not ours:
        yield Lesson(
            "trump low" if ruffs else "win cheaply",
            f"You play last, so the {right.rank_name} is enough to win. Keep the {wrong.rank_name} for a later trick.",
        )
    elif ours and last and choice.wins(wrong) and not choice.wins(right):
        yield Lesson(
            "spare the trump" if wrong.suit is not memory.led else "spare the winner",
            f"{_name(best.seat)} has already won this trick for us. Keep the {wrong.name} to take another one.",
        )
    elif ruffs and choice.wins(right) and wrong.suit is not SPADES and last and not ours:
        yield Lesson(
            "trump",
            f"{_name(best.seat)} wins this trick unless you trump it. You play last, so nobody can overtrump. "
            "Let it go, and you cannot count on winning enough later.",
        )
    elif choice.discards and wrong.suit is SPADES and not choice.is_top(right) and not choice.wins(wrong):
        yield Lesson(
            "do not undertrump",
            f"Your {wrong.rank_name} cannot beat the {best.card.name}. Throw a loser, and keep the spade to win later.",
        )
    elif choice.higher and choice.wins(right) and not choice.wins(wrong) and last and not ours:
        yield Lesson(
            "overtrump" if ruffs else "take it",
            f"You play last, and the {right.rank_name} takes this trick from {_name(best.seat)}. "
            "Save it, and it may never win one.",
        )


def _winning(choice: Choice) -> Iterator[Lesson]:
    return _following_to_win(choice) if choice.memory.best else _leading_to_win(choice)


def _losing(choice: Choice) -> Iterator[Lesson]:
    memory, right, wrong = choice
    best = memory.best
    if best is None:
        if not memory.below(right) and memory.above(right) and memory.below(wrong):
            yield Lesson(
                "exit low",
                f"Every other {right.suit[:-1]} that is out beats your {right.rank_name}, so it gives up the lead. "
                f"The others could duck under your {wrong.name}.",
            )
    elif choice.wins(right):
        if choice.higher and choice.wins(wrong) and not memory.to_play:
            yield Lesson(
                "win high",
                f"This trick is yours whichever you play, so spend the {right.rank_name} on it. "
                f"The {wrong.rank_name} can still lose a trick later.",
            )
        elif best.seat is memory.partner and not memory.to_play and not choice.wins(wrong):
            yield Lesson(
                "overtake" if right.suit is memory.led else "trump the partner",
                f"{_name(best.seat)} is winning, so this trick is ours anyway. "
                f"Get rid of the {right.name} on it, or it could take another.",
                1.5,
            )
    elif choice.wins(wrong):
        return
    elif right.suit is SPADES and memory.led is not SPADES and wrong.suit is not SPADES:
        yield Lesson(
            "undertrump",
            f"The {best.card.name} has trumped higher than your {right.rank_name}, so you can lose that spade now. "
            "Kept, it could win a trick.",
            1,
        )
    elif choice.higher and right.suit is memory.led:
        yield Lesson(
            "highest loser",
            f"Both lose to the {best.card.name}, so play the higher. "
            f"Kept for later, the {right.rank_name} is likelier than the {wrong.rank_name} to win a trick.",
        )
    elif choice.discards and right.suit is not wrong.suit and memory.below(right) > memory.below(wrong) == 0:
        yield Lesson(
            "shed the danger" if right.rank > wrong.rank else "count, not rank",
            f"{_out(memory.below(right), f'lower {right.suit}')}, so your {right.name} could win a trick. "
            f"Throw it now, and keep the safer {wrong.name}.",
            2.5 * (right.rank <= wrong.rank),
        )


def _covering(choice: Choice) -> Iterator[Lesson]:
    memory, right, wrong = choice
    best, partner = memory.best, _name(memory.across)
    if best is None:
        if (memory.across, wrong.suit) in memory.voids or choice.is_top(wrong):
            return
        if (memory.across, right.suit) in memory.voids:
            yield Lesson(
                "lead the void",
                f"{partner} has no {right.suit}, and can throw a card away. "
                f"On your {wrong.name}, {partner} might have to play a higher one.",
            )
        elif choice.is_top(right):
            yield Lesson(
                "lead high",
                f"{partner} can play any {right.suit[:-1]} under your {right.rank_name}. "
                f"On your {wrong.name}, {partner} might have to play a higher one.",
            )
    elif best.seat is memory.partner:
        if choice.wins(right) and not choice.wins(wrong):
            how = "Beat it" if right.suit is memory.led else "Trump it"
            yield Lesson(
                how, f"{partner}’s {best.card.name} is winning this trick. {how}, or the nil may be broken now."
            )
        elif choice.wins(right) and choice.lower:
            yield Lesson(
                "cover cheaply",
                f"The {right.rank_name} is enough to beat {partner}’s {best.card.rank_name}. "
                f"Keep the {wrong.rank_name} to cover a higher card later.",
            )
    elif memory.partner in memory.to_play:
        exposed = best.card.suit is memory.led and memory.above(best.card)
        if exposed and (memory.across, memory.led) not in memory.voids and choice.wins(right) and not choice.lower:
            room = f"Your {right.rank_name} leaves room to play under it."
            yield Lesson(
                "rise" if right.suit is memory.led else "trump first",
                f"{partner} has still to play, and may have no {best.card.suit[:-1]} under the {best.card.rank_name}. "
                + (room if right.suit is memory.led else f"Trump now, and no {best.card.suit[:-1]} can win."),
            )
    elif memory.below(wrong) > memory.below(right) and (choice.lower or choice.discards):
        yield Lesson(
            "keep the cover",
            f"{partner} is already safe on this trick. Keep the {wrong.name}: you may need it to cover later.",
        )


def _breaking(choice: Choice) -> Iterator[Lesson]:
    memory, right, wrong = choice
    best, bidder = memory.best, memory.nils[0]
    if best and best.seat is bidder and choice.wins(wrong) and not choice.wins(right):
        how = "Stay under it" if wrong.suit is memory.led else "Do not trump it"
        yield Lesson(
            f"{how} {len(memory.to_play)}",
            f"{_name(bidder)}’s {best.card.name} is winning. {how}: your {wrong.name} would rescue the nil.",
        )


_IDEAS: dict[Aim, Callable[[Choice], Iterator[Lesson]]] = {
    Aim.CONTRACT: _winning,
    Aim.SET: _winning,
    Aim.BAGS: _losing,
    Aim.NIL: _losing,
    Aim.COVER: _covering,
    Aim.BREAK: _breaking,
}


def lesson_for(aim: Aim, choice: Choice) -> Lesson | None:
    """The idea that tells the right card from the wrong one, if one of those known does."""
    return next(_IDEAS[aim](choice), None)


def bid_lesson(memory: CardMemory) -> Lesson:
    """How a hand's sure spade tricks are counted."""
    spades, sure = memory.mine[SPADES][::-1], memory.sure_trumps()
    count = next(n for n, card in enumerate(spades, 1) if n - memory.above(card) == sure)
    held, missing = _listed(spades[:count]), memory.above(spades[count - 1])
    words = f"Nothing beats your {held} of spades. That is {counted(sure, 'sure trick')}."
    if missing:
        higher = [card for card in memory.rules.cards[:13] if card > spades[count - 1] and card not in spades]
        each = "can beat only one" if missing == 1 else "can beat only one each"
        words = f"Of your {held} of spades, the {_listed(higher)} {each}. That leaves {counted(sure, 'sure trick')}."
    small = " A smaller spade may win too, but is not sure to." if count < len(spades) else ""
    return Lesson(f"{count} less {missing}", words + small)


def _listed(cards: list[Card]) -> str:
    *others, last = (card.rank_name for card in cards)
    return f"{', '.join(others)} and {last}" if others else last
