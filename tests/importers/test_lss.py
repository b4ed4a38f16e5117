import json

import pytest

from hitcells.importers import import_creatures
from tests.importers.samples import SCORES, lss, lss_weapon, one, said


def test_a_character_is_recomputed_from_its_scores_and_level():
    sheet = one(lss()).sheet

    assert (sheet["level"], sheet["hit_die"], sheet["abilities"], sheet["race"]) == (5, 10, SCORES, "Горный дварф")
    assert (sheet["saves"], sheet["skills"]) == ({"str": 6}, {"sleight_of_hand": 8})
    axe = sheet["actions"]["боевой_топор"]
    assert (axe["to_hit"], axe["damage"], axe["type"], axe["count"]) == (6, "1d8+3", "slashing", 2)
    assert sheet["actions"]["second_wind"]["heal"] == "1d10+5"


def test_a_broken_character_in_a_list_costs_no_other():
    wrappers = [{"jsonType": "character", "data": data} for data in (json.dumps(lss()), "{broken", json.dumps(lss()))]
    result = import_creatures(json.dumps(wrappers))

    assert [creature.id for creature in result.creatures] == ["ярина", "ярина_2"]
    assert "“#2” was skipped" in said(result)


def test_formulas_the_shield_and_only_live_bonuses_count():
    bonuses = [
        {"target": "ac", "value": 1},
        {"target": "ac", "value": 5, "disabled": True},
        {"target": "ac", "value": 5, "source": {"kind": "attunement", "refId": "cloak"}},
        {"target": "stat.dex.score", "mode": "upgrade", "value": 18},
        {"target": "hp.max", "expr": "[LVL]*2"},
    ]
    vitality = {"ac": "10+[DEX]", "shield": True, "hp-max": "44", "hp-max-bonus": 1, "speed": "7,5 м"}
    hero = one(lss(vitality=vitality, bonuses=bonuses, attunementsList=[{"id": "cloak", "checked": False}]))

    assert (hero.sheet["ac"], hero.sheet["max_hp"], hero.sheet["speed"], hero.marks["ac"]) == (17, 55, 25, "derived")


def test_an_unknown_variable_is_reported_and_costs_only_its_field():
    hero = one(lss(vitality={"ac": "13+[LUCK]"}))

    assert "[LUCK]" in said(hero)
    assert (hero.marks["ac"], hero.sheet["max_hp"]) == ("missing", 44)


def test_a_bonus_to_something_unknown_is_listed_as_not_understood():
    assert one(lss(bonuses=[{"label": "Оберег", "target": "luck", "value": 2}])).unread == ["Оберег: luck add 2"]


def test_the_starting_class_gives_a_multiclass_its_die():
    hero = one(lss("Варвар 2 / Плут (вор) 3", vitality={"hit-die": "multiclass"}))

    assert (hero.sheet["hit_die"], hero.sheet["actions"]["sneak_attack"]["damage"]) == (12, "2d6")
    assert "multiclass" in said(hero)


def test_without_a_die_the_class_gives_it_or_it_is_asked_for():
    assert one(lss("Волшебница", vitality={"hit-die": ""})).sheet["hit_die"] == 6
    assert one(lss("Звездочёт", vitality={"hit-die": ""})).needs_hit_die
    assert one(lss("Звездочёт 4 / Воин 1")).needs_hit_die


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("1к12+3", [("1d12+3", None)]),
        ("1D6 + [DEX] колющий", [("1d6+2", "piercing")]),
        ("рубящий 2к6 + СИЛ", [("2d6+3", "slashing")]),
        ("1к8+3 рубящ. + 1к6 огнём", [("1d8+3", "slashing"), ("1d6", "fire")]),
        ("1к8 (1к10) + 3 дробящий", [("1d8+3", "bludgeoning"), ("1d10+3", "bludgeoning")]),
        ("1к8+3/1к10+3", [("1d8+3", None), ("1d10+3", None)]),
    ],
)
def test_damage_is_read_as_players_write_it(written, expected):
    ways = one(lss("", weaponsList=[lss_weapon("Гроза", written)])).sheet["actions"].values()

    assert [(part["damage"], part.get("type")) for way in ways for part in (way, *way.get("extra", ()))] == expected


def test_a_warlock_has_its_spells_and_slots_that_a_short_rest_restores():
    spells = {"spells-level-1": {"value": {"data": "<p>Огненные ладони [Burning Hands]</p><p>Шёпот омута</p>"}}}
    sheet = one(
        lss("Колдун", spellsPact={"slots-3": {"value": 2}}, spellsInfo={"base": {"code": "wis"}}, text=spells)
    ).sheet

    assert (sheet["slots"], sheet["slots_per"], sheet["actions"]["burning_hands"]["dc"]) == ({3: 2}, "short", 12)
    assert sheet["actions"]["шёпот_омута"]["slot"] == 1


@pytest.mark.parametrize(
    ("key", "written", "field", "value"),
    [
        ("ac", "15/17", "ac", 15),
        ("ac", "15 (17)", "ac", 15),
        ("ac", "18 со щитом", "ac", 18),
        ("hp-max", "30/44", "max_hp", 44),
        ("speed", "7,5 м", "speed", 25),
    ],
)
def test_a_second_value_or_a_remark_is_not_worked_into_the_number(key, written, field, value):
    assert one(lss(vitality={key: written})).sheet[field] == value


def test_a_pool_of_one_kind_of_die_gives_the_die_whatever_the_classes():
    pool = {"d8": {"max": 5}, "d10": {"max": 0}}
    assert one(lss("Мистик/Псион", vitality={"hit-die": "multiclass", "hp-dice-multi": pool})).sheet["hit_die"] == 8


@pytest.mark.parametrize("damage", ["1d6+3 кол., 20/60", "1к6+3 (спас 12)", "1к6+3 р", "1d6ro<3+3"])
def test_a_remark_after_the_damage_does_not_cost_the_weapon(damage):
    assert one(lss(weaponsList=[lss_weapon("Шип", damage)])).sheet["actions"]["шип"]["damage"] == "1d6+3"


def test_a_weapon_with_no_ability_and_the_sites_placeholder_bonus_uses_strength_with_a_warning():
    hero = one(lss(weaponsList=[lss_weapon("Шип", "1к6+3", ability="", mod={"value": "+0"})]))
    assert hero.sheet["actions"]["шип"]["to_hit"] == 6
    assert "Strength was taken" in said(hero)


def test_a_monks_subclass_is_not_taken_for_a_second_class():
    assert "multiclass" not in said(one(lss("Монах - воин тени", vitality={"hit-die": "d8"})))


def test_a_spells_check_is_of_the_ability_that_the_sheet_casts_by():
    sheet = lss("Жрец", spellsInfo={"base": {"code": "wis"}}, spells={"prepared": ["Dispel Magic"]})

    assert one(sheet).sheet["actions"]["dispel_magic"]["do"][0]["ability"] == "wis"


def test_an_untrained_skill_keeps_the_ability_that_the_sheet_gives_it():
    skills = {"intimidation": {"baseStat": "str"}, "athletics": {"baseStat": "str"}}

    assert one(lss(skills=skills)).sheet["skills"] == {"intimidation": 3}
