import pytest
from PIL import Image, ImageChops

from game.client.scene import shaders


def test_the_overlays_shader_for_phones_draws_what_the_fixed_pipeline_does(rig, tmp_path):
    if not rig.ctx.window.renderer.instancing:
        pytest.skip("needs shaders")
    rig.ctx.navigator.go_home()
    rig.settle()
    rig.app.overlay.set_alpha_scale(0.8)  # as in a fade
    rig.picture(tmp_path / "fixed.png")
    rig.app.overlay.set_shader(shader := shaders.make("overlay", gles=False))
    rig.picture(tmp_path / "shader.png")
    fixed, shaded = (Image.open(tmp_path / f"{name}.png").convert("RGB") for name in ("fixed", "shader"))
    assert shader.is_prepared(rig.base.win.get_gsg().get_prepared_objects())
    assert not shader.get_error_flag()
    assert max(high for _, high in ImageChops.difference(fixed, shaded).getextrema()) <= 2
