"""A finished game in a few numbers, from the player's side, so that statistics need not replay it."""

from __future__ import annotations

from typing import NamedTuple

from game.engine import Record, State, Suit, is_nil
from game.engine.cards import ACE
from game.profile.setup import Setup
from game.text.rules import rules_name

FRIENDS = "friends"  # in place of a level, for a game from a server
FIRST_HAND = "firstHand"  # in the record of a game in which the player took over from a bot


class Summary(NamedTuple):
    """One finished game's result and counts, as the history's index keeps them."""

    key: str  # for `History.record`
    date: str  # ISO 8601, or empty
    game: str  # the rules' name
    partner: str  # empty in solo
    opponents: str
    won: bool
    conceded: bool
    undone: bool
    hinted: bool
    daily: str  # the day, for a daily deal
    par: list[int]
    ours: list[int]  # the score at the start, then after each hand
    theirs: list[int]  # the same for the leading rival
    contracts: int  # the side's
    contracts_made: int
    bags: int
    nils: int  # the player's own, as are the rest
    nils_made: int
    over_bid: list[int]  # tricks taken less the bid, for each numeric bid
    deals: int
    aces: int
    spades: int
    spades_in_deck: int

    @property
    def assisted(self) -> bool:
        """Whether the player took a hint or took back a move."""
        return self.undone or self.hinted

    @property
    def solo(self) -> bool:
        """Whether the player had no partner and three rivals, so that one win in four is even."""
        return not self.partner

    @property
    def hands(self) -> int:
        """How many hands were scored."""
        return len(self.ours) - 1


def summarise(key: str, record: Record, state: State) -> Summary:
    """Summarise a finished game, whose last position is `state`. The player's own counts begin when they came."""
    setup, rules, hands = Setup.of(record), record.rules, state.history
    seat, team = setup.seat, rules.team(setup.seat)
    scores = [record.start.scores, *(hand.scores_after for hand in hands)]
    first = record.extra.get(FIRST_HAND)
    own = slice(first - 1 if type(first) is int and first > 0 else 0, None)
    ours = [hand.teams[team] for hand in hands]
    # A hand that bid itself has no bid, and a blind call's is not the player's judgement of their cards.
    judged = [hand for hand in hands[own] if hand.bids and not hand.teams[team].blind]
    bids = [(hand.bids[seat], hand.tricks_won[seat]) for hand in judged]
    dealt = [card for hand in record.hands[own] for card in hand.deal.hands[seat]]
    return Summary(
        key=key,
        date=setup.date or "",
        game=rules_name(rules),
        partner="" if rules.solo else setup.partner,
        opponents=FRIENDS if "gameId" in record.extra else setup.opponents,
        won=state.winner is team,
        conceded=state.conceded,
        undone=setup.undone,
        hinted=setup.hinted,
        daily=setup.daily or "",
        par=list(setup.par),
        ours=[score[team] for score in scores],
        theirs=[max(score[rival] for rival in rules.rivals(team)) for score in scores],
        contracts=sum(score.contract is not None for score in ours),
        contracts_made=sum(score.made for score in ours),
        bags=sum(score.new_bags for score in ours),
        nils=sum(is_nil(bid) for bid, _ in bids),
        nils_made=sum(is_nil(bid) and not won for bid, won in bids),
        over_bid=[won - bid for bid, won in bids if isinstance(bid, int)],
        deals=len(record.hands[own]),
        aces=sum(card.rank == ACE for card in dealt),
        spades=sum(rules.suit(card) is Suit.SPADES for card in dealt),
        spades_in_deck=sum(rules.suit(card) is Suit.SPADES for card in rules.cards),
    )
