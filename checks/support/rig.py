"""A real BlueZ with virtual devices, kept running for one check."""

import html
import json
import os
import platform
import re
import subprocess
from pathlib import Path

from .program import ROOT, wait_for

IS_SUPPORTED = platform.machine() == "x86_64" and Path("/etc/debian_version").exists()


class Rig:
    def __init__(self, adapters=1):
        script = 'echo "$DBUS_SYSTEM_BUS_ADDRESS $BLE_RIG_CONTROL $BLE_RIG_EVENTS"; cat'
        command = [ROOT / "checks/ble-rig/ble-rig", "sh", "-c", script]
        environment = {**os.environ, "BLE_RIG_ADAPTERS": str(adapters)}
        self.process = subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        bus, control, log = self.process.stdout.readline().split()
        self.environment = {"DBUS_SYSTEM_BUS_ADDRESS": bus}
        self.control, self.log = Path(control), Path(log)

    def events(self, kind, since=0, **wanted):
        events = map(json.loads, self.log.read_text().split("\n")[:-1])
        return [e for e in events if e["event"] == kind and e["time"] > since and wanted.items() <= e.items()]

    def do(self, command):
        """Returns the time at which it was done."""
        before = len(self.events("control"))
        self.control.write_text(command + "\n")
        done = wait_for(lambda: self.events("control")[before:], 30, every=0.01)[0]
        assert "error" not in done, done
        return done["time"]

    def loads(self):
        """What the FTMS trainer accepted, without repeats: watts, or "road"."""
        accepted = self.events("command", device="ftms", result="success")
        loads = [e["target"] if e["opcode"] == 5 else "road" for e in accepted if e["opcode"] in (5, 0x11)]
        return [load for index, load in enumerate(loads) if index == 0 or load != loads[index - 1]]

    def close(self):
        self.process.communicate("", timeout=30)


def wait_until_connected(hub, count):
    """Call it before a hub stops whose devices are used again. See "Limits" in the rig's README."""
    wait_for(lambda: hub.page("/devices/list").count(">Connected<") == count, 40)


def id_on_page(page, name):
    """Of the device in the devices page's lists whose name begins so. None until it is there."""
    found = re.search(rf'<li data-key="([^"]+)"><div class="grow"><b>{name}', page)
    return found and html.unescape(found[1])
