import json
from pathlib import Path

from game.cli import main
from game.engine import dump_record, replay
from tests.engine.games import random_record

SAMPLE = Path(__file__).parents[1] / "engine" / "record-v1.json"


def test_the_score_sheet_gives_each_hand_the_winner_and_the_seals(capsys):
    assert main(["replay", str(SAMPLE)]) == 0
    out = capsys.readouterr().out
    assert "Bid 7, took 8: made" in out
    assert "East-West win: North-South 185, East-West 263." in out
    assert "Fingerprints match for 4 of 4 deals" in out


def test_json_has_a_line_for_each_file_and_fails_if_any_is_bad(tmp_path, capsys):
    record = random_record(1, actions=6)
    (tmp_path / "game.json").write_text(dump_record(record))
    assert main(["replay", "--json", str(tmp_path / "none.json"), str(tmp_path / "game.json")]) == 1
    bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert bad == {"error": f"{tmp_path / 'none.json'}: no such file or directory"}
    nothing, legal = {"ns": 0, "ew": 0}, [str(card) for card in replay(record).legal_cards()]
    assert good == {
        "phase": "playing",
        "turn": "south",
        "legal": legal,
        "scores": nothing,
        "bags": nothing,
        "winner": None,
        "tricks": [],
    }


def test_a_broken_seal_is_one_line_naming_the_hand(tmp_path, capsys):
    record = json.loads(SAMPLE.read_text())
    record["hands"][1]["salt"] = "other"
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert main(["replay", str(tmp_path / "game.json")]) == 1
    out, error = capsys.readouterr()
    assert not out
    assert error.endswith("game.json: hand 2, the deal: the cards and salt do not match the fingerprint\n")


def test_a_files_name_cannot_steer_the_terminal(capsys):
    main(["replay", "\x1b[2Jgame.json"])
    assert capsys.readouterr().err.startswith(r"spades: \x1b[2Jgame.json")
