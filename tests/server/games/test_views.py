import json
from random import Random

import pytest

from game.bots import make_bot
from game.engine import BLIND_NIL, SEATS, Phase, PlaceBid, Rules, apply, new_game, shuffle, view_for
from game.server.encoding import encode
from game.server.games.room import Member, Room
from game.server.games.state import TableState
from game.server.games.views import TableViews
from game.wire.views import view_to_json

COOKOUT = {"first_hand_bids_itself": True, "blind_bid": 6, "blind_bid_behind": 0, "sets_to_lose": 2}


@pytest.mark.parametrize("options", [{}, {"sealed_bids": True}, {"sides": "solo"}, COOKOUT], ids=str)
def test_a_view_made_of_kept_pieces_is_the_view_made_afresh(options):
    rules = Rules(blind_nil_behind=0, hand_limit=2, lose_at=None, **options)
    members = (*(Member(seat, seat, seat) for seat in SEATS), Member("observer", "Observer"))
    room = Room("table", "CODE", None, "public", "open", True, True, rules, "north", members, game_id="game")
    views, bot, random = TableViews(TableState(0, room, new_game(rules))), make_bot("random", 1), Random(1)
    game = new_game(rules)
    while game.phase is not Phase.GAME_OVER:
        if game.phase is Phase.DEALING:
            change = shuffle(rules, random)
        elif BLIND_NIL in game.legal_bids() and not game.bids:
            change = PlaceBid(game.turn, BLIND_NIL)
        else:
            change = bot.act(view_for(game, game.turn))
        views, (game, _) = TableViews(views.table.then(change).after, views), apply(game, change)
        for member in random.sample(members, 4):
            text = encode(views.for_member(member.id))
            assert text == encode(TableViews(views.table).for_member(member.id))
            assert json.loads(text).items() >= view_to_json(view_for(game, member.seat)).items()
