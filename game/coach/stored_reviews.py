"""Finding a game's review in the player's files, and keeping it there. Nothing here searches."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from game.coach.findings import GameReview, HandReview
from game.coach.hands import first_own_hand
from game.coach.review_json import dump_hands, load_hands
from game.engine import SEATS, Concede, Record, SpadesError, apply, dump_record
from game.engine.cards import format_cards
from game.engine.record import Moment, moments
from game.engine.trick import TRICKS_IN_A_HAND
from game.profile import Profile
from game.profile.history import key_of
from game.profile.setup import Setup


class ReviewedGame:
    """A record, its finished hands' steps, and the reviews of them that are known.

    Raises `InvalidRecord` for a record that cannot be replayed.
    """

    def __init__(self, profile: Profile, record: Record) -> None:
        self._profile, self.record, self.seat = profile, record, Setup.of(record).seat
        self.steps: dict[int, list[Moment]] = {}  # the last hand's may be unfinished
        for step in moments(record):
            if len(step.before.history) < step.hand:
                self.steps.setdefault(step.hand, []).append(step)
        finished = [number for number, steps in self.steps.items() if len(steps[-1].after.history) == number]
        self.digests = dict(zip(finished, hand_digests(record), strict=False))
        self.hands: dict[int, HandReview] = {}
        self._key = key_of(record)
        self.take(load_hands(profile.reviews.read(self._key)))
        self._stored = {(self._key, len(self.hands))}  # the files that need no writing, with their counts of hands
        if len(self.hands) < len(finished):
            self.take(load_hands(profile.reviews.read(_save_name(record))))
            self._stored.add((_save_name(record), len(self.hands)))

    @property
    def review(self) -> GameReview:
        """The review as it stands."""
        hands = dict(self.hands)
        known = tuple(hands[number] for number in self.digests if number in hands)
        return GameReview(self.seat, known, tuple(number for number in self.digests if number not in hands))

    def take(self, known: Mapping[str, HandReview]) -> None:
        """Take whichever of these reviews, by their digests, are of this game's hands."""
        for number, digest in self.digests.items():
            if number not in self.hands and (hand := known.get(digest)) and _fits(hand, self.steps[number]):
                self.hands[number] = hand

    def save(self) -> None:
        """Keep what is new: beside the game in the history, or as the review of a game in progress."""
        review, kept = self.review, self._profile.history.has(self._key)
        name = self._key if kept else _save_name(self.record)
        if review.hands and (name, len(review.hands)) not in self._stored and not Setup.of(self.record).practice:
            self._stored.add((name, len(review.hands)))
            hands = dump_hands({self.digests[hand.number]: hand for hand in review.hands})
            self._profile.reviews.write(name, hands, review.totals if kept and review.complete else None)


def hand_digests(record: Record) -> list[str]:
    """A name for each hand's review, which changes with anything that the review rests on."""
    setup = Setup.of(record)
    people = () if "gameId" in record.extra else setup.people  # whose names are in the reasons
    about = f"{setup.seat} {people} {first_own_hand(record, setup.seat)}"
    digest, digests = sha256((about + dump_record(replace(record, hands=(), extra={}))).encode()), []
    for hand in record.hands:
        cards = (format_cards(record.rules.sort(hand.deal.hands[seat])) for seat in SEATS)
        actions = (str(action) for action in hand.actions if not isinstance(action, Concede))
        digest.update(",".join((*cards, *actions)).encode())
        digests.append(digest.hexdigest()[:20])
    return digests


def _save_name(record: Record) -> str:
    return "online" if "gameId" in record.extra else "daily" if Setup.of(record).daily else "current"


def _fits(hand: HandReview, steps: Sequence[Moment]) -> bool:
    """Whether a review that was read from a file speaks of these steps, and offers only legal moves."""
    if hand.number != steps[0].hand or len(hand.chances) != TRICKS_IN_A_HAND + 1:
        return False
    try:
        for each in hand.judgements:
            for action in (each.played, *each.answers, *([each.other] if each.other else ())):
                if isinstance(action, Concede) or action.seat is not steps[each.action].before.turn:
                    return False
                apply(steps[each.action].before, action)
        reached = [(point.trick, steps[point.action].after) for point in hand.chances]
    except (IndexError, SpadesError):
        return False
    places = (len(state.tricks) == trick and not state.plays for trick, state in reached)
    return all(places) and all(each.hand == hand.number for each in hand.judgements)
