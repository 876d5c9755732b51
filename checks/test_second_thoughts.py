"""Imports, merges, FTPs and dates that someone gets wrong, and then puts right."""

import time

from playwright.sync_api import expect

from support.files import shared
from support.rides import iso, tcx

DAY = 86400
LAST_WEEK = int(time.time()) - 7 * DAY


def figures(program, *keys):
    return [tuple(entry[key] for key in keys) for entry in program.json("history")]


def test_a_strava_folder_keeps_its_titles_tells_refusals_from_notes_and_is_undone(program, screens, tmp_path):
    (rides := tmp_path / "export/activities").mkdir(parents=True)
    (rides / "1.tcx").write_text(tcx(LAST_WEEK, watts=[200] * 300))
    (rides / "2.tcx").write_text(tcx(LAST_WEEK + DAY, watts=[180] * 300)[:-400])
    (rides / "3.fit").write_text("not a FIT file")
    index = "Activity ID,Activity Name,Filename\n1,Dusk loop,activities/1.tcx\n2,Dawn loop,activities/2.tcx\n"
    (rides.parent / "activities.csv").write_text(index)

    page = screens.open(program.serve().url + "/history")
    page.get_by_label("Import a folder").set_input_files(rides.parent)
    expect(page.get_by_role("status")).to_have_text("2 activities added, 1 file refused.")
    expect(page.locator("dialog .complaint")).to_contain_text("3.fit")
    expect(page.locator("dialog details")).to_contain_text("cut off")
    assert figures(program, "title") == [("Dawn loop",), ("Dusk loop",)]

    page.get_by_role("button", name="Undo this import").click()
    expect(page.get_by_role("status")).to_contain_text("Took back 2 activities.")
    assert program.json("history") == []
    page.get_by_role("button", name="Put back").click()
    expect(page.get_by_role("status")).to_contain_text("Put back 2 activities.")
    assert figures(program, "title") == [("Dawn loop",), ("Dusk loop",)]


def test_the_last_import_is_undone_in_the_terminal(program, tmp_path):
    for day in range(2):
        (tmp_path / f"{day}.tcx").write_text(tcx(LAST_WEEK + day * DAY, watts=[200 + day] * 60))
        program.run("import", tmp_path / f"{day}.tcx")
    assert "1 activity from 1.tcx" in program.run("undo-import").stdout
    assert figures(program, "mean_power_w") == [(200,)]


def test_a_merge_is_shown_separated_and_its_ride_given_another_date(program, screens, tmp_path):
    (tmp_path / "bike.tcx").write_text(tcx(LAST_WEEK, watts=[200] * 300))
    (tmp_path / "watch.tcx").write_text(tcx(LAST_WEEK, beats=[140] * 300))
    program.run("import", tmp_path / "bike.tcx", tmp_path / "watch.tcx")

    page = screens.open(f"{program.serve().url}/history/{program.json('history')[0]['id']}")
    expect(page.locator("#sources b")).to_have_text(["bike.tcx", "watch.tcx"])
    page.get_by_role("button", name="Separate").click()
    expect(page.locator("#sources")).to_have_count(0)

    page.get_by_text("Correct the date").click()
    page.get_by_label("Day").fill(iso(LAST_WEEK - 30 * DAY)[:10])
    page.get_by_role("button", name="Correct it").click()
    expect(page.get_by_role("status")).to_contain_text("Moved to")
    assert figures(program, "mean_power_w", "mean_hr_bpm") == [(None, 140), (200, None)]


def test_settings_tells_a_correction_from_a_change(program, screens, tmp_path):
    hub = program.serve()
    hub.post("/welcome", units="metric", ftp=52)
    (tmp_path / "a.tcx").write_text(tcx(LAST_WEEK, watts=[200] * 300))
    program.run("import", tmp_path / "a.tcx")

    page = screens.open(hub.url + "/settings")
    expect(page.get_by_text("Why the new FTP?")).to_be_hidden()
    page.get_by_role("textbox", name="FTP").fill("250")
    page.get_by_label("52 W was a mistake").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Saved.")
    assert figures(program, "ftp_w", "ftp_source") == [(250, "starting")]

    hub.post("/settings", ftp=109)
    assert figures(program, "ftp_w", "ftp_source") == [(250, "starting")]


def test_a_fit_files_own_ftp_serves_unless_it_is_the_devices_default(program):
    vector = program.json("inspect", shared("samples/activities/garmin-edge810-vector.fit"))
    assert (vector["ftp_w"], vector["ftp_source"]) == (315, "file")
    assert abs(vector["tss"] - 118.7) < 2
    assert program.json("inspect", shared("samples/activities/garmin-outdoor-ride.fit"))["ftp_w"] is None
