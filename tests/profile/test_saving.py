import json
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from threading import Event

import pytest

from game.engine import dump_record, load_record
from game.profile import Profile
from game.profile.folder import player_folder
from game.profile.setup import Setup
from tests.engine.games import random_record
from tests.profile.child import FINISHED, NEXT, length

ROOT = Path(__file__).parents[2]
GAME = random_record(3, actions=20)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


def child(*words):
    command = [sys.executable, "-m", "tests.profile.child", *map(str, words)]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def opened(folder):
    return closing(Profile(folder))


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def saved(tmp_path):
    with opened(tmp_path) as profile:
        profile.save_game(GAME)
    return tmp_path


def test_spades_home_names_the_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("SPADES_HOME", str(tmp_path))
    assert player_folder() == tmp_path
    monkeypatch.delenv("SPADES_HOME")
    assert "spades" in player_folder().parts


def test_the_game_in_progress_is_the_record_current_json(saved):
    assert load_record((saved / "current.json").read_bytes()) == GAME
    assert not list((saved / "pending").iterdir())


def test_with_no_folder_everything_is_kept_in_memory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with opened(None) as profile:
        profile.change(speed="fast")
        profile.finish_game(FINISHED)
        profile.save_game(GAME)
        assert (profile.load_game(), len(profile.history.games()), profile.take_notices()) == (GAME, 1, [])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("saves", [1, 17, 60, 90])
def test_a_kill_loses_no_save_that_had_returned(tmp_path, saves):
    with child("play", tmp_path) as process:
        said = [process.stdout.readline() for _ in range(saves)]
        process.kill()
        last = int([*said, *process.stdout.read().split()][-1])
    with opened(tmp_path) as profile:
        record = profile.load_game() or profile.history.record(profile.history.games()[0].key)
        assert length(record) in (last, last + 1)
        assert record.hands == random_record(1, actions=length(record)).hands
        assert profile.take_notices() == []


def test_a_kill_at_any_touch_of_the_disk_keeps_a_finished_game_exactly_once(tmp_path):
    for step in count():
        with child("die_at_step", tmp_path / str(step), step) as process:
            said = process.communicate()[0]
        with opened(tmp_path / str(step)) as profile:
            assert profile.load_game() in ([NEXT] if said else [None, NEXT])
            assert [profile.history.record(game.key) for game in profile.history.games()] == [FINISHED]
            assert profile.take_notices() == []
        if process.returncode == 0:
            break
    assert step > 8


def test_a_write_cut_short_leaves_the_save_before_it(saved):
    (saved / "pending" / "000000000007.0badf00d.current.json").write_text(dump_record(NEXT)[:99])
    with opened(saved) as profile:
        assert (profile.load_game(), profile.take_notices()) == (GAME, [])


def test_saving_never_waits_for_the_disk(tmp_path, monkeypatch):
    free, timed_out = Event(), []
    monkeypatch.setattr("game.profile.store.sync_file", lambda _: timed_out.append(not free.wait(30)))
    with opened(tmp_path) as profile:
        profile.save_game(GAME)
        profile.shelve_game()
        profile.change(speed="slow")
        profile.finish_game(FINISHED)
        profile.save_game(NEXT)
        assert profile.load_game() == NEXT
        free.set()
    assert set(timed_out) == {False}
    assert [load_record(data) for data in files(tmp_path / "shelved").values()] == [GAME]


def test_a_new_game_keeps_the_old_record(saved):
    with opened(saved) as profile:
        profile.shelve_game()
        assert profile.load_game() is None
        profile.save_game(NEXT)
    assert [load_record(data) for data in files(saved / "shelved").values()] == [GAME]


def test_finishing_another_game_leaves_the_save_alone(saved):
    with opened(saved) as profile:
        profile.finish_game(FINISHED)
        profile.finish_game(Setup(hinted=True).onto(FINISHED))
        assert (profile.load_game(), len(profile.history.games())) == (GAME, 1)


def test_neither_the_daily_deal_nor_practice_displaces_the_game_in_progress(saved):
    daily = Setup(daily="2026-03-01").onto(NEXT)
    with opened(saved) as profile:
        profile.save_game(daily)
        profile.save_game(Setup(practice=True).onto(NEXT))
        profile.finish_game(Setup(practice=True).onto(FINISHED))
    with opened(saved) as profile:
        assert (profile.load_game(), profile.load_game(daily=True), profile.history.games()) == (GAME, daily, [])


@pytest.mark.parametrize(
    "damage",
    [b"", b"\0" * 500, dump_record(GAME).encode()[:400], dump_record(replace(GAME, hands=GAME.hands * 2)).encode()],
    ids=["empty", "zeros", "cut short", "illegal"],
)
def test_a_damaged_save_is_set_aside_with_a_notice(tmp_path, damage):
    (tmp_path / "current.json").write_bytes(damage)
    with opened(tmp_path) as profile:
        assert profile.load_game() is profile.load_game() is None
        profile.save_game(GAME)
        (notice,) = profile.take_notices()
    ((kept, data),) = files(tmp_path / "damaged").items()
    assert data == damage
    assert kept.name in notice


def test_a_save_that_cannot_be_set_aside_is_never_overwritten(tmp_path):
    (tmp_path / "current.json").write_text("{")
    (tmp_path / "damaged").write_text("not a folder")
    with opened(tmp_path) as profile:
        profile.load_game()
        profile.save_game(GAME)
    assert (tmp_path / "current.json").read_text() == "{"


def test_files_from_a_newer_version_are_not_harmed(tmp_path):
    (tmp_path / "current.json").write_text('{"version": 2, "rounds": []}')
    (tmp_path / "settings.json").write_text('{"version": 2, "speed": "fast", "felt": "red"}')
    before = files(tmp_path)
    with opened(tmp_path) as profile:
        profile.shelve_game()
        profile.save_game(GAME)
        profile.change(card_back="red")
        assert ["newer version" in notice for notice in profile.take_notices()] == [True]
    assert before.items() <= files(tmp_path).items()
    with opened(tmp_path) as profile:
        assert (profile.load_game(), profile.settings.speed, profile.settings.card_back) == (GAME, "fast", "red")


def meddled(scene, folder):
    with child(scene, folder) as process:
        report = json.loads(process.communicate()[0])
    assert report["carried_on"]
    (notice,) = report["notices"]
    return notice


def test_a_second_copy_is_told_and_changes_nothing(saved):
    with opened(saved):
        before = files(saved)
        assert "already open" in meddled("meddle", saved)
        assert files(saved) == before


@posix
def test_a_full_disk_gets_one_notice_and_loses_nothing_already_saved(saved):
    assert "cannot be saved" in meddled("full_disk", saved)
    assert dump_record(GAME).encode() in files(saved).values()


@posix
def test_what_a_full_disk_refused_is_written_once_there_is_room(tmp_path):
    with child("disk_freed", tmp_path) as process:
        process.communicate()
    with opened(tmp_path) as profile:
        assert (profile.load_game(), len(profile.history.games())) == (NEXT, 1)


@posix
def test_a_read_only_folder_gets_one_notice(saved):
    for path in (*saved.iterdir(), saved):
        path.chmod(0o555)
    before = files(saved)
    assert "cannot be saved" in meddled("read_only", saved)
    assert files(saved) == before


def test_a_folder_that_cannot_be_made_gets_one_notice(saved):
    with opened(saved / "current.json" / "home") as profile:
        profile.shelve_game()
        profile.save_game(GAME)
        assert len(profile.take_notices()) == 1
