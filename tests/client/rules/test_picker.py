"""Choosing a game and its house rules."""

from game.client.rules.picker import RulesPicker
from game.engine import NAMED_GAMES, Rules
from tests.client.actions import press


def test_an_own_mix_is_remembered_after_a_restart(fingers):
    rig, chosen = fingers(), []
    rig.ctx.show(RulesPicker(rig.ctx, Rules(), chosen.append))
    press(rig, "house-rules", "tab.score", "ten_for_200.true", "tab.cards", "deck.jokers", "done", "confirm")
    rig = fingers()
    rig.ctx.show(RulesPicker(rig.ctx, NAMED_GAMES["Whiz"], chosen.append))
    press(rig, "mixes", "mix.1", "confirm")
    assert chosen == [Rules(ten_for_200=True, deck="jokers")] * 2


def test_a_refused_mix_cannot_be_chosen_and_says_why(rig):
    picker = RulesPicker(rig.ctx, NAMED_GAMES["Suicide"], print)
    rig.ctx.show(picker)
    press(rig, "house-rules", "tab.bidding")
    for name in ("sealed_bids.true", "bidding.team_total", "min_team_bid.more"):
        press(rig, "tab.bidding", name)
        assert not rig.ctx.stack.targets[name].enabled
        assert picker.rules == NAMED_GAMES["Suicide"]
        assert "Not with “Style of bidding: Suicide”" in " ".join(rig.words)
    press(rig, "bid_style.free", "sealed_bids.true")
    assert picker.rules == Rules(sealed_bids=True)


def test_a_number_from_the_command_line_is_shown_and_steps_to_its_neighbour(rig):
    picker = RulesPicker(rig.ctx, Rules(target=321), print)
    rig.ctx.show(picker)
    rig.step()
    assert "321" in rig.words
    rig.press("target.more")
    assert picker.rules.target == 350
