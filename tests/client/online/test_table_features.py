"""The last trick, the deal check and the review at a real server's table."""

import pytest

from game.client.table.features.deal_check import DealCheck
from game.client.table.features.last_trick import LastTrick
from game.client.table.features.menu import MenuFeature
from game.client.table.features.review import ReviewFeature
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.engine import PlaceBid, PlayCard, Rules, Seat, Team
from game.tables.remote.api import Api
from game.tables.remote.connection import TableConnection
from game.tables.remote.table import RemoteTable
from tests.client.actions import press
from tools.harness.server import Server

SEAT = Seat.EAST


@pytest.fixture
def server(tmp_path):
    with Server(f"sqlite:///{tmp_path}/tables.db", tmp_path / "server.log") as running:
        yield running


def guest(server, name):
    api = Api(server.url)
    api.sign_in(name)
    return api


def sit(rig, api, table_id):
    rig.ctx.stack.clear()
    rig.ctx.show(
        TableScreen(rig.ctx, RemoteTable(TableConnection(api, table_id)), (LastTrick, DealCheck, ReviewFeature))
    )


def play_until(rig, done):
    while True:
        rig.reach(Mode.BIDDING, Mode.PLAYING, Mode.SCORE_SHEET)
        if done():
            return
        view = rig.session.view
        rig.session.submit(PlayCard(SEAT, view.legal_cards[0]) if view.legal_cards else PlaceBid(SEAT, 3))


def test_a_player_and_a_spectator_see_the_last_trick_and_the_deal_check_passes(server, fingers):
    host, visitor = guest(server, "Host"), guest(server, "Visitor")
    table_id = host.create(Rules(blind_nil_behind=None), 0, listed=True, spectating=True)
    host.at_table(table_id, "change-seat", {"seat": SEAT})
    for seat in SEAT.clockwise()[1:]:
        host.at_table(table_id, "add-bot", {"seat": seat, "level": "standard"})
    visitor.at_table(table_id, "join", {})
    rig = fingers(speed="instant")
    sit(rig, host, table_id)
    play_until(rig, lambda: rig.session.view.tricks)
    rig.press("last-trick")
    assert "partners-card" in rig.ctx.stack.targets
    rig.press("close")
    play_until(rig, lambda: rig.session.mode is Mode.SCORE_SHEET)
    deal_check = next(each for each in rig.table.features if isinstance(each, DealCheck))
    rig.until(lambda: deal_check.check_of(1))
    assert deal_check.check_of(1).holds
    rig.press("review")
    rig.settle()
    rig.press("graph")
    assert len(rig.ctx.stack.top.cards.sprites) == 52
    assert {"You", rig.session.names[SEAT.partner]} <= set(rig.words)
    rig.press("back")
    rig.press("back")
    rig.press("go-on")
    play_until(rig, lambda: rig.session.view.tricks)
    sit(rig, visitor, table_id)
    rig.press("last-trick")
    assert rig.session.view.seat is None
    assert "Last trick: 1 of 13" in rig.words
    assert "partners-card" not in rig.ctx.stack.targets
    rig.ctx.stack.clear()


def bots_table(server, rules):
    host = guest(server, "Host")
    table_id = host.create(rules, 0, listed=False, spectating=False)
    host.at_table(table_id, "change-seat", {"seat": Seat.WEST})
    for seat in Seat.WEST.clockwise()[1:]:
        host.at_table(table_id, "add-bot", {"seat": seat, "level": "standard"})
    return RemoteTable(TableConnection(host, table_id))


def test_a_server_takes_a_blind_call_out_of_turn_and_its_solo_table_offers_no_concession(server, fingers):
    rig = fingers(speed="instant")
    rig.ctx.show(TableScreen(rig.ctx, bots_table(server, Rules(blind_bid=6, blind_bid_behind=0))))
    rig.reach(Mode.BLIND_CHOICE)
    assert rig.session.view.turn is Seat.EAST
    press(rig, "blind-call", "bid-blind-call")
    rig.reach(Mode.PLAYING)
    assert rig.session.view.contracts[Team.EW] == 6
    rig.ctx.show(TableScreen(rig.ctx, bots_table(server, Rules(sides="solo")), [MenuFeature]))
    rig.reach(Mode.BIDDING)
    rig.press("menu")
    assert {"home", "concede"} & set(rig.ctx.stack.targets) == {"home"}
