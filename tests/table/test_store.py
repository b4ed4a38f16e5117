import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from textwrap import dedent

import pytest

from hitcells.analysis.exact.outcomes import TooManyOutcomes
from hitcells.cli import main
from hitcells.rulesets import PRESETS
from hitcells.table import store as stores
from hitcells.table import transactions
from hitcells.table.problems import CannotSave, NotFound, Unreadable
from hitcells.table.storage import backups, database, folder
from hitcells.table.storage.copying import restores
from hitcells.table.storage.journal import Journal
from hitcells.table.store import Store
from tests.table.files import hurt, play, run_sql


def test_commits_go_through_a_write_ahead_log_that_is_synced_in_full(campaign):
    with closing(database.connect(campaign.path)) as connection:
        settings = [connection.execute(f"PRAGMA {p}").fetchone() for p in ("journal_mode", "synchronous", "fullfsync")]

    assert settings == [("wal",), (2,), (1,)]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\a.hitcells"), "file:////nas/games/a.hitcells"),
        (PureWindowsPath(r"C:\My games\a.hitcells"), "file:///C:/My%20games/a.hitcells"),
        (PurePosixPath("/home/я/50%?#.hitcells"), "file:///home/%D1%8F/50%25%3F%23.hitcells"),
    ],
)
def test_a_files_uri_names_no_host(path, uri):
    assert database.uri_of(path) == uri


def test_an_id_in_other_letters_finds_no_campaign_on_a_disk_that_ignores_case(store, monkeypatch):
    store.create("Ours", PRESETS["srd"], {}, name="abc")
    monkeypatch.setattr(Path, "is_file", lambda path: path.with_name(path.name.lower()).exists())

    with pytest.raises(NotFound):
        store.get("ABC")
    with closing(store.get("abc")) as campaign:
        assert store.loaded() == [campaign]


def test_a_sheet_is_stored_once_however_long_the_campaign(campaign):
    for _ in range(20):
        hurt(campaign)

    assert run_sql(campaign.path, "SELECT count(*) FROM blobs") == [(3,)]  # Two sheets and their roster.
    assert run_sql(campaign.path, "SELECT max(length(data)) < 600 FROM entries") == [(True,)]


@pytest.mark.parametrize(
    ("pragma", "words"), [("max_page_count = 1", "disk is full"), ("query_only = ON", "read-only")]
)
def test_a_full_or_read_only_disk_is_explained_and_leaves_the_campaign_whole(store, campaign, pragma, words):
    seat = campaign.add_seat(["bran"])
    campaign._journal.connection.execute(f"PRAGMA {pragma}")
    problem = None
    for number in range(100):
        before = campaign.view(None, "en"), campaign.view(seat, "en")
        try:
            hurt(campaign, str(number))
        except CannotSave as raised:
            problem = raised
            break

    assert words in str(problem)
    assert (campaign.view(None, "en"), campaign.view(seat, "en")) == before
    assert Store(store.folder).get(campaign.path.stem).view(None, "en") == before[0]

    hurt(campaign, str(number))  # The file is opened anew, so there is room again, and the same request counts.
    assert campaign.state.creatures["bran"].hp == 1000 - number - 1


def test_a_file_from_a_newer_version_is_refused_untouched(store, campaign):
    campaign.close()
    run_sql(campaign.path, "PRAGMA user_version = 99")
    before, fresh = campaign.path.read_bytes(), Store(store.folder)

    for attempt in (lambda: fresh.get(campaign.path.stem), lambda: fresh.import_(campaign.path)):
        with pytest.raises(Unreadable, match="newer"):
            attempt()

    assert "newer" in fresh.summaries("en")[0].problem
    assert campaign.path.read_bytes() == before


def test_an_older_file_is_backed_up_and_then_upgraded_wholly_or_not_at_all(store, campaign, monkeypatch):
    hurt(campaign)
    campaign.close()
    name, version = campaign.path.stem, database.current_version()

    def broken(connection):
        connection.execute("DELETE FROM entries")
        connection.execute("SELECT nothing FROM nowhere")

    monkeypatch.setattr(database, "UPGRADES", [*database.UPGRADES, broken])
    with pytest.raises(Unreadable):
        Store(store.folder).get(name)
    database.UPGRADES[-1] = lambda connection: connection.execute("DELETE FROM requests")

    assert Store(store.folder).get(name).state.creatures["bran"].hp == 999
    assert run_sql(campaign.path, "PRAGMA user_version") == [(version + 1,)]
    kept = store.backups(name).folder.glob("before-upgrade*.hitcells")
    assert {run_sql(path, "PRAGMA user_version")[0] for path in kept} == {(version,)}


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET data = x'00' WHERE id = 1",
        "DELETE FROM entries WHERE id = 0",
        "DELETE FROM blobs WHERE id = 1",
        "INSERT INTO redo VALUES (1, 99)",
        "CREATE TRIGGER odd AFTER INSERT ON entries BEGIN DELETE FROM entries; END",
    ],
)
def test_an_import_with_a_fault_anywhere_in_its_history_is_refused(store, campaign, tmp_path, damage):
    hurt(campaign)
    hurt(campaign)
    store.export(campaign.path.stem, tmp_path / "ours.hitcells")
    run_sql(tmp_path / "ours.hitcells", damage)

    with pytest.raises(Unreadable, match=r"ours\.hitcells is damaged"):
        store.import_(tmp_path / "ours.hitcells")


def test_a_backup_is_made_only_of_a_change_and_not_too_often(store, campaign):
    made = store.backups(campaign.path.stem).all
    store.back_up()
    store.back_up(older_than=0)
    hurt(campaign)
    store.back_up()
    assert len(made()) == 1

    store.back_up(older_than=0)
    assert len(made()) == 2


def test_old_backups_thin_out_to_one_for_each_day_of_play(store, campaign, monkeypatch):
    monkeypatch.setattr(backups, "KEPT_LATEST", 2)
    monkeypatch.setattr(backups, "KEPT_DAYS", 3)
    shelf, start = store.backups(campaign.path.stem), datetime(2030, 1, 1, 18, tzinfo=UTC)
    for week in range(4):
        for hour in range(3):
            shelf.make(campaign.path, restores, start + timedelta(weeks=week, hours=hour))

    assert [backup.name[8:13] for backup in shelf.all()] == ["22_20", "22_19", "15_20", "08_20"]


def test_only_so_many_files_stay_open_and_an_idle_campaign_still_plays(store, campaign, monkeypatch):
    monkeypatch.setattr(stores, "OPEN_FILES", 2)
    hurt(campaign)
    for _ in range(2):
        store.get(store.create("Another", PRESETS["srd"], {}))
    assert not campaign.path.with_name(campaign.path.name + "-wal").exists()

    hurt(campaign)

    assert campaign.state.creatures["bran"].hp == 998


def test_other_tables_play_on_while_a_backup_is_checked_for_restoring(store, campaign, monkeypatch):
    store.back_up()
    name, other = campaign.path.stem, store.create("Another", PRESETS["srd"], {})
    reached = []
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(Journal, "verify", lambda _: reached.append(pool.submit(store.get, other).result(30)))

        store.restore(name, store.backups(name).all()[0].name)

    assert [each.header.name for each in reached] == ["Another"]


def test_restoring_a_damaged_campaign_does_not_bring_a_revoked_seat_back(store, campaign):
    name, seat = campaign.path.stem, campaign.add_seat(["bran"])
    store.back_up()
    campaign.revoke_seat(seat.id)
    campaign.close()
    campaign.path.write_bytes(b"junk" * 2000)
    store = Store(store.folder)

    store.restore(name, store.backups(name).all()[0].name)

    assert store.get(name).header.seats == ()
    assert [path.read_bytes()[:4] for path in store.backups(name).folder.glob("unreadable*")] == [b"junk"]


def test_deleting_what_came_back_from_a_backup_does_not_erase_what_was_deleted_before(store, campaign):
    name = campaign.path.stem
    store.back_up()
    hurt(campaign)
    store.delete(name)
    store.restore(name, store.backups(name).all()[0].name)

    store.delete(name)

    (kept,) = store.backups(name).folder.glob("deleted_*.hitcells")
    assert store.get(store.import_(kept)).state.creatures["bran"].hp == 999


def test_a_view_does_not_read_back_through_all_of_a_players_asides(campaign):
    seat = campaign.add_seat(["bran"])
    for _ in range(80):
        campaign.make(partial(transactions.by_player, body={"declare": {"bran": {}}}, own=["bran"]), None, seat)
    campaign.view(None, "en")
    read = campaign._journal._entry.cache_info().misses

    campaign.make(partial(transactions.by_player, body={"declare": {"bran": {}}}, own=["bran"]), None, seat)
    campaign.view(None, "en")

    assert campaign._journal._entry.cache_info().misses - read < 5


def test_an_id_cannot_name_a_file_elsewhere(store, campaign):
    with pytest.raises(NotFound):
        store.get(f"../campaigns/{campaign.path.stem}")


def test_the_gms_token_is_kept_between_runs_unless_the_environment_gives_one(store, monkeypatch):
    monkeypatch.delenv("HITCELLS_GM_TOKEN", raising=False)
    token, _ = store.gm_token()
    assert (len(token), Store(store.folder).gm_token()) == (32, (token, False))

    monkeypatch.setenv("HITCELLS_GM_TOKEN", "chosen")
    assert store.gm_token() == ("chosen", False)


@pytest.mark.parametrize("left", [b"k", b"", b"\xff" * 32, bytes(32)])
def test_a_token_that_is_cut_short_or_garbled_is_no_key(store, monkeypatch, left):
    monkeypatch.delenv("HITCELLS_GM_TOKEN", raising=False)
    store.gm_token()
    (store.folder / "gm-token").write_bytes(left)

    token, renewed = store.gm_token()

    assert (len(token), renewed, store.gm_token()) == (32, True, (token, False))


def test_what_a_kill_has_left_is_cleared_away_and_the_work_of_a_living_import_is_not(store, campaign):
    killed = f"""
        import os, pathlib
        from hitcells.table.storage import database, folder
        data = pathlib.Path({str(store.folder)!r})
        with folder.incoming(data) as place, database.draft_of(data / "backups/ours/1.hitcells") as draft:
            (place / "half").touch(), draft.touch(), os._exit(1)
    """
    subprocess.run([sys.executable, "-c", dedent(killed)], check=False)

    def left():
        return len([*store.folder.rglob("half"), *store.folder.rglob("*.draft")])

    assert left() == 2
    with store.claimed():
        assert left() == 0
    with folder.incoming(store.folder) as living, store.claimed():
        assert living.exists()


def test_the_command_line_lists_exports_imports_and_restores(store, campaign, tmp_path, capsys):
    def run(*arguments):
        code = main(["campaigns", *map(str, arguments), "--data", str(store.folder), "--lang", "en"])
        return code, capsys.readouterr().out

    name, file = campaign.path.stem, tmp_path / "ours.hitcells"
    store.back_up()
    token = campaign.add_seat(["bran"]).token
    hurt(campaign)
    assert (run("export", name, file)[0], run("export", name, file)[0]) == (0, 2)
    assert token.encode() not in file.read_bytes()

    twin = run("import", file)[1].split()[-1]
    assert store.get(twin).view(None, "en") == campaign.view(None, "en")
    assert {line.split()[0] for line in run("list")[1].splitlines()} == {name, twin}

    campaign.close()
    assert run("restore", name, run("restore", name)[1].split()[0])[0] == 0
    assert Store(store.folder).get(name).state.creatures["bran"].hp == 1000


def test_a_command_need_not_wait_while_the_gms_view_counts_the_odds(campaign, monkeypatch):
    def count(scene, creature):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(campaign.rename, "Meanwhile").result(30)
        raise TooManyOutcomes

    play(campaign, set={"target": "bran", "status": "dying", "hp": 0})
    monkeypatch.setattr("hitcells.table.views.odds.chances", count)

    campaign.view(None, "en")

    assert campaign.header.name == "Meanwhile"


def test_a_view_that_nobody_watches_any_more_is_not_made(campaign):
    for language in ("en", "ru"):
        campaign.view(None, language)
    for _ in range(2):
        campaign.make(partial(transactions.by_gm, body={"wait": "1m"}), None)
        assert campaign.ready_view(None, "ru") is not None

    assert campaign.ready_view(None, "en") is None


def test_a_view_that_is_left_ready_is_the_present_one_and_goes_with_its_seat(campaign):
    seat = campaign.add_seat(["bran"])
    campaign.view(seat, "en")

    hurt(campaign)
    assert (campaign.ready_view(seat, "en"), campaign.ready_view(seat, "ru")) == (campaign.view(seat, "en"), None)

    campaign.revoke_seat(seat.id)
    assert campaign.ready_view(seat, "en") is None
