import subprocess
import sys

import grimp
import pytest


@pytest.mark.parametrize("package", ["game.engine", "game.wire", "game.bots"])
def test_the_lowest_layers_use_the_standard_library_alone(package):
    graph = grimp.build_graph("game", include_external_packages=True, cache_dir=None)
    imported = {name.partition(".")[0] for name in graph.find_upstream_modules(package, as_package=True)}
    assert "dataclasses" in imported
    assert imported - sys.stdlib_module_names <= {"game"}


def test_the_game_starts_without_loading_what_speaks():
    code = "import sys, game.client.app, game.client.menus.title, game.client.offline.game; print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    )
    assert "game.client.shell.speech" in loaded
    assert not loaded & {"prism", "game.client.platform.voice", "game.client.shell.narrator"}
