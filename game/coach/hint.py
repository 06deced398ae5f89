"""The expert's advice for the seat on turn: its choice, the reason, and how every other choice compares."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import chain
from math import inf
from typing import NamedTuple

from game.bots.bot import never
from game.bots.expert import ExpertBot, bid_chances
from game.bots.standard.play import choose_card
from game.coach.choices import Choice, Survey
from game.coach.explanation import explain_best, explain_choice
from game.coach.plain_bids import plainest_bid, plainest_pass, usual_passes
from game.coach.plain_leads import usual_leads_first
from game.coach.reasons.aims import SHOWN_GAP, is_at_work, main_aim
from game.coach.reasons.reason import MUCH_BETTER, Cause, Contrast, Reason
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.usual_follows import FOR_TRICKS, is_in_between, is_winner
from game.engine import NIL, Action, Bid, PassCards, PlaceBid, PlayCard, Seat, View
from game.text.names import SEAT_NAMES, Names

PLAYOUTS = 1500
SURVEY_SHARE = 2  # the survey's playouts, for each of the expert's
MOST_TRIED = 5  # cards
PLAYOUT_ERROR = 10.0  # points of a gap that the playouts' own poor play can make, before the ending is solved
LOWEST_CARD_ERROR = 30.0  # the same, against losing with the lowest of a suit, which can hardly cost a trick


class Compared(NamedTuple):
    """One action beside the advised one."""

    action: Action
    choice: Choice  # which it shares with any cards that are equal to it
    reason: Reason  # why the advised action and not this; for the advised action, the hint's own


class Hint(NamedTuple):
    """The advised action, with a reason for the player to read."""

    action: Action
    reason: Reason
    # When bidding with the cards seen: for each number near the hand's worth, the chance that the team then makes its
    # contract, and for nil the chance of taking no trick.
    chances: Mapping[Bid, float]
    choices: tuple[Compared, ...]  # the advised one first; every legal card, or the likelier bids or passes


def hint(
    view: View,
    names: Names = SEAT_NAMES,
    *,
    seed: int = 0,
    playouts: int = PLAYOUTS,
    levels: Mapping[Seat, str] | None = None,
    cancelled: Callable[[], bool] = never,
) -> Hint:
    """Advice for the seat on turn, given the `levels` of the bots in the other seats.

    The budget is a count and never a time, so the same position always gets the same advice.
    """
    action = ExpertBot(seed, playouts).act(view, cancelled)
    chances = bid_chances(view, seed, playouts, None, cancelled, levels=levels)
    # Fresh layouts, since those on which the expert chose flatter its choice.
    survey = Survey(view, [action, *usual_passes(view), *(PlaceBid(action.seat, bid) for bid in chances)])
    survey.run(seed + 1, SURVEY_SHARE * playouts, cancelled)
    action = _second_look(survey, action)
    if isinstance(action, PlayCard):
        action = _most_teachable(survey, action)
    elif isinstance(action, PlaceBid) and view.hand is not None:
        action = plainest_bid(survey, action, chances)
    elif isinstance(action, PassCards):
        action = plainest_pass(survey, action)
    reason = explain_best(survey, action, names, chances)
    compared = (
        Compared(
            each,
            _with_chance(survey, choice, chances),
            reason if each == action else explain_choice(survey, action, each, names, chances),
        )
        for choice in sorted(survey.choices(action), key=lambda choice: -inf if choice.close else choice.cost)
        for each in choice.actions
    )
    return Hint(action, reason, chances, tuple(compared))


def _with_chance(survey: Survey, choice: Choice, chances: Mapping[Bid, float]) -> Choice:
    """A bid's choice with the chance that its button shows, so that the two never disagree."""
    action = choice.actions[0]
    if not isinstance(action, PlaceBid) or action.bid not in chances:
        return choice
    key = (Cause.NIL, survey.seat) if action.bid == NIL else (Cause.CONTRACT, survey.view.rules.team(survey.seat))
    return choice._replace(measures={**choice.measures, key: chances[action.bid]})


def _is_as_safe(contrast: Contrast) -> bool:
    """Whether the first of two choices keeps any contract that the second makes on every layout."""
    contract = contrast.of(Cause.CONTRACT)
    return not (contract and contract.chosen < contract.other == 1)


def _second_look(survey: Survey, action: Action) -> Action:
    """The expert's choice, unless the survey, which is the larger search, shows another to be much better."""
    leader = min(survey.choices(action), key=lambda choice: choice.behind).actions[0]
    contrast = survey.contrast(leader, action)
    if survey.view.hand is None:
        return leader  # with no cards to reason from, the deals tried are the whole reason
    if not isinstance(action, PlayCard):
        return leader if contrast.clear and contrast.points > MUCH_BETTER else action
    return leader if (contrast.clear or contrast.points > MUCH_BETTER) and _is_as_safe(contrast) else action


def _most_teachable(survey: Survey, action: PlayCard) -> PlayCard:
    """The first card that has a tactic to explain it, among those that the search cannot put much below the best."""
    say, usual, ranks = Speaker(survey.view, survey.seat, SEAT_NAMES), choose_card(survey.view), {}

    def is_odd(play: PlayCard) -> bool:
        return is_in_between(say, play.card) and not say.memory.equal(play.card, usual)

    for play in sorted(_candidates(survey, action, PlayCard(action.seat, usual)), key=is_odd)[:MOST_TRIED]:
        reason = explain_best(survey, play, SEAT_NAMES, {})
        ranks[play] = reason.bare, reason.cause is Cause.CLOSE, reason.broad or is_odd(play)
        if not any(ranks[play]):
            break
    best = min(ranks, key=ranks.__getitem__)
    return best if not ranks[best][0] or say.guards_nil or survey.contrast(action, best).close else action


def _candidates(survey: Survey, action: PlayCard, usual: PlayCard) -> list[PlayCard]:
    """The cards that may be advised in place of the search's own: the nearly as good, then those that may be.

    Within each group, the `usual` card, which `standard` would play, comes first, as a player expects it.
    """
    choices = survey.choices(action)
    leader = min(choices, key=lambda choice: choice.behind).actions[0]
    expected = [choice.actions[0] for choice in choices if usual in choice.actions]
    cards = (each for choice in choices if isinstance(each := choice.actions[0], PlayCard))
    safe = [
        each
        for each in cards
        if not survey.contrast(action, each).gambles and _is_as_safe(survey.contrast(each, action))
    ]
    near = [each for each in safe if each == action or not survey.contrast(leader, each).exceeds(MUCH_BETTER)]
    solved = survey.forecast is not None and survey.forecast.greedy is not None
    possible = [each for each in safe if not solved and _may_be_as_good(survey.contrast(each, leader))]
    groups = [part for group in (near, possible) for part in ([each for each in group if each in expected], group)]
    if survey.view.plays:
        groups.insert(0, [each for each in _sounder_loser(survey, action) if not survey.contrast(action, each).gambles])
    else:
        groups = [usual_leads_first(survey, action, group) for group in groups]
    return list(dict.fromkeys(chain.from_iterable(groups)))


def _may_be_as_good(contrast: Contrast) -> bool:
    """Whether the playouts' poor play may account for a card's deficit. One that is safer for a nil has more room."""
    nil = contrast.of(Cause.NIL)
    return -contrast.points < PLAYOUT_ERROR * (2 if nil and nil.chosen - nil.other >= SHOWN_GAP else 1)


def _sounder_loser(survey: Survey, action: PlayCard) -> list[PlayCard]:
    """The card of its suit that is plainly the better one to lose this trick with, if that is not `action`'s.

    For tricks that is the lowest, and for a nil the highest. A small gap the other way is the playouts' own poor play.
    """
    say, card = Speaker(survey.view, survey.seat, SEAT_NAMES, survey.forecast), action.card
    memory, held = say.memory, say.memory.mine[say.memory.suit[card]]
    if is_winner(say, card) or (memory.nils and not say.guards_nil):
        return []
    losers = [each for each in held if not is_winner(say, each)]
    sounder = PlayCard(action.seat, losers[-1 if say.guards_nil else 0])
    contrast = survey.contrast(action, sounder)
    aim = main_aim(contrast)
    for_tricks = is_at_work(say) and (aim is None or aim.cause in FOR_TRICKS)
    tolerance = PLAYOUT_ERROR if say.is_solved or say.guards_nil else LOWEST_CARD_ERROR
    if memory.equal(card, sounder.card) or contrast.points > tolerance or not (say.guards_nil or for_tricks):
        return []
    return [sounder]
