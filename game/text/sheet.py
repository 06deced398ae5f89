"""The score sheet: where every point came from."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.engine import Ending, HandResult, Phase, Rules, Seat, Side, State, is_nil
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.endings import boston, out_on_sets
from game.engine.scoring import team_order
from game.text.customs import set_name
from game.text.names import SEAT_NAMES, SIDE_NAMES, Names, bid_name
from game.text.numbers import counted

_LABEL_WIDTH = 36
_HOW_WON: dict[Ending | None, str] = {
    Ending.CONCESSION: " by concession",
    Ending.BOSTON: " by a Boston",
    Ending.SETS: " on sets",
}


class Line(NamedTuple):
    """One line of a side's score for a hand."""

    label: str
    points: int
    kind: Literal["contract", "nil", "bags", "penalty", "blind", "ending"]


def sheet_lines(result: HandResult, rules: Rules, names: Names = SEAT_NAMES) -> dict[Side, list[Line]]:
    """Each team's lines for one hand. They add up to its total."""
    return {team: _team_lines(result, rules, team, names) for team in rules.teams}


def _contract_lines(result: HandResult, rules: Rules, team: Side) -> list[Line]:
    score = result.teams[team]
    if not result.bids:
        return [Line(f"No bids: {counted(score.counted_tricks, 'trick')} at 10", score.contract_points, "contract")]
    if score.contract is None:
        return []
    missed = f"{score.contract - score.counted_tricks} short" if rules.set_penalty == "short" else "set"
    outcome = "made" if score.made else missed
    label = f"{'Blind' if score.blind else 'Bid'} {score.contract}, took {score.counted_tricks}: {outcome}"
    if not score.blind:
        return [Line(label, score.contract_points, "contract")]
    plain = score.contract_points // BLIND_MULTIPLIER
    return [Line(label, plain, "contract"), Line("Doubled for calling blind", score.contract_points - plain, "blind")]


def _ending_lines(result: HandResult, rules: Rules, team: Side) -> list[Line]:
    """The lines worth no points, which bear on who wins all the same."""
    swept = boston(rules, result.tricks_won)
    if swept is team:
        return [Line("Boston: wins the game", 0, "ending")]
    if not (rules.sets_to_lose and result.teams[team].missed):
        return []
    loses = not swept and out_on_sets(rules, result.sets_after) == [team]
    cost = "loses the game" if loses else f"the limit is {rules.sets_to_lose}"
    return [Line(f"{set_name(result, team)}: {cost}", 0, "ending")]


def _team_lines(result: HandResult, rules: Rules, team: Side, names: Names) -> list[Line]:
    score, lines = result.teams[team], _contract_lines(result, rules, team)
    for seat, points in zip(team_order(rules, result.dealer, team), score.nil_points, strict=True):
        if result.bids and is_nil(bid := result.bids[seat]):
            nil = bid_name(bid).capitalize()
            whose = "" if rules.solo else f" ({names[seat]})"
            lines.append(Line(f"{nil} {'broken' if result.tricks_won[seat] else 'made'}{whose}", points, "nil"))
    if score.new_bags:
        lines.append(Line(counted(score.new_bags, "bag"), score.bag_points, "bags"))
    if score.penalties:
        times = "" if score.penalties == 1 else f" × {score.penalties}"
        lines.append(
            Line(f"Penalty for {counted(rules.bag_limit or 0, 'bag')}{times}", score.penalty_points, "penalty")
        )
    return lines + _ending_lines(result, rules, team)


def bid_and_took(result: HandResult, seat: Seat, names: Names) -> str:
    """One player's hand: "Mei bid 4, took 5"."""
    bid = f" bid {bid_name(result.bids[seat])}," if result.bids else ""
    return f"{names[seat]}{bid} took {result.tricks_won[seat]}"


def side_bid(result: HandResult, rules: Rules, team: Side) -> str:
    """What a side bid in all: "7", "4 + nil" or "blind 6", or a dash in a hand with no bids."""
    contract = result.teams[team].contract
    if not result.bids:
        return "–"
    if result.teams[team].blind:
        return f"blind {contract}"
    nils = ["nil" for seat in rules.seats_of(team) if is_nil(result.bids[seat])]
    return " + ".join(nils if contract is None else [str(contract), *nils])


def format_score_sheet(state: State) -> str:
    """Every finished hand and how the game stands, as plain ASCII text."""
    blocks = [_format_hand(result, state.rules) for result in state.history]
    return "\n\n".join([*blocks, _standing(state)]).replace("×", "x")


def _format_hand(result: HandResult, rules: Rules) -> str:
    rows = [f"Hand {result.number}, dealt by {result.dealer}"]
    for team, lines in sheet_lines(result, rules).items():
        seats = team_order(rules, result.dealer, team)
        bid = {seat: f" bid {bid_name(each)} and" for seat, each in result.bids.items()}
        bids = (f"{seat}{bid.get(seat, '')} took {result.tricks_won[seat]}" for seat in seats)
        rows.append(f"  {SIDE_NAMES[team]}: {', '.join(bids)}")
        rows += [f"    {line.label:<{_LABEL_WIDTH}}{line.points:>+6}" for line in lines]
        total = f"Score, with {counted(result.bags_after[team], 'bag')} carried"
        rows.append(f"    {total:<{_LABEL_WIDTH}}{result.scores_after[team]:>6}")
    return "\n".join(rows)


def _standing(state: State) -> str:
    scores = ", ".join(f"{SIDE_NAMES[team]} {state.scores[team]}" for team in state.rules.teams)
    if state.winner:
        verb = "wins" if state.rules.solo else "win"
        return f"{SIDE_NAMES[state.winner]} {verb}{_HOW_WON.get(state.ending, '')}: {scores}."
    if state.phase is Phase.DEALING:
        return f"{scores}. Hand {state.hand_number + 1} is still to be dealt."
    verb = {Phase.BIDDING: "bid", Phase.EXCHANGE: "pass", Phase.PLAYING: "play"}[state.phase]
    cards = f" ({' '.join(map(str, state.legal_cards()))})" if state.legal_cards() else ""
    return f"{scores}. Hand {state.hand_number} is unfinished: {state.turn} to {verb}{cards}."
