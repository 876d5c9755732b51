import re
import statistics

import osmium
from playwright.sync_api import sync_playwright

from support.browsing import Screens, launch
from support.program import SHARED

from .measuring import measured, report

HELSINKI = SHARED / "samples/city/helsinki.osm.pbf"
# Times each frame's script, and counts its draw calls. Software rendering itself is left out.
METER = """(() => {
    window.frames_seen = [];
    let calls = 0;
    const { drawElements } = WebGL2RenderingContext.prototype, request = requestAnimationFrame.bind(window);
    WebGL2RenderingContext.prototype.drawElements = function (...given) { calls++; drawElements.apply(this, given); };
    window.requestAnimationFrame = (draw) => request((now) => {
        const start = performance.now();
        calls = 0;
        draw(now);
        if (calls) frames_seen.push([performance.now() - start, calls]);
    });
})()"""


def write_tenfold(path):
    """Helsinki five times across and twice up, with roads between the copies."""
    shifts = [(copy * 10**10, copy % 5 * 0.0185, copy // 5 * 0.0152) for copy in range(10)]
    ends = {}
    for way in osmium.FileProcessor(HELSINKI).with_locations().with_filter(osmium.filter.KeyFilter("highway")):
        if way.is_way() and way.tags["highway"] in ("primary", "secondary", "residential"):
            ends |= {node.ref: (node.lon, node.lat) for node in way.nodes if node.location.valid()}
    with osmium.SimpleWriter(str(path)) as writer:
        for kind in (osmium.osm.NODE, osmium.osm.WAY, osmium.osm.RELATION):
            for more, east, north in shifts:
                for item in osmium.FileProcessor(HELSINKI, kind):
                    if item.is_node():
                        change = {"location": (item.lon + east, item.lat + north)}
                    elif item.is_way():
                        change = {"nodes": [node.ref + more for node in item.nodes]}
                    else:
                        change = {"members": [(m.type, m.ref + more, m.role) for m in item.members]}
                    writer.add(item.replace(id=item.id + more, **change))
            if kind == osmium.osm.WAY:
                for number, nodes in enumerate(joins(ends)):
                    writer.add(osmium.osm.mutable.Way(id=10**12 + number, nodes=nodes, tags={"highway": "primary"}))


def joins(ends):
    for axis, step, copies in ((0, 1, [0, 1, 2, 3, 5, 6, 7, 8]), (1, 5, range(5))):
        order = sorted(ends, key=lambda node: ends[node][axis])
        for copy in copies:
            for last in order[-12:]:
                first = min(order[:25], key=lambda node: abs(ends[node][1 - axis] - ends[last][1 - axis]))
                yield [last + copy * 10**10, first + (copy + step) * 10**10]


def maps(program, folder):
    write_tenfold(folder / "tenfold.osm.pbf")
    figures = []
    for path in (HELSINKI, folder / "tenfold.osm.pbf"):
        runs = [measured(program, "import", path, "--data", folder / f"{path.name}{run}") for run in range(5)]
        figures.append([statistics.median(column) for column in zip(*runs, strict=True)])
        city = program.json("inspect", path)
        what = f"{city['street_km']} km and {city['buildings']} buildings imported in {figures[-1][1]:.0f} MB"
        report(what, figures[-1][0], "s", under=0.5 if path == HELSINKI else None)
    for index, name in enumerate(("time", "memory")):
        report(f"ten times the map, {name}", figures[1][index] / figures[0][index], "times", under=12)


def frames(program, folder):
    program.run("import", HELSINKI, SHARED / "samples/routes/stelvio-climb.gpx")
    hub = program.serve("--simulate", "--speed", 2)
    (folder / "meter.js").write_text(METER)
    with sync_playwright() as playwright:
        for course in re.findall(r'href="/routes/([rc]\w+)"', hub.page("/routes")):
            name = hub.post("/api/ride/start", course=course, workout="built-in-first-spin")["title"].split(" · ")[1]
            screens = Screens(launch(playwright))
            page = screens.open(hub.url + "/ride", {"width": 640, "height": 360}, script=folder / "meter.js")
            page.wait_for_timeout(40_000)
            times, calls = zip(*page.evaluate("frames_seen"), strict=True)
            report(f"{name}, script a frame, mean of {len(times)}", statistics.mean(times), "ms", under=4)
            report(f"{name}, script a frame, p95", statistics.quantiles(times, n=20)[18], "ms", under=4)
            report(f"{name}, most draw calls", max(calls), "", under=100)
            screens.close()
            hub.post("/api/ride/discard")


ALL = [maps, frames]
