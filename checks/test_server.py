"""Who may ask what, and the stated limits."""

import json
import re
import socket
import time

import pytest

from support.program import wait_for


def pair(program, hub, other):
    answer = other.request(hub.port, "POST", "/pair", f"code={program.json('pair')['code']}")
    assert answer.status == 303
    return answer.getheader("Set-Cookie").split(";")[0]


def test_a_foreign_host_and_cross_site_writes_are_refused(program):
    hub = program.serve("--simulate")
    hub.post("/ride")
    assert hub.request("/api/ride", headers={"Host": "rebound.example"})[0] == 403
    for headers in (
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert hub.request("/api/ride/discard", b"", headers)[0] == 403
    assert hub.ride()["state"] != "idle"
    assert hub.request("/api/ride/discard", b"", {"Origin": hub.url})[0] == 200


def test_the_network_is_closed_until_it_is_opened_and_the_switch_is_kept(program, other):
    hub = program.serve()
    with pytest.raises(ConnectionRefusedError):
        other.connect(hub.port)
    hub.post("/settings/network", open="yes")
    assert "QR code" in hub.page("/settings/pair")
    cookie = pair(program, hub, other)
    hub.stop()
    hub = program.serve()
    assert other.request(hub.port, "GET", "/api/ride", Cookie=cookie).status == 200


def test_an_unpaired_screen_gets_nothing_from_any_route(program, other):
    hub = program.serve("--lan", "--simulate")
    wait_for(lambda: ".local:" in hub.log)
    routes = json.loads(hub.page("/api"))
    assert len(routes) > 30
    for route in [*routes, {"method": "GET", "path": "/assets/css/base.css"}, {"method": "GET", "path": "/unknown"}]:
        for headers in ({}, {"Cookie": "paincave_screen=guess", "Host": "localhost", "X-Forwarded-For": "127.0.0.1"}):
            answer = other.request(hub.port, route["method"], re.sub(r":\w+", "1", route["path"]), **headers)
            if route["path"] not in ("/pair", "/certificate"):
                assert answer.status == 401 and re.match(
                    b"This screen is not paired|This needs the Shortcut", answer.read()
                )
    assert other.request(hub.port, "GET", "/history", Accept="text/html").getheader("Location") == "/pair"


def test_a_paired_screen_controls_the_ride_until_it_is_revoked(program, other):
    hub = program.serve("--lan", "--simulate")
    cookie = pair(program, hub, other)
    assert other.request(hub.port, "POST", "/api/ride/start", Cookie=cookie).status == 200
    hub.until(lambda ride: ride["state"] == "riding")
    assert json.load(other.request(hub.port, "POST", "/api/ride/pause", Cookie=cookie))["state"] == "paused"

    stream = other.request(hub.port, "GET", "/api/ride/events", Cookie=cookie)
    wait_for(lambda: b'"paused"' in stream.readline())
    hub.post(re.search(r"/settings/screens/\w+/revoke", hub.page("/settings"))[0])
    wait_for(lambda: stream.readline() == b"", 3, every=0)
    assert other.request(hub.port, "GET", "/api/ride", Cookie=cookie).status == 401


def test_a_code_works_once_and_guessing_is_stopped(program, other):
    hub = program.serve("--lan")
    code = program.json("pair")["code"]
    statuses = [other.request(hub.port, "POST", "/pair", f"code={code}").status for _ in range(7)]
    assert statuses == [303] + [403] * 5 + [429]
    assert other.request(hub.port, "POST", "/pair", f"code={program.json('pair')['code']}").status == 429


def test_one_host_cannot_take_every_connection(program, other):
    hub = program.serve("--lan")
    held = [other.connect(hub.port) for _ in range(40)]
    assert other.request(hub.port, "GET", "/pair").status == 503
    assert hub.ride()["state"] == "idle"
    for connection in held:
        connection.close()
    wait_for(lambda: other.request(hub.port, "GET", "/pair").status == 200)


@pytest.mark.parametrize(("path", "size"), [("/settings", 100_000), ("/api/import?name=a.zwo", 10**12)])
def test_a_body_past_its_limit_is_refused_before_it_is_sent(program, path, size):
    with socket.create_connection(("127.0.0.1", program.serve().port), 5) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size}\r\n\r\n".encode())
        assert b" 413 " in connection.recv(100)


def test_a_stalled_screen_is_dropped_and_delays_nobody(program):
    hub = program.serve("--simulate", "--speed", 20)
    hub.post("/ride")
    stalled = [socket.socket() for _ in range(3)]
    for connection in stalled:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.connect(("127.0.0.1", hub.port))
        connection.sendall(b"GET /api/ride/events?browser=one HTTP/1.1\r\nHost: localhost\r\n\r\n")
    time.sleep(1)

    def is_refused():
        with socket.create_connection(("127.0.0.1", hub.port), 5) as connection:
            connection.sendall(b"GET /api/ride/events?browser=one HTTP/1.1\r\nHost: localhost\r\n\r\n")
            return b" 429 " in connection.recv(100)

    assert is_refused()
    seconds = hub.ride()["elapsed_s"]
    wait_for(lambda: not is_refused(), 40, every=0.5)
    assert hub.ride()["elapsed_s"] > seconds + 100


def test_two_peoples_rides_and_settings_never_mix(program):
    hub = program.serve("--simulate", "--speed", 50)
    assert 'id="person"' not in hub.page("/settings")
    hub.post("/people", name="Second")
    second = {"Cookie": "paincave_person=2"}
    hub.post("/settings", ftp=300)
    hub.post("/settings", headers=second, ftp=150, units="imperial", weight="154,5")
    ride = hub.post("/api/ride/start", headers=second, workout="built-in-first-spin")
    assert (ride["target_w"], ride["display"]["distance_unit"]) == (60, "mi")
    hub.until(lambda ride: ride["elapsed_s"] > 40)
    hub.post("/api/ride/finish")

    assert program.json("history") == []
    assert program.json("history", "--person", "second")[0]["ftp_w"] == 150
    assert hub.request(f"/history/{ride['id']}")[0] == hub.request(f"/history/{ride['id']}/export/fit")[0] == 404
    assert "154.5" in hub.page("/settings", **second) and "154.5" not in hub.page("/settings")
    hub.post(f"/history/{ride['id']}/move", headers=second, person=1)
    assert program.json("history")[0]["ftp_w"] == 300
    assert program.json("history", "--person", "second") == []
