"""The strength workout's sheet."""

import re

from .browsing import NO_WEBGL, PHONE


def open_sheet(hub, screens, exercises, size=PHONE, **options):
    """A workout of those ladders or exercises. Drawing the figure in software is slow, so it is left out."""
    hub.post("/strength/workout", ladders=exercises)
    return screens.open(hub.url + "/strength/workout", size, script=NO_WEBGL, reduced_motion="reduce", **options)


def log_button(page):
    return page.get_by_role("button", name=re.compile(r"^Log \d"))


def log(page, amount=None):
    """By the key, since taps that come too close together count as one."""
    if amount is not None:
        page.locator("#keypad [name=amount]").fill(str(amount))
    log_button(page).press("Enter")


def panel(page):
    """That of the exercise in view."""
    return page.locator(".carousel > section:has(> .recorder:not([inert]))")


def logged_rows(page):
    return panel(page).locator("button.set-row")


def change(page, label):
    panel(page).get_by_role("button", name="Change, add or note").click()
    page.get_by_role("button", name=label).click()


def finish(page):
    page.get_by_role("button", name="Finish", exact=True).click()
    page.get_by_role("button", name="Save and finish").press("Enter")
