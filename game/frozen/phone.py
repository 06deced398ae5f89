"""The first script of the Android app."""

import os
import sys

from panda3d.core import Filename

if __name__ == "__main__":
    os.environ["SPADES_HOME"] = Filename(Filename.get_user_appdata_directory(), "spades").to_os_specific()
    from game.frozen.guard import run_guarded

    sys.exit(run_guarded([]))
