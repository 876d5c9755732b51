"""Direct Connect's records, both ways, between a real Avahi and zeroconf."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from wftnp.discovery import SERVICE_TYPE, parse_advertisement
from zeroconf import ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from support import network
from support.apps import direct_connect_port, uuid
from support.island import ADDRESS, Island
from support.program import Program, wait_for
from support.rig import id_on_page

pytestmark = pytest.mark.skipif(not network.IS_SUPPORTED, reason="a network namespace needs root on Linux")


@pytest.fixture
def island(tmp_path_factory):
    island = Island(tmp_path_factory.mktemp("island"))
    yield island
    island.close()


@pytest.fixture
def program(island, tmp_path):
    program = Program(tmp_path / "data", island.environment)
    yield program
    program.close()


@contextmanager
def zeroconf_at(address):
    # Made on a thread of its own, or it would take Playwright's event loop for its own.
    with ThreadPoolExecutor(1) as thread:
        peer = thread.submit(Zeroconf, [address]).result()
        yield peer, lambda method, *arguments: thread.submit(method, *arguments).result()
        thread.submit(peer.close).result()


@contextmanager
def browsing(address):
    """Gives the names that are announced now, and a function that looks one up."""
    names = set()

    def note(name, state_change, **_):
        (names.discard if state_change is ServiceStateChange.Removed else names.add)(name)

    with zeroconf_at(address) as (peer, call):
        browser = ServiceBrowser(peer, SERVICE_TYPE, handlers=[note])
        yield names, lambda name: call(peer.get_service_info, SERVICE_TYPE, name, 10_000)
        browser.cancel()


def test_the_record_is_found_as_mywhoosh_needs_it_and_is_withdrawn(island, program):
    hub = program.serve("--simulate", "--lan", "--https-port", 0, "--direct-connect", 0)
    wait_for(lambda: "Avahi is not running" in hub.page("/watch/direct_connect"))
    island.start_avahi()
    with browsing(ADDRESS) as (names, look_up):
        (name,) = wait_for(lambda: set(names))
        found = look_up(name)
        record = parse_advertisement(name, found.server, found.port, found.properties)
        assert found.server == name.removesuffix("." + SERVICE_TYPE).replace(" ", "-") + ".local."
        assert (found.parsed_addresses(), found.port) == ([ADDRESS], direct_connect_port(hub))
        assert set(record.services) == {uuid("1826"), uuid("1818"), uuid("1816")}
        assert record.serial_number and record.mac_address
        socket.create_connection((ADDRESS, found.port)).close()
        wait_for(lambda: "Avahi" not in hub.page("/watch/direct_connect"))

    # A listener that stayed could miss a goodbye, which Avahi may send ahead of an answer that it had queued.
    def is_announced():
        with zeroconf_at(ADDRESS) as (peer, call):
            return call(peer.get_service_info, SERVICE_TYPE, name, 2000) is not None

    island.stop_avahi()
    island.start_avahi()
    wait_for(is_announced)
    hub.post("/watch/direct_connect")
    wait_for(lambda: not is_announced())


def test_without_lan_it_is_for_this_computer_alone_until_the_hub_is_opened(island, program):
    def is_reachable():
        with socket.socket() as attempt:
            return attempt.connect_ex((ADDRESS, direct_connect_port(hub))) == 0

    island.start_avahi("lo,lan")
    hub = program.serve("--simulate", "--https-port", 0, "--direct-connect", 0)
    with browsing("127.0.0.1") as (names, look_up):
        (name,) = wait_for(lambda: set(names))
        assert look_up(name).parsed_addresses() == ["127.0.0.1"]
    assert not is_reachable()

    hub.post("/settings/network", open="yes")
    wait_for(is_reachable)
    with socket.create_connection((ADDRESS, direct_connect_port(hub)), 20) as stranger:
        wait_for(lambda: "An app" in hub.page("/watch/direct_connect"))
        hub.post("/settings/network", open="no")
        assert stranger.recv(1) == b""
    assert not is_reachable()


def test_a_trainer_is_found_and_followed_to_a_new_address_and_the_hub_does_not_find_itself(island, program, tmp_path):
    def record(trainer):
        port = direct_connect_port(trainer)
        return ServiceInfo(
            SERVICE_TYPE, f"KICKR 50A4.{SERVICE_TYPE}", port, parsed_addresses=[ADDRESS], server="k.local."
        )

    island.start_avahi()
    # It has no bus, so zeroconf alone announces it.
    shop = Program(tmp_path / "trainer")
    arguments = ("--simulate", "--lan", "--https-port", 0, "--direct-connect", 0)
    hub = program.serve(*arguments[1:])
    with browsing(ADDRESS) as (names, _):
        wait_for(lambda: names)
    try:
        with zeroconf_at(ADDRESS) as (peer, call):
            trainer = shop.serve(*arguments)
            call(lambda: peer.register_service(record(trainer), strict=False))
            hub.post("/devices/choose", device=wait_for(lambda: id_on_page(hub.page("/devices/list"), "KICKR 50A4")))
            hub.until(lambda ride: ride["power_w"])
            assert id_on_page(hub.page("/devices/list"), "paincave") is None

            trainer.stop()
            hub.until(lambda ride: ride["power_w"] is None)
            call(peer.update_service, record(shop.serve(*arguments)))
            hub.until(lambda ride: ride["power_w"], 40)
    finally:
        shop.close()
