from itertools import pairwise

import pytest

from tests.engine.fight import BOW, SWORD, Fight, covers

FOE = {"side": "foes", "max_hp": 50}
AT_ORC = {"use": "sword", "target": "orc"}


def hero(x, y, **sheet):
    return {"place": [x, y], "max_hp": 50, "actions": SWORD | BOW, **sheet}


def foe(x, y, **sheet):
    return hero(x, y, **FOE | sheet)


def column(x, *ys):
    return [[x, y] for y in ys]


@covers("board.distance")
@pytest.mark.parametrize(
    ("x", "size", "faces"), [(6, "medium", [10]), (7, "medium", []), (3, "large", [10]), (2, "large", [])]
)
def test_a_blow_reaches_the_nearest_square_of_a_body(x, size, faces):
    fight = Fight("srd", ada=hero(5, 5), orc=foe(x, 4, size=size))
    fight.round({"ada.attack": faces}, ada=AT_ORC)
    assert fight.lapses == ([] if faces else ["out_of_range"])


def test_the_gms_distance_outranks_the_board_and_one_off_it_is_as_before():
    fight = Fight("srd", ada=hero(0, 0), orc=foe(9, 9), imp=FOE)
    fight.round({"ada.attack": [10]}, ada={**AT_ORC, "distance": 5})
    fight.round({"ada.attack": [10]}, ada={"use": "sword", "target": "imp"})
    assert (fight.orc.hp, fight.imp.hp) == (47, 47)


def test_a_shot_beside_any_enemy_is_hindered_and_a_long_one_exposes():
    fight = Fight("cells", ada=hero(0, 0), imp=foe(1, 1), orc=foe(61, 0))
    fight.round({"ada.attack": [1, 1]}, ada={"use": "bow", "target": "orc"})
    assert fight.has("ada", "sniping")


@pytest.mark.parametrize(
    ("square", "why"), [([3, 3], "in_a_wall"), ([10, 0], "off_the_board"), ([1, 1], "square_taken")]
)
def test_a_place_that_cannot_be_is_refused(square, why):
    fight = Fight("srd", ada=hero(5, 5), orc=foe(0, 0, size="large")).paint(walls=[[3, 3]], width=10)
    assert fight.refusal(place={"ada": square}) == fight.refusal(set={"target": "ada", "place": square}) == why
    assert (fight.refusal(board={"walls": [[5, 5]]}), fight.refusal(place={"ada": [0, 0], "orc": [5, 5]})) == (
        "in_a_wall",
        None,
    )


@covers("board.sight")
@pytest.mark.parametrize(("walls", "faces"), [([[1, 0]], [1]), ([[1, 0], [0, 1]], []), ([[2, 2]], [])])
def test_sight_grazes_a_corner_and_stops_at_a_wall(walls, faces):
    fight = Fight("srd", ada=hero(0, 0), orc=foe(4, 4)).paint(walls=walls)
    fight.round({"ada.attack": faces}, ada={"use": "bow", "target": "orc"})
    assert fight.lapses == ([] if faces else ["target_lost"])


@covers("board.when")
def test_a_late_blow_is_measured_after_everyone_has_moved():
    fight = Fight("cells", ada=hero(0, 0), orc=foe(4, 0))
    fight.round(ada={**AT_ORC, "move": {"to": [3, 0]}, "move_first": True}, orc={"move": {"to": [9, 0]}})
    assert fight.lapses == ["out_of_range"]


def caught(shape, feet, at, walls=(), **more):
    """The squares around a caster at 5, 5 in which a bystander is hurt."""
    burst = {"kind": "other", "damage": 1, "area": feet, "shape": shape, **more}
    crowd = {
        f"c{x}_{y}": {"place": [x, y]} for x in range(11) for y in range(11) if (x, y) != (5, 5) and [x, y] not in walls
    }
    fight = Fight("srd", mage=hero(5, 5, actions={"burst": burst}), **crowd).paint(walls=list(walls))
    fight.play(act={"actor": "mage", "action": {"use": "burst", "at": at}})
    return {fight.state.creatures[event.creature].place for event in fight.told("damaged")}


def block(xs, ys):
    return {(x, y) for x in xs for y in ys}


@covers("board.area")
@pytest.mark.parametrize(
    ("shape", "feet", "at", "squares"),
    [
        ("sphere", 5, [8, 8], block([7, 8, 9], [7, 8, 9])),
        ("cube", 10, [8, 8], block([8, 9], [8, 9])),
        ("front", 15, [1, 5], block([2, 3, 4], [4, 5, 6])),
        ("front", 10, [9, 9], block([6, 7], [6, 7])),
        ("cone", 15, [9, 5], {(6, 5)} | block([7, 8], [4, 5, 6])),
        ("line", 15, [5, 0], block([5], [2, 3, 4])),
        ("line", 10, [9, 9], {(6, 6), (7, 7)}),
        ("around", 5, None, block([4, 5, 6], [4, 5, 6]) - {(5, 5)}),
        ("wall", 15, [8, 5], block([8], [4, 5, 6])),
    ],
)
def test_an_area_takes_the_squares_of_its_shape(shape, feet, at, squares):
    assert caught(shape, feet, at) == squares


def test_an_area_stops_at_walls():
    assert caught("sphere", 10, [8, 8], column(9, 6, 7, 8, 9, 10)) == block([6, 7, 8], [6, 7, 8, 9, 10])


@pytest.mark.parametrize(
    ("aim", "tags", "hurt"),
    [
        ({"target": "orc"}, [], ["bo", "orc"]),
        ({"targets": ["orc"]}, [], ["orc"]),
        ({"target": "orc"}, ["selective"], ["orc"]),
        ({"at": [0, 9]}, [], []),
    ],
)
def test_an_area_at_one_creature_catches_friends_and_a_list_is_the_gms_word(aim, tags, hurt):
    burst = {"kind": "spell", "damage": 1, "save": "dex", "dc": 30, "area": 5, "tags": tags, "uses": 1}
    fight = Fight("srd", ada=hero(0, 0, actions={"burst": burst}), bo=hero(5, 5), orc=foe(6, 5))
    fight.round({f"{name}.save": [1] for name in hurt}, ada={"use": "burst", **aim})
    assert [event.creature for event in fight.told("damaged")] == hurt
    assert fight.state.creatures["ada"].uses_spent == {"burst": 1}


def test_an_area_that_stays_catches_one_who_enters_or_starts_there_once_a_turn():
    cloud = {"kind": "other", "damage": 1, "area": 5, "sustained": True, "again": "free", "tags": ["rough"]}
    cloud |= {"effects": [{"on_self": True, "rounds": 3}]}
    fight = Fight("srd", ada=hero(0, 5, actions={"cloud": cloud}), orc=foe(9, 0))
    fight.round(ada={"use": "cloud", "at": [5, 0]}, orc={"move": {"to": [5, 0]}})
    assert (fight.orc.place, fight.orc.hp) == ((5, 0), 49)
    for _ in range(3):
        fight.round()
    assert fight.orc.hp == 47


@covers("board.move")
@pytest.mark.parametrize(
    ("board", "sheet", "more", "end"),
    [
        ({}, {}, {}, (6, 0)),
        ({}, {}, {"do": "dash"}, (9, 0)),
        ({"rough": [[x, y] for x in range(10) for y in range(9)]}, {}, {}, (3, 0)),
        ({"rough": [[x, y] for x in range(10) for y in range(9)]}, {"flies": True}, {}, (6, 0)),
        ({"walls": column(1, 0, 1, 2, 3, 4)}, {}, {}, (2, 4)),
    ],
)
def test_a_move_goes_the_shortest_way_as_far_as_speed_allows(board, sheet, more, end):
    fight = Fight("cells", ada=hero(0, 0, **sheet)).paint(**board)
    fight.round(ada={"move": {"to": [9, 0]}, **more})
    assert fight.ada.place == end


@pytest.mark.parametrize(("other", "x", "end"), [(hero, 2, (6, 0)), (hero, 6, (5, 0)), (foe, 2, (1, 0))])
def test_in_a_corridor_one_passes_an_ally_and_no_enemy_and_ends_on_neither(other, x, end):
    fight = Fight("srd", ada=hero(0, 0), bo=other(x, 0)).paint(height=1)
    fight.round(ada={"move": {"to": [9, 0]}})
    assert fight.ada.place == end


@pytest.mark.parametrize("stand", [True, False])
def test_standing_up_or_crawling_halves_the_way(stand):
    fight = Fight("srd", ada=hero(0, 0))
    fight.add("ada", "prone")
    fight.round(ada={"move": {"to": [9, 0], "stand": stand}})
    assert (fight.ada.place, fight.has("ada", "prone")) == ((3, 0), not stand)


def test_with_ordinary_turns_a_move_is_split_around_the_action():
    fight = Fight("srd", ada=hero(0, 0), orc=foe(3, 0, actions={}))
    fight.play(next={})
    fight.play({"ada.attack": [10]}, declare={"ada": {**AT_ORC, "move": {"toward": "orc"}, "move_first": True}})
    fight.play(declare={"ada": {"move": {"to": [2, 9]}}})
    assert (fight.ada.place, fight.orc.hp) == ((2, 4), 47)


def test_a_hidden_enemy_shapes_no_way_and_cuts_it_short():
    fight = Fight("srd", ada=hero(0, 3), spy=foe(3, 3, hidden=True, actions={}))
    fight.round(ada={"move": {"to": [6, 3]}})
    assert fight.ada.place == (2, 3)


def test_one_who_flees_goes_straight_away():
    fight = Fight("srd", ada=hero(10, 10), orc=foe(8, 10))
    fight.round(ada={"move": {"away": "orc"}})
    assert fight.ada.place == (16, 10)


@covers("board.together")
def test_a_pursuer_waits_in_reach_and_follows_and_two_who_meet_stop():
    fight = Fight("cells", ada=hero(5, 0), orc=foe(6, 0), bo=hero(0, 9), imp=foe(9, 9))
    chase = {"ada": {"move": {"toward": "orc"}}, "orc": {"move": {"to": [11, 0]}, "do": "disengage"}}
    fight.round(**chase, bo={"move": {"toward": "imp"}}, imp={"move": {"toward": "bo"}})
    assert [getattr(fight, name).place for name in ("ada", "orc", "bo", "imp")] == [(10, 0), (11, 0), (4, 9), (5, 9)]


@covers("board.provoke")
@pytest.mark.parametrize(
    ("to", "reach", "faces"), [([5, 6], 5, []), ([4, 5], 5, [1]), ([4, 5], 10, []), ([3, 5], 10, [1])]
)
def test_only_a_step_out_of_reach_provokes(to, reach, faces):
    fight = Fight("cells", ada=hero(5, 5), orc=foe(6, 5, actions={"pike": SWORD["sword"] | {"reach": reach}}))
    fight.round({"orc.attack": faces}, ada={"move": {"to": to}})
    assert list(fight.ada.place) == to


def test_one_whom_the_blow_bloodies_stops_before_the_step():
    fight = Fight("cells", ada=hero(5, 5, hp=50), orc=foe(6, 5))
    fight.round({"orc.attack": [10], "ada.cell_save": [20], "ada.death_one": [20]}, ada={"move": {"to": [0, 5]}})
    assert fight.ada.place == (5, 5)


@pytest.mark.parametrize(("walls", "end"), [([], (8, 5)), ([[8, 5]], (7, 5))])
def test_a_push_goes_straight_to_a_wall_and_provokes_nothing(walls, end):
    gust = {"gust": {"kind": "other", "do": [{"push": 10}]}}
    fight = Fight("srd", ada=hero(5, 5, actions=SWORD | gust), orc=foe(6, 5)).paint(walls=walls)
    fight.round(ada={"use": "gust", "target": "orc"})
    assert fight.orc.place == end


@pytest.mark.parametrize(("x", "hp"), [(5, 37), (4, 47)])
def test_a_run_up_is_twenty_feet_gained_whatever_is_named(x, hp):
    charge = {"charge": {"kind": "melee", "cost": "rider", "damage": 10, "when": {"tags": "run_up"}}}
    fight = Fight("srd", ada=hero(0, 0, actions=SWORD | charge), orc=foe(x, 0))
    fight.round(
        {"ada.attack": [10]}, ada={**AT_ORC, "move": {"toward": "orc"}, "move_first": True, "riders": ["charge"]}
    )
    assert fight.orc.hp == hp


def test_a_wide_line_has_its_second_row_toward_greater_x_and_y():
    assert caught("line", 15, [9, 5], width=10) == block([6, 7, 8], [5, 6])
    assert caught("line", 15, [0, 5], width=10) == block([2, 3, 4], [5, 6])
    assert caught("line", 15, [5, 0], width=10) == block([5, 6], [2, 3, 4])
    assert caught("line", 10, [5, 9], width=15) == block([4, 5, 6], [6, 7])


def test_an_ancient_dragons_line_is_as_wide_as_its_text_says():
    fight = Fight("srd", old={"srd": "ancient_blue_dragon"}, young={"srd": "adult_blue_dragon"})
    assert [each.sheet.actions["lightning_breath"].width for each in fight.state.creatures.values()] == [10, None]


def test_a_way_past_a_row_of_pillars_does_not_weave():
    fight = Fight("srd", ada=hero(0, 3, speed=50)).paint(walls=[[2, 3], [5, 3], [8, 3]])
    fight.round(ada={"move": {"to": [10, 3]}})
    (walk,) = fight.told("walked")
    assert (len(walk.way), sum(one[1] != other[1] for one, other in pairwise(walk.way))) == (11, 2)


def test_the_way_through_a_long_maze_is_found():
    walls = [[x, y] for y in range(1, 119, 2) for x in range(120) if x != (119 if y % 4 == 1 else 0)]
    fight = Fight("srd", ada=hero(60, 0)).paint(walls=walls, width=120, height=120)
    fight.round(ada={"move": {"to": [0, 119]}})
    assert fight.ada.place == (66, 0)


def test_one_goes_round_an_enemy_who_steps_in_its_way():
    fight = Fight("cells", orc=foe(3, 4, actions={}), ada=hero(0, 5))
    fight.round(orc={"move": {"to": [3, 5]}}, ada={"move": {"to": [6, 5]}})
    assert (fight.orc.place, fight.ada.place) == ((3, 5), (6, 5))


def test_when_a_blow_stops_a_walker_its_pursuer_stays_and_others_walk_on():
    fight = Fight("cells", ada=hero(5, 0, hp=50), orc=foe(4, 0), bo=hero(0, 9))
    fight.round(
        {"orc.attack": [10], "ada.cell_save": [20], "ada.death_one": [20]},
        ada={"move": {"to": [9, 0]}},
        orc={"move": {"toward": "ada"}},
        bo={"move": {"to": [9, 9]}},
    )
    assert [getattr(fight, name).place for name in ("ada", "orc", "bo")] == [(5, 0), (4, 0), (6, 9)]


def test_in_a_corridor_one_follows_an_enemy_who_makes_way():
    fight = Fight("cells", ada=hero(0, 0, actions={}), orc=foe(1, 0, actions={})).paint(height=1)
    fight.round(ada={"move": {"to": [4, 0]}}, orc={"move": {"to": [7, 0]}})
    assert (fight.ada.place, fight.orc.place) == ((4, 0), (7, 0))


def test_one_in_reach_is_not_moved_by_a_friend_who_passes():
    fight = Fight("cells", bo=hero(4, 1), ada=hero(5, 1), orc=foe(5, 0, actions={}))
    fight.round(bo={"move": {"to": [7, 1]}}, ada={"move": {"toward": "orc"}})
    assert (fight.ada.place, fight.bo.place) == ((5, 1), (7, 1))


@pytest.mark.parametrize(("to", "faces"), [([1, 0], [10]), ([2, 0], [])])
def test_a_readied_blow_waits_until_the_mover_is_in_reach(to, faces):
    fight = Fight("cells", ada=hero(0, 0), orc=foe(6, 0))
    fight.round({"ada.attack": faces}, ada={"use": "sword", "ready": True}, orc={"move": {"to": to}})
    assert (fight.lapses, len(fight.told("damaged"))) == ([], len(faces))


def test_a_dash_counts_as_a_second_action_and_not_once_it_has_lapsed():
    haste = {"haste": {"rules": [{"allow": {"second": True, "basic": ["dash"]}}]}}
    daze = {"daze": {"kind": "spell", "effects": [{"condition": "incapacitated"}]}}
    fight = Fight("cells", ada=hero(0, 0, powers=haste), bo=hero(0, 5), orc=foe(0, 9, actions=daze))
    fight.round(
        ada={"do": "dodge", "second": {"do": "dash"}, "move": {"to": [20, 0]}},
        bo={"do": "dash", "move": {"to": [20, 5]}},
        orc={"use": "daze", "target": "bo"},
    )
    assert (fight.ada.place, fight.bo.place) == ((12, 0), (6, 5))


@pytest.mark.parametrize(("way", "end"), [("toward", (9, 5)), ("away", (0, 5))])
def test_a_move_keeps_to_where_one_who_hides_was_seen(way, end):
    fight = Fight("cells", ada=hero(6, 5), orc=foe(10, 5))
    fight.play(declare={"ada": {"move": {way: "orc"}}})
    fight.play(set={"target": "orc", "hidden": True, "place": [6, 15]})
    fight.round()
    assert fight.ada.place == end


BURST = {"burst": {"kind": "spell", "damage": 1, "area": 5, "range": 60}}


@pytest.mark.parametrize("place", [[6, 5], [30, 30]])
@pytest.mark.parametrize("use", ["sword", "bow", "burst"])
def test_what_is_aimed_at_one_who_hides_lapses_wherever_it_is(use, place):
    fight = Fight("cells", ada=hero(5, 5, actions=SWORD | BOW | BURST), orc=foe(6, 5))
    fight.play(declare={"ada": {"use": use, "target": "orc"}})
    fight.play(set={"target": "orc", "hidden": True, "place": place})
    fight.round()
    assert (fight.lapses, fight.told("damaged")) == (["target_lost"], [])


def test_a_readied_blow_is_not_cued_by_one_who_has_hidden():
    fight = Fight("srd", ada=hero(0, 0), orc=foe(6, 0, hidden=True))
    fight.round(ada={**AT_ORC, "ready": True}, orc={"move": {"to": [1, 0]}})
    assert (fight.orc.place, fight.told("damaged")) == ((1, 0), [])


@pytest.mark.parametrize(
    ("attacker", "act"),
    [
        (hero(5, 5), {**AT_ORC, "distance": 5}),
        ({"actions": SWORD}, AT_ORC),
        (hero(5, 5, side="foes"), AT_ORC),
    ],
)
def test_the_hidden_are_not_lost_to_the_gms_word_to_one_off_the_board_or_to_their_own_side(attacker, act):
    fight = Fight("srd", ada=attacker, orc=foe(6, 5, hidden=True))
    fight.round({"ada.attack": [10]}, ada=act)
    assert fight.orc.hp == 47
