import json
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from game.engine import NAMED_GAMES, Record, load_record
from game.profile import Profile
from game.profile.people import PartnerRecord, partner_records, with_chosen_people, with_own_portrait
from game.profile.settings import Settings
from game.profile.settings_file import load_settings
from game.profile.setup import Setup
from game.tables.local import seated
from game.wire.people import PEOPLE
from tests.engine.games import EAST, NORTH, SOUTH, WEST, random_record

SAMPLE = load_record((Path(__file__).parents[1] / "engine" / "record-v1.json").read_bytes())


def faces(record):
    players = seated(Setup.of(record))
    return [players[seat].portrait for seat in (SOUTH, WEST, NORTH, EAST)]


@pytest.mark.parametrize("chosen", [(None, None, None), (None, 2, None), (11, 0, None), (1, 2, 3)])
def test_the_player_keeps_their_face_the_chosen_keep_their_seats_and_no_two_share_one(chosen):
    for own, drawn in product((0, 2, 11, 14), [(0, 1, 2), (2, 11, 0), (11, 10, 9), (5, 5, 5)]):
        game = faces(with_chosen_people(Setup(people=drawn).onto(Record()), Settings(portrait=own, people=chosen)))
        assert game[0] == own % len(PEOPLE) and len(set(game)) == 4
        assert all(wanted in (None, game[0], face) for wanted, face in zip(chosen, game[1:], strict=True))


def test_a_saved_game_keeps_its_bots_but_for_one_with_the_players_face():
    saved, settings = Setup(people=(4, 9, 10)).onto(Record()), Settings(people=(0, 1, 2))
    assert faces(with_own_portrait(saved, settings)) == [9, 4, 11, 10]
    assert faces(with_own_portrait(saved, replace(settings, portrait=7))) == [7, 4, 9, 10]


@pytest.mark.parametrize("damaged", ["[1, 1, null]", "[1, 2]", "[1, 2, 12]", '"abc"', "[true, 2, 3]", "7", "{}"])
def test_chosen_people_that_cannot_be_seated_are_left_to_chance(damaged):
    assert load_settings(b'{"people": [null, 2, 5]}').people == (None, 2, 5)
    assert load_settings(b'{"people": %s, "portrait": 3}' % damaged.encode()) == Settings(portrait=3)


def test_the_record_with_each_partner_counts_old_games_and_friends_but_not_solo_or_a_damaged_file(tmp_path):
    as_west = Setup(seat=WEST, people=(0, 6, 1), date="2026-03-02").onto(SAMPLE)
    with_ann = replace(SAMPLE, extra={"players": {"north": "Ann"}, "people": [0, 4, 1], "date": "2026-03-03"})
    with closing(Profile(tmp_path)) as profile:
        for record in (as_west, with_ann, replace(SAMPLE, extra={}), random_record(3, NAMED_GAMES["Solo"], hands=200)):
            profile.history.add(record)
        profile.history.add(Setup(people=(0, 6, 1), date="2026-03-04").onto(SAMPLE))
        broken = profile.history.add(Setup(people=(0, 8, 1), date="2026-03-05").onto(SAMPLE))
    (tmp_path / "history" / f"{broken.key}.json").write_text(json.dumps([]))
    with closing(Profile(tmp_path)) as profile:
        assert partner_records(profile.history, profile.history.games()) == [
            PartnerRecord("Ruth", 6, 2, 1),
            PartnerRecord("Ann", 4, 1, 0),
            PartnerRecord("Mei", 2, 1, 0),
        ]
