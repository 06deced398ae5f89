"""The two lessons: a first hand, and a nil to bid and one to cover."""

from __future__ import annotations

from game.client.learning.lesson import Lesson, ScriptedHand, Talk
from game.engine import NIL, Seat, parse_cards

_SOUTH, _WEST, _NORTH, _EAST = Seat.SOUTH.clockwise()
_FREE = "From here, play any card you like. I’ll point at the one that I would choose."

_FIRST_HAND = ScriptedHand(
    hands={
        _SOUTH: "AH 5D 4H 3S AS  KS 6S 8H 9C 7C 5C 4C 2C",
        _WEST: "KH 7D 8D 9D 5S  9S QH JH 9H KC QC 6C 10D",
        _NORTH: "2H AD KD 4D 2S  QS 8S 7H 3H AC 10C 3C 2D",
        _EAST: "5H 3D 6D QD 4S  JS 10S 7S 10H 6H JC 8C JD",
    },
    bids={_WEST: 2, _NORTH: 3, _EAST: 2, _SOUTH: 4},
    bid_prompt="You counted four tricks. Tap 4, and then Bid.",
    prompts=(
        "Hearts were led, so you must follow suit. Your ace is highest: tap it twice to play it.",
        "You won, so you lead. Play your only diamond. With none left, you can trump them later.",
        "My king is already winning. Don’t waste a spade on my trick: throw a low heart.",
        "Now their queen is winning, and you have no diamonds. Trump it: any spade beats it.",
        "That broke spades, so now they may be led. Nothing beats your ace.",
    ),
    welcome=Talk(
        "Welcome to the table",
        "I’m your partner. Everyone plays one card to each of 13 tricks, and the best card takes it. "
        "But first we each bid: we promise how many tricks we will take.",
    ),
    before_the_bid=Talk(
        "Count your winners",
        "Your two aces should win. So should the king: spades are trumps, and beat every other suit. "
        "A small spade can win too, once your one diamond has gone. That is four tricks.",
        parse_cards("AS KS 3S AH"),
    ),
    before_the_play=Talk(
        "Our contract is 7",
        "My 3 and your 4 are added together, and it does not matter which of us takes them. "
        "The scoreboard shows how many we still need, and 0/4 by your name means none taken of 4 bid.",
    ),
    after_the_opening=Talk("Over to you", f"Five taken, and two to go. {_FREE}"),
)

_YOUR_NIL = ScriptedHand(
    hands={
        _SOUTH: "QH 4D 10D KC  4S 2S 7H 4H 2H 6C 4C 3C 2C",
        _WEST: "KH 3D 6D 7D  QS 9S 5S JH 9H QC 10C 7C 8D",
        _NORTH: "3H QD AD KD  AS KS 10S 7S 3S 10H 8H AC JC",
        _EAST: "AH 2D 5D 9D  JS 8S 6S 6H 5H 9C 8C 5C JD",
    },
    bids={_WEST: 2, _NORTH: 7, _EAST: 2, _SOUTH: NIL},
    bid_prompt="You expect to take no trick. Tap Nil, and then Bid.",
    prompts=(
        "Their ace is winning, so you can lose any heart. Lose the queen, and keep the low ones.",
        "Both your diamonds beat the 2. Play the lower, and I’ll try to beat it.",
        "I covered you. Now I lead high, so that your 10 can go under my ace.",
        "You have no diamonds, but a spade would win. Throw your riskiest card: the king of clubs.",
    ),
    welcome=Talk(
        "Nil: not a single trick",
        "With low cards you can bid nil. Take no trick, and we win 50; take even one, and we lose 50. "
        "In this hand you bid a nil. In the next, you protect mine.",
    ),
    before_the_bid=Talk(
        "Look for danger",
        "Spades are the worst danger to a nil, and yours are few and low. "
        "Each of your three high cards has lower ones beside it, so you can wait for a safe moment to lose it.",
        parse_cards("QH KC 10D"),
    ),
    before_the_play=Talk(
        "Lose with high cards",
        "Our contract is my 7, so leave the tricks to me. "
        "On each trick, play your highest card that loses. Your low cards will keep you safe later.",
    ),
    after_the_opening=Talk("Over to you", f"Your three high cards have gone. {_FREE}"),
)

_MY_NIL = ScriptedHand(
    hands={
        _SOUTH: "9H AC KC 3C 3S  AS KS 8S 5S AH QH 2H 6C",
        _WEST: "5H 2C 4C 10C 2D  JS 10S 7S 10H QC QD JD 8D",
        _NORTH: "4H 8C JH KD 4D  4S 2S 7H 6H 10D 7D 6D 5D",
        _EAST: "3H 5C 7C 9C 3D  QS 9S 6S KH 8H JC AD 9D",
    },
    bids={_NORTH: NIL, _EAST: 3, _SOUTH: 6, _WEST: 1},
    bid_prompt="You counted six tricks. Tap 6, and then Bid.",
    prompts=(
        "They ducked, so my 4 is winning. Beat it with the 9, and keep your higher hearts.",
        "Lead high, so that I can play under it. Any club of mine loses to your ace.",
        "Lead high again: the king is now the top club.",
        "I threw a heart, so I have no clubs. Now even a low club is safe, and I can throw again.",
        "My 4 is winning, and you have no diamonds. Trump it to save my nil.",
    ),
    welcome=Talk(
        "Now cover mine",
        "This time I have the low cards. Covering a nil means keeping me from taking a trick: "
        "you beat my card when it is winning, and play high so that I can stay under.",
    ),
    before_the_bid=Talk(
        "Count for us both",
        "I bid nil, so your bid is our whole contract. Three aces and two kings should win, "
        "and with no diamonds you can trump at least once. That is six tricks.",
        parse_cards("AS KS 3S AH AC KC"),
    ),
    before_the_play=Talk(
        "Watch my card",
        "In the first lesson you left my winning cards alone. With a nil it is the other way round. "
        "My nil is worth far more than a bag or two, so it comes first.",
    ),
    after_the_opening=Talk("Over to you", f"You have saved me twice, and we need two more tricks. {_FREE}"),
)

FIRST_LESSON = Lesson((_FIRST_HAND,))
NIL_LESSON = Lesson((_YOUR_NIL, _MY_NIL))
