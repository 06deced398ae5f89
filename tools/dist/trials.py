"""Trials of a build's commands, sound and server. Each trial says what it saw, or raises `TrialFailed`."""

from __future__ import annotations

import asyncio
import json
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener
from uuid import uuid4

from PIL import Image

from game import __version__
from game.client.platform.audio import Effect
from game.engine import Seat
from game.frozen.guard import CRASHED
from tools.dist.assertions import TIMEOUT, expect, wait_for
from tools.dist.monitor import WINDOW, shares
from tools.dist.unpacked import Installation
from tools.harness.api_client import ApiConnection, Login, choose, on_turn
from tools.listen.recording import RECORDER, read_recording
from tools.listen.report import measure


def terminal(copy: Installation) -> str:
    """Check the commands that need no window."""
    expect(copy.run("--version") == f"spades {__version__}\n", "it gives no version")
    match = copy.run("arena", "expert:10", "standard", "--hands", "4", "--jobs", "2")
    expect("standard" in match and "Traceback" not in match, f"the arena printed {match!r}")
    refusal = copy.run("replay", "Zoë.json", status=1)
    expect("Zoë.json" in refusal and len(refusal.splitlines()) == 1, f"a missing file gave {refusal!r}")
    return "its version, an arena on two processes, and a refusal in one line"


def whole_game(copy: Installation) -> str:
    """Check that bots play a whole game in a window, with felt and cards in its pictures."""
    pictures = copy.pictures / "game"
    words = ["play", "--watch", "--seed", "1", "--size", WINDOW, "--speed", "instant"]
    words += ["--partner", "standard", "--screenshots", copy.path(pictures)]
    with copy.start("watcher", *words) as game:
        sheet, errors = game.communicate(timeout=TIMEOUT)
    expect(game.returncode == 0, f"it ended with {game.returncode}: {errors}")
    copy.expect_quiet_logs("watcher")
    expect(list(pictures.glob("*-the-end.png")), "the game did not reach its end")
    plays = sorted(pictures.glob("*-play.png"))
    for path in plays:
        felt, cards = shares(Image.open(path))
        expect(felt > 0.2 and cards > 0.05, f"{path} shows no felt or no cards")
    return f"{len(plays)} hands in a window: {sheet.splitlines()[-1]}"


def sound(copy: Installation) -> str:
    """Check that the music and the effects are heard, and do not clip."""
    words = ["play", "--watch", "--seed", "1", "--size", WINDOW, "--speed", "fast", "--rule", "hand_limit=1"]
    words += ["--partner", "standard"]
    wave, mixer = copy.scratch / "recording.wav", copy.scratch / "mixer.conf"
    mixer.write_text(RECORDER.format(file=copy.path(wave)), encoding="utf-8")
    with copy.start("listener", *words, ALSOFT_DRIVERS="wave", ALSOFT_CONF=copy.path(mixer)) as game:
        errors = game.communicate(timeout=TIMEOUT)[1]
    expect(game.returncode == 0 and wave.exists(), f"it ended with {game.returncode} or made no sound: {errors}")
    copy.expect_quiet_logs("listener")
    report = measure(read_recording(wave), [])
    heard = [hit.effect for hit in report.hits]
    expect(report.music and not report.clipped, "there is no music, or the sound clips")
    expect({Effect.DEAL, Effect.BID, Effect.SNAP} <= set(heard), f"only {set(heard)} were heard")
    return f"music, and {len(heard)} effects of {len(set(heard))} kinds, in {report.seconds:.0f} s"


@contextmanager
def serving(copy: Installation) -> Iterator[str]:
    """Run the build's server, and yield its URL."""
    with copy.start("server", "serve", "--port", "0", "--with-parent") as process:
        line = process.stdout.readline() if process.stdout else ""
        if not line:
            expect(False, f"the server did not start: {process.communicate()[1]}{copy.log_errors('server')}")
        yield line.split()[-1]
        errors = process.communicate(timeout=60)[1]
    # An expert whose process fails is replaced by a lesser bot, and only the log tells.
    expect(process.returncode == 0 and not errors, f"the server said {errors}")


async def _play_a_trick(url: str, login: Login, table: str) -> None:
    line = ApiConnection(lambda: url)
    async with asyncio.timeout(TIMEOUT):
        while not (view := await line.call(f"tables/{table}/state", login))["completedTricks"]:
            if on_turn(view) == Seat.NORTH:
                action, body = choose(view, view["myHand"])
                await line.call(f"tables/{table}/{action}", login, body)
            await asyncio.sleep(0.05)
    line.close()


def server(copy: Installation) -> str:
    """Check that the server makes an account, plays a trick with experts, and serves the page."""

    async def visit(url: str) -> None:
        line = ApiConnection(lambda: url)
        name = f"tester{uuid4().hex[:6]}"  # the database outlasts a trial
        account = {"username": name, "email": f"{name}@example.com", "password": uuid4().hex}
        reply = await line.call("auth/register", None, account)
        login = Login(reply["sessionId"], reply["playerId"])
        table = await line.seat({Seat.NORTH: login}, "expert", {"sealed_bids": False})
        line.close()
        await _play_a_trick(url, login, table)

    with serving(copy) as url:
        asyncio.run(visit(url))
        with build_opener(ProxyHandler({})).open(f"{url}/openapi.json") as reply:
            expect(json.load(reply)["paths"], "it describes no routes")
        for path, media_type in (
            ("join/CFG234", "text/html"),
            ("web/main.js", "text/javascript"),
            ("join/CFG234/qr.svg", "image/svg+xml"),
        ):
            with build_opener(ProxyHandler({})).open(f"{url}/{path}") as reply:
                expect(reply.headers.get_content_type() == media_type, f"/{path} is not {media_type}")
    return "an account, a trick with three experts in processes of their own, and the page with its QR code"


def checked_api(copy: Installation, command: str) -> str:
    """Check that a command succeeds when given the server's URL."""
    with serving(copy) as url:
        done = subprocess.run([*shlex.split(command), url], capture_output=True, text=True, check=False)
    expect(done.returncode == 0, done.stdout + done.stderr)
    return done.stdout.strip()


def crash(copy: Installation) -> str:
    """Check that a crash shows a message, logs its traceback and keeps the save."""
    save, model = copy.home("unlucky") / "current.json", copy.folder / "models" / "card.glb"
    monitor = copy.monitor
    with copy.start("unlucky", "play", "--size", WINDOW):
        wait_for("a saved game", save.exists)
    saved, whole = save.read_bytes(), model.read_bytes()
    model.write_bytes(whole[:40])
    try:
        with copy.start("unlucky", "play", "--size", WINDOW) as game:
            wait_for("the log's traceback", lambda: any("Traceback" in line for line in copy.log_errors("unlucky")))
            wait_for("the message", lambda: shares(monitor.picture())[1] > 0.003)
            monitor.picture().save(copy.pictures / "crash.png")
            wait_for("a tap to close it", lambda: monitor.tap(400, 180) or game.poll())  # type: ignore[func-returns-value]
            said = game.communicate()[1]
    finally:
        model.write_bytes(whole)
    expect(game.returncode == CRASHED and "spades.log" in said and "Traceback" not in said, f"it said {said!r}")
    expect(save.read_bytes() == saved, "the saved game changed")
    return "a damaged model gives a message in the window and a traceback in the log, and the save is kept"
