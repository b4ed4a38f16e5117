import pytest

from hitcells.analysis.report import SideReport, share
from hitcells.analysis.verdict import verdict_on
from tests.analysis.fights import POST, report


@pytest.mark.parametrize(
    ("wins", "down", "death", "unfinished", "verdict"),
    [
        (100, 9, 0, 0, "easy"),
        (100, 10, 0, 0, "medium"),
        (100, 1, 1, 0, "medium"),
        (100, 50, 0, 0, "hard"),
        (100, 5, 5, 0, "hard"),
        (95, 0, 0, 0, "hard"),
        (0, 0, 0, 100, "hard"),
        (100, 20, 20, 0, "deadly"),
        (80, 0, 0, 0, "deadly"),
    ],
)
def test_the_word_goes_by_deaths_defeats_and_falls(wins, down, death, unfinished, verdict):
    party = SideReport(("default",), *(share(each, 100) for each in (wins, down, death, 0)))

    assert verdict_on(party, unfinished / 100) == verdict


@pytest.mark.parametrize(("rules", "cells"), [("cells", 1), ("srd", None)])
def test_a_report_gives_the_cells_and_hp_lost_in_the_fight_itself(rules, cells):
    dart = {"kind": "spell", "unerring": True, "damage": "7"}
    creatures = {"bran": {"hit_die": 10, "max_hp": 120, "hp": 115}, "imp": {**POST, "actions": {"dart": dart}}}

    found = report(creatures, rules, fights=3, round_limit=1).creatures

    assert (found["bran"].hp_lost.value, found["imp"].hp_lost.value) == (7, 0)
    assert (found["bran"].cells_lost and found["bran"].cells_lost.value) == cells


def test_the_wounds_of_one_who_has_changed_shape_and_kept_its_hp_are_its_own():
    dart = {"kind": "spell", "unerring": True, "damage": "7", "type": "force"}
    creatures = {"mage": {"max_hp": 500, "actions": {"dart": dart}}, "wolf": {"srd": "werewolf_human", "side": "foes"}}
    change = {"act": {"actor": "wolf", "action": {"use": "shapechanger", "form": "werewolf_hybrid"}}}

    found = report(creatures, fights=3, round_limit=1, steps=[change]).creatures

    assert found["wolf"].hp_lost.value == 7
