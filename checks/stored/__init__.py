"""A small data folder from each released format, with every kind of record."""

import csv
from pathlib import Path

FOLDER = Path(__file__).parent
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
