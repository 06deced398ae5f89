"""When two cards come to the same thing, the hint says why."""

import pytest

from game.engine import NIL
from tests.bots.positions import state_after
from tests.coach.explaining import advice_in

TIES = {
    "Ada has only trumps left, so neither can win a trick": (
        "AS 5S 10H KC 8C 6C 5C QD 10D 9D 7D 5D 3D",
        (2, 2, 4, 3),
        "4D 3D AD 6D | AC 2C 3C 5C | AH 3H 6H 10H | 2D KD 8D 5D | 7H KH 5S 2H | KC QC 7C 4C | 7D 3S JD JH"
        " | 4H 9H 8S AS | 6C 4S JC 9C | 5H QS 10C",
    ),
    "neither should win a trick, as 3 higher diamonds are out": (
        "KS 10S 7S 2S 9H 7H 4H 2H 8C 4C QD 8D 2D",
        (2, 2, 6, NIL),
        "JC 4C 3D 10C | 3C 8C 3S 9C | AS 4S 8S 2S | 6H 5H QH 2H | 6C 7S 9S 5C | 5S AH JS KS | 10S QS AD 7D"
        " | 5D 4D 10D QD | 9H JH 10H KH | 7C",
    ),
    "neither should win, as 4 spades are out, and trumps should take the last 3 tricks": (
        "AS 9S QH 3H 10C AD KD QD 10D 8D 7D 6D 3D",
        (1, 3, 6, 2),
        "JC 10C 2C AC | 6C 5C 9S 3C | QD 4D QS 2D | 7C 8C AS 4C | 3D 5D 2H 9D | 10H 3H AH 4H | 7S 5H 2S 6D"
        " | KC 9C QC 7D | 8S 6H 3S 8D | 10S 7H 5S",
    ),
    "Mei should win this and has no diamonds or clubs to lead": (
        "4S 9H 8H 7H 10C 8C 7C 4C 3C AD QD 10D 2D",
        (4, 1, 3, 3),
        "AC 3C 2C JC | AH 7H 10H 2H | 6C 4C QC KC | 5D 6D AD 3D | 8H KH 4H 3H | KD 7D 8D 2D | 5C 3S 9C 7C"
        " | QH 5H 9H 2S | 4D JD 5S 10D | 7S 4S KS 6S | 8S QS AS",
    ),
    "even if you keep the 8, you have enough low clubs to duck every one that can be led": (
        "3S 8H 6H 3H AC QC JC 8C 4C 2C QD 6D 2D",
        (4, NIL, 4, 3),
        "3D 2D 7D 8D | AH 5H 8H 2H | AD 4D QD 10D | JH 7H 6H KH | JD 2S 5D 6D | QH 10H 3H 4S | 5S 10S QS 3S"
        " | KS AC 8S 7S | AS QC 9S 5C | 9D JC 3C 7C | KD",
    ),
    "neither is a danger to keep": (
        "9S AH 5H 2H KC 10C 9C 6C 2C 5D 4D 3D 2D",
        (4, NIL, 4, 3),
        "6D 5D JD 7D | QD 9D 3H 4D | 8D 10D 3S 3D | 3C 2C 4S 4C | QH 10H 8H 5H | 4H JH 9H 2H | AC 5C KC 10S"
        " | 6H 2S QC AH | QS 6S 9S JS | 7C JC 10C 7H | 8S",
    ),
}


@pytest.mark.parametrize("words", TIES)
def test_a_tie_is_explained_by_true_facts(words):
    hand, bids, plays = TIES[words]
    _, reason = advice_in(state_after(hand, "east", bids, plays))
    assert words in reason.text
    assert not reason.bare
