"""`python -m stored VERSION` keeps a data folder of this version, which all later ones must open. Never remake one."""

import contextlib
import json
import sqlite3
import sys
import tempfile
from pathlib import Path

from support import household
from support.program import Program

from . import FOLDER, what_it_holds
from .newer import add_newer_records

WITHOUT_SECRETS = """
    UPDATE key SET value = 'example';
    UPDATE screen SET token = 'example';
    UPDATE certificate SET host_name = 'example.local', root_certificate = 'example', root_key = 'example',
        server_certificate = 'example', server_key = 'example';
"""

(kept := FOLDER / sys.argv[1]).mkdir()
with tempfile.TemporaryDirectory() as folder, contextlib.closing(Program(Path(folder) / "data")) as program:
    household.fill(program, Path(folder)).kill()
    add_newer_records(program, Path(folder))
    program.run("backup", kept / "backup.zip")
    for path in program.data.glob("*.sqlite"):
        with contextlib.closing(sqlite3.connect(path)) as database:
            if path.name == "secrets.sqlite":
                database.executescript(WITHOUT_SECRETS)
            database.execute("VACUUM INTO ?", [str(kept / path.name)])
    (kept / "expected.json").write_text(json.dumps(what_it_holds(program, Path(folder)), indent=1) + "\n")
