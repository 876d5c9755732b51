"""Several people's rides at once, each on their own screen and all on a TV."""

from playwright.sync_api import expect

from support.household import add_riders, as_rider
from support.program import wait_for

TV = {"width": 1920, "height": 1080}


def test_a_tv_follows_one_ride_then_both_and_each_phone_commands_only_its_own(program, screens):
    hub = program.serve("--simulate")
    first, second, onlooker = add_riders(hub, ["First", "Second", "Onlooker"])
    tv = screens.open(hub.url + "/", TV)
    tv.context.add_cookies([{"name": "paincave_person", "value": onlooker, "url": hub.url}])
    tv.goto(hub.url + "/ride")

    hub.post("/ride", headers=as_rider(first), workout="built-in-first-spin")
    expect(tv.locator("#ride .rider")).to_have_text("First")
    hub.post("/ride", headers=as_rider(second), workout="built-in-first-row")
    expect(tv.locator(".panel .rider")).to_have_text(["First", "Second"])
    expect(tv.locator(".panel").last.locator(".hero [data-show=pace]")).to_contain_text(":")

    phone = screens.open(f"{hub.url}/ride?rider={second}")
    expect(phone.locator(".force svg")).to_be_visible()
    phone.get_by_label("Pause").click()
    expect(tv.locator(".panel [role=status]")).to_have_text(["", "Paused."])

    phone.get_by_role("button", name="Finish", exact=True).click()
    phone.get_by_role("button", name="Save and finish").click()
    expect(tv.locator(".panel .rider")).to_have_text(["First"])
    # The screens hear of the finish before the ride is filed.
    filed = wait_for(lambda: program.json("history", "--person", "Second"))
    assert [activity["sport"] for activity in filed] == ["rowing"]
    assert hub.ride()["state"] == "riding"


def test_a_status_does_not_hide_a_cue(program, screens):
    hub = program.serve("--simulate")
    hub.post("/ride", workout="built-in-first-row")
    hub.until(lambda ride: ride["display"]["cue"] and ride["state"] == "riding")
    hub.post("/api/ride/pause")
    page = screens.open(hub.url + "/ride")
    expect(page.get_by_role("status").first).to_have_text("Paused.")
    expect(page.locator(".cue")).to_be_in_viewport(ratio=1)
