import json
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import InvalidRecord, dump_record, load_record, replay
from game.engine.options import RELEASED_KEYS
from tests.engine.games import EW, NS, examples

SAMPLE = Path(__file__).with_name("record-v1.json")
TEXT = SAMPLE.read_text()


def test_the_version_1_sample_still_reads():
    assert replay(load_record(TEXT)).scores == {NS: 185, EW: 263}


def test_a_saved_record_spells_out_the_first_releases_options_and_keeps_keys_of_its_own():
    saved = json.loads(dump_record(load_record('{"rules": {"preset": "online"}, "hands": [], "club": "Tuesday"}')))
    assert set(saved["rules"]) == {"preset", *RELEASED_KEYS}
    assert saved["club"] == "Tuesday"


def test_a_fingerprint_is_the_sha256_of_the_salt_and_the_hands():
    hand = json.loads(TEXT)["hands"][0]
    text = "|".join([hand["salt"], *(hand["deal"][seat] for seat in ("north", "east", "south", "west"))])
    assert replay(load_record(json.dumps({"hands": [hand]}))).fingerprint == sha256(text.encode()).hexdigest()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        TEXT.lower(),
        TEXT.replace("10H", "TH"),
        TEXT.replace("10H", "10♥\ufe0f").encode(),
        TEXT.replace("S ", "S, "),
        TEXT.replace("south play", "South  PLAY"),
        TEXT.replace(": 250", ': "250"').replace(": 1,", ": 1.0,").replace(": 0,", ": 0.0,"),
    ],
    ids=["bom", "utf-16", "no bom", "crlf", "lower case", "ten as T", "symbol", "commas", "capitals", "numbers"],
)
def test_a_record_as_people_type_it_reads_like_a_clean_one(data):
    assert replay(load_record(data)) == replay(load_record(TEXT))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b'// ours\n{"hands": []}', "line 1, column 1: JSON has no comments"),
        (b'{"hands": [],}', "comma before"),
        (b'```json\n{"hands": []}', "a record begins with { .* not with '```json'"),
        (TEXT[:900], "not valid JSON at line"),
        (b'{"a": "\xff"}', "not UTF-8"),
        (b" " * 5_000_001, "over 5 MB"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"version": 2, "hands": []}', "version 2"),
        (b'{"hands": [{"deal": {"north": "1S"}}]}', "hand 1: '1S' is not a card"),
        (b'{"hands": [{"deal": {"north": "AS"}}]}', "north is dealt 1 cards"),
        (b'{"hands": [{"deal": {}, "actions": ["north sings"]}]}', "hand 1, action 1"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_bad_record_is_refused_with_its_cause(data, cause):
    with pytest.raises(InvalidRecord, match=cause):
        replay(load_record(data))


PLACES = [("version",), ("rules",), ("rules", "deck"), ("rules", "preset"), ("start",), ("start", "scores")]
PLACES += [("start", "bags", "ns"), ("start", "dealer"), ("hands",), ("hands", 0), ("hands", 0, "actions", 5)]
PLACES += [("hands", 0, key) for key in ("deal", "salt", "fingerprint", "actions")] + [("hands", 0, "deal", "east")]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_subnormal=False) | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@examples(200)
@given(st.sampled_from(PLACES), JSON)
def test_any_value_anywhere_is_read_or_refused_in_one_printable_line(place, value):
    top = part = json.loads(TEXT)
    for key in place[:-1]:
        part = part[key]
    part[place[-1]] = value
    try:
        replay(load_record(json.dumps(top)))
    except InvalidRecord as error:
        assert str(error).isprintable()
