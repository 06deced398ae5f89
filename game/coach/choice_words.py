"""The words and figures that set each choice of a hint beside the advised one, for the table and the terminal."""

from __future__ import annotations

from game.coach.choices import Measure
from game.coach.hint import Compared, Hint
from game.coach.reasons.reason import Cause
from game.engine import Action, CallBlind, PassCards, PlaceBid, PlayCard, Seat, View
from game.text.names import Names, bid_name
from game.text.numbers import counted, number, percent

ADVISED = "Hint"  # not "Best": it may trail another choice a little, for the sake of a reason
_ORDER = (Cause.NIL, Cause.COVER, Cause.CONTRACT, Cause.BREAK_NIL, Cause.SET, Cause.TRICKS, Cause.BAGS, Cause.GAME)
_LABELS = {
    Cause.NIL: "Your nil made",
    Cause.CONTRACT: "Contract made",
    Cause.TRICKS: "Tricks",
    Cause.BAGS: "Bags",
    Cause.GAME: "Game won",
}


def action_name(view: View, action: Action) -> str:
    """An action as a choice: "Queen of hearts", "Bid 4", "Look"."""
    match action:
        case PlayCard(card=card):
            return card.name.capitalize()
        case PassCards(cards=cards):
            return ", ".join(card.name for card in cards).capitalize()
        case PlaceBid(bid=bid):
            return f"Bid {bid}" if isinstance(bid, int) else bid_name(bid).capitalize()
        case CallBlind():
            return f"Blind {view.rules.blind_bid}"
    return "Look"


def verdict(advice: Hint, each: Compared) -> tuple[str, str]:
    """How a choice compares with the advised one, in a word and in full: "−4", "Costs about 4 points"."""
    if each.action == advice.action:
        return ADVISED, "The coach’s choice"
    if advice.action in each.choice.actions:
        return "Same", "Equal to the hint"
    if each.choice.close:
        return "Close", "About as good"
    if (cost := round(each.choice.cost)) < 1:
        return "Worse", "Less likely to win the game"
    return number(-cost), f"Costs about {counted(cost, 'point')}"


def shown_measures(view: View, advice: Hint, most: int) -> list[Measure]:
    """Up to `most` measures that are worth a column: first those in which the choices differ."""
    keys = dict.fromkeys(key for each in advice.choices for key in each.choice.measures if key[0] in _ORDER)
    scored = view.rules.has_bids(view.hand_number)

    def spread(key: Measure) -> float:
        values = [each.choice.measures.get(key, 0) for each in advice.choices]
        # A count of one tells about as much as a tenth of a chance.
        return (max(values) - min(values)) * (0.1 if key[0] in (Cause.BAGS, Cause.TRICKS) else 1)

    wanted = [key for key in keys if key[0] is not Cause.TRICKS or not scored]
    wanted.sort(key=lambda key: (key[0] not in (Cause.CONTRACT, Cause.GAME), -spread(key)))
    return sorted(wanted[:most], key=lambda key: _ORDER.index(key[0]))


def measure_label(measure: Measure, names: Names) -> str:
    """What a measure counts: "Contract made", "Mei’s nil broken"."""
    cause, subject = measure
    if cause in _LABELS:
        return _LABELS[cause]
    if not isinstance(subject, Seat):
        return "Opponents set"
    if cause is Cause.SET:
        return f"{names[subject]} set"
    return f"{names[subject]}’s nil {'made' if cause is Cause.COVER else 'broken'}"


def measure_value(each: Compared, measure: Measure) -> str:
    """A choice's figure for a measure: a chance, or a mean count. A nil that it does not bid has none."""
    if (value := each.choice.measures.get(measure)) is None:
        return "–"
    return f"{value:.1f}" if measure[0] in (Cause.BAGS, Cause.TRICKS) else percent(value)
