"""A second host, in a network namespace of the check's own."""

import ctypes
import http.client
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

IS_SUPPORTED = sys.platform == "linux" and os.geteuid() == 0
HUB, CLIENT = "198.18.72.1", "198.18.72.2"


class OtherHost:
    def __init__(self):
        self.name = name = f"pc{os.getpid()}"
        for command in (
            f"netns add {name}",
            f"link add {name}a type veth peer name {name}b netns {name}",
            # An IPv6 address would come seconds later, and Chromium drops its requests at any change of network.
            f"link set {name}a addrgenmode none",
            f"-n {name} link set {name}b addrgenmode none",
            f"addr add {HUB}/30 dev {name}a",
            f"link set {name}a up",
            f"-n {name} addr add {CLIENT}/30 dev {name}b",
            f"-n {name} link set {name}b up",
        ):
            subprocess.run(["ip", *command.split()], check=True)
        # A socket belongs to the namespace of the thread that made it.
        self.thread = ThreadPoolExecutor(1)
        with open(f"/run/netns/{name}") as namespace:
            assert self.thread.submit(ctypes.CDLL(None).setns, namespace.fileno(), 0).result() == 0

    def connect(self, port):
        return self.thread.submit(socket.create_connection, (HUB, port), 15).result()

    def request(self, port, method, path, body=None, **headers):
        connection = http.client.HTTPConnection(HUB, port)
        connection.sock = self.connect(port)
        connection.request(method, path, body, {"Connection": "close", **headers})
        return connection.getresponse()

    def close(self):
        self.thread.shutdown()
        subprocess.run(["ip", "link", "delete", f"{self.name}a"], check=True)
        subprocess.run(["ip", "netns", "delete", self.name], check=True)
