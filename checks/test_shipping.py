"""The packages, the man page and the libraries, as someone else gets them."""

import os
import re
import shutil
import subprocess

import pytest

from support.program import ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg")
def test_the_packages_hold_a_program_that_needs_no_swift(tmp_path):
    tarball, deb = run(ROOT / "scripts/package", tmp_path).split()
    run("dpkg-deb", "--extract", deb, tmp_path / "root")
    binary = tmp_path / "root/usr/bin/paincave"
    assert "swift" not in run("ldd", binary).lower() and "libmicrohttpd" in run("dpkg-deb", "--field", deb, "Depends")
    assert "1:00" in run(
        binary, "ride", "--simulate", "--speed", "max", "--for", "60", "--port", "0", "--data", tmp_path / "data"
    )
    assert "ExecStart=/usr/bin/paincave " in (tmp_path / "root/usr/lib/systemd/system/paincave@.service").read_text()
    assert {"paincave", "paincave.1.gz", "paincave@.service"} <= {
        name.split("/")[-1] for name in run("tar", "-tf", tarball).split()
    }


def test_the_man_page_names_every_command_and_option(program):
    manual = (ROOT / "packaging/paincave.1").read_text().replace("\\-", "-")
    commands = re.findall(r"^  ([a-z]+(?: [a-z]+)?)\b", program.run("--help").stdout, re.MULTILINE)
    assert len(commands) > 12
    for command in commands:
        assert re.search(rf'^\.B[IR]? "?{command}\b', manual, re.MULTILINE), command
        for option in re.findall(r"--[a-z-]+", program.run(*command.split(), "--help").stdout):
            assert option in manual


def run_example(name, tmp_path):
    """Builds a copy of it against a git repository of this tree. Returns the copy, and what it prints."""
    repository = tmp_path / "paincave.git"
    for folder in ("Sources", "Tests", "Plugins", "Benchmarks"):
        shutil.copytree(ROOT / folder, repository / folder)
    shutil.copy(ROOT / "Package.swift", repository)
    for words in ("init -qb main", "add .", "-c user.name=check -c user.email=check@localhost commit -qm Copy"):
        run("git", *words.split(), cwd=repository)
    example = shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns(".build", "*.resolved"))
    output = run("swift", "run", "--quiet", cwd=example, env={**os.environ, "PAINCAVE_GIT": repository.as_uri()})
    return example, output


def test_another_package_uses_the_libraries_by_git_url(tmp_path):
    example, output = run_example("Example", tmp_path)
    assert output == "Openers: 6 steps, 9:00\n210 W at 90 rpm\n"
    built = {path.stem for path in (example / ".build/debug/Modules").glob("*.swiftmodule")}
    assert "Workouts" in built and not built & {"TrainingStore", "BlueZ", "HTTPServer"}


@pytest.mark.skipif(not shutil.which("ldd"), reason="needs ldd")
def test_an_app_embeds_the_hub_without_the_libraries_that_ios_lacks(tmp_path):
    example, output = run_example("EmbeddingExample", tmp_path)
    assert re.fullmatch(r"Riding at [1-9]\d+ W\nThe history page lists First Spin\n", output)
    linked = run("ldd", example / ".build/debug/embedded")
    assert "libsqlite3" in linked
    for library in ("libmicrohttpd", "libarchive", "libqrencode", "libpng", "libsystemd"):
        assert library not in linked
