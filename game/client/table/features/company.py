"""The faces' expressions and the bots' remarks at the table."""

from __future__ import annotations

from collections.abc import Collection

from game.client.layout.table import Side, side_of
from game.client.shell.context import Context
from game.client.table import bubbles
from game.client.table.feature import TableFeature
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets.ui import Detail, Ui
from game.engine import Event, HandDealt, Seat, View
from game.profile.setup import Setup
from game.tables.table import Message, Update
from game.text.expressions import (
    REACTION_SECONDS,
    Expression,
    Faces,
    reactions_to_bids,
    reactions_to_moment,
    resting_faces,
)
from game.text.moments import Moment, MomentKind
from game.text.remarks import Bots, Remark, Remarks
from game.wire.people import PEOPLE

REMARK_SECONDS = 3.6  # at any speed of play, since it is time to read
_NOD_SECONDS = 0.4


class Company(TableFeature):
    """Gives each face its expression, and shows what the bots say. It never holds the game up."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        setup = Setup.of(session.offline.record()) if session.offline else Setup()
        portraits = [player.portrait for player in session.table.players().values()]
        self._remarks = Remarks(f"{setup.date if setup.seed is None else setup.seed} {portraits}")
        self._to_recall = bool(session.view.bids_placed or session.view.history or session.view.tricks)
        self._reactions: dict[Seat, tuple[Expression, float]] = {}  # each with the time at which it ends
        self._resting: tuple[View, Faces] | None = None
        self.faces: dict[Side, Expression] = {}
        self.remark: Remark | None = None
        self._farewell: Remark | None = None
        self._remark_face, self._remark_ends = Expression.CALM, 0.0

    @property
    def _bots(self) -> Bots:
        """Each bot's name, by seat. A stand-in plays in a real person's name, and so is not one of these."""
        return {seat: PEOPLE[who.portrait] for seat, who in self.session.table.players().items() if who.is_bot}

    def event_shown(self, event: Event, after: View) -> None:
        if isinstance(event, HandDealt):
            self._clear()
        self._react(reactions_to_bids(event, after))
        self._say(self._remarks.on_event(event, after, self._bots))

    def moment_shown(self, moment: Moment) -> None:
        view = self.session.view
        remark = self._remarks.on_moment(moment, view, self._bots)
        self._react(reactions_to_moment(moment, view))
        if moment.kind is MomentKind.WIN:
            self._farewell = remark
            self.session.refresh()
        else:
            self._say(remark)

    def receive(self, message: Message) -> None:
        if isinstance(message, Update) and not message.events:  # an undo, or a jump past what was missed
            self._clear()

    def _clear(self) -> None:
        self._reactions, self.remark = {}, None

    def _react(self, faces: Faces) -> None:
        ends = self.ctx.clock.now + REACTION_SECONDS
        self._reactions |= {seat: (face, ends) for seat, face in faces.items()}

    def _say(self, remark: Remark | None) -> None:
        if remark and self.ctx.settings.company == "remarks":
            now = self.ctx.clock.now
            face, ends = self._reactions.get(remark.seat, (Expression.CALM, now))
            self.remark, self._remark_ends = remark, now + REMARK_SECONDS
            self._remark_face = face if now < ends else Expression.CALM
            self._reactions[remark.seat] = self._remark_face, self._remark_ends
            self.session.refresh()

    def update(self) -> None:
        session, now = self.session, self.ctx.clock.now
        if self._to_recall and (record := session.table.record()):
            self._to_recall = False
            self._remarks.recall(record, session.view.seat, self._bots)
        # A remark on a hand's last trick stays for as long as its score sheet does.
        if self.remark and now >= self._remark_ends and session.mode is not Mode.SCORE_SHEET:
            self.remark = None
            session.refresh()
        if self._resting is None or self._resting[0] is not session.view:
            self._resting = session.view, resting_faces(session.view)
        faces = self._resting[1] | {seat: face for seat, (face, ends) in self._reactions.items() if now < ends}
        self._show({} if self.ctx.settings.company == "off" else faces)

    def _show(self, faces: Faces) -> None:
        by_side = {side_of(seat, self.session.bottom): face for seat, face in faces.items()}
        if by_side != self.faces:
            self.faces = by_side
            self.ctx.stage.avatars.express(by_side, self.ctx.clock.motion(_NOD_SECONDS))
            self.ctx.frames.want()

    def speaking(self) -> Collection[Seat]:
        """The seat whose bubble shows. A panel hides it, unless it is across the table and has no bid to show."""
        mode, top = self.session.mode, self.session.bottom.partner
        across = self.remark and self.remark.seat is top and top not in self.session.view.bids_placed
        shown = self.ctx.settings.company == "remarks" and not (mode.shows_scores if across else mode.has_panel)
        return [self.remark.seat] if self.remark and shown and not self.ctx.stage.shots.drawn_back else []

    def draw(self, ui: Ui) -> None:
        session = self.session
        said = self._farewell if session.mode is Mode.GAME_OVER and not session.outcome else self.remark
        if said and self.ctx.settings.company == "remarks":
            with ui.spoken_as(f"{session.whole_names[said.seat]} says: {said.text}", detail=Detail.FULL):
                self._draw_remark(ui)

    def _draw_remark(self, ui: Ui) -> None:
        session = self.session
        if session.mode is Mode.GAME_OVER and (said := self._farewell) and not session.outcome:
            face = resting_faces(session.view).get(said.seat, Expression.CALM)
            bubbles.over_end_panel(ui, session.table.players()[said.seat].portrait, face, said.text)
        elif session.mode is Mode.SCORE_SHEET and (said := self.remark):
            portrait = session.table.players()[said.seat].portrait
            bubbles.on_score_sheet(ui, session.view, portrait, self._remark_face, said.text)
        elif self.speaking() and (said := self.remark):
            bubbles.from_seat(ui, self.ctx.layout, side_of(said.seat, session.bottom), said.text)

    def close(self) -> None:
        self._show({})
