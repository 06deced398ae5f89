"""The merits and faults of a trump lead, for a seat that wants tricks. Each is in words, or None."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import must_win_all
from game.coach.reasons.deduction import spades_held
from game.coach.reasons.reader import RARELY, SOMETIMES, USUALLY
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.traits import is_lowest, later_tricks, run_of, tricks_from
from game.engine import Card, Suit

LATE = 5  # tricks left, from which a player can follow where the trumps fall


def _draws_a_rivals(say: Speaker, card: Card) -> bool:
    return say.memory.suit[card] is SPADES and say.follower(SPADES) is not None


def _can_draw(say: Speaker, led: Card) -> bool:
    """Whether a trump lead can clear the others' trumps, by the seat's top ones or by its length."""
    memory, out = say.memory, say.memory.unseen(SPADES)
    by_rank = not memory.above(led) and out <= 3 * len(run_of(say, led)) + 1
    return by_rank or (memory.below(led) > 0 and len(memory.mine[SPADES]) >= max(out, 2))


def _side_winner(say: Speaker, led: Card) -> Card | None:
    """A top card of a side suit that may win once trumps have been led, if the seat has enough of them to matter."""
    memory = say.memory
    if not _can_draw(say, led):
        return None
    tops = [cards[-1] for suit, cards in memory.mine.items() if cards and suit is not SPADES]
    tops = [top for top in tops if say.trumper(memory.suit[top]) or memory.unseen(memory.suit[top]) <= 6]
    tops.sort(key=lambda top: not say.trumper(memory.suit[top]))
    least = SOMETIMES if say.is_solved and say.gains_tricks else USUALLY
    helped = (top for top in tops if tricks_from(say, top, led) >= max(least, tricks_from(say, top, top)))
    return next((top for top in helped if not memory.above(top)), None)


def draws_and_wins(say: Speaker, card: Card) -> str | None:
    if not _draws_a_rivals(say, card) or say.memory.above(card):
        return None
    if not say.memory.need and say.memory.their_need == say.memory.tricks_left:
        return None  # it sets them whenever it is played
    wins = f"{say.higher(card)}, so it keeps the lead and draws trumps"
    if winner := _side_winner(say, card):
        return f"{wins} that could ruff {say.the(winner)}"
    if say.partner in say.memory.nils:
        return None  # it may leave the nil with the long trump
    if say.partner and any(say.length(suit) and say.may_trump(say.partner, suit) for suit in Suit):
        return None  # it also draws the trumps that the partner would ruff with
    return wins if (2 + (say.memory.sure_trumps() > 1)) * say.length(SPADES) >= say.memory.unseen(SPADES) else None


def is_long(say: Speaker, card: Card) -> str | None:
    held = say.length(SPADES)
    if not _draws_a_rivals(say, card) or held < 3 or held + (2 if held > 4 else -1) < say.memory.unseen(SPADES):
        return None
    if held <= say.memory.unseen(SPADES) and say.memory.above(say.memory.mine[SPADES][-2]) > min(held - 3, 2):
        return None  # the others would win those rounds, and lead something else
    if say.memory.above(card) and not is_lowest(say, card) and not run_of(say, card)[1:]:
        return None  # length is no reason to spend an honour
    if say.memory.above(say.memory.mine[SPADES][-1]) >= max(say.memory.unseen(SPADES), 2):
        return None  # they would win every round
    if any((spades_held(say.view, seat) or 0) >= held for seat in say.rivals_to_play):
        return None
    if held == say.memory.tricks_left or sum(say.wins_later(each, card) for each in say.memory.mine[SPADES]) < 1:
        return None
    return f"you hold {held} spades and {say.out(SPADES)}, so you can draw the others’ trumps and have some left"


def stops_ruffs(say: Speaker, card: Card) -> str | None:
    if not _draws_a_rivals(say, card) or not (winner := _side_winner(say, card)):
        return None
    if not (trumper := say.trumper(say.memory.suit[winner])):
        return None
    return f"{say.void(trumper, say.memory.suit[winner])}, so draw the trumps that could ruff {say.the(winner)}"


def drives_out(say: Speaker, card: Card) -> str | None:
    run = run_of(say, card)
    if not _draws_a_rivals(say, card) or say.memory.above(card) != 1 or not run[1:] or must_win_all(say):
        return None
    top = say.rank(say.higher_out(card)[0])
    return f"with {say.cards(run)}, it wins or drives out the {top} and leaves you the top trump"


def draws(say: Speaker, card: Card) -> str | None:
    if not _draws_a_rivals(say, card) or not (winner := _side_winner(say, card)):
        return None
    return f"it draws trumps that could ruff {say.the(winner)}"


def can_wait(say: Speaker, card: Card) -> str | None:
    if say.memory.suit[card] is not SPADES or say.higher_out(card):
        return None
    if not say.memory.unseen(SPADES):
        return f"{say.the(card)} can wait: {say.out(SPADES)}, so it wins whenever you play it"
    return f"{say.the(card)} can wait, as the top trump wins whenever you play it"


def is_spent(first: Card, say: Speaker, card: Card) -> str | None:
    """A trump that may lose if it is led, and could be kept by leading `first`."""
    memory = say.memory
    if memory.suit[card] is not SPADES or not memory.above(card):
        return None
    if not say.follower(SPADES):
        if not say.partner or not all(say.is_void(seat, SPADES) for seat in say.rivals_to_play):
            return None
        return f"leading {say.the(card)} would draw only {say.who(say.partner)}’s trumps"
    if memory.above(card) == 1 and run_of(say, card)[1:]:
        return None  # it drives out the one card that can beat its equals
    voids = [suit for suit in Suit if not say.length(suit) and memory.unseen(suit) > 2]
    void = next((suit for suit in voids if say.ruffs_later(suit, first) >= USUALLY), None)
    if void and is_lowest(say, card):
        return f"{say.the(card)} is better kept to ruff {void}: led, it may lose, as {say.still_out(card)}"
    if any(seat not in (say.seat, say.partner) and not say.lacks(seat, SPADES) for seat in memory.nils):
        return None  # losing is no fault in a lead through a nil
    return f"leading {say.the(card)} spends a trump that may lose, as {say.still_out(card)}"


def makes_trumps_clash(instead: Card, say: Speaker, card: Card) -> str | None:
    """A low trump late in a hand, to which both rivals must follow where one of them would ruff `instead`."""
    memory, rivals, suit = say.memory, say.rivals_to_play, say.memory.suit[instead]
    if memory.suit[card] is not SPADES or suit is SPADES or not memory.above(card) or not say.partner:
        return None
    if not say.forecast or memory.tricks_left > LATE or memory.nils or memory.unseen(suit) > 1:
        return None
    crowded = memory.unseen(SPADES) > 2 * memory.tricks_left - 2  # they fall together on any lead
    if crowded or any(say.forecast.holds(seat, SPADES) < USUALLY for seat in rivals):
        return None
    apart = f"a {one(suit)} lets them make their trumps separately"
    return f"even if it loses, the opponents’ trumps may fall together, while {apart}"


def is_better_kept(say: Speaker, card: Card, trump: Card) -> str | None:
    """Why to lead a side card, where the search finds that a trump takes more if it is kept."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is SPADES or memory.suit[trump] is not SPADES or not say.gains_tricks or not say.follower(SPADES):
        return None
    if (
        not memory.above(card)
        and not memory.above(trump)
        and not say.trumper(suit)
        and say.takes_trick(say.seat, card) >= SOMETIMES
    ):
        later = f"{say.the(trump)} wins whenever you play it"
        return f"use the lead for {say.the(card)}: {say.higher(card)}, while {later}"
    voids = [each for each in Suit if not say.length(each) and memory.unseen(each) > 1]
    voids = [each for each in voids if say.ruffs_later(each, card) >= 2 * RARELY]
    ruffs = sum(say.ruffs_later(each, card) - say.ruffs_later(each, trump) for each in voids)
    if (
        ruffs < SOMETIMES
        or sum(say.ruffs_later(each, card) for each in voids) > 2 * later_tricks(say, trump, card)
        or not memory.above(memory.mine[SPADES][-1])
        or (memory.above(card) and not is_lowest(say, card))
    ):
        return None
    kept = f"keep {say.the(trump)} to ruff {listed(voids, 'or')}"
    return f"lead {say.the(card)} and {kept}: a trump that you lead may be beaten, as {say.still_out(trump)}"
