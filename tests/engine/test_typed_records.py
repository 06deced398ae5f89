import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import (
    NAMED_GAMES,
    SEATS,
    InvalidRecord,
    InvalidRules,
    Rules,
    dump_record,
    load_record,
    parse_cards,
    replay,
)
from game.engine.cards import RANK_TEXT
from game.engine.hand_notation import parse_hand
from game.engine.record_json import record_from_json
from tests.engine.games import BEHIND, EW, NORTH, NS, examples, mixes, random_record, seeds

TYPED = Path(__file__).with_name("typed")
GAME = (TYPED / "clean-game.json").read_text(encoding="utf-8")
DEAL = "N:AK94.Q73.K65.J82 Q83.AT6.QT72.K95 72.K952.943.A743 JT65.J84.AJ8.QT6"


def position(data):
    return replay(load_record(data))


def sample(name):
    return (TYPED / name).read_bytes()


def with_deal(deal):
    return json.dumps({"hands": [{"deal": deal}]})


def with_keys(**keys):
    return json.dumps(json.loads(GAME) | keys)


@pytest.mark.parametrize("name", ["pbn-string.json", "grouped-by-suit.json", "suit-first.json"])
def test_each_notation_gives_the_same_deal(name):
    assert position(sample(name)) == position(sample("clean-deal.json"))


def test_a_key_in_capitals_is_read():
    assert load_record(sample("capital-key.json")) == load_record(GAME)


def test_a_named_game_is_stored_as_classic_and_its_options():
    record = load_record(sample("named-game.json"))
    assert record.rules == NAMED_GAMES["Long game"]
    assert json.loads(dump_record(record))["rules"]["preset"] == "classic"


@pytest.mark.parametrize(("name", "rules"), NAMED_GAMES.items())
def test_a_named_game_stands_alone_or_under_options(name, rules):
    assert load_record(json.dumps({"rules": name.upper(), "hands": []})).rules == rules
    typed = {"Preset": name, "Lose At": "−90", "Ten-For-200": "TRUE", "bag_limit": "None", "lead_spades": "Any time"}
    options = {"lose_at": -90, "ten_for_200": True, "bag_limit": None, "lead_spades": "any_time"}
    assert load_record(json.dumps({"rules": typed, "hands": []})).rules == rules.with_options(options)


def test_the_networks_json_takes_no_named_game_and_no_deal_string():
    with pytest.raises(InvalidRules):
        Rules.from_options({"preset": "long-game"})
    with pytest.raises(InvalidRecord, match="deal must be an object"):
        record_from_json(json.loads(with_deal(DEAL)))


@pytest.mark.parametrize(
    "text",
    [
        "AK109.Q73..J8",
        "akt9.q73.-.j8",
        "A K 10 9 . Q 7 3 . — . J 8",
        "♠AKT9 ♥Q73 ♣J8",
        "♠\ufe0f A K 10 9  ♡ Q 7 3  ♦ —  ♣ J 8",
        "♠A-K-10-9/♥Q-7-3/♣J-8",
        "S: AKT9, H: Q73, D: void, C: J8",
        "SAKT9HQ73DCJ8",
        "Spades A K 10 9; Hearts Q 7 3; Clubs J 8",
        "AKT9♠ Q73♥ J8♣",
        "A K 10 9 S, Q 7 3 H, J 8 C",
        "SA KS ♠10 s9 HQ 7h H3 CJ 8♣",
    ],
)
def test_a_hand_reads_the_same_however_it_is_written(text):
    assert parse_hand(text) == parse_cards("AS KS 10S 9S QH 7H 3H JC 8C")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (sample("misspelt-key.json"), r"'rule' \(did you mean rules\?\)"),
        (GAME.replace('"actions"', '"action"'), r"hand 1: unknown key 'action' \(did you mean actions"),
        (GAME.replace('"scores"', '"Score"'), r"start: unknown key 'Score' \(did you mean scores"),
        (GAME.replace('"start"', '"strat"'), "'strat' .did you mean start"),
        (GAME.replace('"dealer"', '"deeler"'), "'deeler' .did you mean dealer"),
        (GAME.replace('"bags"', '"bag"'), "'bag' .did you mean bags"),
        (GAME.replace('"hands"', '"hand"'), "'hand' .did you mean hands"),
        (GAME.replace('"deal"', '"dael"'), "'dael' .did you mean deal"),
        (sample("thousands-dot.json"), "target is '1.000'"),
        (GAME.replace("500", "1.000"), "target is '1.000'"),
        (GAME.replace("500", '"1,000"'), "target is '1,000'"),
        (GAME.replace("100", "-1.000"), "scores is '-1.000'"),
        (GAME.replace("100", '"1 000"'), "not '1 000'"),
        (GAME.replace('"target"', '"target": 300, "target"'), "'target' is given twice$"),
        (GAME.replace('"target"', '"Target": 300, "target"'), "'Target' is given twice, also as 'target'"),
        (GAME.replace('"actions"', '"Actions": [], "actions"'), "'Actions' is given twice"),
        (GAME.replace('"east":', '"N":'), "'north' is given twice, also as 'N'"),
        (GAME.replace('"ew": 100', '"N/S": 100'), "'ns' is given twice"),
        (with_keys(Rules={"target": 300}), "'rules' is given twice"),
        (with_keys(rules="Long gam"), "unknown preset 'Long gam'.*long-game"),
        (with_deal({"north": ["♠AK"] * 53}), "has 53 entries"),
        (with_deal({"north": "AK" * 501}), "too long for a hand"),
        (with_deal(DEAL[2:]), "whose hand is first"),
        (with_deal(DEAL[:36]), "this has 2"),
        (with_deal({"north": "AK94 Q73 K65 J82"}), "names no suits"),
        (with_deal({"north": "AK94♠ ♥Q73 K65♦"}), "before each group of ranks, or after each"),
        (with_deal({"north": "♠AK94 Q73♥ ♦K65"}), "before each group of ranks, or after each"),
        (with_deal({"north": "♠AKxx"}), "'♠AKxx' is not a card"),
        (with_deal("N:- Q832.AT6.QT72.K95 7.K952.943.A743 JT65.J84.AJ8.QT6"), "east is dealt 14 cards"),
        (with_deal("N:- Q83.AT6.QT72.K95 73.K952.943.A743 JT65.J84.AJ8.QT6"), "3 of spades is dealt more than once"),
        (with_deal("N:- - 72.K952.943.A743 JT65.J84.AJ8.QT6"), "north is dealt 0 cards"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_what_cannot_be_read_for_sure_is_refused_by_name(data, cause):
    with pytest.raises(InvalidRecord, match=cause):
        position(data)


@pytest.mark.parametrize(
    "own",
    [
        {"rule": "no table talk"},
        {"roles": {"north": "captain"}},
        {"stats": {"games": 3}},
        {"Start": "7 pm"},
        {"Club": "A", "club": "B"},
        {"stake": "1.000", "odds": 1.125},
        {"hand": [{"deal": DEAL}]},
    ],
)
def test_a_key_of_the_users_own_is_kept_though_it_is_near_ours(own):
    record = load_record(json.dumps({"hands": []} | own))
    assert record.extra == own
    assert load_record(dump_record(record)) == record


def test_what_the_first_release_saved_opens_with_every_key_of_the_users_own():
    saved = sample("saved-with-own-keys.json")
    assert position(saved) == position(GAME)
    assert json.loads(dump_record(load_record(saved))) == json.loads(saved)
    assert {"Rules", "rule", "HANDS", "Start", "Version"} <= load_record(saved).extra.keys()


def test_seats_and_teams_go_by_their_initials_or_their_names():
    start = load_record(with_keys(start={"Scores": {"North-South": 5, "E/W": 7}, "DEALER": "n"})).start
    assert (start.scores, start.dealer) == ({NS: 5, EW: 7}, NORTH)


def holdings(cards):
    """The ranks by suit in bridge's order, with the jokers among the spades."""
    suits = ("spades", "hearts", "diamonds", "clubs")
    return {suit: "".join(RANK_TEXT[card.rank] for card in cards if card.suit == suit) for suit in suits}


def dotted(cards):
    return ".".join(holdings(cards).values()).replace("10", "T")


NOTATIONS = [
    dotted,
    holdings,
    lambda cards: [str(card) for card in cards],
    lambda cards: ", ".join(str(card) if card.is_joker else card.suit[0] + RANK_TEXT[card.rank] for card in cards),
    lambda cards: " ".join(sign + (ranks or "-") for sign, ranks in zip("♠♥♦♣", holdings(cards).values(), strict=True)),
    lambda cards: " ".join(ranks + suit[0] for suit, ranks in holdings(cards).items()),
]


def retyped_deal(hands, random):
    seats, left_out = random.choice(SEATS).clockwise(), random.choice([None, *SEATS])
    if random.random() < 0.3:
        return f"{seats[0][0]}:" + " ".join("-" if seat is left_out else dotted(hands[seat]) for seat in seats)
    given = (seat for seat in seats if seat is not left_out)
    return {random.choice([seat, seat[0]]): random.choice(NOTATIONS)(hands[seat]) for seat in given}


def recased(value, random):
    if isinstance(value, dict):
        return {recased(key, random): recased(each, random) for key, each in value.items()}
    if isinstance(value, list):
        return [recased(each, random) for each in value]
    return random.choice([str.lower, str.upper, str.title])(value) if isinstance(value, str) else value


@examples(60)
@given(mixes(), seeds)
def test_any_game_reads_the_same_in_any_notation_and_letter_case(rules, seed):
    random, record = Random(seed), random_record(seed, rules, hands=2, actions=70, start=BEHIND)
    typed = json.loads(dump_record(record))
    for hand, played in zip(typed["hands"], record.hands, strict=True):
        hand["deal"] = retyped_deal(played.deal.hands, random)
        hand["actions"] = [line[0] + line[line.index(" ") :] for line in hand["actions"]]
    typed = recased(typed, random)
    for hand, played in zip(
        next(each for key, each in typed.items() if key.lower() == "hands"), record.hands, strict=True
    ):
        hand[next(key for key in hand if key.lower() == "salt")] = played.deal.salt
    assert position(json.dumps(typed)) == replay(record)


@examples(300)
@given(st.sampled_from(sorted(TYPED.iterdir())), st.data())
def test_a_damaged_file_is_read_or_refused_in_one_printable_line(path, data):
    text = path.read_text(encoding="utf-8")
    start = data.draw(st.integers(0, len(text)))
    typed = data.draw(st.text('SHDC♠AKT1092.-:"[]{}; \n\x1b', max_size=4))
    try:
        record = load_record(text[:start] + typed + text[start + data.draw(st.integers(0, 4)) :])
        state = replay(record)
    except InvalidRecord as error:
        assert str(error).isprintable()
    else:
        assert position(dump_record(record)) == state
