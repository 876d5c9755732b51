"""A small data folder from each released format, with every kind of record."""

import csv
from pathlib import Path

FOLDER = Path(__file__).parent
FIXTURES = FOLDER.parents[1] / "Tests/Fixtures/captures"
CAPTURES = [path for path in sorted(FIXTURES.glob("*/*.jsonl")) if path.stem != "journal"]
SAMPLE_KEYS = ["power_w", "cadence_rpm", "heart_rate_bpm", "distance_m", "target_w"]
KEYS = ["id", "title", "origin", "start_time", "recorded_s", "mean_power_w", "mean_hr_bpm", "distance_m", "tss"]


def what_it_holds(program, scratch):
    activities = [{key: entry[key] for key in KEYS} for entry in program.json("history")]
    for activity in activities:
        program.run("export", activity["id"], scratch / "samples.csv")
        rows = list(csv.DictReader((scratch / "samples.csv").read_text().splitlines()))
        activity["sample_sums"] = [sum(int(row[key] or 0) for row in rows) for key in ("power_w", "heart_rate_bpm")]
    sets = [
        [entry[key] for key in ("id", "date", "name", "reps", "side")] for entry in program.json("strength", "export")
    ]
    return {"activities": activities, "sets": sets}


def what_it_replays_to(program, capture, scratch):
    """The number of seconds, and the sum of each column of figures."""
    ride = program.json("ride", "--replay", capture, "--speed", "max", "--port", 0)
    program.run("export", ride["id"], scratch / "samples.csv")
    rows = list(csv.DictReader((scratch / "samples.csv").read_text().splitlines()))
    sums = {key: round(sum(float(row[key] or 0) for row in rows), 3) for key in SAMPLE_KEYS}
    return {"seconds": len(rows), **sums}
