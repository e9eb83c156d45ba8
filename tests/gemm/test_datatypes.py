import subprocess
import sys

import pytest

from tuner.gemm.datatypes import DATA_TYPES, TF32


@pytest.mark.parametrize("of", dict.fromkeys(DATA_TYPES.values()), ids=lambda each: each.name)
def test_a_type_agrees_with_numpy(of):
    assert (of.numpy_name, of.bytes_for(1)) == (of.dtype.name, of.dtype.itemsize)
    assert of.is_complex == (of.dtype.kind == "c")
    if not (of.is_integer or of == TF32):
        assert of.significand_bits == of.limits.nmant + 1


def test_only_bfloat16_loads_its_package():
    script = """
import sys, numpy, tuner.engine.benchmarker, tuner.engine.tuning
from tuner.library.request import Options, choose_precision
choose_precision(*[numpy.dtype("f2")] * 2, None, Options()).input.limits
assert "ml_dtypes" not in sys.modules
assert tuner.gemm.datatypes.BF16.dtype.name == "bfloat16"
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
