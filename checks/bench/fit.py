"""A FIT file to its finished summary, against fitfast and numpy doing the same work."""

import json

import fitfast
import numpy

from .history import SAMPLES, ours
from .measuring import median_seconds, report

CURVE_SECONDS = [1, 2, 3, 5, 8, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360, 480, 600, 720, 900, 1200]
CURVE_SECONDS += [1500, 1800, 2400, 3000, 3600, 4500, 5400, 7200, 9000, 10_800, 14_400, 18_000, 21_600]


def peer_summary(data, ftp=250):
    """It leaves out paincave's rules for timer events, gaps and ascent, which only makes it quicker."""
    records = fitfast.records(data)
    times = (records["timestamp"] - records["timestamp"][0]).astype(int)
    watts = records["power"][~numpy.isnan(records["power"])]
    sums = numpy.concatenate(([0], numpy.cumsum(watts)))
    normalized = numpy.mean(((sums[30:] - sums[:-30]) / 30) ** 4) ** 0.25

    by_clock = numpy.zeros(times[-1] + 2)
    by_clock[times + 1] = numpy.nan_to_num(records["power"])
    work = numpy.cumsum(by_clock)
    return {
        "mean_power_w": watts.mean(),
        "max_power_w": watts.max(),
        "np_w": normalized,
        "tss": len(watts) / 36 * (normalized / ftp) ** 2,
        "work_kj": sums[-1] / 1000,
        "mean_hr_bpm": numpy.nanmean(records["heart_rate"]),
        "max_hr_bpm": numpy.nanmax(records["heart_rate"]),
        "mean_cadence_rpm": records["cadence"][records["cadence"] > 0].mean(),
        "max_speed": numpy.nanmax(records["enhanced_speed"]),
        "distance_m": numpy.nanmax(records["distance"]),
        "ascent_m": numpy.nansum(numpy.diff(records["enhanced_altitude"]).clip(0)),
        "curve": {d: (work[d:] - work[:-d]).max() / d for d in CURVE_SECONDS if d < len(work)},
    }


def fit(program, folder):
    path = SAMPLES / "garmin-outdoor-ride.fit"
    data = path.read_bytes()
    theirs, own = peer_summary(data), json.loads(program.run("inspect", path, "--ftp", 250, "--json").stdout)
    for key in ("mean_power_w", "max_power_w", "np_w", "tss", "work_kj", "mean_hr_bpm", "distance_m"):
        assert abs(theirs[key] / own[key] - 1) < 0.01, key
    for seconds, watts in own["best_power_w"].items():
        assert abs(theirs["curve"][int(seconds)] / watts - 1) < 0.01, seconds

    peer_seconds, (own_seconds,) = median_seconds(lambda: peer_summary(data), 101), ours("fit", path)
    report("FIT file to summary and power curve", own_seconds * 1000, "ms")
    report("fitfast with numpy", peer_seconds * 1000, "ms")
    report("ratio", peer_seconds / own_seconds, "times", over=10)


ALL = [fit]
