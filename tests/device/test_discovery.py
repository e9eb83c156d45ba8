from dataclasses import replace

import pyopencl as cl
import pytest

from tests.support.devices import CPU, GPU
from tuner.device import discovery
from tuner.errors import InputError

DEVICES = [
    replace(CPU, index=0, compute_units=256),
    replace(GPU, index=1, name="Iris", shares_host_memory=True, compute_units=96),
    replace(GPU, index=2, name="Radeon", compute_units=40),
]


@pytest.mark.parametrize(
    ("selector", "index"), [(None, 2), ("GPU", 2), ("cpu", 0), ("1", 1), ("iris", 1)]
)
def test_the_default_is_the_discrete_gpu_and_a_choice_is_obeyed(selector, index):
    assert discovery.choose(DEVICES, selector).index == index


@pytest.mark.parametrize("selector", ["7", "gpu"])
def test_a_device_that_is_not_there_lists_the_choices(selector):
    with pytest.raises(InputError, match="0: CPU"):
        discovery.choose(DEVICES[:1], selector)


@pytest.mark.parametrize(
    ("selectors", "indices"),
    [
        ([], [2]),
        ([" All "], [2, 3]),
        (["3, 2,", "3"], [3, 2]),
        (["cpu", "iris"], [0, 1]),
        (["Devices, Inc"], [2]),
    ],
)
def test_several_devices_can_be_chosen(selectors, indices):
    twins = [replace(DEVICES[2], index=i, vendor="Advanced Micro Devices, Inc.") for i in (2, 3)]
    chosen = discovery.choose_several([*DEVICES[:2], *twins], selectors)
    assert [device.index for device in chosen] == indices


def test_a_worker_is_offered_the_devices_of_one_model():
    devices = [*DEVICES, replace(DEVICES[2], index=3)]
    for selectors, indices in [([], [2, 3]), (["gpu"], [2, 3]), (["1,3,9"], [3]), (["cpu"], [0])]:
        assert [device.index for device in discovery.eligible(devices, selectors)] == indices


def test_a_broken_platform_hides_no_other(monkeypatch):
    class Broken:
        def get_devices(self):
            raise cl.RuntimeError("broken")

    working, platforms = discovery.list_devices(), cl.get_platforms()
    monkeypatch.setattr(cl, "get_platforms", lambda: [Broken(), *platforms])
    assert discovery.list_devices() == working
