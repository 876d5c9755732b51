"""Another app on Direct Connect, played by wftnp."""

import asyncio
import re
import threading
from collections import defaultdict
from uuid import UUID

from wftnp import Endpoint, WftnpClient

from .program import wait_for


def uuid(short):
    return UUID(f"0000{short}-0000-1000-8000-00805f9b34fb")


def direct_connect_port(hub):
    found = wait_for(lambda: re.search(r"on port (\d+)", hub.log))
    return int(found[1])


class App:
    def __init__(self, port):
        self.loop = asyncio.new_event_loop()
        # Playwright keeps a loop of its own on the main thread.
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.client = WftnpClient(Endpoint("127.0.0.1", port), auto_reconnect=False)
        self.heard = defaultdict(list)
        self.run(self.client.__aenter__())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(20)

    def subscribe(self, short):
        async def note(notification):
            self.heard[short].append(notification.value)

        self.run(self.client.subscribe(uuid(short), note))

    def read(self, short):
        return self.run(self.client.read_characteristic(uuid(short)))

    def command(self, data):
        """Returns the control point's answer in hex. Subscribe to that first."""
        before = len(self.heard["2ad9"])
        self.run(self.client.write_characteristic(uuid("2ad9"), bytes.fromhex(data)))
        return wait_for(lambda: self.heard["2ad9"][before:], every=0.005)[0].hex()

    @property
    def watts(self):
        return [int.from_bytes(packet[6:8], "little") for packet in self.heard["2ad2"]]

    def close(self):
        if self.thread.is_alive():
            self.run(self.client.stop())
            self.loop.call_soon_threadsafe(self.loop.stop)
            self.thread.join()
