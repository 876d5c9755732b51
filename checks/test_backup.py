"""Backups, and databases that must be refused."""

import contextlib
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import time
import zipfile

import pytest
from playwright.sync_api import expect

from stored import FOLDER
from support.program import BINARY, wait_for
from support.rides import tcx

LAST_WEEK = int(time.time()) - 7 * 86400


def add_ride(program, tmp_path, day, *options):
    (tmp_path / "ride.tcx").write_text(tcx(LAST_WEEK + day * 86400, watts=[200 + day] * 60))
    program.run("import", tmp_path / "ride.tcx", *options)


def powers(program, *options):
    return [entry["mean_power_w"] for entry in program.json("history", *options)]


def test_a_restore_brings_back_what_was_deleted_and_keeps_what_is_new(program, tmp_path):
    add_ride(program, tmp_path, 0)
    program.run("strength", "log", "squat-5", 10)
    hub = program.serve()
    hub.post("/settings/connections/shortcut")
    program.run("backup", tmp_path / "b.zip")
    hub.post(f"/history/{program.json('history')[0]['id']}/delete")
    hub.post("/settings", name="Renamed", ftp=222)
    add_ride(program, tmp_path, 1)
    assert [program.json("restore", tmp_path / "b.zip")["activities"] for _ in range(2)] == [1, 0]
    assert powers(program) == [201, 200] and len(program.json("strength", "export")) == 1
    assert 'id="person"' not in hub.page("/settings") and 'value="222"' in hub.page("/settings")
    assert [name.split("/")[0] for name in zipfile.ZipFile(tmp_path / "b.zip").namelist()] == [
        "paincave.sqlite",
        "originals",
    ]


def test_a_ride_that_both_have_imported_stays_one_ride(program, tmp_path):
    add_ride(program, tmp_path, 0, "--data", tmp_path / "old")
    add_ride(program, tmp_path, 2, "--data", tmp_path / "old", "--person", "Second")
    program.run("backup", tmp_path / "b.zip", "--data", tmp_path / "old")
    add_ride(program, tmp_path, 0)
    program.run("restore", tmp_path / "b.zip")
    assert (powers(program), powers(program, "--person", "Second")) == ([200], [202])


def test_a_ride_that_was_deleted_and_imported_again_stays_one_ride(program, tmp_path):
    add_ride(program, tmp_path, 0)
    program.run("backup", tmp_path / "b.zip")
    program.serve().post(f"/history/{program.json('history')[0]['id']}/delete")
    add_ride(program, tmp_path, 0)
    program.run("restore", tmp_path / "b.zip")
    assert powers(program) == [200]


def test_a_live_ride_gives_its_details_to_its_own_imported_file(program, tmp_path):
    program.run("restore", FOLDER / "1/backup.zip", "--data", tmp_path / "old")
    live = next(entry for entry in program.json("history", "--data", tmp_path / "old") if entry["origin"] == "live")
    program.run("export", live["id"], tmp_path / "live.fit", "--data", tmp_path / "old")
    program.run("import", tmp_path / "live.fit")
    program.run("restore", FOLDER / "1/backup.zip")
    (found,) = [
        entry
        for entry in program.json("history")
        if entry["start_time"] == live["start_time"] and entry["origin"] != "simulated"
    ]
    assert found == {**live, "id": found["id"]} and '"7" checked' in program.serve().page(f"/history/{found['id']}")


def test_someone_with_a_name_is_never_taken_for_the_backups_person(program, tmp_path):
    add_ride(program, tmp_path, 0, "--data", tmp_path / "old", "--person", "First")
    program.run("backup", tmp_path / "b.zip", "--data", tmp_path / "old")
    program.serve("--person", "Second").post("/settings", ftp=150)
    program.run("restore", tmp_path / "b.zip")
    assert (powers(program, "--person", "First"), powers(program, "--person", "Second")) == ([200], [])


def test_both_are_safe_during_a_ride(program, tmp_path):
    hub = program.start("ride", "--simulate", "--speed", 10, "--json")
    hub.until(lambda ride: ride["elapsed_s"] > 5)
    program.run("backup", tmp_path / "during.zip")
    program.run("restore", tmp_path / "during.zip")
    seconds = hub.ride()["elapsed_s"]
    hub.until(lambda ride: ride["elapsed_s"] > seconds + 5 and not ride["warnings"])
    whole = json.loads(hub.stop())["recorded_s"]
    assert [entry["recorded_s"] for entry in program.json("history")] == [whole] and whole > seconds

    program.run("backup", tmp_path / "after.zip")
    lengths = []
    for name in ("during.zip", "after.zip"):
        program.run("restore", tmp_path / name, "--data", tmp_path / "new")
        lengths += [entry["recorded_s"] for entry in program.json("history", "--data", tmp_path / "new")]
    assert 5 <= lengths[0] <= seconds and lengths[1:] == [whole]


def test_from_the_settings_to_a_new_computers_first_page(program, screens, tmp_path):
    add_ride(program, tmp_path, 0, "--person", "First")
    hub = program.serve()
    hub.post("/welcome", units="imperial", ftp=250)
    page = screens.open(hub.url + "/settings")
    with page.expect_download() as download:
        page.get_by_role("link", name="Back up").click()
    download.value.save_as(tmp_path / "b.zip")
    page = screens.open(program.serve("--data", tmp_path / "new").url)
    page.get_by_label("Restore a backup").set_input_files(tmp_path / "b.zip")
    expect(page.get_by_role("status")).to_contain_text("Brought back 1 activity")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("heading", name="Today", exact=True)).to_be_visible()
    assert program.json("history", "--data", tmp_path / "new") == program.json("history")
    assert [path.read_bytes() for path in (tmp_path / "new/originals").iterdir()] == [
        (tmp_path / "ride.tcx").read_bytes()
    ]


def make_newer(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")


DAMAGE = {
    "header": lambda content: b"garbage" * 20 + content[140:],
    "middle": lambda content: content[:40960] + b"\xff" * 4096 + content[45056:],
    "cut off": lambda content: content[: len(content) // 2],
}


@pytest.mark.parametrize("fault", ["newer", *DAMAGE])
def test_a_newer_or_damaged_database_is_refused_untouched(program, tmp_path, fault):
    add_ride(program, tmp_path, 0)
    program.run("backup", tmp_path / "b.zip")
    path = program.data / "paincave.sqlite"
    if fault == "newer":
        make_newer(path)
    else:
        path.write_bytes(DAMAGE[fault](path.read_bytes()))
    before, remedy = path.read_bytes(), "Update paincave" if fault == "newer" else "paincave restore"
    for command in (
        ["history"],
        ["serve", "--no-open", "--port", 0],
        ["import", tmp_path / "ride.tcx"],
        ["backup", tmp_path / "b.zip"],
    ):
        assert remedy in program.run(*command, status=1).stderr
    assert path.read_bytes() == before
    refusal = program.run("restore", path, "--data", tmp_path / "new", status=1).stderr
    assert re.search("newer paincave|damaged|not a paincave backup", refusal)
    program.run("restore", tmp_path / "b.zip", status=int(fault == "newer"))
    if fault != "newer":
        assert powers(program) == [200] and next(program.data.glob("damaged-*.sqlite")).read_bytes() == before


def test_a_wrong_file_is_neither_restored_nor_written_over(program, tmp_path):
    add_ride(program, tmp_path, 0)
    program.run("backup", tmp_path / "b.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "b.zip").read_bytes()[:2000])
    assert "cut.zip: It cannot be unpacked" in program.run("restore", tmp_path / "cut.zip", status=1).stderr
    assert "not a paincave backup" in program.run("restore", tmp_path / "ride.tcx", status=1).stderr
    assert "It is a backup" in program.run("import", tmp_path / "b.zip", status=1).stderr
    program.run("export", "all", tmp_path / "other.zip")
    for path in (program.data / "paincave.sqlite", tmp_path / "other.zip"):
        assert "Another kind of file" in program.run("backup", path, status=1).stderr
    program.run("backup", tmp_path / "b.zip")
    assert powers(program) == [200]


def test_the_hub_backs_up_by_itself_and_settings_says_so(program, tmp_path):
    add_ride(program, tmp_path, 0)
    hub = program.serve()
    wait_for(lambda: "is from today, and nothing has changed" in hub.page("/settings"))

    (copy,) = (program.data / "backups").glob("*.zip")
    program.run("restore", copy, "--data", tmp_path / "new")
    assert powers(program, "--data", tmp_path / "new") == [200]
    assert len(list((tmp_path / "new/originals").iterdir())) == 1


def test_a_restore_asks_whose_a_nameless_backup_is(program, screens, tmp_path):
    add_ride(program, tmp_path, 1, "--data", tmp_path / "partner")
    program.run("backup", tmp_path / "b.zip", "--data", tmp_path / "partner")
    add_ride(program, tmp_path, 0)
    assert "--person" in program.run("restore", tmp_path / "b.zip", status=1).stderr

    page = screens.open(program.serve().url + "/settings")
    page.on("dialog", lambda question: question.accept("Partner"))
    page.get_by_label("Restore a backup").set_input_files(tmp_path / "b.zip")
    expect(page.get_by_role("status")).to_contain_text("Brought back 1 activity")
    assert (powers(program), powers(program, "--person", "Partner")) == ([200], [201])


def test_after_ctrl_c_the_database_file_is_whole_by_itself(program, tmp_path):
    hub = program.serve()
    add_ride(program, tmp_path, 0)
    hub.stop()

    (tmp_path / "copy").mkdir()
    shutil.copy(program.data / "paincave.sqlite", tmp_path / "copy")
    assert powers(program, "--data", tmp_path / "copy") == [200]


def test_under_nohup_the_hub_outlives_its_terminal(program):
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        hub = program.serve()
    finally:
        signal.signal(signal.SIGHUP, before)
    hub.process.send_signal(signal.SIGHUP)
    with pytest.raises(subprocess.TimeoutExpired):
        hub.process.wait(1)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_backup_that_is_cut_short_leaves_nothing_for_good(program, tmp_path, ending):
    add_ride(program, tmp_path, 0)
    (program.data / "originals/big.fit").write_bytes(os.urandom(40_000_000))
    (target := tmp_path / "usb").mkdir()

    backup = subprocess.Popen([BINARY, "backup", target / "b.zip"], env=program.environment)
    wait_for(lambda: list(target.glob(".*/*.partial")), every=0.005)
    backup.send_signal(ending)
    backup.wait()
    if ending == signal.SIGINT:
        assert os.listdir(target) == []

    program.run("backup", target / "b.zip")
    assert os.listdir(target) == ["b.zip"]


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk], check=False).returncode:
        pytest.skip("needs the right to mount")
    yield disk
    subprocess.run(["umount", "-l", disk], check=True)


def fill(disk):
    with contextlib.suppress(OSError), open(disk / "ballast", "wb", buffering=0) as ballast:
        while True:
            ballast.write(bytes(4096))


def test_a_full_data_disk_is_backed_up_to_another(program, tmp_path, small_disk):
    add_ride(program, tmp_path, 0, "--data", small_disk / "data")
    fill(small_disk)

    program.run("backup", tmp_path / "b.zip", "--data", small_disk / "data")
    program.run("restore", tmp_path / "b.zip")
    assert powers(program) == [200]


def test_a_ride_rescued_from_a_full_disk_comes_back_whole(program, tmp_path, small_disk):
    (home := tmp_path / "home").mkdir()
    program.environment |= {"HOME": str(home), "PAINCAVE_DATA": str(small_disk / "data")}
    hub = program.serve("--simulate", "--speed", 50)
    hub.post("/ride")
    hub.until(lambda ride: ride["elapsed_s"] > 30)
    fill(small_disk)
    saved = hub.until(lambda ride: ride["warnings"])["elapsed_s"]
    hub.until(lambda ride: ride["elapsed_s"] > saved + 100)
    seconds = hub.post("/api/ride/pause")["elapsed_s"]
    hub.process.send_signal(signal.SIGINT)
    assert hub.process.wait() == 1 and len(list(home.glob("*.fit"))) == 1

    (small_disk / "ballast").unlink()
    assert program.serve("--simulate").ride()["state"] == "idle"
    assert [entry["recorded_s"] for entry in program.json("history")] == [seconds]
    assert list(home.glob("*.fit")) == []
