"""The SRD's spells and monsters on a board, with exactly the dice that each should roll."""

import pytest

from tests.engine.fight import Fight


def mage(*spells, place=(0, 10), **more):
    return {"level": 9, "max_hp": 90, "spells": list(spells), "place": list(place), **more}


def foe(x, y, **more):
    return {"side": "foes", "max_hp": 90, "place": [x, y], **more}


def friend(x, y, **more):
    return foe(x, y, side="party", **more)


def to(x, y):
    return {"move": {"to": [x, y]}}


def fail(*names):
    return {f"{name}.save": [1] for name in names}


@pytest.mark.parametrize(
    ("spell", "dice", "at", "inside", "outside"),
    [
        ("burning_hands", 3, [3, 10], (3, 11), (1, 11)),
        ("lightning_bolt", 8, [3, 10], (20, 10), (5, 11)),
        ("cone_of_cold", 8, [3, 10], (12, 16), (13, 10)),
        ("fireball", 8, [10, 10], (14, 14), (15, 10)),
        ("thunderwave", 2, [1, 10], (3, 11), (3, 12)),
        ("wind_wall", 3, [10, 10], (10, 14), (11, 10)),
    ],
)
def test_a_spell_takes_its_own_shape(spell, dice, at, inside, outside):
    fight = Fight("srd", me=mage(spell), ada=friend(*inside), orc=foe(*outside))
    fight.round({**fail("ada"), "me.damage": [1] * dice}, me={"use": spell, "at": at})
    assert (fight.me.hp, fight.ada.hp, fight.orc.hp) == (90, 90 - dice, 90)


def test_thunderwave_pushes_and_misty_step_leaves_reach_unprovoked():
    fight = Fight("srd", me=mage("thunderwave", "misty_step"), orc={"srd": "orc", "place": [1, 10]})
    fight.round(me={"use": "misty_step", "at": [6, 10]})
    fight.round(me={"use": "misty_step", "at": [2, 10]})
    fight.play(
        {"me.damage": [1, 1], **fail("orc")}, act={"actor": "me", "action": {"use": "thunderwave", "target": "orc"}}
    )
    assert (list(fight.me.place), list(fight.orc.place)) == ([2, 10], [0, 10])


def test_a_breath_is_a_cone_and_frightful_presence_spares_its_own_side():
    fight = Fight(
        "srd",
        wyrm={"srd": "adult_red_dragon", "place": [10, 10]},
        imp=foe(9, 10),
        ada=friend(20, 11),
        bo=friend(11, 15),
    )
    fight.round({**fail("ada"), "wyrm.damage": [1] * 18}, wyrm={"use": "fire_breath", "target": "ada"})
    assert (fight.ada.hp, fight.bo.hp) == (72, 90)
    fight.round(
        {**fail("ada", "bo"), "wyrm.recharge": [1], "ada.save": [1, 1], "bo.save": [1, 1]},
        wyrm={"use": "frightful_presence"},
    )
    assert [fight.has(name, "frightened") for name in ("ada", "bo", "imp")] == [True, True, False]


def test_a_web_holds_one_who_walks_in_and_goes_with_the_concentration():
    fight = Fight("srd", me=mage("web"), orc=foe(11, 10), imp=foe(11, 11))
    fight.round(fail("orc"), me={"use": "web", "at": [6, 10]}, orc=to(7, 10))
    assert (list(fight.orc.place), fight.has("orc", "restrained")) == ([8, 10], True)
    fight.play(condition={"target": "me", "remove": "concentrating"})
    fight.round(imp=to(5, 11))
    assert list(fight.imp.place) == [5, 11]


def test_a_web_that_is_used_again_by_hand_stays_where_it_is():
    fight = Fight("srd", me=mage("web"), orc=foe(11, 10))
    fight.round(me={"use": "web", "at": [6, 10]})
    zones = fight.state.zones
    fight.round(fail("orc"), me={"use": "web", "target": "orc"})
    assert fight.state.zones == zones


def test_spirit_guardians_go_with_their_caster_and_strike_enemies_once_a_turn():
    fight = Fight("srd", me=mage("spirit_guardians"), ada=friend(5, 11), orc=foe(9, 10))
    struck = {**fail("orc"), "me.damage": [1, 1, 1]}
    fight.round(struck, me={"use": "spirit_guardians", **to(4, 10)}, orc=to(5, 10))
    assert (fight.orc.hp, list(fight.orc.place)) == (87, [6, 10])
    fight.round(struck)
    assert (fight.orc.hp, fight.ada.hp, fight.me.hp) == (84, 90, 90)


def test_spikes_hurt_at_each_step_and_not_one_who_stands_still():
    fight = Fight("srd", me=mage("spike_growth"), orc=foe(10, 10), imp=foe(10, 11))
    fight.round({"me.damage": [1] * 6}, me={"use": "spike_growth", "at": [10, 10]}, orc=to(1, 10))
    assert (fight.orc.hp, list(fight.orc.place), fight.imp.hp) == (84, [7, 10], 90)


def test_a_wall_of_fire_burns_with_no_save_one_who_crosses_or_ends_a_turn_in_it():
    fight = Fight("srd", me=mage("wall_of_fire"), orc=foe(12, 10), imp=foe(12, 11))
    fight.round({"me.damage": [1] * 15}, me={"use": "wall_of_fire", "at": [10, 10]}, orc=to(8, 10), imp=to(10, 11))
    assert (fight.orc.hp, fight.imp.hp) == (85, 80)


def test_fog_blinds_only_while_one_is_in_it():
    fight = Fight("srd", me=mage("fog_cloud"), orc=foe(10, 10), imp=foe(16, 11))
    fight.round(me={"use": "fog_cloud", "at": [10, 10]}, orc=to(16, 10), imp=to(13, 11))
    assert (fight.has("orc", "blinded"), fight.has("imp", "blinded")) == (False, True)


def test_entangled_ground_stays_rough_but_not_for_a_flyer():
    fight = Fight("srd", me=mage("entangle"), orc=foe(9, 10), owl={"srd": "owl", "place": [13, 11]})
    fight.round(me={"use": "entangle", "at": [6, 10]}, orc=to(5, 10), owl=to(1, 11))
    assert (fight.orc.place[0], fight.owl.place[0]) == (6, 1)


@pytest.mark.parametrize(("x", "more"), [(5, {"boar.damage": [1, 1], "ada.save": [20]}), (4, {})])
def test_a_boar_charges_from_twenty_feet(x, more):
    fight = Fight("cells", ada=friend(0, 0), boar={"srd": "boar", "place": [x, 0]})
    charge = {"use": "tusk", "target": "ada", "move": {"toward": "ada"}, "move_first": True}
    fight.round({"boar.attack": [15], "boar.damage": [1], **more}, boar=charge)
    assert fight.ada.hp == 96 - 2 - bool(more)


@pytest.mark.parametrize(("x", "faces"), [(4, [1, 1]), (3, [1])])
def test_pack_tactics_needs_a_wolf_beside_the_prey(x, faces):
    fight = Fight("srd", ada=friend(5, 0), wolf={"srd": "wolf", "place": [6, 0]}, cub=foe(x, 0))
    fight.round({"wolf.attack": faces}, wolf={"use": "bite", "target": "ada"})
    assert fight.lapses == []


def test_an_aggressive_orc_covers_twice_its_speed():
    fight = Fight("cells", ada=friend(0, 0), orc={"srd": "orc", "place": [13, 0]})
    rush = {"bonus": {"use": "aggressive"}, "move": {"toward": "ada"}, "move_first": True}
    fight.round({"orc.attack": [1]}, orc={"use": "greataxe", "target": "ada", **rush})
    assert list(fight.orc.place) == [1, 0]


def test_one_who_closes_in_comes_near_enough_for_its_shortest_blow():
    fight = Fight("srd", ada=friend(0, 0), wyrm={"srd": "young_red_dragon", "place": [6, 0]})
    blows = {"use": "multiattack", "target": "ada", "move": {"toward": "ada"}, "move_first": True}
    fight.round({"wyrm.attack": [1, 1, 1]}, wyrm=blows)
    assert (list(fight.wyrm.place), fight.lapses) == ([1, 0], [])
