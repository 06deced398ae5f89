"""The operations on masks, held equal to the same operations on plain sets of cards."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots import card_sets
from game.bots.card_sets import SUIT_NUMBERS, card_codes, code_of, suits_and_bits
from game.engine import Rules
from game.engine.decks import DECKS
from tests.engine.games import examples

bits = st.sampled_from([1 << rank for rank in range(16)])


@pytest.mark.parametrize("deck", DECKS)
def test_a_card_has_the_suit_that_the_rules_give_it_and_a_stronger_card_a_higher_bit(deck):
    rules, parts = Rules(deck=deck), suits_and_bits(deck)
    assert {card: code_of(*parts[card]) for card in rules.cards} == card_codes(deck)
    for card in rules.cards:
        assert parts[card][0] == SUIT_NUMBERS[rules.suit(card)]
        for other in DECKS[deck].of_suit[rules.suit(card)]:
            assert (parts[card][1] > parts[other][1]) == (rules.strength(card) > rules.strength(other))


@examples(100)
@given(st.sets(bits), bits, bits)
def test_each_operation_on_a_mask_means_what_its_name_says(cards, one, other):
    mask = sum(cards)
    above, below = [card for card in cards if card > one], [card for card in cards if card < one]
    assert list(card_sets.lowest_first(mask)) == sorted(cards)
    assert card_sets.lowest_card(mask) == min(cards, default=0)
    assert card_sets.highest_card(mask) == max(cards, default=0)
    assert (card_sets.cards_above(mask, one), card_sets.count_above(mask, one)) == (sum(above), len(above))
    assert (card_sets.cards_below(mask, one), card_sets.count_below(mask, one)) == (sum(below), len(below))
    assert card_sets.without(mask, one | other) == sum(cards - {one, other})
    if one != other:
        between = [card for card in cards if min(one, other) < card < max(one, other)]
        assert card_sets.cards_between(mask, one, other) == sum(between)
