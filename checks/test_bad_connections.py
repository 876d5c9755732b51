"""Answers that stop half way, as when a phone is locked or leaves the Wi-Fi."""

from playwright.sync_api import expect

from support.browsing import PHONE
from support.stalling import StallingLink


def test_a_figure_that_stalls_after_its_headers_is_no_error_and_is_fetched_again(program, screens):
    hub = program.serve()
    hub.post("/strength/setup", day=[0])
    hub.post("/strength/workout", ladders="push-up squat")
    with StallingLink(hub, "model/gltf-binary") as link:
        page = screens.open("about:blank", PHONE, reduced_motion="reduce")
        given_up = []
        page.on("requestfailed", lambda request: given_up.append(request.url))
        with page.expect_event("requestfailed", lambda _: len(given_up) == 2):
            page.goto(link.url + "/strength/workout")
        expect(page.locator(".stage .pose").first).to_be_visible()
        assert screens.errors == []

        link.recover()
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".stage canvas")).to_be_visible()
