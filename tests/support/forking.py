"""Run as a program: calls the library in forked children, and prints what came of each call."""

import json
import os
import signal
import sys
import threading
from pathlib import Path

import numpy as np
import pyopencl as cl
from pyopencl.array import to_device

import tuner
from tests.support.libraries import blocked, entry, write_library
from tuner.device import fork
from tuner.device.discovery import describe
from tuner.device.runtime import BUILDING
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

A = np.ones((4, 4), "f4")


def in_a_child(**calls):
    if child := os.fork():
        os.waitpid(child, 0)
        return
    signal.alarm(60)
    for name, call in calls.items():
        try:
            outcome = float(call()[0, 0])
        except tuner.DeviceError as error:
            outcome = str(error)
        print(json.dumps([name, outcome]), flush=True)
    os._exit(0)


def multiply():
    return tuner.load_library(device="cpu").matmul(A, A)


def main(folder):
    in_a_child(before_any_use=multiply)

    devices = [each for platform in cl.get_platforms() for each in platform.get_devices()]
    context = cl.Context([next(d for d in devices if d.type & cl.device_type.CPU)])
    queue = cl.CommandQueue(context)
    fork._ANSWER_S = 0.1
    in_a_child(after_pyopencl_alone=multiply)

    of, info = ProblemType(SINGLE, False, False), describe(0, queue.device)
    entries = [entry(Problem.of(of, 4, 4, 4), blocked(of, info))]
    library, x = tuner.load_library(write_library(folder, info, entries)), to_device(queue, A)
    out = library.matmul(x, x)
    queue.finish()
    builder = threading.Thread(target=BUILDING.acquire)
    builder.start()
    builder.join()
    in_a_child(
        shipped=lambda: tuner.matmul(A, A),
        loaded=multiply,
        repeated=lambda: library.matmul(x, x),
        into=lambda: library.matmul(x, x, out),
        select=lambda: library.select(x, x),
        build=lambda: library.build(queue),
        anew=lambda: tuner.load_library(folder).matmul(x, x),
    )
    print(json.dumps(["parent", float(library.matmul(x, x).get()[0, 0])]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
