"""Books, moments and expressions on the page, and the keys for a screen reader."""

import pytest

from game.engine import SEATS, PlaceBid, Rules, Seat
from game.text.books import books
from tools.harness.friends import Friend, shared_server, standard_choice
from tools.harness.page_player import play_until

pytestmark = pytest.mark.browser
# Notes each moment and each expression as it appears.
WATCH = """() => {
  window.seen = new Set();
  const note = () => document.querySelectorAll("[data-moment], .expression").forEach(({ dataset }) =>
    seen.add(dataset.moment ?? dataset.id));
  new MutationObserver(note).observe(document.querySelector(".table"), { childList: true, subtree: true });
}"""


def overbid(view):
    """Bids 13, which with any bid by the partner cannot be made."""
    return PlaceBid(view.seat, 13) if view.legal_bids else standard_choice(view)


def test_a_set_is_stamped_and_rued_and_the_books_match_the_tricks(new_phone):
    with Friend(shared_server(), "Bea", overbid).host(Rules(hand_limit=1)) as bea:
        bea.add_bots(Seat.EAST, Seat.WEST)
        phone = new_phone()
        phone.page.emulate_media(reduced_motion="no-preference")
        phone.arrive("Ann", bea.code)
        phone.play_to("bid", bea.play)
        phone.page.evaluate(WATCH)
        play_until(lambda: phone.asks == "card" and len(bea.hear().tricks) >= 3, [phone.move, bea.play])
        won = books(bea.hear())
        for seat in SEATS:
            shown = phone.control(f"books.{seat}").locator(".book")
            ids = shown.evaluate_all("(all) => all.map((each) => each.dataset.id)")
            assert ids == [f"book.{book.number}" for book in won[seat]]
        assert {"set", "rueful"} <= set(phone.page.evaluate("[...seen]"))
        assert "We are set" in phone.heard
        phone.press("last-book")
        assert phone.page.locator("dialog .last-trick .face").count() == 4


def test_a_tap_that_plays_a_card_sends_no_click_to_the_felt_beneath(new_phone):
    phone = new_phone()
    phone.arrive("Ann")
    phone.press("play-with-bots")
    phone.play_to("card")
    phone.page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)")
    phone.move()
    play_until(lambda: any(line.startswith("You played") for line in phone.heard), [lambda: None])
    assert phone.page.evaluate("clicks") == 0


def test_screen_reader_keys_go_through_the_whole_hand_and_answer_questions(new_phone):
    with Friend(shared_server(), "Bea").host(Rules(hand_limit=1)) as bea:
        bea.add_bots(Seat.EAST, Seat.WEST)
        desk = new_phone(None, (1280, 800), has_touch=False, is_mobile=False)
        desk.arrive("Ann", bea.code)
        play_until(lambda: desk.asks == "card" and desk.trick, [desk.move, bea.play])

        def focus_after(key):
            desk.page.keyboard.press(key)
            return desk.page.evaluate("document.activeElement.ariaLabel")

        def said_after(key):
            desk.page.keyboard.press(key)
            return desk.heard[-1]

        desk.page.keyboard.press("F2")
        hand = desk.hand
        assert [focus_after("Home"), *(focus_after("ArrowRight") for _ in hand[1:])] == hand
        suits = [name.rpartition(" ")[2] for name in hand]
        assert focus_after("ArrowDown") == hand[0]
        assert desk.heard[-1].startswith(f"{suits.count(suits[0])} {suits[0].removesuffix('s')}")
        assert focus_after("ArrowUp") == hand[suits.index(suits[-1])]
        assert said_after("w").startswith("Your turn. ")
        assert all(play.card.name in said_after("o") for play in bea.hear().plays)
        points = "Us: 0, 0 bags. Them: 0, 0 bags. Hand 1 of 1, to 250. This is the last hand."
        assert said_after("p") == said_after("r") == points
        legal = desk.page.locator("[data-playable]").first.get_attribute("aria-label")
        while focus_after("ArrowRight") != legal:
            pass
        desk.page.keyboard.press("Enter")
        assert desk.hand == [name for name in hand if name != legal]
