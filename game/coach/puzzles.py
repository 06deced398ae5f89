"""One-move puzzles: from the graded set, whose answers are proved, or from the player's own mistakes."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from functools import cache
from typing import NamedTuple
from zlib import crc32

from game.coach.findings import Grade, Judgement
from game.coach.goals import Aim, Goal
from game.coach.proved_positions import POSITIONS, Position
from game.coach.stored_reviews import ReviewedGame
from game.coach.themes import Theme
from game.engine import (
    BLIND_NIL,
    SEATS,
    Action,
    Deal,
    InvalidRecord,
    Phase,
    PlaceBid,
    PlayCard,
    Record,
    Reveal,
    Rules,
    Seat,
    Start,
    State,
    apply,
    new_game,
    parse_card,
    parse_cards,
)
from game.engine.actions import parse_bid
from game.profile import Profile
from game.text.names import Names

GRADES = ("Easy", "Medium", "Hard")


class Entry(NamedTuple):
    """A puzzle as it is listed. One of the player's own has a `game`."""

    id: str
    theme: Theme
    number: int = 0  # of a graded puzzle within its theme, from 1
    grade: str = ""
    game: str = ""  # its key in the history
    hand: int = 0
    action: int = 0
    cost: int = 0


class GradedPuzzle(NamedTuple):
    """A position in which the `answers` are sure of the goal, and every other move fails as the cards lie."""

    state: State
    answers: tuple[Action, ...]
    goal: Goal
    lesson: str  # with a seat in braces for each name
    lines: tuple[str, ...]  # for each legal card, the rest of the hand at best play

    def why(self, names: Names) -> str:
        """The idea that the puzzle teaches."""
        return self.lesson.format_map({seat.value: name for seat, name in names.items()})

    def line_after(self, action: Action) -> list[Action]:
        """The play to the end of the hand that begins with a card; none for a bid."""
        lines = (_moves(self.state, line)[0] for line in self.lines)
        return next((line for line in lines if line[0] == action), [])


class OwnPuzzle(NamedTuple):
    """A position in which the player once went wrong, with the review's judgement of it."""

    state: State
    record: Record
    judgement: Judgement

    @property
    def answers(self) -> tuple[Action, ...]:
        """The better move, then every one that is about as good."""
        return self.judgement.answers or (self.judgement.better,)


Puzzle = GradedPuzzle | OwnPuzzle


@cache
def graded_entries() -> tuple[Entry, ...]:
    """The graded set in the order that it is offered: each theme's easiest, then each theme's next."""
    sizes, seen, entries = Counter(row[0] for row in POSITIONS), Counter[str](), []
    for id, (theme, *_) in _positions().items():
        grade = GRADES[len(GRADES) * seen[theme] // sizes[theme]]
        seen[theme] += 1
        entries.append(Entry(id, Theme(theme), seen[theme], grade))
    return tuple(sorted(entries, key=lambda entry: entry.number))


@cache
def _positions() -> dict[str, Position]:
    """By an id that follows from the position, so that progress outlasts a change to the set."""
    return {f"{crc32(' '.join((*row[2], row[3])).encode()):08x}": row for row in POSITIONS}


def graded_puzzle(entry: Entry) -> GradedPuzzle:
    """A puzzle of the graded set. The player sits south."""
    _, dealer, hands, moves, (aim, tricks, bidder), answers, lesson, lines = _positions()[entry.id]
    deal = Deal(dict(zip(SEATS, map(parse_cards, hands), strict=True)))
    _, state = _moves(apply(new_game(Rules(), Start(dealer=Seat(dealer))), deal)[0], moves)
    goal = Goal(Aim(aim), tricks, Seat(bidder) if bidder else None)
    return GradedPuzzle(state, tuple(_move(state, word) for word in answers.split()), goal, lesson, lines)


def _move(state: State, word: str) -> Action:
    assert state.turn is not None
    if state.phase is Phase.BIDDING:
        return PlaceBid(state.turn, parse_bid(word))
    return PlayCard(state.turn, parse_card(word))


def _moves(state: State, words: str) -> tuple[list[Action], State]:
    """Bids and cards, each by the seat on turn, and the position after them."""
    actions = []
    for word in words.split():
        actions.append(_move(state, word))
        state, _ = apply(state, actions[-1])
    return actions, state


def position_of(game: ReviewedGame, judgement: Judgement) -> State:
    """The position in which a decision was made."""
    state, played = game.steps[judgement.hand][judgement.action].before, judgement.played
    # A typed record may leave the look at the cards unsaid.
    if isinstance(played, PlaceBid) and played.bid != BLIND_NIL and played.seat in state.face_down:
        state, _ = apply(state, Reveal(played.seat))
    return state


def own_puzzle(profile: Profile, entry: Entry) -> OwnPuzzle | None:
    """One of the player's mistakes, or None if its game or its review is no longer there."""
    with suppress(InvalidRecord):
        game = ReviewedGame(profile, profile.history.record(entry.game))
        for each in game.review.judgements:
            if (each.hand, each.action, each.grade) == (entry.hand, entry.action, Grade.MISTAKE):
                return OwnPuzzle(position_of(game, each), game.record, each)
    return None
