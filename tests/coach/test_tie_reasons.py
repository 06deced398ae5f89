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
    "4 spades are out, and trumps should take the 3 tricks to come": (
        "AS 9S QH 3H 10C AD KD QD 10D 8D 7D 6D 3D",
        (1, 3, 6, 2),
        "JC 10C 2C AC | 6C 5C 9S 3C | QD 4D QS 2D | 7C 8C AS 4C | 3D 5D 2H 9D | 10H 3H AH 4H | 7S 5H 2S 6D"
        " | KC 9C QC 7D | 8S 6H 3S 8D | 10S 7H 5S",
    ),
    "between the ace of spades and the 2 of diamonds: after either, your trumps are sure of the trick": (
        "AS KS QS AH JH 10H 6H QC 9C AD 8D 3D 2D",
        (3, 4, 1, 3),
        "AC 9C 2C 6C | 4C QC KC 3S | 7D 4D AD 6D | AH 2H 3H 4H | 10H 3C KH 5H | 9D 5D 8D 10D | 5C 6S 8C JH"
        " | 7H QH 6H 7C | 2S QS 10C 7S",
    ),
    "Mei should win this and has no diamonds or clubs to lead": (
        "4S 9H 8H 7H 10C 8C 7C 4C 3C AD QD 10D 2D",
        (4, 1, 3, 3),
        "AC 3C 2C JC | AH 7H 10H 2H | 6C 4C QC KC | 5D 6D AD 3D | 8H KH 4H 3H | KD 7D 8D 2D | 5C 3S 9C 7C"
        " | QH 5H 9H 2S | 4D JD 5S 10D | 7S 4S KS 6S | 8S QS AS",
    ),
    "after either, your trumps are sure of the trick still needed": (
        "JS 9S 8S 5S JH 4H AC KC JC AD QD 9D 2D",
        (3, 4, 2, 2),
        "2C KC 10C 3C | AD 8D 5D 3D | AC QC 4C 6C | JC 10S 5C 4D | KH 9H 5H 4H | AH 3S 7H JH | 6D KD 2D 10D"
        " | JD 9D AS 7D | 2H 6S QH QD | QS 2S",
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
    "should win in either order, since an opponent who trumped would gain only a bag": (
        "AS KS 2S AH JH QC 10C 6C 3C 2C KD 7D 2D",
        (NIL, 4, 2, 4),
        "7C 2C 8C 9C | 3D 4D 2D 9D | AC KC 5C 3C | JC 7S 4C 6C | 6D 5D KD 10D | 2S JS QS 5S | 8S 3S KS 4S"
        " | 7D 6S 9S AD | 3H 8H AH 2H | JH 4H 6H 10H",
    ),
}


@pytest.mark.parametrize("words", TIES)
def test_a_tie_is_explained_by_true_facts(words):
    hand, bids, plays = TIES[words]
    _, reason = advice_in(state_after(hand, "east", bids, plays))
    assert words in reason.text
    assert not reason.bare
