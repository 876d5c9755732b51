import re
import resource
import statistics
import subprocess
import time
from pathlib import Path

from support.program import BINARY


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


def cpu_seconds_of(program, *arguments):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    program.run(*arguments)
    return spent() - before


def bytes_written(process):
    """What it has sent towards the disk, in whole pages, as the kernel counts it."""
    return int(re.search(r"^write_bytes: (\d+)", Path(f"/proc/{process.pid}/io").read_text(), re.MULTILINE)[1])


def measured(program, *arguments):
    """Seconds, and the peak of memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen([BINARY, *arguments], env=program.environment, stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with open(f"/proc/{process.pid}/status") as status:
            peak = max([peak] + [int(line.split()[1]) for line in status if line.startswith("VmHWM")])
        time.sleep(0.002)
    assert process.returncode == 0
    return time.perf_counter() - start, peak / 1024
