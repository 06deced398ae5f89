"""A view in words, so that a client can draw the table and know no rule. Each is built from the viewer's own view."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

import orjson

from game.coach.verdict import what_decided
from game.engine import (
    SEATS,
    Card,
    CardPlayed,
    CardsPassed,
    Event,
    HandResult,
    HandShown,
    Phase,
    Play,
    Rules,
    Seat,
    Side,
    TrickWon,
    View,
    is_nil,
)
from game.engine.scoring import team_order
from game.engine.trick import winning_play
from game.server.games.room import Room
from game.server.games.views import TableViews
from game.text import prompts
from game.text.announcements import announcement, news_banners
from game.text.books import Book, books, owed, set_seats
from game.text.customs import ending_words, sets_tally
from game.text.events import last_trick_title, trick_leader, trick_winner, winners
from game.text.expressions import reactions, resting_faces
from game.text.game_point import ending_warning
from game.text.hand_order import hand_order
from game.text.moments import Moment, moments
from game.text.names import Names, card_name, side_names, team_names
from game.text.numbers import counted, number, signed
from game.text.questions import QUESTIONS, suit_holding
from game.text.ranking import Rank, ranking
from game.text.rules import describe, in_force, rules_name
from game.text.sheet import Line, bid_and_took, sheet_lines, side_bid
from game.text.standing import (
    bags_are_close,
    bags_tally,
    bid_sums,
    goal,
    has_target,
    seat_summary,
    side_summary,
    spoken_bid,
    standing,
    suit_to_follow,
    tally,
)
from game.wire.actions import ROUTES, action_to_json
from game.wire.art import cell
from game.wire.results import result_from_json
from game.wire.values import Json, card_to_json

_TOP_TRUMPS = 6


def table_words(views: TableViews, seat: Seat | None) -> Json:
    """The words for all that a seat, or a spectator, is shown."""
    table, rules = views.table, views.table.room.rules
    names = _names(table.room, seat)
    if table.game is None:
        sides = [_side(rules, seat, team, name) for team, name in side_names(rules, seat, names).items()]
        return {"rules": rules_words(rules), "sides": sides}
    view, awaited = views.game_view(seat), table.awaited()
    asks, turn = _asks(view), awaited.seat if awaited else view.turn
    ranks = {rank.side: rank for rank in ranking(view, names)}
    last = view.tricks[-1].plays if view.tricks else ()
    return {
        "rules": rules_words(rules),
        "sides": [_scored_side(view, ranks[team]) for team in team_names(view)],
        "goal": goal(view),
        "warning": ending_warning(view, names) or None,
        "books": _books(view),
        "expressions": resting_faces(view),
        "spades": _spades(view) if view.phase is Phase.PLAYING else None,
        "seats": {each: _seat(view, each, names) for each in SEATS},
        "turn": {
            "seat": turn,
            "asks": asks,
            "text": prompts.turn_prompt(view, names, turn),
            "suit": suit_to_follow(view),
        },
        "hand": None if view.hand is None else _hand(view),
        "holdings": _holdings(view),
        "answers": {question.key: question.answer(view, names) for question in QUESTIONS.values()},
        "trick": _trick(view, view.plays, names) if view.plays else None,
        "lastTrick": _trick(view, last, names) | {"title": last_trick_title(view)} if last else None,
        "bidding": _bidding(view) if asks == "bid" else None,
        "blind": _blind(view, names) if asks == "blind" else None,
        "passing": _passing(view, names) if asks == "pass" else None,
        "sheet": _sheet(_result(table.history[-1]), view, names) if table.history else None,
        "end": _end(replace(view, history=tuple(map(_result, table.history))), names) if view.winner else None,
    }


def event_words(views: TableViews, seat: Seat | None, events: Sequence[Event]) -> list[Json]:
    """The telling of each event of the step that led to `views`. The events must be filtered for the seat."""
    if not events:
        return []
    view, names = views.game_view(seat), _names(views.table.room, seat)
    return [
        {
            "text": announcement(event, view, names),
            "cards": [face(card, view.rules) for card in _cards_shown(event)],
            "winning": _winning_after_card(view) if isinstance(event, CardPlayed) else None,
            "moments": [_moment(moment) for moment in moments(event, view, names)],
            "banners": [banner._asdict() for banner in news_banners(event, view, names)],
            "expressions": reactions(event, view),
        }
        for event in events
    ]


def sheet_words(views: TableViews, seat: Seat | None, hands: slice) -> list[Json]:
    """The score sheets of some of the finished hands."""
    names = _names(views.table.room, seat)
    return [_sheet(_result(stored), views.game_view(seat), names) for stored in views.table.history[hands]]


@lru_cache(maxsize=64)
def rules_words(rules: Rules) -> Json:
    """The rules' name and their page. Callers share it, and must not change it."""
    return {
        "name": rules_name(rules),
        "summary": describe(rules),
        "solo": rules.solo,
        "topics": [{"topic": topic, "text": text} for topic, text in in_force(rules).items()],
        "trumps": [face(card, rules) for card in rules.cards[:_TOP_TRUMPS]],
    }


def face(card: Card, rules: Rules) -> Json:
    """A card with its name, its picture and its suit in play."""
    return {"card": card_to_json(card), "name": card_name(card), "cell": cell(card, rules), "suit": rules.suit(card)}


@lru_cache(maxsize=1024)
def _result(stored: bytes) -> HandResult:
    return result_from_json(orjson.loads(stored))


def _names(room: Room, own: Seat | None) -> Names:
    seated = {seat: member.name if (member := room.at(seat)) else seat.title() for seat in SEATS}
    return seated | ({own: "You"} if own else {})


def _asks(view: View) -> str | None:
    if prompts.must_choose_blind(view):
        return "blind"
    if not view.my_turn:
        return None
    if view.phase is Phase.BIDDING:
        return "bid"
    return "pass" if view.phase is Phase.EXCHANGE else "card"


def _side(rules: Rules, own: Seat | None, team: Side, name: str) -> Json:
    return {"id": team, "name": name, "seats": rules.seats_of(team), "ours": own in rules.seats_of(team)}


def _scored_side(view: View, rank: Rank) -> Json:
    team, name = rank.side, rank.name
    words, tone = standing(view, team)
    return _side(view.rules, view.seat, team, name) | {
        "score": view.scores[team],
        "scoreText": number(view.scores[team]),
        "bags": view.bags[team],
        "bagsText": bags_tally(view, team),
        "bagsClose": bags_are_close(view.rules, view.bags[team]),
        "standing": words,
        "tone": tone,
        "place": rank.place,
        "placeText": rank.place_name,
        "setsText": counted(view.sets[team], "set") if view.sets.get(team) else "",
        "label": ", ".join(filter(None, (side_summary(view, team, name), sets_tally(view, team)))),
    }


def _spades(view: View) -> Json:
    return {"broken": view.spades_broken, "text": f"Spades {'broken' if view.spades_broken else 'not broken'}"}


def _seat(view: View, seat: Seat, names: Names) -> Json:
    won = view.tricks_won[seat]
    return {
        "name": names[seat],
        "side": view.rules.team(seat),
        "partner": view.seat is not None and seat is view.rules.partner(view.seat),
        "cards": view.hand_size(seat),
        "tricks": won,
        "bid": spoken_bid(view, seat),
        "tally": tally(view, seat),
        "nil": ("broken" if won else "standing") if is_nil(view.bids.get(seat)) else None,
        "label": seat_summary(view, seat, names),
    }


def _books(view: View) -> Json:
    won, short, beaten = books(view), owed(view), set_seats(view)
    return {
        seat: {"won": [*map(Book._asdict, won[seat])], "owed": short[seat], "set": seat in beaten} for seat in SEATS
    }


def _moment(moment: Moment) -> Json:
    words = moment._asdict()
    return {"text": words.pop("caption"), **words}


def _hand(view: View) -> list[Json]:
    new = () if view.plays or view.tricks else view.received
    return [
        face(card, view.rules)
        | {"refusal": view.play_refusal(card) if view.legal_cards else None, "received": card in new}
        for card in hand_order(view.rules, view.hand or ())
    ]


def _holdings(view: View) -> Json:
    suits = groupby(hand_order(view.rules, view.hand or ()), view.rules.suit)
    return {suit: suit_holding(suit, list(cards)) for suit, cards in suits}


def _trick(view: View, plays: Sequence[Play], names: Names) -> Json:
    winning = winning_play(view.rules, plays).seat
    return {
        "plays": [face(card, view.rules) | {"seat": seat} for seat, card in plays],
        "leader": plays[0].seat,
        "winning": winning,
        "text": (trick_winner if len(plays) == len(SEATS) else trick_leader)(view, winning, names),
    }


def _bidding(view: View) -> Json:
    options = []
    for bid in prompts.KEYPAD:
        advice = prompts.bid_advice(view, bid)
        options.append(
            {
                "bid": bid,
                "label": str(bid).capitalize(),
                "note": prompts.bid_stake(view.rules, bid),
                "refusal": view.bid_refusal(bid),
                "sums": bid_sums(view, bid),
                "advice": advice.words,
                "tone": advice.tone,
                "confirm": prompts.bid_confirmation(bid),
                "confirmNote": prompts.bid_caution(view, bid),
            }
        )
    advice = prompts.bid_advice(view, None)
    return {"prompt": prompts.BID_QUESTION, "advice": advice.words, "tone": advice.tone, "options": options}


def _blind(view: View, names: Names) -> Json:
    return {
        "title": prompts.blind_title(view),
        "earlier": prompts.earlier_bids(view, names),
        "look": prompts.SEE_CARDS,
        "options": [_blind_option(choice) for choice in prompts.blind_choices(view)],
    }


def _blind_option(choice: prompts.BlindChoice) -> Json:
    words = choice._asdict()
    action = words.pop("action")
    return words | {"route": ROUTES[type(action)], "body": action_to_json(action)}


def _passing(view: View, names: Names) -> Json:
    return prompts.pass_prompt(view, names)._asdict() | {
        "count": view.pass_count,
        "tooMany": prompts.too_many_to_pass(view),
        "offered": [face(card, view.rules) for card in (view.exchange.offered if view.exchange else ())],
    }


def _sheet(result: HandResult, view: View, names: Names) -> Json:
    rules, lines, sides = view.rules, sheet_lines(result, view.rules, names), []
    ranks = {rank.side: rank for rank in ranking(replace(view, scores=result.scores_after, winner=None), names)}
    for team, name in team_names(view, names).items():
        seats = team_order(rules, result.dealer, team)
        total, score, bags = result.teams[team].total, result.scores_after[team], result.bags_after[team]
        sides.append(
            {
                "id": team,
                "name": name,
                "seats": seats,
                "players": [{"seat": seat, "text": bid_and_took(result, seat, names)} for seat in seats],
                "lines": [_line(line) for line in lines[team]],
                "bid": side_bid(result, rules, team),
                "took": sum(result.tricks_won[seat] for seat in seats),
                "total": total,
                "totalText": signed(total),
                "score": score,
                "scoreText": number(score),
                "place": ranks[team].place,
                "placeText": ranks[team].place_name,
                "bags": bags,
                "bagsText": counted(bags, "bag"),
                "bagsClose": bags_are_close(rules, bags),
            }
        )
    target = rules.target if has_target(rules) else None
    return {"hand": result.number, "title": f"Hand {result.number}", "target": target, "sides": sides}


def _line(line: Line) -> Json:
    points_text = "" if line.kind == "ending" else signed(line.points)
    return {"label": line.label, "points": line.points, "pointsText": points_text}


def _end(view: View, names: Names) -> Json:
    ours = view.rules.team(view.seat) if view.seat else None
    reason = ending_words(view) or (ours and f"Decided by {what_decided(view, ours, names)}")
    return {
        "title": winners(view, names),
        "reason": f"{reason}." if reason else "",
        "winner": view.winner,
        "outcome": ours and ("won" if view.winner is ours else "lost"),
    }


def _cards_shown(event: Event) -> Sequence[Card]:
    match event:
        case CardPlayed():
            return (event.card,)
        case TrickWon():
            return [play.card for play in event.trick.plays]
        case CardsPassed() | HandShown():
            return event.cards or ()
    return ()


def _winning_after_card(view: View) -> Seat:
    return winning_play(view.rules, view.plays).seat if view.plays else view.tricks[-1].winner
