"""Real ground, company and the finish, from the page and the command line."""

import re
import time

import pytest
from playwright.sync_api import expect

from support.browsing import NO_WEBGL, PHONE, SIZES, layout_faults
from support.files import read_fit
from support.household import add_riders
from support.maps import climb_gpx, grid_osm, terrarium_png
from support.mock_service import MockService
from support.program import SHARED

TERRAIN = SHARED / "samples/terrain"
needs_samples = pytest.mark.skipif(not TERRAIN.exists(), reason="needs ../shared")
# The share of the window that no panel covers.
CLEAR_SHARE = """() => {
    const boxes = ".hero, .step, .figures, .facts, .message, .picture, .mini-map";
    const panels = document.querySelectorAll(`header > *, ${boxes}, .star, #turns > *, footer > *`);
    const shown = [...panels].filter((panel) => panel.checkVisibility({ visibilityProperty: true }));
    const areas = shown.map((panel) => panel.offsetWidth * panel.offsetHeight);
    return 1 - areas.reduce((sum, area) => sum + area) / (innerWidth * innerHeight);
}"""


def own_course(hub):
    return re.search(r'href="/routes/([rc][0-9a-z]{8,})"', hub.page("/routes"))[1]


@needs_samples
def test_inspect_and_ride_take_heights_from_a_file(program, tmp_path):
    monaco = program.json("inspect", TERRAIN / "monaco.osm.pbf", "--terrain", TERRAIN / "N43E007.hgt.zip")
    assert monaco["max_grade_pct"] < 15 and monaco["min_height_m"] >= 1 and monaco["max_height_m"] > 120
    assert monaco["sea_km2"] > 1

    flat = tmp_path / "stelvio.gpx"
    flat.write_text(re.sub("<ele>[^<]*</ele>", "", (SHARED / "samples/routes/stelvio-climb.gpx").read_text()))
    refusal = program.run("inspect", flat, "--terrain", TERRAIN / "N43E007.hgt.zip", status=1).stderr
    assert "It needs N46E010.hgt" in refusal
    heights = ("--terrain", TERRAIN / "N46E010.hgt.gz")
    ride = program.json("ride", "--route", flat, *heights, "--simulate", "--speed", "max", "--ftp", 400, "--port", 0)
    assert ride["ascent_m"] == pytest.approx(1544, abs=15) and ride["warnings"] == []


def test_heights_are_fetched_only_when_asked_and_a_slow_server_changes_nothing(program, screens, tmp_path):
    (tmp_path / "grid.osm").write_text(grid_osm(4))
    program.run("import", tmp_path / "grid.osm")
    delays = [16]

    def answer(_):
        if delays:
            return time.sleep(delays.pop())
        return 200, terrarium_png(250), {}

    with MockService(answer) as service:
        program.environment["PAINCAVE_TERRAIN_URL"] = service.url
        hub = program.serve("--simulate", "--speed", 20)
        page = screens.open(f"{hub.url}/routes/{own_course(hub)}", script=NO_WEBGL)
        expect(page.get_by_text("Fetching tells 127.0.0.1")).to_be_visible()
        assert service.requests == []
        page.get_by_role("button", name="Fetch heights").click()
        expect(page.get_by_text("Nothing has changed")).to_be_visible(timeout=40_000)
        page.get_by_role("button", name="Fetch heights").click()
        expect(page.get_by_text("It has its real hills now.")).to_be_visible()
    assert all(re.fullmatch(r"/1[02]/\d+/\d+\.png", request.path) for request in service.requests)

    page.get_by_role("button", name="Ride", exact=True).click()
    expect(page.get_by_role("link", name="Terrain: Mapzen and others")).to_be_visible()
    hub.until(lambda ride: ride["elapsed_s"] > 5)
    hub.post("/api/ride/finish")
    program.run("export", "last", tmp_path / "ride.fit")
    assert read_fit(tmp_path / "ride.fit")["record_mesgs"][-1]["enhanced_altitude"] == pytest.approx(250, abs=0.2)


def test_a_bunch_a_finish_and_a_second_lap_replay_the_same(program, screens, tmp_path):
    (tmp_path / "hill.gpx").write_text(climb_gpx(metres=600, grade=0.06))
    program.run("import", tmp_path / "hill.gpx")
    hub = program.serve("--simulate", "--speed", 40)
    page = screens.open(f"{hub.url}/routes/{own_course(hub)}", PHONE, script=NO_WEBGL)
    page.get_by_text("Ride with company").click()
    page.get_by_role("radio", name="Bunch").check()
    page.get_by_label("Their pace").fill("20")
    page.get_by_role("button", name="Ride", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("Their pace")
    page.get_by_label("Their pace").fill("2,2")
    page.get_by_role("button", name="Ride", exact=True).click()
    hub.until(lambda ride: ride["elapsed_s"] > 0)
    hub.post("/api/ride/pause")
    page.wait_for_url("**/ride")

    # The ride goes on slowly enough to answer at the finish.
    hub.stop()
    hub = program.serve("--simulate", "--speed", 8, port=hub.port)
    hub.post("/api/ride/resume")
    hub.until(lambda ride: ride["road"]["finish_s"], 60)
    hub.post("/api/ride/pause")
    page = screens.open(hub.url + "/ride", PHONE, script=NO_WEBGL)
    page.evaluate("document.querySelector('#ride').removeAttribute('data-flat')")
    expect(page.get_by_role("status")).to_contain_text("Finished in")
    for name, size in SIZES.items():
        page.set_viewport_size(size)
        assert layout_faults(page) == [], name
    page.get_by_role("button", name="Go again").click()
    expect(page.locator("[data-show=progress]")).to_contain_text("600 m to go")
    hub.post("/api/ride/resume")
    hub.until(lambda ride: ride["road"]["lap_m"] > 50)
    ride = hub.post("/api/ride/pause")
    hub.post("/api/ride/finish")
    assert "counts toward no best time" in hub.page(f"/history/{ride['id']}")
    hub.stop()

    program.run("export", ride["id"], tmp_path / "ride.jsonl")
    replay = program.json("ride", "--replay", tmp_path / "ride.jsonl", "--speed", "max", "--port", 0)
    assert replay["distance_m"] == pytest.approx(ride["road"]["metres"], abs=0.1)


def test_two_riders_race_by_share_of_ftp(program, screens):
    hub = program.serve("--simulate", "--speed", 30)
    add_riders(hub, ["Rider 1", "Rider 2"], [320, 140])
    page = screens.open(hub.url + "/routes/built-in-hairpin-pass", script=NO_WEBGL)
    page.get_by_role("button", name="Race…").click()
    page.get_by_role("button", name="Start the race").click()
    expect(page.locator("[data-show=company]")).to_contain_text("Rider 2")
    ride = hub.until(lambda ride: ride["elapsed_s"] > 200)
    assert abs(ride["road"]["riders"][0]["gap_s"]) < 3


@pytest.mark.parametrize(
    "ride",
    [
        {"course": "built-in-town", "game": "courier"},
        {"course": "built-in-town", "workout": "built-in-two-twenties"},
        {"course": "built-in-hairpin-pass", "workout": "built-in-first-spin", "company": "partner", "wkg": 2},
    ],
    ids=["courier", "workout-in-town", "workout-on-a-pass"],
)
def test_the_panels_leave_most_of_the_view_clear(program, screens, ride):
    hub = program.serve("--simulate", "--speed", 5)
    hub.post("/ride", **ride)
    hub.until(lambda ride: ride["road"].get("choices", ride["elapsed_s"] > 3), 60)
    hub.post("/api/ride/pause")
    page = screens.open(hub.url + "/ride", script=NO_WEBGL)
    expect(page.get_by_role("status")).to_have_text("Paused.")
    page.wait_for_function("() => document.querySelector('#scene').dataset.tiles")
    # As it looks while riding, and with a 3D view.
    page.evaluate("document.querySelector('#ride').removeAttribute('data-flat')")
    page.evaluate("document.querySelector('.message').style.display = 'none'")
    shares = {}
    for name, size in SIZES.items():
        page.set_viewport_size(size)
        assert layout_faults(page) == [], name
        shares[name] = page.evaluate(CLEAR_SHARE)
    print(shares)
    assert min(shares.values()) >= 0.6, shares


def test_detail_drops_on_a_slow_screen(program, screens, tmp_path):
    slow = (
        "const ask = requestAnimationFrame; window.requestAnimationFrame = (draw) => setTimeout(() => ask(draw), 120);"
    )
    (tmp_path / "slow.js").write_text(slow)
    hub = program.serve("--simulate")
    hub.post("/ride", course="built-in-lakeside-flat")
    page = screens.open(hub.url + "/ride", {"width": 320, "height": 240}, script=tmp_path / "slow.js")
    expect(page.locator("#scene")).to_have_attribute("data-detail", "least", timeout=90_000)
