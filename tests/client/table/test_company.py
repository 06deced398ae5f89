"""Expressions, remarks, the aids and the warning, at the real table."""

from game.client.table.features.company import REMARK_SECONDS, Company
from game.client.table.mode import Mode
from game.engine import NIL, Seat
from game.text.expressions import Expression
from game.text.game_point import CAN_END
from game.text.personalities import PERSONALITIES
from tools.harness.positions import before_last_action, fresh, my_turn, position


def company(rig):
    return next(feature for feature in rig.table.features if isinstance(feature, Company))


def textures(rig):
    return {texture.name.removesuffix(".txo") for texture in rig.ctx.stage.root.find_all_textures()}


def test_the_partner_greets_the_player_for_a_few_seconds_unless_the_setting_quiets_them(rig):
    rig.sit(fresh())
    rig.until(lambda: company(rig).remark, 0.2)
    seat, text = company(rig).remark
    assert seat is Seat.NORTH and text in PERSONALITIES["Ada"].hello
    rig.until(lambda: rig.session.mode is Mode.BIDDING, 0.01)
    rig.step()
    assert text in " ".join(rig.words)
    rig.step(REMARK_SECONDS)
    assert text not in " ".join(rig.words)
    rig.ctx.change_settings(company="faces")
    rig.sit(fresh())
    rig.until(lambda: rig.session.mode is Mode.BIDDING or company(rig).remark, 0.2)
    assert not company(rig).remark


def test_a_broken_nil_shows_on_the_bidders_face_unless_reactions_are_off(rig):
    def broken(state):
        winners = [trick.winner for trick in state.tricks]
        first = winners[-1:] == [Seat.WEST] and winners.count(Seat.WEST) == 1 and len(winners) < 9
        return first and state.bids[Seat.WEST] == NIL and not state.plays and state.tricks[-1].plays[-1].seat != "south"

    rig.sit(before_last_action(position(broken)))
    rig.until(lambda: Expression.RUEFUL in company(rig).faces.values(), 0.1)
    assert "expressions_otis" in textures(rig)
    rig.ctx.change_settings(company="off")
    rig.step()
    assert not any(name.startswith("expressions") for name in textures(rig))


def test_the_aids_are_off_until_asked_for_and_the_warning_needs_no_asking(rig):
    rig.sit(position(lambda s: my_turn(s) and len(s.tricks) == 1, fresh(scores=(245, 245))), Mode.PLAYING)
    assert CAN_END in rig.words
    assert "cards-gone" not in rig.ctx.stack.targets
    rig.ctx.change_settings(show_cards_gone=True)
    rig.press("cards-gone")
    gone = sum(int(words.split()[0]) for words in rig.words if words.endswith(" of 13"))
    assert gone == 4 + len(rig.session.view.plays)
