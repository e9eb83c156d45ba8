"""A whole run through the code for GPUs, on Oclgrind set up as a small one by `.ci/drivers`.

The simulator takes seconds over what a GPU does at once, so this is not among the usual tests.
"""

import time

import numpy as np
import pytest

import tuner
from tuner.device import local_memory
from tuner.device.blocking_kernel import tick_ns

pytestmark = pytest.mark.gpu


def test_it_is_small_and_a_trial_finds_its_limit(gpu, tmp_path, monkeypatch):
    assert (gpu.info.max_work_group_size, gpu.info.local_memory_bytes) == (64, 16384)
    monkeypatch.setenv("GEMM_TUNER_CACHE", str(tmp_path))
    assert local_memory.works(gpu.device, 16384)
    assert local_memory.usable_local_bytes(gpu.device, (16388, 32768)) == 16384


def test_its_events_count_nanoseconds_and_slower_ticks_would_be_found(gpu):
    def spin(spins):
        start = time.perf_counter_ns()
        (event := gpu.blocking_kernel._launch(gpu.queue, spins)).wait()
        return (event.profile.end - event.profile.start) * 3 / 125, time.perf_counter_ns() - start

    assert gpu.blocking_kernel.tick_ns == 1
    assert tick_ns(spin) == pytest.approx(125 / 3, rel=0.03)


@pytest.mark.filterwarnings("error:.*is not used on")
def test_it_is_tuned_validated_and_called(write_config, tmp_path, command, gpu):
    config = write_config("""
        ProblemType: {DataType: s, TransposeB: false}
        ProblemSizes: [{M: 20, N: 12, K: 24}]
        Cache: warm
        Family: tiled
        ForkParameters:
          {WorkGroup: [[4, 4, 1], [16, 16, 1]], ThreadTile: [2, 2], DepthU: 4, GlobalSplitU: [1, 2]}
    """)
    run = tuner.tune(config, tmp_path / "out", timeout_s=300)
    assert set(run.trials.device) == {gpu.info.name}
    assert not list(run.trials.query("validation != 'passed'").reason)
    assert len(run.trials.query("stage == 'search'")) == 2  # the larger work-group is rejected
    assert not run.unsolved
    assert command("validate", run.folder).status == 0
    rng, library = np.random.default_rng(0), tuner.load_library(run.folder)
    a, b = (rng.integers(-2, 3, shape).astype("f4") for shape in ((12, 24), (24, 20)))
    assert library.select(a, b).kind == "exact"
    np.testing.assert_array_equal(library.matmul(a, b), a @ b)
