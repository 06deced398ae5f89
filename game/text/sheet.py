"""The score sheet: where every point came from."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.engine import HandResult, Phase, Rules, Seat, State, Team, is_nil
from game.engine.scoring import team_order
from game.text.names import SEAT_NAMES, TEAM_NAMES, Names, bid_name
from game.text.numbers import counted

_LABEL_WIDTH = 36


class Line(NamedTuple):
    """One line of a side's score for a hand."""

    label: str
    points: int
    kind: Literal["contract", "nil", "bags", "penalty"]


def sheet_lines(result: HandResult, rules: Rules, names: Names = SEAT_NAMES) -> dict[Team, list[Line]]:
    """Each team's lines for one hand. They add up to its total."""
    return {team: _team_lines(result, rules, team, names) for team in rules.teams}


def _team_lines(result: HandResult, rules: Rules, team: Team, names: Names) -> list[Line]:
    score, lines = result.teams[team], []
    if score.contract is not None:
        outcome = "made" if score.made else "set"
        label = f"Bid {score.contract}, took {score.counted_tricks}: {outcome}"
        lines.append(Line(label, score.contract_points, "contract"))
    for seat, points in zip(team_order(rules, result.dealer, team), score.nil_points, strict=True):
        if is_nil(bid := result.bids[seat]):
            nil = bid_name(bid).capitalize()
            lines.append(Line(f"{nil} {'lost' if result.tricks_won[seat] else 'made'} ({names[seat]})", points, "nil"))
    if score.new_bags:
        lines.append(Line(counted(score.new_bags, "bag"), score.new_bags, "bags"))
    if score.penalties:
        times = "" if score.penalties == 1 else f" × {score.penalties}"
        lines.append(
            Line(f"Penalty for {counted(rules.bag_limit or 0, 'bag')}{times}", score.penalty_points, "penalty")
        )
    return lines


def bid_and_took(result: HandResult, seat: Seat, names: Names) -> str:
    """One player's hand: "Mei bid 4, took 5"."""
    return f"{names[seat]} bid {bid_name(result.bids[seat])}, took {result.tricks_won[seat]}"


def side_bid(result: HandResult, rules: Rules, team: Team) -> str:
    """What a side bid in all: "7" or "4 + nil"."""
    contract = result.teams[team].contract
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
        bids = (f"{seat} bid {bid_name(result.bids[seat])} and took {result.tricks_won[seat]}" for seat in seats)
        rows.append(f"  {TEAM_NAMES[team]}: {', '.join(bids)}")
        rows += [f"    {line.label:<{_LABEL_WIDTH}}{line.points:>+6}" for line in lines]
        total = f"Score, with {counted(result.bags_after[team], 'bag')} carried"
        rows.append(f"    {total:<{_LABEL_WIDTH}}{result.scores_after[team]:>6}")
    return "\n".join(rows)


def _standing(state: State) -> str:
    scores = ", ".join(f"{TEAM_NAMES[team]} {state.scores[team]}" for team in state.rules.teams)
    if state.winner:
        return f"{TEAM_NAMES[state.winner]} win{' by concession' if state.conceded else ''}: {scores}."
    if state.phase is Phase.DEALING:
        return f"{scores}. Hand {state.hand_number + 1} is still to be dealt."
    verb = {Phase.BIDDING: "bid", Phase.EXCHANGE: "pass", Phase.PLAYING: "play"}[state.phase]
    cards = f" ({' '.join(map(str, state.legal_cards()))})" if state.legal_cards() else ""
    return f"{scores}. Hand {state.hand_number} is unfinished: {state.turn} to {verb}{cards}."
