"""Chooses, among the cards that a search finds nearly as good as its own, the one that a player can follow."""

from __future__ import annotations

from itertools import chain

from game.bots.standard.play import choose_card
from game.coach.choices import Survey
from game.coach.explanation import explain_best
from game.coach.plain_leads import usual_leads_first
from game.coach.reasons.aims import SHOWN_GAP, is_at_work, main_aim
from game.coach.reasons.reason import MUCH_BETTER, PLAYOUT_ERROR, Cause, Contrast
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.traits import run_of
from game.coach.reasons.usual_follows import FOR_TRICKS, is_in_between, is_winner
from game.engine import Card, PlayCard
from game.text.names import SEAT_NAMES

MOST_TRIED = 5  # cards
SOUND_CARD_ERROR = 30.0  # points of playout error, against losing with the lowest of a suit or a card safer for a nil


def is_as_safe(contrast: Contrast) -> bool:
    """Whether the first of two choices keeps any contract that the second makes on every layout."""
    contract = contrast.of(Cause.CONTRACT)
    return not (contract and contract.chosen < contract.other == 1)


def plainest_card(survey: Survey, action: PlayCard) -> PlayCard:
    """The first card that has a tactic to explain it, among those that the search cannot put much below the best."""
    say, usual, ranks = Speaker(survey.view, survey.seat, SEAT_NAMES, survey.forecast), choose_card(survey.view), {}

    def is_odd(play: PlayCard) -> bool:
        return is_in_between(say, play.card) and not say.memory.equal(play.card, usual)

    for play in sorted(_candidates(say, survey, action, PlayCard(action.seat, usual)), key=is_odd)[:MOST_TRIED]:
        reason = explain_best(survey, play, SEAT_NAMES, {})
        ranks[play] = reason.bare, reason.cause is Cause.CLOSE, reason.broad or is_odd(play)
        if not any(ranks[play]):
            break
    best = min(ranks, key=ranks.__getitem__)
    if say.guards_nil and not is_winner(say, best.card):
        losers = [each for each in run_of(say, best.card) if not is_winner(say, each)]
        return PlayCard(best.seat, losers[-1])  # a nil sheds from the top
    return best if not ranks[best][0] or say.guards_nil or survey.contrast(action, best).close else action


def _candidates(say: Speaker, survey: Survey, action: PlayCard, usual: PlayCard) -> list[PlayCard]:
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
        if not survey.contrast(action, each).gambles and is_as_safe(survey.contrast(each, action))
        if each == action or not _is_a_bad_habit(say, each.card)
    ]
    near = [each for each in safe if each == action or not survey.contrast(leader, each).exceeds(MUCH_BETTER)]
    possible = [each for each in safe if not say.is_solved and _may_be_as_good(survey.contrast(each, leader))]
    groups = [part for group in (near, possible) for part in ([each for each in group if each in expected], group)]
    if survey.view.plays:
        sounder = (*_sounder_loser(say, survey, action), *_cheapest_winner(say, survey, action))
        groups.insert(0, [each for each in sounder if not survey.contrast(action, each).gambles])
    else:
        groups = [usual_leads_first(survey, action, group) for group in groups]
    return list(dict.fromkeys(chain.from_iterable(groups)))


def _losers(say: Speaker, card: Card) -> list[Card]:
    """The seat's cards of this one's suit that do not beat the trick, from the lowest up."""
    return [each for each in say.memory.mine[say.memory.suit[card]] if not is_winner(say, each)]


def _is_a_bad_habit(say: Speaker, card: Card) -> bool:
    """Whether a card loses from the wrong end of its suit: the bottom for a nil, the top when tricks are needed."""
    memory, losers = say.memory, _losers(say, card)
    if card not in losers:
        return False
    if say.guards_nil:
        return not memory.equal(card, losers[-1])
    return is_at_work(say) and not memory.nils and not memory.equal(card, losers[0])


def _may_be_as_good(contrast: Contrast) -> bool:
    """Whether the playouts' poor play may account for a card's deficit. One that is safer for a nil has more room."""
    nil = contrast.of(Cause.NIL)
    return -contrast.points < (SOUND_CARD_ERROR if nil and nil.chosen - nil.other >= SHOWN_GAP else PLAYOUT_ERROR)


def _sounder_loser(say: Speaker, survey: Survey, action: PlayCard) -> list[PlayCard]:
    """The card of its suit that is plainly the better one to lose this trick with, if that is not `action`'s.

    For tricks that is the lowest, and for a nil the highest. A small gap the other way is the playouts' own poor play.
    """
    memory, card = say.memory, action.card
    if is_winner(say, card) or (not say.guards_nil and say.rival_nil_may_hold(memory.suit[card])):
        return []
    sounder = PlayCard(action.seat, _losers(say, card)[-1 if say.guards_nil else 0])
    contrast = survey.contrast(action, sounder)
    aim = main_aim(contrast)
    for_tricks = is_at_work(say) and (aim is None or aim.cause in FOR_TRICKS)
    tolerance = PLAYOUT_ERROR if say.is_solved or say.guards_nil else SOUND_CARD_ERROR
    if memory.equal(card, sounder.card) or contrast.points > tolerance or not (say.guards_nil or for_tricks):
        return []
    return [sounder]


def _cheapest_winner(say: Speaker, survey: Survey, action: PlayCard) -> list[PlayCard]:
    """The lowest card of its suit that wins in last hand, if `action` spends more for a side that needs tricks.

    Keeping the higher card cannot cost a trick, so any gap the other way is the playouts' own poor play.
    """
    memory, card = say.memory, action.card
    if memory.to_play or memory.nils or say.is_solved or not is_winner(say, card) or not is_at_work(say):
        return []
    cheapest = PlayCard(action.seat, next(each for each in memory.mine[memory.suit[card]] if is_winner(say, each)))
    aim = main_aim(survey.contrast(action, cheapest))
    return [] if memory.equal(card, cheapest.card) or (aim and aim.cause not in FOR_TRICKS) else [cheapest]
