"""The page on an old phone, with a request that fails, and with no seat to be had."""

import pytest

from game.engine import Rules, Seat
from tools.harness.friends import Friend, shared_server
from tools.harness.page_player import play_until

pytestmark = pytest.mark.browser
RULES = Rules(blind_nil_behind=None)
# A second copy of the table's connection, whose socket is dead, so that it hears nothing after this position.
MOVE_UNHEARD = """async ([tableId, meanwhile]) => {
  const { request } = await import("/web/net/api.js");
  const { Room } = await import("/web/net/room.js");
  const state = () => request(`/api/tables/${tableId}/state`);
  const [Socket, send, tries] = [WebSocket, fetch, []];
  window.WebSocket = class { close() {} };
  const room = new Room(tableId, { linked() {} });
  room.latest = { view: await state() };
  const [card] = room.view.validCards;
  window.fetch = async (path, options) => {
    if (!path.endsWith("/play") || tries.push(path) > 1) return send(path, options);
    if (meanwhile) await send(path, { ...options, body: JSON.stringify({ card }) });
    throw new TypeError("hung");
  };
  await room.move("play", { card });
  room.close();
  Object.assign(window, { WebSocket: Socket, fetch: send });
  return [tries.length, (await state()).myHand.length];
}"""


def test_a_failed_move_is_sent_again_only_if_the_game_has_not_moved_on(new_phone):
    with Friend(shared_server(), "Bea").host(RULES) as bea:
        bea.add_bots(Seat.EAST, Seat.WEST)
        phone = new_phone()
        phone.page.add_init_script("delete AbortSignal.timeout")  # as in Safari 15
        phone.arrive("Ann", bea.code)
        phone.play_to("card", bea.play)
        table_id = bea.table.connection.table_id
        assert phone.page.evaluate(MOVE_UNHEARD, [table_id, False]) == [2, 12]
        play_until(lambda: (view := bea.play()).turn is Seat.SOUTH and view.hand_size(Seat.SOUTH) == 12, [bea.play])
        assert phone.page.evaluate(MOVE_UNHEARD, [table_id, True]) == [1, 11]


def test_someone_left_standing_when_the_game_starts_is_told_why_on_the_page_and_in_the_app(new_phone):
    with Friend(shared_server(), "Bea").host(RULES, spectating=False) as bea, Friend(shared_server(), "Cy") as cy:
        phone = new_phone()
        phone.arrive("Ann", bea.code)
        play_until(lambda: Seat.SOUTH in bea.table.room.seats, [bea.hear])
        cy.join(bea.code)
        bea.post("assign-seat", playerId=bea.table.room.seats[Seat.SOUTH].id, seat=None)
        bea.post("start")
        phone.control("trouble.full").wait_for()
        play_until(lambda: any("all four seats taken" in getattr(each, "reason", "") for each in cy.heard), [cy.hear])
