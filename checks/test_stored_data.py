import contextlib
import json
import re
import shutil
import sqlite3

import pytest

from stored import CAPTURES, FOLDER, what_it_holds, what_it_replays_to
from support.mock_service import MockService
from support.pages import every_page

VERSIONS = sorted(path.parent for path in FOLDER.glob("*/expected.json"))
LIT_STREETS = {"1": 5, "2": 4}
OWN_TEXTS = {"1": ["82 points, 1 delivery"], "2": ["It stands on real ground", "Outdoors", "Farmer"]}


@pytest.fixture(autouse=True)
def no_outside_service(program):
    """A kept folder has keys, and no real service must be asked with them."""
    with MockService(lambda _: (503, b"", {})) as away:
        program.environment |= {"PAINCAVE_INTERVALS_URL": away.url, "PAINCAVE_CONCEPT2_URL": away.url}
        yield


def row_counts(path):
    with contextlib.closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as database:
        tables = database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        return {name: database.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in tables}


@pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)
def test_a_released_data_folder_opens_whole(program, tmp_path, version):
    shutil.copytree(version, program.data)
    assert what_it_holds(program, tmp_path) == json.loads((version / "expected.json").read_text())
    opened = row_counts(program.data / "paincave.sqlite")
    assert all(opened[table] >= count for table, count in row_counts(version / "paincave.sqlite").items())
    hub = program.serve("--simulate", "--speed", 50)
    ride = hub.ride()
    assert (ride["state"], ride["title"], ride["target_w"]) == ("paused", "Sample · Town", 240)
    assert ride["road"]["lit_streets"] > 0 and len(every_page(hub)) > 25
    assert 'class="outline"' in hub.page("/history")
    assert "A token exists" in hub.page("/settings/connections")
    route = re.search(r'href="/routes/(r\w+)"', hub.page("/routes"))[1]
    assert "Best times" in hub.page(f"/routes/{route}") and "1:09" in hub.page(f"/routes/{route}")
    city = hub.page("/routes/" + re.search(r'href="/routes/(c[0-9a-z]{8,})"', hub.page("/routes"))[1])
    assert re.search(r'class="way" d="([^"]*)"', city)[1].count("M") == LIT_STREETS[version.name]
    shown = " ".join([city, hub.page(f"/routes/{route}"), hub.page("/history"), hub.page("/strength/journal")])
    for text in OWN_TEXTS[version.name]:
        assert text in shown
    hub.post("/api/ride/resume")
    hub.until(lambda now: now["distance_m"] > ride["distance_m"] + 100)


@pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)
def test_a_released_backup_restores_every_kind_of_record(program, tmp_path, version):
    program.run("restore", version / "backup.zip")
    restored, kept = row_counts(program.data / "paincave.sqlite"), row_counts(version / "paincave.sqlite")
    assert all(restored[table] >= count > 0 for table, count in kept.items())
    found, wanted = what_it_holds(program, tmp_path), json.loads((version / "expected.json").read_text())
    assert found["sets"] == wanted["sets"] and len(found["activities"]) == len(wanted["activities"]) + 1
    assert all(activity in found["activities"] for activity in wanted["activities"])


@pytest.mark.parametrize("capture", CAPTURES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_released_capture_replays_to_the_values_that_it_had(program, tmp_path, capture):
    """On any processor: `make test-arm64` runs this too."""
    wanted = json.loads((FOLDER / "replays.json").read_text())[f"{capture.parent.name}/{capture.name}"]
    assert what_it_replays_to(program, capture, tmp_path) == wanted
