"""The spells that hold, curse, linger, summon and revive."""

import pytest

from tests.content.duel import FAILS, SWORD, at, blow, duel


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


def test_under_declared_rounds_a_command_takes_the_round_after_it():
    fight = duel("command", rules="cells")
    fight.round({**FAILS, "foe.attack": [1]}, mage=at("command"), foe=blow("ada"))
    fight.round(foe=blow("ada"))
    assert fight.lapses == ["forbidden"]


def test_one_who_blinks_is_out_of_reach_until_its_next_turn():
    fight = duel("blink")
    fight.round({"mage.chance": [11]}, mage={"use": "blink"}, foe=blow("mage"))
    fight.round({"mage.chance": [10], "foe.attack": [15]}, foe=blow("mage"))
    assert fight.mage.hp == 90


def test_eyebite_moves_on_for_no_slot_but_never_to_one_who_has_resisted():
    fight = duel("eyebite")
    fight.round({"foe.save": [19]}, mage=at("eyebite"))
    fight.round({"ada.save": [2]}, mage=at("eyebite_panicked", "ada"))
    fight.round(mage=at("eyebite_sickened"))
    assert (fight.lapses, fight.has("ada", "frightened")) == (["unfit_target"], True)
    assert fight.state.creatures["mage"].slots_spent == {6: 1}


def test_a_charm_is_harder_in_a_fight_and_ends_when_the_casters_friend_does_harm():
    fight = duel("charm_person", rules="cells", ada={"actions": {"sword": SWORD["sword"] | {"damage": 1}}})
    fight.play(fight={})
    fight.round({"foe.save": [2, 3]}, mage=at("charm_person"))
    assert fight.has("foe", "charmed")
    fight.round({"ada.attack": [15]}, ada=blow("foe"))
    assert not fight.has("foe", "charmed")


def test_heated_armour_hinders_its_wearer_until_the_casters_next_turn():
    fight = duel("heat_metal")
    fight.round({"mage.damage": [1, 1], "foe.attack": [20, 2]}, mage=at("heat_metal"), foe=blow("ada"))
    fight.round({"foe.attack": [15]}, foe=blow("ada"))
    assert (fight.foe.hp, fight.ada.hp) == (198, 190)


@pytest.mark.parametrize(("save", "attack"), [(2, [2]), (19, [20, 2])])
def test_a_heated_weapon_is_dropped_or_hinders(save, attack):
    fight = duel("heat_metal")
    rolls = {"mage.damage": [1, 1], "foe.save": [save]}
    fight.play(rolls, act={"actor": "mage", "action": at("heat_metal_held")})
    assert fight.has("foe", "disarmed") == (save == 2)
    fight.play({"foe.attack": attack}, act={"actor": "foe", "action": blow("ada")})
    assert fight.ada.hp == 200


def test_a_prismatic_wall_blinds_those_near_and_strikes_with_every_layer():
    fight = duel("prismatic_wall")
    fight.round(mage={"use": "prismatic_wall"})
    fight.round({"ada.save": [2]}, mage=at("prismatic_wall", "ada"))
    saves = [2, 2, 2, 2, 19, 2, 19, 19, 2]  # The violet is at disadvantage after the indigo; then its turn ends.
    fight.round({"foe.save": saves, "mage.damage": [1] * 50}, mage=at("prismatic_wall_through"))
    assert fight.has("ada", "blinded")
    assert (fight.foe.hp, fight.has("foe", "restrained"), fight.has("foe", "blinded")) == (200 - 45, True, False)


def test_reversed_gravity_lifts_those_who_catch_hold_of_nothing():
    fight = duel("reverse_gravity")
    fight.round({**FAILS, "ada.save": [19]}, mage={"use": "reverse_gravity", "targets": ["ada", "foe"]})
    assert (fight.ada.speed, fight.foe.speed) == (30, 0)
