"""The game's position in a player's words."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine import BLIND_NIL, SEATS, Bid, Phase, Rules, Seat, Side, Suit, View, is_nil
from game.engine.bidding import contract
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.options import MOST_POINTS
from game.engine.scoring import contract_worth, nil_stake, score_hand, team_order
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.names import Names, bid_name
from game.text.numbers import counted

NO_PAR = "Par could not be worked out."


class Tone(StrEnum):
    """Whether some words are good news, bad news or neither, so that a client can colour them."""

    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    BAD = auto()
    WARNING = auto()


class Standing(NamedTuple):
    """A few words on a side's contract, such as "need 2", with their tone."""

    words: str
    tone: Tone = Tone.PLAIN


def standing(view: View, team: Side) -> Standing:
    """How a team's contract stands in the hand being played."""
    if view.phase is Phase.BIDDING:
        return _bid_so_far(view, team)
    if view.phase is Phase.PLAYING and not view.rules.has_bids(view.hand_number):
        return Standing(f"took {sum(view.tricks_won[seat] for seat in view.rules.seats_of(team))}")
    if len(view.bids) < len(SEATS) or view.phase is Phase.GAME_OVER:
        return Standing("")
    score = score_hand(view.rules, view.dealer, view.bids, view.tricks_won, view.bags)[team]
    if score.contract is None and view.rules.solo:
        return Standing("nil broken", Tone.BAD) if score.new_bags else Standing("nil")
    if score.contract is None:
        return Standing("two nils")
    if score.made:
        return Standing(f"made, {counted(score.new_bags, 'bag')}" if score.new_bags else "made", Tone.GOOD)
    need = score.contract - score.counted_tricks
    return Standing("set", Tone.BAD) if need > TRICKS_IN_A_HAND - len(view.tricks) else Standing(f"need {need}")


def _bid_so_far(view: View, team: Side) -> Standing:
    if team in view.blind_calls:
        return Standing(f"blind {view.rules.blind_bid}")
    order = team_order(view.rules, view.dealer, team)
    if any(seat in view.bids_placed and seat not in view.bids for seat in order):
        return Standing("bid sealed", Tone.QUIET)
    bids = [view.bids[seat] for seat in order if seat in view.bids]
    if not bids:
        return Standing("yet to bid", Tone.QUIET)
    numbers = [str(view.contracts[team])] if not all(map(is_nil, bids)) else []
    return Standing("bid " + " + ".join([*numbers, *("nil" for bid in bids if is_nil(bid))]))


def side_summary(view: View, team: Side, name: str) -> str:
    """A side's row of the scoreboard, to be read aloud: "Us: 120 points, 3 bags, need 2"."""
    parts = (counted(view.scores[team], "point"), counted(view.bags[team], "bag"), standing(view, team).words)
    return f"{name}: {', '.join(filter(None, parts))}"


def spoken_bid(view: View, seat: Seat) -> str | None:
    """A seat's bid as it is called out: "4" or "Nil", or "Sealed" while it is sealed."""
    if seat not in view.bids_placed:
        return None
    return bid_name(view.bids[seat]).capitalize() if seat in view.bids else "Sealed"


def tally(view: View, seat: Seat) -> str:
    """What a seat's plate says of its bid: "4" during the bids, then "2/4"; or "Nil" or "Blind".

    Where the seat chose no bid, in a hand with none or under a blind call, it says only the tricks taken.
    """
    if view.phase is not Phase.BIDDING and (not view.bids or view.rules.team(seat) in view.blind_calls):
        return str(view.tricks_won[seat])
    if (bid := view.bids.get(seat)) is None:
        return ""
    if is_nil(bid):
        return "Blind" if bid == BLIND_NIL else "Nil"
    return str(bid) if view.phase is Phase.BIDDING else f"{view.tricks_won[seat]}/{bid}"


def seat_summary(view: View, seat: Seat, names: Names) -> str:
    """A seat's plate, to be read aloud: "Mei, your partner, bid 4, took 2"."""
    parts = [names[seat]]
    if view.seat and seat is view.rules.partner(view.seat):
        parts.append("your partner")
    if seat is view.dealer:
        parts.append("dealer")
    if seat in view.bids_placed:
        parts.append(f"bid {bid_name(view.bids[seat]) if seat in view.bids else 'sealed'}")
    if view.tricks:
        parts.append(f"took {view.tricks_won[seat]}")
    return ", ".join(parts)


def bags_tally(view: View, team: Side) -> str:
    """A side's bags against the limit: "3/10"."""
    return f"{view.bags[team]}/{view.rules.bag_limit}" if view.rules.bag_limit else str(view.bags[team])


def bags_are_close(rules: Rules, bags: int) -> bool:
    """Whether a side is within two bags of the penalty."""
    return rules.bag_limit is not None and bags > 0 and bags >= rules.bag_limit - 2


def has_target(rules: Rules) -> bool:
    """Whether the game is played to a score. One of so many hands, such as the daily deal, sets it out of reach."""
    return rules.hand_limit is None or rules.target < MOST_POINTS


def goal(view: View) -> str:
    """Which hand this is and what ends the game: "Hand 2 of 8 · to 250"."""
    limit = view.rules.hand_limit
    hand = f"Hand {max(1, view.hand_number)}" + (f" of {limit}" if limit and view.hand_number <= limit else "")
    *_, second, first = sorted(view.scores.values())
    tied_at_the_target = second == first >= view.rules.target
    if tied_at_the_target or (limit and view.hand_number > limit):
        return f"{hand} · tie-break"
    return f"{hand} · to {view.rules.target}" if has_target(view.rules) else hand


def suit_to_follow(view: View) -> Suit | None:
    """The suit that was led, if the player on turn holds it."""
    led = view.rules.suit(view.plays[0].card) if view.plays else None
    return led if any(view.rules.suit(card) is led for card in view.legal_cards) else None


def turn_words(view: View) -> str:
    """What the player on turn may play."""
    if not (view.plays or view.tricks) and (club := view.rules.opening_card):
        return f"Lead the\n{club.name}"
    if not view.plays:
        return "Your\nlead"
    if suit := suit_to_follow(view):
        return f"Follow\n{suit}"
    return "Play\nany card" if len(view.legal_cards) == len(view.hand or ()) else "Play\na card"


def bid_sums(view: View, bid: Bid) -> str:
    """What a bid would add up to: "Partner 4 + you 3 = 7; table 12 of 13"."""
    assert view.seat is not None
    rules, partners_seat = view.rules, view.rules.partner(view.seat)
    partner = view.bids.get(partners_seat) if partners_seat else None
    ours = contract(rules, partner, bid)
    if partner is None:
        words = f"You {bid_name(bid)}"
    elif is_nil(partner) or is_nil(bid):
        words = f"Partner {bid_name(partner)}, you {bid_name(bid)}"
    elif rules.bidding == "team_total":
        words = f"Partner said {partner}; your team bids {bid}"
    else:
        words = f"Partner {partner} + you {bid} = {ours}"
    if rules.sealed_bids:
        return f"{words}; the other bids are sealed"
    table = (ours or 0) + sum(view.contracts[rival] or 0 for rival in rules.rivals(rules.team(view.seat)))
    return f"{words}; table {table} of {TRICKS_IN_A_HAND}" + ("" if len(view.bids) == len(SEATS) - 1 else " so far")


def opponents_would_win(view: View) -> bool:
    """Whether making what they have bid so far would take the opponents to the target."""
    assert view.seat is not None
    return any(_would_win(view, rival) for rival in view.rules.rivals(view.rules.team(view.seat)))


def _would_win(view: View, them: Side) -> bool:
    rules = view.rules
    bids = [view.bids[seat] for seat in team_order(rules, view.dealer, them) if seat in view.bids]
    if them in view.blind_calls:
        return view.scores[them] + BLIND_MULTIPLIER * contract_worth(rules, rules.blind_bid or 0) >= rules.target
    gain = contract_worth(rules, view.contracts[them] or 0) + sum(nil_stake(rules, bid) for bid in bids)
    return bool(bids) and view.scores[them] + gain >= rules.target


def against_par(lead: int) -> str:
    """How a result compares with par: "12 better than par" or "level with par"."""
    return f"{abs(lead)} {'better' if lead > 0 else 'worse'} than par" if lead else "level with par"
