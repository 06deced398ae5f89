from game.engine import Seat


def people(rig):
    players = rig.session.table.players()
    return [players[seat].portrait for seat in Seat.SOUTH.clockwise()]


def test_the_chosen_people_sit_down_and_the_player_keeps_their_face_at_the_daily_deal(rig):
    rig.ctx.change_settings(partner_level="standard")
    rig.ctx.navigator.go_home()
    for id in ("your-people", "person.3", "seat.left", "person.12", "seat.right", "person.5"):
        rig.press(id)
    assert rig.ctx.settings.people == (11, 2, 4)
    assert not rig.ctx.stack.targets["person.10"].enabled  # the player's own
    rig.press("person.12")
    assert rig.ctx.settings.people == (4, 2, 11)
    for id in ("anyone", "seat.bottom", "person.5"):
        rig.press(id)
    assert (rig.ctx.settings.portrait, rig.ctx.settings.people) == (4, (None, 2, None))
    rig.press("close")
    rig.press("play")
    own, _, partner, _ = people(rig)
    assert (own, partner, len(set(people(rig)))) == (4, 2, 4)
    rig.ctx.navigator.open_daily()
    rig.press("play-todays-deal")
    assert people(rig)[0] == 4 and len(set(people(rig))) == 4
