"""Editing one line of text."""

from game.client.input.text_line import TextLine


def test_a_line_is_edited_at_its_caret_and_stops_at_its_limit():
    line = TextLine("name", "Name", "", 5, "acd")
    for key in ("arrow_left", "arrow_left"):
        line.edit(key)
    assert line.insert("b\x1b")
    assert line.edit("delete") == "c" and line.edit("f1") is None
    assert not line.insert("\nxyz")
    assert line.text == "ab xd"
