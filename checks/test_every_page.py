"""What must hold on every page, in a household whose every name is markup."""

import csv
import io
import json
import zipfile
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support import household
from support.browsing import LAPTOP, NO_WEBGL, PHONE
from support.maps import climb_gpx
from support.pages import every_page
from support.program import Program

NAME = "=1+\"'><img onerror=x src=/x>&amp;/../é"
# Whatever takes a click must be something that Tab can reach. The year's days are also in the history's list.
UNREACHABLE = """[...document.querySelectorAll("body *")].filter((e) => e.checkVisibility()
    && getComputedStyle(e).cursor === "pointer" && !e.closest("a[href], button, summary, label, input, [tabindex]")
    || e.matches("a:not(.year a), button, input, select") && e.checkVisibility() && e.tabIndex < 0)
    .map((e) => e.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    program = Program(folder / "data")
    try:
        yield program, household.fill(program, folder, NAME)
    finally:
        program.close()


def faults(page):
    found = Axe().run(page).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"][:150]) for v in found if v["impact"] in ("serious", "critical")]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        serious.append("scrolls sideways")
    return serious + page.evaluate(UNREACHABLE) + ["markup got in"] * page.locator("[onerror]").count()


@pytest.mark.parametrize(("theme", "size"), [("light", LAPTOP), ("dark", PHONE)])
def test_each_page_is_accessible_fits_and_shows_names_as_text(home, screens, theme, size):
    program, hub = home
    pages = every_page(hub)
    assert len(pages) > 30
    page = screens.open(hub.url, size, script=NO_WEBGL, color_scheme=theme, reduced_motion="reduce")
    found = {}
    for path in [*pages, "/nothing-here"]:
        page.goto(hub.url + path)
        page.evaluate("for (const details of document.querySelectorAll('details:not(.menu)')) details.open = true")
        found[path] = faults(page)
        for dialog in page.locator("dialog").all()[-3:]:
            dialog.evaluate("dialog => dialog.showModal()")
            found[path] += faults(page)
            page.keyboard.press("Escape")
    fresh = program.serve("--data", program.data.parent / theme)
    for path in ("/", "/history", "/trends", "/strength", "/ride"):
        page.goto(fresh.url + path)
        found[f"new {path}"] = faults(page)
    fresh.post("/ride", simulate="yes", workout="built-in-first-spin")
    expect(page.locator("[data-show=effort]")).not_to_be_empty()
    found["riding"] = faults(page)
    assert {path: list for path, list in found.items() if list} == {}


def test_names_stay_text_in_files_headers_and_the_terminal(home, tmp_path):
    program, hub = home
    ride = next(entry for entry in program.json("history") if entry["origin"] == "live")
    assert ride["title"] == NAME
    program.run("export", ride["id"], tmp_path / "a.tcx")
    assert NAME in "".join(ElementTree.parse(tmp_path / "a.tcx").getroot().itertext())
    archive = zipfile.ZipFile(io.BytesIO(hub.request("/history/everything.zip")[1]))
    assert not [name for name in archive.namelist() if ".." in name or name.count("/") > 1 or "<" in name]
    for name in ("activities.csv", "strength.csv"):
        cells = [cell for row in csv.reader(io.StringIO(archive.read(name).decode())) for cell in row]
        assert "'" + NAME in cells and NAME not in cells

    (tmp_path / "a.gpx").write_text(climb_gpx(100, 0, "Up\u009b2J\u202e&#10;down"))
    (tmp_path / "b.txt").write_text("Name: Clear\x1b[2J\x07\n- 1m 50%\n")
    (tmp_path / "c\x1b[2J.fit").write_text("no")
    shown = "".join(program.run("inspect", tmp_path / name).stdout for name in ("a.gpx", "b.txt"))
    shown += program.run("inspect", tmp_path / "c\x1b[2J.fit", status=1).stderr
    assert "Clear" in shown and not set(shown) & set("\x1b\x07\u009b\u202e")
    assert json.loads(program.run("inspect", tmp_path / "b.txt", "--json").stdout)["total_s"] == 60


def test_a_new_rider_needs_no_pointer(program, screens):
    hub = program.serve("--simulate", "--speed", 5)
    page = screens.open(hub.url)

    def press(role, name, key="Enter"):
        target = page.get_by_role(role, name=name, exact=True).first
        expect(target).to_be_visible()
        page.wait_for_load_state()
        for _ in range(80):
            if target.evaluate("target => target === document.activeElement"):
                return page.keyboard.press(key)
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    press("radio", "Bike", "ArrowRight")
    press("button", "Continue")
    press("button", "Make my routine")
    program.run("strength", "log", "squat-5", 10)
    press("button", "Do Monday's routine now")
    press("button", "Log 10 reps")
    press("button", "Finish")
    press("button", "Save and finish")
    expect(page.get_by_role("heading", name="Your ladders")).to_be_visible()
    hub.post("/settings", training="both")
    page.goto(hub.url)
    press("button", "Ride")
    expect(page.locator("[data-show=step]")).to_contain_text("1 of")
    hub.until(lambda ride: ride["elapsed_s"] > 2)
    page.keyboard.press("n")
    expect(page.locator("[data-show=step]")).to_contain_text("2 of")
    press("button", "Finish")
    press("button", "Save and finish")
    expect(page.get_by_role("link", name="Download FIT")).to_be_visible()
    assert len(program.json("strength", "export")) == 2
