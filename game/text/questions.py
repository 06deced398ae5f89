"""What a player who cannot see the table can ask of it by key, and the answers. They use the player's view alone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.engine import SEATS, Card, Phase, Play, Rules, Side, Suit, View
from game.engine.trick import winning_play
from game.text.events import trick_leader, winners
from game.text.game_point import ending_warning
from game.text.hand_order import hand_order
from game.text.names import Names, bid_name, card_name, team_names
from game.text.numbers import counted, number
from game.text.prompts import turn_prompt
from game.text.standing import goal, standing


def sentences(*parts: str | None) -> str:
    """The parts that are not empty, each ended with a full stop unless it ends in a mark already."""
    return " ".join(part if part[-1] in ".!?:" else f"{part}." for part in parts if part)


def whose_turn(view: View, names: Names) -> str:
    """Who is to move: "Mei is bidding." or "Your turn. Follow hearts."."""
    if view.phase is Phase.GAME_OVER:
        return sentences("The game is over", winners(view, names))
    if view.turn is None:
        return "The next hand is still to be dealt."
    prompt = turn_prompt(view, names)
    return sentences(None if prompt.startswith("Your") or not view.my_turn else "Your turn", prompt)


def plays_in_words(plays: Iterable[Play], names: Names) -> list[str]:
    """Each play by its player's name: "Mei, 4 of hearts"."""
    return [f"{names[seat]}, {card_name(card)}" for seat, card in plays]


def trick_so_far(view: View, names: Names) -> str:
    """The cards on the table, in the order of play: "Mei, 4 of hearts. Ada, king of hearts. Ada is winning."."""
    if not view.plays:
        return "No card is on the table."
    leader = trick_leader(view, winning_play(view.rules, view.plays).seat, names) if len(view.plays) > 1 else None
    return sentences(*plays_in_words(view.plays, names), leader)


def last_trick(view: View, names: Names) -> str:
    """The last finished trick: "Ada won trick 3. Mei, 4 of hearts. …"."""
    if not view.tricks:
        return "No trick has been played in this hand."
    trick = view.tricks[-1]
    return sentences(f"{names[trick.winner]} won trick {len(view.tricks)}", *plays_in_words(trick.plays, names))


def bids_and_tricks(view: View, names: Names) -> str:
    """Each side's players and contract, the viewer's first: "You bid 3, took 1. Ada bid 4, took 2. Us: need 4. …"."""
    if view.phase is Phase.BIDDING and not view.bids_placed:
        return "Nobody has bid yet."
    parts, bidding = [], view.phase is Phase.BIDDING
    for side, name in spoken_side_names(view, names).items():
        for seat in (view.seat or SEATS[0]).clockwise():
            bid = f"bid {bid_name(view.bids[seat])}" if seat in view.bids else "placed a sealed bid"
            facts = [bid] * (seat in view.bids_placed) + [f"took {view.tricks_won[seat]}"] * (not bidding)
            if facts and view.rules.team(seat) is side:
                parts.append(f"{names[seat]} {', '.join(facts)}")
        if view.bids and not bidding and not view.rules.solo and (words := standing(view, side).words):
            parts.append(f"{name}: {words}")
    return sentences(*parts, "Spades are broken" if view.spades_broken and view.phase is Phase.PLAYING else None)


def spoken_side_names(view: View, names: Names) -> dict[Side, str]:
    """The `team_names`, with partners by name where those would be initials."""
    if view.seat or view.rules.solo:
        return team_names(view, names)
    return {side: " and ".join(names[seat] for seat in view.rules.seats_of(side)) for side in view.rules.teams}


def score(view: View, names: Names) -> str:
    """The game's score: "Us: 120, 3 bags. Them: 85, 0 bags. Hand 3, to 250."."""
    sides = spoken_side_names(view, names).items()
    scores = (
        f"{name}: {number(view.scores[side])}, {counted(view.bags[side], 'bag')}"
        + (f", {counted(view.sets[side], 'set')}" if view.sets.get(side) else "")
        for side, name in sides
    )
    return sentences(*scores, goal(view).replace(" · ", ", "), ending_warning(view, names))


def ranks_in_words(suit: Suit, cards: Iterable[Card]) -> str:
    """Cards of a suit: "ace, 9, 4". A trump that is printed in another suit is named whole."""
    return ", ".join(card.rank_name if card.suit is suit else card_name(card) for card in cards)


def suit_holding(suit: Suit, cards: Sequence[Card]) -> str:
    """The cards of one suit in play: "3 hearts: ace, 9, 4"."""
    return f"{counted(len(cards), suit.removesuffix('s'))}: {ranks_in_words(suit, cards)}"


def cards_in_words(rules: Rules, cards: Iterable[Card]) -> str:
    """Cards that are sorted by suit, a suit to a sentence: "2 spades: ace, 4. 1 club: 9."."""
    return sentences(*(suit_holding(suit, list(held)) for suit, held in groupby(cards, rules.suit)))


def own_hand(view: View, in_order: Sequence[Card] | None = None) -> str:
    """The viewer's cards by suit. `in_order` has them as they are laid out."""
    if view.seat is None:
        return "You are watching, and hold no cards."
    if view.hand is None:
        return "Your cards are face down."
    return cards_in_words(view.rules, in_order or hand_order(view.rules, view.hand)) or "You hold no cards."


class Question(NamedTuple):
    """One thing that can be asked: its key, its line in a list of the keys, and its answer."""

    key: str
    asks: str
    answer: Callable[[View, Names], str]


QUESTIONS = {
    "turn": Question("w", "Whose turn it is", whose_turn),
    "trick": Question("o", "The cards on the table", trick_so_far),
    "last_trick": Question("l", "The last trick", last_trick),
    "bids": Question("b", "Bids and tricks taken", bids_and_tricks),
    "score": Question("p", "The points and bags", score),
    "hand": Question("y", "Your hand", lambda view, _: own_hand(view)),
}
REPEAT_KEY = "r"
