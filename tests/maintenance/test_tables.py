"""Targets in the summary, and the pages' tables, from made-up results."""

import re
from fnmatch import fnmatchcase

import pytest

from tests.benchmarks import pages, tables
from tests.benchmarks.benchmark import Benchmark, Target, summary
from tests.benchmarks.pieces import Piece, in_order
from tests.benchmarks.suite import BENCHMARKS, PIECES
from tests.maintenance import made_up
from tests.maintenance.made_up import finish
from tuner.errors import InputError

SIZES = "4096x4096x4096", "4095x4097x4093"
SHARES = {"after_25": 0.5, "after_50": 0.75, "after_100": 0.875}

# By the piece's function: rows like those that it gives, from the piece's arguments.
ROWS = {
    "_tune": lambda name, *_: {name: {"problems": 7, "seconds": 11.0}},
    "split_error": lambda _: {
        "uniform, K = 4096": {"error": 1e-7, "peer_error": 2e-7, "ratio": 0.5}
    },
    "_pytorchs_int4": lambda: {
        f"PyTorch i4-b-b TN block-32-half {sizes}": {"time_us": 9.0}
        for sizes in ("14336x1x4096", "4096x1x14336")
    },
    "_bandwidth": lambda _: {"copy": {"gbytes_per_s": 200.0}},
    "hundred_calls": lambda _: {
        f"{way} {sizes}": {"ratio": 1.25} for way in ("out", "pooled", "new") for sizes in SIZES
    },
    "speed_ups": lambda _: {
        f"s NN {n}x1x1": {"time_us": 2, "peer_us": 6, "ratio": 3.0} for n in (1, 2)
    },
    "tune_model": lambda name, _: {f"tuning {name}": {"problems": 5}},
    "time_model": lambda name: {
        f"{name}, {mode}": {
            "time_us": 9e3,
            "peer_us": 1e4,
            "ratio": 1.1,
            "taken": 2,
            "peer": "Peer",
        }
        for mode in ("eager", "in a graph")
    },
    "host_time": lambda _: {"s NN 1x1x1": {"family": "tiled", "added_us": 7.0}},
    "shares": lambda _: {"s NN 1x1x1": {"range": 0.75, "shipped": 0.5, "default": 0.25}},
    "new_shapes": lambda _: {
        way: {"median_us": 123, "mean_us": 234, "longest_us": 456, "kernels": 7}
        for way in ("queued", "awaited")
    },
    "candidates": lambda _, part: {
        f"part {part}": {"seconds": 30, "peer_candidates": 100, "peer_seconds": 50, "peer": "Peer"}
    },
    "time_to_a_winner": lambda _, x: {x: {"budget_s": 9, "seconds": 8.0, "of_best_time": 0.99}},
    "five_runs": lambda _: {sizes: {"apart": 0.02, "throttling": "none"} for sizes in SIZES},
    "first_run": lambda *_: {"sgemm": {"seconds": 33.0}},
    "memory": lambda _: {"parent": {"early_mb": 100, "late_mb": 110, "ratio": 1.1}},
    "reporting": lambda grows: {grows: {"ms_a_trial": 0.5, "growth": 5.0}},
    "ours": lambda name: {f"{name} 1x1x1": SHARES},
    "theirs": lambda number: {f"greedy_ils {number}x1x1": SHARES},
    "pair": lambda _, number: {
        f"pair {number}": {"dask_s": 100 + number, "local_s": 100}
        | {"dask_outside_s": 3, "local_outside_s": 1}
    },
    "saturation": lambda rate: {str(rate): {"each": rate, "offered": 9, "recorded": 8, "busy": 1}},
}


@pytest.fixture
def make_up(work, problems_of):
    def results(pieces):
        for piece in in_order(pieces):
            if (function := piece.function.__name__) == "_compare":
                finish(work, piece, made_up.compared(problems_of(*piece.after)))
            else:
                finish(work, piece, ROWS[function](*piece.arguments))

    return results


@pytest.fixture
def write(work, checkout, capsys):
    def run():
        status = tables.COMMAND.main(["write", f"--work={work.folder}", f"--checkout={checkout}"])
        assert status == 0
        return capsys.readouterr().out

    return run


def blocks_and_prose(checkout):
    text = "".join((checkout / page).read_text() for page in tables.PAGES)
    parts = re.split(r"<!-- generated: (\S+) -->\n(.*?)<!-- end -->", text, flags=re.DOTALL)
    return dict(zip(parts[1::3], parts[2::3], strict=True)), parts[::3]


def test_every_table_is_rewritten_and_every_target_meets_a_row(make_up, write, work, checkout):
    (old, prose), picture = blocks_and_prose(checkout), checkout / "docs/workloads.png"
    picture.unlink()
    make_up(PIECES)
    assert "left as it is" not in write()
    new, new_prose = blocks_and_prose(checkout)
    assert new_prose == prose
    assert picture.read_bytes().startswith(b"\x89PNG")
    for name, block in new.items():
        assert block != old[name]
        assert not re.search("H100|H200|Xeon|EPYC", block)
        assert "Made-up" in block or not any(piece.kind for piece in tables.TABLES[name])
        assert len({line.count("|") for line in block.splitlines() if "|" in line}) <= 1
    assert "| 10.0, against Kernel Tuner's 2.00: 5.0 times |" in new["tuner"]
    assert "| 100.0 s | 101.5 s | 1.5% |" in new["coordination"]
    assert "| double | 4096³ NN, TN | 51.0, 52.0 | 1.00, 1.10 |" in new["tensor-cores"]
    assert "4096³ runs 3.00 times as fast: 2 µs against 6." in new["drop-in"]
    for benchmark in BENCHMARKS.values():
        rows = benchmark.rows(work)
        for target in benchmark.targets:
            assert any(fnmatchcase(x, target.rows) and target.figure in rows[x] for x in rows)


def test_a_table_with_a_piece_missing_is_left_as_it_is(make_up, write, checkout):
    old, _ = blocks_and_prose(checkout)
    make_up([*tables.TABLES["skinny"], *tables.TABLES["coordination"][:1]])
    printed = write()
    new, _ = blocks_and_prose(checkout)
    assert [name for name in old if old[name] != new[name]] == ["skinny"]
    assert " TN | 20.0 | 1.10 |" in new["skinny"]
    assert "Measured on Made-up GPU, driver 1.2, against Peer 6.7." in new["skinny"]
    assert "coordination: left as it is, for want of dask-gpu-2 (to do)" in printed


def test_figures_in_the_prose_beside_a_table_are_listed(tmp_path):
    block = "<!-- generated: {} -->\n| 1 |\n<!-- end -->\n"
    (page := tmp_path / "page.md").write_text(
        f"## A\n{block.format('a')}It is 2%.\n## B\n{block.format('b')}On an H200.\nIt is 3%.\n"
    )
    assert list(pages.prose_figures(page, {"b"})) == [(11, "It is 3%.")]


def test_a_block_that_has_lost_its_end_is_refused(tmp_path):
    text = "<!-- generated: a -->\nProse.\n<!-- generated: b -->\n<!-- end -->\n"
    (page := tmp_path / "page.md").write_text(text)
    with pytest.raises(InputError, match="generated: a"):
        pages.replace_block(page, "a", "new")
    assert page.read_text() == text


def test_the_summary_gives_each_result_with_its_target(work):
    first, second = (Piece(name, "gpu", 1, made_up.given) for name in ("first", "second"))
    targets = Target("a", "ratio", 0.9, 1.0), Target("all", "sum", 1.5, bound="under")
    benchmark = Benchmark(
        [first, second],
        targets,
        lambda rows: {"all": {"sum": sum(x["ratio"] for x in rows.values())}},
    )
    finish(work, first, {"a": {"ratio": 0.95}})
    assert summary(work, {"speed": benchmark}, [first, second]) == [
        "speed",
        "  a: ratio 0.95 | target ratio at least 0.9: met, aim ratio at least 1: MISSED",
        "  incomplete, for want of second",
    ]
    finish(work, second, {"b": {"ratio": 2.0}})
    assert summary(work, {"speed": benchmark}, [second])[1:] == [
        "  b: ratio 2 | no target",
        "  all: sum 2.95 | target sum under 1.5: MISSED",
    ]
