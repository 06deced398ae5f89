"""Writes a sample of hints as plain text, for a judge who sees only each position and its sentence.

python -m tools.coach.hint_sample SEED [--hints 150] [--bids 30]

The positions are drawn at random from games between `standard` bots, among the turns with more than one legal choice.
Needs gcc, for the compiled search.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from random import Random

from game.bots import make_bot
from game.coach.hint import Hint, hint
from game.engine import (
    NAMED_GAMES,
    PRESETS,
    SEATS,
    Action,
    Phase,
    Play,
    Rules,
    Seat,
    State,
    View,
    apply,
    new_game,
    shuffle,
    view_for,
)
from game.engine.cards import Suit, format_cards
from game.text.names import bid_name
from game.text.rules import in_force
from tools.training.fast import speed_up

GAMES = {
    **NAMED_GAMES,
    "Partnership": PRESETS["partnership"],
    "Classic with a pass": Rules(nil_pass=2),
}
# The usual game comes up most.
ROTATION = ("Classic", "Classic", "Classic", "Solo", *GAMES)
NAMES = dict(zip(SEATS, ("Ada", "Mei", "Kofi", "Otis"), strict=True))
PREFACE = """Spades hints. Seats run clockwise: Ada, Mei, Kofi, Otis. Except in Solo, Ada and Kofi are partners against
Mei and Otis. Each hint speaks to the player on turn as "you", and sees only what is printed with it. Cards are written
rank then suit (10H is the ten of hearts); BIG and LITTLE are the jokers. Tricks are listed in the order played."""


def states(rules: Rules, random: Random) -> Iterator[State]:
    """The state at each turn of one game between `standard` bots."""
    state, bot = new_game(rules), make_bot("standard")
    while state.phase is not Phase.GAME_OVER:
        state, _ = apply(state, shuffle(rules, random))
        while state.turn:
            yield state
            state, _ = apply(state, bot.act(view_for(state, state.turn)))


def turns(rules: Rules, random: Random) -> Iterator[View]:
    """The view of each turn of one game that offers a choice."""
    views = (view_for(state, state.turn) for state in states(rules, random))
    return (view for view in views if view.exchange or view.hand is None or len(view.legal_cards + view.legal_bids) > 1)


def positions(seed: int, hints: int, bids: int) -> list[tuple[str, View]]:
    """One turn from each of `hints` games, with the game's name. `bids` of them are in the bidding."""
    random = Random(seed)
    drawn: list[tuple[str, View]] = []
    while len(drawn) < hints:
        name, bidding = random.choice(ROTATION), len(drawn) < bids
        if views := [view for view in turns(GAMES[name], random) if (view.phase is Phase.BIDDING) == bidding]:
            drawn.append((name, random.choice(views)))
    random.shuffle(drawn)
    return drawn


def advise(view: View) -> Hint:
    """The hint at a table whose other seats are `standard` bots."""
    return hint(view, NAMES, levels={seat: "standard" for seat in SEATS if seat is not view.seat})


def _plays(plays: tuple[Play, ...]) -> str:
    return ", ".join(f"{NAMES[seat]} {card}" for seat, card in plays)


def _seat(view: View, seat: Seat) -> str:
    bid = f"bid {bid_name(view.bids[seat])}" if seat in view.bids else "no bid"
    return f"{NAMES[seat]} {bid}" + (f", took {view.tricks_won[seat]}" if view.phase is Phase.PLAYING else "")


def describe(name: str, view: View, action: Action, reason: str) -> list[str]:
    """The lines for one hint: all that its player knows, the advised move and the sentence."""
    rules, seat = view.rules, action.seat
    partner = rules.partner(seat)
    sides = (
        f"{' and '.join(NAMES[each] for each in rules.seats_of(side))} {view.scores[side]} ({view.bags[side]} bags"
        + (f", {view.sets.get(side, 0)} sets" if rules.sets_to_lose else "")
        + (", called blind)" if side in view.blind_calls else ")")
        for side in rules.teams
    )
    lines = [
        f"Rules: {name}, hand {view.hand_number}. You are {NAMES[seat]}"
        + (f"; your partner is {NAMES[partner]}." if partner else ", playing alone."),
        f"Score: {'; '.join(sides)}",
        f"Bids, in order: {'; '.join(_seat(view, each) for each in view.dealer.left.clockwise())}",
        *([f"You passed {format_cards(view.passed)}"] if view.passed else []),
        *([f"You received {format_cards(view.received)}"] if view.received else []),
        *(f"Trick {n}: {_plays(each.plays)} -> {NAMES[each.winner]}" for n, each in enumerate(view.tricks, 1)),
    ]
    if view.phase is Phase.PLAYING:
        lines.append(f"Trick {len(view.tricks) + 1}, in progress: {_plays(view.plays) or 'you lead'}")
    held = (format_cards(card for card in rules.sort(view.hand or ()) if rules.suit(card) is suit) for suit in Suit)
    lines.append(f"Your hand: {' | '.join(filter(None, held)) or 'face down'}")
    return [*lines, f"Advised: {str(action).partition(' ')[2]}", f"Hint: {reason}"]


def print_sample(preface: str, drawn: Sequence[tuple[str, Sequence[str]]]) -> None:
    """Print the rules of each game that is named in `drawn`, and then the lines of each position."""
    print(preface)
    for name in dict.fromkeys(name for name, _ in drawn):
        rules = GAMES[name]
        print(f"\n{name}. " + " ".join(f"{topic}: {words}" for topic, words in in_force(rules).items()))
        if top := rules.trumps_above_ace:
            print(f"Trumps from the top: {format_cards(top)} AS KS... There is no 2H or 2C.")
    for number, (_, lines) in enumerate(drawn, 1):
        print(f"\n#{number}", *lines, sep="\n")


def main() -> None:
    """Print the sample."""
    parser = argparse.ArgumentParser(description="Write a sample of hints as plain text.")
    parser.add_argument("seed", type=int)
    parser.add_argument("--hints", type=int, default=150)
    parser.add_argument("--bids", type=int, default=30, help="how many of them are in the bidding")
    args = parser.parse_args()
    speed_up()
    advised = ((name, view, advise(view)) for name, view in positions(args.seed, args.hints, args.bids))
    print_sample(PREFACE, [(name, describe(name, view, each.action, each.reason.text)) for name, view, each in advised])


if __name__ == "__main__":
    main()
