import json
import random
import resource
import time

import pytest

from support.files import read_fit, steady, write_workout


def test_kill_at_any_moment_costs_at_most_a_second(program, tmp_path):
    """At four times real speed, so a second of riding has only 250 ms to reach the disk."""
    moments = random.Random(9)
    hub = program.serve("--simulate", "--speed", 4)
    hub.post("/ride", workout="built-in-thirty-thirties")
    hub.until(lambda ride: ride["elapsed_s"] > 1)
    for _ in range(30):
        time.sleep(moments.uniform(0.1, 0.8))
        if moments.random() < 0.3:
            hub.post("/api/ride/skip")
            time.sleep(0.3)
        before = hub.ride()
        hub.kill()
        hub = program.serve("--simulate", "--speed", 4)
        after = hub.ride()
        assert (after["state"], after["id"]) == ("paused", before["id"])
        assert after["elapsed_s"] >= before["elapsed_s"] - 1
        assert after["left_s"] + after["elapsed_s"] == before["left_s"] + before["elapsed_s"]
        hub.post("/api/ride/resume")
    seconds = hub.post("/api/ride/pause")["elapsed_s"]
    hub.post("/api/ride/finish")
    assert [activity["recorded_s"] for activity in program.json("history")] == [seconds]
    program.run("export", "last", tmp_path / "ride.fit")
    assert len(read_fit(tmp_path / "ride.fit")["record_mesgs"]) == seconds


@pytest.mark.parametrize(("resume", "rides"), [(["--resume"], 1), ([], 2)])
def test_the_next_ride_command_goes_on_with_it_or_files_it(program, tmp_path, resume, rides):
    workout = write_workout(tmp_path / "w.zwo", steady(600, 0.8))
    hub = program.start("ride", workout, "--simulate", "--speed", 20)
    hub.until(lambda ride: ride["elapsed_s"] > 10)
    hub.kill()
    assert program.json("ride", workout, "--simulate", "--speed", "max", "--port", 0, *resume)["recorded_s"] == 600
    assert len(program.json("history")) == rides


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_shows_at_once_and_the_ride_goes_on_in_memory(program, tmp_path):
    hub = program.serve("--simulate", "--speed", 10)
    hub.post("/ride")
    hub.until(lambda ride: ride["elapsed_s"] > 3)
    resource.prlimit(hub.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    warned = hub.until(lambda ride: ride["warnings"], 2)
    assert "Not saving" in warned["display"]["status"]
    hub.until(lambda ride: ride["elapsed_s"] > warned["elapsed_s"] + 10)
    seconds = hub.post("/api/ride/pause")["elapsed_s"]
    hub.post("/api/ride/finish")
    assert "not saved yet" in hub.page("/history")
    (tmp_path / "unsaved.fit").write_bytes(hub.request("/ride/unsaved.fit")[1])
    assert len(read_fit(tmp_path / "unsaved.fit")["record_mesgs"]) == seconds

    resource.prlimit(hub.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    hub.until(lambda ride: not ride["warnings"])
    assert json.loads(program.run("history", "--json").stdout)[0]["recorded_s"] == seconds
