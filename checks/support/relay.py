"""A bike whose packets a check sends itself."""

import http.client
import json
import re
import socket


def open_stream(hub, path="/api/ride/events"):
    connection = socket.create_connection(("127.0.0.1", hub.port))
    connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return connection


class RelayedBike:
    """Packets go in as a browser's tab would send them, so each time also holds one HTTP request."""

    def __init__(self, hub, name="Bench", characteristic="2A63"):
        self.device = name.lower()
        self.orders, seen = open_stream(hub, "/api/relay/events"), b""
        while not (hello := re.search(rb'"tab":"(\w+)"', seen)):
            seen += self.orders.recv(4096)
        self.path, self.connection = (
            f"/api/relay/{hello[1].decode()}",
            http.client.HTTPConnection("127.0.0.1", hub.port),
        )
        self.connection.connect()
        self.connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.send(type="seen", name=name)
        self.send(type="connected", characteristics=[characteristic])
        self.send(type="completed", operation="subscribe", characteristic=characteristic, succeeded=True)

    def send(self, **report):
        self.connection.request("POST", self.path, json.dumps([{"device": self.device, **report}]).encode())
        self.connection.getresponse().read()
