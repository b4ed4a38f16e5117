"""Bots on the engine's board."""

import pytest

from hitcells.analysis.arena import Arena
from hitcells.analysis.fight import Fight
from hitcells.analysis.monsters import with_count
from hitcells.analysis.simulation import replay
from hitcells.engine.model.events import ActionLapsed, AttackRolled, Damaged, Walked
from tests.analysis.fights import BOW, FIGHTER, ORC, POST, deeds, events, of, setup

pytestmark = pytest.mark.parametrize("rules", ["srd", "cells"])

ARCHER = FIGHTER | {"actions": {"bow": BOW}}
WALL = {"walls": [[5, y] for y in range(8)]}


def at(x, y, sheet):
    return sheet | {"place": [x, y]}


def ends(happened, creature):
    return [walk.way[-1] for walk in of(Walked, happened, creature)]


@pytest.mark.parametrize(("sheet", "weapon"), [(FIGHTER, "sword"), (ARCHER, "bow")])
def test_it_goes_round_a_wall_to_get_at_the_enemy(rules, sheet, weapon):
    happened = events({"ada": at(4, 0, sheet), "post": at(6, 0, POST)}, rules, rounds=4, board=WALL)
    assert weapon in deeds(happened, "ada")
    assert (5, 8) in [square for walk in of(Walked, happened) for square in walk.way] or weapon == "bow"
    assert not of(ActionLapsed, happened)


def test_a_band_surrounds_its_prey_and_none_is_left_without_a_square(rules):
    band = {f"ada{n}": at(0, n, FIGHTER) for n in range(5)}
    happened = events(band | {"post": at(5, 2, POST)}, rules)
    assert {attack.creature for attack in of(AttackRolled, happened)} == set(band)


def test_it_holds_the_front_though_a_weaker_enemy_stands_behind(rules):
    guard = ORC | {"max_hp": 500, "cells": 100}
    creatures = {"ada": at(0, 0, FIGHTER), "guard": at(1, 0, guard), "post": at(5, 0, POST | {"hp": 450})}
    happened = events(creatures, rules)
    assert ([each.target for each in of(AttackRolled, happened, "ada")], ends(happened, "ada")) == (["guard"], [])


def test_it_throws_nothing_past_the_enemy_in_its_reach(rules):
    knight, page = POST | {"side": "party", "ac": 25}, POST | {"side": "party", "ac": 5, "hp": 400}
    happened = events({"orc": at(0, 0, {"srd": "orc"}), "ada": at(1, 0, knight), "bo": at(5, 0, page)}, rules)
    assert deeds(happened, "orc") == ["greataxe"]


def test_a_stated_distance_outranks_the_board(rules):
    happened = events({"ada": at(0, 0, FIGHTER), "post": at(1, 0, POST)}, rules, distance=120)
    assert deeds(happened, "ada") == ["dash"]


def test_a_shooter_falls_back_out_of_reach(rules):
    orc = ORC | {"max_hp": 500, "cells": 100}
    happened = events({"ada": at(20, 5, ARCHER), "orc": at(25, 5, orc)}, rules, surprised=["orc"])
    assert (deeds(happened, "ada"), ends(happened, "ada")[0][0]) == (["bow"], 14)


def test_a_fireball_is_put_behind_the_enemies_who_stand_at_a_friend(rules):
    mage = {"level": 5, "spells": ["fireball"], "slots": {3: 1}}
    posts = {f"post{n}": at(11, 9 + n, POST) for n in range(3)}
    happened = events({"mage": at(0, 10, mage), "ada": at(10, 10, {}), **posts}, rules)
    assert (deeds(happened, "mage"), {each.creature for each in of(Damaged, happened)}) == (["fireball"], set(posts))


def test_it_holds_its_breath_while_a_friend_is_in_the_way(rules):
    def breathes(y):
        hound = {"srd": "hell_hound", "speed": 0}
        heroes = {f"ada{n}": at(3, 4 + n, POST | {"side": "party"}) for n in range(3)}
        happened = events(
            {"hound": at(0, 5, hound), "post": at(2, y, POST), "ada": at(30, 30, FIGHTER), **heroes}, rules
        )
        return "fire_breath" in deeds(happened, "hound")

    assert (breathes(5), breathes(20)) == (False, True)


def test_one_off_the_board_shoots_and_is_dealt_with_last(rules):
    frail = {"side": "foes", "max_hp": 1, "cells": 2, "dies_at_zero": True}
    creatures = {
        "ada": at(0, 0, FIGHTER),
        "far": frail | {"actions": {"bow": BOW}},
        "near": at(1, 0, frail | {"max_hp": 2}),
    }
    happened = events(creatures, rules, rounds=20, surprised=["party"])
    assert "bow" in deeds(happened, "far")
    assert list(dict.fromkeys(each.target for each in of(AttackRolled, happened, "ada"))) == ["near", "far"]


def test_the_copies_of_a_monster_that_is_varied_get_a_square_each(rules):
    staged = with_count(setup({"ada": at(0, 0, FIGHTER), "orc": at(9, 9, ORC)}, rules), ["orc"], 5)
    places = {each.place for each in staged.state.creatures.values()} - {(0, 0)}
    assert len(places) == 5
    assert places < {(x, y) for x in (8, 9, 10) for y in (8, 9, 10)}


def test_a_replay_has_frames_and_is_the_fight_that_was_counted(rules):
    party = {"ada": at(0, 0, {"hero": "fighter"}), "bo": at(0, 2, {"hero": "cleric"})}
    staged = setup(party | {f"orc{n}": at(12, n, {"srd": "orc"}) for n in range(3)}, rules, board=WALL)
    for number in range(1, 4):
        played = replay(staged, 1, number)
        assert played.state == Fight(Arena(staged), 1, number).scene.state
        assert played.frames[0].state.creatures["ada"].place == (0, 0) != played.frames[-1].state.creatures["ada"].place
