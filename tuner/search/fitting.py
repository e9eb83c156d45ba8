"""`FitDevice`: the part of a plan that suits a device which the config's author does not know."""

from dataclasses import replace
from statistics import mode

from tuner.config.plan import Plan
from tuner.device.problem_buffers import memory_needed, memory_shortfall
from tuner.errors import InputError
from tuner.gemm.problem import Problem
from tuner.search.space import Space
from tuner.targets.device import DeviceInfo
from tuner.wording import counted

# The rest is for the display, the copies that keep caches cold, and workspaces.
_SHARE_OF_MEMORY = 0.25


def fitted(plan: Plan, device: DeviceInfo) -> tuple[Plan, list[str]]:
    """With a notice of all that it leaves out."""
    if not plan.fits_device:
        return plan, []

    def fits(problem: Problem) -> bool:
        room = _SHARE_OF_MEMORY * device.global_memory_bytes
        return memory_needed(problem, device) <= room and not memory_shortfall(problem, device)

    groups, notices = [], []
    for group in plan.groups:
        problems = {each: count for each, count in group.problems.items() if fits(each)}
        if not (space := Space(group, device)).families:
            notices.append(f"{group.name} is left out: {mode(space.left_out.values())}.")
            continue
        if lost := len(group.problems) - len(problems):
            notices.append(
                f"{group.name}: left out for want of memory: {counted(lost, 'problem')}."
            )
        groups += [replace(group, problems=problems)] * bool(problems)
    if not groups:
        raise InputError(" ".join([f"{plan.path}: nothing in it suits {device.name}.", *notices]))
    return replace(plan, groups=tuple(groups)), notices
