"""The graded puzzles, easiest first in each theme. `python -m tools.coach.puzzles` writes this file."""

# The theme; the dealer; the deal, from north; the moves so far; the goal's aim, tricks and nil bidder; the right
# moves; the lesson; and the rest of the hand after each legal card.
Position = tuple[str, str, tuple[str, ...], str, tuple[str, int, str], str, str, tuple[str, ...]]

POSITIONS: tuple[Position, ...] = (
    (
        "taking-tricks",
        "north",
        (
            "QS QH 8H 7H 6H 5H 4H QC 7C 5C 3C JD 5D",
            "AS 6S AH 9C 6C 4C AD KD 9D 7D 4D 3D 2D",
            "JS 8S 5S 4S 3S 10H 9H 2H KC 10C 8C 8D 6D",
            "KS 10S 9S 7S 2S KH JH 3H AC JC 2C QD 10D",
        ),
        "3 3 5 1 AH 2H 3H 4H KD 6D 10D 5D AD 8D QD JD 4C KC AC 3C KH 5H 6C 9H JH 6H 6S 10H 9C 8C 2C QC 5C AS "
        "10C JC 2D 3S 7S QS 7H 3D 4S 9S KS 7C 4D 5S 2S 8H 7D",
        ("contract", 2, ""),
        "8S",
        "You play last, so the 8 is enough to win. Keep the jack for a later trick.",
        ("JS 8S 10S QH 9D", "8S JS 10S QH 9D"),
    ),
    (
        "taking-tricks",
        "north",
        (
            "8S 3S 2S JH 8H 6H 4H QC 10C 8C 6C 4C 10D",
            "10S 4S KH QH 10H 5H 7C 2C KD 7D 4D 3D 2D",
            "JS 7S 5S 9H 3H KC JC 3C AD QD JD 9D 6D",
            "AS KS QS 9S 6S AH 7H 2H AC 9C 5C 8D 5D",
        ),
        "2 2 4 3 QH 3H 2H 4H 2C KC AC 4C AH 6H 5H 9H 5C QC 7C 3C 10D KD AD 5D 9D 8D 2S 2D JH 10H 5S 7H 6D QS "
        "10C 3D 9C 8C 4S JC 4D JD KS 6C 6S 3S 10S",
        ("contract", 1, ""),
        "JS",
        "You play last, and the jack takes this trick from {east}. Save it, and it may never win one.",
        ("JS 7S AS 8S KH 9S 8H 7D QD", "7S 7D QD 9S 8H AS 8S KH JS"),
    ),
    (
        "taking-tricks",
        "east",
        (
            "QS 9S 10H 9H 8H 5H 7C 6C 4C 3C 7D 5D 2D",
            "5S KH QH 7H AC JC 10C AD QD 10D 9D 6D 3D",
            "AS 8S 2S AH 4H 3H KC QC 5C 2C KD JD 8D",
            "KS JS 10S 7S 6S 4S 3S JH 6H 2H 9C 8C 4D",
        ),
        "4 6 1 2 AH 2H 5H 7H QC 8C 3C AC QH 3H 6H 8H AD 8D 4D 2D KH 4H JH 9H 10C KC 9C 4C KD 3S 5D 3D 4S 9S "
        "5S 2S 6C JC 2C 6S 7S QS 6D",
        ("contract", 2, ""),
        "8S",
        "{north} has already won this trick for us. Keep the ace of spades to take another one.",
        ("AS 5C KS 7C 9D 10S 7D 10D 8S JS 10H QD JD", "8S 7D 9D JD 10S JS 7C 10D AS 5C KS 10H QD"),
    ),
    (
        "taking-tricks",
        "north",
        (
            "AS 6S 5S AH KH 7H 3H 4C KD JD 8D 6D 5D",
            "KS JS 7S 4H AC 10C 8C 6C 3C QD 4D 3D 2D",
            "QS 10S 4S 3S JH 10H 5H 2H QC 9C 7C 5C 7D",
            "9S 8S 2S QH 9H 8H 6H KC JC 2C AD 10D 9D",
        ),
        "2 2 3 5 4H 2H 6H 7H KH 7S 5H 8H 6C 5C KC 4C AD 6D 2D 7D QH 3H JS 10H 10C 7C 2C 5S KD 3D JH 10D AS KS"
        " 3S 2S 6S 4D",
        ("contract", 3, ""),
        "QS 10S",
        "{west} plays after you, and could take this trick cheaply if you play the 4. Nobody has a higher "
        "spade than your queen, so play it now.",
        (
            "QS 8S 9C JC 5D 3C 9D 8D QD 4S QC 9S JD 8C 9H AH AC 10S",
            "10S 8S 9C JC 5D 3C 9D 8D QD 4S QC 9S JD 8C 9H AH AC QS",
            "4S 8S JC 5D AC 9C 3C QC 9S 8D 9D JD QD QS 10S 9H AH 8C",
        ),
    ),
    (
        "taking-tricks",
        "north",
        (
            "7S 3S AH 9H 8H AC 9C 8C 7C KD 9D 8D 3D",
            "QS JS 10S 10H 6H 5H 3H QC 6C 4C 6D 5D 4D",
            "8S 2S KH JH 7H JC 5C 3C 2C AD QD 10D 7D",
            "AS KS 9S 6S 5S 4S QH 4H 2H KC 10C JD 2D",
        ),
        "1 2 4 4 3H KH 2H 8H AD 2D 3D 4D 2C KC AC 4C KD 5D 7D JD AH 6H 7H 4H 8D 6D 10D 4S AS 3S JS 2S QH 9H "
        "10H JH 10C 9C 6C",
        ("contract", 1, ""),
        "JC",
        "You play last, and the jack takes this trick from {west}. Save it, and it may never win one.",
        (
            "JC 3C 5S 8C QC 6S 7S 10S 8S QS QD 9S 7C 5H 5C KS 9D",
            "5C 5S 7S 10S 8S QS 3C 9S 7C 5H JC KS 8C 6S 9D QC QD",
            "3C 5S 7S 10S 8S QS 5C 9S 7C 5H JC KS 8C 6S 9D QC QD",
        ),
    ),
    (
        "taking-tricks",
        "west",
        (
            "QS 10S 4S 10H 2H AC JC 7C 4C 3C JD 9D 3D",
            "6S 5S 3S KH QH KC 10C 8C 2C 10D 7D 6D 4D",
            "JS 8S 7S 7H 5H 4H 3H QC 6C 5C AD QD 2D",
            "AS KS 9S 2S AH JH 9H 8H 6H 9C KD 8D 5D",
        ),
        "2 2 2 5 AC 2C 5C 9C 2H QH 3H 6H KC 6C 5D 3C 8C QC 2S 4C AH 10H KH 4H KS 4S 3S 7S AS 10S 5S 8S 8H QS "
        "4D 5H 3D 6D",
        ("contract", 2, ""),
        "AD",
        "{west} plays after you, and could take this trick cheaply if you play the queen. Nobody has a higher"
        " diamond than your ace, so play it now.",
        (
            "AD 8D 2D KD 9D 7D 9S 7C 6S JS 7H JH JC 10C 9H JD 10D QD",
            "QD KD JH 7C 10D 7H 9H 9D 7D JS AD 8D JD 6S 10C 2D 9S JC",
            "2D 8D JH 9D 10D 7H 9H JD 7D JS QD KD 7C 10C 9S JC 6S AD",
        ),
    ),
    (
        "trumping",
        "east",
        (
            "8S 6S 4S 2S 10H 9H 3H 8C 7C KD 9D 7D 4D",
            "AS 10S 5S KH JH 6H 5H 4H AC QC JC JD 8D",
            "QS 7S AH QH 8H 7H 2H 9C 3C 10D 5D 3D 2D",
            "KS JS 9S 3S KC 10C 6C 5C 4C 2C AD QD 6D",
        ),
        "2 4 2 3 AH 3S 3H 4H AD 4D 8D 2D 6D KD JD 3D 7D 5S 5D QD KH 2H 2C 9H AC 3C 4C 7C 5H 7H 9S 10H KC 8C "
        "QC 9C 5C 2S JC 8H 4S AS 7S JS 6H QH KS 9D 6C 8S JH",
        ("contract", 2, ""),
        "10D",
        "{north} has already won this trick for us. Keep the queen of spades to take another one.",
        ("QS 10D 10C 6S 10S", "10D 6S 10S QS 10C"),
    ),
    (
        "trumping",
        "south",
        (
            "10S 6S JH 8H 7H AC KC 6C AD QD JD 10D 7D",
            "JS 4S 3S AH KH 10H 6H 5H 4H 5C 3C 2C 9D",
            "KS QS 8S 7S 5S 2S QH 9H 9C 8D 4D 3D 2D",
            "AS 9S 3H 2H QC JC 10C 8C 7C 4C KD 6D 5D",
        ),
        "2 3 2 5 10C KC 2C 9C AD 9D 2D 5D AC 3C 9H 4C 6C 5C 2S 7C QH 2H 7H KH AH 5S 3H 8H 3D KD 7D 4H 6D 10D "
        "3S 4D 5H 7S 9S JH AS 6S 4S 8S 8C 10S JS",
        ("contract", 3, ""),
        "KS QS",
        "{east} wins this trick unless you trump it. You play last, so nobody can overtrump. Let it go, and "
        "you cannot count on winning enough later.",
        ("KS QS JC JD 6H 8D QC QD 10H", "QS KS JC JD 6H 8D QC QD 10H", "8D 6H KS QC QD QS JC JD 10H"),
    ),
    (
        "trumping",
        "west",
        (
            "2S JH 5H 4H AC 10C 5C KD QD 10D 8D 7D 6D",
            "QS JS 9S 4S KH QH 9H 9C 6C 3C 5D 3D 2D",
            "KS 8S 7S 6S 5S 3S AH 3H 2H JC 7C 2C 4D",
            "AS 10S 10H 8H 7H 6H KC QC 8C 4C AD JD 9D",
        ),
        "2 1 5 4 AC 3C 2C 4C 4H QH AH 7H 4D AD 6D 2D KC 5C 6C 7C JD KD 3D 2H 7D 5D 3S 9D 3H 8H JH KH 9C JC 8C"
        " 10C 5S AS 2S 4S 10H 5H 9H",
        ("contract", 2, ""),
        "8S 7S 6S",
        "You play last, so the 8 is enough to win. Keep the king for a later trick.",
        (
            "KS 6S 10S 8D 9S 6H 10D QS 7S JS 8S QC QD",
            "8S KS 10S 8D 9S 6S 6H 10D QS JS 7S QC QD",
            "7S KS 10S 8D 9S 6S 6H 10D QS JS 8S QC QD",
            "6S KS 10S 8D 9S 7S 6H 10D QS JS 8S QC QD",
        ),
    ),
    (
        "trumping",
        "east",
        (
            "QS 5S 6H 4H AC KC JC 3C JD 10D 8D 6D 2D",
            "AS JS 6S 4S AH 10H 9H 7C 5C 4C 2C 5D 3D",
            "10S 9S 3S 2S KH QH 3H 10C 9C 8C 6C 9D 7D",
            "KS 8S 7S JH 8H 7H 5H 2H QC AD KD QD 4D",
        ),
        "2 5 3 1 QH 2H 4H AH 9H KH 5H 6H 3H 7H 5S 10H KC 2C 6C QC AC 4C 8C 7S QD 2D 3D 7D KD 6D 5D 9D AD 8D "
        "5C 2S 9C 8S 3C 7C 4D 10D 4S",
        ("contract", 1, ""),
        "10S 9S",
        "You play last, and the 10 takes this trick from {east}. Save it, and it may never win one.",
        (
            "10S 3S KS QS JS 8H JC AS 9S 6S 10C JH JD",
            "9S 3S KS QS JS 8H JC AS 10S 6S 10C JH JD",
            "3S AS 9S KS QS JS 10S 8H JC 6S 10C JH JD",
            "10C 6S 3S KS QS 8H JC AS 9S JS 10S JH JD",
        ),
    ),
    (
        "trumping",
        "south",
        (
            "9H 5H 2H QC JC 10C 9C 6C KD QD 9D 6D 3D",
            "AS 7S 6S 5S AH 8H 4H 3H KC 8C 5C 2C JD",
            "QS 10S 4S 3S KH QH JH 7H AC 4C 3C 10D 7D",
            "KS JS 9S 8S 2S 10H 6H 7C AD 8D 5D 4D 2D",
        ),
        "4 2 3 3 7C JC KC AC JH 6H 2H AH JD 7D 2D QD QC 2C 3C 2S 8D KD 5S 10D 5C 4C 8S 6C 4D 3D 6S 10S QH 10H"
        " 5H 3H KH 9S 9H 4H 5D 6D AS",
        ("contract", 1, ""),
        "7H",
        "Your queen cannot beat the ace of spades. Throw a loser, and keep the spade to win later.",
        (
            "QS 8C 3S JS 9C KS 9D 7S 4S AD 10C 8H 7H",
            "4S 7S QS KS 9D JS 9C 8C 3S AD 10C 8H 7H",
            "3S 7S QS KS 9D JS 9C 8C 4S AD 10C 8H 7H",
            "7H 8C 4S JS 9C KS 9D 7S 3S AD 10C 8H QS",
        ),
    ),
    (
        "trumping",
        "north",
        (
            "6S KH 10H 8H 6H 5H 2H AC JC 7C QD JD 8D",
            "AS 7S QH JH 7H 4H 3H 9C 4C KD 10D 7D 2D",
            "QS JS 10S 9S 5S 3S AH 9H KC 8C 6C 5D 3D",
            "KS 8S 4S 2S QC 10C 5C 3C 2C AD 9D 6D 4D",
        ),
        "2 6 3 2 4C KC 2C 7C AH 2S 2H 3H AD 8D 2D 3D 4D JD KD 5D JH 9H 4S 5H 6D QD 7D 6C AC 9C 8C 3C JC 7S 9S"
        " 5C 3S KS 6S AS 4H",
        ("contract", 4, ""),
        "QS JS 10S",
        "{west} plays after you, and has no hearts either. The 5 could be overtrumped; the queen cannot.",
        (
            "QS 9D 6H 10S 8S 8H 7H 5S 10C 10H QH JS QC KH 10D",
            "JS 9D 6H 10S 8S 8H 7H 5S 10C 10H QH QS QC KH 10D",
            "10S 9D 6H JS 8S 8H 7H 5S 10C 10H QH QS QC KH 10D",
            "5S 8S 6H 9D KH 10D QS 10S QC 10H QH JS 10C 8H 7H",
        ),
    ),
    (
        "drawing-trumps",
        "south",
        (
            "QS 9S 7S 4H 9C 6C 4C JD 10D 9D 7D 4D 3D",
            "10S 2S JH 10H 9H 7H QC 7C 5C QD 8D 6D 2D",
            "AS KS 8S 6S 5S 4S 8H 6H 5H KC JC 10C KD",
            "JS 3S AH KH QH 3H 2H AC 8C 3C 2C AD 5D",
        ),
        "4 1 1 6 AD 3D 2D KD AC 4C 5C 10C QH 4H 7H 5H KH 7S 9H 6H 9D QD 4S 5D 8H 2H 9S 10H 4D 6D 5S JS 3H QS "
        "JH JC 7D 8D 6S 2C KC 3C 6C 7C KS 3S 9C 2S",
        ("set", 2, ""),
        "AS",
        "One spade is out, and the 8 could be beaten. Lead from the top: it must fall, and then the 8 is good.",
        ("AS 8C 10D 10S 8S AH JD QC", "8S 8C 10D 10S QC AS AH JD"),
    ),
    (
        "drawing-trumps",
        "west",
        (
            "10S 8S 10H 9H 8H 8C 6C 4C JD 7D 6D 5D 3D",
            "AS 7S 5S AH KH 7H 6H 2H QC 10C 7C 8D 4D",
            "KS QS JS 9S 6S JH 5H AC 9C 5C 3C QD 10D",
            "4S 3S 2S QH 4H 3H KC JC 2C AD KD 9D 2D",
        ),
        "1 3 5 3 8H KH 5H 3H AH JH 4H 9H 2H 6S QH 10H AC 2C 4C 7C 3C KC 6C 10C KD 3D 4D 10D AD 5D 8D QD JC 8C"
        " QC 5C AS 9S 2S 8S 5S JS 3S 10S",
        ("contract", 3, ""),
        "KS QS",
        "Two spades are out, and could trump your 9 of clubs. Draw them first, and the 9 is safe to cash.",
        (
            "KS 4S 6D 7S 9C 2D 7D 6H QS 9D JD 7H",
            "QS 4S 6D 7S 9C 2D 7D 6H KS 9D JD 7H",
            "9C 4S 6D 6H 2D 7D 7H KS QS 9D JD 7S",
        ),
    ),
    (
        "drawing-trumps",
        "west",
        (
            "AS KS QS 5S 9H 8H 6H 4H 3H 2H 10C JD 9D",
            "10S 9S 8S 7S JH 5H 6C 2C AD KD 7D 4D 2D",
            "JS 4S 3S 2S AH 10H QC 9C 7C 5C 4C 3C QD",
            "6S KH QH 7H AC KC JC 8C 10D 8D 6D 5D 3D",
        ),
        "5 1 3 3 9D AD QD 3D 2C 3C KC 10C AC 5S 6C 4C QS 8S 2S 6S KS 9S 3S 7H AS 10S 4S 8C 6H 5H AH QH QC JC "
        "2H 2D 5C 8D 3H 4D 7C 10D 4H JH",
        ("set", 2, ""),
        "JS",
        "One spade is out, and could trump your 9 of clubs. Draw it first, and the 9 is safe to cash.",
        (
            "JS 5D 8H 7S 9C 6D 9H KD 10H KH JD 7D",
            "10H KH 8H 7D 5D JD KD JS 9C 6D 9H 7S",
            "9C 5D 8H 7S KD JS 6D JD 10H KH 9H 7D",
        ),
    ),
    (
        "drawing-trumps",
        "west",
        (
            "2S AH 5H 2H AC QC JC 9C 8C QD 6D 4D 3D",
            "QS 7S KH 8H 7H 10C 6C AD KD 10D 7D 5D 2D",
            "AS 10S 9S 8S 5S 3S 9H 4H 3H 5C 4C JD 9D",
            "KS JS 6S 4S QH JH 10H 6H KC 7C 3C 2C 8D",
        ),
        "3 2 4 3 AH 7H 3H 6H AC 6C 4C 2C JC 10C 5C KC 10H 2H KH 4H AD 9D 8D 3D 8H 9H JH 5H 3C 9C 7S 8S AS 4S "
        "2S QS JD JS 4D 2D 7C QC 5D 3S",
        ("contract", 2, ""),
        "10S 9S",
        "Only one spade beats your 10. Lead high to force it out. The 5 could lose to a smaller one, and "
        "leave the top spade to take another trick.",
        (
            "10S KS 6D 7D 6S QD 10D 9S 5S QH 8C KD",
            "9S KS 6D 7D 6S QD 10D 10S 5S QH 8C KD",
            "5S 6S 6D 7D QH QD 10D 9S 10S KS 8C KD",
        ),
    ),
    (
        "drawing-trumps",
        "north",
        (
            "AS 7S QH JH 4H 3H 7C 6C 4C KD 7D 5D 3D",
            "9S 6S 2S AH 6H KC 10C 8C 3C QD 10D 8D 4D",
            "QS JS 8S 4S 3S KH 7H 2H AC 2C JD 9D 2D",
            "KS 10S 5S 10H 9H 8H 5H QC JC 9C 5C AD 6D",
        ),
        "2 4 2 3 AH 2H 5H 3H 6H KH 8H 4H AC 5C 4C 3C 2C JC 6C 8C AD KD 4D 2D 9H JH 2S 7H 6S JS 5S 7S 3S KS AS"
        " 9S 7C KC 4S QC",
        ("contract", 2, ""),
        "QS",
        "One spade is out, and the 8 could be beaten. Lead from the top: it must fall, and then the 8 is good.",
        (
            "QS 10S 3D QD 9D 6D 5D 8D 8S 10H QH 10C JD 9C 7D 10D",
            "8S 10S 3D 10C 9C 5D 8D QS 9D 6D 7D 10D QD JD 10H QH",
            "JD 6D 3D QD 10D 9D 9C 5D 8D 8S 10S 7D 10H QH 10C QS",
            "9D 6D 3D 10D QD JD 9C 5D 8D 8S 10S 7D 10H QH 10C QS",
        ),
    ),
    (
        "drawing-trumps",
        "east",
        (
            "7S 10H 8H 6H 2H AC JC 10C 3C AD QD JD 2D",
            "5S 4S 7H 3H KC QC 8C 9D 7D 6D 5D 4D 3D",
            "KS JS 10S 9S 6S 3S KH 9H 4H 7C 4C 10D 8D",
            "AS QS 8S 2S AH QH JH 5H 9C 6C 5C 2C KD",
        ),
        "5 4 nil 2 KH AH 10H 3H 2C 3C QC 4C 3D 10D KD QD 5C 10C 8C 7C AD 5D 8D 2S JH 2H 7H 4H 5H 6H 4S 9H 5S "
        "KS AS 7S 6C JC KC 3S",
        ("contract", 3, ""),
        "JS 10S 9S",
        "Only one spade beats your jack. Lead high to force it out. The 6 could lose to a smaller one, and "
        "leave the top spade to take another trick.",
        (
            "JS QS 2D 4D QH 8H 6D 6S 9S 8S JD 7D 10S 9C AC 9D",
            "10S QS 2D 4D QH 8H 6D 6S 9S 8S JD 7D JS 9C AC 9D",
            "9S QS 2D 4D QH 8H 6D 6S 10S 8S JD 7D JS 9C AC 9D",
            "6S 8S 2D 4D 9C AC 6D 9S 10S QS 8H 7D QH JD 9D JS",
        ),
    ),
    (
        "counting-a-bid",
        "east",
        (
            "9S 7S 5S AH 3H 2H QC 6C 4C 3C 2C AD 10D",
            "10S 8S 6S 4S KH JH KC JC 9C 7D 5D 4D 3D",
            "AS 10H 8H 7H 6H 4H 10C 8C QD JD 9D 8D 2D",
            "KS QS JS 3S 2S QH 9H 5H AC 7C 5C KD 6D",
        ),
        "",
        ("sure_spades", 1, ""),
        "1",
        "Nothing beats your ace of spades. That is 1 sure trick.",
        (),
    ),
    (
        "counting-a-bid",
        "west",
        (
            "7S 5S 4S KH QH 7H AC QC 3C KD QD 10D 3D",
            "JS 10S 3S JH 9H 6H 2H 9C 8C 7C 5C JD 4D",
            "AS KS 2S 10H 8H 4H 4C 2C 9D 8D 6D 5D 2D",
            "QS 9S 8S 6S AH 5H 3H KC JC 10C 6C AD 7D",
        ),
        "3 1",
        ("sure_spades", 2, ""),
        "2",
        "Nothing beats your ace and king of spades. That is 2 sure tricks. A smaller spade may win too, but "
        "is not sure to.",
        (),
    ),
    (
        "counting-a-bid",
        "west",
        (
            "AS KH QH JH 7H 5H 3H KC 7C 4C 2C 8D 3D",
            "9S 7S 6S AH 9H 2H AC QC 10C AD JD 6D 5D",
            "KS QS 10H 8H 6H 4H 9C 6C 5C 3C QD 10D 9D",
            "JS 10S 8S 5S 4S 3S 2S JC 8C KD 7D 4D 2D",
        ),
        "2 3",
        ("sure_spades", 1, ""),
        "1",
        "Of your king and queen of spades, the ace can beat only one. That leaves 1 sure trick.",
        (),
    ),
    (
        "counting-a-bid",
        "north",
        (
            "KS 4S 2S KH QH 6H 4H 3H 2H KC JD 9D 4D",
            "9S 8S 7S 6S 5S AH 9H 7C 6C 5C 2C AD QD",
            "AS QS JS JH 8H 7H QC JC 9C 4C 3C 7D 5D",
            "10S 3S 10H 5H AC 10C 8C KD 10D 8D 6D 3D 2D",
        ),
        "4",
        ("sure_spades", 2, ""),
        "2",
        "Of your ace, queen and jack of spades, the king can beat only one. That leaves 2 sure tricks.",
        (),
    ),
    (
        "counting-a-bid",
        "north",
        (
            "AS 8S 6S AH QH 7H QC 2C AD 10D 6D 4D 2D",
            "5S 2S KH JH 5H 4H KC 5C KD QD JD 8D 3D",
            "KS QS JS 10S 10H 2H 10C 8C 7C 6C 4C 3C 7D",
            "9S 7S 4S 3S 9H 8H 6H 3H AC JC 9C 9D 5D",
        ),
        "2",
        ("sure_spades", 3, ""),
        "3",
        "Of your king, queen, jack and 10 of spades, the ace can beat only one. That leaves 3 sure tricks.",
        (),
    ),
    (
        "counting-a-bid",
        "south",
        (
            "AS 3S 2S 10H 7H QC JC 10C 8C 7C 6C 2C 6D",
            "KS 6S KH JH 9H 8H 6H KC 4C AD JD 7D 3D",
            "QS JS 10S 9S 8S QH 3H 2H 9C 5C 9D 8D 5D",
            "7S 5S 4S AH 5H 4H AC 3C KD QD 10D 4D 2D",
        ),
        "3 2 3",
        ("sure_spades", 3, ""),
        "3",
        "Of your queen, jack, 10, 9 and 8 of spades, the ace and king can beat only one each. That leaves 3 "
        "sure tricks.",
        (),
    ),
    (
        "ducking-bags",
        "south",
        (
            "KS QS 2S JH 10H 7H 6H 3H JC 2C AD QD JD",
            "8S KH QH 8H 5H KC 7C 5C KD 10D 8D 6D 4D",
            "JS 7S 6S 3S AH 9H AC 10C 8C 3C 9D 3D 2D",
            "AS 10S 9S 5S 4S 4H 2H QC 9C 6C 4C 7D 5D",
        ),
        "3 3 2 3 2H 3H QH AH AC 4C 2C 5C 9H 4H 6H KH KC 3C 6C JC 7C 8C QC 2S AD 4D 2D 5D JD KD 3D 7D 5H 3S 4S"
        " 7H 5S QS 8S 6S QD 6D 9D 9C 10H 8H 10C AS 9S KS 10D",
        ("bags", 1, ""),
        "JS",
        "Both lose to the king of spades, so play the higher. Kept for later, the jack is likelier than the 7"
        " to win a trick.",
        ("JS JH 8D 7S 10S", "7S JH 8D JS 10S"),
    ),
    (
        "ducking-bags",
        "west",
        (
            "AS 9S KH QH 8H 6H 3H 2H AC 4C AD JD 8D",
            "8S 6S 4S 2S JH 10H 10C 8C 7C KD 10D 7D 2D",
            "KS JS 3S AH 5H 4H JC 5C 2C QD 5D 4D 3D",
            "QS 10S 7S 5S 9H 7H KC QC 9C 6C 3C 9D 6D",
        ),
        "4 2 2 3 AC 7C 2C 3C AD 2D 3D 6D 4C 8C JC QC 9D 8D KD 4D 7D 5D 5S JD 7H QH 10H 4H AS 2S 3S 7S 2H JH "
        "AH 9H 5C 6C 9S 10C 3H 4S 5H 9C 10D QD 10S KH KC 8H 6S",
        ("bags", 1, ""),
        "KS",
        "This trick is yours whichever you play, so spend the king on it. The jack can still lose a trick later.",
        ("KS JS QS 6H 8S", "JS KS QS 6H 8S"),
    ),
    (
        "ducking-bags",
        "north",
        (
            "JS 8S 5S AH QH JH 10H 7H 4H 5C 7D 6D 3D",
            "AS 9S 2S KH 3H 2H QC JC 10C 6C 4C 2C KD",
            "KS 10S 3S 6H 5H AC 8C 7C 3C AD JD 8D 2D",
            "QS 7S 6S 4S 9H 8H KC 9C QD 10D 9D 5D 4D",
        ),
        "3 3 3 2 10C AC 9C 5C AD 4D 3D KD 7C KC 5S 2C AH 2H 5H 8H 10H KH 6H 9H 3H 3S 4S 4H QD 6D 4C 2D 9D 7D "
        "2S 8D AS 10S 6S 8S 6C 3C QS 7H 7S JS 9S KS",
        ("bags", 0, ""),
        "8C",
        "Every other club that is out beats your 8, so it gives up the lead. The others could duck under your"
        " jack of diamonds.",
        ("8C 10D QH QC JC JD 5D JH", "JD 10D QH QC 8C 5D JH JC"),
    ),
    (
        "ducking-bags",
        "west",
        (
            "QS 6S 2S 7H 5H 4H 2H 10C 5C 4C 2C 9D 4D",
            "AS 5S 4S 3S KH QH QC JC 9C 8C JD 7D 2D",
            "KS 10S 7S AH 10H 8H 6H KC 6C 3C KD 10D 3D",
            "JS 9S 8S JH 9H 3H AC 7C AD QD 8D 6D 5D",
        ),
        "1 3 3 3 4D 2D KD AD AC 2C 8C 3C QD 9D 7D 3D 7C 4C 9C KC AH 3H 2H QH 6C 8S 5C JC 5D 2S JD 10D 4H KH "
        "6H 9H 3S KS 9S 6S 7S JS QS 4S 5H QC 8H JH 6D 10C AS",
        ("bags", 0, ""),
        "10S",
        "The ace of spades has trumped higher than your 10, so you can lose that spade now. Kept, it could "
        "win a trick.",
        ("10S 5S 10H 8D 7H", "10H 5S 10S 8D 7H"),
    ),
    (
        "ducking-bags",
        "west",
        (
            "7S 6S 2S AH KH QH JH 10C AD 7D 5D 3D 2D",
            "10S 8S 4S 3S 2H AC JC 8C 7C 2C KD JD 4D",
            "KS QS 10H 8H 6H 4H 9C 6C 5C 3C QD 10D 9D",
            "AS JS 9S 5S 9H 7H 5H 3H KC QC 4C 8D 6D",
        ),
        "4 3 1 3 JH 2H 4H 3H AD 4D 9D 6D QH 3S 6H 5H AC 3C 4C 10C KD 10D 8D 2D JD QD 5S 3D 7H KH 4S 8H 2C 5C "
        "KC 2S 6S 8S QS 9S 6C QC 7S 7C 5D 10S 10H AS 9H AH JC",
        ("bags", 1, ""),
        "KS",
        "{north} is winning, so this trick is ours anyway. Get rid of the king of spades on it, or it could "
        "take another.",
        ("KS 9C JS 7D 8C", "9C 7D 8C KS JS"),
    ),
    (
        "ducking-bags",
        "north",
        (
            "9S 6S KH 9H 8H 7H 4H 3H 2H JC 9C 10D 6D",
            "KS QS 7S 3S 5H 6C 4C 2C KD QD JD 7D 5D",
            "AS 10S 5S 2S QH JH 6H KC 7C 9D 8D 4D 3D",
            "JS 8S 4S AH 10H AC QC 10C 8C 5C 3C AD 2D",
        ),
        "3 3 3 1 JD 3D AD 6D AH 2H 5H 6H AC 9C 2C 7C 2D 10D QD 4D 4C KC 3C JC 8D 4S 6S 5D KH 3S JH 10H 7D 9D "
        "8S 9S 3H 6C QH JS 5C 4H KD AS",
        ("bags", 0, ""),
        "5S 2S",
        "Every other spade that is out beats your 5, so it gives up the lead. The others could duck under "
        "your 10 of spades.",
        (
            "10S QC 9H 7S 2S 10C 8H KS QS 5S 8C 7H",
            "5S QC 9H KS 7S 2S 10C 8H QS 10S 8C 7H",
            "2S QC 9H KS 7S 5S 10C 8H QS 10S 8C 7H",
        ),
    ),
    (
        "keeping-a-nil",
        "north",
        (
            "AS KS QS JS 8S 2S KH 4H 3H 6C 4C 9D 8D",
            "6S QH JH 10H AC KC 9C 8C 7C 5C 3C 2C JD",
            "10S 5S 3S AH 9H 8H 7H 6H 5H 2H AD 4D 2D",
            "9S 7S 4S QC JC 10C KD QD 10D 7D 6D 5D 3D",
        ),
        "2 nil 2 7 2C AD 10C 4C 3D 8D JD 4D 10H 9H 4S 3H 7S JS 6S 10S 6C 7C 8H JC 5D 9D QH 2D QS JH 5S 9S 8S "
        "AC 3S QC 2S KC AH KD KS 9C 7H QD AS 8C 6H 10D KH 5C",
        ("nil", 0, ""),
        "5H",
        "Both lose to the king of hearts, so play the higher. Kept for later, the 5 is likelier than the 2 to"
        " win a trick.",
        ("5H 7D 4H 3C 2H 6D", "2H 7D 4H 3C 5H 6D"),
    ),
    (
        "keeping-a-nil",
        "north",
        (
            "AS KS QS KH QH 7H 4H 7C 3C QD 10D 6D 3D",
            "10S 6S 2S AH 9H 6H AC KC 8C 6C 4C KD 5D",
            "9S 5S JH 5H 9C 5C 2C AD JD 9D 8D 7D 2D",
            "JS 8S 7S 4S 3S 10H 8H 3H 2H QC JC 10C 4D",
        ),
        "3 nil 4 4 AH JH 2H 4H AC 9C 10C 3C 8C 5C QC 7C 3H KH 6H 5H QD KD JD 4D 5D 2D 3S 3D 4S QS 2S 9S KS 6S"
        " 5S 7S AS 10S AD 8S 10D 9H 9D JS 10H 7H 4C",
        ("nil", 0, ""),
        "8D 7D",
        "One lower diamond is out, so your 8 of diamonds could win a trick. Throw it now, and keep the safer "
        "2 of clubs.",
        ("2C 8H QH KC 8D 6D 6C 7D JC", "8D JC QH 6C 2C 8H 6D KC 7D", "7D JC QH 6C 2C 8H 6D KC 8D"),
    ),
    (
        "keeping-a-nil",
        "north",
        (
            "AS 7S AH 2H KC JC 10C 6C 5C QD JD 6D 4D",
            "KS 10S 8S 5S QH 10H 9H 6H 4H AC QC 8C 8D",
            "4S 3S 2S KH 5H 3H 9C 7C 4C 10D 9D 7D 3D",
            "QS JS 9S 6S JH 8H 7H 3C 2C AD KD 5D 2D",
        ),
        "5 nil 2 4 4H 3H 7H AH KC AC 9C 2C 6H 5H 8H 2H KD 4D 8D 10D AD 6D 9H 9D 3C 10C QC 7C 10H KH JH 7S JC "
        "8C 4C 6S 2D JD 5S 7D 8S 4S 9S AS 5C KS",
        ("nil", 0, ""),
        "3S 2S",
        "The king of spades has trumped higher than your 3, so you can lose that spade now. Kept, it could "
        "win a trick.",
        ("3S 5D 10S 2S QS 6C JS QD QH 3D", "2S 5D 10S 3S QS 6C JS QD QH 3D", "3D QS 10S 3S JS 6C 5D QD QH 2S"),
    ),
    (
        "keeping-a-nil",
        "east",
        (
            "10S 9S 8S 6S AH JH 9H 8H 6H 8C 4C KD 8D",
            "KS JS 4S 3S 10H 5H KC QC 6C 5C QD 9D 4D",
            "7S 5S KH 4H 2H JC 9C 7C 3C AD JD 6D 3D",
            "AS QS 2S QH 7H 3H AC 10C 2C 10D 7D 5D 2D",
        ),
        "nil 3 3 5 3C 2C 4C 5C 6C 7C AC 8C 5D KD 4D JD AH 5H KH 3H JH 10H 4H QH 7H 6H 9D 2H 7D 8D QD 6D KC JC"
        " 10C 6S 8H 3S AD 10D 4S 5S AS 8S 2S 10S KS 7S JS",
        ("nil", 0, ""),
        "3D",
        "One lower diamond is out, so your 3 of diamonds could win a trick. Throw it now, and keep the safer "
        "9 of clubs.",
        ("9C QS 9S 2D 9H QC 3D", "3D QS 9S 2D 9H QC 9C"),
    ),
    (
        "keeping-a-nil",
        "east",
        (
            "AS AH KH JH 9H 8H 6H 2H 4C AD QD JD 10D",
            "KS QS JS 8S 6S 3S 7H 5H JC 10C KD 5D 2D",
            "10S 5S QH 10H 4H KC QC 7C 6C 3C 2C 8D 6D",
            "9S 7S 4S 2S 3H AC 9C 8C 5C 9D 7D 4D 3D",
        ),
        "nil 3 3 5 2C AC 4C 10C 3H KH 5H QH JH 7H 10H 2S 8C AS JC KC 6H 2D 4H 4S 3D AD 5D 8D 2H KD QC 7S 7D "
        "10D 3S 6D 6S 5S 9S 8H 4D JD KS",
        ("nil", 0, ""),
        "10S",
        "The king of spades has trumped higher than your 10, so you can lose that spade now. Kept, it could "
        "win a trick.",
        (
            "10S 8S 7C 5C 9H JS 6C 9C QD QS 3C 9D AH",
            "7C 8S 10S 5C 9H 3C 9C QD QS JS 6C 9D AH",
            "6C 8S 10S 5C 9H 3C 9C QD QS JS 7C 9D AH",
            "3C 8S 10S 5C 9H 6C 9C QD QS JS 7C 9D AH",
        ),
    ),
    (
        "keeping-a-nil",
        "north",
        (
            "QS 10S 7S 6S 2S AH 9H 10C 7C 5C 4C 3C 9D",
            "AS KS 5S 4S KH QH 3H JC 2C AD QD 7D 3D",
            "8S 8H 7H 6H 4H 2H 9C 6C 10D 8D 6D 5D 4D",
            "JS 9S 3S JH 10H 5H AC KC QC 8C KD JD 2D",
        ),
        "6 nil 2 4 AD 10D 2D 9D 2C 6C AC 3C KD 2S QD 8D AH 3H 8H 5H QS KS 8S 3S QH 7H 10H 9H JC 9C 8C 4C 4S "
        "6D JS 6S JH 7S KH 6H 10S AS 5D 9S 5S",
        ("nil", 0, ""),
        "4D",
        "One lower diamond is out, so your 4 of diamonds could win a trick. Throw it now, and keep the safer "
        "4 of hearts.",
        ("4H JD 5C 3D 4D KC 7C 2H QC 10C 7D", "2H JD 5C 3D 4D KC 7C 4H QC 10C 7D", "4D JD 5C 3D 4H QC 7C 7D 2H KC 10C"),
    ),
    (
        "covering-a-nil",
        "south",
        (
            "QS 6S 3S AH 6H 4H AC JC 9C 3C 8D 7D 3D",
            "9S 7S 10H 9H 5H 10C 8C 5C 4C 2C JD 10D 9D",
            "AS 10S 8S 5S KH 2H 7C 6C AD KD 6D 5D 4D",
            "KS JS 4S 2S QH JH 8H 7H 3H KC QC QD 2D",
        ),
        "5 nil 1 5 2D 3D 9D KD AD QD 8D 10D KH 3H 6H 5H 6C QC JC 4C 7H 4H 9H 2H JD 4D KC 7D 10H 5S 8H AH 5D "
        "2S AC 5C 4S 3S 7S 8S 6D QH 9C 9S 8C 7C KS 3C JS 6S 10C",
        ("cover", 0, ""),
        "10S",
        "{north} is already safe on this trick. Keep the ace of spades: you may need it to cover later.",
        ("AS 10S JH QS 2C", "10S JH QS 2C AS"),
    ),
    (
        "covering-a-nil",
        "east",
        (
            "JS 8S 10H 3H 2H 10C 5C 3C AD JD 10D 5D 2D",
            "KS QS 5S 4S 8H 6H 5H AC KC QC JC 8C 8D",
            "AS 7S 3S 2S AH KH 9H 7H 7C 2C KD 7D 4D",
            "10S 9S 6S QH JH 4H 9C 6C 4C QD 9D 6D 3D",
        ),
        "4 1 nil 5 KH 4H 10H 5H AH JH 3H 6H KD 3D JD 8D 9H QH 2H 8H 4C 3C JC 2C 8C 7C 6C 5C QC 2S 9C 10C 7H "
        "6S AD KC QD 10D AC 4D 9S 8S 4S 3S 10S JS 5S",
        ("cover", 0, ""),
        "AS",
        "{north}’s jack of spades is winning this trick. Beat it, or the nil may be broken now.",
        ("AS 7D 6D 5D KS QS 7S 9D 2D", "7S 2D KS 7D 9D QS AS 6D 5D"),
    ),
    (
        "covering-a-nil",
        "east",
        (
            "AH JH 4H 3H AC JC 10C 9C 6C KD QD 3D 2D",
            "10S 5S 4S QH 8H 5H QC 8C 3C 2C 7D 6D 5D",
            "QS JS 9S 8S KH 10H 9H 7H 2H KC 5C 10D 8D",
            "AS KS 7S 6S 3S 2S 6H 7C 4C AD JD 9D 4D",
        ),
        "3 7 nil nil KC 4C 9C QC KH 6H JH QH 9H 2S AH 8H AD KD 7D 8D KS AC 10S 8S AS QD 5S 9S 9D 3D 6D 10D 7H"
        " 3S 4H 5H 7C 6C 2C 5C 4D 2D 5D 2H 8C",
        ("cover", 0, ""),
        "QS JS",
        "{north} has still to play, and may have no club under the 8. Trump now, and no club can win.",
        (
            "QS 7S JC 10H JD 3H 3C JS 6S 10C 4S",
            "JS 7S JC 10H JD 3H 3C QS 6S 10C 4S",
            "10H JD JC 3H 3C QS 7S JS 6S 10C 4S",
        ),
    ),
    (
        "covering-a-nil",
        "north",
        (
            "JS 6S 4S 9H 5H 4H 9C 7C 6C 4C 3C JD 3D",
            "KS 3S 2S 8H 3H 8C KD QD 9D 8D 7D 4D 2D",
            "QS 10S 9S 8S 7S AH 2H KC JC 10C 5C 2C 10D",
            "AS 5S KH QH JH 10H 7H 6H AC QC AD 6D 5D",
        ),
        "2 5 3 nil 2D 10D 5D 3D AH 6H 9H 3H KC AC 9C 8C 6D JD 4D 7S 10C QC 7C 8H 5S 4S KS 8S 2S QS AS JS 7H "
        "5H 3S 2H 7D 9S AD 6S 10S KH 6C KD",
        ("cover", 0, ""),
        "JC 5C",
        "{north} can play any club under your jack. On your 2 of clubs, {north} might have to play a higher one.",
        (
            "JC QH 4C QD 5C JH 3C 9D 2C 10H 4H 8D",
            "5C QH 4C QD JC JH 3C 9D 2C 10H 4H 8D",
            "2C QH 3C QD 4C 9D JC JH 5C 10H 4H 8D",
        ),
    ),
    (
        "covering-a-nil",
        "east",
        (
            "QS JS QH 8H 4H 10C 9C 8C 7C QD 10D 8D 2D",
            "8S 4S 3S 2S AH 6H AC 3C 2C KD JD 9D 5D",
            "AS KS 10S 7S 5S KH 10H 9H 7H 2H KC 4C AD",
            "9S 6S JH 5H 3H QC JC 6C 5C 7D 6D 4D 3D",
        ),
        "6 1 nil 5 AD 3D QD 9D KC JC 10C AC AH 2H 3H QH 2C 4C QC 9C 5H 4H 6H 7H KH JH 8H 2S 3S KS 6S JS 9H 9S"
        " 8C 3C 4D 2D JD 5S 10H 6D 7C 4S 8S",
        ("cover", 0, ""),
        "AS",
        "{north} has still to play, and may have no spade under the 8. Your ace leaves room to play under it.",
        (
            "AS 7D QS 7S 5C 10D KD 10S 6C 8D 5D",
            "10S 7D QS 8D 5D AS 6C 7S 5C 10D KD",
            "7S 7D QS 8D 5D AS 6C 10S 5C 10D KD",
        ),
    ),
    (
        "covering-a-nil",
        "north",
        (
            "10S 7S 2S 9H 2H KC QC JC 10C 6C 4C 2C 3D",
            "JS AH 4H AC 9C 7C AD KD 10D 6D 5D 4D 2D",
            "AS KS QS 9S 8S 6S 4S 3S QH JH 10H 8C 9D",
            "5S KH 8H 7H 6H 5H 3H 5C 3C QD JD 8D 7D",
        ),
        "3 8 1 nil 2D 9D 8D 3D 10H 3H 9H AH 4H JH KH 2H 3C 2C AC 8C 4D 3S JD 2S QH 5H KC JS 9C 4S 5C QC QS 5S 7S 5D",
        ("cover", 0, ""),
        "AS KS",
        "{north} can play any spade under your ace. On your 9 of spades, {north} might have to play a higher one.",
        (
            "AS 7D 10S 7C 6S QD JC 6D 8S 6H 10C 10D 9S 8H 6C AD KS 7H 4C KD",
            "KS 7D 10S 7C 6S QD JC 6D 8S 6H 10C 10D 9S 8H 6C AD AS 7H 4C KD",
            "9S QD 10S 7C 4C 6D AS 7D 6S 6H 6C 10D 8S 8H 10C AD KS 7H JC KD",
            "8S QD 10S 7C 4C 6D AS 7D 6S 6H 6C 10D 9S 8H 10C AD KS 7H JC KD",
            "6S QD 10S 7C 4C 6D AS 7D 8S 6H 6C 10D 9S 8H 10C AD KS 7H JC KD",
        ),
    ),
    (
        "breaking-a-nil",
        "north",
        (
            "9S 7S 6S 2S 10H 7H 7C 6C AD KD 8D 6D 3D",
            "8S 3S QH 8H 4H KC 8C 2C QD JD 9D 4D 2D",
            "AS 5S 4S KH 9H 3H 2H QC 10C 9C 10D 7D 5D",
            "KS QS JS 10S AH JH 6H 5H AC JC 5C 4C 3C",
        ),
        "nil 2 6 2 4D 5D 10S 3D AH 7H QH 2H AC 6C KC 9C JH 10H 8H KH 3H 5H 6S 4H 6D 2D 7D JS QS 7S 8S AS 10D "
        "KS AD QD JC 7C 8C 10C 3C KD 2C QC 4S 6H 9S 3S 8D 9D",
        ("break", 1, "east"),
        "9H",
        "{east}’s 9 of diamonds is winning. Do not trump it: your 5 of spades would rescue the nil.",
        ("5S 4C 9H 5C 2S JD", "9H 4C JD 5S 5C 2S"),
    ),
    (
        "breaking-a-nil",
        "east",
        (
            "KS 5S 10H 3H QC JC 7C 6C 3C QD 10D 8D 7D",
            "6S 3S 2S 9H 7H 6H 4H AC 8C 5C 4C 6D 2D",
            "AS 10S 9S 4S 8H 5H 2H KC 10C 2C AD JD 9D",
            "QS JS 8S 7S AH KH QH JH 9C KD 5D 4D 3D",
        ),
        "3 5 1 nil 2H JH 3H 9H QH 10H 7H 5H KH 5S 6H 8H 3C 4C 2C 9C AH KS 4H 9D 6C 5C KC 7S KD 7D 6D AD 4S JS"
        " 7C 6S QS 8D 3S 9S 8S 10D 2S AS 10C 3D JC 8C QC AC",
        ("break", 1, "east"),
        "JD",
        "{east}’s ace of clubs is winning. Do not trump it: your 10 of spades would rescue the nil.",
        ("10S 4D JD 5D QD 2D", "JD 4D 2D 10S 5D QD"),
    ),
    (
        "breaking-a-nil",
        "east",
        (
            "QS 8S 7S 4S 3S QH 8H 7H 6H 9C 7C 2C QD",
            "AH KH 9H 5H 4H AC QC 10C 6C 5C JD 6D 2D",
            "KS JS 9S 6S 2S 10H 3H JC 8C AD 9D 7D 4D",
            "AS 10S 5S JH 2H KC 4C 3C KD 10D 8D 5D 3D",
        ),
        "4 3 3 nil AD 3D QD JD 3H JH QH 9H 6H 5H 10H 2H 4D 10D 3S 6D 2C 5C JC KC KD 4S 2D 7D 7S AC 2S 10S AS "
        "8S QC 6S 5S QS 10C 9S 7H 4H 9D 3C 8H KH",
        ("break", 1, "east"),
        "8C",
        "{east}’s king of hearts is winning. Do not trump it: your king of spades would rescue the nil.",
        ("KS 4C 8C 5D 7C 6C JS 8D 9C AH", "JS 4C 8C 5D 7C 6C KS 8D 9C AH", "8C 4C 6C KS 8D 9C JS 5D 7C AH"),
    ),
    (
        "setting",
        "north",
        (
            "KS JS 9S 4S AH 3H QC 9C 7C 6C 2C 4D 3D",
            "10S KH QH JH 10H 6H 5H KC JC 10C 5C 7D 6D",
            "QS 6S 9H 4H 2H AC 8C 3C QD JD 9D 5D 2D",
            "AS 8S 7S 5S 3S 2S 8H 7H 4C AD KD 10D 8D",
        ),
        "1 2 6 3 10H 2H 7H AH 3H JH 4H 8H 5H 9H 2S 4S 3D 6D JD KD AD 4D 7D 2D AS 9S 10S 6S 4C 2C KC AC 3C 3S "
        "6C 5C 5S KS 10C QS JS JC 5D 7S 7C 6H 8C 8S 8D 9C QH",
        ("set", 2, ""),
        "9D",
        "You play last, so the 9 is enough to win. Keep the queen for a later trick.",
        ("QD 9D 10D QC KH", "9D QD 10D QC KH"),
    ),
    (
        "setting",
        "north",
        (
            "JS 10S JH 6H 3H KC JC 5C 2C KD QD 9D 3D",
            "5S 4S KH QH 10H 7H 4H QC 9C 8C JD 7D 4D",
            "KS 9S 3S 9H 8H 2H AC 10C 6C 3C 6D 5D 2D",
            "AS QS 8S 7S 6S 2S AH 5H 7C 4C AD 10D 8D",
        ),
        "1 2 7 2 QH 2H 5H 3H 4D 2D AD 3D AH 6H 4H 8H 4C KC 8C 3C QD 7D 5D 8D KD JD 6D 10D JH 7H 9H 2S AS 10S "
        "4S 3S 7C 2C 9C 10C AC 6S 5C QC 7S JS 5S",
        ("set", 2, ""),
        "9S",
        "{north} has already won this trick for us. Keep the king of spades to take another one.",
        ("KS 9S QS 9D 10H 8S JC KH 6C", "9S JC 10H 6C 8S QS 9D KH KS"),
    ),
    (
        "setting",
        "west",
        (
            "KS QS JS JH 8H 7H 6H 2H 3C KD 10D 6D 3D",
            "4S 3S AH KH QH 10H 3H KC 10C 8D 7D 5D 2D",
            "5S 2S 9H 5H AC QC JC 9C 8C 5C AD JD 9D",
            "AS 10S 9S 8S 7S 6S 4H 7C 6C 4C 2C QD 4D",
        ),
        "3 2 2 5 3C KC AC 2C AD 4D 3D 2D JC 4C JS 10C KD 5D 9D QD 2H QH 5H 4H KH 9H 6S 6H AS QS 3S 2S 7S KS "
        "4S 5S 6D 7D JD 8S 6C 7H 3H",
        ("set", 2, ""),
        "QC 9C 8C",
        "You play last, and the queen takes this trick from {west}. Save it, and it may never win one.",
        (
            "QC 9C 7C 8H 8D 5C 10S JH AH 9S 10D 10H 8C",
            "9C QC 7C 8H 8D 5C 10S JH AH 9S 10D 10H 8C",
            "8C QC 7C 8H 8D 5C 10S JH AH 9S 10D 10H 9C",
            "5C 7C 8H 8D 8C 9C 10S JH 10H 9S 10D AH QC",
        ),
    ),
    (
        "setting",
        "south",
        (
            "8S 7S 3S AH 9H 8H 2H 7C KD JD 9D 7D 3D",
            "KS JS 5S 2S 4H QC 10C 8C 6C 5C 3C AD 5D",
            "QS 10S 4S KH JH 7H 5H 3H AC KC JC 8D 2D",
            "AS 9S 6S QH 10H 6H 9C 4C 2C QD 10D 6D 4D",
        ),
        "1 2 6 3 9C 7C 3C JC KC 2C 3S 5C AH 4H 3H 6H 8H 2S 5H 10H AD 2D 4D 3D 5D 8D QD KD 7D 5S 10S 6D AC 4C "
        "2H 8C 7H QH 9H QC 10D 9D JS",
        ("set", 1, ""),
        "QS",
        "You play last, and the queen takes this trick from {east}. Save it, and it may never win one.",
        (
            "QS 4S 6S 7S KS 6C KH AS 8S 9S JD 10C JH",
            "4S KS QS 6S 7S 6C JH AS JD 9S 8S 10C KH",
            "KH KS 4S 6S 7S 6C QS AS JD 9S 8S 10C JH",
            "JH KS 4S 6S 7S 6C QS AS JD 9S 8S 10C KH",
        ),
    ),
    (
        "setting",
        "south",
        (
            "JS 5S 4S 6H 2H QC JC 5C 4C 2C AD 3D 2D",
            "9S 8S 6S 3S QH JH KC 10C 8C QD 10D 6D 4D",
            "AS QS 10S 7S 2S AH 7H 5H 4H AC 9D 8D 5D",
            "KS KH 10H 9H 8H 3H 9C 7C 6C 3C KD JD 7D",
        ),
        "1 2 3 6 3C JC KC AC AH 3H 2H JH 8D KD AD 4D QC 8C 5D 6C 2C 10C 2S 7C AS KS 4S 3S QS 7D 5S 6S 9D JD "
        "2D 6D KH 6H QH 4H 8H JS 10D 5H 4C 8S",
        ("set", 2, ""),
        "7H",
        "Your 7 cannot beat the 8 of spades. Throw a loser, and keep the spade to win later.",
        ("10S 9C 7H 9H 3D QD 10H 5C 9S 7S", "7S 9C QD 10S 9H 3D 7H 10H 5C 9S", "7H 9C 9S 10S 9H 3D 7S 10H 5C QD"),
    ),
    (
        "setting",
        "west",
        (
            "AS KS JS 4S 3S QC 10C 9C 7C 4C 3C QD 7D",
            "QS 5S 2S KH 10H 9H 6H 4H JC 8C 2C AD 8D",
            "8S 7S JH 7H 5H AC 5C JD 10D 6D 5D 3D 2D",
            "10S 9S 6S AH QH 8H 3H 2H KC 6C KD 9D 4D",
        ),
        "5 2 1 3 7D AD 2D 4D 8D 10D KD QD AH 3S 4H 5H KS 2S 7S 6S AS 5S 8S 9S 4S QS 5C 10S KH 7H 2H JS 3C 2C "
        "AC 6C JD 9D 4C 8C",
        ("set", 3, ""),
        "6D 5D 3D",
        "No spade is out, so your 6 of diamonds wins if you lead it now. Lose the lead with the jack of "
        "hearts, and diamonds may never be led again.",
        (
            "JH QH QC 6H KC 10C JC 6D 3H 9C 10H 5D 9H 3D 8H 7C",
            "6D 3H QC 6H 3D 8H 7C 9H 5D QH 9C 10H JH KC 10C JC",
            "5D 3H QC 6H 3D 8H 7C 9H 6D QH 9C 10H JH KC 10C JC",
            "3D 3H QC 6H 5D 8H 7C 9H 6D QH 9C 10H JH KC 10C JC",
        ),
    ),
    (
        "leading",
        "north",
        (
            "KS QS 9S 8S QH 6H QC JC 6C 4C 3C 2C 3D",
            "AS 5S 10H 9H 8H 10C 9C 5C QD 10D 9D 7D 6D",
            "7S 4S KH JH 4H 2H AC KC 8C 7C KD 8D 2D",
            "JS 10S 6S 3S 2S AH 7H 5H 3H AD JD 5D 4D",
        ),
        "1 3 5 3 8H KH AH 6H AD 3D 6D 2D 5H QH 9H 2H JC 5C 7C 2S 3H 8S 10H 4H 9S AS 4S 3S 9C 8C 6S 2C 7H QS "
        "10C JH KS 5S 7S 10S 3C 7D KC JS 4D 4C 9D KD",
        ("contract", 1, ""),
        "AC",
        "No spade is out, so your ace of clubs wins if you lead it now. Lose the lead with the 8 of diamonds,"
        " and clubs may never be led again.",
        ("AC JD 6C QD 8D 5D QC 10D", "8D JD 6C 10D 5D QC QD AC"),
    ),
    (
        "leading",
        "east",
        (
            "10S 6S 3S QH JH 10H 9H 9C 5C 3C 5D 4D 2D",
            "8S 4S KH 7H 3H AC JC 8C 6C 4C QD JD 8D",
            "AS KS QS 5S AH 2H QC 2C AD KD 10D 7D 3D",
            "JS 9S 7S 2S 8H 6H 5H 4H KC 10C 7C 9D 6D",
        ),
        "6 1 2 2 AH 4H 10H 3H KD 6D 2D 8D AD 9D 4D JD 7D 2S 5D QD 5H JH KH 2H 7H 5S 6H QH QS 7S 3S 4S KS 9S "
        "6S 8S AS JS 10S 4C",
        ("contract", 1, ""),
        "10D 3D",
        "No spade is out, so your 10 of diamonds wins if you lead it now. Lose the lead with the queen of "
        "clubs, and diamonds may never be led again.",
        (
            "QC KC 3C 6C 7C 5C 8C 2C JC 3D 10C 9C AC 10D 8H 9H",
            "2C KC 3C 6C 7C 5C AC QC JC 3D 10C 9C 8C 10D 8H 9H",
            "10D 7C 3C 6C 2C KC 9C 8C 10C 5C JC QC 3D 8H 9H AC",
            "3D 7C 3C 6C 2C KC 9C 8C 10C 5C JC QC 10D 8H 9H AC",
        ),
    ),
    (
        "leading",
        "west",
        (
            "AS KS JS 4S 3S JC 9C 8C 7C 4C 3C QD 7D",
            "QS 5S 2S KH QH 10H 9H 4H 3H 10C 2C AD 8D",
            "8S 7S JH 7H 5H AC 5C JD 10D 6D 5D 3D 2D",
            "10S 9S 6S AH 8H 6H 2H KC QC 6C KD 9D 4D",
        ),
        "5 2 1 3 7D AD 2D 4D 8D 10D KD QD AH 3S 4H 5H KS 2S 7S 6S AS 5S 8S 9S 4S QS 5C 10S KH 7H 2H JS 3C 2C AC 6C",
        ("contract", 1, ""),
        "JD",
        "No spade is out, so your jack of diamonds wins if you lead it now. Lose the lead with the jack of "
        "hearts, and diamonds may never be led again.",
        (
            "JH 6H 4C QH 9H 3D 8H 7C 10H 5D KC 8C 3H 6D 9D 9C 10C JD QC JC",
            "JD 9D 4C 3H JH 6H JC QH 9H 6D 8H 9C 10C 5D KC 8C QC 7C 10H 3D",
            "6D 9D 4C 3H QC 7C 10C JH 6H 8C QH 3D 9H 5D 8H 9C 10H JD KC JC",
            "5D 9D 4C 3H QC 7C 10C JH 6H 8C QH 3D 9H 6D 8H 9C 10H JD KC JC",
            "3D 9D 4C 3H QC 7C 10C JH 6H 8C QH 5D 9H 6D 8H 9C 10H JD KC JC",
        ),
    ),
)
