"""What the client's tests do with a rig, and read back from it."""

from game.client.layout.metrics import Point
from game.client.table.mode import Mode
from game.engine import PlayCard, Seat

ASKING = (Mode.BLIND_CHOICE, Mode.BIDDING, Mode.PASSING, Mode.PLAYING, Mode.SCORE_SHEET, Mode.GAME_OVER)


def drag(rig, card):
    start, end = rig.point_of(card), rig.ctx.layout.centre
    rig.down(start)
    for share in (0.2, 0.6, 1):
        rig.move(Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share))
    rig.up(end)


def south_plays(rig):
    actions = (action for hand in rig.session.offline.record().hands for action in hand.actions)
    return [action.card for action in actions if isinstance(action, PlayCard) and action.seat is Seat.SOUTH]


def press(rig, *names):
    for name in names:
        rig.press(name)
