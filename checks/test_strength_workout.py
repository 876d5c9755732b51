"""An athlete's routine and workout, on a phone."""

import datetime
import re

from playwright.sync_api import expect

from support.browsing import NO_WEBGL, PHONE, middle_of
from support.lifting import change, finish, log, log_button, logged_rows, open_sheet, panel
from support.program import logged, wait_for

TODAY = datetime.date.today()
YESTERDAY = TODAY - datetime.timedelta(days=1)
# Sound starts only some time after a tap, so the page is told that it has.
COUNT_TONES = """() => {
  window.tones = 0;
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
  OscillatorNode.prototype.stop = () => { window.tones += 1 };
}"""
SHORT_PHONE = {"width": 375, "height": 553}


def add_to_routine(page, search, choice):
    page.get_by_role("link", name="Add an exercise").click()
    page.get_by_role("searchbox").fill(search)
    page.get_by_role("button", name=re.compile(f"^{choice}")).first.click()
    expect(page.get_by_role("button", name="Copy")).to_be_visible()


def set_up_slot(page, name, is_paired=False, **fields):
    page.get_by_role("button", name=re.compile(f"^{name}")).click()
    sheet = page.get_by_role("dialog", name=name)
    for field, value in fields.items():
        sheet.locator(f"[name={field}]").fill(str(value))
    if is_paired:
        sheet.get_by_role("radio", name="Paired").check()
    with page.expect_navigation():
        sheet.get_by_role("button", name="Save").press("Enter")


def write_note(page, text):
    change(page, "Write a note")
    page.get_by_role("dialog").get_by_role("textbox").fill(text)
    page.get_by_role("button", name="Save", exact=True).press("Enter")


def drag(page, name, onto):
    page.mouse.move(*middle_of(page.get_by_role("button", name=f"Move {name}")))
    page.mouse.down()
    x, y = middle_of(page.get_by_role("button", name=f"Move {onto}"))
    page.mouse.move(x, y - 10, steps=5)
    with page.expect_navigation():
        page.mouse.up()


def test_a_full_body_routine_is_built_and_done(program, screens):
    program.run("strength", "log", "pull-up-5", 5, 5, "--weight", 7.5, "--date", TODAY - datetime.timedelta(days=3))
    hub = program.serve()
    hub.post("/strength/rung", exercise="squat-5", level=3)
    page = screens.open(hub.url + "/strength/week", PHONE, script=NO_WEBGL, reduced_motion="reduce")
    page.get_by_role("button", name="New routine").click()
    page.get_by_label("Name").fill("Full body")
    # Every day, so that midnight may pass.
    for day in page.get_by_role("dialog").get_by_role("checkbox").all():
        day.check()
    page.get_by_role("button", name="Make it").click()
    add_to_routine(page, "squat", "Squat ladder")
    add_to_routine(page, "pullup", "Full pull-up")
    add_to_routine(page, "full dip", "Full dip")
    drag(page, "Full dip", onto="Full squat")
    drag(page, "Full pull-up", onto="Full dip")
    set_up_slot(page, "Full pull-up", is_paired=True, sets=2, least=5, most=8, weight=10)
    set_up_slot(page, "Full dip", sets=2, least=8, rest=120)
    expect(page.locator(".exercise b")).to_have_text(["Full pull-up", "Full dip", "Full squat"])

    page.goto(hub.url + "/strength")
    page.get_by_role("button", name=re.compile("^Full squat")).click()
    expect(panel(page).get_by_role("heading")).to_have_text("Full squat")
    log(page, 30)
    log(page, 27)
    expect(panel(page).locator("[data-progress]")).to_have_text("3 short")

    page.get_by_role("button", name="Full pull-up", exact=True).click()
    expect(panel(page).locator(".set-row.coming")).to_contain_text("5 × +7.5 kg")
    turns = []
    for reps in (6, 8, 50, 9):
        log(page, reps)
        turns.append((panel(page).get_by_role("heading").inner_text(), page.locator("#timer").inner_text()[:6]))
    assert [name for name, _ in turns] == ["Full dip", "Full pull-up", "Full dip", "Full dip"]
    assert [rest.startswith("Rest") for _, rest in turns] == [False, True, False, True]

    page.get_by_role("button", name="Full pull-up", exact=True).click()
    page.get_by_role("button", name="Correct 50").click()
    page.get_by_role("dialog").get_by_label("Reps").fill("5")
    page.get_by_role("button", name="Save", exact=True).press("Enter")
    page.get_by_role("button", name="Finish", exact=True).click()
    summary = page.get_by_role("dialog", name="Your workout")
    expect(summary).to_contain_text("New record: 6 × +10 kg")
    expect(summary.locator("li", has_text="Full squat")).to_contain_text("3 short")
    summary.get_by_label("How hard").select_option("7")
    summary.get_by_role("button", name="Save and finish").click()

    expect(page.locator("#today .tag")).to_have_text(["✓ 2 of 2", "New record", "✓ 2 of 2", "3 short"])
    sets = [(entry["exercise"], entry["reps"], entry["weight_kg"]) for entry in logged(program)[4:]]
    assert sets == [("pull-up-5", 6, 10), ("dip-6", 8, None), ("pull-up-5", 5, 10), ("dip-6", 9, None)]
    assert '<option value="7" selected' in hub.page(f"/strength/journal/{logged(program)[-1]['date']}")


def test_a_workout_is_changed_and_finished_while_the_hub_is_away(program, screens):
    hub = program.serve()
    hub.post("/strength/rung", exercise="push-up-5")
    page = open_sheet(hub, screens, "push-up bridge")
    hub.kill()

    change(page, "Warm up on an easier step")
    log(page)
    change(page, "Drop a step")
    write_note(page, "Sore wrist")
    log(page, 12)
    page.get_by_role("button", name="Short bridge", exact=True).click()
    change(page, "Swap this exercise")
    page.get_by_role("searchbox").fill("Band curl")
    page.get_by_text("Make a new exercise").click()
    page.get_by_role("button", name="Make it").press("Enter")
    change(page, "Add weight or help")
    page.get_by_role("button", name="More weight").click()
    log(page)
    finish(page)

    program.serve(port=hub.port)
    expect(page.locator("#today b")).to_have_text(["Half push-up", "Band curl"])
    sets = [(entry["name"], entry["reps"], entry["warm_up"], entry["weight_kg"]) for entry in logged(program)]
    assert sets == [
        ("Kneeling push-up", 10, True, None),
        ("Half push-up", 12, False, None),
        ("Band curl", 8, False, 2.5),
    ]
    assert "Half push-up" in hub.page("/strength/journal?q=wrist")


def test_a_hold_is_shown_large_sounds_at_its_target_and_can_be_shortened(program, screens):
    page = open_sheet(program.serve(), screens, "plank")
    page.clock.install()
    page.evaluate(COUNT_TONES)
    page.clock.pause_at(datetime.datetime.now() + datetime.timedelta(minutes=1))
    page.get_by_role("button", name="Start timer").click()
    page.clock.run_for(24_500)
    expect(page.locator("#hold b")).to_have_text("19")
    assert page.locator("#hold b").bounding_box()["height"] > 120
    tones = page.evaluate("tones")
    page.clock.run_for(5000)
    expect(page.locator("#hold b")).to_have_text("24")
    assert page.evaluate("tones") == tones + 1

    page.locator("#hold").click()
    page.get_by_role("button", name="5 s", exact=True).click()
    page.get_by_role("button", name="Log 19 s").click()
    expect(panel(page).locator("[data-progress]")).to_have_text("19 of 20 s")
    for button, rest in (("15 seconds more", "Rest 1:45"), ("15 seconds less", "Rest 1:30")):
        page.get_by_role("button", name=button).click()
        expect(page.locator("#timer")).to_have_text(rest)


def test_the_button_stays_on_a_short_screen_with_weight_sides_and_many_sets(program, screens):
    page = open_sheet(program.serve(), screens, "plank-4", SHORT_PHONE)
    change(page, "Add weight or help")
    for _ in range(8):
        log(page)
        expect(log_button(page)).to_be_in_viewport(ratio=1)
        expect(logged_rows(page).last).to_be_in_viewport()
    wait_for(lambda: len(logged(program)) == 8)


def test_a_swipe_over_the_figure_turns_the_page(program, screens):
    hub = program.serve()
    hub.post("/strength/workout", ladders="push-up bridge")
    page = screens.open(hub.url + "/strength/workout", PHONE, has_touch=True, reduced_motion="reduce")
    expect(page.locator("canvas")).to_be_visible()
    _, y = middle_of(page.locator("canvas"))
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 350, "y": y}]})
    for x in range(320, 20, -30):
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(panel(page).get_by_role("heading")).to_have_text("Short bridge")


def test_the_first_visit_takes_an_import_and_starts_from_it(program, screens, tmp_path):
    rows = [f"2026-03-05 18:00:00,Pull day,Pull Up (Weighted),{order},22.5,8" for order in (1, 2)]
    (tmp_path / "strong.csv").write_text(
        "\n".join(["Date,Workout Name,Exercise Name,Set Order,Weight (kg),Reps", *rows])
    )
    page = screens.open(program.serve().url + "/strength", PHONE)
    page.get_by_label("Import").set_input_files(tmp_path / "strong.csv")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("radio", name="Full pull-up")).to_be_checked()
    page.get_by_role("button", name="Make my routine").click()
    expect(page.locator("#your-week")).to_contain_text("Pull day")
    expect(page.locator("#your-ladders")).to_contain_text("Step 5 · Intermediate")


def test_the_first_routine_opens_at_today(program, screens):
    page = screens.open(program.serve().url + "/strength", SHORT_PHONE)
    page.get_by_role("button", name="Make my routine").click()
    expect(page.get_by_role("heading", name="Today", exact=True)).to_be_in_viewport()


def test_a_past_workout_keeps_its_day_when_a_routine_is_chosen(program, screens):
    hub = program.serve()
    hub.post("/strength/setup", routine="full-body")
    page = screens.open(hub.url + "/strength/past-workout", PHONE)
    page.get_by_label("Day").fill(str(YESTERDAY))
    page.get_by_role("link", name="Full body").click()
    expect(page.locator("legend").first).to_have_text("Vertical pull")
    expect(page.get_by_label("Day")).to_have_value(str(YESTERDAY))


def test_a_past_workout_is_entered_in_a_grid(program, screens):
    hub = program.serve()
    hub.post("/strength/setup", routine="first-steps")
    page = screens.open(hub.url + "/strength/journal", PHONE)
    page.get_by_role("link", name="Add a past workout").click()
    page.get_by_role("link", name="Monday").click()
    push_ups = page.get_by_role("group", name="Wall push-up")
    push_ups.get_by_label("Set 1").fill("12")
    push_ups.get_by_label("Set 2").fill("11")
    page.get_by_label("Day").fill("2026-03-02")
    page.get_by_role("button", name="Add these sets").click()
    expect(page.locator("#sets summary")).to_have_text(["12", "11"])
    assert {entry["date"] for entry in logged(program)} == {"2026-03-02"}


def test_a_sheet_follows_what_other_tabs_and_screens_have_done(program, screens):
    hub = program.serve()
    page = open_sheet(hub, screens, "push-up")
    other_tab = page.context.new_page()
    other_tab.goto(hub.url + "/strength/journal")
    page.route("**/api/strength/**", lambda route: route.abort())
    log(page, 7)
    expect(panel(page).locator("[data-progress]")).to_have_text("3 short")
    expect(logged_rows(page)).to_have_count(1)

    finish(screens.open(hub.url + "/strength/workout", PHONE, script=NO_WEBGL))
    wait_for(lambda: "Resume workout" not in hub.page("/strength"))
    log(page, 10)
    expect(page.locator("#today")).to_contain_text("✓ 1 of 1")


def test_a_sheet_that_was_left_open_overnight_is_left(program, screens):
    page = open_sheet(program.serve(), screens, "push-up")
    page.clock.install()
    page.clock.fast_forward("09:00:00")
    with page.expect_navigation(url="**/strength"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_last_time_is_that_of_the_same_side(program, screens):
    hub = program.serve()
    for side, amount in [("left", 4), ("right", 9)]:
        hub.post("/api/strength/1/log", exercise="squat-10", amount=amount, side=side, day=YESTERDAY)
    page = open_sheet(hub, screens, "squat-10")
    expect(log_button(page)).to_have_text("Log 9 reps")
    log(page)
    expect(log_button(page)).to_have_text("Log 4 reps")


def test_a_step_that_is_dropped_to_takes_the_place_in_a_pair(program, screens):
    hub = program.serve()
    hub.post("/strength/setup", routine="full-body", bar="yes", squat=5)
    hub.post("/strength/workout", routine="full-body")
    page = screens.open(hub.url + "/strength/workout", PHONE, script=NO_WEBGL, reduced_motion="reduce")
    page.get_by_role("button", name="Full squat", exact=True).click()
    log(page, 3)
    page.get_by_role("button", name="Full squat", exact=True).click()
    change(page, "Drop a step")
    page.get_by_role("button", name="Vertical pull", exact=True).click()
    log(page)
    expect(panel(page).get_by_role("heading")).to_have_text("Half squat")


def test_a_timer_that_was_forgotten_is_asked_about(program, screens):
    page = open_sheet(program.serve(), screens, "plank-3")
    page.clock.install()
    page.get_by_role("button", name="Start timer").click()
    page.clock.fast_forward("20:00")
    expect(log_button(page)).to_have_text(re.compile(r"Log 1\d{3} s"))
    questions = []
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    log(page)
    assert "is a lot for one set" in questions[0]
    expect(logged_rows(page)).to_have_count(0)


def test_a_change_that_is_refused_holds_up_no_other_and_no_set_is_dropped_unasked(program, screens):
    hub = program.serve()
    page = screens.open(hub.url + "/history", PHONE)
    changes = [("unknown", "a", "squat-2"), ("log", "b", "gone"), ("correct", "b", "gone"), ("log", "c", "squat-2")]
    queued = [
        {
            "key": change + name,
            "person": "1",
            "change": change,
            "fields": {"id": name, "exercise": exercise, "amount": "7", "day": str(YESTERDAY)},
        }
        for change, name, exercise in changes
    ]
    page.evaluate("queued => { localStorage.outbox = JSON.stringify(queued) }", queued)
    wait_for(lambda: len(logged(program)) == 1)
    expect(page.locator("#waiting .alarm")).to_contain_text(["A change on", f"A set of 7 on {YESTERDAY} is not saved"])

    page.get_by_role("button", name="Discard").last.click()
    assert page.evaluate("JSON.parse(localStorage.outbox).length") == 1
    page.get_by_role("button", name="Undo").click()
    assert page.evaluate("JSON.parse(localStorage.outbox).length") == 3


def test_a_note_outlasts_its_set_and_an_exercise_that_is_skipped(program, screens):
    hub = program.serve()
    page = open_sheet(hub, screens, "push-up bridge")
    log(page, 5)
    log(page, 6)
    write_note(page, "Left elbow")
    logged_rows(page).last.click()
    page.get_by_role("button", name="Delete").press("Enter")
    page.keyboard.press("ArrowRight")
    write_note(page, "Skipped")
    page.reload()
    finish(page)
    expect(page.get_by_role("heading", name="Your ladders")).to_be_visible()
    assert "Left elbow Short bridge: Skipped" in hub.page("/strength/sets.csv")


def test_a_sheet_that_cannot_be_left_takes_no_set_on_the_next_day(program, screens):
    hub = program.serve()
    page = open_sheet(hub, screens, "push-up")
    page.clock.install()
    hub.kill()
    log(page)
    page.clock.fast_forward("09:00:00")
    page.keyboard.press("Enter")
    expect(log_button(page)).to_be_hidden()
    expect(logged_rows(page)).to_have_count(1)
