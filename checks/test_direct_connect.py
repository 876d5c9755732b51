"""Direct Connect through real sockets: wftnp against our server, and then our client against that."""

import socket
import struct
from contextlib import suppress

import pytest
from playwright.sync_api import expect
from wftnp import OperationRejected

from support.apps import App, direct_connect_port, uuid
from support.browsing import PHONE, layout_faults
from support.program import Program, wait_for
from support.relay import RelayedBike


@pytest.fixture
def connect():
    apps = []
    yield lambda port: apps.append(App(port)) or apps[-1]
    for app in apps:
        app.close()


@pytest.fixture
def shop(tmp_path):
    """A second paincave, whose simulated bike plays a trainer on the network."""
    shop = Program(tmp_path / "trainer")
    yield shop
    shop.close()


def frame(kind, body=b""):
    return struct.pack("!BBBBH", 1, kind, 0, 0, len(body)) + body


def pedal(bike, watts):
    bike.send(type="packet", characteristic="2AD2", hex=struct.pack("<HHHh", 0x44, 3000, 180, watts).hex())


def test_wftnp_lists_reads_subscribes_and_writes(program, connect):
    hub = program.serve("--direct-connect", 0)
    app = connect(direct_connect_port(hub))
    services = [service.uuid for service in app.run(app.client.discover_services())]
    assert services == [uuid("1826"), uuid("1818"), uuid("1816")]
    listed = {found.uuid: found.properties for found in app.run(app.client.discover_characteristics(uuid("1826")))}
    assert [listed[uuid(short)] for short in ("2acc", "2ad2", "2ad9")] == [1, 5, 6]
    assert app.read("2acc").hex() == "0240000008200000"
    with pytest.raises(OperationRejected):
        app.read("2a37")

    # There is no bike yet.
    app.subscribe("2ad2")
    assert wait_for(lambda: app.heard["2ad2"])[0].hex() == "4400000000000000"
    bike = RelayedBike(hub, characteristic="2AD2")
    wait_for(lambda: pedal(bike, 200) or 200 in app.watts)
    assert bytes.fromhex("4400b80bb400c800") in app.heard["2ad2"]

    app.subscribe("2ad9")
    for data in ("00", "110000f4012833", "00", "07", "12e051", "0400", "00", "01", "00", "07"):
        assert app.command(data) == f"80{data[:2]}01"


def test_it_is_off_until_switched_on_and_a_port_that_is_taken_is_named(program):
    hub = program.serve("--simulate")
    assert "Send my rides to apps" in hub.page("/watch")
    hub.stop()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = program.run("serve", "--no-open", "--port", 0, "--direct-connect", port, status=1)
    assert f"Port {port} cannot be opened" in done.stderr


def test_a_stalled_or_garbled_client_is_dropped_and_the_others_go_on(program, connect):
    hub = program.serve("--simulate", "--direct-connect", 0)
    port = direct_connect_port(hub)
    app = connect(port)
    app.subscribe("2ad2")

    for garbage in (b"GET / HTTP/1.1\r\n\r\n", struct.pack("!BBBBH", 1, 4, 0, 0, 65535)):
        with socket.create_connection(("127.0.0.1", port), 20) as garbled:
            garbled.sendall(garbage)
            assert garbled.recv(1) == b""

    # It asks and asks, and never reads an answer.
    with socket.create_connection(("127.0.0.1", port), 20) as stalled:
        wait_for(lambda: hub.page("/watch/direct_connect").count("An app") == 2)
        with suppress(ConnectionError):
            stalled.sendall(frame(2, uuid("1826").bytes) * 200_000)
        wait_for(lambda: hub.page("/watch/direct_connect").count("An app") == 1)
    before = len(app.watts)
    wait_for(lambda: any(app.watts[before:]))


def test_a_trainer_on_the_network_is_ridden_by_its_address_and_its_capture_replays(program, shop, tmp_path):
    trainer = shop.serve("--simulate", "--direct-connect", 0)
    port = direct_connect_port(trainer)
    trainer.post("/ride")
    (tmp_path / "w.txt").write_text("- 10m 180w\n")
    hub = program.start("ride", tmp_path / "w.txt", "--device", f"localhost:{port}")
    trainer.until(lambda ride: ride["steering"] == "asked")
    trainer.post("/api/ride/steering", by="app")
    hub.until(lambda ride: ride["control"] == "acknowledged" and abs((ride["power_w"] or 0) - 180) < 10)

    trainer.kill()
    hub.until(lambda ride: ride["power_w"] is None)
    trainer = shop.serve("--simulate", "--direct-connect", port)
    trainer.post("/api/ride/resume")
    trainer.until(lambda ride: ride["steering"] == "asked")
    assert trainer.post("/api/ride/steering", by="app")["steering"] == "app"
    trainer.until(lambda ride: ride["target_w"] == 180, 40)
    hub.stop()

    program.run("export", "last", tmp_path / "ride.jsonl")
    assert "localhost" not in (tmp_path / "ride.jsonl").read_text()
    (live,) = program.json("history")
    replay = program.json("ride", "--replay", tmp_path / "ride.jsonl", "--speed", "max", "--port", 0)
    assert (replay["recorded_s"], replay["mean_power_w"]) == (live["recorded_s"], live["mean_power_w"])


def test_a_typed_address_is_remembered_and_a_wrong_one_says_why(program, shop, screens):
    trainer = shop.serve("--simulate", "--direct-connect", 0)
    hub = program.serve("--direct-connect", 0)
    page = screens.open(hub.url + "/devices", PHONE)

    def add(address):
        if not page.get_by_label("Its address").is_visible():
            page.get_by_text("A trainer on Wi-Fi is not listed").click()
        page.get_by_label("Its address").fill(address)
        page.get_by_role("button", name="Add this trainer").click()

    add("127.0.1")
    expect(page.get_by_text("That is not a trainer's address")).to_be_visible()
    add(f"127.0.0.1:{direct_connect_port(hub)}")
    expect(page.get_by_text("is this paincave itself")).to_be_visible()
    add(f" http://127.0.0.1:{direct_connect_port(trainer)}/ ")
    expect(page.get_by_text("ERG ready")).to_be_visible()

    hub.stop()
    program.serve().until(lambda ride: ride["power_w"])


def test_the_rider_allows_an_app_on_the_screen_and_takes_over_when_it_leaves(program, screens, connect):
    hub = program.serve("--simulate", "--direct-connect", 0)
    hub.post("/settings", ftp=200)
    page = screens.open(hub.url + "/devices", PHONE)
    page.get_by_role("link", name="Use your watch").click()
    app = connect(direct_connect_port(hub))
    app.subscribe("2ad9")
    app.command("05e600")
    expect(page.get_by_text("if you let it in a ride of your own")).to_be_visible()

    page.locator("#zwift-and-other-apps").get_by_role("button", name="Start a free ride").click()
    expect(page.get_by_role("status")).to_contain_text("asks to steer")
    assert layout_faults(page) == []
    page.get_by_role("button", name="Allow").click()
    expect(page.locator("[data-show=target]").first).to_have_text("230")
    expect(page.locator("[data-show=target]").first).to_be_visible()
    hub.until(lambda ride: abs(ride["power_w"] - 230) < 10)
    assert layout_faults(page) == []

    app.close()
    expect(page.get_by_text("The app has left, so the resistance is off.")).to_be_visible()
    page.get_by_role("button", name="Take over", exact=True).click()
    hub.until(lambda ride: ride["steering"] == "paincave")


def test_the_port_that_is_given_is_that_of_the_hubs_person(program):
    hub = program.serve("--simulate", "--direct-connect", 0)
    port = direct_connect_port(hub)
    hub.post("/watch/direct_connect", on="yes")
    hub.stop()
    assert direct_connect_port(program.serve("--simulate", "--person", "Second", "--direct-connect", port)) == port
