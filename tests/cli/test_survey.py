"""The survey, planned for cards that are not here."""

import json
from dataclasses import replace

import pytest

from tuner.config.plan import load_plan
from tuner.errors import InputError
from tuner.search.fitting import fitted
from tuner.targets.named import target_named


def test_a_small_gpu_gets_every_family_that_it_has_and_no_doubles(command):
    ended = command("plan", "survey", "--target", "small16", "--json")
    groups = json.loads(ended.out)["groups"]
    assert {name for group in groups for name in group["families"]} == {
        *("tiled", "skinny", "batched", "packed")
    }
    assert (ended.status, len(groups)) == (0, 11)
    assert "Cij_Aik_Bkj_DB_00 is left out: " in ended.err and "no double precision" in ended.err


def test_problems_that_would_crowd_the_memory_are_left_out(repository):
    plan, device = load_plan(repository / "configs/survey.yaml"), target_named("gfx1100")
    assert fitted(plan, device) == (plan, [])
    part, notices = fitted(plan, replace(device, global_memory_bytes=2**27))
    assert [each.sizes for each in part.groups[0].problems] == ["256x256x256", "1023x1025x1021"]
    assert "for want of memory: 4 problems" in notices[0]
    with pytest.raises(InputError, match="nothing in it suits"):
        fitted(plan, replace(device, global_memory_bytes=2**20))
