import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from tests.client.xvfb import need_a_renderer

SAMPLE = Path(__file__).parents[1] / "engine" / "record-v1.json"
RED, RED_AS_TEXT = "\x1b[31m", r"\x1b[31m"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file names and descriptors")


@pytest.fixture
def spades(tmp_path):
    def run(*words, stdout=subprocess.PIPE, **variables):
        env = os.environ | {"SPADES_HOME": str(tmp_path / "home"), "ALSOFT_DRIVERS": "null"} | variables
        command = [sys.executable, "-m", "game", *map(str, words)]
        return subprocess.run(
            command, env=env, input="{}\n", stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=300
        )

    return run


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("words", "unbuffered"),
    [
        (["replay", SAMPLE], ""),
        (["replay", "--json", SAMPLE], "1"),
        (["--help"], "1"),
        (["bot", "random"], ""),
        (["arena", "random", "random", "--hands", 2, "--jobs", 1], ""),
        (["serve", "--port", 0], ""),
    ],
)
def test_output_that_cannot_be_written_is_one_line(spades, words, unbuffered):
    with open("/dev/full", "w") as full:
        done = spades(*words, stdout=full, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (1, "spades: cannot write the output: no space left on device\n")


@posix_only
def test_a_reader_that_has_left_gets_no_complaint(spades):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        done = spades("replay", SAMPLE, stdout=pipe)
    assert (done.returncode, done.stderr) == (1, "")


def test_a_name_that_the_outputs_encoding_lacks_is_spelled_out(spades, tmp_path):
    (tmp_path / "♠.json").write_bytes(SAMPLE.read_bytes())
    done = spades("replay", SAMPLE, tmp_path / "♠.json", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0
    assert r"\u2660.json" in done.stdout


def test_a_bot_with_no_standard_input_says_so(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["bot", "random"]) == 1
    assert "standard input is closed" in capsys.readouterr().err


@pytest.mark.parametrize(
    "words",
    [
        ["play", "--watch", "--screenshots", f"{SAMPLE}/{RED}"],
        ["play", "--watch", "--from", RED],
        ["review", RED],
        ["replay", str(SAMPLE), f"--{RED}"],
    ],
)
def test_an_escape_code_in_an_argument_reaches_the_terminal_as_text(words, capsys):
    with pytest.raises(SystemExit):
        sys.exit(main(words))
    error = capsys.readouterr().err
    assert RED_AS_TEXT in error
    assert RED not in error


@posix_only
def test_a_picture_that_cannot_be_written_is_one_plain_line(spades, tmp_path):
    need_a_renderer()
    (tmp_path / RED / "hand-01-bidding.png").mkdir(parents=True)
    flags = ["--speed", "instant", "--size", "800x360", "--partner", "standard", "--screenshots", tmp_path / RED]
    done = spades("play", "--watch", "--offscreen", *flags)
    assert done.returncode == 1
    assert done.stderr == f"spades: cannot write the picture {tmp_path}/{RED_AS_TEXT}/hand-01-bidding.png\n"
