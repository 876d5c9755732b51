"""A web service on loopback whose answers a check scripts."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit


class MockService:
    def __init__(self, answer):
        """`answer` takes a request, and gives the status, the body and the headers; None drops the connection."""
        self.requests = requests = []

        class Handler(BaseHTTPRequestHandler):
            def respond(self):
                url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
                query = {name: values[0] for name, values in parse_qs(url.query).items()}
                requests.append(
                    SimpleNamespace(method=self.command, path=url.path, query=query, headers=self.headers, body=body)
                )
                if reply := answer(requests[-1]):
                    self.send_response(reply[0])
                    for name, value in {"Content-Length": len(reply[1]), **reply[2]}.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(reply[1])

            do_GET = do_POST = respond

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()
