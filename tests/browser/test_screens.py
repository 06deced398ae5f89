"""What holds on every screen of the page."""

import shutil
import subprocess

import pytest

from tools.dist.stage import ROOT
from tools.gallery.page import SCENES, SIZES, walk

pytestmark = pytest.mark.browser
AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations.flatMap(
  ({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""
SMALL_CONTROLS = """() => [...document.querySelectorAll("button:not([data-card]), input")]
  .filter((each) => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => `${each.dataset.id} is ${each.offsetWidth}x${each.offsetHeight}`)"""
# The widest run of points, on any line across the screen, at which a touch finds each card.
REACH = """() => {
  const widest = new Map([...document.querySelectorAll("[data-card]")].map((card) => [card, 0]));
  for (let y = innerHeight - 12; y > innerHeight / 2; y -= 16) {
    const found = Array.from({ length: innerWidth / 2 }, (_, x) => document.elementFromPoint(2 * x, y));
    const across = (card) => 2 * found.filter((each) => each === card).length;
    for (const [card, most] of widest) widest.set(card, Math.max(most, across(card)));
  }
  return [...widest.values()];
}"""
MARKUP = "<img src=x onerror=alert(1)><b>&amp;"


@pytest.mark.parametrize("scene", SCENES)
def test_each_scene_passes_axe_and_fits_the_smallest_phone(browser, scene):
    if not AXE.exists():
        pytest.skip("needs axe-core, which npm ci installs")
    faults = []
    with walk(browser, SCENES[scene], SIZES[0]) as (phone, pictures):
        phone.page.add_init_script(path=AXE)
        for picture in pictures:
            found = phone.page.evaluate(VIOLATIONS) + phone.page.evaluate(SMALL_CONTROLS)
            if phone.page.evaluate("document.documentElement.scrollWidth") > SIZES[0][0]:
                found.append("it scrolls sideways")
            faults += [f"{picture}: {fault}" for fault in found]
    assert not faults + phone.problems, "\n".join(faults + phone.problems)


def test_all_thirteen_cards_can_be_hit_at_every_size_and_nothing_comes_from_elsewhere(new_phone):
    phone, asked = new_phone(), []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.arrive("Ann")
    phone.press("play-with-bots")
    phone.play_to("bid")
    for width, height in SIZES:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        reach = phone.page.evaluate(REACH)
        assert len(reach) == 13
        assert min(reach) >= 38, (width, height)
    assert asked and all(url.startswith(f"{phone.origin}/") for url in asked)


def test_high_contrast_starts_as_the_system_has_it_and_a_choice_outlasts_a_reload(new_phone):
    phone = new_phone()
    phone.page.emulate_media(contrast="more")
    phone.arrive("Ann")
    assert not phone.page.locator("#felt").is_visible()
    phone.press("settings", "high-contrast")
    phone.page.reload()
    phone.reach("home")
    assert phone.page.locator("#felt").is_visible()


def test_names_made_of_markup_stay_text(new_phone):
    host, guest = new_phone(), new_phone()

    def check(phone, words=MARKUP):
        phone.page.get_by_text(words).first.wait_for(state="attached")
        assert phone.page.locator("img[src=x], b b").count() == 0

    host.arrive(MARKUP)
    host.press("new-table")
    host.control("table-name").fill(f"<i>{MARKUP}")
    host.press("listed", "open-the-table")
    host.reach("waiting")
    check(host, f"<i>{MARKUP}")
    guest.arrive("Bea", portrait=2)
    check(guest, f"<i>{MARKUP}")
    guest.use(guest.page.get_by_text(f"<i>{MARKUP}"))
    host.page.get_by_text("Bea").first.wait_for()
    host.press("say", "phrase.hello")
    check(guest, f"{MARKUP}: Hello!")
    host.press("start")
    guest.reach("table")
    check(guest)
    guest.press("menu", "concede", "concede")
    check(guest, f"{MARKUP} can start a rematch")


def test_the_policy_stops_an_inline_script(new_phone):
    phone = new_phone()
    phone.open()
    phone.page.evaluate(
        """document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }))"""
    )
    assert phone.page.evaluate("window.ran") is None
    phone.reach("name")
    assert "Content Security Policy" in phone.problems.pop()


def test_the_qr_code_on_the_page_leads_to_a_seat(new_phone, tmp_path):
    if not shutil.which("zbarimg"):
        pytest.skip("needs zbar-tools")
    host, guest = new_phone(None, SIZES[0]), new_phone()
    host.arrive("Ann")
    host.press("new-table", "open-the-table")
    host.control("qr").evaluate("(image) => image.decode()")
    host.page.screenshot(path=tmp_path / "screen.png")
    link = subprocess.run(["zbarimg", "-q", "--raw", tmp_path / "screen.png"], capture_output=True, text=True).stdout
    assert link.strip() == host.page.url
    guest.page.goto(link)
    guest.give_name("Bea", 2)
    host.page.get_by_role("button", name="South: Bea").wait_for()
