"""intervals.icu against a mock, the export folder, and the iPhone Shortcut's addresses."""

import base64
import datetime
import json
import re
import sqlite3
import time
from contextlib import closing

import pytest

from support.files import read_fit, steady, write_workout
from support.mock_service import MockService
from support.program import wait_for
from support.relay import RelayedBike
from support.rides import iso

KEY = "s3cr3t-key-of-the-rider"


def ride_live(hub, seconds=2):
    """A real ride, on a power meter relayed as a browser's tab would."""
    bike = RelayedBike(hub)
    hub.post("/ride")
    while (ride := hub.ride())["elapsed_s"] < seconds:
        bike.send(type="packet", characteristic="2A63", hex="0000c800")
        time.sleep(0.2)
    hub.post("/api/ride/finish")
    bike.orders.close()
    return ride["id"]


def test_uploads_wait_through_failures_and_restarts_and_the_key_stays_secret(program, tmp_path):
    answers = [None, (429, b"", {"Retry-After": "2"}), (200, b"{}", {}), (401, KEY.encode(), {}), (201, b"{}", {})]
    times = []

    def answer(request):
        assert request.headers["Authorization"] == "Basic " + base64.b64encode(f"API_KEY:{KEY}".encode()).decode()
        if request.method == "GET":
            return 200, b"[]", {}
        times.append(time.monotonic())
        return answers.pop(0)

    with MockService(answer) as service:
        program.environment["PAINCAVE_INTERVALS_URL"] = service.url + "/api/v1"
        hub = program.serve()
        ride_live(hub, 1)
        time.sleep(2)
        assert service.requests == []
        hub.post("/settings/connections/intervals", key=KEY)
        hub.post("/api/ride/start", simulate="yes")
        hub.until(lambda ride: ride["elapsed_s"] > 0)
        hub.post("/api/ride/finish")
        first = ride_live(hub)
        wait_for(lambda: "cannot be reached" in hub.page("/settings/connections"))

        hub.kill()
        hub = program.serve()
        hub.post("/settings/connections/retry")
        wait_for(lambda: "slow down" in hub.page("/settings/connections"))
        wait_for(lambda: "No ride is waiting" in hub.page("/settings/connections"))
        assert times[2] - times[1] >= 2

        second = ride_live(hub)
        wait_for(lambda: "does not accept the API key" in hub.page("/settings/connections"))
        assert KEY not in hub.page("/settings/connections") + hub.log
        hub.post("/settings/connections/retry")
        wait_for(lambda: not answers)

    uploads = [request for request in service.requests if request.method == "POST"]
    assert [request.query["external_id"] for request in uploads] == [first] * 3 + [second] * 2
    assert {request.path for request in uploads} == {"/api/v1/athlete/0/activities"}
    (sent,) = {request.body.split(b"\r\n\r\n", 1)[1].rsplit(b"\r\n--", 1)[0] for request in uploads[:3]}
    (tmp_path / "sent.fit").write_bytes(sent)
    assert read_fit(tmp_path / "sent.fit")["session_mesgs"][0]["avg_power"] == 200
    assert all(path.stat().st_mode & 0o077 == 0 for path in program.data.iterdir())
    for path in program.data.rglob("*"):
        assert path.is_dir() or path.name.startswith("secrets") or KEY.encode() not in path.read_bytes()


@pytest.mark.parametrize(("status", "is_retried"), [(408, True), (503, True), (422, False)])
def test_only_a_file_that_was_refused_waits_for_the_rider(program, status, is_retried):
    with MockService(lambda request: (200, b"[]", {}) if request.method == "GET" else (status, b"", {})) as service:
        program.environment["PAINCAVE_INTERVALS_URL"] = service.url
        hub = program.serve()
        hub.post("/settings/connections/intervals", key=KEY)
        ride_live(hub)
        with closing(sqlite3.connect(program.data / "paincave.sqlite")) as database:
            (next_try,) = wait_for(lambda: database.execute("SELECT next_try FROM delivery WHERE attempts").fetchone())
    assert (next_try < time.time() + 60) == is_retried


def test_planned_workouts_come_onto_the_calendar_and_follow_changes(program, tmp_path):
    file = base64.b64encode(write_workout(tmp_path / "w.zwo", steady(600, 1), "Coach's").read_bytes()).decode()
    event = {
        "id": 7,
        "start_date_local": f"{datetime.date.today()}T00:00:00",
        "type": "Ride",
        "workout_file_base64": file,
    }
    events = [event, {**event, "id": 8, "type": "Run"}, {**event, "id": 9, "workout_file_base64": None}]
    with MockService(lambda _: (200, json.dumps(events).encode(), {})) as service:
        program.environment["PAINCAVE_INTERVALS_URL"] = service.url
        hub = program.serve()
        hub.post("/settings/connections/intervals", key=KEY)
        hub.post("/settings/connections/fetch")
        assert hub.page("/calendar").count("data-planned") == 1
        assert {"category": "WORKOUT", "ext": "zwo"}.items() <= service.requests[0].query.items()
        hub.post("/welcome", units="metric")
        assert "Planned ride" in hub.page("/")
        planned = re.search(r'data-planned="([^"]+)"', hub.page("/calendar"))[1]
        hub.post(f"/calendar/{planned}/change", day=datetime.date.today() + datetime.timedelta(days=1))
        moved = hub.page("/calendar")
        hub.post("/settings/connections/fetch")
        assert hub.page("/calendar") == moved and "Planned ride" not in hub.page("/")
        events.clear()
        hub.post("/settings/connections/fetch")
        assert "data-planned" not in hub.page("/calendar")


def test_the_export_folder_receives_each_ride(program, tmp_path):
    hub = program.serve()
    hub.post("/settings/connections/folder", 400, folder=tmp_path / "missing")
    hub.post("/settings/connections/folder", folder=tmp_path)
    ride_live(hub)
    assert read_fit(wait_for(lambda: next(tmp_path.glob("*.fit"), None)))["record_mesgs"][0]["power"] == 200


def test_a_shortcut_logs_each_workout_once_and_posts_heart_rate(program):
    hub = program.serve()
    ride = ride_live(hub)
    program.run("strength", "log", "squat-5", 10)
    assert hub.request("/api/health/workouts")[0] == 401
    token = {"Authorization": hub.post("/settings/connections/shortcut")["reveal"]}

    def waiting():
        return json.loads(hub.page("/api/health/workouts", **token))["workouts"]

    assert sorted((item["type"], item["needs_heart_rate"]) for item in waiting()) == [
        ("cycling", True),
        ("strength", True),
    ]
    readings = "\n".join(f"{iso(int(time.time()) - back)},141,5 count/min" for back in range(0, 100, 5))
    assert json.loads(hub.request("/api/health/heart-rate", readings.encode(), token)[1])["filled"] == 2
    assert program.json("history")[0]["mean_hr_bpm"] == 142
    hub.post("/api/health/workouts/ID/logged", 400, headers=token)
    hub.post(f"/api/health/workouts/{ride}/logged", headers=token)
    assert [item["type"] for item in waiting()] == ["strength"]
    assert token["Authorization"].split()[1] not in hub.page("/settings/connections")
    hub.post("/settings/connections/shortcut", revoke="yes")
    assert hub.request("/api/health/workouts", headers=token)[0] == 401
