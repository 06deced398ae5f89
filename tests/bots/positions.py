"""Real positions for the bots' tests, reached through the engine."""

from random import Random

from game.bots import make_bot
from game.engine import (
    BLIND_NIL,
    SEATS,
    Deal,
    IllegalAction,
    PassCards,
    Phase,
    PlaceBid,
    PlayCard,
    Rules,
    Seat,
    Start,
    Team,
    apply,
    new_game,
    parse_cards,
    shuffle,
    view_for,
)
from game.engine.trick import Play, winning_play


def south_to_act(*position, **options):
    return view_for(state_after(*position, **options), Seat.SOUTH)


def state_after(hand, first, bids, plays="", *, passed="", scores=(0, 0), bags=(0, 0), **options):
    """South's turn after `bids` and `plays`, both from `first` onward. The cards never shown lie anywhere legal."""
    rules, first = Rules(**options), Seat(first)
    actions = [PlaceBid(seat, bid) for seat, bid in zip(first.clockwise(), bids, strict=False)]
    shown = {seat: [] for seat in SEATS} | {Seat.SOUTH: list(parse_cards(hand))}
    if passed:
        assert PlaceBid(Seat.NORTH, BLIND_NIL) in actions
        shown[Seat.NORTH] += parse_cards(passed)
        actions.append(PassCards(Seat.NORTH, parse_cards(passed)))
    turn, trick = first, []
    for card in parse_cards(plays.replace("|", " ")):
        actions.append(PlayCard(turn, card))
        if turn is not Seat.SOUTH:
            shown[turn].append(card)
        trick.append(Play(turn, card))
        turn, trick = (winning_play(rules, trick).seat, []) if len(trick) == 4 else (turn.left, trick)
    start = Start(dict(zip(Team, scores, strict=True)), dict(zip(Team, bags, strict=True)), first.right)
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
