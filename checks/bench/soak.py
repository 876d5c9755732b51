"""Riding with everything else going on at once, also by two people for six hours at 120 times real speed."""

import json
import shutil
import socket
import statistics
import subprocess
import threading
import time
from pathlib import Path

from support.files import read_fit
from support.household import add_riders, as_rider
from support.program import BINARY, wait_for
from support.relay import RelayedBike

from .history import make_ten_years
from .measuring import megabytes, report
from .riding import Screens, latencies, p99


def stall_a_screen(hub):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", hub.port))
    connection.sendall(b"GET /api/ride/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
    return connection


class Disturbances:
    """Ten years of rides imported again and again, and a screen that stalls anew before the hub has dropped it."""

    def __init__(self, program, hub, rides):
        self.imports, self.is_on = 0, True
        self.thread = threading.Thread(target=self.run, args=(program, hub, rides))
        self.thread.start()

    def run(self, program, hub, rides):
        while self.is_on:
            self.imports += 1
            command = [BINARY, "import", rides, "--person", f"Importer {self.imports % 2}"]
            process = subprocess.Popen(command, env=program.environment, stdout=subprocess.DEVNULL)
            while process.poll() is None and self.is_on:
                with stall_a_screen(hub):
                    deadline = time.monotonic() + 12
                    while process.poll() is None and time.monotonic() < deadline:
                        time.sleep(0.1)
            assert process.wait() == 0

    def stop(self):
        self.is_on = False
        self.thread.join()


def seconds_with_power(program, name, path):
    program.run("export", "last", path, "--person", name)
    records = read_fit(path)["record_mesgs"]
    whole = {record["timestamp"] for record in records if "power" in record}
    assert (max(whole) - min(whole)).total_seconds() + 1 == len(records)
    return len(whole)


def soak(program, folder):
    rides = make_ten_years(folder)
    hub = program.serve("--simulate", "--speed", 120)
    names = ["A", "B"]
    riders = add_riders(hub, names, [200, 280])
    for rider in riders:
        page = hub.post("/workouts/new/edit", headers=as_rider(rider), text="37x\n- 5m 60%\n- 5m 80%")["location"]
        hub.post("/ride", headers=as_rider(rider), workout=page.rpartition("/")[2])
    screens, trouble, memory = Screens(hub, 2, riders), Disturbances(program, hub, rides), {}
    while (seconds := min(ride["elapsed_s"] for ride in json.loads(hub.page("/api/rides")))) < 21_600:
        memory[seconds // 3600 + 1] = megabytes(hub.process)
        screens.read(1)
    screens.close()
    ridden = [hub.post("/api/ride/pause", rider=rider)["elapsed_s"] for rider in riders]
    trouble.stop()
    for rider in riders:
        hub.post("/api/ride/finish", rider=rider)
    hub.stop()
    for name, seconds in zip(names, ridden, strict=True):
        missing = seconds - seconds_with_power(program, name, folder / f"{name}.fit")
        report(f"{name}'s samples missing in {seconds} s, beside {trouble.imports} imports", missing, "", under=1)
    report(f"memory by hour {[round(size) for size in memory.values()]}, most", max(memory.values()), "MB", under=60)

    hub = program.serve()
    hub.post("/ride", workout="built-in-sweet-spot-steps")
    screens, trouble = Screens(hub, 4), Disturbances(program, hub, rides)
    times = latencies(RelayedBike(hub), screens, 1000)
    screens.close()
    trouble.stop()
    report("packet to event streams beside an import and a stalled screen, median", statistics.median(times), "ms")
    report("p99", p99(times), "ms", under=10)


def latency_in_import(program, folder):
    """The import runs inside the hub, as it does when an archive is dropped on a page."""
    archive = Path(shutil.make_archive(folder / "rides", "zip", make_ten_years(folder)))
    hub = program.serve()
    hub.post("/ride", workout="built-in-sweet-spot-steps")
    screens, bike = Screens(hub, 4), RelayedBike(hub)
    upload = threading.Thread(target=upload_file, args=(hub, archive))
    upload.start()
    wait_for(lambda: json.loads(hub.page("/api/import/progress"))["files"])
    times = []
    while upload.is_alive():
        times += latencies(bike, screens, 50)
    screens.close()
    assert len(program.json("history")) == 3650
    report(
        f"packet to event streams while the hub imports ten years, median of {len(times)}",
        statistics.median(times),
        "ms",
    )
    report("p99", p99(times), "ms", under=10)


def upload_file(hub, path):
    with path.open("rb") as file:
        hub.request(f"/api/import?name={path.name}", file, {"Content-Length": path.stat().st_size})


ALL = [latency_in_import, soak]
