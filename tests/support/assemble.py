"""From OpenCL C to machine code for an NVIDIA GPU, with no GPU: clang, then ptxas."""

import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from tuner.targets.nvidia.driver import NvidiaDriver

CLANG = next(filter(None, map(shutil.which, [f"clang-{n}" for n in range(15, 22)])), None)
PTXAS = shutil.which("ptxas")

_BUILT_INS = """
#define get_local_id(d) ((size_t)(uint)__nvvm_read_ptx_sreg_tid_x())
#define get_group_id(d) ((size_t)(uint)__nvvm_read_ptx_sreg_ctaid_x())
#define get_local_size(d) ((size_t)(uint)__nvvm_read_ptx_sreg_ntid_x())
#define get_num_groups(d) ((size_t)(uint)__nvvm_read_ptx_sreg_nctaid_x())
#define get_global_id(d) (get_group_id(d) * get_local_size(d) + get_local_id(d))
#define barrier(flags) __syncthreads()
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define clamp(x, low, high) ((x) < (low) ? (low) : min(x, high))
#define mul_hi(a, b) (uint)((ulong)(a) * (b) >> 32)
#define fabs __builtin_fabsf
#define exp(x) ((x) * (x))  // clang has no library here, and nothing is run
#define isnan __builtin_isnan
"""


def _run(command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr[:3000]
    return result


@cache
def _compiled(source):
    command = [CLANG, "-x", "cl", "-target", "nvptx64-nvidia-nvcl", "-march=sm_86", "-O3", "-S"]
    return _run([*command, "-o", "-", "-"], input=_BUILT_INS + source).stdout


def to_ptx(solution):
    ptx = _compiled(solution.program().source)
    version = 8.3 if len(solution.target.architecture) == len("sm_90") else 8.7
    ptx = re.sub(
        r"\.target sm_86",
        f".target {solution.target.architecture}",
        re.sub(r"\.version \S+", f".version {version}", ptx),
    )
    # clang leaves out the work-group size, which NVIDIA's compiler states.
    size = f"\n.reqntid {solution.design.threads}, 1, 1"
    return re.sub(r"\.entry gemm\([^)]*\)", lambda entry: entry[0] + size, ptx)


def early_fragments(ptx):
    """The registers of A that may be written while the last step's `wgmma` still reads them.

    That is any which is not worked out after the last wait. A copy would be optimised away.
    """
    products = list(re.finditer(r"wgmma\.mma_async\S* \{[^}]*\}, \{([^}]*)\}", ptx))
    assert products
    for product in products:
        since = re.split(r"wait_group|try_wait", ptx[: product.start()])[-1]
        written = re.findall(r"^\s*(?!mov)[\w.]+\s+(%\w+),", since, re.MULTILINE)
        yield from set(re.findall(r"%\w+", product[1])) - set(written)


def assemble(solution, to=None):
    """What ptxas reports of the main kernel."""
    ptx = to_ptx(solution).encode()
    if solution.program().retarget:
        ptx = NvidiaDriver().retarget(ptx)
    # Only with the suffix does ptxas allow over 48 KiB.
    target = solution.target.architecture.replace("sm_90", "sm_90a")
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, "k.ptx")).write_bytes(ptx)
        output = to or Path(folder, "k.cubin")
        return _run([PTXAS, "-v", f"-arch={target}", "-e", "gemm", source, "-o", output]).stderr
