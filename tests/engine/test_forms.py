import pytest

from tests.engine.fight import SWORD, Fight, covers

BEASTS = {"types": ["beast"], "challenge": "1/4", "not_moving": ["fly", "swim"]}
SHIFT = {"kind": "other", "cost": "action", "self_only": True}
WILD = SHIFT | {"do": [{"become": {"forms": BEASTS, "effect": {"duration": "1h"}, "keeps_mind": True}}]}
CALL = {
    "kind": "spell",
    "concentration": True,
    "slot": 3,
    "upcast": {"every": 2},
    "self_only": True,
    "do": [{"summon": {"forms": {"types": ["beast"]}, "counts": {"1": 2, "1/4": 8}, "multiplies": True, "effect": {}}}],
}
SPARK = {"kind": "spell", "damage": 1, "unerring": True}


def druid(rules="srd", **others):
    actions = {"wild": WILD, "call": CALL, "spark": SPARK, **SWORD}
    return Fight(rules, iva={"max_hp": 13, "abilities": {"wis": 18}, "actions": actions}, **others)


def shaped(rules="srd", **others):
    fight = druid(rules, **others)
    fight.round(iva={"use": "wild", "form": "wolf"})
    return fight


@covers("feature.forms")
def test_a_form_has_its_own_hp_and_the_rest_of_a_blow_goes_through():
    fight = shaped()
    assert (fight.iva.form, fight.iva.hp, fight.iva.speed) == ("wolf", 11, 40)
    fight.damage("iva", 14)
    assert (fight.iva.form, fight.iva.hp, fight.iva.status) == (None, 10, "up")


def test_under_cells_a_form_has_only_life_cells_and_rolls_nothing_for_them():
    fight = shaped("cells")
    assert (fight.iva.hp, fight.iva.cells, fight.has("iva", "bloodied")) == (8, 1, False)
    fight.damage("iva", 17, {"iva.cell_save": [20]})
    assert (fight.iva.form, fight.iva.hp, fight.iva.cells) == (None, 87, 11)


def test_a_form_that_keeps_the_mind_bites_and_casts_nothing():
    fight = shaped(orc={"side": "foes"})
    sheet = fight.state.creatures["iva"].sheet
    assert (sheet.abilities.wis, sheet.abilities.dex, "sword" in sheet.actions) == (18, 15, False)
    fight.round(iva={"use": "spark", "target": "orc"})
    assert fight.lapses == ["forbidden"]
    fight.round({"iva.attack": [2]}, iva={"use": "bite", "target": "orc"})


@pytest.mark.parametrize("use", [{"use": "wild", "form": "wolf"}, {"use": "grow"}])
def test_what_the_gm_sets_on_one_who_is_changed_outlasts_an_edit_of_its_own_sheet(use):
    grow = SHIFT | {"effects": [{"tags": ["enlarging"]}]}
    fight = Fight("srd", iva={"actions": {"wild": WILD, "grow": grow}})
    fight.round(iva=use)
    fight.play(set={"target": "iva", "hidden": True, "notes": "cursed"})

    fight.play(homebrew={"id": "charm", "define": {"uses": 1}, "give": ["iva"]})

    sheet = fight.state.creatures["iva"].sheet
    assert (sheet.hidden, sheet.notes, "charm" in sheet.powers) == (True, "cursed", True)


def test_a_form_ends_with_its_time_and_conditions_stay():
    fight = shaped()
    fight.add("iva", "poisoned")
    fight.damage("iva", 5)
    fight.play(wait="1h")
    assert (fight.iva.form, fight.iva.hp, fight.has("iva", "poisoned")) == (None, 13, True)


@pytest.mark.parametrize("form", ["brown_bear", "giant_bat", "goblin", "swarm_of_rats"])
def test_a_form_that_is_not_allowed_is_refused(form):
    assert druid().refusal(round={"iva": {"use": "wild", "form": form}}) == "wrong_form"


def test_one_who_dies_in_a_form_reverts():
    fight = shaped()
    fight.play(set={"target": "iva", "status": "dead"})
    assert (fight.iva.form, fight.iva.status) == (None, "dead")


@covers("feature.summons")
def test_the_summoned_follow_their_owner_and_go_with_the_concentration():
    fight = druid(orc={"side": "foes"})
    fight.play({"iva.initiative": [15], "orc.initiative": [5]}, fight={})
    fight.round(iva={"use": "call", "form": "wolf", "count": 2})
    assert fight.state.order == ("iva", "wolf1", "wolf2", "orc")
    assert fight.state.creatures["wolf1"].sheet.side == "party"
    fight.damage("iva", 1, {"iva.concentration": [2]})
    assert list(fight.state.creatures) == ["iva", "orc"]


def test_each_of_the_summoned_is_told_once():
    fight = druid()
    fight.round(iva={"use": "call", "form": "wolf", "count": 2})
    assert [type(event).__name__ for event in fight.events if getattr(event, "creature", "") == "wolf2"] == [
        "RosterChanged",
        "TurnStarted",
    ]


def test_a_summoned_creature_strikes_in_the_step_that_bloodies_it_and_is_then_gone():
    fight = druid("cells", orc={"side": "foes", "actions": {"axe": {"kind": "melee", "to_hit": 5, "damage": 8}}})
    fight.round(iva={"use": "call", "form": "wolf", "count": 1})
    assert fight.wolf.cells == 2
    rolls = {"orc.attack": [15], "wolf.cell_save": [20], "wolf.death_one": [20], "wolf.attack": [1]}
    fight.round(rolls, orc={"use": "axe", "target": "wolf"}, wolf={"use": "bite", "target": "orc"})
    assert ("wolf" in fight.state.creatures, fight.has("iva", "concentrating")) == (False, False)


@pytest.mark.parametrize(("form", "slot", "most"), [("wolf", 3, 8), ("wolf", 5, 16), ("brown_bear", 3, 2)])
def test_how_many_come_goes_by_their_challenge_and_the_slot(form, slot, most):
    fight, call = druid(), {"use": "call", "form": form, "slot": slot}
    assert fight.refusal(round={"iva": call | {"count": most + 1}}) == "too_many_summoned"
    fight.round(iva=call)
    assert len(fight.state.creatures) == 1 + most


def priest(rules, **revive):
    raising = {"kind": "spell", "do": [{"revive": {"hp": 1, "dead_for": "1m"} | revive}]}
    fight = Fight(rules, priest={"actions": {"raise": raising}}, ada={})
    fight.play(set={"target": "ada", "status": "dead"})
    return fight


@covers("feature.revival")
@pytest.mark.parametrize(("rules", "rolls", "status"), [("srd", {}, "up"), ("cells", {"ada.wake": [3]}, "stable")])
def test_the_raised_have_the_spells_hp_and_wake_as_usual(rules, rolls, status):
    fight = priest(rules)
    fight.round(rolls, priest={"use": "raise", "target": "ada"})
    assert (fight.ada.status, fight.ada.hp) == (status, 1)


def test_one_who_has_been_dead_too_long_stays_dead():
    fight = priest("srd")
    fight.play(wait="2m")
    fight.round(priest={"use": "raise", "target": "ada"})
    assert fight.ada.status == "dead"


@pytest.mark.parametrize(("restores", "rolls", "status"), [(False, {}, "dead"), (True, {"bo.wake": [1]}, "stable")])
def test_the_beheaded_need_a_spell_that_restores_the_body(restores, rolls, status):
    fight = priest("cells", restores_body=restores)
    fight.play(add={"bo": {}})
    fight.add("bo", "beheaded")
    fight.round(rolls, priest={"use": "raise", "target": "bo"})
    assert fight.bo.status == status
