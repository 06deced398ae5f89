"""A hand against bots in Firefox or WebKitGTK, through WebDriver, at the page's own pace."""

from __future__ import annotations

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tools.browsers import wifi
from tools.dist.assertions import expect
from tools.harness.page_player import ASKS, AT_REST, TOUCHES, play_until
from tools.harness.server import Server

_CATCH_ERRORS = """
window.problems = [];
addEventListener("error", ({ message }) => problems.push(message));
addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => problems.push(violatedDirective));
"""
_DECODE_SOUND = """
const done = arguments[0];
fetch("/web/assets/sounds/snap.mp3")
  .then((reply) => reply.arrayBuffer())
  .then((bytes) => new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes))
  .then(() => done("decodes"), (error) => done(`does not decode (${error})`));
"""


def _start(engine: str) -> WebDriver:
    if engine == "webkit":
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        return webdriver.WebKitGTK(options, WebKitService(str(shutil.which("WebKitWebDriver"))))
    firefox = webdriver.FirefoxOptions()
    firefox.binary_location = str(shutil.which("firefox-esr"))
    return webdriver.Firefox(firefox, webdriver.FirefoxService(shutil.which("geckodriver")))


def play_a_hand(engine: str, out: Path) -> str:
    """Plays to the first score sheet, leaves a picture of each thing asked, and says what it saw."""
    wifi.start_host()
    with (
        TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/server.db", Path(folder, "log"), "--host", wifi.HOST_ADDRESS) as server,
        _start(engine) as driver,
    ):
        driver.implicitly_wait(30)
        driver.set_window_size(500, 940)
        driver.get(server.url)
        driver.execute_script(_CATCH_ERRORS)
        driver.find_element(By.CSS_SELECTOR, "[data-id=name]").send_keys("Ann")
        pictured: set[str] = set()

        def click(selector: str) -> None:
            target = driver.find_element(By.CSS_SELECTOR, selector)
            driver.execute_async_script(f"({AT_REST})().then(arguments[0])")
            if (screen := asks() or driver.execute_script("return document.body.dataset.screen")) not in pictured:
                pictured.add(screen)
                driver.save_screenshot(str(out / f"{engine}-{screen}.png"))
            target.click()

        def asks() -> str:
            return str(driver.execute_script(f"return ({ASKS})()"))

        def move() -> None:
            asked = asks()
            for selector in TOUCHES.get(asked, ()) if asked != "sheet" else ():
                click(selector)

        click("[data-id=continue]")
        click("[data-id=play-with-bots]")
        play_until(lambda: asks() == "sheet", [move])
        players = [
            str(line.get_property("textContent")) for line in driver.find_elements(By.CSS_SELECTOR, ".bids span")
        ]
        expect(sum(int(line.split()[-1]) for line in players) == 13, f"the score sheet reads {players}")
        click("[data-id=go-on]")
        problems = driver.execute_script("return problems")
        expect(not problems, f"the page met {problems}")
        expect(not driver.execute_script("return isSecureContext"), "the page was in a secure context")
        sound = driver.execute_async_script(_DECODE_SOUND)
        return f"version {driver.capabilities['browserVersion']} at {server.url}; {'; '.join(players)}; MP3 {sound}"
