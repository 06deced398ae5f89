"""A phone that is held upright."""

from game.client.table.mode import Mode
from tests.client.actions import south_plays
from tests.client.positions import following
from tools.harness.positions import position


def test_a_phone_held_upright_asks_to_be_turned_and_the_game_waits(fingers):
    rig = fingers(phone=True)
    rig.sit(position(following), Mode.PLAYING)
    rig.resize(400, 800)
    assert "Turn your screen" in rig.words
    rig.resize(1280, 720)
    rig.play(card := rig.session.view.legal_cards[0])
    assert south_plays(rig)[-1] == card
