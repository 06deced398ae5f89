"""Reads a Portable Bridge Notation file as the record of one hand."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.actions import Action, PlaceBid, PlayCard, parse_bid
from game.engine.cards import parse_card
from game.engine.deal import Deal
from game.engine.errors import InvalidRecord, quoted, within
from game.engine.hand_notation import parse_deal, with_fourth_hand
from game.engine.record import HandRecord, Record
from game.engine.record_keys import is_near
from game.engine.rules import Rules, find_game, is_game
from game.engine.seats import SEATS, Seat, is_seat, parse_seat
from game.engine.state import Start
from game.engine.trick import Play, winning_play

_TAGS = ("dealer", "deal", "auction", "play", "rules")
_MOST_PARTS = 10_000
_UNKNOWN = ("", "?", "-")
_FIRST_TAG = re.compile(r'(?:^|[\r\n])[^\S\r\n]*\[\s*[a-z]\w*\s*["“”]', re.IGNORECASE)
_DEAL_STRING = re.compile(r"\s*(?:[nesw]|north|east|south|west)\s*:", re.IGNORECASE)
_PART = re.compile(
    r'\[\s*(?P<name>\w+)\s*["“”](?P<value>(?s:(?!\n\[).)*?)["“”]\s*\]'
    r"|(?P<comment>\{[^}]*\}|[;%][^\r\n]*)"
    r"|(?P<unclosed>[\[{])"
    r"|(?P<word>[^\s,;%\[{]+)"
)
_ANNOTATION = re.compile(r"=\d+=|\$\d+|[!?]{1,2}$|^[*+]$")
_BRIDGE_CALL = re.compile(r"[1-7](?:[shdc♠♥♦♣]|nt?)|p|pass|ap|xx?|-", re.IGNORECASE)


class _Tag(NamedTuple):
    """A tag's value, and the words between it and the next tag."""

    value: str
    words: list[str]


def is_pbn(text: str) -> bool:
    """Whether a line begins with a tag, or the text is a bare deal string."""
    return bool(_FIRST_TAG.search(text) or _DEAL_STRING.match(text))


def record_from_pbn(text: str) -> Record:
    """Read the dealer, the deal, and any bids and play. Raises `InvalidRecord`; `replay` checks the play itself."""
    tags = {"deal": _Tag(text.strip(), [])} if _DEAL_STRING.match(text) else _tags(text)
    if "deal" not in tags:
        raise InvalidRecord('the file has no Deal tag, such as [Deal "N:AK94.Q73.K65.J82 ..."]')
    for name in ("dealer", "deal", "rules"):
        if name in tags and tags[name].words:
            stray = quoted(" ".join(tags[name].words))
            raise InvalidRecord(f'{stray} follows the {name.title()} tag: bids go under a tag such as [Auction "E"]')
    with within("the Rules tag"):
        rules = find_game(tags["rules"].value) if "rules" in tags else Rules()
    with within("the Deal tag"):
        deal = Deal(with_fourth_hand(parse_deal(tags["deal"].value), rules))
    with within("the Dealer tag"):
        dealer = parse_seat(tags["dealer"].value) if "dealer" in tags else None
    auction = tags.get("auction")
    actions: list[Action] = []
    if auction and auction.words and all(map(_BRIDGE_CALL.fullmatch, auction.words)):
        # A game of bridge lends its cards and its dealer. Its calls and its play mean nothing in Spades.
        return Record(rules, Start(dealer=dealer or Seat.NORTH), (HandRecord(deal),))
    if auction:
        with within("the Auction tag"):
            actions += _bids(auction)
            first = actions[0].seat if actions else parse_seat(auction.value)
            dealer = dealer or first.right
            if actions and first is not dealer.left:
                raise InvalidRecord(f"{dealer} deals, so the first bid is {dealer.left}'s, not {first}'s")
    if "play" in tags:
        with within("the Play tag"):
            actions += _plays(tags["play"], rules)
    return Record(rules, Start(dealer=dealer or Seat.NORTH), (HandRecord(deal, tuple(actions)),))


def _tags(text: str) -> dict[str, _Tag]:
    """The tags that Spades uses, by their names in lower case. One whose value is unknown is left out."""
    tags: dict[str, _Tag] = {}
    others: dict[str, _Tag] = {}
    words: list[str] = []
    for count, part in enumerate(_PART.finditer(text), 1):
        if count > _MOST_PARTS:
            raise InvalidRecord(f"the file has over {_MOST_PARTS:,} tags and words, too many for one deal")
        if part["unclosed"]:
            line = len(text[: part.end()].splitlines())
            cause = "a comment is not closed with }" if part[0] == "{" else 'a tag is written like [Dealer "N"]'
            raise InvalidRecord(f"line {line}: {cause}")
        if part["word"]:
            words += filter(None, [_ANNOTATION.sub("", part["word"])])
        elif part["name"] and (name := part["name"].lower()) != "note":
            value, words = part["value"].strip(), []
            if name in tags:
                raise InvalidRecord(f"the tag {quoted(part['name'])} is given twice: keep one deal in the file")
            if name in _TAGS:
                tags[name] = _Tag(value, words)
            else:
                others[part["name"]] = _Tag(value, words)
    for other, tag in others.items():
        if (meant := _meant(other, tag)) and meant not in tags:
            raise InvalidRecord(f"unknown tag {quoted(other)} (did you mean {meant.title()}?)")
    return {name: tag for name, tag in tags.items() if tag.words or tag.value not in _UNKNOWN}


def _meant(name: str, tag: _Tag) -> str | None:
    """Which of our tags another was probably meant to be."""
    if is_near(name, "rules") and is_game(tag.value):
        return "rules"
    if not is_seat(tag.value) or name.lower() == "declarer":
        return None
    if tag.words and tag.words[0].isdecimal():
        return "auction"
    return next((ours for ours in (("auction", "play") if tag.words else ("dealer",)) if is_near(name, ours)), None)


def _bids(auction: _Tag) -> Iterator[PlaceBid]:
    """A `-` stands for a seat that has not bid."""
    seat = parse_seat(auction.value)
    for word in re.findall(r"(?:blind )?\S+", " ".join(auction.words).lower()):
        if word != "-":
            yield PlaceBid(seat, parse_bid(word))
        seat = seat.left


def _plays(play: _Tag, rules: Rules) -> Iterator[PlayCard]:
    """Each four words are a trick. Its columns are the same seats whoever leads, and `-` is a card not yet played."""
    leader = parse_seat(play.value)
    columns = leader.clockwise()
    for start in range(0, len(play.words), len(SEATS)):
        row = dict(zip(columns, play.words[start : start + len(SEATS)], strict=False))
        plays = [Play(seat, parse_card(row[seat])) for seat in leader.clockwise() if row.get(seat, "-") != "-"]
        yield from (PlayCard(*each) for each in plays)
        if plays and all(each.card in rules.suits for each in plays):
            leader = winning_play(rules, plays).seat
