"""Two campaigns that differ only in a hidden creature's place, or in others' declared moves, look alike to a player."""

from contextlib import closing
from functools import partial
from itertools import product
from random import Random

import msgspec
import pytest

from hitcells.scenario import parse_scenario
from hitcells.table import transactions
from hitcells.table.screens import viewer_at
from hitcells.table.store import Store
from hitcells.table.views.board import preview
from hitcells.text.language import Problem

SIDE = 8
AXE = {"kind": "melee", "to_hit": 4, "damage": "1"}
BLAST = {"kind": "spell", "save": "dex", "dc": 30, "damage": "1", "area": 10, "range": 60}
ARMED = {"actions": {"axe": AXE, "blast": BLAST}, "max_hp": 500, "hit_die": 12}
GLOOM = {"rules": [{"add": {"to": "speed", "amount": -10, "aura": {"feet": 10, "whom": "enemies"}}}]}


class World:
    def __init__(self, store, scenario):
        read = parse_scenario(scenario)
        self.campaign = store.get(store.create("Ours", read.rules, read.creatures, board=read.board))
        self.seat, self.screen = self.campaign.add_seat(["bran"]), self.campaign.add_seat([])

    def gm(self, **body):
        self.campaign.make(partial(transactions.by_gm, body=body, terms=transactions.Terms(approach=True)), None)

    def reply(self, work):
        try:
            with self.campaign.explaining(self.seat):
                return msgspec.json.encode(work())
        except Problem as problem:
            return problem.say("en")

    def play(self, **body):
        transaction = partial(transactions.by_player, body=body, own=["bran"], terms=transactions.Terms(approach=True))
        return self.reply(lambda: self.campaign.make(transaction, None, self.seat))

    def preview(self, said):
        state, viewer = self.campaign.state, viewer_at(self.seat, "en")
        return self.reply(
            lambda: preview(state, transactions.declarations_in({"bran": said}, state, ["bran"]), viewer, False)
        )

    def views(self):
        return [self.campaign.view(seat, "en") for seat in (self.seat, self.screen)]


def declaration(random, squares, names):
    square, name = random.choice(squares), random.choice(names)
    act = random.choice([{}, {"use": "axe", "target": name}, {"use": "blast", "at": square}, {"do": "dash"}])
    move = random.choice([None, {"to": random.choice(squares)}, {"toward": name}, {"away": name}])
    return act | ({"move": move} if move else {})


@pytest.mark.parametrize("seed", range(6))
def test_a_player_is_sent_the_same_bytes(tmp_path, seed):
    random = Random(seed)
    everywhere = [list(square) for square in product(range(SIDE), repeat=2)]
    squares = random.sample(everywhere, len(everywhere))
    walls, rough, taken, free = squares[:8], squares[8:16], squares[16:20], squares[20:]
    sides = {"bran": "party", "lira": "party", "orc": "foes", "imp": "foes"}
    seen = {name: {**ARMED, "side": sides[name], "place": place} for name, place in zip(sides, taken, strict=True)}
    board = {"walls": walls, "rough": rough, "width": SIDE, "height": SIDE}

    def world(name):
        spy = {**ARMED, "side": "foes", "hidden": True, "place": random.choice(free), "powers": {"gloom": GLOOM}}
        return World(Store(tmp_path / name), {"creatures": seen | {"spy": spy}, "board": board})

    one, other = worlds = world("one"), world("other")
    with closing(one.campaign), closing(other.campaign):
        for each in worlds:
            each.gm(together=[{"fight": {}}, {"next": {}}])
        for _ in range(8):
            for each in random.sample(worlds, random.randint(1, 2)):
                each.gm(place={"spy": random.choice([None, *free])})
                each.gm(declare={random.choice(["lira", "orc", "spy"]): declaration(random, free, [*sides, "spy"])})
            said = declaration(random, everywhere, [*sides, "spy"])
            assert one.preview(said) == other.preview(said)
            assert one.play(declare={"bran": said}) == other.play(declare={"bran": said})
            assert one.views() == other.views()
        assert b"spy" not in b"".join(one.views())
        assert b'"tokens"' in one.views()[0]

        # An area that catches it in one campaign, and not in the other.
        for each, place in zip(worlds, ([0, 1], [7, 7]), strict=True):
            each.gm(declare=dict.fromkeys(["lira", "orc", "spy"]))
            each.gm(together=[{"board": {"afresh": True}}, {"place": {"spy": place, "orc": [0, 0], "bran": [5, 0]}}])
            each.play(declare={"bran": {"use": "blast", "at": [0, 0]}})
            each.gm(together=[{"next": {}}] * 2)
        assert one.campaign.state.creatures["spy"].hp < other.campaign.state.creatures["spy"].hp
        assert one.views() == other.views()


@pytest.mark.parametrize("spell", ["fireball", "web", "spirit_guardians"])
def test_a_hidden_creature_in_an_area_or_slipping_by_leaves_no_line(tmp_path, spell):
    def play(name, place, goal):
        bran = {"hero": "wizard", "level": 5, "spells": [spell], "place": [5, 5]}
        spy = {**ARMED, "side": "foes", "hidden": True, "place": place}
        world = World(Store(tmp_path / name), {"creatures": {"bran": bran, "spy": spy}})
        with closing(world.campaign):
            world.gm(fight={})
            world.gm(round={"bran": {"use": spell} | ({} if spell == "spirit_guardians" else {"at": [11, 5]})})
            world.gm(round={})
            world.gm(place={"spy": goal})
            world.gm(round={"spy": {"move": {"to": [goal[0], 0]}}})
            return world.views(), world.campaign.view(None, "en")

    (near, truth), (far, other_truth) = (
        play("near", [8 if spell == "spirit_guardians" else 11, 5], [6, 5]),
        play("far", [40, 5], [40, 6]),
    )
    assert near == far
    assert truth.count(b'"creature":"spy"') > other_truth.count(b'"creature":"spy"')


@pytest.mark.parametrize("spell", ["fireball", "sleep", "spirit_guardians"])
@pytest.mark.parametrize("orc", [[9, 6], [40, 9]])
def test_one_with_real_dice_is_not_asked_to_roll_for_the_hidden(tmp_path, spell, orc):
    def play(name, place):
        bran = {"hero": "wizard", "level": 5, "spells": [spell], "place": [5, 5], "dice": "hand"}
        foes = {"spy": {"hidden": True, "place": place}, "orc": {"place": orc}}
        creatures = {name: {**ARMED, "side": "foes", **more} for name, more in foes.items()}
        world = World(Store(tmp_path / name), {"creatures": {"bran": bran, **creatures}})
        with closing(world.campaign):
            world.gm(fight={})
            world.gm(round={"bran": {"use": spell} | ({} if spell == "spirit_guardians" else {"at": [11, 5]})})
            if not world.campaign.state.waiting:
                world.gm(round={})
            return world.views()

    assert play("near", [8, 5]) == play("far", [40, 5])


@pytest.mark.parametrize("act", [{"use": "axe"}, {"use": "blast"}, {"use": "axe", "ready": True}])
def test_what_was_aimed_at_one_who_hides_tells_nothing_of_where_it_has_gone(tmp_path, act):
    def play(name, place):
        creatures = {"bran": {**ARMED, "place": [5, 5]}, "spy": {**ARMED, "side": "foes", "place": [6, 5]}}
        world = World(Store(tmp_path / name), {"creatures": creatures})
        with closing(world.campaign):
            world.gm(together=[{"fight": {}}, {"next": {}}])
            world.play(declare={"bran": act | {"target": "spy"}})
            world.gm(together=[{"set": {"target": "spy", "hidden": True}}, {"place": {"spy": place}}])
            seen = [world.views()]
            for _ in range(2):  # The second time, as last round.
                world.gm(round={"spy": {"move": {"to": [5, 6] if place == [6, 5] else [40, 6]}}})
                world.gm(next={})
                seen += [world.play(repeat={"actors": ["bran"]}), world.views()]
            assert world.campaign.state.creatures["spy"].hp == world.campaign.state.creatures["bran"].hp
            return seen

    assert play("near", [6, 5]) == play("far", [40, 5]) == play("off", None)


@pytest.mark.parametrize("rules", ["cells", "srd"])
@pytest.mark.parametrize("act", [{}, {"use": "axe", "target": "orc"}])
@pytest.mark.parametrize(("way", "goal"), [("toward", 9), ("away", 0)])
def test_a_walk_that_is_held_up_keeps_to_where_its_quarry_hid(tmp_path, rules, act, way, goal):
    def play(name, place):
        creatures = {
            "bran": {**ARMED, "place": [5, 5], "dice": "hand", "initiative": 30},
            "orc": {**ARMED, "side": "foes", "place": [5, 4], "reactions": "ask"},
            "spy": {**ARMED, "side": "foes", "place": [10, 5]},
        }
        world = World(Store(tmp_path / name), {"rules": rules, "creatures": creatures, "board": {"height": 12}})
        with closing(world.campaign):
            world.gm(round={"bran": act | {"move": {way: "spy"}}})
            while world.campaign.state.waiting[0].question.purpose == "initiative":
                world.gm(answer={})
            world.gm(together=[{"set": {"target": "spy", "hidden": True}}, {"place": {"spy": place}}])
            while world.campaign.state.waiting:
                world.gm(answer={})
            return world.campaign.state.creatures["bran"].place

    assert play("north", [2, 0]) == play("south", [7, 11]) == play("off", None)
    assert play("there", [10, 5])[0] == goal
