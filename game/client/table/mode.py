"""The table's modes, and the changes between them that are allowed."""

from __future__ import annotations

from enum import Enum, auto


class Mode(Enum):
    """What the table is waiting for, which decides the input that is live."""

    WAITING = auto()  # for events to play back, or for another seat
    BLIND_CHOICE = auto()
    BIDDING = auto()
    PASSING = auto()
    PLAYING = auto()
    SCORE_SHEET = auto()
    GAME_OVER = auto()

    @property
    def asks_for_move(self) -> bool:
        return self in (Mode.BLIND_CHOICE, Mode.BIDDING, Mode.PASSING, Mode.PLAYING)

    @property
    def shows_scores(self) -> bool:
        """Whether a sheet of scores takes the place of the seats, the scoreboard and the toolbar."""
        return self in (Mode.SCORE_SHEET, Mode.GAME_OVER)

    @property
    def has_panel(self) -> bool:
        return self not in (Mode.WAITING, Mode.PLAYING)


# Every way leads through WAITING, where nothing can be submitted, so a touch meant for one mode never acts in the next.
TRANSITIONS: dict[Mode, set[Mode]] = {
    Mode.WAITING: {Mode.BLIND_CHOICE, Mode.BIDDING, Mode.PASSING, Mode.PLAYING, Mode.SCORE_SHEET, Mode.GAME_OVER},
    Mode.BLIND_CHOICE: {Mode.WAITING},
    Mode.BIDDING: {Mode.WAITING},
    Mode.PASSING: {Mode.WAITING},
    Mode.PLAYING: {Mode.WAITING},
    Mode.SCORE_SHEET: {Mode.WAITING},
    Mode.GAME_OVER: {Mode.WAITING},
}
