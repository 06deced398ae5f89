from threading import Event

from game.tables.thinker import Thinker, thinking_paused


def test_a_bot_stops_at_its_next_check_while_thinking_is_paused():
    began, checked = Event(), Event()

    class Ponderer:
        def act(self, view, cancelled):
            began.set()
            cancelled()
            checked.set()

    thinker = Thinker()
    with thinking_paused():
        thinker.start(Ponderer, view=None)
        assert began.wait(60)
        assert not checked.wait(0.05)
    assert checked.wait(60)
    thinker.close()
