from game.client.learning.lesson import OPENING, ScriptedBot, lesson_record, prompt_for, talk_for
from game.client.learning.tutor import start_guided_hand
from game.client.menus.title import TitleScreen
from game.client.table.mode import Mode
from game.engine import Phase, Seat, Suit, Team, apply, parse_card, replay, view_for
from game.engine.trick import winning_play
from tests.client.actions import press
from tests.client.test_every_screen import faults
from tools.harness.positions import my_turn, position


def follow_the_lesson():
    """The player's view at each turn, and at the end."""
    state = replay(lesson_record())
    while state.turn:
        view = view_for(state, state.turn)
        if state.turn is Seat.SOUTH:
            yield view
        state, _ = apply(state, prompt_for(view).action if state.turn is Seat.SOUTH else ScriptedBot().act(view))
    yield view_for(state, Seat.SOUTH)


def test_what_the_partner_says_is_so_on_the_table():
    _, follow, lead, spare, trump, broken, free, *_, end = follow_the_lesson()
    assert {card.suit for card in follow.legal_cards} == {Suit.HEARTS}
    assert not lead.plays and [card for card in lead.hand if card.suit is Suit.DIAMONDS] == [parse_card("5D")]
    assert winning_play(spare.rules, spare.plays) == (Seat.NORTH, parse_card("KD"))
    assert winning_play(trump.rules, trump.plays) == (Seat.EAST, parse_card("QD"))
    assert broken.spades_broken and not trump.spades_broken
    assert free.contracts[Team.NS] == 7 and free.tricks_won[Seat.SOUTH] + free.tricks_won[Seat.NORTH] == 5
    assert end.winner is Team.NS
    assert f"we score {end.scores[Team.NS]}" in talk_for(end).words


def test_the_partner_never_speaks_of_itself_as_someone_else():
    later = list(follow_the_lesson())[1 + len(OPENING) : -1]
    assert later and not any("partner" in prompt_for(view).words for view in later)


def test_a_newcomer_can_follow_it_to_the_end_and_the_saved_game_is_untouched(fingers):
    rig = fingers(speed="instant")
    rig.ctx.profile.save_game(saved := position(my_turn))
    start_guided_hand(rig.ctx)
    talks, targets = 0, lambda: rig.ctx.stack.targets
    while "go-on" not in targets():
        rig.until(lambda: {"got-it", "go-on"} & targets().keys() or rig.session.mode in (Mode.BIDDING, Mode.PLAYING))
        rig.step()
        assert not list(faults(rig))
        if "got-it" in targets():
            talks += 1
            rig.press("got-it")
        elif rig.session.mode is Mode.BIDDING:
            press(rig, "bid.4", "bid")
        elif rig.session.mode is Mode.PLAYING:
            rig.play(prompt_for(rig.session.view).action.card)
    rig.press("go-on")
    rig.reach(Mode.GAME_OVER)
    assert talks == 5 and "You win!" in rig.words
    assert rig.ctx.profile.load_game().hands == saved.hands
    rig.press("play-a-real-game")
    assert rig.session.offline.record().hands == saved.hands


def test_the_opening_lets_only_its_own_bid_and_cards_through_and_can_be_skipped(fingers):
    rig = fingers(speed="instant")
    start_guided_hand(rig.ctx)
    press(rig, "got-it", "got-it", "bid.nil", "bid")
    assert rig.ctx.messages.line.words == "For this lesson, bid 4" and rig.session.view.phase is Phase.BIDDING
    press(rig, "bid.4", "bid", "got-it")
    rig.reach(Mode.PLAYING)
    rig.play(parse_card("4H"))
    assert rig.ctx.messages.line.words == "For this lesson, play the ace of hearts" and len(rig.table.hand.cards) == 13
    rig.press("skip")
    assert isinstance(rig.ctx.stack.top, TitleScreen)
    assert "play" in rig.ctx.stack.targets and "new-to-spades" not in rig.ctx.stack.targets
    assert rig.ctx.stack.targets["play"].label == "Play"
