"""Chromium on another host, which trusts the hub's root as a phone would, and ignores no certificate error."""

import datetime
import os
import shutil
import subprocess
from contextlib import contextmanager

from . import network
from .browsing import FLAGS, PHONE, UNHURRIED, describe, settle

AGENTS = {
    "iphone": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1",
    "android": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36",
}


class Phone:
    """Its storage and its trust last from one start of the browser to the next."""

    def __init__(self, browser, host, folder, kind="iphone"):
        self.chromium, self.folder, self.kind = browser.browser_type, folder, kind
        self.database = folder / ".pki/nssdb"
        self.database.mkdir(parents=True)
        self.certutil("-N", "--empty-password")
        self.launcher = folder / "chromium"
        self.launcher.write_text(f'#!/bin/sh\nexec ip netns exec {host.name} {shutil.which("chromium")} "$@"\n')
        self.launcher.chmod(0o755)

    def certutil(self, *arguments, **options):
        subprocess.run(["certutil", "-d", f"sql:{self.database}", *arguments], check=True, **options)

    def trust(self, pem):
        self.certutil("-A", "-n", "paincave", "-t", "C,,", "-a", input=pem, text=True)

    @contextmanager
    def browsing(self, day=None):
        """On that day at ten, or else now."""
        context = self.chromium.launch_persistent_context(
            self.folder / "profile",
            executable_path=self.launcher,
            # It stands in for mDNS.
            args=[*FLAGS, f"--host-resolver-rules=MAP *.local {network.HUB}"],
            env={**os.environ, "HOME": str(self.folder)},
            viewport=PHONE,
            has_touch=True,
            user_agent=AGENTS[self.kind],
            reduced_motion="reduce",
        )
        context.set_default_timeout(20_000)
        context.add_init_script(path=UNHURRIED)
        if day:
            context.clock.install(time=datetime.datetime.combine(day, datetime.time(10)))
        errors = []
        context.on("weberror", lambda event: errors.append(describe(event)))
        try:
            yield context.pages[0]
        finally:
            settle(context.pages[0])
            context.close()
        assert errors == []


def pair(page, program, address):
    page.goto(f"{address}/pair?code={program.json('pair')['code']}")
    page.get_by_role("button", name="Pair").click()


def serve_securely(program, *arguments, port=0):
    """Returns the hub, and its address for phones."""
    hub = program.serve("--lan", "--https-port", port, *arguments)
    return hub, program.json("pair")["https_url"]
