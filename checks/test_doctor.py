"""paincave doctor, against a real BlueZ, a real Avahi and a real bus that refuses it."""

import json
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support import network, rig
from support.browsing import PHONE
from support.island import Island
from support.program import BINARY, Program, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a Mac's own radio would take part")

REFUSING_BUS = """<busconfig><listen>unix:path={folder}/bus</listen><servicedir>{folder}</servicedir>
<policy context="default"><allow user="*"/><allow receive_sender="*"/><allow send_destination="org.freedesktop.DBus"/>
</policy></busconfig>"""


def doctor(program, *options):
    """Its status also depends on this computer's clock and disk."""
    return subprocess.run([BINARY, "doctor", *options], env=program.environment, capture_output=True, text=True)


def findings(program):
    done = doctor(program, "--json")
    found = json.loads(done.stdout)["findings"]
    assert done.returncode == any(finding["status"] == "fault" for finding in found)
    return {finding["subject"]: finding for finding in found}


def test_settings_shows_what_the_command_prints_and_neither_says_whose_computer_it_is(program, screens):
    hub = program.serve("--person", "Ada")
    page = screens.open(hub.url + "/settings", PHONE)
    page.get_by_role("link", name="Check this setup").click()
    expect(page.get_by_role("heading", name="to mend.")).to_be_visible()
    shown = page.locator(".report").text_content()
    printed = doctor(program).stdout

    def steady_lines(text):
        return [line for line in text.splitlines() if "Clock" not in line and "Disk" not in line]

    assert steady_lines(shown) == steady_lines(printed)
    assert "sudo apt install bluez" in printed
    assert "Ada" not in printed
    assert str(program.data) not in printed


@pytest.mark.skipif(not rig.IS_SUPPORTED, reason="the rig needs Debian on x86-64")
def test_a_working_radio_passes(program_on_rig):
    assert findings(program_on_rig)["bluetooth"]["status"] == "ok"
    assert not program_on_rig.data.exists()


@pytest.mark.skipif(not network.IS_SUPPORTED, reason="a network namespace needs root on Linux")
def test_the_local_name_is_asked_of_avahi(tmp_path):
    island = Island(tmp_path)
    program = Program(tmp_path / "data", island.environment)
    try:
        program.serve("--lan", "--https-port", 0)
        assert "apt install avahi-daemon" in findings(program)["local_name"]["cure"]
        island.start_avahi(host_name="taken-2")
        assert "another name" in findings(program)["local_name"]["text"]
        island.stop_avahi()
        island.start_avahi(host_name=socket.gethostname().split(".")[0])
        found = findings(program)
        assert found["local_name"]["status"] == "ok"
        assert found["certificate"]["status"] == "ok"
    finally:
        program.close()
        island.close()


@pytest.mark.skipif(not rig.IS_SUPPORTED, reason="needs dbus-daemon")
def test_a_user_who_may_not_use_bluetooth_is_told_which_group_to_join(tmp_path):
    (tmp_path / "bus.conf").write_text(REFUSING_BUS.format(folder=tmp_path))
    (tmp_path / "org.bluez.service").write_text("[D-BUS Service]\nName=org.bluez\nExec=/bin/false\n")
    bus = subprocess.Popen(["dbus-daemon", "--nofork", f"--config-file={tmp_path / 'bus.conf'}"])
    try:
        wait_for((tmp_path / "bus").exists)
        program = Program(tmp_path / "data", {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={tmp_path / 'bus'}"})
        assert "usermod -aG bluetooth" in findings(program)["bluetooth"]["cure"]
    finally:
        bus.terminate()
        bus.wait()
