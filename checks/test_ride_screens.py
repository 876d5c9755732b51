import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browsing import PHONE, SIZES, layout_faults
from support.files import read_fit, steady, write_workout
from support.program import wait_for


def show(page, key):
    return page.locator(f"[data-show={key}]").first


def test_from_first_run_to_the_fit_file(program, screens, tmp_path):
    # A skip can be undone for 15 seconds of the ride's time.
    hub = program.serve("--speed", 3, "--simulate")
    page = screens.open(hub.url)
    page.get_by_label("FTP").fill("two hundred")
    page.get_by_label("Weight").fill("70,5")
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_role("alert")).to_contain_text("FTP must be a number")
    page.get_by_label("FTP").fill("250")
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_text("Connected")).to_have_count(2)

    page.get_by_role("link", name="Workouts").click()
    cue = '<SteadyState Duration="900" Power="0.8" Cadence="95"/><textevent duration="900" message="Go &lt;b&gt;"/>'
    page.get_by_label("Import", exact=True).set_input_files(
        write_workout(tmp_path / "w.zwo", cue + steady(900, 1.2), "A &lt;i&gt;mix")
    )
    page.get_by_role("button", name="Done").click()
    page.locator("li", has_text="A <i>mix").get_by_role("button", name="Ride").click()
    for key, text in {"target": "200", "next": "Next: 15:00 at 300 W", "cue": "Go <b>", "advice": "at 95 rpm"}.items():
        expect(show(page, key)).to_have_text(text)
    page.keyboard.press("ArrowUp")
    expect(show(page, "target")).to_have_text("202")
    page.get_by_role("button", name="Skip this step").click()
    expect(show(page, "target")).to_have_text("303")
    page.get_by_role("button", name="Undo").click()
    expect(show(page, "target")).to_have_text("202")
    hub.until(lambda ride: ride["elapsed_s"] > 35, 40)
    page.keyboard.press("Space")
    seconds = hub.until(lambda ride: ride["state"] == "paused")["elapsed_s"]

    page.get_by_role("button", name="Finish", exact=True).click()
    page.get_by_role("button", name="Save and finish").click()
    expect(page.get_by_text("Simulated", exact=True).first).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download FIT").click()
    session = read_fit(download.value.path())["session_mesgs"][0]
    assert (session["total_timer_time"], session["threshold_power"]) == (seconds, 250)


def test_a_closed_tab_changes_nothing_and_all_screens_agree(program, screens):
    hub = program.serve("--speed", 20, "--simulate")
    waiting = screens.open(hub.url + "/ride")
    hub.post("/ride", workout="built-in-first-spin")
    expect(show(waiting, "title")).to_have_text("First Spin")
    waiting.close()
    hub.until(lambda ride: ride["elapsed_s"] > 60)

    first, second = screens.open(hub.url + "/ride"), screens.open(hub.url + "/ride", PHONE)
    first.get_by_role("button", name="Pause").click()
    expect(show(second, "status")).to_have_text("Paused.")
    ride = hub.ride()
    assert ride["elapsed_s"] + ride["left_s"] == 1200
    late = screens.open(hub.url + "/ride")
    for page in (first, second, late):
        expect(show(page, "elapsed")).to_have_text(ride["display"]["elapsed"])
    line = late.locator(".line.power").get_attribute("d")
    assert int(line[1:].split()[0]) < 10 and len(line.split()) > 40
    expect(first.locator(".line.power")).to_have_attribute("d", line)


def test_stale_numbers_show_and_the_screen_finds_the_hub_again(program, screens):
    hub = program.serve("--simulate")
    hub.post("/ride")
    page = screens.open(hub.url + "/ride", PHONE)
    hub.until(lambda ride: ride["elapsed_s"] > 1)
    hub.kill()
    expect(page.get_by_text("No connection")).to_be_visible(timeout=3000)
    program.serve("--simulate", port=hub.port)
    expect(show(page, "status")).to_contain_text("interrupted")
    expect(page.get_by_text("No connection")).to_be_hidden()


def test_ten_tabs_of_one_browser_all_follow_and_command(program, screens):
    hub = program.serve("--simulate")
    hub.post("/ride")
    tabs = [screens.open(hub.url + "/ride/strip")]
    for _ in range(9):
        tabs.append(tabs[0].context.new_page())
        tabs[-1].goto(hub.url + "/ride/strip")
    tabs[-1].get_by_role("button", name="Pause").click()
    for tab in tabs:
        expect(show(tab, "status")).to_have_text("Paused.")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_nothing_scrolls_clips_or_overlaps(program, screens, tmp_path, theme):
    cue = "A long cue, as authors really write them: keep the shoulders loose and the cadence high to the end."
    blocks = '<SteadyState Duration="5400" Power="4" CadenceLow="100" CadenceHigh="120">'
    blocks += f'<textevent duration="5400" message="{cue}"/></SteadyState>'
    workout = write_workout(
        tmp_path / "w.zwo", blocks + '<Ramp Duration="4000" PowerLow="4" PowerHigh="5"/>', "A long name " * 6
    )
    hub = program.start("ride", workout, "--simulate", "--ftp", 300, "--speed", 3)
    hub.until(lambda ride: (ride["power_3s_w"] or 0) > 1000)
    page = screens.open(hub.url + "/ride", color_scheme=theme)
    expect(show(page, "cue")).to_have_text(cue)
    for name, size in SIZES.items():
        page.set_viewport_size(size)
        page.screenshot(path=tmp_path / f"{name}.png")
        assert layout_faults(page) == [], name


def test_a_browser_relays_an_erg_ride_without_timers(program, screens, tmp_path):
    hub = program.start("ride", write_workout(tmp_path / "w.zwo", steady(3, 0.6) + steady(600, 1.3)), "--ftp", 200)
    tab = screens.open(hub.url + "/devices/browser", script=Path(__file__).parent / "support/scripted_bluetooth.js")
    expect(tab.get_by_text(re.compile("Keep this tab open"))).to_be_visible()
    tab.get_by_role("button", name="Add a device").click()
    hub.until(lambda ride: ride["power_w"] == 260)
    writes = tab.evaluate("trainer.writes")
    assert writes[:2] == [[0], [7]] and [write for write in writes if write[0] == 5] == [[5, 120, 0], [5, 4, 1]]

    tab.evaluate("trainer.writes = []; trainer.drop()")
    wait_for(lambda: tab.evaluate("trainer.writes") == [[0], [7], [5, 4, 1]])
    assert tab.evaluate("trainer.overlaps") == 0
    with tab.expect_event("dialog") as warning:
        tab.close(run_before_unload=True)
    warning.value.accept()
    lost = hub.until(lambda ride: ride["power_w"] is None and "Looking for" in ride["display"]["status"])
    hub.until(lambda ride: ride["elapsed_s"] > lost["elapsed_s"])
