from hitcells.server import keeper
from tests.server.harness import eventually, picture
from tests.table.files import spoil

BANDITS = {"name": "At the ford", "creatures": {"bandit": {"srd": "bandit", "count": 2}}}


def names(server, shelf="campaigns"):
    return [summary["name"] for summary in server.gm.ok("GET")[shelf]]


def test_campaigns_are_listed_newest_first_and_can_be_renamed(server):
    first, _ = server.campaign(name="First"), server.campaign(name="Second")
    assert names(server) == ["Second", "First"]

    first.ok("PATCH", json={"name": "Первая"})

    assert names(server) == ["Первая", "Second"]


def test_a_mistake_in_a_new_campaign_is_named_and_nothing_is_made(server):
    answer = server.gm.ask("POST", json={"creatures": {"bran": {"hit_dei": 10}}})

    assert (answer.status_code, names(server)) == (422, [])
    assert "hit_die" in answer.json()["message"]


def test_deleting_can_be_taken_back_after_a_restart(server):
    gm = server.campaign(name="Ours")
    bran = gm.seat("bran")
    gm.do(damage={"target": "bran", "amount": 5})
    before = gm.view()

    gm.ok("DELETE")
    server.restart()
    assert (names(server), names(server, "deleted"), gm.ask("GET").status_code) == ([], ["Ours"], 404)

    gm.ok("POST", "/undelete")
    assert (gm.view(), bran.creature("bran")["hp"]) == (before, 115)


def test_an_export_imports_equal_with_its_history_and_without_its_seats(server):
    gm = server.campaign()
    token = gm.seat("bran").token
    gm.ok("POST", "/encounters", json=BANDITS)
    gm.do(set={"target": "bran", "dice": "hand"})
    gm.do(damage={"target": "bran", "amount": 12})
    gm.do(damage={"target": "orc", "amount": 1})
    gm.do(undo={})

    twin = server.table(server.gm.ok("POST", "/import", content=gm.ask("GET", "/export").content)["id"])

    assert (twin.view(), twin.ok("GET", "/encounters")) == (gm.view(), gm.ok("GET", "/encounters"))
    assert twin.ok("GET", "/seats")["seats"] == []
    assert token not in twin.ask("GET", "/seats").text
    for move in ("redo", "undo", "undo", "undo"):
        assert twin.do(**{move: {}}) == gm.do(**{move: {}})
        assert twin.view() == gm.view()


def test_a_broken_import_is_refused_and_leaves_nothing_behind(server):
    whole = server.campaign().ask("GET", "/export").content
    before = set(server.folder.rglob("*.draft*")), names(server)

    for broken in (b"", b"not a campaign", whole[: len(whole) // 2], whole[:4096] + bytes(len(whole) - 4096)):
        refusal = server.gm.ask("POST", "/import", content=broken)
        assert refusal.json()["code"] == "unreadable"
        assert "import.hitcells" not in refusal.text

    assert (set(server.folder.rglob("*.draft*")), names(server)) == before


def test_a_backup_is_made_unasked_and_restoring_it_can_itself_be_taken_back(server):
    gm = server.campaign()
    revoked = gm.seat("bran")
    gm.do(damage={"target": "bran", "amount": 5})
    saved = gm.view()
    server.restart()
    gm.ok("DELETE", f"/seats/{revoked.link['id']}")
    gm.do(remove={"targets": ["bran"]})
    latest = gm.view()

    for wanted in (saved, latest):
        before = gm.view()["revision"]
        gm.ok("POST", f"/backups/{gm.ok('GET', '/backups')['backups'][0]['name']}/restore")

        assert picture(gm.view()) == picture(wanted)
        assert gm.view()["revision"] > before
        assert revoked.ask("GET").status_code == 401


def test_a_damaged_campaign_hides_no_other_and_comes_back_from_its_backup(server):
    broken, whole = server.campaign(name="Broken"), server.campaign(name="Whole")
    before = broken.view()
    server.restart()
    (server.folder / "campaigns" / f"{broken.id}.hitcells").write_bytes(b"garbage" * 999)

    problems = {summary["id"]: summary["problem"] for summary in server.gm.ok("GET")["campaigns"]}
    assert (problems[whole.id], "damaged" in problems[broken.id]) == (None, True)
    assert (whole.ask("GET").status_code, broken.ask("GET").status_code) == (200, 409)

    broken.ok("POST", f"/backups/{broken.ok('GET', '/backups')['backups'][0]['name']}/restore")
    assert picture(broken.view()) == picture(before)


def test_damage_in_the_history_is_listed_and_refuses_an_export_until_the_campaign_is_rescued(server):
    gm = server.campaign()
    bran = gm.seat("bran")
    for _ in range(3):
        gm.do(damage={"target": "bran", "amount": 1})
    spoil(server.folder / "campaigns" / f"{gm.id}.hitcells", 1)

    assert gm.ask("GET", "/export").json()["code"] == "unreadable"
    assert (gm.view()["trouble"]["damaged"], server.gm.ok("GET")["campaigns"][0]["damaged"]) == (True, True)
    assert bran.ask("POST", "/rescue").status_code == 403

    assert gm.ok("POST", "/rescue")["commands_lost"] == 1
    twin = server.table(server.gm.ok("POST", "/import", content=gm.ask("GET", "/export").content)["id"])
    assert (twin.creature("bran")["hp"], bran.creature("bran")["hp"], gm.view()["trouble"]) == (117, 117, None)


def test_a_running_server_makes_backups_and_finds_damage_unasked(server, monkeypatch):
    monkeypatch.setattr(keeper, "ROUND_SECONDS", 0.05)
    server.restart()
    gm = server.campaign()
    gm.do(damage={"target": "bran", "amount": 1})
    assert eventually(lambda: gm.ok("GET", "/backups")["backups"])

    spoil(server.folder / "campaigns" / f"{gm.id}.hitcells", 0)

    assert eventually(lambda: gm.view()["trouble"])


def test_an_encounter_starts_as_one_act_and_can_be_used_again(server):
    gm = server.campaign()
    start = f"/encounters/{gm.ok('POST', '/encounters', json=BANDITS)['id']}/start"
    before = picture(gm.view())

    gm.ok("POST", start, json={"surprised": ["bran"]})
    assert (gm.view()["fighting"], gm.creature("bran")["surprised"]) == (True, True)
    gm.do(undo={})
    assert picture(gm.view()) == before

    gm.ok("POST", start, json={})
    gm.do(end_fight={})
    gm.ok("POST", start, json={"surprised": ["bandit1"]})
    bandits = list(gm.view("ru")["creatures"].values())[3:]
    assert [(each["name"][-1], each["surprised"]) for each in bandits] == [(n, n == "3") for n in "1234"]


def test_a_paused_fight_is_never_lost_to_a_new_one(server):
    gm = server.campaign()
    start = f"/encounters/{gm.ok('POST', '/encounters', json=BANDITS)['id']}/start"
    gm.do(fight={})
    gm.next(2)

    assert gm.ask("POST", start, json={}).json()["code"] == "fight_goes_on"
    gm.ok("POST", start, json={"join": True})

    assert (gm.view()["round"], len(gm.view()["roster"])) == (2, 5)


def test_an_encounter_can_be_changed_and_removed(server):
    gm = server.campaign()
    made = gm.ok("POST", "/encounters", json=BANDITS)
    route = f"/encounters/{made['id']}"

    gm.ok("PUT", route, json={"name": "Later", "creatures": made["creatures"]})
    assert gm.ok("GET", "/encounters")["encounters"] == [made | {"name": "Later"}]

    gm.ok("DELETE", route)
    assert gm.ask("DELETE", route).status_code == 404


def test_the_example_can_be_played_under_each_preset(server):
    for preset in server.gm.ok("GET")["presets"]:
        gm = server.table(server.gm.ok("POST", json={"example": True, "rules": preset["id"]})["id"])

        assert server.gm.ok("GET")["campaigns"][0]["preset"] == preset["id"]
        assert {creature["side"] for creature in gm.view()["creatures"].values()} == {"party", "foes"}
        assert gm.view()["fighting"]
