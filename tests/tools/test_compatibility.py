from tools.compatibility.describe import differences, python_paths


def test_what_is_lost_or_changed_is_a_difference_and_what_is_added_is_not():
    old = {"kept": [1, {"a": 2}], "lost": 1, "cut": [1, 2]}
    assert not list(differences(old, old | {"kept": [1, {"a": 2, "new": 3}], "new": 4}))
    assert list(differences(old, {"kept": [1, {"a": 3}], "cut": [1]})) == [
        "/kept/1/a was 2 and is 3",
        "/lost is gone",
        "/cut was [1, 2] and is [1]",
    ]


def test_a_python_path_is_described_with_its_parameters_only_if_it_can_be_imported():
    paths = python_paths({"game.engine": ["apply", "absent"], "game.absent": ["any"]})
    assert paths == {"game.engine": {"apply": {"parameters": {"state": 0, "action": 1}}}}
