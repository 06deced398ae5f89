"""The books, the moments, the slap and the camera, at the real table."""

from itertools import combinations

from game.client.layout.metrics import Point
from game.client.platform.audio import Effect
from game.client.scene.books import is_bag
from game.client.scene.shots import Shot
from game.client.table.features.last_trick import LastTrickDialog
from game.client.table.hand import NO_SLAP
from game.client.table.mode import Mode
from game.engine import SEATS, Rules, Seat, parse_action, parse_card, replay
from game.text.moments import MomentKind
from tests.client.actions import south_plays
from tests.client.positions import a_choice_of_cards, one_suit_each
from tools.harness.positions import fresh

SOUTH = Seat.SOUTH
FELT = Point(400, 200)


def all_trumps(tricks, bids=(2, 13, 2, "nil"), bags=(0, 0)):
    """A hand in which south takes every trick, after so many. The bids are from east round."""
    placed = (f"{seat} bid {bid}" for seat, bid in zip(Seat.EAST.clockwise(), bids, strict=True))
    record = one_suit_each(fresh(Rules(target=30), bags=bags), *placed)
    state = replay(record)
    for _ in range(4 * tricks):
        record = record.then(parse_action(f"{state.turn} play {state.legal_cards()[-1]}"))
        state = replay(record)
    return record


def watch(rig, monkeypatch):
    """A list that gains the kind and time of each moment as it begins."""
    begun = []
    feature = rig.table.features[0]
    monkeypatch.setattr(feature, "moment_shown", lambda moment: begun.append((moment.kind, rig.ctx.clock.now)))
    return begun


def sit_for_every_moment(rig, monkeypatch):
    """Sits for two last tricks that bring every moment of a hand's end between them, yielding the list for each."""
    for record in (all_trumps(12, (1, 3, 1, 1), bags=(9, 0)), all_trumps(12, (1, 13, "nil", "nil"))):
        rig.sit(record)
        yield watch(rig, monkeypatch)


def test_books_lie_before_their_seat_as_they_would_after_a_reload_and_the_latest_opens(rig):
    def books():
        rows = rig.ctx.stage.piles.books.rows
        return {seat: [(is_bag(book), book.highlighted, book.goal) for book in rows[seat]] for seat in SEATS}

    rig.sit(all_trumps(2, bids=(3, 2, 3, "nil")), Mode.PLAYING)
    assert rig.ctx.stage.piles.books.owed == {SOUTH: 0, Seat.NORTH: 0, Seat.EAST: 3, Seat.WEST: 3}
    rig.play(rig.session.view.legal_cards[0])
    rig.reach(Mode.PLAYING)
    played = books()
    assert [book[:2] for book in played[SOUTH]] == [(False, False), (False, False), (True, True)]
    assert all(one[2].quat != other[2].quat for one, other in combinations(played[SOUTH], 2))
    rig.table.jump(rig.session.view)
    assert books() == played
    assert rig.ctx.stack.targets["last-book"].value == "You won the trick, a bag"
    rig.press("last-book")
    assert isinstance(rig.ctx.stack.top, LastTrickDialog)


def test_each_moment_ends_within_two_seconds_and_the_camera_leans_in_and_draws_back(rig, monkeypatch):
    kinds, shots, camera = set(), set(), rig.ctx.stage.shots
    for begun in sit_for_every_moment(rig, monkeypatch):
        while rig.session.mode is not Mode.SCORE_SHEET:
            rig.step(0.1)
            shots.add(camera.shot)
            assert not rig.ctx.stage.effects.active or rig.ctx.clock.now - begun[-1][1] < 2
        assert camera.shot is Shot.WIDE and not camera.moving
        kinds.update(kind for kind, _ in begun)
    assert kinds == set(MomentKind) - {MomentKind.ACE_RUFFED, MomentKind.NIL_BROKEN}
    assert shots == set(Shot)


def test_a_tap_ends_each_moment_and_the_win(rig, monkeypatch):
    effects = rig.ctx.stage.effects
    for begun in sit_for_every_moment(rig, monkeypatch):
        while rig.session.mode is not Mode.SCORE_SHEET:
            showing = len(begun)
            rig.table.press(FELT)
            assert not effects.active and not rig.ctx.stage.shots.moving
            rig.step()
            assert len(begun) > showing or not rig.ctx.messages.banner.words
    rig.press("go-on")
    assert effects.active and "You win!" not in rig.words
    rig.tap(FELT)
    assert "You win!" in rig.words and rig.ctx.stage.shots.seated


def test_reduced_motion_keeps_each_caption_and_has_no_camera_or_flourish(rig):
    rig.ctx.change_settings(reduced_motion=True)
    stage, captions = rig.ctx.stage, set()

    def still_until(mode):
        while rig.session.mode is not mode:
            rig.step(0.1)
            captions.add(rig.ctx.messages.banner.words)
            assert stage.shots.seated and not stage.effects.active
            assert not any(sprite.moving for sprite in stage.deck.sprites)

    rig.sit(fresh())
    still_until(Mode.BIDDING)
    rig.sit(all_trumps(12, (1, 13, "nil", "nil")))
    still_until(Mode.SCORE_SHEET)
    rig.press("go-on")
    assert "You win!" in rig.words and not stage.effects.active
    assert {"We make 13 on the last trick", "Boston! We take all 13 tricks"} <= captions


def test_the_camera_is_still_and_at_the_seat_whenever_the_player_is_choosing(rig):
    camera, seen = rig.ctx.stage.shots, set()
    for record in (fresh(), all_trumps(10)):
        rig.sit(record)
        for _ in range(2):
            while not rig.session.mode.asks_for_move:
                seen.add(camera.shot if camera.wide < 0.9 else Shot.WIDE)
                rig.step(0.1)
            assert camera.seated and not camera.moving
            if cards := rig.session.view.legal_cards:
                rig.play(cards[0])
    assert seen == set(Shot)


def test_a_winning_trump_is_slapped_down_by_a_high_drag_or_a_key_and_no_other_card_is(rig, monkeypatch):
    heard, layout, trump = [], rig.ctx.layout, parse_card("2S")
    monkeypatch.setattr(rig.ctx.audio, "play", heard.append)

    def drag_to(y):
        start = rig.point_of(trump)
        rig.down(start)
        rig.move(Point(start.x, y))
        rig.up(Point(start.x, y))

    def by_key():
        rig.tap(rig.point_of(trump))
        rig.key("shift-enter")

    for play, slapped in (
        (lambda: drag_to(layout.play_line - 5), False),
        (lambda: drag_to(layout.slap_line - 5), True),
        (by_key, True),
    ):
        rig.sit(all_trumps(0, bids=(2, "nil", 2, 3)).then(parse_action("east play AC")), Mode.PLAYING)
        heard.clear()
        play()
        rig.until(lambda: Effect.RUFF in heard)
        assert (Effect.SLAP in heard, south_plays(rig)) == (slapped, [trump])
        assert rig.ctx.messages.banner.words.startswith("You trump")
    rig.until(lambda: "nil is broken" in rig.ctx.messages.banner.words, 0.1)
    assert rig.ctx.stage.effects.active
    rig.sit(a_choice_of_cards(), Mode.PLAYING)
    before = south_plays(rig)
    rig.key("shift-enter")
    rig.key("shift-enter")
    assert (rig.ctx.messages.line.words, south_plays(rig)) == (NO_SLAP, before)
