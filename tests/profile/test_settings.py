import json
import sys
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

import pytest

from game.engine import NAMED_GAMES, Rules
from game.profile import Profile
from game.profile.servers import KnownServers, Session
from game.profile.settings import Settings
from game.profile.settings_file import load_servers, load_settings

TEXT = Path(__file__).with_name("settings-v1.json").read_text(encoding="utf-8")
CHOSEN = Settings(
    music_volume=0.25,
    speed="fast",
    four_colour=True,
    window_size=(900, 500),
    rules=NAMED_GAMES["Whiz"],
    own_mix=Rules(target=300),
    player_name="Zoë",
    portrait=7,
)
SERVERS = KnownServers(sessions={"http://127.0.0.1:8000": Session("secret", "p1", "Zoë")})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_version_1_sample_reads_however_an_editor_saved_it(encoding):
    data = TEXT.replace("\n", "\r\n").encode(encoding)
    assert (load_settings(data), load_servers(data)) == (CHOSEN, SERVERS)


def test_numbers_may_be_typed_in_quotes_and_a_name_stays_plain_text():
    data = rb'{"music_volume": "0.5", "window_size": [900.0, "500"], "player_name": "00\u001b7"}'
    assert load_settings(data) == Settings(music_volume=0.5, window_size=(900, 500), player_name="007")


def test_a_change_is_there_at_the_next_start_in_a_private_file(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        profile.change_servers(sessions=SERVERS.sessions)
        profile.change(**{field.name: getattr(CHOSEN, field.name) for field in fields(Settings)})
    with closing(Profile(tmp_path)) as profile:
        assert (profile.settings, profile.servers) == (CHOSEN, SERVERS)
        profile.change_servers(table_id="007", host_port=0)
    with closing(Profile(tmp_path)) as profile:
        assert (profile.settings, profile.servers) == (CHOSEN, replace(SERVERS, table_id="007", host_port=0))
    assert json.loads((tmp_path / "settings.json").read_text())["version"] == 1
    assert sys.platform == "win32" or (tmp_path / "settings.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("damage", ['"?"', "-1", "NaN", "[1, {}]", '{"x": 1}', "@#!", "[" * 5000], ids=lambda d: d[:9])
@pytest.mark.parametrize(
    "key", ["music_volume", "speed", "four_colour", "window_size", "rules", "portrait", "sessions"]
)
def test_a_damaged_value_costs_only_itself(key, damage):
    lines = [f'"{key}": {damage},' if line.startswith(f'"{key}"') else line for line in TEXT.splitlines()]
    data = "\n".join(lines).encode()
    left = (
        (CHOSEN, KnownServers()) if key == "sessions" else (replace(CHOSEN, **{key: getattr(Settings(), key)}), SERVERS)
    )
    assert (load_settings(data), load_servers(data)) == left


def test_a_file_cut_short_keeps_what_came_before_the_cut():
    assert load_settings(TEXT[: TEXT.index("window_size")].encode()) == Settings(0.25, speed="fast", four_colour=True)
    assert load_settings(b"") == load_settings(b"\xff\xfe\x00") == Settings()


def test_a_value_that_a_setting_cannot_take_is_refused_by_name():
    with pytest.raises(ValueError, match="speed cannot be 'warp'"):
        Profile(None).change(speed="warp")
    with pytest.raises(ValueError, match="host_port cannot be 70000"):
        Profile(None).change_servers(host_port=70000)
