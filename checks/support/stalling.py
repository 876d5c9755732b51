"""A bad connection between a browser and the hub."""

import socket
import socketserver
import threading
from contextlib import suppress


class StallingLink(socketserver.ThreadingTCPServer):
    """Passes everything on, but stops after the headers of any answer that has `stalled_type`."""

    daemon_threads = True

    def __init__(self, hub, stalled_type):
        super().__init__(("127.0.0.1", 0), Connection)
        self.hub_port = hub.port
        self.stalled_type = stalled_type
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def recover(self):
        """Later answers arrive whole."""
        self.stalled_type = None

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Connection(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.hub_port)) as hub:
            threading.Thread(target=self.pass_answers, args=[hub], daemon=True).start()
            while data := self.request.recv(65536):
                hub.sendall(data)

    def pass_answers(self, hub):
        with suppress(OSError):
            while data := hub.recv(65536):
                headers, blank_line, _ = data.partition(b"\r\n\r\n")
                stalled_type = self.server.stalled_type
                if stalled_type and f"Content-Type: {stalled_type}".encode() in headers:
                    self.request.sendall(headers + blank_line)
                    return
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_WR)
