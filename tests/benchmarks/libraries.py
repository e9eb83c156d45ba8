"""Tunes the shipped libraries again: `python -m tests.benchmarks.libraries --help`."""

import itertools
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import configs, pages, templating
from tests.benchmarks.command import Command
from tests.benchmarks.runs import tuning
from tests.benchmarks.suite import classes, formats, workloads
from tuner.config.plan import load_plan
from tuner.errors import InputError
from tuner.library.file import has_changed, read_library
from tuner.library.merge import merge
from tuner.library.selection import suited
from tuner.reporting.files import replace_file

_TYPES = {"sgemm": "single", "hgemm": "half", "bf16": "bfloat16", "dgemm": "double", "int8": "int8"}
_OF_CONFIGS = [p for name, of in _TYPES.items() for p in configs.shipped_groups(name, of)[0]]


def _mesh(squares, thin_sides, *others, long=(2000, 2048)):
    """A thin shape's long side and its K are `long`."""
    thin = (sizes for n in thin_sides for sizes in ((long[0], n, long[1]), (n, *long)))
    return [*((size,) * 3 for size in squares), *thin, *others]


# Half also serves bfloat16. Only `blocked` takes complex numbers, so those need few sizes.
_LONG_K = (48, 48, 40_000)
_CPU_SIZES = {
    "single": _mesh(
        (32, 96, 250, 512, 1200),
        (1, 3, 8, 16, 32, 64, 200),
        *(_LONG_K, (110, 110, 20_000), (1000, 1000, 64), (400, 1, 400), (1, 400, 400)),
    ),
    **dict.fromkeys(("double", "half", "int8"), _mesh((96, 800), (1, 8, 40), _LONG_K)),
    **dict.fromkeys(("complex", "double-complex"), _mesh((96, 600), ())),
}


_ON_A_CPU = [
    tuning(
        f"cpu-{data_type}-{transposes.lower()}",
        "cpu",
        150,
        configs.default_search(configs.problems(data_type, transposes, *sizes), "warm"),
    )
    for data_type, sizes in _CPU_SIZES.items()
    for transposes in classes.TRANSPOSES
]

# What the workloads and the classes leave out. Split precision is left to its defaults, since its
# winners may keep fewer bits.
_LONG = 5120, 3072
_GPU_SIZES = {
    "single": _mesh((640, 2999), (3, 24), long=_LONG),
    "half": _mesh((), (3, 24), long=_LONG),
    "double": _mesh((640, 2560), (3, 24), long=_LONG),
    "int8": _mesh((1280, 3840), (16,), long=_LONG),
    "tf32": _mesh((1024, 3072), ()),
    **dict.fromkeys(("complex", "double-complex"), _mesh((400, 1920), ())),
}


def _on_a_gpu(data_type, sizes):
    listed = [p for each in classes.TRANSPOSES for p in configs.problems(data_type, each, *sizes)]
    config = configs.default_search(listed, "cold")
    return tuning(f"mesh-{data_type}", "gpu", 20 + 5 * len(listed), config)


# Each file of solutions/libraries, with the runs that are merged into it.
LIBRARIES = {
    "hopper": [
        tuning("configs", "gpu", 100, configs.default_search(_OF_CONFIGS, "cold")),
        *workloads.RUNS,
        *formats.RUNS,
        *classes.RUNS,
        *itertools.starmap(_on_a_gpu, _GPU_SIZES.items()),
    ],
    "cpu": _ON_A_CPU,  # with AVX-512
    "avx2": _ON_A_CPU,
}


def write(work, names, checkout):
    folder = checkout / "solutions/libraries"
    for name in names:
        runs = [work.folder_of(run) for run in LIBRARIES[name]]
        replace_library(folder / f"{name}.yaml", runs)
        devices = {each: read_library(folder / f"{each}.yaml")[0].device for each in LIBRARIES}
        table = templating.render("shipped", devices)
        pages.replace_block(checkout / "docs/library.md", "shipped", table)


def replace_library(path, runs):
    """With what `tune merge` makes of the runs' folders, if that can take its place."""
    with tempfile.TemporaryDirectory() as scratch:
        merged = merge(runs, Path(scratch), fresh=False)
        text = Path(scratch, "library.yaml").read_text("utf-8")
    for conflict in merged.conflicts:
        print(f"conflict: {conflict}")
    if flaw := _flaw(merged.libraries, runs, path):
        raise InputError(f"{path} is left as it is: {flaw}.")
    replace_file(path, text)
    (library,) = merged.libraries
    print(f"{path}: written, with {len(library.entries)} winners from {library.device.name}")


def _flaw(libraries, runs, path):
    if len(libraries) > 1:
        return "the runs were timed under different conditions"
    (library,) = libraries
    groups = (group for run in runs for group in load_plan(run / "config.yaml").groups)
    asked = {problem for group in groups for problem in group.problems}
    if unsolved := asked - {entry.problem for entry in library.entries}:
        return f"there is no winner for {', '.join(sorted(map(str, unsolved)))}"
    if any(has_changed([entry]) for entry in library.entries):  # each has a hash of its own
        return "the kernels have changed since they were tuned. Discard the runs"
    for old in read_library(path) if path.exists() else ():
        if not suited(libraries, old.device):
            return f"winners from {library.device.name} would not serve {old.device.name}"
    return None


COMMAND = Command("Tune the libraries in solutions/libraries again.", LIBRARIES, write)

if __name__ == "__main__":
    sys.exit(COMMAND.main())
