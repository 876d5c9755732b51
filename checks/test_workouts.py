import datetime
import zipfile

import pytest
from playwright.sync_api import expect

from support.browsing import middle_of
from support.files import read_fit, steady, write_workout


def test_convert_says_what_a_format_cannot_hold_and_garmin_reads_our_fit(program, tmp_path):
    (tmp_path / "a.txt").write_text(
        'Name: Q "&" 💪\n\n- 5m ramp 50-70%\n\n4x\n- 3m 110% 95rpm\n- 30s 400w\n\n- lap 60%\n'
    )
    assert "button" in program.run("convert", tmp_path / "a.txt", tmp_path / "a.zwo").stderr
    assert "Ramps" in program.json("convert", tmp_path / "a.txt", tmp_path / "a.fit")["warnings"][0]
    fit = read_fit(tmp_path / "a.fit")
    hard, sprint, repeat, last = fit["workout_step_mesgs"][-4:]
    assert fit["workout_mesgs"][0]["wkt_name"] == 'Q "&" 💪'
    assert (hard["duration_time"], hard["custom_target_power_low"], hard["secondary_custom_target_cadence_low"]) == (
        180,
        110,
        95,
    )
    assert (sprint["custom_target_power_high"], repeat["repeat_steps"], last["duration_type"]) == (1400, 4, "open")


def test_a_zip_with_a_bad_file_and_a_duplicate_still_gives_the_rest(program, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("bad.zwo", "<workout_file><workout>")
        for name in ("träning/one.ZWO", "again.zwo", "__MACOSX/._one.zwo"):
            archive.write(write_workout(tmp_path / "w.zwo", steady(60, 1)), name)
        archive.writestr("readme.txt", "Enjoy these workouts.")
    done = program.run("import", tmp_path / "all.zip", status=1)
    assert done.stdout == "1 workout added, 1 already there, 1 other file passed over, 1 file refused.\n"
    assert "all.zip/bad.zwo: It is cut off" in done.stderr


def test_zwifts_folder_is_offered_and_the_library_is_searched(program, screens, tmp_path):
    (folder := tmp_path / "Documents/Zwift/Workouts/123").mkdir(parents=True)
    write_workout(folder / "w.zwo", steady(600, 2), "Far too hard")
    program.environment["HOME"] = str(tmp_path)
    page = screens.open(program.serve().url + "/workouts")
    page.get_by_role("button", name="Import it").click()
    expect(page.get_by_role("link", name="Far too hard")).to_be_visible()
    page.locator("li", has_text="Two Twenties").get_by_role("button", name="Add to favourites").click()
    expect(page.locator(".tile b").first).to_have_text("Two Twenties")
    page.locator("[name=type]").select_option("anaerobic")
    page.get_by_role("searchbox").fill("too HARD")
    expect(page.locator(".tile b")).to_have_text(["Far too hard"])
    page.get_by_role("link", name="Far too hard").click()
    expect(page.get_by_text("This looks impossible")).to_be_visible()


def test_the_ramp_test_notices_the_fade_and_offers_three_quarters_of_the_best_minute(program, tmp_path):
    hub = program.serve("--simulate", "--speed", 400)
    hub.post("/settings", ftp=240)
    ride = hub.post("/api/ride/start", workout="built-in-ramp-test")
    over = hub.until(lambda ride: "test is over" in ride["display"]["status"])
    assert over["elapsed_s"] < 300 + 20 * 60
    hub.post("/api/ride/finish")
    program.run("export", "last", tmp_path / "ramp.fit")
    watts = [record["power"] for record in read_fit(tmp_path / "ramp.fit")["record_mesgs"]]
    best = max(sum(watts[start : start + 60]) for start in range(len(watts))) / 60
    assert f"gives an FTP of {int(0.75 * best + 0.5)} W" in hub.page(f"/history/{ride['id']}")
    assert "Use it" not in hub.page(f"/history/{ride['id']}"), "a simulated rider's FTP is not the rider's"


def drag(page, target, right=0, up=0, onto=None):
    x, y = middle_of(target)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(*(onto or (x + right, y - up)), steps=6)
    page.mouse.up()


def test_build_by_dragging_change_as_text_plan_it_and_ride_it_from_today(program, screens):
    hub = program.serve("--simulate", "--speed", 20)
    hub.post("/welcome", units="metric", ftp=200)
    page = screens.open(hub.url + "/workouts/new/edit")
    text = page.get_by_label("As text")

    def expect_steps(steps):
        expect(text).to_have_value(f"Name: My workout\n\n{steps}\n")

    page.get_by_role("button", name="Steady").click()
    expect_steps("- 5m 75%")
    plot = page.locator("#picture .chart > svg").bounding_box()
    drag(page, page.locator("[data-grip=length]"), right=plot["width"] / 10)
    expect_steps("- 8m 75%")
    drag(page, page.locator(".handle"), up=plot["height"] / 10)
    expect_steps("- 8m 90%")
    drag(page, page.get_by_role("button", name="Intervals"), onto=(plot["x"] + 5, plot["y"] + 50))
    expect_steps("4x\n- 2m 110%\n- 2m 50%\n\n- 8m 90%")
    drag(page, page.locator(".handle").last, right=-plot["width"] * 0.6)
    expect_steps("- 8m 90%\n\n4x\n- 2m 110%\n- 2m 50%")
    page.locator(".handle").first.focus()
    page.keyboard.press("ArrowDown")
    expect_steps("- 8m 89%\n\n4x\n- 2m 110%\n- 2m 50%")
    for name in ("Undo", "Undo", "Redo"):
        page.get_by_role("button", name=name).click()
    expect_steps("- 8m 90%\n\n4x\n- 2m 110%\n- 2m 50%")

    text.fill("Name: Mine\n- 10m 60%\n- 3m lots")
    expect(page.get_by_role("alert")).to_contain_text("Line 3")
    text.fill("Name: Mine\n- 10m 60%\n- 3m 110%")
    expect(page.locator(".handle")).to_have_count(2)
    expect(page.locator("#facts")).to_contain_text("13:00")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Plan", exact=True).click()
    workout = page.url
    tomorrow = datetime.date.today() + datetime.timedelta(days=1)
    page.locator("#plan [name=day]").fill(str(tomorrow))
    page.locator("#plan [name=weeks]").select_option("4")
    page.get_by_role("button", name="Put it on the calendar").click()
    expect(page.locator("[data-planned]")).to_have_count(4)
    page.locator("[data-planned]").first.drag_to(page.locator("[aria-current=date]"))
    expect(page.locator("[aria-current=date] [data-planned]")).to_have_count(1)

    page.get_by_role("link", name="Today").click()
    page.locator("#ride-today", has_text="Mine").get_by_role("button", name="Ride", exact=True).click()
    ride = hub.until(lambda ride: ride["elapsed_s"] > 5)
    assert (ride["title"], ride["target_w"]) == ("Mine", 120)
    hub.post("/api/ride/finish")
    assert "✓ Done" not in hub.page("/"), "a simulated ride does not do the plan"

    before = hub.page(f"/history/{ride['id']}")
    hub.post(workout.removeprefix(hub.url) + "/edit", text="Name: Changed\n- 1m 200%")
    assert hub.page(f"/history/{ride['id']}") == before


def test_a_workout_is_found_by_search_and_planned_and_a_second_plan_can_be_undone(program, screens):
    hub = program.serve()
    hub.post("/calendar/plan", plan="Raise the Ceiling", weekday=[1, 3])
    page = screens.open(hub.url + "/calendar")
    page.locator("[aria-current=date] .add").click()
    page.get_by_role("searchbox").fill("loose legs")
    expect(page.locator(".picker .shape")).to_have_count(1)
    page.get_by_role("button", name="Put it on the calendar").click()
    expect(page.locator("[aria-current=date]")).to_contain_text("Loose Legs")
    page.wait_for_load_state()
    before = page.locator("[data-planned] b").all_inner_texts()

    page.get_by_role("button", name="Training plans").click()
    page.get_by_role("button", name="Start plan").click()
    expect(page.get_by_text("in place of the earlier plan")).to_be_visible()
    expect(page.locator(".calendar")).not_to_contain_text("Thirty-Thirties")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("[data-planned] b")).to_have_text(before)


@pytest.mark.parametrize("weekdays", [[1], [0, 1, 2, 3, 4, 5]])
def test_a_plan_needs_two_to_five_days(program, weekdays):
    hub = program.serve()
    assert "two to five" in hub.post("/calendar/plan", 400, plan="Build the Base", weekday=weekdays)["error"]
    for _ in range(2):
        hub.post("/calendar/plan", plan="Build the Base", weekday=[1, 3, 5])
    assert hub.page("/calendar").count("Ramp Test</b>") == 1


def test_typing_and_files_are_not_lost_while_scripts_are_slow_to_arrive(program, screens, tmp_path):
    page = screens.open(program.serve().url + "/settings")
    page.route("**/hub.js", lambda route: (page.wait_for_timeout(700), route.continue_()))
    page.get_by_role("link", name="Workouts").click()
    page.get_by_label("Import", exact=True).set_input_files(write_workout(tmp_path / "w.zwo", steady(600, 1), "Late"))
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".tile b").first).to_have_text("Late")
    page.wait_for_load_state()

    def type_first(route):
        """As in a browser that draws the page first."""
        page.get_by_role("searchbox").evaluate("field => { field.value = 'two twenties' }")
        route.continue_()

    page.route("**/hub.js", type_first)
    page.reload()
    expect(page.locator(".tile b")).to_have_text(["Two Twenties"])
