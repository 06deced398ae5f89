"""The options when it is a bid that must be chosen. Each is tried by finishing the auction and playing the hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from game.bots.bot import partner_bid
from game.bots.card_sets import TRUMPS, card_codes, suit_masks
from game.bots.expert.evaluation import Evaluator, Result, ResultCache
from game.bots.expert.hand_model import PASS_ODDS, nil_odds_in, rate_hand, rating_table, tricks_in
from game.bots.expert.options.passing import exchange
from game.bots.expert.packed import SEAT_NUMBERS, hand_of, partner_of
from game.bots.expert.playout import Position, play_out
from game.bots.expert.positions import led_by_holder, opening, opening_code
from game.bots.expert.search import Option
from game.bots.sets import set_price
from game.bots.sure_tricks import sound_bids
from game.engine.actions import Action, CallBlind, PlaceBid, Reveal
from game.engine.bidding import BLIND_NIL, NIL, Bid, Bidder, bid_refusal, cards_to_pass, is_nil
from game.engine.rules import Rules
from game.engine.seats import SEATS
from game.engine.view import View

CAUTION = 45  # hundredths of a trick that a bidder holds back
NIL_ODDS_WANTED = {"free": 70, "whiz": 0, "suicide": -60, "mirror": 0}
HOPELESS_NIL, SECOND_NIL = -250, 300  # the lowest odds at which a nil is tried, and one beside the partner's
# In hundredths of a point. After a look the expert bids better than the ordinary bidder who stands in for it here.
BLIND_HANDICAP = 1500
# With no partner to cover it, a nil is made less often than the playouts say: at their word, only half the time.
SOLO_NIL_HANDICAP = 2500
# A bid under the sure tricks misleads a partner, who in the playouts takes no notice of it.
UNDERBID_HANDICAP = 600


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
        self.rules, self.evaluator, self.table = view.rules, evaluator, rating_table(view.rules)
        self.placed = [view.bids.get(seat) for seat in SEATS]
        self.order = [SEAT_NUMBERS[seat] for seat in view.dealer.left.clockwise()]
        self.nil_odds_wanted = NIL_ODDS_WANTED[self.rules.bid_style] - PASS_ODDS[self.rules.nil_pass]
        self.hears_partner = not self.rules.sealed_bids and not self.rules.solo
        self.first_card = opening_code(self.rules)
        for side in view.blind_calls:
            self.placed = self._after_call(SEAT_NUMBERS[self.rules.seats_of(side)[0]])
        self.counts_spades = self.rules.bid_style in ("mirror", "whiz")
        self._hands: dict[tuple[tuple[Bid, ...], bool], tuple[Position, ResultCache, list[tuple[int, int]]]] = {}
        self._bids: dict[tuple[Bid | None, int, bool, int], Bid] = {}

    def _after_call(self, caller: int) -> list[Bid | None]:
        """The bids that are settled once this seat's team has called blind."""
        placed = self.placed[:]
        first, second = (seat for seat in self.order if seat in (caller, partner_of(caller)))
        placed[first], placed[second] = self.rules.blind_bid, 0
        return placed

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

    def play(self, settled: Sequence[Bid | None], layout: list[int], *, calling: bool = False) -> Result:
        """The result on one layout. Each seat whose bid is not `settled` sees its cards and bids as usual."""
        made: list[Bid] = [0, 0, 0, 0]
        for turn, seat in enumerate(self.order):
            bid = settled[seat]
            if bid is None:
                partner = made[partner_of(seat)] if turn > 1 and self.hears_partner else None
                bid = self.usual_bid(hand_of(layout, seat), partner)
            made[seat] = bid
        bids = tuple(made)
        if (hand := self._hands.get((bids, calling))) is None:
            position = opening(self.rules, self.order[0], bids, self.evaluator.ignore_bags)
            passes = [(seat, count) for seat in self.order if (count := cards_to_pass(self.rules, bids[seat]))]
            hand = self._hands[bids, calling] = position, ResultCache(self.evaluator, bids, calling=calling), passes
        position, results, passes = hand
        if passes:
            layout = layout[:]
            for seat, count in passes:
                exchange(self.table, layout, seat, count)
        if self.first_card:
            position = led_by_holder(position, layout, self.first_card)
        return results[play_out(position, layout, self.first_card)]

    def option(self, bid: Bid | None) -> Option:
        """The option of making this bid, or with None of looking at the cards first."""
        seat = SEATS[self.evaluator.seat]
        action = Reveal(seat) if bid is None else PlaceBid(seat, bid)
        settled = self.placed[:]
        settled[self.evaluator.seat] = bid
        handicap = BLIND_HANDICAP if bid == BLIND_NIL else SOLO_NIL_HANDICAP if bid == NIL and self.rules.solo else 0
        return Option([action], partial(self.play, settled), worth_offset=-handicap)

    def call_option(self) -> Option:
        """The option of calling the blind bid."""
        seat = self.evaluator.seat
        trial = partial(self.play, self._after_call(seat), calling=True)
        return Option([CallBlind(SEATS[seat])], trial, worth_offset=-BLIND_HANDICAP)


def likely_bids(view: View, below: int, above: int) -> list[Bid]:
    """The legal numbers from `below` under the hand's worth to `above` over it, nearest first; then nil if legal."""
    assert view.seat is not None
    partner = partner_bid(view, view.seat)
    carried = partner if view.rules.bidding == "team_total" and isinstance(partner, int) else 0
    worth = tricks_in(_own_rating(view)) - CAUTION + carried * 100
    numbers = sorted((bid for bid in view.legal_bids if isinstance(bid, int)), key=lambda bid: abs(bid * 100 - worth))
    near: list[Bid] = [bid for bid in numbers if -below <= bid - numbers[0] <= above]
    return [*near, NIL] if NIL in view.legal_bids else near


def _own_rating(view: View) -> int:
    codes = card_codes(view.rules.deck)
    return rate_hand(rating_table(view.rules), suit_masks(codes[card] for card in view.hand or ()))


def sensible_bids(view: View, evaluator: Evaluator) -> list[Bid]:
    """The bids worth a share of the budget. The end of a game, or a rule's prices, can justify a wilder one."""
    rules, covering = view.rules, is_nil(partner_bid(view, SEATS[evaluator.seat]))
    bolder = set_price(rules) < 1 or (covering and rules.nil_pass > 0)
    wide = evaluator.ending or rules.ten_for_200
    bids = likely_bids(view, 2, 4) if wide else likely_bids(view, 1 + bool(rules.sets_to_lose), 1 + bolder)
    lowest = HOPELESS_NIL - 150 if evaluator.ending else SECOND_NIL if covering else HOPELESS_NIL
    hopeless = rules.bid_style == "free" and nil_odds_in(_own_rating(view)) + 2 * PASS_ODDS[rules.nil_pass] < lowest
    sound = sound_bids(view, SEATS[evaluator.seat])
    bids = [bid for bid in bids if bid in sound] or sound[:1]
    # A person may well take 0 for nil, and it rarely gains.
    return [bid for bid in bids if not (bid == NIL and hopeless) and (bid != 0 or evaluator.ending)] or bids


def bid_options(
    view: View, evaluator: Evaluator, bids: Iterable[Bid], including: Iterable[Action] = ()
) -> list[Option]:
    """An option for each of `bids`, and for each bid among the actions in `including`."""
    auction = Auction(view, evaluator)
    extra = (action.bid for action in including if isinstance(action, PlaceBid))
    options = {bid: auction.option(bid) for bid in (*bids, *extra)}
    sound = sound_bids(view, SEATS[evaluator.seat])
    for bid, option in options.items():
        if isinstance(bid, int) and bid not in sound:
            option.worth_offset -= UNDERBID_HANDICAP
    return list(options.values())


def blind_options(view: View, evaluator: Evaluator) -> list[Option]:
    """The options of a seat whose cards are face down: to look at them, to bid blind nil, or to call blind."""
    auction = Auction(view, evaluator)
    options = [auction.option(None), *([auction.option(BLIND_NIL)] if BLIND_NIL in view.legal_bids else [])]
    return [*options, auction.call_option()] if view.can_call_blind else options
