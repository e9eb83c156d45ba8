"""Speed against other libraries. A benchmark reports a ratio; it fails only on a wrong result."""

import ctypes.util
from pathlib import Path

import pytest
import yaml

import tuner
from tuner.analysis.compare import Options, compare
from tuner.analysis.comparison import Summary
from tuner.analysis.peer_benchmark import PEERS
from tuner.cli.progress import Lines

CLBLAST = Path(__file__).with_name("clblast.yaml")

_ROWS = pytest.StashKey[list]()


@pytest.fixture
def note(request):
    """Adds a line to the summary."""
    return request.config.stash.setdefault(_ROWS, []).append


@pytest.fixture(scope="session")
def tuned(tmp_path_factory):
    """Tunes the default spaces, and returns the folder. Groups are (problem type, sizes)."""

    def run(device, groups, cache, repeats=1):
        folder = tmp_path_factory.mktemp("tuned")
        config = {
            "BenchmarkProblems": [
                [
                    of,
                    {
                        "BenchmarkFinalParameters": [
                            {"ProblemSizes": [{"Exact": list(s)} for s in sizes]}
                        ]
                    },
                ]
                for of, sizes in groups
            ],
            "GlobalParameters": {"HardwareMonitor": False, "NumBenchmarks": repeats},
            **{"Alpha": 1, "Beta": 0, "Cache": cache},
        }
        (folder / "config.yaml").write_text(yaml.dump(config))
        trials = tuner.tune(folder / "config.yaml", folder, device=device, observer=Lines()).trials
        assert list(trials.query("validation != 'passed'").reason) == []
        return folder

    return run


@pytest.fixture(scope="session")
def contest(tuned):
    """Tunes, then does as `tune compare`."""

    def run(device, groups, peers, cache, repeats=1):
        folder = tuned(device, groups, cache, repeats)
        has_clblast = "CLBlast" in peers and ctypes.util.find_library("clblast")
        peers = [name for name in peers if name != "CLBlast"]
        options = Options(peers, [CLBLAST] if has_clblast else [], device)
        rows = compare(folder, options, Lines()).rows
        assert [row.ours.reason for row in rows if row.ours.reason] == []
        return rows, folder

    return run


@pytest.fixture
def report(benchmark, note):
    """Notes each problem's ratios, then each peer's summary. They go into the JSON too."""

    def run(title, race):
        rows = benchmark.pedantic(race)
        records = benchmark.extra_info.setdefault("rows", [])
        for row in rows:
            ratios = {peer: row.ratio(peer) for peer in row.peers if row.ratio(peer)}
            time_us = row.ours.timing.time_us
            records.append({"problem": str(row.problem), "time_us": time_us, "ratios": ratios})
            note(
                f"{row.problem!s:26}{time_us:9.1f} us "
                f"{row.problem.flops / time_us / 1e3:9.0f} GFLOP/s "
                + "".join(f" {peer} {ratio:.3f}x" for peer, ratio in ratios.items())
                + f"  {'_'.join(row.solution.removeprefix(row.problem.type.name).split('_')[1:3])}"
            )
        for peer in PEERS:
            if each := Summary.of(rows, peer):
                note(
                    f"{title}, against {peer}: geometric mean {each.geometric_mean:.3f}x, from "
                    f"{each.lowest:.2f}x to {each.highest:.2f}x, "
                    f"{each.losses} losses in {each.problems}"
                )

    return run


def pytest_terminal_summary(terminalreporter, config):
    if rows := config.stash.get(_ROWS, []):
        terminalreporter.section("figures")
        terminalreporter.line("\n".join(rows))
