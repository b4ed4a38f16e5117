import shutil

import pytest

from hitcells.content import features, spells, weapons
from hitcells.content.templates import BLANKS, TEMPLATES
from hitcells.content.traits.catalogue import TRAITS
from hitcells.engine.model.homebrew import given
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets, read_homebrew
from hitcells.table.making.dummy import Bout, try_out
from hitcells.table.making.shelf import as_file
from hitcells.table.making.starts import start_from
from tests.server.harness import TOKEN, User
from tests.table.make_save import SAVES

FALLS = {
    "kind": "house_rule",
    "name": "Hard Falls",
    "rules": [{"on": {"moment": "hits", "when": {"tags": "critical"}, "do": {"apply": "prone"}}}],
}
LUCK = {"name": "Dumb Luck", "name_ru": "Слепая удача", "rules": [{"sway": {"rolls": "save"}}]}


@pytest.fixture
def gm(server):
    return User(server, "/api", TOKEN)


def keep(gm, **homebrew):
    return gm.ok("POST", "/homebrew", json={"homebrew": homebrew})


def names(user, which="features"):
    return [each["name"] for each in user.ok("GET", "/homebrew")[which]]


def test_a_kept_feature_outlives_a_restart_and_what_it_replaced_can_be_brought_back(server, gm):
    keep(gm, luck=LUCK)
    assert keep(gm, luck=LUCK | {"name": "Luck II"}, falls=FALLS)["replaced"] == ["Dumb Luck"]
    server.restart()
    assert (names(gm), names(gm, "deleted")) == (["Hard Falls", "Luck II"], ["Dumb Luck"])

    gm.ok("POST", "/homebrew/1/undelete")
    gm.ok("DELETE", "/homebrew/3")
    assert (names(gm), names(gm, "deleted")) == (["Dumb Luck"], ["Hard Falls", "Luck II"])


def test_a_library_of_version_one_gains_features_and_keeps_its_creatures(server, gm):
    server.store.library.path.parent.mkdir(exist_ok=True)
    shutil.copy(SAVES / "version-1-library.hitcells", server.store.library.path)
    server.restart()
    assert names(gm) == []
    keep(gm, luck=LUCK)
    server.restart()
    assert (names(gm), len(server.store.library.all())) == (["Dumb Luck"], 3)


def test_a_shared_file_is_taken_whole_or_not_at_all(gm):
    keep(gm, luck=LUCK, falls=FALLS)
    before, file = gm.ok("GET", "/homebrew")["features"], gm.ask("GET", "/homebrew/file").text
    for each in before:
        gm.ok("DELETE", f"/homebrew/{each['number']}")

    refused = gm.ask("POST", "/homebrew/file", content=file + "  broken: {rules: [sing]}\n")
    assert (refused.status_code, names(gm)) == (422, [])
    assert "“sing” is not known" in refused.json()["message"]

    gm.ok("POST", "/homebrew/file", content=file.encode("cp1251"))
    assert [each["feature"] for each in gm.ok("GET", "/homebrew")["features"]] == [each["feature"] for each in before]


def test_a_house_rule_is_undone_shown_to_players_and_exported(server):
    table = server.campaign()
    player = table.seat("bran")
    table.do(homebrew={"id": "falls", "define": FALLS})
    table.do(homebrew={"id": "luck", "define": LUCK, "give": ["bran"]})
    table.do(homebrew={"id": "falls", "on": False})
    assert "House rules" not in str(player.ok("GET", "/rules")["summary"])
    table.do(undo={})

    assert player.ok("GET", "/rules")["summary"][-1]["points"] == ["Hard Falls: when I hit (a critical hit): Prone"]
    assert "House rule in force: Hard Falls" in player.log()
    assert player.send(homebrew={"id": "falls", "on": False}).status_code == 403
    assert "house_rules" not in table.ok("GET", "/creatures/bran")

    copy = server.table(server.gm.ok("POST", "/import", content=table.ask("GET", "/export").content)["id"])
    found = [
        (each["id"], each["number"], each["on"], each["holders"]) for each in copy.ok("GET", "/homebrew")["features"]
    ]
    assert found == [("luck", None, False, ["bran"]), ("falls", None, True, [])]
    copy.do(opportunity={"actor": "bran", "target": "orc"}, rolls={"bran.attack": [20]})
    assert "prone" in [mark["key"] for mark in copy.creature("orc")["marks"]]


def test_a_new_level_reaches_a_weapon_of_ones_own(server):
    table = server.campaign({"ada": {"weapons": ["spike"]}}, homebrew={"spike": {"kind": "weapon", "action": {}}})
    table.do(edit={"target": "ada", "sheet": {"level": 9}}, merge=True)
    assert table.ok("GET", "/creatures/ada")["actions"]["spike"]["to_hit"] == 4


def test_a_sheets_editor_finds_a_feature_of_ones_own_and_puts_it_on(gm):
    keep(gm, luck=LUCK, falls=FALLS | {"name": "Bad Luck"})
    found, *rest = gm.ok("GET", "/gear", params={"q": "luck"})["found"]
    sheet = gm.ok("POST", "/gear", json={"creature": {}, "book": found["book"], "id": found["id"]})
    assert list(sheet["powers"]) == ["luck"]
    assert "Bad Luck" not in [each["name"] for each in rest]


def test_a_condition_comes_into_a_campaign_as_it_is_put_on(server):
    table, limp = server.campaign(), {"kind": "condition", "rules": [{"add": {"to": "speed", "amount": -10}}]}
    steps = [{"homebrew": {"id": "limp", "define": limp}}, {"condition": {"target": "orc", "add_effect": "limp"}}]
    table.do(together=steps)
    assert table.creature("orc")["speed"] == 20


BLOCK = """Gambler
Medium humanoid
Armor Class 12
Hit Points 9 (2d8)
Speed 30 ft.
Dumb Luck (3/Day). Fortune smiles on the gambler.
Marked Cards. The gambler always knows the deal.
"""


def test_an_import_gets_what_it_names_and_the_rest_can_be_made(gm):
    keep(gm, luck=LUCK, cheat=LUCK | {"name": "Cheat", "name_ru": ""})
    (read,) = gm.ok("POST", "/library/preview", content=BLOCK)["creatures"]
    (left,) = read["left"]
    assert read["creature"]["powers"]["luck"]["rules"]
    assert left["name"] == "Marked Cards"
    assert any("“Dumb Luck” is a feature of your own" in warning for warning in read["warnings"])

    asked = {"creature": read["creature"], "id": "cheat", "instead_of": [left["field"], left["key"]]}
    (sheet,) = parse_sheets({"it": read["creature"] | gm.ok("POST", "/homebrew/give", json=asked)["fields"]}).values()
    assert (list(sheet.powers), "Marked Cards" in sheet.traits) == (["luck", "cheat"], False)

    (named,) = gm.ok("POST", "/library/preview", content="creatures: {ada: {features: [Cheat]}}")["creatures"]
    assert list(named["creature"]["powers"]) == ["cheat"]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("trade", "+3+10 = "),
        ("die_on_a_hit", "Prone"),
        ("mark", "necrotic"),
        ("aura", "An aura"),
        ("second_chance", "A second chance"),
        ("wounds", "A table of wounds"),
    ],
)
def test_each_template_shows_itself_on_the_dummy(key, words):
    tried = try_out(TEMPLATES[key], PRESETS["combined"], Bout(), "en")
    assert tried.felt
    assert words in "\n".join(line.text for line in tried.lines)


def test_the_dummy_says_when_a_feature_changed_nothing():
    assert not try_out(TEMPLATES["trade"], PRESETS["srd"], Bout(arm="longbow"), "en").felt


def test_what_is_started_from_can_be_shared_and_read_again():
    books = {
        "blanks": BLANKS, "templates": TEMPLATES, "features": features.feature_ids(), "spells": spells.spell_ids(),
        "weapons": weapons.weapon_ids(), "traits": TRAITS,
    }  # fmt: skip
    for book, keys in books.items():
        for key in list(keys)[:: 1 if book in ("blanks", "templates") else 15]:
            copy = {"mine": start_from(book, key, "ru")}
            assert read_homebrew(as_file(copy)) == copy, key


@pytest.mark.parametrize("key", ["rapier", "longbow"])
def test_a_weapons_copy_gives_its_holder_the_books_own_numbers(key):
    bare = {"level": 11, "abilities": {"str": 12, "dex": 16, "int": 18}}
    with_it, without = parse_sheets({"a": bare | {"weapons": [key]}, "b": bare}).values()
    held = given(without, key, start_from("weapons", key, "en"))
    assert held.played.actions[key].do == with_it.played.actions[key].do
    assert held.actions[key].to_hit == with_it.actions[key].to_hit


@pytest.mark.parametrize("ability", ["wis", "cha"])
def test_a_copied_spell_goes_by_its_holders_ability(ability):
    def copy(key, way=None):
        cleric = parse_sheets({"it": {"level": 9, "abilities": {ability: 18}}})["it"]
        return given(cleric, key, start_from("spells", key, "en")).actions[way or key]

    (dispel,), (_, grip) = copy("counterspell").do, copy("telekinesis").do
    staff = copy("shillelagh", "shillelagh_strike")

    assert (dispel.ability, grip.skill, staff.ability) == (ability,) * 3
    assert (dispel.bonus, grip.bonus, str(staff.damage)) == (None, None, "1d8+4")
