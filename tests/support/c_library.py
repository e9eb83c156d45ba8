"""Running programs on an exported C library."""

import ctypes.util
import os
import subprocess
from pathlib import Path


def run(*words, **variables):
    """Returns what it printed."""
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    ended = subprocess.run([*map(str, words)], capture_output=True, text=True, env=environment)
    assert ended.returncode == 0, ended.stdout[-3000:] + ended.stderr[-3000:]
    return ended.stdout


def system_pocl(folder):
    """Variables under which a C program has the system's PoCL, and no other driver."""
    library = ctypes.util.find_library("pocl")
    assert library, "the system has no PoCL of its own"
    (vendors := Path(folder, "vendors")).mkdir(exist_ok=True)
    (vendors / "pocl.icd").write_text(library)
    return {"OCL_ICD_VENDORS": vendors}


def build_without_cmake(project):
    """As the project's CMakeLists.txt says to. Returns the drop-in."""
    shared = "g++", "-std=c++17", "-O2", "-shared", "-fPIC", "-pthread", "-Wl,-z,nodelete"
    shared += (f"-Wl,--version-script={project}/exports.map",)
    drop_in, linked = project / "libgemm_tuner_clblast.so", ("-lOpenCL", "-ldl")
    run(*shared, project / "gemm_tuner.cpp", "-o", project / "libgemm_tuner.so", *linked)
    beside = f"-L{project}", "-lgemm_tuner", "-Wl,-rpath,$ORIGIN"
    run(*shared, project / "clblast.cpp", "-o", drop_in, *beside, *linked)
    return drop_in
