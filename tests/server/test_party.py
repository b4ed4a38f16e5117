"""Forms, the summoned and levels, over HTTP."""

import pytest

from hitcells.content.classes import CLASSES
from hitcells.content.features import ENTRIES
from hitcells.table.sheets.builds import CHOICES
from tests.server.harness import cast

DRUID = {"hero": "druid", "level": 5, "name": "Iva", "spells": ["polymorph", "command", "wall_of_fire"]}
WOLVES = {"use": "conjure_animals", "form": "wolf", "count": 3}
PACK = ["wolf1", "wolf2", "wolf3"]


def forms(user, use, **more):
    return {form["id"]: form for form in user.ok("GET", "/forms", params={"actor": "iva", "use": use, **more})["forms"]}


def test_a_seat_reads_the_forms_that_its_own_actions_allow(server):
    gm = server.campaign(cast(iva=DRUID | {"level": 9}))
    iva = gm.seat("iva")

    shapes = forms(iva, "wild_shape", lang="ru")
    assert ("brown_bear" in shapes, "polar_bear" in shapes, next(iter(shapes.values()))["challenge"]) == (
        True,
        False,
        "1",
    )
    assert (shapes["wolf"]["name"], shapes["wolf"]["words"]) == ("Волк", "wolf волк")
    assert shapes["wolf"]["summary"].startswith("КД 13, хиты 11, 40 фт. · Укус +4, 2к4+2")
    assert [forms(iva, "conjure_animals", slot=slot)["wolf"]["most"] for slot in (3, 5)] == [8, 16]
    for route in (
        "/forms?actor=orc&use=axe",
        "/forms?actor=iva&use=axe",
        "/repertoire?actor=orc",
        "/objections?actor=orc",
    ):
        assert iva.ask("GET", route).status_code == 404


def test_options_say_which_are_ways_of_one_spell_and_what_finds_them(server):
    iva = server.campaign(cast(iva=DRUID)).seat("iva")
    options = {option["use"]: option for option in iva.creature("iva")["options"]}
    ways = [options[key] for key in ("command", "command_flee", "wall_of_fire_heat")]
    assert [(each.get("way_of"), each.get("family"), each.get("way")) for each in ways] == [
        (None, "Command", "halt"),
        ("command", "Command", "flee"),
        (None, None, None),
    ]
    assert ["takes_form" in options[key] for key in ("wild_shape", "moonbeam")] == [True, False]
    found = iva.ok("GET", "/repertoire?actor=iva")["actions"]
    assert found["wild_shape"] == {"words": "wild shape дикий облик", "pool": "wild_shape"}


def test_the_summoned_are_their_owners_seats_until_they_go(server):
    gm = server.campaign(cast(iva=DRUID | {"dice": "hand"}), "srd")
    iva, bran = gm.seat("iva"), gm.seat("bran")
    gm.do(act={"actor": "iva", "action": WOLVES})

    own = iva.view()["creatures"]
    assert (list(own), own["wolf2"]["owner"], own["wolf1"]["group"]) == (["iva", *PACK], "iva", own["wolf3"]["group"])
    assert (list(bran.view()["creatures"]), own["wolf1"]["potions"]) == (["bran"], {})
    assert bran.send(declare={"wolf1": {"do": "dodge"}}).status_code == 403
    assert iva.ok("GET", "/creatures/wolf1?in_words=true")["name"] == "Wolf 1"

    gm.do(act={"actor": "wolf1", "action": {"use": "bite", "target": "orc"}})
    assert ([each["creature"] for each in iva.view()["waiting"]], bran.view()["waiting"]) == (["wolf1"], [])
    iva.do(answer={"all": True})

    gm.do(edit={"target": "wolf3", "sheet": {"side": "foes"}}, merge=True)
    assert list(iva.view()["creatures"]) == ["iva", "wolf1", "wolf2"]
    gm.do(condition={"target": "iva", "remove": "concentrating"})
    gm.do(add={"wolf1": {"srd": "wolf"}})
    assert list(iva.view()["creatures"]) == ["iva"]
    gm.do(undo={})
    gm.do(undo={})
    assert "wolf1" in iva.view()["creatures"]


def test_with_turns_one_declaration_serves_the_whole_pack(server):
    gm = server.campaign(cast(iva=DRUID, orc={"max_hp": 900}), "srd")
    iva = gm.seat("iva")
    gm.do(act={"actor": "iva", "action": WOLVES})
    gm.do(fight={})
    while gm.view()["whose_turn"] != "wolf1":
        gm.next()

    iva.do(declare={wolf: {"use": "bite", "target": "orc"} for wolf in PACK})
    while gm.view()["whose_turn"] in PACK:
        gm.next()
    assert all(any(line.startswith(f"Wolf {n} → Orc") for line in iva.log()) for n in (1, 2, 3))


def test_no_refusal_tells_a_player_a_foes_challenge(server):
    gm = server.campaign(cast(iva=DRUID | {"level": 7}, orc={"challenge": "1/2"}, lira={"level": 1}))
    iva = gm.seat("iva")
    gm.do(fight={})
    gm.next()
    assert iva.send(declare={"iva": {"use": "polymorph", "form": "mammoth", "target": "lira"}}).status_code == 409
    iva.do(declare={"iva": {"use": "polymorph", "form": "mammoth", "target": "orc"}})
    gm.do(round={}, rolls={"orc.save": [1]})
    assert (gm.creature("orc")["form"], gm.creature("iva")["slots"]["4"]["left"]) == (None, 0)


def level_up(gm, **body):
    return gm.ok("POST", "/level-up", json={"target": "iva", **body})


def test_a_level_keeps_wounds_spent_slots_overrides_and_the_seat(server):
    gm = server.campaign(cast(iva={"hero": "druid", "level": 3, "ac": 19}), "srd")
    iva = gm.seat("iva")
    gm.do(damage={"target": "iva", "amount": 5})
    gm.do(act={"actor": "iva", "action": {"use": "entangle", "target": "orc"}})

    offer = level_up(gm, chosen={"improvement": ["wis", "wis"], "spells": ["flaming_sphere"]})
    changes = {each["name"]: (each["before"], each["after"]) for each in offer["changes"]}
    assert (offer["title"], [each["about"] for each in offer["choices"]]) == ("Druid 3 → 4", ["improvement", "spells"])
    assert (changes["Hit Points"], changes["WIS"]) == (("24", "31"), ("16, save +5", "18, save +6"))
    assert changes["Flaming Sphere"][0] is None
    assert ["STR 13" in changes["Entangle"][0], "STR 14" in changes["Entangle"][1]] == [True, True]
    assert offer["kept"] == [{"name": "Armor Class", "before": "16", "after": "19"}]

    gm.do(edit={"target": "iva", "sheet": offer["sheet"]})
    after = iva.creature("iva")
    assert (after["hp"], after["max_hp"], after["ac"]) == (26, 31, 19)
    assert after["slots"] == {"1": {"left": 3, "total": 4}, "2": {"left": 3, "total": 3}}


def test_a_subclass_opens_its_own_choices_and_another_class_can_be_begun(server):
    gm = server.campaign(cast(iva={"class": "druid"}))
    assert "land" not in [each["about"] for each in level_up(gm)["choices"]]
    built = level_up(gm, chosen={"subclass": ["land"], "land": ["circle_of_the_land_coast"]})["sheet"]["build"]
    assert (built["subclass"], built["features"]) == (["land"], ["circle_of_the_land_coast"])
    offer = level_up(gm, **{"class": "fighter"})
    assert (offer["sheet"]["build"]["class"], offer["choices"][0]["title"]) == (
        {"druid": 1, "fighter": 1},
        "Fighting Style",
    )


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"chosen": {"improvement": ["wis", "wis", "str"]}}, "choose 2 at the most"),
        ({"chosen": {"spells": ["wish"]}}, "“wish” cannot be chosen"),
        ({"chosen": {"metamagic": ["twinned_spell"]}}, "cannot be chosen"),
        ({"class": "baker"}, "“baker” is not known"),
        ({"target": "orc"}, "has no class"),
        ({"target": "old"}, "20 at the most"),
        ({"target": "nobody"}, "no creature"),
    ],
)
def test_a_level_that_cannot_be_gained_is_refused(server, body, said):
    gm = server.campaign(cast(iva={"hero": "druid", "level": 3}, old={"class": "monk", "level": 20}))
    assert said in gm.ask("POST", "/level-up", json={"target": "iva", **body}).json()["message"]


def test_only_the_gm_changes_a_build(server):
    iva = server.campaign(cast(iva=DRUID)).seat("iva")
    assert iva.ask("POST", "/level-up", json={"target": "iva"}).status_code in (401, 403)


def test_another_build_keeps_overrides_until_they_are_given_up(server):
    def rebuilt(creature, build, *reset):
        answer = server.client.post(
            "/api/builds",
            json={"creature": creature, "build": build, "reset": reset},
            headers={"Authorization": f"Bearer {server.gm.token}"},
        )
        assert answer.status_code == 200, answer.text
        return answer.json()

    club = {"kind": "melee", "to_hit": 9, "damage": "1d4"}
    first = rebuilt({"actions": {"club": club}}, {"class": {"wizard": 1}, "spells": ["fire_bolt", "sleep"]})
    assert set(first["actions"]) == {"club", "fire_bolt", "sleep"}
    build = first["build"] | {"class": {"wizard": 5}, "spells": ["fire_bolt"]}
    second = rebuilt(first | {"ac": 21}, build)
    assert (set(second["actions"]), second["ac"], second["level"]) == ({"club", "fire_bolt"}, 21, 5)
    third = rebuilt(second, second["build"], "ac", "actions.club")
    assert (set(third["actions"]), third.get("ac", 10), third["build"].get("overrides", [])) == ({"fire_bolt"}, 10, [])


def test_every_choice_of_a_build_has_a_title():
    due = {about for book in CLASSES.values() for about in book.choices | book.subclass.choices}
    assert (due | {entry.choice for entry in ENTRIES.values() if entry.choice}) <= CHOICES.keys()
