"""A plan, a ride and its verdict, on a phone; and what a rider sets up round them."""

import csv
import datetime
import re

from playwright.sync_api import expect

from support.browsing import PHONE
from support.rides import tcx

RECORD_SPEECH = "() => { window.said = []; speechSynthesis.speak = ({ text }) => window.said.push(text) }"


def make_plan(page, first_day):
    weekdays = {(first_day + datetime.timedelta(days=days)).strftime("%a") for days in (0, 2, 4)}
    page.get_by_role("link", name="Make a plan").click()
    for day in ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"):
        page.get_by_role("checkbox", name=day).set_checked(day in weekdays)
    page.get_by_label("Hours a week").fill("5")
    page.get_by_label("From").fill(str(first_day))
    page.get_by_role("button", name="Show the plan").click()
    expect(page.get_by_text("12 weeks")).to_be_visible()
    page.get_by_role("button", name="Start plan").click()


def test_a_plan_is_made_missed_mended_and_ridden(program, screens):
    hub = program.serve("--simulate", "--speed", 200)
    hub.post("/welcome", units="metric", ftp=250)
    page = screens.open(hub.url, PHONE)
    # Whatever today is, the plan has a ride on it.
    make_plan(page, datetime.date.today() - datetime.timedelta(days=7))

    expect(page.locator("#plan-change")).to_contain_text("You missed 3 rides")
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#plan-change")).to_be_hidden()
    assert [ride["status"] for ride in program.json("plan")["rides"][:4]] == ["missed"] * 3 + ["planned"]

    # The test that was missed comes next, and a test has a result in place of a verdict.
    page.locator(".plan-week li", has_not_text=re.compile("Missed|Ramp Test")).first.get_by_role("link").click()
    page.get_by_role("button", name=re.compile("^Ride")).click()
    hub.until(lambda ride: ride["state"] == "riding" and ride["step_index"] is None, 120)
    page.get_by_role("button", name="Finish", exact=True).click()
    page.get_by_role("button", name="Save and finish").press("Enter")
    expect(page.locator("#verdict h2")).to_have_text(re.compile("You hit (every|the) interval|Ridden as planned"))
    with page.expect_navigation():
        page.get_by_role("radio", name="Moderate").check()
    expect(page.get_by_role("radio", name="Moderate")).to_be_checked()


def test_squats_move_tomorrows_hard_ride(program):
    tomorrow = datetime.date.today() + datetime.timedelta(days=1)
    days = ",".join((tomorrow + datetime.timedelta(days=days)).strftime("%a") for days in (0, 3))
    long_day = days.split(",")[1]
    plan = program.json("plan", "new", "--hours", 4, "--days", days, "--long-day", long_day)
    assert (plan["rides"][0]["date"], plan["rides"][0]["type"] in ("test", "sweet_spot")) == (str(tomorrow), True)

    program.run("strength", "log", "squat-5", 20, 20, 20)
    mended = program.json("plan")
    assert mended["rides"][0]["type"] == "tempo" and "legs" in mended["warnings"][0]


def test_the_ride_screen_keeps_its_figures_and_its_chart_stays_put(program, screens, tmp_path):
    (tmp_path / "w.txt").write_text("- 20m 60%\n\n2x\n  3x\n    - 1m 100%\n    - 1m 50%\n- 5m 50%\n> 0s Go on!")
    hub = program.start("ride", tmp_path / "w.txt", "--simulate", "--ftp", 200)
    hub.until(lambda ride: ride["state"] == "riding")
    page = screens.open(hub.url + "/ride", PHONE)
    page.evaluate(RECORD_SPEECH)
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Spoken cues").click()
    page.get_by_role("button", name="Choose figures").click()
    page.get_by_label("Figure 1").select_option(label="Interval average")
    page.reload()
    expect(page.locator(".figures .lap-power")).to_contain_text(re.compile(r"\dW"))
    expect(page.locator(".figures .cadence")).to_be_hidden()

    page.evaluate(RECORD_SPEECH)
    chart = page.locator("#chart").bounding_box()
    page.get_by_role("button", name="Skip this step").click()
    expect(page.locator(".step h2")).to_have_text("Interval · set 1 of 2, rep 1 of 3")
    expect(page.get_by_role("button", name="Undo skip")).to_be_visible()
    assert page.locator("#chart").bounding_box() == chart
    assert [text for text in page.evaluate("said") if text.strip()] == ["Interval. 1 minute at 200 watts", "Go on!"]

    expect(page.locator("#chart")).to_contain_text("20:00")
    page.get_by_role("button", name="Zoom the chart to now").click()
    expect(page.locator("#chart")).not_to_contain_text("20:00")


def test_a_heart_rate_is_held_by_the_simulated_trainer(program, tmp_path):
    (tmp_path / "w.txt").write_text("- 5m 135bpm\n- 10m 135bpm")
    program.run("ride", tmp_path / "w.txt", "--simulate", "--speed", "max", "--ftp", 250, "--port", 0)
    program.run("export", "last", tmp_path / "ride.csv")
    rows = list(csv.DictReader((tmp_path / "ride.csv").open()))
    assert len(rows) == 900 and all(abs(int(row["heart_rate_bpm"]) - 135) <= 3 for row in rows[300:])


def test_an_over_under_is_made_in_a_few_taps_and_saved_from_a_field(program, screens):
    hub = program.serve()
    page = screens.open(hub.url + "/workouts/new/edit", PHONE)
    page.get_by_label("Name").fill("Clearing")
    page.get_by_role("button", name="Over-under").click()
    expect(page.locator("#repeats")).to_contain_text("3 times in each of 3 sets")
    page.get_by_role("textbox", name="Time").fill("soon")
    # As long as a finger rests, so that the refusal comes before the click.
    page.get_by_role("button", name="Save").click(delay=200)
    expect(page.get_by_text("Write a time like")).to_be_visible()

    page.get_by_role("textbox", name="Time").fill("1:30")
    page.get_by_role("textbox", name="Power").fill("90")
    page.get_by_role("button", name="Save").press("Enter")
    expect(page.get_by_role("heading", name="Clearing")).to_be_visible()
    expect(page.locator(".steps .steps .steps li").first).to_contain_text("1:30 180 W")


def test_the_history_is_searched_as_it_is_typed(program, screens, tmp_path):
    for day in range(9):
        (tmp_path / f"{day}.tcx").write_text(tcx(1_780_000_000 + day * 86_400, [100 + day] * 120))
    program.run("import", *tmp_path.glob("*.tcx"))
    hub = program.serve()
    hub.post(f"/history/{program.json('history')[0]['id']}", title="Col de la Shed")
    page = screens.open(hub.url + "/history", PHONE)
    expect(page.locator(".outline")).to_have_count(9)
    page.get_by_role("searchbox").fill("shed")
    expect(page.locator(".rows li")).to_have_count(1)
