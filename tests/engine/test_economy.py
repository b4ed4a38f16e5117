import pytest

from tests.engine.fight import SWORD, Fight, covers, each_value

STRIKE = {"use": "sword", "target": "orc"}
ORC = {"side": "foes", "max_hp": 50}
FREE = {"kind": "other", "cost": "free", "self_only": True}
BOOK = {
    "sword": SWORD["sword"] | {"cost": "action"},
    "shout": {"kind": "other", "cost": "bonus", "self_only": True, "temp_hp": 1},
    "word": {"kind": "spell", "cost": "bonus", "slot": 1, "heal": 1},
    "bolt": {"kind": "spell", "cost": "action", "slot": 1, "unerring": True, "damage": 1},
    "spark": {"kind": "spell", "cost": "action", "unerring": True, "damage": 1},
    "tail": SWORD["sword"] | {"cost": "legendary"},
    "quake": {"kind": "other", "cost": "lair", "damage": 1},
    "fury": FREE | {"effects": [{"melee_damage": 2, "until": "this_turn"}]},
    "wild": FREE | {"effects": [{"advantage": ["attack"], "until": "this_turn"}]},
}


def hero(rules="srd", **sheet):
    return Fight(rules, hero={"actions": BOOK, "legendary_actions": 3, **sheet}, orc=ORC)


def strict(initiative="turns", **sheet):
    return hero({"preset": "srd", "economy": "enforce", "initiative": initiative}, **sheet)


@covers("turn.economy")
@each_value("economy", "srd", warn=None, enforce="not_a_bonus_action")
def test_a_second_action_is_refused_or_played_with_a_word(rules, expected):
    fight, twice = hero(rules), {"hero": {"do": "dodge", "bonus": {"use": "spark", "target": "orc"}}}
    assert fight.refusal(round=twice) == expected
    if expected is None:
        fight.play(round=twice)
        assert (fight.orc.hp, [event.breach for event in fight.told("beyond_rules")]) == (49, ["not_a_bonus_action"])


@pytest.mark.parametrize("initiative", ["turns", "declared"])
@pytest.mark.parametrize(
    ("declaration", "breach"),
    [
        ({"use": "shout", "bonus": {"use": "word"}}, "two_bonus_actions"),
        ({"use": "bolt", "target": "orc", "bonus": {"use": "word"}}, "bonus_spell"),
        ({"use": "spark", "target": "orc", "bonus": {"use": "word"}}, None),
        ({"do": "dodge", "bonus": {"do": "dash"}}, "not_a_bonus_action"),
        ({"do": "dodge", "bonus": {"do": "other"}}, None),
        ({"do": "dodge", "extras": ["shout"], "bonus": {"use": "word"}}, "two_bonus_actions"),
        ({"do": "dodge", "extras": ["sword"]}, "not_an_extra"),
    ],
)
def test_one_declaration_holds_one_turn(initiative, declaration, breach):
    assert strict(initiative).refusal(round={"hero": declaration}) == breach


def test_a_hand_written_action_with_no_cost_may_be_the_bonus_action():
    fight = strict(actions=SWORD)
    fight.round({"hero.attack": [10, 10]}, hero={**STRIKE, "bonus": STRIKE})
    assert fight.orc.hp == 44


def test_a_feature_lets_a_basic_action_be_the_bonus_action_at_its_price():
    nimble = {"uses": 1, "rules": [{"allow": {"basic": ["dodge"], "price": {}}}]}
    fight, turn = strict(powers={"nimble": nimble}), {"do": "dash", "bonus": {"do": "dodge"}}
    fight.round(hero=turn)
    assert fight.has("hero", "dodging")
    assert fight.refusal(round={"hero": turn}) == "not_a_bonus_action"


@covers("turn.extras")
@pytest.mark.parametrize("initiative", ["turns", "declared"])
def test_free_actions_go_before_the_blow_and_end_with_the_turn(initiative):
    fight = strict(initiative)
    fight.round({"hero.attack": [1, 10]}, hero={**STRIKE, "extras": ["fury", "wild"], "bonus": {"use": "shout"}})
    fight.round({"hero.attack": [10]}, hero=STRIKE)
    assert (fight.orc.hp, fight.hero.temp_hp) == (50 - 5 - 3, 1)


@covers("turn.off-hand")
@pytest.mark.parametrize(("strength", "damage", "dealt"), [(16, "1d4+3", 2), (8, "1d4-1", 1)])
def test_the_off_hand_strikes_once_and_adds_only_a_negative_modifier(strength, damage, dealt):
    knife = {"kind": "melee", "cost": "action", "to_hit": 5, "damage": damage, "count": 2, "tags": ["simple", "light"]}
    fight = strict(abilities={"str": strength}, actions={"knife": knife, **BOOK})
    stab = {"use": "knife", "target": "orc"}
    assert fight.refusal(round={"hero": {**STRIKE, "bonus": stab}}) == "heavy_off_hand"
    fight.round({"hero.attack": [1, 1, 10], "hero.damage": [2]}, hero={**stab, "bonus": stab})
    assert fight.orc.hp == 50 - dealt


@covers("turn.once")
@pytest.mark.parametrize("initiative", ["turns", "declared"])
def test_once_a_turn_is_there_again_for_a_reaction(initiative):
    sting = {"kind": "other", "cost": "rider", "damage": 10, "uses": 1, "per": "turn", "when": {}}
    fight = strict(initiative, actions={"sword": SWORD["sword"] | {"count": 2}, "sting": sting})
    fight.round({"hero.attack": [10, 10, 10]}, hero=STRIKE, orc={"move": {"provokes": ["hero"]}})
    assert fight.orc.hp == 50 - 3 * 3 - 2 * 10


@covers("turn.legendary")
def test_no_legendary_action_in_ones_own_turn_and_one_lair_action_a_round():
    fight = strict()
    fight.play({"hero.initiative": [15], "orc.initiative": [5]}, fight={})
    fight.play(next={})
    tail, quake = ({"actor": "hero", "action": {"use": use, "target": "orc"}} for use in ("tail", "quake"))
    assert (fight.refusal(act=tail), fight.reminders) == ("own_turn_legendary", ["lair"])
    fight.play(act=quake)
    fight.play(next={})
    assert (fight.refusal(act=tail), fight.refusal(act=quake)) == (None, "second_lair_action")
    assert fight.reminders == ["legendary"]


def test_in_declared_rounds_the_lair_comes_first_and_legendary_actions_last():
    fight = strict("declared")
    fight.play(fight={})
    fight.play(next={})
    fight.play(declare={"orc": {"do": "dodge"}})
    assert fight.reminders == ["lair"]
    fight.play(next={})
    fight.play(next={})
    assert fight.reminders == ["legendary"]


@covers("srd.ready")
def test_a_readied_spell_is_paid_for_at_once_and_lost_with_the_concentration():
    fight = hero(slots={1: 1})
    fight.round(hero={"use": "bolt", "target": "orc", "ready": True})
    assert (fight.state.creatures["hero"].slots_spent, fight.has("hero", "concentrating")) == ({1: 1}, True)
    fight.damage("hero", 1, {"hero.concentration": [2]})
    assert fight.state.creatures["hero"].readied is None


def test_a_readied_spell_goes_off_with_the_slot_that_it_took():
    fight = hero(slots={1: 1})
    fight.round(hero={"use": "bolt", "target": "orc", "ready": True}, orc={"move": {}})
    assert (fight.orc.hp, fight.has("hero", "concentrating")) == (49, False)


def test_a_readied_multiattack_is_one_attack():
    fight = hero(actions=SWORD | {"flurry": {"kind": "melee", "multiattack": {"sword": 3}}})
    fight.round({"hero.attack": [10]}, hero={"use": "flurry", "target": "orc", "ready": True}, orc={"move": {}})
    assert fight.orc.hp == 47
