"""The clauses of the spells that hurt, heal and protect."""

import pytest

from tests.content.duel import FAILS, SWORD, at, blow, duel
from tests.engine.fight import Fight


@pytest.mark.parametrize(
    ("spell", "monster"),
    [
        ("hold_person", "wolf"), ("hold_monster", "zombie"), ("charm_person", "wolf"), ("command", "skeleton"),
        ("blight", "animated_armor"), ("cure_wounds", "zombie"), ("heal", "stone_golem"), ("sleep", "zombie"),
        ("hideous_laughter", "wolf"), ("animal_friendship", "ape"), ("dominate_beast", "orc"), ("suggestion", "ghoul"),
        ("power_word_kill", "hill_giant"), ("resilient_sphere", "hill_giant"), ("stinking_cloud", "skeleton"),
    ],
)  # fmt: skip
def test_a_spell_that_cannot_touch_its_target_rolls_nothing_and_is_paid_for(spell, monster):
    fight = duel(spell, foe={"srd": monster})
    fight.round(mage=at(spell))
    assert fight.told("unaffected")
    assert fight.state.creatures["mage"].slots_spent


@pytest.mark.parametrize(
    ("spell", "monster", "rolls"),
    [
        ("shatter", "animated_armor", {"foe.save": [20, 1], "mage.damage": [1] * 3}),
        ("shatter", "ogre", {"foe.save": [1], "mage.damage": [1] * 3}),
        ("sunbeam", "ghoul", {"foe.save": [20, 1], "mage.damage": [1] * 6}),
        ("moonbeam", "doppelganger", {"foe.save": [20, 1], "mage.damage": [1] * 2}),
        ("shocking_grasp", "hobgoblin", {"mage.attack": [1, 19], "mage.damage": [1] * 4}),
        ("shocking_grasp", "orc", {"mage.attack": [19], "mage.damage": [1] * 4}),
    ],
)
def test_what_its_target_is_sways_a_spells_roll(spell, monster, rolls):
    fight = duel(spell, foe={"srd": monster})
    fight.round(rolls, mage=at(spell))
    assert fight.foe.max_hp - fight.foe.hp == sum(rolls["mage.damage"])


def test_blight_deals_a_plant_its_most():
    fight = duel("blight", foe={"type": "plant"})
    fight.round({"foe.save": [20, 1]}, mage=at("blight", slot=5))
    assert fight.foe.hp == 200 - 72


def test_a_spell_that_needs_sight_lapses_at_the_invisible():
    fight = duel("magic_missile")
    fight.add("foe", "invisible")
    fight.round(mage=at("magic_missile"))
    assert fight.lapses == ["unfit_target"]


def test_sacred_flame_ignores_cover():
    fight = duel("sacred_flame")
    fight.round({"foe.save": [17], "mage.damage": [1] * 4}, mage=at("sacred_flame", cover="three_quarters"))
    assert fight.foe.hp == 196


@pytest.mark.parametrize(("kind", "faces"), [("undead", [20, 1]), ("humanoid", [1])])
def test_chill_touch_daunts_only_the_undead(kind, faces):
    fight = duel("chill_touch", foe={"type": kind})
    fight.round(
        {"mage.attack": [15], "mage.damage": [1] * 4, "foe.attack": faces}, mage=at("chill_touch"), foe=blow("mage")
    )
    assert fight.mage.hp == 100


def test_acid_arrow_burns_again_only_after_its_target_has_acted():
    fight = duel("acid_arrow", foe={"hp": 5})
    rolls = {"mage.attack": [15], "mage.damage": [1] * 4, "foe.attack": [15], "foe.damage": [1, 1]}
    fight.round(rolls, mage=at("acid_arrow"), foe=blow("ada"))
    assert (fight.ada.hp, fight.foe.hp) == (190, 0)


def test_hellish_rebuke_answers_a_spells_damage():
    fight = duel("hellish_rebuke", foe={"spells": ["sacred_flame"]})
    fight.round({"mage.save": [1], "foe.damage": [1], **FAILS, "mage.damage": [3, 3]}, foe=at("sacred_flame", "mage"))
    assert fight.foe.hp == 194


def test_harm_leaves_one_hit_point_and_lowers_the_maximum_until_the_disease_is_cured():
    fight = duel("harm", "lesser_restoration", foe={"hp": 11})
    fight.round({**FAILS, "mage.damage": [6] * 14}, mage=at("harm"))
    assert (fight.foe.hp, fight.foe.max_hp) == (1, 190)
    fight.round(mage=at("lesser_restoration"))
    assert fight.foe.max_hp == 200


@pytest.mark.parametrize(("magical", "hp"), [(False, 195), (True, 190)])
def test_stoneskin_does_not_turn_magic(magical, hp):
    fight = duel("stoneskin", foe={"actions": {"sword": SWORD["sword"] | {"magical": magical}}})
    fight.round({"foe.attack": [15]}, mage=at("stoneskin", "ada"), foe=blow("ada"))
    assert fight.ada.hp == hp


@pytest.mark.parametrize(("spell", "ac"), [("barkskin", 16), ("mage_armor", 13), ("haste", 12)])
def test_a_spell_sets_armour_class(spell, ac):
    fight = duel(spell)
    fight.round({"foe.attack": [ac - 6]}, mage=at(spell, "ada"), foe=blow("ada"))
    fight.round({"foe.attack": [ac - 5]}, foe=blow("ada"))
    assert fight.ada.hp == 190


def test_sanctuary_turns_an_attacker_until_its_bearer_attacks():
    fight = duel("sanctuary")
    fight.round(FAILS, mage=at("sanctuary", "ada"), foe=blow("ada"))
    fight.round({"ada.attack": [1], "foe.attack": [15]}, ada=blow("foe"), foe=blow("ada"))
    assert fight.ada.hp == 190


@pytest.mark.parametrize("order", [("ada", "foe"), ("foe", "ada")])
@pytest.mark.parametrize("use", ["sword", "zap"])
def test_a_sanctuary_holds_through_the_declared_step_in_which_its_bearer_breaks_it(order, use):
    armed = {"actions": {"sword": SWORD["sword"], "zap": {"kind": "spell", "save": "dex", "damage": 1}}}
    sheets = {"ada": armed, "foe": armed | {"side": "foes"}}
    fight = Fight("cells", **{name: sheets[name] for name in order}, mage={"level": 1, "spells": ["sanctuary"]})
    fight.round(mage=at("sanctuary", "ada"))

    rolls = {"foe.save": [1], "ada.attack": [1]} if use == "sword" else {"foe.save": [1, 1]}
    fight.round(rolls, ada=at(use, "foe"), foe=at(use, "ada"))

    assert fight.lapses == ["prevented"]
    assert fight.state.creatures["ada"].effects == ()


@pytest.mark.parametrize(("save", "darts"), [(2, []), (19, [1] * 3)])
def test_sanctuary_calls_for_one_save_against_all_the_darts_of_a_spell(save, darts):
    fight = duel("sanctuary", foe={"spells": ["magic_missile"]})
    fight.round({"foe.save": [save], "foe.damage": darts}, mage=at("sanctuary", "ada"), foe=at("magic_missile", "ada"))
    assert fight.ada.hp == 200 - 2 * len(darts)


def test_mirror_image_loses_a_duplicate_to_each_hit_and_draws_fewer_attacks():
    fight = duel("mirror_image")
    fight.round(mage={"use": "mirror_image"})
    for chance, attack, hp in [(6, 4, 100), (6, 5, 100), (7, 15, 90), (8, 15, 90), (10, 15, 80), (11, 15, 80)]:
        fight.round({"mage.chance": [chance], "foe.attack": [attack]}, foe=blow("mage"))
        assert fight.mage.hp == hp
    fight.round({"foe.attack": [15]}, foe=blow("mage"))
    assert fight.mage.hp == 70


@pytest.mark.parametrize("spell", ["blur", "mirror_image"])
def test_an_illusion_does_not_fool_blindsight(spell):
    fight = duel(spell, foe={"srd": "animated_armor"})
    fight.round({"foe.attack": [1]}, mage={"use": spell}, foe=at("slam", "mage"))
    assert len(fight.told("attack_rolled")) == 1


def test_death_ward_stops_one_fall_or_one_word_of_death():
    fight = duel("death_ward", ada={"hp": 50}, foe={"level": 17, "spells": ["power_word_kill"]})
    fight.round(mage=at("death_ward", "ada"), foe=at("power_word_kill", "ada"))
    fight.round(mage=at("death_ward", "ada"))
    assert fight.ada.hp == 50
    fight.damage("ada", 60)
    assert (fight.ada.status, fight.ada.hp) == ("up", 1)
    fight.damage("ada", 1)
    assert fight.ada.status == "dying"


def test_warding_bond_shares_damage_until_the_caster_drops():
    fight = duel("warding_bond")
    fight.round({"foe.attack": [15]}, mage=at("warding_bond", "ada"), foe=blow("ada"))
    assert (fight.ada.hp, fight.mage.hp) == (195, 95)
    fight.damage("mage", 95)
    fight.damage("ada", 10)
    assert fight.ada.hp == 185


@pytest.mark.parametrize(
    ("spell", "kind", "faces"),
    [
        ("protection_from_evil_and_good", "fiend", [20, 1]),
        ("protection_from_evil_and_good", "beast", [1]),
        ("foresight", "beast", [20, 1]),
    ],
)
def test_a_ward_hinders_the_attackers_that_it_names(spell, kind, faces):
    fight = duel(spell, foe={"type": kind})
    fight.round({"foe.attack": faces}, mage=at(spell, "ada"), foe=blow("ada"))
    assert fight.ada.hp == 200


def test_foresight_is_never_surprised():
    fight = duel("foresight", rules="cells")
    fight.round(mage=at("foresight", "ada"))
    fight.play(fight={"surprised": ["ada", "foe"]})
    assert [event.creature for event in fight.told("surprised")] == ["foe"]


@pytest.mark.parametrize(("way", "resisted"), [("fire_shield", "cold"), ("fire_shield_chill", "fire")])
def test_fire_shield_answers_a_blow_and_turns_the_other_element(way, resisted):
    fight = duel("fire_shield")
    fight.round({"foe.attack": [15], "mage.damage": [2, 2]}, mage={"use": way}, foe=blow("mage"))
    fight.damage("mage", 10, type=resisted)
    assert (fight.foe.hp, fight.mage.hp) == (196, 85)


def test_freedom_of_movement_keeps_magic_from_holding_or_slowing():
    fight = duel("freedom_of_movement", foe={"level": 3, "spells": ["hold_person", "ray_of_frost"]})
    fight.round({"ada.save": [1]}, mage=at("freedom_of_movement", "ada"), foe=at("hold_person", "ada"))
    fight.round({"foe.attack": [15], "foe.damage": [1]}, foe=at("ray_of_frost", "ada"))
    assert (fight.has("ada", "paralyzed"), fight.ada.speed) == (False, 30)


def test_heroism_renews_temporary_hit_points_and_takes_them_when_it_ends():
    fight = duel("heroism", "blur")
    fight.round(mage=at("heroism", "ada"))
    fight.add("ada", "frightened")
    assert (fight.ada.temp_hp, fight.has("ada", "frightened")) == (4, False)
    fight.round(mage={"use": "blur"})
    assert fight.ada.temp_hp == 0


def test_more_temporary_hit_points_from_the_gm_outlast_heroism():
    fight = duel("heroism")
    fight.round(mage=at("heroism", "ada"))
    fight.play(set={"target": "ada", "temp_hp": 9})
    fight.play(condition={"target": "mage", "remove": "concentrating"})
    assert (fight.state.creatures["ada"].effects, fight.ada.temp_hp) == ((), 9)


def test_beacon_of_hope_makes_healing_its_most():
    fight = duel("beacon_of_hope", "cure_wounds", ada={"hp": 1})
    fight.round(mage=at("beacon_of_hope", "ada"))
    fight.round(mage=at("cure_wounds", "ada"))
    assert fight.ada.hp == 13


def test_mass_heal_shares_out_seven_hundred():
    fight = duel("mass_heal", ada={"max_hp": 601, "hp": 1}, foe={"hp": 1})
    fight.round(mage={"use": "mass_heal", "targets": ["ada", "foe"]})
    assert (fight.ada.hp, fight.foe.hp) == (601, 101)


def test_goodberry_gives_ten_berries():
    fight = duel("goodberry", ada={"hp": 1})
    fight.round(mage=at("goodberry_eat", "ada"))
    fight.round(mage={"use": "goodberry"})
    for _ in range(11):
        fight.round(mage=at("goodberry_eat", "ada"))
    assert fight.ada.hp == 11


def test_a_restoration_ends_one_thing_at_a_time():
    fight = duel("lesser_restoration", "greater_restoration", ada={"exhaustion": 2})
    fight.add("ada", "poisoned", "blinded", "charmed")
    for spell in ("lesser_restoration", "greater_restoration", "greater_restoration"):
        fight.round(mage=at(spell, "ada"))
    assert (fight.has("ada", "poisoned"), fight.has("ada", "blinded"), fight.has("ada", "charmed")) == (
        True,
        False,
        False,
    )
    assert fight.ada.exhaustion == 1


@pytest.mark.parametrize(("check", "left"), [(9, True), (10, False)])
def test_dispel_magic_needs_a_check_against_a_higher_spell(check, left):
    fight = duel("dispel_magic", foe={"level": 7, "spells": ["greater_invisibility"]})
    fight.round(foe={"use": "greater_invisibility"})
    fight.round({"mage.check": [check]}, mage=at("dispel_magic"))
    assert fight.has("foe", "invisible") == left


def test_haste_gives_one_more_blow_and_then_a_turn_of_lethargy():
    twice = {"actions": {"sword": SWORD["sword"] | {"count": 2}}}
    fight = duel("haste", "blur", ada=twice, rules={"preset": "srd", "economy": "enforce"})
    fight.round(mage=at("haste", "ada"))
    fight.round({"ada.attack": [15] * 3}, ada=blow("foe") | {"second": blow("foe")})
    assert (fight.foe.hp, fight.ada.speed) == (170, 60)
    fight.round(mage={"use": "blur"}, ada=blow("foe"))
    assert fight.lapses == ["forbidden"]
    fight.round({"ada.attack": [15] * 2}, ada=blow("foe"))
    assert (fight.foe.hp, fight.ada.speed) == (150, 30)
