"""Each rule, on made-up calls and devices."""

from dataclasses import replace

import pytest

from tests.support.devices import CPU, GPU, HOPPER
from tuner.analysis.advice.calls import KernelLaunch, Transfer, Write
from tuner.analysis.advice.gemm_rules import Product
from tuner.analysis.advice.winners import RULES
from tuner.analysis.ceilings import Ceilings
from tuner.families import FAMILIES
from tuner.gemm.datatypes import HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.reporting.trial import Trial
from tuner.targets.nvidia.driver import NvidiaDriver

NN = ProblemType(SINGLE)
CEILINGS = Ceilings(gflops=50_000, gbytes_per_s=2000, memory_gbytes_per_s=2000, launch_us=5)


def advice(subject):
    return {each.rule: each for each in RULES.advise(subject)}


def launch(items, group=(), multiple=32, device=GPU, spilled_bytes=0):
    return KernelLaunch("launch", "", device, "k", items, group, multiple, spilled_bytes)


def tiled(device=GPU, **values):
    return FAMILIES["tiled"].solution(
        NN, {"WorkGroup": (16, 16, 1), "ThreadTile": (8, 8)} | values, device
    )


def product(*sizes, solution=None, time_us=100.0, device=GPU, ceilings=None, trials=(), **given):
    solution = solution or tiled()
    problem = Problem.of(solution.problem_type, *sizes, **given)
    kernels = [each.kernel for each in solution.call(problem).launches]
    return Product(problem, solution, time_us, device, kernels, ceilings, trials)


@pytest.mark.parametrize("kind", [Write, Transfer])
@pytest.mark.parametrize("is_blocking", [False, True])
@pytest.mark.parametrize("is_in_order", [False, True])
def test_only_a_blocking_write_on_an_ordered_queue_is_needless(kind, is_blocking, is_in_order):
    is_needless = kind is Write and is_blocking and is_in_order
    assert (
        list(advice(kind("f", "", 8, is_blocking, is_in_order))) == ["blocking-write"] * is_needless
    )


@pytest.mark.parametrize(
    ("units", "multiple", "least"), [(40, 64, 2560), (132, 32, 4224), (0, 32, 2560), (8, 1, 2560)]
)
def test_the_least_global_size_comes_from_the_device_or_is_the_classic_one(units, multiple, least):
    device = replace(GPU, compute_units=units)
    assert not advice(launch((least // 2, 2), (), multiple, device))
    found = advice(launch((least - 1,), (), multiple, device))
    assert f"at least {least:,}" in found["small-global-size"].message


@pytest.mark.parametrize(
    ("group", "multiple", "rules"),
    [
        ((4, 4), 32, ["small-work-group"]),
        ((8, 4), 32, []),
        ((8, 4), 64, ["small-work-group"]),
        ((96,), 32, []),
        ((96,), 64, ["uneven-work-group"]),
        ((), 64, []),
    ],
)
def test_work_groups_are_held_to_the_preferred_multiple(group, multiple, rules):
    assert list(advice(launch((2**20,), group, multiple))) == rules


def test_a_cpu_draws_no_advice_on_sizes_or_spills():
    assert not advice(launch((7,), (7,), 8, CPU, 4096)) | advice(launch((9,), (9,), 8, CPU))


def test_spills_come_from_the_kernels_own_part_of_the_log():
    log = "".join(
        f"ptxas info    : Function properties for {name}\n"
        f"ptxas         .     {n + 8} bytes stack frame, {n} bytes spill stores, 4 bytes\n"
        for name, n in (("gemm_add", 12), ("gemm", 340), ("pack", 0))
    )
    assert [NvidiaDriver().spilled_bytes(log, name) for name in ("gemm", "pack", "absent")] == [
        340,
        0,
        0,
    ]
    assert "340 bytes" in advice(launch((2**20,), spilled_bytes=340))["register-spills"].message


def test_a_product_that_fits_draws_nothing():
    assert not advice(product(1024, 1024, 512))


def test_partial_tiles():
    message = advice(product(129, 128, 64))["partial-tiles"].message
    assert message.startswith("50% ") and "cover 256x128" in message
    assert "partial-tiles" not in advice(product(4095, 4097, 64))


def test_a_last_wave_is_mended_by_splitting_its_tiles():
    sizes = 128 * 65, 128, 4096  # a tile more than there are compute units
    assert "about 49% " in advice(product(*sizes))["last-wave"].message
    cut = tiled(replace(HOPPER, compute_units=64), TailSplit=1)
    assert "last-wave" not in advice(product(*sizes, solution=cut))


def test_padding_is_given_for_each_operand_in_use():
    found = advice(product(4095, 4096, 4093, ldc=4097))["misaligned-leading-dimension"]
    pads = "LDA from 4095 to 4096, LDB from 4093 to 4096, LDD from 4095 to 4096."
    assert found.message.endswith(pads) and found.severity == "warning"
    assert "misaligned-leading-dimension" not in advice(product(1, 4096, 4096))
    found = advice(product(64, 64, 64, 2, offset_a=1, stride_b=4097))
    assert found["misaligned-leading-dimension"].message.endswith(
        "Pad BufferOffsetA from 1 to 4, StrideB from 4097 to 4100."
    )
    half = FAMILIES["wgmma"].solution(ProblemType(HHS), {}, HOPPER)
    found = advice(product(4100, 4096, 4096, solution=half, ldd=4104))
    assert found["misaligned-leading-dimension"].message.endswith(
        "repacks its inputs first. Pad LDA from 4100 to 4104."
    )


@pytest.mark.parametrize(
    ("sizes", "time_us", "words"),
    [
        ((4096, 4096, 4096), 3000, ("by arithmetic", "45,813.0 GFLOP/s is 92% of the 50,000.0")),
        ((4096, 1, 4096), 40, ("by memory", "1,678.5 GB/s is 84% of the 2,000.0")),
        ((8, 8, 8), 20, ("by launch cost", "25% of its 20.0 us", "a far one")),
    ],
)
def test_the_nearest_ceiling_is_the_bound(sizes, time_us, words):
    message = advice(product(*sizes, time_us=time_us, ceilings=CEILINGS))["bound"].message
    assert [each for each in words if each not in message] == []


def test_wasted_arithmetic_is_only_a_note_where_memory_is_the_bound():
    found = (advice(product(4096, n, 4096, ceilings=CEILINGS)) for n in (1, 129))
    assert [each["partial-tiles"].severity for each in found] == ["note", "warning"]


def trial(solution, time_us, status="ok", **more):
    about = {"family": "tiled", "parameters": solution.values, "time_us": time_us}
    return Trial(Problem.of(NN, 1024, 1024, 512), solution.name, status, **about, **more)


@pytest.mark.parametrize(
    ("throttle", "words"), [("power_cap", "power_cap (1,400 MHz, 700 W)"), ("none", ""), ("", "")]
)
def test_throttling(throttle, words):
    sensed = trial(tiled(), 100, stage="confirm", throttle=throttle, clock_mhz=1400, power_w=700)
    found = advice(product(1024, 1024, 512, trials=[sensed]))
    assert words in found["throttling"].message if words else not found


@pytest.mark.parametrize(
    ("free_mhz", "severity"), [(1980, "warning"), (None, "warning"), (1400, "note")]
)
def test_a_limit_that_cost_no_clock_is_only_a_note(free_mhz, severity):
    sensed = trial(tiled(), 100, stage="confirm", throttle="power_cap", clock_mhz=1400)
    subject = replace(product(1024, 1024, 512, trials=[sensed]), free_clock_mhz=free_mhz)
    assert advice(subject)["throttling"].severity == severity


def test_no_arithmetic_wastes_none():
    assert set(advice(product(20, 20, 8))) == {"partial-tiles", "last-wave"}
    assert not advice(product(20, 20, 0))


def test_a_gain_within_the_winners_spread_is_no_edge():
    trials = [trial(tiled(DepthU=4), 110), trial(tiled(DepthU=8), 100, spread=0.2)]
    assert not advice(product(1024, 1024, 512, solution=tiled(DepthU=8), trials=trials))


@pytest.mark.parametrize(
    ("name", "times", "words"),
    [
        ("DepthU", {4: 130, 8: 100}, "DepthU 8 (try 16)"),
        ("DepthU", {8: 100, 16: 130}, "DepthU 8 (try 4)"),
        ("ThreadTile", {(4, 2): 130, (4, 4): 100}, "ThreadTile [4, 4] (try [4, 8])"),
        ("DepthU", {4: 130, 8: 100, 16: 120}, ""),
        ("DepthU", {4: 101, 8: 100}, ""),  # it hardly matters
        ("DepthU", {4: 130, 8: 100, 16: None}, ""),  # the next was tried, and failed
        ("DepthU", {4: None, 8: 100}, ""),  # it beat nothing
        ("DepthU", {8: 130, 16: 100}, ""),  # the next does not fit local memory
        ("GlobalSplitU", {1: 100, 2: 130}, ""),
        ("PrefetchLocalRead", {0: 130, 1: 100}, ""),
    ],
)
def test_the_edge_of_the_range(name, times, words):
    solutions = {value: tiled(**{name: value}) for value in times}
    trials = [trial(solutions[v], us, "ok" if us else "wrong") for v, us in times.items()]
    winner = solutions[min(times, key=lambda value: times[value] or 1e9)]
    found = advice(product(1024, 1024, 512, solution=winner, trials=trials))
    named = found["edge-of-range"].message.split(": ")[1] if "edge-of-range" in found else "."
    assert named == f"{words}."


def test_every_rule_is_listed_and_documented(command, repository):
    listed, page = (
        command("advise", "--list-rules").out,
        (repository / "docs/advice.md").read_text(),
    )
    for rule in RULES.rules:
        assert f"{rule.name} " in listed and rule.summary in listed and f"`{rule.name}`" in page
