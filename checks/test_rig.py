"""Rides through a real BlueZ."""

import json

import pytest

from support import rig as rigs
from support.files import read_fit, steady, write_workout
from support.program import wait_for

pytestmark = pytest.mark.skipif(not rigs.IS_SUPPORTED, reason="the rig needs Debian on x86-64")


@pytest.fixture
def program(program_on_rig):
    return program_on_rig


def records(program, tmp_path):
    program.run("export", "last", tmp_path / "ride.fit")
    return read_fit(tmp_path / "ride.fit")["record_mesgs"]


def test_erg_follows_steps_a_free_ride_a_pause_and_a_drop(rig, program, tmp_path):
    blocks = steady(3, 0.5) + steady(3, 1.2) + '<FreeRide Duration="3"/>' + steady(600, 0.5)
    hub = program.start(
        "ride",
        write_workout(tmp_path / "w.zwo", blocks),
        "--device",
        "ftms",
        "--device",
        "Rig HR",
        "--ftp",
        200,
        "--json",
    )
    wait_for(lambda: rig.loads()[-4:] == [100, 240, "road", 100], 30)
    hub.post("/api/ride/pause")
    wait_for(lambda: rig.loads()[-1] == "road")
    hub.post("/api/ride/resume")
    wait_for(lambda: rig.loads()[-1] == 100)
    dropped = rig.do("drop ftms")
    wait_for(lambda: rig.events("command", dropped, target=100, result="success"))
    activity = json.loads(hub.stop())
    wait_for(lambda: rig.loads()[-1] == "road")
    assert {event["result"] for event in rig.events("command")} == {"success"}
    assert (activity["origin"], activity["mean_hr_bpm"]) == ("live", 130)

    live = records(program, tmp_path)
    program.run("export", "last", tmp_path / "ride.jsonl")
    capture = (tmp_path / "ride.jsonl").read_text()
    assert "F0:00" not in capture and "Rig" not in capture
    program.run("ride", "--replay", tmp_path / "ride.jsonl", "--speed", "max", "--port", 0)
    newest = next(entry for entry in program.json("history") if entry["origin"] == "replay")
    program.run("export", newest["id"], tmp_path / "again.fit")
    again = read_fit(tmp_path / "again.fit")["record_mesgs"]
    assert [{**record, "timestamp": 0} for record in again] == [{**record, "timestamp": 0} for record in live]


def test_a_bikeerg_records_its_power_and_cadence(program, tmp_path):
    assert "Concept2 PM5" in next(d for d in program.json("devices") if "PM5" in d["name"])["protocols"]
    activity = program.json("ride", "--device", "PM5", "--for", 6, "--port", 0)
    assert (activity["recorded_s"], activity["mean_power_w"], activity["mean_cadence_rpm"]) == (6, 150, 90)
    assert 40 < activity["distance_m"] < 80
    program.run("export", "last", tmp_path / "ride.jsonl")
    assert "430000000" not in (tmp_path / "ride.jsonl").read_text()


def test_a_tacx_follows_erg_beside_a_cadence_sensor_that_rolls_over(program, tmp_path):
    workout = write_workout(tmp_path / "w.zwo", steady(7, 1.1) + steady(5, 0.6))
    program.run("ride", workout, "--device", "Tacx", "--ftp", 200, "--port", 0)
    assert [record["power"] for record in records(program, tmp_path)][5::6] == [220, 120]
    program.run("ride", "--device", "CSC", "--for", 6, "--port", 0)
    assert [record["cadence"] for record in records(program, tmp_path)] == [90] * 6


def test_every_device_at_once_chosen_on_the_page_and_remembered(rig, program, screens):
    hub = program.serve()
    page = screens.open(hub.url + "/devices")
    for name in ("Rig FTMS", "PM5", "Rig Tacx", "Rig HR", "Rig CSC", "Rig Meter"):
        # By key, because clicks this quick in one place count as a double tap.
        page.locator("#in-range li", has_text=name).get_by_role("button").press("Enter")
        page.locator("#chosen li", has_text=name).wait_for()
    page.close()
    rigs.wait_until_connected(hub, 6)
    hub.stop()

    restarted = rig.do("power 180")
    hub = program.serve()
    rig.do("cadence 0")
    hub.post("/ride", workout="built-in-first-spin")
    # The links that the first hub has let go of last two seconds more, and carry nothing.
    wait_for(lambda: len({event["device"] for event in rig.events("connect", restarted)}) == 6, 40)
    rigs.wait_until_connected(hub, 6)
    wait_for(lambda: "battery 80%" in hub.page("/devices/list"))
    rig.do("cadence 90 ftms csc meter")
    ride = hub.until(
        lambda ride: (
            ride["elapsed_s"] > 2
            and ride["power_w"] == 180
            and ride["heart_rate_bpm"]
            and "meter" in ride["display"]["trainer"]
        ),
        40,
    )
    assert (round(ride["cadence_rpm"]), ride["heart_rate_bpm"]) == (90, 130)
    assert ride["display"]["trainer"] == "ERG, matched to meter"


def test_the_target_is_back_within_three_seconds_of_each_new_link(rig, program, tmp_path):
    hub = program.start("ride", write_workout(tmp_path / "w.zwo", steady(3600, 1)), "--device", "FTMS", "--ftp", 220)
    wait_for(lambda: rig.loads()[-1:] == [220])
    delays = []
    for commands in [["drop ftms"]] * 50 + [["off ftms", "on ftms"]]:
        lost = [rig.do(command) for command in commands][0]
        back = wait_for(lambda lost=lost: rig.events("command", lost, target=220, result="success"), 30)[0]
        delays.append(back["time"] - rig.events("connect", lost, device="ftms")[0]["time"])
    print(f"link to target: worst {max(delays):.2f} s")
    assert max(delays) < 3
    hub.stop()
    assert len(program.json("history")) == 1
