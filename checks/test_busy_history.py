"""A ride never waits for the history."""

import sqlite3
import threading
import time
from contextlib import closing, contextmanager

from support.files import read_fit, steady, write_workout
from support.program import wait_for
from support.relay import RelayedBike

HELD_SECONDS = 8


@contextmanager
def history_held(program):
    """As another program's long import would hold it."""
    with closing(sqlite3.connect(program.data / "paincave.sqlite", isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def pedal(bike, seconds):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        bike.send(type="packet", characteristic="2A63", hex="0000c800")
        time.sleep(0.25)


def test_commands_and_packets_go_through_while_the_history_is_held_and_an_upload_waits(program, tmp_path):
    hub = program.serve()
    bike = RelayedBike(hub)
    hub.post("/ride", workout="built-in-sweet-spot-steps")
    pedal(bike, 2)

    workout = write_workout(tmp_path / "waiting.zwo", steady(60, 0.6)).read_bytes()
    answers = []
    upload = threading.Thread(target=lambda: answers.append(hub.request("/api/import?name=waiting.zwo", workout)))
    # Nothing lets go of the database until the block ends, so whatever returns inside it has not waited.
    with history_held(program):
        upload.start()
        for _ in range(HELD_SECONDS):
            pedal(bike, 1)
            assert hub.post("/api/ride/scale", by=1)["power_w"] == 200
        assert "Riding:" in hub.page("/history")
        assert answers == []
    upload.join()
    assert answers[0][0] == 200

    pedal(bike, 1)
    hub.post("/api/ride/finish")
    program.run("export", "last", tmp_path / "ride.fit")
    records = read_fit(tmp_path / "ride.fit")["record_mesgs"]
    seconds = (records[-1]["timestamp"] - records[0]["timestamp"]).total_seconds() + 1
    assert len(records) == seconds > HELD_SECONDS
    assert {record.get("power") for record in records} == {200}


def test_a_ride_starts_and_finishes_while_the_history_is_held_and_is_filed_afterwards(program):
    hub = program.serve()
    bike = RelayedBike(hub)
    with history_held(program):
        hub.post("/api/ride/start")
        pedal(bike, 3)
        assert hub.post("/api/ride/finish")["state"] == "idle"
    [ride] = wait_for(lambda: program.json("history"))
    assert ride["mean_power_w"] == 200
