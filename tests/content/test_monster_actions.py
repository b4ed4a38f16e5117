"""Each kind of thing that a monster's action does, played with scripted dice."""

import pytest

from tests.engine.fight import Fight

HERO = {"max_hp": 200, "actions": {"maul": {"kind": "melee", "to_hit": 20, "damage": 15}}}


def against(monster, ada=None, **sheet):
    return Fight("srd", it={"srd": monster, **sheet}, ada=HERO | (ada or {}), bo=HERO)


def act(fight, use, target="ada", **rolls):
    """`ada_save=[2]` is her save; the other purposes are the monster's."""
    faces = {key.replace("_", ".") if "_" in key else f"it.{key}": each for key, each in rolls.items()}
    fight.play(faces, act={"actor": "it", "action": {"use": use, **({"target": target} if target else {})}})


def hold(fight, target="ada"):
    fight.play(condition={"target": target, "add": "grappled", "source": "it"})


def bears(fight, creature, key):
    return any(ongoing.effect.key == key for ongoing in fight.state.creatures[creature].effects)


def spared(fight):
    return [event.reason for event in fight.told("unaffected")]


def test_a_save_or_the_end_of_the_fright_makes_one_immune_for_a_day():
    fight = against("adult_red_dragon")
    act(fight, "frightful_presence", ada_save=[20])
    act(fight, "frightful_presence", "bo", bo_save=[2])
    fight.round({"bo.save": [20]})
    for hero in ("ada", "bo"):
        act(fight, "frightful_presence", hero)
        assert spared(fight) == ["immune"]

    fight.play(wait="25h")
    act(fight, "frightful_presence", ada_save=[2])
    assert fight.has("ada", "frightened")


def test_one_who_withstood_the_glare_is_spared_it_as_a_legendary_action_too():
    fight = against("mummy_lord")
    act(fight, "dreadful_glare", ada_save=[20])
    act(fight, "attack_dreadful_glare")
    assert fight.lapses == ["unfit_target"]


@pytest.mark.parametrize("ada", [{"race": "elf"}, {"race": "Высший эльф"}, {"type": "undead"}])
def test_a_ghouls_claws_hurt_an_elf_or_the_undead_and_ask_no_save(ada):
    fight = against("ghoul", ada)
    act(fight, "claws", attack=[15], damage=[1, 1])
    assert (fight.ada.hp, spared(fight)) == (196, ["type"])


def test_a_pincer_holds_nobody_too_large_and_no_third_victim():
    fight = Fight("srd", it={"srd": "chuul"}, ada=HERO | {"size": "huge"}, bo=HERO, cy=HERO, di=HERO)
    for hero in ("ada", "bo", "cy", "di"):
        act(fight, "pincer", hero, attack=[15], damage=[1, 1])
    assert [fight.has(hero, "grappled") for hero in ("ada", "bo", "cy", "di")] == [False, True, True, False]


def test_a_chuuls_paralysis_ends_with_its_poison_on_one_save():
    fight = against("chuul")
    hold(fight)
    act(fight, "tentacles", ada_save=[2])
    assert fight.has("ada", "poisoned", "paralyzed")
    fight.round({"ada.save": [20]})
    assert list(fight.ada.conditions) == ["grappled"]


def test_a_crocodile_bites_only_the_one_it_holds_until_she_is_free():
    fight = against("crocodile")
    act(fight, "bite", attack=[15], damage=[1])
    act(fight, "bite", "bo")
    assert (fight.lapses, fight.has("ada", "restrained")) == (["forbidden"], True)
    fight.round({"ada.escape": [20]}, ada={"do": "escape"})
    act(fight, "bite", "bo", attack=[2])
    assert not fight.has("ada", "restrained")


def test_a_salamander_needs_no_roll_against_the_one_in_its_coils():
    fight = against("salamander")
    act(fight, "tail", attack=[15], damage=[1, 1, 1, 1])
    act(fight, "tail", damage=[1, 1, 1, 1])
    assert fight.ada.hp == 184


@pytest.mark.parametrize(("save", "asleep"), [(9, False), (8, True)])
def test_drow_poison_puts_to_sleep_one_who_fails_by_five_until_she_is_shaken(save, asleep):
    fight = against("drow")
    act(fight, "hand_crossbow", attack=[15], damage=[1], ada_save=[save])
    assert fight.has("ada", "poisoned", "unconscious") == asleep
    fight.round(bo={"do": "help", "target": "ada"})
    assert (fight.has("ada", "poisoned"), fight.has("ada", "unconscious")) == (True, False)


@pytest.mark.parametrize(("second", "conditions"), [(2, ["petrified"]), (20, [])])
def test_a_second_failure_petrifies_and_is_the_last_save(second, conditions):
    fight = against("cockatrice")
    act(fight, "bite", attack=[15], damage=[1], ada_save=[2])
    assert list(fight.ada.conditions) == ["restrained"]
    fight.round({"ada.save": [second]})
    fight.round()
    assert list(fight.ada.conditions) == conditions


def test_magic_resistance_helps_against_a_magical_rider_but_not_a_poison():
    fight = against("cockatrice", {"magic_resistance": True})
    act(fight, "bite", attack=[15], damage=[1], ada_save=[2, 20])
    fight = against("giant_centipede", {"magic_resistance": True})
    act(fight, "bite", attack=[15], damage=[1], ada_save=[20])
    assert fight.ada.hp == 197


@pytest.fixture
def swallowed():
    fight = against("behir")
    act(fight, "swallow")
    assert fight.lapses == ["unfit_target"]
    hold(fight)
    act(fight, "swallow", attack=[15], damage=[1, 1, 1])
    return fight


def test_the_swallowed_are_digested_in_the_monsters_turn_and_out_of_reach(swallowed):
    assert sorted(swallowed.ada.conditions) == ["blinded", "restrained"]
    swallowed.round({"it.damage": [1] * 6}, bo={"use": "maul", "target": "ada"})
    assert swallowed.ada.hp == 200 - 9 - 6


def test_enough_damage_from_inside_in_one_turn_makes_it_regurgitate(swallowed):
    acid, blow = {"it.damage": [1] * 6}, {"use": "maul", "target": "it"}
    swallowed.round(acid | {"ada.attack": [15, 15], "bo.attack": [15]}, ada=blow, bo=blow)
    assert bears(swallowed, "ada", "swallowed")
    swallowed.round(acid | {"ada.attack": [15] * 4, "it.save": [1]}, ada=blow | {"bonus": blow})
    assert list(swallowed.ada.conditions) == ["prone"]


def test_the_swallowed_crawl_out_of_a_corpse(swallowed):
    swallowed.damage("it", 999)
    assert list(swallowed.ada.conditions) == ["prone"]


def test_a_stirge_drinks_instead_of_biting_until_it_has_had_ten_hit_points():
    fight = against("stirge")
    act(fight, "blood_drain", attack=[15], damage=[1])
    fight.round({"it.damage": [2]}, it={"use": "blood_drain", "target": "ada"})
    assert fight.lapses == ["forbidden"]
    fight.round({"it.damage": [2]})
    assert (fight.ada.hp, bears(fight, "ada", "attached"), bears(fight, "it", "clinging")) == (186, False, False)


def test_a_web_is_burst_by_a_strength_check():
    fight = against("giant_spider", {"abilities": {"dex": 20}})
    act(fight, "web", attack=[15])
    fight.round({"ada.escape": [11], "it.recharge": [1]}, ada={"do": "escape"})
    assert fight.has("ada", "restrained")
    fight.round({"ada.escape": [12], "it.recharge": [1]}, ada={"do": "escape"})
    assert not fight.has("ada", "restrained")


@pytest.mark.parametrize("use", ["bites", "bites_half_hit_points"])
@pytest.mark.parametrize(("hp", "dice"), [(13, 2), (12, 1)])
def test_a_swarm_bites_as_hard_as_its_hit_points_allow(use, hp, dice):
    fight = against("swarm_of_rats", hp=hp)
    act(fight, use, attack=[15], damage=[1] * dice)
    assert fight.ada.hp == 200 - dice


def test_a_duergar_hits_harder_once_enlarged_and_that_ends_its_invisibility():
    fight = against("duergar")
    act(fight, "invisibility", None)
    act(fight, "enlarge", None)
    act(fight, "war_pick", attack=[15], damage=[1, 1])
    assert fight.ada.hp == 196


def test_a_stomp_needs_a_prone_target():
    fight = against("elephant")
    act(fight, "stomp")
    assert fight.lapses == ["unfit_target"]
    fight.add("ada", "prone")
    act(fight, "stomp", attack=[15, 15], damage=[1, 1, 1])
    assert fight.ada.hp == 191


def test_the_slowed_attack_once_and_the_weakened_badly():
    twice = {"actions": {"maul": HERO["actions"]["maul"] | {"count": 2}}}
    for monster, breath, attack in (("copper", "slowing", [15]), ("gold", "weakening", [15] * 4)):
        fight = against(f"young_{monster}_dragon", twice)
        act(fight, f"{breath}_breath", ada_save=[1])
        saves = [1] if breath == "slowing" else [1, 1]
        fight.round({"ada.attack": attack, "ada.save": saves, "it.recharge": [1]}, ada={"use": "maul", "target": "it"})


@pytest.mark.parametrize(
    ("monster", "use", "target", "rolls", "pushed"),
    [
        ("young_bronze_dragon", "repulsion_breath", "ada", {"ada_save": [1]}, ("ada", "away", 40)),
        ("marilith", "teleport", None, {}, ("it", "teleports", 120)),
    ],
)
def test_pushes_and_teleports_say_how_far(monster, use, target, rolls, pushed):
    fight = against(monster)
    act(fight, use, target, **rolls)
    assert [(event.creature, event.way, event.feet) for event in fight.told("pushed")] == [pushed]


def test_lycanthropy_lasts_until_a_touch_lifts_the_curse():
    fight = Fight("srd", it={"srd": "werewolf_wolf"}, ada=HERO, deva={"srd": "deva", "side": "party"})
    act(fight, "bite", attack=[15], damage=[1], ada_save=[2])
    fight.play(rest={"kind": "long"})
    assert bears(fight, "ada", "cursed")
    fight.round({"deva.heal": [1] * 4}, deva={"use": "healing_touch", "target": "ada"})
    assert not bears(fight, "ada", "cursed")


@pytest.mark.parametrize(("hp", "status"), [(6, "stable"), (4, "dying")])
def test_a_spiders_poison_leaves_one_stable_but_its_fangs_do_not(hp, status):
    fight = against("giant_spider", {"hp": hp})
    wake = {"ada_wake": [1]} if status == "stable" else {}
    act(fight, "bite", attack=[15], damage=[1, 2, 2], ada_save=[2], **wake)
    assert (fight.ada.status, fight.has("ada", "poisoned", "paralyzed")) == (status, status == "stable")


def test_a_vampire_drinks_only_the_necrotic_part():
    fight = against("vampire_spawn", hp=10)
    hold(fight)
    act(fight, "bite", attack=[15], damage=[1, 3, 3])
    assert (fight.ada.hp, fight.ada.max_hp, fight.it.hp) == (190, 194, 16)


def test_an_infernal_wound_deepens_with_no_second_save_and_closes_with_healing():
    fight = against("bearded_devil")
    act(fight, "glaive", attack=[15], damage=[1], ada_save=[2])
    act(fight, "glaive", attack=[15], damage=[1])
    fight.round({"ada.damage": [1, 1]})
    fight.heal("ada", 1)
    fight.round()
    assert fight.ada.hp == 191


def test_a_parry_turns_a_near_hit():
    fight = against("knight", {"actions": {"maul": {"kind": "melee", "to_hit": 0, "damage": 15}}})
    fight.round({"ada.attack": [19]}, ada={"use": "maul", "target": "it"})
    assert fight.it.hp == fight.it.max_hp


def test_leadership_adds_a_die_for_an_ally_in_the_same_fray():
    fight = Fight("srd", it={"srd": "knight"}, guard={"srd": "guard"}, ada=HERO)
    act(fight, "leadership", None)
    act(fight, "greatsword", attack=[2])
    rolls = {"guard.attack": [5], "guard.bonus_die": [2], "guard.damage": [1]}
    fight.round(rolls, guard={"use": "spear", "target": "ada"})
    assert fight.ada.hp == 198


def test_detect_is_a_perception_check():
    fight = against("adult_red_dragon")
    act(fight, "detect", None, check=[2])
    assert [event.roll.total for event in fight.told("check_rolled")] == [15]


@pytest.mark.parametrize(("attack", "damage", "hp"), [([2], [], 200), ([15, 15], [1, 1, 1], 193)])
def test_a_gricks_beak_follows_only_a_hit(attack, damage, hp):
    fight = against("grick")
    fight.round({"it.attack": attack, "it.damage": damage}, it={"use": "multiattack", "target": "ada"})
    assert fight.ada.hp == hp


def test_two_slams_engulf():
    fight = against("shambling_mound")
    fight.round({"it.attack": [15, 15], "it.damage": [1] * 4}, it={"use": "multiattack", "target": "ada"})
    assert fight.has("ada", "grappled", "blinded", "restrained")
    fight.round({"ada.save": [20], "ada.escape": [20]}, ada={"do": "escape"})
    assert list(fight.ada.conditions) == []


def test_a_ghost_on_the_other_plane_is_out_of_reach_until_it_returns():
    fight = against("ghost")
    act(fight, "etherealness", None)
    fight.round(ada={"use": "maul", "target": "it"})
    act(fight, "etherealness", None)
    fight.round({"ada.attack": [15]}, ada={"use": "maul", "target": "it"})
    assert fight.it.hp == 30


def test_a_dragon_changes_shape_and_back_with_its_own_hit_points():
    fight = against("ancient_silver_dragon", hp=100)
    fight.round(it={"use": "change_shape", "form": "commoner"})
    assert (fight.it.form, fight.it.hp) == ("commoner", 100)
    fight.round(it={"use": "change_shape"})
    assert (fight.it.form, fight.it.hp) == (None, 100)


def test_only_the_sentence_that_is_left_over_goes_to_the_gm():
    fight = against("vrock")
    act(fight, "spores", ada_save=[2])
    assert [event.text[:24] for event in fight.told("left_to_gm")] == ["Emptying a vial of holy "]
    assert fight.has("ada", "poisoned")


def test_a_disease_wastes_day_by_day_until_a_save_throws_it_off():
    fight = against("otyugh")
    act(fight, "bite", attack=[15], damage=[1, 1], ada_save=[2])
    fight.play(wait="23h")
    fight.play({"ada.save": [2, 2], "ada.damage": [3, 4]}, wait="26h")
    assert fight.ada.max_hp == 193
    fight.play({"ada.save": [20]}, wait="72h")
    assert (fight.ada.max_hp, fight.has("ada", "poisoned")) == (200, False)


def test_a_rakshasas_curse_spoils_a_rest():
    fight = against("rakshasa")
    act(fight, "claw", attack=[15], damage=[1, 1])
    fight.play(rest={"kind": "long"})
    assert fight.ada.hp == 196


def test_a_balors_critical_hit_rolls_its_dice_three_times():
    fight = against("balor")
    act(fight, "longsword", attack=[20], damage=[1] * 18)
    assert fight.ada.hp == 200 - 18 - 8


def test_a_choice_of_damage_types_is_two_ways_to_attack():
    fight = against("djinni", {"immune": ["thunder"]})
    act(fight, "scimitar_thunder", attack=[15], damage=[1, 1, 6])
    assert fight.ada.hp == 193


def test_a_sphinxs_roars_come_in_order():
    fight = against("androsphinx")
    act(fight, "second_roar")
    assert fight.lapses == ["unmet"]
    act(fight, "first_roar", ada_save=[20])
    act(fight, "second_roar", ada_save=[2])
    assert fight.has("ada", "frightened", "paralyzed")


@pytest.mark.parametrize(("targets", "attacks"), [(["ada"], [1]), (["ada", "bo"], [1, 1])])
def test_a_tyrannosaurus_never_turns_both_attacks_on_one_target(targets, attacks):
    fight = against("tyrannosaurus_rex")
    fight.round({"it.attack": attacks}, it={"use": "multiattack", "targets": targets})
    assert [event.target for event in fight.told("attack_rolled")] == targets
