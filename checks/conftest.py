import pytest
from playwright.sync_api import expect, sync_playwright

from support import network
from support.browsing import Screens, launch
from support.program import Program
from support.rig import Rig

expect.set_options(timeout=20_000)


@pytest.fixture
def program(tmp_path):
    program = Program(tmp_path / "data")
    yield program
    program.close()


@pytest.fixture
def rig(request):
    """Its parameter, if any, is the number of adapters."""
    rig = Rig(getattr(request, "param", 1))
    yield rig
    rig.close()


@pytest.fixture
def program_on_rig(rig, tmp_path):
    program = Program(tmp_path / "data", rig.environment)
    yield program
    program.close()


@pytest.fixture
def other():
    if not network.IS_SUPPORTED:
        pytest.skip("a network namespace needs root on Linux")
    host = network.OtherHost()
    yield host
    host.close()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def screens(browser):
    screens = Screens(browser)
    yield screens
    screens.close()
