import argparse
import re

from game.cli.rule_flags import add_rule_flags, chosen_rules
from game.engine.rules import OPTIONS


def test_the_help_lists_every_option_with_values_that_the_flag_accepts():
    add_rule_flags(parser := argparse.ArgumentParser())
    listed = dict(re.findall(r"([a-z_0-9]+)=([^\s,]+)", parser.format_help()))
    assert list(listed) == list(OPTIONS)
    for key, values in listed.items():
        words = re.split(r"\||\.\.", values)
        assert len({chosen_rules(parser.parse_args(["--rule", f"{key}={word}"])) for word in words}) == len(words) > 1
