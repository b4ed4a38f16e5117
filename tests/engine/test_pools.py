"""What is bought with uses and slots: a second action, a changed spell, and slots themselves."""

import pytest

from tests.engine.fight import SWORD, Fight

FOE = {"side": "foes", "max_hp": 50}
SURGE = {"uses": 1, "rules": [{"allow": {"second": True, "price": {}}}]}
BLAST = {"kind": "spell", "cost": "action", "save": "dex", "damage": 8, "half": True, "slot": 2, "range": 30}
NAMED = {"named": True}


def caster(*rules, points=2, **action):
    paid = {"on": {"moment": "would_cast", "when": NAMED, "price": {"by_level": True}, "do": []}}
    me = {"actions": {"blast": BLAST | action}, "powers": {"twist": {"uses": points, "rules": [paid, *rules]}}}
    return Fight("srd", me=me, a=FOE, b=FOE)


def twisted(*targets, **more):
    return {"use": "blast", "targets": list(targets), "extras": ["twist"], **more}


@pytest.mark.parametrize("initiative", ["turns", "declared"])
def test_a_second_action_is_taken_while_a_feature_pays_for_it(initiative):
    rules = {"preset": "srd", "initiative": initiative, "economy": "enforce"}
    fight = Fight(rules, me={"actions": SWORD, "powers": {"surge": SURGE}}, foe=FOE)
    both = {"do": "dash", "second": {"use": "sword", "target": "foe"}}

    fight.round({"me.attack": [15]}, me=both)

    assert fight.foe.hp == 47
    assert fight.refusal(round={"me": both}) == "two_actions"


def test_a_named_feature_adds_a_target_for_a_point_a_level_and_lapses_without_them():
    fight = caster({"add": {"to": "targets", "amount": 1, "when": NAMED}}, points=3, max_targets=1)
    assert fight.refusal(round={"me": twisted("a", "b", extras=[])}) == "too_many_targets"

    fight.round({"a.save": [2], "b.save": [2]}, me=twisted("a", "b"))
    fight.round(me=twisted("a", "b"))

    assert (fight.a.hp, fight.b.hp, fight.lapses) == (42, 42, ["no_uses"])


@pytest.mark.parametrize(("way", "saves", "hp"), [("disadvantage", [15, 2], 42), ("pass", [], 46), ("spared", [], 50)])
def test_a_caster_sways_the_saves_of_its_first_targets(way, saves, hp):
    fight = caster({"sway": {"rolls": "resisted", "way": way, "most": 1, "when": NAMED}})

    fight.round({"a.save": saves, "b.save": [2]}, me=twisted("a", "b"))

    assert (fight.a.hp, fight.b.hp) == (hp, 42)


def test_range_and_duration_can_be_doubled():
    doubled = {"add": {"to": ["range", "duration"], "way": "double", "when": NAMED}}
    fight = caster(doubled, effects=[{"condition": "poisoned", "duration": "1m"}])

    fight.round({"a.save": [2]}, me=twisted("a", distance=60))
    fight.play(wait="90s")

    assert fight.has("a", "poisoned")


def test_a_short_rest_gives_back_only_the_pact_slots_and_a_feature_some_more():
    recovery = {"on": {"moment": "rests", "price": {}, "do": [{"restore": {"slot_levels": 3}}]}}
    me = {"actions": {"spell": {"kind": "spell", "slot": 2}}, "slots": {2: 5}, "pact_slots": {2: 1}}
    fight = Fight("srd", me=me | {"powers": {"recovery": {"uses": 1, "rules": [recovery]}}})
    for _ in range(4):
        fight.round(me={"use": "spell"})

    for _ in range(2):
        fight.play(rest={"kind": "short"})

    assert fight.state.creatures["me"].slots_spent == {2: 2}
