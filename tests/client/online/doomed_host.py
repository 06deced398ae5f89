"""A host in a process and a window of their own, who plays for whoever idles and stops in mid-hand to be killed.

Run as `python -m tests.client.online.doomed_host FOLDER URL`. It reports a line of JSON at each milestone.
"""

import sys
from pathlib import Path

from game.client.online.stand_ins import PATIENCE_SECONDS
from game.client.table.mode import Mode
from game.engine import Rules
from tests.client.actions import ASKING, press
from tests.client.online.guest import act, open_rig, report
from tools.gallery.scenes.online import at_table, open_table, remote


def main(folder, url):
    rig = open_rig(Path(folder))
    rig.ctx.change_settings(rules=Rules(hand_limit=1))
    report(code=open_table(rig, url))
    rig.until(lambda: len(remote(rig).room.seats) == 3)
    press(rig, "start-with-bots", "bots.standard")
    rig.until(lambda: at_table(rig))
    idler = next(seat for seat, who in remote(rig).room.seats.items() if who.name == "Idler")
    while not remote(rig).room.seats[idler].has_stand_in:
        rig.until(lambda: rig.session.mode in ASKING or remote(rig).timing.seat is idler)
        if rig.session.mode in ASKING:
            act(rig)
        else:
            rig.step(PATIENCE_SECONDS)
            rig.press("play-for-them")
            rig.until(lambda: remote(rig).room.seats[idler].has_stand_in)
    while rig.until(lambda: rig.session.mode in ASKING) or len(rig.session.view.tricks) < 2:
        rig.settle()
        act(rig)
    report(on_turn=rig.session.mode is Mode.PLAYING)
    sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])
