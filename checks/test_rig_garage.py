"""Two riders, a rower and a programmed PM5, through a real BlueZ."""

import json

import pytest

from support import rig as rigs
from support.files import read_fit
from support.household import add_riders, as_rider
from support.program import wait_for

pytestmark = pytest.mark.skipif(not rigs.IS_SUPPORTED, reason="the rig needs Debian on x86-64")

NAMES = {
    "ftms": "Rig FTMS",
    "pm5": "PM5",
    "fec": "Rig Tacx",
    "hr": "Rig HR",
    "hr2": "Rig Strap 2",
    "phone": "Rig Phone",
}
DISTANCE = 0x80


@pytest.fixture
def program(program_on_rig):
    return program_on_rig


def choose(hub, keys, rider=""):
    """Returns the id of each, once all are connected."""
    ids = {}
    for key in keys:
        ids[key] = wait_for(lambda key=key: rigs.id_on_page(hub.page("/devices/list", **as_rider(rider)), NAMES[key]))
        hub.post("/devices/choose", headers=as_rider(rider), device=ids[key])
    wait_for(lambda: "…<" not in (page := hub.page("/devices/list", **as_rider(rider))) and "Asleep" not in page, 40)
    return ids


def rides(hub):
    return json.loads(hub.page("/api/rides"))


def wait_for_readings(hub, expected):
    wait_for(lambda: [(ride["power_w"], ride["heart_rate_bpm"]) for ride in rides(hub)] == expected, 60)


def ride_on(hub, seconds):
    begun = [ride["elapsed_s"] for ride in rides(hub)]
    wait_for(lambda: all(ride["elapsed_s"] >= start + seconds for ride, start in zip(rides(hub), begun, strict=True)))


def exported(program, tmp_path, which, *options):
    program.run("export", which, tmp_path / "ride.fit", *options)
    return [{**record, "timestamp": 0} for record in read_fit(tmp_path / "ride.fit")["record_mesgs"]]


def test_two_ride_at_once_and_nothing_of_one_reaches_the_other(rig, program, tmp_path):
    for command in ("on hr2", "cadence 0", "power 200 ftms", "power 90 pm5", "power 333 fec"):
        rig.do(command)
    rig.do("heart-rate 150 hr")
    rig.do("heart-rate 110 hr2")
    hub = program.serve()
    first, second = add_riders(hub, ["First", "Second"], ftps=[250, 150])
    choose(hub, ["ftms", "pm5", "fec", "hr"], first)
    choose(hub, ["hr2"], second)
    rig.do("off fec")
    both = [(200, 150), (90, 110)]

    for rider, machine in ((first, "ftms"), (second, "pm5")):
        page = hub.post("/workouts/new/edit", headers=as_rider(rider), text="- 60m 80%")["location"]
        hub.post("/ride", headers=as_rider(rider), workout=page.rpartition("/")[2])
        rig.do(f"cadence 90 {machine}")
        wait_for(lambda: rides(hub)[-1]["state"] == "riding")
    wait_for_readings(hub, both)
    assert [ride["target_w"] for ride in rides(hub)] == [200, 120]

    # A third machine wakes, and is pedalled through everything that follows.
    rig.do("cadence 90 fec")
    rig.do("on fec")
    for key in ("ftms", "pm5", "hr", "hr2"):
        rig.do(f"off {key}")
        wait_for(lambda: any(None in (ride["power_w"], ride["heart_rate_bpm"]) for ride in rides(hub)))
        rig.do(f"on {key}")
        wait_for_readings(hub, both)
    rig.do("cadence 0 pm5")
    wait_for(lambda: [ride["state"] for ride in rides(hub)] == ["riding", "paused"])
    rig.do("cadence 90 pm5")
    ride_on(hub, 3)

    before = [ride["elapsed_s"] for ride in rides(hub)]
    hub.kill()
    hub = program.serve()
    assert [ride["pause_reason"] for ride in rides(hub)] == ["interrupted"] * 2
    assert all(ride["elapsed_s"] >= seconds - 1 for ride, seconds in zip(rides(hub), before, strict=True))
    for rider in (first, second):
        hub.post("/api/ride/resume", rider=rider)
    wait_for_readings(hub, both)
    ride_on(hub, 3)
    for rider in (first, second):
        hub.post("/api/ride/finish", rider=rider)
    hub.stop()

    assert max(load for load in rig.loads() if load != "road") == 200
    assert not [event for event in rig.events("command", device="fec") if event.get("target") is not None]
    for name, (watts, beats), least_watts in zip(("First", "Second"), both, (100, 1), strict=True):
        live = exported(program, tmp_path, "last", "--person", name)
        # The trainer eases back up to its target after a gap.
        assert all(least_watts <= record["power"] <= watts for record in live if record.get("power"))
        assert {record["heart_rate"] for record in live if "heart_rate" in record} == {beats}

        program.run("export", "last", tmp_path / "ride.jsonl", "--person", name)
        elsewhere = ("--data", tmp_path / name)
        program.run("ride", "--replay", tmp_path / "ride.jsonl", "--speed", "max", "--port", 0, *elsewhere)
        assert exported(program, tmp_path, "last", *elsewhere) == live


@pytest.mark.parametrize(("machine", "sport"), [("rower", "rowing"), ("skierg", "skiing")])
def test_the_monitor_says_which_sport_it_is(rig, program, machine, sport):
    for command in (f"pm5 machine {machine}", "cadence 30", "power 203"):
        rig.do(command)
    activity = program.json("ride", "--device", "PM5", "--for", 6, "--port", 0)
    assert (activity["sport"], activity["mean_power_w"], activity["drag_factor"]) == (sport, 203, 100)


def start_programmed_row(rig, program):
    for command in ("pm5 machine rower", "cadence 0", "power 900"):
        rig.do(command)
    hub = program.serve()
    hub.post("/devices/setup", device=choose(hub, ["pm5"])["pm5"], program="yes")
    page = hub.post("/workouts/new/edit", text="Sport: rowing\n\n2x\n- 100mtr @1:45\n- 5s timed rest")["location"]
    return hub, page.rpartition("/")[2]


def test_the_monitor_is_programmed_and_counts_the_intervals_with_us(rig, program):
    hub, workout = start_programmed_row(rig, program)
    # Someone has left it in the middle of a piece.
    rig.do("cadence 30")
    wait_for(lambda: hub.ride()["power_w"])
    rig.do("cadence 0")
    wait_for(lambda: not hub.ride()["power_w"])

    hub.post("/ride", workout=workout)
    hub.until(lambda ride: ride["monitor_program"] == "loaded")
    (loaded,) = wait_for(lambda: rig.events("program"))
    assert loaded["intervals"] == [{"kind": DISTANCE, "length": 100, "rest": 5, "pace": 10500, "watts": 0}] * 2

    assert not rig.events("subscribe", characteristic="ce06003d-43e5-11e4-916c-0800200c9a66")
    rig.do("cadence 30")
    wait_for(lambda: "peak 4003 N" in hub.page("/ride/force-curve"))
    ride = hub.until(lambda ride: ride["step_index"] == 3, 60)
    assert 200 <= ride["distance_m"] < 250


def test_a_success_that_loads_nothing_is_noticed_and_the_ride_goes_on(rig, program):
    hub, workout = start_programmed_row(rig, program)
    rig.do("pm5 loads nothing")
    hub.post("/ride", workout=workout)
    ride = hub.until(lambda ride: ride["monitor_program"] == "failed", 40)
    assert "did not take the workout" in ride["display"]["status"]

    rig.do("cadence 30")
    hub.until(lambda ride: ride["step_index"] == 1, 40)


def test_heart_rate_comes_back_when_a_phones_relay_app_does(rig, program):
    rig.do("on phone")
    hub = program.start("ride", "--device", "FTMS", "--device", "Rig Phone")
    hub.until(lambda ride: ride["heart_rate_bpm"] == 130, 40)
    rig.do("phone app close")
    hub.until(lambda ride: ride["heart_rate_bpm"] is None)
    rig.do("heart-rate 140")
    rig.do("phone app open")
    hub.until(lambda ride: ride["heart_rate_bpm"] == 140, 10)
