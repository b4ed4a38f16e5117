"""Two campaigns that differ only in their secrets must send a player the same content on every route."""

import pytest

from tests.server.harness import AXE, cast

SPY = {"name": "Spy", "side": "foes", "hidden": True, "actions": {"axe": AXE}}

PROBES = [
    {"declare": {"bran": {"use": "sword", "target": "spy"}}},
    {"declare": {"bran": {"use": "sword", "target": "spi"}}},
    {"declare": {"bran": {"move": {"provokes": ["spy"]}}}},
    {"declare": {"orc": {"use": "axe", "target": "bran"}}},
    {"declare": {"orc": {"use": "axx"}}},
    {"declare": {"spy": {"do": "dodge"}}},
    {"repeat": {"actors": ["orc"]}},
    {"answer": {"creature": "orc"}},
    {"answer": {"creature": "spy"}},
    {"answer": {"purpose": "death_save", "faces": [99]}},
    {"check": {"actor": "spy", "ability": "int"}},
    {"damage": {"target": "spy", "amount": 1}},
    {"undo": {}},
    {"redo": {}},
    {"next": {}},
]


class Twins:
    def __init__(self, server, plain=None, secret=None, rules="combined"):
        self.plain = server.campaign(plain or cast(), rules)
        self.secret = server.campaign(secret or cast(), rules)
        self.players = [gm.seat("bran") for gm in (self.plain, self.secret)]
        self.screens = [gm.seat() for gm in (self.plain, self.secret)]
        self.compare()

    def both(self, **step):
        self.plain.do(**step)
        self.only(**step)

    def only(self, **step):
        self.secret.do(**step)
        self.compare()

    def compare(self):
        for first, second in (self.players, self.screens):
            assert first.view("ru") == second.view("ru")

    def compare_every_route(self):
        for first, second in (self.players, self.screens):
            assert everything(first) == everything(second)


def everything(player):
    routes = ["", "/log", "/log?skip=1&limit=1", "/log.md", "/rules", "/seats", "/encounters", "/export", "/backups"]
    answers = [player.ask("GET", route) for route in [*routes, *(f"/creatures/{n}" for n in ("bran", "orc", "spy"))]]
    refusals = [player.send(**probe) for probe in PROBES]
    assert all(400 <= refusal.status_code < 500 for refusal in refusals)
    return [(answer.status_code, answer.text, dict(answer.headers)) for answer in answers + refusals]


def test_a_hidden_creature_leaves_no_trace_whatever_is_done_to_it(server):
    twins = Twins(server, secret=cast(spy=SPY))
    twins.both(fight={})
    twins.only(add={"second": SPY})
    twins.only(damage={"target": "spy", "amount": 20})
    twins.only(condition={"target": "spy", "add": "burning"})
    twins.both(next={})
    twins.only(declare={"spy": {"do": "dodge"}, "second": {"move": {}}})
    twins.both(round={})
    twins.only(remove={"targets": ["second"]})
    twins.only(undo={})
    twins.only(set={"target": "spy", "dice": "hand"})
    twins.only(damage={"target": "spy", "amount": 40})
    assert twins.secret.view()["waiting"]
    twins.compare_every_route()


def test_notes_stay_with_the_gm_even_those_on_the_players_own_creature(server):
    twins = Twins(server, secret=cast(bran={"notes": "is a doppelganger"}, orc={"notes": "will flee"}))
    twins.only(set={"target": "bran", "notes": "and does not know it"})
    twins.only(edit={"target": "orc", "sheet": cast(orc={"notes": "will not"})["orc"]})
    twins.secret.ok("POST", "/encounters", json={"name": "Ambush", "creatures": {"spy": SPY}})
    twins.secret.seat("lira")
    twins.plain.do(condition={"target": "bran", "add": "poisoned", "save": "con", "dc": 11})
    twins.only(condition={"target": "bran", "add": "poisoned", "save": "con", "dc": 19, "note": "the duke did it"})
    twins.compare_every_route()


@pytest.mark.parametrize("rules", ["combined", "srd"])
def test_a_foes_numbers_show_in_no_view_line_or_prompt(server, rules):
    def foes(n):
        spit = {"kind": "ranged", "save": "dex", "dc": 11 + n, "damage": 2}
        actions = {"axe": AXE | {"to_hit": 4 + n, "damage": f"1d12+{2 + n}"}, "spit": spit} | ({"x": AXE} if n else {})
        orc = {"ac": 13 + n, "hit_die": 8 + 2 * n, "max_hp": 60 + n, "speed": 30 + 5 * n, "actions": actions}
        return cast(bran={"dice": "hand", "max_hp": 40}, orc=orc | {"resist": ["slashing"] * n, "kit_uses": n})

    twins = Twins(server, foes(0), foes(1), rules)
    twins.both(act={"actor": "bran", "action": {"use": "sword", "target": "orc"}})
    assert twins.players[0].view()["waiting"][0]["dc"] is None
    twins.both(answer={"faces": [18]})
    twins.both(answer={"total": 4})
    twins.both(act={"actor": "orc", "action": {"use": "spit", "target": "bran"}})
    twins.both(answer={"faces": [2]})
    swing = {"actor": "orc", "action": {"use": "axe", "target": "bran"}}
    twins.plain.do(act=swing, rolls={"orc.attack": [19], "orc.damage": [3]})
    twins.only(act=swing, rolls={"orc.attack": [17], "orc.damage": [2]})
    twins.compare_every_route()


def test_others_declarations_are_secret_until_they_happen(server):
    twins = Twins(server)
    twins.both(next={})
    twins.plain.do(declare={"orc": {"use": "axe", "target": "lira"}})
    twins.only(declare={"orc": {"do": "dash", "move": {}}})
    twins.secret.seat("lira").do(declare={"lira": {"do": "dodge"}})
    twins.compare()
    twins.both(next={})
    twins.only(correct={"actor": "lira", "cancel": True})
    twins.compare_every_route()


def test_a_concealed_check_sends_nothing_and_an_open_one_what_an_onlooker_sees(server):
    twins = Twins(server)
    search = {"actor": "lira", "skill": "perception"}
    twins.only(check=search | {"conceal": "plain"}, rolls={"lira.check": [5], "lira.stealth": [15]})
    twins.plain.do(check=search, rolls={"lira.check": [1]})
    twins.only(check=search, rolls={"lira.check": [20]})

    assert twins.players[0].log() == ["Lira is searching for something"]
    twins.compare_every_route()


@pytest.mark.parametrize("rules", ["combined", "rum", "srd"])
def test_a_death_saves_outcome_is_private(server, rules):
    twins = Twins(server, rules=rules)
    twins.both(set={"target": "lira", "status": "dying"})
    for lucky, unlucky in ((15, 15), (15, 2), (15, 2)):
        twins.plain.do(round={}, rolls={"lira.death_save": [lucky]})
        twins.only(round={}, rolls={"lira.death_save": [unlucky]})

    assert [gm.creature("lira")["status"] for gm in (twins.plain, twins.secret)] == ["stable", "dying"]
    twins.compare_every_route()


def test_the_partys_cells_show_to_its_seats_and_the_shared_screen_while_a_hero_is_up(server):
    gm = server.campaign(cast())
    ally, screen, enemy = gm.seat("bran"), gm.seat(), gm.seat("orc")

    def vitals(seat, creature="lira"):
        return seat.view()["others"][creature]["vitals"]

    gm.do(damage={"target": "lira", "amount": 3})
    assert vitals(ally) == vitals(screen)
    assert (vitals(ally)["hp"], vitals(ally)["track"]["held"][-1]) == (93, 5)
    assert (vitals(enemy), vitals(ally, "orc"), vitals(screen, "orc")) == (None, None, None)

    gm.do(set={"target": "lira", "status": "dying"})
    assert (vitals(ally), vitals(screen)) == (None, None)


def test_a_hidden_creatures_turn_leaves_no_gap_in_the_order(server):
    twins = Twins(server, secret=cast(spy=SPY), rules="srd")
    rolls = {"bran.initiative": [15], "orc.initiative": [10], "lira.initiative": [5]}
    twins.plain.do(fight={}, rolls=rolls)
    twins.only(fight={}, rolls=rolls | {"spy.initiative": [12]})
    twins.both(next={})
    twins.only(next={})
    assert twins.secret.view()["whose_turn"] == "spy"
    twins.both(next={})
    twins.compare_every_route()


def test_a_round_that_the_hidden_open_seems_not_to_have_begun(server):
    twins = Twins(server, secret=cast(spy=SPY), rules="srd")
    rolls = {"bran.initiative": [15], "orc.initiative": [10], "lira.initiative": [5]}
    twins.plain.do(fight={}, rolls=rolls)
    twins.only(fight={}, rolls=rolls | {"spy.initiative": [20]})
    twins.only(next={})
    twins.compare_every_route()
    for _ in range(3):
        twins.both(next={})
    twins.compare_every_route()

    lira = twins.secret.seat("lira")
    before = lira.view()
    twins.secret.do(next={})
    assert (twins.secret.view()["whose_turn"], twins.secret.view()["round"]) == ("spy", 2)
    assert [lira.view()[key] for key in ("at", "round", "log")] == [before[key] for key in ("at", "round", "log")]
    twins.secret.do(next={})
    assert (lira.view()["whose_turn"], lira.view()["log"]["lines"][-1]["text"]) == ("bran", "Round 2")


def test_a_hidden_attacker_is_not_named_even_after_it_is_removed(server):
    venom = AXE | {"name": "Wraith Sting", "effects": [{"condition": "poisoned", "until": "source_turn_end"}]}
    mark = {"kind": "spell", "name": "Wraith Mark", "effects": [{"turn_damage": 1, "note": "Wraith note"}]}
    gm = server.campaign(cast(wraith=SPY | {"name": "Wraith", "actions": {"wraith": venom, "wraith_mark": mark}}))
    bran = gm.seat("bran")
    gm.do(declare={"bran": {"use": "sword", "target": "wraith", "move": {"provokes": ["wraith"]}}})
    gm.do(act={"actor": "wraith", "action": {"use": "wraith", "target": "bran"}}, rolls={"wraith.attack": [19]})
    gm.do(act={"actor": "wraith", "action": {"use": "wraith_mark", "target": "bran"}})
    assert "poisoned" in bran.creature("bran")["conditions"]
    seen = str(everything(bran))

    gm.do(remove={"targets": ["wraith"]})
    gm.do(round={})

    assert "wraith" not in (seen + str(everything(bran))).lower()


def test_what_a_creature_did_while_hidden_stays_secret_once_it_is_revealed(server):
    gm = server.campaign(cast(spy=SPY))
    bran = gm.seat("bran")
    gm.do(condition={"target": "spy", "add": "prone"})

    gm.do(set={"target": "spy", "hidden": False})

    view = bran.view()
    assert view["log"]["lines"] == []
    assert set(view["others"]["spy"]) == {"id", "name", "side", "health", "maimable", "health_text", "vitals", "marks"}
    assert view["others"]["spy"]["vitals"] is None
    assert [mark["key"] for mark in view["others"]["spy"]["marks"]] == ["prone"]


def test_a_monster_that_was_given_no_side_keeps_its_numbers(server):
    gm = server.campaign({"bran": {}, "rat": {"dies_at_zero": True}})

    assert gm.seat("bran").view()["others"]["rat"]["vitals"] is None
