import json
import subprocess
import sys

import pytest

from game.bots import LEVELS, make_bot
from game.engine import BLIND_NIL, NIL
from game.wire.actions import action_to_json
from game.wire.views import view_to_json
from tests.bots.positions import south_to_act

HAND = "KS 8S 4S AH 10H 3H KC 7C 4C QD 8D 5D 3D"
PLAYING = south_to_act(HAND, "west", (3, 3, 3, 3), "2C 3C AC 4C | 4H")
VIEWS = [
    south_to_act(HAND, "west", (3, 3, 3)),
    south_to_act(HAND, "west", (4, NIL, 4), scores=(0, 100)),
    south_to_act(HAND, "west", (3, 4, 3, BLIND_NIL), scores=(0, 100)),
    south_to_act(HAND, "west", (3, BLIND_NIL, 3, 4), passed="AS QC", scores=(0, 100)),
    south_to_act(HAND, "west", (3, 3, 3), sides="solo"),
    south_to_act(HAND, "west", (3, 4, 3, NIL), nil_pass=1),
    south_to_act(HAND, "west", (), "2C 3C AC", first_hand_bids_itself=True),
    south_to_act(HAND, "south", (), scores=(130, 230), sets=(0, 1), blind_bid=6, sets_to_lose=2),
    south_to_act(HAND, "west", (3, 6, 3), scores=(0, 100), caller="north", blind_bid=6),
    PLAYING,
]
NEEDED = {"seat", "rules", "phase", "handNumber", "dealerSeat", "scores", "bags", "bids", "blindNilEligible", "myHand"}
NEEDED |= {"tricksWon", "completedTricks", "currentTrick", "spadesbroken", "validCards", "blindNilExchange"}
NEEDED |= {"sets", "looked", "blindCall", "canCallBlind"}


def answers(lines, *words):
    command = [sys.executable, "-m", "game", "bot", *words]
    done = subprocess.run(command, input=b"\r\n".join(lines), capture_output=True, timeout=120, check=True)
    assert not done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def line(view, **changes):
    return json.dumps({key: value for key, value in view_to_json(view).items() if key in NEEDED} | changes).encode()


@pytest.mark.parametrize("level", LEVELS)
def test_each_view_is_answered_from_the_needed_fields_alone(level):
    bot = make_bot(level, 3, playouts=60)
    lines = [b"\xef\xbb\xbf" + line(VIEWS[0]), *map(line, VIEWS[1:])]
    expected = [action_to_json(bot.act(view)) for view in VIEWS]
    assert answers(lines, level, "--seed", "3", "--playouts", "60") == expected


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_a_bad_line_gets_an_error_and_the_next_is_still_answered(level):
    data = view_to_json(PLAYING)
    trick = data["completedTricks"][0]
    bad = {
        b"": "not JSON",
        b"\xff\xfe": "not JSON",
        b"[" * 100_000: "not JSON",
        b"x" * 3_000_000: "longer than",
        b"[]": "a view",
        line(PLAYING, phase="game_over"): "not this seat's turn",
        line(PLAYING, phase="bidding"): "do not fit the phase",
        line(VIEWS[2], bids=dict.fromkeys(data["bids"], 3)): "no exchange",
        line(PLAYING, rules={"first_hand_bids_itself": True}): "has no bids",
        line(PLAYING, myHand=[], validCards=[]): "myHand has 0 cards",
        line(PLAYING, validCards=data["myHand"]): "must follow hearts",
        line(PLAYING, completedTricks=[trick | {"winner": "west"}]): "wrong winner",
        line(PLAYING, completedTricks=[trick | {"plays": trick["plays"][::-1]}]): "clockwise",
        line(PLAYING, currentTrick=[data["currentTrick"][0] | {"seat": "west"}]): "clockwise",
        line(VIEWS[0], validBids=["blind_nil"]): "validBids has blind_nil",
    }
    *errors, last = answers([*bad, line(PLAYING)], level, "--playouts", "20")
    for answer, cause in zip(errors, bad.values(), strict=True):
        assert cause.lower() in answer["error"].lower()
    assert last["card"]["suit"] == "hearts"
