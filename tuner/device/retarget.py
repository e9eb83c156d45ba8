"""Getting Hopper's own instructions past NVIDIA's OpenCL compiler.

It targets sm_90, where `wgmma` and `setmaxnreg` do not assemble. So a kernel emits them as PTX
comments. The driver's "binary" is PTX text: it is uncommented, aimed at sm_90a and built again.
"""

import re

MARK = "//SM90A "


class RetargetError(Exception):
    """The driver's output is not as expected."""


def retarget(binary: bytes) -> bytes:
    ptx, targets = re.subn(rb"(?m)^\.target sm_90\b", b".target sm_90a", binary)
    if targets != 1:
        raise RetargetError("the driver's binary is not PTX text for sm_90")
    if MARK.encode() not in ptx:
        raise RetargetError("the driver dropped the comments that carry the instructions")
    # setmaxnreg is ignored unless the registers at entry are fixed, as these two directives do.
    ptx, bounded = re.subn(rb"(?m)^\.(reqntid|maxntid) .*", rb"\g<0>\n.minnctapersm 1", ptx)
    if not bounded:
        raise RetargetError("the driver's PTX does not state the work-group size")
    return ptx.replace(MARK.encode(), b"")
