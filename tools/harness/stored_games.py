"""Fill a database with unfinished games, far faster than they could be played."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from time import time
from uuid import uuid4

from sqlalchemy import insert, update

from game.engine import PRESETS, SEATS, Phase, PlaceBid, PlayCard, Seat, shuffle
from game.server.games.room import Member, Room
from game.server.games.serialization import dump_change, dump_snapshot
from game.server.games.state import Change, RoomChanged, Step, TableState
from game.server.storage import schema
from game.server.storage.connect import open_database
from tools.harness.api_client import Login

ENDLESS = {"target": 100_000, "lose_at": None, "blind_nil_behind": None}
# Stands for each copy's id, which is its code too.
_PLACEHOLDER = "00000000-0000-0000-0000-000000000000"


def game_steps(people: dict[Seat, Login], hand: int) -> Iterator[Step]:
    """The steps of a game, as far as the deal of this hand."""
    members = tuple(Member(people[seat].player, seat, seat, place) for place, seat in enumerate(SEATS))
    rules, random = PRESETS["online"].with_options(ENDLESS), Random(hand)
    room = Room(_PLACEHOLDER, _PLACEHOLDER, None, "public", "open", True, True, rules, members[0].id, members)
    table = TableState(0, room)
    change: Change = RoomChanged(replace(room, game_id=str(uuid4())))
    while True:
        yield (step := table.then(change))
        table, game = step.after, step.after.game
        assert game is not None
        if game.hand_number == hand:
            return
        if game.turn is None:
            change = shuffle(rules, random)
        elif game.phase is Phase.BIDDING:
            change = PlaceBid(game.turn, 3)
        else:
            change = PlayCard(game.turn, random.choice(game.legal_cards()))


def store_games(url: str, people: dict[Seat, Login], games: int, hand: int) -> list[str]:
    """Store copies of one game, with all of its changes, and return their ids."""
    steps = list(game_steps(people, hand))
    log = [dump_change(step) for step in steps]
    last, now = steps[-1].after, time()
    snapshot = dump_snapshot(last)
    ids = [str(uuid4()) for _ in range(games)]
    database = open_database(url)
    with database.engine.begin() as connection:
        for table in ids:
            row = {"id": table, "code": table, "status": "playing", "changed_at": now, "name_key": ""}
            stored = {"snapshot_seq": 0, "snapshot": snapshot.replace(_PLACEHOLDER, table)}
            connection.execute(insert(schema.tables), row | stored)
            changes = [
                {"table_id": table, "seq": seq, "made_at": now, "kind": kind, "body": body.replace(_PLACEHOLDER, table)}
                for seq, kind, body, *_ in log
            ]
            connection.execute(insert(schema.changes), changes)
            connection.execute(update(schema.tables).where(schema.tables.c.id == table).values(snapshot_seq=last.seq))
            seats = [{"table_id": table, "player_id": login.player} for login in people.values()]
            connection.execute(insert(schema.seats), seats)
    database.close()
    return ids
