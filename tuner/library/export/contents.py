"""Which types an export serves, and with which solutions."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tuner.families.base import Solution
from tuner.gemm import datatypes
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.borrowing import borrowed, general
from tuner.library.defaults import defaults, portable_solution
from tuner.library.file import DeviceLibrary, Entry, without_failed
from tuner.library.selection import Selector
from tuner.library.shipped import shipped_for
from tuner.targets.device import GENERIC_GPU, DeviceInfo

# In the order of gemm_tuner_type, in runtime/c/gemm_tuner.h.
C_PRECISIONS = (
    *(datatypes.SINGLE, datatypes.DOUBLE, datatypes.COMPLEX, datatypes.DOUBLE_COMPLEX),
    *(datatypes.HHS, datatypes.HSS, datatypes.BBS, datatypes.BSS, datatypes.I8II),
    *(datatypes.XSS, datatypes.TF32X3),
)

# For each of those, each of N, T and C for A, and then for B.
C_TYPES = tuple(
    ProblemType(each, a != "N", b != "N", True, True, a == conjugate, b == conjugate)
    for each, a, b in itertools.product(C_PRECISIONS, "NTC", "NTC")
    for conjugate in ["C" * each.is_complex]
)

# For a device that the export is not for: a stand-in for each kind, and how many of its defaults.
_GENERIC = {
    GENERIC_GPU: 4,
    replace(GENERIC_GPU, kind="cpu", compute_units=8, vector_bytes=32, subgroup_sizes=(1,)): 2,
}


@dataclass(frozen=True)
class Contents:
    types: dict[str, ProblemType]  # by name
    winners: Sequence[tuple[Entry, float]]  # each with its handicap
    portable: Sequence[Solution]  # the last resort
    defaults: Sequence[Solution] = ()  # they compete with the winners
    generic: Sequence[Solution] = ()  # for any other device of their target's kind
    is_in_place: bool = False  # C is always D


def type_name(of: ProblemType) -> str:
    return re.sub(r"\W", "_", str(of))


def of_a_header(library: DeviceLibrary, with_others: bool) -> Contents:
    """Its others are the portable kernel, and the defaults that compete with the winners.

    A type that has only users' kernels, which may refuse a problem, always gets a portable one.
    """
    entries = library.entries
    types = {type_name(e.problem.type): e.problem.type for e in entries}
    competing: list[Solution] = []
    for of in dict.fromkeys(general(e.problem.type) for e in entries if e.is_open):
        if with_others and of in C_TYPES:  # the run-time can check no other type before its use
            competing += defaults(of, library.device, library.failed)
    for each in competing:
        types.setdefault(type_name(each.problem_type), each.problem_type)
    covered = {type_name(e.problem.type) for e in entries if not e.solution.family.is_custom}
    portable = [
        portable_solution(replace(of, batched=True, use_beta=True), GENERIC_GPU)
        for name, of in types.items()
        if with_others or name not in covered
    ]
    return Contents(types, [(entry, 0.0) for entry in entries], portable, competing)


def of_a_c_library(
    device: DeviceInfo, entries: Sequence[Entry] = (), failed: frozenset[str] = frozenset()
) -> Contents:
    """A program makes calls far from any that were tuned. So the winners that ship, borrowed ones
    and the defaults all compete with the user's, as they do in the Python library with no tuning.
    """
    tuned = {_place(entry.problem) for entry in entries}
    shipped = without_failed(Selector(shipped_for(device), device).entries, failed)
    every = [*entries, *(entry for entry in shipped if _place(entry.problem) not in tuned)]
    standard, lenders = list(dict.fromkeys(C_TYPES)), without_failed(every, failed)
    winners: list[tuple[Entry, float]] = []
    for of in standard:
        winners += ((entry, 0.0) for entry in every if general(entry.problem.type) == of)
        winners += borrowed(of, lenders, device)
    types = {type_name(of): of for of in standard}
    for entry, _ in winners:
        types.setdefault(type_name(entry.solution.problem_type), entry.solution.problem_type)
    portable = [portable_solution(of, GENERIC_GPU) for of in standard]
    competing = [each for of in standard for each in _defaults(of, device, failed)]
    generic = [
        each
        for (other, most), of in itertools.product(_GENERIC.items(), standard)
        if not other.kind == device.kind == "cpu"  # one CPU's kernels run well enough on another
        for each in _defaults(of, other, is_rough=True)[:most]
    ]
    return Contents(types, winners, portable, competing, generic, is_in_place=True)


def _place(p: Problem) -> tuple[object, ...]:
    return general(p.type), p.m, p.n, p.k, p.batch, p.lda, p.ldb, p.ldd


def _defaults(
    of: ProblemType,
    device: DeviceInfo,
    failed: frozenset[str] = frozenset(),
    is_rough: bool = False,
) -> list[Solution]:
    """Choosing them can take a second, so types that load the same bytes share the choice.

    A rough one is shared by all types whose sums are as wide as single precision.
    """
    precision = datatypes.HHS if of.precision.a.bits == 16 else of.precision
    precision = datatypes.SINGLE if is_rough and precision.compute.bits == 32 else precision
    lender = replace(of, precision=precision, conjugate_a=False, conjugate_b=False)
    lent = (x.family.solution(of, dict(x.values), device) for x in defaults(lender, device, failed))
    return [each for each in lent if each.supports(device)] or defaults(of, device, failed)
