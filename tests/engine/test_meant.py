"""Whatever is accepted happens or says why not, and ending a fight costs no more than it says."""

import pytest

from tests.engine.fight import BOW, SWORD, Fight

ARMED = {"actions": SWORD | BOW, "max_hp": 30, "kit_uses": 2}
BLOW, SHOT = {"use": "sword", "target": "orc"}, {"use": "bow", "target": "orc"}


def at_war(rules, **changes):
    """With ordinary turns they go in this order. The first round has begun."""
    cast = {name: ARMED | {"initiative": bonus} for name, bonus in (("ann", 90), ("bob", 60), ("cy", 30))}
    cast["orc"] = ARMED | {"side": "foes", "ac": 0}
    fight = Fight(rules, **{name: sheet | changes.get(name, {}) for name, sheet in cast.items()})
    fight.at_table(fight={})
    fight.at_table(next={})
    return fight


def go_on(fight, times=1):
    for _ in range(times):
        fight.at_table(next={})


def attacks(fight):
    return [(event.creature, event.action) for event in fight.told("attack_rolled")]


def test_a_plan_made_after_ones_turn_is_carried_out_in_the_next_round():
    fight = at_war("srd")
    go_on(fight)
    fight.at_table(declare={"ann": BLOW})

    go_on(fight, 3)

    assert attacks(fight) == [("ann", "sword")]


def test_ending_a_fight_starts_no_turn_and_leaves_the_dying_to_be_tended():
    fight = at_war("srd")
    fight.play(set={"target": "cy", "status": "dying", "failures": 2})
    fight.play(declare={"bob": BLOW})

    fight.play(end_fight={})

    assert (fight.cy.status, fight.cy.failures, fight.state.fighting) == ("dying", 2, False)
    assert fight.lapses == ["broken_off"]


@pytest.mark.parametrize(("rules", "steps"), [("combined", 0), ("combined", 1), ("rum", 0)])
def test_ending_a_fight_still_gives_the_aid_that_was_declared(rules, steps):
    fight = at_war(rules)
    fight.play(set={"target": "cy", "status": "dying"})
    fight.play(declare={"bob": {"do": "kit", "target": "cy"}, "orc": {"use": "sword", "target": "cy"}})
    go_on(fight, steps)

    fight.at_table(end_fight={})

    assert (fight.cy.status, fight.bob.kit_uses, attacks(fight), fight.lapses) == ("stable", 1, [], ["broken_off"])


def test_a_declaration_that_time_passes_over_says_so():
    fight = Fight("cells", ann=ARMED, orc=ARMED)
    fight.play(declare={"ann": BLOW})

    fight.play(wait="1m")

    assert fight.lapses == ["broken_off"]


@pytest.mark.parametrize(("rules", "kind"), [("rum", "short"), ("combined", "long")])
def test_a_rest_spends_no_kit_on_one_who_spends_no_dice(rules, kind):
    fight = Fight(rules, ann=ARMED)

    fight.play(rest={"kind": kind, "kit": {"ann": "ann"}})

    assert (fight.ann.kit_uses, fight.lapses) == (2, ["not_needed"])


def test_cancelling_an_action_keeps_its_move_and_its_bonus_action_though_that_ones_own_step_is_over():
    fight = at_war("cells")
    fight.play(declare={"ann": BLOW | {"bonus": SHOT, "move": {}}, "bob": SHOT})
    go_on(fight, 2)

    fight.play(correct={"actor": "ann", "cancel": True})
    go_on(fight)
    assert attacks(fight) == [("ann", "bow")]
    go_on(fight)
    assert [event.creature for event in fight.told("moved")] == ["ann"]


@pytest.mark.parametrize(("first", "told"), [(BLOW, ["sword", "bow"]), ({}, ["bow"])])
def test_cancelling_tells_of_the_second_action_too(first, told):
    fight = at_war("cells")
    fight.play(declare={"ann": first | {"second": SHOT}})

    fight.play(correct={"actor": "ann", "cancel": True})

    assert [event.use for event in fight.told("action_lapsed")] == told
    assert fight.state.creatures["ann"].declaration is None


def test_cancelling_an_action_whose_die_waits_goes_on_to_its_bonus_action_once():
    fight = at_war("cells", ann={"dice": "hand"})
    fight.play(declare={"ann": SHOT | {"bonus": BLOW}})
    go_on(fight, 2)

    fight.at_table(correct={"actor": "ann", "cancel": True})
    fight.at_table(answer={"all": True})
    assert attacks(fight) == [("ann", "sword")]
    go_on(fight)
    assert fight.state.round == 2


@pytest.mark.parametrize("change", [{"cancel": True}, {"cancel": True, "bonus": True}, {"advantage": True}])
def test_what_has_been_played_cannot_be_corrected(change):
    fight = at_war("cells")
    fight.play(declare={"ann": SHOT | {"bonus": BLOW}})
    go_on(fight, 2)

    assert fight.refusal(correct={"actor": "ann", **change}) == "already_played"


def test_bleeding_for_one_round_bleeds_once():
    fight = Fight("cells", ann={"hit_die": 10, "saves": {"con": 20}})
    fight.play(condition={"target": "ann", "add": "bleeding", "rounds": 1})

    fight.at_table(play_out={})

    assert (fight.ann.cells, fight.ann.injuries) == (11, ())


def test_each_timed_level_of_exhaustion_goes_in_its_time_and_takes_no_other():
    fight = Fight("srd", ann={"exhaustion": 1})
    for duration in ("1h", "1h", "2h"):
        fight.play(condition={"target": "ann", "add": "exhaustion", "duration": duration})

    for level in (2, 1, 1):
        fight.play(wait="1h")
        assert fight.ann.exhaustion == level


def test_the_time_of_a_healed_injury_does_not_end_a_new_one():
    fight = Fight("cells", ann={})
    fight.play(condition={"target": "ann", "add": "leg", "duration": "1h"})
    fight.play(regenerate={"target": "ann"})
    fight.add("ann", "leg")

    fight.play(wait="2h")

    assert fight.ann.injuries == ("leg",)


def test_a_save_ends_an_injury_that_was_given_one():
    fight = Fight("cells", ann={})
    fight.play(condition={"target": "ann", "add": "arm", "save": "con", "dc": 12})

    fight.round({"ann.save": [12]})

    assert fight.ann.injuries == ()


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ({"condition": {"target": "cold", "remove": "exposed"}}, "exposed"),
        ({"condition": {"target": "hurt", "remove": "bloodied"}}, "by_cells"),
        ({"condition": {"target": "cold", "remove": "prone"}}, "lacks_it"),
        ({"condition": {"target": "cold", "add": "frozen"}}, "has_it"),
        ({"condition": {"target": "cold", "add": "rallied"}}, "not_bloodied"),
        ({"condition": {"target": "dead", "add": "prone"}}, "dead"),
        ({"heal": {"target": "dead", "amount": 3}}, "dead"),
        ({"damage": {"target": "dead", "amount": 3}}, "dead"),
        ({"potion": {"target": "dead", "kind": "medium"}}, "dead"),
        ({"regenerate": {"target": "dead"}}, "dead"),
        ({"stabilise": {"target": "hurt"}}, "not_dying"),
    ],
)
def test_a_command_that_changes_nothing_says_why(command, reason):
    fight = Fight("cells", cold={}, hurt={"hp": 9}, dead={"exhaustion": 6})
    fight.add("cold", "frozen")

    fight.play(**command)

    assert [event.reason for event in fight.events] == [reason]


def test_newcomers_with_real_dice_are_at_the_table_while_their_initiative_waits():
    fight = at_war("srd")
    fight.at_table(add={"wolf": {"dice": "hand", "initiative": 50}})
    fight.at_table(add={"bear": {"dice": "hand"}})
    assert fight.asked == [("wolf", "initiative"), ("bear", "initiative")]

    for name in ("bear", "wolf"):
        fight.at_table(answer={"creature": name, "faces": [1]})

    assert (fight.asked, fight.state.order.index("wolf"), fight.state.whose_turn) == ([], 2, "ann")


@pytest.mark.parametrize("newcomers", [{"elf": {}}, {"orc": {}}])
def test_a_blow_at_one_who_has_left_lapses_and_never_finds_a_newcomer_with_its_id(newcomers):
    fight = at_war("cells")
    fight.play(declare={"ann": BLOW})
    fight.play(remove={"targets": ["orc"]})
    fight.play(add=newcomers)

    fight.round()

    assert fight.lapses == ["target_lost"]


def test_nor_does_a_second_action_or_a_move_find_that_newcomer():
    fight = at_war("cells", ann={"place": [0, 0]}, orc={"place": [5, 0]})
    fight.play(declare={"ann": {"do": "dodge", "second": SHOT, "move": {"toward": "orc"}}})
    fight.play(remove={"targets": ["orc"]})
    fight.play(add={"orc": {"place": [0, 5]}})

    fight.round()

    assert (fight.lapses, fight.state.creatures["ann"].place) == (["target_lost"], (0, 0))
