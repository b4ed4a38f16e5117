"""Features of one's own in a scenario, played with strict dice."""

import pytest

import hitcells
from hitcells.scenario import Faults, parse_homebrew, play_scenario, read_homebrew, read_scenarios

CAST = """
rules: srd
creatures:
  ada: {level: 5, max_hp: 40, abilities: {str: 16, cha: 18}, weapons: [greatsword], %s}
  ogre: {side: foes, max_hp: 90, ac: 10, actions: {club: {kind: melee, to_hit: 0, damage: 4}}}
"""
KNOCKDOWN = """
  knockdown:
    kind: house_rule
    name: Hard Falls
    rules: [{on: {moment: hits, when: {tags: critical}, do: {apply: prone}}}]
"""


def play(homebrew, steps, ada=""):
    (scenario,) = read_scenarios(f"{CAST % ada}homebrew:{homebrew}\nsteps:{steps}")
    played = list(play_scenario(scenario, strict=True))
    assert [str(failure.phrase) for step in played for failure in step.failures] == []
    return played


def log(played):
    return [line["text"] for step in played for line in step.told("en")]


def test_a_feat_that_is_declared_trades_accuracy_for_damage():
    feat = """
  all_in:
    name: All In
    rules:
      - add: {to: attack, amount: -5, when: {tags: heavy, named: true}}
      - add: {to: damage, amount: 10, when: {tags: heavy, named: true}}
"""
    steps = """
  - act: {actor: ada, action: {use: greatsword, target: ogre, extras: [all_in]}}
    rolls: {ada.attack: [8]}
    expect: {ogre: {hp: 90}}
  - act: {actor: ada, action: {use: greatsword, target: ogre, extras: [all_in]}}
    rolls: {ada.attack: [9], ada.damage: [1, 1]}
    expect: {ogre: {hp: 75}}
  - act: {actor: ada, action: {use: greatsword, target: ogre}}
    rolls: {ada.attack: [4], ada.damage: [1, 1]}
    expect: {ogre: {hp: 70}}
"""
    play(feat, steps, "features: [All In]")


def test_a_weapon_and_a_spell_take_their_holders_numbers():
    own = """
  thorn: {kind: weapon, action: {to_hit: 1, damage: 1d6+1, tags: finesse}}
  spark: {kind: spell, grows: true, action: {save: dex, damage: 1d8}}
  exact: {kind: spell, fixed: true, action: {to_hit: 2, damage: 1d8, slot: 1}}
  trip: {rules: [{on: {moment: hits, do: {save: {ability: str, fail: {apply: prone}}}}}]}
"""
    cast = "creatures: {ada: {%s, level: 5, abilities: {str: 16, cha: 18}, weapons: [thorn], spells: [spark, exact], "
    for start, attacks in (("name: Ada", 1), ("class: fighter", 2)):
        (scenario,) = read_scenarios(cast % start + "features: [trip]}}\nhomebrew:" + own)
        sheet = scenario.creatures["ada"]
        thorn, spark, exact = (sheet.actions[key] for key in ("thorn", "spark", "exact"))
        assert (thorn.to_hit, str(thorn.damage)) == (7, "1d6+4")
        assert (spark.dc, str(spark.damage), exact.to_hit) == (15, "2d8", 2)
        assert sheet.powers["trip"].rules[0].do[0].dc == 15
        assert thorn.count == attacks


def test_a_house_rule_binds_everyone_newcomers_and_forms_too_until_it_is_lifted():
    steps = """
  - add: {imp: {side: foes, actions: {sting: {kind: melee, to_hit: 0, damage: 1}}}}
  - act: {actor: imp, action: {use: sting, target: ada}}
    rolls: {imp.attack: [20]}
    expect: {ada: {has: prone}}
  - condition: {target: ada, remove: prone}
  - act: {actor: ada, action: {use: shift, form: jackal}}
  - act: {actor: ada, action: {use: bite, target: ogre}}
    rolls: {ada.attack: [20], ada.damage: [1, 1]}
    expect: {ogre: {has: prone}}
  - homebrew: {id: Hard Falls, on: false}
  - act: {actor: imp, action: {use: sting, target: ada}}
    rolls: {imp.attack: [20]}
    expect: {ada: {lacks: prone}}
"""
    shift = """
  shift: {action: {self_only: true, do: {become: {forms: {monsters: jackal}, effect: {}}}}}
"""
    told = log(play(KNOCKDOWN + shift, steps, "features: [shift]"))
    assert sum("Hard Falls" in line for line in told) == 3
    assert "House rule lifted: Hard Falls" in told


def test_each_creature_has_its_own_uses_of_a_house_rule():
    rule = """
  grit: {kind: house_rule, uses: 1, rules: [{on: {moment: would_fail, price: {}, do: prevent}}]}
"""
    steps = """
  - act: {actor: ogre, action: {use: club, target: ada}}
    rolls: {ogre.attack: [2]}
    expect: {ada: {hp: 36}}
  - act: {actor: ogre, action: {use: club, target: ada}}
    rolls: {ogre.attack: [2]}
    expect: {ada: {hp: 36}}
  - act: {actor: ada, action: {use: greatsword, target: ogre}}
    rolls: {ada.attack: [2], ada.damage: [1, 1]}
    expect: {ogre: {hp: 85}}
"""
    play(rule, steps)


def test_a_house_rule_that_raises_the_maximum_moves_the_hp_with_it():
    steps = """
  - homebrew: {id: tough, define: {kind: house_rule, rules: [{add: {to: max_hp, amount: 5}}]}}
    expect: {ada: {hp: 45, max_hp: 45}}
  - homebrew: {id: tough, drop: true}
    expect: {ada: {hp: 40, max_hp: 40}}
"""
    play(" {}", steps)


def test_a_condition_of_ones_own_has_its_rules_and_its_parts():
    dazed = """
  dazed:
    {kind: condition, name: Dazed, rules: [{add: {to: speed, amount: -10}}], effect: {parts: {condition: deafened}}}
"""
    steps = """
  - condition: {target: ogre, add_effect: DAZED}
    expect: {ogre: {speed: 20, has: deafened}}
  - condition: {target: ogre, remove_effect: dazed}
    expect: {ogre: {speed: 30, lacks: deafened}}
"""
    play(dazed, steps)


def test_a_new_definition_and_a_new_level_reach_its_holders():
    steps = """
  - homebrew: {id: spike, give: ogre}
  - homebrew: {id: spike, define: {kind: weapon, action: {damage: 7}}}
  - homebrew: {id: spike, take: ogre}
  - homebrew: {id: knockdown, give: ogre}
    expect: {refused: true}
"""
    played = play(KNOCKDOWN + "  spike: {kind: weapon, action: {damage: 1}}", steps, "spells: [spike]")
    spikes = [[each.sheet.actions.get("spike") for each in step.state.creatures.values()] for step in played]
    assert [[spike and str(spike.damage) for spike in row] for row in spikes[:3]] == [
        ["4", "1"],
        ["10", "7"],
        ["10", None],
    ]


def test_features_that_loop_or_multiply_are_cut_short_in_words():
    rats = ", ".join(f"rat{n}: {{max_hp: 999, place: [{n}, 1]}}" for n in range(1, 9))
    swarm = "{note: hello}"
    for _ in range(15):
        swarm = f"{{if: {{to: near, within: 999, then: {swarm}}}}}"
    for rule in ("{moment: damaged, do: {hurt: {dice: 1, to: me}}}", f"{{moment: damaged, do: {swarm}}}"):
        text = f"""
rules: srd
homebrew: {{echo: {{kind: house_rule, rules: [{{on: {rule}}}]}}}}
creatures: {{{rats}}}
steps: [{{damage: {{target: rat1, amount: 1}}}}]
"""
        (result,) = hitcells.loads(text)[0].run(seed=1)
        assert "echo is cut short" in result.story()


def test_the_summoned_do_not_summon_without_end():
    rule = "{moment: turn_start, do: {summon: {forms: {monsters: rat}, count: 60, effect: {}}}}"
    text = f"{CAST % ''}homebrew: {{rats: {{kind: house_rule, rules: [{{on: {rule}}}]}}}}\nsteps: [round: {{}}]"
    (result,) = hitcells.loads(text)[0].run(seed=1)
    assert len(result.creatures) == 102
    assert "rats is cut short" in result.story()


def nested(depth):
    node = "prevent"
    for _ in range(depth):
        node = {"if": {"then": node}}
    return {"rules": [{"on": {"moment": "hits", "do": node}}]}


@pytest.mark.parametrize(
    ("feature", "words"),
    [
        (nested(19), "stand 21 deep in each other, and the limit is 20"),
        ({"rules": [{"see": 5}] * 301}, "301 nodes, and the limit is 300"),
        ({"rules": [{"on": {"moment": "hits", "do": [{"note": "x" * 40_000}] * 3}}]}, "larger than 100 kB"),
        ({"kind": "spell"}, "needs its “action”"),
        ({"kind": "house_rule", "action": {}}, "has only rules"),
        ({"action": {"shares": "ki"}}, "names “ki”"),
        ({"rules": [{"exec": "1"}]}, "“exec” is not known here"),
    ],
)
def test_a_feature_past_a_limit_or_at_odds_with_itself_is_refused(feature, words):
    assert parse_homebrew({"fine": nested(18)})
    with pytest.raises(Faults, match=words):
        parse_homebrew({"wrong": feature})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("creatures: {}", "no features in this file"),
        ("homebrew: &a {x: *a}", "1"),
        ("homebrew: {" + ", ".join(f"f{n}: {{}}" for n in range(201)) + "}", "more than 200 entries"),
        ("homebrew: !!python/object/apply:os.getcwd []", "1"),
    ],
)
def test_a_file_that_is_no_shelf_is_refused(text, words):
    with pytest.raises(Faults, match=words):
        read_homebrew(text)
