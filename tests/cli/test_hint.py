import json
from dataclasses import replace
from functools import partial

import pytest

from game.cli import main
from game.coach.hint import hint
from game.coach.real_table import last_view
from game.engine import NAMED_GAMES, PRESETS, Deal, HandRecord, PassCards, Record, Rules, view_for
from game.engine.record import moments
from tests.engine.games import random_record

HAND = "AS KS 4S QH 6H 3H 9C 7C 4C 2C AD 5D 3D"
BIDS = ["W bid 4", "N bid nil", "E bid 4", "S bid 3"]
TRICK = [*BIDS, "W play 4H", "N play JH", "E play 7H"]


@pytest.fixture
def ask(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.cli.hint.hint", partial(hint, playouts=60))

    def run(actions, *flags, hand=HAND, **start):
        record = {"start": {"dealer": "south", **start}, "hands": [{"deal": {"south": hand}, "actions": actions}]}
        (file := tmp_path / "deal.json").write_text(json.dumps(record))
        status, printed = main(["hint", str(file), *flags]), capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_one_hand_and_the_cards_played_are_enough_to_ask_about(ask):
    heading, *lines = ask(TRICK).splitlines()
    assert heading == "South: queen of hearts"
    assert lines[0].startswith("Cover North’s nil")
    assert [line.split("  ")[0] for line in lines[-3:-2]] == ["Queen of hearts"]
    assert all("Costs about" in line for line in lines[-2:])


def test_json_has_every_choice_with_its_figures_and_is_the_same_twice(ask):
    advice = json.loads(printed := ask(TRICK, "--json"))
    assert printed == ask(TRICK, "--json")
    best, other, _ = advice["choices"]
    assert (advice["action"], advice["cause"], best["cost"], best["equal"]) == ("south play QH", "cover", 0, True)
    assert best["nil"]["north"] > other["nil"]["north"] == 0
    assert other["cost"] > 10 and not other["as_good"]


def test_whoever_types_their_cards_has_looked_at_them_and_whoever_does_not_is_asked_about_blind_nil(ask):
    behind = {"scores": {"ns": 0, "ew": 150}}
    assert " bid " in json.loads(ask(BIDS[:3], "--json", **behind))["choices"][-1]["action"]
    choices = json.loads(ask(BIDS[:3], "--json", hand="", **behind))["choices"]
    assert {each["action"] for each in choices} == {"south reveal", "south bid blind_nil"}


@pytest.mark.parametrize(
    ("actions", "hand", "fault"),
    [
        (TRICK[:-1], HAND, "it is east's turn, but the file has south's cards"),
        (TRICK, HAND[3:], "it is south's turn, and the file has 12 of south's 13 cards"),
        (TRICK, f"{HAND} 2S", "hand 1: south is dealt 14 cards"),
        (TRICK, HAND.replace("KS", "AS"), "hand 1: the ace of spades is listed twice"),
        (TRICK, HAND.replace("KS", "BIG"), "hand 1: the big joker is not in the standard deck"),
        ([*BIDS, "W play QH"], HAND, "hand 1, action 5 (west play QH)"),
        ([*TRICK, "S play 2C"], HAND, "hand 1, action 8 (south play 2C): you must follow hearts"),
        ([*BIDS, "W play 4H", "N play 8C", "E play 8D", "S play 3H", "W play 2D", "N play JH"], HAND, "must follow"),
        ([*BIDS, "W play 4H", "N play 8C", "E play 8D", "S play 3H", "W play 2S"], HAND, "no deal fits"),
        ([*BIDS, "S concede"], HAND, "the game is over"),
    ],
)
def test_a_slip_in_a_typed_deal_gets_one_line_that_names_it(ask, actions, hand, fault):
    (line,) = ask(actions, hand=hand).splitlines()
    assert line.startswith("spades: ") and "deal.json: " in line and fault in line


@pytest.mark.parametrize(
    "rules", [*NAMED_GAMES.values(), PRESETS["partnership"], Rules(nil_pass=2, bid_style="suicide")], ids=range(11)
)
def test_what_one_seat_has_seen_gives_the_same_view_as_the_whole_deal(rules):
    record = random_record(4, rules, hands=1)
    (whole,) = record.hands
    for step in list(moments(record))[3::8]:
        if seat := step.after.turn:
            actions = whole.actions[: step.number]
            seen = [each for each in actions if not isinstance(each, PassCards) or each.seat in (seat, seat.partner)]
            typed = Record(rules, record.start, (HandRecord(Deal({seat: whole.deal.hands[seat]}), tuple(seen)),))
            assert last_view(typed) == replace(view_for(step.after, seat), fingerprint=None)
