"""What a guided lesson is made of, and what the partner says at each point of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.bots.bot import never, seat_on_turn
from game.client.learning.advice import advise
from game.engine import (
    NIL,
    Action,
    Bid,
    Card,
    Deal,
    Phase,
    PlaceBid,
    PlayCard,
    Record,
    Rules,
    Seat,
    Start,
    View,
    parse_cards,
)
from game.profile.setup import Setup
from game.text.names import card_name
from game.text.numbers import counted, number

PLAYER, PARTNER = Seat.SOUTH, Seat.NORTH
_BAGS = "Each extra trick is a bag, worth 1 point, but every ten bags cost 100."


class Prompt(NamedTuple):
    """The move that the tutor asks for, with its reason. A `firm` one is the only move that is let through."""

    action: Action
    words: str
    firm: bool = True


class Talk(NamedTuple):
    """A longer explanation, for which the game waits."""

    heading: str
    words: str
    cards: tuple[Card, ...] = ()  # of the player's, to point at


class ScriptedHand(NamedTuple):
    """A fixed deal, its bids and opening tricks, and what the partner says about them."""

    hands: Mapping[Seat, str]  # each begins with the cards that it plays to the opening tricks
    bids: Mapping[Seat, Bid]
    bid_prompt: str
    prompts: tuple[str, ...]  # one for each opening trick
    welcome: Talk
    before_the_bid: Talk
    before_the_play: Talk
    after_the_opening: Talk

    def opening_card(self, seat: Seat, trick: int) -> Card:
        """The card that a seat plays to an opening trick, counted from 0."""
        return parse_cards(self.hands[seat])[trick]


@dataclass(frozen=True)
class Lesson:
    """A short game of scripted hands. It is also the bot of the other three seats."""

    hands: tuple[ScriptedHand, ...]

    def record(self) -> Record:
        """The record that the lesson starts from, in whose first hand the player bids last."""
        rules = Rules(hand_limit=len(self.hands), blind_nil_behind=None)
        record = Record(rules, Start(dealer=PLAYER)).then(self.deal(rules, 1))
        return Setup(partner="standard", people=(3, 0, 5), practice=True).onto(record)

    def deal(self, rules: Rules, hand_number: int) -> Deal:
        """The cards of a hand. A tie after the last is broken by playing the last again."""
        return Deal({seat: rules.sort(parse_cards(cards)) for seat, cards in self._hand(hand_number).hands.items()})

    def _hand(self, number: int) -> ScriptedHand:
        return self.hands[min(number, len(self.hands)) - 1]

    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        """The move of the seat on turn: by the script, and then by the rules that the lessons teach."""
        seat, hand, trick = seat_on_turn(view), self._hand(view.hand_number), len(view.tricks)
        if view.phase is Phase.BIDDING:
            return PlaceBid(seat, hand.bids[seat])
        return PlayCard(seat, hand.opening_card(seat, trick) if trick < len(hand.prompts) else advise(view).card)

    def prompt_for(self, view: View) -> Prompt:
        """The tutor's advice on the player's turn."""
        hand = self._hand(view.hand_number)
        if view.phase is Phase.BIDDING:
            return Prompt(self.act(view), hand.bid_prompt)
        if len(view.tricks) < len(hand.prompts):
            return Prompt(self.act(view), hand.prompts[len(view.tricks)])
        card, reason = advise(view)
        return Prompt(PlayCard(PLAYER, card), f"Try the {card_name(card)}. {reason}", firm=False)

    def talks_for(self, view: View) -> list[Talk]:
        """The explanations that are true at a pause in a hand. The tutor gives each once."""
        hand = self._hand(view.hand_number)
        if len(view.history) == view.hand_number:
            return [_score(view)] if view.history else []
        if view.phase is Phase.BIDDING:
            return [hand.before_the_bid] if view.my_turn else [] if view.bids else [hand.welcome]
        if view.plays:
            return []
        scripted = {0: hand.before_the_play, len(hand.prompts): hand.after_the_opening}.get(len(view.tricks))
        return [scripted] if scripted else _change_of_plan(view)


def _nil_bidder(view: View) -> Seat | None:
    return next((seat for seat in (PLAYER, PARTNER) if view.bids[seat] == NIL), None)


def _change_of_plan(view: View) -> list[Talk]:
    """Why the advice is about to change, while the player still has choices to make."""
    won, bidder, talks = view.tricks_won, _nil_bidder(view), []
    if len(view.hand or ()) < 2:
        return []
    if bidder and won[bidder]:
        whose, who = ("Your", "You") if bidder is PLAYER else ("My", "I")
        words = f"{who} took a trick, which costs us {view.rules.nil_points}. Now only our contract matters."
        talks.append(Talk(f"{whose} nil is broken", f"{words} Tricks that either of us takes count toward it."))
    if (not bidder or won[bidder]) and won[PLAYER] + won[PARTNER] >= (view.contracts[view.rules.team(PLAYER)] or 0):
        talks.append(Talk("We have enough", f"Our contract is made. {_BAGS} So from here we try to lose tricks."))
    return talks


def _score(view: View) -> Talk:
    score, bidder = view.history[-1].teams[view.rules.team(PLAYER)], _nil_bidder(view)
    took = f"We bid {score.contract} and took {score.counted_tricks}"
    if bidder:
        nil, whose = sum(score.nil_points), "Your" if bidder is PLAYER else "My"
        outcome = f"{whose} nil {'earns' if nil > 0 else 'costs'} {abs(nil)}."
        contract = f"{took}, which {'earns' if score.made else 'costs'} {abs(score.contract_points)}"
        bags = f", and {score.bag_points} for {counted(score.new_bags, 'bag')}" if score.new_bags else ""
        return Talk(
            "Nil made" if nil > 0 else "Nil broken",
            f"{outcome} {contract}{bags}. In all we score {number(score.total)}.",
        )
    if not score.made:
        return Talk("We were set", f"{took}, so we lose {-score.total}: ten for each trick that we bid.")
    extra = f"We took {counted(score.new_bags, 'bag') if score.new_bags else 'no bags'}, so we score {score.total}."
    return Talk("Contract made", f"{took}. That earns {score.contract_points}: ten for each trick bid. {_BAGS} {extra}")
