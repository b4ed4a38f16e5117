"""What the monsters' holds, drains and curses ask of the nodes."""

from tests.engine.fight import Fight

TOUGH = {"max_hp": 100}
HIT = {"it.attack": [15]}


def fight(blow=None, **actions):
    actions["blow"] = {"kind": "melee", "to_hit": 5, **(blow or {})}
    return Fight("srd", it={"side": "foes", "actions": actions, **TOUGH}, ada=TOUGH, bo=TOUGH)


def strike(fight, target="ada", rolls=HIT, use="blow"):
    fight.play(rolls, act={"actor": "it", "action": {"use": use, "target": target}})


def test_an_effect_has_no_more_bearers_than_it_allows():
    it = fight({"effects": [{"condition": "grappled", "most_bearers": 1}]})
    strike(it)
    strike(it, "bo")
    assert (it.has("ada", "grappled"), it.has("bo", "grappled")) == (True, False)


def test_an_actions_rules_stand_for_it_alone_and_can_spare_it_the_roll():
    it = fight(
        {"damage": 3, "rules": [{"sway": {"rolls": "attack", "way": "hit"}}]}, kick={"kind": "melee", "damage": 1}
    )
    strike(it, rolls=None)
    strike(it, use="kick")
    assert it.ada.hp == 96


def test_an_action_alone_can_end_an_effect():
    it = fight({"effects": [{"condition": "unconscious", "escape": "action"}]})
    strike(it)
    it.round(bo={"do": "escape", "target": "ada"})
    assert not it.has("ada", "unconscious")


def test_an_effect_ends_when_it_has_dealt_enough_and_its_source_rolls_in_its_own_turn():
    drain = {"on": {"moment": "source_turn_start", "do": {"hurt": "1d6"}}}
    it = fight({"effects": [{"name": "Leech", "most_damage": 7, "rules": [drain]}]})
    strike(it)
    it.round({"it.damage": [4]})
    it.round({"it.damage": [3]})
    it.round()
    assert it.ada.hp == 93


def test_one_who_is_proof_against_an_effects_tag_still_takes_the_blow():
    proof = {"health": {"rules": [{"defend": {"way": "unaffected", "when": {"tags": "disease"}}}]}}
    bite = {"kind": "melee", "to_hit": 5, "damage": 3, "effects": [{"condition": "poisoned", "tags": "disease"}]}
    it = Fight("srd", it={"side": "foes", "actions": {"blow": bite}}, ada={"powers": proof})
    strike(it)
    assert (it.ada.hp, it.has("ada", "poisoned")) == (7, False)


def test_a_share_may_be_of_one_type_of_damage():
    sap = {"sap": {"effect": {"name": "Drained"}, "share_of": "necrotic"}}
    it = fight({"damage": 3, "type": "piercing", "extra": [{"damage": 5, "type": "necrotic"}], "do": [sap]})
    strike(it)
    assert (it.ada.hp, it.ada.max_hp) == (92, 95)
