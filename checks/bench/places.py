import contextlib
import math
import re
import sqlite3
import statistics

import osmium
from playwright.sync_api import sync_playwright

from support.browsing import Screens, launch
from support.program import SHARED

from .measuring import measured, report, timed

HELSINKI = SHARED / "samples/city/helsinki.osm.pbf"
MONACO = [SHARED / "samples/terrain/monaco.osm.pbf", SHARED / "samples/terrain/N43E007.hgt.zip"]
STELVIO = [SHARED / "samples/routes/stelvio-climb.gpx", SHARED / "samples/terrain/N46E010.hgt.gz"]
# Times each frame's script, and counts its draw calls. Each call draws one triangle: software rendering would
# otherwise leave two frames a second, and take the script's core as well.
METER = """(() => {
    window.frames_seen = [];
    let calls = 0;
    const request = requestAnimationFrame.bind(window);
    const gl = WebGL2RenderingContext.prototype, { drawElements, drawArrays } = gl;
    gl.drawElements = function (mode, count, type, offset) { calls++; drawElements.call(this, mode, 3, type, offset); };
    gl.drawArrays = function (...given) { calls++; drawArrays.apply(this, given); };
    window.requestAnimationFrame = (draw) => request((now) => {
        const start = performance.now();
        calls = 0;
        draw(now);
        if (calls) frames_seen.push([performance.now() - start, calls]);
    });
})()"""


def write_tenfold(source, path, shifts, joins):
    """Ten copies of the map, each moved by its degrees east and north, with tunnels between the nodes of `joins`."""
    shifts = [(copy * 10**10, east, north) for copy, (east, north) in enumerate(shifts)]
    ends = {}
    for way in osmium.FileProcessor(source).with_locations().with_filter(osmium.filter.KeyFilter("highway")):
        if way.is_way() and way.tags["highway"] in ("primary", "secondary", "residential"):
            ends |= {node.ref: (node.lon, node.lat) for node in way.nodes if node.location.valid()}
    with osmium.SimpleWriter(str(path)) as writer:
        for kind in (osmium.osm.NODE, osmium.osm.WAY, osmium.osm.RELATION):
            for more, east, north in shifts:
                for item in osmium.FileProcessor(source, kind):
                    if item.is_node():
                        change = {"location": (item.lon + east, item.lat + north)}
                    elif item.is_way():
                        change = {"nodes": [node.ref + more for node in item.nodes]}
                    else:
                        change = {"members": [(m.type, m.ref + more, m.role) for m in item.members]}
                    writer.add(item.replace(id=item.id + more, **change))
            if kind == osmium.osm.WAY:
                for number, nodes in enumerate(joins(ends)):
                    tags = {"highway": "primary", "tunnel": "yes"}
                    writer.add(osmium.osm.mutable.Way(id=10**12 + number, nodes=nodes, tags=tags))


def joins_of_a_row(ends):
    for node in sorted(ends)[:: len(ends) // 5]:
        for copy in range(9):
            yield [node + copy * 10**10, node + (copy + 1) * 10**10]


def joins_of_five_by_two(ends):
    for axis, step, copies in ((0, 1, [0, 1, 2, 3, 5, 6, 7, 8]), (1, 5, range(5))):
        order = sorted(ends, key=lambda node: ends[node][axis])
        for copy in copies:
            for last in order[-12:]:
                first = min(order[:25], key=lambda node: abs(ends[node][1 - axis] - ends[last][1 - axis]))
                yield [last + copy * 10**10, first + (copy + step) * 10**10]


def imports(program, folder, name, files, tenfold, seconds):
    figures = []
    for path in (files[0], tenfold):
        given = [path, *files[1:]]
        runs = [measured(program, "import", *given, "--data", folder / f"{path.name}{run}") for run in range(5)]
        figures.append([statistics.median(column) for column in zip(*runs, strict=True)])
        with contextlib.closing(sqlite3.connect(folder / f"{path.name}0/paincave.sqlite")) as database:
            (metres,) = database.execute("SELECT metres FROM course").fetchone()
        what = f"{name}, {metres / 1000:.0f} km of streets imported in {figures[-1][1]:.0f} MB"
        report(what, figures[-1][0], "s", under=None if path == tenfold else seconds)
    for index, figure in enumerate(("time", "memory")):
        report(f"{name}, ten times the map, {figure}", figures[1][index] / figures[0][index], "times", under=12)


def maps(program, folder):
    helsinkis, monacos = folder / "helsinkis.osm.pbf", folder / "monacos.osm.pbf"
    five_by_two = [(copy % 5 * 0.0185, copy // 5 * 0.0152) for copy in range(10)]
    write_tenfold(HELSINKI, helsinkis, five_by_two, joins_of_five_by_two)
    imports(program, folder, "Helsinki", [HELSINKI], helsinkis, seconds=0.5)

    # Monaco is a strip along the coast, so its copies lie in a row from the mountains out to sea.
    row = [((copy - 4.5) * 0.008, (4.5 - copy) * 0.0058) for copy in range(10)]
    write_tenfold(MONACO[0], monacos, row, joins_of_a_row)
    imports(program, folder, "Monaco with heights", [*MONACO, "--around", "43.737,7.424"], monacos, seconds=2)
    seconds, _ = measured(program, "inspect", MONACO[0], "--terrain", MONACO[1])
    report("Monaco read, with its streets' heights worked out", seconds, "s")


def frames(program, folder):
    """With the bunch, which makes twelve riders, and at full detail."""
    program.run("import", HELSINKI, *MONACO, *STELVIO)
    hub = program.serve("--simulate")
    hub.post("/welcome", units="metric", ftp=200)
    (folder / "meter.js").write_text(METER)
    with sync_playwright() as playwright:
        for course in re.findall(r'href="/routes/([rc][0-9a-z]{8,})"', hub.page("/routes")):
            name = hub.post("/api/ride/start", course=course, company="bunch", wkg=2.6)["title"]
            screens = Screens(launch(playwright))
            page = screens.open(
                hub.url + "/ride?detail=full", {"width": 320, "height": 180}, script=folder / "meter.js"
            )
            page.wait_for_timeout(40_000)
            times, calls = zip(*page.evaluate("frames_seen"), strict=True)
            road = hub.ride()["road"]
            lead = road["company"]["metres"] - road["metres"]
            report(f"{name}, the bunch's lead at the end, to be all in view", lead, "m", over=17, under=66)
            report(f"{name}, script a frame, mean of {len(times)}", statistics.mean(times), "ms", under=4)
            report(f"{name}, script a frame, p95", statistics.quantiles(times, n=20)[18], "ms", under=4)
            report(f"{name}, most draw calls", max(calls), "", under=150)
            screens.close()
            hub.post("/api/ride/discard")


def write_long_route(path, kilometres):
    """A point every 20 m, on a road that winds and has a pass every 40 km."""
    latitude, longitude, points = 40.0, 0.0, []
    for metres in range(0, kilometres * 1000 + 1, 20):
        heading = 1 + 0.8 * math.sin(metres / 700) + 0.5 * math.sin(metres / 170)
        latitude += 20 * math.cos(heading) / 111_195
        longitude += 20 * math.sin(heading) / 111_195 / math.cos(math.radians(latitude))
        height = 800 + 450 * math.sin(metres * math.tau / 40_000) + 8 * math.sin(metres / 400)
        points.append(f'<trkpt lat="{latitude:.7f}" lon="{longitude:.7f}"><ele>{height:.1f}</ele></trkpt>')
    path.write_text(f"<gpx><trk><name>Long</name><trkseg>{''.join(points)}</trkseg></trk></gpx>")
    return path


def long_route(program, folder):
    program.run("import", write_long_route(folder / "long.gpx", 1990))
    hub = program.serve("--simulate")
    (course,) = set(re.findall(r'href="/routes/(r\w+)"', hub.page("/routes")))

    def start():
        hub.post("/ride", course=course)
        hub.page("/ride")
        assert hub.ride()["road"]

    report("from Ride on a 1,990 km route to the ride screen", timed(start), "s", under=0.5)
    report("its own page", timed(lambda: hub.page(f"/routes/{course}")), "s")


ALL = [long_route, maps, frames]
