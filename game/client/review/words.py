"""How a review words and marks its steps and findings."""

from __future__ import annotations

from typing import NamedTuple

from game.client.widgets import palette as p
from game.coach.findings import Grade, Judgement
from game.engine import BLIND_NIL, Action, PassCards, PlaceBid, PlayCard, Seat, State
from game.engine.record import Moment
from game.text.events import dealt, told, won_trick
from game.text.names import Names, card_name
from game.text.numbers import number, signed

NOT_JUDGED, NO_LINE = "The coach could not finish this review.", "The better line could not be worked out."


class Look(NamedTuple):
    """The icon and colour of a finding. The icon alone tells the kinds apart."""

    icon: str
    colour: p.Colour


RIGHT, TURNING_POINT = Look("check", p.GOOD), Look("chart", p.GOLD)
LOOKS = {Grade.MISTAKE: Look("close", p.BAD), Grade.SOUND: Look("check", p.MUTED), Grade.GOOD: Look("star", p.GOOD)}


def look(judgement: Judgement | None) -> Look:
    """How a decision is marked, or with None a turn of the game."""
    return LOOKS[judgement.grade] if judgement else TURNING_POINT


def price(judgement: Judgement | None) -> str:
    """What a decision cost or gained: "−24 points"."""
    if not judgement or judgement.grade is Grade.SOUND:
        return ""
    return f"{signed(-judgement.cost or judgement.points)} points"


def place(step: Moment) -> str:
    """Where a step is: "Hand 3, trick 7"."""
    if isinstance(step.action, PlayCard):
        return f"Hand {step.hand}, trick {len(step.before.tricks) + 1}"
    part = "exchange" if isinstance(step.action, PassCards) else "bids" if step.number else "deal"
    return f"Hand {step.hand}, the {part}"


def task(played: Action) -> str:
    """What the player is asked to do about a mistake: "Find the card"."""
    if isinstance(played, PlayCard):
        return "Find the card"
    if isinstance(played, PassCards):
        return "Find the pass"
    return "Find the bid" if isinstance(played, PlaceBid) and played.bid != BLIND_NIL else "Find the call"


def done(action: Action, names: Names) -> str:
    """A move as a sentence, which names the cards of a pass."""
    if isinstance(action, PassCards):
        return f"{names[action.seat][:12]} passed the {' and the '.join(map(card_name, action.cards))}."
    return f"{told(action, names)}."


def happened(action: object, after: State, names: Names) -> str:
    """A step in a sentence or two: the deal, or a move and who won the trick that it finished."""
    if not isinstance(action, Action):
        return f"{dealt(after.dealer, names)}."
    if isinstance(action, PlayCard) and not after.plays:
        return f"{done(action, names)} {won_trick(after.tricks[-1].winner, names)}."
    return done(action, names)


def result(state: State, seat: Seat, *, one_hand: bool) -> str:
    """How a game or its last hand ended for a seat: "You won, 262 to 140" or "Us +52, them −40"."""
    rules, team = state.rules, state.rules.team(seat)
    scores = {side: score.total for side, score in state.history[-1].teams.items()} if one_hand else state.scores
    ours, theirs = scores[team], max(scores[rival] for rival in rules.rivals(team))
    if one_hand:
        us, them = ("You", "best rival") if rules.solo else ("Us", "them")
        return f"{us} {signed(ours)}, {them} {signed(theirs)}"
    outcome = "So far" if state.winner is None else "You won" if state.winner is team else "You lost"
    return f"{outcome}{' by concession' if state.conceded else ''}, {number(ours)} to {number(theirs)}"
