"""Where the player's files live."""

from __future__ import annotations

import os
from pathlib import Path


def player_folder() -> Path:
    """`SPADES_HOME`, or else the system's place for an application's data. It may not exist yet."""
    if home := os.environ.get("SPADES_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("spades", appauthor=False)
