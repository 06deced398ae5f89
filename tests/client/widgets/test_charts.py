"""The scales of a chart."""

from game.client.widgets.charts import round_ticks


def test_a_charts_ticks_are_round_and_cover_its_values():
    assert round_ticks(-130, 307, 5) == [-200, -100, 0, 100, 200, 300, 400]
    assert round_ticks(0, 0, 2) == [0, 0.5]
