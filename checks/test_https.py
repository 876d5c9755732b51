"""The hub's own root, judged by other programs, and a phone's way to trusting it."""

import json
import re
import socket
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import network
from support.phone import Phone, pair, serve_securely

NAME = socket.gethostname().split(".")[0].lower() + ".local"


def run(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)


def curl(other, address, path, root, *options):
    host, port = address.removeprefix("https://").split(":")
    reach = ["--noproxy", "*", "--resolve", f"{host}:{port}:{network.HUB}", "--cacert", root]
    return run("ip", "netns", "exec", other.name, "curl", "-s", "-w", "%{http_code}", *reach, *options, address + path)


def make_certificate(folder, names, *signing):
    key, certificate = folder / "made.key", folder / "made.pem"
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=made", "-days", 30]
    extensions = ["-addext", f"subjectAltName={names}", "-addext", "basicConstraints=CA:FALSE"]
    run("openssl", *request, *extensions, *signing, "-keyout", key, "-out", certificate, check=True)
    return certificate, key


@pytest.fixture
def root(program, tmp_path):
    """The hub's root and its key, as files."""
    serve_securely(program)[0].stop()
    with closing(sqlite3.connect(program.data / "secrets.sqlite")) as secrets:
        texts = secrets.execute("SELECT root_certificate, root_key FROM certificate").fetchone()
    paths = tmp_path / "root.pem", tmp_path / "root.key"
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    return paths


def test_curl_and_openssl_accept_the_hub(program, other, root, tmp_path):
    hub, address = serve_securely(program)
    assert other.request(hub.port, "GET", "/certificate").read().decode() == root[0].read_text()
    assert curl(other, address, "/history", root[0]).stdout.endswith("401")

    shown = run("openssl", "s_client", "-connect", f"127.0.0.1:{address.split(':')[2]}", input="").stdout
    (tmp_path / "hub.pem").write_text(shown)
    strictly = ["-x509_strict", "-purpose", "sslserver", "-verify_hostname", NAME]
    assert run("openssl", "verify", "-CAfile", root[0], *strictly, tmp_path / "hub.pem").returncode == 0
    assert "TLS Web Server Authentication" in run("openssl", "x509", "-text", input=shown).stdout

    described = run("openssl", "x509", "-text", "-fingerprint", "-sha256", "-in", root[0]).stdout
    assert "Name Constraints: critical" in described
    assert program.json("pair")["certificate_sha256"].replace(" ", ":") in described


@pytest.mark.parametrize(
    ("names", "is_good"),
    [
        (f"DNS:{NAME}", True),
        ("DNS:bank.example", False),
        (f"DNS:{NAME},IP:10.0.0.1", False),
        (f"DNS:{NAME},IP:::1", False),
    ],
)
def test_the_root_vouches_for_no_other_name_and_no_address(program, other, root, tmp_path, names, is_good):
    certificate, key = make_certificate(tmp_path, names, "-CA", root[0], "-CAkey", root[1])
    verdict = run("openssl", "verify", "-CAfile", root[0], certificate)
    assert verdict.returncode == 0 if is_good else "subtree violation" in verdict.stderr

    _, address = serve_securely(program, "--tls-cert", certificate, "--tls-key", key)
    untrusted = 60
    assert curl(other, address, "/pair", root[0]).returncode == (0 if is_good else untrusted)


def test_an_owners_certificate_is_served_under_its_name_and_read_again_when_it_changes(program, other, tmp_path):
    certificate, key = make_certificate(tmp_path, "DNS:gym.tailnet.example")
    hub, address = serve_securely(program, "--tls-cert", certificate, "--tls-key", key)
    assert address.startswith("https://gym.tailnet.example:") and hub.request("/certificate")[0] == 404
    for _ in range(2):
        assert curl(other, address, "/pair", certificate).stdout.endswith("200")
        make_certificate(tmp_path, "DNS:gym.tailnet.example")
    hub.stop()

    key.write_text("not a key")
    refusal = program.run("serve", "--no-open", "--port", 0, "--tls-cert", certificate, "--tls-key", key, status=1)
    assert "The key cannot be read as PEM" in refusal.stderr


def test_an_unpaired_screen_gets_nothing_over_https(program, other, root):
    hub, address = serve_securely(program)
    answered = set()
    for route in json.loads(hub.page("/api")):
        answer = curl(other, address, re.sub(r":\w+", "1", route["path"]), root[0], "-X", route["method"])
        if not answer.stdout.endswith("401"):
            answered.add(route["path"])
    assert answered == {"/pair", "/certificate"}


def test_a_taken_port_stops_the_hub_only_if_it_was_asked_for(program):
    _, address = serve_securely(program)
    arguments = ["--no-open", "--port", 0, "--https-port", address.split(":")[2], "--data", program.data / "other"]
    assert "--https-port" in program.run("serve", "--lan", *arguments, status=1).stderr


@pytest.mark.parametrize("kind", ["iphone", "android"])
def test_a_phone_is_led_from_pairing_to_https_and_stays_paired(program, browser, other, tmp_path, kind):
    hub, address = serve_securely(program)
    phone = Phone(browser, other, tmp_path / "phone", kind)
    with phone.browsing() as page:
        pair(page, program, f"http://{network.HUB}:{hub.port}")
        with page.expect_download() as download:
            page.get_by_role("link", name="Get the certificate").click()
        pem = download.value.path().read_text()
        page.get_by_role("link", name="I have it").click()
        expect(page.locator(".fingerprint")).to_have_text(program.json("pair")["certificate_sha256"])
        page.get_by_role("link", name="It is the same").click()
        with page.expect_event("requestfailed") as failed:
            expect(page.get_by_role("heading", name="Trust it")).to_be_visible()
        assert "CERT_AUTHORITY_INVALID" in failed.value.failure
        trusting = page.url

    # Chromium reads its store once.
    phone.trust(pem)
    with phone.browsing() as page:
        page.goto(trusting)
        expect(page.get_by_role("heading", name="Add it to your home screen")).to_be_visible()
        assert page.url == address + "/phone"
        assert page.evaluate("navigator.wakeLock.request('screen').then((lock) => lock.type)") == "screen"
    assert hub.page("/settings").count(">Private<") == 1


def test_an_android_phone_is_the_radio_and_shows_the_ride(program, browser, other, tmp_path):
    hub, address = serve_securely(program)
    hub.post("/welcome", units="metric", ftp=200)
    phone = Phone(browser, other, tmp_path / "phone", "android")
    phone.trust(hub.page("/certificate"))
    with phone.browsing() as page:
        page.on("dialog", lambda leaving: leaving.accept())
        page.add_init_script(path=Path(__file__).parent / "support/scripted_bluetooth.js")
        pair(page, program, address)
        page.wait_for_url(address + "/")
        page.goto(address + "/devices/browser")
        page.get_by_role("button", name="Add a device").click()
        page.get_by_role("button", name="Ride on this screen").click()
        inside = page.frame_locator("iframe")
        inside.get_by_role("button", name="Ride", exact=True).click()
        watts = hub.until(lambda ride: ride["power_w"] and ride["power_w"] == ride["target_w"])["power_w"]
        expect(inside.locator("[data-show=effort]")).to_contain_text("on target")
        assert [5, watts, 0] in page.evaluate("trainer.writes")
