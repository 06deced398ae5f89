"""The options when it is a bid that must be chosen. Each is tried by finishing the auction and playing the hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.bots.card_sets import TRUMPS, card_codes, suit_masks
from game.bots.expert.evaluation import Evaluator, Result, ResultCache
from game.bots.expert.hand_model import nil_odds_in, rate_hand, rating_table, tricks_in
from game.bots.expert.options.passing import exchange
from game.bots.expert.packed import SEAT_NUMBERS, hand_of, partner_of
from game.bots.expert.playout import Position, play_out
from game.bots.expert.positions import opening
from game.bots.expert.search import Option
from game.engine.actions import Action, PlaceBid, Reveal
from game.engine.bidding import BLIND_NIL, NIL, Bid, Bidder, bid_refusal, is_nil
from game.engine.rules import Rules
from game.engine.seats import SEATS
from game.engine.view import View

CAUTION = 45  # hundredths of a trick that a bidder holds back
NIL_ODDS_WANTED = {"free": 70, "whiz": 0, "suicide": -60, "mirror": 0}
HOPELESS_NIL, SECOND_NIL = -250, 300  # the lowest odds at which a nil is tried, and one beside the partner's
# In hundredths of a point. After a look the expert bids better than the ordinary bidder who stands in for it here.
BLIND_NIL_HANDICAP = 1500


@lru_cache(maxsize=4096)
def _allowed(rules: Rules, partner: Bid | None, spades: int, wanted: Bid, tricks: int) -> Bid:
    """The wanted bid, or else the legal one nearest to `tricks`."""
    carried = partner if rules.bidding == "team_total" and isinstance(partner, int) else 0
    numbers = sorted(range(14), key=lambda number: abs(number - tricks - carried))
    choices: list[Bid] = [NIL, *numbers] if wanted == NIL else [*numbers, NIL]
    return next(bid for bid in choices if bid_refusal(rules, Bidder(partner, spades, 0), bid) is None)


class Auction:
    """Finishes the bidding on a layout, as ordinary players would, and plays the hand out."""

    def __init__(self, view: View, evaluator: Evaluator) -> None:
        self.rules, self.evaluator, self.table = view.rules, evaluator, rating_table(view.rules.deck)
        self.placed = [view.bids.get(seat) for seat in SEATS]
        self.order = [SEAT_NUMBERS[seat] for seat in view.dealer.left.clockwise()]
        self.nil_odds_wanted = NIL_ODDS_WANTED[self.rules.bid_style]
        self.counts_spades = self.rules.bid_style in ("mirror", "whiz")
        self._hands: dict[tuple[Bid, ...], tuple[Position, ResultCache]] = {}
        self._bids: dict[tuple[Bid | None, int, bool, int], Bid] = {}

    def usual_bid(self, hand: Sequence[int], partner: Bid | None) -> Bid:
        """What an ordinary player bids on this hand, opposite `partner`'s bid."""
        rating = rate_hand(self.table, hand)
        covering = is_nil(partner)
        tricks = max(1, (tricks_in(rating) + (50 if covering else 50 - CAUTION)) // 100)
        nil = not covering and nil_odds_in(rating) > self.nil_odds_wanted
        spades = hand[TRUMPS].bit_count() if self.counts_spades else 0
        key = partner, spades, nil, tricks
        if key not in self._bids:
            self._bids[key] = _allowed(self.rules, partner, spades, NIL if nil else tricks, tricks)
        return self._bids[key]

    def play(self, own_bid: Bid | None, layout: list[int]) -> Result:
        """The result of a bid on one layout. With `own_bid` None, the seat sees its cards and bids like the rest."""
        seen = self.placed[:]
        seen[self.evaluator.seat] = own_bid
        made: list[Bid] = [0, 0, 0, 0]
        for turn, seat in enumerate(self.order):
            bid = seen[seat]
            if bid is None:
                partner = made[partner_of(seat)] if turn > 1 and not self.rules.sealed_bids else None
                bid = self.usual_bid(hand_of(layout, seat), partner)
            made[seat] = bid
        bids = tuple(made)
        if bids not in self._hands:
            position = opening(self.rules, self.order[0], bids, self.evaluator.ignore_bags)
            self._hands[bids] = position, ResultCache(self.evaluator, bids)
        if BLIND_NIL in bids:
            layout = layout[:]
            for seat in self.order:
                if bids[seat] == BLIND_NIL:
                    exchange(self.table, layout, seat, self.rules.blind_nil_pass)
        position, results = self._hands[bids]
        return results[play_out(position, layout, 0)]

    def option(self, bid: Bid | None) -> Option:
        """The option of making this bid, or with None of looking at the cards first."""
        seat = SEATS[self.evaluator.seat]
        action = Reveal(seat) if bid is None else PlaceBid(seat, bid)
        return Option(
            [action], lambda layout: self.play(bid, layout), worth_offset=-BLIND_NIL_HANDICAP * (bid == BLIND_NIL)
        )


def likely_bids(view: View, below: int, above: int) -> list[Bid]:
    """The legal numbers from `below` under the hand's worth to `above` over it, nearest first; then nil if legal."""
    assert view.seat is not None
    partner = view.bids.get(view.seat.partner)
    carried = partner if view.rules.bidding == "team_total" and isinstance(partner, int) else 0
    worth = tricks_in(_own_rating(view)) - CAUTION + carried * 100
    numbers = sorted((bid for bid in view.legal_bids if isinstance(bid, int)), key=lambda bid: abs(bid * 100 - worth))
    near: list[Bid] = [bid for bid in numbers if -below <= bid - numbers[0] <= above]
    return [*near, NIL] if NIL in view.legal_bids else near


def _own_rating(view: View) -> int:
    codes = card_codes(view.rules.deck)
    return rate_hand(rating_table(view.rules.deck), suit_masks(codes[card] for card in view.hand or ()))


def sensible_bids(view: View, evaluator: Evaluator) -> list[Bid]:
    """The bids worth a share of the budget. The end of a game, or a bonus for ten, can justify a wilder one."""
    wide = evaluator.ending or view.rules.ten_for_200
    bids = likely_bids(view, 2, 4) if wide else likely_bids(view, 1, 1)
    covering = is_nil(view.bids.get(SEATS[partner_of(evaluator.seat)]))
    lowest = HOPELESS_NIL - 150 if evaluator.ending else SECOND_NIL if covering else HOPELESS_NIL
    hopeless = view.rules.bid_style == "free" and nil_odds_in(_own_rating(view)) < lowest
    # A person may well take 0 for nil, and it rarely gains.
    return [bid for bid in bids if not (bid == NIL and hopeless) and (bid != 0 or evaluator.ending)] or bids


def bid_options(
    view: View, evaluator: Evaluator, bids: Iterable[Bid], including: Iterable[Action] = ()
) -> list[Option]:
    """An option for each of `bids`, and for each bid among the actions in `including`."""
    auction = Auction(view, evaluator)
    extra = (action.bid for action in including if isinstance(action, PlaceBid))
    return [auction.option(bid) for bid in dict.fromkeys((*bids, *extra))]


def blind_options(view: View, evaluator: Evaluator) -> list[Option]:
    """The options of a seat whose cards are face down: to look at them, or to bid blind nil."""
    auction = Auction(view, evaluator)
    return [auction.option(None), *([auction.option(BLIND_NIL)] if BLIND_NIL in view.legal_bids else [])]
