"""A workload as a config."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from tuner.config.document import MAX_BYTES, Dumper
from tuner.config.problem_type import letters_of
from tuner.errors import InputError
from tuner.gemm.packing import Packing
from tuner.gemm.problem import MATRICES, Problem
from tuner.gemm.problem_type import ProblemType

# The smallest sizes take 3 bytes a value, so this keeps to the limit on values too.
_MAX_SIZES_BYTES = MAX_BYTES * 3 // 4


def config_text(calls: Mapping[Problem, int], sources: Iterable[Path]) -> str:
    """A group for each type, which is batched if any of its calls is."""
    groups: defaultdict[ProblemType, list[Problem]] = defaultdict(list)
    for problem in calls:
        groups[replace(problem.type, batched=False)].append(problem)
    entries = [
        (_type_keys(of, any(p.batch > 1 for p in ps)), [_size_keys(p, calls[p]) for p in ps])
        for of, ps in groups.items()
    ]
    config: dict[str, Any] = {"Alpha": 1, "Beta": 0}
    if len(entries) == 1:
        config = dict(zip(("ProblemType", "ProblemSizes"), entries[0], strict=True))
    else:
        config["BenchmarkProblems"] = [
            [of, {"BenchmarkFinalParameters": [{"ProblemSizes": sizes}]}] for of, sizes in entries
        ]
    text = yaml.dump(config, Dumper=Dumper, sort_keys=False, default_flow_style=None, width=1000)
    if len(text) > _MAX_SIZES_BYTES:
        raise InputError(
            f"{len(calls)} problems are more than a config can hold. Keep the heaviest with --top."
        )
    names = ", ".join(json.dumps(path.name) for path in sources)
    return f"# Made by `tune import` from {names}.\n{text}"


def _type_keys(of: ProblemType, batched: bool) -> dict[str, object]:
    (a, data, dest, compute), packing = letters_of(of.precision), of.packing or Packing()
    optional = {
        "DataTypeA": a != data and a,
        "SplitPrecision": of.precision.tf32x3,
        "UseScaleAB": of.scaling.title(),
        "PackWeights": bool(of.packing and not packing.scale),
        "BlockSize": packing.scale and (packing.block or "row"),
        "BlockScaleType": packing.scale and packing.scale.letter,
        "BlockOffsets": packing.has_offsets,
        "ComplexConjugateA": of.conjugate_a,
        "ComplexConjugateB": of.conjugate_b,
        "Batched": batched,
        "Bias": of.bias,
        "BiasDataType": "s" * of.wide_bias,
        "Activation": of.activation,
    }
    return {
        "DataType": data,
        **({} if data == dest == compute else {"DestDataType": dest, "ComputeDataType": compute}),
        "TransposeA": of.transpose_a,
        "TransposeB": of.transpose_b,
        **{key: value for key, value in optional.items() if value},
    }


def _size_keys(problem: Problem, count: int) -> dict[str, object]:
    """Beside the sizes, only what is not the default."""
    values: dict[str, tuple[Any, Any]] = {"Batch": (problem.batch, 1)}
    layouts = {x.upper(): problem.layout(x) for x in MATRICES}
    values |= {f"LD{x}": (at.ld, at.rows) for x, at in layouts.items()}
    values |= {f"Stride{x}": (at.stride, at.ld * at.columns) for x, at in layouts.items()}
    record = problem.to_record()
    values |= {"Alpha": (record["alpha"], 1), "Beta": (record["beta"], 0), "Count": (count, 1)}
    given = {key: value for key, (value, default) in values.items() if value != default}
    return {"M": problem.m, "N": problem.n, "K": problem.k, **given}
