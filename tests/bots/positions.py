"""Real positions for the bots' tests, reached through the engine."""

from random import Random

from game.bots import make_bot
from game.engine import (
    SEATS,
    CallBlind,
    Deal,
    IllegalAction,
    PassCards,
    Phase,
    PlaceBid,
    PlayCard,
    Rules,
    Seat,
    Start,
    apply,
    is_nil,
    new_game,
    parse_cards,
    shuffle,
    view_for,
)
from game.engine.trick import Play, winning_play

# Seven tricks to north and south, and seven to east and west. South may win the eighth, or duck a bag.
OUR_BOSTON = (
    "AH KH QH 3C 4C 5D 9D QD 2D AS KS QS JS",
    "south",
    (1, 0, 1, 0),
    "AH 2H 3H 4H | KH 5H 6H 7H | QH 8H 9H 10H | 3C 2C AC 6C | KC 7C 4C 8C | AD 10D 5D 3D | KD 4D 9D 6D | 7D 8D",
)
THEIR_BOSTON = (
    "2H 3H 4H 2C 3C 4C 2D JD 3D 2S 3S 4S 5S",
    "west",
    (1, 0, 1, 0),
    "AH 5H 6H 2H | KH 7H 8H 3H | QH 9H 10H 4H | AC 5C 6C 2C | KC 7C 8C 3C | QC 9C 10C 4C | AD 4D 5D 2D | 9D 6D 7D",
)


def south_to_act(*position, **options):
    return view_for(state_after(*position, **options), Seat.SOUTH)


def state_after(hand, first, bids, plays="", *, passed="", scores=(), bags=(), sets=(), caller=None, **options):
    """South's turn after `bids` and `plays`, both from `first` onward. The cards never shown lie anywhere legal.

    `scores`, `bags` and `sets` are in the order of the sides. `passed` is north's pass, and `caller` calls blind.
    """
    rules, first = Rules(**options), Seat(first)
    actions = [CallBlind(Seat(caller))] if caller else []
    actions += [PlaceBid(seat, bid) for seat, bid in zip(first.clockwise(), bids, strict=False)]
    shown = {seat: [] for seat in SEATS} | {Seat.SOUTH: list(parse_cards(hand))}
    if passed:
        assert is_nil(bids[first.clockwise().index(Seat.NORTH)])
        shown[Seat.NORTH] += parse_cards(passed)
        actions.append(PassCards(Seat.NORTH, parse_cards(passed)))
    turn, trick = first, []
    for card in parse_cards(plays.replace("|", " ")):
        actions.append(PlayCard(turn, card))
        if turn is not Seat.SOUTH:
            shown[turn].append(card)
        trick.append(Play(turn, card))
        turn, trick = (winning_play(rules, trick).seat, []) if len(trick) == 4 else (turn.left, trick)
    scores, bags, sets = (dict(zip(rules.teams, counts, strict=False)) for counts in (scores, bags, sets))
    start = Start(scores, bags, first.right, sets)
    rest = [card for card in rules.cards if not any(card in cards for cards in shown.values())]
    for attempt in range(2000):
        stock = Random(attempt).sample(rest, len(rest))
        deal = Deal({seat: (*cards, *(stock.pop() for _ in range(13 - len(cards)))) for seat, cards in shown.items()})
        state = new_game(rules, start)
        try:
            for action in (deal, *actions):
                state, _ = apply(state, action)
        except IllegalAction as error:
            refusal = error
            continue
        assert state.turn is Seat.SOUTH
        return state
    raise refusal


def decisions(rules, levels, seed, *, hands=1, start=None, playouts=4):
    """Each state of a game between `levels`, north first, with the action chosen in it."""
    bots = {seat: make_bot(level, seed, playouts=playouts) for seat, level in zip(SEATS, levels, strict=True)}
    state, deals = new_game(rules, start), Random(seed)
    while state.phase is not Phase.GAME_OVER and len(state.history) < hands:
        state, _ = apply(state, shuffle(rules, deals))
        while state.turn:
            action = bots[state.turn].act(view_for(state, state.turn))
            yield state, action
            state, _ = apply(state, action)
