import datetime
import json
import re

import numpy
import pygltflib
import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from pictures.figures import STEPS
from support.browsing import PHONE
from support.files import shared, shared_json
from support.lifting import finish, log, log_button, logged_rows, open_sheet, panel
from support.program import ROOT, logged, wait_for

SAMPLES = {name: wanted for name, wanted in shared_json("strength/samples/expected.json").items() if name != "files"}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_gives_its_values_imports_once_and_survives_our_csv(program, tmp_path, name):
    path, wanted = shared(f"strength/samples/{name}"), SAMPLES[name]
    log = program.json("inspect", path)
    keys = ["app", "workouts", "sets", "total_reps", "exercises", "warm_up_sets", "timed_sets", "total_s"]
    assert [log[key] for key in [*keys, "first_local_start", "last_local_start"]] == list(wanted.values())

    program.run("import", path, path)
    program.run("strength", "export", tmp_path / "first.csv")
    program.run("import", tmp_path / "first.csv", "--person", "Second")
    program.run("strength", "export", tmp_path / "second.csv", "--person", "Second")
    assert len(logged(program)) == wanted["sets"]
    assert (tmp_path / "first.csv").read_bytes() == (tmp_path / "second.csv").read_bytes()


@pytest.mark.parametrize("name", SAMPLES)
def test_every_set_of_a_sample_is_on_an_exercises_page(program, name):
    program.run("import", shared(f"strength/samples/{name}"))
    hub = program.serve()
    paths = re.findall(r'href="(/strength/exercises/[^"/]+)"', hub.page("/strength/exercises"))
    lists = [chips for path in paths for chips in re.findall(r'class="set-chips">(.*?)</ol>', hub.page(path), re.S)]
    assert sum(chips.count("<li>") for chips in lists) == SAMPLES[name]["sets"]


def test_the_command_line_makes_logs_and_shows_an_exercise(program):
    assert "strength add" in program.run("strength", "log", "Ring dip", 8, status=1).stderr
    program.run("strength", "add", "Ring dip")
    program.run("strength", "add", "Side hang", "--timed", "--one-sided")
    program.run("strength", "log", "ring dip", 8, 6, "--weight", -10, "--date", "2026-03-01")
    program.run("strength", "log", "side hang", 20, "--side", "left")
    program.serve().post("/settings", units="imperial")
    assert (
        "5 with 22 lb" in program.run("strength", "log", "Ring dip", 5, "--weight", 22, "--date", "2026-03-03").stdout
    )

    dips = program.json("strength", "history", "Ring dip")
    sets = [(entry["reps"], entry["weight_kg"]) for session in dips["sessions"] for entry in session["sets"]]
    assert sets == [(8, -10), (6, -10), (5, 9.979)]
    assert [(record["date"], record["reps"]) for record in dips["records"]] == [("2026-03-03", 5)]
    (hang,) = program.json("strength", "history", "Side hang")["sessions"][0]["sets"]
    assert hang == {"reps": None, "duration_s": 20, "weight_kg": None, "side": "left", "is_warm_up": False}


def test_an_independent_reader_opens_every_animation(program):
    hub = program.serve()
    for exercise in STEPS:
        gltf = pygltflib.GLTF2.load_from_bytes(hub.request(f"/strength/exercises/{exercise}/figure.glb")[1])

        def values(index, gltf=gltf):
            view = gltf.bufferViews[gltf.accessors[index].bufferView]
            return numpy.frombuffer(gltf.binary_blob(), "<f4", view.byteLength // 4, view.byteOffset)

        (animation,) = gltf.animations
        assert (numpy.diff(values(animation.samplers[0].input)) > 0).all()
        for channel in animation.channels:
            output = values(animation.samplers[channel.sampler].output)
            if channel.target.path == "rotation":
                turns = output.reshape(-1, 4)
                assert numpy.allclose(numpy.linalg.norm(turns, axis=1), 1, atol=1e-4)
                assert ((turns[1:] * turns[:-1]).sum(axis=1) > 0.9).all(), f"{exercise} jerks"
            else:
                assert gltf.nodes[channel.target.node].name in ("pelvis", "ball"), "a bone changes its length"
    sources = [
        *(ROOT / "Sources/Drawing/Mannequin/Exercises").iterdir(),
        *(ROOT / "Sources/Domain/Strength/Ladders").iterdir(),
    ]
    assert sum(path.stat().st_size for path in sources) < 300_000


def test_a_week_and_a_workout_on_a_phone(program, screens):
    hub = program.serve()
    page = screens.open(hub.url, PHONE, has_touch=True, reduced_motion="reduce")
    page.get_by_role("radio", name="Strength").check()
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("radio", name="Close push-up").check()
    page.get_by_role("button", name="Make my routine").click()
    expect(page.get_by_role("heading", name="Your ladders")).to_be_visible()
    expect(page.get_by_role("link", name="Workouts")).to_have_count(0)

    page.get_by_role("link", name="Edit").click()
    page.get_by_role("link", name=re.compile("^Mon")).click()
    page.get_by_role("link", name="Add an exercise").click()
    page.get_by_role("button", name="Handstand push-up ladder").click()
    grip = page.get_by_role("button", name="Move Wall headstand")
    # Or the way back to the routine would pass for the reload that follows the move.
    expect(grip).to_be_visible()
    with page.expect_navigation():
        grip.press("ArrowUp")
    expect(page.locator(".exercise b")).to_have_text(["Close push-up", "Wall headstand", "Knee tuck"])
    page.get_by_role("button", name=re.compile("^Knee tuck")).click()
    page.get_by_role("button", name="Remove").click()
    expect(page.locator(".exercise")).to_have_count(2)
    page.get_by_role("button", name=re.compile("^Close push-up")).click()
    page.get_by_role("link", name="Change step").click()
    page.get_by_role("button", name="Step 7").click()
    page.get_by_role("region", name="Step 7").get_by_role("button", name="Beginner").click()
    expect(page.locator(".exercise b")).to_have_text(["Uneven push-up", "Wall headstand"])
    page.goto(hub.url + "/strength")
    page.get_by_role("button", name="Do Monday's routine now").click()

    push = page.get_by_role("region", name="Uneven push-up")
    expect(push.locator("canvas")).to_be_visible()
    page.get_by_role("button", name="One more").click()
    page.get_by_role("button", name="Log 6 reps").click()
    wait_for(lambda: logged(program))
    page.reload()
    expect(page.get_by_role("radio", name="Left")).to_be_checked()

    hub.kill()
    log(page)
    log(page)
    logged_rows(page).last.click()
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("out of reach")).to_be_visible()
    unsent = page.evaluate("localStorage.outbox")
    program.serve(port=hub.port)
    push.get_by_role("button", name="Move up").click()
    expect(push.get_by_text("Target met")).to_be_hidden()
    wait_for(lambda: page.evaluate("localStorage.outbox") == "[]")
    # As if every answer had been lost on its way back.
    page.evaluate("unsent => { localStorage.outbox = unsent }", unsent)
    wait_for(lambda: page.evaluate("localStorage.outbox") == "[]")

    page.clock.install()
    page.get_by_role("button", name="Wall headstand").click()
    page.get_by_role("button", name="Start timer").click()
    expect(page.locator("#hold")).to_contain_text("Get ready")
    page.clock.fast_forward(40_000)
    page.get_by_role("button", name="Stop", exact=True).click()
    log(page)
    expect(page.locator("#timer")).to_contain_text("Rest 1:")
    finish(page)
    expect(page.locator("#your-ladders")).to_contain_text("Step 7 · Intermediate")

    sets = logged(program)
    assert [(s["exercise"], s["reps"], s["side"]) for s in sets[:2]] == [
        ("push-up-7", 6, "right"),
        ("push-up-7", 6, "left"),
    ]
    assert len(sets) == 3 and 35 <= sets[2]["hold_s"] < 55


def test_today_shows_all_of_the_days_work_whatever_was_planned_or_opened(program):
    hub = program.serve()
    hub.post("/strength/setup", day=[(datetime.date.today().weekday() + 3) % 7])

    def today():
        return re.search(r'id="today".*?</section>', hub.page("/strength"), re.S)[0]

    assert "Rest day" in today()
    program.run("strength", "log", "squat-5", 10)
    hub.post("/strength/workout", ladders="bridge")
    assert re.findall(r"<b>(.*?)</b>", today()) == ["Short bridge", "Full squat"]


def test_a_days_page_gives_a_sets_distance_once(program, tmp_path):
    (tmp_path / "a.csv").write_text("Date,Exercise,Reps,Distance,Distance Unit\n2026-03-05,Carry,,37.5,m\n")
    program.run("import", tmp_path / "a.csv")
    assert program.serve().page("/strength/journal/2026-03-05").count("37.5 m") == 1


def test_a_tap_is_not_lost_while_scripts_are_slow_to_arrive(program, screens):
    hub = program.serve()
    hub.post("/strength/setup", day=[0])
    page, held = screens.open(hub.url + "/strength"), []
    page.route("**/carousel.js", lambda route: held.append(route))
    page.goto(hub.url + "/strength/ladders/push-up", wait_until="commit")
    with pytest.raises(PlaywrightTimeout):
        page.get_by_role("button", name="Step 7").click(timeout=1500)
    held[0].continue_()
    page.get_by_role("button", name="Step 7").click()
    expect(page.get_by_role("button", name="Step 7")).to_have_attribute("aria-current", "true")


def test_the_journal_edits_backdates_and_deletes_with_undo(program, screens):
    program.run("strength", "log", "Full squat", 12, "--date", "2026-03-05")
    page = screens.open(program.serve().url + "/strength/journal/2026-03-05")
    page.locator("#sets summary", has_text="12").click()
    page.locator("#sets").get_by_label("Reps").fill("14")
    page.locator("#sets").get_by_label("Day").fill("2026-03-01")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="Sun 1 Mar 2026")).to_be_visible()
    page.get_by_role("button", name="Delete this set").click()
    expect(page.get_by_text("No sets on this day")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#sets summary")).to_contain_text("14")
    assert [(s["date"], s["reps"]) for s in logged(program)] == [("2026-03-01", 14)]


@pytest.mark.parametrize(
    ("moment", "week"),
    [
        ("2026-06-01T00:55:00+05:30", "2026-06-01"),
        ("2026-05-31T23:30:00-08:00", "2026-05-25"),
        ("2026-10-25T02:30:00+02:00", "2026-10-19"),
        ("2026-10-25T23:30:00+01:00", "2026-10-19"),
        ("2026-01-01T00:05:00+13:00", "2025-12-29"),
    ],
)
def test_a_set_keeps_its_local_day_in_any_time_zone(program, moment, week):
    time = datetime.datetime.fromisoformat(moment)
    program.environment["TZ"] = "Pacific/Honolulu"
    fields = {"time": int(time.timestamp()), "utc_offset": int(time.utcoffset().total_seconds())}
    hub = program.serve()
    hub.post("/api/strength/1/log", exercise="squat-5", amount=9, **fields)
    assert f"Week of {datetime.date.fromisoformat(week):%-d %b}" in hub.page("/history")
    program.environment["TZ"] = "Asia/Tokyo"
    assert f"{moment[:10]},{time:%-H:%M:%S}," in program.run("strength", "export").stdout


def test_one_person_logs_sets_while_another_rides(program):
    hub = program.start("ride", "--simulate", "--speed", 10, "--json")
    hub.until(lambda ride: ride["elapsed_s"] > 2)
    program.run("strength", "log", "push-up-5", 10, 8, "--person", "Second")
    assert json.loads(hub.stop())["recorded_s"] > 2
    assert logged(program) == [] and len(program.json("strength", "today", "--person", "Second")["sets"]) == 2


def test_the_command_line_lists_the_open_workout_on_a_rest_day(program):
    hub = program.serve()
    hub.post("/strength/setup", day=[(datetime.date.today().weekday() + 3) % 7])
    assert program.json("strength", "today")["exercises"] == []
    hub.post("/strength/workout", ladders="squat")
    assert [exercise["id"] for exercise in program.json("strength", "today")["exercises"]] == ["squat-2"]


def test_sides_take_turns_from_either_one_and_the_rest_follows_the_pair(program, screens):
    hub = program.serve()
    hub.post("/strength/rung", exercise="squat-7")
    page = open_sheet(hub, screens, "squat")
    page.get_by_role("radio", name="Left").check()
    page.get_by_role("checkbox", name="Warm-up").check()
    rests = []
    for _ in range(4):
        log(page)
        rests.append("Rest" in page.locator("#timer").inner_text())

    assert rests == [False, True, False, True]
    wait_for(lambda: len(logged(program)) == 4)
    sets = [(entry["side"], entry["warm_up"]) for entry in logged(program)]
    assert sets == [("left", True), ("right", True), ("left", False), ("right", False)]


def test_a_failed_level_gets_no_tick_and_a_slip_is_asked_about(program, screens):
    hub = program.serve()
    hub.post("/strength/rung", exercise="push-up-5")
    page = open_sheet(hub, screens, "push-up")
    questions = []
    page.on("dialog", lambda question: (questions.append(question.message), question.dismiss()))
    for reps in ("5000", "2"):
        log(page, reps)

    expect(panel(page).locator("[data-progress]")).to_have_text("3 short")
    assert len(questions) == 1 and [entry["reps"] for entry in logged(program)] == [2]


def test_cautions_are_in_view_at_first_and_the_button_stays_on_a_short_screen(program, screens):
    hub = program.serve()
    hub.post("/strength/rung", exercise="handstand-push-up-5")
    page = open_sheet(hub, screens, "handstand-push-up", {"width": 375, "height": 553})
    expect(page.locator(".caution.unfolded")).to_be_in_viewport()
    for _ in range(2):
        expect(log_button(page)).to_be_in_viewport(ratio=1)
        log(page)
        expect(page.get_by_role("button", name="Move up")).to_be_visible()
