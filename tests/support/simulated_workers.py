"""Run as a program: many real Dask workers in one process, each with a simulated device runner.

Each makes K trials a second, and then a final round and a confirmation of its first solution.
"""

import asyncio
import sys
import time
from dataclasses import replace

from distributed import Worker, get_worker

from tests.support.devices import GPU
from tuner.engine.cluster import dask_tasks, runner_handle
from tuner.engine.cluster.messages import Done
from tuner.engine.device_slot import DeviceSlot
from tuner.reporting.trial import Trial
from tuner.search.enumerator import enumerate_solutions


class SimulatedRunner:
    def __init__(self, slot, spec, unset):
        self._solutions = enumerate_solutions(spec.plan.groups[0], slot.device).solutions
        self._where = {"host": slot.host, "device": GPU.name, "device_id": slot.device.identity}

    def work(self, assignment, is_wanted):
        start, problem, first = time.monotonic(), assignment.problem, None
        for i, solution in enumerate(self._solutions):
            time.sleep(max(start + (i + 1) / problem.k - time.monotonic(), 0))
            described = {"family": "custom", "kernel": solution.family.label, **self._where}
            described |= {"parameters": solution.values, "spread": 0.01}
            trial = Trial(problem, solution.name, "ok", time_us=1000.0 + 200 * i, **described)
            first = first or trial
            yield [trial]
        ending = (replace(first, stage=stage, round=1) for stage in ("final", "confirm"))
        yield [*ending, Done(((True, True),), True, None, {}, {}, 0, ())]


def offer(*_):
    return DeviceSlot("simulated", replace(GPU, uuid=get_worker().id), 0.0, False)


async def main(address, count):
    dask_tasks._offer, runner_handle.RunnerHandle = offer, SimulatedRunner
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "memory_limit": 0}
    workers = [await Worker(address, nthreads=1, **options) for _ in range(int(count))]
    print("ready", file=sys.stderr, flush=True)
    await workers[0].finished()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
