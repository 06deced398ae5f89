"""The reason for one card rather than another: a tactic that fits what the search found, and what is at stake."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import Aim, aims, tricks_gained
from game.coach.reasons.ducking import lose_tricks
from game.coach.reasons.leads import lead_for_tricks
from game.coach.reasons.nils import attack_nil, cover_nil, is_exposed, neglects_a_nil
from game.coach.reasons.reason import CLOSE, LONGEST, Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.stakes import figures, nil_given_up, other_stake, stake
from game.coach.reasons.taking import follow_for_tricks
from game.coach.reasons.throwing import is_lower, may_win_later
from game.coach.reasons.ties import equal_words, no_difference, situation
from game.coach.reasons.usual_follows import is_odd_winner, is_tempting, is_thriftier, is_winner, worth_comparing
from game.coach.reasons.usual_leads import WANTING, either_lead, how_usual, lead_aim, measured_event, one_difference
from game.engine import Card, Seat

LATE = 4  # tricks left, from which two cards that always score alike differ by no habit
MOST_TRIED = 3  # rivals that are really worse
MOST_NAMED = 2  # cards that are said to be as good


class Rival(NamedTuple):
    """Another card, and how it compares with the chosen one."""

    card: Card
    contrast: Contrast


def tactic(say: Speaker, card: Card, other: Card, contrast: Contrast) -> tuple[Aim, str] | None:
    """The first aim for which a known tactic prefers `card` to `other`, with that tactic in words."""
    say.compare(card, other)
    say.tentative, say.gains_tricks = not contrast.clear, contrast.clear and tricks_gained(contrast) > 0.1
    for aim in _nils_in_play(say, contrast) + aims(say, card, contrast):
        if aim.cause not in (Cause.COVER, Cause.NIL) and neglects_a_nil(say, card, other):
            continue
        if aim.cause is Cause.GAME and is_winner(say, other) and not is_winner(say, card):
            continue  # a run of all 13 is no reason to pass up a trick
        noted = len(say.facts)
        if words := tactic_for(say, aim, card, other):
            return aim, words
        del say.facts[noted:]
    return None


def _nils_in_play(say: Speaker, contrast: Contrast) -> list[Aim]:
    """A follower's first aims: a nil that is winning the trick, and any that the card serves on it or as cover."""
    best, found = say.memory.best, []
    if best is None or say.guards_nil:
        return []
    for each in contrast.differences:
        if each.cause in (Cause.COVER, Cause.BREAK_NIL) and isinstance(each.subject, Seat):
            served = each.chosen > each.other and (each.subject is say.partner or is_exposed(say, each.subject))
            if served or (each.subject is best.seat and not each.against):
                found.append(Aim(each.cause, each.subject, each))
    return found


def tactic_for(say: Speaker, aim: Aim, card: Card, other: Card) -> str | None:
    """How `card` serves an aim better than `other` does, if a known tactic says so."""
    match aim.cause:
        case Cause.COVER | Cause.BREAK_NIL if isinstance(aim.subject, Seat):
            return (cover_nil if aim.cause is Cause.COVER else attack_nil)(say, aim.subject, card, other)
        case Cause.NIL | Cause.BAGS | Cause.FEED_BAGS:
            return lose_tricks(say, card, other)
    return (follow_for_tricks if say.memory.best else lead_for_tricks)(say, card, other)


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
        return _close_choice(say, card, rival) or no_difference(say, card, *rival)
    if found := tactic(say, card, *rival):
        return _told(say, card, *found, rival.contrast)
    if rival.contrast.points < 1:
        return no_difference(say, card, *rival)
    return _figures_only(say, card, rival)


def _figures_only(say: Speaker, card: Card, rival: Rival, aside: str | None = None) -> Reason:
    words = figures(say, rival.contrast, *_both(say, card, rival.card))
    if not say.memory.best and (event := measured_event(say, card, *rival)):
        aim, told = event
        return _told(say, card, aim.without_figures(), told, rival.contrast, aside)._replace(cause=Cause.UNCLEAR)
    merit = None if say.memory.best else one_difference(say, card, *rival)
    return say.reason(Cause.UNCLEAR, nil_given_up(say, card, Cause.UNCLEAR, rival.contrast), merit, words, aside)


def best_card(say: Speaker, card: Card, rivals: Sequence[Rival]) -> Reason:
    """Why `card` and not the first of `rivals` that is really worse. Any that are as good are said to be."""
    equals = [each for each in say.view.legal_cards if each != card and are_equal(say, card, each)]
    rivals = [rival for rival in rivals if rival.card not in equals]
    if not rivals:
        if not equals:
            return only_card(say, card)
        return say.reason(Cause.EQUAL, situation(say, card), equal_words(say, card, equals))
    if not say.memory.best:
        return _best_lead(say, card, equals, rivals)
    return _best_follow(say, card, equals, rivals)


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
    first = by_card[(worse or close)[0]]
    if natural := _usual_card(say, Cause.UNCLEAR, card, first, rivals):
        return card_rather_than(say, card, natural)
    if not worse:
        return no_difference(say, card, *first)
    return _figures_only(say, card, first, _as_good(say, card, equals, rivals))


def _unless_outdone(say: Speaker, reason: Reason, card: Card, rivals: Sequence[Rival]) -> Reason:
    """A reason, unless it would favour a third card. Then the real question is why not that one."""
    if reason.cause in (Cause.CLOSE, Cause.UNCLEAR):
        return reason
    alike = [each for each in rivals if is_winner(say, each.card) == is_winner(say, card)]
    better = next((each for each in alike if _is_outdone(say, reason.cause, card, each.card)), None)
    if not better:
        return reason
    say.facts.clear()
    return no_difference(say, card, *better) if better.contrast.points < CLOSE else _figures_only(say, card, better)


def _best_lead(say: Speaker, card: Card, equals: Sequence[Card], rivals: Sequence[Rival]) -> Reason:
    """Why `card` and not the lead that a player would sooner think of, or else the next most usual."""
    worse = next((rival for rival in rivals if not rival.contrast.close), rivals[0])
    aim = lead_aim(say, card, worse.contrast)
    reason = _against_usual(say, aim, card, equals, rivals)
    if reason.cause in WANTING and aim.cause not in (*WANTING, Cause.COVER):
        return _against_usual(say, Aim(reason.cause, say.team), card, equals, rivals)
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
    if asked[0].contrast.close or asked[0].contrast.points < 1:
        return no_difference(say, card, *asked[0])
    return _figures_only(say, card, asked[0], _as_good(say, card, equals, rivals))


def _either_lead(say: Speaker, card: Card, rival: Rival) -> Reason | None:
    """The merit of a lead that it shares with one that did as well."""
    if say.memory.best:
        return None
    for aim in aims(say, card, rival.contrast):
        if words := either_lead(say, aim, card, rival.card):
            return _told(say, card, aim.without_figures(), words, rival.contrast)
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
    if rival.contrast.close:
        return _close_choice(say, card, rival, _other_discard(say, card, rival.card, rivals))
    found = tactic(say, card, *rival)
    aside = found and (_other_discard(say, card, rival.card, rivals) or _as_good(say, card, equals, rivals))
    return found and _told(say, card, *found, rival.contrast, aside)


def _other_discard(say: Speaker, card: Card, kept: Card, rivals: Sequence[Rival]) -> str | None:
    """Answers why not another suit, for a discard that is compared with a higher card of its own."""
    memory, suit = say.memory, say.memory.suit[card]
    if not memory.best or suit in (memory.led, SPADES) or not is_lower(say, card, kept) or memory.nils:
        return None
    for other, contrast in rivals:
        lowest = memory.suit[other] not in (suit, SPADES) and other == memory.mine[memory.suit[other]][0]
        if lowest and contrast.close and not may_win_later(say, card, other) and not may_win_later(say, other, card):
            return f"throwing {say.cards([other])} is as good, since neither is likely to win a trick"
    return None


def _close_choice(say: Speaker, card: Card, rival: Rival, aside: str | None = None) -> Reason | None:
    """The sound habit that prefers `card` to one that did as well."""
    if not say.memory.best and say.memory.tricks_left <= LATE:
        return None  # the ending is solved, so whatever tells the two leads apart changes next to nothing
    following = say.memory.best and (say.guards_nil or say.memory.suit[card] is say.memory.suit[rival.card])
    if (rival.contrast.identical and not following) or not (found := tactic(say, card, *rival)):
        say.compare(card, rival.card)
        return _either_lead(say, card, rival)
    aim, words = found
    if rival.contrast.identical and say.memory.tricks_left <= LATE:
        return None
    if rival.contrast.identical:
        bags = stake(say, aim) if aim.cause in (Cause.BAGS, Cause.FEED_BAGS) else None
        return say.reason(aim.cause, words, bags, "that is the sound habit, though it changed no deal tried here")
    return _told(say, card, aim.without_figures(), words, rival.contrast, aside or "it is close")


def _told(say: Speaker, card: Card, aim: Aim, words: str, contrast: Contrast, aside: str | None = None) -> Reason:
    """A tactic with what is at stake, and with the figures if there is room."""
    greater = other_stake(say, aim, card, contrast)
    aside = None if greater and say.memory.best else aside
    cost = nil_given_up(say, card, aim.cause, contrast)
    for each in (aim, aim.without_figures()):
        reason = say.reason(aim.cause, cost, words, stake(say, each), greater, aside)
        if len(reason.text) <= LONGEST:
            break
    return reason


def _is_outdone(say: Speaker, cause: Cause, card: Card, other: Card) -> bool:
    """Whether the cause for which `card` is advised would, by its own tactics, prefer another card."""
    noted, subjects = len(say.facts), [say.seat]
    if cause in (Cause.COVER, Cause.BREAK_NIL):
        ours = (say.seat, say.partner)
        nils = say.memory.nils
        subjects = [seat for seat in nils if (seat is say.partner if cause is Cause.COVER else seat not in ours)]
    aims_at = (Aim(cause, seat) for seat in subjects)
    outdone = any(tactic_for(say, aim, other, card) and not tactic_for(say, aim, card, other) for aim in aims_at)
    del say.facts[noted:]
    return outdone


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
    """Names the cards of its suit that are as good as the chosen one, or else says that others come close."""
    suit = say.memory.suit
    close = [rival.card for rival in rivals if rival.contrast.close]
    if equals:
        for each in equals:
            say.note(Claim.EQUAL, card, each)
        return f"{say.cards((card, *equals))} are equal"
    if not close:
        return None
    if len(close) <= MOST_NAMED and all(suit[each] is suit[card] for each in close):
        return f"{say.cards(close, 'or')} is about as good"
    return "other cards come close" if close[1:] else "one other card comes close"
