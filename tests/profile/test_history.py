import json
import shutil
from contextlib import closing
from pathlib import Path
from zlib import crc32

import pytest

from game.engine import NAMED_GAMES, InvalidRecord, Record, Rules, load_record, replay
from game.profile import Profile
from game.profile.setup import Setup
from tests.engine.games import SOUTH, random_record

INDEX = Path(__file__).with_name("history-index-v1.txt")
SAMPLE = load_record((INDEX.parents[1] / "engine" / "record-v1.json").read_bytes())


def games(folder):
    with closing(Profile(folder)) as profile:
        return profile.history.games()


@pytest.fixture
def three(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        for day in (2, 3, 1):
            profile.finish_game(Setup(date=f"2026-03-0{day}").onto(random_record(day)))
    return tmp_path


def test_games_come_newest_first(three):
    assert [game.date for game in games(three)] == ["2026-03-03", "2026-03-02", "2026-03-01"]


def test_a_summary_holds_the_players_side_of_the_score_sheet():
    game = Profile(None).history.add(SAMPLE)
    assert (game.won, game.ours, game.theirs) == (False, [0, 71, 112, 133, 185], [0, 50, 121, 212, 263])
    assert (game.contracts, game.contracts_made, game.bags, game.over_bid) == (4, 4, 5, [0, 0, 1, 0])
    dealt = " ".join(str(card) for hand in SAMPLE.hands for card in hand.deal.hands["south"])
    assert (game.aces, game.spades) == (dealt.count("A"), dealt.count("S"))


def test_the_version_1_index_answers_without_opening_a_record(tmp_path):
    game = Profile(None).history.add(SAMPLE)
    shutil.copy(INDEX, tmp_path)
    (tmp_path / "history").mkdir()
    (tmp_path / "history" / f"{game.key}.json").touch()
    assert games(tmp_path) == [game]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data.replace(b"false", b"true")],
    ids=["lost", "cut short", "changed"],
)
def test_a_damaged_index_is_made_again(three, damage):
    before, index = games(three), three / INDEX.name
    index.write_bytes(damage(index.read_bytes()))
    assert games(three) == before


def test_one_damaged_record_hides_no_other(three):
    first, *others = games(three)
    (three / "history" / f"{first.key}.json").write_text("{")
    (three / "history" / "folder.json").mkdir()
    (three / INDEX.name).unlink()
    with closing(Profile(three)) as profile:
        assert profile.history.games() == others
        assert profile.history.damaged == {first.key, "folder"}
        with pytest.raises(InvalidRecord):
            profile.history.record(first.key)


@pytest.mark.parametrize("value", [None, "?", -1.5, [[]], {"a": 1}, [1, 2, 99.0]])
def test_a_records_own_keys_may_hold_anything(value):
    assert Setup.of(Record(extra=dict.fromkeys(Setup.__slots__, value))) == Setup()


def test_a_game_that_the_first_release_left_unnamed_gets_the_name_that_the_table_shows(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        game = profile.history.add(random_record(1, Rules(deck="jokers", bag_limit=5)))
    line = json.dumps(game._replace(game="House rules")).encode()
    (tmp_path / INDEX.name).write_bytes(b"\n%08x %s" % (crc32(line), line))
    assert [each.game for each in games(tmp_path)] == ["Jokers with 1 house rule"]
    (tmp_path / "history" / f"{game.key}.json").write_bytes(b"")
    assert games(tmp_path) == [game]


@pytest.mark.parametrize("name", ["Solo", "Cookout"])
def test_a_game_of_solo_or_with_customs_is_summarised_from_the_players_side(tmp_path, name):
    record = random_record(3, NAMED_GAMES[name], hands=200)
    end, side = replay(record), record.rules.team(SOUTH)
    with closing(Profile(tmp_path)) as profile:
        profile.finish_game(record)
    (game,) = games(tmp_path)
    assert (game.game, game.solo, game.won) == (name, name == "Solo", end.winner is side)
    best_rival = max(score for each, score in end.scores.items() if each is not side)
    assert (game.ours[-1], game.theirs[-1]) == (end.scores[side], best_rival)
