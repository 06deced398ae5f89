"""What the table asks of a player: a bid, the choice between looking and bidding blind, or cards to pass."""

from __future__ import annotations

from typing import NamedTuple

from game.engine import BLIND_NIL, NIL, Bid, CallBlind, Phase, PlaceBid, Rules, Seat, View
from game.engine.bidding import ALL_BIDS, contract
from game.engine.scoring import contract_worth
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.customs import blind_call_terms
from game.text.names import Names, bid_name
from game.text.numbers import counted
from game.text.standing import Tone, opponents_would_win, turn_words

BID_QUESTION = "How many tricks will you take?"
SEE_CARDS = "See cards"
BLIND_NIL_OFFER = "Blind nil…"
# The bids that a player who has seen their cards chooses among, in the keypad's order.
KEYPAD: tuple[Bid, ...] = (NIL, *range(TRICKS_IN_A_HAND + 1))
_DOING = {Phase.BIDDING: "is bidding", Phase.EXCHANGE: "is passing cards", Phase.PLAYING: "is playing"}


class Advice(NamedTuple):
    """A sentence of help with a bid, with its tone."""

    words: str
    tone: Tone = Tone.QUIET


class PassPrompt(NamedTuple):
    """The words for picking cards to pass."""

    title: str
    tip: str
    confirm: str


class BlindChoice(NamedTuple):
    """One way to bid without looking: its action, its button, and the words that ask the player to confirm it."""

    action: PlaceBid | CallBlind
    label: str
    question: str
    terms: str
    confirm: str


def turn_prompt(view: View, names: Names, awaited: Seat | None = None) -> str:
    """Whose turn it is, or what the viewer's own asks: "Mei is bidding" or "Follow hearts".

    `awaited` is the person whom the table waits for. It matters where a bot on turn is held for its partner.
    """
    if view.turn is None:
        return ""
    if view.can_call_blind:
        return f"Look, or call blind {view.rules.blind_bid}"
    if awaited not in (None, view.turn):
        return f"{names[awaited]} may call blind {view.rules.blind_bid}"
    if not view.my_turn:
        return f"{names[view.turn]} {_DOING[view.phase]}"
    if view.phase is Phase.PLAYING:
        return turn_words(view).replace("\n", " ")
    return "Your bid" if view.phase is Phase.BIDDING else "Your pass"


def bid_stake(rules: Rules, bid: Bid) -> str | None:
    """The note on nil's key: "±50", or "off" in a game without it."""
    if bid != NIL:
        return None
    return "off" if rules.nil_points is None else f"±{rules.nil_points}"


def bid_confirmation(bid: Bid) -> str:
    """The button that places a bid: "Bid 3"."""
    return f"Bid {bid_name(bid)}"


def bid_caution(view: View, bid: Bid | None) -> str | None:
    """The note on that button for a bid of 0, which is easily taken for nil."""
    return "no nil bonus" if bid == 0 and NIL in view.legal_bids else None


def bid_advice(view: View, chosen: Bid | None, *, with_chances: bool = False) -> Advice:
    """The most useful thing to say about the chosen bid, or before one is chosen."""
    assert view.seat is not None
    partner_seat = view.rules.partner(view.seat)
    partner = view.bids.get(partner_seat) if partner_seat else None
    ours = contract(view.rules, partner, chosen) or 0
    if chosen is not None and ours > TRICKS_IN_A_HAND:
        return Advice(f"That makes {ours}, and a hand has only {TRICKS_IN_A_HAND} tricks", Tone.WARNING)
    if bid_caution(view, chosen):
        return Advice("0 is not nil: it wins no bonus", Tone.WARNING)
    if opponents_would_win(view):
        whose = "a rival’s" if view.rules.solo else "their"
        return Advice(f"Careful: {whose} bid, if made, could win the game", Tone.WARNING)
    if chosen == NIL and view.rules.nil_pass:
        swap = counted(view.rules.nil_pass, "card")
        return Advice(f"Swap {swap}, then take no trick to win {view.rules.nil_points}; any trick loses it")
    if chosen == NIL:
        return Advice(f"Take no trick to win {view.rules.nil_points}; any trick loses it")
    if with_chances:
        return Advice("Each % is the chance of making that bid", Tone.PLAIN)
    refused = (view.bid_refusal(bid) for bid in ALL_BIDS if bid not in (*view.legal_bids, BLIND_NIL))
    if reason := next(refused, None):
        return Advice(reason)
    if view.rules.solo:
        worth = f"Take {counted(ours, 'trick')} to score {contract_worth(view.rules, ours)}."
        return Advice(worth if ours else "You have no partner: only your own tricks count.")
    if chosen is not None and partner is not None and ours:
        return Advice(f"Take {counted(ours, 'trick')} as a team to score {contract_worth(view.rules, ours)}.")
    if partner is not None:
        total = " Name the team’s total." if view.rules.bidding == "team_total" and type(partner) is int else ""
        return Advice(f"Your partner bid {bid_name(partner)}.{total}")
    sealed = partner_seat in view.bids_placed
    return Advice("Your partner’s bid is sealed." if sealed else "Your partner bids after you.")


def must_choose_blind(view: View) -> bool:
    """Whether to ask the viewer now to look or to bid blind. The call is open to them in turn or not."""
    return view.can_call_blind or (view.my_turn and view.phase is Phase.BIDDING and view.hand is None)


def blind_choices(view: View) -> list[BlindChoice]:
    """What the viewer may do now instead of looking at their cards."""
    assert view.seat is not None
    rules, choices = view.rules, []
    if view.can_call_blind:
        label, call = f"Blind {rules.blind_bid}…", f"Call blind {rules.blind_bid}"
        choices.append(BlindChoice(CallBlind(view.seat), label, f"{call}?", blind_call_terms(rules), call))
    if BLIND_NIL in view.legal_bids:
        action, bid = PlaceBid(view.seat, BLIND_NIL), bid_confirmation(BLIND_NIL)
        choices.append(BlindChoice(action, BLIND_NIL_OFFER, f"{bid}?", blind_terms(rules), bid))
    return choices


def blind_title(view: View) -> str:
    """Why the cards are face down: "You are 120 behind. Blind nil is worth ±100."."""
    assert view.seat is not None
    ours = view.rules.team(view.seat)
    behind = max(view.scores[team] for team in view.rules.rivals(ours)) - view.scores[ours]
    where = f"You are {behind} behind." if behind else "The scores are level."
    if view.can_call_blind and BLIND_NIL in view.legal_bids:
        return f"{where} You may bid blind."
    if view.can_call_blind:
        return f"{where} Blind {view.rules.blind_bid} scores double."
    return f"{where} Blind nil is worth ±{view.rules.blind_nil_points}."


def earlier_bids(view: View, names: Names) -> str:
    """The bids so far: "Mei bid 3, Ada bid nil."."""
    if bids := ", ".join(f"{names[who]} bid {bid_name(bid)}" for who, bid in view.bids.items()):
        return f"{bids}."
    if view.bids_placed:
        return "The bids so far are sealed."
    return "You are first to bid." if view.my_turn else "Nobody has bid yet."


def blind_terms(rules: Rules) -> str:
    """What a blind nil wins and loses, and whether cards are swapped."""
    words = f"Take no trick and you win {rules.blind_nil_points}. Take any and you lose {rules.blind_nil_points}."
    if rules.blind_nil_pass:
        words += f" After the bids you swap {counted(rules.blind_nil_pass, 'card')} with your partner."
    return words


def pass_prompt(view: View, names: Names) -> PassPrompt:
    """The words for either partner's half of the exchange."""
    assert view.seat is not None
    count = view.pass_count
    partner, cards = names[view.seat.partner], counted(count, "card")
    if view.exchange and view.exchange.returning:
        sent = "this" if count == 1 else "these"
        title, tip = f"{partner} sent {sent}. Pick {count} to return", "Low cards help your partner’s nil."
    else:
        title, tip = f"Pick {cards} to pass to {partner}", "Give away your most dangerous cards."
    return PassPrompt(title, tip, f"Pass {cards}")


def too_many_to_pass(view: View) -> str:
    """The refusal of one card more than may be passed."""
    return f"Pass only {view.pass_count}: tap a raised card to put it back"
