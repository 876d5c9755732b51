import socket
import statistics
import struct
import time

from support.apps import direct_connect_port, uuid
from support.relay import RelayedBike

from .measuring import report, timed
from .riding import p99

SUBSCRIBE = 5


def subscribed(port, buffer_bytes=None):
    connection = socket.socket()
    if buffer_bytes:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer_bytes)
    connection.connect(("127.0.0.1", port))
    body = uuid("2ad2").bytes + b"\x01"
    connection.sendall(struct.pack("!BBBBH", 1, SUBSCRIBE, 0, 0, len(body)) + body)
    return connection


def direct_connect(program, folder):
    hub = program.serve("--direct-connect", 0)
    hub.post("/ride", workout="built-in-sweet-spot-steps")
    bike = RelayedBike(hub, characteristic="2AD2")
    # It never reads, and its buffer is full after a few dozen packets.
    stalled = subscribed(direct_connect_port(hub), buffer_bytes=1024)
    app = subscribed(direct_connect_port(hub))

    def deliver(watts):
        packet, heard = struct.pack("<HHHh", 0x44, 3000, 180, watts), b""
        bike.send(type="packet", characteristic="2AD2", hex=packet.hex())
        while packet not in heard:
            piece = app.recv(4096)
            assert piece, "the hub has dropped the app"
            heard += piece

    hub.until(lambda ride: ride["machine"])
    times = []
    for index in range(1000):
        times.append(timed(lambda index=index: deliver(100 + index % 300)) * 1000)
        time.sleep(0.01)
    stalled.close()
    report("packet to notification over Direct Connect, median", statistics.median(times), "ms")
    report("packet to notification over Direct Connect, p99", p99(times), "ms", under=10)


ALL = [direct_connect]
