"""Compiling an exported header, and calling it."""

import ast
import ctypes
import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.support import kernels
from tuner.gemm.problem import PROBLEM_FIELDS
from tuner.library.export.manifest import type_name

STRICT = ["g++", "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def compile_cpp(*arguments):
    if not shutil.which("g++"):
        pytest.skip("no g++")
    ended = subprocess.run([*STRICT, *map(str, arguments)], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr[:4000]


def require_opencl_headers():
    probe = ["g++", "-E", "-x", "c++", "-include", "CL/cl.h", "/dev/null"]
    if not shutil.which("g++") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("no g++, or no OpenCL headers")


class Header:
    """Objects of pyopencl work with any loader, since each carries its driver's functions."""

    def __init__(self, folder):
        require_opencl_headers()
        shim, built = Path(__file__).with_name("header_shim.cpp"), folder / "shim.so"
        # Otherwise two headers in one process would share their tables.
        private = "-fno-gnu-unique", "-Wl,-Bsymbolic"
        compile_cpp("-shared", "-fPIC", *private, "-I", folder, shim, "-lOpenCL", "-o", built)
        self.manifest = json.loads((folder / "manifest.json").read_text())
        self.c = ctypes.CDLL(str(built))
        self.c.multiply.restype = self.c.launches.restype = ctypes.c_char_p

    def launches(self, number, problem):
        return ast.literal_eval(self.c.launches(number, *_figures(problem)).decode())

    def multiply(self, queue, problem, buffers, **changed):
        """Returns the kind of selection and the solution, or "error" and the message."""
        number = list(self.manifest["types"]).index(type_name(problem.type))
        names = "a", "b", "c", "d", *["bias"] * bool(problem.type.bias)
        handles = (ctypes.c_void_p * 5)(*(buffers[x].int_ptr for x in names))
        figures = _figures(problem, **changed)
        answer = self.c.multiply(ctypes.c_void_p(queue.int_ptr), number, *figures, handles)
        return tuple(answer.decode().split(" ", 1))

    def assert_exact(self, runtime, problem, queue=None):
        used = []

        def run(buffers):
            used.append(self.multiply(queue or runtime.queue, problem, buffers))
            assert used[0][0] != "error", used

        kernels.assert_product(runtime, problem, run, "the header")
        return used[0]


def _figures(problem, **changed):
    whole = [changed.get(name, getattr(problem, name)) for name in PROBLEM_FIELDS[:-2]]
    scalars = np.array([problem.alpha, problem.beta], complex).view(float)
    return (ctypes.c_int64 * 16)(*whole), (ctypes.c_double * 4)(*scalars)
