import re
import statistics
import time
from pathlib import Path


def report(what, value, unit, under=None, over=None):
    is_met = (under is None or value < under) and (over is None or value >= over)
    goal = f"under {under}" if under is not None else f"at least {over}" if over is not None else None
    print(
        f"  {what}: {value:.3g} {unit}".rstrip()
        + (f"  (goal {goal}: {'met' if is_met else 'MISSED'})" if goal else ""),
        flush=True,
    )


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def median_seconds(action, times=9):
    return statistics.median(timed(action) for _ in range(times))


def megabytes(process, field="VmRSS"):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def cpu_seconds(process):
    return time.clock_gettime((~process.pid << 3) | 2)
