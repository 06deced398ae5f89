import pytest
from PIL import Image, ImageChops

from game.client.shell.screen import Screen


def test_the_tables_picture_is_the_table_itself_at_every_size_and_quality(rig, tmp_path):
    if not rig.ctx.stage.backdrop:
        pytest.skip("needs a software renderer with shaders")
    rig.ctx.show(Screen(rig.ctx))

    def frame():
        rig.rendering = True
        rig.step(0)
        rig.rendering = False
        assert rig.base.win.save_screenshot(tmp_path / "frame.png")
        return Image.open(tmp_path / "frame.png").convert("RGB")

    for change in (lambda: None, lambda: rig.resize(1001, 603), lambda: rig.ctx.change_settings(quality="high")):
        change()
        assert not rig.base.render.find("**/felt").is_hidden()
        frame()  # the first after a resize cannot be read back
        picture = frame()
        assert rig.base.render.find("**/felt").is_hidden()
        rig.ctx.stage.backdrop.forget()
        table = frame()
        assert table.getpixel((table.width // 2, table.height // 2))[1] > 80
        unlike = ImageChops.difference(table, picture).convert("L").point(lambda level: level > 8)
        assert unlike.histogram()[1] < table.width * table.height / 1000
