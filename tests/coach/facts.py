"""Checks a reason's facts against the whole state, as somebody who sees all four hands would."""

import re

from game.coach.reasons.reason import Claim
from game.engine import Play, Seat, Suit, is_nil
from game.engine.bidding import contracts
from game.engine.scoring import score_team, team_order
from game.engine.trick import count_tricks, winning_play

NAMES = dict(zip(Seat, ("Ada", "Mei", "Kofi", "Otis"), strict=True))
SEATS_BY_NAME = {name: seat for seat, name in NAMES.items()}


class Truth:
    """The position of the seat on turn, which is advised to make `bid` if that is given."""

    def __init__(self, state, bid=None):
        self.state, self.rules, self.seat = state, state.rules, state.turn
        self.won, self.left = count_tricks(state.tricks), 13 - len(state.tricks)
        self.bids = state.bids if bid is None else {**state.bids, self.seat: bid}
        self.contracts = contracts(self.rules, state.dealer, self.bids)
        self.to_play = self.seat.clockwise()[1 : 4 - len(state.plays)]
        self.out = [card for seat in Seat if seat is not self.seat for card in state.hands[seat]]
        self.mine = state.hands[self.seat]

    def of_suit(self, cards, suit):
        return [card for card in self.rules.sort(cards) if self.rules.suit(card) == suit]

    def above(self, cards, card):
        strength = self.rules.strength
        return [each for each in self.of_suit(cards, self.rules.suit(card)) if strength(each) > strength(card)]

    def below(self, cards, card):
        strength = self.rules.strength
        return [each for each in self.of_suit(cards, self.rules.suit(card)) if strength(each) < strength(card)]

    def beats(self, card):
        return winning_play(self.rules, (*self.state.plays, Play(self.seat, card))).seat is self.seat

    def counts(self, seat):
        return self.rules.nil_tricks_count or not is_nil(self.bids.get(seat))

    def need(self, side):
        taken = sum(self.won[seat] for seat in self.rules.seats_of(side) if self.counts(seat))
        return max((self.contracts[side] or 0) - taken, 0)

    def sure_trumps(self):
        """The trumps that are left unbeaten when each of the others' is spent on the best one that it can beat."""
        mine = self.of_suit(self.mine, Suit.SPADES)
        for theirs in self.of_suit(self.out, Suit.SPADES):
            for beaten in self.below(mine, theirs)[:1]:
                mine.remove(beaten)
        return len(mine)

    def reaches(self, side):
        bids = [self.bids[seat] for seat in team_order(self.rules, self.state.dealer, side)]
        taker = next((at for at, bid in enumerate(bids) if not is_nil(bid)), None)
        tricks = [self.contracts[side] if at == taker else 0 for at in range(len(bids))]
        return self.state.scores[side] + score_team(self.rules, bids, tricks, 0, side in self.state.blind_calls).total

    def only_choice(self):
        return len(self.state.legal_cards() or self.state.legal_bids()) == 1


# Each gives the true value of a claim about its subject, or for the last few, whether the stated value is right.
VALUES = {
    Claim.HOLDS: lambda t, card: card in t.mine,
    Claim.LENGTH: lambda t, suit: len(t.of_suit(t.mine, suit)),
    Claim.SURE_TRUMPS: lambda t, _: t.sure_trumps(),
    Claim.GUARDS: lambda t, card: len(t.below(t.mine, card)),
    Claim.OUT: lambda t, suit: len(t.of_suit(t.out, suit)),
    Claim.HIGHER_OUT: lambda t, card: tuple(t.above(t.out, card)),
    Claim.LOWER_OUT: lambda t, card: len(t.below(t.out, card)),
    Claim.UNPLAYED_ABOVE: lambda t, card: len(t.above([*t.out, *t.mine], card)),
    Claim.PLAYED: lambda t, card: card not in (*t.out, *t.mine),
    Claim.BEATS: lambda t, card: t.beats(card),
    Claim.CAN_BEAT: lambda t, _: any(map(t.beats, t.state.legal_cards())),
    Claim.CAN_DUCK: lambda t, _: not all(map(t.beats, t.state.legal_cards())),
    Claim.TO_PLAY: lambda t, seat: seat in t.to_play,
    Claim.LAST: lambda t, seat: seat is (t.seat, *t.to_play)[-1],
    Claim.ON_NIL: lambda t, seat: is_nil(t.bids.get(seat)) and not t.won[seat],
    Claim.UNCOUNTED: lambda t, seat: not t.counts(seat),
    Claim.NEEDS: lambda t, side: t.need(side),
    Claim.TRICKS_LEFT: lambda t, _: t.left,
    Claim.BAGS: lambda t, side: t.state.bags[side],
    Claim.SCORE: lambda t, side: t.state.scores[side],
    Claim.BEHIND: lambda t, side: max(n for s, n in t.state.scores.items() if s is not side) - t.state.scores[side],
    Claim.BID: lambda t, seat: t.bids[seat],
    Claim.TABLE_BID: lambda t, _: sum(filter(None, contracts(t.rules, t.state.dealer, t.state.bids).values())),
    Claim.CONTRACT: lambda t, side: t.contracts[side],
    Claim.REACHES: lambda t, side: t.reaches(side),
    Claim.LAST_SET: lambda t, side: t.state.sets[side] + 1 >= t.rules.sets_to_lose,
    Claim.ONLY_CHOICE: lambda t, _: t.only_choice(),
    Claim.LOWEST_BID: lambda t, _: min(bid for bid in t.state.legal_bids() if not is_nil(bid)),
    Claim.RULE: lambda t, key: getattr(t.rules, key),
}
RELATIONS = {
    Claim.VOID: lambda t, seat, suit: not t.of_suit(t.state.hands[seat], suit),
    Claim.WOULD_REACH: lambda t, side, pair: Truth(t.state, pair[0]).reaches(side) == pair[1],
    Claim.WINNING: lambda t, seat, card: winning_play(t.rules, t.state.plays) == (seat, card),
    Claim.EQUAL: lambda t, one, two: (
        t.rules.suit(one) is t.rules.suit(two)
        and (t.above(t.out, one), t.beats(one)) == (t.above(t.out, two), t.beats(two))
    ),
}
NAME = f"({'|'.join(NAMES.values())})"
# The commonest phrases are also read back from the words, in case one is worded apart from its fact.
PHRASES = {
    rf"{NAME} (?:has|had) no (\w+s)\b": lambda t, name, suit: not t.of_suit(t.state.hands[SEATS_BY_NAME[name]], suit),
    rf"{NAME} has only trumps left": lambda t, name: all(
        t.rules.suit(card) is Suit.SPADES for card in t.state.hands[SEATS_BY_NAME[name]]
    ),
    r"[Nn]obody else has a (\w+)": lambda t, one: not t.of_suit(t.out, one + "s"),
    rf"{NAME} plays last": lambda t, name: SEATS_BY_NAME[name] is t.to_play[-1],
    r"[Yy]ou play last": lambda t: not t.to_play,
    rf"{NAME}’s nil": lambda t, name: VALUES[Claim.ON_NIL](t, SEATS_BY_NAME[name]),
    r"(?:side needs|ou need) (\d+) of the last (\d+)": lambda t, need, left: (
        (int(need), int(left)) == (t.need(t.rules.team(t.seat)), t.left) and int(need) < int(left)
    ),
    rf"{NAME} needs? (\d+) of the last (\d+)": lambda t, name, need, left: (
        (int(need), int(left)) == (t.need(t.rules.team(SEATS_BY_NAME[name])), t.left) and int(need) < int(left)
    ),
    r"[Yy]our contract (?:is|was) made, so": lambda t: not t.need(t.rules.team(t.seat)),
    r"[Yy]ou cannot beat": lambda t: not any(map(t.beats, t.state.legal_cards())),
}


def check(truth, reason):
    """Assert all that a reason says, and return the kinds of fact that it has."""
    for claim, subject, value in reason.facts:
        right = (
            RELATIONS[claim](truth, subject, value) if claim in RELATIONS else VALUES[claim](truth, subject) == value
        )
        assert right, (reason.text, claim, subject, value)
    for pattern, holds in PHRASES.items():
        for found in re.finditer(pattern, reason.text):
            assert holds(truth, *found.groups()), (reason.text, found[0])
    assert re.fullmatch(r"[A-Z\d].*[^.]\.", reason.text) and not re.search(r"None|  |\.\.|North|East", reason.text)
    assert not (truth.rules.solo and re.search("partner|our side|[Cc]over ", reason.text.replace("to cover you", "")))
    return {fact.claim for fact in reason.facts}
