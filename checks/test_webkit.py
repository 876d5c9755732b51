import pytest

from support import webkit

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
    phone.see("Mean power")
    assert program.json("history")[0]["title"] == "First Spin"
