"""Rows, seasons and the Logbook, against readers that are not ours."""

import pytest
from playwright.sync_api import expect
from pyconcept2 import Concept2Client

from support import concept2
from support.files import read_fit
from support.mock_service import MockService
from support.program import SHARED

SAMPLES = SHARED / "samples/concept2"


def row(program, tmp_path, sport):
    workout = tmp_path / "pieces.txt"
    workout.write_text(f"Sport: {sport}\n\n2x\n- 250mtr @2:00\n- 30s timed rest\n")
    return program.json("ride", workout, "--simulate", "--speed", "max", "--port", 0)


@pytest.mark.parametrize(
    ("sport", "in_fit"), [("rowing", ("rowing", "indoor_rowing")), ("skiing", ("fitness_equipment", "indoor_skiing"))]
)
def test_garmins_sdk_reads_the_sport_and_the_intervals(program, tmp_path, sport, in_fit):
    assert row(program, tmp_path, sport)["sport"] == sport
    program.run("export", "last", tmp_path / "row.fit")
    fit = read_fit(tmp_path / "row.fit")
    (session,) = fit["session_mesgs"]
    assert (session["sport"], session["sub_sport"]) == in_fit
    assert session["total_cycles"] > 40
    assert [lap["total_distance"] for lap in fit["lap_mesgs"]][::2] == pytest.approx([250, 250], abs=6)
    assert program.json("inspect", tmp_path / "row.fit")["sport"] == sport


def test_garmins_sdk_reads_steps_that_end_on_distance_and_calories(program, tmp_path):
    (tmp_path / "w.txt").write_text("Sport: rowing\n- 500mtr @2:05\n- 30cal 90%\n")
    program.run("convert", tmp_path / "w.txt", tmp_path / "w.fit")
    metres, calories = read_fit(tmp_path / "w.fit")["workout_step_mesgs"]
    assert (metres["duration_distance"], metres["custom_target_speed_low"]) == (500, 4)
    assert calories["duration_calories"] == 30


def test_the_logbook_is_read_page_by_page_and_no_link_is_followed(program):
    results = [concept2.result(number) for number in range(300)]
    with MockService(lambda _: None) as elsewhere, MockService(concept2.logbook(results, elsewhere.url)) as service:
        with Concept2Client(concept2.TOKEN, base_url=service.url + "/api") as theirs:
            expected = theirs.get_workouts(all_pages=True)
        assert len(expected) == 300

        program.environment["PAINCAVE_CONCEPT2_URL"] = service.url
        hub = program.serve()
        hub.post("/settings/connections/concept2", token=concept2.TOKEN)
        hub.post("/settings/connections/concept2/fetch")

    ours = program.json("history")
    assert sum(activity["distance_m"] for activity in ours) == sum(workout.distance for workout in expected)
    assert [[activity["sport"] for activity in ours].count(sport) for sport in ("rowing", "skiing", "cycling")] == [
        100
    ] * 3
    assert {request.method for request in service.requests} == {"GET"}
    assert elsewhere.requests == []


@pytest.mark.skipif(not SAMPLES.exists(), reason="it needs the samples")
def test_a_season_shows_its_metres_and_bests_by_sport(program, screens):
    program.run("import", SAMPLES / "season-2026.csv", SAMPLES / "season-2020-old-layout.csv")
    assert program.json("import", SAMPLES / "season-2026.csv")["activities"] == 0
    skied = sum(
        activity["distance_m"] + (activity["rest_distance_m"] or 0)
        for activity in program.json("history")
        if activity["sport"] == "skiing"
    )

    page = screens.open(program.serve().url + "/trends")
    page.get_by_label("SkiErg", exact=True).check()
    expect(page.locator("#metres-and-bests")).to_contain_text(f"Lifetime{skied:,.0f} m")
