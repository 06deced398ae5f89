"""Speaking a game as it is played."""

from __future__ import annotations

from game.client.input.hand_keys import HAND_KEYS, move_in_hand
from game.client.shell.context import Context
from game.client.shell.hooks import SpokenPosition
from game.client.table.feature import TableFeature
from game.client.table.hand import HAND, HandInput
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets.ui import Detail, Ui
from game.engine import Card, CardPlayed, Event, HandShown, Play, Seat, SpadesBroken, TrickWon, View
from game.text.events import SPADES_BROKEN
from game.text.game_point import ending_warning
from game.text.narration import call_to_move, card_in_hand, narration, seating
from game.text.questions import bids_and_tricks, own_hand, trick_so_far

_HOW_TO = {
    Mode.BIDDING: "Type a number, or N for nil, then Enter",
    Mode.PASSING: "Enter picks a card. Tab then goes to the button that passes them",
    Mode.PLAYING: "Up and down choose a suit, left and right a card, and Enter plays it",
}


class SpokenTable(TableFeature):
    """Tells each event and each turn, moves through the hand by key, and keeps a game against bots to the voice's pace.

    Every table has it, and it is silent while speech is off. Banners and panels are read as they are drawn.
    """

    def __init__(self, ctx: Context, session: TableSession, hand: HandInput) -> None:
        super().__init__(ctx, session)
        self._hand, self._speech = hand, ctx.speech
        self._listening = self._introduced = False
        self._explained: set[Mode] = set()
        # What the player has been told of, so that an undo or a resumed game is told afresh.
        self._told_cards: set[Card] = set()
        self._told_plays: tuple[Play, ...] = ()
        self._named: frozenset[Card] = frozenset()

    @property
    def names(self) -> dict[Seat, str]:
        return self.session.whole_names

    def position(self) -> SpokenPosition:
        """The position on screen. Between two events it has no turn, and then takes the table's."""
        view = self.session.view
        if view.turn is None and self.session.caught_up:
            view = self.session.table.view()
        return SpokenPosition(view, self.names, self._hand.sort(view.hand or ()))

    def heading(self) -> str:
        """What is read of the scoreboard and the seats. The rest is told as it happens, or asked for by key."""
        return f"The table\n{ending_warning(self.session.view, self.names)}" if self._speech.on else "The table"

    def draw(self, ui: Ui) -> None:
        if self._speech.on and not self.session.mode.shows_scores:
            ui.describe(seating(self.session.view, self.names), detail=Detail.NEVER)

    def holds(self) -> bool:
        """Whether playback waits for the voice. The player's own turn never does, so they need not hear the rest."""
        return self._speech.speaking and self.session.offline is not None and not self.session.caught_up

    def update(self) -> None:
        listening = self._speech.on and self.session.on_top
        if listening and not self._listening:
            if not self._introduced:
                self._speech.say(seating(self.session.view, self.names))
                self._introduced = True
            self.ask()
        self._listening = listening

    def event_shown(self, event: Event, after: View) -> None:
        if not self._speech.on:
            return
        if isinstance(event, HandShown):
            self._told_cards = set(event.cards)
            self._speech.say(self._holding(after))
            return
        if isinstance(event, CardPlayed):
            self._told_plays += (Play(event.seat, event.card),)
            self._told_cards.discard(event.card)
        elif isinstance(event, TrickWon):
            self._told_plays = ()
        elif isinstance(event, SpadesBroken) and not self._speech.will_say(SPADES_BROKEN):
            self._speech.say(SPADES_BROKEN)  # its banner gave way to that of a ruffed ace
        self._speech.say(narration(event, after, self.names, terse=self._speech.terse or self.session.fast_forward))

    def _holding(self, view: View) -> str:
        return ("" if self._speech.terse else "You hold ") + own_hand(view, self._hand.sort(view.hand or ()))

    def ask(self) -> None:
        """Say what the table now asks of the player, after whatever they have not been told."""
        mode, speech = self.session.mode, self._speech
        if not (speech.on and mode.asks_for_move):
            return
        view, names, cards = self.position()
        if set(cards) != self._told_cards:
            speech.say(self._holding(view) if cards else None, bids_and_tricks(view, names) if view.bids else None)
        if view.plays and view.plays != self._told_plays:
            speech.say(trick_so_far(view, names))
        self._told_cards, self._told_plays = set(cards), view.plays
        speech.say(call_to_move(view, names, cards, terse=speech.terse))
        if mode not in self._explained and not speech.terse:
            speech.say(_HOW_TO.get(mode))
            self._explained.add(mode)

    def key(self, name: str) -> bool:
        """Take a key that moves through the hand. Once Tab has gone to the bids, left and right stay among them."""
        session, stack, hand = self.session, self.ctx.stack, self._hand
        if self._speech.on and name == "tab" and session.mode is Mode.PASSING and stack.focus == HAND:
            stack.set_focus("pass")  # past the toolbar
            return True
        if not (self._speech.on and name in HAND_KEYS and hand.cards and session.view.hand):
            return False
        if session.mode.shows_scores:
            return False
        if session.mode is Mode.BIDDING:
            if stack.focus_moved and stack.focus != HAND and name in ("arrow_left", "arrow_right"):
                return False
        elif session.mode.asks_for_move and stack.focus != HAND:
            stack.set_focus(HAND)
        view, picking = session.view, session.mode is Mode.PASSING
        card, *rest = move_in_hand(view.rules, hand.cards, hand.focused_card(), name, begun=hand.has_cursor)
        self._named = session.selection.cards if picking else frozenset([card])
        hand.point_at(card)
        self._speech.say(card_in_hand(view, card, rest=rest, picked=picking and card in session.selection.cards))
        return True

    def selection_changed(self) -> None:
        """Name the cards that Enter, a finger or a hint has raised, or that are no longer to be passed."""
        session = self.session
        raised, picking = session.selection.cards, session.mode is Mode.PASSING
        before, self._named = self._named, raised
        for card in self._hand.sort(raised - before):
            self._speech.say(card_in_hand(session.view, card, picked=picking))
        for card in self._hand.sort(before - raised) if picking else ():
            self._speech.say(f"{card_in_hand(session.view, card)}, put back")
