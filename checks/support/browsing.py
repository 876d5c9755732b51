"""Chromium, with every script error and broken content policy counted as a failure."""

import functools
import shutil
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, Locator

PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1366, "height": 768}
SIZES = {
    "phone": PHONE,
    "phone-sideways": {"width": 844, "height": 390},
    "small-phone": {"width": 375, "height": 667},
    "tablet": {"width": 820, "height": 1180},
    "laptop": LAPTOP,
    "tv": {"width": 1920, "height": 1080},
}
# Software rendering is slow, and most checks need none.
NO_WEBGL = Path(__file__).parent / "no_webgl.js"
UNHURRIED = Path(__file__).parent / "unhurried.js"
FLAGS = ["--enable-unsafe-swiftshader", "--no-proxy-server"]


def launch(playwright):
    path = shutil.which("chromium")
    return playwright.chromium.launch(**({"executable_path": path} if path else {"channel": "chrome"}), args=FLAGS)


def layout_faults(page):
    return page.evaluate((Path(__file__).parent / "layout_faults.js").read_text())


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def settle(page):
    """Closing a page in the middle of a navigation can hang for good."""
    # A route's handler that the closing cuts short would raise its error in the next check.
    with suppress(Error):
        page.unroute_all(behavior="ignoreErrors")
    for _ in range(3):
        with suppress(Error):
            return page.goto("about:blank", timeout=5000)


def describe(event):
    """An uncaught error. The browser's own, such as a timeout, have a message and no stack."""
    address = event.page.url if event.page else "a closed page"
    return f"{event.error.message}, on {address}\n{event.error.stack or ''}".strip()


class Screens:
    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.errors = []

    def open(self, url, size=LAPTOP, script=None, **options):
        """A screen of its own, with its own cookies."""
        context = self.browser.new_context(viewport=size, **options)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda event: self.errors.append(describe(event)))
        context.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        context.add_init_script(path=UNHURRIED)
        if script:
            context.add_init_script(path=script)
        self.contexts.append(context)
        page = context.new_page()
        page.goto(url)
        return page

    def close(self):
        for context in self.contexts:
            for page in context.pages:
                settle(page)
            context.close()
        assert self.errors == [], "The pages met errors:\n" + "\n".join(self.errors)


def after_scripts(act):
    """Playwright types, picks, uploads and takes aim as soon as an element is parsed. A person cannot: Chromium draws
    nothing until the page's scripts have run. A click already waits for that."""

    @functools.wraps(act)
    def act_later(locator, *arguments, **options):
        locator.wait_for(state="attached")
        locator.page.wait_for_load_state("domcontentloaded")
        return act(locator, *arguments, **options)

    return act_later


for name in ("bounding_box", "fill", "press", "press_sequentially", "select_option", "set_input_files"):
    setattr(Locator, name, after_scripts(getattr(Locator, name)))
