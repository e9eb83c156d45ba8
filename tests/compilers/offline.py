"""From OpenCL C to a GPU's machine code, with its vendor's compiler and no GPU."""

import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.support.assemble import assemble, to_ptx


class Compiled(NamedTuple):
    """A solution's main kernel."""

    assembly: str
    spilled_bytes: int  # of registers, and of arrays that should have been in them


def _run(*command, folder):
    result = subprocess.run(command, capture_output=True, text=True, cwd=folder)
    assert result.returncode == 0, (result.stdout + result.stderr)[:3000]


def _for_amd(solution, folder):
    target = "-target", "amdgcn-amd-amdhsa", f"-mcpu={solution.target.architecture}"
    libraries = f"--rocm-device-lib-path={os.environ['ROCM_DEVICE_LIBS']}"
    options = "-cl-std=CL1.2", "-O3", "-S", *solution.program().options
    _run("clang-19", *target, libraries, *options, "k.cl", folder=folder)
    text = Path(folder, "k.s").read_text()
    assembly = text[text.index("\ngemm:") :].partition("; Occupancy")[0]
    return Compiled(assembly, int(re.search(r"; ScratchSize: (\d+)", assembly)[1]))


def _for_intel(solution, folder):
    """Where registers run short, this compiler may silently keep whole arrays in memory."""
    device = "-device", solution.target.architecture
    options = "-options", " ".join(["-cl-std=CL1.2", *solution.program().options])
    output = "--format", "zebin", "-output", "k", "-output_no_suffix"
    _run("ocloc", "compile", "-file", "k.cl", *device, *options, *output, folder=folder)
    binary = next(path for name in ("k.bin", "k") if (path := Path(folder, name)).exists())
    kernels = re.split(r"\n  - name: +", binary.read_bytes().decode("latin-1"))
    about = next(each for each in kernels if each.startswith("gemm\n"))
    spilled = sum(map(int, re.findall(r"usage: +(?:private|s\w+)_space\s+size: +(\d+)", about)))
    _run("ocloc", "disasm", "-file", binary, *device, "-dump", ".", folder=folder)
    return Compiled(Path(folder, ".text.gemm.asm").read_text(), spilled)


def _for_nvidia(solution, folder):
    """The assembly is the PTX that ptxas took."""
    return Compiled(to_ptx(solution), int(re.search(r"(\d+) bytes stack", assemble(solution))[1]))


def compiled(solution):
    compiler = {"amdgcn": _for_amd, "xe": _for_intel}.get(solution.target.macros, _for_nvidia)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "k.cl").write_text(solution.program().source)
        return compiler(solution, folder)
