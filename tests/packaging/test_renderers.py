import os
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest
from PIL import Image

from game.client.platform.window import describe_renderer
from game.client.scene import shaders
from tests.client.xvfb import xvfb
from tools.dist.monitor import shares
from tools.dist.stage import ROOT

WATCH = """
import sys
from game.cli import main
from game.client.app import App

run = App.run
def told(app):
    gsg = app.base.win.get_gsg()
    print(gsg.get_type().get_name(), gsg.get_driver_version(), app.ctx.window.renderer)
    run(app)
App.run = told
sys.exit(main(sys.argv[1:]))
"""
OLD_GL = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
NO_GL = {"__GLX_VENDOR_LIBRARY_NAME": "none", "__GLX_FORCE_VENDOR_LIBRARY_0": "none", "LIBGL_DRIVERS_PATH": os.devnull}


def watch(script, driver, *flags):
    words = ["play", "--watch", "--seed", "1", "--speed", "instant", "--rule", "hand_limit=1", "--size", "800x360"]
    with xvfb("800x360") as display:
        return subprocess.run(
            [sys.executable, "-c", script, *words, "--partner", "standard", *flags],
            env=os.environ | driver | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"},
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=300,
        )


@pytest.mark.parametrize(
    ("version", "major", "gles", "instancing"),
    [
        ("OpenGL ES 3.2 Mesa 22.3.6", 3, True, True),
        ("OpenGL ES 2.0 Mesa", 2, True, False),
        ("2.1 Mesa", 2, False, True),
    ],
)
def test_opengl_es_is_known_by_its_version_and_instances_from_version_3(version, major, gles, instancing):
    """PyPI's Panda3D has no ES renderer to ask."""
    driver = Mock(**{"get_driver_version.return_value": version, "get_driver_version_major.return_value": major})
    renderer = describe_renderer(driver)
    assert (renderer.gles, bool(renderer.instancing)) == (gles, instancing)


@pytest.mark.parametrize("gles", [False, True])
@pytest.mark.parametrize("program", shaders.PROGRAMS)
def test_shaders_compile_and_link_under_the_reference_compiler(program, gles, tmp_path):
    if not shutil.which("glslangValidator"):
        pytest.skip("needs glslangValidator")
    files = [tmp_path / "shader.vert", tmp_path / "shader.frag"]
    for file, text in zip(files, shaders.source(program, gles=gles), strict=True):
        assert text.startswith("#version 300 es\n" if gles else "#version 120\n")
        # glslang lacks the one variable of GL_ARB_draw_instanced. The game under OpenGL 2.1, below, proves that.
        file.write_text(text.replace("#define INSTANCE gl_InstanceIDARB", "uniform int INSTANCE;"))
    done = subprocess.run(["glslangValidator", "-l", *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("driver", "marks"),
    [(OLD_GL, [" 2.1 Mesa", "instancing=True"]), (NO_GL, ["TinyGraphics", "instancing=False"])],
    ids=["OpenGL 2.1", "no OpenGL"],
)
def test_a_game_plays_to_its_end_on_a_lesser_renderer(driver, marks, tmp_path):
    done = watch(WATCH, driver, "--screenshots", tmp_path)
    assert done.returncode == 0, done.stderr
    if driver is OLD_GL and "TinyGraphics" in done.stdout:
        pytest.skip("needs Mesa")
    assert all(mark in done.stdout for mark in marks), done.stdout
    assert (tmp_path / "hand-01-the-end.png").exists()
    felt, cards = shares(Image.open(tmp_path / "hand-01-play.png"))
    assert felt > 0.2
    assert cards > 0.05


def test_a_software_renderer_beside_a_gpu_device_drops_multisampling_and_plays_on(tmp_path):
    script = (
        WATCH.replace(
            "run = App.run", "import game.client.platform.window as w\nw._may_have_gpu = lambda: True\nrun = App.run"
        )
    ).replace(
        "ctx.window.renderer)", "ctx.window.renderer, 'samples', app.base.win.get_fb_properties().get_multisamples())"
    )
    done = watch(script, {"LIBGL_ALWAYS_SOFTWARE": "1"}, "--screenshots", tmp_path)
    assert "samples 0" in done.stdout, done.stderr
    assert " win: " in done.stdout
    assert shares(Image.open(tmp_path / "hand-01-play.png"))[0] > 0.2


@pytest.mark.parametrize("program", ["card", "shadow"])
def test_cards_are_drawn_without_shaders_when_the_driver_rejects_one(program, tmp_path):
    spoil = f"from game.client.scene.shaders import PROGRAMS as P\nP[{program!r}] = P[{program!r}][0], 'not GLSL'\n"
    done = watch(spoil + WATCH, {}, "--screenshots", tmp_path)
    assert "instancing=False" in done.stdout, done.stderr
    assert shares(Image.open(tmp_path / "hand-01-play.png"))[1] > 0.05
