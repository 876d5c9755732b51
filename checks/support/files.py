"""Inputs of our own making, and an independent reader for what paincave writes."""

import json

import pytest
from garmin_fit_sdk import Decoder, Stream

from .program import SHARED


def shared(path):
    """Other people's samples are read in place."""
    if not (SHARED / path).exists():
        pytest.skip(f"needs ../shared/{path}")
    return SHARED / path


def shared_json(path):
    """Empty where the folder is absent, for use while collecting tests."""
    return json.loads((SHARED / path).read_text()) if (SHARED / path).exists() else {"files": {}}


def write_workout(path, blocks, name="Check"):
    path.write_text(f"<workout_file><name>{name}</name><workout>{blocks}</workout></workout_file>")
    return path


def steady(seconds, share):
    return f'<SteadyState Duration="{seconds}" Power="{share}"/>'


def read_fit(path):
    messages, errors = Decoder(Stream.from_file(str(path))).read()
    assert errors == []
    assert Decoder(Stream.from_file(str(path))).check_integrity()
    return messages
