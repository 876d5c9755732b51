import io
import re
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from bench.places import MONACO, STELVIO
from support.browsing import Screens, launch
from support.household import add_riders, as_rider
from support.program import ROOT, Program

from .figures import STEPS, contact_sheet
from .phones import phone_picture, strength_picture
from .seasons import seasons_picture

FOLDER = ROOT / "docs/pictures"


def save(page, name):
    # Software rendering leaves no time for a screenshot while it draws.
    page.evaluate("requestAnimationFrame = () => 0")
    Image.open(io.BytesIO(page.screenshot(timeout=120_000))).save(FOLDER / f"{name}.webp", quality=85)
    page.close()


def ride_picture(program, screens, name, seconds, **ride):
    hub = program.serve("--simulate", "--speed", 100)
    hub.post("/ride", **ride)
    hub.post("/api/ride/autopilot", on="yes")
    hub.until(lambda ride: ride["elapsed_s"] > seconds, 100)
    if "course" in ride:
        # The scenery cannot keep up with that pace, so the ride goes on in real time.
        hub.stop()
        hub = program.serve("--simulate")
        hub.post("/api/ride/resume")
        hub.until(lambda ride: ride["elapsed_s"] > seconds + 40, 100)
    page = screens.open(
        hub.url + "/ride?detail=full&light=day",
        {"width": 1440, "height": 810},
        color_scheme="light" if "course" in ride else "dark",
    )
    page.wait_for_timeout(20_000 if "course" in ride else 500)
    save(page, name)
    hub.post("/api/ride/discard")
    hub.stop()


def garage_pictures(program, screens):
    workouts = ["sweet-spot-steps", "three-by-2000", "first-spin", "first-ski"]
    hub = program.serve("--simulate", "--speed", 100)
    riders = add_riders(hub, ["Rider 1", "Rider 2", "Rider 3", "Rider 4"], [220, 250, 120, 180])
    for rider, workout in zip(riders, workouts, strict=True):
        hub.post("/ride", headers=as_rider(rider), workout=f"built-in-{workout}")
    hub.until(lambda ride: ride["elapsed_s"] > 600, 100)
    hub.stop()

    hub = program.serve("--simulate")
    for rider in riders:
        hub.post("/api/ride/resume", rider=rider)
    for name, path in (("rowing", f"/ride?rider={riders[1]}"), ("four", "/rides")):
        page = screens.open(hub.url + path, {"width": 1440, "height": 810}, color_scheme="dark")
        page.wait_for_timeout(12_000)
        save(page, name)


def phone_pictures(screens):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Program(folder / "riding")) as program:
            phone_picture(program, screens, folder / "rides").save(FOLDER / "phone.webp", quality=85)
        with closing(Program(folder / "strength")) as program:
            strength_picture(program, screens).save(FOLDER / "strength.webp", quality=85)


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    FOLDER.mkdir(exist_ok=True)
    program, screens = Program(Path(folder)), Screens(launch(playwright))
    try:
        program.run("import", *MONACO, *STELVIO)
        hub = program.serve()
        hub.post("/welcome", units="metric", ftp=250)
        stelvio, monaco = re.findall(r'href="/routes/([rc][0-9a-z]{8,})"', hub.page("/routes"))
        (FOLDER / "exercises.webp").write_bytes(
            contact_sheet(screens.open(hub.url + "/strength"), STEPS, [None], 10, (180, 170))
        )
        screens.contexts.pop().close()
        seasons_picture(screens.open(hub.url + "/trends"), ROOT / ".build").save(FOLDER / "seasons.webp", quality=85)
        hub.stop()
        ride_picture(program, screens, "ride", 1700, workout="built-in-sweet-spot-steps")
        ride_picture(program, screens, "monaco", 484, course=monaco)
        ride_picture(program, screens, "stelvio", 1350, course=stelvio, company="bunch", wkg=2.72)
        garage_pictures(program, screens)
    finally:
        program.close()
    phone_pictures(screens)
