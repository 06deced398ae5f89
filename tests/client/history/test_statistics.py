"""The history and its figures."""

from dataclasses import replace

from game.client.history.statistics import TABS
from game.client.review.puzzle import PuzzleScreen
from game.client.review.screen import ReviewScreen
from game.coach.accuracy import ratings
from game.coach.practice import Practice
from game.coach.statistics import statistics
from game.engine import Concede, Rules, Seat
from game.profile import Profile
from tests.client.test_every_screen import faults
from tools.gallery.scenes.customs import solo_game
from tools.harness.histories import fill_history, finished_game, played_on
from tools.harness.positions import fresh, position
from tools.harness.practice import fill_ratings, reckless_game


def open_from_the_title(rig):
    rig.ctx.navigator.go_home()
    rig.press("statistics")
    rig.until(lambda: rig.ctx.stack.top.past.result)
    rig.step()


def walk(rig):
    for tab in TABS:
        rig.press(f"tab.{tab}")
        assert list(faults(rig)) == []


def test_an_empty_history_says_so_and_offers_a_game(rig):
    open_from_the_title(rig)
    assert "No games yet" in rig.words
    rig.press("play-a-game")
    assert rig.ctx.stack.screens == [rig.table]


def test_the_figures_are_those_of_the_history(rig):
    fill_history(rig.ctx.profile, 12)
    figures = statistics(rig.ctx.profile.history.games())
    open_from_the_title(rig)
    for rate in (figures.wins, figures.contracts, figures.nils, figures.exact_bids, *figures.wins_by_level.values()):
        assert f"{rate.hits} of {rate.tries}" in rig.words
    rig.press("tab.your-cards")
    assert {str(figures.aces.dealt), str(figures.spades.dealt)} <= set(rig.words)
    rig.press("tab.over-time")
    rig.press("chart.bags")
    assert "1 Mar" in rig.words


def test_the_average_of_a_few_deals_is_exact(rig):
    rig.ctx.profile.finish_game(played_on(fresh(Rules(hand_limit=2))))
    open_from_the_title(rig)
    rig.press("tab.your-cards")
    averages = [words.split(";")[0] for words in rig.words if "average" in words]
    assert averages == ["The average is 2", "The average is 6.5"]


def test_the_list_is_paged_and_marks_games_with_help(rig):
    fill_history(rig.ctx.profile, 10)
    open_from_the_title(rig)
    rig.press("tab.games")
    marks = [words for words in rig.words if words.startswith("with ")]
    assert marks == ["with undo and hints", "with undo", "with hints"]
    rig.press("next")
    assert [name for name in rig.ctx.stack.targets if name.startswith("game.")] == ["game.9", "game.10"]


def test_a_games_hand_opens_its_review_and_leads_back(rig):
    fill_history(rig.ctx.profile, 1)
    open_from_the_title(rig)
    for name in ("tab.games", "game.1", "hand.2"):
        rig.press(name)
    review = rig.ctx.stack.top
    assert isinstance(review, ReviewScreen)
    assert review.session.timeline.steps[0].action == finished_game(1).hands[1].deal
    rig.press("back")
    assert "hand.2" in rig.ctx.stack.targets


def test_damaged_records_hide_no_other_game(fingers, tmp_path):
    profile = Profile(tmp_path)
    fill_history(profile, 3)
    newest = profile.history.games()[0]
    profile.close()
    (tmp_path / "history" / "torn.json").write_text('{"version": 1, "ha')
    (tmp_path / "history" / f"{newest.key}.json").write_text("")
    open_from_the_title(rig := fingers())
    rig.press("tab.games")
    assert {"3 games, newest first", "1 damaged record left out"} <= set(rig.words)
    rig.press("game.1")
    rig.press("hand.1")
    assert "This game cannot be opened" in rig.words
    for name in ("ok", "close", "game.2", "hand.1"):
        rig.press(name)
    assert isinstance(rig.ctx.stack.top, ReviewScreen)


def test_a_game_conceded_before_any_score_has_every_page(rig):
    rig.ctx.profile.finish_game(position(lambda s: s.bids).then(Concede(Seat.SOUTH)))
    open_from_the_title(rig)
    walk(rig)
    rig.press("game.1")
    assert "No hand was finished" in rig.words


def test_a_game_played_online_counts_against_no_level_and_keeps_its_names(rig):
    record = finished_game(1)
    rig.ctx.profile.history.add(replace(record, extra={"gameId": "g", "players": {"north": "Wanda", "east": 7}}))
    open_from_the_title(rig)
    assert rig.ctx.stack.top.past.result[False].figures.wins_by_level == {}
    rig.press("tab.games")
    assert "Classic, against friends" in rig.words
    rig.press("game.1")
    rig.press("hand.1")
    rig.press("graph")
    assert "Wanda" in rig.words


def test_a_long_game_pages_its_hands(rig):
    rig.ctx.profile.finish_game(played_on(fresh(Rules(target=5000, hand_limit=21))))
    open_from_the_title(rig)
    for name in ("tab.games", "game.1", "next", "next"):
        rig.press(name)
        assert list(faults(rig)) == []
    assert "hand.21" in rig.ctx.stack.targets


def test_ten_thousand_games_fit_a_phone_and_the_oldest_is_one_tap_away(rig, monkeypatch):
    fill_history(rig.ctx.profile, 10)
    games = rig.ctx.profile.history.games() * 1000
    monkeypatch.setattr(rig.ctx.profile.history, "games", lambda report: games)
    rig.ctx.navigator.open_statistics()
    walk(rig)
    rig.press("last")
    assert "game.10000" in rig.ctx.stack.targets
    assert list(faults(rig)) == []


def test_solo_and_partnership_games_are_counted_apart(rig):
    for record in (finished_game(1), finished_game(2), solo_game()):
        rig.ctx.profile.history.add(record)
    open_from_the_title(rig)
    rig.press("tab.games")
    listed = {}
    for _ in range(2):
        listed[rig.ctx.stack.targets["kind"].label] = sum(id.startswith("game.") for id in rig.ctx.stack.targets)
        assert list(faults(rig)) == []
        rig.press("kind")
    assert listed == {"Teams": 2, "Solo": 1}


def test_the_rating_can_be_read_game_by_game_with_the_arrows(rig):
    fill_ratings(profile := rig.ctx.profile, 5)
    *_, before, last = ratings(profile.history.games(), profile.reviews.totals())
    open_from_the_title(rig)
    rig.press("tab.accuracy")
    assert rig.ctx.stack.targets["trend"].value == f"28 Feb: {last.rating}"
    rig.ctx.stack.set_focus("trend")
    rig.key("arrow_left")
    assert f"27 Feb: {before.rating}" in rig.words
    rig.press("measure.play")
    assert f"28 Feb: {last.accuracy.play}% in this game" in rig.words


def test_a_game_that_was_never_reviewed_is_caught_up_and_its_costliest_theme_leads_to_its_puzzles(rig):
    rig.ctx.profile.finish_game(reckless_game())
    rig.ctx.reviews.follows_play = True
    open_from_the_title(rig)
    rig.press("tab.accuracy")
    rig.until(lambda: "Rating so far" in rig.words)
    worst = Practice(rig.ctx.profile).theme_costs(rig.ctx.profile.history.games())[0].theme
    assert worst.label in rig.words and not list(faults(rig))
    rig.press("practise")
    rig.until(lambda: isinstance(rig.ctx.stack.top, PuzzleScreen))
    assert rig.ctx.stack.top.entry.theme is worst and rig.ctx.stack.top.entry.game


def test_the_record_with_each_partner_is_listed_and_paged(rig):
    for n in range(14):
        extra = {"gameId": "g", "date": f"2026-03-{n + 1:02}", "players": {"north": "W" * (2 * n + 1)}}
        rig.ctx.profile.history.add(replace(reckless_game(), extra=extra))
    open_from_the_title(rig)
    rig.press("tab.partners")
    rig.until(lambda: "Page 1 of 2" in rig.words)
    assert rig.words.count("Won 0 of 1") == 9 and list(faults(rig)) == []
