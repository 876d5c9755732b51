"""Each exercise's USDZ, opened by USD's own library."""

import io
import zipfile

import pytest
from playwright.sync_api import expect
from pxr import Gf, Usd, UsdGeom, UsdValidation

from pictures.figures import STEPS
from support.browsing import NO_WEBGL, PHONE


def part(stage, name):
    return next(prim for prim in stage.Traverse() if prim.GetName().startswith(name))


def position(prim, time):
    return UsdGeom.Xformable(prim).ComputeLocalToWorldTransform(time).ExtractTranslation()


def bounds(prim, time):
    return UsdGeom.BBoxCache(time, ["default"]).ComputeWorldBound(prim).ComputeAlignedRange()


def open_stage(hub, tmp_path, exercise):
    body = hub.request(f"/strength/exercises/{exercise}/figure.usdz")[1]
    assert zipfile.ZipFile(io.BytesIO(body)).testzip() is None
    path = tmp_path / f"{exercise}.usdz"
    path.write_bytes(body)
    return Usd.Stage.Open(str(path))


def test_every_figure_is_valid_in_metres_and_moves(program, tmp_path):
    hub = program.serve()
    validators = UsdValidation.ValidationContext(UsdValidation.ValidationRegistry().GetOrLoadAllValidators())
    for exercise in STEPS:
        stage = open_stage(hub, tmp_path, exercise)
        assert [error.GetMessage() for error in validators.Validate(stage)] == [], exercise
        assert (UsdGeom.GetStageMetersPerUnit(stage), UsdGeom.GetStageUpAxis(stage)) == (1, "Y")

        joints = [prim for prim in stage.Traverse() if prim.IsA(UsdGeom.Xform)]
        times = [stage.GetEndTimeCode() * eighth / 8 for eighth in range(8)]
        travel = max((position(joint, time) - position(joint, 0)).GetLength() for joint in joints for time in times)
        assert travel > 0.05, exercise


def test_a_squat_begins_standing_on_the_floor_at_a_persons_height(program, tmp_path):
    stage = open_stage(program.serve(), tmp_path, "squat-5")
    body = bounds(part(stage, "pelvis"), 0)
    assert body.GetMin()[1] == pytest.approx(0, abs=0.03)
    assert body.GetMax()[1] == pytest.approx(1.75, abs=0.1)

    lowest = stage.GetEndTimeCode() / 2
    assert position(part(stage, "pelvis"), lowest)[1] < 0.5
    foot = part(stage, "left_foot")
    assert Gf.IsClose(position(foot, lowest), position(foot, 0), 0.01)


def test_it_is_offered_only_where_the_browser_can_show_it(program, screens):
    page = screens.open(program.serve().url + "/strength/ladders/squat", PHONE, script=NO_WEBGL)
    link = page.locator("a[rel=ar]").first
    expect(link).to_be_hidden()
    page.add_init_script("DOMTokenList.prototype.supports = (token) => token === 'ar'")
    page.reload()
    expect(link).to_be_visible()
