"""Why one card rather than another, for a seat that wants no more tricks: to keep its nil, or to avoid bags."""

from __future__ import annotations

from statistics import fmean

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import is_at_work
from game.coach.reasons.losing_leads import lead_to_lose
from game.coach.reasons.reader import RARELY, SOMETIMES, USUALLY
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.throwing import is_lower, may_win_later, never_wins, wins_more_if_kept
from game.coach.reasons.traits import later_tricks, run_of
from game.engine import Card, Suit
from game.text.numbers import counted

MOST_ROUNDS = 3  # of a side suit, that are likely to be played


def lose_tricks(say: Speaker, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better way to lose tricks, if one is known."""
    if say.memory.best is None:
        return lead_to_lose(say, card, other)
    if is_needed_trump(say, card) and (say.partner_has_won or not say.beats(card)):
        return None
    match say.beats(card), say.beats(other):
        case False, True:
            return _duck(say, card, other)
        case False, False:
            return _shed(say, card, other)
        case True, True:
            return _cannot_duck(say, card, other) or _win_while_you_can_exit(say, card, other)
    return None if say.guards_nil else _win_now(say, card, other) or _win_while_you_can_exit(say, card, other)


def _win_while_you_can_exit(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to play the top trump early, where the seat is then less often left on lead with nothing but winners."""
    memory = say.memory
    if memory.nils or say.tentative or memory.suit[card] is not SPADES or memory.above(card) or not say.forecast:
        return None
    ours, theirs = (fmean(line.taken(say.seat) for line in say.forecast.lines(each)) for each in (card, other))
    if ours > theirs - 2 * RARELY or not memory.above(other):
        return None
    wins = f"{say.the(card)} must win a trick sooner or later, as {say.higher(card)}, so take it now"
    lowest = memory.mine[memory.suit[other]][0]
    return f"{wins}, while you still have {say.the(lowest)} to get off lead with. Later you could be stuck on lead"


def is_needed_trump(say: Speaker, card: Card) -> bool:
    """Whether a card is one of the trumps that make the contract sure, for a seat that has no nil to keep."""
    need = say.memory.need - say.partner_has_won
    return not say.guards_nil and say.sure_trumps_without(card) < need <= say.memory.sure_trumps()


def save_the_top_trump(say: Speaker, card: Card, top: Card) -> str | None:
    """Why to lose a trick with `card`, and not take it with the top trump."""
    memory = say.memory
    if memory.above(card) and not memory.below(card) and not may_win_later(say, card, top):
        return None  # as the lowest of its suit, it would lose later too
    if say.is_solved and not may_win_later(say, card, top):
        return None
    wins = f"{say.the(top)} wins a trick whenever you play it, as {say.higher(top)}"
    return f"{wins}, so take this chance to lose {say.the(card)}"


def _harm(say: Speaker) -> str:
    if say.guards_nil:
        return f"break {say.nil(say.seat)}"
    return "win a trick" if say.memory.need > say.tricks_in_reach else "win a bag"


def _duck(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best = say.memory, say.memory.best
    assert best
    sure = memory.suit[other] is SPADES and not memory.above(other)
    if best.seat is say.partner and not say.guards_nil and not (sure and memory.to_play):
        if not memory.to_play or not memory.above(best.card) or not say.secures(other, card):
            return None
        return (
            f"{say.winning()} may yet be overtaken, so play {say.the(card)}: "
            f"{say.the(other)} is likelier to win the trick"
        )
    if sure:
        return save_the_top_trump(say, card, other)
    if say.forecast and say.takes_trick(say.seat, other) <= (0 if say.guards_nil else RARELY):
        if not say.guards_nil or memory.suit[card] is not memory.led:
            return None
        rescued = f"{say.the(other)} would beat it, and leave {say.nil(say.seat)} to rely on being overtaken"
        return f"duck under {say.winning()} with {say.the(card)}: {rescued}"
    takes = f"{'could' if memory.to_play else 'would'} {_harm(say) if say.guards_nil else 'win the trick'}"
    losers = [each for each in say.view.legal_cards if not say.beats(each)]
    if memory.suit[card] is memory.led:
        highest = ", your highest card that loses" if len(losers) > 1 and card == max(losers, key=memory.cost) else ""
        return f"duck under {say.winning()} with {say.the(card)}{highest}: {say.the(other)} {takes}"
    if _is_most_dangerous(say, card):
        return (
            f"shed {say.the(card)}, the most dangerous card that you can throw: trumping with {say.the(other)} {takes}"
        )
    return f"throw {say.the(card)} and leave {say.winning()} winning: trumping with {say.the(other)} {takes}"


def _is_most_dangerous(say: Speaker, card: Card) -> bool:
    """Whether a discard is at the top of its suit, and no other that the seat could make comes near it."""
    memory = say.memory
    others = [each for each in say.view.legal_cards if each != card and not say.beats(each)]
    if not others or SPADES in map(memory.suit.get, (card, *others)) or len(say.higher_out(card)) > 1:
        return False
    if say.safe_rounds(memory.suit[card]) > min(MOST_ROUNDS, *(say.safe_rounds(memory.suit[each]) for each in others)):
        return False  # it is well guarded
    return all(
        memory.above(card) < memory.above(each) and memory.below(card) >= max(memory.below(each), 1) for each in others
    )


def _shed(say: Speaker, card: Card, other: Card) -> str | None:
    memory = say.memory
    suit, kept = memory.suit[card], memory.suit[other]
    shed = f"{say.winning()} lets you shed {say.the(card)} safely"
    # Between two suits, the card that is kept in its place must really be the lesser danger.
    gap = later_tricks(say, card, other) - later_tricks(say, other, card)
    if suit is not kept and (gap < -RARELY or (gap <= 0 and say.is_solved and not say.guards_nil)):
        return None
    if (
        suit not in (kept, SPADES)
        and say.guards_nil
        and say.safe_rounds(suit) > min(say.safe_rounds(kept), MOST_ROUNDS)
    ):
        return None
    if suit is not memory.led and say.is_past_danger(card) and say.guards_nil:
        return None
    habit = say.guards_nil and suit is kept
    safe = say.safe_rounds(suit, other) >= memory.tricks_left - 1 - (memory.unseen(SPADES) > 0 and suit is not kept)
    if (never_wins(say, card, other) and not habit) or (suit is not SPADES and safe):
        return None
    if suit is kept:
        rivals = (each for each in Suit if each not in (suit, SPADES) and memory.mine[each] and suit is not memory.led)
        worse = (
            say.guards_nil
            and suit is not SPADES
            and any(say.safe_rounds(each) < say.safe_rounds(suit) - 1 for each in rivals)
        )
        higher = (each for each in memory.mine[suit] if memory.above(each) < memory.above(card))
        if is_lower(say, card, other) or worse or not all(map(say.beats, higher)):
            return None  # or it is truer of a higher card that loses too
        if suit is not memory.led and _is_most_dangerous(say, card):
            kept_back = f"kept, it is likelier to {_harm(say)} than {say.the(other)}"
            return f"shed {say.the(card)}, the most dangerous card that you can throw: {kept_back}"
        ducks = ", which you can duck with later" * (memory.above(other) > memory.below(other))
        return f"{shed}: kept, it is likelier to {_harm(say)} than {say.the(other)}{ducks}"
    if suit is SPADES:
        if say.guards_nil and memory.led is not SPADES and memory.below(card) > 1:
            return f"{shed}: a trump is harder for a nil to get rid of than {say.the(other)}"
        if not wins_more_if_kept(say, card, other) or memory.above(memory.mine[suit][-1]) < memory.above(card):
            return None
        return f"{shed}: a trump is likelier to {_harm(say)} later than {say.the(other)}"
    if not memory.below(card):
        return None  # it can win only if its owner leads it
    if kept is SPADES:
        return None
    if not say.guards_nil and memory.above(card) > memory.below(card):
        return None  # it is a likely loser, and may be wanted as an exit
    if not memory.unseen(kept):
        return f"{shed}: it could {_harm(say)} later, while {say.out(kept)} to lead to {say.the(other)}"
    if not memory.below(other) and not say.guards_nil and not say.is_contested(kept):
        return None  # only the partner could beat it
    if not memory.below(other):
        return f"{shed}: it could {_harm(say)} later, while {say.the(other)} is safe, as {say.lower(other)}"
    lows = [sum(memory.below(each) <= MOST_ROUNDS for each in memory.mine[held]) for held in (suit, kept)]
    hidden = say.guards(run_of(say, card)[0]) > max(say.guards(other), 2)
    if say.guards_nil and (hidden or lows[0] > lows[1] + (not run_of(say, card)[1:])):
        return None  # its suit is the better guarded
    if memory.below(card) >= memory.below(other) and memory.above(card) < memory.above(other):
        if memory.above(card) > 2 and (memory.above(other) < memory.above(card) + 2 or _has_a_higher(say, card)):
            return None
        if memory.above(card) > 2:
            counts = f"{len(say.higher_out(card))} cards that are out beat it, and {len(say.higher_out(other))} beat"
            return f"{shed}: only {counts} {say.the(other)}, so it is the likelier to {_harm(say)} later"
        return f"{shed}: {say.higher(card)}, so it is likelier to {_harm(say)} later than {say.the(other)}"
    fewer_guards = memory.below(memory.mine[suit][0]) > memory.below(memory.mine[kept][0]) + say.guards(card)
    if (
        say.guards(card) < say.guards(other)
        and memory.above(card) <= memory.above(other) + 2
        and fewer_guards
        and memory.below(card) > 2
    ):
        guards = "no lower" if not say.guards(card) else "fewer low"
        under = f"{say.the(other)} has {counted(say.guards(other), 'lower card')}"
        return f"{shed}: you have {guards} {suit} to duck with, while {under}"
    if memory.below(card) > memory.below(other) + 1 and memory.above(card) <= memory.above(other):
        say.lower(other)
        return f"{shed}: {say.lower(card)}, so it is likelier to {_harm(say)} later than {say.the(other)}"
    if say.length(suit) == 1 < say.length(kept) and memory.below(card) > 2 and memory.below(other) > 1:
        return f"{shed}: it is your only {one(suit)}, so you have no lower one to duck with"
    return None


def _cannot_duck(say: Speaker, card: Card, other: Card) -> str | None:
    memory = say.memory
    forced = say.cannot_duck()
    if forced:
        say.note(Claim.CAN_DUCK, say.seat, False)
    stuck = f"you cannot get under {say.winning()}" if forced else f"both cards beat {say.winning()}"
    if is_lower(say, card, other):
        seats = memory.to_play if say.guards_nil else say.rivals_to_play
        able = [seat for seat in seats if not say.lacks(seat, memory.suit[card])]
        if memory.suit[card] is not memory.led:
            able = [seat for seat in able if not say.seldom_takes(seat, card)]  # it must be void too
        escapes = say.exceeds(say.takes_trick(say.seat, other), say.takes_trick(say.seat, card))
        if not able or not escapes or memory.above(card) == memory.above(other):
            return None
        rescuer = "someone after you" if able[1:] else f"{say.after(able[0])} and"
        say.higher_out(card), say.higher_out(other)
        beatable = memory.above(other) or (memory.suit[other] is not SPADES and memory.unseen(SPADES))
        than = " more easily than" if beatable else ", and not"
        return f"{stuck}, but {rescuer} may overtake {say.the(card)}{than} {say.the(other)}"
    if say.guards_nil or say.partner in memory.nils or not wins_more_if_kept(say, card, other):
        return None  # beside a partner's nil, the high card has a use as cover
    if say.rivals_to_play and memory.above(card) and say.seldom_takes(say.seat, other, USUALLY) and say.forecast:
        if sum(say.takes_trick(seat, card) for seat in say.rivals_to_play) < SOMETIMES:
            return None  # it is the partner who would beat it
        shed = f"shed {say.the(card)} while {say.still_out(card)} to beat it"
        return f"{stuck}, so {shed}, and keep {say.the(other)} to lose a later trick"
    if say.forecast and (say.secures(card, other, SOMETIMES) or say.wins_later(other, card) > 1 - SOMETIMES):
        return None  # the lower card might well lose this trick, or would win a later one too
    return f"{stuck}, so use up {say.the(card)} on this trick, and keep {say.the(other)} to lose a later one"


def _win_now(say: Speaker, card: Card, other: Card) -> str | None:
    memory, best = say.memory, say.memory.best
    assert best
    if memory.suit[card] is not SPADES and memory.suit[card] is not memory.suit[other]:
        return None
    if best.seat is say.partner:
        followed = memory.suit[best.card] is SPADES or memory.unseen(memory.suit[best.card]) > 2
        safe = followed and not memory.above(best.card) and say.takes_trick(best.seat, other) >= 1 - SOMETIMES
        if memory.suit[card] is memory.suit[other] and memory.above(card) == memory.above(other):
            return None  # the card that is kept is as high
        if (memory.to_play and (say.tentative or not safe)) or not may_win_later(say, card, other, SOMETIMES):
            return None
        ours = "has won this for your side anyway" if not memory.to_play else "is likely to win this anyway"
        return (
            f"{say.winning()} {ours}, so shed {say.the(card)} on it: "
            f"play {say.the(other)} instead, and {say.the(card)} could win another trick"
        )
    if not wins_more_if_kept(say, card, other):
        return None
    if not memory.above(card) or not say.is_beaten(card) or is_at_work(say):
        return None
    led = memory.led or SPADES
    if trumper := say.trumper(led):
        verb = "trump" if memory.suit[card] is led else "overtrump"
        return f"{say.void(trumper, led)} and may {verb}, so shed {say.the(card)} before {say.the(other)}"
    if memory.suit[card] is led and (follower := say.follower(led)):
        return (
            f"{say.after(follower)} and may overtake, as {say.still_out(card)}: "
            f"shed {say.the(card)} now, and keep {say.the(other)} to duck with"
        )
    return None


def _has_a_higher(say: Speaker, card: Card) -> bool:
    """Whether the seat has a side card that fewer cards can beat, in a suit that can still be led."""
    memory = say.memory
    tops = (cards[-1] for suit, cards in memory.mine.items() if cards and suit is not SPADES and memory.unseen(suit))
    return any(memory.above(top) < memory.above(card) for top in tops)
