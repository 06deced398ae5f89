"""Runs the Android app's first script as a phone would, and notes what happened: phone_run.py FOLDER [MISSING...]

Nothing can be imported but the game's client, the standard library less MISSING, and the pure Python of the packages
that Android's requirements bring.
"""

import json
import pkgutil
import runpy
import sys
from importlib import import_module
from importlib.machinery import ExtensionFileLoader, PathFinder
from pathlib import Path

from panda3d.core import ClockObject, Filename, VirtualFileSystem, load_prc_file_data

from tools.android.settings import TERMINAL_ONLY

folder, *missing = sys.argv[1:]
packages = {"game", "tools", *json.loads(Path(folder, "packages.json").read_text())}


class PhoneImports:
    """An import hook that refuses what a phone would not have."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        top = name.partition(".")[0]
        if top in sys.stdlib_module_names or top.startswith("_sysconfigdata"):
            absent = top in missing
        else:
            compiled = isinstance(getattr(PathFinder.find_spec(name, path), "loader", None), ExtensionFileLoader)
            absent = top not in packages or name in TERMINAL_ONLY or (compiled and top != "panda3d")
        if absent:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def visit(app):
    from game.client.offline.game import start_game
    from game.client.platform import assets
    from game.client.table.mode import Mode
    from game.engine import Rules
    from game.tables.local import new_record

    ctx = app.ctx

    def until(condition):
        app.loop.step()
        while not condition():
            app.loop.step()

    def picture(name):
        drawn = ctx.frames.drawn
        until(lambda: ctx.frames.want() or ctx.frames.drawn > drawn + 3)
        app.base.win.save_screenshot(Filename.from_os_specific(f"{folder}/{name}.png"))

    ctx.change_settings(reduced_motion=True)
    ctx.clock.speed = "instant"
    seen = {"first screen": type(ctx.stack.top).__name__, "assets": str(assets.root()), "phone": ctx.window.phone}
    picture("title")
    if "ssl" not in missing:
        for module in pkgutil.walk_packages(import_module("game.client").__path__, "game.client."):
            import_module(module.name)
    start_game(ctx, new_record(Rules(), partner="standard", opponents="standard", seed=1))
    until(lambda: ctx.stack.top.session.mode is Mode.BIDDING)
    # Time all but stands still, so that no face or remark changes between the two pictures.
    clock = ClockObject.get_global_clock()
    clock.set_mode(ClockObject.M_non_real_time)
    clock.set_dt(1e-6)
    picture("before")
    # This is what Panda3D does when Android takes the context away.
    app.base.win.get_gsg().release_all()
    picture("after")
    clock.set_mode(ClockObject.M_normal)
    ctx.vibrate()
    seen["safe"] = [[round(side * ctx.metrics.scale) for side in ctx.metrics.safe]]
    if "ctypes" not in missing:
        from game.client.platform.jni import JavaError

        java, activity = ctx.haptics._java, ctx.haptics._own()
        java.call(activity, "turnOver", "()V")
        until(lambda: ctx.window.insets[2])
        seen["safe"].append([round(side * ctx.metrics.scale) for side in ctx.metrics.safe])
        seen["refused"] = []
        for name in ("fail", "absent"):
            try:
                java.call(activity, name, "()V")
            except JavaError:
                seen["refused"].append(name)
        for _ in range(200):
            ctx.haptics.insets()
        java.call(activity, "loseMotor", "()V")
        ctx.vibrate()
        ctx.vibrate()
    app.close()
    Path(folder, "seen.json").write_text(json.dumps(seen))


for name in missing:
    sys.modules.pop(name, None)
sys.meta_path.insert(0, PhoneImports)
sys.getandroidapilevel = lambda: 35
VirtualFileSystem.get_global_ptr().mount(Filename.from_os_specific(f"{folder}/assets.mf"), "/android_asset", 0)
# Like OpenGL ES, a core profile has no fixed functions, and Mesa lets it take ES shaders.
load_prc_file_data("phone", "gl-version 3 2")
client = import_module("game.client.app")
describe = client.describe_renderer
client.describe_renderer = lambda gsg: describe(gsg)._replace(gles=True)
client.App.run = visit
# Only a desktop asks this, and it takes ctypes.
import_module("game.client.platform.window")._x_server_answers = lambda: True
# Nobody is here to dismiss the message after a crash.
import_module("game.client.platform.crash_screen").show_crash_screen = print
runpy.run_module("game.frozen.phone", run_name="__main__")
