"""Where features meet the house rules, and the keys and numbers that a table may change."""

import pytest

from tests.engine.fight import SWORD, Fight, covers, each_value

STUBBORN = {"stubborn": {"uses": 1, "rules": [{"on": {"moment": "would_drop", "price": {}, "do": ["prevent"]}}]}}
KNITS = {"knits": {"rules": [{"on": {"moment": "turn_start", "do": [{"heal": {"dice": 10, "way": "regain"}}]}}]}}
SAVED = {"ada.cell_save": [20]}


@covers("feature.drops")
@pytest.mark.parametrize(
    ("amount", "saves", "hp"), [(48, {}, 48), (72, {"ada.death_two": [1]}, 24), (96, {"ada.death_two": [1]}, 1)]
)
def test_what_keeps_one_up_is_tried_once_after_all_the_saves(amount, saves, hp):
    fight = Fight("cells", ada={"powers": STUBBORN})
    fight.damage("ada", amount, SAVED | {"ada.death_one": [1]} | saves)
    assert (fight.ada.status, fight.ada.hp, fight.has("ada", "bloodied")) == ("up", hp, True)


def test_a_death_one_that_was_overturned_does_not_count_toward_death_two():
    fight = Fight("cells", ada={"powers": STUBBORN})
    fight.damage("ada", 48, SAVED | {"ada.death_one": [1]})
    fight.damage("ada", 24, {"ada.death_two": [1]})
    assert fight.ada.status == "dying"


def test_a_failed_death_one_counts_as_felling():
    glee = {
        "glee": {"rules": [{"on": {"moment": "fells", "do": [{"heal": {"dice": 5, "way": "temporary", "to": "me"}}]}}]}
    }
    fight = Fight("cells", ada={"hp": 50}, orc={"actions": SWORD, "powers": glee})
    fight.round(SAVED | {"orc.attack": [10], "ada.death_one": [1]}, orc={"use": "sword", "target": "ada"})
    assert fight.orc.temp_hp == 5


@covers("feature.hp-count")
@each_value("hp_count", "cells", scaled=["b", "c"], actual=[])
def test_a_pool_takes_those_who_count_fewest_hp(rules, expected):
    doze = {"kind": "spell", "do": [{"pool": {"dice": 25, "then": [{"apply": "unconscious"}]}}]}
    # These count 20, 10 and 13: three quarters of the life cells, of 17.
    fight = Fight(rules, mage={"actions": {"doze": doze}}, a={"max_hp": 20}, b={}, c={"max_hp": 17, "hp": 84})
    fight.round(mage={"use": "doze", "targets": ["a", "b", "c"]})
    assert [name for name in "abc" if fight.has(name, "unconscious")] == expected


@pytest.mark.parametrize(("hp", "faces"), [(89, [1]), (88, [1, 1])])
def test_one_is_hurt_only_once_it_has_lost_a_cell(hp, faces):
    frenzy = {"frenzy": {"rules": [{"sway": {"rolls": "attack", "when": {"other": {"has": "hurt"}}}}]}}
    fight = Fight("cells", ada={"hp": hp}, orc={"actions": SWORD, "powers": frenzy})
    fight.round({"orc.attack": faces}, orc={"use": "sword", "target": "ada"})
    assert len(fight.told("attack_rolled")[0].roll.faces) == len(faces)


def aided(rules, **ada):
    aid = {"kind": "other", "effects": [{"duration": "1h", "rules": [{"add": {"to": "max_hp", "amount": 5}}]}]}
    fight = Fight(rules, ada={"actions": {"aid": aid}, **ada})
    fight.round(ada={"use": "aid"})
    return fight


@covers("feature.max-hp")
def test_a_rise_of_the_maximum_is_lost_first_and_costs_no_cell():
    fight = aided("cells", hp=80)
    assert (fight.ada.hp, fight.ada.max_hp, fight.ada.cells) == (85, 101, 10)
    fight.damage("ada", 12)
    assert (fight.ada.hp, fight.ada.cells) == (73, 10)
    fight.heal("ada", 50)
    assert (fight.ada.hp, fight.ada.cells) == (101, 12)
    fight.play(wait="1h")
    assert (fight.ada.hp, fight.ada.max_hp) == (96, 96)


def test_with_plain_hp_the_end_of_a_rise_only_caps_them():
    fight = aided("srd", hp=3)
    fight.play(wait="1h")
    assert (fight.ada.hp, fight.ada.max_hp) == (8, 10)


@covers("feature.legendary")
def test_legendary_resistance_lets_a_cell_save_fail_and_turns_death_one():
    fight = Fight("cells", ada={"legendary_resistance": 1})
    fight.damage("ada", 48, {"ada.cell_save": [1], "ada.death_one": [1]})
    assert (fight.ada.status, fight.has("ada", "exposed"), len(fight.told("legendary_resistance_used"))) == (
        "up",
        True,
        1,
    )


def test_legendary_resistance_turns_a_save_that_fails_without_a_roll():
    fight = Fight("srd", ada={"legendary_resistance": 1})
    fight.add("ada", "stunned")
    fight.play(area={"targets": ["ada"], "amount": 8, "save": "dex"})
    assert fight.ada.hp == 6


@covers("feature.regeneration")
def test_regeneration_comes_before_burning_and_wakes_with_no_exhaustion():
    fight = Fight("combined", ada={"powers": KNITS})
    fight.damage("ada", 50, SAVED | {"ada.death_one": [1]})
    fight.add("ada", "burning", "bleeding", "leg")
    fight.round({"ada.burning": [1, 1]})
    ada = fight.ada
    assert (ada.status, ada.hp, ada.exhaustion, ada.injuries, fight.has("ada", "bloodied")) == (
        "up",
        54,
        0,
        ("leg",),
        False,
    )


def test_regeneration_goes_on_while_time_passes():
    fight = Fight("srd", ada={"powers": KNITS, "max_hp": 50, "hp": 1})
    fight.play(wait="18s")
    assert fight.ada.hp == 31


@covers("feature.bloodied")
def test_the_bloodied_keep_their_traits_and_take_no_reaction():
    parry = {"kind": "melee", "cost": "reaction", "trigger": "hit", "halves": True}
    hide = {"hide": {"rules": [{"defend": {}}]}}
    fight = Fight("cells", ada={"hp": 48, "actions": {"parry": parry}, "powers": hide}, orc={"actions": SWORD})
    fight.round(orc={"use": "sword", "target": "ada"})
    assert (fight.ada.hp, fight.told("action_taken")) == (47, [])


@covers("cells.monsters")
@each_value("monster_cells", "cells", twelve=[12, 12, 12, 12, 12], book=[12, 12, 2, 6, 200])
def test_a_monster_with_no_cells_of_its_own_may_get_the_books(rules, expected):
    def monster(**sheet):
        return {"dies_at_zero": True, **sheet}

    sheets = {"hero": {}, "own": monster(cells=12), "gnat": monster(max_hp=1), "ogre": monster(max_hp=20)}
    fight = Fight(rules, **sheets, titan=monster(max_hp=5000))
    assert [getattr(fight, name).cells for name in (*sheets, "titan")] == expected


@each_value("critical", "srd", double_dice=([2, 3], 8), max_plus_roll=([2], 13), double_total=([2], 10))
def test_a_critical_hit_is_counted_as_the_table_likes(rules, expected):
    faces, damage = expected
    fight = Fight(rules, ada={"actions": {"axe": SWORD["sword"] | {"damage": "1d8+3"}}}, orc={"max_hp": 50})
    fight.round({"ada.attack": [20], "ada.damage": faces}, ada={"use": "axe", "target": "orc"})
    assert fight.orc.hp == 50 - damage


@covers("firearms.class")
def test_a_dwarf_teaches_several_pupils_at_once():
    fight = Fight("cells", ada={}, bo={}, durin={"race": "dwarf"})
    fight.play(train={"student": "ada", "students": ["bo"], "teacher": "durin", "days": 14})
    assert (fight.ada.firearms, fight.bo.firearms) == (True, True)
    assert fight.refusal(train={"teacher": "durin"}) == "no_student"


def own(ada=(), **numbers):
    return Fight({"preset": "combined", **numbers}, ada=dict(ada), orc={"side": "foes"})


@covers(("cell_save_dc", "changed"), ("death_line_dc", "changed"), ("concentration_per_cell", "changed"))
def test_the_saves_of_a_hit_have_the_tables_own_dcs():
    fight = own(cell_save_dc=11, death_line_dc=7, concentration_per_cell=2)
    fight.add("ada", "concentrating")
    fight.damage(
        "ada", 72, {"ada.cell_save": [11], "ada.death_one": [7], "ada.death_two": [7], "ada.concentration": [18]}
    )
    assert [(save.dc, save.passed) for save in fight.told("save_rolled")] == [
        (11, True),
        (7, True),
        (7, True),
        (18, True),
    ]


@covers(("sniper_range", "changed"))
@pytest.mark.parametrize(("distance", "sniping"), [(100, False), (105, True)])
def test_sniper_mode_begins_at_the_tables_own_range(distance, sniping):
    fight = own({"actions": {"bow": {"kind": "ranged", "to_hit": 0, "distance": distance}}}, sniper_range=100)
    fight.round({"ada.attack": [1]}, ada={"use": "bow", "target": "orc"})
    assert fight.has("ada", "sniping") == sniping


@covers(("burning_dice", "changed"), ("burns_dc", "changed"))
def test_fire_has_the_tables_own_dice_and_dc():
    fight = own(burning_dice="1d2", burns_dc=5)
    fight.add("ada", "burning")
    for save in ([], [], [5]):
        fight.round({"ada.burning": [2], "ada.burns_save": save})
    assert (fight.ada.hp, fight.ada.injuries) == (90, ())


@covers(("long_rest_dice", "changed"))
def test_a_long_rest_allows_the_tables_own_number_of_dice():
    fight = own(long_rest_dice=2, kit_dependency=False)
    refusals = [fight.refusal(rest={"kind": "long", "spend": {"ada": dice}}) for dice in (2, 3)]
    assert refusals == [None, "too_many_hit_dice"]


@covers(("rum_dc", "changed"), ("rum_dc_step", "changed"))
def test_the_death_dc_starts_rises_and_returns_by_the_tables_own_numbers():
    fight = own(rum_dc=13, rum_dc_step=3)
    fight.play(set={"target": "ada", "status": "dying"})
    fight.round({"ada.death_save": [12]})
    assert fight.ada.death_dc == 16
    fight.play({"ada.wake": [1]}, stabilise={"target": "ada"})
    assert fight.ada.death_dc == 13
    fight.play(rules={"preset": "combined", "rum_dc": 8})
    assert (fight.ada.death_dc, fight.orc.death_dc) == (8, 8)
