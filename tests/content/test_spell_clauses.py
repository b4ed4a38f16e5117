"""What spells do besides damage, played with exactly the dice that the SRD calls for."""

import pytest

from tests.engine.fight import Fight

SWORD = {"sword": {"kind": "melee", "cost": "action", "to_hit": 5, "damage": 10, "type": "slashing"}}
FAILS = {"foe.save": [2]}


def duel(*spells, foe=None, rules="srd", mage=None, **others):
    """The DC is 18 and the modifier +4. The mage acts first, then the friend, then the foe."""
    caster = {"level": 17, "max_hp": 100, "abilities": {"int": 18}, "spells": list(spells), **(mage or {})}
    plain = {"max_hp": 200, "actions": SWORD}
    foe = foe if foe and "srd" in foe else {"side": "foes", **plain, **(foe or {})}
    return Fight(rules, mage=caster, ada=plain | others.pop("ada", {}), foe=foe, **others)


def at(use, target="foe", **more):
    return {"use": use, "target": target, **more}


def blow(target):
    return at("sword", target)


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


def test_slow_leaves_one_attack_and_may_put_a_spell_off_for_a_turn():
    twice = {"sword": SWORD["sword"] | {"count": 2}}
    fight = duel("slow", foe={"actions": twice, "spells": ["magic_missile"]})
    fight.round({"foe.save": [2, 2], "foe.attack": [15]}, mage=at("slow"), foe=blow("ada"))
    fight.round({**FAILS, "foe.chance": [11]}, foe=at("magic_missile", "ada"))
    assert (fight.ada.hp, fight.foe.speed) == (190, 15)
    fight.round({**FAILS, "foe.damage": [1] * 3}, foe=blow("ada"))
    assert (fight.ada.hp, fight.lapses, fight.state.creatures["foe"].slots_spent) == (184, ["forbidden"], {1: 1})


@pytest.mark.parametrize("rules", ["srd", "cells"])
@pytest.mark.parametrize(("way", "prone"), [("command", False), ("command_grovel", True)])
def test_command_takes_its_targets_next_turn(rules, way, prone):
    fight = duel("command", rules=rules)
    fight.play(FAILS, act={"actor": "mage", "action": at(way)})
    fight.round(foe=blow("ada"))
    assert (fight.lapses, fight.has("foe", "prone")) == (["forbidden"], prone)
    fight.round({"foe.attack": [1] * (1 + prone)}, foe=blow("ada"))
    assert not fight.lapses


@pytest.mark.parametrize(("face", "attacks"), [(1, []), (6, []), (7, [1]), (9, [1])])
def test_confusion_rolls_one_die_for_a_turn(face, attacks):
    fight = duel("confusion")
    fight.round(
        {"foe.save": [2, 2], "foe.chance": [face], "foe.attack": attacks}, mage=at("confusion"), foe=blow("ada")
    )
    assert bool(fight.lapses) != bool(attacks)


@pytest.mark.parametrize("waking", [{"do": "help", "target": "foe"}, {"do": "escape", "target": "foe"}])
def test_a_sleeper_is_shaken_awake(waking):
    fight = duel("sleep", foe={"hp": 7})
    fight.round({"mage.pool": [1] * 7}, mage=at("sleep", slot=2))
    assert fight.has("foe", "unconscious")
    fight.round(ada=waking)
    assert not fight.has("foe", "unconscious")


def test_damage_gives_one_who_laughs_a_save_with_advantage_and_frees_one_who_is_entranced():
    fight = duel("hideous_laughter", "hypnotic_pattern")
    fight.round({"foe.save": [2, 2]}, mage=at("hideous_laughter"))
    fight.damage("foe", 1, {"foe.save": [2, 19]})
    assert (fight.has("foe", "incapacitated"), fight.has("foe", "prone")) == (False, True)
    fight.round(FAILS, mage=at("hypnotic_pattern"))
    assert (fight.has("foe", "charmed", "incapacitated"), fight.foe.speed) == (True, 0)
    fight.damage("foe", 1)
    assert not fight.has("foe", "incapacitated")


@pytest.mark.parametrize(("saves", "left"), [([2, 19, 2, 19, 2], {"petrified"}), ([19, 2, 19, 2, 19], set())])
def test_flesh_to_stone_goes_by_three_of_a_kind(saves, left):
    fight = duel("flesh_to_stone")
    fight.play(FAILS, act={"actor": "mage", "action": at("flesh_to_stone")})
    for face in saves:
        assert fight.has("foe", "restrained")
        fight.round({"foe.save": [face]})
    fight.play(wait="2m")
    assert set(fight.foe.conditions) == left


def test_contagion_settles_after_three_failures():
    fight = duel("contagion")
    fight.round({"mage.attack": [15], **FAILS}, mage=at("contagion_flesh_rot"))
    for rolls in (FAILS, FAILS, {}):
        fight.round(rolls)
    fight.damage("foe", 10)
    assert fight.foe.hp == 180


@pytest.mark.parametrize(("kind", "gone"), [("humanoid", False), ("fiend", True)])
def test_the_banished_are_out_of_reach_and_only_a_native_comes_back(kind, gone):
    fight = duel("banishment", foe={"type": kind})
    fight.round(FAILS, mage=at("banishment"), ada=blow("foe"), foe=blow("ada"))
    fight.play(wait="2m")
    assert (fight.foe.hp, fight.has("foe", "incapacitated")) == (200, gone)


@pytest.mark.parametrize(("slot", "held"), [(4, True), (5, False)])
def test_a_high_curse_needs_no_concentration_and_is_lifted_by_remove_curse(slot, held):
    fight = duel("bestow_curse", "poison_spray", "remove_curse")
    fight.round(FAILS, mage=at("bestow_curse_withering", slot=slot))
    assert fight.has("mage", "concentrating") == held
    fight.round({**FAILS, "mage.damage": [1] * 5}, mage=at("poison_spray"))
    fight.round(mage=at("remove_curse"))
    fight.round({**FAILS, "mage.damage": [1] * 4}, mage=at("poison_spray"))
    assert fight.foe.hp == 191


@pytest.mark.parametrize(
    ("hp", "conditions"), [(51, set()), (50, {"deafened"}), (30, {"deafened", "blinded", "stunned"})]
)
def test_divine_word_goes_by_hit_points(hp, conditions):
    fight = duel("divine_word", foe={"hp": hp})
    fight.round(FAILS, mage=at("divine_word"))
    assert set(fight.foe.conditions) == conditions


def test_the_power_words_need_no_roll():
    fight = duel("power_word_stun", "power_word_kill", foe={"hp": 100})
    fight.round(FAILS, mage=at("power_word_stun"))
    assert fight.has("foe", "stunned")
    fight.round(mage=at("power_word_kill"))
    assert fight.foe.status == "dead"


def test_prismatic_spray_rolls_a_colour_for_each_target():
    fight = duel("prismatic_spray", ada={"immune": ["acid"]})
    rolls = {"mage.chance": [2, 8, 1, 7], "ada.save": [2], "foe.save": [19, 2], "mage.damage": [2] * 10}
    fight.round(rolls, mage={"use": "prismatic_spray", "targets": ["ada", "foe"]})
    assert (fight.ada.hp, fight.foe.hp, fight.has("foe", "blinded")) == (200, 190, True)


def test_a_blow_is_halved_by_enfeeblement_and_never_reduced_below_one():
    fight = duel("ray_of_enfeeblement", "enlarge_reduce", ada={"actions": {"sword": SWORD["sword"] | {"damage": 2}}})
    fight.round({"mage.attack": [15], "foe.attack": [15], **FAILS}, mage=at("ray_of_enfeeblement"), foe=blow("ada"))
    fight.round(
        {"ada.save": [2], "ada.attack": [15], "ada.damage": [4]},
        mage=at("enlarge_reduce_reduce", "ada"),
        ada=blow("foe"),
    )
    assert (fight.ada.hp, fight.foe.hp) == (195, 199)


@pytest.mark.parametrize(("slot", "bonus"), [(3, 1), (4, 2), (8, 3)])
def test_magic_weapon_grows_with_its_slot_and_is_magical(slot, bonus):
    fight = duel("magic_weapon", foe={"immune_nonmagical": ["slashing"]})
    fight.round({"ada.attack": [5 - bonus]}, mage=at("magic_weapon", "ada", slot=slot), ada=blow("foe"))
    assert fight.foe.hp == 190 - bonus


def test_a_club_strikes_by_the_casters_ability_under_shillelagh():
    fight = duel("shillelagh", mage={"weapons": ["club"]})
    fight.round(mage={"use": "shillelagh"})
    fight.round({"mage.attack": [2], "mage.damage": [8]}, mage=at("club"))
    assert fight.foe.hp == 188


def test_branding_smite_joins_one_hit_and_shows_the_invisible():
    fight = duel("branding_smite", mage={"actions": SWORD})
    fight.add("foe", "invisible")
    fight.round(
        {"mage.attack": [15, 15], "mage.damage": [1] * 3},
        mage=blow("foe") | {"bonus": {"use": "branding_smite", "slot": 3}},
    )
    fight.round({"mage.attack": [15]}, mage=blow("foe"))
    assert fight.foe.hp == 177


@pytest.mark.parametrize(("damage", "spent"), [(1, 2), (1000, 1)])
def test_hunters_mark_moves_for_nothing_only_when_its_quarry_has_dropped(damage, spent):
    fight = duel("hunters_mark", mage={"actions": SWORD})
    fight.round(mage=at("hunters_mark"))
    fight.damage("foe", damage)
    fight.round(mage=at("hunters_mark", "ada"))
    fight.round({"mage.attack": [15], "mage.damage": [6]}, mage=blow("ada"))
    assert (fight.ada.hp, fight.state.creatures["mage"].slots_spent) == (184, {1: spent})


def test_spirit_guardians_strike_the_engaged_once_a_turn():
    fight = duel("spirit_guardians")
    struck = {**FAILS, "mage.damage": [1] * 4}
    fight.round({"foe.attack": [1]}, foe=blow("mage"))
    fight.round(struck, mage=at("spirit_guardians", slot=4))
    fight.round(struck)
    assert (fight.foe.hp, fight.foe.speed, fight.ada.hp) == (192, 15, 200)


def test_a_guardian_of_faith_leaves_after_sixty_damage():
    fight = duel("guardian_of_faith")
    for _ in range(4):
        fight.round(FAILS, mage=at("guardian_of_faith"))
    assert fight.state.creatures["mage"].slots_spent == {4: 2}


def test_a_waiting_bead_swells_and_bursts_once():
    fight = duel("delayed_blast_fireball")
    fight.round(mage={"use": "delayed_blast_fireball"})
    fight.round()
    fight.round({**FAILS, "mage.damage": [1] * 14}, mage=at("delayed_blast_fireball"))
    assert (fight.foe.hp, fight.has("mage", "concentrating")) == (186, False)


def test_a_walls_later_step_needs_the_wall_and_grows_with_its_slot():
    fight = duel("wall_of_fire")
    fight.round(mage=at("wall_of_fire_heat"))
    assert fight.lapses == ["unmet"]
    fight.round(mage={"use": "wall_of_fire", "slot": 5})
    fight.round({"mage.damage": [1] * 6}, mage=at("wall_of_fire_heat"))
    assert (fight.foe.hp, fight.state.creatures["mage"].slots_spent) == (194, {5: 1})


def test_tentacles_squeeze_until_their_victim_slips_out():
    fight = duel("black_tentacles", foe={"abilities": {"dex": 20}})
    rolls = {**FAILS, "mage.damage": [1] * 3, "foe.damage": [1] * 3, "foe.escape": [13]}
    fight.round(rolls, mage=at("black_tentacles"), foe={"do": "escape"})
    assert (fight.foe.hp, fight.has("foe", "restrained")) == (194, False)


def test_silence_stops_only_a_spoken_spell():
    fight = duel("silence", foe={"spells": ["fire_bolt", "true_strike"]})
    fight.round(mage=at("silence"), foe=at("fire_bolt", "ada"))
    assert fight.lapses == ["forbidden"]
    fight.round(foe=at("true_strike", "ada"))
    assert not fight.lapses


@pytest.mark.parametrize(
    ("foe", "rolls", "form"), [({"srd": "ogre"}, FAILS, "frog"), ({"srd": "doppelganger"}, {}, None)]
)
def test_polymorph_changes_all_but_a_shapechanger_for_an_hour(foe, rolls, form):
    fight = duel("polymorph", foe=foe)
    fight.round(rolls, mage=at("polymorph", form="frog"))
    assert fight.foe.form == form
    fight.play(wait="61m")
    assert (fight.foe.form, fight.has("mage", "concentrating")) == (None, False)


@pytest.mark.parametrize(
    ("spell", "form", "slot", "number"),
    [
        ("conjure_animals", "wolf", 3, 8),
        ("conjure_animals", "brown_bear", 5, 4),
        ("animate_dead", "zombie", 4, 3),
        ("conjure_elemental", "invisible_stalker", 6, 1),
        ("create_undead_ghasts", "wight", 9, 3),
    ],
)
def test_a_summoning_brings_as_many_as_its_slot_allows(spell, form, slot, number):
    fight = duel(spell.removesuffix("_ghasts"))
    fight.round(mage={"use": spell, "form": form, "slot": slot})
    assert sum(name.startswith(form) for name in fight.state.creatures) == number


def test_there_is_one_familiar_and_it_does_not_attack():
    fight = duel("find_familiar")
    for form in ("cat", "owl"):
        fight.round(mage={"use": "find_familiar", "form": form})
    fight.round(owl=at("talons"))
    assert ("cat" in fight.state.creatures, fight.lapses) == (False, ["forbidden"])


def test_one_whom_finger_of_death_kills_rises_in_the_casters_next_turn():
    fight = duel("finger_of_death", foe={"max_hp": 10})
    fight.round({**FAILS, "mage.damage": [1] * 7}, mage=at("finger_of_death"))
    assert "zombie" not in fight.state.creatures
    fight.round()
    assert fight.state.creatures["zombie"].owner == "mage"


def test_revivify_has_a_minute_and_raise_dead_leaves_an_ordeal():
    fight = duel("revivify", "raise_dead")
    fight.damage("ada", 1000)
    fight.round(mage=at("revivify", "ada"))
    assert fight.ada.hp == 1
    fight.damage("ada", 1000)
    fight.play(wait="2m")
    fight.round(mage=at("revivify", "ada"))
    assert fight.ada.status == "dead"
    fight.round(mage=at("raise_dead", "ada"))
    fight.play(rest={"kind": "long"})
    fight.play({"ada.check": [10]}, check={"actor": "ada", "ability": "wis"})
    assert fight.told("check_made")[0].roll.total == 7
