"""When a frame is drawn, and how long the loop sleeps."""

import pytest

from game.client.shell.frames import AMBIENT_SECONDS, FrameScheduler
from game.client.table.mode import Mode
from tests.client.positions import following
from tools.harness.positions import position


@pytest.mark.parametrize(("in_front", "repaints"), [(True, 2), (False, 12)])
def test_frames_stop_once_ambient_motion_has_come_to_rest(in_front, repaints):
    frames = FrameScheduler()
    frames.in_front = in_front
    frames.wake(100)
    drawn = [tick / 60 for tick in range(60 * 72) if frames.due(100 + tick / 60, ambient=True)]
    assert sum(moment < 5 for moment in drawn) > 100
    assert sum(moment > AMBIENT_SECONDS for moment in drawn) == repaints


def test_a_bot_gets_its_turn_after_a_usual_frame_and_none_after_a_late_one():
    frames = FrameScheduler()
    spares = [frames.spare(0.015) for _ in range(100)]
    assert spares[-1] == pytest.approx(0.006, abs=1e-4)
    assert [frames.spare(0.03) for _ in range(30)] == [0] * 30
    assert frames.spare(0.03, moving=False) > 0.02


def test_a_phone_in_the_background_looks_for_its_return_twenty_times_a_second():
    phone, desktop = FrameScheduler(phone=True), FrameScheduler()
    phone.hidden = desktop.hidden = True
    assert (phone.period(0), desktop.period(0)) == (0.05, 0.4)


def test_a_settled_table_draws_almost_no_frames_and_a_touch_draws_the_next(rig):
    rig.sit(position(following), Mode.PLAYING)
    rig.wait(11)
    drawn = rig.ctx.frames.drawn
    rig.wait(6)
    assert rig.ctx.frames.drawn - drawn <= 2
    drawn = rig.ctx.frames.drawn
    rig.down(rig.point_of(rig.session.view.legal_cards[0]))
    assert rig.ctx.frames.drawn > drawn
