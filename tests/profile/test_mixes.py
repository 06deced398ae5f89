import json
from contextlib import closing

import pytest

from game.engine import NAMED_GAMES, Rules
from game.engine.options import RELEASED_KEYS
from game.profile import Profile
from game.profile.mixes import MOST_MIXES, Mix, mix_name, with_mix, without_mix
from game.profile.settings_file import load_settings

PASSING = Rules(nil_pass=2)


def test_named_mixes_are_there_at_the_next_start(tmp_path):
    mixes = with_mix(with_mix((), "500", PASSING), 'Zoë’s "rules": {}', NAMED_GAMES["Cookout"])
    with closing(Profile(tmp_path)) as profile:
        profile.change(mixes=mixes, rules=PASSING)
    with closing(Profile(tmp_path)) as profile:
        assert (profile.settings.mixes, profile.settings.rules) == (mixes, PASSING)


def test_settings_that_use_nothing_new_have_no_new_key(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        profile.change(own_mix=Rules(target=300))
    saved = json.loads((tmp_path / "settings.json").read_text())
    assert "mixes" not in saved
    assert list(saved["rules"]) == list(saved["own_mix"]) == ["preset", *RELEASED_KEYS]


def test_a_name_is_tidied_and_replaces_its_like():
    mixes = with_mix(with_mix((), "sunday best", Rules()), " Sunday\tBest\x1b ", PASSING)
    assert mixes == (Mix("Sunday Best", PASSING),)
    assert (mix_name(mixes, PASSING), mix_name(mixes, Rules())) == ("Sunday Best", None)
    assert without_mix(mixes, "SUNDAY BEST") == ()


@pytest.mark.parametrize(("name", "words"), [(" ", "Give"), ("x" * 25, "at most 24"), ("new", "Delete one")])
def test_a_mix_that_cannot_be_kept_is_refused_in_words(name, words):
    with pytest.raises(ValueError, match=words):
        with_mix(tuple(Mix(str(n), PASSING) for n in range(MOST_MIXES)), name, PASSING)


def test_a_damaged_mix_does_not_cost_the_others():
    data = b'{"mixes": {"a": {"nil_pass": 9}, "b": 3, "c": {"nil_pass": "2"}}}'
    assert load_settings(data).mixes == (Mix("c", PASSING),)
