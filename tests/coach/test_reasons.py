"""Every sentence is checked against the whole state, hidden cards included."""

import re
from dataclasses import replace

import pytest

from game.coach.reasons import reason_for, reason_for_partner, reason_from_partner
from game.engine import (
    NAMED_GAMES,
    PRESETS,
    Concede,
    PlaceBid,
    Play,
    PlayCard,
    Rules,
    Seat,
    SpadesError,
    Start,
    Suit,
    Team,
    apply,
    is_nil,
    parse_card,
    view_for,
)
from game.engine.bidding import contracts
from game.engine.scoring import contract_worth
from game.engine.trick import count_tricks, winning_play
from tests.bots.positions import OUR_BOSTON, THEIR_BOSTON, decisions, south_to_act, state_after


class Truth:
    """The facts of one card, as somebody who sees all four hands would give them."""

    def __init__(self, state, card):
        self.state, self.card, self.rules, self.seat = state, card, state.rules, state.turn
        rules, seat = self.rules, self.seat
        self.suit, self.place, self.left = rules.suit(card), len(state.plays), 13 - len(state.tricks)
        self.won = count_tricks(state.tricks)
        self.best = winning_play(rules, state.plays) if state.plays else None
        self.led = rules.suit(state.plays[0].card) if state.plays else None
        self.winners = [each for each in state.legal_cards() if self.beats(each)]
        self.wins = card in self.winners
        self.ours = self.best is not None and self.best.seat is rules.partner(seat)
        others = [c for each in Seat if each is not seat for c in self.held(each, self.suit)]
        self.above = sum(rules.strength(c) > rules.strength(card) for c in others)
        self.mine = self.held(seat, self.suit)
        # High and low are judged among the others' cards, or among all unplayed cards when the hand is hidden.
        pools = [others, others + [c for c in self.mine if c != card]]
        lower = [(sum(rules.strength(c) < rules.strength(card) for c in pool), len(pool)) for pool in pools]
        self.high = any(2 * count > size for count, size in lower)
        self.low = any(2 * count < size for count, size in lower)
        self.top = self.above + self.mine.index(card)

    def held(self, seat, suit):
        return [card for card in self.state.hands[seat] if self.rules.suit(card) == suit]

    def beats(self, card):
        return winning_play(self.rules, (*self.state.plays, Play(self.seat, card))).seat is self.seat

    def on_nil(self, seat):
        return is_nil(self.state.bids.get(seat)) and not self.won[seat]

    def need(self, seat):
        state, team = self.state, self.rules.team(seat)
        counted = [
            each
            for each in self.rules.seats_of(team)
            if self.rules.nil_tricks_count or not is_nil(state.bids.get(each))
        ]
        return (contracts(self.rules, state.dealer, state.bids)[team] or 0) - sum(self.won[each] for each in counted)

    def covering(self):
        return self.on_nil(self.seat.partner)

    def has_every_trick(self, seat):
        return self.rules.boston_wins and {self.rules.team(each.winner) for each in self.state.tricks} == {
            self.rules.team(seat)
        }

    def under(self, rank):
        return not self.wins and self.best.card.rank_name == rank

    def bags_hurt(self):
        return self.state.bids and self.need(self.seat) <= 0 and (self.rules.bag_limit or self.rules.bag_points < 0)


CARD_CLAIMS = {
    "Your last card|It was your partner's last card": lambda t: t.left == 1,
    "The only card you may play": lambda t: t.state.legal_cards() == (t.card,),
    "The lowest club must be led first|Your partner had to lead the lowest club": lambda t: (
        t.left == 13 and not t.place and t.rules.opening_lead == "lowest_club" and t.card == t.mine[-1]
    ),
    "With no bids, every trick score[sd] 10": lambda t: t.wins and not t.state.bids,
    "Taking all 13 tricks wins the game|Your partner played for all 13 tricks": lambda t: (
        t.wins and t.has_every_trick(t.seat)
    ),
    "Win a trick: a side that takes all 13 wins the game|Your partner played to stop a Boston": lambda t: (
        t.wins and not t.ours and t.has_every_trick(t.best.seat)
    ),
    "Winning this trick sets (North|East|South|West)": lambda t, name: (
        t.rules.solo and t.place == 3 and t.wins and t.best.seat == name.lower() and t.need(t.best.seat) == t.left
    ),
    "(?:Lead|Your partner led) low to keep (?:your|their) nil": lambda t: not t.place and t.low and t.on_nil(t.seat),
    "(?:Your partner, on nil, has|You were on nil, and had) no (.+)": lambda t, suit: (
        t.covering() and suit == t.suit and not t.held(t.seat.partner, suit)
    ),
    "(?:Lead|Your partner led) high to cover (?:the|your) nil": lambda t: not t.place and t.high and t.covering(),
    "(?:Lead|Your partner led) low to test (.+)'s nil": lambda t, name: (
        not t.place
        and t.low
        and t.rules.team(Seat(name.lower())) != t.rules.team(t.seat)
        and t.on_nil(Seat(name.lower()))
    ),
    "Nobody else has a higher (.+)": lambda t, one: t.wins and t.suit == one + "s" and not t.above,
    "Your partner (led|played) the highest (.+) left": lambda t, verb, one: (
        t.suit == one + "s" and not t.top and (verb == "led") == (not t.place)
    ),
    "Your contract (?:is|was) made, so (?:lead|your partner led) low": lambda t: (
        not t.place and t.low and t.bags_hurt()
    ),
    "A spade lead draws trumps|Your partner led a spade, which draws trumps": lambda t: (
        not t.place and t.suit is Suit.SPADES
    ),
    r"Your partner (?:has|knew that you had) no (\w+)": lambda t, suit: not t.held(t.seat.partner, suit),
    "Only one higher (.+) is still out": lambda t, one: t.suit == one + "s" and t.above == 1,
    "Only one higher (.+) was still to be played": lambda t, one: t.suit == one + "s" and t.top == 1,
    r"Your partner led a (low )?(\w+)": lambda t, low, one: not t.place and t.suit == one + "s" and (t.low or not low),
    "Your last .+: after it you can trump (.+)": lambda t, suit: (
        t.held(t.seat, suit) == [t.card] and t.held(t.seat, Suit.SPADES)
    ),
    "Lead a lower .+ and keep your (.+)": lambda t, rank: t.mine[0] != t.card and t.mine[0].rank_name == rank,
    "No .+ of yours is a sure winner, so lead your best": lambda t: t.mine[0] == t.card and t.above,
    "You have nothing under the (.+)": lambda t, rank: (
        t.best.card.rank_name == rank and len(t.winners) == len(t.state.legal_cards())
    ),
    "(?:Cover the nil: beat your partner's|Your partner beat your) (.+?)(?: to cover your nil)?": lambda t, rank: (
        t.covering() and t.ours and t.wins and t.best.card.rank_name == rank
    ),
    "Cover the nil: your partner is still to play|Your partner rose to cover your nil": lambda t: (
        t.covering() and t.place == 1 and t.wins
    ),
    "The trick is your team's either way, and you get the lead|Your partner took over the lead": lambda t: (
        t.place == 3 and t.ours and t.wins
    ),
    "Winning this trick sets? the opponents": lambda t: (
        not t.rules.solo and t.place == 3 and t.wins and t.need(t.seat.left) == t.left
    ),
    "This trick ma[kd]es? your contract": lambda t: t.place == 3 and t.wins and t.need(t.seat) == 1,
    r"(?:Trump it: you need|Your partner trumped, as you needed) (\d+) more tricks?": lambda t, count: (
        t.wins and t.suit is Suit.SPADES is not t.led and t.need(t.seat) == int(count)
    ),
    "The cheapest card that wins the trick": lambda t: t.place == 3 and t.winners[-1] == t.card,
    r"(?:This card wins|Your partner won) the trick(?:, as you needed (\d+) more tricks?)?": lambda t, count: (
        t.place == 3 and t.wins and count in (None, str(t.need(t.seat)))
    ),
    "Third hand plays high|Your partner played high in third seat": lambda t: t.place == 2 and t.wins and t.high,
    "(?:It beats|Your partner beat) the (.+?)(?:, for now)?": lambda t, rank: t.wins and t.best.card.rank_name == rank,
    "(?:Stay|Your partner stayed) under the (.+?)(?: to keep your nil|, on nil)": lambda t, rank: (
        t.on_nil(t.seat) and t.under(rank)
    ),
    "(?:Leave|Your partner left) (.+), on nil, winning the trick": lambda t, name: (
        not t.wins and not t.ours and t.best.seat == name.lower() and t.on_nil(t.best.seat)
    ),
    "Your (?:partner's nil is|nil was already) safe on this trick": lambda t: (
        t.covering() and t.place > 1 and not t.ours
    ),
    "Your (?:partner's )?(.+) (?:is|was) already winning": lambda t, rank: t.ours and t.under(rank),
    "Your partner followed suit under the (.+)": lambda t, rank: t.suit is t.led and t.under(rank),
    "Your partner had no (.+), and let the (.+) go": lambda t, suit, name: (
        not t.wins and not t.held(t.seat, suit) and t.card.name == name
    ),
    "You cannot beat the (.+)": lambda t, rank: not t.winners and t.under(rank),
    "Your contract is made, so avoid a bag|Your contract was made, and another trick would be a bag": lambda t: (
        not t.wins and t.bags_hurt()
    ),
    "Play low: your partner plays last|Your partner played low, with you to play last": lambda t: (
        t.place == 1 and not t.wins
    ),
    "Let this one go, and keep what could beat it": lambda t: t.winners and not t.wins,
}


def spades(state):
    return [card for card in state.hands[state.turn] if state.rules.suit(card) is Suit.SPADES]


def goal(state, bid):
    return contracts(state.rules, state.dealer, {**state.bids, state.turn: bid})[state.rules.team(state.turn)]


def score(state, seat):
    return state.scores[state.rules.team(seat)]


BID_CLAIMS = {
    r"You are (\d+) behind, and blind nil is worth (\d+)": lambda s, bid, behind, worth: (
        (int(behind), int(worth)) == (score(s, s.turn.left) - score(s, s.turn), s.rules.blind_nil_points)
    ),
    "The rules allow you no other bid": lambda s, bid: s.legal_bids() == (bid,),
    r"(?:You hold no spades|Your highest spade is the (.+?))"
    r"(?:, and your partner bid (\d+)|, and a nil passes (\d) cards?)?": lambda s, _, rank, n, passes: (
        rank == (spades(s)[0].rank_name if spades(s) else None)
        and n in (None, str(s.bids.get(s.rules.partner(s.turn))))
        and passes in (None, str(s.rules.nil_pass))
    ),
    "Missing this contract can lose you the game": lambda s, bid: (
        s.sets[s.rules.team(s.turn)] + 1 == s.rules.sets_to_lose
    ),
    r"A contract of (\d+) is enough to reach (\d+)": lambda s, bid, count, target: (
        goal(s, bid) == int(count)
        and score(s, s.turn) + contract_worth(s.rules, int(count)) >= int(target) == s.rules.target
    ),
    "A contract of 10 scores 200": lambda s, bid: contract_worth(s.rules, goal(s, bid)) == 200,
    r"Your team must bid at least (\d+)": lambda s, bid, count: s.rules.min_team_bid == int(count),
    r"You hold (\w+) spades?, (\w+) aces? and (\w+) kings?": lambda s, bid, *counts: (
        [int(count.replace("no", "0")) for count in counts]
        == [len(spades(s)), *(sum(card.rank == rank for card in s.hands[s.turn]) for rank in (14, 13))]
    ),
}


def claim_in(sentence, claims, *facts):
    ((pattern, match),) = [(each, found) for each in claims if (found := re.fullmatch(each, sentence))]
    assert claims[pattern](*facts, *match.groups()), sentence
    assert len(sentence) <= 64
    return pattern


@pytest.fixture(scope="module")
def states():
    games = [*NAMED_GAMES.values(), PRESETS["partnership"], PRESETS["online"], NAMED_GAMES["Suicide"]]
    games += [Rules(nil_pass=2, opening_lead="lowest_club", bag_limit=None, bag_points=-1, sets_to_lose=1)]
    levels = ("standard", "standard", "beginner", "random")
    start = Start({Team.NS: 190, Team.EW: 70, Seat.NORTH: 220})
    played = [
        pair for seed, rules in enumerate(games * 2) for pair in decisions(rules, levels, seed, hands=2, start=start)
    ]
    # Play seldom leaves the setting trick to a choice in last seat, or gives one side trick after trick.
    rare = [
        state_after("JH 2H", "west", (7, 1, 6, 1), "4H 6H 9H"),
        state_after("JH 2H", "west", (1, 1, 13, 1), "4H 6H 9H", sides="solo"),
        state_after(*OUR_BOSTON, boston_wins=True),
        state_after(*THEIR_BOSTON, boston_wins=True),
    ]
    return played + [(state, None) for state in rare]


def test_every_reason_for_a_card_is_true(states):
    seen = {
        claim_in(reason_for(view_for(state, state.turn), PlayCard(state.turn, card)), CARD_CLAIMS, Truth(state, card))
        for state, _ in states
        for card in state.legal_cards()
    }
    about_partner_only = {pattern for pattern in CARD_CLAIMS if re.match("Your partner (?!.*has)|.*was still", pattern)}
    assert seen >= set(CARD_CLAIMS) - about_partner_only


def test_every_reason_for_a_partners_card_is_true_and_uses_no_hidden_card(states):
    trick = []
    for state, action in states:
        if isinstance(action, PlayCard):
            trick = [*trick[: len(state.plays)], (state, action.card)]
        if action and len(state.plays) == 3 and not state.rules.solo:
            after, _ = apply(state, action)
            for before, card in trick:
                view = view_for(after, before.turn.partner)
                sentence = reason_for_partner(view, -1)
                claim_in(sentence, CARD_CLAIMS, Truth(before, card))
                assert sentence == reason_for_partner(replace(view, hand=()), len(view.tricks) - 1)


def test_a_partner_who_gives_the_reason_speaks_of_themselves_in_the_first_person(states):
    reworded = set()
    for state, _ in states:
        view = view_for(state, state.turn)
        for action in (PlayCard(state.turn, card) for card in view.legal_cards):
            plain, spoken = reason_for(view, action), reason_from_partner(view, action)
            assert "partner" not in spoken
            assert (spoken == plain) == ("partner" not in plain)
            reworded.add(spoken)
    assert {"My ace is already winning", "Play low: I play last"} <= reworded


def test_every_reason_for_a_bid_is_true(states):
    seen = {
        claim_in(reason_for(view_for(state, state.turn), PlaceBid(state.turn, bid)), BID_CLAIMS, state, bid)
        for state, _ in states
        for bid in state.legal_bids()
        if (state.turn in state.face_down) == (bid == "blind_nil")
    }
    assert seen == set(BID_CLAIMS)


def test_no_reason_in_solo_speaks_of_a_partner_or_a_team(states):
    views = [view_for(state, state.turn) for state, _ in states if state.rules.solo]
    actions = [(view, PlayCard(view.seat, card)) for view in views for card in view.legal_cards]
    actions += [(view, PlaceBid(view.seat, bid)) for view in views for bid in view.legal_bids]
    sentences = {reason_for(view, action) for view, action in [*actions, (views[0], Concede(views[0].seat))]}
    assert len(sentences) > 50
    assert [each for each in sentences if re.search("partner|team|opponents|[Cc]over", each)] == []
    with pytest.raises(SpadesError, match="no such trick"):
        reason_for_partner(next(view for view in views if view.tricks), 0)


def test_a_winning_partner_is_named_in_a_players_words():
    view = south_to_act("KS 8S 4S AH 10H 3H KC 7C 4C QD 8D 5D 3D", "west", (3, 3, 3, 3), "4H QH 7H")
    assert reason_for(view, PlayCard(Seat.SOUTH, parse_card("3H"))) == "Your partner's queen is already winning"
    with pytest.raises(SpadesError, match="no such trick"):
        reason_for_partner(view, 0)
