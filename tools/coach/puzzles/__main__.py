"""Write the graded puzzles as `game/coach/proved_positions.py`: a module, since Android cannot open a data file."""

from __future__ import annotations

import argparse
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from textwrap import wrap
from typing import TypeGuard

from game.coach.themes import Theme
from game.engine import SEATS, Action, PlaceBid, PlayCard, replay
from game.engine.cards import format_cards
from tools.coach.puzzles.ideas import Lesson
from tools.coach.puzzles.proof import best_line
from tools.coach.puzzles.search import Found, puzzles_in_hand

MODULE = Path(__file__).parents[3] / "game" / "coach" / "proved_positions.py"
EACH_THEME, EACH_IDEA = 6, 3
OF_A_KIND = 3  # positions to choose from, for one idea with one number of cards left
_HEADER = '''"""The graded puzzles, easiest first in each theme. `python -m tools.coach.puzzles` writes this file."""

# The theme; the dealer; the deal, from north; the moves so far; the goal's aim, tricks and nil bidder; the right
# moves; the lesson; and the rest of the hand after each legal card.
Position = tuple[str, str, tuple[str, ...], str, tuple[str, int, str], str, str, tuple[str, ...]]

POSITIONS: tuple[Position, ...] = (
'''


def find(seeds: Iterable[int]) -> list[Found]:
    """Proved positions from the hands with these seeds, a few of each kind."""
    found: list[Found] = []
    kinds: Counter[tuple[Theme, str, int]] = Counter()

    def wanted(theme: Theme, lesson: Lesson, cards: int) -> bool:
        return kinds[theme, lesson.idea, cards] < OF_A_KIND

    for seed in seeds:
        for each in puzzles_in_hand(seed, wanted):
            kinds[each.theme, each.lesson.idea, each.cards] += 1
            found.append(each)
    return found


def grade(found: list[Found]) -> list[Found]:
    """One theme's puzzles from easy to hard: evenly spread in difficulty, and with as many ideas as there are."""
    rest, chosen = sorted(found, key=lambda each: each.difficulty), list[Found]()
    easiest, hardest = rest[0].difficulty, rest[-1].difficulty
    count = min(EACH_THEME, len(rest), EACH_IDEA * len({each.lesson.idea for each in rest}))
    for step in range(count):
        aim = easiest + (hardest - easiest) * step / max(1, count - 1)
        ideas = Counter(each.lesson.idea for each in chosen)
        chosen.append(min(rest, key=lambda each: 3 * ideas[each.lesson.idea] + abs(each.difficulty - aim)))
        rest.remove(chosen[-1])
    return sorted(chosen, key=lambda each: each.difficulty)


def _moves(actions: Iterable[Action]) -> str:
    return " ".join(str(each.card if isinstance(each, PlayCard) else each.bid) for each in actions if _is_move(each))


def _is_move(action: Action) -> TypeGuard[PlayCard | PlaceBid]:
    return isinstance(action, PlayCard | PlaceBid)


def _wrapped(text: str) -> str:
    """A string as source, in pieces that fit a line."""
    return " ".join(map(repr, wrap(text, 100, drop_whitespace=False, break_on_hyphens=False) or [""]))


def _row(puzzle: Found) -> str:
    (hand,), goal, state = puzzle.record.hands, puzzle.goal, replay(puzzle.record)
    fields = (
        repr(puzzle.theme.value),
        repr(puzzle.record.start.dealer.value),
        repr(tuple(format_cards(hand.deal.hands[seat]) for seat in SEATS)),
        _wrapped(_moves(hand.actions)),
        repr((goal.aim.value, goal.tricks, str(goal.bidder or ""))),
        repr(_moves(puzzle.answers)),
        _wrapped(puzzle.lesson.words),
        repr(tuple(format_cards(best_line(state, goal, card)) for card in state.legal_cards())),
    )
    return f"({', '.join(fields)}),\n"


def write(found: list[Found]) -> None:
    """Choose each theme's puzzles, and write the module."""
    rows: list[str] = []
    for theme in Theme:
        own = [each for each in found if each.theme is theme]
        chosen = grade(own) if own else []
        print(f"{theme.label}: {len(chosen)} of {len(own)}", *(each.lesson.idea for each in chosen), sep="; ")
        rows += map(_row, chosen)
    MODULE.write_text(f"{_HEADER}{''.join(rows)})\n", encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", str(MODULE)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=16_000, help="how many hands to look through")
    write(find(range(parser.parse_args().hands)))


if __name__ == "__main__":
    main()
