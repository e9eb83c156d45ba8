"""`accelerate`."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pandas as pd
import pytest
import torch
from torch.nn import functional

import tuner
from tuner.gemm.datatypes import SINGLE, TF32X3
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.file import Entry
from tuner.torch import accelerate, devices, verdicts
from tuner.torch.measuring import Measurement, Times
from tuner.torch.plan import Plan

pytestmark = pytest.mark.filterwarnings("error:.*is not used on")


def is_intercepted(operator="mm"):
    return "interception.py" in torch._C._dispatch_dump(f"aten::{operator}")


def taken(acceleration):
    return sum(acceleration.calls.values())


@pytest.fixture
def square(place, results_for):
    """Two matrices, and results for their product."""
    a, b = place.whole(12, 12), place.whole(12, 12)
    return a, b, results_for(lambda: a @ b)


def test_the_whole_loop(place, command, logged, tmp_path, capfd):
    x, w = place.whole(2, 4, 64), place.whole(48, 64)
    logged(lambda: functional.linear(x.cpu(), w.cpu()))
    config, results = tmp_path / "model.yaml", tmp_path / "model"
    assert not command("import", tmp_path / "calls.csv", "-o", config).status
    kind = "gpu" if place.is_gpu else "cpu"
    assert not command(config, "-o", results, "--budget", "1s", "--device", kind).status
    state, expected = torch.get_rng_state(), functional.linear(x, w)
    with accelerate(results) as first:
        assert torch.equal(functional.linear(x, w), expected)
    assert torch.equal(torch.get_rng_state(), state)
    assert "s TN 48x8x64: " in (said := capfd.readouterr().err) and "us against PyTorch's" in said
    assert accelerate(results) is first and not capfd.readouterr().err


CALLS = {
    "layer": lambda x: (functional.linear, x(2, 5, 12), x(8, 12), x(8)),
    "one token": lambda x: (functional.linear, x(1, 12), x(8, 12)),
    "one output": lambda x: (torch.mm, x(5, 12), x(12, 1)),
    "transposed": lambda x: (torch.mm, x(12, 5).T, x(8, 12).T),
    "sliced": lambda x: (torch.mm, x(5, 32)[:, 16:28], x(12, 16)[:, :8]),
    "column bias": lambda x: (torch.addmm, x(5, 1), x(5, 12), x(12, 8)),
    "scaled": lambda x: (lambda *y: torch.addmm(*y, alpha=2, beta=-3), x(5, 8), x(5, 12), x(12, 8)),
    "stacks": lambda x: (torch.matmul, x(2, 3, 5, 12), x(2, 3, 12, 8)),
    "stacks and c": lambda x: (torch.baddbmm, x(3, 5, 8), x(3, 5, 12), x(3, 12, 8)),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_recorded_call_is_taken(place, results_for, timed, name):
    function, *tensors = CALLS[name](place.whole)
    expected = function(*tensors)
    with accelerate(results_for(lambda: function(*tensors))) as acceleration:
        result = function(*tensors)
    assert taken(acceleration) == 1, str(acceleration)
    assert torch.equal(result, expected) and result.stride() == expected.stride()


def test_a_training_step_under_autocast_is_taken(place, results_for, timed):
    x, w = place.whole(16, 32).requires_grad_(), place.whole(24, 32).requires_grad_()
    weighting = place.whole(16, 24)

    def step():
        with torch.autocast(place.device.type, torch.bfloat16):
            y = functional.linear(x, w)
        return y, torch.autograd.grad((y * weighting).sum(), (x, w))

    with accelerate(results_for(step)) as acceleration:
        result = step()
    assert taken(acceleration) == 3
    torch.testing.assert_close(result, step(), rtol=0, atol=0)


def test_calls_that_only_look_alike_are_left_alone(place, square, timed):
    a, b, results = square
    shifted, wide = place.whole(145)[1:].view(12, 12), place.whole(12, 24)
    others = [(a.T, b), (a, b.T), (a[:11], b), (wide[:, :12], b), (wide[:, ::2], b), (shifted, b)]
    others += (a.double(), b.double()), (a[:1].expand(12, 12), b), (a.cfloat(), b.cfloat().conj())
    expected = [x @ y for x, y in others]
    with accelerate(results) as acceleration:
        assert torch.equal(a._neg_view() @ b, -(a[:, :, None] * b).sum(1))
        assert taken(acceleration) == 1
        torch.testing.assert_close([x @ y for x, y in others], expected, rtol=0, atol=0)
        for bad in b.double(), b[None], b[:5]:
            with pytest.raises(RuntimeError):
                torch.mm(a, bad)
        assert is_intercepted("mm") and not is_intercepted("addmm")
    assert taken(acceleration) == 1 and not is_intercepted()


def test_the_scalars_of_each_call_hold(place, results_for, timed):
    c, a, b = (place.whole(12, 12) for _ in range(3))
    scalars = [{"alpha": 2, "beta": 3}, {"alpha": -1}, {}, {"beta": 0}, {"alpha": 0}]
    expected = [torch.addmm(c, a, b, **each) for each in scalars]
    with accelerate(results_for(lambda: torch.addmm(c, a, b))) as acceleration:
        torch.testing.assert_close([torch.addmm(c, a, b, **each) for each in scalars], expected)
    assert taken(acceleration) == 3


def test_an_out_is_written_unless_it_overlaps_an_input(place, results_for, timed):
    c, a, b = (place.whole(12, 12) for _ in range(3))
    expected, outs = c + a @ b, (torch.empty_like(c), c.new_empty(0), torch.empty_like(c).T, c)
    with accelerate(results_for(lambda: torch.addmm(c, a, b))) as acceleration:
        for out in outs:
            assert torch.addmm(c, a, b, out=out) is out and torch.equal(out, expected)
            assert taken(acceleration) == 1


@pytest.mark.parametrize(
    ("device_us", "host_us", "eager", "captured"),
    [(500, 15, 1, 1), (900, 20, 0, 1), (990, 10, 0, 0), (2000, 1, 0, 0)],
)
def test_the_hosts_time_counts_only_outside_graphs(
    place, square, timed, device_us, host_us, eager, captured
):
    a, b, results = square
    timed(device_us, host_us)
    expected = a @ b
    with accelerate(results) as acceleration:
        assert torch.equal(a @ b, expected)
        assert taken(acceleration) == is_intercepted() == eager
        assert torch.equal(place.captured(lambda: a @ b), expected)
        assert taken(acceleration) == eager + captured and is_intercepted() == eager
    assert ("left alone" in str(acceleration)) == (not captured)


def test_a_small_gain_does_not_pay_for_slowing_many_calls():
    wins, loses = (Measurement(Times(us, 8), Times(500, 5), 3) for us in (200, 600))
    rare, common = (
        Entry(Problem.of(ProblemType(SINGLE), m, 8, 8), None, "", 1, 0) for m in (8, 16)
    )
    assert verdicts.eagerly({rare: wins, replace(common, count=5): loses}) == [rare]
    assert verdicts.eagerly({rare: wins, replace(common, count=6): loses}) == []
    assert verdicts.in_a_graph({rare: wins, replace(common, count=6): loses}) == [rare]


def test_a_program_that_keeps_its_gpu_busy_takes_smaller_gains(square, timed):
    a, b, results = square
    timed(900, 20)
    for gpu_bound in False, True:
        with accelerate(results, gpu_bound=gpu_bound) as acceleration:
            a @ b
        assert taken(acceleration) == gpu_bound


def test_split_precision_is_used_only_when_named(place, results_for, timed):
    a, b = place.whole(64, 64), place.whole(64, 64)

    def split(problem):
        return replace(problem, type=replace(problem.type, precision=TF32X3))

    results, expected = results_for(lambda: a @ b, split), a @ b
    for precision, calls in (None, 0), ("tf32", 0), ("s-split", 1):
        with accelerate(results, precision=precision) as acceleration:
            assert torch.equal(a @ b, expected)
        assert taken(acceleration) == calls
        assert ("only with precision='s-split'" in str(acceleration)) != calls


def test_a_winner_that_disagrees_is_not_used(square, timed, monkeypatch):
    a, b, results = square
    run = Plan.run
    monkeypatch.setattr(Plan, "run", lambda *given: run(*given).mT.contiguous())
    with accelerate(results) as acceleration:
        assert torch.equal(a @ b, (a[:, :, None] * b).sum(1))
    assert "differs from PyTorch's" in str(acceleration)


def test_logs_say_who_ran_each_call_and_omit_the_measuring(square, timed, tmp_path, monkeypatch):
    a, b, results = square
    monkeypatch.setenv("GEMM_TUNER_LOG", str(named := tmp_path / "named.csv"))
    with tuner.torch.record(own := tmp_path / "own.csv"), accelerate(results):
        a @ b, a[:5] @ b
    for log in map(pd.read_csv, (named, own)):
        rows = log[["n", "selection", "count"]].itertuples(False, None)
        assert list(rows) == [(12, "exact", 1), (5, "none", 1)]


def test_compiled_code_is_taken_and_the_interception_is_not_traced(place, square, timed):
    a, b, results = square
    expected, uncompiled = a @ b, torch.compiler.disable(lambda: a @ b, recursive=False)
    backend = "inductor" if place.is_gpu else "aot_eager"
    compiled = torch.compile(lambda x: x.clone() @ b + uncompiled(), backend=backend)
    with accelerate(results) as acceleration:
        assert torch.equal(compiled(a), 2 * expected)
        before = taken(acceleration)
        assert torch.equal(compiled(a), 2 * expected)
    assert taken(acceleration) == before + 2
    assert not torch._dynamo.eval_frame._debug_get_cache_entry_list(Plan.run)


def test_threads_multiply_while_blocks_begin_and_end(square, timed):
    a, b, results = square
    expected, acceleration, done = a @ b, accelerate(results), threading.Event()

    def multiply():
        while not done.is_set():
            assert torch.equal(a @ b, expected)

    with acceleration, ThreadPoolExecutor(3) as threads:
        futures = [threads.submit(multiply) for _ in range(3)]
        while taken(acceleration) < 50 and not any(each.done() for each in futures):
            with accelerate(results):
                a @ b
        done.set()
    assert [each.result() for each in futures] == [None] * 3 and not is_intercepted()


def test_an_error_in_the_block_ends_it(square, timed):
    with pytest.raises(KeyError), accelerate(square[2]):
        raise KeyError
    assert not is_intercepted()


def test_nothing_is_measured_during_a_capture(place, square, timed):
    a, b, results = square

    def first_use():
        with pytest.raises(tuner.InputError, match="once before the capture"):
            accelerate(results)
        return a + b

    def later_use():
        with accelerate(results):
            return a @ b

    place.captured(first_use)
    acceleration = accelerate(results)
    assert torch.equal(place.captured(later_use), a @ b) and taken(acceleration) == 1


def test_results_that_are_missing_or_for_another_device_are_explained(place, repository, tmp_path):
    with pytest.raises(tuner.InputError, match="holds no library"):
        accelerate(tmp_path)
    foreign = "solutions/libraries/cpu.yaml" if place.is_gpu else "results/reference"
    assert "of 0 winners" in (said := str(accelerate(repository / foreign))) and "tuned on" in said


def test_with_no_gpu_it_says_so(monkeypatch, repository):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert devices.backend.device_type == "cuda"
    with pytest.raises(tuner.InputError, match="needs an NVIDIA GPU, but PyTorch"):
        accelerate(repository / "results/reference")
