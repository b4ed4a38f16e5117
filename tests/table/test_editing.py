"""An edit or a newcomer changes what was meant, and nothing else."""

import pytest

from hitcells.engine.model.commands import Edit
from hitcells.engine.rules.roster import edit
from hitcells.engine.runner import new_state, open_scene
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table.newcomers import numbered_on
from hitcells.text.language import Problem

CLAW = {"kind": "melee", "to_hit": 4, "damage": "1d6"}


def sheet_of(**fields):
    return parse_sheets({"it": fields})["it"]


@pytest.mark.parametrize(
    ("stock", "left"),
    [
        ({"weak": 3, "medium": 5}, {"weak": 1, "medium": 5}),
        ({"weak": 3}, {"weak": 1, "medium": 0}),
        ({"weak": 3, "medium": 2, "strong": 1}, {"weak": 1, "medium": 1, "strong": 1}),
        (None, None),
    ],
)
def test_a_new_stock_of_one_potion_leaves_what_is_left_of_the_others(stock, left):
    scene = open_scene(new_state(PRESETS["srd"], {"it": sheet_of(potions={"weak": 3, "medium": 2})}))
    scene.creatures["it"].potions = {"weak": 1, "medium": 1}

    edit(scene, Edit(target="it", sheet=sheet_of(potions=stock)))

    assert scene.creatures["it"].potions == left


@pytest.mark.parametrize(
    ("creatures", "names"),
    [
        ({"образец_13": {"name": "Образец 13"}}, ["Образец 13 2"]),
        ({"образец_1": {"name": "Образец 1"}}, ["Образец 1 2"]),
        ({"sample": {"name": "Sample 13"}}, ["Sample 13 2"]),
        ({"sample13": {"name": "Sample 13"}}, ["Sample 13 2"]),
        ({"образец_13": {"name": "Образец 13", "count": 2}}, ["Образец 13 3", "Образец 13 4"]),
        ({"orc": {"name": "Orc", "count": 2}}, ["Orc 3", "Orc 4"]),
    ],
)
def test_a_newcomer_keeps_a_number_that_is_a_part_of_its_name(creatures, names):
    sheets = parse_sheets(creatures)

    assert [sheet.name for sheet in numbered_on(sheets, new_state(PRESETS["srd"], sheets)).values()] == names


@pytest.mark.parametrize(("typed", "face"), [("5-6", 5), ("4–6", 4), ("5 - 6", 5), ("5+", 5), (6, 6)])
def test_a_recharge_is_read_as_the_book_prints_it(typed, face):
    assert sheet_of(actions={"claw": CLAW | {"recharge": typed}}).actions["claw"].recharge == face


def test_a_recharge_that_stops_short_of_six_is_refused():
    with pytest.raises(Problem, match="“3-4” is no recharge"):
        sheet_of(actions={"claw": CLAW | {"recharge": "3-4"}})


@pytest.mark.parametrize(
    ("parts", "kind"), [("claw", "melee"), ("bow", "ranged"), ("bow claw", "melee"), ("roar", "other")]
)
def test_a_multiattack_of_no_kind_comes_in_the_step_of_its_attacks(parts, kind):
    actions = {"claw": CLAW, "bow": CLAW | {"kind": "ranged"}, "roar": {"kind": "other", "save": "wis"}}
    routine = {"kind": "other", "multiattack": dict.fromkeys(parts.split(), 2)}

    assert sheet_of(actions=actions | {"all": routine}).played.actions["all"].kind == kind
