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


def test_a_broken_platform_hides_no_other(monkeypatch):
    class Broken:
        def get_devices(self):
            raise cl.RuntimeError("broken")

    working, platforms = discovery.list_devices(), cl.get_platforms()
    monkeypatch.setattr(cl, "get_platforms", lambda: [Broken(), *platforms])
    assert discovery.list_devices() == working
