"""The screen stays on, or says once why it cannot."""

from playwright.sync_api import expect

from support.browsing import PHONE
from support.phone import AGENTS
from support.program import wait_for

LIKE_SAFARI = """window.locks = 0;
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  const isGesture = ["pointerup", "click", "keyup"].includes(window.event?.type);
  if (!isGesture) throw new DOMException("No gesture", "NotAllowedError");
  window.locks += 1;
  return { released: false };
};"""
LIKE_PLAIN_HTTP = (
    "delete Navigator.prototype.wakeLock; Object.defineProperty(window, 'isSecureContext', { value: false })"
)


def open_ride(program, screens, script, kind):
    hub = program.serve("--simulate")
    hub.post("/ride")
    page = screens.open("about:blank", PHONE, user_agent=AGENTS[kind])
    page.add_init_script(script)
    page.goto(hub.url + "/ride")
    return page


def test_a_lock_that_needs_a_tap_asks_for_one_and_is_taken_at_the_first(program, screens):
    page = open_ride(program, screens, LIKE_SAFARI, "iphone")
    expect(page.get_by_text("Tap to keep the screen on")).to_be_visible()
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Close").click()
    assert page.evaluate("locks") == 1
    expect(page.locator(".toast")).to_have_count(0)


def test_an_iphone_with_no_lock_plays_no_video_and_is_shown_the_way_once(program, screens):
    page = open_ride(program, screens, LIKE_PLAIN_HTTP, "iphone")
    expect(page.get_by_role("button", name="Keep it on")).to_be_visible()
    page.reload()
    expect(page.locator(".toast, video")).to_have_count(0)


def test_chromium_with_no_lock_plays_its_video(program, screens):
    page = open_ride(program, screens, LIKE_PLAIN_HTTP, "android")
    wait_for(lambda: page.evaluate("document.querySelector('video').currentTime") > 0)
