"""Reviews a seat's finished hands: every decision judged, and the chance of winning after each trick."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.bots.bot import never
from game.coach.findings import ChancePoint, GameReview, HandReview, Judgement
from game.coach.game_chance import chance_before_deal, chance_in_play, chance_once_scored
from game.coach.hands import finished_hands, first_own_hand, hand_steps, margin
from game.coach.judge import judge
from game.engine import (
    BLIND_NIL,
    Action,
    CallBlind,
    Concede,
    Deal,
    PassCards,
    Phase,
    PlaceBid,
    Record,
    Reveal,
    Seat,
    View,
    apply,
    view_for,
)
from game.engine.record import Moment
from game.engine.trick import TRICKS_IN_A_HAND
from game.jobs import Progress
from game.profile.setup import Setup
from game.text.names import SEAT_NAMES, Names

PLAYOUTS = 1200  # for a first look at a decision; one that may be costly gets several times as many
CHANCE_SHARE = 6  # a point of the graph gets one playout for each so many of those
REMEMBERED = 100  # decisions, and as many chances: those of several hands

T = TypeVar("T")


class Decision(NamedTuple):
    """A turn at which a seat had more than one legal choice, with what it knew and what it did."""

    action: int
    view: View
    played: Action


class Reviewer:
    """Reviews one seat. It remembers its work, so that a hand can be judged while it is played."""

    def __init__(self, seat: Seat, names: Names = SEAT_NAMES, playouts: int = PLAYOUTS, seed: int = 0) -> None:
        self.seat, self.names, self._playouts, self._seed = seat, names, playouts, seed
        self._judged: OrderedDict[Hashable, Judgement] = OrderedDict()
        self._chances: OrderedDict[Hashable, float] = OrderedDict()

    def judge_move(self, view: View, played: Action, cancelled: Callable[[], bool] = never) -> Judgement | None:
        """Judge one move, whose `action` number is left at 0, unless it was forced."""
        return self._judge(view, played, cancelled) if _had_choice(view, played) else None

    def prepare(self, steps: Sequence[Moment], cancelled: Callable[[], bool] = never) -> None:
        """Do the work for the steps so far of a hand in play."""
        for decision in decisions_in(steps, self.seat):
            self._judge(decision.view, decision.played, cancelled)
        for step in _before_leads(steps):
            self.chance(view_for(step.after, self.seat), cancelled)

    def _judge(self, view: View, played: Action, cancelled: Callable[[], bool]) -> Judgement:
        if isinstance(played, PassCards):
            played = PassCards(self.seat, view.rules.sort(played.cards))
        work = partial(judge, view, played, self.names, self._seed, self._playouts, cancelled)
        return _remembered(self._judged, (_position(view), played), work)

    def chance(self, view: View, cancelled: Callable[[], bool] = never) -> float:
        """The chance of winning the game, from a view between two tricks."""
        work = partial(chance_in_play, view, self._seed, max(1, self._playouts // CHANCE_SHARE), cancelled)
        return _remembered(self._chances, _position(view), work)

    def hand(self, steps: Sequence[Moment], progress: Progress, *, own: bool = True) -> HandReview:
        """Review a finished hand from its `hand_steps`. Without `own`, only the chances are worked out."""
        number, end = steps[0].hand, steps[-1].after
        decisions, judgements = decisions_in(steps, self.seat) if own else [], []
        for done, (action, view, played) in enumerate(decisions, 1):
            judgements.append(self._judge(view, played, progress.cancelled)._replace(action=action))
            progress.report(done / (len(decisions) + 1))
        leads = {len(step.after.tricks): step for step in _before_leads(steps)}
        views = {trick: view_for(step.after, self.seat) for trick, step in leads.items()}
        chances = [
            ChancePoint(number, trick, leads[trick].number, round(self.chance(view, progress.cancelled), 3))
            for trick, view in views.items()
        ]
        result, team = end.history[-1], end.rules.team(self.seat)
        last = float(end.winner is team) if end.winner else chance_once_scored(views[0], result)
        chances.append(ChancePoint(number, TRICKS_IN_A_HAND, steps[-1].number, round(last, 3)))
        before = round(chance_before_deal(views[0]), 3)
        progress.report(1)
        return HandReview(number, tuple(judgements), before, tuple(chances), margin(end.rules, result, self.seat), own)


def review(
    record: Record,
    hand: int | None = None,
    seat: Seat | None = None,
    *,
    names: Names = SEAT_NAMES,
    playouts: int = PLAYOUTS,
    seed: int = 0,
    progress: Progress | None = None,
) -> GameReview:
    """Review one finished hand, or all. The seat is the player's by default. It is repeatable."""
    seat, progress = seat or Setup.of(record).seat, progress or Progress()
    reviewer, first = Reviewer(seat, names, playouts, seed), first_own_hand(record, seat)
    numbers = finished_hands(record) if hand is None else [hand]
    hands = (
        reviewer.hand(hand_steps(record, number), progress.part(part, len(numbers)), own=number >= first)
        for part, number in enumerate(numbers)
    )
    return GameReview(seat, tuple(hands))


def _before_leads(steps: Sequence[Moment]) -> list[Moment]:
    return [step for step in steps if step.after.phase is Phase.PLAYING and not step.after.plays]


def _had_choice(view: View, played: Action) -> bool:
    """Whether the seat on turn could have done anything else."""
    if isinstance(played, Reveal | CallBlind):
        return BLIND_NIL in view.legal_bids or view.can_call_blind
    return isinstance(played, PassCards) or len(view.legal_bids + view.legal_cards) > 1


def decisions_in(steps: Sequence[Moment], seat: Seat) -> list[Decision]:
    """A seat's decisions among the steps of a hand, finished or not."""
    decisions = []
    for step in steps:
        played, state = step.action, step.before
        if isinstance(played, Deal | Concede) or played.seat is not seat or state.turn is not seat:
            continue
        if isinstance(played, PlaceBid) and played.bid != BLIND_NIL and seat in state.face_down:
            state, _ = apply(state, Reveal(seat))  # A typed record may leave the look at the cards unsaid.
        if _had_choice(view := view_for(state, seat), played):
            decisions.append(Decision(step.number, view, played))
    return decisions


def _remembered(cache: OrderedDict[Hashable, T], key: Hashable, work: Callable[[], T]) -> T:
    if (value := cache.get(key)) is None:
        value = cache[key] = work()
        if len(cache) > REMEMBERED:
            cache.popitem(last=False)
    return value


def _position(view: View) -> Hashable:
    """What tells one view from another, whether it came from a record or over the network."""
    game = view.rules, view.dealer, *(frozenset(counts.items()) for counts in (view.scores, view.bags, view.sets))
    held = frozenset(view.hand or ()), frozenset(view.passed), frozenset(view.bids.items()), view.blind_calls
    return game, view.hand_number, view.phase, held, tuple(trick.plays for trick in view.tricks), view.plays
