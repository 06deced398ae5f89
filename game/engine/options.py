"""Every option of a game, each declared once: its default, values, clashes and wording.

Validation, `--rule`, the rules picker and the rules page all follow from these declarations. To add an option, add a
field at the end of `OptionValues`, and read it where the engine needs it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple

LONGEST_GAME = 200  # hands
MOST_POINTS = 100_000


class Span(NamedTuple):
    """The whole numbers that an option takes, and whether null turns it off."""

    low: int
    high: int
    nullable: bool = False


class Tab(StrEnum):
    """A page of the rules picker, with at most four options."""

    BIDDING = "Bids"
    NIL = "Nil"
    BLIND_NIL = "Blind nil"
    SPECIAL_BIDS = "Special"
    TABLE = "Table"
    CARDS = "Cards"
    SCORE = "Score"
    SETS_AND_BAGS = "Sets, bags"
    ENDINGS = "Endings"


# The picker's three groups, each with its pages.
GROUPS = {
    "Bidding": (Tab.BIDDING, Tab.NIL, Tab.BLIND_NIL, Tab.SPECIAL_BIDS),
    "Play": (Tab.TABLE, Tab.CARDS),
    "Scoring": (Tab.SCORE, Tab.SETS_AND_BAGS, Tab.ENDINGS),
}


class Topic(StrEnum):
    """A paragraph of the rules page."""

    GAME = "Game"
    DEAL = "Deal"
    BIDS = "Bids"
    SPADES = "Spades"
    SCORE = "Score"
    NIL = "Nil"
    BLIND_NIL = "Blind nil"
    BLIND_BID = "Blind bid"


class Condition(NamedTuple):
    """A test of the option `key`, with the reason why another option cares."""

    key: str
    holds: Callable[[OptionValues], bool]
    reason: str


@dataclass(frozen=True, slots=True)
class Option:
    """The declaration of one option."""

    default: object
    # A range of numbers, a yes or no, or words with their labels.
    values: Span | type[bool] | Mapping[str, str]
    _: KW_ONLY
    title: str
    note: str
    place: tuple[Tab, int]  # its tab and row in the picker; the rules page keeps the same order
    topic: Topic
    # For a number: those that the picker offers, and how one reads. `labels` goes before `unit`, a noun to count.
    steps: Sequence[int | None] = ()
    labels: Mapping[Any, str] = field(default_factory=dict)
    unit: str = ""
    # Its sentence on the rules page, by value. `{key}` stands for that option's label, and an empty one is left out.
    says: Mapping[Any, str] = field(default_factory=dict)
    unsaid_when: Callable[[OptionValues], bool] = lambda rules: False
    # What it cannot be combined with, once it leaves its default.
    clashes: Sequence[Condition] = ()
    # What leaves it with no effect.
    unavailable: Sequence[Condition] = ()

    def as_field(self) -> Any:
        """A dataclass field with this option's default, which carries the declaration."""
        return field(default=self.default, metadata={"option": self})

    @property
    def offered(self) -> tuple[Any, ...]:
        """The values that the picker offers, in order."""
        if isinstance(self.values, Span):
            return tuple(self.steps)
        return tuple(self.values) if isinstance(self.values, Mapping) else (False, True)

    @property
    def is_stepped(self) -> bool:
        """Whether the picker steps through its values, as it does for numbers unless each has a name."""
        return any(step not in self.labels for step in self.steps)


# In `labels` and `says`, the key for every value that has no entry of its own.
OTHERWISE = ...

STYLE_NOTES = {
    "mirror": "Bid as many as the spades you hold",
    "whiz": "Bid your number of spades, or go nil",
    "suicide": "One partner bids nil, the other 4 or more",
}
NO_NIL = Condition("nil_points", lambda rules: rules.nil_points is None, "This game has no nil")
NO_BLIND_NIL = Condition("blind_nil_behind", lambda rules: rules.blind_nil_behind is None, "This game has no blind nil")
NO_BLIND_BID = Condition("blind_bid", lambda rules: rules.blind_bid is None, "This game has no blind bid")
_SOLO = Condition("sides", lambda rules: rules.sides == "solo", "Solo has no blind nil")
_BLIND_NIL_RULED_OUT = (
    NO_NIL,
    _SOLO,
    Condition("bid_style", lambda rules: rules.bid_style == "mirror", "Mirror has no blind nil"),
    Condition("bid_style", lambda rules: rules.bid_style == "whiz", "Whiz has no blind nil"),
)
_HIDDEN_BID = "your bid would depend on a hidden one"
_NO_LEGAL_BID = "it could leave no legal bid"
_NEEDS_PARTNERS = "it is a rule for partners"
_FIXED_BIDS = "a blind call fixes both partners’ bids"
_STAKES = (25, 50, 75, 100, 150, 200, 250, 300, 400)


@dataclass(frozen=True, slots=True)
class OptionValues:
    """A value for every option. Records write the fields in this order, and the defaults are the `classic` preset."""

    preset: str = "classic"

    target: int = Option(
        250,
        Span(1, MOST_POINTS),
        title="Play to",
        note="The game ends when a side reaches this score",
        place=(Tab.SCORE, 1),
        topic=Topic.GAME,
        steps=(*range(100, 500, 50), 500, 600, 750, 1000),
    ).as_field()

    lose_at: int | None = Option(
        -250,
        Span(-MOST_POINTS, -1, nullable=True),
        title="Losing score",
        note="The game ends if a side falls to this score",
        place=(Tab.SCORE, 2),
        topic=Topic.GAME,
        steps=(None, -500, *range(-300, -50, 50)),
    ).as_field()

    hand_limit: int | None = Option(
        None,
        Span(1, LONGEST_GAME, nullable=True),
        title="Hand limit",
        note="The game ends after this many hands",
        place=(Tab.SCORE, 3),
        topic=Topic.GAME,
        steps=(None, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20),
        unit="hand",
    ).as_field()

    bidding: str = Option(
        "sum",
        {"sum": "Both bids added", "team_total": "Team total"},
        title="The contract",
        note="Add both bids, or the second partner names the total",
        place=(Tab.BIDDING, 2),
        topic=Topic.BIDS,
        says={"sum": "Partners’ bids are added.", "team_total": "The second partner names the team’s total."},
        unsaid_when=lambda rules: rules.bid_style != "free" or rules.sides == "solo",
    ).as_field()

    sealed_bids: bool = Option(
        False,
        bool,
        title="Sealed bids",
        note="Bids stay hidden until all four are in",
        place=(Tab.BIDDING, 4),
        topic=Topic.BIDS,
        says={True: "Bids are sealed until all four are in."},
        clashes=(
            Condition("bidding", lambda rules: rules.bidding == "team_total", _HIDDEN_BID),
            Condition("min_team_bid", lambda rules: rules.min_team_bid > 0, _HIDDEN_BID),
            Condition("bid_style", lambda rules: rules.bid_style == "suicide", _HIDDEN_BID),
            Condition("blind_nils_per_team", lambda rules: rules.blind_nils_per_team == 1, _HIDDEN_BID),
        ),
    ).as_field()

    first_trick_spades: str = Option(
        "breaks",
        {"breaks": "Breaks", "does_not_break": "Does not break", "forbidden": "Forbidden"},
        title="A spade on the first trick",
        note="Whether it is allowed, and if it breaks spades",
        place=(Tab.CARDS, 3),
        topic=Topic.SPADES,
        says={
            "does_not_break": "The first trick cannot break them.",
            "forbidden": "None on the first trick, unless forced.",
        },
        unsaid_when=lambda rules: rules.lead_spades == "any_time" and rules.first_trick_spades != "forbidden",
    ).as_field()

    nil_points: int | None = Option(
        50,
        Span(0, MOST_POINTS, nullable=True),
        title="Nil",
        note="Won by taking no trick, lost by taking any",
        place=(Tab.NIL, 1),
        topic=Topic.NIL,
        steps=(None, *_STAKES),
        labels={None: "No nil"},
        says={None: "", OTHERWISE: "Wins or loses {nil_points}."},
    ).as_field()

    blind_nil_points: int = Option(
        100,
        Span(0, MOST_POINTS),
        title="Blind nil’s stake",
        note="Won by taking no trick, lost by taking any",
        place=(Tab.BLIND_NIL, 2),
        topic=Topic.BLIND_NIL,
        steps=_STAKES,
        unavailable=(*_BLIND_NIL_RULED_OUT, NO_BLIND_NIL),
    ).as_field()

    blind_nil_behind: int | None = Option(
        100,
        Span(0, MOST_POINTS, nullable=True),
        title="Blind nil",
        note="A team that is behind may bid nil before looking",
        place=(Tab.BLIND_NIL, 1),
        topic=Topic.BLIND_NIL,
        steps=(None, 0, 50, 100, 150, 200, 250),
        labels={None: "Never", 0: "Unless ahead", OTHERWISE: "{} behind"},
        unavailable=_BLIND_NIL_RULED_OUT,
    ).as_field()

    blind_nil_pass: int = Option(
        2,
        Span(0, 4),
        title="Cards swapped on a blind nil",
        note="The bidder swaps this many with their partner",
        place=(Tab.BLIND_NIL, 3),
        topic=Topic.BLIND_NIL,
        steps=range(5),
        labels={0: "None"},
        unit="card",
        says={0: "No cards are swapped.", OTHERWISE: "Swap {blind_nil_pass}."},
        unavailable=(*_BLIND_NIL_RULED_OUT, NO_BLIND_NIL),
    ).as_field()

    blind_nils_per_team: int = Option(
        2,
        Span(1, 2),
        title="Blind nils in a team",
        note="How many partners may bid it in one hand",
        place=(Tab.BLIND_NIL, 4),
        topic=Topic.BLIND_NIL,
        steps=(1, 2),
        labels={1: "One", 2: "Both"},
        unavailable=(
            *_BLIND_NIL_RULED_OUT,
            NO_BLIND_NIL,
            Condition("bid_style", lambda rules: rules.bid_style == "suicide", "In Suicide, only one partner bids nil"),
        ),
    ).as_field()

    nil_tricks_count: bool = Option(
        True,
        bool,
        title="A broken nil’s tricks count",
        note="They help the partner’s bid, or else are only bags",
        place=(Tab.NIL, 2),
        topic=Topic.NIL,
        says={
            True: "A broken nil’s tricks count toward the contract.",
            False: "A broken nil’s tricks are only bags.",
        },
        unavailable=(NO_NIL, _SOLO._replace(reason="In solo they are always bags")),
    ).as_field()

    bag_limit: int | None = Option(
        10,
        Span(1, 1000, nullable=True),
        title="Bag limit",
        note="Each trick over the contract is a bag",
        place=(Tab.SETS_AND_BAGS, 3),
        topic=Topic.SCORE,
        steps=(None, 3, 5, 7, 10, 15, 20),
        unit="bag",
        says={None: "No bag penalty.", OTHERWISE: "Every {bag_limit} cost {bag_penalty}."},
    ).as_field()

    bag_penalty: int = Option(
        100,
        Span(0, MOST_POINTS),
        title="Bag penalty",
        note="Points lost each time the limit is reached",
        place=(Tab.SETS_AND_BAGS, 4),
        topic=Topic.SCORE,
        steps=_STAKES,
        unavailable=(Condition("bag_limit", lambda rules: rules.bag_limit is None, "This game has no bag limit"),),
    ).as_field()

    deck: str = Option(
        "standard",
        {
            "standard": "Standard",
            "jokers": "Jokers",
            "jokers_deuces": "Jokers, deuces",
            "jokers_deuce": "Jokers, deuce",
        },
        title="Deck",
        note="Jokers, and one or two deuces, can rank above the ace",
        place=(Tab.CARDS, 1),
        topic=Topic.SPADES,
        says={
            "jokers": "Include both jokers.",
            "jokers_deuces": "Include the jokers and the 2 of diamonds.",
            "jokers_deuce": "Include the jokers, with the 2 of spades next.",
        },
    ).as_field()

    bid_style: str = Option(
        "free",
        {"free": "Free", "mirror": "Mirror", "whiz": "Whiz", "suicide": "Suicide"},
        title="Style of bidding",
        note="Bid freely, or as one of the named games does",
        place=(Tab.BIDDING, 1),
        topic=Topic.BIDS,
        says={style: f"{note}." for style, note in STYLE_NOTES.items()},
        clashes=(
            Condition("bidding", lambda rules: rules.bidding == "team_total", _NO_LEGAL_BID),
            Condition("min_team_bid", lambda rules: rules.min_team_bid > 0, _NO_LEGAL_BID),
            Condition("nil_points", NO_NIL.holds, _NO_LEGAL_BID),
        ),
    ).as_field()

    min_team_bid: int = Option(
        0,
        Span(0, 13),
        title="Minimum team bid",
        note="A minimum of 4 is called “board”",
        place=(Tab.BIDDING, 3),
        topic=Topic.BIDS,
        steps=range(14),
        labels={0: "None"},
        says={0: "", OTHERWISE: "A team must bid {min_team_bid} or more."},
    ).as_field()

    lead_spades: str = Option(
        "when_broken",
        {"when_broken": "Once broken", "any_time": "At any time"},
        title="Leading spades",
        note="Spades are broken once one has been played",
        place=(Tab.CARDS, 2),
        topic=Topic.SPADES,
        says={"when_broken": "May be led once broken.", "any_time": "May be led at any time."},
    ).as_field()

    ten_for_200: bool = Option(
        False,
        bool,
        title="Ten for 200",
        note="Making a contract of 10 or more scores 200",
        place=(Tab.SCORE, 4),
        topic=Topic.SCORE,
        says={False: "10 for each trick bid.", True: "10 for each trick bid, or 200 for a contract of 10 or more."},
    ).as_field()

    sides: str = Option(
        "partners",
        {"partners": "Partners", "solo": "Solo"},
        title="Sides",
        note="Two teams, or four players each for themselves",
        place=(Tab.TABLE, 1),
        topic=Topic.BIDS,
        says={"solo": "Each plays alone, with their own contract, score and bags."},
        clashes=(
            Condition("bidding", lambda rules: rules.bidding == "team_total", _NEEDS_PARTNERS),
            Condition("bid_style", lambda rules: rules.bid_style == "suicide", _NEEDS_PARTNERS),
            Condition("min_team_bid", lambda rules: rules.min_team_bid > 0, _NEEDS_PARTNERS),
            Condition("nil_pass", lambda rules: rules.nil_pass > 0, _NEEDS_PARTNERS),
            Condition("blind_bid", lambda rules: rules.blind_bid is not None, _NEEDS_PARTNERS),
            Condition("sets_to_lose", lambda rules: rules.sets_to_lose is not None, _NEEDS_PARTNERS),
        ),
    ).as_field()

    nil_pass: int = Option(
        0,
        Span(0, 4),
        title="Cards swapped on a nil",
        note="The bidder swaps this many with their partner",
        place=(Tab.NIL, 3),
        topic=Topic.NIL,
        steps=range(5),
        labels={0: "None"},
        unit="card",
        says={0: "", OTHERWISE: "Swap {nil_pass}."},
        unavailable=(NO_NIL,),
    ).as_field()

    blind_bid: int | None = Option(
        None,
        Span(4, 9, nullable=True),
        title="Blind bid",
        note="A team that is behind may bid this unseen, for double",
        place=(Tab.SPECIAL_BIDS, 1),
        topic=Topic.BLIND_BID,
        steps=(None, *range(4, 10)),
        labels={None: "Never", OTHERWISE: "Blind {}"},
        says={None: "", OTHERWISE: "{blind_bid}, called before either partner looks, wins or loses double."},
        clashes=(
            Condition("sealed_bids", lambda rules: rules.sealed_bids, "a blind call is made aloud"),
            Condition("bidding", lambda rules: rules.bidding == "team_total", _FIXED_BIDS),
            Condition("bid_style", lambda rules: rules.bid_style != "free", _FIXED_BIDS),
            Condition(
                "min_team_bid",
                lambda rules: rules.min_team_bid > (rules.blind_bid or 0),
                "the blind bid would be too low",
            ),
        ),
    ).as_field()

    blind_bid_behind: int = Option(
        100,
        Span(0, MOST_POINTS),
        title="Who may call blind",
        note="How far behind a team must be",
        place=(Tab.SPECIAL_BIDS, 2),
        topic=Topic.BLIND_BID,
        steps=(0, 50, 100, 150, 200, 250),
        labels={0: "Unless ahead", OTHERWISE: "{} behind"},
        says={0: "For a team that is not ahead.", OTHERWISE: "For a team {blind_bid_behind}."},
        unavailable=(NO_BLIND_BID,),
    ).as_field()

    first_hand_bids_itself: bool = Option(
        False,
        bool,
        title="First hand bids itself",
        note="Hand 1 has no bids, and each trick scores 10",
        place=(Tab.SPECIAL_BIDS, 3),
        topic=Topic.BIDS,
        says={True: "Hand 1 has no bids: 10 a trick."},
    ).as_field()

    misdeal: str = Option(
        "none",
        {"none": "Never", "no_spades": "No spades", "no_spades_or_faces": "No spades, or all low"},
        title="Deal again",
        note="If a hand has no spades, or no card above a ten",
        place=(Tab.TABLE, 2),
        topic=Topic.DEAL,
        says={
            "no_spades": "Dealt again if a hand has no spade.",
            "no_spades_or_faces": "Dealt again if a hand has no spade, or no card above a ten.",
        },
    ).as_field()

    opening_lead: str = Option(
        "dealers_left",
        {"dealers_left": "Dealer’s left", "lowest_club": "Lowest club"},
        title="First lead",
        note="Who leads to the first trick of each hand",
        place=(Tab.CARDS, 4),
        topic=Topic.DEAL,
        says={"lowest_club": "Whoever holds the lowest club leads it first."},
    ).as_field()

    bag_points: int = Option(
        1,
        Span(-1, 1),
        title="Each bag scores",
        note="Bags count toward the limit, whatever they score",
        place=(Tab.SETS_AND_BAGS, 2),
        topic=Topic.SCORE,
        steps=(1, 0, -1),
        labels={1: "+1", 0: "Nothing", -1: "−1"},
        says={0: "Bags score nothing.", -1: "Each bag loses a point."},
    ).as_field()

    boston_wins: bool = Option(
        False,
        bool,
        title="A Boston wins",
        note="Taking all 13 tricks wins the game",
        place=(Tab.ENDINGS, 1),
        topic=Topic.GAME,
        says={True: "All 13 tricks win it."},
    ).as_field()

    sets_to_lose: int | None = Option(
        None,
        Span(1, 5, nullable=True),
        title="Set limit",
        note="A team that is set this many times loses the game",
        place=(Tab.ENDINGS, 2),
        topic=Topic.GAME,
        steps=(None, *range(1, 6)),
        labels={None: "No limit"},
        unit="set",
        says={None: "", 1: "One set loses it.", OTHERWISE: "{sets_to_lose} lose it."},
    ).as_field()

    set_penalty: str = Option(
        "bid",
        {"bid": "Tricks bid", "short": "Tricks short", "none": "Nothing"},
        title="A set costs",
        note="10 for each trick bid, or for each trick short",
        place=(Tab.SETS_AND_BAGS, 1),
        topic=Topic.SCORE,
        says={"short": "A set loses 10 for each trick short.", "none": "A set loses nothing."},
    ).as_field()


DECLARATIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(OptionValues) if each.metadata}
# The first release refuses any other key, and any other deck.
RELEASED_KEYS = tuple(DECLARATIONS)[: tuple(DECLARATIONS).index("sides")]
RELEASED_DECKS = ("standard", "jokers", "jokers_deuces")


def clashes(values: OptionValues) -> list[tuple[str, Condition]]:
    """Each refused mix among some values: an option's key, and the condition that it cannot be combined with."""
    return [
        (key, clash)
        for key, option in DECLARATIONS.items()
        for clash in option.clashes
        if getattr(values, key) != option.default and clash.holds(values)
    ]
