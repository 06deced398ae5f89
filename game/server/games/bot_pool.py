"""Where bots think. Experts do so in a pool of `spades bot expert` processes, and the quick levels in place.

The processes speak the bot protocol and end when their input does, so none outlives a server that is killed.
"""

from __future__ import annotations

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from game.bots import LEVELS, make_bot
from game.engine import Action, PlayCard, View
from game.own_command import own_command
from game.server.encoding import encode
from game.server.errors import Stopping
from game.server.games.fair_slots import FairSlots
from game.server.log import log
from game.tables.driver import BotTurn
from game.wire.actions import action_from_json
from game.wire.views import position_to_json

EXPERT = "expert"
FALLBACK = "standard"
TIMEOUT_SECONDS = 30
NICENESS = 10


class BotPool:
    """Makes the bots' moves, with at most `experts` processes thinking at once."""

    def __init__(self, experts: int) -> None:
        self._quick = {level: make_bot(level) for level in LEVELS if level != EXPERT}
        self._slots = FairSlots(experts)
        self._thinking: set[Process] = set()
        self.stopping = False
        self._idle: list[Process] = []

    def quick_move(self, turn: BotTurn) -> Action | None:
        """The bot's move, or None if it is an expert with a choice to think about."""
        view = turn.view()
        if view.seat and len(view.legal_cards) == 1:
            return PlayCard(view.seat, view.legal_cards[0])
        return None if turn.level == EXPERT else self._quick[turn.level].act(view)

    async def expert_move(self, view: View, host_id: str) -> Action:
        """Waits for this host's turn at a process, and for its move. Raises `Stopping` if the worker stops first."""
        assert view.seat is not None
        try:
            async with self._slots.slot(host_id):
                self._check_running()
                return action_from_json(view.seat, json.loads(await self._ask(encode(position_to_json(view)))))
        except (OSError, RuntimeError, ValueError) as error:
            self._check_running()
            log.warning("An expert gave no move, so the %s bot moves for it: %r", FALLBACK, error)
        return self._quick[FALLBACK].act(view)

    async def _ask(self, line: bytes) -> bytes:
        process = self._idle.pop() if self._idle else await _start()
        assert process.stdin and process.stdout
        self._thinking.add(process)
        try:
            self._check_running()
            process.stdin.write(line + b"\n")
            answer = await asyncio.wait_for(process.stdout.readline(), TIMEOUT_SECONDS)
            if not answer:
                raise ChildProcessError("its process ended")
        except BaseException:
            await _stop(process)
            raise
        finally:
            self._thinking.discard(process)
        self._idle.append(process)
        return answer

    def _check_running(self) -> None:
        if self.stopping:
            raise Stopping

    async def close(self) -> None:
        """Ends every process, so that no request is left waiting for one."""
        self.stopping = True
        processes, self._idle = [*self._idle, *self._thinking], []
        await asyncio.gather(*map(_stop, processes))


async def _start() -> Process:
    process = await asyncio.create_subprocess_exec(*own_command("bot", EXPERT), stdin=PIPE, stdout=PIPE)
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    return process


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()
