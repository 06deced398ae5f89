"""A seeded, stateful property test: people arrive, drop, idle and are kicked, while workers restart.

`SPADES_EVENINGS=20` runs that many seeds, each three times as long, and `-s` prints what happened in each.
"""

import os
from collections import Counter, defaultdict
from random import Random

import pytest

from game.engine import SEATS, Reveal, Seat
from game.server.games.serialization import load_change
from game.wire.actions import action_from_json
from tests.server.party import ANYONE_BLIND
from tests.server.simulation import HEARTBEAT, IDLE, RECONNECT

EVENINGS = int(os.environ.get("SPADES_EVENINGS", "1"))
STEPS = 100 if EVENINGS == 1 else 300
PEOPLE = 6
# Long enough for a dead worker to be noticed, and then for its players to be waited for.
LONGEST_WAIT = 5 * HEARTBEAT + RECONNECT
GAMES = [
    {"preset": "online"},
    {"preset": "partnership"},
    {"preset": "classic", "blind_bid": 6, "blind_bid_behind": 0, "sets_to_lose": 2},
    {"preset": "classic", "sides": "solo"},
]
WEIGHTS = {
    "play": 14,
    "arrive": 8,
    "connect": 5,
    "idle": 4,
    "drop": 3,
    "look": 2,
    "play_for": 3,
    "resume": 3,
    "move_seats": 2,
    "next_game": 3,
    "kick": 1,
    "leave": 1,
    "try_another_seat": 2,
    "concede": 0.5,
    "restart": 1,
    "jump_clock": 0.3,
    "check_that_the_game_can_go_on": 4,
    "check_that_an_empty_table_stops": 0.3,
}


def position(table):
    """How far the table's game has come. A look does not count, since it moves nothing on."""
    moves = [action for action in table.actions if not isinstance(action, Reveal)]
    return table.room.game_id, table.game and table.game.hand_number, len(moves)


class Evening:
    def __init__(self, simulation, workers, random):
        self.simulation, self.random = simulation, random
        self.workers = [simulation.start() for _ in range(workers)]
        self.people = {person.id: person for person in (self.workers[0].person(f"P{n}", "test") for n in range(PEOPLE))}
        self.ears, self.acknowledged, self.count = {}, [], Counter()
        self.seats_seen, self.cards_seen = defaultdict(set), defaultdict(set)
        self.open_table()

    def open_table(self):
        host, private = self.anyone(), self.random.random() < 0.4
        host.host(
            visibility="private" if private else "public",
            standIn=not private or self.random.random() < 0.5,
            turnSeconds=self.random.choice([None, 10, 30]),
            rules=self.random.choice(GAMES) | {"hand_limit": 3} | ANYONE_BLIND,
        )
        self.acknowledged.clear()
        for person in self.people.values():
            self.drop(person)
            person.table, person.code = host.table, host.code
        self.table_id = host.table

    def stored(self):
        """The table as the database has it, whatever any worker remembers."""
        return self.simulation.run(self.workers[0].services.registry.repository.load(self.table_id))

    def anyone(self, among=None):
        """A person, whose next request may go to any worker."""
        person = self.people[self.random.choice(among or list(self.people))]
        person.api = self.random.choice(self.workers)
        return person

    def host(self):
        return self.anyone([self.stored().room.host])

    def step(self):
        (name,) = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        getattr(self, name)()
        self.check_what_was_seen()
        if self.stored().room.closed:
            self.check_that_no_move_was_lost()
            self.open_table()

    def move(self, person):
        """Makes a random legal move if it is this person's turn, and notes it once it is acknowledged."""
        status, view = person.send("state")
        if status != 200 or view["seat"] is None or view["waitingFor"] != view["seat"]:
            return False
        if view.get("canCallBlind") and view["currentBidderSeat"] != view["seat"]:
            route, body = self.random.choice([("call-blind", {"blind": True}), ("reveal-hand", {"reveal": True})])
        elif "validBids" in view:
            route, body = "bid", {"bid": self.random.choice([*view["validBids"][:4], view["validBids"][-1]])}
        elif "validCards" in view:
            route, body = "play", {"card": self.random.choice(view["validCards"])}
        else:
            route, body = "blind-nil-exchange", {"cards": view["myHand"][:2]}
        self.anyone([person.id]).do(route, **body)
        self.acknowledged.append((view["handNumber"], action_from_json(Seat(view["seat"]), body)))
        self.count["moves"] += 1
        return True

    def play(self):
        for _ in range(self.random.randint(1, 6)):
            table = self.stored()
            member = table.awaited() or (table.game and table.game.turn and table.room.at(table.game.turn))
            if not member or member.is_bot or not self.move(self.anyone([member.id])):
                break

    def arrive(self):
        person, seat = self.anyone(), self.random.choice(SEATS)
        if person.status("join") == 403 and self.random.random() < 0.7:
            person.enter(person)
        if person.status("sit", seat=seat) == 409:
            self.count["claims"] += person.status("take-seat", seat=seat) == 200

    def connect(self):
        person = self.anyone()
        if person.status("state") == 200:
            self.drop(person)
            self.ears[person.id] = person.listen()

    def drop(self, person=None):
        if ear := self.ears.get((person := person or self.anyone()).id):
            self.check_what_was_seen()
            ear.socket.close()
            del self.ears[person.id]

    def idle(self):
        self.simulation.wait(self.random.choice([3, 10, IDLE, RECONNECT]))

    def look(self):
        self.anyone().send(self.random.choice(["reveal-hand", "reveal-hand", "call-blind"]))

    def play_for(self):
        self.anyone().send("play-for", seat=self.random.choice(SEATS))

    def resume(self):
        self.anyone().send("resume")

    def move_seats(self):
        self.host().send("assign-seat", playerId=self.anyone().id, seat=self.random.choice([*SEATS, None]))

    def next_game(self):
        if (status := self.stored().status) == "finished":
            self.check_that_no_move_was_lost()
            self.acknowledged.clear()
            self.host().do(self.random.choice(["rematch", "reopen"]))
            self.count["games"] += 1
        elif status == "waiting":
            self.host().send("start", level="random")

    def kick(self):
        self.host().send("kick", playerId=self.anyone().id)

    def leave(self):
        self.anyone().send("leave")

    def try_another_seat(self):
        """Someone who has seen a hand leaves, and comes straight back for a bot's seat."""
        if len(people := self.stored().room.people) > 1:
            person = self.anyone([each.id for each in people])
            person.send("reveal-hand")
            person.do("leave")
            if seats := person.enter(person).state()["claimableSeats"]:
                person.do("take-seat", seat=self.random.choice(seats))
                person.send("reveal-hand")

    def concede(self):
        self.anyone().send("concede")

    def restart(self):
        self.random.choice(self.workers).restart(down=self.random.choice([0, 12]))
        self.ears = {player: ear for player, ear in self.ears.items() if ear.socket.open}
        self.check_that_no_move_was_lost()
        self.count["restarts"] += 1

    def jump_clock(self):
        before = self.simulation.jump
        self.simulation.jump += 365 * 86_400
        self.simulation.wait(3)
        self.simulation.jump = before - self.random.choice([0, 3600])

    def check_that_the_game_can_go_on(self):
        """Any one person who is present can move the game on with no help, or ends up with a host who is here."""
        table = self.stored()
        if not (attending := [person.id for person in table.room.people if person.attending]):
            return
        person = self.anyone(attending)
        self.drop(person)
        self.ears[person.id] = person.listen()
        if table.status != "playing":
            self.simulation.wait(LONGEST_WAIT)
            room = self.stored().room
            assert room.member(room.host).attending
            return
        # With a blind bid, a stand-in may in turn be held for its partner.
        for _ in range(2 if table.room.rules.blind_bid else 1):
            if position(self.stored()) != position(table) or self.move(person):
                break
            if position(self.stored()) == position(table):
                self.simulation.wait(IDLE)
                awaited = person.state()["waitingFor"]
                if position(self.stored()) == position(table):
                    person.do("play-for", seat=awaited)
                    self.count["played for"] += 1
        assert position(self.stored()) != position(table)
        self.count["progress checks"] += 1

    def check_that_an_empty_table_stops(self):
        for person in self.people.values():
            self.drop(person)
        self.simulation.wait(IDLE)
        before = position(self.stored())
        self.simulation.wait(LONGEST_WAIT)
        assert position(self.stored()) == before

    def check_that_no_move_was_lost(self):
        store, hand, stored = self.workers[0].services.store, 0, []
        for row in self.simulation.run(store.game_changes(self.table_id, self.stored().seq)):
            hand += row.kind == "deal"
            stored.append((hand, load_change(row)))
        remaining = iter(stored)
        assert [move for move in self.acknowledged if move not in remaining] == []

    def check_what_was_seen(self):
        """Nobody sees two hands of one deal, and each socket's `seq` rises by exactly one."""
        for person in self.people.values():
            views, person.replies = person.replies, []
            if ear := self.ears.get(person.id):
                for update in ear.drain().heard("UPDATE"):
                    assert update["seq"] == ear.joined["seq"] + 1
                    ear.joined = update
                    views.append(update["view"])
                    assert {e["seat"] for e in update["events"] if e["type"] == "handShown"} <= {update["view"]["seat"]}
                views.append(ear.joined["view"])
                ear.frames.clear()
            for view in views:
                if hand := view.get("myHand"):
                    deal = person.id, view["fingerprint"]
                    self.seats_seen[deal].add(view["seat"])
                    self.cards_seen[deal] |= {(card["suit"], card["rank"]) for card in hand}
                    # Each of a side's two exchanges brings two cards.
                    assert len(self.seats_seen[deal]) == 1 and len(self.cards_seen[deal]) <= 13 + 4


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_someone_present_can_move_on_no_move_is_lost_and_nobody_sees_two_hands(simulate, new_database, seed):
    database = new_database()
    workers = 2 if database.startswith("postgres") else 1
    evening = Evening(simulate(database, seed=seed, games=2, sweep_seconds=30), workers, Random(f"{seed} {workers}"))
    for _ in range(STEPS):
        evening.step()
    evening.check_that_no_move_was_lost()
    print(dict(evening.count))
    assert evening.count["moves"] and evening.count["progress checks"]
