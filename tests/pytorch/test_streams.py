"""What only a GPU has: streams, graphs, tensor maps and the counters of split sums."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

import tuner
from tests.support.libraries import entry, write_library
from tuner.families import FAMILIES
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.torch import accelerate, devices, linear, matmul

pytestmark = pytest.mark.filterwarnings("error:.*is not used on")

TOKENS, OUTPUTS, INPUTS = 64, 256, 8192


@pytest.fixture
def split_sums(card, timed, tmp_path):
    """In force: a winner with a workspace, counters and a limit on its registers."""
    info = devices.device_of(card.device).info
    problem = Problem.of(ProblemType(SINGLE, True), OUTPUTS, TOKENS, INPUTS)
    values = {"GlobalSplitU": 8, "FuseReduction": 1, "MaxRegisters": 128}
    values |= {"WorkGroup": (16, 16, 1), "ThreadTile": (4, 4)}
    solution = FAMILIES["tiled"].solution(problem.type, values, info)
    assert solution.call(problem).counters and solution.program().options
    with accelerate(write_library(tmp_path, info, [entry(problem, solution, 100.0)])) as in_force:
        yield
    assert in_force.calls


def layers(card, count):
    pairs = [(card.whole(TOKENS, INPUTS), card.whole(OUTPUTS, INPUTS)) for _ in range(count)]
    return [(x, w, (x.double() @ w.double().T).float()) for x, w in pairs]


def test_a_call_waits_for_the_work_before_it_on_its_stream(card):
    x, w = card.whole(512, 512, dtype=torch.half), card.whole(512, 512, dtype=torch.half)
    late, expected = torch.zeros_like(x), linear(x, w)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(100_000_000)
        result = linear(late.copy_(x), w)
    torch.cuda.synchronize()
    assert torch.equal(result, expected) and torch.equal(result, (x.float() @ w.float().T).half())


def test_tensor_maps_follow_the_tensors(card):
    tensors = [card.whole(1024, 1024, dtype=torch.half) for _ in range(4)]
    for a, b in [(a, b) for a in tensors for b in tensors] * 2:
        assert torch.equal(matmul(a, b), (a.float() @ b.float()).half())


def test_a_first_call_may_be_captured_and_a_replay_reads_new_values(card):
    x, w = card.whole(200, 136, dtype=torch.bfloat16), card.whole(136, 1001, dtype=torch.bfloat16)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        result = matmul(x, w)
    for _ in range(3):
        x.copy_(card.whole(*x.shape))
        graph.replay()
        assert torch.equal(result, (x.float() @ w.float()).bfloat16())


def test_threads_run_split_sums_on_their_own_streams_and_on_one(card, split_sums):
    def run(stream, x, w, expected):
        with torch.cuda.stream(stream):
            torch.cuda._sleep(20_000_000)  # so that the calls pile up, and then overlap
            results = [x @ w.T for _ in range(100)]
            return all(torch.equal(y, expected) for y in results)

    work = layers(card, 4)
    torch.cuda.synchronize()
    for streams in [torch.cuda.Stream() for _ in work], [torch.cuda.Stream()] * len(work):
        with ThreadPoolExecutor(len(work)) as threads:
            assert all(threads.map(lambda stream, its: run(stream, *its), streams, work))


def test_graphs_from_one_stream_are_replayed_side_by_side(card, split_sums):
    graphs = []
    for x, w, expected in layers(card, 3):
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            results = [x @ w.T for _ in range(30)]
        graphs.append((graph, torch.cuda.Stream(), results, expected, x, w))
    for _ in range(5):
        for graph, stream, *_ in graphs:
            with torch.cuda.stream(stream):
                torch.cuda._sleep(5_000_000)
                graph.replay()
        torch.cuda.synchronize()
        assert all(torch.equal(y, expected) for _, _, ys, expected, *_ in graphs for y in ys)


def test_the_compilers_own_graphs_hold_our_calls(card, split_sums):
    ((x, w, expected),) = layers(card, 1)
    compiled = torch.compile(lambda x: (x @ w.T).abs() + linear(x, w), mode="reduce-overhead")
    for factor in range(1, 5):
        assert torch.equal(compiled(factor * x), factor * (expected.abs() + expected))


def test_another_gpu_than_the_current_one(card):
    if torch.cuda.device_count() < 2:
        pytest.skip("it needs two GPUs")
    a = card.whole(512, 512, dtype=torch.half).to("cuda:1")
    assert torch.equal(matmul(a, a), (a.float() @ a.float()).half())
    assert torch.cuda.current_device() == 0


def test_tensors_in_two_places_are_refused(card):
    with pytest.raises(tuner.InputError, match="on cpu"):
        matmul(card.whole(4, 4), torch.ones(4, 4))
