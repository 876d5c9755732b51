import re

import pytest

from support import webkit
from support.program import logged, wait_for

pytestmark = pytest.mark.skipif(not webkit.IS_SUPPORTED, reason="needs webkit2gtk-driver and Xvfb")


@pytest.fixture
def phone():
    phone = webkit.WebKit()
    yield phone
    phone.close()


def test_the_ride_flow(program, phone):
    hub = program.serve("--simulate", "--speed", 5)
    phone.driver.get(hub.url)
    phone.type("ftp", "250")
    phone.tap("Continue")
    phone.see("Connected")
    phone.driver.get(hub.url + "/workouts/built-in-first-spin")
    phone.tap("Ride")
    phone.see("on target")
    phone.tap("Skip this step")
    phone.see("Next: 1:00 at 238 W")
    phone.tap("Pause")
    phone.see("Paused.")
    phone.tap("Finish")
    phone.tap("Save and finish")
    phone.see("Average power")
    assert program.json("history")[0]["title"] == "First Spin"


def test_the_strength_flow(program, phone):
    phone.driver.get(program.serve().url)
    phone.when_shown("//label[input/@value='strength']", lambda choice: choice.click())
    for name in ("Continue", "Make my routine", "Do Monday's routine now"):
        phone.tap(name)
    phone.when_shown("//div[contains(@class, 'stage')]/canvas", lambda _: None)
    phone.tap("One more")
    phone.tap("Log 11 reps")
    phone.see("Rest")
    phone.tap("Finish")
    phone.tap("Save and finish")
    phone.see("Your ladders")
    assert [(entry["exercise"], entry["reps"]) for entry in program.json("strength", "export")] == [("push-up-1", 11)]


def test_the_city_flow(program, phone):
    hub = program.serve("--simulate", "--speed", 4)
    phone.driver.get(hub.url + "/routes/built-in-town")
    phone.tap("Ride")
    hub.until(lambda ride: ride["road"] and ride["road"]["choices"])
    left = hub.post("/api/ride/pause")["road"]["choices"][0]
    phone.when_shown("//main[not(@data-flat)]/canvas[@data-tiles > 5]", lambda _: None)
    phone.tap(f"Left: {left['name']}")
    phone.tap("Resume")
    phone.when_shown(f"//*[@data-show='place'][.='{left['name']}']", lambda _: None)
    phone.tap("Finish")
    phone.tap("Save and finish")
    phone.see("Average power")
    assert program.json("history")[0]["title"] == "Cadence Bay"


def test_strength_with_the_hub_away(program, phone):
    """The driver's storage ends with its browser, and its clock cannot be set. So this has one start and one day."""
    hub = program.serve("--https-port", 0)
    port = wait_for(lambda: re.search(r"https://[^:\s]+:(\d+)", hub.log))[1]
    hub.post("/strength/setup", routine="first-steps")
    phone.driver.get(f"https://localhost:{port}/strength")
    phone.see("This phone is ready to train away from home", seconds=60)
    hub.stop()

    for routine in ("Monday", "Friday"):
        phone.driver.get(f"https://localhost:{port}/")
        phone.tap(f"Do {routine}'s routine now")
        phone.when_shown("//div[contains(@class, 'stage')]/canvas", lambda _: None)
        phone.tap("Log 10 reps")
        phone.see("Target met")
        phone.tap("Finish")
        phone.tap("Save and finish")
        phone.see("Away from home")
    phone.see("2 sets wait")

    program.serve("--https-port", port)
    phone.see("Your ladders")
    assert [(entry["exercise"], entry["reps"]) for entry in logged(program)] == [("push-up-1", 10), ("pull-up-1", 10)]
