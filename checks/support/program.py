"""Runs the real binary, and talks to its hub over HTTP."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
BINARY = os.environ.get("PAINCAVE", str(ROOT / ".build/release/paincave"))
# No radio of this computer's own may take part in a check.
NO_BLUETOOTH = {"DBUS_SYSTEM_BUS_ADDRESS": "unix:path=/nonexistent"}
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def wait_for(condition, seconds=20, every=0.05):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(every)
    return value


def logged(program):
    return program.json("strength", "export")


class Program:
    """paincave on one data folder."""

    def __init__(self, data, environment=NO_BLUETOOTH):
        self.data = Path(data)
        self.environment = {**os.environ, "PAINCAVE_DATA": str(data), **environment}
        self.hubs = []

    def run(self, *arguments, status=0, **options):
        command = [BINARY, *map(str, arguments)]
        done = subprocess.run(
            command,
            env=self.environment,
            capture_output=True,
            text=True,
            stdin=subprocess.DEVNULL,
            timeout=300,
            **options,
        )
        assert done.returncode == status, done.stderr
        return done

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json").stdout)

    def start(self, *arguments, port=0, prefix=(), **options):
        self.hubs.append(Hub([*prefix, BINARY, *map(str, arguments), "--port", str(port)], self.environment, options))
        return self.hubs[-1]

    def serve(self, *arguments, **options):
        return self.start("serve", "--no-open", *arguments, **options)

    def close(self):
        for hub in self.hubs:
            hub.kill()


class Hub:
    def __init__(self, command, environment, options):
        self.log_file = tempfile.NamedTemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self.log_file,
            text=True,
            **options,
        )
        found = wait_for(
            lambda: re.search(r"is at http://localhost:(\d+)", self.log) or self.process.poll(), every=0.002
        )
        assert isinstance(found, re.Match), self.log
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return Path(self.log_file.name).read_text()

    def request(self, path, body=None, headers=None):
        """Returns the status and the body."""
        request = urllib.request.Request(self.url + path, body, headers or {})
        try:
            with OPENER.open(request, timeout=120) as response:
                return response.status, response.read()
        except urllib.error.HTTPError as error:
            return error.code, error.read()

    def page(self, path, **headers):
        status, body = self.request(path, headers=headers)
        assert status == 200, (path, body)
        return body.decode()

    def post(self, path, status=200, headers=None, **fields):
        body = urllib.parse.urlencode(fields, doseq=True).encode()
        answer = self.request(path, body, {"Accept": "application/json", **(headers or {})})
        assert answer[0] == status, answer
        return json.loads(answer[1])

    def ride(self):
        return json.loads(self.page("/api/ride"))

    def until(self, condition, seconds=20):
        """Returns the first snapshot that meets the condition."""
        return wait_for(lambda: (ride := self.ride()) and condition(ride) and ride, seconds, every=0.02)

    def stop(self, status=0):
        """Ctrl-C. Returns the standard output."""
        self.process.send_signal(signal.SIGINT)
        return self.wait(status)

    def wait(self, status=0):
        output = self.process.communicate(timeout=120)[0]
        assert self.process.returncode == status, self.log
        return output

    def kill(self):
        self.process.kill()
        self.process.wait()
