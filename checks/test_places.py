"""Routes and cities, from the page to the exported file."""

import json
import re
import time
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from support.browsing import NO_WEBGL, PHONE, SIZES, layout_faults
from support.files import read_fit
from support.maps import climb_gpx, grid_osm
from support.mock_service import MockService


def course_ids(hub):
    return re.findall(r'href="/routes/([rc]\w+)"', hub.page("/routes"))


def test_pick_a_turn_finish_a_delivery_and_see_the_street_lit_after_a_restart(program, screens):
    hub = program.serve("--simulate", "--speed", 3)
    page = screens.open(hub.url + "/routes/built-in-town", script=NO_WEBGL)
    assert page.locator(".map .way").get_attribute("d") == ""
    page.get_by_role("radio", name="Courier").check()
    page.get_by_role("button", name="Ride", exact=True).click()
    hub.until(lambda ride: ride["road"] and ride["road"]["choices"])
    hub.post("/api/ride/pause")
    expect(page.locator("#ride")).to_have_attribute("data-flat", "")
    expect(page.get_by_role("button", name=re.compile("^Right: "))).to_be_visible()
    phone = screens.open(hub.url + "/ride", PHONE, script=NO_WEBGL)
    page.keyboard.press("ArrowRight")
    expect(phone.get_by_role("button", name=re.compile("^Right: "))).to_have_attribute("aria-pressed", "true")
    left = phone.get_by_role("button", name=re.compile("^Left: "))
    street = left.get_attribute("aria-label").removeprefix("Left: ")
    left.click()
    hub.post("/api/ride/resume")
    expect(page.locator("[data-show=place]")).to_have_text(street)

    before = hub.post("/api/ride/pause")["road"]
    hub.kill()
    hub = program.serve("--simulate", "--speed", 15, port=hub.port)
    after = hub.ride()["road"]
    assert after["street"] == street and after["metres"] == pytest.approx(before["metres"], abs=12)
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Switch the autopilot on").click()
    page.get_by_role("button", name="Resume").click()
    hub.until(lambda ride: ride["road"]["deliveries"], 60)
    score = hub.post("/api/ride/pause")["road"]["score"]
    expect(page.locator("[data-show=contest]")).to_contain_text(f"{score} points")
    lit = hub.ride()["road"]["lit_streets"]
    hub.post("/api/ride/finish")
    hub.stop()

    hub = program.serve("--simulate")
    page = screens.open(hub.url + "/routes/built-in-town")
    assert page.locator(".map .way").get_attribute("d").count("M") == lit > 2
    expect(page.locator("#courier-high-scores")).to_contain_text(f"{score} points, 1 delivery")


def test_a_climb_is_ridden_exported_as_virtual_and_met_by_its_ghost(program, tmp_path):
    (tmp_path / "hill.gpx").write_text(climb_gpx(metres=1000, grade=0.05))
    route = program.json("inspect", tmp_path / "hill.gpx")
    assert [route[key] for key in ("kind", "distance_m", "ascent_m", "max_grade_pct")] == ["route", 1000, 50, 5]
    ride = program.json(
        "ride", "--route", tmp_path / "hill.gpx", "--simulate", "--speed", "max", "--ftp", 300, "--port", 0
    )
    program.run("export", "last", tmp_path / "hill.fit")
    fit = read_fit(tmp_path / "hill.fit")
    top = fit["record_mesgs"][-1]
    assert fit["session_mesgs"][0]["sub_sport"] == "virtual_activity" and 1000 <= ride["distance_m"] < 1010
    assert top["position_lat"] * 180 / 2**31 == pytest.approx(46 + 1000 / 111_195, abs=1e-4)
    assert top["enhanced_altitude"] == pytest.approx(550, abs=0.5)

    hub = program.serve("--simulate", "--speed", 100)
    hub.post("/settings", ftp=150)
    hub.post("/ride", course=course_ids(hub)[0])
    again = hub.until(lambda ride: ride["road"]["finish_s"])
    assert again["road"]["ghost_gap_s"] == pytest.approx(again["road"]["finish_s"] - ride["recorded_s"], abs=1.1)
    assert "behind your best" in again["display"]["contest"]

    program.run("export", "last", tmp_path / "hill.jsonl")
    assert "latitude" not in (tmp_path / "hill.jsonl").read_text()
    assert (
        program.json(
            "ride",
            "--route",
            tmp_path / "hill.fit",
            "--simulate",
            "--speed",
            "max",
            "--port",
            0,
            "--data",
            tmp_path / "other",
        )["distance_m"]
        > 980
    )


def test_a_city_is_fetched_only_when_asked_and_within_the_rules(program, screens):
    place = [{"display_name": "Gridville <b>, Nowhere", "lat": "60.002", "lon": "25.004"}]
    maps, times = [(429, b"", {}), (200, grid_osm(5).encode()[:-300], {}), (200, grid_osm(5).encode(), {})], []

    def answer(request):
        times.append(time.monotonic())
        return (200, json.dumps(place).encode(), {}) if request.path == "/search" else maps.pop(0)

    with MockService(answer) as service:
        program.environment |= {"PAINCAVE_NOMINATIM_URL": service.url, "PAINCAVE_OVERPASS_URL": service.url}
        hub = program.serve()
        page = screens.open(hub.url + "/routes")
        page.get_by_label("Place").fill("Gridville & co")
        hub.page("/routes/search?q=x", **{"Sec-Fetch-Site": "cross-site"})
        assert service.requests == []
        page.get_by_role("button", name="Find it").click()
        expect(page.get_by_text("Gridville <b>, Nowhere")).to_be_visible()
        page.reload()
        for outcome in ("Overpass is busy", "cut off", "km of streets"):
            page.get_by_role("button", name="Fetch").click()
            expect(page.get_by_text(outcome)).to_be_visible()
    search, *fetches = service.requests
    assert search.query["q"] == "Gridville & co" and [request.path for request in fetches] == ["/interpreter"] * 3
    assert "[bbox:59.98851,24.97702,60.01549,25.03098]" in parse_qs(fetches[0].body.decode())["data"][0]
    assert all(request.headers["User-Agent"].startswith("paincave") for request in service.requests)
    assert all(later - earlier >= 1 for earlier, later in zip(times, times[1:], strict=False))
    hub.post("/ride", course=course_ids(hub)[0], simulate="yes")
    assert "OpenStreetMap contributors" in hub.page("/ride")


def test_a_large_map_is_cut_to_an_area(program, tmp_path):
    (tmp_path / "wide.osm").write_text(grid_osm(40, spacing=500))
    whole = program.json("inspect", tmp_path / "wide.osm")
    assert "--around" in whole["warnings"][0] and whole["junctions"] < 400
    assert program.json("import", tmp_path / "wide.osm", "--around", "60.09,25.18")["warnings"] == []
    assert "no streets" in program.run("import", tmp_path / "wide.osm", "--around", "10,10", status=1).stderr


@pytest.mark.parametrize("course", ["built-in-town", "built-in-hairpin-pass"])
def test_the_road_is_drawn_and_nothing_over_it_overlaps(program, screens, course):
    hub = program.serve("--simulate", "--speed", 3)
    hub.post("/ride", course=course, workout="built-in-two-twenties")
    page = screens.open(hub.url + "/ride", PHONE)
    expect(page.locator("#scene")).to_have_attribute("data-tiles", re.compile(r"\d\d"), timeout=60_000)
    road = """() => new Promise((done) => requestAnimationFrame(() => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d"), scene = document.querySelector("#scene");
        pen.drawImage(scene, scene.width * 0.35, scene.height * 0.8, 1, 1, 0, 0, 1, 1);
        done([...pen.getImageData(0, 0, 1, 1).data]);
    }))"""
    assert page.evaluate(road)[3] == 255
    page.close()
    page = screens.open(hub.url + "/ride", script=NO_WEBGL)
    page.evaluate("document.querySelector('#ride').removeAttribute('data-flat')")
    for name, size in SIZES.items():
        page.set_viewport_size(size)
        assert layout_faults(page) == [], name
        expect(page.get_by_text("Next: ")).to_be_visible()
        expect(page.get_by_role("img", name="Power and heart rate over the targets")).to_be_visible()


def test_a_courier_is_directed_in_feet_and_the_ride_keeps_its_map(program):
    hub = program.serve("--simulate", "--speed", 30)
    hub.post("/settings", units="imperial")
    hub.post("/ride", course="built-in-town", game="courier")
    ride = hub.until(lambda ride: ride["elapsed_s"] > 30 and re.search(r" in \d+0 ft", ride["display"]["contest"]))
    hub.post("/api/ride/finish")
    assert "Map of the route" in hub.page(f"/history/{ride['id']}")
