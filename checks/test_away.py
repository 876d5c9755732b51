"""Strength on a phone that has left the hub at home."""

import datetime
import json
import re

import pytest
from playwright.sync_api import expect

from support.lifting import finish, log, log_button, logged_rows, panel
from support.phone import Phone, pair, serve_securely
from support.program import logged, wait_for

FIRST_DAY, SECOND_DAY = (datetime.date.today() + datetime.timedelta(days=days) for days in (2, 3))
KEPT_WEEK = "caches.match('/away').then((page) => page ? page.text() : '')"


class Home:
    """A hub with two routines in rotation, and a phone that has been opened there once."""

    def __init__(self, program, phone):
        self.program, self.phone = program, phone
        self.hub, self.address = serve_securely(program)
        self.hub.post("/welcome", units="metric", ftp=250)
        self.hub.post("/strength/rung", exercise="push-up-5")
        self.routines = [
            self.add_routine("Park", ladder="push-up", exercise=["pull-up-5", "plank-3"]),
            self.add_routine("Bars", ladder="push-up", exercise=["pull-up-5"]),
        ]
        phone.trust(self.hub.page("/certificate"))
        with phone.browsing() as page:
            pair(page, program, self.address)
            page.wait_for_url(self.address + "/")
            page.goto(self.address + "/strength")
            expect(page.get_by_text("This phone is ready to train away from home")).to_be_visible(timeout=60_000)

    def add_routine(self, name, ladder, exercise):
        path = self.hub.post("/strength/routines", name=name, day=list(range(7)))["location"]
        self.hub.post(f"{path}/add", ladder=ladder)
        for step in exercise:
            self.hub.post(f"{path}/add", exercise=step)
        return path

    def start_hub(self):
        self.hub, _ = serve_securely(self.program, port=self.address.split(":")[2])


@pytest.fixture
def home(program, browser, other, tmp_path):
    return Home(program, Phone(browser, other, tmp_path / "phone"))


def go_to(page, name):
    page.locator(".dots").get_by_role("button", name=name, exact=True).click()


def sets_of(program):
    return [(s["date"], s["exercise"], s["reps"] or s["hold_s"], s["weight_kg"]) for s in logged(program)]


def test_two_workouts_on_two_days_arrive_once_though_the_routines_have_changed(program, home):
    home.hub.stop()
    with home.phone.browsing(FIRST_DAY) as page:
        page.goto(home.address)
        expect(page.locator("#today b")).to_have_text(["Full push-up", "Full pull-up", "Full plank"])
        page.get_by_role("button", name="Start workout").click()
        expect(panel(page).locator(".stage > canvas")).to_be_visible()
        log(page, 6)
        panel(page).get_by_role("button", name="Move up").click()

        go_to(page, "Full pull-up")
        panel(page).get_by_role("button", name="Change, add or note").click()
        page.get_by_role("button", name="Add weight or help").click()
        page.locator("#keypad [name=weight]").fill("12.5")
        log(page, 8)
        log(page, 3)
        expect(panel(page).locator("[data-progress]")).to_have_text("1 of 2 met")

        go_to(page, "Full plank")
        page.get_by_role("button", name="Start timer").click()
        page.clock.fast_forward(50_000)
        page.get_by_role("button", name="Stop", exact=True).click()
        held = int(page.locator("#keypad [name=amount]").input_value())
        log(page)
        page.reload()
        page.get_by_role("button", name="Finish", exact=True).click()
        expect(page.locator("#summary li").first).to_contain_text("✓ 1 of 1")
        page.get_by_role("button", name="Save and finish").press("Enter")
        expect(page.get_by_text("4 sets wait on this screen")).to_be_visible()
        page.get_by_role("link", name="History").click()
        expect(page.get_by_role("heading", name="This page needs paincave at home")).to_be_visible()

    with home.phone.browsing(SECOND_DAY) as page:
        page.goto(home.address + "/strength")
        expect(page.locator("#today-note")).to_have_text("Bars")
        expect(page.locator("#today li").first).to_contain_text("Intermediate")
        page.get_by_role("button", name=re.compile("^Full pull-up")).click()
        expect(panel(page).locator(".set-row.coming")).to_contain_text("8 × +12.5 kg")
        expect(log_button(page)).to_have_text("Log 8 reps")
        log(page, 9)
        expect(panel(page).get_by_text("New record")).to_be_visible()
        finish(page)
        expect(page.get_by_text("5 sets wait on this screen")).to_be_visible()

    home.start_hub()
    home.hub.post(f"{home.routines[0]}/delete")
    home.hub.post(f"{home.routines[1]}/remove", subject="pull-up-5")
    with home.phone.browsing(SECOND_DAY) as page:
        page.goto(home.address + "/away")
        page.wait_for_url(home.address + "/strength")
        assert page.evaluate("localStorage.outbox") == "[]"
    first, second = str(FIRST_DAY), str(SECOND_DAY)
    assert 45 <= held < 65
    assert sets_of(program) == [
        (first, "push-up-5", 6, None),
        (first, "pull-up-5", 8, 12.5),
        (first, "pull-up-5", 3, 12.5),
        (first, "plank-3", held, None),
        (second, "pull-up-5", 9, 12.5),
    ]
    assert "Step 5 · Intermediate" in home.hub.page("/strength")


def test_a_workout_goes_on_when_the_phone_leaves_home_and_when_it_comes_back(program, home):
    with home.phone.browsing() as page:
        page.goto(home.address + "/pair")
        assert "Do Park now" in page.evaluate(KEPT_WEEK)
        page.goto(home.address + "/strength")
        page.get_by_role("button", name="Start workout").click()
        log(page, 4)
        expect(panel(page).locator("[data-progress]")).to_have_text("1 short")
        home.hub.stop()
        page.reload()
        go_to(page, "Full push-up")
        log(page, 5)
        expect(logged_rows(page)).to_have_count(2)
        expect(page.get_by_text("1 set waits")).to_be_visible()

        home.start_hub()
        expect(page.locator("#away")).to_be_hidden()
        finish(page)
        expect(page.get_by_role("heading", name="Your ladders")).to_be_visible()
    assert [entry["reps"] for entry in logged(program)] == [4, 5]


def log_one_set_away(home):
    home.hub.stop()
    with home.phone.browsing() as page:
        page.goto(home.address)
        page.get_by_role("button", name="Start workout").click()
        log(page, 6)
        expect(logged_rows(page)).to_have_count(1)


def test_an_upgrade_replaces_the_kept_files_and_loses_nothing(program, home):
    script = "/assets/js/away/week.js"
    log_one_set_away(home)
    with home.phone.browsing() as page:
        page.goto(home.address + "/away")
        [edition] = page.evaluate("caches.keys()")
        make_old = "([name, path]) => caches.open(name).then((cache) => cache.put(path, new Response('old')))"
        page.evaluate(make_old, [edition, script])

    home.start_hub()
    with home.phone.browsing() as page:
        page.goto(home.address)
        wait_for(lambda: edition not in page.evaluate("caches.keys()"), 60)
        kept = page.evaluate("(path) => caches.match(path).then((file) => file.text())", script)
    assert kept == home.hub.page(script)
    assert [entry["reps"] for entry in logged(program)] == [6]


def test_a_revoked_phone_forgets_what_it_kept_but_not_the_sets_that_wait(program, home):
    log_one_set_away(home)
    home.start_hub()
    home.hub.post(re.search(r'action="(/[^"]*screens/\w+/revoke)"', home.hub.page("/settings"))[1])
    with home.phone.browsing() as page:
        page.goto(home.address + "/away")
        expect(page.get_by_text("Your sets wait on this screen")).to_be_visible()
        wait_for(lambda: page.evaluate("caches.keys()") == [])
        assert "known-workouts" not in json.loads(page.evaluate("JSON.stringify(localStorage)"))
        assert logged(program) == []

        pair(page, program, home.address)
        wait_for(lambda: [entry["reps"] for entry in logged(program)] == [6])


def test_a_whole_step_is_climbed_with_no_hub(program, home):
    home.hub.stop()
    offers = []
    for days, sets in enumerate([[5], [10, 10], [20, 20], [20, 20]], start=1):
        with home.phone.browsing(datetime.date.today() + datetime.timedelta(days=days)) as page:
            page.goto(home.address)
            page.get_by_role("button", name="Start workout").click()
            for reps in sets:
                log(page, reps)
            advice = panel(page).locator("[data-advice]")
            offers.append(advice.locator("span").inner_text().split(",")[0])
            for button in advice.get_by_role("button").all():
                button.click()
    assert [offer.removeprefix("Target met. ") for offer in offers] == [
        "Next: Intermediate",
        "Next: Progression",
        "Meet it again next time",
        "Next: Close push-up",
    ]

    home.start_hub()
    with home.phone.browsing() as page:
        page.goto(home.address)
        wait_for(lambda: "Step 6 · Beginner" in home.hub.page("/strength"))


def test_a_workout_that_was_begun_on_another_screen_goes_on_in_the_park(program, home):
    home.hub.post("/strength/workout")
    home.hub.post("/api/strength/1/log", exercise="push-up-5", amount=5)
    home.hub.post("/api/strength/1/move-up", exercise="push-up-5", level=2)
    with home.phone.browsing() as page:
        page.goto(home.address + "/strength")
        expect(page.get_by_text("This phone is ready")).to_be_visible()
        home.hub.stop()
        page.reload()
        page.get_by_role("button", name="Resume workout").click()
        finish(page)
        page.get_by_role("button", name="Do Bars now").click()
        go_to(page, "Full push-up")
        expect(panel(page).locator("[data-progress]")).to_have_text("✓ 1 of 1")
