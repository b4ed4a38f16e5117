"""Small model-made files, each with a fault that real ones have. In `expected.json`, null is an absent field."""

import json
from pathlib import Path

import pytest

from hitcells.importers import import_creatures

FILES = Path(__file__).with_name("files")
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))


def read(name):
    return import_creatures((FILES / name).read_bytes()).creatures


def picked(found, wanted):
    """As much of what was found as is wanted."""
    if isinstance(wanted, dict) and isinstance(found, dict):
        return {key: picked(found.get(key), value) for key, value in wanted.items()}
    if isinstance(wanted, list) and isinstance(found, list) and len(wanted) == len(found):
        return list(map(picked, found, wanted))
    return found


def routines(creature):
    return [action["multiattack"] for action in creature.sheet["actions"].values() if "multiattack" in action]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_gives_its_values(name):
    assert picked([creature.sheet for creature in read(name)], EXPECTED[name]) == EXPECTED[name]


def test_a_multiattacks_choices_are_not_summed():
    reaver, bird = read("en-text_multiattack_choices_summed.txt")

    assert [sum(routine.values()) for routine in routines(reaver)] == [3] * 4
    assert routines(bird) == [{"peck": 1, other: 1} for other in ("talon", "gust", "screech")]


def test_a_multiattack_with_a_part_that_names_no_action_is_marked():
    [beast] = read("ru-text_multiattack_drops_unmatched_part.txt")

    assert beast.marks["actions.мультиатака"] == "partly"
    assert [each.text for each in beast.left] == ["Гребнехвост совершает атаку рогом и хвостом."]


def test_damage_that_is_added_in_some_state_does_not_replace_the_rest():
    [imp] = read("en-text_conditional_extra_replaces.txt")
    enlarged = imp.sheet["actions"]["knife_enlarged"]

    assert (enlarged["damage"], enlarged["extra"]) == ("1d6+3", [{"damage": "1d4", "type": "slashing"}])


def test_a_choice_of_damage_types_goes_by_the_description_and_is_warned_of():
    [mira] = read("foundry_pc_features_and_items_vanish.json")

    assert mira.sheet["actions"]["frost_puff"]["type"] == "cold"
    assert any("Frost Puff offers a choice" in str(warning) for warning in mira.warnings)
