"""Says what becomes of two cards when that is the same whichever is played now."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import is_at_work
from game.coach.reasons.lines import End, Line, Lines
from game.coach.reasons.reader import RARELY, SOMETIMES, USUALLY
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.traits import run_of
from game.engine import SEATS, Card, Suit
from game.text.numbers import counted

MANY = 3  # higher cards that are out, with which a card has plainly little hope

Pairs = Sequence[tuple[Line, Line]]


def same_fates(say: Speaker, card: Card, other: Card) -> str | None:
    """Why the choice changes nothing for the suits of two cards, if it does not."""
    if not (forecast := say.forecast):
        return None
    memory, pairs = say.memory, _pairs(forecast.lines, card, other)
    suit, side = memory.suit, say.rules.seats_of(say.team)
    if say.guards_nil:
        return _nil_is_safe(say, card, other) or _never_on_lead(say, pairs, card, other)
    greedy = [_pairs(forecast.greedy, card, other)] if forecast.greedy else []
    anyhow = [pair for each in greedy if is_at_work(say) for pair in each]  # a needed trick is worth any chance
    if never := _never_on_lead(say, [*pairs, *anyhow], card, other) or _trumps_take_the_rest(say, pairs, card, other):
        return never
    if as_many := _trumps_take_as_many(say, [*pairs, *anyhow], card, other):
        return as_many
    if not memory.best and not say.is_solved:
        return None  # that two early leads both lose does not make them equal
    exposed = [seat for seat in memory.nils if not all(say.is_void(seat, suit[each]) for each in (card, other))]
    if (not say.both_lose or suit[card] is suit[other]) and any(
        line.taken(*exposed) for pair in pairs for line in pair
    ):
        return None  # the question is what each does to that nil
    ruffs = say.partner and any(say.may_trump(say.partner, suit[each]) for each in (card, other))
    if not memory.best and (ruffs or memory.need == memory.tricks_left) and memory.above(card) and memory.above(other):
        return None  # the contract rests on the partner, and not on how these two lose
    trumps = SPADES in (suit[card], suit[other]) and not memory.best
    for each in (pairs, *greedy * trumps):
        if abs(fmean(one.taken(*side) - two.taken(*side) for one, two in each)) > 2 * RARELY:
            return None
        if any(_turns_on_the_choice(say, each, one) for one in (card, other)):
            return None
    if (
        suit[card] is suit[other]
        and (say.both_lose or not memory.best)
        and (both := _neither_wins(say, pairs, max(card, other, key=memory.cost)))
    ):
        return both
    if suit[card] is suit[other] and memory.best:
        return None  # the higher card takes this trick, or is the better one to keep, however little that is worth
    if trumps and _may_draw_the_trumps(say, card, other):
        return None
    if memory.best and memory.best.seat is say.partner and not say.both_lose:
        return None  # one of them is spent on a trick that the side may have won
    first, second = (_fate(say, pairs, each) for each in (card, other))
    return first and second and f"either way {first}, and {second}"


def _pairs(lines: Lines, card: Card, other: Card) -> Pairs:
    """The line after each of two cards, layout by layout."""
    return list(zip(lines(card), lines(other), strict=True))


def _wins(say: Speaker, line: Line, suit: Suit) -> int:
    """The tricks that the seat's cards of a suit take."""
    return sum(card in line.winners for card in say.memory.mine[suit])


def _turns_on_the_choice(say: Speaker, pairs: Pairs, card: Card) -> bool:
    """Whether a card and its equals take more tricks after one choice than after the other."""
    run = run_of(say, card)
    gap = fmean(sum((each in one.winners) - (each in two.winners) for each in run) for one, two in pairs)
    return abs(gap) > (RARELY if say.is_solved else 2 * RARELY)


def _chance(say: Speaker, pairs: Pairs, card: Card) -> float:
    """How often a card or an equal wins a trick, after whichever of the two choices suits it."""
    run = run_of(say, card)
    return max(fmean(any(each in pair[at].winners for each in run) for pair in pairs) for at in (0, 1))


def _never_on_lead(say: Speaker, pairs: Pairs, card: Card, other: Card) -> str | None:
    """Why a seat that cannot win this trick wins no later one, whichever of two side cards it keeps."""
    memory, lines = say.memory, [line for pair in pairs for line in pair]
    suits = list(dict.fromkeys(memory.suit[each] for each in (card, other)))
    if not memory.best or not say.is_solved or SPADES in suits or say.beats(card) or say.beats(other):
        return None
    if fmean(any(_wins(say, line, suit) for suit in suits) for line in lines) > RARELY / 2:
        return None
    if trumped := _trumps_take_the_rest(say, pairs, card, other):
        return trumped
    if len(suits) == 1 and min(map(memory.above, (card, other))) >= say.length(suits[0]) - (not memory.to_play) > 0:
        return f"neither should win a trick, as {say.still_out(max(card, other, key=memory.cost))}"
    if say.guards_nil or any(line.taken(say.seat) for line in lines):
        return None
    winner = memory.best.seat
    holds = not memory.to_play or not memory.above(memory.best.card)
    if (
        holds
        and all(line.tricks[0].winner is winner for line in lines)
        and all(say.is_void(winner, suit) for suit in suits)
    ):
        for suit in suits:
            say.void(winner, suit)
        return (
            f"{say.who(winner)} should win this and has no {listed(suits, 'or')} to lead, so neither is likely to win"
        )
    if say.length(SPADES) or memory.unseen(SPADES) < MANY:
        return None
    say.out(SPADES)
    return f"you have no trump and the others hold {memory.unseen(SPADES)}, so you are unlikely to win another trick"


def _neither_wins(say: Speaker, pairs: Pairs, high: Card) -> str | None:
    """Why neither of two cards of one suit wins, given the higher."""
    if _chance(say, pairs, high) >= RARELY or (not say.is_solved and say.memory.above(high) < MANY):
        return None
    if say.memory.above(high) < min(len(say.memory.mine[say.memory.suit[high]]), MANY):
        return None  # the higher cards could fall on the seat's other ones
    if say.memory.suit[high] is SPADES and say.memory.below(high) >= say.memory.above(high):
        return None
    why = _obstacle(say, pairs, high)
    return why and f"neither should win a trick, as {why}"


def _fate(say: Speaker, pairs: Pairs, card: Card) -> str | None:
    """What becomes of a card, as a clause."""
    memory, suit, chance = say.memory, say.memory.suit[card], _chance(say, pairs, card)
    wasted = memory.best is not None and not say.beats(card)
    if suit is SPADES and not memory.above(card):
        return None if wasted else f"{say.again(card)} wins, as {say.higher(card)}"
    if suit is SPADES and not say.is_solved and any(memory.unseen(each) and not memory.mine[each] for each in Suit):
        return None  # it may yet ruff, however many higher trumps are out
    if chance < (RARELY if say.is_solved else 2 * RARELY):
        why = _obstacle(say, pairs, card) or (None if memory.best else _out_against(say, card))
        return why and f"{say.again(card)} should lose, as {why}"
    if wasted or not say.is_solved:
        return None
    if memory.above(card):
        return None
    if not memory.unseen(SPADES):
        return f"{say.again(card)} wins, as {say.higher(card)}" if chance > 1 - RARELY / 2 else None
    if say.trumper(suit) or memory.unseen(SPADES) == 1:
        return None  # the order decides which card meets that trump
    say.higher_out(card)
    return f"{say.again(card)}, the top {one(suit)}, is as likely to be ruffed now as later" if chance < 1 else None


def _obstacle(say: Speaker, pairs: Pairs, card: Card) -> str | None:
    """What the player can see to stand in the way of a card that does not win: "4 higher clubs are out"."""
    memory, suit = say.memory, say.memory.suit[card]
    if not memory.best:
        return _fate_of_a_lead(say, card)
    many = min(say.length(suit), MANY) if say.is_solved and suit is not SPADES else MANY
    kept = [line.fate(card) for pair in pairs for line in pair if line.fate(card).turn]
    met = memory.above(card) >= MANY or all(fate.end is End.BEATEN for fate in kept)
    if (
        memory.above(card) >= min(many + bool(memory.to_play), MANY)
        and met
        and memory.above(memory.mine[suit][-1]) >= min(many, 2)
    ):
        return say.still_out(card)
    if suit is SPADES or memory.unseen(suit) or not say.both_lose:
        return None
    fates = (line.fate(each) for pair in pairs for line in pair for each in run_of(say, card))
    return None if any(fate.leader is say.seat for fate in fates) else f"{say.out(suit)} to lead"


def _fate_of_a_lead(say: Speaker, card: Card) -> str | None:
    """What beats a lead, if a rival nearly always does so in the same way."""
    memory, suit = say.memory, say.memory.suit[card]
    if sum(say.takes_trick(seat, card) for seat in say.rivals_to_play) < 1 - SOMETIMES:
        return None
    trumper = say.trumper(suit)
    if trumper and memory.above(card):
        return None  # either may take it
    if say.ends(card, End.BEATEN) > USUALLY and not trumper:
        return say.still_out(card)
    if not trumper or (memory.sure_trumps() and memory.unseen(SPADES) < len(SEATS)):
        return None  # the seat may have drawn that trump by then
    return f"{say.void(trumper, suit) if memory.unseen(suit) else say.out(suit)} and a trump can take it"


def _nil_is_safe(say: Speaker, card: Card, other: Card) -> str | None:
    """Why a nil can afford to keep either of two cards."""
    memory = say.memory
    if not say.both_lose:
        return None
    thrown = {memory.suit[each] for each in say.view.legal_cards} - {SPADES, memory.suit[card], memory.suit[other]}
    if any(say.safe_rounds(suit) < memory.tricks_left - 1 for suit in thrown):
        return None  # the question is that suit
    if memory.suit[card] is memory.suit[other]:
        low, high = sorted((card, other), key=memory.cost)
        why = _harmless(say, high, low)
        return why and f"even if you keep {say.again(high)}, {why}"
    first, second = _harmless(say, card, other), _harmless(say, other, card)
    return first and second and f"neither is a danger to keep, as {first}, and {second}"


def _harmless(say: Speaker, card: Card, spent: Card) -> str | None:
    """Why a card that a nil keeps cannot be forced to win, once another has been `spent`."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is SPADES or say.safe_rounds(suit, spent) < memory.tricks_left - 1:
        return None
    if not memory.unseen(suit):
        return f"{say.out(suit)} to lead"
    if not memory.below(card):
        return say.lower(card)
    say.guards(card)
    return f"you have enough low {suit} to duck every one that can be led"


def _may_draw_the_trumps(say: Speaker, card: Card, other: Card) -> bool:
    """Whether one lead is the top trump, and could draw the last trumps that stand in the other's way."""
    memory = say.memory
    side, trump = sorted((card, other), key=memory.cost)
    tops = not memory.above(side) and not memory.above(trump) and memory.suit[side] is not SPADES
    return tops and 0 < memory.unseen(SPADES) < len(SEATS)


def _trumps_take_the_rest(say: Speaker, pairs: Pairs, card: Card, other: Card) -> str | None:
    """Why neither card wins in an ending in which each trick to come falls to a trump."""
    memory, lines = say.memory, [line for pair in pairs for line in pair]
    following, out = memory.best is not None, memory.unseen(SPADES)
    rest = memory.tricks_left - following
    if not say.is_solved or not out or out + say.length(SPADES) < rest + (following and bool(memory.to_play)):
        return None
    if (following and not say.both_lose) or max(_chance(say, pairs, each) for each in (card, other)) > RARELY / 2:
        return None
    if fmean(all(memory.suit[each] is SPADES for each in line.winners[following:]) for line in lines) < 1 - 2 * RARELY:
        return None
    trumps = [each for each in (card, other) if memory.suit[each] is SPADES]
    if not following and any(memory.above(each) and say.ends(each, End.BEATEN) for each in {card, other} - {*trumps}):
        return None  # this trick may need no trump
    if any(memory.above(each) < rest for each in trumps):
        return None  # too few are higher, so the reason lies in who holds them
    if not following and (trumps or say.length(SPADES)) and any(line.taken(say.seat) for line in lines):
        return None  # the order may matter to the seat's own trumps
    count = say.still_out(max(trumps, key=memory.cost)) if trumps else say.out(SPADES).removeprefix("only ")
    tricks = "the last trick" if rest == 1 else f"the last {rest} tricks"
    return f"neither should win, as {count}, and {'higher ' * bool(trumps)}trumps should take {tricks}"


def _trumps_take_as_many(say: Speaker, pairs: Pairs, card: Card, other: Card) -> str | None:
    """Why it is all one which of two trumps goes first: the seat takes the same count of tricks however they lie."""
    memory = say.memory
    if not say.is_solved or any(memory.suit[each] is not SPADES for each in (card, other)):
        return None
    counts = {line.taken(say.seat) for pair in pairs for line in pair}
    if counts != {_wins(say, line, SPADES) for pair in pairs for line in pair}:
        return None
    low, tops = min(card, other, key=memory.cost), [each for each in memory.mine[SPADES] if not memory.above(each)]
    if not tops or counts != {len(tops)} or not memory.above(low) or not say.beats(tops[0]):
        return None
    if memory.unseen(SPADES) <= 2 * len(tops):
        return None  # the top ones might draw them all
    say.higher_out(tops[0])
    wins = f"{say.cards(tops)} cannot be beaten, and {say.again(low)} should lose, as {say.still_out(low)}"
    return f"in either order {wins}"


def _out_against(say: Speaker, card: Card) -> str | None:
    """All that can beat a card in an ending, if that is much of what is out: "the ace and 3 trumps are out"."""
    memory, suit = say.memory, say.memory.suit[card]
    higher, trumps = say.higher_out(card), memory.unseen(SPADES) * (suit is not SPADES)
    if not say.is_solved or len(higher) + trumps < memory.tricks_left or not say.is_contested(SPADES):
        return None
    if not higher and (memory.unseen(suit) > 1 or not say.trumper(suit)) and memory.unseen(suit):
        return None
    if not trumps:
        return say.still_out(card)
    say.out(SPADES)
    above = [counted(len(higher), f"higher {one(suit)}")] if higher else []
    return f"{listed([*above, counted(trumps, 'trump')])} are out"
