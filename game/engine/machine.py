"""The state machine.

dealing --deal--> bidding --fourth bid--> [blind_nil_exchange --last pass-->] playing
dealing --deal of a first hand that bids itself--> playing
playing --thirteenth trick--> dealing | game_over
any but game_over --concede--> game_over
"""

from __future__ import annotations

from dataclasses import replace

from game.engine.actions import Action, CallBlind, Concede, PassCards, PlaceBid, PlayCard, Reveal
from game.engine.bidding import BLIND_NIL, Bidder, bid_refusal, cards_to_pass, is_nil
from game.engine.blind_call import call_on_offer, call_refusal
from game.engine.deal import Deal
from game.engine.endings import boston, game_winner
from game.engine.errors import IllegalAction, IllegalPlay, OutOfTurn
from game.engine.events import (
    BiddingClosed,
    BidPlaced,
    BlindCalled,
    CardPlayed,
    CardsPassed,
    Event,
    GameOver,
    HandDealt,
    HandScored,
    HandShown,
    Looked,
    NilBroken,
    SpadesBroken,
    TrickWon,
)
from game.engine.scoring import HandResult, score_hand
from game.engine.seats import SEATS, Seat
from game.engine.state import Exchange, Phase, State
from game.engine.trick import (
    TRICKS_IN_A_HAND,
    Play,
    Trick,
    breaks_spades,
    count_tricks,
    follows_suit,
    playable,
    winning_play,
)

Step = tuple[State, tuple[Event, ...]]

_PLAYING = Phase.PLAYING  # a member of an enum is slow to look up
_NOW = {
    Phase.DEALING: "The next hand has not been dealt",
    Phase.BIDDING: "The bidding is not over",
    Phase.EXCHANGE: "Cards are being swapped",
    Phase.PLAYING: "The hand is being played",
    Phase.GAME_OVER: "The game is over",
}


def apply(state: State, action: Action | Deal) -> Step:
    """The state after a deal or an action, and what happened. Raises `IllegalAction` if the rules forbid it."""
    match action:
        case PlayCard():
            check_turn(state, _PLAYING, action.seat)
            return _play(state, action)
        case PlaceBid():
            check_turn(state, Phase.BIDDING, action.seat)
            return _bid(state, action)
        case Reveal():
            check_turn(state, Phase.BIDDING)
            return _reveal(state, action.seat)
        case PassCards():
            check_turn(state, Phase.EXCHANGE, action.seat)
            return _pass(state, action)
        case Deal():
            check_turn(state, Phase.DEALING)
            return _deal(state, action)
        case CallBlind():
            check_turn(state, Phase.BIDDING)
            return _call_blind(state, action.seat)
        case Concede():
            return _concede(state, action.seat)


def check_turn(state: State, phase: Phase, seat: Seat | None = None) -> None:
    """Raise `OutOfTurn` unless the game is in `phase` and, if a seat is given, it is that seat's turn."""
    if state.phase is not phase:
        raise OutOfTurn(_NOW[state.phase])
    if seat is not None and seat is not state.turn:
        raise OutOfTurn(f"It is {state.turn}'s turn")


def _with(state: State, **changes: object) -> State:
    """`replace` for the steps that every hand takes, where it would cost more than the rules do."""
    copy = object.__new__(State)
    object.__setattr__(copy, "__dict__", vars(state) | changes)
    return copy


def _dealt_face_down(state: State, seat: Seat) -> bool:
    """Whether this hand began with blind nil or the blind bid on offer to the seat."""
    rules, scores = state.rules, state.scores
    blind_nil = bid_refusal(rules, Bidder.at(rules, seat, (), {}, scores), BLIND_NIL) is None
    return (blind_nil or call_on_offer(rules, rules.team(seat), scores)) and rules.has_bids(state.hand_number)


def _deal(state: State, deal: Deal) -> Step:
    rules = state.rules
    deal.check(rules)
    dealer = state.dealer.left if state.hand_number else state.dealer
    state = State(
        rules,
        state.scores,
        state.bags,
        dealer,
        hand_number=state.hand_number + 1,
        history=state.history,
        phase=Phase.BIDDING,
        turn=dealer.left,
        fingerprint=deal.fingerprint(rules),
        hands={seat: rules.sort(deal.hands[seat]) for seat in SEATS},
        face_down=frozenset(SEATS),
        sets=state.sets,
    )
    state, shown = _show(state, [seat for seat in SEATS if not _dealt_face_down(state, seat)])
    if not rules.has_bids(state.hand_number):
        state = _start_play(state)
    return state, (HandDealt(state.hand_number, dealer, state.fingerprint, deal.redeals), *shown)


def _show(state: State, seats: list[Seat]) -> Step:
    events = tuple(HandShown(seat, state.hands[seat]) for seat in seats if seat in state.face_down)
    return _with(state, face_down=state.face_down.difference(seats)) if events else state, events


def _reveal(state: State, seat: Seat) -> Step:
    if seat in state.bids:
        raise OutOfTurn("You have already bid")
    if not _dealt_face_down(state, seat):
        raise IllegalAction("Blind nil is not on offer, so your cards are already face up")
    if state.rules.blind_bid is None or seat not in state.face_down:
        return _show(state, [seat])
    state, shown = _show_after_choice(state, seat)
    return state, (Looked(seat), *shown)


def _show_after_choice(state: State, seat: Seat) -> Step:
    """Shows a seat its cards after its look or bid, and its partner too if that has left them nothing to bid blind."""
    partner = state.rules.partner(seat)
    ruled_out = partner and partner in state.face_down and state.bid_refusal(partner, BLIND_NIL)
    return _show(state, [seat, partner] if partner and ruled_out else [seat])


def _call_blind(state: State, seat: Seat) -> Step:
    rules, side = state.rules, state.rules.team(seat)
    if side in state.blind_calls:
        raise IllegalAction(f"Your team has already called blind {rules.blind_bid}")
    if refusal := call_refusal(rules, side, state.scores, state.face_down):
        raise IllegalAction(refusal)
    state, shown = _show(replace(state, blind_calls=(*state.blind_calls, side)), list(rules.seats_of(side)))
    return state, (BlindCalled(seat), *shown)


def _bid(state: State, action: PlaceBid) -> Step:
    seat = action.seat
    if refusal := state.bid_refusal(seat, action.bid):
        raise IllegalAction(refusal)
    state = _with(state, bids={**state.bids, seat: action.bid}, turn=seat.left)
    state, shown = _show_after_choice(state, seat) if state.face_down else (state, ())
    events = (BidPlaced(seat, action.bid), *shown)
    if len(state.bids) < len(SEATS):
        return state, events
    passers = tuple(each for each in state.dealer.left.clockwise() if cards_to_pass(state.rules, state.bids[each]))
    return _next_exchange(state, passers), (*events, BiddingClosed(state.bids))


def _next_exchange(state: State, passers: tuple[Seat, ...]) -> State:
    if passers:
        return replace(state, phase=Phase.EXCHANGE, turn=passers[0], exchange=Exchange(passers[0], passers[1:]))
    return _start_play(state)


def _start_play(state: State) -> State:
    return _with(state, phase=Phase.PLAYING, turn=_opening_leader(state), exchange=None)


def _opening_leader(state: State) -> Seat:
    card = state.rules.opening_card
    return next(seat for seat in SEATS if card in state.hands[seat]) if card else state.dealer.left


def _pass(state: State, action: PassCards) -> Step:
    rules, exchange, seat = state.rules, state.exchange, action.seat
    partner = rules.partner(seat)
    assert exchange is not None and partner is not None
    if len(action.cards) != state.pass_count:
        raise IllegalAction(f"You must pass exactly {state.pass_count} of your cards")
    if len(set(action.cards)) != len(action.cards):
        raise IllegalAction("You may not pass the same card twice")
    for card in action.cards:
        if card in exchange.offered:
            raise IllegalAction(f"You may not return the {card.name}, which you have just received")
        if card not in state.hands[seat]:
            raise IllegalAction(f"You do not hold the {card.name}")
    cards = rules.sort(action.cards)
    kept = tuple(card for card in state.hands[seat] if card not in cards)
    events = (CardsPassed(seat, len(cards), cards),)
    state = replace(state, passed={**state.passed, seat: state.passed.get(seat, ()) + cards})
    if not exchange.returning:
        exchange = exchange._replace(returning=True, offered=cards)
        return replace(state, hands={**state.hands, seat: kept}, turn=partner, exchange=exchange), events
    swapped = {seat: rules.sort(kept + exchange.offered), partner: rules.sort(state.hands[partner] + cards)}
    return _next_exchange(replace(state, hands={**state.hands, **swapped}), exchange.pending), events


def _play(state: State, action: PlayCard) -> Step:
    seat, card = action.seat, action.card
    if card not in (hand := state.hands[seat]):
        raise IllegalPlay(f"You do not hold the {card.name}")
    rules, first_trick, broken = state.rules, not state.tricks, state.spades_broken
    if not follows_suit(rules, state.plays, card):
        allowed, reason = playable(rules, hand, state.plays, first_trick=first_trick, spades_broken=broken)
        if card not in allowed:
            raise IllegalPlay(reason)
    events: list[Event] = [CardPlayed(seat, card)]
    broken = broken or breaks_spades(rules, card, first_trick=first_trick)
    if broken and not state.spades_broken:
        events.append(SpadesBroken(seat))
    place = hand.index(card)
    hands = {**state.hands, seat: hand[:place] + hand[place + 1 :]}
    plays = (*state.plays, Play(seat, card))
    if len(plays) < len(SEATS):
        return _with(state, hands=hands, plays=plays, turn=seat.left, spades_broken=broken), tuple(events)
    trick = Trick(winning_play(rules, plays).seat, plays)
    events.append(TrickWon(trick))
    if is_nil(state.bids.get(trick.winner)) and all(earlier.winner is not trick.winner for earlier in state.tricks):
        events.append(NilBroken(trick.winner))
    tricks = (*state.tricks, trick)
    state = _with(state, hands=hands, plays=(), tricks=tricks, turn=trick.winner, spades_broken=broken)
    if len(tricks) < TRICKS_IN_A_HAND:
        return state, tuple(events)
    state, scored = _score(state)
    return state, (*events, *scored)


def _score(state: State) -> Step:
    won = count_tricks(state.tricks)
    teams = score_hand(state.rules, state.dealer, state.bids, won, state.bags, state.blind_calls)
    sets = {side: count + teams[side].missed for side, count in state.sets.items()}
    result = HandResult(
        state.hand_number, state.dealer, state.bids, won, state.tricks[-1], state.scores, state.bags, teams, sets
    )
    winner = game_winner(state.rules, result.scores_after, state.hand_number, sets, boston(state.rules, won))
    state = _with(
        state,
        scores=result.scores_after,
        bags=result.bags_after,
        sets=sets,
        history=(*state.history, result),
        phase=Phase.GAME_OVER if winner else Phase.DEALING,
        turn=None,
        winner=winner,
    )
    return state, (HandScored(result), GameOver(winner, conceded=False)) if winner else (HandScored(result),)


def _concede(state: State, seat: Seat) -> Step:
    if state.phase is Phase.GAME_OVER:
        raise OutOfTurn(_NOW[state.phase])
    winner = max(state.rules.rivals(state.rules.team(seat)), key=state.scores.__getitem__)
    state = replace(state, phase=Phase.GAME_OVER, turn=None, winner=winner, conceded=True)
    return state, (GameOver(winner, conceded=True),)
