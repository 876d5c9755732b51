"""The inputs in `shared` that were once misread give their right values, through the command line."""

import json

import pytest

from support.program import SHARED

FOLDER = SHARED / "samples/misread"
CASES = json.loads((FOLDER / "expected.json").read_text())["files"] if FOLDER.exists() else {}
USUAL_TOLERANCE = 1
# These may be refused instead, with a message that names the cause.
REFUSALS = {"text-repeat-below-its-steps.txt": "Line 5: does this repeat the steps above or below?"}


def within_tolerance(values, case):
    tolerances = case.get("tolerance", {})
    return {
        key: value if isinstance(value, str) else pytest.approx(value, abs=tolerance(key, tolerances))
        for key, value in values.items()
    }


def tolerance(key, tolerances):
    """A count of a few things has to be exact, or one that is lost would pass."""
    is_count = key in ("workouts", "sets", "total_reps", "heart_rate_records", "junctions")
    return 0 if is_count else tolerances.get(key, USUAL_TOLERANCE)


def pick(found, expected):
    return {key: found.get(key) for key in expected}


@pytest.mark.skipif(not CASES, reason="the folder shared is absent")
@pytest.mark.parametrize("name", sorted(CASES))
def test_a_file_gives_its_right_values(program, name):
    case = CASES[name]
    expected = case["expected"]
    if name in REFUSALS:
        assert case["or_a_refusal_that_names_the_cause"]
        assert REFUSALS[name] in program.run("inspect", FOLDER / name, status=1).stderr
    elif case["via"] == "inspect":
        assert pick(program.json("inspect", FOLDER / name), expected) == within_tolerance(expected, case)
    else:
        program.run("import", FOLDER / name)
        found = [pick(activity, values) for activity, values in zip(program.json("history"), expected, strict=True)]
        assert found == [within_tolerance(values, case) for values in expected]
