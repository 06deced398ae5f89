from itertools import permutations
from math import factorial

from game.server.games.deal_random import DealRandom


def test_each_draw_gives_another_order_so_all_orders_are_equally_likely():
    random, orders = DealRandom(), []
    for draw in range(factorial(5)):
        random.randrange = {factorial(5): draw}.__getitem__
        random.shuffle(cards := list(range(5)))
        orders.append(tuple(cards))
    assert sorted(orders) == list(permutations(range(5)))
