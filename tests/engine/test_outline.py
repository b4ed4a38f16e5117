"""What the engine remembers of a declaration saves time, and changes nothing."""

import pytest
from msgspec.structs import replace

from hitcells.engine.model import bestiary
from hitcells.engine.model.commands import PlayRound
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.index import UNFOLDING
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.steps import Perform
from hitcells.engine.rules.actions import perform
from hitcells.engine.runner import execute, open_scene
from hitcells.ports import SeededPort
from tests.engine.fight import Fight

SPELL = {"kind": "spell", "to_hit": 5, "damage": 1}
ANN = {
    "max_hp": 40,
    "slots": {1: 9},
    "actions": {
        "sword": {"kind": "melee", "to_hit": 5, "damage": 1, "count": 2, "two_handed": True},
        "claw": {"kind": "melee", "to_hit": 5, "damage": 1},
        "claws": {"kind": "melee", "multiattack": {"claw": 2}},
        "bolt": {**SPELL, "slot": 1},
        "flame": {"kind": "spell", "save": "dex", "damage": 1},
        "blade": {
            **SPELL,
            "slot": 1,
            "cost": "bonus",
            "sustained": True,
            "effects": [{"on_self": True, "key": "blade"}],
        },
    },
}
DECLARATIONS = {
    "a weapon": Declaration("sword", target="bob"),
    "a multiattack": Declaration("claws", target="bob"),
    "two targets": Declaration("sword", targets=("bob", "cat")),
    "a cantrip": Declaration("flame", target="bob"),
    "two spells": Declaration("bolt", target="bob", bonus=Act("blade", target="bob")),
    "a bonus action": Declaration("claw", target="bob", bonus=Act("blade", target="bob")),
}


EFFECTS = {
    "one_attack": {"rules": [{"add": {"to": ["attacks"], "way": "at_most", "amount": 1}}]},
    "no_attacks": {"rules": [{"forbid": {"what": ["acting"], "when": {"tags": ["attack"]}}}]},
    "not_both": {"rules": [{"forbid": {"what": ["both"]}}]},
    "an_aura": {"rules": [{"add": {"to": ["attacks"], "amount": 1, "aura": {"feet": 5, "whom": "allies"}}}]},
    "armour": {"ac": 1},
    "ward": {"ac": 3, "ends_on_damage": True},
}
CAT = {"side": "foes", "actions": {name: {"kind": "other", "effects": [each]} for name, each in EFFECTS.items()}}
CHANGES = {
    **{name: {"act": {"actor": "cat", "action": {"use": name, "target": "ann"}}} for name in EFFECTS},
    "nothing": {"wait": "1m"},
    "disarmed": {"condition": {"target": "ann", "add": "disarmed"}},
    "stunned": {"condition": {"target": "ann", "add": "stunned"}},
    "no blade": {"condition": {"target": "ann", "remove_effect": "blade"}},
    "an arm": {"condition": {"target": "ann", "add": "arm"}},
    "a corpse": {"set": {"target": "bob", "status": "dead"}},
    "gone": {"remove": {"targets": ["bob"]}},
    "another sheet": {"edit": {"target": "ann", "sheet": {**ANN, "actions": {"sword": SPELL}}}},
}


def outcome(state, declaration):
    try:
        return execute(state, PlayRound({"ann": declaration}), SeededPort(1))
    except Refused as refused:
        return refused.refusal


@pytest.mark.parametrize("rules", ["srd", "combined"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_declaration_that_has_been_played_before_is_played_as_a_new_one_is(rules, change):
    for declaration in DECLARATIONS.values():
        fight, worn = Fight(rules, ann=ANN, bob={"side": "foes", "max_hp": 99}, cat=CAT), replace(declaration)
        for _ in range(2):  # The second time, the blade is sustained.
            fight.state = outcome(fight.state, worn).state
        fight.play(**CHANGES[change])

        assert worn.outlines
        assert outcome(fight.state, worn) == outcome(fight.state, replace(declaration))


class Watched(dict):
    def __init__(self, index, asked):
        super().__init__(index)
        self.asked = asked

    def __contains__(self, topic):
        self.asked.add(topic)
        return super().__contains__(topic)

    def get(self, topic, default=None):
        self.asked.add(topic)
        return super().get(topic, default)


def test_routine_actions_unfold_by_no_topic_that_their_memory_overlooks():
    asked, routines = set(), 0
    for monster in [name for name in sorted(bestiary.kinds()) if not name.endswith("_object")][::4]:
        scene = open_scene(Fight("cells", it={"srd": monster}, bob={}).state)
        scene.bears["it"] = Watched(scene.bears["it"], asked)
        for activity in scene.creatures["it"].sheet.played.actions.values():
            if activity.routine:
                routines += 1
                perform(scene, Perform("it", Act(activity.id, target="bob", distance=500)))
                perform(scene, Perform("it", Act(activity.id, target="bob")))

    assert routines > 100
    assert {"no acting", "attack_count"} <= asked <= UNFOLDING | {"varied", "disarmed"}


def test_the_ac_that_was_kept_goes_with_the_effect():
    fight = Fight("srd", ann=ANN, bob={"side": "foes", "ac": 10}, cat=CAT)
    for name in ("armour", "ward"):
        fight.play(act={"actor": "cat", "action": {"use": name, "target": "bob"}})

    fight.round({"ann.attack": [15, 15]}, ann={"use": "sword", "target": "bob"})

    assert [event.ac for event in fight.told("attack_rolled")] == [14, 11]
