import json

import pytest

from game.cli import main, play
from game.engine import Seat, load_record, replay
from game.profile.setup import Setup
from game.tables.local import LocalTable
from tests.engine.test_typed_records import TYPED, position, sample


@pytest.mark.parametrize("command", [["replay"], ["review"], ["hint"], ["play", "--watch", "--from"]])
def test_every_command_names_a_misspelt_key(command, capsys):
    assert main([*command, str(TYPED / "misspelt-key.json")]) == 1
    assert capsys.readouterr().err.endswith("misspelt-key.json: unknown key 'rule' (did you mean rules?)\n")


def test_replay_takes_a_pbn_file(capsys):
    assert main(["replay", "--json", str(TYPED / "played.pbn")]) == 0
    assert json.loads(capsys.readouterr().out)["legal"] == ["AD", "JD", "8D"]


def test_play_sets_the_table_from_a_pbn_file(monkeypatch):
    records = []
    monkeypatch.setattr(play, "_watch", lambda args, record: records.append(record) or 0)
    assert main(["play", "--watch", "--from", str(TYPED / "deal.pbn")]) == 0
    assert replay(LocalTable(records[0]).record()) == position(sample("deal.pbn"))


def test_review_reads_a_pbn_file_and_says_that_its_hand_is_unfinished(capsys):
    assert main(["review", str(TYPED / "played.pbn")]) == 1
    assert "no hand is finished" in capsys.readouterr().err


def test_the_games_own_keys_are_read_in_any_letter_case():
    setup = Setup.of(load_record('{"hands": [], "Seat": "E", "Never Blind": true, "SEED": 1, "seed": 2}'))
    assert (setup.seat, setup.never_blind, setup.seed) == (Seat.EAST, True, 2)
