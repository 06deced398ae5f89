from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import NAMED_GAMES, SEATS, InvalidRecord, PlaceBid, PlayCard, Start, load_record, replay
from tests.engine.games import EAST, NORTH, SOUTH, WEST, examples, random_record, seeds
from tests.engine.test_typed_records import DEAL, dotted, position, sample

PBN = sample("deal.pbn").decode()
CLEAN = position(sample("clean-deal.json"))


def test_a_pbn_file_gives_its_dealer_its_deal_and_its_bids():
    state = position(PBN)
    assert (state.dealer, state.hands) == (NORTH, CLEAN.hands)
    assert state.bids == {EAST: 3, SOUTH: 2, WEST: 3, NORTH: 3}


def test_the_play_follows_each_tricks_winner_and_comments_are_skipped():
    record = load_record(sample("played.pbn"))
    assert record.rules == NAMED_GAMES["Long game"]
    assert [str(action) for action in record.hands[0].actions[3:]] == [
        "north bid nil",
        *("east play 5C", "south play AC", "west play 6C", "north play 2C"),
        *("south play 2H", "west play 4H", "north play 3H", "east play AH"),
        *("east play 2D", "south play 3D"),
    ]
    assert replay(record).turn is WEST


@pytest.mark.parametrize(
    "data",
    [
        PBN.encode("utf-16"),
        PBN.encode("utf-8-sig"),
        f'[Event "Café"]\n{PBN}'.encode("latin-1"),
        f'[Event "The “big” \\"cup\\" [final]; 100%"]\n{PBN}',
        "% PBN 2.1\r" + PBN.replace("\n", "\r"),
        PBN.replace("\n", "\r\n"),
        PBN.replace("\n", " "),
        PBN.lower(),
        PBN.replace(' "', " “").replace('"]', "”]"),
        PBN.replace("3 2 3 3", "3, 2,\n3, 3"),
        PBN.replace('[Dealer "N"]', ""),
        PBN.replace('[Dealer "N"]', '[Dealer "?"]'),
        PBN.replace('"E"]\n', '"N"]\n- '),
        f"Tuesday's hard one\n\n{PBN}",
    ],
    ids=range(14),
)
def test_a_pbn_file_as_people_save_it_reads_like_a_clean_one(data):
    assert position(data) == position(PBN)


def test_a_deal_string_alone_is_a_file():
    assert position(f"{DEAL}\n") == CLEAN


def test_a_game_of_bridge_lends_its_dealer_and_cards_only():
    state = position(f'[Dealer "S"]\n[Deal "{DEAL}"]\n[Auction "S"]\nPass 1NT X AP\n[Play "N"]\nSA S3 S2 S5')
    assert (state.dealer, state.hands, state.bids) == (SOUTH, CLEAN.hands, {})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('[Dealer "N"]', "no Deal tag"),
        (PBN + "3 " * 10_000, "too many for one deal"),
        (PBN + PBN, "'Dealer' is given twice: keep one deal"),
        (PBN.replace('"E"', '"N"'), "north deals, so the first bid is east's"),
        (PBN.replace("3 2 3 3", "3 Pass 3 3"), "Auction tag: 'pass' is not a bid"),
        (PBN.replace("3 2 3 3", "3 2 3 3 4"), "action 5"),
        (PBN.replace("3 2 3 3", "3 blind nil 3 3"), r"action 2 \(south bid blind_nil\)"),
        (PBN.replace('[Auction "E"]', ""), "'3 2 3 3' follows the Deal tag"),
        (PBN.replace("Auction", "Bids"), "'Bids' .did you mean Auction"),
        (PBN.replace("Dealer", "Deeler"), "'Deeler' .did you mean Dealer"),
        (PBN.replace('QT6"]', "QT6"), "line 2: a tag is written like"),
        (PBN + "{ never closed", "line 5: a comment is not closed"),
        (PBN + '[Play "E"]\nBIG H2 H4 H3', "you do not hold the big joker"),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_a_bad_pbn_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(InvalidRecord, match=cause):
        position(data)


@examples(40)
@given(st.sampled_from(list(NAMED_GAMES)), st.sampled_from(SEATS), st.integers(1, 57), seeds)
def test_any_hand_written_as_pbn_reads_back(game, dealer, steps, seed):
    record = random_record(seed, NAMED_GAMES[game], hands=1, actions=steps, start=Start(dealer=dealer))
    hand, first = record.hands[0], Random(seed).choice(SEATS)
    plays = [action for action in hand.actions if isinstance(action, PlayCard)]
    tricks = [{play.seat: str(play.card) for play in plays[n : n + 4]} for n in range(0, len(plays), 4)]
    lines = [
        f'[Rules "{game}"] [Dealer "{dealer[0]}"]',
        f'[Deal "{first[0]}:{" ".join(dotted(hand.deal.hands[seat]) for seat in first.clockwise())}"]',
        f'[Auction "{dealer.left[0]}"]',
        *(str(action.bid) for action in hand.actions if isinstance(action, PlaceBid)),
        f'[Play "{dealer.left[0]}"]',
        *(" ".join(trick.get(seat, "-") for seat in dealer.left.clockwise()) for trick in tricks),
    ]
    read = load_record("\n".join(lines))
    assert (read.rules, read.start, read.hands[0].actions) == (record.rules, record.start, hand.actions)
    assert replay(read).hands == replay(record).hands
