"""The kinds of record that version 1 did not have."""

import json
import re
import time
from contextlib import closing
from urllib.parse import unquote

from support import concept2
from support.apps import direct_connect_port
from support.household import as_rider
from support.mock_service import MockService
from support.program import Program, wait_for
from support.rides import tcx

OUTDOOR_RIDE = {"id": "i1", "name": "Outdoors", "type": "Ride", "file_type": "fit", "source": "GARMIN_CONNECT"}


def intervals_icu(program, folder):
    """The answers for an athlete with one outdoor ride."""
    (folder / "outdoors.tcx").write_text(tcx(int(time.time()) - 9 * 86_400, [170] * 300))
    program.run("convert", folder / "outdoors.tcx", folder / "outdoors.fit")

    def answer(request):
        if request.path.endswith("/file"):
            return 200, (folder / "outdoors.fit").read_bytes(), {}
        return 200, json.dumps([OUTDOOR_RIDE] if request.path.endswith("/activities") else []).encode(), {}

    return answer


def add_trainer(hub, folder):
    """Another paincave plays it, over Direct Connect. It is the second person's, since the first is in a ride."""
    with closing(Program(folder / "trainer")) as other:
        trainer = other.serve("--simulate", "--direct-connect", 0)
        trainer.post("/ride")
        rider = as_rider("2")
        hub.post("/devices/address", headers=rider, address=f"localhost:{direct_connect_port(trainer)}")
        link = wait_for(lambda: re.search(r'/devices/setup\?device=([^"]+)', hub.page("/devices", **rider)))
        hub.post("/devices/setup", headers=rider, device=unquote(link[1]), name="Trainer")


def add_newer_records(program, folder):
    level_ground = (500).to_bytes(2, "big") * 1201**2
    (folder / "N46E010.hgt").write_bytes(level_ground)
    program.run("import", folder / "N46E010.hgt")
    program.run("plan", "new", "--hours", 5, "--days", "mon,wed,sat")
    program.run("strength", "add", "Farmer's hold", "--timed")
    program.run("strength", "log", "Farmer's hold", 40, "--weight", 24)

    rows = concept2.logbook([concept2.result(0), concept2.result(1)], next_links_to="")
    with MockService(intervals_icu(program, folder)) as intervals, MockService(rows) as logbook:
        program.environment |= {"PAINCAVE_INTERVALS_URL": intervals.url, "PAINCAVE_CONCEPT2_URL": logbook.url}
        hub = program.serve()
        hub.post("/settings/connections/concept2", token=concept2.TOKEN)
        hub.post("/settings/connections/intervals", key="examplekey12345")
        hub.post("/settings/connections/fetch")
        wait_for(lambda: "Outdoors" in hub.page("/history"))
        hub.post("/strength/workout", ladders="push-up bridge")
        add_trainer(hub, folder)
        hub.post("/watch/bluetooth", on="yes")
        hub.kill()
