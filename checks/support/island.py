"""A network of the check's own, with a system bus and Avahi on it. No packet of it reaches a real one."""

import ctypes
import os
import subprocess

from .program import wait_for

ADDRESS = "198.18.73.1"
NEW_NETWORK = 0x40000000
BUS_CONFIGURATION = """<busconfig><listen>unix:path={socket}</listen><policy context="default">
<allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
AVAHI_CONFIGURATION = "[server]\nuse-ipv6=no\nhost-name={host_name}\nallow-interfaces={interfaces}\n"
# Avahi keeps its process id under /run, where the computer's own Avahi may have one too.
AVAHI = "mount -t tmpfs none /run && exec avahi-daemon --no-drop-root --no-chroot --no-rlimits --file $0"
LIBC = ctypes.CDLL(None)


class Island:
    """The calling thread is on it until `close`, with all the threads and programs that it starts."""

    def __init__(self, folder):
        self.home = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
        assert LIBC.unshare(NEW_NETWORK) == 0
        for command in (
            "link set lo up",
            "link add lan type veth peer name far",
            f"addr add {ADDRESS}/24 dev lan",
            "link set lan up",
            "link set far up",
        ):
            subprocess.run(["ip", *command.split()], check=True)

        self.folder = folder
        self.environment = {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder / 'bus'}"}
        (folder / "bus.conf").write_text(BUS_CONFIGURATION.format(socket=folder / "bus"))
        self.bus = subprocess.Popen(["dbus-daemon", "--nofork", f"--config-file={folder / 'bus.conf'}"])
        wait_for((folder / "bus").exists)
        self.avahi = None

    def start_avahi(self, interfaces="lan", host_name="island"):
        """With "lan" alone, a listener hears just what another computer would."""
        configuration = AVAHI_CONFIGURATION.format(interfaces=interfaces, host_name=host_name)
        (self.folder / "avahi.conf").write_text(configuration)
        log = self.folder / "avahi.log"
        command = ["unshare", "--mount", "sh", "-c", AVAHI, self.folder / "avahi.conf"]
        with log.open("w") as file:
            self.avahi = subprocess.Popen(command, env={**os.environ, **self.environment}, stderr=file)
        wait_for(lambda: "Server startup complete" in log.read_text())

    def stop_avahi(self):
        if self.avahi:
            self.avahi.terminate()
            self.avahi.wait()

    def close(self):
        self.stop_avahi()
        self.bus.terminate()
        self.bus.wait()
        assert LIBC.setns(self.home, NEW_NETWORK) == 0
        os.close(self.home)
