"""What ordinary people do by accident: double taps, old tabs, the Back button, a page left open."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from support.browsing import NO_WEBGL, PHONE, SIZES, middle_of
from support.lifting import log_button, logged_rows, open_sheet
from support.program import logged, wait_for
from support.rides import tcx


def open_workout(program, screens, ladders, size=PHONE):
    hub = program.serve()
    hub.post("/strength/setup", day=[0])
    return open_sheet(hub, screens, ladders, size)


def test_a_double_tap_logs_one_set_and_removes_one(program, screens):
    page = open_workout(program, screens, "push-up")
    chips, start = logged_rows(page), datetime.datetime.now()
    for count in (1, 2, 3):
        page.clock.set_fixed_time(start + datetime.timedelta(seconds=count))
        log_button(page).dblclick()
        expect(chips).to_have_count(count)
    chips.first.dblclick()
    page.get_by_role("button", name="Delete").dblclick()
    expect(chips).to_have_count(2)
    wait_for(lambda: page.evaluate("localStorage.outbox") == "[]")

    page.goto(page.url.replace("workout", f"journal/{logged(program)[0]['date']}"))
    bins = page.get_by_role("button", name="Delete this set")
    spot = middle_of(bins.first)
    page.mouse.click(*spot)
    expect(bins).to_have_count(1)
    page.wait_for_load_state()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_role("button", name="Undo").click()
    expect(bins).to_have_count(2)


def test_logging_in_the_middle_of_a_hold_logs_what_was_held(program, screens):
    page = open_workout(program, screens, "handstand-push-up")
    page.clock.install()
    page.clock.pause_at(datetime.datetime.now() + datetime.timedelta(minutes=1))
    for seconds in (1, 15):
        page.get_by_role("button", name="Start timer").dblclick()
        page.reload()
        page.clock.fast_forward(seconds * 1000)
        log_button(page).click()
    expect(page.locator("#timer")).to_contain_text("Rest 1:")
    (held,) = wait_for(lambda: logged(program))
    assert held["hold_s"] == 10


def test_a_phone_on_its_side_keeps_the_log_button_in_sight(program, screens):
    page = open_workout(program, screens, "push-up squat", SIZES["phone-sideways"])
    page.get_by_role("button", name="Next").click()
    squat = page.get_by_role("region", name="Jackknife squat")
    log_button(page).click()
    expect(squat.get_by_text("Target met")).to_be_visible()
    assert squat.evaluate("panel => panel.scrollHeight - panel.clientHeight") == 0


def test_an_old_tab_acts_for_the_person_that_it_shows(program, screens):
    hub = program.serve("--simulate")
    hub.post("/welcome", units="metric", ftp=270)
    hub.post("/people", name="Second")

    first = screens.open(hub.url)
    other = first.context.new_page()
    other.goto(hub.url)
    other.locator("#person summary").click()
    other.get_by_role("button", name="Second").click()
    expect(other.locator("#person summary")).to_have_text("Second")
    first.get_by_role("button", name="Free ride").click()
    expect(first.get_by_role("button", name="Finish")).to_be_visible()
    assert hub.ride()["person"] == "Me"
    other.get_by_role("link", name="History").click()
    expect(other.get_by_role("heading", name="History")).to_be_visible()
    expect(other.locator("#person summary")).to_have_text("Second")


def test_an_old_settings_page_takes_back_nothing_and_a_typed_unit_is_understood(program, screens):
    hub = program.serve()
    hub.post("/welcome", units="metric", ftp=270, maximum_hr=190)
    page = screens.open(hub.url + "/settings")
    hub.post("/settings", ftp="280 W", resting_hr="48bpm")
    assert "Weight must be" in hub.post("/settings", 400, weight="160 lb")["error"]
    page.get_by_label("Weight").fill("72,5 kg")
    page.get_by_role("button", name="Save", exact=True).click()
    for label, value in [("FTP", "280"), ("Weight", "72.5"), ("Max heart", "190"), ("Resting", "48")]:
        expect(page.get_by_label(label)).to_have_value(value)


def test_the_editor_survives_undo_back_and_a_second_tab(program, screens):
    hub = program.serve()
    page = screens.open(hub.url + "/workouts")
    page.get_by_role("link", name="New").click()
    text = page.get_by_label("As text")
    text.fill("Name: Twice\n- 10m 50%\n- 5m 100%")
    expect(page.locator(".handle")).to_have_count(2)
    page.locator(".handle").first.click()
    for name in ("Select the next step", "Move earlier", "Undo"):
        page.get_by_role("button", name=name).click()
    expect(text).to_have_value("Name: Twice\n- 10m 50%\n- 5m 100%")
    page.get_by_role("button", name="Harder").click()
    expect(text).to_have_value("Name: Twice\n\n- 10m 50%\n- 5m 101%\n")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="Twice")).to_be_visible()
    path = page.url.removeprefix(hub.url)
    page.go_back()
    expect(page).to_have_url(hub.url + "/workouts")

    page.goto(hub.url + path + "/edit")
    hub.post(path + "/edit", text="Name: Theirs\n- 1m 60%")
    text.fill("Name: Mine\n- 1m 70%")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("changed on another screen")).to_be_visible()
    assert {"Theirs", "Mine"} <= set(re.findall(r"<b>(\w+)</b>", hub.page("/workouts")))


def test_notes_outlast_a_zoom_and_are_not_left_unasked(program, screens, tmp_path):
    (tmp_path / "a.tcx").write_text(tcx(1_780_000_000, [100] * 100 + [200] * 200 + [100] * 100, [130] * 400))
    program.run("import", tmp_path / "a.tcx")
    page = screens.open(f"{program.serve().url}/history/{program.json('history')[0]['id']}")
    mean = page.locator(".stats div", has_text="Average power")
    page.get_by_role("textbox", name="Notes").fill("Windy")
    page.get_by_role("group", name="Charts over time").press("+")
    expect(mean).to_contain_text("200 W")
    page.go_back()
    expect(mean).to_contain_text("150 W")
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.get_by_role("link", name="Settings").click(no_wait_after=True)
    wait_for(lambda: page.wait_for_timeout(20) or asked)
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    expect(page.get_by_role("textbox", name="Notes")).to_have_value("Windy")
    assert asked == ["beforeunload", "confirm"]


def test_today_left_open_turns_to_the_next_day(program, screens):
    hub = program.serve()
    hub.post("/welcome", units="metric")
    page = screens.open(hub.url)
    page.clock.install()
    page.reload()
    with page.expect_event("load"):
        page.clock.fast_forward("24:00:00")
    expect(page.get_by_role("heading", name="Today", exact=True)).to_be_visible()


@pytest.mark.parametrize("offset", [-36_000, 19_800])
def test_a_ride_takes_the_time_zone_of_its_screen(program, offset):
    program.environment["TZ"] = "UTC"
    hub = program.serve("--simulate", "--speed", 50)
    hub.post("/ride", headers={"Cookie": f"paincave_utc_offset={offset}"})
    hub.until(lambda ride: ride["elapsed_s"] > 1)
    hub.post("/api/ride/finish")
    assert program.json("history")[0]["utc_offset_s"] == offset


def test_trying_the_simulated_bike_keeps_the_ride_that_was_chosen(program):
    hub = program.serve()
    hub.post("/ride", workout="built-in-loose-legs", course="built-in-town")
    waiting = hub.ride()
    hub.post("/ride/simulated")
    assert hub.until(lambda ride: ride["power_w"])["title"] == waiting["title"]


def test_nothing_that_has_happened_can_be_dated_in_the_future(program):
    hub = program.serve()
    for name in ("ftp", "weight"):
        assert "has not come yet" in hub.post(f"/trends/{name}", 400, day="2199-01-01", **{name: 90})["error"]
    assert "has not come yet" in program.run("strength", "log", "squat-5", 9, "--date", "2199-01-01", status=1).stderr
    assert logged(program) == []


def test_a_set_that_is_put_back_hands_the_turn_to_the_other_side(program, screens):
    hub = program.serve()
    hub.post("/strength/rung", exercise="push-up-7")
    hub.post("/strength/workout", ladders="push-up")
    page = screens.open(hub.url + "/strength/workout", script=NO_WEBGL, reduced_motion="reduce")
    presses = [("Log 5 reps", "Left"), ("Correct", "Left"), ("Delete", "Right"), ("Put back", "Left")]
    for button, side in presses:
        page.get_by_role("button", name=button).click()
        expect(page.locator("#keypad").get_by_label(side, exact=True)).to_be_checked()
