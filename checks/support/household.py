"""Fills a data folder with every kind of record, through the program itself."""

import html
import re
import time

from .files import steady, write_workout
from .maps import climb_gpx, grid_osm
from .relay import RelayedBike
from .rides import health_record, health_workout, iso, tcx

DAY = 86400


def fill(program, folder, name="Sample", now=None):
    """Whatever can have a name from outside is called `name`. Returns a simulating hub that is paused in a ride."""
    now = now or int(time.time())
    quoted = name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    cell = '"' + name.replace('"', '""') + '"'
    (files := folder / "files").mkdir()
    write_workout(files / "w.zwo", steady(60, 0.6) + f'<textevent message="{quoted}"/>' + steady(900, 1), quoted)
    (files / "hill.gpx").write_text(climb_gpx(300, 0.03, quoted))
    (files / "town.osm").write_text(grid_osm(4, name=quoted))
    (files / "ride.tcx").write_text(tcx(now - 3 * DAY, [150] * 60 + [280] * 330, [120 + s // 10 for s in range(390)]))
    (files / "strong.csv").write_text(
        "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes\n"
        f"{iso(now - 5 * DAY)[:10]} 18:00:00,{cell},20m,{cell},1,40,8,0,0,{cell}\n"
    )
    records = [health_record("BodyMass", now - day * DAY, 70 + day / 10, "kg") for day in (9, 4)]
    (files / "export.xml").write_text(
        f"<HealthData>{''.join(records)}{health_workout('Cycling', now - 6 * DAY, 600)}</HealthData>"
    )
    program.run("import", files)
    program.run("strength", "log", "push-up-5", 10, 8, "--date", iso(now - DAY)[:10])
    program.run("strength", "log", "squat-7", 6, "--side", "left", "--date", iso(now - DAY)[:10])

    hub = program.serve("--lan")
    hub.post("/welcome", units="metric", training="both", ftp=240, maximum_hr=185, resting_hr=50)
    hub.post("/strength/setup", day=list(range(7)))
    hub.post(f"/strength/journal/{iso(now - DAY)[:10]}/effort", effort=6)
    hub.post("/people", name=name[:40])
    hub.post("/settings/connections/shortcut")
    hub.post("/pair", code=program.json("pair")["code"])
    workout = re.search(r'href="/workouts/(\w{12})"', hub.page("/workouts"))[1]
    hub.post(f"/workouts/{workout}/favourite", **{"is": "yes"})
    hub.post("/calendar", workout=workout, day=iso(now)[:10], weeks=4)
    bike = RelayedBike(hub, name)
    hub.post("/ride", workout=workout)
    while hub.ride()["elapsed_s"] < 2:
        bike.send(type="packet", characteristic="2A63", hex="0000c800")
        time.sleep(0.2)
    ride = hub.post("/api/ride/finish")["last_activity_id"]
    hub.post(f"/history/{ride}", title=name, notes=name, effort=7)
    assert html.unescape(hub.page("/devices")).count(name) > 0 and "<img onerror" not in hub.page("/devices")
    bike.orders.close()
    hub.stop()

    hub = program.serve("--simulate", "--speed", 30)
    route, city = re.findall(r'href="/routes/([rc]\w+)"', hub.page("/routes"))
    for course, is_kept_open in ((route, False), (city, False), (city, True)):
        hub.post("/ride", course=course, game="courier", workout=workout)
        hub.until(lambda ride: ride["elapsed_s"] > 70)
        hub.post("/api/ride/pause" if is_kept_open else "/api/ride/finish")
    return hub


def as_rider(number):
    """The headers of a request from that person's page."""
    return {"Paincave-Person": number}


def add_riders(hub, names, ftps=None):
    """The first is the hub's own person. Returns each one's number."""
    numbers = [str(index + 1) for index in range(len(names))]
    for index, (name, number) in enumerate(zip(names, numbers, strict=True)):
        hub.post("/people" if index else "/settings", name=name)
        hub.post("/welcome", headers=as_rider(number), units="metric", ftp=ftps[index] if ftps else 200)
    return numbers
