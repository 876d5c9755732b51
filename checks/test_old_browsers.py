"""Riding, forms and dialogs, without what a 2021 TV or Safari 15 lacks."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browsing import NO_WEBGL, PHONE, SIZES, layout_faults
from support.files import steady, write_workout
from support.lifting import finish
from support.old_browser import open_old
from support.program import ROOT, logged, wait_for

TYPE_SIZES = """() => [...document.querySelectorAll("#ride [data-show]")]
    .filter((slot) => slot.checkVisibility())
    .map((slot) => parseFloat(getComputedStyle(slot).fontSize))"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_a_ride_is_followed_commanded_and_saved(program, screens):
    hub = program.serve("--simulate", "--speed", 5)
    page = open_old(screens, hub.url + "/ride", SIZES["tv"])
    assert page.evaluate("[typeof AbortSignal.timeout, CSS.supports('height', '1cqh')]") == ["undefined", False]
    hub.post("/ride", workout="built-in-first-spin")
    expect(page.locator("[data-show=effort]")).to_contain_text("on target")
    page.get_by_role("button", name="Skip this step").click()
    expect(page.locator("[data-show=step]")).to_contain_text("2 of")
    page.keyboard.press("Space")
    expect(page.locator("[data-show=status]")).to_have_text("Paused.")
    page.get_by_role("button", name="Finish", exact=True).click()
    page.get_by_role("button", name="Save and finish").click()
    expect(page.get_by_role("link", name="Download FIT")).to_be_visible()


def test_a_turn_is_chosen_in_a_city(program, screens):
    hub = program.serve("--simulate", "--speed", 4)
    hub.post("/ride", course="built-in-town")
    hub.until(lambda ride: ride["road"] and ride["road"]["choices"])
    choices = hub.post("/api/ride/pause")["road"]["choices"]
    other = next(choice for choice in choices if not choice["is_chosen"])
    page = open_old(screens, hub.url + "/ride", script=NO_WEBGL)
    button = page.get_by_role("button", name=f"{other['turn']}: {other['name']}")
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("course", [{}, {"course": "built-in-hairpin-pass"}], ids=["chart", "road"])
def test_the_rides_numbers_are_as_large_as_in_a_new_browser_and_fit(program, screens, tmp_path, course):
    hub = program.serve("--simulate", "--speed", 5)
    hub.post("/ride", workout="built-in-two-twenties", **course)
    hub.until(lambda ride: ride["elapsed_s"] > 5)
    hub.post("/api/ride/pause")
    old = open_old(screens, hub.url + "/ride", script=NO_WEBGL)
    new = screens.open(hub.url + "/ride", script=NO_WEBGL)
    for page in (old, new):
        expect(page.locator("[data-show=status]")).to_have_text("Paused.")
        page.evaluate("document.querySelector('#ride').removeAttribute('data-flat')")
    for name, size in SIZES.items():
        for page in (old, new):
            page.set_viewport_size(size)
            page.evaluate(TWO_FRAMES)
        old.screenshot(path=tmp_path / f"{name}.png")
        assert layout_faults(old) == [], name
        assert old.evaluate(TYPE_SIZES) == pytest.approx(new.evaluate(TYPE_SIZES), rel=0.02), name


def test_revoke_revokes_the_token_and_makes_no_new_one(program, screens):
    hub = program.serve()
    token = {"Authorization": hub.post("/settings/connections/shortcut")["reveal"]}
    page = open_old(screens, hub.url + "/settings/connections", PHONE)
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("The token is revoked.")).to_be_visible()
    expect(page.get_by_text("A token exists")).to_have_count(0)
    assert hub.request("/api/health/workouts", headers=token)[0] == 401


def test_a_choice_that_saves_itself_is_saved(program, screens):
    hub = program.serve()
    hub.post("/welcome", units="metric", ftp=250)
    page = open_old(screens, hub.url + "/settings", PHONE)
    with page.expect_event("load"):
        page.locator("[name=units][value=imperial]").click()
    expect(page.locator("[name=units][value=imperial]")).to_be_checked()


def test_a_dialog_opens_over_the_page_keeps_the_focus_and_closes(program, screens):
    page = open_old(screens, program.serve().url + "/workouts/built-in-first-spin", PHONE)
    dialog = page.locator("#download")
    opener = page.locator("[data-opens=download]")
    expect(dialog).to_be_hidden()
    opener.click()
    expect(dialog).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.elementFromPoint(5, innerHeight - 5).className") == "backdrop"
    page.keyboard.press("Shift+Tab")
    expect(dialog.locator(":focus")).to_have_count(1)

    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(opener).to_be_focused()
    opener.click()
    dialog.get_by_role("button", name="Close").click()
    expect(dialog).to_be_hidden()


def test_an_import_reports_and_then_shows_what_came(program, screens, tmp_path):
    page = open_old(screens, program.serve().url + "/workouts")
    workout = write_workout(tmp_path / "w.zwo", steady(600, 0.7), "Newcomer")
    page.get_by_label("Import", exact=True).set_input_files(workout)
    page.get_by_role("dialog", name="Import").get_by_role("button", name="Done").click()
    expect(page.get_by_text("Newcomer")).to_be_visible()


def test_a_set_is_logged(program, screens):
    hub = program.serve()
    hub.post("/strength/setup", day=[0])
    hub.post("/strength/workout", ladders="push-up")
    page = open_old(screens, hub.url + "/strength/workout", PHONE, script=NO_WEBGL)
    page.get_by_role("button", name="Log 10 reps").click()
    expect(page.get_by_role("button", name="Correct 10")).to_be_visible()
    finish(page)
    expect(page.get_by_role("heading", name="Your ladders")).to_be_visible()
    assert [entry["reps"] for entry in logged(program)] == [10]


def test_the_lint_knows_every_file_that_a_tvs_pages_name(program):
    hub = program.serve("--simulate")
    hub.post("/welcome", units="metric", ftp=250)
    paths = ["/pair", "/ride", "/", "/workouts", "/workouts/built-in-first-spin", "/routes", "/routes/built-in-town"]
    pages = "".join(map(hub.page, paths))
    hub.post("/ride", course="built-in-town", workout="built-in-first-spin")
    pages += hub.page("/ride") + hub.page("/ride/strip") + hub.page("/rides")
    hub.until(lambda ride: ride["elapsed_s"] > 2)
    hub.post("/api/ride/finish")
    pages += hub.page(f"/history/{wait_for(lambda: program.json('history'))[0]['id']}")
    named = set(re.findall(r'"/assets/((?:css|js)/[^"]+)"', pages))
    targets = json.loads((ROOT / "checks/compatibility/targets.json").read_text())
    inlined = {"css/pair.css", "js/unpaired.js"}
    assert named | inlined == set(targets["loadedOnTV"])
