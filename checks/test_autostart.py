"""paincave autostart, with a stand-in for systemctl that runs the real unit's command."""

import getpass
import json
import os
import signal
import sys
from contextlib import suppress

import pytest

from support.program import BINARY, NO_BLUETOOTH, ROOT, Program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the service is systemd's")

SYSTEMCTL = """#!/bin/sh
echo "$*" >>{folder}/calls
case $1 in
is-enabled) [ -f {folder}/pid ] ;;
is-active) kill -0 "$(cat {folder}/pid)" && ! grep -q '^State:.Z' "/proc/$(cat {folder}/pid)/status" ;;
enable) [ -f {folder}/pid ] || {{ {command} >/dev/null 2>&1 & echo $! >{folder}/pid; }} ;;
esac
"""


def install_service(folder, options="--port 0 --https-port 0"):
    unit = (ROOT / "packaging/paincave@.service").read_text()
    (command,) = [line.removeprefix("ExecStart=") for line in unit.splitlines() if line.startswith("ExecStart=")]
    command = f"{command.replace('@PREFIX@/bin/paincave', BINARY)} {options}"
    for name, text in [("systemctl", SYSTEMCTL.format(folder=folder, command=command)), ("sudo", '#!/bin/sh\n"$@"\n')]:
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)


@pytest.fixture
def program(tmp_path):
    """On its user's usual data folder."""
    home = {"HOME": str(tmp_path), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    program = Program(tmp_path / ".local/share/paincave", NO_BLUETOOTH | home)
    program.environment.pop("SUDO_USER", None)
    yield program
    program.close()
    with suppress(FileNotFoundError, ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)


def test_one_command_starts_the_service_and_shows_a_code_and_can_be_run_again(program, tmp_path):
    install_service(tmp_path)
    pairing = json.loads(program.run("autostart", "--json").stdout)
    assert pairing["code"] == program.json("pair")["code"]
    assert f"enable --now paincave@{getpass.getuser()}.service" in (tmp_path / "calls").read_text()
    assert "Scan this with a phone" in program.run("autostart").stdout


def test_a_service_that_does_not_start_names_its_log(program, tmp_path):
    install_service(tmp_path, options="--no-such-option")
    assert "journalctl -u paincave@" in program.run("autostart", status=1).stderr
    assert "is not running now" in program.run("doctor", status=1).stdout


def test_nothing_is_enabled_beside_a_hub_started_by_hand_or_for_another_folder(program, tmp_path):
    install_service(tmp_path)
    assert "--data" in program.run("autostart", "--data", tmp_path / "other", status=2).stderr
    elsewhere = Program("", NO_BLUETOOTH)
    elsewhere.environment = program.environment | {"PAINCAVE_DATA": "", "XDG_DATA_HOME": str(tmp_path)}
    assert "XDG_DATA_HOME" in elsewhere.run("autostart", status=2).stderr
    program.serve()
    assert "already running" in program.run("autostart", status=1).stderr
    assert "enable" not in (tmp_path / "calls").read_text()
