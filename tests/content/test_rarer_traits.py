import pytest

from tests.content.test_traits import HERO, HIT, MISS, STRIKE, act, against, both, lost
from tests.engine.fight import Fight


@both
def test_a_balors_aura_burns_the_engaged_as_its_turn_starts(rules):
    fight = against(rules, "balor")
    act(fight, "ada", {"ada.attack": MISS}, **STRIKE)
    fight.round({"it.damage": [1, 2, 3]})
    assert lost(fight.ada) == 6


def test_a_fear_aura_stops_while_its_owner_is_stunned():
    fight = against("srd", "pit_fiend")
    act(fight, "ada", {"ada.attack": MISS}, **STRIKE)
    fight.add("it", "stunned")
    fight.round()
    fight.play(condition={"target": "it", "remove": "stunned"})
    fight.round({"ada.save": [2]})
    assert fight.has("ada", "frightened")


def test_gibbering_may_cost_a_turn():
    fight = against("srd", "gibbering_mouther")
    act(fight, "ada", {"ada.attack": [1]}, **STRIKE)
    fight.round({"ada.save": [20, 2], "it.chance": [3]}, ada=STRIKE)
    assert fight.lapses == ["forbidden"]


@both
def test_divine_eminence_grows_with_its_slot(rules):
    fight = against(rules, "priest")
    smite = {"use": "mace", "target": "ada", "bonus": {"use": "divine_eminence", "slot": 2}}
    fight.round({"it.attack": HIT, "it.damage": [1] * 5}, it=smite)
    assert lost(fight.ada) == 5


def test_a_wisp_consumes_only_one_who_is_down():
    fight = against("srd", "will_o_wisp", hp=5)
    act(fight, "it", use="consume_life", target="ada")
    assert fight.lapses == ["unfit_target"]
    fight.damage("ada", 96)
    act(fight, "it", {"ada.save": [2], "it.heal": [1, 1, 1]}, use="consume_life", target="ada")
    assert (fight.ada.status, fight.it.hp) == ("dead", 8)


def test_a_reckless_berserker_gives_and_takes_advantage():
    fight = against("srd", "berserker")
    fight.round({"it.attack": [2, 3]}, it={"use": "greataxe", "target": "ada", "extras": ["reckless"]})
    act(fight, "ada", {"ada.attack": [2, 19]}, **STRIKE)
    assert lost(fight.it) == 3


def test_a_surprise_attack_joins_by_itself():
    fight = against("srd", "bugbear")
    fight.play({"it.initiative": [1], "ada.initiative": [20]}, fight={"surprised": ["ada"]})
    fight.round({"it.attack": HIT, "it.damage": [1] * 4}, it={"use": "morningstar", "target": "ada"})
    assert lost(fight.ada) == 6


@both
def test_fire_unnerves_a_flesh_golem_for_a_turn(rules):
    fight = against(rules, "flesh_golem")
    fight.damage("it", 1, type="fire")
    fight.round({"it.attack": [19, 2]}, it={"use": "slam", "target": "ada"})
    fight.round({"it.attack": [2]}, it={"use": "slam", "target": "ada"})
    assert lost(fight.ada) == 0


def test_a_manticore_runs_out_of_spikes():
    fight = against("srd", "manticore")
    for _ in range(8):
        fight.round({"it.attack": [1] * 3}, it={"use": "multiattack_tail_spike_3", "target": "ada"})
    fight.round(it={"use": "tail_spike", "target": "ada"})
    assert fight.lapses == ["no_uses"]


def test_a_devil_sees_in_magical_darkness():
    fight = against("srd", "lemure", {"level": 3, "spells": ["darkness"]})
    act(fight, "ada", use="darkness", targets=["ada", "it"])
    act(fight, "it", {"it.attack": [2, 3]}, use="fist", target="ada")
    edge = fight.told("attack_rolled")[0].roll.edge
    assert (bool(edge.advantage), bool(edge.disadvantage)) == (True, False)


@pytest.mark.parametrize(("monster", "spell"), [("drider", "sleep"), ("giant_spider", "web")])
def test_fey_ancestry_and_web_walker_shrug_their_spells_off(monster, spell):
    fight = against("srd", monster, {"level": 3, "spells": [spell]}, hp=5)
    fight.at_table(act={"actor": "ada", "action": {"use": spell, "target": "it"}})
    assert (fight.it.conditions, len(fight.told("unaffected"))) == ((), 1)


def test_a_stalker_is_invisible_from_the_start():
    fight = against("srd", "invisible_stalker")
    fight.play({"it.initiative": [1], "ada.initiative": [20]}, fight={})
    assert fight.has("it", "invisible")


def test_a_cloaker_passes_half_its_damage_to_the_one_it_is_attached_to():
    fight = Fight("srd", ada=HERO, it={"srd": "cloaker"})
    act(fight, "it", {"it.attack": HIT, "it.damage": [1, 1]}, use="bite", target="ada")
    fight.damage("it", 8)
    assert (lost(fight.it), lost(fight.ada)) == (4, 5 + 4)


@both
def test_a_hydra_loses_one_head_to_a_great_blow_from_nobody(rules):
    fight = against(rules, "hydra", cells=40)
    fight.at_table(damage={"target": "it", "amount": 25, "type": "fire"})
    fight.at_table(round={"it": {"use": "multiattack", "target": "ada"}})
    assert len(fight.told("attack_rolled")) == 4
