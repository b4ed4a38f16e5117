"""Each kind of trait in play."""

import pytest

from hitcells.engine.queries import toggles
from hitcells.engine.runner import open_scene
from tests.engine.fight import BOW, SWORD, Fight

both = pytest.mark.parametrize("rules", ["srd", "cells"])

HERO = {"max_hp": 96, "ac": 15, "actions": SWORD | BOW}  # 96 HP under either rules, and 8 to a cell.
STRIKE = {"use": "sword", "target": "it"}
HIT, MISS = [19], [2]


def against(rules, monster, hero=None, **fields):
    return Fight(rules, ada=HERO | (hero or {}), it={"srd": monster, **fields})


def act(fight, actor, rolls=None, **action):
    fight.play(rolls, act={"actor": actor, "action": action})


def lost(creature):
    return creature.max_hp - creature.hp


@both
def test_pack_tactics_needs_an_ally_beside_the_target(rules):
    fight = Fight(rules, ada=HERO, wolf={"srd": "wolf", "count": 2})
    act(fight, "wolf1", {"wolf1.attack": [2]}, use="bite", target="ada")
    act(fight, "wolf2", {"wolf2.attack": [2, 3]}, use="bite", target="ada")
    assert [why.feature for why in fight.told("attack_rolled")[0].roll.edge.advantage] == ["pack_tactics"]


@both
def test_a_troll_regenerates_once_a_turn_but_not_after_acid(rules):
    fight = against(rules, "troll", hp=55)
    fight.round(it={"use": "regeneration"})
    assert fight.it.hp == 65
    fight.damage("it", 1, type="acid")
    fight.round()
    assert fight.it.hp == 64
    fight.round()
    assert fight.it.hp == 74


@both
@pytest.mark.parametrize(("kind", "status", "hp"), [("slashing", "up", 10), ("fire", "dead", 0)])
def test_a_troll_at_zero_dies_only_if_it_does_not_regenerate(rules, kind, status, hp):
    fight = against(rules, "troll", hp=3)
    fight.damage("it", 3, type=kind)
    assert fight.it.status == "dying"
    fight.round()
    assert (fight.it.status, fight.it.hp) == (status, hp)


@both
@pytest.mark.parametrize("monster", ["oni", "shield_guardian", "vampire_spawn"])
def test_the_others_who_regenerate_need_a_hit_point(rules, monster):
    fight = against(rules, monster, hp=3)
    fight.round()
    assert fight.it.hp == 13
    fight.play(set={"target": "it", "hp": 3})
    fight.damage("it", 3, type="force")
    assert fight.it.status == "dead"


def test_a_vampire_in_sunlight_burns_and_does_not_regenerate():
    fight = against("srd", "vampire_spawn", hp=50)
    act(fight, "it", do="dash", extras=["sunlight"])
    fight.round()
    assert fight.it.hp == 30


@both
@pytest.mark.parametrize(("face", "status"), [(5, "up"), (4, "dead")])
def test_undead_fortitude_is_a_save_against_five_and_the_damage(rules, face, status):
    fight = against(rules, "zombie", hp=3)
    fight.damage("it", 3, {"it.save": [face]}, type="slashing")
    assert fight.it.status == status


@both
def test_relentless_works_once_and_only_against_a_slight_hit(rules):
    fight = against(rules, "boar", hp=3)
    fight.damage("it", 7)
    assert (fight.it.status, fight.it.hp) == ("up", 1)
    fight.damage("it", 1)
    assert fight.it.status == "dead"

    fight = against(rules, "boar", hp=3)
    fight.damage("it", 8)
    assert fight.it.status == "dead"


@both
def test_a_death_burst_catches_those_who_were_engaged(rules):
    fight = Fight(rules, ada=HERO, bo=HERO, it={"srd": "magma_mephit"})
    act(fight, "ada", {"ada.attack": MISS}, **STRIKE)
    fight.play(set={"target": "it", "hp": 1})
    fight.damage("it", 1, {"ada.save": [20], "it.damage": [3, 4]})
    assert (lost(fight.ada), lost(fight.bo)) == (3, 0)


@both
def test_a_heated_body_burns_a_sword_arm_and_no_archer(rules):
    fight = against(rules, "azer")
    act(fight, "ada", {"ada.attack": HIT}, use="bow", target="it")
    act(fight, "ada", {"ada.attack": HIT, "it.damage": [4]}, **STRIKE)
    assert lost(fight.ada) == 4


@both
def test_absorbed_damage_heals(rules):
    fight = against(rules, "iron_golem", hp=100)
    fight.damage("it", 9, type="fire")
    assert fight.it.hp == 109


@pytest.mark.parametrize(("rules", "hp", "faces"), [("srd", 95, [2, 3]), ("cells", 95, [2]), ("cells", 88, [2, 3])])
def test_blood_frenzy_needs_a_wound_and_with_cells_a_lost_cell(rules, hp, faces):
    fight = against(rules, "hunter_shark", {"hp": hp})
    act(fight, "it", {"it.attack": faces}, use="bite", target="ada")
    assert fight.ada.hp == hp


@both
def test_a_stench_works_on_the_engaged_until_one_save_gives_a_days_immunity(rules):
    fight = against(rules, "ghast")
    act(fight, "ada", {"ada.attack": MISS}, **STRIKE)
    fight.round({"ada.save": [2]})
    assert fight.has("ada", "poisoned")
    fight.round({"ada.save": [15]})
    fight.round()
    assert not fight.has("ada", "poisoned")


@both
@pytest.mark.parametrize(("second", "petrified"), [(2, True), (15, False)])
def test_a_gaze_restrains_and_a_second_failure_petrifies(rules, second, petrified):
    fight = against(rules, "basilisk")
    act(fight, "ada", {"ada.attack": MISS}, **STRIKE)
    fight.round({"ada.save": [2]})
    assert fight.has("ada", "restrained")
    fight.round({"ada.save": [second]})
    assert (fight.has("ada", "petrified"), fight.has("ada", "restrained")) == (petrified, False)


@pytest.mark.parametrize(("face", "condition"), [(9, "petrified"), (10, "restrained")])
def test_a_medusa_petrifies_at_once_one_who_fails_by_five(face, condition):
    fight = against("srd", "medusa")
    act(fight, "it", {"ada.save": [face]}, use="petrifying_gaze", target="ada")
    assert fight.has("ada", condition)


@pytest.mark.parametrize("monster", ["medusa", "basilisk"])
def test_a_gaze_that_is_its_owners_choice_spares_its_friends(monster):
    fight = Fight("srd", it={"srd": monster, "place": [0, 0]}, orc={"srd": "orc", "place": [1, 0]})
    fight.round()
    assert fight.state.creatures["orc"].effects == ()


def test_a_hags_look_is_harder_to_shake_off_in_her_sight_and_then_never_returns():
    fight = against("srd", "sea_hag")
    act(fight, "ada", {"ada.attack": MISS}, **STRIKE)
    fight.round({"ada.save": [2, 15, 15]})
    fight.round()
    assert not fight.has("ada", "frightened")


@both
def test_a_swarm_is_never_healed(rules):
    fight = against(rules, "swarm_of_rats", hp=5)
    fight.heal("it", 5)
    assert fight.it.hp == 5


@both
def test_a_charge_joins_the_blow_that_names_it(rules):
    fight = against(rules, "boar")
    act(fight, "it", {"it.attack": HIT, "it.damage": [1]}, use="tusk", target="ada")
    act(
        fight,
        "it",
        {"it.attack": HIT, "it.damage": [1, 2], "ada.save": [2]},
        use="tusk",
        target="ada",
        riders=["charge"],
    )
    assert (lost(fight.ada), fight.has("ada", "prone")) == (2 + 4, True)


@pytest.mark.parametrize(("save", "attacks", "damage"), [(2, [19, 19, 19], [1, 1]), (20, [19], [1])])
def test_a_pounce_gives_a_bite_only_at_one_who_fell(save, attacks, damage):
    fight = against({"preset": "srd", "economy": "enforce"}, "lion")
    pounce = {"use": "claw", "target": "ada", "riders": ["pounce"], "bonus": {"use": "pounce_bite", "target": "ada"}}
    fight.round({"it.attack": attacks, "it.damage": damage, "ada.save": [save]}, it=pounce)
    assert lost(fight.ada) == 4 * len(damage)


@both
@pytest.mark.parametrize(("monster", "weapon", "total"), [("hobgoblin", "longsword", 4), ("spy", "shortsword", 5)])
def test_martial_advantage_and_sneak_attack_join_when_an_ally_is_beside(rules, monster, weapon, total):
    fight = Fight(rules, ada=HERO, it={"srd": monster}, orc={"srd": "orc"})
    act(fight, "orc", {"orc.attack": MISS}, use="greataxe", target="ada")
    act(fight, "it", {"it.attack": HIT, "it.damage": [1, 1, 1]}, use=weapon, target="ada")
    assert lost(fight.ada) == total


def test_an_assassin_has_advantage_and_a_critical_hit_on_the_surprised():
    fight = against("srd", "assassin")
    fight.play({"it.initiative": [20], "ada.initiative": [1]}, fight={"surprised": ["ada"]})
    rolls = {"it.attack": [2, 15], "it.damage": [1] * 17, "ada.save": [2]}
    fight.round(rolls, it={"use": "shortsword", "target": "ada"})
    assert lost(fight.ada) == 2 + 3 + 8 + 7


@pytest.mark.parametrize(("monster", "refusal"), [("goblin", None), ("orc", "not_a_bonus_action")])
def test_nimble_escape_makes_disengaging_a_bonus_action(monster, refusal):
    fight = against({"preset": "srd", "economy": "enforce"}, monster)
    assert fight.refusal(round={"it": {"do": "dodge", "bonus": {"do": "disengage"}}}) == refusal


@both
def test_flyby_provokes_nobody(rules):
    fight = against(rules, "owl")
    fight.round(it={"move": {"provokes": ["ada"]}})
    assert not fight.told("attack_rolled")


@both
def test_brave_helps_against_fear_and_nothing_else(rules):
    def inflicts(condition):
        return {"kind": "other", "save": "wis", "dc": 15, "effects": [{"condition": condition}]}

    fight = against(rules, "knight", {"actions": {"roar": inflicts("frightened"), "song": inflicts("charmed")}})
    act(fight, "ada", {"it.save": [2, 19]}, use="roar", target="it")
    act(fight, "ada", {"it.save": [2]}, use="song", target="it")
    assert (fight.has("it", "frightened"), fight.has("it", "charmed")) == (False, True)


@both
def test_sunlight_is_a_toggle_that_stays_on(rules):
    fight = against(rules, "kobold")
    act(fight, "it", {"it.attack": [19, 2]}, use="dagger", target="ada", extras=["sunlight"])
    act(fight, "it", {"it.attack": [19, 2]}, use="dagger", target="ada")
    assert lost(fight.ada) == 0


def test_a_keen_nose_gives_advantage_on_perception():
    fight = against("srd", "badger")
    fight.play({"it.check": [2, 19]}, check={"actor": "it", "skill": "perception"})
    assert fight.events[-1].roll.natural == 19


@both
@pytest.mark.parametrize(("slot", "rolls", "damage"), [(6, None, 0), (7, {"it.save": [1, 1]}, 4)])
def test_a_rakshasa_ignores_spells_up_to_the_sixth_level(rules, slot, rolls, damage):
    blast = {"kind": "spell", "slot": 1, "save": "dex", "dc": 15, "damage": 4, "type": "fire"}
    fight = against(rules, "rakshasa", {"actions": {"blast": blast}})
    act(fight, "ada", rolls, use="blast", target="it", slot=slot)
    assert lost(fight.it) == damage


@pytest.mark.parametrize(("kind", "hp", "bites"), [("slashing", 172 - 26 + 20, 6), ("fire", 172 - 26, 4)])
def test_a_hydra_grows_two_heads_for_one_unless_it_is_burnt(kind, hp, bites):
    fight = against("srd", "hydra", {"actions": {"axe": {"kind": "melee", "count": 2, "damage": 13, "type": kind}}})
    fight.round({"ada.attack": [19, 19]}, ada={"use": "axe", "target": "it"})
    fight.round({"it.attack": [1] * bites}, it={"use": "multiattack", "target": "ada"})
    assert fight.it.hp == hp


@both
def test_a_rug_passes_half_its_damage_to_the_one_it_holds(rules):
    fight = against(rules, "rug_of_smothering")
    fight.play(condition={"target": "ada", "add": "grappled", "source": "it"})
    fight.damage("it", 8, type="slashing")
    assert (lost(fight.it), lost(fight.ada)) == (4, 4)


def test_a_barbed_devil_hurts_whoever_grapples_it():
    fight = against("srd", "barbed_devil")
    act(fight, "ada", {"ada.check": [20], "it.check": [1]}, do="grapple", target="it")
    fight.round({"it.damage": [6]})
    assert lost(fight.ada) == 6


def test_a_gnoll_that_fells_one_bites_another():
    fight = Fight("srd", ada=HERO, bo={"hp": 1}, it={"srd": "gnoll"})
    rampage = {"use": "spear", "target": "bo", "bonus": {"use": "rampage_bite", "target": "ada"}}
    fight.round({"it.attack": [19, 19], "it.damage": [1, 1]}, it=rampage)
    assert lost(fight.ada) == 3


def test_a_werewolf_changes_shape_and_keeps_its_wounds():
    fight = against("srd", "werewolf_human", hp=30)
    act(fight, "it", use="shapechanger", form="werewolf_wolf")
    assert (fight.it.form, fight.it.hp) == ("werewolf_wolf", 30)


@pytest.mark.parametrize(
    ("monster", "blow", "damage"),
    [
        ("werewolf_wolf", {}, 0),
        ("werewolf_wolf", {"tags": ["silvered"]}, 8),
        ("stone_golem", {"tags": ["silvered"]}, 0),
        ("stone_golem", {"tags": ["adamantine"]}, 8),
        ("archmage", {"kind": "spell"}, 4),
        ("rakshasa", {"magical": True}, 16),
    ],
)
def test_qualified_defences(monster, blow, damage):
    spear = {"kind": "melee", "to_hit": 5, "damage": 8, "type": "piercing"} | blow
    fight = against("srd", monster, {"actions": {"spear": spear}}, reactions="never")
    act(fight, "ada", {"ada.attack": HIT}, use="spear", target="it")
    assert lost(fight.it) == damage


@pytest.mark.parametrize(("deafened", "faces"), [(False, [2]), (True, [2, 2])])
def test_a_bat_finds_the_invisible_while_it_hears(deafened, faces):
    fight = against("srd", "bat")
    fight.add("ada", "invisible")
    fight.add("it", *["deafened"] * deafened)
    act(fight, "it", {"it.attack": faces}, use="bite", target="ada")
    assert bool(fight.told("attack_rolled")[0].roll.edge.disadvantage) == deafened


def test_one_in_a_gaze_is_offered_to_avert_its_eyes_and_then_fights_blind():
    fight = against("srd", "basilisk")
    act(fight, "ada", {"ada.attack": MISS}, **STRIKE)
    scene = open_scene(fight.state)
    assert [toggles(scene, each) for each in scene.creatures.values()] == [["eyes_averted"], []]

    fight.play(set={"target": "ada", "circumstances": {"eyes_averted": True}})
    fight.round({"ada.attack": [19, 2], "it.attack": [2, 3]}, ada=STRIKE, it={"use": "bite", "target": "ada"})
    assert lost(fight.it) == 0


@pytest.mark.parametrize(("count", "frightened"), [(1, True), (2, False)])
def test_a_steadfast_devil_is_frightened_only_alone(count, frightened):
    fight = Fight("srd", **{f"devil{n}": {"srd": "bearded_devil"} for n in range(count)})
    fight.add("devil0", "frightened")
    assert fight.has("devil0", "frightened") == frightened


@pytest.mark.parametrize("shifts", [0, 1, 2])
def test_a_mimic_is_sticky_while_it_is_an_object(shifts):
    fight = against("srd", "mimic")
    for _ in range(shifts):
        act(fight, "it", use="shapechanger")
    act(fight, "it", {"it.attack": HIT, "it.damage": [1]}, use="pseudopod", target="ada")
    assert fight.has("ada", "grappled") == (shifts == 1)
