import pytest

from game import cli
from game.frozen import guard


@pytest.fixture
def home(tmp_path, monkeypatch):
    def broken(words):
        raise KeyError("the fault")

    monkeypatch.setenv("SPADES_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(cli, "main", broken)
    return tmp_path / "home"


def test_a_crash_is_one_line_that_names_the_log_and_the_log_has_the_traceback_but_no_flags(home, capsys):
    assert guard.run_guarded(["serve", "--database", "postgresql://me:secret@localhost/db"]) == guard.CRASHED
    (line,) = capsys.readouterr().err.splitlines()
    assert str(home / "spades.log") in line
    log = (home / "spades.log").read_text()
    assert "KeyError: 'the fault'" in log
    assert "secret" not in log


def test_a_crash_with_nowhere_to_log_still_names_its_cause(home, capsys):
    home.write_text("a file where the folder should be")
    assert guard.run_guarded(["arena"]) == guard.CRASHED
    assert "KeyError: 'the fault'" in capsys.readouterr().err


def test_a_long_log_is_set_aside(home):
    home.mkdir()
    (home / "spades.log").write_text("old\n" * guard.LOG_BYTES)
    guard.run_guarded(["arena"])
    assert not (home / "spades.log").read_text().startswith("old")
    assert (home / "spades.old.log").exists()
