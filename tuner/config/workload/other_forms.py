"""Files that hold shapes in a form that is not read, and what to do with each."""

import itertools
import re
from pathlib import Path

from tuner.config.workload.lines import read_lines
from tuner.errors import InputError

_LINES, _LENGTH = 1000, 200  # how much of a file is looked at
_AS_A_TABLE = "Save the shapes as CSV, under a header such as M,N,K,TransA,TransB."

_FORMS = {
    r"^rocblas_\w+(,|$)": "a rocBLAS trace (ROCBLAS_LAYER=1), which is not read. Log the calls "
    "again with ROCBLAS_LAYER=2 or ROCBLAS_LAYER=4.",
    r"\[HIPBLASLT\]\[\d+\]": "a hipBLASLt trace, which is not read. Log the calls again with "
    "HIPBLASLT_LOG_MASK=32 or HIPBLASLT_LOG_MASK=64.",
    r"\[cublasLt\]\[\d+\]|^I! cuBLAS": "a cuBLAS trace, which is not read. For PyTorch, import "
    f"the file that PYTORCH_TUNABLEOP_RECORD_UNTUNED=1 writes. Or else: {_AS_A_TABLE}",
    r"^(MKL_VERBOSE|(onednn|dnnl)_verbose)\b": "an MKL or oneDNN trace, which is not read. "
    f"{_AS_A_TABLE}",
    r"\s(-m|--sizem)[ =]+\d.*\s(-k|--sizek)[ =]+\d": "a list of commands that do not name their "
    "program. Start each with rocblas-bench or hipblaslt-bench, since their defaults differ.",
    r"^Validator,": "TunableOp's results, with no GEMM in them. Run the program again with "
    "PYTORCH_TUNABLEOP_ENABLED=1.",
    r"^(BenchmarkProblems|ProblemType):": "a config already. Give it to `tune` as it is.",
    r"^- *(Exact|Range):": "a list of Tensile's sizes. Give it to `tune CONFIG --sizes`.",
    r"std::|make_tuple|^#include|^\{ *\d+ *,": f"C++ source, which is not read. {_AS_A_TABLE}",
    r"""(?i)(^|[\s{,])["']?(size_?)?[mnk]["']? *: *["'\[]?\d|^(- *|\[ *)?\[ *\d+ *,""": "a YAML or "
    f"JSON list of shapes, which is not read. {_AS_A_TABLE}",
    r"^(\w+ *= *\[ *)?\( *\d+ *,": f"a Python list of shapes, which is not read. {_AS_A_TABLE}",
}


def refuse(path: Path) -> None:
    """If it is in one of those forms."""
    lines = [line.strip()[:_LENGTH] for line in itertools.islice(read_lines(path), _LINES)]
    for mark, advice in _FORMS.items():
        if any(re.search(mark, line) for line in lines):
            raise InputError(f"{path}: this is {advice}")
