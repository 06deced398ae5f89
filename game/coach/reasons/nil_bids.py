"""What makes a nil likely or unlikely: the danger in each suit, and the words for it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, pairwise

from game.bots.bot import partner_bid
from game.bots.standard.memory import SPADES
from game.bots.sure_tricks import sure_tricks
from game.coach.reasons.count_doubts import LONG_SUIT
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.traits import run_of
from game.engine import Card, Suit, is_nil
from game.engine.cards import QUEEN
from game.text.numbers import counted

LARGE_BID = 4
POOR_NIL, SOUND_NIL, SAFE_NIL = 0.5, 0.65, 0.8  # a nil's chance: under the first it loses points; from the next it pays
MANY_SPADES = 4
LOW_RANK = 5  # the highest that is called low
NO_LOW_CARDS = 15  # the ranks of a suit's lowest two together, from which it is a risk
RISKY, UNSAFE = 0.3, 0.95  # the danger to a nil from which a suit is worth a word, and a whole hand looks wrong
_ROUND_IS_PLAYED = (0.9, 0.65, 0.35, 0.1, 0.03)  # before the nil can throw its cards of a side suit on another


def _dangers(say: Speaker, suit: Suit, passed: Collection[Card] = ()) -> dict[Card, float]:
    """How likely each card of a suit is to break a nil, lowest card first, once `passed` are gone."""
    memory, held, found = say.memory, say.memory.mine[suit], {}
    cards = [card for card in held if card not in passed]
    for at, card in enumerate(cards):
        # A side card is played on the round after those under it, and wins if the others can all stay below it.
        above = memory.above(card) + sum(each in passed for each in held[held.index(card) :])
        if suit is SPADES:
            honour = say.rules.strength(card) >= QUEEN  # it cannot be thrown away, however many outrank it
            found[card] = max(0.68 ** max(above - (len(cards) - 1 - at), 0), RISKY * honour)
        else:
            found[card] = _ROUND_IS_PLAYED[min(at, 4)] * 0.62**above * min(memory.below(card) / (2 * at + 4), 1)
    return found


def danger(say: Speaker, suit: Suit, passed: Collection[Card] = ()) -> float:
    """How likely a suit is to break a nil once `passed` are gone. It is a score, and may be over 1."""
    each = _dangers(say, suit, passed).values()
    if suit is SPADES:
        return max(each, default=0) + 0.08 * (len(each) > 2) + 0.35 * max(len(each) - 3, 0)
    return sum(each)


def worst_cards(say: Speaker, count: int) -> list[Card]:
    """The cards that a nil most wants to be rid of. Each is the top of what is left of its suit."""
    tops = [card for cards in say.memory.mine.values() for card in cards[::-1][:count]]
    passes = (cards for cards in combinations(tops, count) if are_tops(say, cards))
    return [*min(passes, key=lambda cards: sum(danger(say, suit, cards) for suit in Suit))]


def are_tops(say: Speaker, cards: Collection[Card]) -> bool:
    """Whether the seat keeps no card above any of these in its suit."""
    suits = say.memory.mine.values()
    return all(higher in cards for held in suits for card, higher in pairwise(held) if card in cards)


def looks_unsafe(say: Speaker) -> bool:
    """Whether a player would not think of nil on this hand."""
    passed = worst_cards(say, say.rules.nil_pass)
    return sum(danger(say, suit, passed) for suit in Suit) >= UNSAFE


def _honours(say: Speaker, suit: Suit, passed: Collection[Card]) -> list[Card]:
    """The tens and better that are left in a side suit, lowest first."""
    return [card for card in _dangers(say, suit, passed) if card.rank >= 10]


def why_dangerous(say: Speaker, suit: Suit, passed: Collection[Card] = ()) -> str | None:
    """What could break a nil in one suit once `passed` are gone, if a player could see it at a glance."""
    kept = [*_dangers(say, suit, passed)]
    if suit is not SPADES:
        honours = _honours(say, suit, passed)
        if honours and say.guards(honours[0]) <= 2:
            return few_guards(say, honours)
        if kept and kept[0].rank >= 6 and not say.guards(kept[0]):
            return f"you have no {one(suit)} lower than {say.the(kept[0]).removesuffix(f' of {suit}')}"
        return None
    if len(kept) < say.length(SPADES):
        return f"you would still hold {say.the(kept[-1])}, a trump"
    above = len(say.higher_out(kept[-1]))
    if not above:
        return f"{say.the(kept[-1])} is sure to win a trick"
    if len(kept) >= MANY_SPADES and above > 2:
        return f"your {say.length(SPADES)} spades are hard to get rid of"
    if above > 3:
        return f"{say.the(kept[-1])} is a trump that you may be forced to win with"
    return f"only {counted(above, 'trump')} can beat {say.the(kept[-1])}"


def few_guards(say: Speaker, cards: Sequence[Card]) -> str:
    """How few cards the seat has under these, which are of one suit and come lowest first."""
    cards = [*dict.fromkeys((*run_of(say, cards[0]), *cards))]  # an equal card is no guard
    guards, name = say.guards(cards[0]), one(say.memory.suit[cards[0]])
    under = f"only {counted(guards, 'lower ' + name)}" if guards else f"no lower {name}"
    return f"{say.cards(cards)} {'have' if cards[1:] else 'has'} {under} to hide behind"


def is_nil_hopeless(say: Speaker) -> bool:
    """Whether the seat's trumps must win a trick, even after any pass."""
    return bool(say.sure_trumps() and sure_tricks(say.rules, say.view.hand or (), say.rules.nil_pass))


def nil_danger(say: Speaker, chance: float) -> str:
    """The chief thing against bidding nil on this hand, given the chance of making it."""
    if is_nil_hopeless(say):
        return "nil is hopeless, as your trumps must win a trick"
    if say.partner and is_nil(partner_bid(say.view, say.seat)):
        return f"a second nil would leave nobody to cover {say.nil(say.partner)}"
    passed = worst_cards(say, say.rules.nil_pass)
    alone, even = " with nobody to cover you" * (not say.partner), " even after the pass" * bool(passed)
    for suit in sorted(Suit, key=lambda suit: -danger(say, suit, passed)):
        found = danger(say, suit, passed)
        if found >= RISKY / 2 and (why := why_dangerous(say, suit, passed)):
            risky = chance < (SOUND_NIL if found >= RISKY else POOR_NIL)
            return f"nil is {'risky' if risky else 'no sure thing'}{alone}{even}, {'and' if alone else 'as'} {why}"
    return f"nil is {'risky' if alone or chance < POOR_NIL else 'no sure thing'}{alone}{even}"


def nil_comforts(say: Speaker) -> list[str]:
    """What makes a nil likely with this hand, weightiest first."""
    passed = worst_cards(say, say.rules.nil_pass)
    points = [*_safe_cards(say, passed)]
    theirs = partner_bid(say.view, say.seat)
    if passed and not is_nil(theirs):
        say.rule("nil_pass")
        left = [*_dangers(say, SPADES, passed)]
        gone = len(left) < say.length(SPADES) and not left
        points.insert(0, f"you can pass {say.cards(passed)}{', leaving no trump' * gone}")
    if say.partner and isinstance(theirs, int) and theirs >= LARGE_BID and say.rules.bid_style == "free":
        say.note(Claim.BID, say.partner, theirs)
        points.insert(2, f"{say.who(say.partner)}’s {theirs} promises cover")
    return points


def nil_risks(say: Speaker, *, brief: bool = False) -> str | None:
    """What could break a nil with this hand, worst first. With `brief`, only the worst."""
    passed = worst_cards(say, say.rules.nil_pass)
    risky = [suit for suit in Suit if _is_a_risk(say, suit, passed)]
    risks = [_risk(say, suit, passed) for suit in sorted(risky, key=lambda suit: -danger(say, suit, passed))]
    if len(risks) > 1 and brief:
        return f"one risk is in {risks[0]}"
    if len(risks) > 1 and any(" and " in each for each in risks):
        return f"the risk is in {', in '.join(risks[:-1])}, and in {risks[-1]}"
    return f"there is a risk in {listed(risks)}" if risks else None


def _is_hidden(say: Speaker, suit: Suit, passed: Collection[Card]) -> bool:
    """Whether a side suit has a queen or better, and low cards enough to keep its honours out of the way."""
    kept = [*_dangers(say, suit, passed)]
    honours = _honours(say, suit, passed)
    if not honours or honours[-1].rank < QUEEN or danger(say, suit, passed) >= RISKY:
        return False
    needed = 2 if len(honours) == 1 and honours[0].rank == QUEEN else 3
    return sum(card.rank < 9 for card in kept) >= needed and say.memory.below(kept[0]) <= 3


def _is_a_risk(say: Speaker, suit: Suit, passed: Collection[Card]) -> bool:
    kept = [*_dangers(say, suit, passed)]
    lows = sum(card.rank < 9 for card in kept)
    exposed = suit is not SPADES and (len(kept) < LONG_SUIT or lows < 3) and not _is_hidden(say, suit, passed)
    bare_honour = bool(kept) and kept[-1].rank >= QUEEN and exposed
    left_long = suit is SPADES and 3 <= len(kept) < len(say.memory.mine[SPADES]) and kept[-1].rank > LOW_RANK + 1
    no_low = suit is not SPADES and len(kept) > 1 and kept[0].rank + kept[1].rank >= NO_LOW_CARDS
    return bare_honour or left_long or no_low or danger(say, suit, passed) >= RISKY


def _risk(say: Speaker, suit: Suit, passed: Collection[Card]) -> str:
    kept = [*_dangers(say, suit, passed)]
    if suit is not SPADES:
        high = _honours(say, suit, passed) if kept[0].rank < 8 else []
        if len(kept) >= LONG_SUIT and (not high or say.guards(high[0]) > 2) and kept[1].rank > LOW_RANK:
            return f"your {suit}, whose lowest are the {listed(map(say.rank, kept[:2]))}"
        return say.cards(high or kept[-3:])
    if len(kept) >= MANY_SPADES and len(kept) == say.length(SPADES):
        return f"your {len(kept)} spades"
    if len(kept) < say.length(SPADES):
        return say.cards(kept[-3:])
    cards = [card for card in kept[:-1] if say.memory.above(card) <= 4 or card.rank >= 8] + kept[-1:]
    if say.rules.trumps_above_ace and say.memory.above(kept[-1]) > 1 and (kept[-1].rank >= QUEEN or not cards[1:]):
        above = len(say.higher_out(kept[-1]))
        return f"{say.the(kept[-1])}, which must be lost to one of the {above} trumps that outrank it"
    return say.cards(cards)


def _safe_cards(say: Speaker, passed: Sequence[Card]) -> Iterator[str]:
    """The things about the cards that favour a nil, weightiest first."""
    kept = {suit: [*_dangers(say, suit, passed)] for suit in Suit}
    safe = [suit for suit in Suit if suit is not SPADES and not _is_a_risk(say, suit, passed)]
    spades = kept.pop(SPADES)
    hidden = [_honours(say, suit, passed) for suit in safe if _is_hidden(say, suit, passed)]
    if hidden:
        cards, verb = hidden[0], "have" if hidden[0][1:] else "has"
        if hidden[1:]:
            tops = [card for each in hidden for card in each if card.rank >= QUEEN]
            yield f"{say.cards(tops)} have low cards to hide behind"
        else:
            yield f"{say.cards(cards)} {verb} {say.guards(cards[0])} lower cards to hide behind"
    if not say.length(SPADES):
        yield "you have no spade"
    elif spades and danger(say, SPADES, passed) < RISKY and len(spades) == say.length(SPADES):
        above = len(say.higher_out(spades[-1]))
        yield f"{above} trumps outrank {say.the(spades[-1])}, your {'best' if spades[1:] else 'only one'}"
    high = [cards[-1] for cards in kept.values() if cards and cards[-1].rank >= QUEEN]
    if not high and not passed and len(safe) == 3:
        for cards in filter(None, kept.values()):
            say.note(Claim.HOLDS, cards[-1])
        yield "outside spades you have nothing above a jack"
    low = {
        suit: cards[0]
        for suit, cards in kept.items()
        if cards and suit in safe and all(c.rank <= LOW_RANK + 2 * at for at, c in enumerate(cards[:2]))
    }
    if len(low) > 1 + len(hidden) and (high or passed or len(safe) < 3):
        for card in low.values():
            say.note(Claim.HOLDS, card)
        yield f"you can duck low in {'every side suit' if len(low) == 3 else listed(low)}"
    short = [suit for suit in safe if len(held := say.memory.mine[suit]) <= 2 and all(c.rank < 10 for c in held)]
    if short and (high or len(safe) < 3):
        suit = min(short, key=lambda suit: len(say.memory.mine[suit]))
        yield f"being {'short' if say.length(suit) else 'void'} in {suit} lets you throw high cards"
