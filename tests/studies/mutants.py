"""Seeded faults in the source of the built-in kernels. They run on CPU devices only."""

import random
import re
from dataclasses import dataclass, replace

from tests.support.devices import STAND_IN
from tests.support.kernels import random_fusion, random_solution
from tuner.device.program import Program, without_comments
from tuner.families import FAMILIES
from tuner.families.base import Solution

# Each list of families has 400 seeds, so that a new family leaves the earlier results as they are.
_SEEDS, _FAMILIES = 400, (("tiled", "skinny", "blocked"), ("unpacked",))

_OTHER = {"a": "b", "b": "a", "c": "d", "d": "c", "M": "N", "N": "M"}
_BOUNDS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_IN_USE = r"(?<!int )(?<!long )(?<!accum )(?<!float )\b"  # not where it is declared

# A pattern, and what takes its place.
MUTATIONS = {
    "index off by one": (r"(?<=\w)\[([^\[\]]*[a-z][^\[\]]*)\]", r"[\1 + 1]"),
    "bound off by one": (r"(?<= )([<>]=?)(?= )", lambda found: _BOUNDS[found[1]]),
    "dropped barrier": (r"barrier\([A-Z_| ]+\)", ""),
    "wrong stride or offset": (
        _IN_USE + r"(ld|stride_|offset_)([abcd])\b",
        lambda found: found[1] + _OTHER[found[2]],
    ),
    "wrong size": (_IN_USE + r"[MN]\b", lambda found: _OTHER[found[0]]),
    "lost scale": (_IN_USE + r"(alpha|beta)\b", "((accum)1)"),
    "wrong sign": (r" \+ ", " - "),
    "dropped guard": (r"\bif \(", "if (1 || "),
    "dropped statement": (r"(?m)^[\w.*\[\] ]+ [-+]= .*;$", ";"),
}


@dataclass(frozen=True)
class Mutant:
    mutation: str
    solution: Solution
    sound: Program
    program: Program
    change: str


def mutant(seed, cpu):
    """The families and the mutations take turns. None if this kernel has no place for this one."""
    rng, families = random.Random(seed), _FAMILIES[seed // _SEEDS % len(_FAMILIES)]
    family = families[seed % len(families)]
    mutation = list(MUTATIONS)[seed // len(families) % len(MUTATIONS)]
    precision = rng.choice(FAMILIES[family].precisions)
    is_for_cpus = "cpu" in FAMILIES[family].made_for
    target = cpu if is_for_cpus else replace(STAND_IN, local_memory_bytes=2**15)
    fused = random_fusion(rng, precision)
    solution = random_solution(rng, family, target, None, precision, fused, TensorCores=[0])
    sound = solution.program()
    source, (pattern, new) = without_comments(sound.source), MUTATIONS[mutation]
    if not (places := list(re.finditer(pattern, source))):
        return None
    at = rng.choice(places)
    before, after = source[: at.start()], source[at.end() :]
    text = new(at) if callable(new) else at.expand(new)
    left, right = before.rpartition("\n")[2][-150:], after.partition("\n")[0][:150]
    change = f"line {before.count(chr(10)) + 1}: {left}<<{at[0]} => {text}>>{right}"
    programs = (replace(sound, source=each) for each in (source, before + text + after))
    return Mutant(mutation, solution, *programs, change)
