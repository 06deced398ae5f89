import pytest

from game.engine import NAMED_GAMES, PRESETS, InvalidRules, Rules, first_release_can_read
from game.engine.decks import DECKS
from game.engine.rules import OPTIONS, parse_option


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("sealed_bids=true", "bidding=team_total"),
        ("sealed_bids=true", "bid_style=suicide"),
        ("sealed_bids=true", "min_team_bid=4"),
        ("sealed_bids=true", "blind_nils_per_team=1"),
        *(
            (f"bid_style={style}", other)
            for style in ("mirror", "whiz", "suicide")
            for other in ("bidding=team_total", "min_team_bid=4", "nil_points=null")
        ),
        *(
            ("sides=solo", other)
            for other in (
                "bidding=team_total",
                "bid_style=suicide",
                "min_team_bid=4",
                "nil_pass=1",
                "blind_bid=6",
                "sets_to_lose=2",
            )
        ),
        *(
            ("blind_bid=6", other)
            for other in (
                "sealed_bids=true",
                "bidding=team_total",
                "min_team_bid=7",
                "bid_style=mirror",
                "bid_style=whiz",
                "bid_style=suicide",
            )
        ),
    ],
)
def test_a_refused_mix_is_refused_by_name(one, other):
    with pytest.raises(InvalidRules, match=f"{one} cannot be combined with {other}"):
        Rules.from_options(dict(map(parse_option, (one, other))))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("target", 0),
        ("target", None),
        ("target", True),
        ("target", "500"),
        ("blind_nil_pass", 5),
        ("min_team_bid", 14),
        ("deck", "tarot"),
        ("deck", []),
        ("blind_bid", 3),
        ("bag_points", 2),
        ("misdeal", None),
        ("sealed_bids", 1),
        ("preset", "house"),
        ("taget", 500),
    ],
)
def test_an_unknown_key_or_impossible_value_is_refused_by_name(key, value):
    with pytest.raises(InvalidRules, match=key):
        Rules.from_options({key: value})


def test_the_presets_differ_from_classic_only_as_documented():
    changes = {name: dict(rules.options().items() - Rules().options().items()) for name, rules in PRESETS.items()}
    assert changes == {
        "classic": {},
        "online": {"preset": "online", "sealed_bids": True, "first_trick_spades": "does_not_break"},
        "partnership": {
            "preset": "partnership",
            "bidding": "team_total",
            "first_trick_spades": "forbidden",
            "blind_nils_per_team": 1,
        },
    }


def test_the_sides_share_out_the_seats_and_each_faces_the_rest():
    rules = Rules()
    assert [rules.seats_of(team) for team in rules.teams] == [("north", "south"), ("east", "west")]
    for team in rules.teams:
        first, second = rules.seats_of(team)
        assert rules.team(first) is rules.team(second) is team
        assert (rules.partner(first), rules.partner(second)) == (second, first)
        assert sorted([team, *rules.rivals(team)]) == sorted(rules.teams)


def test_the_deck_option_offers_every_deck():
    assert OPTIONS["deck"] == tuple(DECKS)


def test_none_is_a_word_where_an_option_lists_it_and_null_elsewhere():
    assert parse_option("misdeal=None") == ("misdeal", "none")
    assert parse_option("blind_bid=none") == ("blind_bid", None)


def test_the_first_release_reads_only_its_own_keys_and_decks():
    unreadable = [name for name, rules in (PRESETS | NAMED_GAMES).items() if not first_release_can_read(rules)]
    assert unreadable == ["Solo", "Cookout"]
    assert not first_release_can_read(Rules(deck="jokers_deuce"))
    assert Rules(nil_pass=2).options().keys() - Rules().options().keys() == {"nil_pass"}
