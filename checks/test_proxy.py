"""Behind a real nginx on the hub's own computer, nobody counts as local."""

import http.client
import re
import shutil
import socket
import subprocess

import pytest

from support.program import ROOT, wait_for

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
BACKUP = "/settings/backup.zip"
BARE = "location / { proxy_pass http://127.0.0.1:7246; }"
FROM_THE_MANUAL = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/screens.md").read_text(), re.DOTALL)[1]

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


class Proxy:
    """An nginx of our own, on loopback, that writes to one folder alone."""

    def __init__(self, folder, location, hub):
        with socket.create_server(("127.0.0.1", 0)) as unused:
            self.port = unused.getsockname()[1]
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = " ".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
        location = location.replace(":7246", f":{hub.port}")
        (folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid {folder / "nginx.pid"};
            events {{}}
            http {{ access_log off; {temporary} server {{ listen 127.0.0.1:{self.port}; {location} }} }}
        """)
        self.process = subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"])
        wait_for((folder / "nginx.pid").exists)

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path, body, headers)
        return connection.getresponse()

    def close(self):
        self.process.terminate()
        self.process.wait()


@pytest.fixture
def proxy_for(tmp_path):
    proxies = []

    def start(hub, location):
        proxies.append(Proxy(tmp_path, location, hub))
        return proxies[-1]

    yield start
    for proxy in proxies:
        proxy.close()


@pytest.mark.parametrize("location", [BARE, FROM_THE_MANUAL], ids=["bare", "from the manual"])
@pytest.mark.parametrize(("options", "status"), [((), 403), (("--lan",), 401)], ids=["closed", "open"])
def test_a_visitor_cannot_download_the_backup(program, proxy_for, location, options, status):
    hub = program.serve(*options)
    proxy = proxy_for(hub, location)
    assert hub.request(BACKUP)[0] == 200
    assert proxy.request("GET", BACKUP).status == status


def test_a_paired_visitor_can_ride_through_the_set_up_in_the_manual(program, proxy_for):
    hub = program.serve("--lan", "--simulate")
    proxy = proxy_for(hub, FROM_THE_MANUAL)
    origin = f"http://127.0.0.1:{proxy.port}"
    pairing = proxy.request("POST", "/pair", f"code={program.json('pair')['code']}", Origin=origin)
    cookie = pairing.getheader("Set-Cookie").split(";")[0]

    assert proxy.request("POST", "/ride", "", Origin=origin, Cookie=cookie).status == 303
    events = proxy.request("GET", "/api/ride/events", Cookie=cookie)
    assert any(line.startswith(b"data: ") for line in events)
