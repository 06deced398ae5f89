import shlex
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from game.bots.arena import BotSpec, Match, ProgramError, parse_team, play_match
from game.bots.arena.report import Totals, report
from game.engine import NAMED_GAMES, SpadesError

STANDARD, EXPERT = BotSpec("standard"), BotSpec("expert")


def python(*words):
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return "cmd:" + join([sys.executable, *words])


def without_times(figures):
    return replace(figures, teams=[replace(team, name="", ms_a_decision=0) for team in figures.teams])


@pytest.mark.parametrize(
    ("text", "team"),
    [
        ("Standard", (STANDARD, STANDARD)),
        ("expert:50 + standard", (BotSpec("expert", 50), STANDARD)),
        ("cmd:./c++bot -v", (BotSpec(command="./c++bot -v"),) * 2),
        ("cmd:./c++bot+expert", (BotSpec(command="./c++bot"), EXPERT)),
        ("expert+cmd:./bot", (EXPERT, BotSpec(command="./bot"))),
    ],
)
def test_a_team_is_one_entrant_or_two(text, team):
    assert parse_team(text) == team


@pytest.mark.parametrize("text", ["", "master", "cmd:", "cmd:  ", "expert:0", "expert+", "random+random+random"])
def test_anything_else_is_no_team(text):
    with pytest.raises(SpadesError, match="unknown team"):
        parse_team(text)


def test_duplicate_deals_cancel_the_luck_between_equal_teams():
    done = []
    figures = play_match(Match(("standard", "standard"), pairs=3), progress=done.append)
    assert (done, figures.games, figures.won.value, figures.margin) == ([1, 2, 3], 6, 0.5, (0, 0, 0))


def test_in_solo_the_first_player_takes_each_seat_in_turn():
    figures = play_match(Match(("standard", "standard"), replace(NAMED_GAMES["Solo"], hand_limit=2), pairs=2))
    assert (figures.games, figures.won.value, figures.margin.value) == (8, 0.25, 0)
    assert figures.table_bid == pytest.approx(4 * figures.teams[0].bid_a_hand)
    assert figures.teams[0].nil_rate == figures.teams[1].nil_rate


def test_the_seed_decides_a_match_and_the_number_of_processes_does_not():
    match = Match(("beginner+standard", "random"), pairs=3, seed=4)
    alone = without_times(play_match(match))
    assert without_times(play_match(match, jobs=2)) == alone != without_times(play_match(replace(match, seed=5)))


def test_a_single_hand_charges_each_bag_its_share_of_the_penalty():
    match = Match(("random", "random"), pairs=5, single_hands=True)
    usual, dear = (
        play_match(replace(match, rules=replace(match.rules, bag_limit=20, bag_penalty=cost))) for cost in (100, 300)
    )
    assert (usual.games, usual.hands, usual.won) == (0, 10, None)
    lost = usual.teams[0].points_a_hand - dear.teams[0].points_a_hand
    assert lost == pytest.approx(10 * usual.teams[0].bags_a_hand) and lost > 0


def pair(won, points):
    return Totals(Counter({"hands": 10, "games won": won}), points), Totals(
        Counter({"hands": 10, "games won": 2 - won})
    )


def test_intervals_come_from_the_spread_of_the_pairs():
    # Leads of 10 and 30 a hand have a standard error of 10.
    assert report(("a", "b"), [pair(2, 100), pair(1, 300)]).margin == pytest.approx((20, 0.4, 39.6))
    # Wilson's interval for 100 wins of 100.
    assert report(("a", "b"), [pair(2, 0)] * 50).won == pytest.approx((1, 0.963, 1), abs=0.001)
    assert report(("a", "b"), [pair(2, 0)]).won == (1, None, None)


def test_a_level_plays_the_same_through_the_protocol():
    match = Match(("standard", "beginner"), pairs=2, seed=2, timeout=120)
    piped = replace(match, teams=(python("-m", "game", "bot", "standard"), "beginner"))
    assert without_times(play_match(piped)) == without_times(play_match(match))


def test_a_program_calls_blind_through_the_protocol():
    rules = replace(NAMED_GAMES["Cookout"], blind_bid=4, blind_bid_behind=10, hand_limit=2)
    match = Match(("standard", "standard"), rules, pairs=3, timeout=120)
    figures = without_times(play_match(match))
    assert (
        without_times(play_match(replace(match, teams=(python("-m", "game", "bot", "standard"), "standard"))))
        == figures
    )
    assert figures.teams[0].blind_call_rate > 0


def always(answer):
    return python("-c", f"import sys\nfor _ in sys.stdin: print({answer}, flush=True)")


@pytest.mark.parametrize(
    ("program", "complaint"),
    [
        ("cmd:no-such-spades-program", "cannot start"),
        ("cmd:'unclosed", "cannot start"),
        (python("-c", "pass"), "ended without answering"),
        (always("'hello'"), "answered 'hello', which is not"),
        (always("'[' * 200_000"), "which is not a bid"),
        (always("""'{"concede": true}'"""), "which is not a bid"),
        (always("""'{"reveal": true}'"""), "already face up"),
        (always("""'{"bid": 3}'"""), r"broke the rules in hand 1 \(\w+ bid 3\)"),
    ],
)
def test_a_faulty_program_ends_the_match_with_its_fault(program, complaint):
    with pytest.raises(ProgramError, match=complaint):
        play_match(Match((program, "random"), pairs=1, timeout=120))


def test_a_silent_program_is_given_up_on_in_every_process():
    silent = python("-c", "import time; time.sleep(600)")
    with pytest.raises(ProgramError, match=r"no answer in 0\.2 seconds"):
        play_match(Match((silent, "random"), pairs=2, timeout=0.2), jobs=2)
