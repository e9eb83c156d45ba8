"""An untuned size takes the winner that the cost model, corrected by measured times, finds best."""

import random
from dataclasses import replace

import pytest
import yaml

import tuner
from tests.benchmarks.configs import default_search
from tests.benchmarks.configs import problems as listed
from tests.support.devices import CPU, HOPPER, device_for
from tests.support.formats import any_solution
from tests.support.kernels import random_problem
from tests.support.libraries import entry, skinny
from tests.support.simulated_device import _Worker
from tuner.device.timing import TimingMethod
from tuner.engine.worker import Outcome
from tuner.families import FAMILIES
from tuner.gemm.datatypes import BBS, BSS, HHS, PRECISIONS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library import selection
from tuner.library.borrowing import general
from tuner.library.defaults import defaults
from tuner.library.export import contents
from tuner.library.file import DeviceLibrary, read_library
from tuner.library.formulas import Formulas, figures
from tuner.library.merge import merge
from tuner.library.selection import Selector
from tuner.library.shipped import shipped_files, shipped_for

H200 = replace(HOPPER, compute_units=132)
HALF, TN = (general(ProblemType(each, True, False)) for each in (HHS, SINGLE))


def chosen(entries, problem, is_shipped=False, failed=()):
    library = DeviceLibrary(H200, TimingMethod(), tuple(entries), failed=frozenset(failed))
    return next(Selector([library], H200, is_shipped).candidates(problem))


def wgmma(*tile, **values):
    return FAMILIES["wgmma"].solution(HALF, {"MacroTile": tile, **values}, H200)


@pytest.mark.parametrize("family", FAMILIES)
def test_compiled_formulas_agree_with_the_familys_own_code(family):
    rng, device = random.Random(0), device_for(FAMILIES[family])
    for _ in range(12):
        solution = any_solution(rng, family, device)
        formulas = Formulas(solution)
        problems = [random_problem(rng, solution, tiles=rng.choice([1, 3, 40])) for _ in range(15)]
        problems += (
            Problem.of(solution.problem_type, *[2**30] * 3, 4),
            replace(problems[0], alpha=0),
        )
        if not solution.problem_type.precision.compute.is_integer:
            problems.append(replace(problems[0], alpha=1e-60))
        for problem in problems:
            expected = solution.call(problem) if solution.can_implement(problem) else None
            assert repr(formulas.call(problem)) == repr(expected)
            assert not expected or formulas.cycles(*figures(problem)) == solution.cycles(problem)


def test_a_tile_that_would_spill_into_a_second_wave_gives_way_to_a_further_winner():
    small, large = wgmma(128, 128), wgmma(256, 128)
    entries = [
        entry(Problem.of(HALF, 4096, 512, 4096), small),
        entry(Problem.of(HALF, 4096, 4096, 4096), large),
    ]
    assert chosen(entries, Problem.of(HALF, 4096, 500, 4096)).solution == small
    assert chosen(entries, Problem.of(HALF, 4096, 1000, 4096)).solution == large


def test_measured_times_overrule_the_model_and_the_nearest_winner():
    """To the model these three are alike. The last is close behind wherever it did not win."""
    solutions = [wgmma(128, 128, WorkGroupMapping=n) for n in (16, 32, 64)]
    times = {2048: (10, 20, 10.1), 4096: (20, 10, 10.1), 16384: (20, 20, 10)}

    def entries(with_rivals):
        for (size, its), winner in zip(times.items(), solutions, strict=True):
            rivals = tuple((each.name, t) for each, t in zip(solutions, its, strict=True))
            yield entry(Problem.of(HALF, size, 4096, 4096), winner, rivals=rivals * with_rivals)

    between, tuned = (Problem.of(HALF, size, 4096, 4096) for size in (2816, 2048))
    assert chosen(entries(False), between).solution == solutions[0]
    assert chosen(entries(True), between).solution == solutions[2]
    assert chosen(entries(True), tuned).solution == solutions[0]


def test_aligned_data_does_not_get_the_narrow_loads_of_an_unaligned_neighbour():
    of = ProblemType(SINGLE)
    narrow, wide = (
        FAMILIES["tiled"].solution(of, {"GlobalReadVectorWidth": n}, H200) for n in (1, 4)
    )
    entries = [entry(Problem.of(of, *[n] * 3), s) for n, s in ((1501, narrow), (4096, wide))]
    assert chosen(entries, Problem.of(of, *[2304] * 3)).solution == wide
    assert chosen(entries, Problem.of(of, *[3999] * 3)).solution == narrow


@pytest.mark.parametrize("axis", [1, -1], ids=["N", "M"])
@pytest.mark.parametrize(
    ("tiles", "size", "expected"),
    [
        ({1: 1, 16: 16}, 3, 16),
        ({1: 4, 16: 16}, 3, 1),  # its tile has room
        ({16: 4, 2048: 32}, 128, 2048),
    ],
)
def test_a_thin_winner_gives_way_to_a_call_that_outgrows_it(tiles, size, expected, axis):
    def problem(size):
        return Problem.of(TN, *(16384, size)[::axis], 4096)

    entries = [entry(problem(n), skinny(TN, H200, *(64, t)[::axis])) for n, t in tiles.items()]
    assert chosen(entries, problem(size)).entry.problem == problem(expected)
    assert {chosen(entries, each.problem).kind for each in entries} == {"exact"}


@pytest.mark.parametrize("precision", [BBS, BSS], ids=lambda each: each.label)
def test_half_lends_its_winners_but_a_types_own_come_first(precision):
    of, lender = replace(HALF, precision=precision), wgmma(128, 128, Stages=3)
    entries = [entry(Problem.of(HALF, 512, 512, 512), lender)]
    choice = chosen(entries, problem := Problem.of(of, 512, 512, 512))
    assert (choice.kind, choice.solution.values) == ("nearest", lender.values)
    assert choice.solution.problem_type.precision == precision
    own = FAMILIES["mma"].solution(of, {}, H200)
    assert chosen([*entries, entry(Problem.of(of, 99, 99, 99), own)], problem).solution == own


def with_losers(won, slowdown):
    """Every default was so much slower."""
    names = (each.name for each in defaults(HALF, H200))
    return replace(won, rivals=tuple((x, slowdown * won.time_us) for x in names), is_open=True)


def test_a_measured_loser_takes_a_call_that_the_winner_would_be_slow_on():
    """`wgmma` would first copy all of A, to align it."""
    tuned, misaligned = Problem.of(HALF, 2048, 1, 8192), Problem.of(HALF, 2333, 1, 6524)
    won = entry(tuned, wgmma(64, 64, Consumers=1, TailSplit=1))
    assert chosen([won], misaligned).kind == "nearest"
    selector = Selector([DeviceLibrary(H200, TimingMethod(), (with_losers(won, 1.2),))], H200)
    exact, near, far = (
        next(selector.candidates(p)) for p in (tuned, Problem.of(HALF, 2048, 1, 8128), misaligned)
    )
    assert (exact.kind, near.kind) == ("exact", "nearest")
    assert (far.kind, far.solution.family.name) == ("default", "skinny")


def test_a_loser_that_was_far_behind_is_not_taken():
    tuned, other = (Problem.of(HALF, 4096, n, 4096) for n in (512, 768))
    won = entry(tuned, wgmma(128, 128))
    assert [chosen([with_losers(won, x)], other).kind for x in (1, 3)] == ["default", "nearest"]


def test_the_winner_of_a_limited_search_does_not_yield_to_a_default():
    won, vector = entry(Problem.of(HALF, *[8192] * 3), wgmma(256, 128)), (4096, 1, 4096)
    assert chosen([won], problem := Problem.of(HALF, *vector)).kind == "nearest"
    assert chosen([won], problem, is_shipped=True).kind == "default"
    assert chosen([replace(won, is_open=True)], problem).kind == "default"


@pytest.mark.parametrize("is_tuned", [False, True])
def test_a_kernel_that_failed_in_tuning_is_no_default(is_tuned):
    entries = [entry(Problem.of(HALF, *[8192] * 3), wgmma(256, 128), is_open=True)] * is_tuned
    first = chosen(entries, vector := Problem.of(HALF, 4096, 1, 4096))
    second = chosen(entries, vector, failed=[first.solution.kernel_name])
    assert (first.kind, second.kind) == ("default", "default")
    assert second.solution != first.solution


def test_token_counts_that_share_an_order_keep_their_own_winners_and_launches():
    problems = [Problem.of(HALF, 4096, n, 4096) for n in (1000, 1010, 1017, 1024)]
    winners = wgmma(128, 128), wgmma(256, 128)
    library = DeviceLibrary(H200, TimingMethod(), tuple(map(entry, problems, winners)))
    selector = Selector([library], H200)
    choices = [next(selector.candidates(each)) for each in problems * 2]
    assert [each.kind for each in choices] == ["exact", "exact", "nearest", "nearest"] * 2
    assert tuple(each.solution for each in choices[:2]) == winners
    for problem, each in zip(problems * 2, choices, strict=True):
        assert each.call == each.solution.call(problem)


@pytest.mark.parametrize("precision", [PRECISIONS[0], HHS, PRECISIONS[-1]], ids=lambda x: x.label)
@pytest.mark.parametrize("device", [H200, CPU], ids=["gpu", "cpu"])
def test_a_type_has_few_defaults_and_one_of_each_family(device, precision):
    of = general(ProblemType(precision, True, False))
    made = {f for f in FAMILIES.values() if device.kind in f.made_for and f.supports(of, device)}
    assert {each.family for each in defaults(of, device)} == made
    assert len(defaults(of, device)) <= 32


def test_each_shipped_file_is_found_for_its_own_device():
    for file in shipped_files():
        (library,) = read_library(file)
        assert shipped_for(library.device) == [library]


def test_a_run_stores_the_times_of_the_other_winners(simulated):
    simulated.time_us = lambda p: 100.0 + 10 * abs(p.X + 64 - p.m)
    run = simulated.tune({"X": range(3)}, [(64, 64, 64), (66, 64, 64)])
    first, second = read_library(run.folder / "library.yaml")[0].entries
    assert (first.rivals, second.rivals) == tuple(
        ((x.solution.name, 120),) for x in (second, first)
    )
    assert not first.is_open


def test_a_run_of_the_default_spaces_also_stores_the_times_of_losers(simulated, tmp_path):
    config = default_search(listed("single", "NN", (64, 64, 64)), "warm")
    (path := tmp_path / "config.yaml").write_text(yaml.dump(config))
    run = tuner.tune(path, tmp_path / "run")
    merge([run.folder / "library.yaml"], tmp_path / "merged", fresh=False)
    for folder in (run.folder, tmp_path / "merged"):
        (won,) = read_library(folder / "library.yaml")[0].entries
        assert set(dict(won.rivals)) == set(run.trials.solution) - {won.solution.name} != set()
        assert won.is_open


def test_a_kernel_that_failed_is_not_lent_but_keeps_its_own_type(monkeypatch):
    monkeypatch.setattr(selection, "defaults", lambda *_, **__: [])
    won = entry(Problem.of(HALF, 512, 512, 512), wgmma(128, 128, Stages=3))
    failed, other = [won.solution.kernel_name], replace(HALF, precision=BBS)
    assert chosen([won], Problem.of(HALF, 512, 600, 512), failed=failed).kind == "nearest"
    assert chosen([won], Problem.of(other, 512, 512, 512), failed=failed).kind == "default"


def test_a_c_library_has_no_kernel_that_failed(monkeypatch):
    monkeypatch.setattr(contents, "C_TYPES", contents.C_TYPES[:1])
    monkeypatch.setattr(contents, "_GENERIC", {})

    def kernels(failed):
        found = contents.of_a_c_library(device, failed=failed)
        return {x.kernel_name for x in (*found.defaults, *(e.solution for e, _ in found.winners))}

    device = read_library(next(x for x in shipped_files() if x.stem == "avx2"))[0].device
    first = kernels(frozenset())
    second = kernels(frozenset(first))
    assert first and second and first.isdisjoint(second)


def test_an_n_that_decides_the_alignment_of_b_is_not_rounded():
    problem = Problem.of(of := general(ProblemType(SINGLE, False, True)), 256, 47, 256, ldb=64)
    least = min(each.cycles(problem) for each in defaults(of, H200))
    assert chosen([], problem).solution.cycles(problem) == least


def tuned_with_defaults(folder, data_type="single", **options):
    config = default_search(listed(data_type, "NN", (64, 64, 64)), "warm")
    (path := folder / "config.yaml").write_text(yaml.dump(config))
    return tuner.tune(path, folder / "run", **options)


def is_skinny(job):
    return job.solution.family.name == "skinny"


@pytest.mark.parametrize("status", ["wrong", "launch_failed", "timeout"])
def test_failures_and_the_open_search_outlast_what_is_done_to_a_folder(
    simulated, tmp_path, monkeypatch, status
):
    def stored(folder="run"):
        (library,) = read_library(tmp_path / folder / "library.yaml")
        return library.failed, {entry.is_open for entry in library.entries}

    with monkeypatch.context() as patch:
        measure = _Worker.measure
        patch.setattr(
            _Worker,
            "measure",
            lambda self, job, *a: Outcome(status) if is_skinny(job) else measure(self, job, *a),
        )
        run = tuned_with_defaults(tmp_path, timeout_s=5)
    names = run.trials.query("validation != 'passed'").solution
    failed = {name.removeprefix(run.winners.problem_type.item()) for name in names}
    assert failed and stored() == (failed, {True})
    if status == "timeout":
        tuned_with_defaults(tmp_path, timeout_s=50)
        failed = set()
    tuned_with_defaults(tmp_path, "double")
    merge([tmp_path / "run"], tmp_path / "merged", fresh=False)
    assert stored() == stored("merged") == (failed, {True})
    for retune in (True, False):
        tuned_with_defaults(tmp_path, retune=retune)
        assert stored() == (failed, {True})
