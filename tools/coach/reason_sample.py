"""Writes a sample of the reasons in Last, or in the review, as plain text for a judge.

python -m tools.coach.reason_sample {last,review} SEED [--reasons 150]

Each comes from its own game between `standard` bots. Needs gcc, for the compiled search.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from random import Random

from game.bots import make_bot
from game.bots.bot import never, seat_on_turn
from game.coach.findings import Grade
from game.coach.judge import judge
from game.coach.reasons import partner_reason
from game.coach.review import PLAYOUTS
from game.engine import Phase, PlayCard, State, view_for
from tools.coach.hint_sample import GAMES, NAMES, PREFACE, ROTATION, describe, print_sample, states
from tools.training.fast import speed_up

LAST = """Here each hint is shown after the trick to the player's partner, whom it calls "you", to explain the card
that the player chose. It may use only what was on the table: the player's hand is hidden from its reader. Saying
honestly that the table does not show why only describes."""
REVIEW = """Here each hint comes from a review after the game, and explains the advised move against the one other move
that is named with it. Take that as the natural alternative."""


def _last(name: str, game: list[State], random: Random) -> list[str] | None:
    """The lines for one card of a partnership game, from any trick but the last."""
    cards = [at for at, state in enumerate(game) if state.phase is Phase.PLAYING and len(state.tricks) < 12]
    if GAMES[name].solo:
        return None
    at = random.choice(cards)
    view = view_for(game[at], game[at].turn)
    seat, after = seat_on_turn(view), game[at + 4 - len(view.plays)]
    reason = partner_reason(view_for(after, seat.partner), -1, NAMES)
    first, *rest = describe(name, view, PlayCard(seat, dict(after.tricks[-1].plays)[seat]), reason.text)
    return [f"{first} That is how the player sees it: the hint speaks to the partner.", *rest]


def _review(name: str, game: list[State], random: Random) -> list[str] | None:
    """The lines for the first decision of a `beginner` or a `standard` that the review marks."""
    bot = make_bot(random.choice(("beginner", "standard")))
    for state in random.sample(game, len(game)):
        view = view_for(state, state.turn)
        if len(view.legal_cards) != 1 and (found := judge(view, bot.act(view), NAMES, 0, PLAYOUTS, never)).other:
            worse = found.played if found.grade is Grade.MISTAKE else found.other
            *position, advised, reason = describe(name, view, found.better, found.reason)
            return [*position, f"{advised}, rather than {str(worse).partition(' ')[2]}", reason]
    return None


KINDS: dict[str, tuple[str, Callable[[str, list[State], Random], list[str] | None]]] = {
    "last": (LAST, _last),
    "review": (REVIEW, _review),
}


def main() -> None:
    """Print the sample."""
    parser = argparse.ArgumentParser(description="Write a sample of the reasons in Last or in the review.")
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("seed", type=int)
    parser.add_argument("--reasons", type=int, default=150)
    args = parser.parse_args()
    speed_up()
    (preface, draw), random = KINDS[args.kind], Random(args.seed)
    drawn: list[tuple[str, list[str]]] = []
    while len(drawn) < args.reasons:
        name = random.choice(ROTATION)
        if lines := draw(name, list(states(GAMES[name], random)), random):
            drawn.append((name, lines))
    print_sample(f"{PREFACE}\n{preface}", drawn)


if __name__ == "__main__":
    main()
