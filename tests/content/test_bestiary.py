import pytest

from hitcells.content.bestiary import UnknownMonster, monster, search


def action(place):
    key, name = place.split(".")
    return monster(key)["actions"][name]


@pytest.mark.parametrize(
    ("place", "fields"),
    [
        ("adult_red_dragon.fire_breath", {"half": True, "area": 60, "recharge": 5}),
        ("ancient_white_dragon.cold_breath", {"half": True, "damage": "16d8"}),
        ("black_dragon_wyrmling.acid_breath", {"damage": "5d8"}),
        ("red_dragon_wyrmling.fire_breath", {"dc": 13}),
        ("ettercap.bite", {"damage": "1d8+2", "extra": [{"damage": "1d8", "type": "poison"}]}),
        ("guard.spear", {"damage": "1d6+1", "extra": None, "manual": None}),
        ("guard.spear_two_hands", {"damage": "1d8+1", "two_handed": True}),
        ("bugbear.javelin_thrown", {"kind": "ranged", "damage": "1d6+2", "range": [30, 120]}),
        ("dryad.club_shillelagh", {"to_hit": 6, "damage": "1d8+4", "magical": True}),
        ("violet_fungus.multiattack", {"multiattack": {"rotting_touch": "1d4"}}),
        ("hydra.multiattack", {"multiattack": {"bite": 5}}),
        ("xorn.multiattack", {"multiattack": {"claw": 3, "bite": 1}}),
        ("grick.multiattack", {"multiattack": {"tentacles": 1}, "manual": None}),
        ("roper.multiattack", {"multiattack": {"tendril": 4, "reel": 1, "bite": 1}}),
        ("mummy.multiattack", {"multiattack": {"dreadful_glare": 1, "rotting_fist": 1}}),
        ("scout.multiattack_longbow_2", {"kind": "ranged", "multiattack": {"longbow": 2}}),
        ("adult_brass_dragon.sleep_breath", {"save": "con", "damage": None, "shares": "fire_breath"}),
        ("adult_red_dragon.tail_attack", {"cost": "legendary", "to_hit": 14, "reach": 15}),
        ("adult_red_dragon.wing_attack", {"legendary_cost": 2, "effects": [{"condition": "prone"}]}),
        ("wolf.bite", {"on_hit": [{"save": "str", "dc": 11, "effects": [{"condition": "prone"}]}], "manual": None}),
        ("magmin.touch", {"on_hit": [{"effects": [{"condition": "burning"}]}], "manual": None}),
        ("pit_fiend.bite", {"manual": None}),
        ("shadow.strength_drain", {"manual": True}),
        ("mage.fireball", {"slot": 3, "dc": 14}),
        ("oni.cone_of_cold", {"slot": None, "uses": 1, "dc": 13}),
        ("lamia.geas", {"uses": 1}),
    ],
)
def test_an_action_follows_its_prose(place, fields):
    assert {field: action(place).get(field) for field in fields} == fields


def test_what_an_attacker_gains_from_a_grapple_is_not_given_to_its_victim():
    assert "advantage" not in action("ankheg.bite")["on_hit"][0]["effects"][0]


@pytest.mark.parametrize(
    ("key", "first"),
    [("adult_red_dragon", "bite"), ("elephant", "gore"), ("vampire_spawn", "claws"), ("specter", "life_drain")],
)
def test_the_first_action_is_the_natural_opportunity_attack(key, first):
    assert next(iter(monster(key)["actions"])) == first


def test_a_sheet_has_its_defences_and_the_rest_of_the_stat_block():
    werewolf, lich = monster("werewolf"), monster("lich")

    assert werewolf["immune_nonmagical"] == ["bludgeoning", "piercing", "slashing"]
    assert "silvered" in werewolf["traits"]["Damage Immunities"]
    assert (lich["legendary_actions"], lich["legendary_resistance"], lich["slots"][9]) == (3, 3, 1)
    assert (monster("azer")["ac"], monster("mage")["ac"], monster("duergar")["race"]) == (17, 12, "dwarf")
    assert "vulnerable" not in monster("rakshasa")


def test_changing_one_monster_leaves_the_next_as_it_was():
    monster("orc")["actions"]["greataxe"]["to_hit"] = 99

    assert action("orc.greataxe")["to_hit"] == 5


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("орк", "orc"),
        ("ОРКИ", "orc"),
        ("orc", "orc"),
        ("волк", "wolf"),
        ("черный медв", "black_bear"),
        ("дракон красный молодой", "young_red_dragon"),
        ("оборотень", "werewolf_hybrid"),
        ("нежить cr 21", "lich"),
    ],
)
def test_a_search_puts_the_best_match_first(text, best):
    assert search(text)[0].id == best


def test_no_text_finds_all_and_nonsense_finds_none():
    assert (len(search(" ")), search("qqqq"), search("goblin")[0].cr) == (334, [], "1/4")


def test_an_unknown_monster_gets_a_suggestion():
    with pytest.raises(UnknownMonster, match='Did you mean "goblin"'):
        monster("gobline")
