"""A rule of play is given where it decides the position, and withheld where it only seems to."""

import pytest

from game.engine import NIL
from tests.bots.positions import state_after
from tests.coach.explaining import advice_in

FITTING = {
    "Second hand plays low, so play the 4": (
        "JS AH 9H 3H QC 9C 7C 4C 2C AD KD 10D 4D",
        "east",
        (5, 2, 2, 3),
        "AC 2C 5C 6C | 2D KD 3D 5D | AH 5H 7H 2H | AD 6D 7D 2S | QH 3H 6H 10H | 3C",
    ),
    "and as the ace and 7 are still out, a higher trump will take the last": (
        "JS 3S 2S 6H 5H QC 8C 7C 6C 4C 2C 9D 8D",
        "east",
        (2, NIL, 5, 4),
        "10D 9D 7D AD | KH 2H 6H 4H | AH 7H 5H 9H | 10H QH 8D 9C | 8H QC 6S 3H | AC 5C 3C 8C | QD 5D 2D 7C"
        " | 9S 10S KS JS | KC 6C JC 6D | 4S 3S QS 5S | 10C JH JD 4C | KD 8S 4D",
    ),
    "only 2 diamonds are out, so the 10 of diamonds is likelier to be trumped": (
        "6S QH JH 9H AC KC JC 10C JD 10D 9D 7D 5D",
        "east",
        (2, 2, 4, 4),
        "AH 9H 3H 4H | 3D 5D QD AD | 2D 4D 9D KD | KH 7H 2H JH | 5H 10H 6H QH | KC 2C 5C 3C",
    ),
    "Lead the queen of hearts and keep the 8 of spades to ruff clubs": (
        "QS 8S 5S 3S QH 10H 7H 3H JD 10D 8D 7D 3D",
        "north",
        (2, 4, 3, 3),
        "2C AC 3S 5C | 10D AD 5D 2D | AH 4H 5H 3H | 2H KH 4S 7H | KD 3D 6H QD | 4D 7D 7S AS | 3C 4C 5S 6C"
        " | 8D JS 8C 6D | 8H 9H 9S 10H | 9D JD 7C 10C",
    ),
    "kept for a later round it could be trumped": (
        "JS 4S 2S KH JH 9H 8H 10C 8C 3C 6D 5D 2D",
        "south",
        (1, 4, 3, 2),
        "5D KD 3D 4D | AH 5H 2H 8H | AD 10D 8D 2D | 7D JD 3S 6D | 4H",
    ),
    "that breaks Mei’s nil, while the 4 of spades would rescue it": (
        "KS 9S 6S 4S 9H 5H 4H AC JC 8C 3C JD 8D",
        "east",
        (NIL, 3, 4, 4),
        "4D 8D KD AD | 2C 4C 3C 5C | AH JH KH 4H | 9D 3D 2D JD | AC 3S 6C QC | 10D 5D QD",
    ),
    "Leave Mei’s 8 winning: if it holds, that breaks Mei’s nil": (
        "QS 7S 3S AH KH 9H 7H 5H AC KC 4C 2C 3D",
        "east",
        (NIL, 4, 3, 2),
        "4D 3D 9D JD | 3H JC KH 2H | 2C QC 3C 10C | 4H 10H AD 5H | 6D 5D 3S 5S | 6H 4S 2S 7H | 6S 8S",
    ),
    "Much the same goes for the 3 of clubs, which is as good": (
        "9S 8S 5S AH 8H 5H 8C 5C 3C 8D 7D 6D 3D",
        "east",
        (2, 1, 4, 3),
        "JH AH 2H 6H",
    ),
    "the 9 takes exactly one trick whether you play it now or later": (
        "JS 9S 6S 3S 2S KH QH 10H 8H 2H 10C KD 9D",
        "south",
        (5, 2, 4, 2),
        "QH 4H 6H AH | QC 10C 2C 4C | KC 2S 5C JC | KH 5H 7H 3H | 3S KS AS 8S | AD 3D 9D 2D"
        " | QS 10S 6S 7S | JH 3C 2H 6D | 5D 10D KD 8D",
    ),
    "hearts are your greater danger: your lowest is the 5, while you can duck diamonds with the 3": (
        "KH 10H 9H 8H 7H 5H 6C JD 10D 9D 8D 3D 2D",
        "south",
        (NIL, 3, 5, 5),
        "2D QD 7D 4D | AC 3C 5C 6C | KD 5S 5D JD | AS 2S KH 3S | 8S QS",
    ),
    "The 2 of diamonds has the same merit as the 2 of clubs, and is about as good": (
        "AS KS 9S 8S 4S AH JH 10C 8C 2C KD 10D 2D",
        "south",
        (5, NIL, 3, 2),
        "",
    ),
    "in either order the queen of spades cannot be beaten, and the 6 should lose": (
        "QS 6S 4S 3S JH 10H 6H JC 9C 8C 5C 2C 6D",
        "east",
        (4, 4, 3, 2),
        "AC 2C 3C 7C | 6C 5C QC 10C | KD 2D 3D 6D | AD 4D 9D 3S | 8C 4C KS 4H | AH QH 6H 2H"
        " | 5D 10D 4S 7D | 9C KC AS JD | 7H KH 10H 5H | 5S",
    ),
    "the jack should lose, as 1 higher diamond and 1 trump are out": (
        "KS 2S 9H 8H 6H 5H 10C 8C 3C AD JD 10D 8D",
        "west",
        (6, 3, 2, 2),
        "JC 6C AC 3C | 5C 8C QC 7C | 5D 2D KD AD | 10D 3S 6D 3D | QH AH 2H 5H | 10H KH 6H 2C"
        " | 3H 8H 4S 7H | 4C 10S 9C 10C | AS 5S 2S 6S | 7D 4D 8D 8S | 9S QS 7S KS",
    ),
    "neither should win, as 4 higher spades are out, and higher trumps should take the last 3 tricks": (
        "9S 6S 3S 2S AH 9H 8H AC 8C 7C QD 3D 2D",
        "south",
        (3, NIL, 6, 3),
        "AH JH 3H 2H | AC KC 6C 4C | 8H 7H KH 4H | AD 4D 2D JD | 6H QH 9H 10H | QC 7C 10C JC | 9C 8C 5C 4S"
        " | 10D KD 3D 9D | AS 2S 8D 5S | 8S 9S 7D 7S",
    ),
    "should lose, as Otis has no hearts and a trump can take it": (
        "AS QS 2S KH 10H 9H 8H KC JC 6C 6D 4D 3D",
        "south",
        (3, 3, 3, 2),
        "3D KD AD 5D | AC 4C 6C 8C | QD 8D 4D 2D | AH 2H 8H 7H | 2C 7C KC 9C | 6D 7D 4S 9D"
        " | 4H 3H KH 3S | 10C 5C QC JC | JH 9H 5S QH | 10D 6H JD 2S | AS 8S 6S 7S",
    ),
    "The queen of hearts does better if someone else leads that suit": (
        "7S 3S AH QH 9H 3H 2H AC KC 4C JD 3D 2D",
        "south",
        (3, 1, 5, 3),
        "KC 3C 2C 6C | AH 7H 4H 6H | AC 5C 9C JC",
    ),
    "Otis has no clubs and may trump it, but that costs you only a loser": (
        "AS 8S 5S 2S 4H AC JC 2C KD 10D 7D 3D 2D",
        "west",
        (5, 1, 1, 4),
        "KH JH 2H 4H | AH QH 5H 2S | AC 10C 3C 5C | 2C 6S 4C 6C | QD 4D 6D KD",
    ),
    "from the queen and jack of diamonds it gives little away": (
        "AS QS JS 2S QH 6H 5H KC 7C QD JD 9D 5D",
        "south",
        (4, 3, 2, 3),
        "",
    ),
    "it gives up the lead with a low card, and your king is still guarded": (
        "AS 9S 5S 10H 8H 3H JC 9C 5C 3C KD 9D 5D",
        "south",
        (2, 2, 5, 2),
        "3H KH 6H 7H | AH QH 9H 8H | 2H 2S 3S 10H | AC 3C 7C 2C | 4S AS 10S 8S",
    ),
    "it wins or drives out the ace and leaves you the top trump": (
        "KS QS 9S 6S 3S KH QH 7H 4H 8C 3C 2C KD",
        "north",
        (2, 4, 4, 2),
        "AH 8H 4H 3H | 2H 4S 7H 6H | AD KD 2D 5D | JC 2C AC 5C | 9H 5H 5S QH | 3D 3S 4D 10D",
    ),
    "even the 8 would seldom win another, with 1 higher club and 3 trumps out": (
        "7S QH 4H 3H QC 9C 8C 3C 2C AD QD 7D 6D",
        "west",
        (5, 2, 3, 2),
        "AH 6H 5H 3H | 2H KH 7H 4H | 8H 9H QH 2S | 6C KC AC 2C | AS 7S 3S 5S | 2D AD 4D 3D"
        " | QC 6S 4C 5C | KS QS 4S 6D | 9D KD 9S 7D | JC",
    ),
    "in either order you win with the king and queen of spades": (
        "AS KS QS KH 9H 6H 3H 2H QC JC 4C 6D 5D",
        "north",
        (3, 2, 3, 3),
        "AD 2D 5D 4D | KC 2C 4C 3C | AC 6C JC 3S | JH 8H AH 2H | 9C QC 6S 5C | 4H 4S 5H 3H"
        " | 3D KD 6D 7D | 10D KH QD 8D | 9D 7S JD 9H | 8S 5S AS JS",
    ),
    "once your clubs are gone you can trump them to rescue Ada’s nil": (
        "AS KS 9S 9H 8H 6H 3H 10C 9C AD 7D 5D 2D",
        "south",
        (3, 4, NIL, 3),
        "AD 3D 10D 6D",
    ),
    "only 2 lower hearts to hide behind, while the jack of clubs has more": (
        "8S 4S 2S 10H 9H 7H 3H JC 10C 7C 6C 5C 10D",
        "north",
        (6, 3, NIL, 2),
        "KH AH 10H 6H | 3D 10D 2D JD | KD AD",
    ),
    "This also covers Ada’s nil": (
        "JS AH QH 5H 4H 2H KC AD QD JD 6D 4D 2D",
        "east",
        (7, 2, 2, NIL),
        "AC KC 3C JC | 4C",
    ),
    "Otis’s nil is unlikely to be caught on this trick": (
        "6S AH QH JH 9H 3H 2H JC 8C 6C AD 9D 8D",
        "west",
        (NIL, 6, 5, 2),
        "4D 3D KD AD | AH 5H 8H 4H | JH QC KH 6H | 2C KC 6C 10C | 7H",
    ),
    "throw the 9 of clubs and keep your trumps, as you may need one to rescue Ada": (
        "QS 6S 5S 4S 10H 7H 4H AC KC 9C 4C 3C KD",
        "north",
        (NIL, 2, 4, 3),
        "5D 2D KD 4D | KC 5C KH 2C | AC 8C QH 6C | 3C 10C AD 7C | AH 9H 2H 4H | 3H 5H JH 7H"
        " | 3D 4S 6D 9D | 4C 2S 8H JC | 8D 7D QD",
    ),
    "it wins or forces out a higher card or a trump": (
        "JS 9S 5S 10H 3H 2H AC 8C 7C KD JD 4D 2D",
        "north",
        (2, 5, 2, 1),
        "AH JH 2H 8H | 3D AD 2D 8D | KH 3H 9H 4H | 9C AC 2C JC | KD 9D 6D 5D | 7C KC QC 10C"
        " | 3C 2S 4S 8C | AS 5S 3S 7S | 7D",
    ),
    "lets you shed the 8 of hearts safely": (
        "JS 2S QH JH 8H 4H 2H 10C AD 10D 6D 3D 2D",
        "south",
        (NIL, 2, 5, 3),
        "4H KH 5H 3H | 2C KC 4C 10C | AC 9C QH 3C | 5C QC JH 7C | 5D 3D QD 4D | 9D JD 8D 10D"
        " | 6C 4S 2S 8C | 5S JS 3S QS | AS 7S",
    ),
    "so spend the 10 and keep the queen": (
        "7S QH JH 4H 2H QC 9C 6C 2C AD QD 10D 7D",
        "west",
        (2, 4, 6, 1),
        "AH 10H 6H 2H | 5D KD 2D 7D | KC 3C 2C 8C | AC 4C 6C 10C | 5C 7C QC 2S | 9D 3D 8D",
    ),
}
MISLEADING = {
    "the 5 should lose": (
        "AS 8S 5S 2S 5H KC QC 10C 5C 3C JD 8D 7D",
        "north",
        (3, NIL, 3, 5),
        "AH KH 5H 2H | 2D 3D JD KD | QH 3H 9H 2S | 3C AC 4C 9C | 10H JH 8H 7D | 6C 7H QC 2C"
        " | 5S QS KS 9S | 10D 9D 8D 6D | JS 7S 8S 3S | 7C QD KC 4S | 6H 8C 4H",
    ),
    "draw the trumps": (
        "KS 7S 3S 2S QH 8H 5H AC JC 3C KD JD 3D",
        "north",
        (3, 1, 4, 3),
        "6D 2D KD AD | AH 2H 3H 5H | QD 9D 5D 3D | 9H KH 8S 8H | 7D JD 10D 4H | AC QC 2C KC",
    ),
    "guards your king": (
        "9S 7S KH 10H 6H 3H AC KC JC 7C 3C KD QD",
        "north",
        (6, NIL, 3, 3),
        "AD 8D QD 3D | 2H 5H 3H 2S | 10D 6D 5D KD | KC 2C 4C QC | JC 6C 9D 8C | 3C 9C 5S 5C | 4H 7H 6H 4S | 4D 10S 2D",
    ),
    "save the king": (
        "AS KS 10S KH QH 5H 3H 2H KC QC QD 10D 2D",
        "south",
        (4, 3, 1, 3),
        "QH 4H 10H AH | AD 2D 7D 3D | 6H",
    ),
    "so shed the queen on it": (
        "AS KS QS 10S 8S 2S JH 10H 3H QC JC 2C 3D",
        "south",
        (6, NIL, 3, 1),
        "3D 2D 10D 5D | KC 3C 2C 10C | AC 8C JC 6C | JD 9D 3H 7D | 6D 3S 8S AD | 2S 7S 4S 5S | 9S JS 6S",
    ),
    "makes that harder": (
        "KS 10S 7S KH 8H QC 9C 6C 2C KD QD 5D 4D",
        "east",
        (1, 3, 2, 5),
        "AD 4D 2D 6D | 6H KH 5H 4H | QD 7D 4S 3D | JH 2H 8H 9H | QH 3H 7S 10H | 5D 8D 8S 9D | AS 9S 10S 2S | AH 7H",
    ),
    "should lose either way": (
        "KS 10S 7S 3S 2S QH 5H 4H KC 7C 3C KD 5D",
        "north",
        (1, 4, 4, 3),
        "AD 2D 5D 4D | 2C AC 3C 4C | AH 4H 5C 2H | 3H 5H 4S 6H | 9C 8C QC KC | KD 6D QD 3D"
        " | 7C 6C JC 5S | 7H QH 6S 8H | 7D 8S 8D 2S | 9H JS KS 10D | 3S QS 10H AS | 9D",
    ),
    "so it should win": (
        "AS QS 8S 3S AH QH 7H 3H 8C 5C AD QD 4D",
        "west",
        (NIL, 3, 3, 6),
        "4C AC 3C 5C | JC 7C 8C 6C | 4H 4S 3H KH | KS AS 7S 5S | AD 9D 8D 2D | QS 2S 6S JS",
    ),
    "could win a bag later": (
        "10S 8S 5S AH KH QH 7H 6H QC 5C 8D 7D 6D",
        "south",
        (2, 3, 3, 2),
        "QH 2H 5H 3H | KH 4H 10H 9H | 6H 8H JH 3S | JD 6D 4D 3D | 2C 5C KC AC | 10C 3C QC 8C | 7D KD 4S 2D | 4C 6C",
    ),
    "Finesse": (
        "AS KS 10S 8S 2S JH 7H 3H KC 6C 5C QD JD",
        "north",
        (3, 1, 5, 3),
        "KH 4H 3H 2H | AH QH 7H 9H | 5H JS JH 2C | 8D JD KD 6D | AC 9C 4C 5C | AD 3S 2D QD | JC 7C 6C 3C | 5S 3D",
    ),
    "trumps may fall together": (
        "QS 9S QH JH 8H JC 9C 8C 2C JD 6D 5D 2D",
        "west",
        (3, 4, 3, 1),
        "AD 3D 8D 2D | 4D 7D KD 5D | AC 2C 4C 3C | 10D 6D QD 9D | KC 10C 6C 8C | 2H AH 4H 8H | 3H 7H JH 9H"
        " | 9C 7C 2S QC | 5H 10H QH 6H",
    ),
    "the longer it waits": (
        "QS JS QH 9H 4H 2H QC 10C 4C 10D 6D 5D 4D",
        "south",
        (1, 4, 3, 4),
        "4D KD 2D 3D | AH 3H 5H 2H | AD 7D JD 5D | 8D 9D 2S 6D | KH 4H 6H 4S | AC 7C 4C 3C | 8C JC QC KC"
        " | 5C 2C 3S 10C | 6S JS AS 5S | 6C 9C 10S QS",
    ),
    "mind the bags": (
        "KS 9S 7S 6S KH 10H 2H KC QC 8C 5C JD 2D",
        "north",
        (2, 3, 3, 2),
        "AC 9C 5C 6C | 3D 4D JD QD | KD 9D 8D 2D | 7C 2C 10C QC | KC 5S 3C 3H | 5D 3S 10D 2H | 4H AH 10H 5H | 2S",
    ),
    "likely to win a trick later anyway": (
        "QS 9S AH QH 8H 7H 6H 2H 10C 8C 3C 9D 4D",
        "south",
        (1, 3, 3, 4),
        "AH 4H 3H 10H | 4D AD 6D 2D | KH 9H JC 2H | 5H JH 2S 6H | 6S 9S 4S 3S | 9D 5S 8D 3D | 2C AC 7S 3C | 5D",
    ),
    "neither should win a trick": (
        "AS 10S 7S 2S 2H KC 9C 6C 5C JD 6D 4D 2D",
        "north",
        (3, 3, 2, 2),
        "2C 4C KC AC | AD 7D 3D 2D | QC 10C JC 5C | 7C 3S 5S 6C | KH 2H 6H 3H | 5H 2S 9H 4H | AS 6S 4S 8S"
        " | 4D 10D KD 5D | JH 10H 7S 8H",
    ),
    "best chance to escape a trump": (
        "AS 9S 7S JH 8H 5H JC 7C 5C AD QD JD 8D",
        "west",
        (4, 1, 4, 3),
        "KC 6C 4C 5C | AH 4H 3H 5H | AC 8C 6H 7C | 2C 9C 2S JC | 7H 8H QH KH | 9D KD AD 3S | 3C QC 8S 9S"
        " | JH 2H 3D 4S | 2D 8D 10S 4D | QS 5S 6S AS",
    ),
    "a void will come there sooner": (
        "AS 10S 7S KH QH 3H 2H AC 8C 7C 2C AD JD",
        "west",
        (3, NIL, 3, 5),
        "6H KC AH 2H | 3D AD 5D KD",
    ),
    "the 5 of clubs has only 2 above it": (
        "KS QS 7S 6S 9H QC JC 6C 5C 3C 2C 9D 4D",
        "east",
        (3, 3, 2, 4),
        "KC 2C 7C 4C | AD 4D 5D JD | AC 3C 10C 4S | QD 2D 9D 6D | KD 3D",
    ),
    "the 7 should lose": (
        "KS 7S 6S 5S 4S AH JH 10H 9H KC 8C 4C 2D",
        "north",
        (1, 3, 5, 2),
        "QD AD 2D 3D | AC 4C 6C 5C | 2C KC 10C 9C | AH 2H 3H QH | 9H 6H KH 2S | 3C 8C JC 8S"
        " | KD 4D 10H 7D | 5D 6D 4S JD | 5S AS 4H JS | QC 5H 7C JH | 3S 9D QS 6S | 8D",
    ),
    "keep the jack for a later trick": (
        "QS 9S 3S 9H 8H 3H QD JD 9D 8D 7D 5D 2D",
        "east",
        (4, 2, 2, 4),
        "AD",
    ),
}


def hint_text(position):
    return advice_in(state_after(*position))[1].text


@pytest.mark.parametrize("words", FITTING)
def test_the_rule_that_decides_is_given(words):
    assert words in hint_text(FITTING[words])


@pytest.mark.parametrize("words", MISLEADING)
def test_a_rule_that_only_seems_to_fit_is_withheld(words):
    assert words not in hint_text(MISLEADING[words])
