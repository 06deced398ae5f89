"""A second process that uses a profile: `python -m tests.profile.child SCENE FOLDER [NUMBER]`."""

import json
import os
import signal
import sys
from itertools import count
from pathlib import Path

from game.engine import Record
from game.profile import Profile
from tests.engine.games import random_record, random_steps

FINISHED, NEXT = random_record(1), random_record(2, actions=9)


def length(record):
    return sum(1 + len(hand.actions) for hand in record.hands)


def play(folder):
    profile, record = Profile(folder), Record()
    for action, _, _ in random_steps(record.rules, 1):
        record = record.then(action)
        profile.save_game(record)
        print(length(record), flush=True)
    sys.stdin.read()


def die_at_step(folder, step):
    """End one game and start the next, killed just before the given touch of the disk, on whichever thread."""
    profile, steps = Profile(folder), count()
    profile.save_game(FINISHED)

    def watch(event, _):
        if event in ("open", "os.rename", "os.remove") and next(steps) == int(step):
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    sys.addaudithook(watch)
    profile.finish_game(FINISHED)
    profile.save_game(NEXT)
    print("saved", flush=True)
    profile.close()
    os._exit(0)


def meddle(folder):
    profile = Profile(folder)
    profile.shelve_game()
    profile.change(speed="slow")
    profile.save_game(FINISHED)
    profile.finish_game(FINISHED)
    profile.save_game(NEXT)
    carried_on = profile.load_game() == NEXT and profile.settings.speed == "slow"
    profile.close()
    print(json.dumps({"notices": profile.take_notices(), "carried_on": carried_on}))


def limit_files(size):
    import resource

    sys.dont_write_bytecode = True  # Python would keep a cut-off .pyc, and every later import of it would fail
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def full_disk(folder):
    limit_files(100)
    meddle(folder)


def disk_freed(folder):
    profile = Profile(folder)
    limit_files(100)
    profile.finish_game(FINISHED)
    limit_files(10**7)
    profile.save_game(NEXT)
    profile.close()


def read_only(folder):
    os.chdir(folder)
    if os.getuid() == 0:
        os.setuid(65534)  # Root may write anywhere.
    meddle(Path())


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
