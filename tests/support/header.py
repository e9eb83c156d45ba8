"""Compiling an exported header, and calling it."""

import ctypes
import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import pyopencl as cl
import pytest

from tests.support import kernels
from tuner.gemm.problem import PROBLEM_FIELDS
from tuner.library.export.contents import type_name

STRICT = ["g++", "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def compile_cpp(*arguments):
    if not shutil.which("g++"):
        pytest.skip("no g++")
    ended = subprocess.run([*STRICT, *map(str, arguments)], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr[:4000]


@cache
def _has_opencl_headers():
    probe = ["g++", "-E", "-x", "c++", "-include", "CL/cl.h", "/dev/null"]
    return shutil.which("g++") and not subprocess.run(probe, capture_output=True).returncode


def require_opencl_headers():
    if not _has_opencl_headers():
        pytest.skip("no g++, or no OpenCL headers")


def compile_headers(*exports):
    """Each is a folder and its namespace. The first one's example is linked beside it, too.

    They share one translation unit, as they may in any program, because that saves seconds.
    """
    require_opencl_headers()
    first, shim = exports[0][0], Path(__file__).with_name("header_shim.cpp")
    lines = [f'#include "{shim.with_name("posing.cpp")}"', '#include "example.cpp"']
    for i, (folder, namespace) in enumerate(exports):
        lines += f'#include "{folder}/gemm_tuner.hpp"', f"#define EXPORTED {namespace}"
        lines += f"#define NAMED(name) name##_{i}", f'#include "{shim}"'
        lines += "#undef EXPORTED", "#undef NAMED"
    (first / "all.cpp").write_text("\n".join(lines) + "\n")
    compile_cpp("-c", "-fPIC", first / "all.cpp", "-o", first / "all.o")
    compile_cpp(first / "all.o", "-lOpenCL", "-o", first / "example")
    compile_cpp("-shared", first / "all.o", "-lOpenCL", "-o", first / "all.so")
    loaded = ctypes.CDLL(str(first / "all.so"))
    return [Header(folder, loaded, i) for i, (folder, _) in enumerate(exports)]


class Header:
    """Objects of pyopencl work with any loader, since each carries its driver's functions."""

    def __init__(self, folder, loaded, number):
        self.folder, self.manifest = folder, json.loads((folder / "manifest.json").read_text())
        self.release = loaded[f"release_{number}"]
        self.work_group_limits = (ctypes.c_size_t * 2).in_dll(loaded, "work_group_limits")
        self._pose = loaded.pose
        self._c = {
            name: loaded[f"{name}_{number}"] for name in ("multiply", "choose", "launches", "pack")
        }
        for function in self._c.values():
            function.restype = ctypes.c_char_p

    def pose(self, answers):
        """From now on the device gives these bytes for these queries, and is met anew."""
        self.release()
        self._pose(0, None, ctypes.c_size_t())
        for query, answer in answers.items():
            self._pose(query, answer, ctypes.c_size_t(len(answer)))

    def launches(self, number, problem):
        return eval(self._c["launches"](number, *_figures(problem)))

    def pack(self, of, *arrays):
        """The bytes of each part, or a message."""
        number = list(self.manifest["types"]).index(type_name(of))
        rows = (ctypes.c_void_p * 3)(*(each.ctypes.data for each in arrays))
        return eval(self._c["pack"](number, *arrays[0].shape, rows))

    def multiply(self, queue, problem, buffers, **changed):
        """Returns the kind of selection and the solution, or "error" and the message."""
        arguments = self._arguments(problem, buffers, **changed)
        answer = self._c["multiply"](ctypes.c_void_p(queue.int_ptr), *arguments)
        return tuple(answer.decode().split(" ", 1))

    def choose(self, device, problem, buffer):
        """As `multiply` on that device, with one buffer for every operand. It builds nothing."""
        limits = getattr(cl.device_type, device.kind.upper()), device.max_buffer_bytes
        arguments = self._arguments(problem, dict.fromkeys(problem.type.operands, buffer))
        answer = self._c["choose"](
            *map(ctypes.c_uint64, limits), device.vendor.encode(), *arguments
        )
        return tuple(answer.decode().split(" ", 1))

    def _arguments(self, problem, buffers, **changed):
        number = list(self.manifest["types"]).index(type_name(problem.type))
        given = (buffers[x].int_ptr if x in buffers else None for x in (*"abcd", "bias"))
        return number, *_figures(problem, **changed), (ctypes.c_void_p * 5)(*given)

    def assert_exact(self, runtime, problem, queue=None):
        used = []

        def run(buffers):
            operands = {x: buffers[x] for x in problem.type.operands}
            used.append(self.multiply(queue or runtime.queue, problem, operands))
            assert used[0][0] != "error", used

        kernels.assert_product(runtime, problem, run, "the header")
        return used[0]


def _figures(problem, **changed):
    whole = [changed.get(name, getattr(problem, name)) for name in PROBLEM_FIELDS[:-2]]
    scalars = np.array([problem.alpha, problem.beta], complex).view(float)
    return (ctypes.c_int64 * 16)(*whole), (ctypes.c_double * 4)(*scalars)
