"""Every piece of every benchmark. One fails only on a wrong result, and never on a time."""

import pytest

from tests.benchmarks.pieces import in_order
from tests.benchmarks.suite import PIECES
from tests.benchmarks.work import Hardware
from tuner.device.discovery import select_device


@pytest.mark.parametrize(
    "piece",
    [pytest.param(p, id=p.name, marks=[pytest.mark.gpu] * (p.kind == "gpu")) for p in PIECES],
)
def test_piece(benchmark, work, piece):
    if piece.lacking:
        pytest.skip(f"it needs {' and '.join(piece.lacking)}")

    def measure(each):
        work.begin(each, each.kind and Hardware.of(select_device(each.kind)))
        return work.measure(each)

    for each in work.left(in_order(piece.after)):
        measure(each)
    benchmark.extra_info["rows"] = rows = benchmark.pedantic(measure, (piece,))
    assert rows, "it measured nothing"
