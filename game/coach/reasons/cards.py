"""The reason for one card rather than another: a tactic that fits what the search found, and what is at stake."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.standard.play import choose_card
from game.coach.reasons.aims import Aim, aims, is_at_work
from game.coach.reasons.broad import broad_tactic
from game.coach.reasons.elimination import by_elimination
from game.coach.reasons.nil_discards import shed_by_suit, tempting_discard
from game.coach.reasons.nils import slights_a_nil
from game.coach.reasons.reason import LONGEST, MUCH_BETTER, PLAYOUT_ERROR, Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.stakes import figures, nil_given_up, other_stake, stake
from game.coach.reasons.tactics import is_outdone, tactic, tactic_for
from game.coach.reasons.throwing import may_win_later
from game.coach.reasons.ties import equal_words, no_difference, only_trumps, situation
from game.coach.reasons.usual_follows import (
    FOR_TRICKS,
    is_odd_winner,
    is_tempting,
    is_the_question,
    is_thriftier,
    is_winner,
    leaves_the_suit_open,
    other_discard,
    other_side,
    worth_comparing,
)
from game.coach.reasons.usual_leads import WANTING, either_lead, how_usual, lead_aim, twin_lead
from game.engine import Card

MOST_TRIED = 3  # rivals that are really worse
MOST_NAMED = 2  # cards that are said to be as good


class Rival(NamedTuple):
    """Another card, and how it compares with the chosen one."""

    card: Card
    contrast: Contrast


def are_equal(say: Speaker, card: Card, other: Card) -> bool:
    """Whether no card in another hand or on the table ranks between two of the seat's cards."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is not memory.suit[other] or memory.above(card) != memory.above(other):
        return False
    return is_winner(say, card) == is_winner(say, other)


def card_rather_than(say: Speaker, card: Card, rival: Rival) -> Reason:
    """Why `card` and not the rival."""
    if are_equal(say, card, rival.card):
        return say.reason(Cause.EQUAL, equal_words(say, card, [rival.card]))
    if rival.contrast.close:
        return _close_choice(say, card, rival) or _without_a_tactic(say, card, rival)
    if found := tactic(say, card, *rival):
        return _told(say, card, *found, rival)
    return _without_a_tactic(say, card, rival)


def _without_a_tactic(
    say: Speaker, card: Card, rival: Rival, aside: str | None = None, rivals: Sequence[Rival] = ()
) -> Reason:
    """Why two cards come to the same thing, or else a broad rule, or else the verdict and its figures."""
    say.facts.clear()
    if eliminated := _by_elimination(say, card, rival, rivals):
        return eliminated
    say.facts.clear()
    tie = no_difference(say, card, *rival) if rival.contrast.close or rival.contrast.points < 1 else None
    if tie and not tie.bare:
        return tie
    say.facts.clear()
    if not (found := broad_tactic(say, card, *rival)):
        return tie or _figures_only(say, card, rival, aside)
    aim, words = found
    if not tie:
        return _told(say, card, aim, words, rival, aside)._replace(broad=True)
    if not rival.contrast.identical:
        return _told(say, card, aim.without_figures(), words, rival, "it is close")._replace(broad=True)
    habit = _are_alike(say, card, rival.card) and _as_a_habit(say, card, aim, words, rival.contrast)
    return habit._replace(broad=True) if habit else tie


def _by_elimination(say: Speaker, card: Card, rival: Rival, rivals: Sequence[Rival]) -> Reason | None:
    """Why a seat that wants tricks leads `card`, and not from another suit."""
    if say.memory.best or say.guards_nil or say.partner in say.memory.nils:
        return None
    say.weigh(card, *rival)
    wanting = (Cause.CONTRACT, Cause.SET) if say.view.bids else WANTING
    aim = next((each for each in aims(say, card, rival.contrast) if each.cause in wanting), None)
    aim = aim or (Aim(Cause.CONTRACT, say.team) if is_at_work(say) else None)
    if not aim or slights_a_nil(say, aim.cause, card, rival.contrast):
        return None
    level = [each.card for each in _nearly_level(say, rivals)] + ([rival.card] if rival.contrast.close else [])
    if not (sentences := by_elimination(say, card, [each.card for each in rivals or [rival]], level)):
        return None
    say.compare(card)
    cost, greater = nil_given_up(say, card, aim.cause, rival.contrast), other_stake(say, aim, card, rival.contrast)
    if say.memory.nils and not greater:
        return None  # the question is what the lead does to the nil
    at_stake = stake(say, aim.without_figures(), card)
    reason = say.reason(aim.cause, cost, *sentences, at_stake, greater)
    if len(reason.text) > LONGEST:
        reason = say.reason(aim.cause, cost, *sentences[:3], None if is_at_work(say) else at_stake, greater)
    return reason._replace(broad=True)


def _figures_only(say: Speaker, card: Card, rival: Rival, aside: str | None = None) -> Reason:
    if rival.contrast.gambles:
        return _safety_play(say, card, rival.card)._replace(bare=True)
    words = figures(say, rival.contrast, *_both(say, card, rival.card))
    cost = nil_given_up(say, card, Cause.UNCLEAR, rival.contrast)
    return say.reason(Cause.UNCLEAR, cost, words, aside)._replace(bare=True)


def _safety_play(say: Speaker, card: Card, other: Card) -> Reason:
    """Why a card that is sure of the seat's bid is better than one that risks it."""
    safe, risky = _both(say, card, other)
    cause, kept = (Cause.NIL, f"kept {say.nil(say.seat)}") if say.guards_nil else (Cause.CONTRACT, "made your contract")
    words = f"play safe with {safe}: it {kept} in every deal tried, even unlikely ones, and {risky} did not"
    return say.reason(cause, words, None if say.guards_nil else f"{say.needs(say.team)}, and that comes before bags")


def best_card(say: Speaker, card: Card, rivals: Sequence[Rival]) -> Reason:
    """Why `card` and not the first of `rivals` that is really worse. Any that are as good are said to be."""
    equals = [each for each in say.view.legal_cards if each != card and are_equal(say, card, each)]
    rivals = [rival for rival in rivals if rival.card not in equals]
    if not rivals:
        if not equals:
            return only_card(say, card)
        return say.reason(Cause.EQUAL, situation(say, card), equal_words(say, card, equals))
    reason = _against_the_expected(say, card, equals, rivals)
    return reason._replace(broad=True) if leaves_the_suit_open(say, card, say.compared_with) else reason


def _against_the_expected(say: Speaker, card: Card, equals: Sequence[Card], rivals: Sequence[Rival]) -> Reason:
    """Why `card` and not the one that a player would expect: a nil's rescue or discard, or `standard`'s card."""
    if (rescue := _rescue(say, card, rivals)) and (reason := _with_tactic(say, card, rescue, equals, rivals)):
        return reason
    say.facts.clear()
    if reason := _nil_discard(say, card, equals, rivals):
        return reason
    say.facts.clear()
    by_rote = choose_card(say.view)
    expected = next((each for each in rivals if say.memory.equal(each.card, by_rote)), None)
    if expected and is_odd_winner(say, card, expected.card):
        expected = None
    if expected and (reason := _with_tactic(say, card, expected, equals, rivals)):
        return _unless_outdone(say, reason, card, rivals) if say.memory.best else reason
    say.facts.clear()
    if expected and not (reason := _without_a_tactic(say, card, expected, rivals=rivals)).bare:
        return reason
    say.facts.clear()
    reason = (_best_follow if say.memory.best else _best_lead)(say, card, equals, rivals)
    return reason._replace(broad=True) if expected else reason


def _rescue(say: Speaker, card: Card, rivals: Sequence[Rival]) -> Rival | None:
    """The cheapest card that would beat a rival's nil, when that is winning the trick and `card` leaves it so."""
    if not say.rival_nil_is_winning or is_winner(say, card):
        return None
    winners = (each for each in rivals if is_winner(say, each.card))
    return min(winners, key=lambda each: say.memory.cost(each.card), default=None)


def _best_follow(say: Speaker, card: Card, equals: Sequence[Card], rivals: Sequence[Rival]) -> Reason:
    """Why `card` and not the first rival that a tactic rules out, or the one that a player would ask about."""
    by_card, close = {each.card: each for each in rivals}, [each.card for each in rivals if each.contrast.close]
    worse = [each for each in by_card if each not in close]
    for rival in map(by_card.__getitem__, worth_comparing(say, card, worse, close)):
        if reason := _with_tactic(say, card, rival, equals, rivals):
            if natural := _usual_card(say, reason.cause, card, rival, rivals):
                say.facts.clear()
                reason = card_rather_than(say, card, natural)
            return _unless_outdone(say, reason, card, rivals)
        if is_the_question(say, card, rival.card, worse) and not (tie := no_difference(say, card, *rival)).bare:
            return tie
        say.facts.clear()
    first = by_card[(worse or close)[0]]
    if natural := _usual_card(say, Cause.UNCLEAR, card, first, rivals):
        return card_rather_than(say, card, natural)
    return _without_a_tactic(say, card, first, _as_good(say, card, equals, rivals))


def _unless_outdone(say: Speaker, reason: Reason, card: Card, rivals: Sequence[Rival]) -> Reason:
    """A reason, unless it would favour a third card. Then the real question is why not that one."""
    if reason.cause in (Cause.CLOSE, Cause.UNCLEAR):
        return reason
    alike = [each for each in rivals if is_winner(say, each.card) == is_winner(say, card)]
    better = next((each for each in alike if is_outdone(say, reason.cause, card, each.card)), None)
    return _without_a_tactic(say, card, better) if better else reason


def _best_lead(say: Speaker, card: Card, equals: Sequence[Card], rivals: Sequence[Rival]) -> Reason:
    """Why `card` and not the lead that a player would sooner think of, or else the next most usual."""
    worse = next((rival for rival in rivals if not rival.contrast.close), rivals[0])
    aim = lead_aim(say, card, worse.contrast)
    reason = _against_usual(say, aim, card, equals, rivals)
    if reason.cause in WANTING and aim.cause not in (*WANTING, Cause.COVER):
        say.facts.clear()
        again = _against_usual(say, Aim(reason.cause, say.team), card, equals, rivals)
        return reason if again.bare else again
    return reason


def _against_usual(say: Speaker, aim: Aim, card: Card, equals: Sequence[Card], rivals: Sequence[Rival]) -> Reason:
    usual, suit = {each: how_usual(say, aim, each) for each in say.view.legal_cards}, say.memory.suit
    asked = sorted(rivals, key=lambda rival: -usual[rival.card])
    asked.sort(key=lambda rival: usual[rival.card] <= usual[card] and suit[rival.card] is suit[card])
    for rival in asked[:MOST_TRIED]:
        if reason := _with_tactic(say, card, rival, equals, rivals):
            return reason
        if usual[rival.card] > usual[card]:
            break
    return _without_a_tactic(say, card, asked[0], _as_good(say, card, equals, rivals), rivals)


def _either_lead(say: Speaker, card: Card, rival: Rival) -> Reason | None:
    """The merit of a lead that it shares with one that did as well."""
    if say.memory.best:
        return None
    for aim in aims(say, card, rival.contrast):
        if slights_a_nil(say, aim.cause, card, rival.contrast):
            continue
        if words := either_lead(say, aim, card, rival.card):
            return _told(say, card, aim.without_figures(), words, rival)
    return None


def _usual_card(say: Speaker, cause: Cause, card: Card, rival: Rival, rivals: Sequence[Rival]) -> Rival | None:
    """The card that a player would ask about, if the comparison with `rival` does not answer that."""
    wins = is_winner(say, card)
    alike = [each for each in rivals if is_winner(say, each.card) == wins]
    if thrifty := [each for each in alike if is_thriftier(say, cause, card, each.card)]:
        return None if rival in thrifty else thrifty[0]
    other_way = next((each for each in rivals if each not in alike and not is_odd_winner(say, card, each.card)), None)
    return other_way if rival in alike and other_way and is_tempting(say, cause, card, other_way.card) else None


def _with_tactic(
    say: Speaker, card: Card, rival: Rival, equals: Sequence[Card], rivals: Sequence[Rival]
) -> Reason | None:
    close = [each.card for each in rivals if each.contrast.close]
    say.compare(card, rival.card)
    # A third card that does as well, for no reason that can be given, would muddle the lesson.
    aside = other_discard(say, card, rival.card, close) or _as_good(say, card, equals, [])
    if rival.contrast.close:
        return _close_choice(say, card, rival, aside, rivals)
    if not (found := tactic(say, card, *rival)):
        return None
    return _told(say, card, *found, rival, _twin(say, card, found[0], rival, rivals) or aside)


def _nearly_level(say: Speaker, rivals: Sequence[Rival]) -> list[Rival]:
    """The rivals that trail by no more than the playouts' own poor play accounts for."""
    return [each for each in rivals if each.contrast.points < (MUCH_BETTER if say.is_solved else PLAYOUT_ERROR)]


def _twin(say: Speaker, card: Card, aim: Aim, rival: Rival, rivals: Sequence[Rival]) -> str | None:
    """Names another lead that has the merit just told, and that the search cannot put much lower."""
    near = [each.card for each in _nearly_level(say, rivals) if each is not rival]
    twin = None if say.memory.best else twin_lead(say, aim, card, near)
    return twin and f"{say.the(twin)} has the same merit as {say.again(card)}, and is about as good"


def _close_choice(
    say: Speaker, card: Card, rival: Rival, aside: str | None = None, rivals: Sequence[Rival] = ()
) -> Reason | None:
    """The sound habit that prefers `card` to one that did as well."""
    if set(say.memory.nils) <= {say.seat} and only_trumps(say, card, rival.card):
        return no_difference(say, card, *rival)
    following = (say.memory.best and say.guards_nil) or _are_alike(say, card, rival.card)
    if (rival.contrast.identical and not following) or not (found := tactic(say, card, *rival)):
        say.compare(card, rival.card)
        return None if say.is_solved else _either_lead(say, card, rival)
    aim, words = found
    aside = _twin(say, card, aim, rival, rivals) or aside
    if not rival.contrast.identical:
        risks_the_nil = say.guards_nil and is_winner(say, rival.card) and not is_winner(say, card)
        return _told(
            say, card, aim.without_figures(), words, rival, aside or (None if risks_the_nil else "it is close")
        )
    if say.is_solved and not say.guards_nil and not (tie := no_difference(say, card, *rival)).bare:
        return tie
    return _as_a_habit(say, card, aim, words, rival.contrast)


def _are_alike(say: Speaker, card: Card, other: Card) -> bool:
    """Whether two cards of one suit both beat the trick so far, or both fail to."""
    memory = say.memory
    return (
        bool(memory.best) and memory.suit[card] is memory.suit[other] and is_winner(say, card) == is_winner(say, other)
    )


def _as_a_habit(say: Speaker, card: Card, aim: Aim, words: str, contrast: Contrast) -> Reason | None:
    """A rule for two cards that did exactly as well, unless the aim is doubtful or this trick may change it."""
    best, need = say.memory.best, say.memory.need
    if aim.cause is Cause.CONTRACT and best and (best.seat is say.partner or say.both_win) and need == 1:
        return None
    if aim.cause in FOR_TRICKS and say.view.bids and not is_at_work(say) and not say.both_win:
        return None
    bags = stake(say, aim, card) if aim.cause in (Cause.BAGS, Cause.FEED_BAGS) else None
    cost = nil_given_up(say, card, aim.cause, contrast) if say.nil_is_lost else None
    return say.reason(aim.cause, cost, words, bags, "that is the sound habit, though it changed no deal tried here")


def _told(say: Speaker, card: Card, aim: Aim, words: str, rival: Rival, aside: str | None = None) -> Reason:
    """A tactic with what is at stake, and with the figures and a last remark if there is room."""
    idle = aim.cause in FOR_TRICKS and _are_alike(say, card, rival.card) and say.both_lose
    if not rival.contrast.clear or (idle and not may_win_later(say, rival.card, card)):
        aim = aim.without_figures()  # they may be noise, or the card that is kept hardly ever wins to account for them
    greater = other_stake(say, aim, card, rival.contrast)
    aside = None if greater and say.memory.best else aside
    cost, far = nil_given_up(say, card, aim.cause, rival.contrast), other_side(say, aim.cause, card, rival.card)
    aside = None if far and aside and "as good" in aside else aside
    for each, last in ((aim, aside), (aim.without_figures(), aside), (aim.without_figures(), None if far else aside)):
        reason = say.reason(aim.cause, cost, words, far, stake(say, each, card), greater, last)
        if len(reason.text) <= LONGEST:
            break
    return reason


def _both(say: Speaker, card: Card, other: Card) -> tuple[str, str]:
    say.compare(card, other)
    return say.the(card), say.the(other)


def only_card(say: Speaker, card: Card) -> Reason:
    """Why the seat has no other card to play."""
    say.note(Claim.ONLY_CHOICE, say.seat)
    memory, suit = say.memory, say.memory.suit[card]
    if memory.tricks_left == 1:
        return say.reason(Cause.RULES, "it is your last card")
    if suit is memory.led:
        return say.reason(Cause.RULES, f"you must follow suit, and it is your only {one(suit)}")
    if card == say.rules.opening_card and not say.view.tricks and not memory.led:
        return say.reason(Cause.RULES, "the lowest club must be led first")
    return say.reason(Cause.RULES, "you may not play a spade yet, and it is your only other card")


def _as_good(say: Speaker, card: Card, equals: Sequence[Card], rivals: Sequence[Rival]) -> str | None:
    """Names the cards that are as good as the chosen one, or else says that others come close."""
    close = [each for each, contrast in rivals if contrast.close and is_winner(say, each) == is_winner(say, card)]
    if equals:
        for each in equals:
            say.note(Claim.EQUAL, card, each)
        return f"{say.cards((card, *equals))} are equal"
    if not close or say.guards_nil:
        return None
    if len(close) <= MOST_NAMED:
        return f"{say.cards(close, 'or')} is about as good"
    return "other cards come close"


def _nil_discard(say: Speaker, card: Card, equals: Sequence[Card], rivals: Sequence[Rival]) -> Reason | None:
    """Why a nil throws `card`, and not the highest card of another suit."""
    tempting = tempting_discard(say, card, [each.card for each in rivals])
    if not (rival := next((each for each in rivals if each.card == tempting), None)):
        return None
    aim = Aim(Cause.NIL, say.seat, rival.contrast.of(Cause.NIL))
    say.weigh(card, rival.card, rival.contrast)
    words = tactic_for(say, aim, card, rival.card) or shed_by_suit(say, card, rival.card)
    if not words or (aim.found and aim.found.against):
        return None
    return _told(
        say, card, aim, words, rival, "it is close" if rival.contrast.close else _as_good(say, card, equals, [])
    )
