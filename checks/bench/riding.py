import http.client
import selectors
import statistics
import threading
import time

from support.files import steady, write_workout
from support.household import add_riders, as_rider
from support.relay import RelayedBike, open_stream
from support.rig import id_on_page

from .measuring import cpu_seconds, median_seconds, megabytes, report, timed


class Screens:
    """Each reads the stream, and fetches the chart every other second as the page does."""

    def __init__(self, hub, count, riders=("",)):
        self.hub, self.selector, self.is_open = hub, selectors.DefaultSelector(), True
        self.riders = [rider for rider in riders for _ in range(count)]
        self.streams = [open_stream(hub, f"/api/ride/events?rider={rider}") for rider in self.riders]
        for stream in self.streams:
            self.selector.register(stream, selectors.EVENT_READ)
        self.thread = threading.Thread(target=self.fetch_charts)
        self.thread.start()

    def fetch_charts(self):
        connections = [http.client.HTTPConnection("127.0.0.1", self.hub.port) for _ in self.streams]
        while self.is_open:
            for connection, rider in zip(connections, self.riders, strict=True):
                connection.request("GET", f"/ride/chart?rider={rider}")
                connection.getresponse().read()
            time.sleep(2)

    def read(self, seconds, until=None, rider=""):
        """Stops early once every screen of that rider has been sent `until`."""
        waiting = {stream for stream, own in zip(self.streams, self.riders, strict=True) if rider in ("", own)}
        deadline = time.monotonic() + seconds
        while waiting and time.monotonic() < deadline:
            for key, _ in self.selector.select(0.1):
                if (until or b"\0") in key.fileobj.recv(1 << 20):
                    waiting.discard(key.fileobj)

    def close(self):
        self.is_open = False
        self.thread.join()


def latencies(bike, screens, count):
    def deliver(watts):
        bike.send(type="packet", characteristic="2A63", hex="0000" + watts.to_bytes(2, "little").hex())
        screens.read(2, until=f'"power_w":{watts},'.encode())

    times = []
    for index in range(count):
        times.append(timed(lambda index=index: deliver(100 + index % 300)) * 1000)
        screens.read(0.01)
    return times


def p99(values):
    return statistics.quantiles(values, n=100)[98]


def latency(program, folder):
    hub = program.serve()
    hub.post("/ride", workout="built-in-sweet-spot-steps")
    screens = Screens(hub, 5)
    times = latencies(RelayedBike(hub), screens, 300)
    screens.close()
    report("packet to five event streams, median", statistics.median(times), "ms")
    report("packet to five event streams, p99", p99(times), "ms", under=10)


def footprint(program, folder):
    hub = program.serve("--simulate")
    hub.post("/ride", workout="built-in-sweet-spot-steps")
    screens = Screens(hub, 5)
    screens.read(3)
    before = cpu_seconds(hub.process)
    screens.read(30)
    report("CPU in a ride with five screens", (cpu_seconds(hub.process) - before) / 30 * 100, "% of a core", under=1)
    report("memory", megabytes(hub.process), "MB", under=40)
    report("of which its own, and not mapped from files", megabytes(hub.process, "RssAnon"), "MB")
    screens.close()


def four_riders(program, folder):
    hub = program.serve("--simulate")
    riders = add_riders(hub, ["A", "B", "C", "D"])
    for rider, workout in zip(riders, ["sweet-spot-steps"] * 2 + ["eight-by-500", "first-ski"], strict=True):
        hub.post("/ride", headers=as_rider(rider), workout=f"built-in-{workout}")
    screens = Screens(hub, 2, riders)
    screens.read(3)
    before = cpu_seconds(hub.process)
    screens.read(30)
    share = (cpu_seconds(hub.process) - before) / 30 * 100
    report("CPU with four riders and two screens each", share, "% of a core", under=2)
    report("memory", megabytes(hub.process), "MB", under=60)
    screens.close()


def four_riders_latency(program, folder):
    hub = program.serve()
    riders = add_riders(hub, ["A", "B", "C", "D"])
    bikes = [RelayedBike(hub, f"Bike {rider}", "2AD2") for rider in riders]
    for rider in riders:
        hub.post("/ride", headers=as_rider(rider), workout="built-in-sweet-spot-steps")
        hub.post("/api/ride/pick", rider=rider, machine=id_on_page(hub.page("/devices/list"), f"Bike {rider}"))
    screens = Screens(hub, 2, riders)

    def deliver(index):
        watts, place = 100 + index % 300, index % len(riders)
        bikes[place].send(type="packet", characteristic="2AD2", hex="4100" + watts.to_bytes(2, "little").hex())
        screens.read(2, until=f'"power_w":{watts},'.encode(), rider=riders[place])

    times = []
    for index in range(1200):
        times.append(timed(lambda index=index: deliver(index)) * 1000)
        screens.read(0.01)
    screens.close()
    report("packet to its rider's two event streams, p99", p99(times), "ms", under=10)


def start(program, folder):
    times = []
    for _ in range(9):
        times.append(timed(lambda: program.serve().page("/")) * 1000)
        program.close()
    report("start to first page, new data folder", times[0], "ms", under=100)
    report("start to first page, median", statistics.median(times), "ms", under=100)


def replay(program, folder):
    program.run(
        "ride",
        write_workout(folder / "w.zwo", steady(60, 0.6) * 30 + steady(1800, 1)),
        "--simulate",
        "--speed",
        "max",
        "--port",
        0,
    )
    program.run("export", "last", folder / "hour.jsonl")
    seconds = median_seconds(
        lambda: program.run("ride", "--replay", folder / "hour.jsonl", "--speed", "max", "--port", 0), 3
    )
    report("an hour's capture replayed", seconds, "s", under=2)


ALL = [latency, footprint, four_riders, four_riders_latency, start, replay]
