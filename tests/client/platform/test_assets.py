import pytest
from panda3d.core import Filename

from game.client.platform import assets


def test_a_preloaded_texture_is_the_files_own_and_can_be_read_again():
    plain = assets.texture("title")
    pixels = plain.get_ram_image().get_data()
    assets.release_texture("title")
    assets.preload_textures(["title"])
    preloaded = assets.texture("title")
    assert preloaded.this != plain.this
    assert assets.texture("title").this == preloaded.this
    assert preloaded.get_ram_image().get_data() == pixels
    preloaded.clear_ram_image()
    assert preloaded.get_ram_image().get_data() == pixels


@pytest.mark.parametrize("content", [None, b"", b"not a texture"])
def test_a_missing_or_damaged_texture_is_named_though_it_was_preloaded(tmp_path, monkeypatch, content):
    (tmp_path / "textures").mkdir()
    if content is not None:
        (tmp_path / "textures" / "felt.txo.pz").write_bytes(content)
    monkeypatch.setattr(assets, "root", lambda: Filename.from_os_specific(str(tmp_path)))
    assets.preload_textures(["felt"])
    with pytest.raises(assets.MissingAsset, match=r"felt\.txo\.pz"):
        assets.texture("felt")
