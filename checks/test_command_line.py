import datetime
import json
import re
import subprocess

import fitdecode
import pytest

from support.files import read_fit, shared, steady, write_workout
from support.program import BINARY, wait_for
from support.rides import tcx


def test_inspect_unrolls_a_workout_and_stores_nothing(program, tmp_path):
    blocks = (
        '<IntervalsT Repeat="2" OnDuration="30" OffDuration="10" OnPower="1.2" OffPower="0.5"/><FreeRide Duration="5"/>'
    )
    workout = program.json("inspect", write_workout(tmp_path / "a.zwo", blocks), "--ftp", 250)
    steps = [(step["start_s"], step["unit"], step["from_w"]) for step in workout["steps"]]
    assert steps == [(0, "ftp", 300), (30, "ftp", 125), (40, "ftp", 300), (70, "ftp", 125), (80, None, None)]
    assert (workout["kind"], workout["total_s"], workout["warnings"]) == ("workout", 85, [])
    assert not program.data.exists()


@pytest.mark.parametrize(
    "arguments",
    ["fly", "ride --ftp lots", "ride --speed 2", "export last", "history --lan", "ride --simulate --speed max"],
)
def test_wrong_usage_is_status_two(program, arguments):
    assert program.run(*arguments.split(), status=2).stdout == ""


def test_a_failure_names_the_file_and_the_cause(program, tmp_path):
    (tmp_path / "cut.zwo").write_text("<workout_file><workout>" + steady(60, 1))
    good = write_workout(tmp_path / "good.zwo", steady(60, 1))
    done = program.run("import", tmp_path / "cut.zwo", good, "--json", status=1)
    assert "cut.zwo: It is cut off" in done.stderr
    assert json.loads(done.stdout)["workouts"] == 1


def test_without_bluetooth_it_starts_and_says_what_to_do(program):
    assert "bluetooth" in program.run("devices", status=1).stderr.lower()
    hub = program.serve()
    wait_for(lambda: "Try the simulated bike" in hub.page("/devices"))


def test_a_second_hub_says_where_the_first_is(program):
    hub = program.serve()
    assert f"http://localhost:{hub.port}" in program.run("serve", "--no-open", status=1).stderr
    assert program.json("history") == []


def test_fit_has_laps_pauses_local_time_and_the_same_totals(program, tmp_path):
    program.environment["TZ"] = "Asia/Kolkata"
    workout = write_workout(tmp_path / "w.zwo", steady(120, 0.6) + steady(200, 1.1) + steady(100, 0.6))
    hub = program.start("ride", workout, "--simulate", "--speed", 100, "--ftp", 250, "--json")
    hub.until(lambda ride: ride["elapsed_s"] > 10)
    hub.post("/api/ride/pause")
    hub.post("/api/ride/resume")
    activity = json.loads(hub.wait())
    program.run("export", "last", tmp_path / "ride.fit")
    fit = read_fit(tmp_path / "ride.fit")
    session, powers = fit["session_mesgs"][0], [record["power"] for record in fit["record_mesgs"]]

    assert (activity["origin"], activity["utc_offset_s"], activity["recorded_s"]) == ("simulated", 19800, 420)
    assert [lap["total_timer_time"] for lap in fit["lap_mesgs"]] == [120, 200, 100]
    assert [event["event_type"] for event in fit["event_mesgs"]] == ["start", "stop_all"] * 2
    assert session["total_elapsed_time"] > session["total_timer_time"] == len(powers) == 420
    assert session["start_time"] == datetime.datetime.fromisoformat(activity["start_time"])
    assert sum(powers) / 1000 == pytest.approx(activity["work_kj"], abs=0.01)
    for field, key in {
        "avg_power": "mean_power_w",
        "normalized_power": "np_w",
        "training_stress_score": "tss",
        "total_distance": "distance_m",
        "avg_heart_rate": "mean_hr_bpm",
        "total_calories": "energy_kcal",
    }.items():
        assert session[field] == pytest.approx(activity[key], abs=0.56)
    with fitdecode.FitReader(tmp_path / "ride.fit", check_crc=fitdecode.CrcCheck.RAISE) as reader:
        last = [frame for frame in reader if frame.frame_type == fitdecode.FIT_FRAME_DATA][-1]
    assert last.get_raw_value("local_timestamp") - last.get_raw_value("timestamp") == 19800


def test_a_real_pm5_that_stops_ends_at_zero(program, tmp_path):
    entries = json.loads(shared("protocols/packets.json").read_text())
    steps = next(entry for entry in entries if entry["id"] == "pm5-seq-athlete-stops")["sequence"]
    lines = [
        {"t_ms": s["t_ms"], "device": "PM5", "characteristic": s["characteristic"], "hex": s["hex"]} for s in steps
    ]
    (tmp_path / "stop.jsonl").write_text("\n".join(map(json.dumps, lines)))
    readings = program.json("inspect", tmp_path / "stop.jsonl")["readings"]
    assert len(readings) == len(lines) and [r["cadence_rpm"] for r in readings if "cadence_rpm" in r][-1] == 0
    activity = program.json("ride", "--replay", tmp_path / "stop.jsonl", "--speed", "max", "--port", 0)
    program.run("export", "last", tmp_path / "stop.fit")
    last = read_fit(tmp_path / "stop.fit")["record_mesgs"][-1]
    assert (last["cadence"], last["speed"], last["power"]) == (0, 0, 0)
    assert activity["origin"] == "replay" and activity["distance_m"] == pytest.approx(5, abs=1.5)


def test_the_terminal_view_shows_the_ride_and_takes_keys(program, tmp_path):
    workout = write_workout(tmp_path / "w.zwo", steady(600, 0.5) + steady(600, 1.1))

    def tmux(*words):
        command = ["tmux", "-S", tmp_path / "tmux", *words]
        return subprocess.run(command, env=program.environment, capture_output=True, text=True).stdout

    tmux("new-session", "-d", f"{BINARY} ride {workout} --simulate --ftp 200 --port 0")
    try:
        two_seconds_or_more = re.compile(r"0:(?!0[01])\d\d ridden")
        wait_for(lambda: "target 100 W" in (view := tmux("capture-pane", "-p")) and two_seconds_or_more.search(view))
        tmux("send-keys", "n")
        wait_for(lambda: "target 220 W" in tmux("capture-pane", "-p"))
        tmux("send-keys", "C-c")
        wait_for(lambda: program.json("history"))
    finally:
        tmux("kill-server")


def test_no_figure_rests_on_a_guess(program, tmp_path):
    program.run("ride", "--simulate", "--speed", "max", "--for", 60, "--port", 0)
    program.run("export", "last", tmp_path / "r.jsonl")
    assert program.json("ride", "--replay", tmp_path / "r.jsonl", "--speed", "max", "--port", 0)["tss"] is None
    assert "no routine yet" in program.run("strength", "log", "push-up", 10, status=1).stderr
    (tmp_path / "zeros.tcx").write_text(tcx(1_780_000_000, watts=[0] * 60))
    zeros = program.json("inspect", tmp_path / "zeros.tcx", "--ftp", 200)
    assert (zeros["tss"], zeros["energy_kcal"]) == (None, None)
