"""A file that goes bad: nothing good is pushed out, the GM is told, and what can be read is rescued."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hitcells.cli import main
from hitcells.scenario import parse_sheets
from hitcells.table.problems import Corrupt, Unreadable
from hitcells.table.storage import backups, database
from hitcells.table.storage.records import DayStage
from hitcells.table.storage.rescue import Rescued
from hitcells.table.store import Store
from tests.table.files import hurt, play, run_sql, spoil

NOTHING_LOST = Rescued(0, 0, present_lost=False)


@pytest.fixture
def name(campaign):
    """Of a campaign with five blows in its history, each of 1 HP."""
    for _ in range(5):
        hurt(campaign)
    return campaign.path.stem


def trouble(campaign):
    return json.loads(campaign.view(None, "en"))["trouble"]


def hp(store, name):
    return store.get(name).state.creatures["bran"].hp


def restarted(store):
    for campaign in store.loaded():
        campaign.close()
    return Store(store.folder)


def test_damage_in_the_history_pushes_out_no_backup_and_the_gm_alone_is_told(store, campaign, name, tmp_path):
    seat = campaign.add_seat(["bran"])
    store.back_up()
    good, seen = store.backups(name).all(), campaign.view(seat, "en")
    woken = []
    campaign.watchers.add(lambda: woken.append(campaign.trouble))
    spoil(campaign.path, 2)
    campaign.rename("Ours")

    store.back_up(older_than=0)
    assert (trouble(campaign)["damaged"], type(woken[-1]), campaign.view(seat, "en")) == (True, Corrupt, seen)

    for _ in range(backups.KEPT_LATEST):
        hurt(campaign)
        store.back_up(older_than=0)
    with pytest.raises(Corrupt, match="rescued"):
        store.export(name, tmp_path / "ours.hitcells")
    assert (store.backups(name).all(), list(tmp_path.glob("*ours*"))) == (good, [])


@pytest.mark.parametrize(
    ("table", "number", "opens"), [("entries", 2, True), ("entries", 5, False), ("blobs", 1, False)]
)
def test_the_list_shows_damage_wherever_it_is(store, campaign, name, table, number, opens):
    store = restarted(store)
    assert store.summaries("en")[0].problem is None
    spoil(campaign.path, number, table)

    [summary] = store.summaries("ru")

    assert (summary.name, summary.damaged, summary.opens, "повреждён" in summary.problem) == ("Ours", True, opens, True)
    assert [path.name for path in campaign.path.parent.iterdir()] == [campaign.path.name]


def test_the_gm_is_told_for_as_long_as_there_is_no_room_for_a_backup(store, campaign):
    (store.folder / "backups").touch()
    store.back_up()
    assert trouble(campaign)["text"].startswith("No backup can be made")

    (store.folder / "backups").unlink()
    store.back_up()
    assert trouble(campaign) is None


@pytest.mark.parametrize(
    ("table", "number"), [("entries", 0), ("entries", 2), ("entries", 5), ("blobs", 1), ("blobs", 3)]
)
def test_a_rescue_loses_nothing_that_a_backup_has(store, campaign, name, table, number):
    store.back_up()
    whole = run_sql(campaign.path, "SELECT * FROM entries")
    store = restarted(store)
    spoil(campaign.path, number, table)

    assert store.rescue(name) == NOTHING_LOST
    assert (run_sql(campaign.path, "SELECT * FROM entries"), store.summaries("en")[0].problem) == (whole, None)


def test_a_rescue_keeps_the_present_the_seats_and_the_history_around_a_gap(store, campaign, name, tmp_path):
    seat = campaign.add_seat(["bran"])
    hurt(campaign, "once")
    spoil(campaign.path, 3)

    assert store.rescue(name) == Rescued(1, 0, present_lost=False)

    rescued = store.get(name)
    hurt(rescued, "once")
    assert (hp(store, name), rescued.seat(seat.id).token, trouble(rescued)) == (994, seat.token, None)
    store.export(name, tmp_path / "ours.hitcells")
    assert hp(store, store.import_(tmp_path / "ours.hitcells")) == 994
    undone = []
    for _ in range(5):
        play(rescued, undo={})
        undone.append(json.loads(rescued.view(None, "en"))["creatures"]["bran"]["hp"])
    assert undone == [995, 996, 998, 999, 1000]


@pytest.mark.parametrize("lost", [7, 8])
def test_a_seat_keeps_a_creature_that_joined_late_across_a_gap(store, campaign, name, lost):
    play(campaign, add={"wolf": {"srd": "wolf"}})
    seat = campaign.add_seat(["wolf"])
    hurt(campaign), hurt(campaign)
    spoil(campaign.path, lost)
    store.rescue(name)

    for _ in range(2):
        assert list(store.get(name).creatures_of(seat)) == ["wolf"]
        play(store.get(name), undo={})


def test_a_backup_of_another_line_of_play_lends_no_entry(store, campaign, name):
    store.back_up()
    hurt(campaign), hurt(campaign)
    store.restore(name, store.backups(name).all()[0].name)
    for _ in range(2):
        play(store.get(name), damage={"target": "bran", "amount": 100})
    spoil(campaign.path, 6)

    assert store.rescue(name).commands_lost == 1


@pytest.mark.parametrize(("table", "number"), [("entries", 5), ("blobs", 1), ("header", 0)])
def test_a_server_that_plays_the_campaign_rescues_the_present_from_memory(store, campaign, name, table, number):
    spoil(campaign.path, number, table)

    assert not store.rescue(name).present_lost
    assert (restarted(store).get(name).state, store.get(name).header.name) == (campaign.state, "Ours")


def test_a_rescue_says_when_the_last_command_or_an_encounter_is_lost(store, campaign, name):
    lost, kept = (campaign.prepare(title, parse_sheets({"wolf": {"srd": "wolf"}})) for title in ("Den", "Ford"))
    day = campaign.plan_day("Road", (DayStage(kept.id), DayStage(rest="long")))
    store = restarted(store)
    spoil(campaign.path, 5), spoil(campaign.path, lost.id, "encounters")

    assert store.rescue(name) == Rescued(1, 1, present_lost=True)
    assert (hp(store, name), store.get(name).encounters()) == (996, [kept])
    assert store.get(name).days() == [day]


def test_a_file_too_damaged_to_upgrade_is_rescued_and_then_upgraded(store, campaign, name, monkeypatch):
    store = restarted(store)
    spoil(campaign.path, 2)
    monkeypatch.setattr(database, "UPGRADES", [*database.UPGRADES, lambda connection: None])
    with pytest.raises(Corrupt):
        store.get(name)
    assert (store.summaries("en")[0].opens, store.backups(name).all()) == (False, [])

    assert (store.rescue(name).commands_lost, hp(store, name)) == (1, 995)


def test_whatever_part_of_a_file_is_harmed_it_is_rescued_whole_or_left_as_it_was(store, campaign, name):
    for _ in range(40):
        hurt(campaign)
    store.back_up()
    campaign.close()
    whole, random, outcomes = campaign.path.read_bytes(), Random(1), []
    pages = range(0, len(whole), 4096)
    harmed = [whole[:at] + bytes(4096) + whole[at + 4096 :] for at in pages] + [whole[:-4096], whole[:-5000]]
    harmed += [whole[:at] + bytes(8) + whole[at + 8 :] for at in (page + random.randrange(40) for page in pages)]

    for number, data in enumerate(harmed):
        store = Store(Path(shutil.copytree(campaign.path.parents[1], campaign.path.parents[2] / str(number))))
        file = store.folder / "campaigns" / campaign.path.name
        file.write_bytes(data)
        try:
            rescued = store.rescue(name)
        except Unreadable:
            assert file.read_bytes() == data
            continue
        with closing(store.get(name)):
            assert store.summaries("en")[0].problem is None
            outcomes.append(hp(store, name) == 955 or rescued.present_lost)

    assert all(outcomes)
    assert len(outcomes) > len(harmed) * 0.8


def test_looking_through_the_backups_destroys_none_and_the_list_tells_them_apart(store, campaign, name):
    play(campaign, fight={})
    for _ in range(backups.KEPT_LATEST):
        hurt(campaign)
        store.back_up(older_than=0)
    hurt(campaign)
    listed = store.previews(name, "en")
    assert [backup.holds.party[0].hp for backup in listed] == list(range(987, 995))
    assert (listed[0].holds.round, "bran" in listed[0].holds.log[-1]) == (1, True)

    for backup in listed:
        store.restore(name, backup.name)
        assert hp(store, name) == backup.holds.party[0].hp
        store.back_up(older_than=0)

    after = store.previews(name, "en")
    assert after[len(listed) :] == listed
    assert (after[len(listed) - 1].occasion, after[len(listed) - 1].holds.party[0].hp) == ("before-restore", 986)


def test_restoring_over_a_damaged_campaign_can_be_taken_back_by_a_rescue(store, campaign, name):
    store.back_up()
    hurt(campaign)
    spoil(campaign.path, 2)
    store.restore(name, store.backups(name).all()[0].name)
    aside = store.previews(name, "en")[0]
    with pytest.raises(Corrupt):
        store.restore(name, aside.name)

    assert (aside.damaged, store.rescue(name, aside.name), hp(store, name)) == (True, NOTHING_LOST, 994)


def test_a_deleted_campaign_that_comes_back_from_a_backup_has_its_seats(store, campaign, name):
    store.back_up()
    token = campaign.add_seat(["bran"]).token
    store.delete(name)

    store.restore(name, store.backups(name).all()[0].name)

    assert [seat.token for seat in store.get(name).header.seats] == [token]


@pytest.mark.parametrize("harm", ["a sheet", "the file"])
def test_a_damaged_library_pushes_out_no_backup(store, monkeypatch, harm):
    monkeypatch.setattr(backups, "KEPT_LATEST", 1)
    store.library.add(list(parse_sheets({"wolf": {"srd": "wolf"}}).values()))
    store.library.all()
    store.back_up()
    [good] = store.library.backups.all()
    monkeypatch.setattr(backups.Backups, "is_due", lambda *_: True)
    if harm == "a sheet":
        run_sql(store.library.path, "UPDATE creatures SET sheet = x'00'")
    else:
        store.library.path.write_bytes(store.library.path.read_bytes()[:4096] + bytes(4096))

    store.back_up()

    assert good in store.library.backups.all()


def test_the_command_line_shows_damage_and_what_a_backup_holds_and_rescues(store, campaign, name, capsys):
    def run(*arguments):
        assert main(["campaigns", *arguments, "--data", str(store.folder), "--lang", "en"]) == 0
        return capsys.readouterr().out

    campaign.close()
    spoil(campaign.path, 2)

    assert "Ours  The campaign's file is damaged" in run("list")
    assert "Commands lost: 1." in run("rescue", name)
    assert "damaged" not in run("list")
    assert "damaged\n    creatures: 2; bran 995/1000" in run("restore", name)


def test_a_restore_gives_no_seat_a_namesake_and_no_question_a_used_id(store, campaign, name):
    def wolf_is_asked(playing):
        play(playing, add={"wolf": {"dice": "hand"}})
        play(playing, check={"actor": "wolf", "ability": "str"})
        return playing.state.waiting[0].id

    store.back_up()
    first = wolf_is_asked(campaign)
    seat = campaign.add_seat(["wolf"])

    store.restore(name, store.backups(name).all()[0].name)

    assert wolf_is_asked(store.get(name)) != first
    assert store.get(name).creatures_of(seat) == {}


def test_a_seat_keeps_a_latecomer_when_only_the_present_can_be_rescued(store, campaign, name):
    play(campaign, add={"wolf": {}})
    seat = campaign.add_seat(["wolf"])
    spoil(campaign.path, campaign.header.head)

    store.rescue(name)

    assert list(store.get(name).creatures_of(seat)) == ["wolf"]
