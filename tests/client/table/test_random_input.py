"""Thousands of seeded random taps, drags and resizes."""

import math
from random import Random

import pytest

from game.client.layout.metrics import Point
from game.client.offline.game import LocalGameEnd
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.engine import NAMED_GAMES, PlayCard, Rules, Seat, replay
from game.tables.local import LocalTable
from tests.client.actions import ASKING
from tools.harness.positions import fresh

GESTURES = 1000
SIZES = [(800, 360), (1024, 768), (1280, 720), (1111, 471), (2100, 900), (500, 900)]


def somewhere(rig, random):
    metrics, layout = rig.ctx.metrics, rig.ctx.layout
    targets = [target for target in rig.ctx.stack.targets.values() if not target.keys_only]
    roll = random.random()
    if roll < 0.3 and targets:
        return random.choice([target for target in targets if target.default] * 6 + targets).rect.centre
    if roll < 0.8 and (cards := rig.table.hand.cards):
        x, y = rig.point_of(
            random.choice([*cards, *rig.session.view.legal_cards * 4] if rig.session.mode is Mode.PLAYING else cards)
        )
        return Point(x + random.uniform(-25, 25), min(metrics.height - 1, y + random.uniform(-30, 40)))
    return Point(random.uniform(0, metrics.width - 1), random.uniform(0, layout.metrics.height - 1))


@pytest.mark.parametrize(
    ("seed", "speed", "rules"),
    [
        (1, "fast", Rules(target=5000)),
        (2, "instant", Rules(target=5000, blind_nil_behind=0)),
        (3, "normal", NAMED_GAMES["Jokers"]),
    ],
)
def test_random_input_never_crashes_sticks_or_plays_a_card_unasked(fingers, seed, speed, rules):
    rig, random = fingers(speed=speed), Random(seed)
    table = LocalTable(fresh(rules.with_options({"lose_at": None, "target": 5000}), seed=seed))
    # With no menu or undo, so that the record only grows and the game cannot be left.
    rig.ctx.show(TableScreen(rig.ctx, table, [LocalGameEnd]))
    rig.step()
    submit, sent, plays, last = table.submit, [], 0, Point(0, 0)
    table.submit = lambda action: (sent.append((action, len(table.view().hand or ()))), submit(action))
    for _ in range(GESTURES):
        if random.random() < 0.02:
            rig.resize(*random.choice(SIZES))
        if random.random() < 0.4:
            rig.wait(random.uniform(0, 0.7))
        start = last if random.random() < 0.35 and rig.ctx.metrics.screen.contains(last) else somewhere(rig, random)
        end = last = start
        on_turn, raised, finished_trick = (
            rig.session.mode is Mode.PLAYING,
            set(rig.ctx.stage.piles.raised),
            len(rig.ctx.stage.piles.trick) == 4,
        )
        legal, count, interrupted = table.view().legal_cards, len(sent), False
        rig.down(start)
        on_turn = on_turn or rig.session.mode is Mode.PLAYING
        for _ in range(random.choice((0, 0, 0, 1, 3))):
            rig.move(end := Point(max(0, end.x + random.uniform(-70, 70)), max(0, end.y + random.uniform(-90, 20))))
            if interrupted := interrupted or random.random() < 0.02:
                rig.resize(
                    *random.choice(
                        [size for size in SIZES if size != (rig.base.win.get_x_size(), rig.base.win.get_y_size())]
                    )
                )
                break
        held = rig.ctx.stage.piles.dragged and rig.ctx.stage.piles.dragged.card
        rig.up(end)
        for action, cards_left in sent[count:]:
            if isinstance(action, PlayCard) and cards_left > 1:
                plays += 1
                tapped = action.card in raised and math.dist(start, end) < 11
                thrown = action.card == held and end.y < rig.ctx.layout.play_line + 1
                assert on_turn and not finished_trick and not interrupted
                assert action.card in legal
                assert tapped or thrown
    rig.resize(800, 360)
    rig.reach(*ASKING)
    state = replay(table.record())
    assert plays >= 13
    assert set(rig.table.hand.cards) == set(rig.session.view.hand or ()) <= set(state.hands[Seat.SOUTH])
    assert [action for action, _ in sent] == [
        a for hand in table.record().hands for a in hand.actions if a.seat is Seat.SOUTH
    ]
