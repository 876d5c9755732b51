import datetime
import gzip
import io
import json
import resource
import time
import zipfile

import pytest
from playwright.sync_api import expect

from support.files import shared, shared_json, steady, write_workout
from support.maps import climb_gpx
from support.rides import health_record, health_workout, iso, tcx

HEALTH = {f"health/{name}": wanted for name, wanted in shared_json("samples/health/expected.json")["files"].items()}
HEALTH |= {
    f"reported/{n}": e["expected"]
    for n, e in shared_json("samples/reported/expected.json")["files"].items()
    if "health" in n
}
DAY = 86400
# At noon in UTC, so that nothing which begins then runs over midnight.
LAST_WEEK = (int(time.time()) // DAY - 7) * DAY + DAY // 2


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize("name", HEALTH)
def test_a_health_export_gives_its_values(program, name):
    found, wanted = program.json("inspect", shared(f"samples/{name}")), HEALTH[name]
    keys = ["records", "heart_rate_records", "first_hr_time", "last_hr_time"]
    assert [found[key] for key in keys] == [wanted[key] for key in keys]
    assert found["mean_hr_bpm"] == pytest.approx(wanted["mean_hr"], abs=0.011)
    assert [(w["type"], w["start_time"]) for w in found["workout_list"]] == [
        (w["type"], w["start"]) for w in wanted["workouts"]
    ]
    assert (found["workouts"], found["warnings"]) == (len(wanted["workouts"]), [])


def test_archives_of_strava_and_garmin_make_one_ride_of_two_devices(program, tmp_path):
    bike, watch = tcx(LAST_WEEK, watts=[200] * 600), tcx(LAST_WEEK + 20, beats=[140] * 640)
    strava = {
        "activities.csv": 'Activity ID,Activity Name,Filename\n1,"Hills, & <more>",activities/1.tcx.gz\n',
        "activities/1.tcx.gz": gzip.compress(("   <?xml version='1.0'?>" + bike).encode()),
        "activities/2.tcx": tcx(LAST_WEEK + DAY, watts=[900] * 600, sport="Running"),
        "media/photo.jpg": "",
    }
    (tmp_path / "strava.zip").write_bytes(zipped(strava))
    (tmp_path / "garmin.zip").write_bytes(
        zipped({"DI_CONNECT/Uploaded_1.zip": zipped({"w.tcx": watch, "b.tcx": bike})})
    )
    report = program.json("import", tmp_path / "strava.zip", tmp_path / "garmin.zip")
    assert [report[key] for key in ("activities", "merged", "duplicates", "passed_over")] == [2, 1, 1, 1]
    run, ride = program.json("history")
    assert (ride["title"], ride["recorded_s"], ride["mean_power_w"], ride["mean_hr_bpm"]) == (
        "Hills, & <more>",
        600,
        200,
        140,
    )
    assert len(list((program.data / "originals").iterdir())) == 4

    hub = program.serve()
    hub.post("/settings", ftp=200)
    assert [entry["tss"] for entry in program.json("history")] == [None, 16.7] and run["sport"] == "running"
    assert "900 W" not in hub.page("/trends")


def test_a_cut_off_file_gives_what_it_has_and_says_so(program, tmp_path):
    packed = gzip.compress(shared("samples/activities/garmin-outdoor-ride.fit").read_bytes())
    (tmp_path / "cut.fit.gz").write_bytes(packed[: len(packed) * 3 // 4])
    assert "cut off" in program.json("import", tmp_path / "cut.fit.gz")["warnings"][0]
    assert 4000 < program.json("history")[0]["recorded_s"] < 7000


def test_bombs_are_refused_within_a_cap_on_memory(program, tmp_path):
    zeros = bytes(150_000_000)
    nested = zipped({"ride.tcx": tcx(LAST_WEEK, watts=[100] * 60)})
    for _ in range(4):
        nested = zipped({"inner.zip": nested})
    laughs = (
        '<!DOCTYPE HealthData [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;">]><HealthData>' + "<a>&b;" * 100_000
    )
    bombs = {
        "a.fit.gz": gzip.compress(zeros, 1),
        "b.zip": zipped({"b.fit": zeros}),
        "c.zip": nested,
        "d.tcx": laughs.encode(),
    }
    for name, content in bombs.items():
        (tmp_path / name).write_bytes(content)
        done = program.run(
            "import",
            tmp_path / name,
            status=1,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29)),
        )
        assert name in done.stderr
    assert program.json("history") == []


def test_everything_goes_out_and_comes_back(program, tmp_path):
    program.run("ride", write_workout(tmp_path / "w.zwo", steady(90, 1)), "--simulate", "--speed", "max", "--port", 0)
    (tmp_path / "a.tcx").write_text(tcx(LAST_WEEK, watts=list(range(100, 400))))
    program.run("import", tmp_path / "a.tcx", tmp_path / "w.zwo")
    program.run("strength", "log", "squat-5", 10)
    hub = program.serve()
    hub.post(f"/history/{program.json('history')[1]['id']}", title="+5 W day", notes="Into the wind", effort=9)
    (tmp_path / "all.zip").write_bytes(hub.request("/history/everything.zip")[1])
    report = program.json("import", tmp_path / "all.zip", "--person", "Second")
    assert [report[key] for key in ("activities", "workouts", "sets")] == [2, 1, 1]
    keys = ["title", "origin", "start_time", "recorded_s", "mean_power_w", "np_w", "distance_m", "mean_hr_bpm"]
    own, theirs = (
        [[entry[key] for key in keys] for entry in program.json("history", *who)]
        for who in ([], ["--person", "Second"])
    )
    assert own == theirs
    page = hub.page(f"/history/{program.json('history', '--person', 'Second')[1]['id']}", Cookie="paincave_person=2")
    assert "Into the wind" in page and '"9" checked' in page


def test_health_fills_heart_rate_and_merges_what_overlaps(program, tmp_path):
    (tmp_path / "a.tcx").write_text(tcx(LAST_WEEK, watts=[200] * 600))
    hub = program.serve()
    for offset in (0, 300):
        hub.post("/api/strength/1/log", exercise="squat-5", amount=9, time=LAST_WEEK + DAY + offset, utc_offset=0)
    beats = [
        health_record("HeartRate", LAST_WEEK + day * DAY + s, 120 + day)
        for day in (2, 0, 1)
        for s in range(-60, 600, 5)
    ]
    workouts = [("Cycling", 0), ("FunctionalStrengthTraining", 1), ("Cycling", 2), ("Running", 3)]
    body = "".join(beats + [health_workout(kind, LAST_WEEK + day * DAY, 590) for kind, day in workouts])
    export = "<HealthData>\x0b" + body + health_record("BodyMass", LAST_WEEK, 165, "lb") + "</HealthData>"
    (tmp_path / "export.zip").write_bytes(
        zipped({"apple_health_export/导出.xml": export, "apple_health_export/export_cda.xml": "<a/>"})
    )
    for _ in range(2):
        program.run("import", tmp_path / "export.zip", tmp_path / "a.tcx")
    assert [(entry["mean_power_w"], entry["mean_hr_bpm"]) for entry in program.json("history")] == [
        (None, 122),
        (200, 120),
    ]
    assert "121 bpm" in hub.page(f"/strength/journal/{iso(LAST_WEEK + DAY)[:10]}") and 'value="74.8"' in hub.page(
        "/settings"
    )


def test_a_past_weight_is_added_removed_and_brought_back_in_pounds(program, screens):
    hub = program.serve()
    hub.post("/welcome", units="imperial", weight=170)
    page = screens.open(hub.url + "/trends")
    card = page.locator("#weight")
    card.get_by_text("Change it by date").click()
    card.get_by_role("textbox", name="Weight").fill("180.5")
    card.get_by_label("From").fill("2025-01-01")
    card.get_by_role("button", name="Add").click()
    expect(card.locator("li b")).to_have_text(["170 lb", "180.5 lb"])
    card.get_by_text("Change it by date").click()
    card.get_by_role("button", name="Remove").last.click()
    expect(card.locator("li b")).to_have_text(["170 lb"])
    page.get_by_role("button", name="Undo").click()
    expect(card.locator("li b")).to_have_text(["170 lb", "180.5 lb"])


def test_import_a_folder_open_a_ride_zoom_and_read_the_trends(program, screens, tmp_path):
    (folder := tmp_path / "rides").mkdir()
    for day in range(3):
        watts = [150] * 300 + [260 + 20 * day] * 1200 + [100] * 300
        (folder / f"{day}.tcx").write_text(tcx(LAST_WEEK + day * DAY, watts, [130] * 1800))
    (folder / "photo.jpg").write_text("")
    hub = program.serve()
    hub.post("/trends/ftp", ftp=250, day=iso(LAST_WEEK - 30 * DAY)[:10])
    page = screens.open(hub.url + "/history")
    page.get_by_label("Import a folder").set_input_files(folder)
    expect(page.get_by_role("status")).to_have_text("3 activities added, 1 other file passed over.")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("link", name="Ride").first.click()
    expect(page.get_by_text("New record: 300 W for 20:00")).to_be_visible()

    plot = page.locator(".timeline .chart > svg").first.bounding_box()
    page.mouse.move(plot["x"] + plot["width"] * 0.3, plot["y"] + 40)
    expect(page.locator(".readout")).to_contain_text("300 W · 130 bpm")
    page.mouse.down()
    page.mouse.move(plot["x"] + plot["width"] * 0.6, plot["y"] + 40, steps=4)
    page.mouse.up()
    expect(page.locator(".stats div", has_text="Average power")).to_contain_text("300 W")
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("heading", name="Power curve")).to_be_visible()

    page.goto(hub.url + "/trends")
    fitness = 0
    rest_days = (datetime.date.today() - datetime.date.fromtimestamp(LAST_WEEK + 2 * DAY)).days
    for load in [entry["tss"] for entry in reversed(program.json("history"))] + [0] * rest_days:
        fitness += (load - fitness) / 42
    expect(page.locator(".stats div", has_text="Fitness").locator("dd")).to_have_text(str(round(fitness)))
    expect(page.locator("#ftp .banner")).to_contain_text("285 W")
    page.get_by_role("button", name="Use it").click()
    expect(page.locator("#ftp .banner")).to_have_count(0)


def test_inspect_and_convert_an_activity(program, tmp_path):
    (tmp_path / "a.tcx").write_text(tcx(LAST_WEEK, watts=[250] * 360))
    program.run("convert", tmp_path / "a.tcx", tmp_path / "a.fit")
    activity = json.loads(program.run("inspect", tmp_path / "a.fit", "--ftp", 250, "--json").stdout)
    assert (activity["id"], activity["utc_offset_s"], activity["tss"], activity["best_power_w"]["1200"]) == (
        None,
        None,
        10,
        None,
    )


def test_a_tcx_history_is_many_rides_and_distance_may_restart(program, tmp_path):
    laps = [*range(10, 1001, 10)] * 2
    laps[150] = 0
    first, second = tcx(LAST_WEEK - 90 * DAY, [200] * 200, metres=laps), tcx(LAST_WEEK, [100] * 60)
    (tmp_path / "all.tcx").write_text(first.split("</Activities>")[0] + second.split("<Activities>")[1])
    assert len(program.json("inspect", tmp_path / "all.tcx")["activities"]) == 2
    program.run("import", tmp_path / "all.tcx")
    assert [(entry["mean_power_w"], entry["distance_m"]) for entry in program.json("history")] == [
        (100, None),
        (200, 2000),
    ]


def test_a_gpx_in_stravas_folder_is_a_ride_with_its_distance(program, tmp_path):
    (folder := tmp_path / "activities").mkdir()
    points = [
        f'<trkpt lat="{50 + s * 8 / 111_195.08}" lon="8"><time>{iso(LAST_WEEK + s)}</time></trkpt>' for s in range(101)
    ]
    (folder / "1.gpx").write_text(f"<gpx><trk><trkseg>{''.join(points)}</trkseg></trk></gpx>")
    (folder / "plan.gpx").write_text(climb_gpx(500, 0.02))
    assert program.run("import", ".", cwd=folder).stdout == "1 activity added, 1 route added.\n"
    assert program.json("history")[0]["distance_m"] == pytest.approx(800, abs=0.1)


def test_input_at_and_past_each_limit_fits_a_cap_on_memory_and_time(program, tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    week = health_workout("Cycling", LAST_WEEK, 6 * DAY)
    hops = "".join(
        f'<trkseg><trkpt lat="{n / 1e5}" lon="8"/><trkpt lat="{n / 1e5}" lon="8.00001"/></trkseg>'
        for n in range(160_000)
    )
    cases = {
        "cues.txt": ("10000x\n- go 1s 50%\n\n" * 20_000, "10000 steps"),
        "deep.zwo": ("<workout_file><workout>" + "<a>" * 500_000, "cut off"),
        "big.erg": (" " * 2_000_001, "too big"),
        "rows.csv": ("Date,Exercise,Reps\n" + "a,b\n" * 7_000_000, "700,000 rows"),
        "weeks.xml": (f"<HealthData>{week * 300}</HealthData>", "40,000 hours"),
        "deep.gpx": ("<gpx>" + "<a>" * 1_000_000, "64 elements deep"),
        "far.gpx": (climb_gpx(100, 0).replace('lon="10"', 'lon="100"', 1), "2,000 km"),
        "deep.osm": ("<osm>" + "<a>" * 1_000_000, "64 elements deep"),
        "deep.jsonl": ("[" * 1_000_000, "not a capture"),
        "hops.gpx": (f"<gpx><trk>{hops}</trk></gpx>", "no heights"),
    }
    for name, (content, cause) in cases.items():
        (tmp_path / name).write_text(content)
        assert (
            cause in program.run("inspect", tmp_path / name, status=int(name != "hops.gpx"), preexec_fn=cap).stderr
        ), name
