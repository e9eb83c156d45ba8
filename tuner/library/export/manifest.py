"""All that a program needs to choose and launch the winners, as plain data."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from tuner.device.program import Program
from tuner.families.base import Solution
from tuner.gemm.problem_type import ProblemType
from tuner.library.borrowing import general
from tuner.library.export.contents import Contents, type_name
from tuner.library.export.recipe import cost_model, recipe
from tuner.library.file import Entry
from tuner.library.ranking import Ranking, narrow_penalty, thin_spans
from tuner.targets.device import DeviceInfo

FORMAT_VERSION = 1


def describe(device: DeviceInfo, contents: Contents) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The manifest, and each program's source."""
    types, defaults = contents.types, {*contents.defaults}
    own = dict.fromkeys([*(entry.solution for entry, _ in contents.winners), *contents.defaults])
    numbers = {solution: i for i, solution in enumerate(own)}
    # A solution for another target is listed again even if it is equal, since its source differs.
    usual = {"is_default": False, "competes": False, "generic_for": None}
    roles: list[tuple[Solution, dict[str, Any]]] = [(x, {"competes": x in defaults}) for x in own]
    roles += ((each, {"generic_for": each.target.kind}) for each in contents.generic)
    roles += ((each, {"is_default": True}) for each in contents.portable)
    programs: dict[Program, str] = {}
    described, with_fixed_lanes = [], set()
    for each, role in roles:
        program, of = each.program(), type_name(each.problem_type)
        name = programs.setdefault(program, f"{of}_{each.family.name}_{program.digest[:8]}")
        if _has_fixed_lanes(each, program):
            with_fixed_lanes.add(name)
        about = {"name": each.name, "type": of, "program": name, **usual, **role}
        about |= {"parameters": each.parameters}
        described.append(
            about | {"cost_model": cost_model(each)} | recipe(each, contents.is_in_place)
        )
    manifest = {
        "format_version": FORMAT_VERSION,
        "device": {"name": device.name, "kind": device.kind, "driver": device.driver}
        | {"lanes": _lanes(device)},
        "types": {name: _type(of, types.values()) for name, of in types.items()},
        "programs": {
            name: {"file": f"{name}.cl", "options": list(p.options), "retarget": p.retarget}
            | {"has_fixed_lanes": name in with_fixed_lanes}
            for p, name in programs.items()
        },
        "solutions": described,
        "winners": _winners(contents, numbers, device),
    }
    return manifest, {name: program.source.encode() for program, name in programs.items()}


def _lanes(device: DeviceInfo) -> dict[str, Any] | None:
    if not (check := device.lane_check):
        return None
    return {"query": check.sizes_query, "size": device.subgroup_size, "names": list(check.names)}


def _has_fixed_lanes(solution: Solution, program: Program) -> bool:
    """Whether other sub-groups or lane layouts may make it wrong, as they may any user's kernel."""
    target = solution.target
    shared = (each for each in target.laid_out_instructions(None) if not each.is_dot_product)
    return bool(target.lane_check) and (
        solution.family.is_custom or any(each.mnemonic in program.source for each in shared)
    )


def _type(of: ProblemType, every: Iterable[ProblemType]) -> dict[str, Any]:
    precision = of.precision
    roles = {"input": precision.a, "input_b": precision.b}
    roles |= {"output": precision.output, "compute": precision.compute}
    traits = "transpose_a", "transpose_b", "conjugate_a", "conjugate_b", "bias", "activation"
    return {
        "name": general(of).name,
        **{role: each.numpy_name if each.bits >= 8 else each.name for role, each in roles.items()},
        **{f"{role}_bytes": each.bytes_for(1) for role, each in roles.items()},
        **{name: getattr(of, name) for name in traits},
        "general": next(type_name(each) for each in every if general(each) == general(of)),
        "operands": [
            {"name": x.name, "bits": x.data_type.bits, "axes": x.axes, "is_strided": x.is_strided}
            | {"is_factor": x.is_factor, "is_output": x.name not in of.inputs, "terms": x.terms}
            for x in of.operands.values()
        ],
    }


def _winners(
    contents: Contents, numbers: dict[Solution, int], device: DeviceInfo
) -> list[dict[str, Any]]:
    winners, defaults = defaultdict(list), defaultdict(list)
    for entry, handicap in contents.winners:
        winners[general(entry.solution.problem_type)].append((entry, handicap))
    for each in contents.defaults:
        defaults[general(each.problem_type)].append(each)
    rows = {
        of: iter(Ranking(device, its, defaults[of].copy).corrections())
        for of, its in winners.items()
    }
    return [
        _winner(entry, device)
        | {"solution": numbers[entry.solution], "handicap": handicap}
        | {"corrections": {str(n): x for n, x in sorted((numbers[s], row[s]) for s in row)}}
        for entry, handicap in contents.winners
        for row in [next(rows[general(entry.solution.problem_type)])]
    ]


def _winner(entry: Entry, device: DeviceInfo) -> dict[str, Any]:
    problem = entry.problem
    return {
        **{name: getattr(problem, name) for name in ("m", "n", "k", "batch", "lda", "ldb", "ldd")},
        "reads_c": bool(problem.beta),
        "narrow_penalty": narrow_penalty(entry, device),
        **dict(zip(("span_m", "span_n"), thin_spans(entry), strict=True)),
    }
