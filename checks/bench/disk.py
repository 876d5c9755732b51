"""What the hub writes, which wears an SD card."""

import time

from support.program import wait_for

from .measuring import bytes_written, report


def written_in(hub, seconds):
    before = bytes_written(hub.process)
    time.sleep(seconds)
    return bytes_written(hub.process) - before


def writes(program, folder):
    """In real time: a quicker ride would share its writes among several seconds."""
    program.run("strength", "log", "push-up-1", 10)
    hub = program.serve("--simulate", "--lan", "--https-port", 0)
    wait_for((program.data / "backups/.stamp").exists)
    report("written by an idle hub in 70 s", written_in(hub, 70), "bytes", under=1)

    for name, ride in [
        ("a workout", {"workout": "built-in-sweet-spot-steps"}),
        ("a city", {"course": "built-in-town"}),
    ]:
        hub.post("/ride", **ride)
        hub.until(lambda now: now["elapsed_s"] > 2)
        report(f"written in an hour of {name}", written_in(hub, 60) * 60 / 1e6, "MB", under=40)
        hub.post("/api/ride/pause")
        report("and in an hour of its pause", written_in(hub, 30) * 120 / 1e6, "MB", under=40)
        hub.post("/api/ride/finish")


ALL = [writes]
