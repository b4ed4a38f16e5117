"""Class features and racial traits in play, with exactly the dice that each should roll."""

import pytest

from tests.engine.fight import Fight

CLUB = {"club": {"kind": "melee", "to_hit": 0, "damage": 10, "type": "bludgeoning"}}
BOW = {"bow": {"kind": "ranged", "to_hit": 0, "damage": 10, "type": "piercing"}}
FOE = {"side": "foes", "max_hp": 100, "actions": CLUB | BOW}


def fight_of(kind, level, *features, others=None, rules="srd", **fields):
    me = {"class": kind, "level": level, "features": list(features), "max_hp": 100} | fields
    return Fight(rules, **{"me": me, "foe": FOE} | (others or {}))


def at_foe(use, **more):
    return {"use": use, "target": "foe", **more}


def at_me(use="club"):
    return {"use": use, "target": "me"}


def spent(fight):
    me = fight.state.creatures["me"]
    return me.uses_spent | {level: count for level, count in me.slots_spent.items() if count}


@pytest.mark.parametrize(
    ("kind", "level", "fields", "weapon", "attack", "dice", "dealt"),
    [
        ("fighter", 1, {"features": ["archery"]}, "longbow", [6], [3], 3),
        ("fighter", 1, {"features": ["dueling"]}, "longsword", [10], [3], 5),
        ("fighter", 1, {"features": ["great_weapon_fighting"]}, "greatsword", [10], [1, 5, 2], 7),
        ("fighter", 3, {"subclass": "champion"}, "mace", [19], [1, 1], 2),
        ("barbarian", 1, {"race": "half_orc", "features": ["brutal_critical"]}, "greataxe", [20], [1, 1, 1, 1], 4),
        ("cleric", 8, {"subclass": "life"}, "mace", [10], [1, 4], 5),
        ("paladin", 11, {}, "mace", [10, 1], [1, 4], 5),
        ("rogue", 1, {}, "lance", [15, 2], [], 0),
        ("warlock", 12, {"features": ["lifedrinker", "thirsting_blade"]}, "mace", [10, 10], [1, 1], 4),
    ],
)
def test_a_feature_changes_a_weapons_dice(kind, level, fields, weapon, attack, dice, dealt):
    fight = fight_of(kind, level, weapons=[weapon], **fields)

    fight.round({"me.attack": attack, "me.damage": dice}, me=at_foe(weapon))

    assert fight.foe.hp == 100 - dealt


def test_two_weapon_fighting_gives_the_off_hand_its_modifier():
    fight = fight_of("fighter", 1, "two_weapon_fighting", weapons=["dagger"], abilities={"dex": 16})

    fight.round({"me.attack": [10], "me.damage": [1]}, me={"bonus": at_foe("dagger")})

    assert fight.foe.hp == 96


@pytest.mark.parametrize(("weapon", "dealt"), [("mace", 0), ("silvered mace", 4), ("посеребрённая булава", 4)])
def test_silver_hurts_a_werewolf(weapon, dealt):
    fight = fight_of("fighter", 1, weapons=[weapon], others={"foe": {"srd": "werewolf_wolf"}})

    fight.round({"me.attack": [19], "me.damage": [4]}, me=at_foe(fight.state.creatures["me"].sheet.build.weapons[0]))

    assert fight.foe.max_hp - fight.foe.hp == dealt


def test_a_net_holds_until_a_strength_check():
    fight = fight_of("fighter", 5, weapons=["net"])

    fight.round({"me.attack": [15, 15]}, me=at_foe("net"))
    held = fight.has("foe", "restrained")
    fight.round({"foe.escape": [10]}, foe={"do": "escape"})

    assert (held, fight.has("foe", "restrained")) == (True, False)


def test_a_rage_bars_spells_and_ends_after_an_idle_turn_and_a_frenzy_in_exhaustion():
    fight = fight_of("barbarian", 3, subclass="berserker", weapons=["mace"], spells=["fire_bolt"])
    fight.round(me={"use": "rage"})
    fight.round({"me.attack": [10], "me.damage": [1]}, me=at_foe("fire_bolt", bonus=at_foe("frenzy")))
    assert (fight.lapses, fight.foe.hp, fight.me.exhaustion) == (["forbidden"], 97, 0)

    fight.round()

    assert (fight.me.exhaustion, fight.state.creatures["me"].effects) == (1, ())


def test_relentless_rage_is_harder_each_time():
    fight = fight_of("barbarian", 11, hp=1)
    fight.round(me={"use": "rage"})

    fight.damage("me", 5, {"me.save": [6]})
    first = fight.me.status
    fight.damage("me", 5, {"me.save": [10]})

    assert (first, fight.me.status) == ("up", "dying")


@pytest.mark.parametrize(
    ("kind", "level", "fields", "attack", "rolls", "taken"),
    [
        ("bard", 3, {"subclass": "lore"}, "club", {"foe.attack": [11], "me.bonus_die": [2]}, 0),
        ("monk", 3, {}, "bow", {"foe.attack": [15], "me.bonus_die": [4]}, 3),
        ("rogue", 5, {}, "club", {"foe.attack": [15]}, 5),
        (
            "barbarian",
            14,
            {"subclass": "berserker", "weapons": "mace"},
            "club",
            {"foe.attack": [15], "me.attack": [1]},
            10,
        ),
        ("wizard", 3, {"race": "tiefling"}, "club", {"foe.attack": [15], "foe.save": [2], "me.damage": [1, 1, 1]}, 10),
    ],
)
def test_a_reaction_answers_an_attack(kind, level, fields, attack, rolls, taken):
    fight = fight_of(kind, level, **fields)

    fight.round(rolls, foe=at_me(attack))

    assert fight.me.hp == 100 - taken


def test_protection_and_an_aura_cover_an_ally_in_the_same_melee():
    fight = fight_of("paladin", 6, "protection", shield=True, abilities={"cha": 16}, others={"ada": {"max_hp": 50}})
    fight.play(set={"target": "foe", "engaged": ["me", "ada"]})

    fight.round({"foe.attack": [15, 2]}, foe={"use": "club", "target": "ada"})
    fight.play({"ada.save": [12]}, area={"targets": ["ada"], "amount": 10, "save": "dex", "dc": 15})

    assert fight.ada.hp == 45


def test_a_smite_burns_the_undead_more():
    fight = fight_of("paladin", 2, weapons=["mace"], others={"foe": FOE | {"type": "undead"}})

    fight.round({"me.attack": [15], "me.damage": [1, 1, 1, 1]}, me=at_foe("mace", riders=["divine_smite"]))

    assert (fight.foe.hp, spent(fight)) == (96, {1: 1})


def test_turning_destroys_the_weak_undead_cows_the_strong_and_spares_the_living():
    fight = fight_of("cleric", 5, others={"weak": {"srd": "skeleton"}, "strong": {"srd": "wight"}})

    fight.round({"weak.save": [2], "strong.save": [2]}, me={"use": "turn_undead", "targets": ["weak", "strong", "foe"]})
    fight.round(strong=at_me("life_drain"))

    assert (fight.weak.status, fight.strong.status, fight.lapses) == ("dead", "up", ["forbidden"])


def test_a_cleric_of_life_shares_out_its_channel_and_is_healed_by_its_own_spells():
    hurt = {"max_hp": 40, "hp": 1}
    fight = fight_of("cleric", 6, subclass="life", hp=1, others={"ada": hurt, "bo": hurt})

    fight.round(me={"use": "preserve_life", "targets": ["ada", "bo"]})
    fight.round({"me.heal": [1, 1]}, me={"use": "cure_wounds", "target": "bo", "slot": 2})

    assert (fight.ada.hp, fight.bo.hp, fight.me.hp) == (20, 12 + 6, 1 + 4)


def test_a_short_rest_brings_a_song_and_a_wizards_slots_once():
    fight = fight_of("wizard", 4, hp=1, spells=["blur"], others={"bard": {"class": "bard", "level": 2}})
    for _ in range(2):
        fight.round(me={"use": "blur"})

    fight.play({"me.hit_dice": [2], "bard.heal": [3]}, rest={"kind": "short", "spend": {"me": 1}})
    fight.play(rest={"kind": "short"})

    assert (fight.me.hp, spent(fight)) == (6, {"arcane_recovery": 1, 2: 1})


@pytest.mark.parametrize("rules", ["srd", {"preset": "srd", "initiative": "declared"}])
def test_action_surge_gives_any_action(rules):
    fight = fight_of("fighter", 2, weapons=["mace"], spells=["fire_bolt"], rules=rules)

    fight.round({"me.attack": [15, 15], "me.damage": [1, 2]}, me=at_foe("mace", second=at_foe("fire_bolt")))

    assert (fight.foe.hp, spent(fight)) == (97, {"action_surge": 1})


def test_with_no_target_action_surge_gives_the_turns_action_back():
    fight = fight_of("fighter", 2, weapons=["mace"])
    fight.play(next={})

    for declared in ({"do": "dash"}, {"use": "action_surge"}, {"do": "dodge"}):
        fight.play(declare={"me": declared})

    assert (fight.has("me", "dodging"), fight.me.hp) == (True, 100)


@pytest.mark.parametrize(
    ("kind", "level", "rolls"), [("fighter", 9, [2, 19]), ("barbarian", 2, [2, 19]), ("warlock", 6, [10])]
)
def test_a_feature_rescues_a_save(kind, level, rolls):
    fight = fight_of(kind, level, **({"subclass": "fiend"} if kind == "warlock" else {}))

    luck = {"me.bonus_die": [5] * (kind == "warlock")}
    fight.play({"me.save": rolls} | luck, area={"targets": ["me"], "amount": 10, "save": "dex", "dc": 15})

    assert fight.me.hp == 95


@pytest.mark.parametrize(("kind", "level", "skill", "total"), [("rogue", 11, "stealth", 18), ("bard", 2, "arcana", 3)])
def test_a_feature_lifts_a_check(kind, level, skill, total):
    fight = fight_of(kind, level, expertise=["stealth"])

    fight.play({"me.check": [2]}, check={"actor": "me", "skill": skill})

    assert fight.told("check_made")[0].roll.total == total


@pytest.mark.parametrize(
    ("kind", "bonus", "price"), [("rogue", {"do": "hide"}, {}), ("monk", {"do": "dodge"}, {"ki": 1})]
)
def test_a_feature_makes_a_basic_action_the_bonus_one(kind, bonus, price):
    fight = fight_of(kind, 2, rules={"preset": "srd", "economy": "enforce"})

    fight.round(me={"do": "dash", "bonus": bonus})

    assert spent(fight) == price


def test_a_flurry_of_the_open_hand_knocks_down():
    fight = fight_of("monk", 3, subclass="open_hand")

    flurry = at_foe("flurry_of_blows", riders=["open_hand_technique"])
    fight.round({"me.attack": [1, 15], "me.damage": [2], "foe.save": [2]}, me=flurry)

    assert (fight.foe.hp, fight.has("foe", "prone")) == (98, True)


@pytest.mark.parametrize(
    ("option", "act", "rolls", "dealt", "points"),
    [
        (
            "twinned_spell",
            {"use": "fire_bolt", "targets": ["foe", "other"]},
            {"me.attack": [15, 1], "me.damage": [4]},
            4,
            1,
        ),
        ("heightened_spell", at_foe("poison_spray"), {"foe.save": [19, 2], "me.damage": [4]}, 4, 3),
        ("empowered_spell", at_foe("burning_hands"), {"foe.save": [2], "me.damage": [2, 1, 6, 5]}, 13, 1),
        ("distant_spell", at_foe("fire_bolt", distance=200), {"me.attack": [15], "me.damage": [4]}, 4, 1),
        ("subtle_spell", at_foe("fire_bolt"), {"me.attack": [15], "me.damage": [4]}, 4, 1),
        ("quickened_spell", {"bonus": at_foe("fire_bolt")}, {"me.attack": [15], "me.damage": [4]}, 4, 2),
    ],
)
def test_metamagic_changes_a_spell_for_its_points(option, act, rolls, dealt, points):
    other = FOE | {"level": 5, "spells": ["counterspell"] * (option == "subtle_spell")}
    fight = fight_of("sorcerer", 3, option, spells="fire_bolt, poison_spray, burning_hands", others={"other": other})

    fight.round(rolls, me=act | {"extras": [option]})

    assert (fight.foe.hp, spent(fight)["font_of_magic"]) == (100 - dealt, points)


def test_font_of_magic_trades_points_and_slots():
    fight = fight_of("sorcerer", 3)

    fight.round(me={"use": "create_slot_2"})
    fight.round(me={"use": "flexible_casting", "slot": 1})

    assert spent(fight) == {"font_of_magic": 2, 1: 1, 2: -1}


def test_an_evoker_spares_its_friends_and_can_overchannel():
    fight = fight_of("wizard", 14, subclass="evocation", spells=["fireball"], abilities={"int": 14}, others={"ada": {}})

    fight.round({"foe.save": [2]}, me={"use": "fireball", "targets": ["ada", "foe"], "extras": ["overchannel"]})

    assert (fight.ada.hp, fight.foe.hp) == (10, 100 - 48 - 2)


def test_a_fiends_warlock_feeds_on_the_fallen_and_its_arcanum_takes_no_slot():
    fight = fight_of(
        "warlock",
        11,
        subclass="fiend",
        spells=["circle_of_death"],
        others={"foe": FOE | {"max_hp": 8, "dies_at_zero": True}},
    )

    fight.round({"foe.save": [2], "me.damage": [1] * 8}, me=at_foe("circle_of_death"))

    assert (fight.me.temp_hp, spent(fight)) == (11, {"circle_of_death": 1})


def test_a_volley_is_one_shot_at_each():
    fight = fight_of("ranger", 11, "volley", weapons=["longbow"], others={"a": FOE, "b": FOE})

    fight.round({"me.attack": [15] * 3, "me.damage": [1, 2, 3]}, me={"use": "volley", "targets": ["foe", "a", "b"]})

    assert (fight.foe.hp, fight.a.hp, fight.b.hp) == (99, 98, 97)


def test_a_druid_takes_only_the_shapes_of_its_level_and_leaves_them_at_will():
    fight = fight_of("druid", 4)
    assert fight.refusal(round={"me": {"use": "wild_shape", "form": "eagle"}})

    fight.round(me={"use": "wild_shape", "form": "crocodile"})
    shaped = fight.me.form
    fight.round(me={"use": "own_shape"})

    assert (shaped, fight.me.form) == ("crocodile", None)


def test_a_dragonborn_breathes_and_resists_its_ancestors_element():
    fight = fight_of("fighter", 6, "draconic_ancestry_white", race="dragonborn")

    fight.round({"foe.save": [19], "me.damage": [2, 2, 2]}, me=at_foe("breath_weapon"))
    fight.damage("me", 10, type="cold")

    assert (fight.foe.hp, fight.me.hp) == (97, 95)


def test_magic_cannot_put_an_elf_to_sleep():
    fight = fight_of("wizard", 1, race="high elf", hp=1, others={"foe": FOE | {"spells": ["sleep"]}})

    fight.round(foe=at_me("sleep"))

    assert not fight.has("me", "unconscious")
