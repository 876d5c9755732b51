"""A 2021 TV, worked by its remote alone."""

import pytest
from playwright.sync_api import expect

from support import network
from support.browsing import NO_WEBGL, SIZES
from support.old_browser import open_old
from support.program import wait_for

TV = "Mozilla/5.0 (Web0S; Linux/SmartTV) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/79.0.3945.79 Safari/537.36"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key if key == "Enter" else f"Arrow{key}")


def expect_chosen(page, name):
    expect(page.locator(":focus")).to_have_accessible_name(name)


@pytest.mark.usefixtures("other")
def test_a_tv_pairs_and_rides_a_workout_by_keys_alone(program, screens):
    hub = program.serve("--lan", "--https-port", 0, "--simulate", "--speed", 5)
    hub.post("/welcome", units="metric", ftp=250)
    page = open_old(screens, f"http://{network.HUB}:{hub.port}", SIZES["tv"], script=NO_WEBGL, user_agent=TV)
    expect(page.get_by_label("Enter the code")).to_be_focused()
    assert page.evaluate("typeof document.body.replaceChildren") == "undefined"
    page.keyboard.type(program.json("pair")["code"] + "\n")

    expect_chosen(page, "Ride")
    press(page, "Enter")
    hub.until(lambda ride: ride["state"] == "riding" and ride["elapsed_s"] > 5)
    expect_chosen(page, "Pause")
    press(page, "Enter")
    expect_chosen(page, "Resume")
    press(page, "Enter")
    expect_chosen(page, "Pause")

    press(page, "Right", "Enter")
    expect(page.locator("[data-show=step]")).to_contain_text("2 of")
    press(page, "Right", "Right", "Enter", "Enter")
    expect(page.locator("[data-show=scale]")).to_have_text("102%")

    # The button that undoes the skip may still be on the way.
    press(page, "Right", "Up", "Up")
    expect_chosen(page, "Finish")
    press(page, "Enter")
    expect_chosen(page, "Save and finish")
    press(page, "Down", "Down", "Down", "Up", "Up", "Enter")
    expect(page.get_by_role("link", name="Download FIT")).to_be_visible()
    assert [ride["title"] for ride in program.json("history")] == ["First Spin"]


def test_arrows_keep_their_meaning_on_a_keyboard_until_ok_is_pressed_on_nothing(program, screens):
    hub = program.serve("--simulate", "--speed", 5)
    hub.post("/ride", workout="built-in-first-spin")
    page = screens.open(hub.url + "/ride")
    scale = page.locator("[data-show=scale]")
    wait_for(lambda: page.get_by_role("button", name="Pause").is_visible())
    press(page, "Up")
    expect(scale).to_have_text("101%")
    press(page, "Enter", "Right")
    expect_chosen(page, "Skip this step")


@pytest.mark.parametrize("path", ["/pair", "/ride"])
def test_a_browser_that_is_too_old_is_told_so(program, screens, path):
    page = screens.open(program.serve().url + path)
    expect(page.locator("#too-old")).to_have_count(0)
    page.add_init_script("CSS.supports = () => false")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")


def test_a_tv_is_told_of_a_page_that_it_cannot_run(program, screens):
    hub = program.serve()
    hub.post("/strength/workout", ladders="squat")
    page = open_old(screens, hub.url + "/strength/workout", script=NO_WEBGL, user_agent=TV)
    expect(page.get_by_role("alert")).to_contain_text("This page needs a newer browser")
    assert "replaceChildren" in screens.errors.pop()


def test_the_ring_starts_on_the_first_workout_and_left_from_pause_stays_in_its_row(program, screens):
    hub = program.serve("--simulate", "--speed", 5)
    page = open_old(screens, hub.url + "/workouts", SIZES["tv"], user_agent=TV)
    expect(page.locator(":focus")).to_contain_text("First Spin")
    hub.post("/ride")
    hub.until(lambda ride: ride["state"] == "riding")
    page.goto(hub.url + "/ride")
    expect_chosen(page, "Pause")
    press(page, "Left")
    expect_chosen(page, "Pause")
