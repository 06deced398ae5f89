"""Why a seat that wants tricks keeps one card and throws another, on a trick that neither would win."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.reader import RARELY, SOMETIMES
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.traits import is_lowest, later_tricks, run_of
from game.engine import Card

ENDING = 4  # tricks left


def is_lower(say: Speaker, card: Card, other: Card) -> bool:
    """Whether two cards are of one suit, and the first is the lower."""
    rules = say.rules
    return rules.suit(card) is rules.suit(other) and rules.strength(card) < rules.strength(other)


def are_equal_after(say: Speaker, card: Card, other: Card) -> bool:
    """Whether two cards are of one suit, and nothing divides them once this trick is over."""
    memory = say.memory
    if memory.suit[card] is not memory.suit[other] or memory.above(card) != memory.above(other):
        return False
    say.higher_out(card), say.higher_out(other)
    return True


def is_backed(say: Speaker, card: Card) -> bool:
    """Whether the seat has another card that is equal to this one, once this trick is over."""
    return len(run_of(say, card)) > 1


def trick_is_gone(say: Speaker) -> str:
    """Why the seat is not trying for this trick, when neither card would win it."""
    best = say.memory.best
    if best and not any(map(say.beats, say.view.legal_cards)):
        say.note(Claim.CAN_BEAT, say.seat, False)
        if best.seat is say.partner and best.seat in say.memory.nils:
            return f"you cannot cover {say.nil(best.seat)} by beating {say.winning()}"
        if not say.view.tricks and say.memory.mine[SPADES] and not say.memory.mine[say.memory.led or SPADES]:
            return "you may not trump the first trick"
        if best.seat is not say.partner:
            return f"you cannot beat {say.winning()}"
        if say.rivals_to_play and say.memory.above(best.card) > 1:
            return f"you have no card that could improve on {say.winning()}"
    if best and best.seat is not say.partner:
        return f"you are leaving the trick to {say.winning()}"
    return f"{say.winning()} is winning{' so far' * bool(best and say.rivals_to_play and say.memory.above(best.card))}"


def may_win_later(say: Speaker, card: Card, played: Card, least: float = RARELY) -> bool:
    """Whether a card that is kept, or its equal, wins a later trick often enough to speak of."""
    return later_tricks(say, card, played) >= least


def wins_more_if_kept(say: Speaker, card: Card, other: Card) -> bool:
    """Whether keeping one card and playing the other brings more later tricks from the two than the reverse."""
    kept, played = (later_tricks(say, card, each) + later_tricks(say, other, each) for each in (other, card))
    return say.exceeds(kept, played)


def never_wins(say: Speaker, card: Card, played: Card) -> bool:
    """Whether a card wins in no playout, so late in the hand that a player could count that out."""
    return say.memory.tricks_left <= ENDING and not later_tricks(say, card, played)


def cannot_win(say: Speaker, card: Card, played: Card) -> bool:
    """Whether a card that is kept wins nothing in a solved ending, even if the others lie in an unlikely way."""
    if not say.forecast or not say.forecast.greedy or not never_wins(say, card, played):
        return False
    return not any(each in line.winners for line in say.forecast.greedy(played) for each in run_of(say, card))


def worth_keeping(say: Speaker, card: Card, played: Card) -> str:
    """Why a card is worth keeping."""
    memory, suit = say.memory, say.memory.suit[card]
    rivals = [seat for seat in say.seat.clockwise()[1:] if seat is not say.partner]
    if not may_win_later(say, card, played):
        if not memory.above(card) and memory.unseen(suit):
            fate = "be trumped or never" if memory.unseen(SPADES) and suit is not SPADES else "not"
            return f"keep {say.the(card)}: {say.higher(card)}, though it will often {fate} get its turn"
        if suit is SPADES and memory.above(card) > 2:
            return f"keep {say.the(card)}, which is harder to beat"
        if memory.above(card) <= 2 and not say.is_ruffed(suit):
            is_long = suit is not SPADES and len(memory.mine[suit]) > 4 and memory.unseen(SPADES) > 0
            though = ", though so long a suit is soon trumped" if is_long else ""
            return f"keep {say.the(card)}, the better hope of a trick, as {say.higher(card)}{though}"
        return f"keep {say.the(card)}: it will rarely win, but it is the better hope"
    if suit is not SPADES and not memory.unseen(suit):
        return f"keep {say.the(card)}, which could win if you lead it"
    if memory.above(card) > 2 or (memory.above(card) and not _is_a_real_hope(say, card, played)):
        return f"keep {say.the(card)}, which has the better chance of a later trick"
    voids = (seat for seat in rivals if say.is_void(seat, suit) and not say.is_void(seat, SPADES))
    if suit is not SPADES and (trumper := next((seat for seat in voids if seat not in memory.nils), None)):
        say.void(trumper, suit)
        return f"keep {say.the(card)}: {say.higher(card)}, though {say.who(trumper)} may trump it"
    if (
        suit is not SPADES
        and memory.unseen(suit) < 4
        and any(not say.must_follow(seat, suit) and seat not in memory.nils for seat in rivals)
        and say.is_contested(SPADES)
        and say.wins_later(card, played) < 1 - SOMETIMES
    ):
        return f"keep {say.the(card)}: {say.higher(card)}, though with so few left it may be trumped"
    return f"keep {say.the(card)} for a later trick, as {say.higher(card)}"


def _is_a_real_hope(say: Speaker, card: Card, played: Card) -> bool:
    """Whether a card under the top one is guarded, and its suit lasts until the higher ones have gone."""
    memory, suit = say.memory, say.memory.suit[card]
    kept = [each for each in memory.mine[suit] if each != played]
    lasts = suit is SPADES or memory.unseen(suit) >= 3 * memory.above(card) + 3 or not say.is_contested(SPADES)
    return lasts and len(kept) > memory.above(card) and may_win_later(say, card, played, SOMETIMES)


def throw_for_tricks(say: Speaker, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better one to lose, if one is known."""
    memory = say.memory
    suit, kept = memory.suit[card], memory.suit[other]
    if passes_up_a_win(say):
        return None
    gone = trick_is_gone(say)
    if suit is kept:
        if not is_lower(say, card, other) or never_wins(say, other, card) or is_kept_for_a_nil(say, card, other):
            return None
        if bares(say, card, other) or not is_lowest(say, card):
            return None
        spare = len(memory.mine[suit]) - 1 - memory.mine[suit].index(other)  # the higher cards that are kept anyway
        if spare > (0 if memory.above(other) > 2 else 1 if memory.above(other) else max(memory.unseen(suit) - 1, 0)):
            if say.rival_nil_may_hold(suit):
                return None  # a spare higher one would keep the lowest for a rival's nil
            if any(map(say.beats, memory.mine[suit])):
                return None  # a higher one would take the trick
            return (
                f"{gone}, so play your lowest {one(suit)}, {say.again(card)}: a higher one would be spent for nothing"
            )
        return f"{gone}, so give up {say.the(card)} and {worth_keeping(say, other, card)}"
    if suit is SPADES:
        return None
    throw = f"{gone}, so throw {say.the(card)}"
    if kept is SPADES:
        return f"{throw}: {say.the(other)} would be a trump wasted"
    live = memory.unseen(kept) > 0 and may_win_later(say, other, card) and wins_more_if_kept(say, other, card)
    live = live and len(memory.mine[kept]) > min(memory.above(other), 1)  # a bare honour falls on the next round
    is_spare = len(run_of(say, other)) > max(memory.unseen(kept), 1)  # its equals take all that the suit can
    if live and not is_spare and memory.above(other) <= (memory.unseen(kept) > 3) and memory.above(card) > 1:
        return f"{throw} and {worth_keeping(say, other, card)}"
    honour = memory.mine[kept][-1]
    guards = _guards_an_honour(say, other) and not _guards_an_honour(say, card) and not say.is_ruffed(kept)
    if (
        guards
        and say.wins_later(honour, card) >= SOMETIMES
        and say.exceeds(say.wins_later(honour, card), say.wins_later(honour, other))
    ):
        return f"{throw}: {say.the(other)} guards your {say.rank(honour)} while {say.still_out(honour)}"
    length = say.length(suit)
    sooner = say.exceeds(say.ruffs_later(suit, card), say.ruffs_later(suit, other) + RARELY)
    if (
        length <= 2
        and length < say.length(kept)
        and say.length(SPADES)
        and sooner
        and say.is_contested(suit)
        and memory.unseen(suit) > 2 * length
        and memory.above(card)
    ):
        short = f"it is your last {one(suit)}" if length == 1 else f"it leaves you only one {one(suit)}"
        return f"{throw} rather than {say.the(other)}: {short}, so you can trump {suit} sooner"
    lasts = memory.unseen(kept) > memory.above(other) + 2 or not memory.unseen(SPADES)
    if live and lasts and memory.above(card) - 1 > memory.above(other) <= 3 and not say.is_ruffed(kept):
        return f"{throw}: {say.higher(card)}, while {say.the(other)} has only {len(say.higher_out(other))} above it"
    return _keeps_a_suit(say, card, other, throw)


def _keeps_a_suit(say: Speaker, card: Card, other: Card, throw: str) -> str | None:
    """Why a low card is kept, for the sake of a suit that is headed by a top card."""
    memory, kept = say.memory, say.memory.suit[other]
    top, length = memory.mine[kept][-1], len(memory.mine[kept])
    run = [sum(say.wins_later(each, now) for each in memory.mine[kept] if each != now) for now in (card, other)]
    if say.tentative or memory.above(top) or length < 3 or not say.exceeds(run[0], run[1] + 2 * RARELY):
        return None
    if not 0 < memory.unseen(kept) < say.length(kept) or say.is_ruffed(kept):
        return None
    return f"{throw} and keep all your {kept}: {say.out(kept)}, so once {say.the(top)} is played the low ones can win"


def is_kept_for_a_nil(say: Speaker, low: Card, high: Card) -> bool:
    """Whether a low card is the one to keep: a rival's nil may hold its suit, and the higher has little hope."""
    memory = say.memory
    if memory.above(high) <= 2 and may_win_later(say, high, low, RARELY if say.gains_tricks else 2 * RARELY):
        return False
    return say.rival_nil_may_hold(memory.suit[low])


def _guards_an_honour(say: Speaker, card: Card) -> bool:
    """Whether the top card of this one's suit needs all the lower ones, to wait until the higher cards have gone."""
    top = say.memory.mine[say.memory.suit[card]][-1]
    return top != card and 0 < say.memory.above(top) == say.guards(top) <= 2


def bares(say: Speaker, card: Card, kept: Card) -> bool:
    """Whether a discard is a guard that a higher card of its suit needs, and another suit could be thrown."""
    memory, suit = say.memory, say.memory.suit[card]
    spare = any(cards and each not in (suit, SPADES) for each, cards in memory.mine.items())
    return spare and suit not in (memory.led, SPADES) and kept == memory.mine[suit][-1] and _guards_an_honour(say, card)


def passes_up_a_win(say: Speaker) -> bool:
    """Whether the seat could beat a rival's card, so that the question is not which card to lose."""
    memory, best = say.memory, say.memory.best
    if not best or best.seat is say.partner or best.seat in memory.nils:
        return False
    return any(memory.beats(card, best.card) for card in say.view.legal_cards)
