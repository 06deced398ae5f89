"""A game as it is heard."""

from random import Random
from threading import Event

import pytest

from game.client.input.hand_keys import HAND_KEYS
from game.client.platform.voice import NO_VOICE
from game.client.table.mode import Mode
from game.engine import SEATS, Phase, Rules, Seat, Suit, replay
from game.text.names import card_name
from game.text.questions import QUESTIONS
from tests.text.spoken_cards import cards_named
from tools.harness.positions import fresh, my_turn, position


def press(rig, voice, key):
    voice.take()
    rig.step(0.5)
    rig.key(key)
    return voice.take()


def must_follow(state):
    return my_turn(state) and state.plays and 1 < len(state.legal_cards()) < len(state.hands[Seat.SOUTH])


@pytest.fixture
def following(fingers):
    rig = fingers(speed="instant")
    voice = rig.listen()
    rig.sit(position(must_follow), Mode.PLAYING)
    return rig, voice


def test_a_resumed_game_tells_the_hand_the_bids_and_the_trick_before_it_asks(following):
    rig, voice = following
    view, said = rig.session.view, voice.take()
    assert cards_named(said) == {*view.hand, *(play.card for play in view.plays)}
    assert (
        said.index("Ada is your partner")
        < said.index("You hold")
        < said.index("You bid")
        < said.index("Your turn. Follow")
    )
    assert press(rig, voice, "r").endswith("Enter plays it.")
    assert press(rig, voice, "w").startswith("Your turn. Follow")
    assert press(rig, voice, "l") == "No trick has been played in this hand."
    assert rig.table.on_top


def test_the_arrows_go_through_the_whole_hand_and_a_refusal_is_spoken_each_time(following):
    rig, voice = following
    view, cards = rig.session.view, rig.table.hand.cards
    heard = [press(rig, voice, key) for key in ("home", *["arrow_right"] * (len(cards) - 1))]
    assert heard == [f"{card_name(card)}{'' if card in view.legal_cards else ', not playable'}." for card in cards]
    suits = [press(rig, voice, "arrow_down") for _ in {card.suit for card in cards}]
    assert [next(suit for suit in Suit if suit in said) for said in suits] == [*dict.fromkeys(c.suit for c in cards)]
    for _ in range(2):
        while "not playable" not in press(rig, voice, "arrow_down"):
            pass
        (card,) = rig.session.selection.cards
        assert press(rig, voice, "enter") == f"{view.play_refusal(card)}."


def test_a_game_against_bots_waits_for_the_voice_and_a_key_cuts_it_short(following):
    rig, voice = following
    press(rig, voice, "enter")
    press(rig, voice, "enter")
    voice.speaking, shown = True, rig.session.view
    rig.until(lambda: not rig.session.caught_up)
    rig.wait(0.5)
    assert rig.session.view is shown
    rig.key("control")
    rig.until(lambda: rig.session.view is not shown)


def test_a_voice_that_never_stops_does_not_stop_the_game(following):
    rig, voice = following
    press(rig, voice, "enter")
    press(rig, voice, "enter")
    voice.speaking = True
    rig.until(lambda: rig.session.mode is Mode.PLAYING, 5.0)
    assert voice.speaking and " played the " in voice.take()


def test_a_voice_that_never_opens_is_given_up(fingers, monkeypatch):
    opened = Event()
    monkeypatch.setattr("game.client.platform.voice._Speaker", opened.wait)
    rig = fingers(speed="instant")
    rig.ctx.change_settings(speech="on")
    rig.sit(fresh())
    rig.until(lambda: rig.session.mode is Mode.BIDDING, 5.0)
    assert rig.ctx.speech.on
    monkeypatch.setattr("game.client.platform.voice.OPENING_SECONDS", 0)
    rig.until(lambda: rig.ctx.messages.line.words == NO_VOICE)
    opened.set()
    assert not rig.ctx.speech.on


def test_a_voice_that_cannot_tell_when_it_ends_is_given_time_by_the_length_of_its_words(rig):
    voice, speech = rig.listen(), rig.ctx.speech
    voice.speaking, seconds = None, {}
    for rate in ("normal", "fastest"):
        rig.ctx.change_settings(speech_rate=rate)
        rig.until(lambda: not speech.speaking, 0.2)
        speech.say("Diego played the queen of diamonds. Ada won the trick")
        began = rig.ctx.clock.now
        rig.until(lambda: not speech.speaking, 0.2)
        seconds[rate] = rig.ctx.clock.now - began
    assert 3.5 < seconds["normal"] < 4.6 and seconds["fastest"] < seconds["normal"] / 1.8


def test_the_terse_style_says_names_cards_and_numbers(following):
    rig, voice = following
    rig.ctx.change_settings(speech_style="terse")
    card = press(rig, voice, "arrow_right")
    rig.key("enter")
    rig.until(lambda: rig.session.view.tricks and rig.session.mode is Mode.PLAYING)
    said = voice.take()
    assert said.startswith(f"You, {card}") and "played" not in said and " trick." in said
    assert said.endswith(("Your turn.", "Your lead."))


def test_cards_are_picked_and_passed_by_ear(fingers):
    rig = fingers(speed="instant")
    voice = rig.listen()
    rig.sit(position(lambda state: my_turn(state, Phase.EXCHANGE), fresh(Rules(nil_pass=1))), Mode.PASSING)
    assert "Your pass" in voice.take()
    card = press(rig, voice, "end").removesuffix(".")
    assert press(rig, voice, "enter") == f"{card}, picked."
    assert press(rig, voice, "enter") == f"{card}, put back."
    press(rig, voice, "enter")
    assert press(rig, voice, "tab") == "Pass 1 card, button."
    rig.key("enter")
    rig.reach(Mode.PLAYING)
    assert f"You passed the {card}." in voice.take()


@pytest.mark.parametrize(
    "record",
    [
        fresh(Rules(sealed_bids=True, blind_nil_behind=0), seed=3),
        fresh(Rules(blind_bid=6, blind_bid_behind=0), seed=4),
    ],
)
def test_no_key_makes_the_table_speak_a_hidden_card(fingers, record):
    rig, random = fingers(speed="instant"), Random(19)
    voice, heard = rig.listen(show_voids=True, show_cards_gone=True), set()
    keys = [*sorted(HAND_KEYS), *(question.key for question in QUESTIONS.values()), "r", "f3", "3", *["enter"] * 9]
    rig.sit(record)
    while len(rig.session.view.tricks) < 3:
        rig.step(0.5)
        rig.key(random.choice(keys))
        state, named = replay(rig.session.offline.record()), cards_named(voice.take())
        hidden = [seat for seat in SEATS if seat is not Seat.SOUTH or seat in state.face_down]
        assert not named & {card for seat in hidden for card in state.hands[seat]}
        heard |= named
    assert len(heard) >= 13 + 9
