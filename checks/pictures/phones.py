"""Phone screens side by side: a ride from Today to its page, and a strength workout."""

import datetime
import io
import math
import time

from PIL import Image, ImageDraw

from support.browsing import NO_WEBGL, PHONE
from support.household import DAY
from support.lifting import log_button
from support.rides import tcx

FTP = 250
WORKOUT = "built-in-sweet-spot-steps"
TODAY = datetime.date.today()
# Screens are taken at twice their size, and the picture is shrunk, which smooths the corners.
SCALE = 2
BEZEL, CORNER, GAP = 10 * SCALE, 30 * SCALE, 28 * SCALE
WIDTH = 1440


def framed(screen):
    phone = Image.new("RGBA", (screen.width + 2 * BEZEL, screen.height + 2 * BEZEL))
    ImageDraw.Draw(phone).rounded_rectangle((0, 0, phone.width - 1, phone.height - 1), CORNER + BEZEL, "#45484f")
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), CORNER, 255)
    phone.paste(screen, (BEZEL, BEZEL), glass)
    return phone


def side_by_side(screens):
    """The background is clear, so it suits a light page and a dark one."""
    phones = [framed(screen) for screen in screens]
    pitch = phones[0].width + GAP
    row = Image.new("RGBA", (pitch * len(phones) - GAP, phones[0].height))
    for index, phone in enumerate(phones):
        row.paste(phone, (index * pitch, 0))
    return row.resize((WIDTH, row.height * WIDTH // row.width), Image.LANCZOS)


def open_phone(screens, url, **options):
    return screens.open(url, PHONE, device_scale_factor=SCALE, has_touch=True, is_mobile=True, **options)


def shoot(page):
    """Closes the page, so that it draws no more."""
    page.wait_for_timeout(1000)
    screen = Image.open(io.BytesIO(page.screenshot(timeout=120_000))).convert("RGB")
    page.close()
    return screen


def import_past_rides(program, folder):
    """Eight weeks of riding every other day, which give Today some fitness to show."""
    folder.mkdir()
    for days_ago in range(2, 58, 2):
        watts = [round(175 + 45 * math.sin(second / 200 + days_ago)) for second in range(3600)]
        (folder / f"{days_ago}.tcx").write_text(tcx(int(time.time()) - days_ago * DAY, watts))
    program.run("import", folder)


def phone_picture(program, screens, folder):
    """`program` has no data yet, and `folder` is for files to import."""
    import_past_rides(program, folder)
    hub = program.serve("--simulate", "--speed", 40)
    hub.post("/welcome", units="metric", training="bike", ftp=FTP)
    today = shoot(open_phone(screens, hub.url, color_scheme="dark"))

    hub.post("/ride", workout=WORKOUT)
    page = open_phone(screens, hub.url + "/ride", color_scheme="dark")
    hub.until(lambda ride: ride["elapsed_s"] > 1700, 100)
    riding = shoot(page)

    hub.until(lambda ride: ride["step_index"] is None, 100)
    ride = hub.post("/api/ride/finish")["last_activity_id"]
    finished = shoot(open_phone(screens, f"{hub.url}/history/{ride}", color_scheme="dark"))
    hub.stop()
    return side_by_side([today, riding, finished])


def start_routine(hub, screens):
    page = open_phone(screens, hub.url + "/strength", script=NO_WEBGL)
    page.get_by_role("radio", name="My own days").check()
    page.get_by_role("checkbox", name=TODAY.strftime("%a")).check()
    for step in ("Full push-up", "Half pull-up", "Hanging knee raise", "Full squat"):
        page.get_by_role("radio", name=step).check()
    page.get_by_role("button", name="Make my routine").click()
    page.wait_for_url("**/strength")
    page.close()


def log_past_workouts(program):
    """One rep more each week, which fills the column of last time's reps."""
    for weeks_ago in range(1, 7):
        day = TODAY - datetime.timedelta(weeks=weeks_ago)
        for ladder, reps in (("push-up", 10), ("pull-up", 11), ("leg-raise", 10), ("squat", 12)):
            program.run("strength", "log", ladder, reps - weeks_ago + 1, reps - weeks_ago, "--date", day)


def strength_picture(program, screens):
    """`program` has no data yet."""
    hub = program.serve()
    hub.post("/welcome", units="metric", training="strength")
    start_routine(hub, screens)
    log_past_workouts(program)
    still = {"color_scheme": "light", "reduced_motion": "reduce"}
    home = shoot(open_phone(screens, hub.url + "/strength", **still))
    ladder = shoot(open_phone(screens, hub.url + "/strength/ladders/pull-up", **still))

    page = open_phone(screens, hub.url + "/strength", **still)
    page.get_by_role("button", name="Start workout").click()
    page.locator(".stage canvas").first.wait_for()
    log_button(page).tap()
    workout = shoot(page)
    hub.stop()
    return side_by_side([home, workout, ladder])
