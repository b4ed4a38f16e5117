import json
import pickle

import msgspec
import pytest

from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.dice import parse_dice
from hitcells.rulesets import PRESETS
from hitcells.scenario import Faults, load_example, parse_rules, parse_sheets, parse_step, read_scenarios


def read(text):
    (scenario,) = read_scenarios(text)
    return scenario


def sheet(fields):
    return read(f"creatures:\n  a: {{{fields}}}").creatures["a"]


def faults(text):
    with pytest.raises(Faults) as raised:
        read_scenarios(text, "fight.yaml")
    return raised.value


ARMED = "creatures:\n  bran: {actions: {sword: {kind: melee, to_hit: 5, damage: 1d8}}}\nsteps:\n  - "


def test_every_fault_is_told_at_once_with_its_line_its_field_and_a_suggestion():
    problem = faults("rules: cels\ncreatures:\n  bran:\n    hit_dye: 10\n    resist:\n      - cold\n      - fier\n")

    assert str(problem).splitlines() == [
        "fight.yaml, line 1, rules: “cels” is not known here. Did you mean “cells”?",
        "fight.yaml, line 4, creatures.bran.hit_dye: The key “hit_dye” is not known here. Did you mean “hit_die”?",
        "fight.yaml, line 7, creatures.bran.resist[2]: “fier” is not known here. Did you mean “fire”?",
    ]
    assert "строка 7, creatures.bran.resist[2]: Значение «fier»" in problem.say("ru")
    assert str(pickle.loads(pickle.dumps(problem))) == str(problem)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("creatures: {a: {ac: 1, ac: 2}}", "“ac” is given twice"),
        ("creatures: {a: {ac: 1, AC: 2}}", "“AC” is given twice"),
        ("creatures: {a: {}, A: {}}", "“A” is given twice"),
        ("creatures: {a: {ac:12}}", "Put a space after the colon"),
        ("creatures: {a: {max_hp: '1,000'}}", "not a whole number"),
        ("creatures: {a: {cells: 7}}", "not a multiple of 2"),
        ("creatures: {a: {hp: 0}}", "0 is not from 1"),
        ("creatures: {a: {hp: 97}}", "maximum of 96 HP"),
        ("rules: srd\ncreatures: {a: {hp: 11}}", "maximum of 10 HP"),
        ("rules: {preset: srd, injuries: true}", "rules.injuries: Injuries need hit cells"),
        ("creatures: {a: {actions: {x: {damage: 1}}}}", "“kind” is missing. Choose from: melee"),
        ("creatures: {a: {actions: {x: {kind: melee, damage: 1d8+x}}}}", "1d8+►x"),
        ("creatures: {a: {actions: {x: {kind: melee, to_hit: 1, save: dex}}}}", "on_hit"),
        ("creatures: {a: {actions: {x: {kind: ranged, range: [90, 30]}}}}", "normal distance"),
        ("creatures: {a: {actions: {bite: {kind: melee}, x: {kind: melee, multiattack: {bit: 2}}}}}", "mean “bite”"),
        ("creatures: {a: {actions: {x: {kind: melee, multiattack: {x: 2}}}}}", "cannot include a multiattack"),
        ("creatures: {a: {actions: {b: {kind: melee, count: 60}, x: {kind: melee, multiattack: {b: 2}}}}}", "most 100"),
        ("creatures: {a: {srd: orcc}}", "orc"),
        ("creatures: {a: {srd: orc, hero: rogue}}", "not both"),
        ("creatures: {a: {hero: rogue, level: 21}}", "a.level: A character's levels add up to 20"),
        ("creatures: {a: {spells: [firebal]}}", "mean “fireball”"),
        ("creatures: [a, b]", "Keys with their values"),
        ("creatures:\n\ta: {}", "line 2: This line is indented with a tab"),
        ("title: 'x\ncreatures: {}", "line 1: A quotation mark"),
        ("creatures:\n  a: {ac: 1\n  b: {}", "bracket opened on line 2"),
        ("creatures: &a {b: *a}", "No anchor &a ends"),
        ("creatures: {a: {hit_die: }}", "a.hit_die: A value is missing"),
        ('// Mine\n{\n"title": "x"}', "line 1: A comment starts with #"),
        ("# Nothing yet.", "no scenario"),
        (ARMED + "wait: 1:30", "no length of time"),
        (ARMED + "heal: {target: brann, amount: 1}", "mean “bran”"),
        (ARMED + "heal: {target: bran, amount: -1}", "cannot be negative"),
        (ARMED + "round: {bran: {use: swrod}}", "mean “sword”"),
        (ARMED + "round: {bran: {bonus: {use: swrod}}}", "mean “sword”"),
        (ARMED + "act: {action: {use: swrod}, actor: bran}", "mean “sword”"),
        (ARMED + "round: {bran: {use: sword, do: dodge}}", "use or do"),
        (ARMED + "{round: {}, wait: 1h}", "one command"),
        (ARMED + "{rolls: {}}", "no command"),
        (ARMED + "{round: {}, rolls: {attack: [1]}}", "a dot"),
        (ARMED + "{round: {}, rolls: {bran.atack: [1]}}", "mean “attack”"),
        (ARMED + "{round: {}, rolls: {bran.attack: [0]}}", "0 is not from 1"),
        (ARMED + "{round: {}, expect: {bran: {has: [exposd]}}}", "mean “exposed”"),
    ],
)
def test_a_fault_is_named_and_brings_no_others_with_it(text, told):
    problem = faults(text)

    assert told in str(problem)
    assert len(problem.faults) == 1


def test_hp_is_held_to_the_maximum_before_exhaustion_halves_it():
    assert sheet("hp: 96, exhaustion: 4").hp == 96


@pytest.mark.parametrize(
    ("written", "field", "value"),
    [
        ("hit_die: к10", "hit_die", 10),
        ("Hit Die: D10", "hit_die", 10),
        ("ac: '15'", "ac", 15),
        ("ac: 010", "ac", 10),
        ("saves: {ТЕЛ: +5, Dex: −1}", "saves", {"con": 5, "dex": -1}),
        ("skills: {Sleight of Hand: 4}", "skills", {"sleight_of_hand": 4}),
        ("resist: [Огонь, COLD]", "resist", ("fire", "cold")),
        ("resist: 'fire, cold'", "resist", ("fire", "cold")),
        ("sheltered: Да", "sheltered", True),
        ("name: no", "name", "no"),
        ("side: FOES", "side", "foes"),
    ],
)
def test_a_value_may_be_spelled_as_people_do(written, field, value):
    assert getattr(sheet(written), field) == value


@pytest.mark.parametrize(("written", "seconds"), [("90s", 90), ("1H 30m", 5400), ("1,5 ч", 5400), ("365d", 31_536_000)])
def test_a_duration_has_units_in_either_language(written, seconds):
    assert parse_step({"wait": written}, {}).command.seconds == seconds


def test_ids_keep_their_spelling_and_are_found_in_any_case():
    scenario = read("creatures:\n  no:\n  Бран: {weapons: [club]}\nsteps:\n- round: {БРАН: {use: CLUB, target: NO}}")

    declared = scenario.steps[0].command.declarations["Бран"]
    assert (list(scenario.creatures), declared.use, declared.target) == (["no", "Бран"], "club", "no")


def test_a_mapping_outranks_what_it_merges_wherever_the_merge_key_stands():
    creatures = read("creatures:\n  a: &a {ac: 1, speed: 5}\n  b: {ac: 2, <<: *a}\n  c: {<<: *a, AC: 3}").creatures

    assert [(each.ac, each.speed) for each in creatures.values()] == [(1, 5), (2, 5), (3, 5)]


def test_a_file_may_hold_several_scenarios_in_yaml_or_json():
    listed = json.dumps([{"title": "a 🎲"}, {"title": "b"}], indent="\t")

    for text in ("---\ntitle: a 🎲\n---\ntitle: b\n---\n", listed):
        assert [scenario.title for scenario in read_scenarios(text)] == ["a 🎲", "b"]


def test_rules_are_a_preset_with_changes():
    assert parse_rules(None) == PRESETS["combined"]
    assert parse_rules({"preset": "Cells", "cell_save": "Per Cell"}).cell_save == "per_cell"


def test_a_monster_takes_any_field_over_the_books():
    orcs = parse_sheets({"orc": {"srd": "orc", "count": 2, "cells": 6, "abilities": {"con": 20},
                                 "actions": {"greataxe": {"to_hit": 9}, "javelin": None}}})  # fmt: skip

    orc = orcs["orc2"]
    assert list(orcs) == ["orc1", "orc2"]
    assert (orc.name, orc.side, orc.dies_at_zero, orc.cells) == ("Orc 2", "foes", True, 6)
    assert (orc.abilities.str, orc.abilities.con) == (16, 20)
    assert (orc.actions["greataxe"].to_hit, orc.actions["greataxe"].damage) == (9, parse_dice("1d12+3"))
    assert "javelin" not in orc.actions


def test_more_of_a_kind_are_numbered_on_from_those_there_are():
    assert list(parse_sheets({"orc": {"count": 2}}, taken=["orc1", "orc2"])) == ["orc3", "orc4"]
    assert list(parse_sheets({"orc": {"count": 1}}, taken=["orc"])) == ["orc2"]
    assert list(parse_sheets({"orc": {"count": 2}, "orc1": {}})) == ["orc2", "orc3", "orc1"]


def test_weapons_and_spells_follow_the_sheets_own_numbers():
    own = sheet("level: 5, abilities: {str: 18, cha: 16}, weapons: [Longsword], spells: [fireball], spell_ability: cha")

    assert (own.actions["longsword"].to_hit, own.actions["fireball"].dc, own.slots[3]) == (7, 14, 2)


def test_a_ready_heros_attacks_follow_changed_scores_and_a_new_name_holds_in_both_languages():
    usual, strong = sheet("hero: Воин"), sheet("hero: fighter, name: Bran, abilities: {str: 20}")

    assert strong.actions["longsword"].to_hit == usual.actions["longsword"].to_hit + 2
    assert (strong.name, strong.name_ru) == ("Bran", "")


def test_a_sheet_written_out_reads_back_the_same():
    sheets = load_example().creatures | parse_sheets({"dragon": {"srd": "adult_red_dragon"}})

    assert parse_sheets(json.loads(msgspec.json.encode(sheets, enc_hook=enc_hook))) == sheets


@pytest.mark.parametrize(
    ("caster", "ability"),
    [
        ({"class": "cleric", "level": 5, "spells": ["dispel_magic"]}, "wis"),
        ({"hero": "paladin", "level": 9}, "cha"),
        ({"abilities": {"cha": 16}, "level": 5, "spells": ["dispel_magic"]}, "cha"),
        ({"srd": "priest"}, "wis"),
    ],
)
def test_a_spells_check_is_of_its_casters_own_ability(caster, ability):
    [dispel] = parse_sheets({"it": caster})["it"].actions["dispel_magic"].do

    assert dispel.ability == ability


def test_every_ready_hero_is_known_by_its_russian_name():
    assert parse_sheets({"it": {"hero": "Варвар"}}) == parse_sheets({"it": {"hero": "barbarian"}})


def test_a_length_of_time_may_be_in_any_usual_russian_form():
    assert parse_step({"wait": "1 сутки 1 минуту"}, {}).command == parse_step({"wait": "1d 1m"}, {}).command
