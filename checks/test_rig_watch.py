"""The hub as a sensor, read through a real BlueZ by watches of the rig's."""

import time
from itertools import pairwise

import pytest

from support import rig as rigs
from support.files import read_fit
from support.household import add_riders, as_rider
from support.program import wait_for

pytestmark = pytest.mark.skipif(not rigs.IS_SUPPORTED, reason="the rig needs Debian on x86-64")

# MyWhoosh's, FulGaz's and RealVelo's.
OPENINGS = (["00", "110000f4012833"], ["00", "07", "12e051", "0400"], ["00", "01", "00", "07"])


@pytest.fixture
def program(program_on_rig):
    return program_on_rig


def choose(hub, name, rider=""):
    device = wait_for(lambda: rigs.id_on_page(hub.page("/devices/list"), name))
    hub.post("/devices/choose", headers=as_rider(rider), device=device)
    return device


def pair(rig, watch, *characteristics, adapter=""):
    rig.do(f"{watch} connect {adapter}")
    return rig.do(f"{watch} subscribe {' '.join(characteristics)}")


def heard(rig, watch, since, characteristic="2a63", count=1):
    """Waits for that many packets."""

    def packets():
        found = rig.events("notification", since, device=watch, characteristic=characteristic)
        return len(found) >= count and found

    return wait_for(packets, 40)


def hears(rig, watch, watts, since):
    """Returns the time of the first packet with that power."""
    wanted = {"device": watch, "instantaneous_power": watts}
    return wait_for(lambda: rig.events("notification", since, **wanted), 40)[0]["time"]


def rates(packets, count, clock, ticks_per_second=1024):
    """Turns a minute between each two packets that have a new turn, as a watch works them out."""
    steps = [((new[count] - old[count]) % 2**16, (new[clock] - old[clock]) % 2**16) for old, new in pairwise(packets)]
    return [turns * 60 * ticks_per_second / ticks for turns, ticks in steps if turns]


def cadences(packets):
    return rates(packets, "cumulative_crank_revs", "last_crank_event_time")


def test_two_watches_get_the_ride_of_a_bikeerg_and_leave_it_as_it_was(rig, program, tmp_path):
    rig.do("power 200")
    hub = program.serve("--broadcast")
    choose(hub, "PM5")
    first = pair(rig, "watch1", "2a63")
    assert sorted(rig.events("advertisement")[0]["services"]) == ["1816", "1818", "1826"]
    # No workout has been chosen.
    hears(rig, "watch1", 200, first)

    hub.post("/ride")
    pair(rig, "watch2", "2a63", "2a5b", "2ad2")
    assert "Rig Watch 2" in wait_for(lambda: "Rig Watch 1" in (page := hub.page("/watch/bluetooth")) and page)
    efforts = {40: 61, 55: 98, 70: 143, 85: 187, 100: 256, 115: 341, 130: 472}
    for rpm, watts in efforts.items():
        rig.do(f"power {watts}")
        rig.do(f"cadence {rpm}")
        hub.until(lambda ride, rpm=rpm, watts=watts: (ride["cadence_rpm"], ride["power_w"]) == (rpm, watts))
        since = heard(rig, "watch1", time.time(), count=3)[-1]["time"]
        for watch in ("watch1", "watch2"):
            packets = heard(rig, watch, since, count=5)
            assert {packet["instantaneous_power"] for packet in packets} == {watts}
            assert max(abs(cadence - rpm) for cadence in cadences(packets)) < 1
        assert cadences(heard(rig, "watch2", since, "2a5b", 5))[-1] == pytest.approx(rpm, abs=1)
        bike_data = heard(rig, "watch2", since, "2ad2")[-1]
        assert (bike_data["instant_power"], bike_data["instant_cadence"]) == (watts, rpm)

    # Both clocks have rolled over meanwhile. A BikeErg goes twice as fast as a rower.
    packets = heard(rig, "watch1", first)
    for clock in ("last_crank_event_time", "last_wheel_event_time"):
        assert any(new[clock] < old[clock] for old, new in pairwise(packets))
    wheel_rpm = rates(packets[-2:], "cumulative_wheel_revs", "last_wheel_event_time", 2048)[0]
    assert wheel_rpm / 60 * 2.096 == pytest.approx(2 * (472 / 2.8) ** (1 / 3), abs=0.02)

    left = rig.do("watch2 drop")
    wait_for(lambda: "Rig Watch 2" not in hub.page("/watch/bluetooth"))
    hears(rig, "watch1", 472, left)
    hears(rig, "watch2", 472, pair(rig, "watch2", "2a63"))
    assert "Rig Watch" not in hub.page("/devices/list")

    hub.post("/api/ride/finish")
    hub.stop()
    program.run("export", "last", tmp_path / "live.fit")
    program.run("export", "last", tmp_path / "ride.jsonl")
    elsewhere = ("--data", tmp_path / "unwatched")
    program.run("ride", "--replay", tmp_path / "ride.jsonl", "--speed", "max", "--port", 0, *elsewhere)
    program.run("export", "last", tmp_path / "replay.fit", *elsewhere)
    live, replay = (
        [{**record, "timestamp": 0} for record in read_fit(tmp_path / name)["record_mesgs"]]
        for name in ("live.fit", "replay.fit")
    )
    assert live == replay
    assert {record["cadence"] for record in live} >= set(efforts)
    assert all(record["power"] > 0 for record in live[2:])


def test_old_watts_are_not_repeated_and_the_sensor_outlives_bluetoothd(rig, program):
    hub = program.serve()
    assert "Send my rides to a watch" in hub.page("/watch")
    hub.post("/watch/bluetooth", on="yes")
    choose(hub, "PM5")
    rigs.wait_until_connected(hub, 1)
    hub.stop()

    hub = program.serve()
    wait_for(lambda: "Look for" in hub.page("/watch/bluetooth"))
    hears(rig, "watch1", 150, pair(rig, "watch1", "2a63", "2ad2"))
    for stop, go in (("cadence 0", "cadence 90"), ("off pm5", "on pm5")):
        stopped = rig.do(stop)
        hears(rig, "watch1", 0, stopped)
        powers = [packet["instant_power"] for packet in heard(rig, "watch1", stopped, "2ad2", 4)]
        # One stroke may have been on its way.
        assert set(powers[1:]) == {0}
        hears(rig, "watch1", 150, rig.do(go))

    restarted = rig.do("restart bluetoothd")
    # The rig's adapter goes on with its last advertisement meanwhile, so that is no sign of the hub.
    wait_for(lambda: rig.events("connect", restarted, device="pm5") and "Look for" in hub.page("/watch/bluetooth"), 40)
    hears(rig, "watch1", 150, pair(rig, "watch1", "2a63"))

    off = rig.do("watch1 read 2a65")
    hub.post("/watch/bluetooth")
    wait_for(lambda: rig.events("disconnect", off, device="watch1"))


def test_an_app_steers_the_trainer_only_with_leave(rig, program):
    def command(data):
        before = len(rig.events("notification", characteristic="2ad9"))
        rig.do(f"watch1 write 2ad9 {data}")
        answer = wait_for(lambda: rig.events("notification", characteristic="2ad9")[before:])[0]
        assert answer["hex"] == f"80{data[:2]}01"

    hub = program.serve("--broadcast")
    choose(hub, "Rig FTMS")
    hub.post("/ride")
    hub.until(lambda ride: ride["state"] == "riding" and ride["control"] == "acknowledged", 40)
    pair(rig, "watch1", "2ad9", "2ad2")
    for opening in (*OPENINGS, ["05fa00"]):
        for data in opening:
            command(data)
    seconds = hub.until(lambda ride: ride["steering"] == "asked")["elapsed_s"]
    hub.until(lambda ride: ride["elapsed_s"] > seconds + 2)
    targets = {event["hex"] for event in rig.events("write", device="ftms")} - {"00", "07"}
    assert targets == {"11000000002833"}

    hub.post("/api/ride/steering", by="app")
    wait_for(lambda: rig.loads() == ["road", 250])
    rig.do("watch1 drop")
    wait_for(lambda: rig.loads() == ["road", 250, "road"])


@pytest.mark.parametrize("rig", [2], indirect=True)
def test_a_second_adapter_serves_a_second_rider(rig, program):
    rig.do("power 200 ftms")
    rig.do("power 90 pm5")
    hub = program.serve()
    riders = add_riders(hub, ["First", "Second"])
    machines = [choose(hub, "Rig FTMS"), choose(hub, "PM5")]
    wait_for(lambda: hub.page("/devices/list").count("Connected") == 2, 40)
    for rider, machine in zip(riders, machines, strict=True):
        hub.post("/watch/bluetooth", headers=as_rider(rider), on="yes")
        hub.post("/ride", headers=as_rider(rider))
        hub.post("/api/ride/pick", rider=rider, machine=machine)

    for watch, adapter, watts in (("watch1", "", 200), ("watch2", "hci1", 90)):
        packets = heard(rig, watch, pair(rig, watch, "2a63", adapter=adapter), count=4)
        assert {packet["instantaneous_power"] for packet in packets} - {0} == {watts}
    assert "<b>paincave 2</b>" in hub.page("/watch/bluetooth", **as_rider(riders[1]))

    # The first adapter hears the second while it looks for devices.
    end = time.time() + 4
    wait_for(lambda: hub.page("/devices/list") and time.time() > end)
    assert "00:00:5E:00:53:01" not in hub.page("/devices/list")
