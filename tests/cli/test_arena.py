import json
import subprocess
import sys

import pytest


def arena(*words):
    command = [sys.executable, "-m", "game", "arena", *words]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def test_the_report_gives_the_games_won_with_an_interval():
    done = arena("standard", "random", "--games", "4", "--jobs", "2")
    assert (done.returncode, done.stderr) == (0, "")
    assert "A won 4 of 4 games: 100.0% (95% interval 51.0% to 100.0%)" in done.stdout
    assert "Contracts made" in done.stdout


def test_json_holds_the_figures_and_the_rules_that_were_played():
    flags = ["--hands", "4", "--playouts", "8", "--jobs", "1", "--rules", "suicide", "--rule", "target=500", "--json"]
    figures = json.loads(arena("expert+standard", "beginner", *flags).stdout)
    assert (figures["hands"], figures["won"], figures["rules"]["target"]) == (4, None, 500)
    assert figures["margin"]["low"] <= figures["margin"]["value"] <= figures["margin"]["high"]
    teams = [(team["name"], team["nil_rate"]) for team in figures["teams"]]
    assert teams == [("expert+standard", 0.5), ("beginner", 0.5)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["standard", "master"], "unknown team 'master'"),
        (["standard", "random", "--games", "3"], "must be even"),
        (["standard", "random", "--games", "6", "--rules", "solo"], "multiple of 4"),
        (["standard", "random+beginner", "--rules", "solo"], "no partners to join"),
        (["standard", "random", "--games", "0"], "not a whole number from 1"),
        (["standard", "random", "--rule", "bags=1"], "unknown rule 'bags'"),
        (["standard", "cmd:no-such-spades-program", "--jobs", "2"], "cannot start"),
    ],
)
def test_a_mistake_is_named_without_a_traceback(words, cause):
    done = arena(*words)
    assert done.returncode and cause in done.stderr and "Traceback" not in done.stderr
