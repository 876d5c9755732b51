import csv
import os
import random
import subprocess
import time

import numpy

from support.files import steady, write_workout
from support.program import ROOT, SHARED, wait_for
from support.rides import health_record, health_workout

from .measuring import cpu_seconds_of, measured, median_seconds, report

SAMPLES = SHARED / "samples/activities"
LONG_RIDES = [
    "garmin-outdoor-ride.fit",
    "karoo-pauses.fit",
    "garmin-edge810-vector.fit",
    "zwift-2025.fit",
    "mywhoosh.fit",
]


def ours(*arguments):
    output = subprocess.run(
        [ROOT / ".build/release/paincave-bench", *arguments], capture_output=True, text=True, check=True
    ).stdout
    return [float(word) for word in output.split()]


def numpy_curve(watts):
    sums = numpy.concatenate(([0], numpy.cumsum(watts))).astype(numpy.int32)
    return [(sums[d:] - sums[:-d]).max() / d for d in range(1, len(watts) + 1)]


def curve(program, folder):
    def power(name):
        program.run("convert", SAMPLES / name, folder / "ride.csv")
        rows = csv.DictReader((folder / "ride.csv").read_text().splitlines())
        return numpy.array([int(row["power_w"] or 0) for row in rows])

    noise = random.Random(1)
    rides = {
        "real 1 h": power("zwift-2025.fit")[:3600],
        "real 6 h": numpy.concatenate([power(name) for name in LONG_RIDES])[:21600],
        "flat 6 h": numpy.array([200 + noise.randint(-10, 10) for _ in range(21600)]),
    }
    for name, watts in rides.items():
        assert len(watts) == int(name[5]) * 3600
        (folder / "watts").write_text(" ".join(map(str, watts)))
        own, checksum = ours("curve", folder / "watts")
        assert abs(checksum - sum(numpy_curve(watts))) < 1e-3
        peer = median_seconds(lambda watts=watts: numpy_curve(watts), 5)
        report(f"{name}, {own * 1000:.2f} ms against numpy's {peer * 1000:.0f}", peer / own, "times", over=20)


def make_ten_years(folder):
    (rides := folder / "rides").mkdir()
    ours("rides", rides, *(SAMPLES / name for name in LONG_RIDES))
    return rides


def ten_years(program, folder):
    seconds, peak = measured(program, "import", make_ten_years(folder))
    history = program.json("history")
    assert len(history) == 3650
    report(f"3,650 rides imported, in {peak:.0f} MB of memory", seconds, "s", under=6)
    report(
        "stored beside the originals",
        sum(p.stat().st_size for p in program.data.iterdir() if p.is_file()) / 1e6,
        "MB",
        under=150,
    )
    report("export all", cpu_seconds_of(program, "export", "all", folder / "all.zip"), "s of CPU", under=15)

    hub = program.serve()
    hub.post("/welcome", units="metric", ftp=250)
    # The first backup would share the cores with the pages.
    wait_for((program.data / "backups/.stamp").exists, 120)
    pages = ["/", "/history", f"/history/{history[0]['id']}", "/calendar", "/trends", "/trends?days=20000", "/workouts"]
    for path in [*pages, "/strength/journal", "/routes", "/settings"]:
        report(
            path.replace(history[0]["id"], "ID"),
            median_seconds(lambda path=path: hub.page(path)) * 1000,
            "ms",
            under=15,
        )


def health(program, folder):
    now = int(time.time())
    with open(folder / "export.xml", "w") as export:
        export.write("<HealthData>\n")
        for hour in range(10**6):
            kinds = ["HeartRate", "ActiveEnergyBurned", "HeartRate", "StepCount"]
            export.writelines(health_record(kinds[s % 4], now - hour * 3600 - s * 2, 100 + s % 50) for s in range(1800))
            export.write(health_workout("Cycling", now - hour * 3600 - 3000, 2700))
            if export.tell() > 1e9:
                break
        export.write("</HealthData>\n")
    seconds, peak = measured(program, "import", folder / "export.xml")
    size = os.path.getsize(folder / "export.xml") / 1e9
    report(f"{size:.2f} GB Health export with {len(program.json('history'))} workouts", seconds, "s", under=30)
    report("memory", peak, "MB", under=150)


def library(program, folder):
    (files := folder / "workouts").mkdir()
    for number in range(2000):
        write_workout(
            files / f"{number}.zwo",
            (steady(60 + number % 90, 0.5) + steady(120, 0.8 + number / 4000)) * 15,
            f"W{number}",
        )
    program.run("import", files)
    hub = program.serve()
    for path in ("/workouts", "/workouts?q=w19&order=name"):
        report(f"{path} with 2,000 workouts", median_seconds(lambda path=path: hub.page(path)) * 1000, "ms", under=10)


ALL = [curve, ten_years, health, library]
