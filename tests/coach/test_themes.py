"""The sorting of mistakes into themes."""

import pytest

from game.bots.standard.memory import CardMemory
from game.coach.themes import Theme, theme_of
from game.engine import NAMED_GAMES, NIL, PassCards, Phase, PlaceBid, PlayCard, Reveal, Seat, replay, view_for
from game.engine.record import moments
from tools.harness.histories import played_on
from tools.harness.positions import fresh, my_turn, position

SOUTH = Seat.SOUTH


def test_a_bid_is_about_counting_unless_a_nil_or_a_blind_bid_was_in_question():
    view = view_for(replay(position(lambda s: my_turn(s, Phase.BIDDING))), SOUTH)
    two, three, nil = (PlaceBid(SOUTH, bid) for bid in (2, 3, NIL))
    assert theme_of(view, two, three) is Theme.COUNTING_A_BID
    for played, better in ((two, nil), (nil, two), (Reveal(SOUTH), PlaceBid(SOUTH, "blind_nil"))):
        assert theme_of(view, played, better) is Theme.NIL_AND_BLIND
    assert theme_of(view, PassCards(SOUTH, view.hand[:2]), PassCards(SOUTH, view.hand[2:4])) is Theme.PASSING


@pytest.mark.parametrize("game", ["Classic", "Solo", "Suicide", "Cookout"])
def test_a_cards_theme_speaks_only_of_what_is_on_the_table(game):
    for step in moments(played_on(fresh(NAMED_GAMES[game], seed=3), hands=3)):
        if not isinstance(played := step.action, PlayCard):
            continue
        view = view_for(step.before, played.seat)
        memory = CardMemory(view, played.seat)
        for card in set(view.legal_cards) - {played.card}:
            spade = "spades" in (view.rules.suit(card), view.rules.suit(played.card))
            holds = {
                Theme.KEEPING_A_NIL: played.seat in memory.nils,
                Theme.COVERING_A_NIL: memory.partner in memory.nils,
                Theme.BREAKING_A_NIL: memory.nils,
                Theme.DUCKING_BAGS: view.bids and memory.need <= memory.sure_trumps(),
                Theme.SETTING: view.bids and memory.their_need > 0,
                Theme.DRAWING_TRUMPS: spade and not view.plays,
                Theme.LEADING: not spade and not view.plays,
                Theme.TRUMPING: spade and view.plays and memory.led != "spades",
                Theme.TAKING_TRICKS: view.plays,
            }
            assert holds[theme_of(view, played, PlayCard(played.seat, card))]
